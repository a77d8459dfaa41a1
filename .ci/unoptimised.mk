# Under a sanitizer, optimising triples the time to compile, which only searches and resampling win
# back. So the rest of the harness is not optimised, and that leaves every access to be checked.

$(BUILD)/objects/bench/%.o: private override CFLAGS += $(if $(filter bootstrap.o statistics.o,$(@F)),,-O0)
$(BUILD)/objects/bench/%.o: private override CXXFLAGS += -O0
