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
      <source>Letters are lost in “{field}”, as in “{example}”, so different names may count as one. The layer was read in the wrong encoding. Choose the file's own under Layer Properties &gt; Source &gt; Data source encoding, or name it in a .cpg file beside a shapefile.</source>
      <translation>Perderam-se letras em “{field}”, como em “{example}”, por isso nomes diferentes podem contar como um só. A camada foi lida com a codificação errada. Escolha a do arquivo em Propriedades da camada &gt; Fonte &gt; Codificação da fonte de dados, ou indique-a em um arquivo .cpg ao lado do shapefile.</translation>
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
      <source>No link joins two regions. Try TOLERANCE, CONNECT or another contiguity.</source>
      <translation>Nenhuma ligação une duas regiões. Tente TOLERANCE, CONNECT ou outra contiguidade.</translation>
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
      <source>{measure} has no mean, since no unit with a score has any population.</source>
      <translation>{measure} não tem média, pois nenhuma unidade com pontuação tem população.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: mean {mean:.3f} over {count} units, {share:.0%} of them below 0.</source>
      <translation>{measure}: média de {mean:.3f} em {count} unidades, {share:.0%} delas abaixo de 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: weighted mean {mean:.3f} over {count} units, with {share:.0%} of their “{population}” below 0.</source>
      <translation>{measure}: média ponderada {mean:.3f} em {count} unidades, com {share:.0%} de sua “{population}” abaixo de 0.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{measure}: {mean:.3f}, from 1 unit.</source>
      <translation>{measure}: {mean:.3f}, de 1 unidade.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>{units} units in {regions} regions.</source>
      <translation>{units} unidades em {regions} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/narration.py" />
      <source>“{population}” sums to {total}, and the regions' sizes run from {smallest} to {largest}.</source>
      <translation>“{population}” soma {total}, e os tamanhos das regiões vão de {smallest} a {largest}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Commonest nearest label</source>
      <translation>Rótulo próximo mais frequente</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Pieces</source>
      <translation>Fragmentos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Region</source>
      <translation>Região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Roundness</source>
      <translation>Circularidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Share of scores below 0</source>
      <translation>Proporção de pontuações abaixo de 0</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Size</source>
      <translation>Tamanho</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Size ({population})</source>
      <translation>Tamanho ({population})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/region_tables.py" />
      <source>Units</source>
      <translation>Unidades</translation>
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
      <source>no neighbour in another region that has any population</source>
      <translation>nenhum vizinho em outra região que tenha população</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other region can be reached</source>
      <translation>nenhuma outra região pode ser alcançada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/scores.py" />
      <source>no other region with any population can be reached</source>
      <translation>não se alcança nenhuma outra região com população</translation>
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
      <source>Field with the strongest evidence</source>
      <translation>Campo com a evidência mais forte</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Finding</source>
      <translation>Resultado</translation>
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
      <source>Real border</source>
      <translation>Fronteira real</translation>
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
      <source>Units on side {side}</source>
      <translation>Unidades do lado {side}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/analysis/tabulation.py" />
      <source>Why ({kind})</source>
      <translation>Por quê ({kind})</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>All units have the same values.</source>
      <translation>Todas as unidades têm os mesmos valores.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>Choose fields that vary.</source>
      <translation>Escolha campos que variem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>On average, {field} is highest in “{top}” ({high}) and lowest in “{bottom}” ({low}).</source>
      <translation>Em média, {field} é mais alto em “{top}” ({high}) e mais baixo em “{bottom}” ({low}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>The regions account for {share:.0%} of the differences between units.</source>
      <translation>As regiões explicam {share:.0%} das diferenças entre unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>They say most about {field} ({share:.0%}).</source>
      <translation>Do que mais dizem é de {field} ({share:.0%}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/finding.py" />
      <source>What to do:</source>
      <translation>O que fazer:</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/names.py" />
      <source>unit {id}</source>
      <translation>unidade {id}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>1 of {all:,} borders is real.</source>
      <translation>1 de {all} fronteiras é real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At 1 border there is no step, though a large one would have shown.</source>
      <translation>Em 1 fronteira não há salto, embora um grande tivesse aparecido.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At 1 border, one cannot tell.</source>
      <translation>Em 1 fronteira não é possível saber.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At a real border, the data jumps by more than at those that a search draws on meaningless data.</source>
      <translation>Em uma fronteira real, os dados saltam mais do que nas que uma busca traça sobre dados sem sentido.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At a real border, the data jumps by more than its own variation would explain.</source>
      <translation>Em uma fronteira real, os dados saltam mais do que sua própria variação explicaria.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At {count:,} borders there is no step, though a large one would have shown.</source>
      <translation>Em {count:,} fronteiras não há salto, embora um grande tivesse aparecido.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>At {count:,} borders, one cannot tell.</source>
      <translation>Em {count:,} fronteiras não é possível saber.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>No border is shown to be real.</source>
      <translation>Nenhuma fronteira se mostrou real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>No two regions touch.</source>
      <translation>Não há duas regiões que se toquem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>Regions drawn from these same fields must be held against those that a search draws on meaningless data, and these are too unlike them, as scattered clusters are.</source>
      <translation>Regiões traçadas com estes mesmos campos devem ser comparadas às que uma busca traça sobre dados sem sentido, e estas são diferentes demais delas, como acontece com grupos dispersos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>So their borders cannot be judged.</source>
      <translation>Por isso, suas fronteiras não podem ser julgadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>The largest real step is from “{a}” to “{b}”, where {reason}.</source>
      <translation>O maior salto real vai de “{a}” a “{b}”, onde {reason}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>The one border is real.</source>
      <translation>A única fronteira é real.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>There is no verdict on the borders.</source>
      <translation>Não há veredito sobre as fronteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_borders.py" />
      <source>{count:,} of {all:,} borders are real.</source>
      <translation>{count} de {all} fronteiras são reais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>Check on the map that no region of “{label}” is tiny or scattered. Then “Report on regions” shows which of its units would fit better next door.</source>
      <translation>Confira no mapa que nenhuma região de “{label}” é minúscula ou dispersa. Depois, “Relatório sobre as regiões” mostra quais de suas unidades caberiam melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>Do not use any of these plans to summarize these fields. Map the fields themselves.</source>
      <translation>Não use nenhum destes planos para resumir estes campos. Mapeie os próprios campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>No plan here has more regions, so a larger count may do better. Data that changes smoothly, without steps, has no natural number of regions.</source>
      <translation>Nenhum destes planos tem mais regiões, então um número maior pode se sair melhor. Dados que mudam suavemente, sem saltos, não têm um número natural de regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>No plan is better than having no regions: none explains enough to pay for its borders.</source>
      <translation>Nenhum plano é melhor do que não ter regiões: nenhum explica o bastante para compensar as suas fronteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>The best plan is “{field}”, with {count} regions.</source>
      <translation>O melhor plano é “{field}”, com {count} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_comparison.py" />
      <source>The best plan saves most: what it explains of the data, less a cost for each region and for each link across a border. That does not show that its borders are real.</source>
      <translation>O melhor plano é o que mais economiza: o que explica dos dados, menos um custo por cada região e por cada ligação que cruza uma fronteira. Isso não prova que as suas fronteiras sejam reais.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>1 of the {all:,} units holds most of the variance of “{field}”: {units}.</source>
      <translation>1 das {all:,} unidades concentra a maior parte da variância de “{field}”: {units}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>If few people live there, set POPULATION.</source>
      <translation>Se ali vive pouca gente, indique POPULATION.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>Of the {all:,} units that lack a value, {count:,} lie in “{region}”. Its figures rest on {rest:,} of its {units:,} units.</source>
      <translation>Das {all:,} unidades sem algum valor, {count:,} ficam em “{region}”. Seus números se baseiam em {rest:,} de suas {units:,} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>The same goes for {fields}.</source>
      <translation>O mesmo vale para {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>Those few may decide the results. Check their values, or set SCALING to rank.</source>
      <translation>Essas poucas podem decidir os resultados. Confira seus valores, ou defina SCALING como rank.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_data.py" />
      <source>{count:,} of the {all:,} units hold most of the variance of “{field}”: {units}.</source>
      <translation>{count:,} das {all:,} unidades concentram a maior parte da variância de “{field}”: {units}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>If it was drawn from them, answer fitted to “{question}”: {outcome}.</source>
      <translation>Se foi traçado com eles, responda fitted a “{question}”: {outcome}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>If it was drawn without them, answer independent to “{question}”: {outcome}.</source>
      <translation>Se foi traçado sem eles, responda independent a “{question}”: {outcome}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>It does not look like a clustering of them.</source>
      <translation>Não parece um agrupamento deles.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>It follows them as closely as a clustering does, which finds steps even in noise, so the test is stricter.</source>
      <translation>Ele os segue tão de perto quanto um agrupamento, que encontra saltos até no ruído, por isso o teste é mais rigoroso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>That was stated for this run.</source>
      <translation>Assim foi indicado para esta execução.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>This plugin made it, and a search finds steps even in noise, so the test is stricter.</source>
      <translation>Este complemento o criou, e uma busca encontra saltos até no ruído, por isso o teste é mais rigoroso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>its borders then get no verdict</source>
      <translation>suas fronteiras ficam então sem veredito</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>the count of real borders is then {real:,} of {all:,}</source>
      <translation>o número de fronteiras reais passa a ser {real:,} de {all:,}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>“{label}” is taken as drawn from these fields.</source>
      <translation>Supõe-se que “{label}” foi traçado com estes campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_origin.py" />
      <source>“{label}” is taken as drawn without these fields.</source>
      <translation>Supõe-se que “{label}” foi traçado sem estes campos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>1 unit moved.</source>
      <translation>1 unidade foi movida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Check the list of moves against what the data does not know. Lock any unit that must stay, and run again.</source>
      <translation>Confronte a lista de movimentos com o que os dados não sabem. Bloqueie as unidades que devem ficar e execute de novo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>In “{population}”, the regions run from {smallest} to {largest}. They have {fewest:,} to {most:,} units.</source>
      <translation>Em “{population}”, as regiões vão de {smallest} a {largest}. Têm de {fewest:,} a {most:,} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It makes 1 split in “{field}”.</source>
      <translation>Faz 1 divisão em “{field}”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It makes {count:,} splits in “{field}”.</source>
      <translation>Faz {count:,} divisões em “{field}”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It meets {rules}.</source>
      <translation>Cumpre {rules}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>It misses {rules}.</source>
      <translation>Descumpre {rules}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Keep the regions, or allow more moves and larger changes in size.</source>
      <translation>Mantenha as regiões, ou permita mais movimentos e maiores mudanças de tamanho.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No plan can have more regions.</source>
      <translation>Nenhum plano pode ter mais regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No plan can have more than {most:,} regions.</source>
      <translation>Nenhum plano pode ter mais de {most:,} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No plan can move a size of less than {least}.</source>
      <translation>Nenhum plano pode transferir um tamanho menor que {least}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No region vanished or gained a piece, and the largest change in size is {change:.1%}.</source>
      <translation>Nenhuma região sumiu nem ganhou um pedaço, e a maior mudança de tamanho é de {change:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No unit was moved.</source>
      <translation>Nenhuma unidade foi transferida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>No unit was moved: no move was found that is allowed and makes the regions better.</source>
      <translation>Nenhuma unidade foi movida: não foi encontrada uma mudança permitida que melhore as regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>That bound goes by the totals alone, so the true limit may be lower.</source>
      <translation>Essa cota se baseia só nos totais, portanto o limite real pode ser menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>That counts only what lay outside the bounds. More must move where it passes through other regions.</source>
      <translation>Isso conta só o que estava fora dos limites. É preciso transferir mais quando passa por outras regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>That is {size} of “{population}”.</source>
      <translation>Isso representa {size} de “{population}”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The pairs of neighbours that a border divides went from {before:,} to {after:,}.</source>
      <translation>Os pares de vizinhas que uma fronteira separa passaram de {before} a {after}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The plan does not meet every rule.</source>
      <translation>O plano não cumpre todas as regras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The plan meets every rule.</source>
      <translation>O plano cumpre todas as regras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The regions have {fewest:,} to {most:,} units.</source>
      <translation>As regiões têm de {fewest:,} a {most:,} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The regions now account for {after:.1%} of the differences between units; before, it was {before:.1%}.</source>
      <translation>As regiões agora explicam {after:.1%} das diferenças entre unidades; antes era {before:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The smallest patch has {smallest} of “{population}”, and the least allowed is {least}.</source>
      <translation>A menor mancha tem {smallest} de “{population}”, e o mínimo permitido é {least}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The smallest patch has {smallest} units, and the least allowed is {least}.</source>
      <translation>A menor mancha tem {smallest} unidades, e o mínimo permitido é {least}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>The zones are numbered by rising {field}.</source>
      <translation>As zonas são numeradas por {field} crescente.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Their sizes are within {off:.1%} of equal.</source>
      <translation>Seus tamanhos diferem da igualdade em no máximo {off:.1%}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>Those that are smaller are whole islands.</source>
      <translation>As que são menores são ilhas inteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>{count:,} units moved.</source>
      <translation>{count} unidades foram movidas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>“{label}” has {count:,} regions.</source>
      <translation>“{label}” tem {count:,} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_plans.py" />
      <source>“{label}” has {count:,} zones in {patches:,} patches.</source>
      <translation>“{label}” tem {count:,} zonas em {patches:,} manchas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>1 of the {all:,} units on a border would fit better next door.</source>
      <translation>1 das {all} unidades de fronteira caberia melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Chance here means compact regions drawn at random ({p}).</source>
      <translation>Aqui o acaso são regiões compactas traçadas aleatoriamente ({p}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Chance here means regions that a search draws on meaningless data ({p}).</source>
      <translation>Aqui o acaso são as regiões que uma busca traça sobre dados sem sentido ({p}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>For a fairer test of these regions, report on fields that were not used to draw them.</source>
      <translation>Para um teste mais justo destas regiões, faça o relatório com campos que não foram usados para traçá-las.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>For regions that follow the data, use “Build regions”.</source>
      <translation>Para obter regiões que sigam os dados, use “Construir regiões”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>If the borders should follow these fields, question those with no step first.</source>
      <translation>Se as fronteiras devem seguir estes campos, questione primeiro as que não têm salto.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>If the shapes have gaps between them, set a gap to close, or choose another kind of neighbour.</source>
      <translation>Se houver lacunas entre as formas, indique uma lacuna a fechar ou escolha outro tipo de vizinhança.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Moving all the units that fit next door could split regions or upset their sizes: “Improve regions” finds the moves that keep them whole.</source>
      <translation>Mover todas as unidades que cabem ao lado poderia partir regiões ou desequilibrar seus tamanhos: “Melhorar regiões” acha os movimentos que as mantêm inteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>No unit on a border would fit better next door.</source>
      <translation>Nenhuma unidade de fronteira caberia melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Regions drawn from these same fields are judged by their borders.</source>
      <translation>Regiões traçadas com estes mesmos campos são julgadas por suas fronteiras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The case that weighs most is {unit}, in “{home}”, which is more like “{other}” ({reason}).</source>
      <translation>O caso que mais pesa é {unit}, em “{home}”, que se parece mais com “{other}” ({reason}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The clearest case is {unit}, in “{home}”, which is more like “{other}” ({reason}).</source>
      <translation>O caso mais claro é {unit}, em “{home}”, que se parece mais com “{other}” ({reason}).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The difference is large for 1 unit.</source>
      <translation>A diferença é grande em 1 unidade.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The difference is large for {count:,} units.</source>
      <translation>A diferença é grande em {count} unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The difference is nowhere large.</source>
      <translation>A diferença não é grande em nenhuma.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The regions fit better than chance.</source>
      <translation>As regiões se ajustam melhor que o acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>The regions fit no better than chance.</source>
      <translation>As regiões não se ajustam melhor que o acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>There is no verdict against chance.</source>
      <translation>Não há veredito frente ao acaso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>There is nothing fair to compare these regions with.</source>
      <translation>Não há nada justo com que comparar estas regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>These fields give no cause to redraw any border as a whole.</source>
      <translation>Estes campos não dão motivo para traçar de novo nenhuma fronteira inteira.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Too few random regions were drawn to compare with.</source>
      <translation>Foram sorteadas poucas regiões aleatórias para comparar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>Where one cannot tell, do not take the border as either a break in the data or none.</source>
      <translation>Onde não é possível saber, não tome a fronteira por uma ruptura nos dados nem pelo contrário.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/of_report.py" />
      <source>{count:,} of the {all:,} units on a border would fit better next door.</source>
      <translation>{count} das {all} unidades de fronteira caberiam melhor ao lado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>no field differs</source>
      <translation>nenhum campo difere</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>no one field: its region is just more varied</source>
      <translation>nenhum campo em particular: sua região é apenas mais variada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{count:,} more</source>
      <translation>mais {count}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{field} goes from {first} to {second}</source>
      <translation>{field} passa de {first} a {second}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{field} {value}; its region {own}; across the border {there}</source>
      <translation>{field} {value}; sua região {own}; do outro lado {there}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{field} {value}; its region {own}; the other {there}</source>
      <translation>{field} {value}; sua região {own}; a outra {there}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/findings/wording.py" />
      <source>{first} and {last}</source>
      <translation>{first} e {last}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/cells.py" />
      <source>Use rook or knn contiguity.</source>
      <translation>Use a contiguidade rook ou knn.</translation>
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
      <location filename="../geosilhouettes_plugin/core/graph/shape_pairs.py" />
      <source>Lower TOLERANCE, which is in the layer's units, or remove stacked shapes.</source>
      <translation>Reduza TOLERANCE, que está em unidades da camada, ou remova as formas empilhadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/voronoi.py" />
      <source>Many points share one place: merge them first.</source>
      <translation>Muitos pontos estão no mesmo lugar: funda-os antes.</translation>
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
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>1 unit has no neighbours. A .gwt file keeps it as a link to itself of weight 0, which spdep, pygeoda and libpysal's W count as a neighbour. For those, end WEIGHTS_OUT in .gal.</source>
      <translation>1 unidade não tem vizinhos. Um arquivo .gwt a mantém como uma ligação a si mesma de peso 0, que spdep, pygeoda e o W do libpysal contam como vizinho. Para eles, termine WEIGHTS_OUT em .gal.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>GeoDa reads the ids of a field named “{field}” as row numbers, and these are not. For GeoDa, choose another ID_FIELD or leave it empty.</source>
      <translation>O GeoDa lê os ids de um campo chamado “{field}” como números de linha, e estes não são. Para o GeoDa, escolha outro ID_FIELD ou deixe-o vazio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>GeoDa will not match the weights file to “{field}”. It needs a field of integers or text, with no spaces or double quotes in its name or values. For GeoDa, choose another ID_FIELD or leave it empty.</source>
      <translation>O GeoDa não conseguirá associar o arquivo de pesos a “{field}”. Ele precisa de um campo de inteiros ou de texto, sem espaços nem aspas duplas no nome ou nos valores. Para o GeoDa, escolha outro ID_FIELD ou deixe-o vazio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/graph/weights_warnings.py" />
      <source>{count} units have no neighbours. A .gwt file keeps each as a link to itself of weight 0, which spdep, pygeoda and libpysal's W count as a neighbour. For those, end WEIGHTS_OUT in .gal.</source>
      <translation>{count} unidades não têm vizinhos. Um arquivo .gwt mantém cada uma como uma ligação a si mesma de peso 0, que spdep, pygeoda e o W do libpysal contam como vizinho. Para eles, termine WEIGHTS_OUT em .gal.</translation>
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
      <source>Loosen that rule or change the count.</source>
      <translation>Afrouxe essa regra ou mude o número de regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>Loosen that rule, try another SEED, or set KEEP_NEAREST to write that plan.</source>
      <translation>Afrouxe essa regra, tente outra SEED, ou ative KEEP_NEAREST para gravar esse plano.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>No other count from MIN_REGIONS to MAX_REGIONS succeeded.</source>
      <translation>Nenhum outro número entre MIN_REGIONS e MAX_REGIONS deu certo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>There are {units} usable units. MAX_REGIONS must be less than that.</source>
      <translation>Há {units} unidades utilizáveis. MAX_REGIONS deve ser menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} has only {count} regions: too few rows differ.</source>
      <translation>{field} tem apenas {count} regiões: há poucas linhas diferentes.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} holds the nearest plan.</source>
      <translation>{field} contém o plano mais próximo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_regions.py" />
      <source>{field} is not written.</source>
      <translation>{field} não é gravado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Only {count:,} zones could be made: too few places differ.</source>
      <translation>Só foi possível criar {count:,} zonas: poucos lugares diferem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Patch</source>
      <translation>Mancha</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Rate</source>
      <translation>Dose</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>The map has room for at most {most:,} patches of {size}, and so not for {count:,} zones. Lower MIN_PATCH or ZONES.</source>
      <translation>No mapa cabem no máximo {most:,} manchas de {size}, e portanto não {count:,} zonas. Reduza MIN_PATCH ou ZONES.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/build_zones.py" />
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>1 unit cannot be linked to the others, and gets no region.</source>
      <translation>1 unidade não pode ser ligada às demais e fica sem região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>No unit has a link or a shape. Check the links.</source>
      <translation>Nenhuma unidade tem uma ligação ou uma forma. Verifique as ligações.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>Rows that lack a value count in no fit. They still get a region, and count for its size.</source>
      <translation>Linhas sem algum valor não contam no ajuste. Mesmo assim recebem uma região, e contam para seu tamanho.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>Rules that it breaks</source>
      <translation>Regras que descumpre</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/building.py" />
      <source>{count:,} units cannot be linked to the others, and get no region.</source>
      <translation>{count} unidades não podem ser ligadas às demais e ficam sem região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>1 unit is locked.</source>
      <translation>1 unidade está bloqueada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Locking fewer units may help.</source>
      <translation>Bloquear menos unidades pode ajudar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Loosen that rule.</source>
      <translation>Afrouxe essa regra.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Moved</source>
      <translation>Movida</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>New label</source>
      <translation>Novo rótulo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>No moves that meet the rules were found, though some may exist.</source>
      <translation>Não foram encontradas transferências que cumpram as regras, embora possam existir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>Size before</source>
      <translation>Tamanho antes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>The nearest plan misses {rules}.</source>
      <translation>O plano mais próximo descumpre {rules}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>The rules are impossible for these {count:,} regions.</source>
      <translation>As regras são impossíveis para estas {count:,} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>the whole map</source>
      <translation>o mapa inteiro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/changing.py" />
      <source>{count:,} units are locked.</source>
      <translation>{count} unidades estão bloqueadas.</translation>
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
      <source>Drawn from these fields</source>
      <translation>Traçado com estes campos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Explained variance</source>
      <translation>Variância explicada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Fewest units</source>
      <translation>Mínimo de unidades</translation>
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
      <source>Largest size</source>
      <translation>Tamanho máximo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Links across borders</source>
      <translation>Ligações que cruzam fronteiras</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>P-value of the whole plan</source>
      <translation>Valor p do plano inteiro</translation>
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
      <source>Smallest size</source>
      <translation>Tamanho mínimo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>Taken as drawn from these fields: {plans}.</source>
      <translation>Supõe-se que foram traçados com estes campos: {plans}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>The plans have no units in common, so they cannot be compared. Choose LABELS that label the same rows.</source>
      <translation>Os planos não têm unidades em comum, por isso não podem ser comparados. Escolha LABELS que rotulem as mesmas linhas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/compare.py" />
      <source>The plans label different rows. The best is chosen on the {count:,} units that all of them label.</source>
      <translation>Os planos rotulam linhas diferentes. O melhor é escolhido com as {count:,} unidades que todos rotulam.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>1 link was added across the shortest gap, to join separate parts: {links}.</source>
      <translation>Foi adicionada 1 ligação através do menor vão, para unir partes separadas: {links}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>A plan of {count:,} regions is impossible.</source>
      <translation>Um plano de {count:,} regiões é impossível.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>No plan of {count:,} regions that meets the rules was found, though one may exist.</source>
      <translation>Não foi encontrado nenhum plano de {count:,} regiões que cumpra as regras, embora possa existir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>The rules are impossible.</source>
      <translation>As regras são impossíveis.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>the separate part that holds {unit}</source>
      <translation>a parte separada que contém {unit}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>{count:,} links were added across the shortest gaps, to join separate parts: {links}.</source>
      <translation>Foram adicionadas {count:,} ligações através dos menores vãos, para unir partes separadas: {links}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/contiguous.py" />
      <source>“{value}” of “{field}”</source>
      <translation>“{value}” de “{field}”</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>After</source>
      <translation>Depois</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>All sizes lie within {share:.1%} of equal, and will stay so. To allow more, set SIZE_CHANGE or BALANCE.</source>
      <translation>Todos os tamanhos estão a no máximo {share:.1%} da igualdade, e continuarão assim. Para permitir mais, indique SIZE_CHANGE ou BALANCE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>BALANCE replaces SIZE_CHANGE, which is not used.</source>
      <translation>BALANCE substitui SIZE_CHANGE, que não é usado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>Before</source>
      <translation>Antes</translation>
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
      <source>Rows that have a region but lack a value keep their region, and count for its size.</source>
      <translation>As linhas que têm região mas carecem de um valor mantêm sua região e contam para o tamanho dela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/improve.py" />
      <source>The rules can be met with {needed:,} moves, but the limit is {count:,}: raise MAX_MOVES.</source>
      <translation>As regras podem ser cumpridas com {needed:,} transferências, mas o limite é {count:,}: aumente MAX_MOVES.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/job.py" />
      <source>“{field}” is 0 or missing for every usable unit. Choose another POPULATION, or none.</source>
      <translation>“{field}” é 0 ou falta em todas as unidades utilizáveis. Escolha outra POPULATION, ou nenhuma.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/judging.py" />
      <source>Draws of random regions for the chance baseline: {count}.</source>
      <translation>Sorteios de regiões aleatórias para a referência do acaso: {count}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/judging.py" />
      <source>ORIGIN=auto took {taken}. The other answer is ORIGIN={other}.</source>
      <translation>ORIGIN=auto adotou {taken}. A outra resposta é ORIGIN={other}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/most_regions.py" />
      <source>Give a floor above 0: MIN_SIZE, or one in LIMITS, such as households&gt;=40.</source>
      <translation>Indique um mínimo maior que 0: MIN_SIZE, ou um em LIMITS, como households&gt;=40.</translation>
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
      <source>No row has a value in all of {fields}. Choose fewer fields.</source>
      <translation>Nenhuma linha tem valor em todos estes campos: {fields}. Escolha menos campos.</translation>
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
      <source>To score one period, filter the layer first (Layer &gt; Filter).</source>
      <translation>Para pontuar um só período, filtre antes a camada (Camada &gt; Filtrar).</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>Units with no value in “{field}” count as 0 ({count} in all): features {ids}.</source>
      <translation>Unidades sem valor em “{field}” contam como 0 ({count} no total): feições {ids}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>“{field}” has whole numbers in the hundreds beside small ones with three decimals. If its file marks thousands with a point, load the field as text.</source>
      <translation>“{field}” tem inteiros na casa das centenas ao lado de números pequenos com três decimais. Se o seu arquivo marca os milhares com ponto, carregue o campo como texto.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/preparation.py" />
      <source>“{field}” is below 0 in features {ids}. For {parameter}, choose a field of counts or amounts.</source>
      <translation>“{field}” é menor que 0 nas feições {ids}. Para {parameter}, escolha um campo de contagens ou quantidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rebalance.py" />
      <source>Give a rule for the sizes: BALANCE, MIN_SIZE, MAX_SIZE or LIMITS.</source>
      <translation>Indique uma regra para os tamanhos: BALANCE, MIN_SIZE, MAX_SIZE ou LIMITS.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>1 unit is a centre.</source>
      <translation>1 unidade é um centro.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>the count of centres</source>
      <translation>o número de centros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>the count of units</source>
      <translation>o número de unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>the sum of “{field}”</source>
      <translation>a soma de “{field}”</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/jobs/rule_reading.py" />
      <source>{count:,} units are centres.</source>
      <translation>{count:,} unidades são centros.</translation>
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
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>and {count:,} more</source>
      <translation>e mais {count:,}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>region {name} has {total}, not {wanted}</source>
      <translation>a região {name} tem {total}, e não {wanted}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>regions {regions} cross “{field}”</source>
      <translation>as regiões {regions} cruzam “{field}”</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/checking.py" />
      <source>{groups} of “{field}” lie in several regions</source>
      <translation>{groups} de “{field}” ficam em várias regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/limits.py" />
      <source>LIMITS cannot take “{item}”. Write a field, then &gt;= or &lt;=, then a sum of 0 or more without marks for thousands, as in households&gt;=40;area&lt;=50.</source>
      <translation>LIMITS não aceita “{item}”. Escreva um campo, depois &gt;= ou &lt;=, e depois uma soma de 0 ou mais sem separadores de milhar, como em households&gt;=40;area&lt;=50.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/limits.py" />
      <source>LIMITS names “{field}”, which the layer lacks. Its fields are {fields}.</source>
      <translation>LIMITS cita “{field}”, que a camada não tem. Seus campos são {fields}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject} it has {total}, and {rule} asks for {wanted} in each region.</source>
      <translation>Para {subject} tem {total}, e {rule} pede {wanted} em cada região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject}, {first} asks for {these}, and {second} for {those}.</source>
      <translation>Para {subject}, {first} pede {these}, e {second} pede {those}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject}, {rule} asks for {wanted} in each region, but the total of {total} makes a mean of {mean}.</source>
      <translation>Para {subject}, {rule} pede {wanted} em cada região, mas o total de {total} dá uma média de {mean}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>For {subject}, {rule} asks for {wanted}, and these alone have more: {cases}.</source>
      <translation>Para {subject}, {rule} pede {wanted}, e estas sozinhas têm mais: {cases}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>No number of regions suits {part}.</source>
      <translation>Nenhum número de regiões serve para {part}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>TOGETHER keeps “{group}” whole, but it lies both in {first} and in {second}.</source>
      <translation>TOGETHER mantém “{group}” inteiro, mas ele fica tanto em {first} quanto em {second}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>The same goes for {count:,} more, such as {parts}.</source>
      <translation>O mesmo vale para mais {count:,}, como {parts}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>The same goes for {parts}.</source>
      <translation>O mesmo vale para {parts}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>Under {rules}, the map can hold at most {possible:,} regions.</source>
      <translation>Com {rules}, cabem no mapa no máximo {possible:,} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>Under {rules}, the map's {parts:,} separate parts need at least {needed:,} regions.</source>
      <translation>Com {rules}, as {parts:,} partes separadas do mapa precisam de pelo menos {needed:,} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>contiguity</source>
      <translation>a contiguidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/obstacles.py" />
      <source>{group}, kept whole by TOGETHER</source>
      <translation>{group}, que TOGETHER mantém inteiro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/rules.py" />
      <source>at least {low}</source>
      <translation>pelo menos {low}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/rules.py" />
      <source>at most {high}</source>
      <translation>no máximo {high}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/rules/rules.py" />
      <source>{low} to {high}</source>
      <translation>de {low} a {high}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/ids.py" />
      <source>ID_FIELD “{field}” has missing or repeated values: {values}. Choose a field with a different value for each feature.</source>
      <translation>ID_FIELD “{field}” tem valores ausentes ou repetidos: {values}. Escolha um campo com um valor diferente para cada feição.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/labels.py" />
      <source>Field “{field}” has labels that differ only in case, spacing or closing punctuation: {labels}. Correct them, or set LABEL_CASE to merge or distinct.</source>
      <translation>O campo “{field}” tem rótulos que só diferem em maiúsculas, espaços ou pontuação final: {labels}. Corrija-os, ou defina LABEL_CASE como merge ou distinct.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/labels.py" />
      <source>“{field}” mixes types that cannot be sorted. Give it one type.</source>
      <translation>“{field}” mistura tipos que não podem ser ordenados. Deixe-o com um só tipo.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/no_data.py" />
      <source>Field “{field}” holds {marks}, which may mean “no data”. If it does, set NO_DATA to {listed}. If it is a real label, set NO_DATA to none. That also ends the guessing of codes such as -9999, so list any that the layer has: none;-9999.</source>
      <translation>O campo “{field}” contém {marks}, que pode significar “sem dados”. Se for o caso, defina NO_DATA como {listed}. Se for um rótulo real, defina NO_DATA como none. Isso também deixa de adivinhar códigos como -9999, então liste os que a camada tiver: none;-9999.</translation>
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
      <source>Field “{field}” holds “{value}” (feature {id}), and its values do not show which mark is the decimal one. Set DECIMAL_MARK to point to read it as {with_point:.15g}, or to comma to read it as {with_comma:.15g}.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), e seus valores não mostram qual é o separador decimal. Defina DECIMAL_MARK como point para lê-lo como {with_point:.15g}, ou como comma para lê-lo como {with_comma:.15g}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), and most of its values are not numbers. If they are classes, choose it under CATEGORIES. If they mean “no data”, add them to NO_DATA.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), e a maioria dos seus valores não são números. Se são classes, escolha-o em CATEGORIES. Se significam “sem dados”, acrescente-os a NO_DATA.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), which is not a number like the others. Correct it, or add it to NO_DATA. If the field has marks for thousands, set DECIMAL_MARK.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), que não é um número como os outros. Corrija-o, ou adicione-o a NO_DATA. Se o campo tem separadores de milhar, indique DECIMAL_MARK.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/core/units/numbers.py" />
      <source>Field “{field}” holds “{value}” (feature {id}), which is not a number with DECIMAL_MARK={mark}. Correct it, add it to NO_DATA, or change DECIMAL_MARK.</source>
      <translation>O campo “{field}” contém “{value}” (feição {id}), que não é um número com DECIMAL_MARK={mark}. Corrija-o, adicione-o a NO_DATA, ou mude DECIMAL_MARK.</translation>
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
      <source>its index is not the frame's. Give it the frame's index, or pass its values with to_numpy().</source>
      <translation>seu índice não é o da tabela. Dê-lhe o índice da tabela, ou passe seus valores com to_numpy().</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>the data frame</source>
      <translation>a tabela de dados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/frames/source.py" />
      <source>{option} cannot be used: {reason}</source>
      <translation>Não é possível usar {option}: {reason}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>Choose at least one field for {parameter}.</source>
      <translation>Escolha pelo menos um campo para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>FIELD_WEIGHTS gives every field a factor of 0. Give one a larger factor.</source>
      <translation>FIELD_WEIGHTS dá a todos os campos um fator de 0. Dê a algum um fator maior.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>Give either WEIGHTS or LINK_TABLE, not both.</source>
      <translation>Indique WEIGHTS ou LINK_TABLE, não os dois.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>LINK_WEIGHT=file needs a WEIGHTS file or a LINK_TABLE. Give one, or choose another link weight.</source>
      <translation>LINK_WEIGHT=file precisa de um arquivo WEIGHTS ou de uma LINK_TABLE. Indique um ou escolha outro peso de ligação.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>Left empty, SIZE_CHANGE sets it for each region.</source>
      <translation>Se ficar vazio, SIZE_CHANGE define-o para cada região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>MAX_REGIONS must be at least MIN_REGIONS, and less than {limit} above it.</source>
      <translation>MAX_REGIONS deve ser pelo menos MIN_REGIONS e excedê-lo em menos de {limit}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>MAX_SIZE must be at least MIN_SIZE.</source>
      <translation>MAX_SIZE deve ser pelo menos MIN_SIZE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>No region will be smaller.</source>
      <translation>Nenhuma região será menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>The distance contiguity needs DISTANCE, which is under the advanced parameters.</source>
      <translation>A contiguidade distance requer DISTANCE, que está nos parâmetros avançados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>The floor: the least that a region may hold.</source>
      <translation>O mínimo: o menos que uma região pode conter.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>{parameter} needs METHOD=ward with IMPROVE. Choose that, or leave it empty.</source>
      <translation>{parameter} precisa de METHOD=ward com IMPROVE. Escolha isso, ou deixe-o vazio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/job_kinds.py" />
      <source>“{field}” is under both FIELDS and CATEGORIES. Choose one.</source>
      <translation>“{field}” está tanto em FIELDS quanto em CATEGORIES. Escolha um.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/locations.py" />
      <source>{output} might overwrite {other}: “{file}” exists, and there is no way to tell which files {other} reads. Choose a file that does not exist yet.</source>
      <translation>{output} poderia sobrescrever {other}: “{file}” existe, e não há como saber quais arquivos {other} lê. Escolha um arquivo que ainda não exista.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/postgres.py" />
      <source>the database does not answer, or refuses the login</source>
      <translation>o banco de dados não responde ou recusa o acesso</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/bands.py" />
      <source>“{layer}” cannot be read: {reason}</source>
      <translation>Não é possível ler “{layer}”: {reason}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/bands.py" />
      <source>“{layer}” is not a raster file. Export it as a GeoTIFF first.</source>
      <translation>“{layer}” não é um arquivo raster. Exporte-a primeiro como GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>Give a smaller MASK.</source>
      <translation>Indique uma MASK menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>MASK lies outside “{layer}”. Check the CRS of both.</source>
      <translation>MASK fica fora de “{layer}”. Verifique o SRC de ambas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>No cell has a value. Check that the rasters and any MASK overlap.</source>
      <translation>Nenhuma célula tem valor. Verifique se os rasters e MASK, se houver, se sobrepõem.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>Set CELL_SIZE to {size:g} or more, or give a smaller MASK.</source>
      <translation>Defina CELL_SIZE como {size:g} ou mais, ou indique uma MASK menor.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>The grid has {count:,} cells, and the limit is {limit:,}.</source>
      <translation>A grade tem {count:,} células, e o limite é {limit:,}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>The {count:,} cells cover {area} hectares.</source>
      <translation>As {count:,} células cobrem {area} hectares.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>There are {count:,} bands, and the limit is {limit:,}.</source>
      <translation>Há {count:,} bandas, e o limite é {limit:,}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>“{field}” has no value on the grid. Check its layer's extent and CRS.</source>
      <translation>“{field}” não tem nenhum valor na grade. Verifique a extensão e o SRC da sua camada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/rasters/cells.py" />
      <source>“{layer}” has no CRS, so metres are unknown. Give it one.</source>
      <translation>“{layer}” não tem SRC, portanto os metros são desconhecidos. Atribua-lhe um.</translation>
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
      <source>cannot tell</source>
      <translation>não é possível saber</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/styles.py" />
      <source>no step</source>
      <translation>sem salto</translation>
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
      <source>Cannot tell if there is a step</source>
      <translation>Não é possível saber se há um salto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>Moved to</source>
      <translation>Movida para</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/style/tips.py" />
      <source>No step in the data</source>
      <translation>Não há salto nos dados</translation>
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
      <location filename="../geosilhouettes_plugin/layers/write/fields.py" />
      <source>A shapefile holds at most {limit} fields. Write a GeoPackage instead.</source>
      <translation>Um shapefile aceita no máximo {limit} campos. Grave um GeoPackage em vez disso.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/fields.py" />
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
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>Replacing “{table}” would drop its columns {columns}, and lose {losses}. Remove those first, or choose another table.</source>
      <translation>Substituir “{table}” removeria suas colunas {columns}, e se perderia {losses}. Remova isso antes, ou escolha outra tabela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>comment on {column}</source>
      <translation>comentário de {column}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>grants on {column}</source>
      <translation>permissões de {column}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/refill.py" />
      <source>its triggers or rules would change the result's rows</source>
      <translation>seus gatilhos ou regras alterariam as linhas do resultado</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>PostgreSQL cannot take the field names {old}. They are written as {new}.</source>
      <translation>O PostgreSQL não aceita os nomes de campo {old}. Eles são gravados como {new}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>another session dropped the table in which it was being prepared</source>
      <translation>outra sessão removeu a tabela em que estava sendo preparada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>it is not a plain table: views, partitions and inherited tables are not replaced</source>
      <translation>não é uma tabela simples: visões, partições e tabelas herdadas não são substituídas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/postgis/table.py" />
      <source>there is no schema “{schema}”</source>
      <translation>não existe o esquema “{schema}”</translation>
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
      <source>“{provider}” is not a database</source>
      <translation>“{provider}” não é um banco de dados</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/layers/write/vector_files.py" />
      <source>A layer in “{file}” cannot be called “{layer}”: the format reserves that name. Choose another.</source>
      <translation>Uma camada de “{file}” não pode se chamar “{layer}”: o formato reserva esse nome. Escolha outro.</translation>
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
      <location filename="../geosilhouettes_plugin/messages.py" />
      <source>en</source>
      <translation>pt</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/options.py" />
      <source>Choose at most {limit:,} fields for {parameter}.</source>
      <translation>Escolha no máximo {limit} campos para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/options.py" />
      <source>{value} is not a valid number for {parameter}.</source>
      <translation>{value} não é um número válido para {parameter}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/options.py" />
      <source>“{value}” is not a choice for {parameter}. Use one of: {choices}.</source>
      <translation>“{value}” não é uma opção de {parameter}. Use uma destas: {choices}.</translation>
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
      <source>1 if the regions were taken as drawn from these fields</source>
      <translation>1 se se supôs que as regiões foram traçadas com estes campos</translation>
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
Real borders are solid, and the wider the larger their step. Dashed ones have no step, and of dotted ones one cannot tell. About one in twenty of those called real may be false. Where regions share no line, short strokes cross their links.
Regions that were drawn from these same fields, as by a clustering, get a stricter test.
A second style colours each side by how its units score against the region across. A blue side leans over: its units are more like that region.</source>
      <translation>Desenha a fronteira de cada duas regiões que se tocam, e testa se os dados saltam ali mais do que seu próprio ruído e suavidade explicariam.
