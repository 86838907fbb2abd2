<?xml version="1.0" encoding="utf-8"?>
<!-- Machine-made translation, not reviewed by a person. -->
<TS version="2.1" language="pt" sourcelanguage="en">
  <context>
    <name>Geosilhouettes</name>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 island</source>
      <translation>1 ilha</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 link</source>
      <translation>1 ligação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 link was added across the shortest gap, to join {parts} separate parts.</source>
      <translation>Foi adicionada 1 ligação pela lacuna mais curta, para unir {parts} partes separadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 part</source>
      <translation>1 parte</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 row is left out: {reason}. Its id: {ids}.</source>
      <translation>1 linha fica de fora: {reason}. Seu identificador: {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 unit has no geometry, and so no neighbours.</source>
      <translation>1 unidade não tem geometria e, portanto, nem vizinhas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>1 unit: {note}.</source>
      <translation>1 unidade: {note}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Another reading fits too, but this one links more shapes that touch ({share:.0%}).</source>
      <translation>Outra leitura também serve, mas esta liga mais formas que se tocam ({share:.0%}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Constant fields add nothing to distances: {fields}.</source>
      <translation>Campos constantes nada acrescentam às distâncias: {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Its ids are read as row numbers.</source>
      <translation>Os seus identificadores são lidos como números de linha.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Its ids are read as those in “{field}”.</source>
      <translation>Os seus identificadores são lidos como os de “{field}”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are by {name} contiguity of the points' Voronoi cells.</source>
      <translation>Os vizinhos são por contiguidade {name} das células de Voronoi dos pontos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are by {name} contiguity of the polygons.</source>
      <translation>Os vizinhos são por contiguidade {name} dos polígonos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are the centroids within {distance:g} {unit}.</source>
      <translation>Os vizinhos são os centroides a até {distance:g} {unit}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are the lines that meet.</source>
      <translation>Os vizinhos são as linhas que se tocam.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours are the {k} nearest centroids, with ties.</source>
      <translation>Os vizinhos são os {k} centroides mais próximos, com empates.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours come from the table of links.</source>
      <translation>Os vizinhos vêm da tabela de ligações.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Neighbours come from the weights file.</source>
      <translation>Os vizinhos vêm do arquivo de pesos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>No border is real: nowhere does the data jump by more than its own variation would explain.</source>
      <translation>Nenhuma fronteira é real: em nenhuma os dados saltam mais do que a sua própria variação explicaria.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>No link joins two regions. Try TOLERANCE, CONNECT or another contiguity.</source>
      <translation>Nenhuma ligação une duas regiões. Tente TOLERANCE, CONNECT ou outra contiguidade.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Real borders, where the data jumps by more than its own variation would explain: {real:,} of {count:,}.</source>
      <translation>Fronteiras reais, onde os dados saltam mais do que a sua própria variação explicaria: {real:,} de {count:,}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Regions built from these same fields can beat chance and show steps even on noise. So there is no verdict on {fields}. For one, score them on other fields.</source>
      <translation>Regiões construídas com estes mesmos campos podem superar o acaso e mostrar saltos até com ruído. Por isso não há veredito sobre {fields}. Para obtê-lo, pontue-as com outros campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Small gaps split the graph into {parts} parts. TOLERANCE={tolerance:g} would close them and leave about {left}.</source>
      <translation>Pequenas lacunas dividem o grafo em {parts} partes. TOLERANCE={tolerance:g} as fecharia e deixaria cerca de {left}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>The graph has {links}, {parts} and {islands}.</source>
      <translation>O grafo tem {links}, {parts} e {islands}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>The tolerance is {tolerance:.6g} layer units.</source>
      <translation>A tolerância é de {tolerance:.6g} unidades da camada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>This step is long. At its pace so far, it needs {count} minutes more.</source>
      <translation>Esta etapa é longa. No ritmo em que vai, precisa de mais {count} minutos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>Units that the file does not list, and so have no neighbours: {count}.</source>
      <translation>Unidades que o arquivo não lista e que, portanto, não têm vizinhos: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>With regions this large, scoring will take minutes. The boundary silhouette is far quicker.</source>
      <translation>Com regiões tão grandes, pontuar levará minutos. A silhueta de fronteira é muito mais rápida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>layer units</source>
      <translation>unidades da camada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>metres</source>
      <translation>metros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} islands</source>
      <translation>{count} ilhas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} links</source>
      <translation>{count} ligações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} links were added across the shortest gaps, to join {parts} separate parts.</source>
      <translation>Foram adicionadas {count} ligações pelas lacunas mais curtas, para unir {parts} partes separadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} parts</source>
      <translation>{count} partes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} rows are left out: {reason}. Their ids: {ids}.</source>
      <translation>{count} linhas ficam de fora: {reason}. Seus identificadores: {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} units have no geometry, and so no neighbours.</source>
      <translation>{count} unidades não têm geometria e, portanto, nem vizinhas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{count} units: {note}.</source>
      <translation>{count} unidades: {note}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: mean {mean:.3f} over {count} units, {share:.0%} of them below 0.</source>
      <translation>{measure}: média de {mean:.3f} em {count} unidades, {share:.0%} delas abaixo de 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: {mean:.3f}, from 1 unit.</source>
      <translation>{measure}: {mean:.3f}, de 1 unidade.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>both mean distances are 0</source>
      <translation>as duas distâncias médias são 0</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no neighbour in another region</source>
      <translation>nenhum vizinho em outra região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other region can be reached</source>
      <translation>nenhuma outra região pode ser alcançada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other unit of its region to compare with</source>
      <translation>nenhuma outra unidade da sua região para comparar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/study.py" />
      <source>No graph is used: distance is attribute distance times centroid distance.</source>
      <translation>Nenhum grafo é usado: a distância é a de atributos vezes a distância entre centroides.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/study.py" />
      <source>The weights file links units that have no geometry, so LINK_WEIGHT=distance cannot be used.</source>
      <translation>O arquivo de pesos liga unidades sem geometria, por isso LINK_WEIGHT=distance não pode ser usado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Commonest nearest label</source>
      <translation>Rótulo próximo mais frequente</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Distance to nearest region ({kind})</source>
      <translation>Distância à região mais próxima ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Distance to own region ({kind})</source>
      <translation>Distância à própria região ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Field with the largest step</source>
      <translation>Campo com o maior salto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>From unit</source>
      <translation>Unidade de origem</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Mean of side {side}</source>
      <translation>Média do lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Median of side {side}</source>
      <translation>Mediana do lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Nearest label ({kind})</source>
      <translation>Rótulo mais próximo ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Note ({kind})</source>
      <translation>Nota ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>On a border</source>
      <translation>Em uma fronteira</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Pieces</source>
      <translation>Fragmentos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Real border</source>
      <translation>Fronteira real</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Region</source>
      <translation>Região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Region {side}</source>
      <translation>Região {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Share below 0 on side {side}</source>
      <translation>Proporção abaixo de 0 no lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Share of scores below 0</source>
      <translation>Proporção de pontuações abaixo de 0</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Shared length</source>
      <translation>Comprimento compartilhado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Step</source>
      <translation>Salto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>To unit</source>
      <translation>Unidade de destino</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Units</source>
      <translation>Unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Units on side {side}</source>
      <translation>Unidades do lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Why ({kind})</source>
      <translation>Por quê ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/contiguity.py" />
      <source>Lower TOLERANCE, which is in the layer's units, or remove stacked shapes.</source>
      <translation>Reduza TOLERANCE, que está em unidades da camada, ou remova as formas empilhadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/link_tables.py" />
      <source>In LINK_TABLE, feature {id} has no weight of 0 or more. Give it one, or remove it.</source>
      <translation>Em LINK_TABLE, a feição {id} não tem um peso de 0 ou mais. Dê-lhe um ou remova-a.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/link_tables.py" />
      <source>In LINK_TABLE, feature {id} has “{value}” as its {field}, which is no unit's id. Correct it, or choose the ID_FIELD and the features that the table was made for.</source>
      <translation>Em LINK_TABLE, a feição {id} tem “{value}” como {field}, que não identifica nenhuma unidade. Corrija-o, ou escolha o ID_FIELD e as feições para os quais a tabela foi feita.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/link_tables.py" />
      <source>LINK_TABLE has no field “{field}”. Its fields are {fields}. Rename one.</source>
      <translation>LINK_TABLE não tem o campo “{field}”. Os seus campos são {fields}. Renomeie um.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/links.py" />
      <source>LINK_TABLE links nearly every unit to every other, so all would be neighbours. That suits only the path silhouette with LINK_WEIGHT=file. Otherwise filter the table to near pairs first, such as those with a weight below some limit.</source>
      <translation>LINK_TABLE liga quase cada unidade a todas as outras, de modo que todas seriam vizinhas. Isso só serve para a silhueta de caminho com LINK_WEIGHT=file. Caso contrário, filtre antes a tabela para os pares próximos, como os de peso abaixo de um limite.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>The ids in “{file}” are not the numbers of the layer's {count} rows. Choose the field that they refer to as ID_FIELD, and the features that the file was made for.</source>
      <translation>Os identificadores de “{file}” não são os números das {count} linhas da camada. Escolha como ID_FIELD o campo a que se referem, e as feições para as quais o arquivo foi feito.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>The ids in “{file}” do not match ID_FIELD. {strangers} are only in the file ({some_strangers}) and {absent} only in the layer ({some_absent}). Choose the field and the features that the file was made for.</source>
      <translation>Os identificadores de “{file}” não correspondem a ID_FIELD. {strangers} estão só no arquivo ({some_strangers}) e {absent} só na camada ({some_absent}). Escolha o campo e as feições para os quais o arquivo foi criado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>The numbers in “{file}” could be ids or row numbers, and the shapes do not tell which. For ids, make its first line “0 {count} layer {field}”. For row numbers, leave ID_FIELD empty.</source>
      <translation>Os números de “{file}” podem ser identificadores ou números de linha, e as formas não o esclarecem. Para identificadores, use como primeira linha “0 {count} layer {field}”. Para números de linha, deixe ID_FIELD vazio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matching.py" />
      <source>“{file}” was made for a field “{field}”, which the layer lacks. Choose the field with its ids as ID_FIELD.</source>
      <translation>“{file}” foi feito para um campo “{field}”, que a camada não tem. Escolha como ID_FIELD o campo com os seus identificadores.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matrices.py" />
      <source>The weights must be a libpysal W or Graph, or a SciPy sparse matrix.</source>
      <translation>Os pesos devem ser um W ou um Graph do libpysal, ou uma matriz esparsa do SciPy.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matrices.py" />
      <source>The weights must be finite and not negative.</source>
      <translation>Os pesos devem ser finitos e não negativos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/matrices.py" />
      <source>The weights must have the shape {wanted}, not {shape}.</source>
      <translation>Os pesos devem ter a forma {wanted}, não {shape}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/proximity.py" />
      <source>Lower DISTANCE, or use knn contiguity.</source>
      <translation>Reduza DISTANCE ou use a contiguidade knn.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/proximity.py" />
      <source>Lower K, or merge units that share one place.</source>
      <translation>Reduza K ou funda as unidades que estão no mesmo lugar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/voronoi.py" />
      <source>Many points share one place: merge them first.</source>
      <translation>Muitos pontos estão no mesmo lugar: funda-os antes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/voronoi.py" />
      <source>Use rook or knn contiguity.</source>
      <translation>Use a contiguidade rook ou knn.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>Use a weights file with fewer neighbours.</source>
      <translation>Use um arquivo de pesos com menos vizinhos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>it names the neighbour “{id}” but has no entry for it</source>
      <translation>cita o vizinho “{id}”, mas não tem entrada para ele</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>its first line is not a header with the number of units</source>
      <translation>a primeira linha não é um cabeçalho com o número de unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>line {line} should hold an id and its number of neighbours</source>
      <translation>a linha {line} deveria ter um identificador e o seu número de vizinhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>line {line} should hold two ids and a weight of 0 or more</source>
      <translation>a linha {line} deveria ter dois identificadores e um peso de 0 ou mais</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>the entry on line {line} lists another number of neighbours</source>
      <translation>a entrada da linha {line} lista outro número de vizinhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>“{file}” cannot be read as a weights file: {error}</source>
      <translation>“{file}” não pode ser lido como arquivo de pesos: {error}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_files.py" />
      <source>“{file}” is not a .gal, .gwt, .kwt or .swm weights file.</source>
      <translation>“{file}” não é um arquivo de pesos .gal, .gwt, .kwt nem .swm.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/borders.py" />
      <source>From region</source>
      <translation>Região de origem</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/borders.py" />
      <source>Link score</source>
      <translation>Pontuação da ligação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/borders.py" />
      <source>To region</source>
      <translation>Região de destino</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>1 unit cannot be linked to the others, and gets no region.</source>
      <translation>1 unidade não pode ser ligada às demais e fica sem região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>No {count} regions within the size bounds were found. The nearest had sizes from {smallest} to {largest}. Widen MIN_SIZE and MAX_SIZE, or try another SEED.</source>
      <translation>Não foram encontradas {count} regiões dentro dos limites de tamanho. As mais próximas tinham tamanhos de {smallest} a {largest}. Amplie MIN_SIZE e MAX_SIZE, ou tente outra SEED.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>There are {units} usable units. MAX_REGIONS must be less than that.</source>
      <translation>Há {units} unidades utilizáveis. MAX_REGIONS deve ser menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{count:,} units cannot be linked to the others, and get no region.</source>
      <translation>{count} unidades não podem ser ligadas às demais e ficam sem região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{count} regions cannot meet the size bounds: their mean size is {mean}, and the largest unit's is {largest}. Change MIN_SIZE and MAX_SIZE, or the number of regions.</source>
      <translation>{count} regiões não podem cumprir os limites de tamanho: o seu tamanho médio é {mean}, e o da maior unidade é {largest}. Altere MIN_SIZE e MAX_SIZE, ou o número de regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} has only {count} regions: too few rows differ.</source>
      <translation>{field} tem apenas {count} regiões: há poucas linhas diferentes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Agreement with the first plan</source>
      <translation>Concordância com o primeiro plano</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Best plan</source>
      <translation>Melhor plano</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Explained variance</source>
      <translation>Variância explicada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Gain over chance ({kind})</source>
      <translation>Ganho sobre o acaso ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Label field</source>
      <translation>Campo de rótulos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Links across borders</source>
      <translation>Ligações que cruzam fronteiras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>No plan here has more regions, so a larger count may do better. Data that changes smoothly, without steps, has no natural number of regions.</source>
      <translation>Nenhum destes planos tem mais regiões, então um número maior pode se sair melhor. Dados que mudam suavemente, sem saltos, não têm um número natural de regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>No plan is better than having no regions: none explains enough to pay for its borders.</source>
      <translation>Nenhum plano é melhor do que não ter regiões: nenhum explica o bastante para compensar as suas fronteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Pseudo p-value ({kind})</source>
      <translation>Pseudovalor p ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Regions</source>
      <translation>Regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Smallest region</source>
      <translation>Menor região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>The best plan is “{field}”, with {count} regions.</source>
      <translation>O melhor plano é “{field}”, com {count} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>1 unit is locked.</source>
      <translation>1 unidade está bloqueada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>1 unit moved.</source>
      <translation>1 unidade foi movida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>After</source>
      <translation>Depois</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Explained variance went from {before:.3f} to {after:.3f}, and links across borders from {cut_before} to {cut_after}.</source>
      <translation>A variância explicada passou de {before:.3f} a {after:.3f}, e as ligações que cruzam fronteiras, de {cut_before} a {cut_after}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Field that speaks most for the move</source>
      <translation>Campo que mais apoia a mudança</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Measure</source>
      <translation>Medida</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Moved</source>
      <translation>Movida</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>New label</source>
      <translation>Novo rótulo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>No unit was moved: no move was found that is allowed and makes the regions better.</source>
      <translation>Nenhuma unidade foi movida: não foi encontrada uma mudança permitida que melhore as regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Rows that have a region but lack a value keep their region, and count for its size.</source>
      <translation>As linhas que têm região mas carecem de um valor mantêm sua região e contam para o tamanho dela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Size after</source>
      <translation>Tamanho depois</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Size before</source>
      <translation>Tamanho antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>With the moves limited to {moves}, no way was found to bring these regions inside their size bounds: {regions}. Raise MAX_MOVES or SIZE_CHANGE, widen MIN_SIZE and MAX_SIZE, or lock fewer units.</source>
      <translation>Com os movimentos limitados a {moves}, não se achou como levar estas regiões aos seus limites de tamanho: {regions}. Aumente MAX_MOVES ou SIZE_CHANGE, alargue MIN_SIZE e MAX_SIZE, ou bloqueie menos unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>{count:,} units are locked.</source>
      <translation>{count} unidades estão bloqueadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>{count:,} units moved.</source>
      <translation>{count} unidades foram movidas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/job.py" />
      <source>{units} units in {regions} regions.</source>
      <translation>{units} unidades em {regions} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/neighbours.py" />
      <source>A weights file has underscores for spaces, so {ids} would name two units. Choose another ID_FIELD.</source>
      <translation>Um arquivo de pesos troca os espaços por sublinhados, de modo que {ids} nomearia duas unidades. Escolha outro ID_FIELD.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>CATEGORIES may have {limit} classes in all, and “{field}” alone has {count:,}. Merge some classes, or choose it under FIELDS if it holds numbers.</source>
      <translation>CATEGORIES aceita {limit} classes no total, e só “{field}” já tem {count:,}. Junte algumas classes, ou escolha-o em FIELDS se contiver números.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Field “{field}” has no values. Choose another.</source>
      <translation>O campo “{field}” não tem valores. Escolha outro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>For example, keep the rows where “{field}” is {value}.</source>
      <translation>Por exemplo, mantenha as linhas em que “{field}” é {value}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>In “{field}”, {labels} counts as a label. If it means “no data”, add it to NO_DATA.</source>
      <translation>Em “{field}”, {labels} conta como rótulo. Se significa “sem dados”, acrescente-o a NO_DATA.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>In “{field}”, “{text}” is read as {number:.15g}.</source>
      <translation>Em “{field}”, “{text}” é lido como {number:.15g}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Most shapes appear {copies} times, as in a layer of several periods, and all the copies are pooled.</source>
      <translation>A maioria das formas aparece {copies} vezes, como numa camada de vários períodos, e todas as cópias são analisadas juntas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Taken as missing in “{field}”: {values}.</source>
      <translation>Tomado como ausente em “{field}”: {values}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>The CRS is geographic, but the coordinates are not degrees. Lengths are taken in layer units.</source>
      <translation>O SRC é geográfico, mas as coordenadas não são graus. Os comprimentos são tomados em unidades da camada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>The layer has no features. Check its filter and its selection.</source>
      <translation>A camada não tem feições. Verifique o filtro e a seleção.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>These labels look alike, but count as different regions: {labels}.</source>
      <translation>Estes rótulos se parecem, mas contam como regiões diferentes: {labels}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>To score one period, filter the layer first (Layer &gt; Filter).</source>
      <translation>Para pontuar um só período, filtre antes a camada (Camada &gt; Filtrar).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>“{field}” has whole numbers in the hundreds beside small ones with three decimals. If its file marks thousands with a point, load the field as text.</source>
      <translation>“{field}” tem inteiros na casa das centenas ao lado de números pequenos com três decimais. Se o seu arquivo marca os milhares com ponto, carregue o campo como texto.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/report.py" />
      <source>By chance</source>
      <translation>Por acaso</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/report.py" />
      <source>Gain</source>
      <translation>Ganho</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/report.py" />
      <source>Mean score</source>
      <translation>Pontuação média</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/report.py" />
      <source>Units counted</source>
      <translation>Unidades contadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/scoring.py" />
      <source>Distance to nearest region</source>
      <translation>Distância à região mais próxima</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/scoring.py" />
      <source>Nearest label</source>
      <translation>Rótulo mais próximo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/scoring.py" />
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/sizes.py" />
      <source>Units with no value in “{field}” add nothing to a size ({count} in all): features {ids}.</source>
      <translation>As unidades sem valor em “{field}” nada somam ao tamanho ({count} ao todo): feições {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/sizes.py" />
      <source>“{field}” is below 0 in features {ids}. Choose a POPULATION of counts or amounts.</source>
      <translation>“{field}” é menor que 0 nas feições {ids}. Escolha uma POPULATION de contagens ou quantidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Clustering</source>
      <translation>Agrupando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Drawing</source>
      <translation>Desenhando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Finding neighbours</source>
      <translation>Procurando vizinhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Making the page</source>
      <translation>Criando a página</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Reading the layer</source>
      <translation>Lendo a camada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Scoring</source>
      <translation>Pontuando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Testing against chance</source>
      <translation>Testando contra o acaso</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/progress.py" />
      <source>Writing</source>
      <translation>Gravando</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/ids.py" />
      <source>ID_FIELD “{field}” has missing or repeated values: {values}. Choose a field with a different value for each feature.</source>
      <translation>ID_FIELD “{field}” tem valores ausentes ou repetidos: {values}. Escolha um campo com um valor diferente para cada feição.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/labels.py" />
      <source>Field “{field}” has labels that differ only in case: {labels}. Correct them, or set LABEL_CASE to merge or distinct.</source>
      <translation>O campo “{field}” tem rótulos que só diferem em maiúsculas: {labels}. Corrija-os ou defina LABEL_CASE como merge ou distinct.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/labels.py" />
      <source>“{field}” mixes types that cannot be sorted. Give it one type.</source>
      <translation>“{field}” mistura tipos que não podem ser ordenados. Deixe-o com um só tipo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds {value:g} (feature {id}), which is too large to compute with. If it means “no data”, make it NULL.</source>
      <translation>O campo “{field}” contém {value:g} (feição {id}), grande demais para o cálculo. Se significa “sem dados”, torne-o NULL.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds {value} (feature {id}), far from all its other values. If that means “no data”, add it to NO_DATA. If it is real, set NO_DATA to none.</source>
      <translation>O campo “{field}” contém {value} (feição {id}), longe de todos os seus outros valores. Se significa “sem dados”, acrescente-o a NO_DATA. Se é real, defina NO_DATA como none.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), and most of its values are not numbers. If they are classes, choose it under CATEGORIES. If they mean “no data”, add them to NO_DATA.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), e a maioria dos seus valores não são números. Se são classes, escolha-o em CATEGORIES. Se significam “sem dados”, acrescente-os a NO_DATA.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), where the comma could mark decimals or thousands. Convert the field to numbers first.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), em que a vírgula pode marcar decimais ou milhares. Converta antes o campo em números.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), which is not a number like the others. Correct it, or add it to NO_DATA.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), que não é um número como os outros. Corrija-o ou acrescente-o a NO_DATA.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/regions.py" />
      <source>“{source}” gives each of the {count} units a label of its own. Choose labels that group units into regions, not an id.</source>
      <translation>“{source}” dá a cada uma das {count} unidades um rótulo próprio. Escolha rótulos que agrupem as unidades em regiões, não um identificador.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/regions.py" />
      <source>“{source}” has too few distinct labels among the usable units ({count}). A silhouette compares regions: choose labels that form two or more.</source>
      <translation>“{source}” tem poucos rótulos distintos entre as unidades utilizáveis ({count}). Uma silhueta compara regiões: escolha rótulos que formem duas ou mais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/scaling.py" />
      <source>The values are too small to compute with as they are. Choose another SCALING.</source>
      <translation>Os valores são pequenos demais para calcular com eles como estão. Escolha outro SCALING.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/shapes.py" />
      <source>The units have no geometry, and these settings need it. Use a layer with geometry (for a table of coordinates, create points first), or give the neighbours as a WEIGHTS file.</source>
      <translation>As unidades não têm geometria, e estas configurações precisam dela. Use uma camada com geometria (se for uma tabela de coordenadas, crie antes os pontos) ou indique os vizinhos em um arquivo WEIGHTS.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>If the file has lines above its column names, remove them.</source>
      <translation>Se o arquivo tiver linhas acima dos nomes das colunas, remova-as.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>The layer has more than {limit:,} features, which is the limit. Select fewer.</source>
      <translation>A camada tem mais de {limit} feições, que é o limite. Selecione menos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>The layer has no field “{field}”. Its fields are {fields}.</source>
      <translation>A camada não tem o campo “{field}”. Seus campos são {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/source.py" />
      <source>{parameter} cannot be evaluated: {reason}</source>
      <translation>Não é possível avaliar {parameter}: {reason}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/units.py" />
      <source>no label in {field}</source>
      <translation>sem rótulo em {field}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/units.py" />
      <source>no value in {field}</source>
      <translation>sem valor em {field}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/verdicts/judge.py" />
      <source>Draws of random regions for the chance baseline: {count}.</source>
      <translation>Sorteios de regiões aleatórias para a referência do acaso: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/side_files.py" />
      <source>Writing “{file}” would replace “{other}”, which belongs to other data. Choose another name.</source>
      <translation>Gravar “{file}” substituiria “{other}”, que pertence a outros dados. Escolha outro nome.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>it is a folder</source>
      <translation>é uma pasta</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>it is read-only</source>
      <translation>é somente leitura</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>its name must end in {extensions}</source>
      <translation>o nome deve terminar em {extensions}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>“{destination}” cannot be written: {reason}. Choose another place or format.</source>
      <translation>Não é possível gravar “{destination}”: {reason}. Escolha outro local ou formato.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/files/stage.py" />
      <source>“{file}” is open, in another program or in QGIS. Close it, or choose another file.</source>
      <translation>“{file}” está aberto, em outro programa ou no QGIS. Feche-o ou escolha outro arquivo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/calls.py" />
      <source>The graph's ids are not those of the rows. Set the frame's index, or id_field, to the graph's ids.</source>
      <translation>Os identificadores do grafo não são os das linhas. Use os do grafo como índice da tabela ou como id_field.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/calls.py" />
      <source>{output} would overwrite {other}. Choose another file or layer.</source>
      <translation>{output} sobrescreveria {other}. Escolha outro arquivo ou outra camada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>Several columns are named “{field}”. Rename all but one.</source>
      <translation>Várias colunas se chamam “{field}”. Renomeie todas menos uma.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>the data frame</source>
      <translation>a tabela de dados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/postgres.py" />
      <source>the database does not answer, or refuses the login</source>
      <translation>o banco de dados não responde ou recusa o acesso</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/storage.py" />
      <source>A style could not be saved: {problem}</source>
      <translation>Não foi possível guardar um estilo: {problem}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/storage.py" />
      <source>“{usual}” is the style of other data, so this layer's is saved as “{spare}”.</source>
      <translation>“{usual}” é o estilo de outros dados, por isso o desta camada é salvo como “{spare}”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>no clear step in the data</source>
      <translation>sem salto claro nos dados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>no verdict</source>
      <translation>sem veredito</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>none</source>
      <translation>nenhum</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>real</source>
      <translation>real</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>{verdict}, with a smaller step</source>
      <translation>{verdict}, com um salto menor</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>{verdict}, with a step of {step:g} or more</source>
      <translation>{verdict}, com um salto de {step:g} ou mais</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Moved to</source>
      <translation>Movida para</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>No clear step in the data</source>
      <translation>Sem salto claro nos dados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Why</source>
      <translation>Por quê</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Would fit better in</source>
      <translation>Caberia melhor em</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>no one field: its region is just more varied</source>
      <translation>nenhum campo em particular: sua região é apenas mais variada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/formats.py" />
      <source>A shapefile holds at most {limit} fields. Write a GeoPackage instead.</source>
      <translation>Um shapefile aceita no máximo {limit} campos. Grave um GeoPackage em vez disso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/formats.py" />
      <source>Field “{field}” has text longer than the {limit} bytes that a shapefile holds. Write a GeoPackage instead.</source>
      <translation>O campo “{field}” tem textos maiores que os {limit} bytes que um shapefile aceita. Grave um GeoPackage em vez disso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/formats.py" />
      <source>it is a part of a shapefile, whose name ends in .shp</source>
      <translation>é uma parte de um shapefile, cujo nome termina em .shp</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/formats.py" />
      <source>its extension is not that of a vector format</source>
      <translation>sua extensão não é a de um formato vetorial</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>PostgreSQL cannot take the field names {old}. They are written as {new}.</source>
      <translation>O PostgreSQL não aceita os nomes de campo {old}. Eles são gravados como {new}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>QGIS has no provider “{provider}”</source>
      <translation>o QGIS não tem o provedor “{provider}”</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>it exists, and only PostGIS tables can be replaced safely</source>
      <translation>já existe, e só as tabelas do PostGIS podem ser substituídas com segurança</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>there is no schema “{schema}”</source>
      <translation>não existe o esquema “{schema}”</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/tables.py" />
      <source>“{provider}” is not a database</source>
      <translation>“{provider}” não é um banco de dados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>Cells in “{file}” that a spreadsheet would run as formulas got a leading apostrophe: {count}.</source>
      <translation>Células de “{file}” que uma planilha executaria como fórmulas e que receberam um apóstrofo inicial: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>a shapefile needs geometry, and this output is a table</source>
      <translation>um shapefile requer geometria e esta saída é uma tabela</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>only a GeoPackage or an SQLite file takes a named layer</source>
      <translation>só um GeoPackage ou um arquivo SQLite aceita uma camada com nome</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>the format did not keep every row</source>
      <translation>o formato não manteve todas as linhas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>“{file}” holds other layers ({layers}), which would be lost. Choose another file, or name a layer in this one: {example}</source>
      <translation>“{file}” contém outras camadas ({layers}), que seriam perdidas. Escolha outro arquivo ou nomeie uma camada neste: {example}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>“{file}” holds other layers, sheets or files ({layers}), which would be lost. Choose another file.</source>
      <translation>“{file}” contém outras camadas, planilhas ou arquivos ({layers}), que seriam perdidos. Escolha outro arquivo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>“{file}” is saved without its CRS, since “{other}” goes with other data of that name.</source>
      <translation>“{file}” é salvo sem o seu SRC, pois “{other}” acompanha outros dados do mesmo nome.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/limits.py" />
      <source>These settings make {count:,} links, and the limit is {limit:,}. {advice}</source>
      <translation>Estas configurações criam {count} ligações e o limite é {limit}. {advice}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>Boundary silhouette</source>
      <translation>Silhueta de fronteira</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>Classic silhouette</source>
      <translation>Silhueta clássica</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>Path silhouette</source>
      <translation>Silhueta de caminho</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>boundary</source>
      <translation>de fronteira</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>classic</source>
      <translation>clássica</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/measures.py" />
      <source>path</source>
      <translation>de caminho</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>0: fits both equally</source>
      <translation>0: ajusta-se igualmente às duas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>above {score:g}: fits its own region well</source>
      <translation>acima de {score:g}: ajusta-se bem à sua região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>below {score:g}: fits another region better</source>
      <translation>abaixo de {score:g}: ajusta-se melhor a outra região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>no better fit next door</source>
      <translation>não cabe melhor ao lado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>no score</source>
      <translation>sem pontuação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>not on a border</source>
      <translation>fora das fronteiras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/palette.py" />
      <source>{low:g} to {high:g}</source>
      <translation>de {low:g} a {high:g}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Borders</source>
      <translation>Fronteiras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Both sides</source>
      <translation>Os dois lados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Draws the border of each two regions that touch, and tests whether the data jumps there by more than its own noise and smoothness would explain.
Real borders are solid, and the wider the larger their step. Dashed ones show no clear step. About one in twenty of those called real may be false. Where regions share no line, short strokes cross their links.
A second style colours each side by how its units score against the region across. A blue side leans over: its units are more like that region.</source>
      <translation>Desenha a fronteira de cada duas regiões que se tocam e testa se ali os dados saltam mais do que o seu próprio ruído e a sua suavidade explicariam.
As fronteiras reais são contínuas, e mais largas quanto maior o salto. As tracejadas não mostram um salto claro. Cerca de uma em cada vinte chamadas reais pode ser falsa. Onde as regiões não compartilham uma linha, traços curtos cruzam as suas ligações.
Um segundo estilo colore cada lado conforme a pontuação das suas unidades diante da região oposta. Um lado azul inclina-se: as suas unidades parecem-se mais com essa região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Links</source>
      <translation>Ligações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Real borders</source>
      <translation>Fronteiras reais</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/borders.py" />
      <source>Which borders are real, seen from both sides.</source>
      <translation>Quais fronteiras são reais, vistas dos dois lados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/boundary_silhouette.py" />
      <source>Compares each unit on a border with the regions that it touches, the only ones that it could join (Wolf, Knaap and Rey 2021). Units away from a border are grey: they score 0 and are not counted in the mean.</source>
      <translation>Compara cada unidade de fronteira com as regiões que ela toca, as únicas às quais poderia se juntar (Wolf, Knaap e Rey 2021). As unidades longe de uma fronteira são cinza: pontuam 0 e não contam na média.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/boundary_silhouette.py" />
      <source>Whether each unit on a border fits its own side or the other.</source>
      <translation>Se cada unidade de fronteira se ajusta ao seu lado ou ao outro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Adds a label field for each number of regions, such as ward_5, ready for “Compare regionalizations”.
ward merges similar neighbours, then searches for contiguous regions that explain more with short borders, within any size bounds. Separate parts of the graph are first joined across their shortest gaps. kmeans ignores the map, so its clusters are scattered. It needs scikit-learn, and so does ward without the search.
The map shows the largest count, and the others are under Styles. Region 1 is the largest.</source>
      <translation>Adiciona um campo de rótulos para cada número de regiões, como ward_5, pronto para “Comparar regionalizações”.
ward funde vizinhos parecidos e depois procura regiões contíguas que expliquem mais com fronteiras curtas, dentro dos limites de tamanho. As partes separadas do grafo são antes unidas pelos seus vãos mais curtos. kmeans ignora o mapa, por isso os seus grupos ficam dispersos. Precisa do scikit-learn, assim como ward sem a busca.
O mapa mostra o maior número, e os outros estão em Estilos. A região 1 é a maior.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Build regions</source>
      <translation>Construir regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Candidate regions</source>
      <translation>Regiões candidatas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Left empty, the search aims at a tenth of the mean size.</source>
      <translation>Se ficar vazio, a busca visa um décimo do tamanho médio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Makes candidate regions from the data, for a range of counts.</source>
      <translation>Cria regiões candidatas a partir dos dados, para vários números de regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Names of the label fields</source>
      <translation>Nomes dos campos de rótulos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Search for better regions</source>
      <translation>Procurar regiões melhores</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Without it, ward gives scikit-learn's regions, and takes no compactness or bounds.</source>
      <translation>Sem ela, ward dá as regiões do scikit-learn, e não aceita compacidade nem limites.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>ward is contiguous; kmeans is not.</source>
      <translation>ward é contíguo; kmeans não.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Best plan, scored</source>
      <translation>Melhor plano, pontuado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Compare regionalizations</source>
      <translation>Comparar regionalizações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Comparison</source>
      <translation>Comparação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Comparison report</source>
      <translation>Relatório de comparação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Each field is one plan. In a model, they can come from “Build regions”.</source>
      <translation>Cada campo é um plano. Em um modelo, podem vir de “Construir regiões”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Name of the best plan's field</source>
      <translation>Nome do campo do melhor plano</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Region labels to compare</source>
      <translation>Rótulos de região a comparar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Scores several label fields on the same data, and writes a table and a page. The page needs matplotlib.
The best plan is the one that explains most of the data after paying for each region and each link across a border. If none pays its way, there is no best plan. Check that it has no tiny or scattered regions.</source>
      <translation>Pontua vários campos de rótulos com os mesmos dados e grava uma tabela e uma página. A página precisa do matplotlib.
O melhor plano é o que mais explica dos dados depois de pagar por cada região e por cada ligação que cruza uma fronteira. Se nenhum compensar o seu custo, não há melhor plano. Verifique se ele não tem regiões minúsculas ou dispersas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/compare.py" />
      <source>Which of several plans fits the data best.</source>
      <translation>Qual de vários planos se ajusta melhor aos dados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>An expression. Units for which it is true keep their region.</source>
      <translation>Uma expressão. As unidades para as quais é verdadeira mantêm a sua região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Change in size allowed, in percent</source>
      <translation>Variação de tamanho permitida, em porcentagem</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Explained variance after</source>
      <translation>Variância explicada depois</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Explained variance before</source>
      <translation>Variância explicada antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Improve regions</source>
      <translation>Melhorar regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Improved regions</source>
      <translation>Regiões melhoradas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>It holds on each side that has no bound. In a count of units, one unit is always allowed.</source>
      <translation>Vale em cada lado que não tem limite. Numa contagem de unidades, uma é sempre permitida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Left empty, SIZE_CHANGE sets it for each region.</source>
      <translation>Se ficar vazio, SIZE_CHANGE define-o para cada região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Left empty, it is a twentieth of the units.</source>
      <translation>Se ficar vazio, é um vigésimo das unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Most units to move</source>
      <translation>Máximo de unidades a mover</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Moves</source>
      <translation>Mudanças</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Moves a few units across borders, so that the regions fit the data better.</source>
      <translation>Move algumas unidades através das fronteiras, para que as regiões se ajustem melhor aos dados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Moves units to neighbouring regions, to explain more of the data with short borders. No region vanishes or gains a piece, sizes stay within their bounds, and locked units stay.
A region that starts outside MIN_SIZE or MAX_SIZE is brought inside first. If no way is found, the run stops and names it.
On the layer, moved units are in their new region's full colour, and the others pale. The page shows before and after, and needs matplotlib.</source>
      <translation>Move unidades para regiões vizinhas, para explicar mais dos dados com fronteiras curtas. Nenhuma região desaparece nem ganha um pedaço, os tamanhos respeitam os seus limites e as unidades bloqueadas ficam.
Uma região que começa fora de MIN_SIZE ou MAX_SIZE é antes trazida para dentro. Se não for encontrado como, a execução para e indica qual é.
Na camada, as unidades movidas têm a cor plena da sua nova região, e as outras são pálidas. A página mostra o antes e o depois, e precisa do matplotlib.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Report</source>
      <translation>Relatório</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Units moved</source>
      <translation>Unidades movidas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Units that must stay</source>
      <translation>Unidades que devem ficar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/nearest_label.py" />
      <source>A unit's own region is a candidate too</source>
      <translation>A própria região da unidade também é candidata</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/nearest_label.py" />
      <source>Finds the region with the smallest mean distance from each unit, wherever it lies.
The map gives each unit that region's colour. If a unit's own region is a candidate, the map shows the regions as the data would draw them. The classic silhouette, a second style, tells whether a move would be an improvement (blue) or not (red).</source>
      <translation>Encontra a região com a menor distância média a cada unidade, esteja onde estiver.
O mapa dá a cada unidade a cor dessa região. Se a própria região for candidata, o mapa mostra as regiões como os dados as traçariam. A silhueta clássica, um segundo estilo, indica se a mudança seria uma melhoria (azul) ou não (vermelho).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/nearest_label.py" />
      <source>The unit then keeps its label unless another region is nearer.</source>
      <translation>A unidade mantém então seu rótulo, a menos que outra região esteja mais próxima.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/nearest_label.py" />
      <source>Which other region each unit is most like.</source>
      <translation>Com qual outra região cada unidade mais se parece.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Draws a line between each two neighbours, and can save the graph for GeoDa or PySAL.
Look for missing lines between shapes that should touch: a larger gap to close mends those. An island has no line at all. Path scores never cross from one part of the graph to another.</source>
      <translation>Desenha uma linha entre cada dois vizinhos e pode guardar o grafo para o GeoDa ou o PySAL.
Procure linhas que faltem entre formas que deveriam se tocar: uma lacuna maior a fechar as corrige. Uma ilha não tem nenhuma linha. Os caminhos nunca passam de uma parte do grafo para outra.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Draws the neighbour graph that the spatial measures use.</source>
      <translation>Desenha o grafo de vizinhança que as medidas espaciais usam.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Islands</source>
      <translation>Ilhas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Neighbours</source>
      <translation>Vizinhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Separate parts</source>
      <translation>Partes separadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Weights file</source>
      <translation>Arquivo de pesos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/neighbours.py" />
      <source>Weights files</source>
      <translation>Arquivos de pesos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/path_silhouette.py" />
      <source>How well each unit fits its region, by likeness and nearness together.</source>
      <translation>Quão bem cada unidade se ajusta à sua região, por semelhança e proximidade ao mesmo tempo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/path_silhouette.py" />
      <source>Measures distance along the cheapest chain of neighbours, where each step costs the difference between two units (Wolf, Knaap and Rey 2021). So the nearest region is both alike and close. Compact regions score well even by chance: the report shows by how much. The contiguity “complete” uses no chains, but attribute distance times centroid distance.</source>
      <translation>Mede a distância pela cadeia de vizinhos mais barata, em que cada passo custa a diferença entre duas unidades (Wolf, Knaap e Rey 2021). Assim, a região mais próxima é ao mesmo tempo parecida e vizinha. Regiões compactas pontuam bem mesmo por acaso: o relatório mostra quanto. A contiguidade “complete” não usa cadeias, mas a distância de atributos vezes a distância entre centroides.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Choose a layer, its fields and its region label. The log gives the findings in plain words, and the page adds maps, reasons and a profile of each region. The page needs matplotlib.
The classic, path and boundary silhouettes are each tested against random compact regions, in a way that gives nothing for sizes and shapes alone. A p-value of 0.05 or less means that the data knows these regions. Regions that this plugin built from the same fields get no verdict.
On the layer, red fits its own region and blue would fit another better. Each measure is a style: right-click the layer to switch.</source>
      <translation>Escolha uma camada, seus campos e seu rótulo de região. O registro dá os achados em palavras simples, e a página acrescenta mapas, motivos e um perfil de cada região. A página precisa do matplotlib.
As silhuetas clássica, de caminho e de fronteira são testadas contra regiões compactas aleatórias, sem premiar o tamanho nem a forma por si sós. Um valor-p de 0.05 ou menos indica que os dados conhecem estas regiões. As regiões que este complemento construiu com os mesmos campos não recebem veredito.
Na camada, o vermelho cabe na sua região e o azul caberia melhor em outra. Cada medida é um estilo: clique com o botão direito na camada para trocar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Mean score ({kind})</source>
      <translation>Pontuação média ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Report on regions</source>
      <translation>Relatório sobre as regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Silhouettes</source>
      <translation>Silhuetas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>The whole answer in one run: which borders are real, and which units would fit next door.</source>
      <translation>Toda a resposta numa execução: quais fronteiras são reais e quais unidades caberiam ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>A made-up country to try the algorithms on.</source>
      <translation>Um país inventado para experimentar os algoritmos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>Adds Riverland: 300 made-up districts in five regions, with the fields income, age and density. Three districts sit in the wrong region, and one border is false.
To find them, run “Classic silhouette” and then “Borders” with those three fields and the label region.</source>
      <translation>Adiciona Riverland: 300 distritos inventados em cinco regiões, com os campos income, age e density. Três distritos estão na região errada e uma fronteira é falsa.
Para encontrá-los, execute “Silhueta clássica” e depois “Fronteiras” com esses três campos e o rótulo region.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>Sample layer</source>
      <translation>Camada de exemplo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Red units (above 0) fit their own region. Blue units (below 0) would fit another one better. Hatched units have no score, and the note field says why. For a map of where each unit would go, right-click the layer and choose the nearest label under Styles.</source>
      <translation>As unidades vermelhas (acima de 0) se ajustam à sua região. As azuis (abaixo de 0) se ajustariam melhor a outra. As hachuradas não têm pontuação, e o campo de nota diz por quê. Para ver aonde cada unidade iria, clique com o botão direito na camada e escolha o rótulo mais próximo em Estilos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/silhouette.py" />
      <source>Compares each unit's mean distance to its own region with that to the most similar other region, wherever it lies (Rousseeuw 1987). Scores run from -1 to 1. The map plays no part, so a table without geometry works too.</source>
      <translation>Compara a distância média de cada unidade à sua região com a distância à outra região mais parecida, esteja onde estiver (Rousseeuw 1987). As pontuações vão de -1 a 1. O mapa não entra no cálculo, então uma tabela sem geometria também serve.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/silhouette.py" />
      <source>How well each unit fits its region, compared with every other region.</source>
      <translation>Quão bem cada unidade se ajusta à sua região, em comparação com todas as outras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/base.py" />
      <source>There is not enough memory. Select fewer features or links.</source>
      <translation>Não há memória suficiente. Selecione menos feições ou ligações.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/base.py" />
      <source>silhouette,regions,clusters,fit,districts,zones,regionalization,neighbours,contiguity</source>
      <translation>silhouette,silhueta,regiões,agrupamentos,ajuste,distritos,zonas,regionalização,vizinhos,contiguidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Builds contiguous regions for a range of counts, then picks the best and maps how well it fits.</source>
      <translation>Constrói regiões contíguas para um intervalo de quantidades, escolhe o melhor plano e mostra no mapa como ele se ajusta.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Builds contiguous regions from the fields, then maps and reports how well they fit.</source>
      <translation>Constrói regiões contíguas a partir dos campos e mostra seu ajuste em um mapa e um relatório.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Gives each unit the label of the polygon that it overlaps most, then reports how well those regions fit.</source>
      <translation>Dá a cada unidade o rótulo do polígono a que mais se sobrepõe e relata como essas regiões se ajustam.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Join by largest overlap</source>
      <translation>Unir pela maior sobreposição</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Layer of regions</source>
      <translation>Camada de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Number of regions</source>
      <translation>Número de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Region label</source>
      <translation>Rótulo de região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Repair the regions</source>
      <translation>Reparar as regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/outputs.py" />
      <source>Outlines and names</source>
      <translation>Contornos e nomes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/outputs.py" />
      <source>{parameter} cannot be read: {reason}.</source>
      <translation>Não é possível ler {parameter}: {reason}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>A .gal, .gwt or .kwt file, used instead of the contiguity. ArcGIS's .swm needs libpysal.</source>
      <translation>Um arquivo .gal, .gwt ou .kwt, usado no lugar da contiguidade. O .swm do ArcGIS precisa do libpysal.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>A region's size is its sum of this field. Left empty, it is its count of units.</source>
      <translation>O tamanho de uma região é a sua soma deste campo. Se ficar vazio, é o seu número de unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Adds links across the shortest gaps, until islands and mainland are one.</source>
      <translation>Acrescenta ligações pelas lacunas mais curtas até unir ilhas e continente.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>All that tie with the last one are kept too.</source>
      <translation>Todos os que empatam com o último também são mantidos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Band for distance</source>
      <translation>Raio para distance</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Compactness</source>
      <translation>Compacidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Contiguity</source>
      <translation>Contiguidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Draws of random regions</source>
      <translation>Sorteios de regiões aleatórias</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Each feature is a unit. Selections, filters and unsaved edits are honoured.</source>
      <translation>Cada feição é uma unidade. Seleções, filtros e edições não salvas são respeitados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Fewest regions</source>
      <translation>Mínimo de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Field for sizes</source>
      <translation>Campo para os tamanhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Field weights</source>
      <translation>Pesos dos campos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Fields of classes</source>
      <translation>Campos de classes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Fields to compare units by</source>
      <translation>Campos pelos quais comparar as unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Follow links only in their own direction</source>
      <translation>Seguir as ligações só no seu próprio sentido</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>For paths over knn neighbours or a weights file, whose links may be one-way.</source>
      <translation>Para caminhos sobre vizinhos knn ou um arquivo de pesos, cujas ligações podem ter sentido único.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Gap to close, in layer units</source>
      <translation>Lacuna a fechar, em unidades da camada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>HTML files</source>
      <translation>Arquivos HTML</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>How the scaled fields make one distance.</source>
      <translation>Como os campos escalonados formam uma única distância.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Id field</source>
      <translation>Campo identificador</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>In layer units, or in metres for a layer in longitude and latitude.</source>
      <translation>Em unidades da camada, ou em metros se a camada estiver em longitude e latitude.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Input layer</source>
      <translation>Camada de entrada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Join separate parts of the graph</source>
      <translation>Unir as partes separadas do grafo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Labels that differ only in case</source>
      <translation>Rótulos que só diferem em maiúsculas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Largest size</source>
      <translation>Tamanho máximo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Left empty, it follows from the number of units. 0 skips the chance baseline.</source>
      <translation>Se ficar vazio, depende do número de unidades. Com 0, a referência do acaso é omitida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Left empty, it names the layer.</source>
      <translation>Se ficar vazio, nomeia a camada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Link weight</source>
      <translation>Peso das ligações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Metric</source>
      <translation>Métrica</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Most regions</source>
      <translation>Máximo de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Multiplies a link's cost: by 1, by the distance between centroids, or by the weight in the file or table.</source>
      <translation>Multiplica o custo de uma ligação: por 1, pela distância entre centroides ou pelo peso do arquivo ou da tabela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Neighbours for knn</source>
      <translation>Vizinhos para knn</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>No region will be larger.</source>
      <translation>Nenhuma região será maior.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Numbers, or numbers stored as text. A unit with a missing value is left out, but its row is written.</source>
      <translation>Números, ou números guardados como texto. Uma unidade sem algum valor fica de fora, mas sua linha é gravada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Path cost to another region</source>
      <translation>Custo do caminho até outra região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Puts the fields on one scale: by mean and standard deviation, by range, by median and IQR, or not at all.</source>
      <translation>Põe os campos na mesma escala: por média e desvio padrão, por amplitude, por mediana e intervalo interquartil, ou de modo nenhum.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Random seed</source>
      <translation>Semente aleatória</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Scaling</source>
      <translation>Escalonamento</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Separated by semicolons, for fields and labels. Usual codes such as -9999 are guessed, unless this is none.</source>
      <translation>Separados por ponto e vírgula, para campos e rótulos. Os códigos habituais, como -9999, são deduzidos, a menos que isto seja none.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Shapes this close meet. Left empty, it is a ten-thousandth of a typical unit's size.</source>
      <translation>Formas a esta distância se tocam. Se ficar vazio, é um décimo de milésimo do tamanho de uma unidade típica.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Smallest size</source>
      <translation>Tamanho mínimo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Stop and name them, merge them under the commonest spelling, or keep them distinct.</source>
      <translation>Parar e nomeá-los, fundi-los sob a grafia mais comum ou mantê-los distintos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Such as income=2;age=0.5. A factor multiplies the scaled field, and the default is 1.</source>
      <translation>Por exemplo, income=2;age=0.5. Um fator multiplica o campo escalonado, e o padrão é 1.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Such as soil or land use. Two classes differ by 1, as in one scaled field. The other fields may then be empty.</source>
      <translation>Como o solo ou o seu uso. Duas classes diferem em 1, como num campo escalonado. Os outros campos podem então ficar vazios.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Table of links</source>
      <translation>Tabela de ligações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>The field that the ids in a weights file or a table of links refer to. It also names the units in links and reports.</source>
      <translation>O campo a que se referem os identificadores de um arquivo de pesos ou de uma tabela de ligações. Também nomeia as unidades nas ligações e nos relatórios.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>The first count of regions to build.</source>
      <translation>O primeiro número de regiões a construir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>The last count of regions to build.</source>
      <translation>O último número de regiões a construir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>The mean over its units, or the cost to its closest unit.</source>
      <translation>A média sobre suas unidades, ou o custo até sua unidade mais próxima.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>The price on each link across a border. 0 ignores shape, and 2 or more gives rounder regions.</source>
      <translation>O preço de cada ligação que cruza uma fronteira. 0 ignora a forma, e 2 ou mais dá regiões mais redondas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>The same seed gives the same result.</source>
      <translation>A mesma semente dá o mesmo resultado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Title of the page</source>
      <translation>Título da página</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Units with the same label form a region. Text is trimmed.</source>
      <translation>Unidades com o mesmo rótulo formam uma região. Os espaços nas pontas são removidos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Used instead of the contiguity: a row for each link, with focal, neighbour and optionally weight.</source>
      <translation>Usada no lugar da contiguidade: uma linha por ligação, com focal, neighbour e, opcionalmente, weight.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Values that mean missing</source>
      <translation>Valores que significam ausente</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>rook: shapes share a border. queen: they meet, if only at a corner. Points use their Voronoi cells. knn and distance use centroids, with K and DISTANCE under the advanced parameters.</source>
      <translation>rook: as formas compartilham uma borda. queen: tocam-se, ainda que só num canto. Os pontos usam suas células de Voronoi. knn e distance usam centroides, com K e DISTANCE nos parâmetros avançados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/run.py" />
      <source>Cancelled. No result was written.</source>
      <translation>Cancelado. Nenhum resultado foi gravado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/run.py" />
      <source>The layer for {parameter} cannot be opened.</source>
      <translation>Não é possível abrir a camada de {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Check the neighbours</source>
      <translation>Conferir as vizinhas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Example models</source>
      <translation>Modelos de exemplo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Look closer</source>
      <translation>Olhar de perto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Make better regions</source>
      <translation>Fazer regiões melhores</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/toolbox.py" />
      <source>Start here</source>
      <translation>Comece aqui</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>A score of -1 is the worst fit, and 0 is a tie; the difference counts as large below -0.25. “Why” gives the unit's value, the mean of the others in its region, and the mean of the whole region across the border.</source>
      <translation>Uma pontuação de -1 é o pior ajuste, e 0 é um empate; a diferença conta como grande abaixo de -0.25. “Por quê” dá o valor da unidade, a média das demais da sua região e a média de toda a região do outro lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Borders with no clear step, long ones first</source>
      <translation>Fronteiras sem salto claro, primeiro as longas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>By the classic silhouette. The other region may be far away, so these are not moves to make.</source>
      <translation>Segundo a silhueta clássica. A outra região pode estar longe, então não são movimentos a fazer.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Each unit in full colour would fit better in the region of that colour, which it touches.</source>
      <translation>Cada unidade em cor forte caberia melhor na região dessa cor, na qual encosta.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>How well “{field}” fits {layer}</source>
      <translation>Quão bem “{field}” se ajusta a {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Largest steps, with no verdict</source>
      <translation>Maiores saltos, sem veredito</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Most like</source>
      <translation>Mais parecida com</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Outliers</source>
      <translation>Casos atípicos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Score</source>
      <translation>Pontuação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>The clearest cases</source>
      <translation>Os casos mais claros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>The values are means over the pairs of neighbours that face each other across a border. The step is the jump in all the scaled fields together, and p is how often chance alone would make it.</source>
      <translation>Os valores são médias dos pares de vizinhas que se defrontam através de uma fronteira. O salto é a mudança em todos os campos escalados juntos, e p é a frequência com que o acaso o daria.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Unit</source>
      <translation>Unidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Units that would fit better next door</source>
      <translation>Unidades que caberiam melhor ao lado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>What changes most</source>
      <translation>O que mais muda</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>Where most would go</source>
      <translation>Para onde iria a maioria</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>… and 1 more</source>
      <translation>… e mais 1</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>… and {count:,} more</source>
      <translation>… e mais {count}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>1 unit lies far off the map.</source>
      <translation>1 unidade fica muito longe do mapa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>Close-up {number}: around {region}</source>
      <translation>Detalhe {number}: em torno de {region}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>There is room to name {named:,} of the {count:,} regions.</source>
      <translation>Há espaço para nomear {named} das {count} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>border with no clear step</source>
      <translation>fronteira sem salto claro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>real border</source>
      <translation>fronteira real</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/atlas.py" />
      <source>{count:,} units lie far off the map.</source>
      <translation>{count} unidades ficam muito longe do mapa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/charts.py" />
      <source>Draws</source>
      <translation>Sorteios</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>1 way to group them was tried: {plans}.</source>
      <translation>Foi testada 1 forma de agrupá-las: {plans}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Above 0, a plan is better than having no regions. The highest is the best.</source>
      <translation>Acima de 0, um plano é melhor do que não ter regiões. O mais alto é o melhor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>By number of regions</source>
      <translation>Por número de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Check on the map that no region of “{label}” is tiny or scattered. Then “Report on regions” shows which of its units would fit better next door.</source>
      <translation>Confira no mapa que nenhuma região de “{label}” é minúscula ou dispersa. Depois, “Relatório sobre as regiões” mostra quais de suas unidades caberiam melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Do not use any of these plans to summarize these fields. Map the fields themselves.</source>
      <translation>Não use nenhum destes planos para resumir estes campos. Mapeie os próprios campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Maps of the plans</source>
      <translation>Mapas dos planos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Means drift with the number of regions, and explained variance tends to rise with it.</source>
      <translation>As médias mudam com o número de regiões, e a variância explicada tende a crescer com ele.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Plan</source>
      <translation>Plano</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Saving</source>
      <translation>Economia</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The best plan saves most: what it explains of the data, less a cost for each region and for each link across a border. That does not show that its borders are real.</source>
      <translation>O melhor plano é o que mais economiza: o que explica dos dados, menos um custo por cada região e por cada ligação que cruza uma fronteira. Isso não prova que as suas fronteiras sejam reais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The map shows “{label}”.</source>
      <translation>O mapa mostra “{label}”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The plans</source>
      <translation>Os planos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>The {shown} best of the {count} plans are mapped.</source>
      <translation>São mapeados os {shown} melhores dos {count} planos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>Which regions fit {layer} best</source>
      <translation>Quais regiões se ajustam melhor a {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>{count} ways to group them were tried: {plans}.</source>
      <translation>Foram testadas {count} formas de agrupá-las: {plans}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/comparison_page.py" />
      <source>{label} (the best)</source>
      <translation>{label} (o melhor)</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>1 of the {all:,} units on a border would fit better next door.</source>
      <translation>1 das {all} unidades de fronteira caberia melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>1 of {all:,} borders is real.</source>
      <translation>1 de {all} fronteiras é real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Against chance, the evidence is mixed.</source>
      <translation>Frente ao acaso, os indícios são mistos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>All units have the same values.</source>
      <translation>Todas as unidades têm os mesmos valores.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>At a real border, the data jumps by more than its own variation would explain. The largest step is from “{a}” to “{b}”, where {reason}.</source>
      <translation>Numa fronteira real, os dados saltam mais do que a sua própria variação explicaria. O maior salto vai de “{a}” a “{b}”, onde {reason}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Choose fields that vary.</source>
      <translation>Escolha campos que variem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Do not read any one border as a break in the data.</source>
      <translation>Não tome nenhuma fronteira em particular por uma quebra nos dados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>If the shapes have gaps between them, set a gap to close, or choose another kind of neighbour.</source>
      <translation>Se houver lacunas entre as formas, indique uma lacuna a fechar ou escolha outro tipo de vizinhança.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>In no test do they beat compact regions drawn at random.</source>
      <translation>Em nenhum teste superam regiões compactas traçadas ao acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Moving all the units that fit next door could split regions or upset their sizes: “Improve regions” finds the moves that keep them whole.</source>
      <translation>Mover todas as unidades que cabem ao lado poderia partir regiões ou desequilibrar seus tamanhos: “Melhorar regiões” acha os movimentos que as mantêm inteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>No border is real.</source>
      <translation>Nenhuma fronteira é real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>No two regions touch.</source>
      <translation>Não há duas regiões que se toquem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>No unit on a border would fit better next door.</source>
      <translation>Nenhuma unidade de fronteira caberia melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Nowhere does the data jump by more than its own variation would explain.</source>
      <translation>Em nenhum lugar os dados saltam mais do que a sua própria variação explicaria.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>On average, {field} is highest in “{top}” ({high}) and lowest in “{bottom}” ({low}).</source>
      <translation>Em média, {field} é mais alto em “{top}” ({high}) e mais baixo em “{bottom}” ({low}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Regions built from these same fields can beat chance even on noise.</source>
      <translation>Regiões construídas com estes mesmos campos podem superar o acaso até com ruído.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>So their borders cannot be judged.</source>
      <translation>Por isso, suas fronteiras não podem ser julgadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The clearest case is {unit}, in “{home}”, which is more like “{other}” ({reason}).</source>
      <translation>O caso mais claro é {unit}, em “{home}”, que se parece mais com “{other}” ({reason}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The data supports the real borders. The others show no clear step, or are too short to tell: question those first.</source>
      <translation>Os dados sustentam as fronteiras reais. As demais não mostram salto claro ou são curtas demais para saber: questione essas primeiro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The data supports these borders.</source>
      <translation>Os dados sustentam estas fronteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The difference is large for 1 unit.</source>
      <translation>A diferença é grande em 1 unidade.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The difference is large for {count:,} units.</source>
      <translation>A diferença é grande em {count} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The difference is nowhere large.</source>
      <translation>A diferença não é grande em nenhuma.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The one border is real.</source>
      <translation>A única fronteira é real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The regions account for {share:.0%} of the differences between units.</source>
      <translation>As regiões explicam {share:.0%} das diferenças entre unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The regions beat compact ones drawn at random in {count} of {all} tests.</source>
      <translation>As regiões superam outras compactas traçadas ao acaso em {count} de {all} testes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The regions fit better than chance.</source>
      <translation>As regiões se ajustam melhor que o acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>The regions fit no better than chance.</source>
      <translation>As regiões não se ajustam melhor que o acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>There is no verdict against chance.</source>
      <translation>Não há veredito frente ao acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>There is no verdict on the borders.</source>
      <translation>Não há veredito sobre as fronteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>These fields give no reason for these borders, though there may be others. For regions that follow the data, use “Build regions”.</source>
      <translation>Estes campos não dão motivo para estas fronteiras, embora possa haver outros. Para regiões que sigam os dados, use “Construir regiões”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>These regions were built from these same fields, so their borders would show steps even on noise.</source>
      <translation>Estas regiões foram construídas com estes mesmos campos, então suas fronteiras mostrariam saltos até com ruído.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>They follow the data more closely than compact regions drawn at random, by every test.</source>
      <translation>Seguem os dados mais de perto que regiões compactas traçadas ao acaso, em todos os testes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>They say most about {field} ({share:.0%}).</source>
      <translation>Do que mais dizem é de {field} ({share:.0%}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>To learn whether these regions are real, report on fields that were not used to build them.</source>
      <translation>Para saber se estas regiões são reais, faça um relatório com campos que não foram usados para construí-las.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>Too few random regions were drawn to compare with.</source>
      <translation>Foram sorteadas poucas regiões aleatórias para comparar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>What to do:</source>
      <translation>O que fazer:</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>{count:,} of the {all:,} units on a border would fit better next door.</source>
      <translation>{count} das {all} unidades de fronteira caberiam melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/findings.py" />
      <source>{count:,} of {all:,} borders are real.</source>
      <translation>{count} de {all} fronteiras são reais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>1 more lacks a value or a region.</source>
      <translation>A mais 1 falta um valor ou uma região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>The {units:,} units of {layer} are compared by {fields}.</source>
      <translation>As {units} unidades de {layer} são comparadas por {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>{count:,} more lack a value or a region.</source>
      <translation>A mais {count} falta um valor ou uma região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>“{label}” groups them into {count:,} regions.</source>
      <translation>“{label}” as agrupa em {count} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>Before and after</source>
      <translation>Antes e depois</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>Better regions for {layer}</source>
      <translation>Melhores regiões para {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>Check the list of moves against what the data does not know. Lock any unit that must stay, and run again.</source>
      <translation>Confronte a lista de movimentos com o que os dados não sabem. Bloqueie as unidades que devem ficar e execute de novo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>Keep the regions, or allow more moves and larger changes in size.</source>
      <translation>Mantenha as regiões, ou permita mais movimentos e maiores mudanças de tamanho.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>No region vanished or gained a piece, and the largest change in size is {change:.1%}.</source>
      <translation>Nenhuma região sumiu nem ganhou um pedaço, e a maior mudança de tamanho é de {change:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>Sizes</source>
      <translation>Tamanhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>The moves were chosen on these fields, so a better fit to them does not show that the new borders are real. The search weighs explained variance and border length; a silhouette may fall.</source>
      <translation>As mudanças foram escolhidas com estes campos, por isso um melhor ajuste a eles não mostra que as novas fronteiras sejam reais. A busca pondera a variância explicada e o comprimento das fronteiras; uma silhueta pode cair.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>The new regions. The units that moved are in full colour, and the others pale.</source>
      <translation>As novas regiões. As unidades movidas estão em cor forte, e as demais, pálidas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>The pairs of neighbours that a border divides went from {before:,} to {after:,}.</source>
      <translation>Os pares de vizinhas que uma fronteira separa passaram de {before} a {after}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>The regions now account for {after:.1%} of the differences between units; before, it was {before:.1%}.</source>
      <translation>As regiões agora explicam {after:.1%} das diferenças entre unidades; antes era {before:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>no field: for sizes, shape or fit as a whole</source>
      <translation>nenhum campo: por tamanhos, forma ou ajuste do conjunto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/improvement_page.py" />
      <source>{shown:,} of {count:,} are listed. The layer has them all.</source>
      <translation>São listados {shown} de {count}. A camada tem todos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/markup.py" />
      <source>en</source>
      <translation>pt</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>All units</source>
      <translation>Todas as unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>Each region's mean, in the field's own units: orange above the overall mean, and purple below. “Explained” is the share of a field's variation that lies between the regions, not within them.</source>
      <translation>A média de cada região, nas unidades do próprio campo: laranja acima da média geral e roxo abaixo. “Explicado” é a parte da variação de um campo que está entre as regiões, e não dentro delas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>Explained</source>
      <translation>Explicado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>The {shown} best explained of the {count:,} fields are shown.</source>
      <translation>São mostrados os {shown} mais bem explicados dos {count} campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/profile_section.py" />
      <source>What each region is like</source>
      <translation>Como é cada região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/region_rows.py" />
      <source>{shown:,} of the {count:,} regions are shown. For all of them, save the output “Regions” when you run this.</source>
      <translation>São mostradas {shown} das {count} regiões. Para ter todas, salve a saída “Regiões” ao executar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/region_rows.py" />
      <source>… 1 region …</source>
      <translation>… 1 região …</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/region_rows.py" />
      <source>… {count:,} regions …</source>
      <translation>… {count} regiões …</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Chance here means {draws} draws of as many random compact regions, with nothing given for sizes and shapes alone.</source>
      <translation>Aqui o acaso são {draws} sorteios de igual número de regiões compactas aleatórias, sem conceder nada aos tamanhos e às formas por si sós.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Every score depends on the chosen fields and their scaling.</source>
      <translation>Toda pontuação depende dos campos escolhidos e do seu escalonamento.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Log</source>
      <translation>Registro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Made with Geosilhouettes. Methods:</source>
      <translation>Feito com o Geosilhouettes; tradução automática. Métodos:</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Parameter</source>
      <translation>Parâmetro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Regions that were drawn from these same fields, by any means, can beat chance and show steps even on noise. That is no evidence that they are real.</source>
      <translation>Regiões traçadas a partir destes mesmos campos, por qualquer meio, podem superar o acaso e mostrar saltos até com ruído. Isso não prova que sejam reais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>The path measure rewards compact shapes. Arbitrary compact regions score well on it, and straggling regions that fit the data can score below 0.</source>
      <translation>A medida de caminho premia formas compactas. Regiões compactas arbitrárias pontuam bem, e regiões alongadas que se ajustam aos dados podem ficar abaixo de 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>There is no verdict against chance: that takes {fewest} draws of random regions.</source>
      <translation>Não há veredito frente ao acaso: são precisos {fewest} sorteios de regiões aleatórias.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>To repeat this run</source>
      <translation>Para repetir esta execução</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>What can mislead</source>
      <translation>O que pode enganar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>{layer} ({count} rows)</source>
      <translation>{layer} ({count} linhas)</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>A silhouette scores each unit from -1 to 1. Above 0 it is more like its own region than any other, and below 0 another suits it better. The boundary silhouette looks only at the regions that a unit touches. The path silhouette weighs likeness and nearness together. The classic one looks at every region, however far: with many regions most of its scores are below 0, so it finds outliers but does not grade a map.</source>
      <translation>Uma silhueta pontua cada unidade de -1 a 1. Acima de 0 ela se parece mais com sua região do que com qualquer outra, e abaixo de 0 outra lhe serve melhor. A silhueta de fronteira olha só as regiões em que a unidade encosta. A silhueta de caminho pesa ao mesmo tempo semelhança e proximidade. A clássica olha todas as regiões, por mais distantes: com muitas regiões quase todas as suas pontuações são negativas, então ela acha casos atípicos mas não dá nota a um mapa.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>A unit's nearest label is the other region that it is most like. That map has its colour.</source>
      <translation>O rótulo mais próximo de uma unidade é a outra região com que ela mais se parece. Esse mapa tem a cor dela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Each band is a region, with its units from best to worst. Blue units would fit another region better.</source>
      <translation>Cada faixa é uma região, com suas unidades da melhor à pior. As azuis se ajustariam melhor a outra região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Each dot is a unit. Upper left: it is like another region, but that one is far away. Lower left: another region is both more alike and within reach.</source>
      <translation>Cada ponto é uma unidade. Acima à esquerda: parece-se com outra região, mas esta fica longe. Abaixo à esquerda: outra região é mais parecida e está ao alcance.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Grey: the means that these regions would have if the data favoured them as much as each random draw. Black line: their true mean. p is the share of draws that did as well.</source>
      <translation>Cinza: as médias que estas regiões teriam se os dados as favorecessem tanto quanto a cada sorteio. Linha preta: a sua média real. p é a proporção de sorteios que se saíram tão bem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Maps of the scores</source>
      <translation>Mapas das pontuações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>No unit has a {kind} score.</source>
      <translation>Nenhuma unidade tem pontuação {kind}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Silhouettes by region</source>
      <translation>Silhuetas por região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The boundary measure counts only the units on a border.</source>
      <translation>A medida de fronteira conta apenas as unidades de fronteira.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The scores behind the findings</source>
      <translation>As pontuações por trás dos achados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The spread of scores</source>
      <translation>A distribuição das pontuações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The {kind} mean is {mean:.3f}.</source>
      <translation>A média {kind} é {mean:.3f}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The {kind} mean, {mean:.3f}, is better than chance ({expected:.3f}; p = {p:.3g}).</source>
      <translation>A média {kind}, {mean:.3f}, é melhor que o acaso ({expected:.3f}; p = {p:.3g}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>The {kind} mean, {mean:.3f}, is no better than chance ({expected:.3f}; p = {p:.2f}).</source>
      <translation>A média {kind}, {mean:.3f}, não é melhor que o acaso ({expected:.3f}; p = {p:.2f}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>no field differs</source>
      <translation>nenhum campo difere</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>unit {id}</source>
      <translation>unidade {id}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>{count:,} more</source>
      <translation>mais {count}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>{field} goes from {first} to {second}</source>
      <translation>{field} passa de {first} a {second}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>{field} {value}; its region {own}; across the border {there}</source>
      <translation>{field} {value}; sua região {own}; do outro lado {there}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>{field} {value}; its region {own}; the other {there}</source>
      <translation>{field} {value}; sua região {own}; a outra {there}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/wording.py" />
      <source>{first} and {last}</source>
      <translation>{first} e {last}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>Close QGIS, run OSGeo4W Setup, choose Advanced Install, and add or update: {packages}</source>
      <translation>Feche o QGIS, execute o OSGeo4W Setup, escolha a instalação avançada e adicione ou atualize: {packages}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>Run this with the Python of QGIS, then restart QGIS: {command}</source>
      <translation>Execute isto com o Python do QGIS e reinicie o QGIS: {command}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>{package} cannot be imported ({error}).</source>
      <translation>Não é possível importar {package} ({error}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/requirements.py" />
      <source>{package} {version} is too old.</source>
      <translation>{package} {version} é antigo demais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Choose at least one field for {parameter}.</source>
      <translation>Escolha pelo menos um campo para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Choose at most {limit:,} fields for {parameter}.</source>
      <translation>Escolha no máximo {limit} campos para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Give either WEIGHTS or LINK_TABLE, not both.</source>
      <translation>Indique WEIGHTS ou LINK_TABLE, não os dois.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>LINK_WEIGHT=file needs a WEIGHTS file or a LINK_TABLE. Give one, or choose another link weight.</source>
      <translation>LINK_WEIGHT=file precisa de um arquivo WEIGHTS ou de uma LINK_TABLE. Indique um ou escolha outro peso de ligação.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>MAX_REGIONS must be at least MIN_REGIONS, and less than {limit} above it.</source>
      <translation>MAX_REGIONS deve ser pelo menos MIN_REGIONS e excedê-lo em menos de {limit}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>MAX_SIZE must be at least MIN_SIZE.</source>
      <translation>MAX_SIZE deve ser pelo menos MIN_SIZE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Size bounds need METHOD=ward with IMPROVE. Choose that, or leave them empty.</source>
      <translation>Os limites de tamanho precisam de METHOD=ward com IMPROVE. Escolha isso, ou deixe-os vazios.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The cosine metric needs two fields or more. Add a field or change the metric.</source>
      <translation>A métrica cosine requer dois campos ou mais. Acrescente um campo ou mude a métrica.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The distance contiguity needs DISTANCE, which is under the advanced parameters.</source>
      <translation>A contiguidade distance requer DISTANCE, que está nos parâmetros avançados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>{value} is not a valid number for {parameter}.</source>
      <translation>{value} não é um número válido para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>“{field}” is under both FIELDS and CATEGORIES. Choose one.</source>
      <translation>“{field}” está tanto em FIELDS quanto em CATEGORIES. Escolha um.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>“{value}” is not a choice for {parameter}. Use one of: {choices}.</source>
      <translation>“{value}” não é uma opção de {parameter}. Use uma destas: {choices}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/typed_lists.py" />
      <source>FIELD_WEIGHTS cannot take “{item}”. Write name=factor, with a factor of 0 or more, once for any of {fields}, and semicolons between.</source>
      <translation>FIELD_WEIGHTS não aceita “{item}”. Escreva nome=fator, com um fator de 0 ou mais, uma vez para qualquer um de {fields}, e separe com ponto e vírgula.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/typed_lists.py" />
      <source>FIELD_WEIGHTS gives every field a factor of 0. Give one a larger factor.</source>
      <translation>FIELD_WEIGHTS dá a todos os campos um fator de 0. Dê a algum um fator maior.</translation>
    </message>
  </context>
</TS>
