# The gnuplot scripts, the page's style, the completion's logic and the suites, as strings in the program.

EMBEDDED_SCRIPTS := $(sort $(wildcard scripts/figures/*.gnuplot scripts/figures/*.css)) scripts/install/completion.bash
SUITE_FILES := $(sort $(wildcard bench/suites/*.ini))
HARNESS_GENERATED += $(BUILD)/generated/embedded.o

$(BUILD)/embedded-list: FORCE
	@$(call remember,$(EMBEDDED_SCRIPTS) $(SUITE_FILES))

$(BUILD)/generated/embedded.c: $(EMBEDDED_SCRIPTS) $(SUITE_FILES) $(BUILD)/embedded-list \
	scripts/make/embed.sh
	@$(call announce,GEN,$@)
	sh scripts/make/embed.sh $(EMBEDDED_SCRIPTS) -- $(SUITE_FILES) >$@
