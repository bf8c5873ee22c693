# ktour: precompute -> table -> header -> lookup-only judge. README.md lists the targets.

# Yours to set. Where COMPACT or OPTIONS is not given, a board's table keeps what it has.
BOARD = 8x8
COMPACT =
OPTIONS = keep
EFFORT = 1
CFLAGS ?= -O2 -g -Wall -Wextra
OPENMP = -fopenmp
CLANG = clang-22
PREFIX ?= /usr/local
FUZZ_SECONDS = 300
BUILD = build
DATA = data

VERSION := $(shell sed -n 's/^.define KTOUR_VERSION "\(.*\)"/\1/p' src/library/ktour.h)
KTOUR = $(BUILD)/ktour

# V=1 prints whole commands.
quiet = $(if $(filter 1,$(V)),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo '  $(1) $@';))

# What users give stays text: make never expands it, and it reaches the shell only in quotes.
$(foreach name,BOARD COMPACT OPTIONS EFFORT,$(eval override $(name) := $$(value $(name))))
quoted = '$(subst ','\'',$($(1)))'

# BOARD names a folder and a judge.
board := $(shell sh scripts/board.sh $(call quoted,BOARD))
ifeq ($(board),)
$(error BOARD must be ROWSxCOLS, such as 5x6, N for a square board, or the path of a drawing)
endif
effort = --effort $(call quoted,EFFORT)

# These change what other goals read, so goals beside them run in the order given.
ifneq ($(and $(word 2,$(MAKECMDGOALS)),$(filter run precompute clean,$(MAKECMDGOALS))),)
.NOTPARALLEL:
endif

# Flags that the code needs stay out of CFLAGS. Without errno, sqrt() is one instruction.
# Linux shows all of POSIX with _GNU_SOURCE. macOS and the BSDs do so unless a standard is named.
STANDARD = -std=c23 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc -fno-math-errno
REQUIRED = $(STANDARD) -pthread $(or $(OPENMP),-Wno-unknown-pragmas)
COMPILE = $(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS)
# See prefer_sleeping() in src/cli/waiting.c. The archive is empty for other runtimes.
STATIC_OPENMP = $(and $(OPENMP),$(findstring -lgomp,$(shell $(CC) $(OPENMP) $(DRY_RUN) 2>&1)),$(wildcard \
	$(shell $(CC) -print-file-name=libgomp.a)))
# It names an output, since zig writes one even so.
DRY_RUN := -\#\#\# -x c /dev/null -o $(BUILD)/dry-run
# Before glibc 2.34, that archive needs a library for dlopen(). macOS keeps iconv() in one.
SYSTEM := $(shell uname -s)
SYSTEM_LIBS_Linux = -ldl
SYSTEM_LIBS_Darwin = -liconv
LIBS = $(LDFLAGS) $(STATIC_OPENMP) -lz -lm $(SYSTEM_LIBS_$(SYSTEM)) $(LDLIBS)

JUDGE_SOURCES := $(sort $(wildcard src/judge/*.[ch]))
CLI_SOURCES := $(sort $(wildcard src/cli/*.c))
CORE_SOURCES := $(filter-out $(JUDGE_SOURCES) $(CLI_SOURCES),$(sort $(wildcard src/*/*.c)))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
CORE := $(call objects,$(CORE_SOURCES))

.PHONY: all run precompute judge verify library npm web test sweep fuzz lint bench install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(KTOUR) $(BUILD)/judge-8x8 $(BUILD)/judge-5x6

# The pipeline

run: precompute
	@$(KTOUR) verify $(DATA)/$(board)/tours.bin $(effort)
	@$(MAKE) --no-print-directory $(BUILD)/judge-$(board)
	@$(KTOUR) lookup $(DATA)/$(board)/tours.bin | sed 's/ .*//;q' | $(BUILD)/judge-$(board)

precompute: $(KTOUR)
	@sh scripts/precompute.sh $(KTOUR) $(DATA)/$(board) $(call quoted,BOARD) $(call quoted,COMPACT) \
	    $(call quoted,OPTIONS) $(effort)

judge: $(BUILD)/judge-$(board)

$(BUILD)/judge-%: src/judge/sicily.c src/judge/io.h $(DATA)/%/tours_table.h $(BUILD)/flags
	$(call quiet,CC)$(CC) -I$(DATA)/$* $$(sh scripts/prefix.sh $(DATA)/$*) $(CPPFLAGS) $(CFLAGS) \
	    src/judge/sicily.c -o $@ $(LDFLAGS)

