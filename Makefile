PYTHON ?= python3
WITH = $(PYTHON) tools/environment.py

.PHONY: demo test test-core test-plugin lint test-postgis test-versions test-windows zip bench calibrate generate clean

demo:
	$(WITH) demo python -m tools.demo

# The two halves run side by side. Lint comes first, and makes the environment that they share.
test: lint
	$(MAKE) -j2 test-core test-plugin

test-core:
	$(WITH) test python -m pytest -q -p no:qgis --ignore tests/plugin

test-plugin:
	$(WITH) test python -m pytest -q tests/plugin

# Ruff and mypy, then the official plugin repository's checks on the zip's contents.
lint:
	rm -rf build/lint
	$(WITH) test sh -ec '\
		ruff check .; \
		ruff format --check .; \
		mypy -p geosilhouettes_plugin -p tools; \
		python -m tools.package build/lint/plugin.zip; \
		python -m zipfile -e build/lint/plugin.zip build/lint; \
		bandit --quiet --recursive build/lint/geosilhouettes; \
		flake8 --select=QGS1,QGS4 build/lint/geosilhouettes'

test-postgis:
	ls /usr/share/postgresql/*/extension/postgis.control || \
		{ apt-get update && apt-get install -y postgresql postgresql-postgis; }
	$(WITH) test python -m pytest -m postgis

# The oldest supported QGIS is Debian 12's, which conda-forge does not have.
test-versions:
	/usr/bin/python3 -c 'import qgis.core, ensurepip' && command -v xvfb-run || \
		{ apt-get update && apt-get install -y qgis python3-qgis python3-venv xvfb xauth; }
	QGIS_PYTHON=/usr/bin/python3 $(WITH) oldest python -m pytest
	QGIS_PYTHON=conda-forge $(WITH) test python -m pytest

test-windows:
	command -v wine || { apt-get update && apt-get install -y wine wine64; }
	$(PYTHON) -m tools.windows -m pytest -m 'not postgis' --ignore tests/plugin

zip:
	$(PYTHON) -m tools.package

bench:
	$(WITH) bench python -m tools.bench $(ARGS)

calibrate:
	$(WITH) test python -m tools.calibrate $(ARGS)

generate:
	$(PYTHON) -m tools.catalogue
	$(WITH) demo python -m tools.generate

clean:
	rm -rf .environments build demo dist
