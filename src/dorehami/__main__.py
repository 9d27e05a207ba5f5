"""`python -m dorehami` is the `dorehami` command."""

from dorehami.cli.main import main

if __name__ == "__main__":
    main()