# Git keeps no file times, so a header is made only if it is missing or its drawing has changed.
.PRECIOUS: $(DATA)/%/tours_table.h
$(DATA)/%/tours_table.h: source = $(if $(filter $(board),$*),$(call quoted,BOARD),$*)
$(DATA)/%/tours_table.h: FORCE
	@if [ ! -f $(@D)/tours.bin ] && [ ! -f $@ ] || sh scripts/stale.sh $(@D) $(source); then \
	    $(MAKE) --no-print-directory precompute $(if $(filter-out $(board),$*),BOARD=$*); \
	elif [ ! -f $@ ]; then \
	    $(MAKE) --no-print-directory $(KTOUR) && $(KTOUR) header $(@D)/tours.bin -o $@ $(effort); fi

verify: $(KTOUR)
	@CC='$(CC)' sh scripts/verify.sh $(KTOUR) $(DATA) $(call quoted,BOARD) $(effort)

# The program

$(KTOUR): $(call objects,$(CLI_SOURCES)) $(CORE)
	$(call quiet,LD)$(COMPILE) $^ -o $@ $(LIBS)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call quiet,CC)$(COMPILE) -MMD -MP -c $< -o $@

# Touched only when the compiler or its flags change, so that everything is then rebuilt.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LIBS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/library/*/*/*.d)

# The library: the same code, without OpenMP or assertions, and with only its own names visible

