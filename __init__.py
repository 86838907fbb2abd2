"""QGIS's entry point."""


def classFactory(iface: object) -> object:
    from .geosilhouettes_plugin.plugin import Plugin

    return Plugin()
