import json
import os
import subprocess

from qgis.core import Qgis

from geosilhouettes_plugin.folders import ROOT

# In Spanish, and with nothing fetched from the network.
SETTINGS = r"""
[locale]
overrideFlag=true
userLocale=es
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
[app]
news-feed\items\httpsfeedqgisorg\disabled=true
plugin_installer\checkOnStart=false
[plugin-manager]
automatically-check-for-updates=false
[fonts]
downloadMissingFonts=false
"""


def test_the_zip_takes_an_empty_spanish_profile_through_the_tutorial(plugin_zip, tmp_path):
    settings = tmp_path / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS)
    environment = {
        name: value for name, value in os.environ.items() if name not in ("QGIS_CUSTOM_CONFIG_PATH", "QGIS_PLUGINPATH")
    }
    # QGIS insists on a DISPLAY, although the offscreen platform never opens it.
    environment |= {"PLUGIN_ZIP": str(plugin_zip), "QT_QPA_PLATFORM": "offscreen", "DISPLAY": "unused"}
    command = [
        "qgis",
        "--nologo",
        "--noversioncheck",
        "--profiles-path",
        tmp_path,
        "--code",
        ROOT / "tests" / "newcomer.py",
    ]
    if Qgis.QGIS_VERSION_INT < 34000:  # an older desktop crashes without a clipboard
        command, environment["QT_QPA_PLATFORM"] = ["xvfb-run", "-a", *command], "xcb"
    done = subprocess.run(
        command,
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (tmp_path / "seen.json").exists(), done.stderr + done.stdout
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert "Contigüidad" in seen["borders"]["labels"]
    assert [(each["layer"], each["style"], each["renderer"]) for each in seen.values()] == [
        ("Riverland", "Región", "categorizedSymbol"),
        ("Silueta clásica", "Silueta clásica", "RuleRenderer"),
        ("Fronteras", "Fronteras reales", "RuleRenderer"),
        ("Siluetas", "Silueta clásica", "RuleRenderer"),
        ("Regiones mejoradas", "Traslados", "categorizedSymbol"),
        ("Regiones nuevas", "Región", "categorizedSymbol"),
        ("Regiones reequilibradas", "Traslados", "categorizedSymbol"),
    ]
    assert [each["stack"] for each in seen.values()][1:] == [
        ["Regiones", "Silueta clásica"],
        ["Fronteras", "Regiones"],
        ["Regiones", "Siluetas"],
        ["Regiones", "Regiones mejoradas"],
        ["Regiones", "Regiones nuevas"],
        ["Regiones", "Regiones reequilibradas"],
    ]
