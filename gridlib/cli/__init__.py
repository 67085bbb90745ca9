"""The `gridlib` command. Each subcommand is a function in the module of its name."""