As fronteiras reais são contínuas, e tanto mais largas quanto maior o salto. As tracejadas não têm salto, e das pontilhadas não é possível saber. Cerca de uma em cada vinte chamadas de reais pode ser falsa. Onde as regiões não compartilham linha, traços curtos cruzam suas ligações.
Regiões traçadas com estes mesmos campos, como em um agrupamento, passam por um teste mais rigoroso.
Um segundo estilo colore cada lado conforme a pontuação de suas unidades diante da região do outro lado. Um lado azul pende para lá: suas unidades se parecem mais com essa região.</translation>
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
ward searches for contiguous regions that explain the fields well and have short borders. Without fields, it makes the most compact ones. They meet every rule that you give, such as equal sizes, or the run says which rule fails and where. An island stays apart if it can. kmeans ignores the map, so its clusters are scattered, and needs scikit-learn.
The map and the page show the largest count, and the others are under Styles. Region 1 is the largest.</source>
      <translation>Adiciona um campo de rótulos para cada número de regiões, como ward_5, pronto para “Comparar regionalizações”.
ward busca regiões contíguas que expliquem bem os campos e tenham fronteiras curtas. Sem campos, cria as mais compactas. Elas cumprem todas as regras que você indicar, como tamanhos iguais, ou a execução diz qual regra falha e onde. Uma ilha fica à parte se puder. kmeans ignora o mapa, por isso seus grupos ficam dispersos, e precisa do scikit-learn.
O mapa e a página mostram o maior número, e os outros estão em Estilos. A região 1 é a maior.</translation>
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
      <source>Explained variance at the largest count</source>
      <translation>Variância explicada com o maior número de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Makes candidate regions from the data, for a range of counts.</source>
      <translation>Cria regiões candidatas a partir dos dados, para vários números de regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Names of the label fields</source>
      <translation>Nomes dos campos de rótulos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_regions.py" />
      <source>Report</source>
      <translation>Relatório</translation>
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
      <translation>Agrupa polígonos ou pontos em poucas zonas que explicam bem os campos e têm fronteiras curtas. Uma zona pode estar em várias manchas. Nenhuma mancha fica abaixo do tamanho mínimo, a menos que seja uma ilha inteira.
