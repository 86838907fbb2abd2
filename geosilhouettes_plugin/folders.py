"""Where the plugin's own files are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ICONS = ROOT / "resources" / "icons"
SAMPLE = ROOT / "resources" / "sample" / "riverland.geojson"
TRANSLATIONS = ROOT / "i18n"
