"""Errors that a user can fix. The CLI prints their message alone and exits 1."""


class AnigraphError(Exception):
    """The message names the cause and, where there is one, the remedy."""


class BadInput(AnigraphError):
    """A file or a value cannot be used. Nothing was written."""


class ServerUnreachable(AnigraphError):
    """The server does not answer, or cannot be started."""


class LoginRefused(ServerUnreachable):
    """The server refuses the user name or password."""


class StatementFailed(AnigraphError):
    """The server refused or stopped a statement."""


class Unsupported(AnigraphError):
    """The loaded data lacks what a method needs."""


class NotBuilt(AnigraphError):
    """A method was asked for before `build` made it."""