Comece por “Células a partir de rasters”, ou pelos pontos de um monitor de colheita. Com hectares como população, a mancha mínima é em hectares.
A zona 1 é a mais baixa no primeiro campo. A camada de manchas tem um polígono para cada uma, e um campo vazio para uma dose.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Makes a few classes, such as management zones, in patches that are large enough to treat.</source>
      <translation>Cria poucas classes, como zonas de manejo, em manchas grandes o bastante para serem tratadas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Outlines and names</source>
      <translation>Contornos e nomes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Patches</source>
      <translation>Manchas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Patches made</source>
      <translation>Manchas criadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/build_zones.py" />
      <source>Zones</source>
      <translation>Zonas</translation>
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
      <source>Name of the best plan's field</source>
      <translation>Nome do campo do melhor plano</translation>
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
      <source>Moves a few units across borders, so that the regions fit the data better.</source>
      <translation>Move algumas unidades através das fronteiras, para que as regiões se ajustem melhor aos dados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Moves units to neighbouring regions, to explain more of the data with short borders. No region vanishes or gains a piece, sizes stay within their bounds, and locked units stay.
A region that starts outside a bound is brought inside first. If no way is found, the run stops and names it. A plan of nearly equal sizes stays as equal as it is, unless you allow more.
On the layer, moved units are in their new region's full colour, and the others pale. The page shows before and after, and needs matplotlib.</source>
      <translation>Transfere unidades para regiões vizinhas, para explicar mais dos dados com fronteiras curtas. Nenhuma região desaparece nem ganha um fragmento, os tamanhos ficam dentro de seus limites, e as unidades bloqueadas não se movem.
