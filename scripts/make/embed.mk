# The gnuplot scripts, as strings in the program.

FIGURE_SCRIPTS := $(sort $(wildcard scripts/figures/*.gnuplot))
HARNESS_GENERATED += $(BUILD)/generated/embedded.o

$(BUILD)/generated/embedded.c: $(FIGURE_SCRIPTS) scripts/make/embed.sh
	@$(call announce,GEN,$@)
	sh scripts/make/embed.sh $(FIGURE_SCRIPTS) >$@
