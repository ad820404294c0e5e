# Builds each puzzle's WebAssembly module into dist/, and only when one of its sources has changed.

# Debian's Emscripten finds its own Node packages only with this.
export NODE_PATH := $(NODE_PATH):/usr/share/nodejs

# SIMD speeds up move lists, and WebAssembly's own exceptions the solver.
FLAGS := -Os -msimd128 -fwasm-exceptions
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow

# src/bind.ts hands over the module's bytes, so the "web" loader serves Node and workers too.
# Without dynamic execution, a page needs no 'unsafe-eval' in its Content-Security-Policy.
SETTINGS := MODULARIZE=1 EXPORT_ES6=1 ENVIRONMENT=web INCOMING_MODULE_JS_API=wasmBinary FILESYSTEM=0 \
	DYNAMIC_EXECUTION=0 ALLOW_MEMORY_GROWTH=1 TOTAL_STACK=2MB

ENGINES := dist/engine.js dist/memory-engine.js dist/coins-engine.js

.PHONY: all
all: $(ENGINES)

dist/engine.js: build/onet.o
dist/memory-engine.js: build/memory.o
dist/coins-engine.js: build/coins.o

$(ENGINES):
	mkdir -p dist
	em++ $(FLAGS) --bind $(addprefix -s,$(SETTINGS)) $^ -o $@

build/%.o: %.cpp Makefile
	mkdir -p build
	em++ $(FLAGS) $(WARNINGS) -std=c++20 -I../../include -MMD -MP -c $< -o $@

-include $(wildcard build/*.d)
