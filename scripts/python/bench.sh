#!/usr/bin/env bash
# The Python benchmarks. With --json FILE the first also saves its figures.
source scripts/common.sh
source scripts/python/venv.sh

install_package
say "Python benchmark"
python benchmarks/python_benchmark.py "$@"
say "The environments"
case " $* " in
*" --quick "*) python benchmarks/envs_benchmark.py --quick ;;
*) python benchmarks/envs_benchmark.py ;;
esac
