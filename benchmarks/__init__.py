"""gridlib beside its peers. Run `python -m benchmarks --help` from the root of the checkout."""
