<?xml version="1.0" encoding="utf-8"?>
<!-- Machine-made translation, not reviewed by a person. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>Geosilhouettes</name>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 island</source>
      <translation>1 isla</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 link</source>
      <translation>1 enlace</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 link was added across the shortest gap, to join {parts} separate parts.</source>
      <translation>Se añadió 1 enlace por el hueco más corto, para unir {parts} partes separadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 part</source>
      <translation>1 parte</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 row is left out: {reason}. Its id: {ids}.</source>
      <translation>Se omite 1 fila: {reason}. Su identificador: {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 unit has no geometry, and so no neighbours.</source>
      <translation>1 unidad no tiene geometría y, por tanto, tampoco vecinas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 unit: {note}.</source>
      <translation>1 unidad: {note}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Another reading fits too, but this one links more shapes that touch ({share:.0%}).</source>
      <translation>También encaja otra lectura, pero esta enlaza más formas que se tocan ({share:.0%}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Constant fields add nothing to distances: {fields}.</source>
      <translation>Los campos constantes no aportan nada a las distancias: {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Its ids are read as row numbers.</source>
      <translation>Sus identificadores se leen como números de fila.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Its ids are read as those in “{field}”.</source>
      <translation>Sus identificadores se leen como los de «{field}».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Letters are lost in “{field}”, as in “{example}”, so different names may count as one. The layer was read in the wrong encoding. Choose the file's own under Layer Properties &gt; Source &gt; Data source encoding, or name it in a .cpg file beside a shapefile.</source>
      <translation>Se han perdido letras en «{field}», como en «{example}», así que nombres distintos pueden contar como uno. La capa se leyó con una codificación equivocada. Elija la del archivo en Propiedades de la capa &gt; Fuente &gt; Codificación de la fuente de datos, o indíquela en un archivo .cpg junto al shapefile.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are by {name} contiguity of the points' Voronoi cells.</source>
      <translation>Los vecinos son por contigüidad {name} de las celdas de Voronoi de los puntos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are by {name} contiguity of the polygons.</source>
      <translation>Los vecinos son por contigüidad {name} de los polígonos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are the centroids within {distance:g} {unit}.</source>
      <translation>Los vecinos son los centroides a no más de {distance:g} {unit}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are the lines that meet.</source>
      <translation>Los vecinos son las líneas que se tocan.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are the {k} nearest centroids, with ties.</source>
      <translation>Los vecinos son los {k} centroides más cercanos, con empates.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours come from the table of links.</source>
      <translation>Los vecinos vienen de la tabla de enlaces.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours come from the weights file.</source>
      <translation>Los vecinos proceden del archivo de pesos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>No link joins two regions. Try TOLERANCE, CONNECT or another contiguity.</source>
      <translation>Ningún enlace une dos regiones. Pruebe TOLERANCE, CONNECT u otra contigüidad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Small gaps split the graph into {parts} parts. TOLERANCE={tolerance:g} would close them and leave about {left}.</source>
      <translation>Unos huecos pequeños dividen el grafo en {parts} partes. TOLERANCE={tolerance:g} los cerraría y dejaría unas {left}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>The graph has {links}, {parts} and {islands}.</source>
      <translation>El grafo tiene {links}, {parts} y {islands}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>The tolerance is {tolerance:.6g} layer units.</source>
      <translation>La tolerancia es de {tolerance:.6g} unidades de la capa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>This step is long. At its pace so far, it needs {count} minutes more.</source>
      <translation>Este paso es largo. Al ritmo que lleva, necesita {count} minutos más.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Units that the file does not list, and so have no neighbours: {count}.</source>
      <translation>Unidades que el archivo no incluye y que, por tanto, no tienen vecinos: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>With regions this large, scoring will take minutes. The boundary silhouette is far quicker.</source>
      <translation>Con regiones tan grandes, puntuar llevará minutos. La silueta de frontera es mucho más rápida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>layer units</source>
      <translation>unidades de la capa</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>metres</source>
      <translation>metros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} islands</source>
      <translation>{count} islas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} links</source>
      <translation>{count} enlaces</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} links were added across the shortest gaps, to join {parts} separate parts.</source>
      <translation>Se añadieron {count} enlaces por los huecos más cortos, para unir {parts} partes separadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} parts</source>
      <translation>{count} partes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} rows are left out: {reason}. Their ids: {ids}.</source>
      <translation>Se omiten {count} filas: {reason}. Sus identificadores: {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} units have no geometry, and so no neighbours.</source>
      <translation>{count} unidades no tienen geometría y, por tanto, tampoco vecinas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} units: {note}.</source>
      <translation>{count} unidades: {note}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure} has no mean, since no unit with a score has any population.</source>
      <translation>{measure} no tiene media, pues ninguna unidad con puntuación tiene población.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: mean {mean:.3f} over {count} units, {share:.0%} of them below 0.</source>
      <translation>{measure}: media de {mean:.3f} en {count} unidades, el {share:.0%} de ellas bajo 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: weighted mean {mean:.3f} over {count} units, with {share:.0%} of their “{population}” below 0.</source>
      <translation>{measure}: media ponderada {mean:.3f} en {count} unidades, con el {share:.0%} de su «{population}» por debajo de 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: {mean:.3f}, from 1 unit.</source>
      <translation>{measure}: {mean:.3f}, de 1 unidad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{units} units in {regions} regions.</source>
      <translation>{units} unidades en {regions} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>“{population}” sums to {total}, and the regions' sizes run from {smallest} to {largest}.</source>
      <translation>«{population}» suma {total}, y los tamaños de las regiones van de {smallest} a {largest}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Commonest nearest label</source>
      <translation>Etiqueta próxima más frecuente</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Pieces</source>
      <translation>Fragmentos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Region</source>
      <translation>Región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Roundness</source>
      <translation>Redondez</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Share of scores below 0</source>
      <translation>Proporción de puntuaciones bajo 0</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Size ({population})</source>
      <translation>Tamaño ({population})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Units</source>
      <translation>Unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>both mean distances are 0</source>
      <translation>ambas distancias medias son 0</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no neighbour in another region</source>
      <translation>ningún vecino en otra región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no neighbour in another region that has any population</source>
      <translation>ningún vecino en otra región que tenga población</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other region can be reached</source>
      <translation>no se puede llegar a ninguna otra región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other region with any population can be reached</source>
      <translation>no se alcanza ninguna otra región con población</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other unit of its region to compare with</source>
      <translation>ninguna otra unidad de su región con la que comparar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/study.py" />
      <source>No graph is used: distance is attribute distance times centroid distance.</source>
      <translation>No se usa ningún grafo: la distancia es la de atributos por la distancia entre centroides.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/study.py" />
      <source>The weights file links units that have no geometry, so LINK_WEIGHT=distance cannot be used.</source>
      <translation>El archivo de pesos enlaza unidades sin geometría, así que no se puede usar LINK_WEIGHT=distance.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Distance to nearest region ({kind})</source>
      <translation>Distancia a la región más próxima ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Distance to own region ({kind})</source>
      <translation>Distancia a la región propia ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Field with the strongest evidence</source>
      <translation>Campo con la evidencia más fuerte</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Finding</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>From unit</source>
      <translation>Unidad de origen</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Mean of side {side}</source>
      <translation>Media del lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Median of side {side}</source>
      <translation>Mediana del lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Nearest label ({kind})</source>
      <translation>Etiqueta más próxima ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Note ({kind})</source>
      <translation>Nota ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>On a border</source>
      <translation>En una frontera</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Real border</source>
      <translation>Frontera real</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Region {side}</source>
      <translation>Región {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Share below 0 on side {side}</source>
      <translation>Proporción bajo 0 en el lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Shared length</source>
      <translation>Longitud compartida</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Step</source>
      <translation>Salto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>To unit</source>
      <translation>Unidad de destino</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Units on side {side}</source>
      <translation>Unidades del lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Why ({kind})</source>
      <translation>Por qué ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>All units have the same values.</source>
      <translation>Todas las unidades tienen los mismos valores.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>Choose fields that vary.</source>
      <translation>Elija campos que varíen.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>On average, {field} is highest in “{top}” ({high}) and lowest in “{bottom}” ({low}).</source>
      <translation>De media, {field} es más alto en «{top}» ({high}) y más bajo en «{bottom}» ({low}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>The regions account for {share:.0%} of the differences between units.</source>
      <translation>Las regiones explican el {share:.0%} de las diferencias entre unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>They say most about {field} ({share:.0%}).</source>
      <translation>De lo que más dicen es de {field} ({share:.0%}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>What to do:</source>
      <translation>Qué hacer:</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/names.py" />
      <source>unit {id}</source>
      <translation>unidad {id}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>1 of {all:,} borders is real.</source>
      <translation>1 de {all} fronteras es real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At 1 border there is no step, though a large one would have shown.</source>
      <translation>En 1 frontera no hay salto, aunque uno grande se habría notado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At 1 border, one cannot tell.</source>
      <translation>En 1 frontera no se puede saber.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At a real border, the data jumps by more than at those that a search draws on meaningless data.</source>
      <translation>En una frontera real, los datos saltan más que en las que una búsqueda traza sobre datos sin sentido.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At a real border, the data jumps by more than its own variation would explain.</source>
      <translation>En una frontera real, los datos saltan más de lo que explicaría su propia variación.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At {count:,} borders there is no step, though a large one would have shown.</source>
      <translation>En {count:,} fronteras no hay salto, aunque uno grande se habría notado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At {count:,} borders, one cannot tell.</source>
      <translation>En {count:,} fronteras no se puede saber.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>No border is shown to be real.</source>
      <translation>No se ha mostrado que ninguna frontera sea real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>No two regions touch.</source>
      <translation>No hay dos regiones que se toquen.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>Regions drawn from these same fields must be held against those that a search draws on meaningless data, and these are too unlike them, as scattered clusters are.</source>
      <translation>Las regiones trazadas con estos mismos campos deben compararse con las que una búsqueda traza sobre datos sin sentido, y estas se les parecen demasiado poco, como ocurre con los grupos dispersos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>So their borders cannot be judged.</source>
      <translation>Por eso no se pueden juzgar sus fronteras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>The largest real step is from “{a}” to “{b}”, where {reason}.</source>
      <translation>El mayor salto real va de «{a}» a «{b}», donde {reason}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>The one border is real.</source>
      <translation>La única frontera es real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>There is no verdict on the borders.</source>
      <translation>No hay veredicto sobre las fronteras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>{count:,} of {all:,} borders are real.</source>
      <translation>{count} de {all} fronteras son reales.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>Check on the map that no region of “{label}” is tiny or scattered. Then “Report on regions” shows which of its units would fit better next door.</source>
      <translation>Compruebe en el mapa que ninguna región de «{label}» sea diminuta o dispersa. Después, «Informe sobre las regiones» muestra cuáles de sus unidades encajarían mejor al lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>Do not use any of these plans to summarize these fields. Map the fields themselves.</source>
      <translation>No use ninguno de estos planes para resumir estos campos. Cartografíe los propios campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>No plan here has more regions, so a larger count may do better. Data that changes smoothly, without steps, has no natural number of regions.</source>
      <translation>Ningún plan de estos tiene más regiones, así que un número mayor podría ir mejor. Los datos que cambian suavemente, sin saltos, no tienen un número natural de regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>No plan is better than having no regions: none explains enough to pay for its borders.</source>
      <translation>Ningún plan es mejor que no tener regiones: ninguno explica lo bastante para compensar sus fronteras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>The best plan is “{field}”, with {count} regions.</source>
      <translation>El mejor plan es «{field}», con {count} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>The best plan saves most: what it explains of the data, less a cost for each region and for each link across a border. That does not show that its borders are real.</source>
      <translation>El mejor plan es el que más ahorra: lo que explica de los datos, menos un coste por cada región y por cada enlace que cruza una frontera. Eso no demuestra que sus fronteras sean reales.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>1 of the {all:,} units holds most of the variance of “{field}”: {units}.</source>
      <translation>1 de las {all:,} unidades concentra la mayor parte de la varianza de «{field}»: {units}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>If few people live there, set POPULATION.</source>
      <translation>Si allí vive poca gente, indique POPULATION.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>Of the {all:,} units that lack a value, {count:,} lie in “{region}”. Its figures rest on {rest:,} of its {units:,} units.</source>
      <translation>De las {all:,} unidades a las que falta un valor, {count:,} están en «{region}». Sus cifras se basan en {rest:,} de sus {units:,} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>The same goes for {fields}.</source>
      <translation>Lo mismo ocurre con {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>Those few may decide the results. Check their values, or set SCALING to rank.</source>
      <translation>Esas pocas pueden decidir los resultados. Revise sus valores, o ponga SCALING en rank.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>{count:,} of the {all:,} units hold most of the variance of “{field}”: {units}.</source>
      <translation>{count:,} de las {all:,} unidades concentran la mayor parte de la varianza de «{field}»: {units}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>If it was drawn from them, answer fitted to “{question}”: {outcome}.</source>
      <translation>Si se trazó con ellos, responda fitted a «{question}»: {outcome}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>If it was drawn without them, answer independent to “{question}”: {outcome}.</source>
      <translation>Si se trazó sin ellos, responda independent a «{question}»: {outcome}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>It does not look like a clustering of them.</source>
      <translation>No parece un agrupamiento de ellos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>It follows them as closely as a clustering does, which finds steps even in noise, so the test is stricter.</source>
      <translation>Los sigue tan de cerca como un agrupamiento, que encuentra saltos incluso en el ruido, así que la prueba es más estricta.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>That was stated for this run.</source>
      <translation>Así se indicó para esta ejecución.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>This plugin made it, and a search finds steps even in noise, so the test is stricter.</source>
      <translation>Lo creó este complemento, y una búsqueda encuentra saltos incluso en el ruido, así que la prueba es más estricta.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>its borders then get no verdict</source>
      <translation>sus fronteras quedan entonces sin veredicto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>the count of real borders is then {real:,} of {all:,}</source>
      <translation>el número de fronteras reales es entonces {real:,} de {all:,}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>“{label}” is taken as drawn from these fields.</source>
      <translation>Se supone que «{label}» se trazó con estos campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>“{label}” is taken as drawn without these fields.</source>
      <translation>Se supone que «{label}» se trazó sin estos campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>1 unit moved.</source>
      <translation>Se trasladó 1 unidad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Check the list of moves against what the data does not know. Lock any unit that must stay, and run again.</source>
      <translation>Contraste la lista de traslados con lo que los datos no saben. Bloquee las unidades que deban quedarse y vuelva a ejecutar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>In “{population}”, the regions run from {smallest} to {largest}. They have {fewest:,} to {most:,} units.</source>
      <translation>En «{population}», las regiones van de {smallest} a {largest}. Tienen de {fewest:,} a {most:,} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It makes 1 split in “{field}”.</source>
      <translation>Hace 1 división en «{field}».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It makes {count:,} splits in “{field}”.</source>
      <translation>Hace {count:,} divisiones en «{field}».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It meets {rules}.</source>
      <translation>Cumple {rules}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It misses {rules}.</source>
      <translation>Incumple {rules}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Keep the regions, or allow more moves and larger changes in size.</source>
      <translation>Conserve las regiones, o permita más traslados y mayores cambios de tamaño.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No plan can have more regions.</source>
      <translation>Ningún plan puede tener más regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No plan can have more than {most:,} regions.</source>
      <translation>Ningún plan puede tener más de {most:,} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No plan can move a size of less than {least}.</source>
      <translation>Ningún plan puede trasladar un tamaño menor que {least}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No region vanished or gained a piece, and the largest change in size is {change:.1%}.</source>
      <translation>Ninguna región desapareció ni ganó un fragmento, y el mayor cambio de tamaño es del {change:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No unit was moved.</source>
      <translation>No se trasladó ninguna unidad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No unit was moved: no move was found that is allowed and makes the regions better.</source>
      <translation>No se trasladó ninguna unidad: no se encontró un traslado permitido que mejore las regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>That bound goes by the totals alone, so the true limit may be lower.</source>
      <translation>Esa cota se basa solo en los totales, así que el límite real puede ser menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>That counts only what lay outside the bounds. More must move where it passes through other regions.</source>
      <translation>Eso cuenta solo lo que quedaba fuera de los límites. Hay que trasladar más cuando pasa por otras regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>That is {size} of “{population}”.</source>
      <translation>Eso supone {size} de «{population}».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The pairs of neighbours that a border divides went from {before:,} to {after:,}.</source>
      <translation>Los pares de vecinas que separa una frontera pasaron de {before} a {after}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The plan does not meet every rule.</source>
      <translation>El plan no cumple todas las reglas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The plan meets every rule.</source>
      <translation>El plan cumple todas las reglas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The regions have {fewest:,} to {most:,} units.</source>
      <translation>Las regiones tienen de {fewest:,} a {most:,} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The regions now account for {after:.1%} of the differences between units; before, it was {before:.1%}.</source>
      <translation>Las regiones explican ahora el {after:.1%} de las diferencias entre unidades; antes era el {before:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The smallest patch has {smallest} of “{population}”, and the least allowed is {least}.</source>
      <translation>El parche menor tiene {smallest} de «{population}», y el mínimo permitido es {least}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The smallest patch has {smallest} units, and the least allowed is {least}.</source>
      <translation>El parche menor tiene {smallest} unidades, y el mínimo permitido es {least}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The zones are numbered by rising {field}.</source>
      <translation>Las zonas se numeran por {field} creciente.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Their sizes are within {off:.1%} of equal.</source>
      <translation>Sus tamaños difieren de la igualdad en {off:.1%} como mucho.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Those that are smaller are whole islands.</source>
      <translation>Los que son menores son islas enteras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>{count:,} units moved.</source>
      <translation>Se trasladaron {count} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>“{label}” has {count:,} regions.</source>
      <translation>«{label}» tiene {count:,} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>“{label}” has {count:,} zones in {patches:,} patches.</source>
      <translation>«{label}» tiene {count:,} zonas en {patches:,} parches.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>1 of the {all:,} units on a border would fit better next door.</source>
      <translation>1 de las {all} unidades fronterizas encajaría mejor al lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Chance here means compact regions drawn at random ({p}).</source>
      <translation>Aquí el azar son regiones compactas trazadas al azar ({p}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Chance here means regions that a search draws on meaningless data ({p}).</source>
      <translation>Aquí el azar son las regiones que una búsqueda traza sobre datos sin sentido ({p}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>For a fairer test of these regions, report on fields that were not used to draw them.</source>
      <translation>Para una prueba más justa de estas regiones, haga el informe con campos que no se usaron para trazarlas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>For regions that follow the data, use “Build regions”.</source>
      <translation>Para obtener regiones que sigan los datos, use «Construir regiones».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>If the borders should follow these fields, question those with no step first.</source>
      <translation>Si las fronteras deben seguir estos campos, cuestione primero las que no tienen salto.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>If the shapes have gaps between them, set a gap to close, or choose another kind of neighbour.</source>
      <translation>Si hay huecos entre las formas, indique un hueco que cerrar o elija otro tipo de vecindad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Moving all the units that fit next door could split regions or upset their sizes: “Improve regions” finds the moves that keep them whole.</source>
      <translation>Trasladar todas las unidades que encajan al lado podría partir regiones o descompensar sus tamaños: «Mejorar regiones» halla los traslados que las mantienen enteras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>No unit on a border would fit better next door.</source>
      <translation>Ninguna unidad fronteriza encajaría mejor al lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Regions drawn from these same fields are judged by their borders.</source>
      <translation>Las regiones trazadas con estos mismos campos se juzgan por sus fronteras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The case that weighs most is {unit}, in “{home}”, which is more like “{other}” ({reason}).</source>
      <translation>El caso que más pesa es {unit}, en «{home}», que se parece más a «{other}» ({reason}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The clearest case is {unit}, in “{home}”, which is more like “{other}” ({reason}).</source>
      <translation>El caso más claro es {unit}, en «{home}», que se parece más a «{other}» ({reason}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The difference is large for 1 unit.</source>
      <translation>La diferencia es grande en 1 unidad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The difference is large for {count:,} units.</source>
      <translation>La diferencia es grande en {count} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The difference is nowhere large.</source>
      <translation>La diferencia no es grande en ninguna.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The regions fit better than chance.</source>
      <translation>Las regiones se ajustan mejor que el azar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The regions fit no better than chance.</source>
      <translation>Las regiones no se ajustan mejor que el azar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>There is no verdict against chance.</source>
      <translation>No hay veredicto frente al azar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>There is nothing fair to compare these regions with.</source>
      <translation>No hay nada justo con lo que comparar estas regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>These fields give no cause to redraw any border as a whole.</source>
      <translation>Estos campos no dan motivo para volver a trazar ninguna frontera entera.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Too few random regions were drawn to compare with.</source>
      <translation>Se sortearon muy pocas regiones al azar para comparar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Where one cannot tell, do not take the border as either a break in the data or none.</source>
      <translation>Donde no se puede saber, no tome la frontera por una ruptura en los datos ni por lo contrario.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>{count:,} of the {all:,} units on a border would fit better next door.</source>
      <translation>{count} de las {all} unidades fronterizas encajarían mejor al lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>no field differs</source>
      <translation>ningún campo difiere</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>no one field: its region is just more varied</source>
      <translation>ningún campo en particular: su región es solo más variada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{count:,} more</source>
      <translation>{count} más</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{field} goes from {first} to {second}</source>
      <translation>{field} pasa de {first} a {second}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{field} {value}; its region {own}; across the border {there}</source>
      <translation>{field} {value}; su región {own}; al otro lado {there}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{field} {value}; its region {own}; the other {there}</source>
      <translation>{field} {value}; su región {own}; la otra {there}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{first} and {last}</source>
      <translation>{first} y {last}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/cells.py" />
      <source>Use rook or knn contiguity.</source>
      <translation>Use la contigüidad rook o knn.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/link_tables.py" />
      <source>In LINK_TABLE, feature {id} has no weight of 0 or more. Give it one, or remove it.</source>
      <translation>En LINK_TABLE, el objeto {id} no tiene un peso de 0 o más. Dele uno o elimínelo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/link_tables.py" />
      <source>In LINK_TABLE, feature {id} has “{value}” as its {field}, which is no unit's id. Correct it, or choose the ID_FIELD and the features that the table was made for.</source>
      <translation>En LINK_TABLE, el objeto {id} tiene «{value}» como {field}, que no identifica a ninguna unidad. Corríjalo, o elija el ID_FIELD y los objetos para los que se hizo la tabla.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/link_tables.py" />
      <source>LINK_TABLE has no field “{field}”. Its fields are {fields}. Rename one.</source>
      <translation>LINK_TABLE no tiene el campo «{field}». Sus campos son {fields}. Cambie el nombre de uno.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/links.py" />
      <source>LINK_TABLE links nearly every unit to every other, so all would be neighbours. That suits only the path silhouette with LINK_WEIGHT=file. Otherwise filter the table to near pairs first, such as those with a weight below some limit.</source>
      <translation>LINK_TABLE enlaza casi cada unidad con todas las demás, así que todas serían vecinas. Eso solo sirve para la silueta de camino con LINK_WEIGHT=file. Si no, filtre antes la tabla para dejar los pares cercanos, como los de peso inferior a un límite.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>The ids in “{file}” are not the numbers of the layer's {count} rows. Choose the field that they refer to as ID_FIELD, and the features that the file was made for.</source>
      <translation>Los identificadores de «{file}» no son los números de las {count} filas de la capa. Elija como ID_FIELD el campo al que se refieren, y los objetos para los que se hizo el archivo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>The ids in “{file}” do not match ID_FIELD. {strangers} are only in the file ({some_strangers}) and {absent} only in the layer ({some_absent}). Choose the field and the features that the file was made for.</source>
      <translation>Los identificadores de «{file}» no coinciden con ID_FIELD. {strangers} solo están en el archivo ({some_strangers}) y {absent} solo en la capa ({some_absent}). Elija el campo y los objetos para los que se creó el archivo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>The numbers in “{file}” could be ids or row numbers, and the shapes do not tell which. For ids, make its first line “0 {count} layer {field}”. For row numbers, leave ID_FIELD empty.</source>
      <translation>Los números de «{file}» pueden ser identificadores o números de fila, y las formas no lo aclaran. Para identificadores, ponga como primera línea «0 {count} layer {field}». Para números de fila, deje ID_FIELD vacío.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>“{file}” was made for a field “{field}”, which the layer lacks. Choose the field with its ids as ID_FIELD.</source>
      <translation>«{file}» se hizo para un campo «{field}», que la capa no tiene. Elija como ID_FIELD el campo con sus identificadores.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matrices.py" />
      <source>The weights must be a libpysal W or Graph, or a SciPy sparse matrix.</source>
      <translation>Los pesos deben ser un W o un Graph de libpysal, o una matriz dispersa de SciPy.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matrices.py" />
      <source>The weights must be finite and not negative.</source>
      <translation>Los pesos deben ser finitos y no negativos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matrices.py" />
      <source>The weights must have the shape {wanted}, not {shape}.</source>
      <translation>Los pesos deben tener la forma {wanted}, no {shape}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/proximity.py" />
      <source>Lower DISTANCE, or use knn contiguity.</source>
      <translation>Reduzca DISTANCE o use la contigüidad knn.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/proximity.py" />
      <source>Lower K, or merge units that share one place.</source>
      <translation>Reduzca K o fusione las unidades que están en un mismo lugar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/shape_pairs.py" />
      <source>Lower TOLERANCE, which is in the layer's units, or remove stacked shapes.</source>
      <translation>Reduzca TOLERANCE, que va en unidades de la capa, o elimine las formas apiladas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/voronoi.py" />
      <source>Many points share one place: merge them first.</source>
      <translation>Muchos puntos están en un mismo lugar: fusiónelos antes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>Use a weights file with fewer neighbours.</source>
      <translation>Use un archivo de pesos con menos vecinos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>it names the neighbour “{id}” but has no entry for it</source>
      <translation>nombra al vecino «{id}», pero no tiene entrada para él</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>its first line is not a header with the number of units</source>
      <translation>su primera línea no es una cabecera con el número de unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>line {line} should hold an id and its number of neighbours</source>
      <translation>la línea {line} debería tener un identificador y su número de vecinos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>line {line} should hold two ids and a weight of 0 or more</source>
      <translation>la línea {line} debería tener dos identificadores y un peso de 0 o más</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>the entry on line {line} lists another number of neighbours</source>
      <translation>la entrada de la línea {line} enumera otro número de vecinos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>“{file}” cannot be read as a weights file: {error}</source>
      <translation>«{file}» no se puede leer como archivo de pesos: {error}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>“{file}” is not a .gal, .gwt, .kwt or .swm weights file.</source>
      <translation>«{file}» no es un archivo de pesos .gal, .gwt, .kwt ni .swm.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>1 unit has no neighbours. A .gwt file keeps it as a link to itself of weight 0, which spdep, pygeoda and libpysal's W count as a neighbour. For those, end WEIGHTS_OUT in .gal.</source>
      <translation>1 unidad no tiene vecinos. Un archivo .gwt la conserva como un enlace a sí misma de peso 0, que spdep, pygeoda y la W de libpysal cuentan como vecino. Para ellos, termine WEIGHTS_OUT en .gal.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>GeoDa reads the ids of a field named “{field}” as row numbers, and these are not. For GeoDa, choose another ID_FIELD or leave it empty.</source>
      <translation>GeoDa lee los id de un campo llamado «{field}» como números de fila, y estos no lo son. Para GeoDa, elija otro ID_FIELD o déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>GeoDa will not match the weights file to “{field}”. It needs a field of integers or text, with no spaces or double quotes in its name or values. For GeoDa, choose another ID_FIELD or leave it empty.</source>
      <translation>GeoDa no podrá casar el archivo de pesos con «{field}». Necesita un campo de enteros o de texto, sin espacios ni comillas dobles en su nombre ni en sus valores. Para GeoDa, elija otro ID_FIELD o déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>{count} units have no neighbours. A .gwt file keeps each as a link to itself of weight 0, which spdep, pygeoda and libpysal's W count as a neighbour. For those, end WEIGHTS_OUT in .gal.</source>
      <translation>{count} unidades no tienen vecinos. Un archivo .gwt conserva cada una como un enlace a sí misma de peso 0, que spdep, pygeoda y la W de libpysal cuentan como vecino. Para ellos, termine WEIGHTS_OUT en .gal.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/borders.py" />
      <source>From region</source>
      <translation>Región de origen</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/borders.py" />
      <source>Link score</source>
      <translation>Puntuación del enlace</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/borders.py" />
      <source>To region</source>
      <translation>Región de destino</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>Loosen that rule or change the count.</source>
      <translation>Relaje esa regla o cambie el número de regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>Loosen that rule, try another SEED, or set KEEP_NEAREST to write that plan.</source>
      <translation>Relaje esa regla, pruebe otra SEED, o active KEEP_NEAREST para escribir ese plan.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>No other count from MIN_REGIONS to MAX_REGIONS succeeded.</source>
      <translation>Ningún otro número entre MIN_REGIONS y MAX_REGIONS tuvo éxito.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>There are {units} usable units. MAX_REGIONS must be less than that.</source>
      <translation>Hay {units} unidades utilizables. MAX_REGIONS debe ser menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} has only {count} regions: too few rows differ.</source>
      <translation>{field} solo tiene {count} regiones: hay muy pocas filas distintas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} holds the nearest plan.</source>
      <translation>{field} contiene el plan más cercano.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} is not written.</source>
      <translation>{field} no se escribe.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Only {count:,} zones could be made: too few places differ.</source>
      <translation>Solo se pudieron crear {count:,} zonas: muy pocos lugares difieren.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Patch</source>
      <translation>Parche</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Rate</source>
      <translation>Dosis</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>The map has room for at most {most:,} patches of {size}, and so not for {count:,} zones. Lower MIN_PATCH or ZONES.</source>
      <translation>En el mapa caben como mucho {most:,} parches de {size}, y por tanto no {count:,} zonas. Reduzca MIN_PATCH o ZONES.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>1 unit cannot be linked to the others, and gets no region.</source>
      <translation>1 unidad no se puede enlazar con las demás y queda sin región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>No unit has a link or a shape. Check the links.</source>
      <translation>Ninguna unidad tiene un enlace ni una forma. Revise los enlaces.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>Rows that lack a value count in no fit. They still get a region, and count for its size.</source>
      <translation>Las filas a las que falta un valor no cuentan en el ajuste. Aun así reciben una región, y cuentan para su tamaño.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>Rules that it breaks</source>
      <translation>Reglas que incumple</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>{count:,} units cannot be linked to the others, and get no region.</source>
      <translation>{count} unidades no se pueden enlazar con las demás y quedan sin región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>1 unit is locked.</source>
      <translation>1 unidad está bloqueada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Locking fewer units may help.</source>
      <translation>Bloquear menos unidades puede ayudar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Loosen that rule.</source>
      <translation>Relaje esa regla.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Moved</source>
      <translation>Trasladada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>New label</source>
      <translation>Nueva etiqueta</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>No moves that meet the rules were found, though some may exist.</source>
      <translation>No se encontraron traslados que cumplan las reglas, aunque puede que existan.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Size before</source>
      <translation>Tamaño antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>The nearest plan misses {rules}.</source>
      <translation>El plan más cercano incumple {rules}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>The rules are impossible for these {count:,} regions.</source>
      <translation>Las reglas son imposibles para estas {count:,} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>the whole map</source>
      <translation>todo el mapa</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>{count:,} units are locked.</source>
      <translation>{count} unidades están bloqueadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Agreement with the first plan</source>
      <translation>Concordancia con el primer plan</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Best plan</source>
      <translation>Mejor plan</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Drawn from these fields</source>
      <translation>Trazado con estos campos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Explained variance</source>
      <translation>Varianza explicada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Fewest units</source>
      <translation>Mínimo de unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Gain over chance ({kind})</source>
      <translation>Ganancia sobre el azar ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Label field</source>
      <translation>Campo de etiquetas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Largest size</source>
      <translation>Tamaño máximo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Links across borders</source>
      <translation>Enlaces que cruzan fronteras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>P-value of the whole plan</source>
      <translation>Valor p del plan entero</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Pseudo p-value ({kind})</source>
      <translation>Pseudovalor p ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Regions</source>
      <translation>Regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Smallest size</source>
      <translation>Tamaño mínimo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Taken as drawn from these fields: {plans}.</source>
      <translation>Se suponen trazados con estos campos: {plans}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>The plans have no units in common, so they cannot be compared. Choose LABELS that label the same rows.</source>
      <translation>Los planes no tienen unidades en común, así que no se pueden comparar. Elija LABELS que etiqueten las mismas filas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>The plans label different rows. The best is chosen on the {count:,} units that all of them label.</source>
      <translation>Los planes etiquetan filas distintas. El mejor se elige con las {count:,} unidades que todos etiquetan.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>1 link was added across the shortest gap, to join separate parts: {links}.</source>
      <translation>Se añadió 1 enlace a través del hueco más corto, para unir partes separadas: {links}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>A plan of {count:,} regions is impossible.</source>
      <translation>Un plan de {count:,} regiones es imposible.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>No plan of {count:,} regions that meets the rules was found, though one may exist.</source>
      <translation>No se encontró ningún plan de {count:,} regiones que cumpla las reglas, aunque puede que exista.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>The rules are impossible.</source>
      <translation>Las reglas son imposibles.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>the separate part that holds {unit}</source>
      <translation>la parte separada que contiene {unit}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>{count:,} links were added across the shortest gaps, to join separate parts: {links}.</source>
      <translation>Se añadieron {count:,} enlaces a través de los huecos más cortos, para unir partes separadas: {links}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>“{value}” of “{field}”</source>
      <translation>«{value}» de «{field}»</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>After</source>
      <translation>Después</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>All sizes lie within {share:.1%} of equal, and will stay so. To allow more, set SIZE_CHANGE or BALANCE.</source>
      <translation>Todos los tamaños están a no más de un {share:.1%} de la igualdad, y seguirán así. Para permitir más, indique SIZE_CHANGE o BALANCE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>BALANCE replaces SIZE_CHANGE, which is not used.</source>
      <translation>BALANCE sustituye a SIZE_CHANGE, que no se usa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Field that speaks most for the move</source>
      <translation>Campo que más apoya el traslado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Measure</source>
      <translation>Medida</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Rows that have a region but lack a value keep their region, and count for its size.</source>
      <translation>Las filas que tienen región pero carecen de un valor conservan su región y cuentan para su tamaño.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>The rules can be met with {needed:,} moves, but the limit is {count:,}: raise MAX_MOVES.</source>
      <translation>Las reglas pueden cumplirse con {needed:,} traslados, pero el límite es {count:,}: aumente MAX_MOVES.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/job.py" />
      <source>“{field}” is 0 or missing for every usable unit. Choose another POPULATION, or none.</source>
      <translation>«{field}» es 0 o falta en todas las unidades utilizables. Elija otra POPULATION, o ninguna.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/judging.py" />
      <source>Draws of random regions for the chance baseline: {count}.</source>
      <translation>Sorteos de regiones aleatorias para la referencia de azar: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/judging.py" />
      <source>ORIGIN=auto took {taken}. The other answer is ORIGIN={other}.</source>
      <translation>ORIGIN=auto tomó {taken}. La otra respuesta es ORIGIN={other}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/most_regions.py" />
      <source>Give a floor above 0: MIN_SIZE, or one in LIMITS, such as households&gt;=40.</source>
      <translation>Indique un mínimo mayor que 0: MIN_SIZE, o uno en LIMITS, como households&gt;=40.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/neighbours.py" />
      <source>A weights file has underscores for spaces, so {ids} would name two units. Choose another ID_FIELD.</source>
      <translation>Un archivo de pesos cambia los espacios por guiones bajos, así que {ids} nombraría a dos unidades. Elija otro ID_FIELD.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>CATEGORIES may have {limit} classes in all, and “{field}” alone has {count:,}. Merge some classes, or choose it under FIELDS if it holds numbers.</source>
      <translation>CATEGORIES admite {limit} clases en total, y solo «{field}» ya tiene {count:,}. Fusione algunas clases, o elíjalo en FIELDS si contiene números.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Field “{field}” has no values. Choose another.</source>
      <translation>El campo «{field}» no tiene valores. Elija otro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>For example, keep the rows where “{field}” is {value}.</source>
      <translation>Por ejemplo, conserve las filas donde «{field}» es {value}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>In “{field}”, “{text}” is read as {number:.15g}.</source>
      <translation>En «{field}», «{text}» se lee como {number:.15g}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Most shapes appear {copies} times, as in a layer of several periods, and all the copies are pooled.</source>
      <translation>La mayoría de las formas aparecen {copies} veces, como en una capa de varios periodos, y todas las copias se analizan juntas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>No row has a value in all of {fields}. Choose fewer fields.</source>
      <translation>Ninguna fila tiene valor en todos estos campos: {fields}. Elija menos campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Taken as missing in “{field}”: {values}.</source>
      <translation>Tomado como ausente en «{field}»: {values}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>The CRS is geographic, but the coordinates are not degrees. Lengths are taken in layer units.</source>
      <translation>El SRC es geográfico, pero las coordenadas no son grados. Las longitudes se toman en unidades de la capa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>The layer has no features. Check its filter and its selection.</source>
      <translation>La capa no tiene objetos. Revise su filtro y su selección.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>To score one period, filter the layer first (Layer &gt; Filter).</source>
      <translation>Para puntuar un solo periodo, filtre antes la capa (Capa &gt; Filtrar).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Units with no value in “{field}” count as 0 ({count} in all): features {ids}.</source>
      <translation>Las unidades sin valor en «{field}» cuentan como 0 ({count} en total): objetos {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>“{field}” has whole numbers in the hundreds beside small ones with three decimals. If its file marks thousands with a point, load the field as text.</source>
      <translation>«{field}» tiene enteros de varios cientos junto a números pequeños con tres decimales. Si su archivo marca los miles con un punto, cargue el campo como texto.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>“{field}” is below 0 in features {ids}. For {parameter}, choose a field of counts or amounts.</source>
      <translation>«{field}» es menor que 0 en los objetos {ids}. Para {parameter}, elija un campo de recuentos o cantidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rebalance.py" />
      <source>Give a rule for the sizes: BALANCE, MIN_SIZE, MAX_SIZE or LIMITS.</source>
      <translation>Indique una regla para los tamaños: BALANCE, MIN_SIZE, MAX_SIZE o LIMITS.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>1 unit is a centre.</source>
      <translation>1 unidad es un centro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>the count of centres</source>
      <translation>el número de centros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>the count of units</source>
      <translation>el número de unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>the sum of “{field}”</source>
      <translation>la suma de «{field}»</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>{count:,} units are centres.</source>
      <translation>{count:,} unidades son centros.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/scoring.py" />
      <source>Distance to nearest region</source>
      <translation>Distancia a la región más próxima</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/scoring.py" />
      <source>Nearest label</source>
      <translation>Etiqueta más próxima</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/scoring.py" />
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Clustering</source>
      <translation>Agrupando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Drawing</source>
      <translation>Dibujando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Finding neighbours</source>
      <translation>Buscando vecinos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Making the page</source>
      <translation>Creando la página</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Reading the layer</source>
      <translation>Leyendo la capa</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Scoring</source>
      <translation>Puntuando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Testing against chance</source>
      <translation>Contrastando con el azar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Writing</source>
      <translation>Escribiendo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>and {count:,} more</source>
      <translation>y {count:,} más</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>region {name} has {total}, not {wanted}</source>
      <translation>la región {name} tiene {total}, y no {wanted}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>regions {regions} cross “{field}”</source>
      <translation>las regiones {regions} cruzan «{field}»</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>{groups} of “{field}” lie in several regions</source>
      <translation>{groups} de «{field}» están en varias regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/limits.py" />
      <source>LIMITS cannot take “{item}”. Write a field, then &gt;= or &lt;=, then a sum of 0 or more without marks for thousands, as in households&gt;=40;area&lt;=50.</source>
      <translation>LIMITS no admite «{item}». Escriba un campo, luego &gt;= o &lt;=, y luego una suma de 0 o más sin separadores de miles, como en households&gt;=40;area&lt;=50.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/limits.py" />
      <source>LIMITS names “{field}”, which the layer lacks. Its fields are {fields}.</source>
      <translation>LIMITS nombra «{field}», que la capa no tiene. Sus campos son {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject} it has {total}, and {rule} asks for {wanted} in each region.</source>
      <translation>Para {subject} tiene {total}, y {rule} pide {wanted} en cada región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject}, {first} asks for {these}, and {second} for {those}.</source>
      <translation>Para {subject}, {first} pide {these}, y {second} pide {those}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject}, {rule} asks for {wanted} in each region, but the total of {total} makes a mean of {mean}.</source>
      <translation>Para {subject}, {rule} pide {wanted} en cada región, pero el total de {total} da una media de {mean}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject}, {rule} asks for {wanted}, and these alone have more: {cases}.</source>
      <translation>Para {subject}, {rule} pide {wanted}, y estas por sí solas tienen más: {cases}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>No number of regions suits {part}.</source>
      <translation>Ningún número de regiones sirve para {part}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>TOGETHER keeps “{group}” whole, but it lies both in {first} and in {second}.</source>
      <translation>TOGETHER mantiene entero «{group}», pero este está tanto en {first} como en {second}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>The same goes for {count:,} more, such as {parts}.</source>
      <translation>Lo mismo ocurre con {count:,} más, como {parts}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>The same goes for {parts}.</source>
      <translation>Lo mismo ocurre con {parts}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>Under {rules}, the map can hold at most {possible:,} regions.</source>
      <translation>Con {rules}, en el mapa caben como mucho {possible:,} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>Under {rules}, the map's {parts:,} separate parts need at least {needed:,} regions.</source>
      <translation>Con {rules}, las {parts:,} partes separadas del mapa necesitan al menos {needed:,} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>contiguity</source>
      <translation>la contigüidad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>{group}, kept whole by TOGETHER</source>
      <translation>{group}, que TOGETHER mantiene entero</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/rules.py" />
      <source>at least {low}</source>
      <translation>al menos {low}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/rules.py" />
      <source>at most {high}</source>
      <translation>como mucho {high}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/rules.py" />
      <source>{low} to {high}</source>
      <translation>de {low} a {high}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/ids.py" />
      <source>ID_FIELD “{field}” has missing or repeated values: {values}. Choose a field with a different value for each feature.</source>
      <translation>ID_FIELD «{field}» tiene valores ausentes o repetidos: {values}. Elija un campo con un valor distinto para cada objeto.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/labels.py" />
      <source>Field “{field}” has labels that differ only in case, spacing or closing punctuation: {labels}. Correct them, or set LABEL_CASE to merge or distinct.</source>
      <translation>El campo «{field}» tiene etiquetas que solo difieren en mayúsculas, espacios o puntuación final: {labels}. Corríjalas, o ponga LABEL_CASE en merge o distinct.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/labels.py" />
      <source>“{field}” mixes types that cannot be sorted. Give it one type.</source>
      <translation>«{field}» mezcla tipos que no pueden ordenarse. Déjelo con un solo tipo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/no_data.py" />
      <source>Field “{field}” holds {marks}, which may mean “no data”. If it does, set NO_DATA to {listed}. If it is a real label, set NO_DATA to none. That also ends the guessing of codes such as -9999, so list any that the layer has: none;-9999.</source>
      <translation>El campo «{field}» contiene {marks}, que puede significar «sin datos». Si es así, ponga NO_DATA en {listed}. Si es una etiqueta real, ponga NO_DATA en none. Eso también deja de adivinar códigos como -9999, así que indique los que tenga la capa: none;-9999.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds {value:g} (feature {id}), which is too large to compute with. If it means “no data”, make it NULL.</source>
      <translation>El campo «{field}» contiene {value:g} (objeto {id}), demasiado grande para el cálculo. Si significa «sin datos», póngalo a NULL.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds {value} (feature {id}), far from all its other values. If that means “no data”, add it to NO_DATA. If it is real, set NO_DATA to none.</source>
      <translation>El campo «{field}» contiene {value} (objeto {id}), lejos de todos sus demás valores. Si significa «sin datos», añádalo a NO_DATA. Si es real, ponga NO_DATA en none.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), and its values do not show which mark is the decimal one. Set DECIMAL_MARK to point to read it as {with_point:.15g}, or to comma to read it as {with_comma:.15g}.</source>
      <translation>El campo «{field}» contiene «{value}» (objeto {id}), y sus valores no muestran cuál es el separador decimal. Ponga DECIMAL_MARK en point para leerlo como {with_point:.15g}, o en comma para leerlo como {with_comma:.15g}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), and most of its values are not numbers. If they are classes, choose it under CATEGORIES. If they mean “no data”, add them to NO_DATA.</source>
      <translation>El campo «{field}» contiene «{value}» (objeto {id}), y la mayoría de sus valores no son números. Si son clases, elíjalo en CATEGORIES. Si significan «sin datos», añádalos a NO_DATA.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), which is not a number like the others. Correct it, or add it to NO_DATA. If the field has marks for thousands, set DECIMAL_MARK.</source>
      <translation>El campo «{field}» contiene «{value}» (objeto {id}), que no es un número como los demás. Corríjalo, o añádalo a NO_DATA. Si el campo tiene separadores de miles, indique DECIMAL_MARK.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), which is not a number with DECIMAL_MARK={mark}. Correct it, add it to NO_DATA, or change DECIMAL_MARK.</source>
      <translation>El campo «{field}» contiene «{value}» (objeto {id}), que no es un número con DECIMAL_MARK={mark}. Corríjalo, añádalo a NO_DATA, o cambie DECIMAL_MARK.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/regions.py" />
      <source>“{source}” gives each of the {count} units a label of its own. Choose labels that group units into regions, not an id.</source>
      <translation>«{source}» da a cada una de las {count} unidades una etiqueta propia. Elija etiquetas que agrupen las unidades en regiones, no un identificador.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/regions.py" />
      <source>“{source}” has too few distinct labels among the usable units ({count}). A silhouette compares regions: choose labels that form two or more.</source>
      <translation>«{source}» tiene muy pocas etiquetas distintas entre las unidades utilizables ({count}). Una silueta compara regiones: elija etiquetas que formen dos o más.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/scaling.py" />
      <source>The values are too small to compute with as they are. Choose another SCALING.</source>
      <translation>Los valores son demasiado pequeños para calcular con ellos tal cual. Elija otro SCALING.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/shapes.py" />
      <source>The units have no geometry, and these settings need it. Use a layer with geometry (for a table of coordinates, create points first), or give the neighbours as a WEIGHTS file.</source>
      <translation>Las unidades no tienen geometría y estos ajustes la necesitan. Use una capa con geometría (si es una tabla de coordenadas, cree antes los puntos) o indique los vecinos en un archivo WEIGHTS.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>If the file has lines above its column names, remove them.</source>
      <translation>Si el archivo tiene líneas sobre los nombres de las columnas, elimínelas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>The layer has more than {limit:,} features, which is the limit. Select fewer.</source>
      <translation>La capa tiene más de {limit} objetos, que es el límite. Seleccione menos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>The layer has no field “{field}”. Its fields are {fields}.</source>
      <translation>La capa no tiene el campo «{field}». Sus campos son {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>{parameter} cannot be evaluated: {reason}</source>
      <translation>No se puede evaluar {parameter}: {reason}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/units.py" />
      <source>no label in {field}</source>
      <translation>sin etiqueta en {field}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/units.py" />
      <source>no value in {field}</source>
      <translation>sin valor en {field}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/side_files.py" />
      <source>Writing “{file}” would replace “{other}”, which belongs to other data. Choose another name.</source>
      <translation>Escribir «{file}» reemplazaría «{other}», que pertenece a otros datos. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>it is a folder</source>
      <translation>es una carpeta</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>it is read-only</source>
      <translation>es de solo lectura</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>its name must end in {extensions}</source>
      <translation>su nombre debe terminar en {extensions}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>“{destination}” cannot be written: {reason}. Choose another place or format.</source>
      <translation>No se puede escribir «{destination}»: {reason}. Elija otro lugar u otro formato.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>“{file}” is open, in another program or in QGIS. Close it, or choose another file.</source>
      <translation>«{file}» está abierto, en otro programa o en QGIS. Ciérrelo o elija otro archivo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/calls.py" />
      <source>The graph's ids are not those of the rows. Set the frame's index, or id_field, to the graph's ids.</source>
      <translation>Los identificadores del grafo no son los de las filas. Use los del grafo como índice de la tabla o como id_field.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/calls.py" />
      <source>{output} would overwrite {other}. Choose another file or layer.</source>
      <translation>{output} sobrescribiría {other}. Elija otro archivo u otra capa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>Several columns are named “{field}”. Rename all but one.</source>
      <translation>Varias columnas se llaman «{field}». Cambie el nombre de todas menos una.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>its index is not the frame's. Give it the frame's index, or pass its values with to_numpy().</source>
      <translation>su índice no es el de la tabla. Dele el índice de la tabla, o pase sus valores con to_numpy().</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>the data frame</source>
      <translation>la tabla de datos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>{option} cannot be used: {reason}</source>
      <translation>No se puede usar {option}: {reason}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>Choose at least one field for {parameter}.</source>
      <translation>Elija al menos un campo para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>FIELD_WEIGHTS gives every field a factor of 0. Give one a larger factor.</source>
      <translation>FIELD_WEIGHTS da a todos los campos un factor de 0. Dé a alguno un factor mayor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>Give either WEIGHTS or LINK_TABLE, not both.</source>
      <translation>Indique WEIGHTS o LINK_TABLE, no ambos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>LINK_WEIGHT=file needs a WEIGHTS file or a LINK_TABLE. Give one, or choose another link weight.</source>
      <translation>LINK_WEIGHT=file necesita un archivo WEIGHTS o una LINK_TABLE. Indique uno o elija otro peso de enlace.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>Left empty, SIZE_CHANGE sets it for each region.</source>
      <translation>Si se deja vacío, SIZE_CHANGE lo fija para cada región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>MAX_REGIONS must be at least MIN_REGIONS, and less than {limit} above it.</source>
      <translation>MAX_REGIONS debe ser al menos MIN_REGIONS y superarlo en menos de {limit}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>MAX_SIZE must be at least MIN_SIZE.</source>
      <translation>MAX_SIZE debe ser al menos MIN_SIZE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>No region will be smaller.</source>
      <translation>Ninguna región será menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>The distance contiguity needs DISTANCE, which is under the advanced parameters.</source>
      <translation>La contigüidad distance necesita DISTANCE, que está en los parámetros avanzados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>The floor: the least that a region may hold.</source>
      <translation>El mínimo: lo menos que puede contener una región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>{parameter} needs METHOD=ward with IMPROVE. Choose that, or leave it empty.</source>
      <translation>{parameter} necesita METHOD=ward con IMPROVE. Elija eso, o déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>“{field}” is under both FIELDS and CATEGORIES. Choose one.</source>
      <translation>«{field}» está tanto en FIELDS como en CATEGORIES. Elija uno.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/locations.py" />
      <source>{output} might overwrite {other}: “{file}” exists, and there is no way to tell which files {other} reads. Choose a file that does not exist yet.</source>
      <translation>{output} podría sobrescribir {other}: «{file}» existe, y no hay forma de saber qué archivos lee {other}. Elija un archivo que aún no exista.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/postgres.py" />
      <source>the database does not answer, or refuses the login</source>
      <translation>la base de datos no responde o rechaza el acceso</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/bands.py" />
      <source>“{layer}” cannot be read: {reason}</source>
      <translation>No se puede leer «{layer}»: {reason}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/bands.py" />
      <source>“{layer}” is not a raster file. Export it as a GeoTIFF first.</source>
      <translation>«{layer}» no es un archivo ráster. Expórtela primero como GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>Give a smaller MASK.</source>
      <translation>Indique una MASK menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>MASK lies outside “{layer}”. Check the CRS of both.</source>
      <translation>MASK queda fuera de «{layer}». Revise el SRC de ambas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>No cell has a value. Check that the rasters and any MASK overlap.</source>
      <translation>Ninguna celda tiene valor. Compruebe que los rásteres y MASK, si la hay, se superponen.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>Set CELL_SIZE to {size:g} or more, or give a smaller MASK.</source>
      <translation>Ponga CELL_SIZE en {size:g} o más, o indique una MASK menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>The grid has {count:,} cells, and the limit is {limit:,}.</source>
      <translation>La cuadrícula tiene {count:,} celdas, y el límite es {limit:,}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>The {count:,} cells cover {area} hectares.</source>
      <translation>Las {count:,} celdas cubren {area} hectáreas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>There are {count:,} bands, and the limit is {limit:,}.</source>
      <translation>Hay {count:,} bandas, y el límite es {limit:,}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>“{field}” has no value on the grid. Check its layer's extent and CRS.</source>
      <translation>«{field}» no tiene ningún valor en la cuadrícula. Revise la extensión y el SRC de su capa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>“{layer}” has no CRS, so metres are unknown. Give it one.</source>
      <translation>«{layer}» no tiene SRC, así que no se conocen los metros. Asígnele uno.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/storage.py" />
      <source>A style could not be saved: {problem}</source>
      <translation>No se pudo guardar un estilo: {problem}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/storage.py" />
      <source>“{usual}” is the style of other data, so this layer's is saved as “{spare}”.</source>
      <translation>«{usual}» es el estilo de otros datos, así que el de esta capa se guarda como «{spare}».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>cannot tell</source>
      <translation>no se puede saber</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>no step</source>
      <translation>sin salto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>no verdict</source>
      <translation>sin veredicto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>none</source>
      <translation>ninguna</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>real</source>
      <translation>real</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>{verdict}, with a smaller step</source>
      <translation>{verdict}, con un salto menor</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>{verdict}, with a step of {step:g} or more</source>
      <translation>{verdict}, con un salto de {step:g} o más</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Cannot tell if there is a step</source>
      <translation>No se puede saber si hay un salto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Moved to</source>
      <translation>Trasladada a</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>No step in the data</source>
      <translation>No hay salto en los datos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Why</source>
      <translation>Por qué</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Would fit better in</source>
      <translation>Encajaría mejor en</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/fields.py" />
      <source>A shapefile holds at most {limit} fields. Write a GeoPackage instead.</source>
      <translation>Un shapefile admite como máximo {limit} campos. Escriba un GeoPackage en su lugar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/fields.py" />
      <source>Field “{field}” has text longer than the {limit} bytes that a shapefile holds. Write a GeoPackage instead.</source>
      <translation>El campo «{field}» tiene textos de más de los {limit} bytes que admite un shapefile. Escriba un GeoPackage en su lugar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/formats.py" />
      <source>it is a part of a shapefile, whose name ends in .shp</source>
      <translation>es una parte de un shapefile, cuyo nombre termina en .shp</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/formats.py" />
      <source>its extension is not that of a vector format</source>
      <translation>su extensión no es la de un formato vectorial</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>Replacing “{table}” would drop its columns {columns}, and lose {losses}. Remove those first, or choose another table.</source>
      <translation>Sustituir «{table}» eliminaría sus columnas {columns}, y se perdería {losses}. Quite eso antes, o elija otra tabla.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>comment on {column}</source>
      <translation>comentario de {column}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>grants on {column}</source>
      <translation>permisos de {column}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>its triggers or rules would change the result's rows</source>
      <translation>sus disparadores o reglas cambiarían las filas del resultado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>PostgreSQL cannot take the field names {old}. They are written as {new}.</source>
      <translation>PostgreSQL no admite los nombres de campo {old}. Se escriben como {new}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>another session dropped the table in which it was being prepared</source>
      <translation>otra sesión eliminó la tabla en la que se estaba preparando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>it is not a plain table: views, partitions and inherited tables are not replaced</source>
      <translation>no es una tabla simple: las vistas, las particiones y las tablas heredadas no se sustituyen</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>there is no schema “{schema}”</source>
      <translation>no existe el esquema «{schema}»</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>QGIS has no provider “{provider}”</source>
      <translation>QGIS no tiene el proveedor «{provider}»</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>it exists, and only PostGIS tables can be replaced safely</source>
      <translation>ya existe, y solo las tablas de PostGIS pueden reemplazarse con seguridad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>“{provider}” is not a database</source>
      <translation>«{provider}» no es una base de datos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>A layer in “{file}” cannot be called “{layer}”: the format reserves that name. Choose another.</source>
      <translation>Una capa de «{file}» no puede llamarse «{layer}»: el formato reserva ese nombre. Elija otro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>Cells in “{file}” that a spreadsheet would run as formulas got a leading apostrophe: {count}.</source>
      <translation>Celdas de «{file}» que una hoja de cálculo ejecutaría como fórmulas y que recibieron un apóstrofo inicial: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>a shapefile needs geometry, and this output is a table</source>
      <translation>un shapefile necesita geometría y esta salida es una tabla</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>only a GeoPackage or an SQLite file takes a named layer</source>
      <translation>solo un GeoPackage o un archivo SQLite admite una capa con nombre</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>the format did not keep every row</source>
      <translation>el formato no conservó todas las filas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>“{file}” holds other layers ({layers}), which would be lost. Choose another file, or name a layer in this one: {example}</source>
      <translation>«{file}» contiene otras capas ({layers}), que se perderían. Elija otro archivo o nombre una capa en este: {example}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>“{file}” holds other layers, sheets or files ({layers}), which would be lost. Choose another file.</source>
      <translation>«{file}» contiene otras capas, hojas o archivos ({layers}), que se perderían. Elija otro archivo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>“{file}” is saved without its CRS, since “{other}” goes with other data of that name.</source>
      <translation>«{file}» se guarda sin su SRC, porque «{other}» acompaña a otros datos del mismo nombre.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/limits.py" />
      <source>These settings make {count:,} links, and the limit is {limit:,}. {advice}</source>
      <translation>Estos ajustes crean {count} enlaces y el límite es {limit}. {advice}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>Boundary silhouette</source>
      <translation>Silueta de frontera</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>Classic silhouette</source>
      <translation>Silueta clásica</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>Path silhouette</source>
      <translation>Silueta de camino</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>boundary</source>
      <translation>de frontera</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>classic</source>
      <translation>clásica</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>path</source>
      <translation>de camino</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/messages.py" />
      <source>en</source>
      <translation>es</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/options.py" />
      <source>Choose at most {limit:,} fields for {parameter}.</source>
      <translation>Elija como máximo {limit} campos para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/options.py" />
      <source>{value} is not a valid number for {parameter}.</source>
      <translation>{value} no es un número válido para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/options.py" />
      <source>“{value}” is not a choice for {parameter}. Use one of: {choices}.</source>
      <translation>«{value}» no es una opción de {parameter}. Use una de estas: {choices}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>0: fits both equally</source>
      <translation>0: encaja igual en ambas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>above {score:g}: fits its own region well</source>
      <translation>más de {score:g}: encaja bien en su región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>below {score:g}: fits another region better</source>
      <translation>menos de {score:g}: encaja mejor en otra región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>no better fit next door</source>
      <translation>no encaja mejor al lado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>no score</source>
      <translation>sin puntuación</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>not on a border</source>
      <translation>fuera de las fronteras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>{low:g} to {high:g}</source>
      <translation>de {low:g} a {high:g}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>1 if the regions were taken as drawn from these fields</source>
      <translation>1 si se supuso que las regiones se trazaron con estos campos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Borders</source>
      <translation>Fronteras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Both sides</source>
      <translation>Ambos lados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Draws the border of each two regions that touch, and tests whether the data jumps there by more than its own noise and smoothness would explain.
Real borders are solid, and the wider the larger their step. Dashed ones have no step, and of dotted ones one cannot tell. About one in twenty of those called real may be false. Where regions share no line, short strokes cross their links.
Regions that were drawn from these same fields, as by a clustering, get a stricter test.
A second style colours each side by how its units score against the region across. A blue side leans over: its units are more like that region.</source>
      <translation>Dibuja la frontera de cada dos regiones que se tocan, y prueba si los datos saltan allí más de lo que explicarían su propio ruido y suavidad.
Las fronteras reales son continuas, y más anchas cuanto mayor es su salto. Las discontinuas no tienen salto, y de las punteadas no se puede saber. Cerca de una de cada veinte llamadas reales puede ser falsa. Donde las regiones no comparten línea, unos trazos cortos cruzan sus enlaces.
Las regiones trazadas con estos mismos campos, como en un agrupamiento, pasan una prueba más estricta.
Un segundo estilo colorea cada lado según cómo puntúan sus unidades frente a la región de enfrente. Un lado azul se inclina: sus unidades se parecen más a esa región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Links</source>
      <translation>Enlaces</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Real borders</source>
      <translation>Fronteras reales</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Which borders are real, seen from both sides.</source>
      <translation>Qué fronteras son reales, vistas desde ambos lados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/boundary_silhouette.py" />
      <source>Compares each unit on a border with the regions that it touches, the only ones that it could join (Wolf, Knaap and Rey 2021). Units away from a border are grey: they score 0 and are not counted in the mean.</source>
      <translation>Compara cada unidad fronteriza con las regiones que toca, las únicas a las que podría unirse (Wolf, Knaap y Rey 2021). Las unidades alejadas de una frontera son grises: puntúan 0 y no cuentan en la media.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/boundary_silhouette.py" />
      <source>Whether each unit on a border fits its own side or the other.</source>
      <translation>Si cada unidad fronteriza encaja en su lado o en el otro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Adds a label field for each number of regions, such as ward_5, ready for “Compare regionalizations”.
ward searches for contiguous regions that explain the fields well and have short borders. Without fields, it makes the most compact ones. They meet every rule that you give, such as equal sizes, or the run says which rule fails and where. An island stays apart if it can. kmeans ignores the map, so its clusters are scattered, and needs scikit-learn.
The map and the page show the largest count, and the others are under Styles. Region 1 is the largest.</source>
      <translation>Añade un campo de etiquetas por cada número de regiones, como ward_5, listo para «Comparar regionalizaciones».
ward busca regiones contiguas que expliquen bien los campos y tengan fronteras cortas. Sin campos, crea las más compactas. Cumplen todas las reglas que usted indique, como tamaños iguales, o la ejecución dice qué regla falla y dónde. Una isla queda aparte si puede. kmeans ignora el mapa, así que sus grupos quedan dispersos, y necesita scikit-learn.
El mapa y la página muestran el mayor número, y los demás están en Estilos. La región 1 es la mayor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Build regions</source>
      <translation>Construir regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Candidate regions</source>
      <translation>Regiones candidatas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Explained variance at the largest count</source>
      <translation>Varianza explicada con el mayor número de regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Makes candidate regions from the data, for a range of counts.</source>
      <translation>Crea regiones candidatas a partir de los datos, para varios números de regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Names of the label fields</source>
      <translation>Nombres de los campos de etiquetas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Build zones</source>
      <translation>Construir zonas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Groups polygons or points into a few zones that explain the fields well and have short borders. A zone may lie in several patches. No patch is below the smallest size, unless it is a whole island.
Start from “Cells from rasters”, or from the points of a yield monitor. With hectares as the population, the smallest patch is in hectares.
Zone 1 is the lowest in the first field. The layer of patches has a polygon for each, and an empty field for a rate.</source>
      <translation>Agrupa polígonos o puntos en unas pocas zonas que explican bien los campos y tienen fronteras cortas. Una zona puede estar en varios parches. Ningún parche queda bajo el tamaño mínimo, salvo que sea una isla entera.
Parta de «Celdas desde rásteres», o de los puntos de un monitor de rendimiento. Con hectares como población, el parche mínimo va en hectáreas.
La zona 1 es la más baja en el primer campo. La capa de parches tiene un polígono por cada uno, y un campo vacío para una dosis.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Makes a few classes, such as management zones, in patches that are large enough to treat.</source>
      <translation>Crea unas pocas clases, como zonas de manejo, en parches lo bastante grandes para tratarse.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Outlines and names</source>
      <translation>Contornos y nombres</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Patches</source>
      <translation>Parches</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Patches made</source>
      <translation>Parches creados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Best plan, scored</source>
      <translation>Mejor plan, puntuado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Compare regionalizations</source>
      <translation>Comparar regionalizaciones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Comparison</source>
      <translation>Comparación</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Comparison report</source>
      <translation>Informe de comparación</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Name of the best plan's field</source>
      <translation>Nombre del campo del mejor plan</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Scores several label fields on the same data, and writes a table and a page. The page needs matplotlib.
The best plan is the one that explains most of the data after paying for each region and each link across a border. If none pays its way, there is no best plan. Check that it has no tiny or scattered regions.</source>
      <translation>Puntúa varios campos de etiquetas con los mismos datos y escribe una tabla y una página. La página necesita matplotlib.
El mejor plan es el que más explica de los datos tras pagar por cada región y por cada enlace que cruza una frontera. Si ninguno compensa su coste, no hay mejor plan. Compruebe que no tenga regiones diminutas o dispersas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Which of several plans fits the data best.</source>
      <translation>Cuál de varios planes se ajusta mejor a los datos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Explained variance after</source>
      <translation>Varianza explicada después</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Explained variance before</source>
      <translation>Varianza explicada antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Improve regions</source>
      <translation>Mejorar regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Improved regions</source>
      <translation>Regiones mejoradas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Moves a few units across borders, so that the regions fit the data better.</source>
      <translation>Traslada unas pocas unidades a través de las fronteras, para que las regiones se ajusten mejor a los datos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Moves units to neighbouring regions, to explain more of the data with short borders. No region vanishes or gains a piece, sizes stay within their bounds, and locked units stay.
A region that starts outside a bound is brought inside first. If no way is found, the run stops and names it. A plan of nearly equal sizes stays as equal as it is, unless you allow more.
On the layer, moved units are in their new region's full colour, and the others pale. The page shows before and after, and needs matplotlib.</source>
      <translation>Traslada unidades a regiones vecinas, para explicar más de los datos con fronteras cortas. Ninguna región desaparece ni gana un fragmento, los tamaños quedan dentro de sus límites, y las unidades bloqueadas no se mueven.
Una región que empieza fuera de un límite se lleva primero dentro. Si no se encuentra la forma, la ejecución se detiene y la nombra. Un plan de tamaños casi iguales sigue tan igual como está, salvo que usted permita más.
En la capa, las unidades trasladadas tienen el color pleno de su nueva región, y las demás son pálidas. La página muestra el antes y el después, y necesita matplotlib.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Their size in all</source>
      <translation>Su tamaño en total</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Units moved</source>
      <translation>Unidades trasladadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Groups the units into as many contiguous regions as it can, each of at least the smallest size. This is the max-p problem. A size is a sum of the population, or without one a count of units.
Among such plans it seeks one that explains the fields well and has short borders. The fields may be left empty. To nest the regions in districts, choose their field under “Stay within”.
The log gives the count beside an upper bound on it. Region 1 is the largest.</source>
      <translation>Agrupa las unidades en tantas regiones contiguas como puede, cada una al menos del tamaño mínimo. Es el problema max-p. Un tamaño es una suma de la población o, sin ella, un recuento de unidades.
Entre esos planes busca uno que explique bien los campos y tenga fronteras cortas. Los campos pueden dejarse vacíos. Para anidar las regiones en distritos, elija su campo en «Quedar dentro de».
El registro da el número junto a una cota superior. La región 1 es la mayor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Makes as many zones as it can, each large enough to publish.</source>
      <translation>Crea tantas zonas como puede, cada una lo bastante grande para publicarse.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Most regions above a floor</source>
      <translation>Máximo de regiones sobre un mínimo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>New regions</source>
      <translation>Regiones nuevas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Regions made</source>
      <translation>Regiones creadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Upper bound on their count</source>
      <translation>Cota superior de su número</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/nearest_label.py" />
      <source>Finds the region with the smallest mean distance from each unit, wherever it lies.
The map gives each unit that region's colour. If a unit's own region is a candidate, the map shows the regions as the data would draw them. The classic silhouette, a second style, tells whether a move would be an improvement (blue) or not (red).</source>
      <translation>Busca la región con la menor distancia media a cada unidad, esté donde esté.
El mapa da a cada unidad el color de esa región. Si la región propia es candidata, el mapa muestra las regiones tal como las trazarían los datos. La silueta clásica, un segundo estilo, indica si el cambio sería una mejora (azul) o no (rojo).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/nearest_label.py" />
      <source>Which other region each unit is most like.</source>
      <translation>A qué otra región se parece más cada unidad.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Draws a line between each two neighbours, and can save the graph for GeoDa or PySAL.
Look for missing lines between shapes that should touch: a larger gap to close mends those. An island has no line at all. Path scores never cross from one part of the graph to another.</source>
      <translation>Dibuja una línea entre cada dos vecinos y puede guardar el grafo para GeoDa o PySAL.
Busque líneas que falten entre formas que deberían tocarse: se corrigen con un hueco mayor que cerrar. Una isla no tiene ninguna línea. Los caminos nunca pasan de una parte del grafo a otra.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Draws the neighbour graph that the spatial measures use.</source>
      <translation>Dibuja el grafo de vecindad que usan las medidas espaciales.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Islands</source>
      <translation>Islas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Neighbours</source>
      <translation>Vecinos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Separate parts</source>
      <translation>Partes separadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Weights file</source>
      <translation>Archivo de pesos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Weights files</source>
      <translation>Archivos de pesos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/path_silhouette.py" />
      <source>How well each unit fits its region, by likeness and nearness together.</source>
      <translation>Cuánto encaja cada unidad en su región, por parecido y cercanía a la vez.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/path_silhouette.py" />
      <source>Measures distance along the cheapest chain of neighbours, where each step costs the difference between two units (Wolf, Knaap and Rey 2021). So the nearest region is both alike and close. Compact regions score well even by chance: the report shows by how much. The contiguity “complete” uses no chains, but attribute distance times centroid distance.</source>
      <translation>Mide la distancia por la cadena de vecinos más barata, donde cada paso cuesta la diferencia entre dos unidades (Wolf, Knaap y Rey 2021). Así, la región más próxima es a la vez parecida y cercana. Las regiones compactas puntúan bien incluso por azar: el informe muestra cuánto. La contigüidad «complete» no usa cadenas, sino la distancia de atributos por la distancia entre centroides.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Cells</source>
      <translation>Celdas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Cells from rasters</source>
      <translation>Celdas desde rásteres</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Cells made</source>
      <translation>Celdas creadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Makes the layer that “Build zones” and the other algorithms take. The rasters may differ in CRS, extent and resolution. The grid is the first raster's, unless you give a cell size. A cell gets the mean of the pixels that it covers.
Cells whose centre lies outside the mask, or that have no value at all, are left out. The field hectares has each cell's area.</source>
      <translation>Crea la capa que toman «Construir zonas» y los demás algoritmos. Los rásteres pueden diferir en SRC, extensión y resolución. La cuadrícula es la del primer ráster, salvo que indique un tamaño de celda. Una celda recibe la media de los píxeles que cubre.
Se omiten las celdas cuyo centro queda fuera de la máscara, o que no tienen ningún valor. El campo hectares tiene el área de cada celda.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Mask</source>
      <translation>Máscara</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Names of the bands' fields</source>
      <translation>Nombres de los campos de las bandas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Only cells inside these polygons are kept, such as a field's boundary.</source>
      <translation>Solo se conservan las celdas dentro de estos polígonos, como el límite de una parcela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Rasters</source>
      <translation>Rásteres</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>The first one sets the grid.</source>
      <translation>El primero fija la cuadrícula.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Turns rasters into square polygons, with a field for each band.</source>
      <translation>Convierte rásteres en polígonos cuadrados, con un campo por banda.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Brings existing regions back within their bounds, moving as few people as it can.</source>
      <translation>Devuelve las regiones existentes a sus límites, trasladando a tan pocas personas como puede.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Lower bound on that size</source>
      <translation>Cota inferior de ese tamaño</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Moves units to neighbouring regions until every rule is met, such as equal sizes within 5%. It moves as little of the population as it can, or without one as few units. Short borders come second. The fields come third, and may be left empty.
No region vanishes or gains a piece, and locked units stay. A plan that meets the rules comes back unchanged.
On the layer, moved units are in their new region's full colour, and the others pale. The page lists them, and needs matplotlib.</source>
      <translation>Traslada unidades a regiones vecinas hasta cumplir todas las reglas, como tamaños iguales con un margen del 5%. Traslada tan poca población como puede o, sin ella, tan pocas unidades. Las fronteras cortas van en segundo lugar. Los campos van en tercero, y pueden dejarse vacíos.
Ninguna región desaparece ni gana un fragmento, y las unidades bloqueadas no se mueven. Un plan que cumple las reglas vuelve sin cambios.
En la capa, las unidades trasladadas tienen el color pleno de su nueva región, y las demás son pálidas. La página las enumera, y necesita matplotlib.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Rebalance regions</source>
      <translation>Reequilibrar regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Rebalanced regions</source>
      <translation>Regiones reequilibradas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Choose a layer, its fields and its region label. The log gives the findings in plain words, and the page adds maps, reasons and a profile of each region. The page needs matplotlib.
The regions are tested against random compact ones, in a way that gives nothing for sizes and shapes alone. If P is 0.05 or less, they fit the data better than chance. Regions that were drawn from these same fields, as by a clustering, are tested against those that a search draws on meaningless data.
On the layer, red fits its own region and blue would fit another better. Each measure is a style: right-click the layer to switch.</source>
      <translation>Elija una capa, sus campos y su etiqueta de región. El registro da los resultados en palabras sencillas, y la página añade mapas, motivos y un perfil de cada región. La página necesita matplotlib.
Las regiones se comparan con otras compactas trazadas al azar, de un modo que no premia solo tamaños y formas. Si P es 0,05 o menos, se ajustan a los datos mejor que el azar. Las regiones trazadas con estos mismos campos, como en un agrupamiento, se comparan con las que una búsqueda traza sobre datos sin sentido.
En la capa, el rojo encaja en su propia región y el azul encajaría mejor en otra. Cada medida es un estilo: haga clic derecho en la capa para cambiar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Mean score ({kind})</source>
      <translation>Puntuación media ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Report on regions</source>
      <translation>Informe sobre las regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Silhouettes</source>
      <translation>Siluetas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>The whole answer in one run: which borders are real, and which units would fit next door.</source>
      <translation>Toda la respuesta en una ejecución: qué fronteras son reales y qué unidades encajarían al lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>A made-up country to try the algorithms on.</source>
      <translation>Un país inventado para probar los algoritmos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>Adds Riverland: 300 made-up districts in five regions, with the fields income, age and density. Three districts sit in the wrong region, and one border is false.
To find them, run “Classic silhouette” and then “Borders” with those three fields and the label region. Its regions fit so well that they look like a clustering, so set ORIGIN to independent.</source>
      <translation>Añade Riverland: 300 distritos inventados en cinco regiones, con los campos income, age y density. Tres distritos están en la región equivocada, y una frontera es falsa.
Para encontrarlos, ejecute «Silueta clásica» y luego «Fronteras» con esos tres campos y la etiqueta region. Sus regiones se ajustan tan bien que parecen un agrupamiento, así que ponga ORIGIN en independent.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>Sample layer</source>
      <translation>Capa de ejemplo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Mean score</source>
      <translation>Puntuación media</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Red units (above 0) fit their own region. Blue units (below 0) would fit another one better. Hatched units have no score, and the note field says why. For a map of where each unit would go, right-click the layer and choose the nearest label under Styles.</source>
      <translation>Las unidades rojas (sobre 0) encajan en su región. Las azules (bajo 0) encajarían mejor en otra. Las rayadas no tienen puntuación, y el campo de nota dice por qué. Para ver adónde iría cada unidad, haga clic derecho en la capa y elija la etiqueta más próxima en Estilos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Units counted</source>
      <translation>Unidades contadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/silhouette.py" />
      <source>Compares each unit's mean distance to its own region with that to the most similar other region, wherever it lies (Rousseeuw 1987). Scores run from -1 to 1. The map plays no part, so a table without geometry works too.</source>
      <translation>Compara la distancia media de cada unidad a su región con la distancia a la otra región más parecida, esté donde esté (Rousseeuw 1987). Las puntuaciones van de -1 a 1. El mapa no interviene, así que también sirve una tabla sin geometría.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/silhouette.py" />
      <source>How well each unit fits its region, compared with every other region.</source>
      <translation>Cuánto encaja cada unidad en su región, frente a todas las demás.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/base.py" />
      <source>There is not enough memory. Select fewer features or links.</source>
      <translation>No hay memoria suficiente. Seleccione menos objetos o enlaces.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/base.py" />
      <source>silhouette,regions,clusters,fit,districts,zones,regionalization,neighbours,contiguity</source>
      <translation>silhouette,silueta,regiones,conglomerados,ajuste,distritos,zonas,regionalización,vecinos,contigüidad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Builds contiguous regions for a range of counts, then picks the best and maps how well it fits.</source>
      <translation>Construye regiones contiguas para un intervalo de cantidades, elige el mejor plan y muestra en el mapa cómo encaja.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Builds contiguous regions from the fields, then maps and reports how well they fit.</source>
      <translation>Construye regiones contiguas a partir de los campos y muestra su ajuste en un mapa y un informe.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Builds management zones from rasters inside a field's boundary, with a polygon for each patch and a page.</source>
      <translation>Construye zonas de manejo desde rásteres dentro del límite de una parcela, con un polígono por parche y una página.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Gives each unit the label of the polygon that it overlaps most, then reports how well those regions fit.</source>
      <translation>Da a cada unidad la etiqueta del polígono con el que más se solapa e informa de cómo encajan esas regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Join by largest overlap</source>
      <translation>Unir por el mayor solape</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Layer of regions</source>
      <translation>Capa de regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Left empty, it is a hundredth of the whole.</source>
      <translation>Si se deja vacío, es la centésima parte del total.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Number of regions</source>
      <translation>Número de regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Region label</source>
      <translation>Etiqueta de región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Repair the regions</source>
      <translation>Reparar las regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Smallest patch, in hectares</source>
      <translation>Parche mínimo, en hectáreas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Widen the regions by a hair</source>
      <translation>Ensanchar las regiones un ápice</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/outputs.py" />
      <source>Moves</source>
      <translation>Traslados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/outputs.py" />
      <source>{parameter} cannot be read: {reason}.</source>
      <translation>No se puede leer {parameter}: {reason}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>1 if every rule is met</source>
      <translation>1 si se cumplen todas las reglas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Each feature is a unit. Selections, filters and unsaved edits are honoured.</source>
      <translation>Cada objeto es una unidad. Se respetan selecciones, filtros y ediciones sin guardar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>HTML files</source>
      <translation>Archivos HTML</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Input layer</source>
      <translation>Capa de entrada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Splits of the groups to avoid splitting</source>
      <translation>Divisiones de los grupos que no conviene dividir</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/raster_run.py" />
      <source>Choose at least one raster for RASTERS.</source>
      <translation>Elija al menos un ráster para RASTERS.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/raster_run.py" />
      <source>MASK has no polygon. Choose another layer, or none.</source>
      <translation>MASK no tiene ningún polígono. Elija otra capa, o ninguna.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/run.py" />
      <source>Cancelled. No result was written.</source>
      <translation>Cancelado. No se escribió ningún resultado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/run.py" />
      <source>The layer for {parameter} cannot be opened.</source>
      <translation>No se puede abrir la capa de {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Check the neighbours</source>
      <translation>Revisar las vecinas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Example models</source>
      <translation>Modelos de ejemplo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Look closer</source>
      <translation>Mirar de cerca</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Make better regions</source>
      <translation>Hacer mejores regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Start here</source>
      <translation>Empiece aquí</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>A score of -1 is the worst fit, and 0 is a tie; the difference counts as large below -0.25. “Why” gives the unit's value, the mean of the others in its region, and the mean of the whole region across the border.</source>
      <translation>Una puntuación de -1 es el peor ajuste, y 0 es un empate; la diferencia se considera grande por debajo de -0.25. «Por qué» da el valor de la unidad, la media de las demás de su región y la media de toda la región del otro lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>By the classic silhouette. The other region may be far away, so these are not moves to make.</source>
      <translation>Según la silueta clásica. La otra región puede estar lejos, así que no son traslados que hacer.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Each unit in full colour would fit better in the region of that colour, which it touches.</source>
      <translation>Cada unidad a todo color encajaría mejor en la región de ese color, con la que linda.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>How well “{field}” fits {layer}</source>
      <translation>Cuánto se ajusta «{field}» a {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Id</source>
      <translation>Id.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Most like</source>
      <translation>Más parecida a</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Outliers</source>
      <translation>Casos atípicos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>The cases that weigh most</source>
      <translation>Los casos que más pesan</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>The clearest cases</source>
      <translation>Los casos más claros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Unit</source>
      <translation>Unidad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Units that would fit better next door</source>
      <translation>Unidades que encajarían mejor al lado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Where most would go</source>
      <translation>Adónde iría la mayoría</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>1 unit lies far off the map.</source>
      <translation>1 unidad queda muy lejos del mapa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>Close-up {number}: around {region}</source>
      <translation>Detalle {number}: en torno a {region}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>There is room to name {named:,} of the {count:,} regions.</source>
      <translation>Hay sitio para nombrar {named} de las {count} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>Zone {number}</source>
      <translation>Zona {number}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>real border</source>
      <translation>frontera real</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>{count:,} units lie far off the map.</source>
      <translation>{count} unidades quedan muy lejos del mapa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>A border has no step where p is above 0.05, and a step of one standard deviation in any field would most likely have shown. Where it is too short or the data too varied for that, one cannot tell.</source>
      <translation>Una frontera no tiene salto donde p supera 0,05 y un salto de una desviación típica en cualquier campo muy probablemente se habría notado. Donde es demasiado corta o los datos varían demasiado para ello, no se puede saber.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Borders where one cannot tell, smallest p first</source>
      <translation>Fronteras donde no se puede saber, con el menor p primero</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Borders with no step, most pairs first</source>
      <translation>Fronteras sin salto, con más pares primero</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Largest steps, with no verdict</source>
      <translation>Mayores saltos, sin veredicto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Strongest evidence</source>
      <translation>Evidencia más fuerte</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>The values are means over the pairs of neighbours that face each other across a border. The step is the jump in all the scaled fields together, and p is how often chance alone would give such evidence.</source>
      <translation>Los valores son medias de los pares de vecinos enfrentados a través de una frontera. El salto es el de todos los campos escalados juntos, y p es la frecuencia con que el azar solo daría una evidencia así.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>Before and after</source>
      <translation>Antes y después</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>Better regions for {layer}</source>
      <translation>Mejores regiones para {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>Rebalanced regions for {layer}</source>
      <translation>Regiones reequilibradas de {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>The moves were chosen on these fields, so a better fit to them does not show that the new borders are real. The search weighs explained variance and border length; a silhouette may fall.</source>
      <translation>Los traslados se eligieron con estos campos, así que un mejor ajuste a ellos no demuestra que las nuevas fronteras sean reales. La búsqueda pondera la varianza explicada y la longitud de las fronteras; una silueta puede bajar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>The new regions. The units that moved are in full colour, and the others pale.</source>
      <translation>Las nuevas regiones. Las unidades trasladadas van a todo color, y las demás, pálidas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>The regions of “{label}” are brought within the rules, with as little moved as the search could find.</source>
      <translation>Las regiones de «{label}» se ajustan a las reglas, con el menor traslado que encontró la búsqueda.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>no field: for sizes, shape or fit as a whole</source>
      <translation>ningún campo: por tamaños, forma o ajuste de conjunto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>{shown:,} of {count:,} are listed. The layer has them all.</source>
      <translation>Se listan {shown} de {count}. La capa los tiene todos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/charts.py" />
      <source>Draws</source>
      <translation>Sorteos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>1 way to group them was tried: {plans}.</source>
      <translation>Se probó 1 forma de agruparlas: {plans}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>A plan fits better than chance if its own p-value is 0.05 or less. For one that was drawn from these fields (1 in that column), chance means regions that a search draws on meaningless data, and otherwise compact regions drawn at random.</source>
      <translation>Un plan se ajusta mejor que el azar si su propio valor p es 0,05 o menos. Para uno trazado con estos campos (1 en esa columna), el azar son las regiones que una búsqueda traza sobre datos sin sentido, y en otro caso regiones compactas trazadas al azar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Above 0, a plan is better than having no regions. The highest is the best.</source>
      <translation>Por encima de 0, un plan es mejor que no tener regiones. El más alto es el mejor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>By number of regions</source>
      <translation>Por número de regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Maps of the plans</source>
      <translation>Mapas de los planes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Means drift with the number of regions, and explained variance tends to rise with it.</source>
      <translation>Las medias cambian con el número de regiones, y la varianza explicada tiende a crecer con él.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Saving</source>
      <translation>Ahorro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The map shows “{label}”.</source>
      <translation>El mapa muestra «{label}».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The plans</source>
      <translation>Los planes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The {shown} best of the {count} plans are mapped.</source>
      <translation>Se cartografían los {shown} mejores de los {count} planes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Which regions fit {layer} best</source>
      <translation>Qué regiones se ajustan mejor a {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>{count} ways to group them were tried: {plans}.</source>
      <translation>Se probaron {count} formas de agruparlas: {plans}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>{label} (the best)</source>
      <translation>{label} (el mejor)</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>1 more lacks a value or a region.</source>
      <translation>A 1 más le falta un valor o una región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>The scores and the regions' means are weighted by “{population}”, which sums to {total}.</source>
      <translation>Las puntuaciones y las medias de las regiones se ponderan por «{population}», que suma {total}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>The {units:,} units of {layer} are compared by {fields}.</source>
      <translation>Las {units} unidades de {layer} se comparan por {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>{count:,} more lack a value or a region.</source>
      <translation>A {count} más les falta un valor o una región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>“{label}” groups the units into {count:,} regions.</source>
      <translation>«{label}» agrupa las unidades en {count:,} regiones.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/html_tables.py" />
      <source>… and 1 more</source>
      <translation>… y 1 más</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/html_tables.py" />
      <source>… and {count:,} more</source>
      <translation>… y {count} más</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/on_axes.py" />
      <source>The units have no geometry, so there is no map to draw.</source>
      <translation>Las unidades no tienen geometría, así que no hay mapa que dibujar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/plan_page.py" />
      <source>New regions for {layer}</source>
      <translation>Nuevas regiones para {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/plan_page.py" />
      <source>The {units:,} units of {layer} are grouped into regions with short borders.</source>
      <translation>Las {units:,} unidades de {layer} se agrupan en regiones con fronteras cortas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>All units</source>
      <translation>Todas las unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>Each region's mean, in the field's own units: orange above the overall mean, and purple below. “Explained” is the share of a field's variation that lies between the regions, not within them.</source>
      <translation>La media de cada región, en las unidades del propio campo: naranja por encima de la media general y morado por debajo. «Explicado» es la parte de la variación de un campo que está entre las regiones y no dentro de ellas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>Explained</source>
      <translation>Explicado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>The {shown} best explained of the {count:,} fields are shown.</source>
      <translation>Se muestran los {shown} mejor explicados de los {count} campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>What each region is like</source>
      <translation>Cómo es cada región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/region_rows.py" />
      <source>{shown:,} of the {count:,} regions are shown. For all of them, save the output “Regions” when you run this.</source>
      <translation>Se muestran {shown} de las {count} regiones. Para tenerlas todas, guarde la salida «Regiones» al ejecutar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/region_rows.py" />
      <source>… 1 region …</source>
      <translation>… 1 región …</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/region_rows.py" />
      <source>… {count:,} regions …</source>
      <translation>… {count} regiones …</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Every score depends on the chosen fields and their scaling.</source>
      <translation>Toda puntuación depende de los campos elegidos y de su escalado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Log</source>
      <translation>Registro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Made with Geosilhouettes. Methods:</source>
      <translation>Hecho con Geosilhouettes; traducción automática. Métodos:</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Parameter</source>
      <translation>Parámetro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Regions that were drawn from these same fields, by any means, score well and show steps even on noise. The verdicts allow for that only where the regions are taken as drawn so.</source>
      <translation>Las regiones trazadas con estos mismos campos, por cualquier medio, puntúan bien y muestran saltos incluso en el ruido. Los veredictos solo lo tienen en cuenta donde se supone que se trazaron así.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>The path measure rewards compact shapes. Arbitrary compact regions score well on it, and straggling regions that fit the data can score below 0.</source>
      <translation>La medida de camino premia las formas compactas. Unas regiones compactas arbitrarias puntúan bien, y unas regiones alargadas que se ajustan a los datos pueden quedar bajo 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>To repeat this run</source>
      <translation>Para repetir esta ejecución</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>What can mislead</source>
      <translation>Qué puede engañar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>{layer} ({count} rows)</source>
      <translation>{layer} ({count} filas)</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>A silhouette scores each unit from -1 to 1. Above 0 it is more like its own region than any other, and below 0 another suits it better. The boundary silhouette looks only at the regions that a unit touches. The path silhouette weighs likeness and nearness together. The classic one looks at every region, however far: with many regions most of its scores are below 0, so it finds outliers but does not grade a map.</source>
      <translation>Una silueta puntúa cada unidad de -1 a 1. Por encima de 0 se parece más a su región que a cualquier otra, y por debajo de 0 otra le va mejor. La silueta de frontera mira solo las regiones con las que linda la unidad. La silueta de camino pondera a la vez parecido y cercanía. La clásica mira todas las regiones, por lejos que estén: con muchas regiones casi todas sus puntuaciones son negativas, así que halla casos atípicos pero no califica un mapa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>A unit's nearest label is the other region that it is most like. That map has its colour.</source>
      <translation>La etiqueta más cercana de una unidad es la otra región a la que más se parece. Ese mapa lleva su color.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>By chance</source>
      <translation>Por azar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Each band is a region, with its units from best to worst. Blue units would fit another region better.</source>
      <translation>Cada banda es una región, con sus unidades de mejor a peor. Las azules encajarían mejor en otra región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Each dot is a unit. Upper left: it is like another region, but that one is far away. Lower left: another region is both more alike and within reach.</source>
      <translation>Cada punto es una unidad. Arriba a la izquierda: se parece a otra región, pero esta queda lejos. Abajo a la izquierda: otra región es más parecida y está a su alcance.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Each mean is set beside {draws} draws of as many random compact regions, with nothing given for sizes and shapes alone. One small p among the three can be luck, which the first page's answer allows for.</source>
      <translation>Cada media se pone junto a {draws} sorteos de otras tantas regiones compactas al azar, sin premiar solo tamaños y formas. Un p pequeño entre los tres puede ser suerte, y la respuesta de la primera página lo tiene en cuenta.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Gain</source>
      <translation>Ganancia</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Grey: the means that these regions would have if the data favoured them as much as each random draw. Black line: their true mean. p is the share of draws that did as well.</source>
      <translation>Gris: las medias que tendrían estas regiones si los datos las favorecieran tanto como a cada sorteo. Línea negra: su media real. p es la proporción de sorteos que lo hicieron igual de bien.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Maps of the scores</source>
      <translation>Mapas de las puntuaciones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>No random regions were drawn to compare with.</source>
      <translation>No se sortearon regiones al azar con las que comparar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Regions drawn from these same fields beat random ones even on noise, so none were drawn.</source>
      <translation>Las regiones trazadas con estos mismos campos superan a las aleatorias incluso en el ruido, así que no se sorteó ninguna.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Silhouettes by region</source>
      <translation>Siluetas por región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The boundary measure counts only the units on a border.</source>
      <translation>La medida de frontera solo cuenta las unidades fronterizas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The scores behind the findings</source>
      <translation>Las puntuaciones tras los hallazgos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The spread of scores</source>
      <translation>La distribución de las puntuaciones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/size_section.py" />
      <source>From equal</source>
      <translation>Desvío de la igualdad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/size_section.py" />
      <source>Sizes</source>
      <translation>Tamaños</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/zones_page.py" />
      <source>Smallest patch</source>
      <translation>Parche mínimo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/zones_page.py" />
      <source>Zones for {layer}</source>
      <translation>Zonas de {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>Close QGIS, run OSGeo4W Setup, choose Advanced Install, and add or update: {packages}</source>
      <translation>Cierre QGIS, ejecute OSGeo4W Setup, elija la instalación avanzada y añada o actualice: {packages}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>Run this with the Python of QGIS, then restart QGIS: {command}</source>
      <translation>Ejecute esto con el Python de QGIS y reinicie QGIS: {command}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>The Python of QGIS has no pip. On Debian or Ubuntu, install python3-pip first. On macOS, use QGIS 4 or conda-forge's QGIS instead.</source>
      <translation>El Python de QGIS no tiene pip. En Debian o Ubuntu, instale antes python3-pip. En macOS, use QGIS 4 o el QGIS de conda-forge.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>{package} cannot be imported ({error}).</source>
      <translation>No se puede importar {package} ({error}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>{package} {version} is too old.</source>
      <translation>{package} {version} es demasiado antiguo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A .gal, .gwt or .kwt file, used instead of the contiguity. ArcGIS's .swm needs libpysal.</source>
      <translation>Un archivo .gal, .gwt o .kwt, que se usa en lugar de la contigüidad. El .swm de ArcGIS necesita libpysal.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A field of weights, such as people, sales or hectares. It weights every score, mean and fit, and a region's size is its sum. Left empty, each unit counts as 1.</source>
      <translation>Un campo de pesos, como personas, ventas o hectáreas. Pondera toda puntuación, media y ajuste, y el tamaño de una región es su suma. Si se deja vacío, cada unidad cuenta como 1.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A unit's own region is a candidate too</source>
      <translation>La región propia de la unidad también es candidata</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A zone may lie in several patches.</source>
      <translation>Una zona puede estar en varios parches.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Adds links across the shortest gaps, until islands and mainland are one.</source>
      <translation>Añade enlaces por los huecos más cortos hasta unir islas y tierra firme.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>All that tie with the last one are kept too.</source>
      <translation>También se conservan todos los que empatan con el último.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>An expression. No two units for which it is true share a region, as for depots or schools.</source>
      <translation>Una expresión. Dos unidades para las que sea verdadera nunca comparten región, como ocurre con almacenes o escuelas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>An expression. Units for which it is true keep their region.</source>
      <translation>Una expresión. Las unidades para las que es verdadera conservan su región.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Avoid splitting</source>
      <translation>Evitar dividir</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Band for distance</source>
      <translation>Radio para distance</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Cell size, in metres</source>
      <translation>Tamaño de celda, en metros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Centres</source>
      <translation>Centros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Change in size allowed, in percent</source>
      <translation>Cambio de tamaño permitido, en porcentaje</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Compactness</source>
      <translation>Compacidad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Contiguity</source>
      <translation>Contigüidad</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Decimal mark of numbers stored as text</source>
      <translation>Separador decimal de los números guardados como texto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Draws of random regions</source>
      <translation>Sorteos de regiones aleatorias</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Each field is one plan. In a model, they can come from “Build regions”.</source>
      <translation>Cada campo es un plan. En un modelo pueden venir de «Construir regiones».</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Each region's size lies this near the mean size.</source>
      <translation>El tamaño de cada región queda así de cerca del tamaño medio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Equal sizes, within this percentage</source>
      <translation>Tamaños iguales, dentro de este porcentaje</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Fewest regions</source>
      <translation>Mínimo de regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Field weights</source>
      <translation>Pesos de los campos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Fields of classes</source>
      <translation>Campos de clases</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Fields to compare units by</source>
      <translation>Campos con los que comparar las unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Follow links only in their own direction</source>
      <translation>Seguir los enlaces solo en su propio sentido</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>For paths over knn neighbours or a weights file, whose links may be one-way.</source>
      <translation>Para caminos sobre vecinos knn o un archivo de pesos, cuyos enlaces pueden ser de sentido único.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Gap to close, in layer units</source>
      <translation>Hueco que cerrar, en unidades de la capa</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>How the scaled fields make one distance.</source>
      <translation>Cómo forman los campos escalados una sola distancia.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Id field</source>
      <translation>Campo identificador</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>In layer units, or in metres for a layer in longitude and latitude.</source>
      <translation>En unidades de la capa, o en metros si la capa está en longitud y latitud.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>In the population's terms, such as hectares, or else a count of units. Left empty, it is a hundredth of the whole.</source>
      <translation>En términos de la población, como hectáreas, o si no un recuento de unidades. Si se deja vacío, es la centésima parte del total.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>It holds on each side that has no bound. In a count of units, one unit is always allowed. Left empty, a plan within 10% of equal sizes stays as equal as it is, and any other gets 10.</source>
      <translation>Rige en cada lado que no tenga límite. En un recuento de unidades, siempre se permite una. Si se deja vacío, un plan a menos de un 10% de tamaños iguales sigue tan igual como está, y cualquier otro recibe 10.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Join separate parts of the graph</source>
      <translation>Unir las partes separadas del grafo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Keep together</source>
      <translation>Mantener juntas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Labels that differ only in case, spacing or closing punctuation</source>
      <translation>Etiquetas que solo difieren en mayúsculas, espacios o puntuación final</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, it follows from the number of units. 0 skips the chance baseline.</source>
      <translation>Si se deja vacío, depende del número de unidades. Con 0 se omite la referencia de azar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, it is a twentieth of the units.</source>
      <translation>Si se deja vacío, es una vigésima parte de las unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, it names the layer.</source>
      <translation>Si se deja vacío, nombra la capa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, the cells are the first raster's pixels.</source>
      <translation>Si se deja vacío, las celdas son los píxeles del primer ráster.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, the search aims at a tenth of the mean size.</source>
      <translation>Si se deja vacío, la búsqueda apunta a una décima parte del tamaño medio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Limits on other sums</source>
      <translation>Límites de otras sumas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Link weight</source>
      <translation>Peso de los enlaces</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Metric</source>
      <translation>Métrica</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Most regions</source>
      <translation>Máximo de regiones</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Most units to move</source>
      <translation>Máximo de unidades que trasladar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Multiplies a link's cost: by 1, by the distance between centroids, or by the weight in the file or table.</source>
      <translation>Multiplica el coste de un enlace: por 1, por la distancia entre centroides o por el peso del archivo o de la tabla.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Neighbours for knn</source>
      <translation>Vecinos para knn</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>No region crosses from one value of this field to another, such as a state.</source>
      <translation>Ninguna región pasa de un valor de este campo a otro, como un estado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>No region will be larger.</source>
      <translation>Ninguna región será mayor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Number of zones</source>
      <translation>Número de zonas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Numbers, or numbers stored as text. A unit with a missing value is left out, but its row is written.</source>
      <translation>Números, o números guardados como texto. Una unidad sin algún valor se excluye, pero su fila se escribe.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Path cost to another region</source>
      <translation>Coste del camino a otra región</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Population</source>
      <translation>Población</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Puts the fields on one scale: by mean and standard deviation, by range, by median and IQR, not at all, or by rank, which tames long tails.</source>
      <translation>Pone los campos en una misma escala: por media y desviación típica, por rango de valores, por mediana y rango intercuartílico, de ningún modo, o por orden, lo que doma las colas largas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Region labels to compare</source>
      <translation>Etiquetas de región que comparar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Scaling</source>
      <translation>Escalado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Search for better regions</source>
      <translation>Buscar regiones mejores</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Separated by semicolons, for fields and labels. Usual codes such as -9999 are guessed, unless this is none.</source>
      <translation>Separados por punto y coma, para campos y etiquetas. Los códigos habituales, como -9999, se deducen, salvo que esto sea none.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Shapes this close meet. Left empty, it is a ten-thousandth of a typical unit's size.</source>
      <translation>Las formas a esta distancia se tocan. Si se deja vacío, es una diezmilésima del tamaño de una unidad típica.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Stay within</source>
      <translation>Quedar dentro de</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Stop and name them, merge them under the commonest spelling, or keep them distinct.</source>
      <translation>Detenerse y nombrarlas, fusionarlas con la grafía más común o mantenerlas distintas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Such as households&gt;=40;area&lt;=50. Each bounds a field's sum in every region, and weights nothing.</source>
      <translation>Por ejemplo households&gt;=40;area&lt;=50. Cada uno limita la suma de un campo en todas las regiones, y no pondera nada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Such as income=2;age=0.5. A factor multiplies the scaled field, and the default is 1.</source>
      <translation>Por ejemplo, income=2;age=0.5. Un factor multiplica el campo escalado, y por defecto es 1.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Such as soil or land use. Two classes differ by 1, as in one scaled field. The other fields may then be empty.</source>
      <translation>Como el suelo o su uso. Dos clases difieren en 1, como en un campo escalado. Los demás campos pueden quedar entonces vacíos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Table of links</source>
      <translation>Tabla de enlaces</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The cosine metric needs two fields or more. Add a field or change the metric.</source>
      <translation>La métrica cosine necesita dos campos o más. Añada un campo o cambie la métrica.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The field that the ids in a weights file or a table of links refer to. It also names the units in links and reports.</source>
      <translation>El campo al que se refieren los identificadores de un archivo de pesos o de una tabla de enlaces. También nombra las unidades en enlaces e informes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The first count of regions to build.</source>
      <translation>El primer número de regiones que construir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The groups of this field, such as counties, are cut as seldom as may be.</source>
      <translation>Los grupos de este campo, como los municipios, se cortan lo menos posible.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The last count of regions to build.</source>
      <translation>El último número de regiones que construir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The mean over its units, or the cost to its closest unit.</source>
      <translation>La media sobre sus unidades, o el coste hasta su unidad más cercana.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The price on each link across a border. 0 ignores shape, and 2 or more gives rounder regions.</source>
      <translation>El precio de cada enlace que cruza una frontera. 0 ignora la forma, y 2 o más da regiones más redondas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The run then warns, RULES_MET is 0, and the layer of regions says which rule each one breaks.</source>
      <translation>La ejecución avisa entonces, RULES_MET es 0, y la capa de regiones dice qué regla incumple cada una.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The same seed gives the same result.</source>
      <translation>La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The unit then keeps its label unless another region is nearer.</source>
      <translation>La unidad conserva entonces su etiqueta, salvo que otra región esté más próxima.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Title of the page</source>
      <translation>Título de la página</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Units that must stay</source>
      <translation>Unidades que deben quedarse</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Units that share a value of this field stay in one region. Those with none are free.</source>
      <translation>Las unidades que comparten un valor de este campo quedan en una región. Las que no tienen ninguno quedan libres.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Units with the same label form a region. Text is trimmed.</source>
      <translation>Las unidades con la misma etiqueta forman una región. Se quitan los espacios de los extremos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Used instead of the contiguity: a row for each link, with focal, neighbour and optionally weight.</source>
      <translation>Se usa en lugar de la contigüidad: una fila por enlace, con focal, neighbour y, si se quiere, weight.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Values that mean missing</source>
      <translation>Valores que significan ausente</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Were the regions drawn from these fields?</source>
      <translation>¿Se trazaron las regiones con estos campos?</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>With auto, a field such as 1.013 beside 98, which could be read either way, stops the run.</source>
      <translation>Con auto, un campo como 1.013 junto a 98, que podría leerse de dos maneras, detiene la ejecución.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Without it, ward only merges like neighbours, as scikit-learn does, and takes no compactness or rules.</source>
      <translation>Sin ella, ward solo une vecinos parecidos, como hace scikit-learn, y no admite compacidad ni reglas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Write the nearest plan if a rule is missed</source>
      <translation>Escribir el plan más cercano si se incumple una regla</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>independent: no, as for councils or states. fitted: yes, as by a clustering, which finds steps even in noise and so gets a stricter test. auto decides from the data, and says what it took.</source>
      <translation>independent: no, como en municipios o estados. fitted: sí, como en un agrupamiento, que encuentra saltos incluso en el ruido y por eso pasa una prueba más estricta. auto decide a partir de los datos, y dice qué supuso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>rook: shapes share a border. queen: they meet, if only at a corner. Points use their Voronoi cells. knn and distance use centroids, with K and DISTANCE.</source>
      <translation>rook: las formas comparten un borde. queen: se tocan, aunque solo sea en una esquina. Los puntos usan sus celdas de Voronoi. knn y distance usan centroides, con K y DISTANCE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>ward is contiguous; kmeans is not.</source>
      <translation>ward es contiguo; kmeans no.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/typed_lists.py" />
      <source>FIELD_WEIGHTS cannot take “{item}”. Write name=factor, with a factor of 0 or more, once for any of {fields}, and semicolons between.</source>
      <translation>FIELD_WEIGHTS no admite «{item}». Escriba nombre=factor, con un factor de 0 o más, una vez para cualquiera de {fields}, y separe con punto y coma.</translation>
    </message>
  </context>
</TS>
