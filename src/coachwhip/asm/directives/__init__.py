"""The directives, a module for each subject."""