Uma região que começa fora de um limite é primeiro trazida para dentro. Se não se encontra um modo, a execução para e a nomeia. Um plano de tamanhos quase iguais continua tão igual quanto está, a menos que você permita mais.
Na camada, as unidades transferidas têm a cor plena de sua nova região, e as outras são pálidas. A página mostra o antes e o depois, e precisa do matplotlib.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Their size in all</source>
      <translation>Seu tamanho no total</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/improve.py" />
      <source>Units moved</source>
      <translation>Unidades movidas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Groups the units into as many contiguous regions as it can, each of at least the smallest size. This is the max-p problem. A size is a sum of the population, or without one a count of units.
Among such plans it seeks one that explains the fields well and has short borders. The fields may be left empty. To nest the regions in districts, choose their field under “Stay within”.
The log gives the count beside an upper bound on it. Region 1 is the largest.</source>
      <translation>Agrupa as unidades em tantas regiões contíguas quanto pode, cada uma com pelo menos o tamanho mínimo. É o problema max-p. Um tamanho é uma soma da população ou, sem ela, uma contagem de unidades.
Entre esses planos, procura um que explique bem os campos e tenha fronteiras curtas. Os campos podem ficar vazios. Para aninhar as regiões em distritos, escolha o campo deles em “Ficar dentro de”.
O registro dá o número ao lado de uma cota superior. A região 1 é a maior.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Makes as many zones as it can, each large enough to publish.</source>
      <translation>Cria tantas zonas quanto pode, cada uma grande o bastante para ser publicada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Most regions above a floor</source>
      <translation>Máximo de regiões acima de um mínimo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>New regions</source>
      <translation>Regiões novas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Regions made</source>
      <translation>Regiões criadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/most_regions.py" />
      <source>Upper bound on their count</source>
      <translation>Cota superior do seu número</translation>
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
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Cells</source>
      <translation>Células</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Cells from rasters</source>
      <translation>Células a partir de rasters</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Cells made</source>
      <translation>Células criadas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Makes the layer that “Build zones” and the other algorithms take. The rasters may differ in CRS, extent and resolution. The grid is the first raster's, unless you give a cell size. A cell gets the mean of the pixels that it covers.
