"""The routes that need a server, a module for each subject."""
