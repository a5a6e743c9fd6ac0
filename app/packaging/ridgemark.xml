<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ridgemark-case">
    <comment>Ridgemark case</comment>
    <comment xml:lang="de">Ridgemark-Fall</comment>
    <comment xml:lang="es">Caso de Ridgemark</comment>
    <icon name="ridgemark"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.ridgecase"/>
  </mime-type>
  <mime-type type="application/x-ridgemark-gallery">
    <comment>Ridgemark gallery</comment>
    <comment xml:lang="de">Ridgemark-Sammlung</comment>
    <comment xml:lang="es">Galería de Ridgemark</comment>
    <icon name="ridgemark"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.ridgegallery"/>
  </mime-type>
</mime-info>