Cells whose centre lies outside the mask, or that have no value at all, are left out. The field hectares has each cell's area.</source>
      <translation>Cria a camada que “Construir zonas” e os outros algoritmos recebem. Os rasters podem diferir em SRC, extensão e resolução. A grade é a do primeiro raster, a menos que você indique um tamanho de célula. Uma célula recebe a média dos pixels que cobre.
São omitidas as células cujo centro fica fora da máscara, ou que não têm nenhum valor. O campo hectares tem a área de cada célula.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Mask</source>
      <translation>Máscara</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Names of the bands' fields</source>
      <translation>Nomes dos campos das bandas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Only cells inside these polygons are kept, such as a field's boundary.</source>
      <translation>Só são mantidas as células dentro destes polígonos, como o limite de um talhão.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Rasters</source>
      <translation>Rasters</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>The first one sets the grid.</source>
      <translation>O primeiro define a grade.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/raster_cells.py" />
      <source>Turns rasters into square polygons, with a field for each band.</source>
      <translation>Converte rasters em polígonos quadrados, com um campo para cada banda.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Brings existing regions back within their bounds, moving as few people as it can.</source>
      <translation>Traz as regiões existentes de volta aos seus limites, transferindo o menor número de pessoas que pode.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Lower bound on that size</source>
      <translation>Cota inferior desse tamanho</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Moves units to neighbouring regions until every rule is met, such as equal sizes within 5%. It moves as little of the population as it can, or without one as few units. Short borders come second. The fields come third, and may be left empty.
