PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
TRANSLATIONS := ratingdesk/translations

.PHONY: run demo test lint messages language requirements

run: .venv/run.stamp
	$(BIN)/ratingdesk --port $(PORT)

demo: .venv/run.stamp
	$(BIN)/python -m demo --port $(PORT)

# Not by file: that mode runs only one of the Schemathesis tests, which share a name.
test: .venv/test.stamp
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/lint.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/check-jsonschema --builtin-schema vendor.compose-spec compose.yaml

messages: .venv/test.stamp
	$(BIN)/pybabel -q extract -F babel.cfg -k Message -k Plural:1,2 -c Translators: \
		--add-location=file --project "Rating Desk" --version catalogue \
		--msgid-bugs-address "see docs/languages.md" --last-translator model-made \
		--header-comment "# Rating Desk's messages, under the project's licence." \
		-o messages.pot .
	$(BIN)/pybabel -q update -i messages.pot -d $(TRANSLATIONS) --ignore-obsolete \
		--ignore-pot-creation-date

language: messages
	$(BIN)/pybabel init -i messages.pot -d $(TRANSLATIONS) -l $(CODE)

requirements: .venv/run.stamp
	$(BIN)/pip install -q uv
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make requirements" -o requirements.txt

.venv/run.stamp: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/test.stamp: .venv/run.stamp
	$(BIN)/pip install -q -r requirements.txt -e ".[test]"
	@touch $@

.venv/lint.stamp: .venv/test.stamp
	$(BIN)/pip install -q -r requirements.txt -e ".[lint]"
	@touch $@
