"""The `quiz` command. Each subcommand parses, calls and prints."""
