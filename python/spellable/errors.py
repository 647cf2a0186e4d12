"""The one exception that the package raises for bad arguments and files."""


class Error(ValueError):
    """A request cannot be answered. The message gives the cause and a remedy."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message, field)
        self.message = message
        self.field = field
        """The argument at fault: a keyword, `input` for the first, or `dict` for the words."""

    def __str__(self) -> str:
        return self.message if self.field is None else f"{self.field}: {self.message}"
