"""HTML from the templates, with every value escaped."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from collecting_dominoes.messages import languages, say

_templates = Environment(
    loader=PackageLoader(__package__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _files_in(folder: str) -> list[str]:
    return sorted(f"{folder}/{file.name}" for file in (Path(__file__).parent / folder).iterdir())


_templates.globals["files_in"] = _files_in


def render(template: str, language: str = "en", **values: object) -> str:
    def say_here(key: str, **params: object) -> str:
        return say(key, language, **params)

    words = {"language": language, "languages": languages(), "say": say_here, "say_in": say}
    return _templates.get_template(template).render(values, **words)