SOLVER_SOURCES := $(filter-out src/base/xalloc.c src/read/stream.c src/library/tables.c, \
	$(sort $(wildcard $(patsubst %,src/%/*.c,base board read quick exact frontier search library))))
LIBRARY_SOURCES := $(SOLVER_SOURCES) src/library/tables.c src/pipeline/absence.c \
	$(patsubst %,src/table/%.c,chain inflate layout links probe reader turns)
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/library/%.o)
LIBRARY_FLAGS = -DNDEBUG -fopenmp-simd -Wno-unknown-pragmas -fvisibility=hidden

# The number changes when programs must be compiled anew.
ifeq ($(SYSTEM),Darwin)
SHARED = libktour.1.dylib
SHARED_LINK = libktour.dylib
SHARED_FLAGS = -dynamiclib -install_name "$(PREFIX)/lib/$(SHARED)"
LOCALIZE = true
else
SHARED = libktour.so.1
SHARED_LINK = libktour.so
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED)
LOCALIZE = $(shell $(CC) -print-prog-name=objcopy) --localize-hidden
endif

library: $(BUILD)/libktour.a $(BUILD)/$(SHARED)

$(BUILD)/library/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call quiet,CC)$(CC) $(STANDARD) $(LIBRARY_FLAGS) -fPIC $(CPPFLAGS) $(CFLAGS) -fno-lto -MMD -MP -c $< -o $@

# The objects are joined first, so that their hidden names can become local. That needs machine code,
# and hence -fno-lto above.
$(BUILD)/libktour.a: $(LIBRARY_OBJECTS)
	@$(CC) -r -nostdlib $^ -o $(BUILD)/library/ktour.o && $(LOCALIZE) $(BUILD)/library/ktour.o && rm -f $@
	$(call quiet,AR)$(AR) rcs $@ $(BUILD)/library/ktour.o

$(BUILD)/$(SHARED): $(LIBRARY_OBJECTS)
	$(call quiet,LD)$(CC) $(CFLAGS) $(SHARED_FLAGS) $^ -o $@ $(filter-out -static,$(LDFLAGS)) -lz -lm $(LDLIBS)

# The JavaScript package and its page. The stack comes first, so that an overflow traps.

# Debian keeps its C library under the target's older name.
WASM_CC = $(CLANG) --target=wasm32-wasi -Wno-deprecated --sysroot=/usr
$(BUILD)/ktour.wasm: $(SOLVER_SOURCES) $(wildcard src/*/*.h)
	@mkdir -p $(@D)
	$(call quiet,CC)$(WASM_CC) $(STANDARD) $(LIBRARY_FLAGS) -O2 -fno-openmp-simd -mbulk-memory -nostartfiles $(filter %.c,$^) -o $@ \
	    -Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=262144,--export-dynamic,--export=malloc,--export=free

npm web: $(BUILD)/ktour.wasm
	@sh scripts/package.sh $@ $(BUILD) $(VERSION)

# Checks

programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)/*.c))
TOOLS := $(call programs,tests/tools)
FUZZERS := $(call programs,tests/fuzz)
YARDSTICKS := $(BUILD)/scripts/bench/greedy $(BUILD)/scripts/bench/empty

$(BUILD)/tests/unit-tests: $(call objects,$(wildcard tests/unit/*.c) src/cli/progress.c) $(CORE)
	$(call quiet,LD)$(COMPILE) $^ -o $@ $(LIBS)

$(addprefix $(BUILD)/tests/tools/,forge holes relink) $(BUILD)/scripts/bench/search: $(CORE)
$(BUILD)/scripts/bench/library: $(BUILD)/libktour.a
$(TOOLS) $(BUILD)/scripts/bench/search $(BUILD)/scripts/bench/library: %: %.o
	$(call quiet,LD)$(COMPILE) $^ -o $@ $(LIBS)

# TESTS picks scripts, such as tests/cli/check.sh. The rest is for what the tests compile.
test: export CC := $(CC)
test: export OPENMP := $(OPENMP)
test: export SANITIZE := $(filter -fsanitize% -fno-sanitize%,$(CFLAGS))
test: $(KTOUR) $(BUILD)/tests/unit-tests $(TOOLS)
	@sh tests/run.sh $(BUILD) $(TESTS)

sweep: $(KTOUR) $(BUILD)/tests/unit-tests $(TOOLS)
	sh scripts/soak.sh $(BUILD) full "$$SEED"
	$(MAKE) --no-print-directory test TESTS='tests/compact.sh tests/cli/counts.sh' EVERY=1 ALL=1

lint: $(KTOUR)
	@sh scripts/lint.sh $(BUILD) $(REQUIRED)

$(FUZZERS): $(BUILD)/%: %.c $(CORE) $(JUDGE_SOURCES)
	@mkdir -p $(@D)
	$(call quiet,CC)$(COMPILE) -fsanitize=fuzzer -Idata/8x8 $< $(CORE) -o $@ $(LIBS)

fuzz: $(KTOUR)
	@$(MAKE) --no-print-directory $(FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%) BUILD=$(BUILD)/fuzz CC=$(CLANG) OPENMP= \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	sh scripts/fuzz.sh $(KTOUR) $(BUILD)/fuzz $(FUZZ_SECONDS)

$(YARDSTICKS): $(BUILD)/%: %.c
	@mkdir -p $(@D)
	$(call quiet,CC)$(CC) -O2 $< -o $@

bench: all $(TOOLS) $(YARDSTICKS) $(BUILD)/scripts/bench/search $(BUILD)/scripts/bench/library npm
	@sh scripts/bench.sh $(BUILD) "$$SEED" "$$PEER"

# Installing

install: root = $(DESTDIR)$(PREFIX)
install: $(KTOUR) library
	install -d "$(root)/bin" "$(root)/share/man/man1" "$(root)/include" "$(root)/lib/pkgconfig"
	install -m 755 $(KTOUR) "$(root)/bin/ktour"
	install -m 644 src/cli/ktour.1 "$(root)/share/man/man1"
	install -m 644 src/library/ktour.h "$(root)/include"
	install -m 644 $(BUILD)/libktour.a $(BUILD)/$(SHARED) "$(root)/lib"
	ln -sf $(SHARED) "$(root)/lib/$(SHARED_LINK)"
	{ printf 'prefix=%s\n' "$(PREFIX)" && sed 's/@VERSION@/$(VERSION)/' src/library/ktour.pc.in; } \
	    > "$(root)/lib/pkgconfig/ktour.pc"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -f bin/ktour share/man/man1/ktour.1 include/ktour.h lib/libktour.a \
	    lib/$(SHARED) lib/$(SHARED_LINK) lib/pkgconfig/ktour.pc

# Without git, so that it also works in an unpacked tarball.
dist: release = $(BUILD)/ktour-$(VERSION)
dist:
	rm -rf $(release) && mkdir -p $(release)/data
	cp -R Makefile README.md src scripts tests .ci .clang-format .clang-tidy $(release)
	cp -R data/README.md data/*.svg data/*.txt data/8x8 data/5x6 $(release)/data
	rm -rf $(release)/.ci/node_modules
	tar -czf $(release).tar.gz -C $(BUILD) ktour-$(VERSION)
	rm -rf $(release)

clean:
	rm -rf $(BUILD)