No region vanishes or gains a piece, and locked units stay. A plan that meets the rules comes back unchanged.
On the layer, moved units are in their new region's full colour, and the others pale. The page lists them, and needs matplotlib.</source>
      <translation>Transfere unidades para regiões vizinhas até cumprir todas as regras, como tamanhos iguais com margem de 5%. Transfere o mínimo de população que pode ou, sem ela, o mínimo de unidades. As fronteiras curtas vêm em segundo lugar. Os campos vêm em terceiro, e podem ficar vazios.
Nenhuma região desaparece nem ganha um fragmento, e as unidades bloqueadas não se movem. Um plano que cumpre as regras volta sem mudanças.
Na camada, as unidades transferidas têm a cor plena da sua nova região, e as outras são pálidas. A página as lista, e precisa do matplotlib.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Rebalance regions</source>
      <translation>Reequilibrar regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/rebalance.py" />
      <source>Rebalanced regions</source>
      <translation>Regiões reequilibradas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/report.py" />
      <source>Choose a layer, its fields and its region label. The log gives the findings in plain words, and the page adds maps, reasons and a profile of each region. The page needs matplotlib.
The regions are tested against random compact ones, in a way that gives nothing for sizes and shapes alone. If P is 0.05 or less, they fit the data better than chance. Regions that were drawn from these same fields, as by a clustering, are tested against those that a search draws on meaningless data.
On the layer, red fits its own region and blue would fit another better. Each measure is a style: right-click the layer to switch.</source>
      <translation>Escolha uma camada, seus campos e seu rótulo de região. O registro dá os resultados em palavras simples, e a página acrescenta mapas, motivos e um perfil de cada região. A página precisa do matplotlib.
As regiões são comparadas com outras compactas e aleatórias, de um modo que não premia apenas tamanhos e formas. Se P for 0,05 ou menos, elas se ajustam aos dados melhor que o acaso. Regiões traçadas com estes mesmos campos, como em um agrupamento, são comparadas às que uma busca traça sobre dados sem sentido.
Na camada, o vermelho cabe em sua própria região e o azul caberia melhor em outra. Cada medida é um estilo: clique com o botão direito na camada para trocar.</translation>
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
To find them, run “Classic silhouette” and then “Borders” with those three fields and the label region. Its regions fit so well that they look like a clustering, so set ORIGIN to independent.</source>
      <translation>Adiciona Riverland: 300 distritos inventados em cinco regiões, com os campos income, age e density. Três distritos estão na região errada, e uma fronteira é falsa.
