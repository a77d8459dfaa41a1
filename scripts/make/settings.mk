# A build remembers its compiler and flags. `make install` and `make deb` take those that they are
# not given from there, so that they pack what was built, and do not build it again another way.

SETTINGS := CC AR CPPFLAGS CFLAGS LDFLAGS MPICC

ifneq ($(KEEP_SETTINGS)$(filter install deb,$(MAKECMDGOALS)),)
is_kept = $(and $(filter default undefined,$(origin $(1))),$(wildcard $(BUILD)/settings/$(1)))
$(foreach name,$(SETTINGS),$(if $(call is_kept,$(name)), \
	$(eval $(name) := $$(shell cat $(BUILD)/settings/$(name)))))
endif

$(BUILD)/c-command: | $(addprefix $(BUILD)/settings/,$(SETTINGS))

$(addprefix $(BUILD)/settings/,$(SETTINGS)): FORCE
	@$(call remember,$($(@F)))
