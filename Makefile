# ktour: precompute -> table -> header -> lookup-only judge. README.md lists the targets.

# Yours to set.
BOARD = 8x8
COMPACT =
CFLAGS ?= -O2 -g -Wall -Wextra
OPENMP = -fopenmp
PREFIX ?= /usr/local
FUZZ_SECONDS = 300
BUILD = build
DATA = data

VERSION := $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' src/cli/main.c)
KTOUR = $(BUILD)/ktour

# BOARD becomes a folder's name and a shell word, so it is brought to ROWSxCOLS or refused.
spelled := $(subst ×,x,$(subst *,x,$(subst X,x,$(strip $(value BOARD)))))
board := $(if $(findstring x,$(spelled)),$(spelled),$(spelled)x$(spelled))
marks := $(board)
$(foreach digit,0 1 2 3 4 5 6 7 8 9,$(eval marks := $$(subst $(digit),,$$(marks))))
ifneq ($(marks),x)
$(error BOARD must be ROWSxCOLS, such as 5x6, or N for a square board)
endif
folder = $(DATA)/$(board)
compact = $(if $(filter-out 0,$(COMPACT)),--compact)

# Flags that the code needs stay out of CFLAGS. Without errno, sqrt() is one instruction.
REQUIRED = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc \
	-fno-math-errno $(or $(OPENMP),-Wno-unknown-pragmas)
COMPILE = $(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS)
LIBS = $(LDFLAGS) -lz -lm $(LDLIBS)

JUDGE_SOURCES := $(sort $(wildcard src/judge/*.[ch]))
CLI_SOURCES := $(sort $(wildcard src/cli/*.c))
CORE_SOURCES := $(filter-out $(JUDGE_SOURCES) $(CLI_SOURCES),$(sort $(wildcard src/*/*.c)))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
CORE := $(call objects,$(CORE_SOURCES)) $(BUILD)/embedded.o

.PHONY: all run precompute judge verify test sweep fuzz lint bench install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(KTOUR) $(BUILD)/judge-8x8 $(BUILD)/judge-5x6

# The pipeline

run: precompute
	$(KTOUR) verify $(folder)/tours.bin
	@$(MAKE) --no-print-directory judge
	echo 1 | $(BUILD)/judge-$(board)

precompute: $(KTOUR)
	@mkdir -p $(folder)
	$(KTOUR) precompute $(board) $(compact) -o $(folder)/tours.bin \
	    --header $(folder)/tours_table.h || { rmdir $(folder) 2>/dev/null; false; }

judge: $(BUILD)/judge-$(board)

$(BUILD)/judge-%: src/judge/sicily.c src/judge/io.h $(DATA)/%/tours_table.h $(BUILD)/flags
	$(CC) -I$(DATA)/$* $(CPPFLAGS) $(CFLAGS) src/judge/sicily.c -o $@ $(LDFLAGS)

# No prerequisites: git keeps no file times, so only a missing header is ever made here.
.PRECIOUS: $(DATA)/%/tours_table.h
$(DATA)/%/tours_table.h:
	@if [ -f $(@D)/tours.bin ]; then \
	    $(MAKE) --no-print-directory $(KTOUR) && $(KTOUR) header $(@D)/tours.bin -o $@; \
	else $(MAKE) --no-print-directory precompute BOARD=$*; fi

verify: $(KTOUR)
	@CC='$(CC)' sh scripts/verify.sh $(KTOUR) $(DATA)

# The program

$(KTOUR): $(call objects,$(CLI_SOURCES)) $(CORE)
	$(COMPILE) $^ -o $@ $(LIBS)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/embedded.o: scripts/embed.sh $(JUDGE_SOURCES) src/generate/judge.h $(BUILD)/flags
	sh scripts/embed.sh $(JUDGE_SOURCES) > $(BUILD)/embedded.c
	$(COMPILE) -c $(BUILD)/embedded.c -o $@

# Touched only when the compiler or its flags change, so that everything is then rebuilt.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LIBS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)

# Checks

programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)/*.c))
TOOLS := $(call programs,tests/tools)
FUZZERS := $(call programs,tests/fuzz)
YARDSTICKS := $(BUILD)/scripts/bench/greedy $(BUILD)/scripts/bench/empty

$(BUILD)/tests/unit-tests: $(call objects,$(wildcard tests/unit/*.c) src/cli/progress.c) $(CORE)
	$(COMPILE) $^ -o $@ $(LIBS)

$(BUILD)/tests/tools/forge $(BUILD)/scripts/bench/search: $(CORE)
$(TOOLS) $(BUILD)/scripts/bench/search: %: %.o
	$(COMPILE) $^ -o $@ $(LIBS)

# TESTS picks scripts, such as tests/cli/check.sh. The rest is for what the tests compile.
test: export CC := $(CC)
test: export OPENMP := $(OPENMP)
test: export SANITIZE := $(filter -fsanitize% -fno-sanitize%,$(CFLAGS))
test: $(KTOUR) $(BUILD)/tests/unit-tests $(TOOLS)
	@sh tests/run.sh $(BUILD) $(TESTS)

sweep: $(KTOUR) $(TOOLS)
	sh scripts/sweep.sh $(BUILD) full "$$SEED"

lint: $(KTOUR)
	@sh scripts/lint.sh $(BUILD) $(REQUIRED)

$(FUZZERS): $(BUILD)/%: %.c $(CORE) $(JUDGE_SOURCES)
	@mkdir -p $(@D)
	$(COMPILE) -fsanitize=fuzzer -Idata/8x8 $< $(CORE) -o $@ $(LIBS)

fuzz: $(KTOUR)
	@$(MAKE) --no-print-directory $(FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%) BUILD=$(BUILD)/fuzz CC=clang OPENMP= \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	sh scripts/fuzz.sh $(KTOUR) $(BUILD)/fuzz $(FUZZ_SECONDS)

$(YARDSTICKS): $(BUILD)/%: %.c
	@mkdir -p $(@D)
	$(CC) -O2 $< -o $@

bench: all $(TOOLS) $(YARDSTICKS) $(BUILD)/scripts/bench/search
	@sh scripts/bench.sh $(BUILD) "$$SEED" "$$PEER"

# Installing

install: $(KTOUR)
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man1"
	install -m 755 $(KTOUR) "$(DESTDIR)$(PREFIX)/bin/ktour"
	install -m 644 src/cli/ktour.1 "$(DESTDIR)$(PREFIX)/share/man/man1/ktour.1"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/ktour" "$(DESTDIR)$(PREFIX)/share/man/man1/ktour.1"

# Without git, so that it also works in an unpacked tarball.
dist: release = $(BUILD)/ktour-$(VERSION)
dist:
	rm -rf $(release) && mkdir -p $(release)/data
	cp -R Makefile README.md src scripts tests .ci .clang-format .clang-tidy $(release)
	cp -R data/README.md data/tour.svg data/8x8 data/5x6 $(release)/data
	tar -czf $(release).tar.gz -C $(BUILD) ktour-$(VERSION)
	rm -rf $(release)

clean:
	rm -rf $(BUILD)
