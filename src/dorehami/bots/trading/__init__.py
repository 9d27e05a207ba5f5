"""How the bots make and answer offers."""