Para encontrá-los, execute “Silhueta clássica” e depois “Fronteiras” com esses três campos e o rótulo region. Suas regiões se ajustam tão bem que parecem um agrupamento, então defina ORIGIN como independent.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/sample.py" />
      <source>Sample layer</source>
      <translation>Camada de exemplo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Mean score</source>
      <translation>Pontuação média</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Red units (above 0) fit their own region. Blue units (below 0) would fit another one better. Hatched units have no score, and the note field says why. For a map of where each unit would go, right-click the layer and choose the nearest label under Styles.</source>
      <translation>As unidades vermelhas (acima de 0) se ajustam à sua região. As azuis (abaixo de 0) se ajustariam melhor a outra. As hachuradas não têm pontuação, e o campo de nota diz por quê. Para ver aonde cada unidade iria, clique com o botão direito na camada e escolha o rótulo mais próximo em Estilos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/algorithms/scoring.py" />
      <source>Units counted</source>
      <translation>Unidades contadas</translation>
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
      <source>Builds management zones from rasters inside a field's boundary, with a polygon for each patch and a page.</source>
      <translation>Constrói zonas de manejo a partir de rasters dentro do limite de um talhão, com um polígono por mancha e uma página.</translation>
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
      <source>Left empty, it is a hundredth of the whole.</source>
      <translation>Se ficar vazio, é um centésimo do total.</translation>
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
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Smallest patch, in hectares</source>
      <translation>Mancha mínima, em hectares</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/example_models.py" />
      <source>Widen the regions by a hair</source>
      <translation>Alargar as regiões por um fio</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/outputs.py" />
      <source>Moves</source>
      <translation>Mudanças</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/outputs.py" />
      <source>{parameter} cannot be read: {reason}.</source>
      <translation>Não é possível ler {parameter}: {reason}.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>1 if every rule is met</source>
      <translation>1 se todas as regras são cumpridas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Each feature is a unit. Selections, filters and unsaved edits are honoured.</source>
      <translation>Cada feição é uma unidade. Seleções, filtros e edições não salvas são respeitados.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>HTML files</source>
      <translation>Arquivos HTML</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Input layer</source>
      <translation>Camada de entrada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/parameters.py" />
      <source>Splits of the groups to avoid splitting</source>
      <translation>Divisões dos grupos que se evita dividir</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/raster_run.py" />
      <source>Choose at least one raster for RASTERS.</source>
      <translation>Escolha pelo menos um raster para RASTERS.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/processing/raster_run.py" />
      <source>MASK has no polygon. Choose another layer, or none.</source>
      <translation>MASK não tem nenhum polígono. Escolha outra camada, ou nenhuma.</translation>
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
      <source>Score</source>
      <translation>Pontuação</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>The cases that weigh most</source>
      <translation>Os casos que mais pesam</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/assessment_page.py" />
      <source>The clearest cases</source>
      <translation>Os casos mais claros</translation>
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
      <source>Where most would go</source>
      <translation>Para onde iria a maioria</translation>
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
      <source>Zone {number}</source>
      <translation>Zona {number}</translation>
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
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>A border has no step where p is above 0.05, and a step of one standard deviation in any field would most likely have shown. Where it is too short or the data too varied for that, one cannot tell.</source>
      <translation>Uma fronteira não tem salto onde p é maior que 0,05 e um salto de um desvio padrão em qualquer campo muito provavelmente teria aparecido. Onde ela é curta demais ou os dados variam demais para isso, não é possível saber.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Borders where one cannot tell, smallest p first</source>
      <translation>Fronteiras onde não é possível saber, com o menor p primeiro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Borders with no step, most pairs first</source>
      <translation>Fronteiras sem salto, com mais pares primeiro</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Largest steps, with no verdict</source>
      <translation>Maiores saltos, sem veredito</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>Strongest evidence</source>
      <translation>Evidência mais forte</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/border_section.py" />
      <source>The values are means over the pairs of neighbours that face each other across a border. The step is the jump in all the scaled fields together, and p is how often chance alone would give such evidence.</source>
      <translation>Os valores são médias dos pares de vizinhos que se defrontam através de uma fronteira. O salto é o de todos os campos escalonados juntos, e p é a frequência com que só o acaso daria uma evidência assim.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>Before and after</source>
      <translation>Antes e depois</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>Better regions for {layer}</source>
      <translation>Melhores regiões para {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>Rebalanced regions for {layer}</source>
      <translation>Regiões reequilibradas de {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>The moves were chosen on these fields, so a better fit to them does not show that the new borders are real. The search weighs explained variance and border length; a silhouette may fall.</source>
      <translation>As mudanças foram escolhidas com estes campos, por isso um melhor ajuste a eles não mostra que as novas fronteiras sejam reais. A busca pondera a variância explicada e o comprimento das fronteiras; uma silhueta pode cair.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>The new regions. The units that moved are in full colour, and the others pale.</source>
      <translation>As novas regiões. As unidades movidas estão em cor forte, e as demais, pálidas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>The regions of “{label}” are brought within the rules, with as little moved as the search could find.</source>
      <translation>As regiões de “{label}” são ajustadas às regras, com a menor transferência que a busca encontrou.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>no field: for sizes, shape or fit as a whole</source>
      <translation>nenhum campo: por tamanhos, forma ou ajuste do conjunto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/change_pages.py" />
      <source>{shown:,} of {count:,} are listed. The layer has them all.</source>
      <translation>São listados {shown} de {count}. A camada tem todos.</translation>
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
      <source>A plan fits better than chance if its own p-value is 0.05 or less. For one that was drawn from these fields (1 in that column), chance means regions that a search draws on meaningless data, and otherwise compact regions drawn at random.</source>
      <translation>Um plano se ajusta melhor que o acaso se seu próprio valor p for 0,05 ou menos. Para um traçado com estes campos (1 nessa coluna), o acaso são as regiões que uma busca traça sobre dados sem sentido, e nos outros casos regiões compactas traçadas aleatoriamente.</translation>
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
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>1 more lacks a value or a region.</source>
      <translation>A mais 1 falta um valor ou uma região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/front_page.py" />
      <source>The scores and the regions' means are weighted by “{population}”, which sums to {total}.</source>
      <translation>As pontuações e as médias das regiões são ponderadas por “{population}”, que soma {total}.</translation>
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
      <source>“{label}” groups the units into {count:,} regions.</source>
      <translation>“{label}” agrupa as unidades em {count:,} regiões.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/html_tables.py" />
      <source>… and 1 more</source>
      <translation>… e mais 1</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/html_tables.py" />
      <source>… and {count:,} more</source>
      <translation>… e mais {count}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/on_axes.py" />
      <source>The units have no geometry, so there is no map to draw.</source>
      <translation>As unidades não têm geometria, por isso não há mapa a desenhar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/plan_page.py" />
      <source>New regions for {layer}</source>
      <translation>Novas regiões para {layer}</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/plan_page.py" />
      <source>The {units:,} units of {layer} are grouped into regions with short borders.</source>
      <translation>As {units:,} unidades de {layer} são agrupadas em regiões com fronteiras curtas.</translation>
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
      <source>Regions that were drawn from these same fields, by any means, score well and show steps even on noise. The verdicts allow for that only where the regions are taken as drawn so.</source>
      <translation>Regiões traçadas com estes mesmos campos, por qualquer meio, pontuam bem e mostram saltos até no ruído. Os vereditos só levam isso em conta onde se supõe que foram traçadas assim.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/sections.py" />
      <source>The path measure rewards compact shapes. Arbitrary compact regions score well on it, and straggling regions that fit the data can score below 0.</source>
      <translation>A medida de caminho premia formas compactas. Regiões compactas arbitrárias pontuam bem, e regiões alongadas que se ajustam aos dados podem ficar abaixo de 0.</translation>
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
      <source>By chance</source>
      <translation>Por acaso</translation>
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
      <source>Each mean is set beside {draws} draws of as many random compact regions, with nothing given for sizes and shapes alone. One small p among the three can be luck, which the first page's answer allows for.</source>
      <translation>Cada média é posta ao lado de {draws} sorteios de igual número de regiões compactas aleatórias, sem premiar apenas tamanhos e formas. Um p pequeno entre os três pode ser sorte, e a resposta da primeira página leva isso em conta.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Gain</source>
      <translation>Ganho</translation>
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
      <source>No random regions were drawn to compare with.</source>
      <translation>Não foram sorteadas regiões aleatórias para comparar.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/silhouette_sections.py" />
      <source>Regions drawn from these same fields beat random ones even on noise, so none were drawn.</source>
      <translation>Regiões traçadas com estes mesmos campos superam as aleatórias até no ruído, por isso nenhuma foi sorteada.</translation>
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
      <location filename="../geosilhouettes_plugin/report/size_section.py" />
      <source>From equal</source>
      <translation>Desvio da igualdade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/size_section.py" />
      <source>Sizes</source>
      <translation>Tamanhos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/zones_page.py" />
      <source>Smallest patch</source>
      <translation>Mancha mínima</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/report/zones_page.py" />
      <source>Zones for {layer}</source>
      <translation>Zonas de {layer}</translation>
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
      <source>The Python of QGIS has no pip. On Debian or Ubuntu, install python3-pip first. On macOS, use QGIS 4 or conda-forge's QGIS instead.</source>
      <translation>O Python do QGIS não tem pip. No Debian ou Ubuntu, instale antes python3-pip. No macOS, use o QGIS 4 ou o QGIS do conda-forge.</translation>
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
      <source>A .gal, .gwt or .kwt file, used instead of the contiguity. ArcGIS's .swm needs libpysal.</source>
      <translation>Um arquivo .gal, .gwt ou .kwt, usado no lugar da contiguidade. O .swm do ArcGIS precisa do libpysal.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A field of weights, such as people, sales or hectares. It weights every score, mean and fit, and a region's size is its sum. Left empty, each unit counts as 1.</source>
      <translation>Um campo de pesos, como pessoas, vendas ou hectares. Pondera toda pontuação, média e ajuste, e o tamanho de uma região é sua soma. Se ficar vazio, cada unidade conta como 1.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A unit's own region is a candidate too</source>
      <translation>A própria região da unidade também é candidata</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>A zone may lie in several patches.</source>
      <translation>Uma zona pode estar em várias manchas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Adds links across the shortest gaps, until islands and mainland are one.</source>
      <translation>Acrescenta ligações pelas lacunas mais curtas até unir ilhas e continente.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>All that tie with the last one are kept too.</source>
      <translation>Todos os que empatam com o último também são mantidos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>An expression. No two units for which it is true share a region, as for depots or schools.</source>
      <translation>Uma expressão. Duas unidades para as quais ela é verdadeira nunca compartilham uma região, como no caso de depósitos ou escolas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>An expression. Units for which it is true keep their region.</source>
      <translation>Uma expressão. As unidades para as quais é verdadeira mantêm a sua região.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Avoid splitting</source>
      <translation>Evitar dividir</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Band for distance</source>
      <translation>Raio para distance</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Cell size, in metres</source>
      <translation>Tamanho da célula, em metros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Centres</source>
      <translation>Centros</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Change in size allowed, in percent</source>
      <translation>Variação de tamanho permitida, em porcentagem</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Compactness</source>
      <translation>Compacidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Contiguity</source>
      <translation>Contiguidade</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Decimal mark of numbers stored as text</source>
      <translation>Separador decimal dos números guardados como texto</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Draws of random regions</source>
      <translation>Sorteios de regiões aleatórias</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Each field is one plan. In a model, they can come from “Build regions”.</source>
      <translation>Cada campo é um plano. Em um modelo, podem vir de “Construir regiões”.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Each region's size lies this near the mean size.</source>
      <translation>O tamanho de cada região fica assim tão perto do tamanho médio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Equal sizes, within this percentage</source>
      <translation>Tamanhos iguais, dentro desta porcentagem</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Fewest regions</source>
      <translation>Mínimo de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Field weights</source>
      <translation>Pesos dos campos</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Fields of classes</source>
      <translation>Campos de classes</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Fields to compare units by</source>
      <translation>Campos pelos quais comparar as unidades</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Follow links only in their own direction</source>
      <translation>Seguir as ligações só no seu próprio sentido</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>For paths over knn neighbours or a weights file, whose links may be one-way.</source>
      <translation>Para caminhos sobre vizinhos knn ou um arquivo de pesos, cujas ligações podem ter sentido único.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Gap to close, in layer units</source>
      <translation>Lacuna a fechar, em unidades da camada</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>How the scaled fields make one distance.</source>
      <translation>Como os campos escalonados formam uma única distância.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Id field</source>
      <translation>Campo identificador</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>In layer units, or in metres for a layer in longitude and latitude.</source>
      <translation>Em unidades da camada, ou em metros se a camada estiver em longitude e latitude.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>In the population's terms, such as hectares, or else a count of units. Left empty, it is a hundredth of the whole.</source>
      <translation>Nos termos da população, como hectares, ou então uma contagem de unidades. Se ficar vazio, é um centésimo do total.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>It holds on each side that has no bound. In a count of units, one unit is always allowed. Left empty, a plan within 10% of equal sizes stays as equal as it is, and any other gets 10.</source>
      <translation>Vale em cada lado que não tenha limite. Em uma contagem de unidades, uma é sempre permitida. Se ficar vazio, um plano a menos de 10% de tamanhos iguais continua tão igual quanto está, e qualquer outro recebe 10.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Join separate parts of the graph</source>
      <translation>Unir as partes separadas do grafo</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Keep together</source>
      <translation>Manter juntas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Labels that differ only in case, spacing or closing punctuation</source>
      <translation>Rótulos que só diferem em maiúsculas, espaços ou pontuação final</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, it follows from the number of units. 0 skips the chance baseline.</source>
      <translation>Se ficar vazio, depende do número de unidades. Com 0, a referência do acaso é omitida.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, it is a twentieth of the units.</source>
      <translation>Se ficar vazio, é um vigésimo das unidades.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, it names the layer.</source>
      <translation>Se ficar vazio, nomeia a camada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, the cells are the first raster's pixels.</source>
      <translation>Se ficar vazio, as células são os pixels do primeiro raster.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Left empty, the search aims at a tenth of the mean size.</source>
      <translation>Se ficar vazio, a busca visa um décimo do tamanho médio.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Limits on other sums</source>
      <translation>Limites de outras somas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Link weight</source>
      <translation>Peso das ligações</translation>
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
      <translation>Máximo de regiões</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Most units to move</source>
      <translation>Máximo de unidades a mover</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Multiplies a link's cost: by 1, by the distance between centroids, or by the weight in the file or table.</source>
      <translation>Multiplica o custo de uma ligação: por 1, pela distância entre centroides ou pelo peso do arquivo ou da tabela.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Neighbours for knn</source>
      <translation>Vizinhos para knn</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>No region crosses from one value of this field to another, such as a state.</source>
      <translation>Nenhuma região passa de um valor deste campo para outro, como um estado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>No region will be larger.</source>
      <translation>Nenhuma região será maior.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Number of zones</source>
      <translation>Número de zonas</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Numbers, or numbers stored as text. A unit with a missing value is left out, but its row is written.</source>
      <translation>Números, ou números guardados como texto. Uma unidade sem algum valor fica de fora, mas sua linha é gravada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Path cost to another region</source>
      <translation>Custo do caminho até outra região</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Population</source>
      <translation>População</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Puts the fields on one scale: by mean and standard deviation, by range, by median and IQR, not at all, or by rank, which tames long tails.</source>
      <translation>Põe os campos em uma mesma escala: por média e desvio padrão, por amplitude, por mediana e intervalo interquartil, de modo nenhum, ou por posto, o que doma caudas longas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Random seed</source>
      <translation>Semente aleatória</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Region labels to compare</source>
      <translation>Rótulos de região a comparar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Scaling</source>
      <translation>Escalonamento</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Search for better regions</source>
      <translation>Procurar regiões melhores</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Separated by semicolons, for fields and labels. Usual codes such as -9999 are guessed, unless this is none.</source>
      <translation>Separados por ponto e vírgula, para campos e rótulos. Os códigos habituais, como -9999, são deduzidos, a menos que isto seja none.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Shapes this close meet. Left empty, it is a ten-thousandth of a typical unit's size.</source>
      <translation>Formas a esta distância se tocam. Se ficar vazio, é um décimo de milésimo do tamanho de uma unidade típica.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Stay within</source>
      <translation>Ficar dentro de</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Stop and name them, merge them under the commonest spelling, or keep them distinct.</source>
      <translation>Parar e nomeá-los, fundi-los sob a grafia mais comum ou mantê-los distintos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Such as households&gt;=40;area&lt;=50. Each bounds a field's sum in every region, and weights nothing.</source>
      <translation>Por exemplo households&gt;=40;area&lt;=50. Cada um limita a soma de um campo em todas as regiões, e não pondera nada.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Such as income=2;age=0.5. A factor multiplies the scaled field, and the default is 1.</source>
      <translation>Por exemplo, income=2;age=0.5. Um fator multiplica o campo escalonado, e o padrão é 1.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Such as soil or land use. Two classes differ by 1, as in one scaled field. The other fields may then be empty.</source>
      <translation>Como o solo ou o seu uso. Duas classes diferem em 1, como num campo escalonado. Os outros campos podem então ficar vazios.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Table of links</source>
      <translation>Tabela de ligações</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The cosine metric needs two fields or more. Add a field or change the metric.</source>
      <translation>A métrica cosine requer dois campos ou mais. Acrescente um campo ou mude a métrica.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The field that the ids in a weights file or a table of links refer to. It also names the units in links and reports.</source>
      <translation>O campo a que se referem os identificadores de um arquivo de pesos ou de uma tabela de ligações. Também nomeia as unidades nas ligações e nos relatórios.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The first count of regions to build.</source>
      <translation>O primeiro número de regiões a construir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The groups of this field, such as counties, are cut as seldom as may be.</source>
      <translation>Os grupos deste campo, como os municípios, são cortados o mínimo possível.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The last count of regions to build.</source>
      <translation>O último número de regiões a construir.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The mean over its units, or the cost to its closest unit.</source>
      <translation>A média sobre suas unidades, ou o custo até sua unidade mais próxima.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The price on each link across a border. 0 ignores shape, and 2 or more gives rounder regions.</source>
      <translation>O preço de cada ligação que cruza uma fronteira. 0 ignora a forma, e 2 ou mais dá regiões mais redondas.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The run then warns, RULES_MET is 0, and the layer of regions says which rule each one breaks.</source>
      <translation>A execução então avisa, RULES_MET é 0, e a camada de regiões diz qual regra cada uma descumpre.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The same seed gives the same result.</source>
      <translation>A mesma semente dá o mesmo resultado.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>The unit then keeps its label unless another region is nearer.</source>
      <translation>A unidade mantém então seu rótulo, a menos que outra região esteja mais próxima.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Title of the page</source>
      <translation>Título da página</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Units that must stay</source>
      <translation>Unidades que devem ficar</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Units that share a value of this field stay in one region. Those with none are free.</source>
      <translation>Unidades que compartilham um valor deste campo ficam em uma região. As que não têm nenhum ficam livres.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Units with the same label form a region. Text is trimmed.</source>
      <translation>Unidades com o mesmo rótulo formam uma região. Os espaços nas pontas são removidos.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Used instead of the contiguity: a row for each link, with focal, neighbour and optionally weight.</source>
      <translation>Usada no lugar da contiguidade: uma linha por ligação, com focal, neighbour e, opcionalmente, weight.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Values that mean missing</source>
      <translation>Valores que significam ausente</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Were the regions drawn from these fields?</source>
      <translation>As regiões foram traçadas com estes campos?</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>With auto, a field such as 1.013 beside 98, which could be read either way, stops the run.</source>
      <translation>Com auto, um campo como 1.013 ao lado de 98, que poderia ser lido de duas maneiras, interrompe a execução.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Without it, ward only merges like neighbours, as scikit-learn does, and takes no compactness or rules.</source>
      <translation>Sem ela, ward apenas une vizinhos parecidos, como faz o scikit-learn, e não aceita compacidade nem regras.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>Write the nearest plan if a rule is missed</source>
      <translation>Gravar o plano mais próximo se uma regra for descumprida</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>independent: no, as for councils or states. fitted: yes, as by a clustering, which finds steps even in noise and so gets a stricter test. auto decides from the data, and says what it took.</source>
      <translation>independent: não, como em municípios ou estados. fitted: sim, como em um agrupamento, que encontra saltos até no ruído e por isso passa por um teste mais rigoroso. auto decide a partir dos dados, e diz o que supôs.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>rook: shapes share a border. queen: they meet, if only at a corner. Points use their Voronoi cells. knn and distance use centroids, with K and DISTANCE.</source>
      <translation>rook: as formas compartilham uma borda. queen: elas se tocam, ainda que só em um canto. Os pontos usam suas células de Voronoi. knn e distance usam centroides, com K e DISTANCE.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/settings.py" />
      <source>ward is contiguous; kmeans is not.</source>
      <translation>ward é contíguo; kmeans não.</translation>
    </message>
    <message>
      <location filename="../geosilhouettes_plugin/typed_lists.py" />
      <source>FIELD_WEIGHTS cannot take “{item}”. Write name=factor, with a factor of 0 or more, once for any of {fields}, and semicolons between.</source>
      <translation>FIELD_WEIGHTS não aceita “{item}”. Escreva nome=fator, com um fator de 0 ou mais, uma vez para qualquer um de {fields}, e separe com ponto e vírgula.</translation>
    </message>
  </context>
</TS>
