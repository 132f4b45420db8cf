<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>{0} bugs have no room for {1} elites</source>
        <translation>{0} Käfer haben keinen Platz für {1} Eliten</translation>
    </message>
    <message>
        <source>{0} islands of {1} are too small; each needs 2 bugs, more than its elites, and as many as its migrants</source>
        <translation>{0} Inseln zu je {1} sind zu klein; jede braucht 2 Käfer, mehr als ihre Eliten und so viele wie ihre Migranten</translation>
    </message>
    <message>
        <source>differ cannot be {0!r}; give none, or SETTING:A/B with one that matters to these islands of {1}: {2}</source>
        <translation>differ kann nicht {0!r} sein; geben Sie none an oder EINSTELLUNG:A/B mit einer, die auf diesen Inseln mit {1} wirkt: {2}</translation>
    </message>
    <message>
        <source>it is no ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>{}; check its name and who may read it</source>
        <translation>{}; prüfen Sie den Namen und die Leserechte</translation>
    </message>
    <message>
        <source>there is not enough memory; make it smaller</source>
        <translation>der Speicher reicht nicht; verkleinern Sie die Datei</translation>
    </message>
    <message>
        <source>cannot open {0}: {1}</source>
        <translation>{0} lässt sich nicht öffnen: {1}</translation>
    </message>
    <message>
        <source>cannot write {0}: it is no ordinary file; name a file</source>
        <translation>{0} lässt sich nicht schreiben: es ist keine gewöhnliche Datei; nennen Sie eine Datei</translation>
    </message>
    <message>
        <source>cannot write {0}: it is read-only; choose another name</source>
        <translation>{0} ist schreibgeschützt; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}; close it in other programs, or choose another folder</source>
        <translation>{0} lässt sich nicht schreiben: {1}; schließen Sie die Datei in anderen Programmen, oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}; make room on the disk, or choose another one</source>
        <translation>{0} kann nicht geschrieben werden: {1}; schaffen Sie Platz auf dem Datenträger oder wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>does not fit the decimal mark of the other cells</source>
        <translation>passt nicht zum Dezimalzeichen der anderen Zellen</translation>
    </message>
    <message>
        <source>is no number</source>
        <translation>ist keine Zahl</translation>
    </message>
    <message>
        <source>could have thousands or decimals</source>
        <translation>könnte Tausender oder Dezimalstellen haben</translation>
    </message>
    <message>
        <source>{0!r} in line {1} {2}; save the numbers with one decimal mark, and none between thousands</source>
        <translation>{0!r} in Zeile {1} {2}; speichern Sie die Zahlen mit einem Dezimalzeichen und ohne Tausenderzeichen</translation>
    </message>
    <message>
        <source>{0} is a map of {1} × {2} points.</source>
        <translation>{0} ist eine Karte mit {1} × {2} Punkten.</translation>
    </message>
    <message>
        <source>a map&apos;s file must end in one of {0}</source>
        <translation>die Datei einer Karte muss auf eines davon enden: {0}</translation>
    </message>
    <message>
        <source>such a file can have {0} MB at most; save it as GeoTIFF or .npy</source>
        <translation>eine solche Datei darf höchstens {0} MB haben; speichern Sie sie als GeoTIFF oder .npy</translation>
    </message>
    <message>
        <source>it holds {0} grids ({1}); save only the heights, in rows and columns</source>
        <translation>es enthält {0} Raster ({1}); speichern Sie nur die Höhen, in Zeilen und Spalten</translation>
    </message>
    <message>
        <source>The array {0!r} was taken.</source>
        <translation>Das Array {0!r} wurde genommen.</translation>
    </message>
    <message>
        <source>it holds {0} in the shape {1}; save plain numbers in rows and columns</source>
        <translation>es enthält {0} in der Form {1}; speichern Sie einfache Zahlen in Zeilen und Spalten</translation>
    </message>
    <message>
        <source>it is no whole {0} array of plain numbers ({1})</source>
        <translation>es ist kein vollständiges {0}-Array aus einfachen Zahlen ({1})</translation>
    </message>
    <message>
        <source>it has {0} × {1} points, and a map needs at least 2 × 2</source>
        <translation>es hat {0} × {1} Punkte, und eine Karte braucht mindestens 2 × 2</translation>
    </message>
    <message>
        <source>it has over {0} megapixels, which is the limit; crop or shrink it first</source>
        <translation>es hat mehr als die erlaubten {0} Megapixel; beschneiden oder verkleinern Sie es zuerst</translation>
    </message>
    <message>
        <source>{0} points were averaged down to {1}.</source>
        <translation>{0} Punkte wurden auf {1} gemittelt.</translation>
    </message>
    <message>
        <source>Heights from {0} to {1} were kept.</source>
        <translation>Die Höhen von {0} bis {1} wurden übernommen.</translation>
    </message>
    <message>
        <source>Heights from {0:,g} to {1:,g} were mapped to 0 to {2}.</source>
        <translation>Die Höhen von {0:,g} bis {1:,g} wurden auf 0 bis {2} abgebildet.</translation>
    </message>
    <message>
        <source>{0} was taken to mean that a cell is missing.</source>
        <translation>{0} wurde als Zeichen für eine fehlende Zelle gelesen.</translation>
    </message>
    <message>
        <source>every cell is missing, so it holds no heights</source>
        <translation>alle Zellen fehlen, es enthält also keine Höhen</translation>
    </message>
    <message>
        <source>Missing cells, made the lowest ground: {}.</source>
        <translation>Fehlende Zellen, zum tiefsten Grund gemacht: {}.</translation>
    </message>
    <message>
        <source>its first {0} ({1}…) could be heights or a numbering; delete a numbering, or put a header such as V1, V2, V3… above the heights</source>
        <translation>die erste {0} ({1}…) könnte Höhen oder eine Nummerierung enthalten; löschen Sie eine Nummerierung oder setzen Sie eine Kopfzeile wie V1, V2, V3… über die Höhen</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>it is no PNG, JPEG, TIFF, BMP, WebP or PGM that can be read</source>
        <translation>es ist kein lesbares PNG, JPEG, TIFF, BMP, WebP oder PGM</translation>
    </message>
    <message>
        <source>the picture is damaged ({0}); save it again</source>
        <translation>das Bild ist beschädigt ({0}); speichern Sie es neu</translation>
    </message>
    <message>
        <source>its header promises {0} × {1} heights, but {2} follow</source>
        <translation>sein Kopf verspricht {0} × {1} Höhen, aber es folgen {2}</translation>
    </message>
    <message>
        <source>Each line was taken as x, y and height, with y growing upwards.</source>
        <translation>Jede Zeile wurde als x, y und Höhe gelesen; y wächst nach oben.</translation>
    </message>
    <message>
        <source>its points lie on no even grid; resample them to one</source>
        <translation>seine Punkte liegen auf keinem gleichmäßigen Raster; rechnen Sie sie auf eines um</translation>
    </message>
    <message>
        <source>it is not as long as a whole SRTM tile; download it again</source>
        <translation>es ist nicht so lang wie eine ganze SRTM-Kachel; laden Sie es erneut herunter</translation>
    </message>
    <message>
        <source>its header is damaged; ncols and nrows must be whole numbers above 0</source>
        <translation>sein Kopf ist beschädigt; ncols und nrows müssen ganze Zahlen über 0 sein</translation>
    </message>
    <message>
        <source>its header is incomplete; a GRASS grid needs its four edges, rows and cols</source>
        <translation>sein Kopf ist unvollständig; ein GRASS-Raster braucht seine vier Ränder, rows und cols</translation>
    </message>
    <message>
        <source>it is damaged; save it again</source>
        <translation>es ist beschädigt; speichern Sie es erneut</translation>
    </message>
    <message>
        <source>it holds complex numbers or printing inks; save it in grey</source>
        <translation>es enthält komplexe Zahlen oder Druckfarben; speichern Sie es in Graustufen</translation>
    </message>
    <message>
        <source>Brightness is height.</source>
        <translation>Helligkeit ist Höhe.</translation>
    </message>
    <message>
        <source>Of {0} bands, the first was taken.</source>
        <translation>Von {0} Bändern wurde das erste genommen.</translation>
    </message>
    <message>
        <source>Of several pictures in the file, the first was taken.</source>
        <translation>Von mehreren Bildern in der Datei wurde das erste genommen.</translation>
    </message>
    <message>
        <source>line {0} is no row of a table; check its quotes</source>
        <translation>Zeile {0} ist keine Tabellenzeile; prüfen Sie ihre Anführungszeichen</translation>
    </message>
    <message>
        <source>it holds no rows of numbers; save the grid as CSV, with commas, semicolons or tabs between the cells, and no spaces within a number</source>
        <translation>es enthält keine Zahlenzeilen; speichern Sie das Raster als CSV, mit Kommas, Semikolons oder Tabulatoren zwischen den Zellen und ohne Leerzeichen in einer Zahl</translation>
    </message>
    <message>
        <source>line {0} has {1!r} among the numbers; a file holds one grid, and a cell without a height is empty or NA</source>
        <translation>Zeile {0} hat {1!r} zwischen den Zahlen; eine Datei enthält ein Raster, und eine Zelle ohne Höhe ist leer oder NA</translation>
    </message>
    <message>
        <source>Lines of text skipped: {0}.</source>
        <translation>Übersprungene Textzeilen: {0}.</translation>
    </message>
    <message>
        <source>Line {0} was taken as the header.</source>
        <translation>Zeile {0} wurde als Kopfzeile genommen.</translation>
    </message>
    <message>
        <source>The first column was taken as row names.</source>
        <translation>Die erste Spalte wurde als Zeilennamen genommen.</translation>
    </message>
    <message>
        <source>Empty rows skipped: {0}.</source>
        <translation>Übersprungene leere Zeilen: {0}.</translation>
    </message>
    <message>
        <source>Empty columns at the edge skipped: {0}.</source>
        <translation>Übersprungene leere Spalten am Rand: {0}.</translation>
    </message>
    <message>
        <source>line {0} has a width of {1}, but line {2} of {3}; make all rows equally long</source>
        <translation>Zeile {0} hat die Breite {1}, Zeile {2} aber {3}; machen Sie alle Zeilen gleich lang</translation>
    </message>
    <message>
        <source>the column {0!r} is unlike the others; delete it, or the header</source>
        <translation>die Spalte {0!r} passt nicht zu den anderen; löschen Sie sie oder die Kopfzeile</translation>
    </message>
    <message>
        <source>Add --full for the paper&apos;s size.</source>
        <translation>Mit --full läuft sie in der Größe der Veröffentlichung.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>the work broke off, since its process died</source>
        <translation>die Arbeit brach ab, weil ihr Prozess beendet wurde</translation>
    </message>
    <message>
        <source>the work could not be started: {0}</source>
        <translation>die Arbeit ließ sich nicht starten: {0}</translation>
    </message>
    <message>
        <source>this problem has no terrain to save; choose a map</source>
        <translation>dieses Problem hat kein Gelände zum Speichern; wählen Sie eine Karte</translation>
    </message>
    <message>
        <source>there is no population, so there are no {0}</source>
        <translation>es gibt keine Population, also auch keine Daten für {0}</translation>
    </message>
    <message>
        <source>it swaps a region of a board, and only the checkerboard is one</source>
        <translation>es tauscht einen Bereich eines Bretts, und nur das Schachbrett ist eines</translation>
    </message>
    <message>
        <source>it fits a normal distribution to numbers, and these genes are choices</source>
        <translation>es passt eine Normalverteilung an Zahlen an, und diese Gene sind Entscheidungen</translation>
    </message>
    <message>
        <source>it balances zeros and ones, and these genes are four colours</source>
        <translation>es hält Nullen und Einsen im Gleichgewicht, und diese Gene sind vier Farben</translation>
    </message>
    <message>
        <source>it keeps half of all bits set, and a match needs nearly all of them clear</source>
        <translation>es hält die Hälfte aller Bits gesetzt, und eine Zuordnung braucht fast nur Nullen</translation>
    </message>
    <message>
        <source>a child between its parents needs a map or real variables</source>
        <translation>ein Kind zwischen seinen Eltern braucht eine Karte oder reelle Variablen</translation>
    </message>
    <message>
        <source>colours have no order for a Gray code to keep</source>
        <translation>Farben haben keine Reihenfolge, die ein Gray-Code erhalten könnte</translation>
    </message>
    <message>
        <source>it weighs bugs by a height above 0, and this problem has none</source>
        <translation>es gewichtet Käfer nach einer Höhe über 0, und dieses Problem hat keine</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>einer Karte</translation>
    </message>
    <message>
        <source>{what} does not suit {problem}: {reason}; choose {others}</source>
        <translation>{what} passt nicht zu {problem}: {reason}; wählen Sie {others}</translation>
    </message>
    <message>
        <source>bugs with {length} genes can be {most} at most; lower the population</source>
        <translation>von Käfern mit {length} Genen sind höchstens {most} möglich; verkleinern Sie die Population</translation>
    </message>
    <message>
        <source>a climb takes up to {most} bits, not {length}; make the problem smaller</source>
        <translation>ein Aufstieg verträgt bis zu {most} Bits, nicht {length}; verkleinern Sie das Problem</translation>
    </message>
    <message>
        <source>crossover needs at least three bits; make the problem larger</source>
        <translation>Crossover braucht mindestens drei Bits; vergrößern Sie das Problem</translation>
    </message>
    <message>
        <source>another algorithm, population or encoding needs a new run</source>
        <translation>ein anderer Algorithmus, eine andere Population oder Codierung braucht einen neuen Lauf</translation>
    </message>
    <message>
        <source>a budget of {0} evaluations cannot even measure {1} founders: raise the budget or lower the population</source>
        <translation>ein Budget von {0} Bewertungen reicht nicht einmal für {1} Gründer: erhöhen Sie das Budget oder verkleinern Sie die Population</translation>
    </message>
    <message>
        <source>two of the algorithms differ in nothing that has an effect</source>
        <translation>zwei der Algorithmen unterscheiden sich in nichts, was wirkt</translation>
    </message>
    <message>
        <source>{0} configurations of {1} trials cannot be run; there must be 1 to {2} configurations, and at most {3} runs in all</source>
        <translation>{0} Konfigurationen mit {1} Versuchen sind nicht möglich; erlaubt sind 1 bis {2} Konfigurationen und höchstens {3} Läufe insgesamt</translation>
    </message>
    <message>
        <source>a sweep can have at most {0} configurations</source>
        <translation>eine Reihe kann höchstens {0} Konfigurationen haben</translation>
    </message>
    <message>
        <source>no crossover</source>
        <translation>ohne Crossover</translation>
    </message>
    <message>
        <source>Median best fitness, by {selection}</source>
        <translation>Median der besten Fitness, mit {selection}</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Each crossover can reach the maximum, 180, within 1,500 generations (selection by {selection}).</source>
        <translation>Jedes Crossover kann das Maximum, 180, binnen 1.500 Generationen erreichen (Selektion: {selection}).</translation>
    </message>
    <message>
        <source>{crossovers} of the 4 did, in {count} of {runs} runs in all.</source>
        <translation>{crossovers} der 4 schafften es, in insgesamt {count} von {runs} Läufen.</translation>
    </message>
    <message>
        <source>Is crossover quicker than mutation alone (selection by {selection})?</source>
        <translation>Ist Crossover schneller als Mutation allein (Selektion mit {selection})?</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selektion</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Crossover</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Median generations</source>
        <translation>Generationen (Median)</translation>
    </message>
    <message>
        <source>simple GA</source>
        <translation>einfacher GA</translation>
    </message>
    <message>
        <source>GALCO, limit {limit}</source>
        <translation>GALCO, Grenze {limit}</translation>
    </message>
    <message>
        <source>DF3, by limit</source>
        <translation>DF3, nach Grenze</translation>
    </message>
    <message>
        <source>DF3, from clones</source>
        <translation>DF3, aus Klonen</translation>
    </message>
    <message>
        <source>{problem}: median best</source>
        <translation>{problem}: Median der Besten</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>By keeping diversity, {algorithm} does better than the simple GA.</source>
        <translation>Weil {algorithm} die Vielfalt erhält, ist es besser als der einfache GA.</translation>
    </message>
    <message>
        <source>GALCO owes that to its limit: without one, it does worse on DF3.</source>
        <translation>GALCO verdankt das seiner Grenze: ohne sie ist es auf DF3 schlechter.</translation>
    </message>
    <message>
        <source>On DF3, does GARB recover from a uniform population better than the simple GA?</source>
        <translation>Erholt sich GARB auf DF3 besser von einer einheitlichen Population als der einfache GA?</translation>
    </message>
    <message>
        <source>The mean best is {one} against {other}.</source>
        <translation>Die Besten liegen im Mittel bei {one} gegenüber {other}.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Mean best</source>
        <translation>Beste im Mittel</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Median evaluations</source>
        <translation>Bewertungen (Median)</translation>
    </message>
    <message>
        <source>{count} of {runs}</source>
        <translation>{count} von {runs}</translation>
    </message>
    <message>
        <source>PCA on</source>
        <translation>mit PCA</translation>
    </message>
    <message>
        <source>PCA off</source>
        <translation>ohne PCA</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Where the variables depend on each other, PCA finds the minimum sooner.</source>
        <translation>Wo die Variablen voneinander abhängen, findet PCA das Minimum früher.</translation>
    </message>
    <message>
        <source>Where they do not, islands without PCA find it sooner.</source>
        <translation>Wo nicht, finden es Inseln ohne PCA früher.</translation>
    </message>
    <message>
        <source>Mixed islands find the minimum of either kind, in most runs.</source>
        <translation>Gemischte Inseln finden in den meisten Läufen das Minimum beider Arten.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>GARB, both parents, elite</source>
        <translation>GARB, beide Eltern, Elite</translation>
    </message>
    <message>
        <source>GARB, both parents, no elite</source>
        <translation>GARB, beide Eltern, ohne Elite</translation>
    </message>
    <message>
        <source>GARB, either parent, elite</source>
        <translation>GARB, ein Elternteil, Elite</translation>
    </message>
    <message>
        <source>GARB, either parent, no elite</source>
        <translation>GARB, ein Elternteil, ohne Elite</translation>
    </message>
    <message>
        <source>simple GA, mutation {rate}</source>
        <translation>einfacher GA, Mutation {rate}</translation>
    </message>
    <message>
        <source>best bug&apos;s weight</source>
        <translation>Gewicht des Besten</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Jumps after which the target was regained, in %</source>
        <translation>Sprünge, nach denen das Ziel wieder erreicht wurde, in %</translation>
    </message>
    <message>
        <source>The same for each reading of GARB</source>
        <translation>Dasselbe für jede Lesart von GARB</translation>
    </message>
    <message>
        <source>generations since the jump</source>
        <translation>Generationen seit dem Sprung</translation>
    </message>
    <message>
        <source>It did {0} times of {4} if a child must beat both parents, and {2} times if either will do. Without our elite: {1} and {3}.</source>
        <translation>Das gelang {0} von {4} Mal, wenn ein Kind beide Eltern schlagen muss, und {2} Mal, wenn ein Elternteil genügt. Ohne unsere Elite: {1} und {3}.</translation>
    </message>
    <message>
        <source>GARB follows the target: it regains the optimum after a jump.</source>
        <translation>GARB folgt dem Ziel: nach einem Sprung findet es das Optimum wieder.</translation>
    </message>
    <message>
        <source>From a uniform population, GARB recovers and finds the target.</source>
        <translation>Von einer einheitlichen Population erholt sich GARB und findet das Ziel.</translation>
    </message>
    <message>
        <source>GARB gets there sooner than the simple GA.</source>
        <translation>GARB ist früher dort als der einfache GA.</translation>
    </message>
    <message>
        <source>Does GARB follow the target without an elite?</source>
        <translation>Folgt GARB dem Ziel auch ohne Elite?</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Regained</source>
        <translation>Wiedergefunden</translation>
    </message>
    <message>
        <source>Mean delay</source>
        <translation>Mittlere Verzögerung</translation>
    </message>
    <message>
        <source>Recovered from clones</source>
        <translation>Von Klonen erholt</translation>
    </message>
    <message>
        <source>The median is of the jumps that were regained. In the mean, a miss counts as 101.</source>
        <translation>Der Median gilt für die wiedergefundenen Ziele. Im Mittel zählt ein verfehltes als 101.</translation>
    </message>
    <message>
        <source>Function 1</source>
        <translation>Funktion 1</translation>
    </message>
    <message>
        <source>Equivalent function</source>
        <translation>Äquivalente Funktion</translation>
    </message>
    <message>
        <source>{function}: share of 1111, in %</source>
        <translation>{function}: Anteil von 1111, in %</translation>
    </message>
    <message>
        <source>steps uphill: {count}</source>
        <translation>Schritte bergauf: {count}</translation>
    </message>
    <message>
        <source>On both functions, a step of steepest ascent moves each string as printed.</source>
        <translation>Auf beiden Funktionen bewegt ein Schritt des steilsten Aufstiegs jede Kette wie abgedruckt.</translation>
    </message>
    <message>
        <source>{count} of 16 strings move so. The basin of 0000 has {low} strings, and that of 1111 has {high}.</source>
        <translation>{count} von 16 Ketten bewegen sich so. Das Einzugsgebiet von 0000 hat {low} Ketten, das von 1111 hat {high}.</translation>
    </message>
    <message>
        <source>With Lamarckian updates, the two functions are equivalent.</source>
        <translation>Mit lamarckscher Vererbung sind die beiden Funktionen äquivalent.</translation>
    </message>
    <message>
        <source>With 1 to 3 steps uphill, no string&apos;s share ever differs by more than {gap}. Without climbing, the gap reaches {without}.</source>
        <translation>Mit 1 bis 3 Schritten bergauf weicht der Anteil keiner Kette je um mehr als {gap} ab. Ohne Klettern erreicht der Abstand {without}.</translation>
    </message>
    <message>
        <source>String</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Moves to</source>
        <translation>Geht nach</translation>
    </message>
    <message>
        <source>Basin</source>
        <translation>Einzugsgebiet</translation>
    </message>
    <message>
        <source>Its row of the update matrix</source>
        <translation>Ihre Zeile der Übergangsmatrix</translation>
    </message>
    <message>
        <source>local search</source>
        <translation>lokale Suche</translation>
    </message>
    <message>
        <source>Genitor</source>
        <translation>Genitor</translation>
    </message>
    <message>
        <source>hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Trials for 95%</source>
        <translation>Versuche für 95%</translation>
    </message>
    <message>
        <source>Evaluations to best</source>
        <translation>Bewertungen bis zur besten</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>Of those, full</source>
        <translation>Davon vollständig</translation>
    </message>
    <message>
        <source>{model}: runs that found the best match, in %</source>
        <translation>{model}: Läufe mit der besten Zuordnung, in %</translation>
    </message>
    <message>
        <source>C: lines of clutter; M: instances</source>
        <translation>C: Störlinien; M: Exemplare</translation>
    </message>
    <message>
        <source>Success is the share of runs that reached the best match known. Evaluations to best is the mean of those runs only; to the end, of all.</source>
        <translation>Erfolg ist der Anteil der Läufe, die die beste bekannte Zuordnung erreichten. Bewertungen bis zur besten ist das Mittel nur dieser Läufe; bis zum Ende das aller.</translation>
    </message>
    <message>
        <source>Ours (Whitley&apos;s), for pole, rectangle, deer and tree at C0 and C10: {figures}. {count} of his 8 lie in our 95% intervals. Our scenes and error only imitate his.</source>
        <translation>Unsere (Whitleys), für Mast, Rechteck, Hirsch und Baum bei C0 und C10: {figures}. {count} seiner 8 liegen in unseren 95%-Intervallen. Unsere Szenen und unser Fehlermaß ahmen seine nur nach.</translation>
    </message>
    <message>
        <source>One local search finds the best match with the chances in brackets.</source>
        <translation>Eine lokale Suche findet die beste Zuordnung mit den Chancen in Klammern.</translation>
    </message>
    <message>
        <source>Clutter makes local search fail more often.</source>
        <translation>Störlinien lassen die lokale Suche öfter scheitern.</translation>
    </message>
    <message>
        <source>It succeeds in {clear:.0%} of runs at C0, and {busy:.0%} at C10.</source>
        <translation>Sie gelingt bei C0 in {clear:.0%} der Läufe, bei C10 in {busy:.0%}.</translation>
    </message>
    <message>
        <source>It does on {count} of {problems} problems. On average it succeeds in {hybrid:.0%} of runs, and a local search in {climb:.0%}.</source>
        <translation>Das gilt bei {count} von {problems} Problemen. Im Mittel gelingt er in {hybrid:.0%} der Läufe, eine lokale Suche in {climb:.0%}.</translation>
    </message>
    <message>
        <source>We count evaluations, not time. The median is {middle} times local search&apos;s, and {count} of {problems} problems lie in his range.</source>
        <translation>Wir zählen Bewertungen, nicht Zeit. Der Median ist das {middle}-Fache der lokalen Suche, und {count} von {problems} Problemen liegen in seinem Bereich.</translation>
    </message>
    <message>
        <source>On average after {share:.0%} of them, against his 37%. The stopping rule is ours.</source>
        <translation>Im Mittel nach {share:.0%} davon, gegen seine 37%. Die Abbruchregel ist unsere.</translation>
    </message>
    <message>
        <source>On every problem, one run of the hybrid succeeds more often than one local search (Table 9).</source>
        <translation>Bei jedem Problem gelingt ein Lauf des Hybrids öfter als eine lokale Suche (Tabelle 9).</translation>
    </message>
    <message>
        <source>To be 95% sure, it takes 0.38 to 2.22 times as long as restarting local search (Table 9).</source>
        <translation>Für 95% Sicherheit braucht er 0,38- bis 2,22-mal so lange wie wiederholte lokale Suche (Tabelle 9).</translation>
    </message>
    <message>
        <source>It finds its best match in less than half the evaluations that it takes to stop (Table 10).</source>
        <translation>Er findet seine beste Zuordnung in weniger als der Hälfte der Bewertungen, die er bis zum Abbruch braucht (Tabelle 10).</translation>
    </message>
    <message>
        <source>Is a run of the hybrid more reliable than one of Genitor?</source>
        <translation>Ist ein Lauf des Hybrids verlässlicher als einer von Genitor?</translation>
    </message>
    <message>
        <source>Genitor succeeds in {share:.0%} of runs.</source>
        <translation>Genitor gelingt in {share:.0%} der Läufe.</translation>
    </message>
    <message>
        <source>Canonical GA</source>
        <translation>Kanonischer GA</translation>
    </message>
    <message>
        <source>PMBGA</source>
        <translation>PMBGA</translation>
    </message>
    <message>
        <source>{problem}: mean best</source>
        <translation>{problem}: Beste im Mittel</translation>
    </message>
    <message>
        <source>{problem}: variance</source>
        <translation>{problem}: Varianz</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>Wende</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>{problem}: the same, smoothed and close up</source>
        <translation>{problem}: dasselbe, geglättet und vergrößert</translation>
    </message>
    <message>
        <source>{problem} turns at {ours}.</source>
        <translation>{problem} wendet bei {ours}.</translation>
    </message>
    <message>
        <source>The canonical GA&apos;s variance first falls, and then rises again.</source>
        <translation>Die Varianz des kanonischen GA fällt erst und steigt dann wieder.</translation>
    </message>
    <message>
        <source>The turn comes at generation 160 on Rastrigin, and at 80 on Griewank.</source>
        <translation>Die Wende kommt auf Rastrigin in Generation 160, auf Griewank in 80.</translation>
    </message>
    <message>
        <source>Within a quarter counts as the same.</source>
        <translation>Bis zu einem Viertel Abweichung gilt als gleich.</translation>
    </message>
    <message>
        <source>Then it levels off: its later rise is less than half of its earlier one.</source>
        <translation>Dann flacht sie ab: ihr späterer Anstieg ist kleiner als die Hälfte des früheren.</translation>
    </message>
    <message>
        <source>PMBGA has no such second phase: its variance does not rise again, by even a tenth.</source>
        <translation>PMBGA hat keine solche zweite Phase: seine Varianz steigt nicht wieder, nicht einmal um ein Zehntel.</translation>
    </message>
    <message>
        <source>Does model building end lower than the canonical GA?</source>
        <translation>Endet die Modellbildung tiefer als der kanonische GA?</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Wende</translation>
    </message>
    <message>
        <source>First variance</source>
        <translation>Erste Varianz</translation>
    </message>
    <message>
        <source>At the GA&apos;s turn</source>
        <translation>An der Wende des GA</translation>
    </message>
    <message>
        <source>Last variance</source>
        <translation>Letzte Varianz</translation>
    </message>
    <message>
        <source>A: no change</source>
        <translation>A: unverändert</translation>
    </message>
    <message>
        <source>crossover 0.8, then 0</source>
        <translation>Crossover 0,8, dann 0</translation>
    </message>
    <message>
        <source>crossover 0</source>
        <translation>Crossover 0</translation>
    </message>
    <message>
        <source>mutation 1/L, then 0</source>
        <translation>Mutation 1/L, dann 0</translation>
    </message>
    <message>
        <source>mutation 0, then 1/L</source>
        <translation>Mutation 0, dann 1/L</translation>
    </message>
    <message>
        <source>elites 1, then 64</source>
        <translation>Eliten 1, dann 64</translation>
    </message>
    <message>
        <source>elites 64, then 1</source>
        <translation>Eliten 64, dann 1</translation>
    </message>
    <message>
        <source>elites 64</source>
        <translation>Eliten 64</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Crossover is needed only in the first phase: a run does worse without it then, and about as well without it later.</source>
        <translation>Crossover ist nur in der ersten Phase nötig: fehlt es dort, ist ein Lauf schlechter; fehlt es später, ist er etwa gleich gut.</translation>
    </message>
    <message>
        <source>Mutation is needed only after the first phase: a run does worse without it then, and about as well without it before.</source>
        <translation>Mutation ist erst nach der ersten Phase nötig: fehlt sie dann, ist ein Lauf schlechter; fehlt sie vorher, ist er etwa gleich gut.</translation>
    </message>
    <message>
        <source>Many elites help more after the first phase than during it.</source>
        <translation>Viele Eliten helfen nach der ersten Phase mehr als in ihr.</translation>
    </message>
    <message>
        <source>Does a run without any crossover end worse?</source>
        <translation>Endet ein Lauf ganz ohne Crossover schlechter?</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The {printed} for {schema} is a misprint: its own row gives {ours}, as we do.</source>
        <translation>Die {printed} für {schema} ist ein Druckfehler: die eigene Zeile ergibt {ours}, wie bei uns.</translation>
    </message>
    <message>
        <source>{count} of {rows} rows agree.</source>
        <translation>{count} von {rows} Zeilen stimmen überein.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Printed mean</source>
        <translation>Abgedrucktes Mittel</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Strings that fit each schema, before and after selection</source>
        <translation>Ketten, die zu jedem Schema passen, vor und nach der Selektion</translation>
    </message>
    <message>
        <source>schema, fittest first</source>
        <translation>Schema, das fitteste zuerst</translation>
    </message>
    <message>
        <source>Remainder sampling gives each string the copies of Table 1.</source>
        <translation>Die Restauswahl gibt jeder Kette die Kopien aus Tabelle 1.</translation>
    </message>
    <message>
        <source>Each schema has the count, and the expected and observed copies, of Table 2.</source>
        <translation>Jedes Schema hat die Anzahl und die erwarteten und beobachteten Kopien aus Tabelle 2.</translation>
    </message>
    <message>
        <source>Each schema has the mean fitness of Table 2.</source>
        <translation>Jedes Schema hat die mittlere Fitness aus Tabelle 2.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Our question</source>
        <translation>Unsere Frage</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Reproduced</source>
        <translation>Reproduziert</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>Zum Teil</translation>
    </message>
    <message>
        <source>Partly reproduced</source>
        <translation>Teils reproduziert</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not reproduced</source>
        <translation>Nicht reproduziert</translation>
    </message>
    <message>
        <source>Too few runs to tell</source>
        <translation>Zu wenige Läufe</translation>
    </message>
    <message>
        <source>Worked out exactly, with no random runs.</source>
        <translation>Exakt berechnet, ohne zufällige Läufe.</translation>
    </message>
    <message>
        <source>Full size: {size}. Seed {seed}.</source>
        <translation>Volle Größe: {size}. Startwert {seed}.</translation>
    </message>
    <message>
        <source>Reduced size: {size}. Seed {seed}.</source>
        <translation>Verkleinert: {size}. Startwert {seed}.</translation>
    </message>
    <message>
        <source>True of: {cases}.</source>
        <translation>Gilt für: {cases}.</translation>
    </message>
    <message>
        <source>False of: {cases}.</source>
        <translation>Gilt nicht für: {cases}.</translation>
    </message>
    <message>
        <source>These runs cannot tell: {cases}.</source>
        <translation>Diese Läufe entscheiden nicht: {cases}.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open terrain…</source>
        <translation>Gelände öffnen…</translation>
    </message>
    <message>
        <source>Save scenario…</source>
        <translation>Szenario speichern…</translation>
    </message>
    <message>
        <source>Copy the map</source>
        <translation>Karte kopieren</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Export GIF…</source>
        <translation>GIF exportieren…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Build a new map, level by level</source>
        <translation>Eine neue Karte aufbauen, Stufe für Stufe</translation>
    </message>
    <message>
        <source>Twin peaks</source>
        <translation>Doppelgipfel</translation>
    </message>
    <message>
        <source>Edit terrain</source>
        <translation>Gelände bearbeiten</translation>
    </message>
    <message>
        <source>Undo edit</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo edit</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Scatter a new population of this size</source>
        <translation>Eine neue Population dieser Größe ausstreuen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Scatter a new population on the same map</source>
        <translation>Eine neue Population auf derselben Karte ausstreuen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Undo one step</source>
        <translation>Einen Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Show the next step, such as one birth or one death</source>
        <translation>Den nächsten Schritt zeigen, etwa eine Geburt oder einen Tod</translation>
    </message>
    <message>
        <source>Let the run go on by itself, or stop it</source>
        <translation>Den Lauf von selbst weitergehen lassen oder anhalten</translation>
    </message>
    <message>
        <source>Run more births</source>
        <translation>Weitere Geburten</translation>
    </message>
    <message>
        <source>Run exactly this many more births, at the speed of the slider</source>
        <translation>Genau so viele weitere Geburten, im Tempo des Reglers</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Open or close the side panel</source>
        <translation>Die Seitenleiste öffnen oder schließen</translation>
    </message>
    <message>
        <source>What am I looking at?</source>
        <translation>Was sehe ich hier?</translation>
    </message>
    <message>
        <source>Choose the next higher bug</source>
        <translation>Den nächsthöheren Käfer wählen</translation>
    </message>
    <message>
        <source>Choose the next lower bug</source>
        <translation>Den nächsttieferen Käfer wählen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Hill shading</source>
        <translation>Schummerung</translation>
    </message>
    <message>
        <source>Hill letters and colours</source>
        <translation>Buchstaben und Farben der Hügel</translation>
    </message>
    <message>
        <source>Hill borders</source>
        <translation>Hügelgrenzen</translation>
    </message>
    <message>
        <source>Every point measured</source>
        <translation>Alle gemessenen Punkte</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Umgebendes Rechteck</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Relief, in 3-D</source>
        <translation>Relief, in 3D</translation>
    </message>
    <message>
        <source>Basins of attraction</source>
        <translation>Einzugsgebiete</translation>
    </message>
    <message>
        <source>Infinite population</source>
        <translation>Unendliche Population</translation>
    </message>
    <message>
        <source>A landscape</source>
        <translation>Eine Landschaft</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>Fork this moment, to change a rule</source>
        <translation>Hier abzweigen, um eine Regel zu ändern</translation>
    </message>
    <message>
        <source>Trials…</source>
        <translation>Versuche…</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Lektion öffnen…</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Step: Recombination</source>
        <translation>Rekombination</translation>
    </message>
    <message>
        <source>Step: Selection</source>
        <translation>Selektion</translation>
    </message>
    <message>
        <source>Step: Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Step: Neighbour</source>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>Step: Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Step: Crossover</source>
        <translation>Crossover</translation>
    </message>
    <message>
        <source>Step: Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>Step: Adjustment</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Step: Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Step: Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Step: Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Step: Climb</source>
        <translation>Klettern</translation>
    </message>
    <message>
        <source>Step: Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Step: Replacement</source>
        <translation>Ersetzung</translation>
    </message>
    <message>
        <source>Step: Move</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>More founders cost more evaluations: that side waits for the other.</source>
        <translation>Mehr Gründer kosten mehr Bewertungen: diese Seite wartet auf die andere.</translation>
    </message>
    <message>
        <source>Both sides have the same seed, and keep pace by evaluations.</source>
        <translation>Beide Seiten haben denselben Startwert und halten nach Bewertungen Schritt.</translation>
    </message>
    <message>
        <source>The left finds the optimum sooner.</source>
        <translation>Links wird das Optimum früher gefunden.</translation>
    </message>
    <message>
        <source>The right finds the optimum sooner.</source>
        <translation>Rechts wird das Optimum früher gefunden.</translation>
    </message>
    <message>
        <source>A draw: both end at {left}.</source>
        <translation>Unentschieden: beide enden bei {left}.</translation>
    </message>
    <message>
        <source>The left ends better, {left} against {right}.</source>
        <translation>Links endet besser, {left} gegen {right}.</translation>
    </message>
    <message>
        <source>The right ends better, {right} against {left}.</source>
        <translation>Rechts endet besser, {right} gegen {left}.</translation>
    </message>
    <message>
        <source>One race proves nothing: Experiment → Trials runs hundreds.</source>
        <translation>Ein Rennen beweist nichts: Experiment → Versuche macht Hunderte.</translation>
    </message>
    <message>
        <source>climber</source>
        <translation>Kletterer</translation>
    </message>
    <message>
        <source>A random guess measured {height}.</source>
        <translation>Ein zufälliger Tipp ergab {height}.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The arrows move a pointer, and Enter clicks there. Escape leaves the map.</source>
        <translation>Die Pfeiltasten bewegen einen Zeiger, und Enter klickt dort. Escape verlässt die Karte.</translation>
    </message>
    <message>
        <source>summit {height}</source>
        <translation>Gipfel {height}</translation>
    </message>
    <message>
        <source>minimum {height}</source>
        <translation>Minimum {height}</translation>
    </message>
    <message>
        <source>your best {height}</source>
        <translation>Ihr Bestwert {height}</translation>
    </message>
    <message>
        <source>bug #{id}</source>
        <translation>Käfer #{id}</translation>
    </message>
    <message>
        <source>reached {height}</source>
        <translation>erreicht {height}</translation>
    </message>
    <message>
        <source>{name} of {most}. Clashes, marked by crosses: {count}.</source>
        <translation>{name} von {most}. Konflikte, als Kreuze: {count}.</translation>
    </message>
    <message>
        <source>{name} of {most}. No neighbours clash.</source>
        <translation>{name} von {most}. Es gibt keinen Konflikt.</translation>
    </message>
    <message>
        <source>first parent</source>
        <translation>erster Elternteil</translation>
    </message>
    <message>
        <source>second parent</source>
        <translation>zweiter Elternteil</translation>
    </message>
    <message>
        <source>child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>runner-up: {value}</source>
        <translation>zweitbester: {value}</translation>
    </message>
    <message>
        <source>middle: {value}</source>
        <translation>mittlerer: {value}</translation>
    </message>
    <message>
        <source>worst: {value}</source>
        <translation>schlechtester: {value}</translation>
    </message>
    <message>
        <source>Each bug will be a row of genes, with the best on top.</source>
        <translation>Jeder Käfer wird eine Zeile von Genen, der beste oben.</translation>
    </message>
    <message>
        <source>A row for each bug, best on top. Blue is low, orange high.</source>
        <translation>Eine Zeile je Käfer, der beste oben. Blau ist klein, Orange groß.</translation>
    </message>
    <message>
        <source>A row for each bug, best on top. Light is 1; grey is weak.</source>
        <translation>Eine Zeile je Käfer, der beste oben. Hell ist 1, Grau ist schwach.</translation>
    </message>
    <message>
        <source>A row of bits for each bug, best on top. Light is 1.</source>
        <translation>Eine Zeile Bits je Käfer, der beste oben. Hell ist 1.</translation>
    </message>
    <message>
        <source>The target is {weight}.</source>
        <translation>Das Ziel ist {weight}.</translation>
    </message>
    <message>
        <source>Yellow bars are copies.</source>
        <translation>Gelbe Balken sind Kopien.</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>Elternteil</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>target {weight}</source>
        <translation>Ziel {weight}</translation>
    </message>
    <message>
        <source>The data. Where in it is the model?</source>
        <translation>Die Daten. Wo darin ist das Modell?</translation>
    </message>
    <message>
        <source>Its model is dashed.</source>
        <translation>Sein Modell ist gestrichelt.</translation>
    </message>
    <message>
        <source>It fixes no pose.</source>
        <translation>Er legt keine Lage fest.</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>das Modell</translation>
    </message>
    <message>
        <source>a row for each data line</source>
        <translation>eine Zeile je Datenlinie</translation>
    </message>
    <message>
        <source>Bug #{id}: {value}</source>
        <translation>Käfer #{id}: {value}</translation>
    </message>
    <message>
        <source>The child: {value}</source>
        <translation>Das Kind: {value}</translation>
    </message>
    <message>
        <source>The climber: {value}</source>
        <translation>Der Kletterer: {value}</translation>
    </message>
    <message>
        <source>The best alive: {value}</source>
        <translation>Der Beste: {value}</translation>
    </message>
    <message>
        <source>island {home} → {host}</source>
        <translation>Insel {home} → {host}</translation>
    </message>
    <message>
        <source>mutant</source>
        <translation>Mutant</translation>
    </message>
    <message>
        <source>adjusted</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>Level {level} of {levels} adds {count} pyramids of height {height}.</source>
        <translation>Stufe {level} von {levels} fügt {count} Pyramiden der Höhe {height} hinzu.</translation>
    </message>
    <message>
        <source>Click to raise or dig a pyramid. An edited map stands still: its summit no longer moves, unless you undo every edit.</source>
        <translation>Ein Klick hebt oder gräbt eine Pyramide. Eine bearbeitete Karte steht still: Ihr Gipfel springt nicht mehr, außer Sie machen alles rückgängig.</translation>
    </message>
    <message>
        <source>Click to raise or dig a pyramid; the right button does the opposite. Can you build a map that defeats the algorithm?</source>
        <translation>Ein Klick hebt oder gräbt eine Pyramide; die rechte Taste tut das Gegenteil. Gelingt Ihnen eine Karte, die den Algorithmus besiegt?</translation>
    </message>
    <message>
        <source>It starts with every string equally common. Brighter is more common.</source>
        <translation>Am Anfang ist jede Kette gleich häufig. Heller heißt häufiger.</translation>
    </message>
    <message>
        <source>Generation {number} stands at {mean} on average. To match it, {share} of the real bugs would have to move.</source>
        <translation>Generation {number} steht im Mittel bei {mean}. Um ihr zu gleichen, müssten {share} der echten Käfer umziehen.</translation>
    </message>
    <message>
        <source>It is followed only up to generation {number}, where it stands at {mean}.</source>
        <translation>Sie wird nur bis Generation {number} verfolgt, wo sie bei {mean} steht.</translation>
    </message>
    <message>
        <source>Catching up: generation {number} stands at {mean} on average.</source>
        <translation>Sie holt auf: Generation {number} steht im Mittel bei {mean}.</translation>
    </message>
    <message>
        <source>Hills A, at {a}, and B, at {b}, are real rivals: each wins often. Which will it be this time?</source>
        <translation>Hügel A mit {a} und B mit {b} sind echte Rivalen: jeder gewinnt oft. Welcher wird es diesmal?</translation>
    </message>
    <message>
        <source>A cone: every slope leads to the summit. No map is easier.</source>
        <translation>Ein Kegel: jeder Hang führt zum Gipfel. Keine Karte ist leichter.</translation>
    </message>
    <message>
        <source>A needle on a level plain: nothing points the way to it.</source>
        <translation>Eine Nadel auf flacher Ebene: nichts weist den Weg zu ihr.</translation>
    </message>
    <message>
        <source>A trap: the broad slope leads away from the narrow summit.</source>
        <translation>Eine Falle: der breite Hang führt vom schmalen Gipfel weg.</translation>
    </message>
    <message>
        <source>A crest: a step along x alone, or along y alone, falls off it.</source>
        <translation>Ein Grat: ein Schritt nur in x oder nur in y stürzt von ihm ab.</translation>
    </message>
    <message>
        <source>A cone whose summit moves now and then. Who can follow it?</source>
        <translation>Ein Kegel, dessen Gipfel ab und zu springt. Wer kann ihm folgen?</translation>
    </message>
    <message>
        <source>A plain to build on: choose Landscape → Edit terrain.</source>
        <translation>Eine Ebene zum Bebauen: wählen Sie Landschaft → Gelände bearbeiten.</translation>
    </message>
    <message>
        <source>A map of {points} points, with its summit at height {summit}. Can blind bugs find it by breeding?</source>
        <translation>Eine Karte mit {points} Punkten, ihr Gipfel in Höhe {summit}. Finden ihn blinde Käfer durch Fortpflanzung?</translation>
    </message>
    <message>
        <source>This is all that the algorithm knows. Click anywhere to measure a point.</source>
        <translation>Mehr weiß der Algorithmus nicht. Klicken Sie irgendwohin, um einen Punkt zu messen.</translation>
    </message>
    <message>
        <source>Guess {count} measured height {height}. Your best so far is {best}.</source>
        <translation>Tipp {count} ergab die Höhe {height}. Ihr Bestwert ist bisher {best}.</translation>
    </message>
    <message>
        <source>Guess {count} measured height {height}.</source>
        <translation>Tipp {count} ergab die Höhe {height}.</translation>
    </message>
    <message>
        <source>The best since the last move is lost!</source>
        <translation>Der Beste seit dem letzten Sprung ist verloren!</translation>
    </message>
    <message>
        <source>There is a new best!</source>
        <translation>Es gibt einen neuen Besten!</translation>
    </message>
    <message>
        <source>The best ever is lost!</source>
        <translation>Der bisher Beste ist verloren!</translation>
    </message>
    <message>
        <source>It is a new best!</source>
        <translation>Es ist ein neuer Bestwert!</translation>
    </message>
    <message>
        <source>It was the best ever found!</source>
        <translation>Er war der bisher Beste!</translation>
    </message>
    <message>
        <source>The saved bugs, after {count} evaluations. The highest is at {height}.</source>
        <translation>Die gespeicherten Käfer, nach {count} Bewertungen. Der höchste steht bei {height}.</translation>
    </message>
    <message>
        <source>The saved bugs, after {count} evaluations. The best is at {height}.</source>
        <translation>Die gespeicherten Käfer, nach {count} Bewertungen. Der beste liegt bei {height}.</translation>
    </message>
    <message>
        <source>The search starts at a random point, {at}.</source>
        <translation>Die Suche beginnt an einem zufälligen Punkt, {at}.</translation>
    </message>
    <message>
        <source>The {count} founders are measured. The best is at {height}.</source>
        <translation>Die {count} Gründer sind gemessen. Der beste liegt bei {height}.</translation>
    </message>
    <message>
        <source>{count} bugs were scattered at random. The highest stands at {height}.</source>
        <translation>{count} Käfer wurden zufällig ausgestreut. Der höchste steht bei {height}.</translation>
    </message>
    <message>
        <source>Parents drawn by their heights, {a} and {b},</source>
        <translation>Nach ihren Höhen gezogene Eltern, bei {a} und {b},</translation>
    </message>
    <message>
        <source>Two tournament winners, ranked {rank_a} and {rank_b}, at heights {a} and {b},</source>
        <translation>Zwei Turniersieger auf Rang {rank_a} und {rank_b}, in Höhe {a} und {b},</translation>
    </message>
    <message>
        <source>Parents picked by pure chance, at heights {a} and {b},</source>
        <translation>Rein zufällig gewählte Eltern, in Höhe {a} und {b},</translation>
    </message>
    <message>
        <source>had a child at height {height}, inside their rectangle.</source>
        <translation>bekamen ein Kind in Höhe {height}, in ihrem Rechteck.</translation>
    </message>
    <message>
        <source>had a child at height {height}, on the line between them.</source>
        <translation>bekamen ein Kind in Höhe {height}, auf der Linie zwischen ihnen.</translation>
    </message>
    <message>
        <source>had a child at height {height}, halfway between them.</source>
        <translation>bekamen ein Kind in Höhe {height}, in der Mitte zwischen ihnen.</translation>
    </message>
    <message>
        <source>had a copy of the first, at height {height}.</source>
        <translation>bekamen eine Kopie des ersten, in Höhe {height}.</translation>
    </message>
    <message>
        <source>had a child at height {height}.</source>
        <translation>bekamen ein Kind in Höhe {height}.</translation>
    </message>
    <message>
        <source>Parents at {a} and {b} had a child at {height}.</source>
        <translation>Eltern bei {a} und {b} bekamen ein Kind bei {height}.</translation>
    </message>
    <message>
        <source>Bits flipped: {count}.</source>
        <translation>Gekippte Bits: {count}.</translation>
    </message>
    <message>
        <source>A mutation shifted it by {dx} in x and {dy} in y.</source>
        <translation>Eine Mutation verschob es um {dx} in x und {dy} in y.</translation>
    </message>
    <message>
        <source>A mutation shifted it.</source>
        <translation>Eine Mutation hat es verschoben.</translation>
    </message>
    <message>
        <source>A local mating, on hill {hill}.</source>
        <translation>Eine Paarung innerhalb von Hügel {hill}.</translation>
    </message>
    <message>
        <source>A cross-hill mating, {one} with {other}: the child is on {child}.</source>
        <translation>Eine Paarung zwischen Hügeln, {one} mit {other}: das Kind ist auf {child}.</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>Der tiefste</translation>
    </message>
    <message>
        <source>The worst</source>
        <translation>Der schlechteste</translation>
    </message>
    <message>
        <source>The child, at {height}, lost to its nearer parent, at {rival}, and was removed.</source>
        <translation>Das Kind bei {height} verlor gegen den näheren Elternteil bei {rival} und wurde entfernt.</translation>
    </message>
    <message>
        <source>The child, at {rival}, replaced its nearer parent, at {height}.</source>
        <translation>Das Kind bei {rival} ersetzte den näheren Elternteil bei {height}.</translation>
    </message>
    <message>
        <source>The climber starts again at a random point, {at}.</source>
        <translation>Der Kletterer beginnt neu an einem zufälligen Punkt, {at}.</translation>
    </message>
    <message>
        <source>The climber, at {climber}, measured neighbour {number} of {count}: {height}.</source>
        <translation>Der Kletterer bei {climber} maß Nachbar {number} von {count}: {height}.</translation>
    </message>
    <message>
        <source>It moves to the highest, at {way_up}.</source>
        <translation>Er geht zum höchsten, bei {way_up}.</translation>
    </message>
    <message>
        <source>None is higher, so it is stuck.</source>
        <translation>Keiner ist höher, er steckt also fest.</translation>
    </message>
    <message>
        <source>Replaying: evaluation {count} of {goal}…</source>
        <translation>Wiederholung: Bewertung {count} von {goal}…</translation>
    </message>
    <message>
        <source>An infinite population</source>
        <translation>Eine unendliche Population</translation>
    </message>
    <message>
        <source>{rules}, from evaluation {count}</source>
        <translation>{rules}, ab Bewertung {count}</translation>
    </message>
    <message>
        <source>{rules}; its past before evaluation {count} is unavailable</source>
        <translation>{rules}; die Zeit vor Bewertung {count} ist nicht verfügbar</translation>
    </message>
    <message>
        <source>Its chance to be one of the next parents is {parent}.</source>
        <translation>Seine Chance, zu den nächsten Eltern zu gehören, ist {parent}.</translation>
    </message>
    <message>
        <source>Its chance to be removed next is {removal}.</source>
        <translation>Sein Risiko, als Nächster entfernt zu werden, ist {removal}.</translation>
    </message>
    <message>
        <source>The best point measured since the summit&apos;s last move is at {best}.</source>
        <translation>Der beste Punkt, der seit dem letzten Sprung des Gipfels gemessen wurde, liegt bei {best}.</translation>
    </message>
    <message>
        <source>After {count} evaluations the best point measured is at {best}.</source>
        <translation>Nach {count} Bewertungen liegt der beste gemessene Punkt bei {best}.</translation>
    </message>
    <message>
        <source>After {count} evaluations the bugs stand at {mean} on average.</source>
        <translation>Nach {count} Bewertungen stehen die Käfer im Mittel bei {mean}.</translation>
    </message>
    <message>
        <source>Hill {one} holds {count} and hill {other} {other_count}.</source>
        <translation>Hügel {one} hat {count} und Hügel {other} hat {other_count}.</translation>
    </message>
    <message>
        <source>Hill {hill} has taken over.</source>
        <translation>Hügel {hill} hat sich durchgesetzt.</translation>
    </message>
    <message>
        <source>All bugs are level</source>
        <translation>Alle Käfer stehen gleich hoch</translation>
    </message>
    <message>
        <source>All bugs share one point</source>
        <translation>Alle Käfer teilen einen Punkt</translation>
    </message>
    <message>
        <source>The target is reached</source>
        <translation>Das Ziel ist erreicht</translation>
    </message>
    <message>
        <source>New bests have stopped coming</source>
        <translation>Neue Bestwerte bleiben aus</translation>
    </message>
    <message>
        <source>The budget is spent</source>
        <translation>Das Budget ist verbraucht</translation>
    </message>
    <message>
        <source>The optimum is found</source>
        <translation>Das Optimum ist gefunden</translation>
    </message>
    <message>
        <source>It stops with its rival</source>
        <translation>Die Suche endet mit ihrem Rivalen</translation>
    </message>
    <message>
        <source>{why} after {count} evaluations, on {points} points.</source>
        <translation>{why}, nach {count} Bewertungen auf {points} Punkten.</translation>
    </message>
    <message>
        <source>It scores the best point that it measured: {best}.</source>
        <translation>Es zählt der beste gemessene Punkt: {best}.</translation>
    </message>
    <message>
        <source>It scores the best point that it measured: {best} of the summit&apos;s {summit}.</source>
        <translation>Es zählt der beste gemessene Punkt: {best}, bei einem Gipfel von {summit}.</translation>
    </message>
    <message>
        <source>They reached {final}; the best ever was {best}. Lift the fog to see the summit.</source>
        <translation>Sie erreichten {final}; der Bestwert war {best}. Ohne Nebel sehen Sie den Gipfel.</translation>
    </message>
    <message>
        <source>They stand at {final} of the summit&apos;s {summit}; the best since its last move was {best}.</source>
        <translation>Sie stehen bei {final}, der Gipfel bei {summit}; der Bestwert seit seinem letzten Sprung war {best}.</translation>
    </message>
    <message>
        <source>They reached the summit, {summit}, which is also the best ever.</source>
        <translation>Sie erreichten den Gipfel, {summit}, der auch der Bestwert ist.</translation>
    </message>
    <message>
        <source>They reached {final} of the summit&apos;s {summit}; the best ever was {best}.</source>
        <translation>Sie erreichten {final}, der Gipfel hat {summit}; der Bestwert war {best}.</translation>
    </message>
    <message>
        <source>No hill has them all; {hill} leads.</source>
        <translation>Kein Hügel hat alle; {hill} führt.</translation>
    </message>
    <message>
        <source>A lower hill won: {hill}.</source>
        <translation>Ein tieferer Hügel gewann: {hill}.</translation>
    </message>
    <message>
        <source>One of the equally high hills won: {hill}.</source>
        <translation>Einer der gleich hohen Hügel hat gewonnen: {hill}.</translation>
    </message>
    <message>
        <source>The highest hill won: {hill}.</source>
        <translation>Der höchste Hügel gewann: {hill}.</translation>
    </message>
    <message>
        <source>Your best guess was {best}.</source>
        <translation>Ihr bester Tipp war {best}.</translation>
    </message>
    <message>
        <source>The best {count} bugs are chosen, from {low} to {high}.</source>
        <translation>Die besten {count} Käfer sind gewählt, von {low} bis {high}.</translation>
    </message>
    <message>
        <source>Migration: {count} bugs are copied over the worst of another island.</source>
        <translation>Migration: Kopien von {count} Käfern ersetzen die schlechtesten einer anderen Insel.</translation>
    </message>
    <message>
        <source>Two tournament winners, at {0} and {1}, had children at {2} and {3}.</source>
        <translation>Zwei Turniersieger bei {0} und {1} bekamen Kinder bei {2} und {3}.</translation>
    </message>
    <message>
        <source>A child beats both parents, so the children replace them. Each column keeps its number of ones.</source>
        <translation>Ein Kind schlägt beide Eltern, also ersetzen die Kinder sie. Jede Spalte behält ihre Zahl von Einsen.</translation>
    </message>
    <message>
        <source>A point was measured, {at}.</source>
        <translation>Ein Punkt wurde gemessen, {at}.</translation>
    </message>
    <message>
        <source>Points measured: {0}. Bugs that joined the population: {1}; that left it: {2}.</source>
        <translation>Gemessene Punkte: {0}. Neu in der Population: {1}; ausgeschieden: {2}.</translation>
    </message>
    <message>
        <source>The summit has moved. Every bug is measured again: the highest is at {height}.</source>
        <translation>Der Gipfel ist gesprungen. Jeder Käfer wird neu gemessen: der höchste steht bei {height}.</translation>
    </message>
    <message>
        <source>The target has jumped. Every bug is measured again: the best is at {height}.</source>
        <translation>Das Ziel ist gesprungen. Jeder Käfer wird neu gemessen: der beste liegt bei {height}.</translation>
    </message>
    <message>
        <source>Selection fills the intermediate population. Bugs with no copy: {none}; with one: {one}; with more: {more}.</source>
        <translation>Die Selektion füllt die Zwischenpopulation. Käfer ohne Kopie: {none}; mit einer: {one}; mit mehreren: {more}.</translation>
    </message>
    <message>
        <source>Crossover: the copies pair up, and {crossed} of {pairs} pairs swap genes.</source>
        <translation>Crossover: die Kopien bilden Paare, und {crossed} von {pairs} Paaren tauschen Gene.</translation>
    </message>
    <message>
        <source>Yellow rings show where their children would stand.</source>
        <translation>Gelbe Ringe zeigen, wo ihre Kinder stünden.</translation>
    </message>
    <message>
        <source>The majority&apos;s genes weaken. Tipped over: {flips}. Children made firm for beating their parents: {firm}.</source>
        <translation>Die Gene der Mehrheit werden schwächer. Gekippt: {flips}. Kinder, die ihre Eltern schlagen und gefestigt werden: {firm}.</translation>
    </message>
    <message>
        <source>Mutation. Bits flipped: {flips}.</source>
        <translation>Mutation. Gekippte Bits: {flips}.</translation>
    </message>
    <message>
        <source>Mutation gives some cells another colour.</source>
        <translation>Die Mutation färbt einige Felder um.</translation>
    </message>
    <message>
        <source>New bugs are drawn from the model.</source>
        <translation>Neue Käfer werden aus dem Modell gezogen.</translation>
    </message>
    <message>
        <source>Generation {number} stands at {mean} on average.</source>
        <translation>Generation {number} steht im Mittel bei {mean}.</translation>
    </message>
    <message>
        <source>Elites kept: {elites}.</source>
        <translation>Behaltene Eliten: {elites}.</translation>
    </message>
    <message>
        <source>Each island fits a normal distribution to its best bugs.</source>
        <translation>Jede Insel passt eine Normalverteilung an ihre besten Käfer an.</translation>
    </message>
    <message>
        <source>A normal distribution is fitted to them. Along its axes, the standard deviations run from {long} down to {short}.</source>
        <translation>An sie wird eine Normalverteilung angepasst. Entlang ihrer Achsen reichen die Standardabweichungen von {long} bis {short}.</translation>
    </message>
    <message>
        <source>Strings measured, each one flip away: {measured}. Bugs that improved: {risen}. So far the climbers have gained {gain} on average.</source>
        <translation>Gemessene Ketten, je ein Bit entfernt: {measured}. Verbesserte Käfer: {risen}. Bisher gewannen die Kletterer im Mittel {gain}.</translation>
    </message>
    <message>
        <source>Of the {measured} strings one flip away, the climber takes the best, at {top}.</source>
        <translation>Von den {measured} Ketten, die ein Bit entfernt sind, nimmt der Kletterer die beste, bei {top}.</translation>
    </message>
    <message>
        <source>None of the {measured} strings one flip away is better, so the climber is stuck at {top}.</source>
        <translation>Keine der {measured} Ketten, die ein Bit entfernt sind, ist besser; der Kletterer steckt bei {top} fest.</translation>
    </message>
    <message>
        <source>None of the {measured} strings one flip away is better. The child has gained {gain}, and passes its new genes on.</source>
        <translation>Keine der {measured} Ketten, die ein Bit entfernt sind, ist besser. Das Kind hat {gain} gewonnen und vererbt seine neuen Gene.</translation>
    </message>
    <message>
        <source>Neither child beats its parents, so each is merged into the worst bug. Bits copied: {copied}; blocked by the limit: {blocked}.</source>
        <translation>Kein Kind schlägt seine Eltern, also geht jedes im schlechtesten Käfer auf. Kopierte Bits: {copied}; von der Grenze gesperrt: {blocked}.</translation>
    </message>
    <message>
        <source>The highest value is {value}.</source>
        <translation>Der größte Wert ist {value}.</translation>
    </message>
    <message>
        <source>The lowest value is {value}.</source>
        <translation>Der kleinste Wert ist {value}.</translation>
    </message>
    <message>
        <source>The planted match has an error of {value}.</source>
        <translation>Die eingebaute Zuordnung hat den Fehler {value}.</translation>
    </message>
    <message>
        <source>After {count} evaluations the best is at {best}.</source>
        <translation>Nach {count} Bewertungen liegt der Beste bei {best}.</translation>
    </message>
    <message>
        <source>The best is at {final}, where the target would give {optimum}.</source>
        <translation>Der Beste liegt bei {final}; das Ziel ergäbe {optimum}.</translation>
    </message>
    <message>
        <source>The best is at {best}.</source>
        <translation>Der Beste liegt bei {best}.</translation>
    </message>
    <message>
        <source>The best ever was {best}, short of the optimum, {optimum}.</source>
        <translation>Der Bestwert war {best} und verfehlt das Optimum, {optimum}.</translation>
    </message>
    <message>
        <source>Its error, {best}, is as low as that of the planted match, or lower.</source>
        <translation>Der Fehler, {best}, ist so klein wie der der eingebauten Zuordnung oder kleiner.</translation>
    </message>
    <message>
        <source>Its best match has an error of {best}; the planted one has {optimum}.</source>
        <translation>Die beste Zuordnung hat den Fehler {best}; die eingebaute hat {optimum}.</translation>
    </message>
    <message>
        <source>{why} after {count} evaluations.</source>
        <translation>{why}, nach {count} Bewertungen.</translation>
    </message>
    <message>
        <source>Full evaluations: {full}; incremental: {incremental}.</source>
        <translation>Vollständige Bewertungen: {full}; inkrementelle: {incremental}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Back to the applet&apos;s rules</source>
        <translation>Zurück zu den Regeln des Applets</translation>
    </message>
    <message>
        <source>Back to the paper&apos;s rules</source>
        <translation>Zurück zu den Regeln der Quelle</translation>
    </message>
    <message>
        <source>End the race, keeping the left side</source>
        <translation>Rennen beenden, linke Seite behalten</translation>
    </message>
    <message>
        <source>End the race, keeping the right side</source>
        <translation>Rennen beenden, rechte Seite behalten</translation>
    </message>
    <message>
        <source>Other landscapes</source>
        <translation>Andere Landschaften</translation>
    </message>
    <message>
        <source>Other landscapes: twin peaks, presets, your own (key: Alt+L)</source>
        <translation>Andere Landschaften: Doppelgipfel, Vorlagen, eigene (Taste: Alt+L)</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Width of the pyramid</source>
        <translation>Breite der Pyramide</translation>
    </message>
    <message>
        <source>Height of the pyramid</source>
        <translation>Höhe der Pyramide</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Width {width}</source>
        <translation>Breite {width}</translation>
    </message>
    <message>
        <source>Height {height}</source>
        <translation>Höhe {height}</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Picture of</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>{times} times: {width} × {height} pixels</source>
        <translation>{times}-fach: {width} × {height} Pixel</translation>
    </message>
    <message>
        <source>As on screen: {width} × {height} pixels</source>
        <translation>Wie am Bildschirm: {width} × {height} Pixel</translation>
    </message>
    <message>
        <source>Export GIF</source>
        <translation>GIF exportieren</translation>
    </message>
    <message>
        <source>a stretch of the run</source>
        <translation>ein Abschnitt des Laufs</translation>
    </message>
    <message>
        <source>Film of</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>From evaluation</source>
        <translation>Ab Bewertung</translation>
    </message>
    <message>
        <source>Leave it empty to film to the end of the run</source>
        <translation>Leer lassen, um bis zum Ende des Laufs zu filmen</translation>
    </message>
    <message>
        <source>To evaluation</source>
        <translation>Bis Bewertung</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The film must end after it begins.</source>
        <translation>Der Film muss nach seinem Anfang enden.</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>die Karte</translation>
    </message>
    <message>
        <source>the population</source>
        <translation>die Population</translation>
    </message>
    <message>
        <source>the whole view</source>
        <translation>die ganze Ansicht</translation>
    </message>
    <message>
        <source>the chart of the best and the mean</source>
        <translation>das Diagramm von Bestwert und Mittel</translation>
    </message>
    <message>
        <source>the chart of the spread</source>
        <translation>das Diagramm der Streuung</translation>
    </message>
    <message>
        <source>the chart of the variance</source>
        <translation>das Diagramm der Varianz</translation>
    </message>
    <message>
        <source>the chart of the hills</source>
        <translation>das Diagramm der Hügel</translation>
    </message>
    <message>
        <source>the chart of the odds</source>
        <translation>das Diagramm der Chancen</translation>
    </message>
    <message>
        <source>a child&apos;s strings</source>
        <translation>die Ketten eines Kindes</translation>
    </message>
    <message>
        <source>all genes</source>
        <translation>alle Gene</translation>
    </message>
    <message>
        <source>the chart of the columns</source>
        <translation>das Diagramm der Spalten</translation>
    </message>
    <message>
        <source>the schema</source>
        <translation>das Schema</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copying the picture…</source>
        <translation>Das Bild wird kopiert…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Als {name} gespeichert.</translation>
    </message>
    <message>
        <source>nothing was saved: the name must end in {suffixes}</source>
        <translation>nichts wurde gespeichert: der Name muss auf {suffixes} enden</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>{name} wird gespeichert…</translation>
    </message>
    <message>
        <source>no step has been taken yet, so there is none to film</source>
        <translation>es gab noch keinen Schritt, also ist keiner zu filmen</translation>
    </message>
    <message>
        <source>there is no population to film</source>
        <translation>es gibt keine Population zu filmen</translation>
    </message>
    <message>
        <source>there is nothing to film between evaluations {first} and {last}</source>
        <translation>zwischen Bewertung {first} und {last} ist nichts zu filmen</translation>
    </message>
    <message>
        <source>{count} evaluations</source>
        <translation>{count} Bewertungen</translation>
    </message>
    <message>
        <source>How many bugs: {low} to {high}. From 20 to 200 suits a class.</source>
        <translation>Wie viele Käfer: {low} bis {high}. Für den Unterricht passen 20 bis 200.</translation>
    </message>
    <message>
        <source>Type a map&apos;s number or a preset&apos;s name, and press Enter to have it again</source>
        <translation>Nummer einer Karte oder Name einer Vorlage eingeben und Enter drücken, um sie wieder zu erhalten</translation>
    </message>
    <message>
        <source>Type a seed and press Enter: the same map, size and seed give the same run</source>
        <translation>Startwert eingeben und Enter drücken: gleiche Karte, Größe und gleicher Startwert ergeben denselben Lauf</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The population cannot be larger than the budget, {budget} evaluations.</source>
        <translation>Die Population kann nicht größer sein als das Budget, {budget} Bewertungen.</translation>
    </message>
    <message>
        <source>There is no map “{text}”. Type a number up to {high}, or use the Landscape menu.</source>
        <translation>Es gibt keine Karte „{text}“. Geben Sie eine Zahl bis {high} ein oder nutzen Sie das Menü Landschaft.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Scenarios, lessons and terrain</source>
        <translation>Szenarien, Lektionen und Gelände</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open terrain</source>
        <translation>Gelände öffnen</translation>
    </message>
    <message>
        <source>Open lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>{name} wird geöffnet…</translation>
    </message>
    <message>
        <source>Replaying the saved run…</source>
        <translation>Der gespeicherte Lauf wird wiederholt…</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Save scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Your edits to the terrain are not saved.</source>
        <translation>Ihre Änderungen am Gelände sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Nicht gespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>Ones in each column</source>
        <translation>Einsen in jeder Spalte</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>allowed: {low} to {high} bugs</source>
        <translation>erlaubt: {low} bis {high} Käfer</translation>
    </message>
    <message>
        <source>All genes, best bug on top. White is 1.</source>
        <translation>Alle Gene, der beste Käfer oben. Weiß ist 1.</translation>
    </message>
    <message>
        <source>Gene strengths, best bug on top. Grey is weak; dotted ones flipped.</source>
        <translation>Genstärken, der beste Käfer oben. Grau ist schwach; Punkte sind gekippt.</translation>
    </message>
    <message>
        <source>Type 0, 1 and *, and press Enter</source>
        <translation>0, 1 und * eingeben und Enter drücken</translation>
    </message>
    <message>
        <source>such as 1*0</source>
        <translation>etwa 1*0</translation>
    </message>
    <message>
        <source>Schema: click its bits, or type it</source>
        <translation>Schema: anklicken oder tippen</translation>
    </message>
    <message>
        <source>A schema has up to {length} signs, each 0, 1 or *.</source>
        <translation>Ein Schema hat bis zu {length} Zeichen, jedes 0, 1 oder *.</translation>
    </message>
    <message>
        <source>True mean {true:.1f}; of all strings {all:.1f}.</source>
        <translation>Wahres Mittel {true:.1f}; das aller Ketten {all:.1f}.</translation>
    </message>
    <message>
        <source>{count} of {size} bugs fit it.</source>
        <translation>{count} von {size} Käfern passen dazu.</translation>
    </message>
    <message>
        <source>Their mean is {mean:.1f}.</source>
        <translation>Ihr Mittel ist {mean:.1f}.</translation>
    </message>
    <message>
        <source>Selection: {count} could expect {expected:.1f} copies, and got {got}.</source>
        <translation>Selektion: {count} konnten {expected:.1f} Kopien erwarten und bekamen {got}.</translation>
    </message>
    <message>
        <source>After crossover, {count} fitted.</source>
        <translation>Nach dem Crossover passten {count}.</translation>
    </message>
    <message>
        <source>Bug #{id}: the bits of x, then of y</source>
        <translation>Käfer #{id}: die Bits von x, dann von y</translation>
    </message>
    <message>
        <source>bug</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>It was not born in this step. Go back for its parents.</source>
        <translation>Er wurde nicht in diesem Schritt geboren. Seine Eltern sehen Sie weiter zurück.</translation>
    </message>
    <message>
        <source>Step to a birth, to see a child&apos;s strings.</source>
        <translation>Gehen Sie zu einer Geburt, um die Ketten eines Kindes zu sehen.</translation>
    </message>
    <message>
        <source>The parents stand at {0} and {1}, their child at {2}.</source>
        <translation>Die Eltern stehen bei {0} und {1}, ihr Kind bei {2}.</translation>
    </message>
    <message>
        <source>The flips take it to {3}.</source>
        <translation>Das Kippen bringt es nach {3}.</translation>
    </message>
    <message>
        <source>One child: the bits of x, then of y</source>
        <translation>Ein Kind: die Bits von x, dann von y</translation>
    </message>
    <message>
        <source>Click any bug for its own.</source>
        <translation>Ein Klick auf einen Käfer zeigt dessen Bits.</translation>
    </message>
    <message>
        <source>The masked replacement</source>
        <translation>Die maskierte Ersetzung</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>tiefster</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>vereint</translation>
    </message>
    <message>
        <source>A struck bit would have taken its column past the limit.</source>
        <translation>Ein durchgestrichenes Bit hätte seine Spalte über die Grenze gebracht.</translation>
    </message>
    <message>
        <source>The landscape</source>
        <translation>Die Landschaft</translation>
    </message>
    <message>
        <source>Pyramids of eight sizes add up to a map: black is low, then blue, green and white. Its detail looks like the whole, so plain climbing sticks on a local summit. Only measuring every point is certain.</source>
        <translation>Pyramiden in acht Größen addieren sich zu einer Karte: Schwarz ist tief, dann folgen Blau, Grün und Weiß. Das Detail gleicht dem Ganzen, darum bleibt bloßes Klettern auf einem lokalen Gipfel stecken. Sicher ist nur, jeden Punkt zu messen.</translation>
    </message>
    <message>
        <source>The bugs</source>
        <translation>Die Käfer</translation>
    </message>
    <message>
        <source>A bug never moves. Its genes are its x and y; its fitness is the height there. Two steps take turns until all bugs are level.&lt;br&gt;&lt;b&gt;Recombination:&lt;/b&gt; two parents are picked by &lt;i&gt;rank&lt;/i&gt;, and their child is born anywhere in the rectangle between them, the counterpart of uniform crossover.&lt;br&gt;&lt;b&gt;Selection:&lt;/b&gt; one bug is removed, the more likely the lower its &lt;i&gt;height&lt;/i&gt;.</source>
        <translation>Ein Käfer bewegt sich nie. Seine Gene sind sein x und y; seine Fitness ist die Höhe dort. Zwei Schritte wechseln sich ab, bis alle Käfer gleich hoch stehen.&lt;br&gt;&lt;b&gt;Rekombination:&lt;/b&gt; zwei Eltern werden nach &lt;i&gt;Rang&lt;/i&gt; gewählt, und ihr Kind wird irgendwo im Rechteck zwischen ihnen geboren, dem Gegenstück zum uniformen Crossover.&lt;br&gt;&lt;b&gt;Selektion:&lt;/b&gt; ein Käfer wird entfernt, umso eher, je geringer seine &lt;i&gt;Höhe&lt;/i&gt; ist.</translation>
    </message>
    <message>
        <source>What to watch for</source>
        <translation>Worauf zu achten ist</translation>
    </message>
    <message>
        <source>A child is never farther from a parent than the parents are from each other, so the search narrows by itself. There is no mutation: once all bugs share a point, nothing new can arise. Even the best bug can die, and most runs end below the summit.</source>
        <translation>Ein Kind ist nie weiter von einem Elternteil entfernt als die Eltern voneinander, darum verengt sich die Suche von selbst. Es gibt keine Mutation: teilen alle Käfer einen Punkt, entsteht nichts Neues mehr. Auch der beste Käfer kann sterben, und die meisten Läufe enden unter dem Gipfel.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Other problems</source>
        <translation>Andere Probleme</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>After Pascal Glauser&apos;s Java applet (1999), from an idea of Horn&apos;s (1995), on Mandelbrot&apos;s landscape. The algorithm is Darrell Whitley&apos;s Genitor.</source>
        <translation>Nach Pascal Glausers Java-Applet (1999), nach einer Idee von Horn (1995), auf Mandelbrots Landschaft. Der Algorithmus ist Darrell Whitleys Genitor.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>eine ganze Zahl von {low} bis {high}</translation>
    </message>
    <message>
        <source>a number from {low} to {high}</source>
        <translation>eine Zahl von {low} bis {high}</translation>
    </message>
    <message>
        <source>{title} must be {rule}, not “{text}”.</source>
        <translation>{title} muss {rule} sein, nicht „{text}“.</translation>
    </message>
    <message>
        <source>&amp;Landscape</source>
        <translation>&amp;Landschaft</translation>
    </message>
    <message>
        <source>Fractal levels</source>
        <translation>Stufen des Fraktals</translation>
    </message>
    <message>
        <source>New fractal</source>
        <translation>Neues Fraktal</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>Nadel</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Grat</translation>
    </message>
    <message>
        <source>Moving summit</source>
        <translation>Springender Gipfel</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache (Language)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>La&amp;uf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Experiment</source>
        <translation>&amp;Experiment</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
    <message>
        <source>Something went wrong, and the run was stopped.

{kind}: {error}

This is a fault in the program. To show it to someone, save the scenario.</source>
        <translation>Etwas ging schief, und der Lauf wurde angehalten.

{kind}: {error}

Das ist ein Fehler im Programm. Um ihn jemandem zu zeigen, speichern Sie das Szenario.</translation>
    </message>
    <message>
        <source>Close this line (key: Esc)</source>
        <translation>Diese Zeile schließen (Taste: Esc)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>A hill is a prominent summit with all the ground that climbs to it. On most maps one hill always wins; Twin peaks finds a real contest.</source>
        <translation>Ein Hügel ist ein markanter Gipfel mit allem Gelände, das zu ihm ansteigt. Auf den meisten Karten gewinnt immer derselbe; Doppelgipfel findet einen echten Wettstreit.</translation>
    </message>
    <message>
        <source>The fog hides the hills.</source>
        <translation>Der Nebel verbirgt die Hügel.</translation>
    </message>
    <message>
        <source>Wins with these rules (runs decided: {runs})</source>
        <translation>Siege mit diesen Regeln (entschiedene Läufe: {runs})</translation>
    </message>
    <message>
        <source>{hill} ({height} high): {wins}</source>
        <translation>{hill} ({height} hoch): {wins}</translation>
    </message>
    <message>
        <source>Who holds the hills</source>
        <translation>Wer die Hügel hält</translation>
    </message>
    <message>
        <source>This search has no parents and no victims.</source>
        <translation>Diese Suche hat keine Eltern und keine Opfer.</translation>
    </message>
    <message>
        <source>Press Step or Back to see the odds behind a step.</source>
        <translation>Gehen Sie einen Schritt vor oder zurück, um seine Chancen zu sehen.</translation>
    </message>
    <message>
        <source>Chance of being the first parent, by rank</source>
        <translation>Chance, erster Elternteil zu werden, nach Rang</translation>
    </message>
    <message>
        <source>rank, worst bug to best</source>
        <translation>Rang, vom schlechtesten zum besten</translation>
    </message>
    <message>
        <source>rank {place}: {chance}</source>
        <translation>Rang {place}: {chance}</translation>
    </message>
    <message>
        <source>There are no odds to show for this step.</source>
        <translation>Für diesen Schritt gibt es keine Chancen zu zeigen.</translation>
    </message>
    <message>
        <source>Each bug&apos;s chance of being removed, by rank</source>
        <translation>Risiko jedes Käfers, entfernt zu werden, nach Rang</translation>
    </message>
    <message>
        <source>Each bug&apos;s chance of being removed, by height</source>
        <translation>Risiko jedes Käfers, entfernt zu werden, nach Höhe</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>removed at height {place}: {chance}</source>
        <translation>entfernt in Höhe {place}: {chance}</translation>
    </message>
    <message>
        <source>Each bug&apos;s share of the intermediate population</source>
        <translation>Anteil jedes Käfers an der Zwischenpopulation</translation>
    </message>
    <message>
        <source>got</source>
        <translation>erhalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Side of the race</source>
        <translation>Seite des Rennens</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Second chart</source>
        <translation>Zweites Diagramm</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Geburten</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pause bei</translation>
    </message>
    <message>
        <source>a new best</source>
        <translation>neuem Bestwert</translation>
    </message>
    <message>
        <source>the loss of the best</source>
        <translation>Verlust des Besten</translation>
    </message>
    <message>
        <source>a takeover by one hill</source>
        <translation>Übernahme durch einen Hügel</translation>
    </message>
    <message>
        <source>The charts fill once there is a population.</source>
        <translation>Die Diagramme füllen sich, sobald es eine Population gibt.</translation>
    </message>
    <message>
        <source>{count} of at most {budget} evaluations are spent.</source>
        <translation>{count} von höchstens {budget} Bewertungen sind verbraucht.</translation>
    </message>
    <message>
        <source>{count} evaluations measured {distinct} distinct points: {share} of the map.</source>
        <translation>{count} Bewertungen maßen {distinct} verschiedene Punkte: {share} der Karte.</translation>
    </message>
    <message>
        <source>That needs a budget of at least {needed} evaluations, not {budget}.</source>
        <translation>Das braucht ein Budget von mindestens {needed} Bewertungen, nicht {budget}.</translation>
    </message>
    <message>
        <source>A rule changes from this moment on. Another algorithm, size or kind of genes starts over.</source>
        <translation>Eine Regel ändert sich ab diesem Moment. Ein anderer Algorithmus, eine andere Größe oder Art von Genen beginnt neu.</translation>
    </message>
    <message>
        <source>These rules take over later in this run, at the blue wedge.</source>
        <translation>Diese Regeln gelten in diesem Lauf erst später, ab dem blauen Keil.</translation>
    </message>
    <message>
        <source>Click to go to that moment</source>
        <translation>Klicken, um zu diesem Moment zu gehen</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left {figure}</source>
        <translation>links {figure}</translation>
    </message>
    <message>
        <source>right {figure}</source>
        <translation>rechts {figure}</translation>
    </message>
    <message>
        <source>recent best {value}</source>
        <translation>jüngster Bestwert {value}</translation>
    </message>
    <message>
        <source>best ever {value}</source>
        <translation>Bestwert {value}</translation>
    </message>
    <message>
        <source>best alive {value}</source>
        <translation>bester Käfer {value}</translation>
    </message>
    <message>
        <source>mean {value}</source>
        <translation>Mittel {value}</translation>
    </message>
    <message>
        <source>model {value}</source>
        <translation>Modell {value}</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>summit {value}</source>
        <translation>Gipfel {value}</translation>
    </message>
    <message>
        <source>Value; lower is better</source>
        <translation>Wert; kleiner ist besser</translation>
    </message>
    <message>
        <source>Value; higher is better</source>
        <translation>Wert; größer ist besser</translation>
    </message>
    <message>
        <source>optimum {value}</source>
        <translation>Optimum {value}</translation>
    </message>
    <message>
        <source>planted {value}</source>
        <translation>eingebaut {value}</translation>
    </message>
    <message>
        <source>Spread: typical distance from the bugs&apos; centre</source>
        <translation>Streuung: typischer Abstand zur Mitte der Käfer</translation>
    </message>
    <message>
        <source>spread {value}</source>
        <translation>Streuung {value}</translation>
    </message>
    <message>
        <source>Variance of the bugs&apos; values</source>
        <translation>Varianz der Werte der Käfer</translation>
    </message>
    <message>
        <source>Variance of the bugs&apos; heights</source>
        <translation>Varianz der Höhen der Käfer</translation>
    </message>
    <message>
        <source>variance {value}</source>
        <translation>Varianz {value}</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Next parent</source>
        <translation>Elternchance</translation>
    </message>
    <message>
        <source>Next victim</source>
        <translation>Todesrisiko</translation>
    </message>
    <message>
        <source>Bug #{id} is not born yet.</source>
        <translation>Käfer #{id} ist noch nicht geboren.</translation>
    </message>
    <message>
        <source>Bug #{id} is alive.</source>
        <translation>Käfer #{id} lebt.</translation>
    </message>
    <message>
        <source>Bug #{id} has just been removed, at the odds above.</source>
        <translation>Käfer #{id} wurde eben entfernt, mit dem Risiko oben.</translation>
    </message>
    <message>
        <source>Bug #{id} has been removed.</source>
        <translation>Käfer #{id} wurde entfernt.</translation>
    </message>
    <message>
        <source>Chances are among the bugs alive now. Blue lines lead to its parents, and thinner ones two generations further back.</source>
        <translation>Die Chancen gelten unter den jetzt lebenden Käfern. Blaue Linien führen zu den Eltern, dünnere zwei Generationen weiter zurück.</translation>
    </message>
    <message>
        <source>Click a bug to ask about it.</source>
        <translation>Klicken Sie auf einen Käfer, um ihn zu befragen.</translation>
    </message>
    <message>
        <source>Where several share a point, each click shows the next.</source>
        <translation>Teilen mehrere einen Punkt, zeigt jeder Klick den nächsten.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>x {0}, y {1}</source>
        <translation>x {0}, y {1}</translation>
    </message>
    <message>
        <source>at evaluation {count}</source>
        <translation>bei Bewertung {count}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>climbed from bug #{one}</source>
        <translation>geklettert von Käfer #{one}</translation>
    </message>
    <message>
        <source>bugs #{one} and #{other}</source>
        <translation>Käfer #{one} und #{other}</translation>
    </message>
    <message>
        <source>{chance} to be one of the two</source>
        <translation>{chance}, einer der zwei zu sein</translation>
    </message>
    <message>
        <source>the next birth decides</source>
        <translation>die nächste Geburt entscheidet</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How many evaluations Go makes in a second (keys: − and +)</source>
        <translation>Wie viele Bewertungen Go je Sekunde macht (Tasten: − und +)</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>Vollgas</translation>
    </message>
    <message>
        <source>1 birth/s</source>
        <translation>1 Geburt/s</translation>
    </message>
    <message>
        <source>{speed} births/s</source>
        <translation>{speed} Geburten/s</translation>
    </message>
    <message>
        <source>The point under the pointer, its height h, and the height of the summit</source>
        <translation>Der Punkt unter dem Zeiger, seine Höhe h und die Höhe des Gipfels</translation>
    </message>
    <message>
        <source>Bugs alive, the highest of them, and Gen: bugs ever born, founders included</source>
        <translation>Lebende Käfer, der höchste von ihnen und Gen: alle je geborenen Käfer samt Gründern</translation>
    </message>
    <message>
        <source>x {x}   y {y}   h {height}   max {summit}</source>
        <translation>x {x}   y {y}   h {height}   max {summit}</translation>
    </message>
    <message>
        <source>x {0}   y {1}   value {2}</source>
        <translation>x {0}   y {1}   Wert {2}</translation>
    </message>
    <message>
        <source>N {alive}   max {highest}   Gen {born}</source>
        <translation>N {alive}   max {highest}   Gen. {born}</translation>
    </message>
    <message>
        <source>N {alive}   best {highest}   evaluations {born}</source>
        <translation>N {alive}   Bester {highest}   Bewertungen {born}</translation>
    </message>
    <message>
        <source>Click to edit. Population tries the map.</source>
        <translation>Klicken bearbeitet. Population testet die Karte.</translation>
    </message>
    <message>
        <source>A child was born. Step removes one bug.</source>
        <translation>Ein Kind ist geboren. Selektion entfernt einen Käfer.</translation>
    </message>
    <message>
        <source>Go runs; Step shows one part of the work.</source>
        <translation>„Go“ startet; ein Schritt zeigt einen Teil der Arbeit.</translation>
    </message>
    <message>
        <source>Go runs; Step measures one point.</source>
        <translation>„Go“ startet; ein Schritt misst einen Punkt.</translation>
    </message>
    <message>
        <source>Ready. Go runs; Step shows one birth.</source>
        <translation>Bereit. „Go“ startet; Rekombination zeigt eine Geburt.</translation>
    </message>
    <message>
        <source>A bug was removed. Step breeds the next; Go runs.</source>
        <translation>Ein Käfer ist entfernt. Weiter mit Rekombination.</translation>
    </message>
    <message>
        <source>Click to guess. Population lets the bugs try.</source>
        <translation>Klicken rät. Population lässt die Käfer suchen.</translation>
    </message>
    <message>
        <source>Press Population. Landscape leads back to a map.</source>
        <translation>Population startet. Landschaft führt zur Karte.</translation>
    </message>
    <message>
        <source>Building the map. Cancel keeps what is there.</source>
        <translation>Die Karte entsteht. Abbrechen behält den Stand.</translation>
    </message>
    <message>
        <source>The map is ready. Press Population.</source>
        <translation>Die Karte ist fertig. Drücken Sie Population.</translation>
    </message>
    <message>
        <source>Scattering the bugs…</source>
        <translation>Die Käfer werden ausgestreut…</translation>
    </message>
    <message>
        <source>Replaying the run to that moment…</source>
        <translation>Der Lauf wird bis dorthin wiederholt…</translation>
    </message>
    <message>
        <source>Running. Stop pauses.</source>
        <translation>Läuft. Stopp hält an.</translation>
    </message>
    <message>
        <source>Finished. Population starts a new run.</source>
        <translation>Fertig. Population beginnt einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Views of the study</source>
        <translation>Ansichten der Studie</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Behauptung</translation>
    </message>
    <message>
        <source>Our measurement</source>
        <translation>Unsere Messung</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>The results of the study “{title}” are not saved.</source>
        <translation>Die Ergebnisse der Studie „{title}“ sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>The runs of the study “{title}” are not finished.</source>
        <translation>Die Läufe der Studie „{title}“ sind nicht beendet.</translation>
    </message>
    <message>
        <source>{done} of {total} trials are finished.</source>
        <translation>{done} von {total} Versuchen sind fertig.</translation>
    </message>
    <message>
        <source>A worker process died, so the study was not finished.</source>
        <translation>Ein Arbeitsprozess ist abgestürzt, daher blieb die Studie unvollendet.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Run at full size</source>
        <translation>In voller Größe starten</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>{title} · {page} of {pages}</source>
        <translation>{title} · {page} von {pages}</translation>
    </message>
    <message>
        <source>Watch…</source>
        <translation>Sehen Sie zu…</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Preparing the page…</source>
        <translation>Die Seite wird vorbereitet…</translation>
    </message>
    <message>
        <source>Le&amp;ssons</source>
        <translation>Le&amp;ktionen</translation>
    </message>
    <message>
        <source>New here? The lessons show you around, one click at a time.</source>
        <translation>Neu hier? Die Lektionen führen Klick für Klick herum.</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Erste Lektion beginnen</translation>
    </message>
    <message>
        <source>{tip} (key: {key})</source>
        <translation>{tip} (Taste: {key})</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go back to any moment, or click a mark</source>
        <translation>Ziehen Sie zu einem beliebigen Moment zurück oder klicken Sie auf eine Marke</translation>
    </message>
    <message>
        <source>A new best, at evaluation {count}</source>
        <translation>Ein neuer Bestwert, bei Bewertung {count}</translation>
    </message>
    <message>
        <source>The best was lost, at evaluation {count}</source>
        <translation>Der Beste ging verloren, bei Bewertung {count}</translation>
    </message>
    <message>
        <source>One hill took over, at evaluation {count}</source>
        <translation>Ein Hügel setzte sich durch, bei Bewertung {count}</translation>
    </message>
    <message>
        <source>The optimum moved, at evaluation {count}</source>
        <translation>Das Optimum sprang, bei Bewertung {count}</translation>
    </message>
    <message>
        <source>A rule was changed, at evaluation {count}</source>
        <translation>Eine Regel wurde geändert, bei Bewertung {count}</translation>
    </message>
    <message>
        <source>Best so far: median and middle half</source>
        <translation>Bestwert bisher: Median und mittlere Hälfte</translation>
    </message>
    <message>
        <source>Runs that had found the optimum</source>
        <translation>Läufe, die das Optimum gefunden hatten</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Jeder Lauf</translation>
    </message>
    <message>
        <source>Views of the trials</source>
        <translation>Ansichten der Versuche</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Each mark is where runs ended. Click one to replay such a run.</source>
        <translation>An jeder Marke endeten Läufe. Ein Klick wiederholt einen davon.</translation>
    </message>
    <message>
        <source>Where they ended</source>
        <translation>Wo sie endeten</translation>
    </message>
    <message>
        <source>Double-click a run, or press Enter, to replay it.</source>
        <translation>Ein Doppelklick oder Enter wiederholt einen Lauf.</translation>
    </message>
    <message>
        <source>No trial has finished yet.</source>
        <translation>Noch ist kein Versuch fertig.</translation>
    </message>
    <message>
        <source>The comparisons come when the trials have finished.</source>
        <translation>Die Vergleiche folgen, wenn die Versuche fertig sind.</translation>
    </message>
    <message>
        <source>Below it: the 95% interval.</source>
        <translation>Darunter: das 95%-Intervall.</translation>
    </message>
    <message>
        <source>Click one for its charts, runs and comparisons.</source>
        <translation>Ein Klick zeigt ihre Diagramme, Läufe und Vergleiche.</translation>
    </message>
    <message>
        <source>The mean of the best bug alive at the end.</source>
        <translation>Das Mittel des besten Käfers, der am Ende lebt.</translation>
    </message>
    <message>
        <source>Runs that found the optimum.</source>
        <translation>Läufe, die das Optimum gefunden haben.</translation>
    </message>
    <message>
        <source>The mean of the best bug, dead or alive.</source>
        <translation>Das Mittel des besten Käfers, ob tot oder lebendig.</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>The median.</source>
        <translation>Der Median.</translation>
    </message>
    <message>
        <source>Runs won by each hill.</source>
        <translation>Von jedem Hügel gewonnene Läufe.</translation>
    </message>
    <message>
        <source>Summary of the trials</source>
        <translation>Zusammenfassung der Versuche</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Gefunden bei</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>How many runs of each</source>
        <translation>Wie viele Läufe von jeder Art</translation>
    </message>
    <message>
        <source>this map</source>
        <translation>dieser Karte</translation>
    </message>
    <message>
        <source>a fresh map each time</source>
        <translation>jedes Mal einer neuen Karte</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>Mit Komma und Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>Run many times, on all cores</source>
        <translation>Viele Male laufen lassen, auf allen Kernen</translation>
    </message>
    <message>
        <source>The results of your trials are not saved.</source>
        <translation>Die Ergebnisse Ihrer Versuche sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your trials are still running, and their results are not saved.</source>
        <translation>Ihre Versuche laufen noch, und ihre Ergebnisse sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Save a row for each run</source>
        <translation>Eine Zeile je Lauf speichern</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>One run proves nothing. Trials repeat the chosen rules with many seeds: {names}.</source>
        <translation>Ein Lauf beweist nichts. Versuche wiederholen die gewählten Regeln mit vielen Startwerten: {names}.</translation>
    </message>
    <message>
        <source>the paper&apos;s rules</source>
        <translation>die Regeln der Quelle</translation>
    </message>
    <message>
        <source>the applet&apos;s rules</source>
        <translation>die Regeln des Applets</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation>Versuche starten</translation>
    </message>
    <message>
        <source>A worker process died. The {finished} finished trials are kept.</source>
        <translation>Ein Arbeitsprozess ist abgestürzt. Die {finished} fertigen Versuche bleiben erhalten.</translation>
    </message>
    <message>
        <source>{finished} of {count} trials are finished.</source>
        <translation>{finished} von {count} Versuchen sind fertig.</translation>
    </message>
    <message>
        <source>Cancelled. The {finished} finished trials are kept.</source>
        <translation>Abgebrochen. Die {finished} fertigen Versuche bleiben erhalten.</translation>
    </message>
    <message>
        <source>Save trials</source>
        <translation>Versuche speichern</translation>
    </message>
    <message>
        <source>{name} for {partner}</source>
        <translation>{name} für {partner}</translation>
    </message>
    <message>
        <source>{count} trials on map {map}, from seed {seed}.</source>
        <translation>{count} Versuche auf Karte {map}, ab Startwert {seed}.</translation>
    </message>
    <message>
        <source>{count} trials on fresh maps, from seed {seed}.</source>
        <translation>{count} Versuche auf neuen Karten, ab Startwert {seed}.</translation>
    </message>
    <message>
        <source>{count} trials on {map}, from seed {seed}.</source>
        <translation>{count} Versuche auf {map}, ab Startwert {seed}.</translation>
    </message>
    <message>
        <source>Here the planted match stands for the optimum.</source>
        <translation>Hier steht die eingebaute Zuordnung für das Optimum.</translation>
    </message>
    <message>
        <source>Here success and best count only since the last move.</source>
        <translation>Hier zählen Erfolg und Bestwert erst seit dem letzten Sprung.</translation>
    </message>
    <message>
        <source>Here each of those runs would have a new map.</source>
        <translation>Hier hätte jeder dieser Läufe eine neue Karte.</translation>
    </message>
    <message>
        <source>A baseline gets as many evaluations as its paired run used, and is scored by the best point that it measured.</source>
        <translation>Eine Vergleichssuche bekommt so viele Bewertungen wie der ihr zugeordnete Lauf, und es zählt ihr bester gemessener Punkt.</translation>
    </message>
    <message>
        <source>success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>final value</source>
        <translation>Endwert</translation>
    </message>
    <message>
        <source>best value</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>better in {measures}</source>
        <translation>besser in {measures}</translation>
    </message>
    <message>
        <source>worse in {measures}</source>
        <translation>schlechter in {measures}</translation>
    </message>
    <message>
        <source>no telling in {measures}</source>
        <translation>unentschieden in {measures}</translation>
    </message>
    <message>
        <source>{one} against {other}: {findings}.</source>
        <translation>{one} gegen {other}: {findings}.</translation>
    </message>
    <message>
        <source>A lottery with these chances picks two parents. Any bug could have won.</source>
        <translation>Eine Lotterie mit diesen Chancen bestimmt zwei Eltern. Jeder Käfer hätte gewinnen können.</translation>
    </message>
    <message>
        <source>Two different bugs are picked as parents.</source>
        <translation>Zwei verschiedene Käfer werden als Eltern gewählt.</translation>
    </message>
    <message>
        <source>That beats both its parents&apos; {a} and {b}.</source>
        <translation>Das übertrifft beide Eltern, mit {a} und {b}.</translation>
    </message>
    <message>
        <source>Only now is the ground under the child measured: height {own}.</source>
        <translation>Erst jetzt wird der Boden unter dem Kind gemessen: Höhe {own}.</translation>
    </message>
    <message>
        <source>Only now is the child measured: value {own}.</source>
        <translation>Erst jetzt wird das Kind gemessen: Wert {own}.</translation>
    </message>
    <message>
        <source>That is worse than both its parents&apos; {a} and {b}.</source>
        <translation>Das ist schlechter als beide Eltern, mit {a} und {b}.</translation>
    </message>
    <message>
        <source>That is the same as for both its parents.</source>
        <translation>Das ist dasselbe wie bei beiden Eltern.</translation>
    </message>
    <message>
        <source>That is the same as one of its parents&apos; {a} and {b}.</source>
        <translation>Das ist dasselbe wie bei einem der Eltern, mit {a} und {b}.</translation>
    </message>
    <message>
        <source>That happens to lie between its parents&apos; {a} and {b}.</source>
        <translation>Das liegt diesmal zwischen den Eltern, mit {a} und {b}.</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Model building</source>
        <translation>Modellbildung</translation>
    </message>
    <message>
        <source>GALCO</source>
        <translation>GALCO</translation>
    </message>
    <message>
        <source>GARB</source>
        <translation>GARB</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>Zufallssuche</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Klettern</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Rastrigin</source>
        <translation>Rastrigin</translation>
    </message>
    <message>
        <source>Griewank</source>
        <translation>Griewank</translation>
    </message>
    <message>
        <source>Schwefel</source>
        <translation>Schwefel</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>Rosenbrock</source>
        <translation>Rosenbrock</translation>
    </message>
    <message>
        <source>Deceptive (DF3)</source>
        <translation>Täuschend (DF3)</translation>
    </message>
    <message>
        <source>H-IFF</source>
        <translation>H-IFF</translation>
    </message>
    <message>
        <source>Royal Road</source>
        <translation>Royal Road</translation>
    </message>
    <message>
        <source>F101</source>
        <translation>F101</translation>
    </message>
    <message>
        <source>Oscillating knapsack</source>
        <translation>Pendelnder Rucksack</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Line matching</source>
        <translation>Linienzuordnung</translation>
    </message>
    <message>
        <source>genitor</source>
        <translation>Genitor</translation>
    </message>
    <message>
        <source>canonical</source>
        <translation>kanonisch</translation>
    </message>
    <message>
        <source>pmbga</source>
        <translation>PMBGA</translation>
    </message>
    <message>
        <source>islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>galco</source>
        <translation>GALCO</translation>
    </message>
    <message>
        <source>garb</source>
        <translation>GARB</translation>
    </message>
    <message>
        <source>random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>climb</source>
        <translation>Klettern</translation>
    </message>
    <message>
        <source>Whole generations of bit strings: selection, crossover, mutation.</source>
        <translation>Ganze Generationen von Bitketten: Selektion, Crossover, Mutation.</translation>
    </message>
    <message>
        <source>Genitor or the canonical GA on bits, where every newcomer climbs by steepest ascent.</source>
        <translation>Genitor oder der kanonische GA auf Bits, wobei jeder Neuling den steilsten Aufstieg nimmt.</translation>
    </message>
    <message>
        <source>Fits a normal distribution to the best bugs, and draws the next generation from it.</source>
        <translation>Passt eine Normalverteilung an die besten Käfer an und zieht daraus die nächste Generation.</translation>
    </message>
    <message>
        <source>Several sub-populations of the canonical GA or of model building, with migration.</source>
        <translation>Mehrere Teilpopulationen des kanonischen GA oder der Modellbildung, mit Migration.</translation>
    </message>
    <message>
        <source>Limited convergence: each column of bits stays near half ones.</source>
        <translation>Begrenzte Konvergenz: jede Bitspalte bleibt nahe bei halb Einsen.</translation>
    </message>
    <message>
        <source>Real-coded binary genes, which weaken and flip when too many bugs agree.</source>
        <translation>Reell codierte Bits, die schwächer werden und kippen, wenn zu viele Käfer übereinstimmen.</translation>
    </message>
    <message>
        <source>Measures random points, and keeps the best.</source>
        <translation>Misst zufällige Punkte und behält den besten.</translation>
    </message>
    <message>
        <source>Moves to its best neighbour until none is better, then starts again at random.</source>
        <translation>Geht zum besten Nachbarn, bis keiner besser ist, und beginnt dann zufällig neu.</translation>
    </message>
    <message>
        <source>landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>rastrigin</source>
        <translation>Rastrigin</translation>
    </message>
    <message>
        <source>griewank</source>
        <translation>Griewank</translation>
    </message>
    <message>
        <source>schwefel</source>
        <translation>Schwefel</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>rosenbrock</source>
        <translation>Rosenbrock</translation>
    </message>
    <message>
        <source>deceptive</source>
        <translation>Täuschend</translation>
    </message>
    <message>
        <source>hiff</source>
        <translation>H-IFF</translation>
    </message>
    <message>
        <source>royal-road</source>
        <translation>Royal Road</translation>
    </message>
    <message>
        <source>f101</source>
        <translation>F101</translation>
    </message>
    <message>
        <source>knapsack</source>
        <translation>Rucksack</translation>
    </message>
    <message>
        <source>checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>Linienzuordnung</translation>
    </message>
    <message>
        <source>A map, where fitness is height.</source>
        <translation>Eine Karte, auf der Fitness Höhe ist.</translation>
    </message>
    <message>
        <source>A bowl: every slope leads to the minimum.</source>
        <translation>Eine Schale: jeder Hang führt zum Minimum.</translation>
    </message>
    <message>
        <source>A bowl with a dent at every whole number. Each variable can be improved by itself.</source>
        <translation>Eine Schale mit einer Delle bei jeder ganzen Zahl. Jede Variable lässt sich für sich verbessern.</translation>
    </message>
    <message>
        <source>A wide bowl with fine ripples that tie the variables together.</source>
        <translation>Eine weite Schale mit feinen Wellen, die die Variablen verknüpfen.</translation>
    </message>
    <message>
        <source>The lowest valley lies near a corner, far from the second lowest.</source>
        <translation>Das tiefste Tal liegt nahe einer Ecke, fern vom zweittiefsten.</translation>
    </message>
    <message>
        <source>One long valley that runs along no axis.</source>
        <translation>Ein langes Tal, das keiner Achse folgt.</translation>
    </message>
    <message>
        <source>A narrow, curved valley, which ties every variable to the first.</source>
        <translation>Ein enges, gekrümmtes Tal, das jede Variable an die erste bindet.</translation>
    </message>
    <message>
        <source>DF3: in each block of four bits, all hints lead away from the best, which is 1111.</source>
        <translation>DF3: in jedem Block aus vier Bits führen alle Hinweise weg vom besten, 1111.</translation>
    </message>
    <message>
        <source>H-IFF: each block of 1, 2, 4, 8 or more bits scores its size if they are all equal.</source>
        <translation>H-IFF: jeder Block aus 1, 2, 4, 8 oder mehr Bits zählt seine Größe, wenn alle gleich sind.</translation>
    </message>
    <message>
        <source>A block scores its length if it is all ones, and nothing until then.</source>
        <translation>Ein Block zählt seine Länge, wenn er nur Einsen hat, und bis dahin nichts.</translation>
    </message>
    <message>
        <source>The mean of a rugged function over pairs of whole numbers, to be minimised.</source>
        <translation>Das Mittel einer zerklüfteten Funktion über Paare ganzer Zahlen, zu minimieren.</translation>
    </message>
    <message>
        <source>Pack a target weight exactly. Every so often the target jumps to another, and back.</source>
        <translation>Ein Zielgewicht ist genau zu packen. Ab und zu springt das Ziel zu einem anderen und zurück.</translation>
    </message>
    <message>
        <source>Four colours on a board. Each pair of neighbours that differ scores 1.</source>
        <translation>Vier Farben auf einem Brett. Jedes Paar verschiedener Nachbarn zählt 1.</translation>
    </message>
    <message>
        <source>Find a line drawing among broken lines. A bit says that two segments belong together.</source>
        <translation>Eine Strichzeichnung ist unter zerbrochenen Linien zu finden. Ein Bit sagt, dass zwei Strecken zusammengehören.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The most evaluations; auto is the larger of the map&apos;s points and 100 N, or the paper&apos;s.</source>
        <translation>Höchstzahl der Bewertungen; auto ist das Größere von Kartenpunkten und 100 N oder der Wert der Quelle.</translation>
    </message>
    <message>
        <source>How many bugs live at a time.</source>
        <translation>Wie viele Käfer gleichzeitig leben.</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>roulette</source>
        <translation>Roulette</translation>
    </message>
    <message>
        <source>tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>gleichverteilt</translation>
    </message>
    <message>
        <source>The higher a bug&apos;s rank, the better its chance.</source>
        <translation>Je höher der Rang eines Käfers, desto besser seine Chance.</translation>
    </message>
    <message>
        <source>A bug&apos;s chance is proportional to its height.</source>
        <translation>Die Chance eines Käfers ist proportional zu seiner Höhe.</translation>
    </message>
    <message>
        <source>The highest of a few bugs drawn at random.</source>
        <translation>Der höchste von einigen zufällig gezogenen Käfern.</translation>
    </message>
    <message>
        <source>Every bug has the same chance.</source>
        <translation>Jeder Käfer hat dieselbe Chance.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Selektionsdruck</translation>
    </message>
    <message>
        <source>The top bug&apos;s chance over the middle one&apos;s: 1 to 2.</source>
        <translation>Die Chance des obersten Käfers geteilt durch die des mittleren: 1 bis 2.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>How many bugs are drawn for one tournament.</source>
        <translation>Wie viele Käfer für ein Turnier gezogen werden.</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binär</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>Gray</translation>
    </message>
    <message>
        <source>The genes are the variables themselves, such as x and y.</source>
        <translation>Die Gene sind die Variablen selbst, etwa x und y.</translation>
    </message>
    <message>
        <source>Bits, read as ordinary binary numbers.</source>
        <translation>Bits, als gewöhnliche Binärzahlen gelesen.</translation>
    </message>
    <message>
        <source>Bits in Gray code, where neighbouring numbers differ in one bit.</source>
        <translation>Bits im Gray-Code, wo sich benachbarte Zahlen in einem Bit unterscheiden.</translation>
    </message>
    <message>
        <source>Recombination</source>
        <translation>Rekombination</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>midpoint</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>clone</source>
        <translation>Klon</translation>
    </message>
    <message>
        <source>The child is anywhere in its parents&apos; rectangle.</source>
        <translation>Das Kind liegt irgendwo im Rechteck seiner Eltern.</translation>
    </message>
    <message>
        <source>The child is on the line between its parents.</source>
        <translation>Das Kind liegt auf der Linie zwischen seinen Eltern.</translation>
    </message>
    <message>
        <source>The child is halfway between its parents.</source>
        <translation>Das Kind liegt in der Mitte zwischen seinen Eltern.</translation>
    </message>
    <message>
        <source>The child is a copy of the first parent.</source>
        <translation>Das Kind ist eine Kopie des ersten Elternteils.</translation>
    </message>
    <message>
        <source>one-point</source>
        <translation>Ein-Punkt</translation>
    </message>
    <message>
        <source>two-point</source>
        <translation>Zwei-Punkt</translation>
    </message>
    <message>
        <source>horizontal</source>
        <translation>waagerecht</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>senkrecht</translation>
    </message>
    <message>
        <source>lower-triangular</source>
        <translation>unteres Dreieck</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>The parents swap all after one cut.</source>
        <translation>Die Eltern tauschen alles nach einem Schnitt.</translation>
    </message>
    <message>
        <source>They swap all between two cuts.</source>
        <translation>Sie tauschen alles zwischen zwei Schnitten.</translation>
    </message>
    <message>
        <source>They swap each gene with even chances.</source>
        <translation>Sie tauschen jedes Gen mit gleicher Chance.</translation>
    </message>
    <message>
        <source>The boards swap all rows below a cut.</source>
        <translation>Die Bretter tauschen alle Zeilen unter einem Schnitt.</translation>
    </message>
    <message>
        <source>The boards swap all columns right of a cut.</source>
        <translation>Die Bretter tauschen alle Spalten rechts von einem Schnitt.</translation>
    </message>
    <message>
        <source>The boards swap all cells below a diagonal.</source>
        <translation>Die Bretter tauschen alle Felder unter einer Diagonale.</translation>
    </message>
    <message>
        <source>The boards swap a square of any size, anywhere.</source>
        <translation>Die Bretter tauschen irgendwo ein Quadrat beliebiger Größe.</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Mutationsrate</translation>
    </message>
    <message>
        <source>The chance, 0 to 1, that a child lands elsewhere; on bits, that a bit flips.</source>
        <translation>Die Chance, 0 bis 1, dass ein Kind anderswo landet; bei Bits, dass ein Bit kippt.</translation>
    </message>
    <message>
        <source>Mutation reach</source>
        <translation>Mutationsweite</translation>
    </message>
    <message>
        <source>How far off it can land, along x and along y.</source>
        <translation>Wie weit entfernt es landen kann, in x und in y.</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>Kehrwert</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>schlechtester</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>einzigartig</translation>
    </message>
    <message>
        <source>crowding</source>
        <translation>Crowding</translation>
    </message>
    <message>
        <source>The lower a bug, the likelier it goes. Even the best can.</source>
        <translation>Je tiefer ein Käfer, desto eher geht er. Auch der beste kann gehen.</translation>
    </message>
    <message>
        <source>Any bug may go, whatever its height.</source>
        <translation>Jeder Käfer kann gehen, gleich in welcher Höhe.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>level</source>
        <translation>gleich hoch</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>When all bugs stand at the same height.</source>
        <translation>Wenn alle Käfer gleich hoch stehen.</translation>
    </message>
    <message>
        <source>When all bugs stand on one point.</source>
        <translation>Wenn alle Käfer auf einem Punkt stehen.</translation>
    </message>
    <message>
        <source>When no new best has come for many births.</source>
        <translation>Wenn über viele Geburten kein neuer Bestwert kam.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Births to wait for a new best; auto is 20 N.</source>
        <translation>So viele Geburten wird auf einen Bestwert gewartet; auto ist 20 N.</translation>
    </message>
    <message>
        <source>Generations to wait for a new best; 0 waits for ever.</source>
        <translation>So viele Generationen wird auf einen Bestwert gewartet; 0 wartet ewig.</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>Restauswahl</translation>
    </message>
    <message>
        <source>Each copy is spun for, in proportion to fitness.</source>
        <translation>Jede Kopie wird ausgelost, proportional zur Fitness.</translation>
    </message>
    <message>
        <source>The same shares, but only their fractions are left to chance.</source>
        <translation>Dieselben Anteile, aber nur ihre Bruchteile bleiben dem Zufall überlassen.</translation>
    </message>
    <message>
        <source>The higher a bug&apos;s rank, the more copies it can expect.</source>
        <translation>Je höher der Rang eines Käfers, desto mehr Kopien kann er erwarten.</translation>
    </message>
    <message>
        <source>Each copy is the best of a few at random.</source>
        <translation>Jede Kopie ist der beste von einigen zufälligen Käfern.</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>Crossover-Rate</translation>
    </message>
    <message>
        <source>The share of pairs that cross.</source>
        <translation>Der Anteil der Paare, die sich kreuzen.</translation>
    </message>
    <message>
        <source>Elites</source>
        <translation>Eliten</translation>
    </message>
    <message>
        <source>Founders</source>
        <translation>Gründer</translation>
    </message>
    <message>
        <source>clones</source>
        <translation>Klone</translation>
    </message>
    <message>
        <source>Each founder has genes of its own.</source>
        <translation>Jeder Gründer hat eigene Gene.</translation>
    </message>
    <message>
        <source>All founders are copies of one string, as if they had converged.</source>
        <translation>Alle Gründer sind Kopien einer Kette, als wären sie konvergiert.</translation>
    </message>
    <message>
        <source>The chance, 0 to 1, that a bit flips.</source>
        <translation>Die Chance, 0 bis 1, dass ein Bit kippt.</translation>
    </message>
    <message>
        <source>Breeds by</source>
        <translation>Züchtet mit</translation>
    </message>
    <message>
        <source>2 runs of 20 jumps, and 20 from clones</source>
        <translation>2 Läufe zu 20 Sprüngen und 20 von Klonen aus</translation>
    </message>
    <message>
        <source>2 runs of 100 jumps, and 100 from clones</source>
        <translation>2 Läufe zu 100 Sprüngen und 100 von Klonen aus</translation>
    </message>
    <message>
        <source>But against removal the best has almost no advantage: every bug&apos;s chance is about 9%. How strongly the fitter are favoured is called selection pressure. Picking by rank keeps it up to the very end, while with picking by height it fades away.</source>
        <translation>Beim Entfernen aber hat der beste kaum einen Vorteil: das Risiko jedes Käfers ist etwa 9%. Wie stark die Fitteren bevorzugt werden, heißt Selektionsdruck. Die Wahl nach Rang hält ihn bis zum Schluss aufrecht, bei der Wahl nach Höhe verblasst er.</translation>
    </message>
    <message>
        <source>On the left, the bugs breed. On the right, random search just guesses, and keeps its best guess. It is a fair race, since both get equally many evaluations.</source>
        <translation>Links pflanzen sich die Käfer fort. Rechts rät die Zufallssuche nur und behält ihren besten Tipp. Das Rennen ist fair, denn beide erhalten gleich viele Bewertungen.</translation>
    </message>
    <message>
        <source>Last, mutation flips a bit here and there. A single flip moves the same child from y 60 to y 135. A bit near the front is worth a long way.</source>
        <translation>Zuletzt kippt die Mutation hier und da ein Bit. Ein einziges Bit bringt dasselbe Kind von y 60 nach y 135. Ein Bit weit vorn steht für eine lange Strecke.</translation>
    </message>
    <message>
        <source>Diversity matters most when the problem changes. This summit moves every 2,000 evaluations. We send our first algorithm after it, still without mutation.</source>
        <translation>Am wichtigsten ist Vielfalt, wenn sich das Problem ändert. Dieser Gipfel springt alle 2.000 Bewertungen. Wir schicken ihm unseren ersten Algorithmus nach, weiter ohne Mutation.</translation>
    </message>
    <message>
        <source>No: they stay where the summit used to be, and end at 70 of 250. Without mutation, a converged population cannot notice that anything is better elsewhere.</source>
        <translation>Nein: sie bleiben, wo der Gipfel einmal war, und enden bei 70 von 250. Ohne Mutation kann eine konvergierte Population nicht bemerken, dass es anderswo besser ist.</translation>
    </message>
    <message>
        <source>Every climb costs evaluations. The hybrid also removes its worst bug, so a fair rival is Genitor with that rule, and with 400 bugs to spend about as much. We run both 100 times.</source>
        <translation>Jeder Aufstieg kostet Bewertungen. Der Hybrid entfernt zudem seinen schlechtesten Käfer; ein fairer Gegner ist daher Genitor mit dieser Regel und mit 400 Käfern, damit er etwa gleich viel ausgibt. Wir lassen beide 100 Mal laufen.</translation>
    </message>
    <message>
        <source>Not on this map: the hybrid touches the summit in 99% of the runs, but Genitor does in 100%. Their runs cost 3,060 and 2,858 evaluations. A larger population buys as much as climbing does.</source>
        <translation>Auf dieser Karte nicht: der Hybrid berührt den Gipfel in 99% der Läufe, Genitor aber in 100%. Ihre Läufe kosten 3.060 und 2.858 Bewertungen. Eine größere Population bringt so viel wie das Klettern.</translation>
    </message>
    <message>
        <source>One birth and one death at a time. On a map, its defaults are the applet&apos;s rules.</source>
        <translation>Je eine Geburt und ein Tod. Auf einer Karte gelten zunächst die Regeln des Applets.</translation>
    </message>
    <message>
        <source>It has stopped</source>
        <translation>Der Lauf ist zu Ende</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Parents at heights {a} and {b}</source>
        <translation>Eltern in Höhe {a} und {b}</translation>
    </message>
    <message>
        <source>What if parent {number} stood here, {at}? The run itself stays as it is.</source>
        <translation>Und wenn Elternteil {number} hier stünde, {at}? Der Lauf selbst bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Chance of removal</source>
        <translation>Chance, entfernt zu werden</translation>
    </message>
    <message>
        <source>Draw parents</source>
        <translation>Eltern ziehen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Remove one</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Chance in a draw of a parent</source>
        <translation>Chance beim Ziehen der Eltern</translation>
    </message>
    <message>
        <source>The {count} bugs line up by height.</source>
        <translation>Die {count} Käfer reihen sich nach ihrer Höhe auf.</translation>
    </message>
    <message>
        <source>The {count} bugs line up by value.</source>
        <translation>Die {count} Käfer reihen sich nach ihrem Wert auf.</translation>
    </message>
    <message>
        <source>Each has the same chance to be drawn as a parent: {best}.</source>
        <translation>Jeder hat dieselbe Chance, als Elternteil gezogen zu werden: {best}.</translation>
    </message>
    <message>
        <source>A bug has {0} bits.</source>
        <translation>Ein Käfer hat {0} Bits.</translation>
    </message>
    <message>
        <source>Read in {code}, the child&apos;s first {bits} bits are {first}, and {first}/{codes} of the way across the map is x = {x}. The others are {last}, which gives y = {y}.</source>
        <translation>Die ersten {bits} Bits des Kindes sind {first} ({code}), und {first}/{codes} der Kartenbreite ist x = {x}. Die übrigen sind {last}, das ergibt y = {y}.</translation>
    </message>
    <message>
        <source>A bug has {0} bits for x, and {0} for y.</source>
        <translation>Ein Käfer hat {0} Bits für x und {0} für y.</translation>
    </message>
    <message>
        <source>No bits are swapped this time, so the child is a copy of parent 1.</source>
        <translation>Diesmal werden keine Bits getauscht, also ist das Kind eine Kopie von Elternteil 1.</translation>
    </message>
    <message>
        <source>A random mask picks each bit&apos;s donor: {0} come from parent 1, {1} from parent 2.</source>
        <translation>Eine zufällige Maske bestimmt die Herkunft jedes Bits: {0} stammen von Elternteil 1, {1} von Elternteil 2.</translation>
    </message>
    <message>
        <source>A random cut falls after bit {0}. The child gets the bits before it from parent 1, and the rest from parent 2.</source>
        <translation>Ein zufälliger Schnitt fällt hinter Bit {0}. Das Kind erhält die Bits davor von Elternteil 1 und den Rest von Elternteil 2.</translation>
    </message>
    <message>
        <source>Random cuts fall after bits {0} and {1}. The child gets the bits between them from parent 2, and the rest from parent 1.</source>
        <translation>Zufällige Schnitte fallen hinter die Bits {0} und {1}. Das Kind erhält die Bits dazwischen von Elternteil 2 und den Rest von Elternteil 1.</translation>
    </message>
    <message>
        <source>Each cell changes with a chance of {rate:.3g}%.</source>
        <translation>Jedes Feld ändert sich mit einer Chance von {rate:.3g}%.</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>Gray-Code</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuzen</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>Mutieren</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decodieren</translation>
    </message>
    <message>
        <source>Each bit flips with a chance of {rate:.3g}%.</source>
        <translation>Jedes Bit kippt mit einer Chance von {rate:.3g}%.</translation>
    </message>
    <message>
        <source>In this child, no bit flips.</source>
        <translation>Bei diesem Kind kippt kein Bit.</translation>
    </message>
    <message>
        <source>In this child, bit {0} flips from {1} to {2}.</source>
        <translation>Bei diesem Kind kippt Bit {0} von {1} auf {2}.</translation>
    </message>
    <message>
        <source>In this child, {0} bits flip.</source>
        <translation>Bei diesem Kind kippen {0} Bits.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The copies are drawn. Bugs with none, which leave no children: {none}; with one: {one}; with more: {more}.</source>
        <translation>Die Kopien werden gezogen. Käfer ohne Kopie, also ohne Kinder: {none}; mit einer: {one}; mit mehreren: {more}.</translation>
    </message>
    <message>
        <source>The copies pair up at random. We follow one couple, and one of its children.</source>
        <translation>Die Kopien bilden zufällige Paare. Wir folgen einem Paar und einem seiner Kinder.</translation>
    </message>
    <message>
        <source>Copies that it got</source>
        <translation>Erhaltene Kopien</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>Paare bilden</translation>
    </message>
    <message>
        <source>The children now replace the old generation.</source>
        <translation>Die Kinder ersetzen nun die alte Generation.</translation>
    </message>
    <message>
        <source>This one is so low that an elite takes its place.</source>
        <translation>Dieses ist so schlecht, dass eine Elite seinen Platz einnimmt.</translation>
    </message>
    <message>
        <source>Copies that it can expect</source>
        <translation>Erwartete Kopien</translation>
    </message>
    <message>
        <source>On island 1:</source>
        <translation>Auf Insel 1:</translation>
    </message>
    <message>
        <source>Their genes are ({one}) and ({other}).</source>
        <translation>Ihre Gene sind ({one}) und ({other}).</translation>
    </message>
    <message>
        <source>A child mutates with a chance of {rate:.3g}%. This one does not.</source>
        <translation>Ein Kind mutiert mit einer Chance von {rate:.3g}%. Dieses nicht.</translation>
    </message>
    <message>
        <source>Mix {gene}</source>
        <translation>{gene} mischen</translation>
    </message>
    <message>
        <source>A child mutates with a chance of {rate:.3g}%. This one does: {shifts}.</source>
        <translation>Ein Kind mutiert mit einer Chance von {rate:.3g}%. Dieses tut es: {shifts}.</translation>
    </message>
    <message>
        <source>{gene} from {0} to {1}</source>
        <translation>{gene} von {0} auf {1}</translation>
    </message>
    <message>
        <source>Both parents have {0} = {1}, and so has the child.</source>
        <translation>Beide Eltern haben {0} = {1}, und das Kind auch.</translation>
    </message>
    <message>
        <source>A draw beyond the edge would be moved onto it.</source>
        <translation>Ein Wert jenseits des Randes würde auf den Rand gesetzt.</translation>
    </message>
    <message>
        <source>So it goes with every other gene.</source>
        <translation>So geht es mit jedem weiteren Gen.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Climber</source>
        <translation>Kletterer</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>Genes that agree with the majority weaken, and a weak one can tip over.</source>
        <translation>Gene, die der Mehrheit gleichen, werden schwächer, und ein schwaches kann kippen.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>the rule for parents draws only one bug, and it takes two</source>
        <translation>die Regel für die Eltern zieht nur einen Käfer, nötig sind zwei</translation>
    </message>
    <message>
        <source>A migrant</source>
        <translation>Ein Migrant</translation>
    </message>
    <message>
        <source>It replaces</source>
        <translation>Er ersetzt</translation>
    </message>
    <message>
        <source>A climber</source>
        <translation>Ein Kletterer</translation>
    </message>
    <message>
        <source>After its step</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>As a parent, the best has a chance of {best}, the worst {worst}.</source>
        <translation>Als Elternteil hat der beste eine Chance von {best}, der schlechteste von {worst}.</translation>
    </message>
    <message>
        <source>Rank alone sets the chance to be drawn as a parent: {best} at the top, {worst} at the bottom.</source>
        <translation>Allein der Rang bestimmt die Chance, als Elternteil gezogen zu werden: {best} ganz oben, {worst} ganz unten.</translation>
    </message>
    <message>
        <source>The chance to be drawn as a parent is in proportion to that: {best} at the top, {worst} at the bottom.</source>
        <translation>Die Chance, als Elternteil gezogen zu werden, ist proportional dazu: {best} ganz oben, {worst} ganz unten.</translation>
    </message>
    <message>
        <source>A parent is the best of {tournament_size} picked at random, which gives the top bug {best} and the bottom one {worst}.</source>
        <translation>Ein Elternteil ist der beste von {tournament_size} zufällig gewählten. Das gibt dem obersten Käfer {best} und dem untersten {worst}.</translation>
    </message>
    <message>
        <source>From its parents&apos; {a} and {b}, the child gets {gene} = {value}.</source>
        <translation>Aus {a} und {b} seiner Eltern erhält das Kind {gene} = {value}.</translation>
    </message>
    <message>
        <source>had a child at height {height}, inside their widened rectangle.</source>
        <translation>bekamen ein Kind in Höhe {height}, in ihrem erweiterten Rechteck.</translation>
    </message>
    <message>
        <source>had a child at height {height}, by simulated binary crossover.</source>
        <translation>bekamen ein Kind in Höhe {height}, durch simuliertes binäres Crossover.</translation>
    </message>
    <message>
        <source>The child&apos;s {gene} is drawn at random between its parents&apos; {low} and {high}: it is {value}.</source>
        <translation>Das {gene} des Kindes wird zufällig zwischen {low} und {high} gezogen, den Werten der Eltern: Es ist {value}.</translation>
    </message>
    <message>
        <source>The two intervals make the rectangle.</source>
        <translation>Die beiden Intervalle bilden das Rechteck.</translation>
    </message>
    <message>
        <source>The child is one random share of the way from parent 1 to parent 2, in every gene. From {a} to {b}, that gives {gene} = {value}.</source>
        <translation>Das Kind liegt in jedem Gen um denselben zufälligen Anteil auf dem Weg von Elternteil 1 zu Elternteil 2. Von {a} nach {b} ergibt das {gene} = {value}.</translation>
    </message>
    <message>
        <source>The child&apos;s {gene} is halfway between its parents&apos; {a} and {b}: {value}.</source>
        <translation>Das {gene} des Kindes liegt in der Mitte zwischen {a} und {b}, den Werten der Eltern: {value}.</translation>
    </message>
    <message>
        <source>The child&apos;s {gene} is a copy of parent 1&apos;s: {value}.</source>
        <translation>Das {gene} des Kindes ist eine Kopie von Elternteil 1: {value}.</translation>
    </message>
    <message>
        <source>The interval between {a} and {b} is widened by {alpha:.0%} on each side. From {low} to {high}, the child&apos;s {gene} is drawn at random: it is {value}.</source>
        <translation>Das Intervall zwischen {a} und {b} wird auf jeder Seite um {alpha:.0%} erweitert. Von {low} bis {high} wird das {gene} des Kindes zufällig gezogen: Es ist {value}.</translation>
    </message>
    <message>
        <source>The child&apos;s {gene} is drawn around {a} or {b}, likeliest where the bar is thickest: it is {value}.</source>
        <translation>Das {gene} des Kindes wird um {a} oder {b} herum gezogen, am ehesten dort, wo der Balken am dicksten ist: Es ist {value}.</translation>
    </message>
    <message>
        <source>{worst} of the {count} bugs, {at}, was removed.</source>
        <translation>{worst} der {count} Käfer, {at}, wurde entfernt.</translation>
    </message>
    <message>
        <source>The bug {at} was removed.</source>
        <translation>Der Käfer {at} wurde entfernt.</translation>
    </message>
    <message>
        <source>The bug {at} was removed by pure chance: {chance} for each.</source>
        <translation>Der Käfer {at} wurde rein zufällig entfernt: {chance} für jeden.</translation>
    </message>
    <message>
        <source>One of the {count} bugs is drawn for removal: the lower, the likelier, but none is safe. The draw falls on the one {at}, whose chance was {chance}.</source>
        <translation>Einer der {count} Käfer wird ausgelost und entfernt: je tiefer, desto eher, doch keiner ist sicher. Das Los trifft den {at}, mit einer Chance von {chance}.</translation>
    </message>
    <message>
        <source>The child, at {height}, was dropped: it is a duplicate, or no better than the worst.</source>
        <translation>Das Kind bei {height} wurde verworfen: es ist ein Duplikat oder nicht besser als der schlechteste Käfer.</translation>
    </message>
    <message>
        <source>Rank alone sets the copies that a bug can expect: the best {0}, the worst {1}.</source>
        <translation>Allein der Rang bestimmt, wie viele Kopien ein Käfer erwarten kann: der beste {0}, der schlechteste {1}.</translation>
    </message>
    <message>
        <source>No bug is better than another, so each can expect the same number of copies.</source>
        <translation>Kein Käfer ist besser als ein anderer, also kann jeder gleich viele Kopien erwarten.</translation>
    </message>
    <message>
        <source>Each height is divided by the mean, {mean}.</source>
        <translation>Jede Höhe wird durch den Mittelwert {mean} geteilt.</translation>
    </message>
    <message>
        <source>Each value is divided by the mean, {mean}.</source>
        <translation>Jeder Wert wird durch den Mittelwert {mean} geteilt.</translation>
    </message>
    <message>
        <source>Fitness is scaled: each bug&apos;s lead over the worst, at {worst}, is divided by the mean lead, {mean}.</source>
        <translation>Die Fitness wird skaliert: Der Vorsprung jedes Käfers vor dem schlechtesten, bei {worst}, wird durch den mittleren Vorsprung {mean} geteilt.</translation>
    </message>
    <message>
        <source>That is how many copies a bug can expect: {best} for the best.</source>
        <translation>So viele Kopien kann ein Käfer erwarten: {best} der beste.</translation>
    </message>
    <message>
        <source>Last chosen</source>
        <translation>Letzter gewählter</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Hill A is {0} high and had {1} of the founders; B is {2} high and had {3}.</source>
        <translation>Hügel A ist {0} hoch und hatte {1} der Gründer; B ist {2} hoch und hatte {3}.</translation>
    </message>
    <message>
        <source>{shares}, with 95% intervals. Of {count} futures from evaluation {start}, each until it is decided or for {horizon} more.</source>
        <translation>{shares}, mit 95%-Intervallen. Aus {count} Verläufen ab Bewertung {start}, jeder bis zur Entscheidung oder für {horizon} weitere.</translation>
    </message>
    <message>
        <source>Camp {0} is empty.</source>
        <translation>Lager {0} ist leer.</translation>
    </message>
    <message>
        <source>From the last of these moments, both camps last in most futures.</source>
        <translation>Vom letzten dieser Momente an bleiben in den meisten Verläufen beide Lager bestehen.</translation>
    </message>
    <message>
        <source>Click to raise or dig a pyramid. An edited duel is an ordinary map, where A is the highest hill and founders start anywhere, unless you undo every edit.</source>
        <translation>Klicken Sie, um eine Pyramide aufzuschütten oder zu graben. Ein bearbeitetes Duell ist eine gewöhnliche Karte: A ist der höchste Hügel, und die Gründer beginnen irgendwo, bis Sie alle Änderungen zurücknehmen.</translation>
    </message>
    <message>
        <source>In success, final and best value, these trials cannot tell {one} from {others}.</source>
        <translation>Nach Erfolg, Endwert und Bestwert können diese Versuche {one} nicht von {others} unterscheiden.</translation>
    </message>
    <message>
        <source>Parent 1</source>
        <translation>Elternteil 1</translation>
    </message>
    <message>
        <source>Parent 2</source>
        <translation>Elternteil 2</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Bits {first} to {last} of {count}</source>
        <translation>Bits {first} bis {last} von {count}</translation>
    </message>
    <message>
        <source>The bugs, highest on top</source>
        <translation>Die Käfer, der höchste oben</translation>
    </message>
    <message>
        <source>The bugs, best on top</source>
        <translation>Die Käfer, der beste oben</translation>
    </message>
    <message>
        <source>gene {0}</source>
        <translation>Gen {0}</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The first 2 of {0} genes</source>
        <translation>Die ersten 2 von {0} Genen</translation>
    </message>
    <message>
        <source>Best to join</source>
        <translation>Bester Zugang</translation>
    </message>
    <message>
        <source>Best to leave</source>
        <translation>Bester Abgang</translation>
    </message>
    <message>
        <source>Best alive</source>
        <translation>Bester lebender</translation>
    </message>
    <message>
        <source>height {0}</source>
        <translation>Höhe {0}</translation>
    </message>
    <message>
        <source>value {0}</source>
        <translation>Wert {0}</translation>
    </message>
    <message>
        <source>First choose Experiment → Student, and type your name or number. That gives you a map and a seed of your own, so your figures will differ from your neighbour&apos;s. Each exercise begins with the usual rules, which the program calls the applet&apos;s. If you have changed them, choose Experiment → Back to the applet&apos;s rules. To sweep a setting is to try several values of it. End each exercise with File → Save scenario, under a new name, and hand in those files with your answers. In place of the window, you can use the command that is given.</source>
        <translation>Wählen Sie zuerst Experiment → Teilnehmer und geben Sie Ihren Namen oder Ihre Nummer ein. So erhalten Sie eine eigene Karte und einen eigenen Startwert, und Ihre Zahlen weichen von denen der anderen ab. Jede Aufgabe beginnt mit den üblichen Regeln, im Programm die des Applets. Haben Sie sie geändert, stellen Sie sie im Menü Experiment wieder her. Eine Einstellung variieren heißt, mehrere Werte auszuprobieren. Beenden Sie jede Aufgabe mit Datei → Szenario speichern, unter neuem Namen, und geben Sie diese Dateien mit Ihren Antworten ab. Statt des Fensters können Sie den angegebenen Befehl verwenden.</translation>
    </message>
    <message>
        <source>{label}: success {0:.1%} ({1:.0%} to {2:.0%}), at the end {3:.1%}, hills won: {wins}</source>
        <translation>{label}: Erfolg {0:.1%} ({1:.0%} bis {2:.0%}), am Ende {3:.1%}, Sieger: {wins}</translation>
    </message>
    <message>
        <source>On your own map, open Experiment → Trials. Sweep removal over the values “inverse, worst, uniform”, ask for 200 trials, and press Run trials.</source>
        <translation>Öffnen Sie auf Ihrer eigenen Karte Experiment → Versuche. Variieren Sie das Entfernen über die Werte „inverse, worst, uniform“, verlangen Sie 200 Versuche und starten Sie sie.</translation>
    </message>
    <message>
        <source>How often does each rule find the summit? Explain the clear differences.</source>
        <translation>Wie oft findet jede Regel den Gipfel? Erklären Sie die deutlichen Unterschiede.</translation>
    </message>
    <message>
        <source>Removing the worst never loses a good bug, while the other two rules can. Inverse and uniform often cannot be told apart: among bugs of nearly one height, they do nearly the same. On a few maps nothing finds the summit; then compare the ends.</source>
        <translation>Wer den Schlechtesten entfernt, verliert nie einen guten Käfer; die beiden anderen Regeln können das. Kehrwert und Gleichverteilung sind oft nicht zu unterscheiden: Unter fast gleich hohen Käfern tun sie fast dasselbe. Auf wenigen Karten findet keine Regel den Gipfel; vergleichen Sie dann die Endhöhen.</translation>
    </message>
    <message>
        <source>Choose Landscape → Simple shapes → Cone, and type 10 in the box beside Population. Sweep the mutation rate over “0, 0.05, 0.3, 1”, with 200 trials.</source>
        <translation>Wählen Sie Landschaft → Einfache Formen → Kegel und geben Sie im Feld neben Population 10 ein. Variieren Sie die Mutationsrate über „0; 0,05; 0,3; 1“, mit 200 Versuchen.</translation>
    </message>
    <message>
        <source>Type 90 under Map, and press Enter. Sweep the population over “10, 50, 200”, with 200 trials.</source>
        <translation>Geben Sie unter Karte 90 ein und drücken Sie die Eingabetaste. Variieren Sie die Population über „10, 50, 200“, mit 200 Versuchen.</translation>
    </message>
    <message>
        <source>one of: {options}</source>
        <translation>eines von: {options}</translation>
    </message>
    <message>
        <source>a text of up to 100 characters</source>
        <translation>ein Text von höchstens 100 Zeichen</translation>
    </message>
    <message>
        <source>no beat {0} follows: the run ends, or its steps have fewer beats</source>
        <translation>es folgt kein Takt {0}: Der Lauf endet, oder seine Schritte haben weniger Takte</translation>
    </message>
    <message>
        <source>there is no population, so there is no step to show</source>
        <translation>es gibt keine Population und daher keinen Schritt zu zeigen</translation>
    </message>
    <message>
        <source>this run has no step to show</source>
        <translation>dieser Lauf hat keinen Schritt zu zeigen</translation>
    </message>
    <message>
        <source>there is no beat {0}: this step has {1}</source>
        <translation>es gibt keinen Takt {0}: Dieser Schritt hat {1}</translation>
    </message>
    <message>
        <source>old {0}</source>
        <translation>{0} (alt)</translation>
    </message>
    <message>
        <source>Small stars: {better} of {count} other children ({share}) would beat both parents</source>
        <translation>Kleine Sterne: {better} von {count} anderen Kindern ({share}) überträfen beide Eltern</translation>
    </message>
    <message>
        <source>{0} other children; the fog hides their heights</source>
        <translation>{0} andere Kinder; der Nebel verbirgt ihre Höhen</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Lupe</translation>
    </message>
    <message>
        <source>Other children</source>
        <translation>Andere Kinder</translation>
    </message>
    <message>
        <source>The beat was left out: {0}.</source>
        <translation>Der Takt wurde weggelassen: {0}.</translation>
    </message>
    <message>
        <source>own founders start where you put them, whatever the share on A</source>
        <translation>eigene Gründer beginnen, wo Sie sie hingesetzt haben, gleich welcher Anteil für A eingestellt ist</translation>
    </message>
    <message>
        <source>Your own founders: {0}.</source>
        <translation>Ihre eigenen Gründer: {0}.</translation>
    </message>
    <message>
        <source>It takes at least two.</source>
        <translation>Es braucht mindestens zwei.</translation>
    </message>
    <message>
        <source>Step goes on to the next beat: {name}.</source>
        <translation>Der Schritt führt zum nächsten Takt: {name}.</translation>
    </message>
    <message>
        <source>Step: {beat}</source>
        <translation>{beat}</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Click a beat to go to it</source>
        <translation>Klicken Sie auf einen Takt, um dorthin zu gehen</translation>
    </message>
    <message>
        <source>Once there are bugs, this card shows their chances and their genes.</source>
        <translation>Sobald es Käfer gibt, zeigt diese Tafel ihre Chancen und ihre Gene.</translation>
    </message>
    <message>
        <source>The step&apos;s genes and odds</source>
        <translation>Gene und Chancen des Schritts</translation>
    </message>
    <message>
        <source>Try dragging a parent.</source>
        <translation>Ziehen Sie ein Elternteil mit der Maus.</translation>
    </message>
    <message>
        <source>This beat has none to show.</source>
        <translation>Dieser Takt hat keine zu zeigen.</translation>
    </message>
    <message>
        <source>{shown} of the {count} bugs</source>
        <translation>{shown} der {count} Käfer</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>the step on show, beat by beat</source>
        <translation>der gezeigte Schritt, Takt für Takt</translation>
    </message>
    <message>
        <source>this beat, with its card</source>
        <translation>dieser Takt, mit seiner Tafel</translation>
    </message>
    <message>
        <source>Runs won on map {0}, with 95% intervals</source>
        <translation>Gewonnene Läufe auf Karte {0}, mit 95%-Intervallen</translation>
    </message>
    <message>
        <source>Step through a birth one beat at a time, gene by gene</source>
        <translation>Eine Geburt Takt für Takt durchgehen, Gen für Gen</translation>
    </message>
    <message>
        <source>blx</source>
        <translation>BLX</translation>
    </message>
    <message>
        <source>sbx</source>
        <translation>SBX</translation>
    </message>
    <message>
        <source>The child is anywhere in its parents&apos; rectangle, widened on each side (BLX).</source>
        <translation>Das Kind liegt irgendwo im Rechteck seiner Eltern, das auf jeder Seite erweitert wird (BLX).</translation>
    </message>
    <message>
        <source>Each gene is likely to be near one parent&apos;s, on either side of it (SBX).</source>
        <translation>Jedes Gen liegt meist nahe dem eines Elternteils, auf der einen oder anderen Seite (SBX).</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>How much wider each gene&apos;s interval is on each side, as a share of its length.</source>
        <translation>Um wie viel das Intervall jedes Gens auf jeder Seite breiter ist, als Anteil seiner Länge.</translation>
    </message>
    <message>
        <source>Eta</source>
        <translation>Eta</translation>
    </message>
    <message>
        <source>The larger it is, the nearer a child&apos;s gene stays to a parent&apos;s.</source>
        <translation>Je größer, desto näher bleibt ein Gen des Kindes bei dem eines Elternteils.</translation>
    </message>
    <message>
        <source>The worst bug goes, as in Whitley&apos;s Genitor.</source>
        <translation>Der schlechteste Käfer geht, wie in Whitleys Genitor.</translation>
    </message>
    <message>
        <source>The worst bug goes; but the child does, if it is no better or a duplicate.</source>
        <translation>Der schlechteste Käfer geht; aber das Kind, wenn es nicht besser oder ein Duplikat ist.</translation>
    </message>
    <message>
        <source>The worse of the child and its nearer parent goes. That keeps several hills alive.</source>
        <translation>Von Kind und näherem Elternteil geht der schlechtere. So bleiben mehrere Hügel belebt.</translation>
    </message>
    <message>
        <source>When a bug has reached the target.</source>
        <translation>Wenn ein Käfer das Ziel erreicht hat.</translation>
    </message>
    <message>
        <source>The height or value to reach; auto is the optimum.</source>
        <translation>Die Höhe oder der Wert, der erreicht werden soll; auto ist das Optimum.</translation>
    </message>
    <message>
        <source>So many of the best stay, in place of the worst children.</source>
        <translation>So viele der Besten bleiben, anstelle der schlechtesten Kinder.</translation>
    </message>
    <message>
        <source>Whitley&apos;s Genitor: parents by rank, and the worst bug goes.</source>
        <translation>Whitleys Genitor: Eltern nach Rang, und der schlechteste Käfer geht.</translation>
    </message>
    <message>
        <source>The canonical GA: whole generations.</source>
        <translation>Der kanonische GA: ganze Generationen.</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>The most steps uphill; auto is to the top.</source>
        <translation>Höchstzahl der Schritte bergauf; auto geht bis oben.</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>The model&apos;s axes turn to follow the best bugs.</source>
        <translation>Die Achsen des Modells drehen sich mit den besten Käfern.</translation>
    </message>
    <message>
        <source>The model&apos;s axes are the variables&apos; own.</source>
        <translation>Die Achsen des Modells sind die der Variablen.</translation>
    </message>
    <message>
        <source>Sampling rate</source>
        <translation>Auswahlrate</translation>
    </message>
    <message>
        <source>The share of the bugs that the model is fitted to.</source>
        <translation>Der Anteil der Käfer, an den das Modell angepasst wird.</translation>
    </message>
    <message>
        <source>Amplification</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>The model&apos;s variance over that of those bugs.</source>
        <translation>Die Varianz des Modells geteilt durch die dieser Käfer.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>The axes follow so many of the best points ever; at 0, the chosen bugs.</source>
        <translation>Die Achsen folgen so vielen der je besten Punkte; bei 0 den gewählten Käfern.</translation>
    </message>
    <message>
        <source>The chance, 0 to 1, that a variable is drawn afresh.</source>
        <translation>Die Chance, 0 bis 1, dass eine Variable neu gezogen wird.</translation>
    </message>
    <message>
        <source>Each runs</source>
        <translation>Jede nutzt</translation>
    </message>
    <message>
        <source>They share the population.</source>
        <translation>Sie teilen sich die Population.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Generations between migrations.</source>
        <translation>Generationen zwischen Migrationen.</translation>
    </message>
    <message>
        <source>Migrants</source>
        <translation>Migranten</translation>
    </message>
    <message>
        <source>How many bugs each island sends.</source>
        <translation>Wie viele Käfer jede Insel schickt.</translation>
    </message>
    <message>
        <source>Differ in</source>
        <translation>Verschieden in</translation>
    </message>
    <message>
        <source>A setting and values that the islands take in turn, such as elites:0/2.</source>
        <translation>Eine Einstellung und Werte, die die Inseln reihum nehmen, etwa elites:0/2.</translation>
    </message>
    <message>
        <source>The chance that a gene mutates.</source>
        <translation>Die Chance, dass ein Gen mutiert.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>How far a column&apos;s ones may be from half the bugs; auto is N / 10.</source>
        <translation>Wie weit die Einsen einer Spalte von der Hälfte der Käfer abweichen dürfen; auto ist N / 10.</translation>
    </message>
    <message>
        <source>Weakening</source>
        <translation>Schwächung</translation>
    </message>
    <message>
        <source>How far a gene is pushed in a generation, at most.</source>
        <translation>Wie weit ein Gen in einer Generation höchstens geschoben wird.</translation>
    </message>
    <message>
        <source>Better than</source>
        <translation>Besser als</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>Chance to be parent 1</source>
        <translation>Chance, Elternteil 1 zu sein</translation>
    </message>
    <message>
        <source>The {count} bugs line up by shared height: height over the crowd nearby.</source>
        <translation>Die {count} Käfer reihen sich nach geteilter Höhe auf: Höhe durch das Gedränge ringsum.</translation>
    </message>
    <message>
        <source>Shared height</source>
        <translation>Geteilte Höhe</translation>
    </message>
    <message>
        <source>A lottery picks two parents.</source>
        <translation>Eine Lotterie bestimmt zwei Eltern.</translation>
    </message>
    <message>
        <source>Parent 2 gives a random region of the board, {0} cells, and parent 1 the rest.</source>
        <translation>Elternteil 2 gibt einen zufälligen Bereich des Bretts, {0} Felder, und Elternteil 1 den Rest.</translation>
    </message>
    <message>
        <source>That is the edge, onto which every draw beyond it is moved.</source>
        <translation>Das ist der Rand, auf den jeder Wert jenseits davon gesetzt wird.</translation>
    </message>
    <message>
        <source>By shared height, the lowest</source>
        <translation>Nach geteilter Höhe der tiefste</translation>
    </message>
    <message>
        <source>Chance of being the first parent, by rank of shared height</source>
        <translation>Chance, das erste Elternteil zu sein, nach Rang der geteilten Höhe</translation>
    </message>
    <message>
        <source>The draw went by their shared heights, {0} and {1}.</source>
        <translation>Gezogen wurde nach ihren geteilten Höhen, {0} und {1}.</translation>
    </message>
    <message>
        <source>Nobody was within {0} of the first, so it took the nearest.</source>
        <translation>Im Umkreis von {0} um das erste war niemand, also nahm es den nächsten.</translation>
    </message>
    <message>
        <source>Chance of being removed, by rank of shared height</source>
        <translation>Chance, entfernt zu werden, nach Rang der geteilten Höhe</translation>
    </message>
    <message>
        <source>The second was drawn among those within {0} of the first.</source>
        <translation>Das zweite wurde unter denen im Umkreis von {0} um das erste gezogen.</translation>
    </message>
    <message>
        <source>The child, at {rival}, replaced the nearest of {window_size} bugs picked at random, at {height}.</source>
        <translation>Das Kind, bei {rival}, ersetzte den nächsten von {window_size} zufällig gewählten Käfern, bei {height}.</translation>
    </message>
    <message>
        <source>The child, at {height}, lost to the nearest of {window_size} bugs picked at random, at {rival}, and was removed.</source>
        <translation>Das Kind, bei {height}, verlor gegen den nächsten von {window_size} zufällig gewählten Käfern, bei {rival}, und wurde entfernt.</translation>
    </message>
    <message>
        <source>Hill A is {a} high, and hill B {b}. Whose camp will win?</source>
        <translation>Hügel A ist {a} hoch und Hügel B {b}. Wessen Lager gewinnt?</translation>
    </message>
    <message>
        <source>A {0} bugs, B {1} bugs, in neither camp {2}</source>
        <translation>A {0} Käfer, B {1} Käfer, in keinem Lager {2}</translation>
    </message>
    <message>
        <source>Camp {0} is empty: {1} has won.</source>
        <translation>Lager {0} ist leer: {1} hat gewonnen.</translation>
    </message>
    <message>
        <source>{0} has won, {1} bugs to {2}.</source>
        <translation>{0} hat gewonnen, mit {1} zu {2} Käfern.</translation>
    </message>
    <message>
        <source>{kind}: {count}. Mean height {height}; {share} born in no camp.</source>
        <translation>{kind}: {count}. Mittlere Höhe {height}; {share} in keinem Lager geboren.</translation>
    </message>
    <message>
        <source>From evaluation {since} on, {camp} wins {share} of the futures or more.</source>
        <translation>Ab Bewertung {since} gewinnt {camp} mindestens {share} der Verläufe.</translation>
    </message>
    <message>
        <source>Hill A is {a} high, and hill B {b}. Of the founders, {share} start on A. Who wins?</source>
        <translation>Hügel A ist {a} hoch und Hügel B {b}. Von den Gründern beginnen {share} auf A. Wer gewinnt?</translation>
    </message>
    <message>
        <source>Both camps have lasted, {0} to {1}.</source>
        <translation>Beide Lager haben sich gehalten, {0} zu {1}.</translation>
    </message>
    <message>
        <source>Neither camp has won: each has less than a fifth of the bugs.</source>
        <translation>Kein Lager hat gewonnen: Jedes hat weniger als ein Fünftel der Käfer.</translation>
    </message>
    <message>
        <source>A parent is in neither camp.</source>
        <translation>Ein Elternteil steht in keinem Lager.</translation>
    </message>
    <message>
        <source>A local birth, in camp {0}.</source>
        <translation>Eine Geburt innerhalb von Lager {0}.</translation>
    </message>
    <message>
        <source>A birth between the camps.</source>
        <translation>Eine Geburt zwischen den Lagern.</translation>
    </message>
    <message>
        <source>{kind}: none yet.</source>
        <translation>{kind}: noch keine.</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Neither camp was sure to win, up to the last of these moments.</source>
        <translation>Bis zum letzten dieser Momente war keinem Lager der Sieg sicher.</translation>
    </message>
    <message>
        <source>Grey bugs are in neither camp.</source>
        <translation>Graue Käfer stehen in keinem Lager.</translation>
    </message>
    <message>
        <source>The vote was {0} for A and {1} for B.</source>
        <translation>Abgestimmt wurde mit {0} für A und {1} für B.</translation>
    </message>
    <message>
        <source>Founders: {0}. Click to place one, or drag to spray. The right button erases.</source>
        <translation>Gründer: {0}. Ein Klick setzt einen, Ziehen sprüht viele. Die rechte Taste löscht.</translation>
    </message>
    <message>
        <source>Hill {hill} has taken over, although hill {top} is higher.</source>
        <translation>Hügel {hill} hat übernommen, obwohl Hügel {top} höher ist.</translation>
    </message>
    <message>
        <source>The {count} founders are in place. The highest stands at {height}.</source>
        <translation>Die {count} Gründer stehen bereit. Der höchste steht bei {height}.</translation>
    </message>
    <message>
        <source>Each starts from your own founders.</source>
        <translation>Jeder beginnt mit Ihren eigenen Gründern.</translation>
    </message>
    <message>
        <source>there can be {0} to {1} founders, not {2}</source>
        <translation>es kann {0} bis {1} Gründer geben, nicht {2}</translation>
    </message>
    <message>
        <source>GALCO needs founders with balanced bits, so it cannot start from yours</source>
        <translation>GALCO braucht Gründer mit ausgeglichenen Bits und kann daher nicht mit Ihren beginnen</translation>
    </message>
    <message>
        <source>it needs founders with balanced bits, and a duel places its own</source>
        <translation>es braucht Gründer mit ausgeglichenen Bits, und ein Duell setzt seine eigenen</translation>
    </message>
    <message>
        <source>its radius is measured on a map</source>
        <translation>sein Radius wird auf einer Karte gemessen</translation>
    </message>
    <message>
        <source>the chart of the camps</source>
        <translation>das Diagramm der Lager</translation>
    </message>
    <message>
        <source>A forecast takes too long with more than {0} bugs.</source>
        <translation>Mit mehr als {0} Käfern dauert eine Prognose zu lange.</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Wettstreit</translation>
    </message>
    <message>
        <source>The contest view was left out: there are no two hills here.</source>
        <translation>Die Wettstreit-Ansicht wurde weggelassen: Hier gibt es keine zwei Hügel.</translation>
    </message>
    <message>
        <source>own founders belong to one map, and cannot start on fresh ones</source>
        <translation>eigene Gründer gehören zu einer Karte und können nicht auf neuen beginnen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Click or drag to place founders. Population starts from them.</source>
        <translation>Klicken oder Ziehen setzt Gründer. Population beginnt mit ihnen.</translation>
    </message>
    <message>
        <source>{letter} {height}, the summit</source>
        <translation>{letter} {height}, der Gipfel</translation>
    </message>
    <message>
        <source>Hill {0}, {1} high</source>
        <translation>Hügel {0}, {1} hoch</translation>
    </message>
    <message>
        <source>Bugs in each camp</source>
        <translation>Käfer in jedem Lager</translation>
    </message>
    <message>
        <source>The close-up&apos;s card has the odds.</source>
        <translation>Die Chancen stehen auf der Tafel der Lupe.</translation>
    </message>
    <message>
        <source>A local child flashes in its team&apos;s colour, and one from both camps in white.</source>
        <translation>Ein Kind aus einem Lager blitzt in dessen Farbe auf, eines aus beiden Lagern in Weiß.</translation>
    </message>
    <message>
        <source>Votes for {0}</source>
        <translation>Stimmen für {0}</translation>
    </message>
    <message>
        <source>Hands up: who wins?</source>
        <translation>Wer gewinnt? Stimmen:</translation>
    </message>
    <message>
        <source>Local births</source>
        <translation>Geburten im Lager</translation>
    </message>
    <message>
        <source>{rule} picks the parents.</source>
        <translation>{rule} wählt die Eltern.</translation>
    </message>
    <message>
        <source>This child&apos;s genes stay as they are.</source>
        <translation>Die Gene dieses Kindes bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>{rule} changes the child: {shifts}.</source>
        <translation>{rule} verändert das Kind: {shifts}.</translation>
    </message>
    <message>
        <source>What counts is its shared height, {shared}: its height over a crowd of {crowd:.1f}.</source>
        <translation>Es zählt seine geteilte Höhe, {shared}: seine Höhe durch ein Gedränge von {crowd:.1f}.</translation>
    </message>
    <message>
        <source>an own recombination or mutation gets the variables; it needs encoding=point</source>
        <translation>eine eigene Rekombination oder Mutation erhält die Variablen; sie braucht encoding=point</translation>
    </message>
    <message>
        <source>sharing and a mating radius need built-in parents and removal</source>
        <translation>Teilen und Paarungsradius brauchen eingebaute Regeln für Eltern und Entfernen</translation>
    </message>
    <message>
        <source>Parents picked by {parents}, at heights {a} and {b},</source>
        <translation>Eltern, von {parents} gewählt, in Höhe {a} und {b},</translation>
    </message>
    <message>
        <source>had a child at height {height}, by {recombination}.</source>
        <translation>bekamen durch {recombination} ein Kind in Höhe {height}.</translation>
    </message>
    <message>
        <source>The bug {at} was removed, by {removal}.</source>
        <translation>Der Käfer {at} wurde durch {removal} entfernt.</translation>
    </message>
    <message>
        <source>From its parents&apos; {a} and {b}, {recombination} gives the child {gene} = {value}.</source>
        <translation>Aus {a} und {b} der Eltern macht {recombination} für das Kind {gene} = {value}.</translation>
    </message>
    <message>
        <source>the recording has a point outside the bounds</source>
        <translation>die Aufzeichnung hat einen Punkt außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>the recording picks a bug that is not there</source>
        <translation>die Aufzeichnung wählt einen Käfer, den es nicht gibt</translation>
    </message>
    <message>
        <source>the genes: {0} finite numbers</source>
        <translation>die Gene: {0} endliche Zahlen</translation>
    </message>
    <message>
        <source>two of the bugs that it was given</source>
        <translation>zwei der übergebenen Käfer</translation>
    </message>
    <message>
        <source>one of the bugs that it was given</source>
        <translation>einen der übergebenen Käfer</translation>
    </message>
    <message>
        <source>Parents of rank {rank_a} and {rank_b} (1 is the lowest), at heights {a} and {b},</source>
        <translation>Eltern mit Rang {rank_a} und {rank_b} (1 ist der tiefste), in Höhe {a} und {b},</translation>
    </message>
    <message>
        <source>The bug {at}, of rank {rank} (1 is the lowest), was removed. Its chance was {chance}; an even share among {count} would be {even}.</source>
        <translation>Der Käfer {at}, mit Rang {rank} (1 ist der tiefste), wurde entfernt. Sein Risiko war {chance}; gleich verteilt auf {count} wären es {even}.</translation>
    </message>
    <message>
        <source>Step: Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Go runs; Step shows one generation.</source>
        <translation>„Go“ startet; ein Schritt zeigt eine Generation.</translation>
    </message>
    <message>
        <source>Evaluation {count} measured {value}.</source>
        <translation>Auswertung {count} ergab {value}.</translation>
    </message>
    <message>
        <source>Generation {number} measured {count} points; {new} of its {size} bugs are new. The best stands {at}.</source>
        <translation>Generation {number} hat {count} Punkte gemessen; {new} ihrer {size} Käfer sind neu. Der beste steht {at}.</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>stands here</source>
        <translation>steht hier</translation>
    </message>
    <message>
        <source>Best measured</source>
        <translation>Bester gemessener</translation>
    </message>
    <message>
        <source>an ellipse is (mean, covariance): {0} finite numbers, and a table of {0} by {0}</source>
        <translation>eine Ellipse ist (Mittel, Kovarianz): {0} endliche Zahlen und eine Tabelle von {0} mal {0}</translation>
    </message>
    <message>
        <source>{name} got {point} as a point, but needs {count} finite numbers</source>
        <translation>{name} erhielt {point} als Punkt, braucht aber {count} endliche Zahlen</translation>
    </message>
    <message>
        <source>{0} was stopped</source>
        <translation>{0} wurde angehalten</translation>
    </message>
    <message>
        <source>the recording is full; lower the budget, or report less often</source>
        <translation>die Aufzeichnung ist voll; senken Sie das Budget oder melden Sie seltener</translation>
    </message>
    <message>
        <source>{0} never called f</source>
        <translation>{0} hat f nie aufgerufen</translation>
    </message>
    <message>
        <source>{leader} leads.</source>
        <translation>{leader} führt.</translation>
    </message>
    <message>
        <source>The camps are level.</source>
        <translation>Die Lager sind gleichauf.</translation>
    </message>
    <message>
        <source>It is close.</source>
        <translation>Es ist knapp.</translation>
    </message>
    <message>
        <source>The search has returned</source>
        <translation>Die Suche ist zu Ende</translation>
    </message>
    <message>
        <source>The recording ends</source>
        <translation>Die Aufzeichnung endet</translation>
    </message>
    <message>
        <source>The code has failed</source>
        <translation>Der Code ist gescheitert</translation>
    </message>
    <message>
        <source>{rules} (a recording)</source>
        <translation>{rules} (eine Aufzeichnung)</translation>
    </message>
    <message>
        <source>Bug #{id}, at height {height}, has rank {rank}; the best has {size}.</source>
        <translation>Käfer #{id}, in Höhe {height}, hat Rang {rank}; der beste hat {size}.</translation>
    </message>
    <message>
        <source>Bug #{id}, at {height}, has rank {rank}; the best has {size}.</source>
        <translation>Käfer #{id}, bei {height}, hat Rang {rank}; der beste hat {size}.</translation>
    </message>
    <message>
        <source>A tie between hills {hill}: each holds {count}.</source>
        <translation>Gleichstand zwischen den Hügeln {hill}: Jeder hat {count}.</translation>
    </message>
    <message>
        <source>Points that lay outside, and were moved to the edge: {0}.</source>
        <translation>Punkte, die außerhalb lagen und an den Rand gesetzt wurden: {0}.</translation>
    </message>
    <message>
        <source>It lay outside, and was moved to the edge. So far: {0}.</source>
        <translation>Der Punkt lag außerhalb und wurde an den Rand gesetzt. Bisher: {0}.</translation>
    </message>
    <message>
        <source>There is a new best, {at}.</source>
        <translation>Es gibt einen neuen Bestwert, {at}.</translation>
    </message>
    <message>
        <source>The search has measured its first point, {at}.</source>
        <translation>Die Suche hat ihren ersten Punkt gemessen, {at}.</translation>
    </message>
    <message>
        <source>The search has measured its first {count} points. The best is {at}.</source>
        <translation>Die Suche hat ihre ersten {count} Punkte gemessen. Der beste liegt {at}.</translation>
    </message>
    <message>
        <source>Under each: the range in which the true figure probably lies (95%). Runs needed: to be 95% sure of one success.</source>
        <translation>Darunter je der Bereich, in dem der wahre Wert wohl liegt (95%). Läufe nötig: um zu 95% sicher einen Erfolg zu haben.</translation>
    </message>
    <message>
        <source>How well height points to the summit: {correlation}, where −1 is best and above 0 misleads (fitness-distance correlation).</source>
        <translation>Wie gut die Höhe zum Gipfel weist: {correlation}; −1 ist am besten, über 0 führt sie irre (Fitness-Distanz-Korrelation).</translation>
    </message>
    <message>
        <source>Success: runs that touched the summit. At the end, and best ever: the best bug&apos;s height as a share of the summit&apos;s, on average.</source>
        <translation>Erfolg: Läufe, die den Gipfel berührten. Am Ende und Bestwert: die Höhe des besten Käfers als Anteil der Gipfelhöhe, im Mittel.</translation>
    </message>
    <message>
        <source>Success: runs that found the optimum. At the end, and best ever: mean values.</source>
        <translation>Erfolg: Läufe, die das Optimum fanden. Am Ende und Bestwert: mittlere Werte.</translation>
    </message>
    <message>
        <source>Hill won: the one with most bugs at the end; both, if the camps on A and B each kept a fifth.</source>
        <translation>Sieger: der Hügel mit den meisten Käfern am Ende; beide, wenn die Lager auf A und B je ein Fünftel behielten.</translation>
    </message>
    <message>
        <source>Answer: {0}</source>
        <translation>Antwort: {0}</translation>
    </message>
    <message>
        <source>This is a recording of {0}, without its code. Open its Python file to run it.</source>
        <translation>Dies ist eine Aufzeichnung von {0}, ohne den Code. Öffnen Sie die Python-Datei, um ihn auszuführen.</translation>
    </message>
    <message>
        <source>{name} returned {result}, but must return {rule}</source>
        <translation>{name} gab {result} zurück; verlangt ist: {rule}</translation>
    </message>
    <message>
        <source>a cell</source>
        <translation>eine Zelle</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file}, Zeile {line}</translation>
    </message>
    <message>
        <source>it had not come to an end, and was stopped here</source>
        <translation>der Code kam zu keinem Ende und wurde hier angehalten</translation>
    </message>
    <message>
        <source>this app has numpy, but not {0}; to use that, install landscape-ga into a Python of your own</source>
        <translation>diese App enthält numpy, aber nicht {0}; installieren Sie dafür landscape-ga in ein eigenes Python</translation>
    </message>
    <message>
        <source>it must take ({0})</source>
        <translation>die Funktion muss ({0}) annehmen</translation>
    </message>
    <message>
        <source>an optimiser with a loop of its own needs a problem that stays as it is</source>
        <translation>ein Optimierer mit eigener Schleife braucht ein Problem, das gleich bleibt</translation>
    </message>
    <message>
        <source>a recording of this code has room for {0} evaluations; lower the budget</source>
        <translation>eine Aufzeichnung dieses Codes fasst {0} Auswertungen; senken Sie das Budget</translation>
    </message>
    <message>
        <source>it takes steps of any length, and these genes are choices</source>
        <translation>es macht Schritte beliebiger Länge, und diese Gene sind Entscheidungen</translation>
    </message>
    <message>
        <source>a student&apos;s name or number has 1 to {0} letters, digits and signs</source>
        <translation>Name oder Nummer hat 1 bis {0} Buchstaben, Ziffern und Zeichen</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>A lesson has 1 to {0} pages.</source>
        <translation>Eine Lektion hat 1 bis {0} Seiten.</translation>
    </message>
    <message>
        <source>Page {0} is too long: a text can have {1} characters, and notes {2}.</source>
        <translation>Seite {0} ist zu lang: Ein Text darf {1} Zeichen haben, Notizen {2}.</translation>
    </message>
    <message>
        <source>Page {0} needs both a question and its answer.</source>
        <translation>Seite {0} braucht eine Frage und ihre Antwort.</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Ein Lauf</translation>
    </message>
    <message>
        <source>On your own map, with 100 bugs, press Population and Go, and wait for the end.</source>
        <translation>Drücken Sie auf Ihrer eigenen Karte, mit 100 Käfern, Population und Go, und warten Sie das Ende ab.</translation>
    </message>
    <message>
        <source>What height do the bugs reach, what was the best ever, and how high is the summit? How can the first two differ?</source>
        <translation>Welche Höhe erreichen die Käfer, was war der Bestwert, und wie hoch ist der Gipfel? Wie können die ersten beiden verschieden sein?</translation>
    </message>
    <message>
        <source>They can differ because the applet&apos;s removal spares nobody, not even the best.</source>
        <translation>Sie können verschieden sein, weil das Entfernen des Applets niemanden verschont, auch nicht den Besten.</translation>
    </message>
    <message>
        <source>Who is removed</source>
        <translation>Wer entfernt wird</translation>
    </message>
    <message>
        <source>How often does each rate find the summit? Is more mutation always better?</source>
        <translation>Wie oft findet jede Rate den Gipfel? Ist mehr Mutation immer besser?</translation>
    </message>
    <message>
        <source>No. Success rises up to a rate of 0.3, and falls when every child mutates, since the bugs can then no longer settle.</source>
        <translation>Nein. Der Erfolg steigt bis zur Rate 0,3 und fällt, wenn jedes Kind mutiert, weil die Käfer dann nicht mehr zur Ruhe kommen.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>How often does each hill win? Do more bugs make the higher hill, A, certain?</source>
        <translation>Wie oft gewinnt jeder Hügel? Machen mehr Käfer den Sieg des höheren Hügels, A, sicher?</translation>
    </message>
    <message>
        <source>More likely, but far from certain: hill B has more ground, and so more founders.</source>
        <translation>Wahrscheinlicher, aber längst nicht sicher: Hügel B hat mehr Fläche und daher mehr Gründer.</translation>
    </message>
    <message>
        <source>Deception</source>
        <translation>Täuschung</translation>
    </message>
    <message>
        <source>Choose Landscape → Simple shapes → Trap, and 100 bugs. Sweep nothing, and run 200 trials against random search and climbing.</source>
        <translation>Wählen Sie Landschaft → Einfache Formen → Falle und 100 Käfer. Variieren Sie nichts, und machen Sie 200 Versuche gegen Zufallssuche und Klettern.</translation>
    </message>
    <message>
        <source>Which search finds the summit most often, and why?</source>
        <translation>Welche Suche findet den Gipfel am häufigsten, und warum?</translation>
    </message>
    <message>
        <source>Climbing does: each of its restarts forgets the misleading slope.</source>
        <translation>Das Klettern: Jeder seiner Neustarts vergisst den irreführenden Hang.</translation>
    </message>
    <message>
        <source>Your own crossover</source>
        <translation>Ihr eigenes Crossover</translation>
    </message>
    <message>
        <source>Go back to your own map: in the Student bar, untick “on the map on show”. Choose Experiment → Your own code → New crossover, and change the function until it beats the applet&apos;s rectangle. Show that with 200 trials against the applet&apos;s rules. Hand in the Python file too.</source>
        <translation>Kehren Sie zu Ihrer eigenen Karte zurück: Entfernen Sie in der Leiste Teilnehmer den Haken bei „auf der gezeigten Karte“. Wählen Sie Experiment → Eigener Code → Neues Crossover und ändern Sie die Funktion, bis sie das Rechteck des Applets schlägt. Zeigen Sie das mit 200 Versuchen gegen die Regeln des Applets. Geben Sie auch die Python-Datei ab.</translation>
    </message>
    <message>
        <source>How often does each find the summit? What does your crossover do that the rectangle cannot, and what does it cost in evaluations?</source>
        <translation>Wie oft findet jedes den Gipfel? Was kann Ihr Crossover, was das Rechteck nicht kann, und was kostet es an Auswertungen?</translation>
    </message>
    <message>
        <source>Below are the figure to beat, and BLX as one solution: it lets a child leave its parents&apos; rectangle. A saved scenario cannot show that the code made it, so read the file, and then run the command.</source>
        <translation>Unten stehen der zu schlagende Wert und BLX als eine Lösung: Es lässt ein Kind das Rechteck seiner Eltern verlassen. Ein gespeichertes Szenario belegt nicht, dass der Code es erzeugt hat; lesen Sie also die Datei und führen Sie dann den Befehl aus.</translation>
    </message>
    <message>
        <source>Exercises for {0}</source>
        <translation>Aufgaben für {0}</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Reached {0}, best ever {1}, summit {2}, after {3} evaluations.</source>
        <translation>Erreicht {0}, Bestwert {1}, Gipfel {2}, nach {3} Auswertungen.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>A page cannot rerun these trials: they use own code, several duels, or another map, budget or founders than those on show.</source>
        <translation>Eine Seite kann diese Versuche nicht wiederholen: Sie verwenden eigenen Code, mehrere Duelle oder eine andere Karte, ein anderes Budget oder andere Gründer als gezeigt.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>the usual rules</source>
        <translation>die üblichen Regeln</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Zurück zu den üblichen Regeln</translation>
    </message>
    <message>
        <source>Your own function.</source>
        <translation>Ihre eigene Funktion.</translation>
    </message>
    <message>
        <source>1 variable</source>
        <translation>1 Variable</translation>
    </message>
    <message>
        <source>{count} variables</source>
        <translation>{count} Variablen</translation>
    </message>
    <message>
        <source>Higher values are better.</source>
        <translation>Höhere Werte sind besser.</translation>
    </message>
    <message>
        <source>Lower values are better.</source>
        <translation>Niedrigere Werte sind besser.</translation>
    </message>
    <message>
        <source>max {value}</source>
        <translation>max {value}</translation>
    </message>
    <message>
        <source>min {value}</source>
        <translation>min {value}</translation>
    </message>
    <message>
        <source>best on this map</source>
        <translation>Bestwert dieser Karte</translation>
    </message>
    <message>
        <source>the function gave {0} at {1}; for a point to be avoided, return {2}</source>
        <translation>die Funktion ergab {0} bei {1}; geben Sie {2} zurück, um einen Punkt zu meiden</translation>
    </message>
    <message>
        <source>one number for each point</source>
        <translation>eine Zahl für jeden Punkt</translation>
    </message>
    <message>
        <source>This is a recording of own code, which was not run. The recording does not show that the code did this.</source>
        <translation>Dies ist eine Aufzeichnung eigenen Codes, der nicht ausgeführt wurde. Sie belegt nicht, dass der Code dies getan hat.</translation>
    </message>
    <message>
        <source>the recording does not lead to the saved population</source>
        <translation>die Aufzeichnung führt nicht zur gespeicherten Population</translation>
    </message>
    <message>
        <source>{error} (in the trial with seed {seed})</source>
        <translation>{error} (im Versuch mit Startwert {seed})</translation>
    </message>
    <message>
        <source>Edit {0} in any editor and save it. Then press Reload.</source>
        <translation>Bearbeiten und speichern Sie {0} in einem Editor. Drücken Sie dann „Neu laden“.</translation>
    </message>
    <message>
        <source>The search is being recorded. Stop cuts it short.</source>
        <translation>Die Suche wird aufgezeichnet. „Stopp“ bricht sie ab.</translation>
    </message>
    <message>
        <source>Try anything. Next goes on with the lesson.</source>
        <translation>Probieren Sie alles aus. „Weiter“ setzt die Lektion fort.</translation>
    </message>
    <message>
        <source>Type your name or number, and press Enter.</source>
        <translation>Geben Sie Namen oder Nummer ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Letter case and spaces do not matter</source>
        <translation>Groß- und Kleinschreibung und Leerzeichen spielen keine Rolle</translation>
    </message>
    <message>
        <source>The seed is your own.</source>
        <translation>Der Startwert ist Ihr eigener.</translation>
    </message>
    <message>
        <source>on the map on show</source>
        <translation>auf der gezeigten Karte</translation>
    </message>
    <message>
        <source>This is not your seed, {0}. Population goes back to it.</source>
        <translation>Dies ist nicht Ihr Startwert, {0}. Population kehrt zu ihm zurück.</translation>
    </message>
    <message>
        <source>Map and seed are your own.</source>
        <translation>Karte und Startwert sind Ihre eigenen.</translation>
    </message>
    <message>
        <source>Bugs in each camp, on the left</source>
        <translation>Käfer je Lager, links</translation>
    </message>
    <message>
        <source>Bugs in each camp, on the right</source>
        <translation>Käfer je Lager, rechts</translation>
    </message>
    <message>
        <source>An optimiser&apos;s odds are not recorded.</source>
        <translation>Die Chancen eines Optimierers werden nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Between camps</source>
        <translation>Zwischen den Lagern</translation>
    </message>
    <message>
        <source>Play this moment on 200 times, with other random numbers</source>
        <translation>Diesen Moment 200-mal weiterspielen, mit anderen Zufallszahlen</translation>
    </message>
    <message>
        <source>The same for 20 moments of this run</source>
        <translation>Dasselbe für 20 Momente dieses Laufs</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Futures won, from each moment</source>
        <translation>Gewonnene Verläufe, ab jedem Moment</translation>
    </message>
    <message>
        <source>When was it decided?</source>
        <translation>Wann entschieden?</translation>
    </message>
    <message>
        <source>Who wins from here?</source>
        <translation>Wer gewinnt ab hier?</translation>
    </message>
    <message>
        <source>Playing the futures…</source>
        <translation>Die Verläufe werden gespielt…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>1 bug</source>
        <translation>1 Käfer</translation>
    </message>
    <message>
        <source>{0} bugs</source>
        <translation>{0} Käfer</translation>
    </message>
    <message>
        <source>first choose a lesson, in the Lessons menu</source>
        <translation>wählen Sie zuerst eine Lektion im Menü Lektionen</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>{page} of {pages}</source>
        <translation>{page} von {pages}</translation>
    </message>
    <message>
        <source>Notes: {0}</source>
        <translation>Notizen: {0}</translation>
    </message>
    <message>
        <source>{0} is a program, and can do all that you can. Run it only if you trust it.</source>
        <translation>{0} ist ein Programm und darf alles, was Sie dürfen. Führen Sie es nur aus, wenn Sie ihm vertrauen.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>This scenario also has the results of trials.</source>
        <translation>Dieses Szenario enthält auch Ergebnisse von Versuchen.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The close-up&apos;s card has the strings.</source>
        <translation>Die Bitketten stehen auf der Tafel der Lupe.</translation>
    </message>
    <message>
        <source>The trials are running…</source>
        <translation>Die Versuche laufen…</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Add as page</source>
        <translation>Als Seite hinzufügen</translation>
    </message>
    <message>
        <source>The moment on show becomes a page</source>
        <translation>Der gezeigte Moment wird zu einer Seite</translation>
    </message>
    <message>
        <source>The page gets the moment on show</source>
        <translation>Die Seite erhält den gezeigten Moment</translation>
    </message>
    <message>
        <source>The answer gets the moment on show</source>
        <translation>Die Antwort erhält den gezeigten Moment</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Den Editor schließen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Play the lesson from this page</source>
        <translation>Die Lektion ab dieser Seite abspielen</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Die Lektion speichern</translation>
    </message>
    <message>
        <source>the curves of the trials</source>
        <translation>die Kurven der Versuche</translation>
    </message>
    <message>
        <source>where the trials ended</source>
        <translation>wo die Versuche endeten</translation>
    </message>
    <message>
        <source>no chart</source>
        <translation>kein Diagramm</translation>
    </message>
    <message>
        <source>Move the page up</source>
        <translation>Die Seite nach oben schieben</translation>
    </message>
    <message>
        <source>Move the page down</source>
        <translation>Die Seite nach unten schieben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation>Die Seite löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Set up a moment on the map, then press “Add as page”.</source>
        <translation>Richten Sie auf der Karte einen Moment ein und drücken Sie „Als Seite hinzufügen“.</translation>
    </message>
    <message>
        <source>Use this moment for</source>
        <translation>Diesen Moment für</translation>
    </message>
    <message>
        <source>Text: two or three sentences</source>
        <translation>Text: zwei oder drei Sätze</translation>
    </message>
    <message>
        <source>A question for the class, if any</source>
        <translation>Eine Frage an die Klasse, falls gewünscht</translation>
    </message>
    <message>
        <source>Its answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes, for the teacher&apos;s copy</source>
        <translation>Notizen, für das Lehrerexemplar</translation>
    </message>
    <message>
        <source>The pages of your lesson are not saved.</source>
        <translation>Die Seiten Ihrer Lektion sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>There are pages of a lesson that were never saved.</source>
        <translation>Es gibt Seiten einer Lektion, die nie gespeichert wurden.</translation>
    </message>
    <message>
        <source>Save lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Recover them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Save lesson…</source>
        <translation>Lektion speichern…</translation>
    </message>
    <message>
        <source>The answer will show this moment.</source>
        <translation>Die Antwort zeigt künftig diesen Moment.</translation>
    </message>
    <message>
        <source>The page will show this moment.</source>
        <translation>Die Seite zeigt künftig diesen Moment.</translation>
    </message>
    <message>
        <source>Run a Python file</source>
        <translation>Python-Datei ausführen</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>Eigener Code</translation>
    </message>
    <message>
        <source>New crossover…</source>
        <translation>Neues Crossover…</translation>
    </message>
    <message>
        <source>New optimiser…</source>
        <translation>Neuer Optimierer…</translation>
    </message>
    <message>
        <source>New function…</source>
        <translation>Neue Funktion…</translation>
    </message>
    <message>
        <source>Differential evolution…</source>
        <translation>Differentielle Evolution…</translation>
    </message>
    <message>
        <source>Particle swarm…</source>
        <translation>Partikelschwarm…</translation>
    </message>
    <message>
        <source>Simulated annealing…</source>
        <translation>Simulierte Abkühlung…</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>Loading your code…</source>
        <translation>Ihr Code wird geladen…</translation>
    </message>
    <message>
        <source>Save your new file</source>
        <translation>Ihre neue Datei speichern</translation>
    </message>
    <message>
        <source>Python files</source>
        <translation>Python-Dateien</translation>
    </message>
    <message>
        <source>Simple shapes</source>
        <translation>Einfache Formen</translation>
    </message>
    <message>
        <source>Export lesson</source>
        <translation>Lektion exportieren</translation>
    </message>
    <message>
        <source>Export exercises</source>
        <translation>Aufgaben exportieren</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Race against</source>
        <translation>Rennen gegen</translation>
    </message>
    <message>
        <source>Other algorithms</source>
        <translation>Andere Algorithmen</translation>
    </message>
    <message>
        <source>Published studies</source>
        <translation>Veröffentlichte Studien</translation>
    </message>
    <message>
        <source>Your own code.</source>
        <translation>Ihr eigener Code.</translation>
    </message>
    <message>
        <source>{rank}, where the best has {size}</source>
        <translation>{rank}; der beste hat {size}</translation>
    </message>
    <message>
        <source>Who won</source>
        <translation>Wer gewann</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Best ever</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Runs needed</source>
        <translation>Läufe nötig</translation>
    </message>
    <message>
        <source>Hill won</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>To be 95% sure of one success.</source>
        <translation>Um zu 95% sicher einen Erfolg zu haben.</translation>
    </message>
    <message>
        <source>this map, from my founders</source>
        <translation>dieser Karte, mit meinen Gründern</translation>
    </message>
    <message>
        <source>This sweep would change nothing there. Choose “this map”.</source>
        <translation>Diese Reihe würde dort nichts ändern. Wählen Sie „dieser Karte“.</translation>
    </message>
    <message>
        <source>configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Run the edited file on the same map and seed, beside the version before</source>
        <translation>Die bearbeitete Datei mit gleicher Karte und gleichem Startwert neben der vorigen Fassung ausführen</translation>
    </message>
    <message>
        <source>A map on which two camps really compete</source>
        <translation>Eine Karte, auf der zwei Lager wirklich wetteifern</translation>
    </message>
    <message>
        <source>Run a Python file…</source>
        <translation>Python-Datei ausführen…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Place founders</source>
        <translation>Gründer setzen</translation>
    </message>
    <message>
        <source>Scatter founders again</source>
        <translation>Gründer wieder verstreuen</translation>
    </message>
    <message>
        <source>Student…</source>
        <translation>Teilnehmer…</translation>
    </message>
    <message>
        <source>Write a new lesson</source>
        <translation>Neue Lektion schreiben</translation>
    </message>
    <message>
        <source>Edit the lesson on show</source>
        <translation>Die gezeigte Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Schwarzer Bildschirm</translation>
    </message>
    <message>
        <source>A row for each bug…</source>
        <translation>Eine Zeile je Käfer…</translation>
    </message>
    <message>
        <source>The numbers behind the charts…</source>
        <translation>Die Zahlen hinter den Diagrammen…</translation>
    </message>
    <message>
        <source>The terrain…</source>
        <translation>Das Gelände…</translation>
    </message>
    <message>
        <source>As a web page…</source>
        <translation>Als Webseite…</translation>
    </message>
    <message>
        <source>As a handout…</source>
        <translation>Als Handout…</translation>
    </message>
    <message>
        <source>As the teacher&apos;s copy, with answers and notes…</source>
        <translation>Als Lehrerexemplar, mit Antworten und Notizen…</translation>
    </message>
    <message>
        <source>The sheet…</source>
        <translation>Das Aufgabenblatt…</translation>
    </message>
    <message>
        <source>The answers for the student on show…</source>
        <translation>Die Antworten zum gezeigten Namen…</translation>
    </message>
    <message>
        <source>Press &lt;b&gt;Population&lt;/b&gt;, then &lt;b&gt;Go&lt;/b&gt;, or &lt;b&gt;Step&lt;/b&gt; and &lt;b&gt;Back&lt;/b&gt; to look closely; &lt;b&gt;Close-up&lt;/b&gt; shows a birth gene by gene. Click a bug to ask about it. &lt;b&gt;Twin peaks&lt;/b&gt; and &lt;b&gt;Duel&lt;/b&gt;, beside Landscape, give two rival hills. The wheel zooms, dragging pans, and &lt;b&gt;0&lt;/b&gt; shows the whole map. The &lt;b&gt;Experiment&lt;/b&gt; menu changes rules and runs races and trials. &lt;b&gt;Lessons&lt;/b&gt; show it all click by click, and &lt;b&gt;F5&lt;/b&gt; is for presenting.</source>
        <translation>Drücken Sie &lt;b&gt;Population&lt;/b&gt;, dann &lt;b&gt;Go&lt;/b&gt;, oder gehen Sie mit &lt;b&gt;Rekombination&lt;/b&gt; und &lt;b&gt;Zurück&lt;/b&gt; Schritt für Schritt; die &lt;b&gt;Lupe&lt;/b&gt; zeigt eine Geburt Gen für Gen. Ein Klick auf einen Käfer gibt Auskunft über ihn. &lt;b&gt;Doppelgipfel&lt;/b&gt; und &lt;b&gt;Duell&lt;/b&gt;, neben Landschaft, liefern zwei rivalisierende Hügel. Das Mausrad zoomt, Ziehen verschiebt, und &lt;b&gt;0&lt;/b&gt; zeigt die ganze Karte. Das Menü &lt;b&gt;Experiment&lt;/b&gt; ändert Regeln und startet Rennen und Versuche. Die &lt;b&gt;Lektionen&lt;/b&gt; zeigen alles Klick für Klick, und &lt;b&gt;F5&lt;/b&gt; dient zum Präsentieren.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Experiment → Other problems&lt;/b&gt; replaces the map with one from the papers. The picture then shows a row of genes for each bug, a board, or a drawing among its lines. &lt;b&gt;Experiment → Rules&lt;/b&gt; explains the problem and its algorithm.</source>
        <translation>&lt;b&gt;Experiment → Andere Probleme&lt;/b&gt; ersetzt die Karte durch eines aus den Artikeln. Das Bild zeigt dann eine Zeile Gene je Käfer, ein Brett oder eine Zeichnung zwischen ihren Linien. &lt;b&gt;Experiment → Regeln&lt;/b&gt; erklärt das Problem und seinen Algorithmus.</translation>
    </message>
    <message>
        <source>A new point replaces an old one only if it is no worse.</source>
        <translation>Ein neuer Punkt ersetzt einen alten nur, wenn er nicht schlechter ist.</translation>
    </message>
    <message>
        <source>Each is drawn to its own best place, and to the swarm&apos;s.</source>
        <translation>Jeden zieht es zu seinem besten Ort und zu dem des Schwarms.</translation>
    </message>
    <message>
        <source>That is no worse, so it moves there.</source>
        <translation>Das ist nicht schlechter, also geht die Suche dorthin.</translation>
    </message>
    <message>
        <source>That is worse, and it stays.</source>
        <translation>Das ist schlechter, und die Suche bleibt.</translation>
    </message>
    <message>
        <source>That is worse, but by luck it moves there.</source>
        <translation>Das ist schlechter, doch durch Zufall geht die Suche dorthin.</translation>
    </message>
    <message>
        <source>Differential evolution</source>
        <translation>Differentielle Evolution</translation>
    </message>
    <message>
        <source>Particle swarm</source>
        <translation>Partikelschwarm</translation>
    </message>
    <message>
        <source>Simulated annealing</source>
        <translation>Simulierte Abkühlung</translation>
    </message>
    <message>
        <source>de</source>
        <translation>Diff. Evolution</translation>
    </message>
    <message>
        <source>pso</source>
        <translation>Partikelschwarm</translation>
    </message>
    <message>
        <source>annealing</source>
        <translation>Abkühlung</translation>
    </message>
    <message>
        <source>Tries each point against a third, shifted by the difference between two others.</source>
        <translation>Vergleicht jeden Punkt mit einem dritten, verschoben um die Differenz zweier anderer.</translation>
    </message>
    <message>
        <source>Points fly, each drawn to its own best place and to that of the swarm.</source>
        <translation>Punkte fliegen; jeden zieht es zu seinem besten Ort und zu dem des Schwarms.</translation>
    </message>
    <message>
        <source>One point wanders. While it is hot, it also accepts steps for the worse.</source>
        <translation>Ein Punkt wandert. Solange er heiß ist, nimmt er auch Schritte zum Schlechteren an.</translation>
    </message>
    <message>
        <source>A genetic algorithm is a program that looks for a good solution by breeding poor ones. Say you design a turbine blade: x is its length, y its twist, and the height is the power that it gives. Then each point of this map is one design, from black for poor, through blue and green, to white for the best.</source>
        <translation>Ein genetischer Algorithmus ist ein Programm, das eine gute Lösung sucht, indem es schlechte weiterzüchtet. Angenommen, Sie entwerfen ein Rotorblatt: x ist seine Länge, y seine Verdrehung, und die Höhe ist seine Leistung. Dann ist jeder Punkt dieser Karte ein Entwurf, von Schwarz für schlecht über Blau und Grün bis Weiß für den besten.</translation>
    </message>
    <message>
        <source>A real design has dozens of such numbers, and so no map that anyone could draw. Two are enough to see everything that matters here.</source>
        <translation>Ein echter Entwurf hat Dutzende solcher Zahlen und daher keine Karte, die man zeichnen könnte. Zwei genügen, um alles zu sehen, worauf es hier ankommt.</translation>
    </message>
    <message>
        <source>Our maps are made up, and begin as 2 pyramids, each 128 high, dropped at random. You are looking down on them.</source>
        <translation>Unsere Karten sind erfunden und beginnen als 2 Pyramiden, jede 128 hoch, zufällig verteilt. Sie sehen von oben auf sie.</translation>
    </message>
    <message>
        <source>The simplest search is a climber. It measures the points around it, moves to the highest, and repeats. This one starts at height 129, on the slope of the highest hill.</source>
        <translation>Die einfachste Suche ist ein Kletterer. Er misst die Punkte um sich herum, geht zum höchsten und wiederholt das. Dieser beginnt in Höhe 129, am Hang des höchsten Hügels.</translation>
    </message>
    <message>
        <source>If it only ever walks uphill, will it reach the summit?</source>
        <translation>Erreicht er den Gipfel, wenn er immer nur bergauf geht?</translation>
    </message>
    <message>
        <source>A search never sees the map: it can only name a point and be told its height, as if it had to build each blade. Here is a new map, in fog. Call out a square, and click in it to measure a point.</source>
        <translation>Eine Suche sieht die Karte nie: Sie kann nur einen Punkt nennen und erfährt seine Höhe, als müsste sie jedes Blatt bauen. Hier ist eine neue Karte, im Nebel. Nennen Sie ein Feld und klicken Sie hinein, um einen Punkt zu messen.</translation>
    </message>
    <message>
        <source>A genetic algorithm keeps many guesses at once, its population. We draw each as a bug, and the height where it stands is its fitness. Of these 100 bugs, the luckiest is at 196.</source>
        <translation>Ein genetischer Algorithmus behält viele Versuche zugleich, seine Population. Wir zeichnen jeden als Käfer, und die Höhe, in der er steht, ist seine Fitness. Von diesen 100 Käfern steht der glücklichste bei 196.</translation>
    </message>
    <message>
        <source>Recap
• A search is blind, and each evaluation costs something.
• Climbing gets stuck on a local optimum.
• A genetic algorithm breeds a whole population instead; the next lesson shows how.</source>
        <translation>Rückblick
• Eine Suche ist blind, und jede Auswertung kostet etwas.
• Klettern bleibt auf einem lokalen Optimum stecken.
• Ein genetischer Algorithmus züchtet stattdessen eine ganze Population; die nächste Lektion zeigt, wie.</translation>
    </message>
    <message>
        <source>Here is a population of just 10 bugs. Each carries two numbers, its x and its y, like the length and the twist of a blade. These are its genes, and together they are its genome.</source>
        <translation>Hier ist eine Population von nur 10 Käfern. Jeder trägt zwei Zahlen, sein x und sein y, wie Länge und Verdrehung eines Rotorblatts. Das sind seine Gene, und zusammen bilden sie sein Genom.</translation>
    </message>
    <message>
        <source>First the bugs line up by fitness, and a bug&apos;s place in that line is its rank. The best has a 19% chance to be drawn as a parent, the worst 1%. Favouring the fitter like this is called selection.</source>
        <translation>Zuerst reihen sich die Käfer nach Fitness auf, und der Platz in dieser Reihe ist ihr Rang. Der beste wird mit 19% als Elternteil gezogen, der schlechteste mit 1%. Die Fitteren so zu bevorzugen heißt Selektion.</translation>
    </message>
    <message>
        <source>Will the two best be drawn?</source>
        <translation>Werden die beiden Besten gezogen?</translation>
    </message>
    <message>
        <source>Not this time: the lottery picks the bugs at heights 102 and 119. Any bug could have won, so even poor genomes get a chance.</source>
        <translation>Diesmal nicht: Das Los fällt auf die Käfer in Höhe 102 und 119. Jeder hätte gewinnen können, also haben auch schlechte Genome eine Chance.</translation>
    </message>
    <message>
        <source>Now the parents&apos; genes are mixed, which is called recombination, or crossover. The child&apos;s x is drawn at random between their 46 and 297. It is 216.</source>
        <translation>Nun werden die Gene der Eltern gemischt; das heißt Rekombination oder Crossover. Das x des Kindes wird zufällig zwischen ihren 46 und 297 gezogen. Es ist 216.</translation>
    </message>
    <message>
        <source>Anywhere in the rectangle between its parents. Most genetic algorithms would now change a gene at random, which is called mutation. This one does without.</source>
        <translation>Irgendwo im Rechteck zwischen seinen Eltern. Die meisten genetischen Algorithmen würden nun ein Gen zufällig ändern; das heißt Mutation. Dieser kommt ohne aus.</translation>
    </message>
    <message>
        <source>The child has its genome, but no fitness yet. Its parents stand at 102 and 119.</source>
        <translation>Das Kind hat sein Genom, aber noch keine Fitness. Seine Eltern stehen bei 102 und 119.</translation>
    </message>
    <message>
        <source>Can it be higher than both?</source>
        <translation>Kann es höher stehen als beide?</translation>
    </message>
    <message>
        <source>Press O to see other children that these parents could have had. You can also drag a parent.</source>
        <translation>Mit O sehen Sie andere Kinder, die diese Eltern hätten haben können. Sie können ein Elternteil auch verschieben.</translation>
    </message>
    <message>
        <source>Yes: it is measured at 136. It inherits a place, not a height. That is how the bugs find ground that none of them has seen.</source>
        <translation>Ja: Gemessen werden 136. Es erbt einen Ort, keine Höhe. So finden die Käfer Boden, den keiner von ihnen gesehen hat.</translation>
    </message>
    <message>
        <source>Who will go?</source>
        <translation>Wer wird gehen?</translation>
    </message>
    <message>
        <source>The lowest was most at risk, with 23%, but the lot fell on the bug at 48. Half as high is twice as likely. Not even the best is safe: its risk was 2.5%.</source>
        <translation>Der niedrigste war mit 23% am meisten gefährdet, doch das Los fiel auf den Käfer bei 48. Halb so hoch heißt doppelt so wahrscheinlich. Selbst der beste ist nicht sicher: Sein Risiko war 2,5%.</translation>
    </message>
    <message>
        <source>100 bugs, the founders, are scattered over the whole map. On average they stand at 76, and the summit is at 260.</source>
        <translation>100 Käfer, die Gründer, werden über die ganze Karte verstreut. Im Mittel stehen sie bei 76, und der Gipfel liegt bei 260.</translation>
    </message>
    <message>
        <source>Two hills, A and B, are both 200 high, and each has a camp of 100 founders. Think of two different blade designs that are equally good. The bar shows the score.</source>
        <translation>Zwei Hügel, A und B, sind beide 200 hoch, und jeder hat ein Lager von 100 Gründern. Denken Sie an zwei verschiedene, gleich gute Entwürfe. Der Balken zeigt den Stand.</translation>
    </message>
    <message>
        <source>Take a show of hands. R plays a rematch, and H asks who would win from the moment on show.</source>
        <translation>Lassen Sie abstimmen. R spielt eine Revanche, und H fragt, wer vom gezeigten Moment an gewinnen würde.</translation>
    </message>
    <message>
        <source>A wins all 200 bugs, which stand on its summit and are drawn as a heap so that all show. Not one is left on B, although B is just as high. Let us go back and see why.</source>
        <translation>A gewinnt alle 200 Käfer; sie stehen auf seinem Gipfel und sind als Haufen gezeichnet, damit man alle sieht. Keiner bleibt auf B, obwohl B genauso hoch ist. Gehen wir zurück und sehen nach, warum.</translation>
    </message>
    <message>
        <source>Parents are drawn by rank alone, wherever they stand. These two come from different camps, at heights 187 and 176.</source>
        <translation>Eltern werden allein nach Rang gezogen, wo immer sie stehen. Diese beiden kommen aus verschiedenen Lagern, in Höhe 187 und 176.</translation>
    </message>
    <message>
        <source>No: it is born in the valley between them, at 13. Such a child is a wasted evaluation.</source>
        <translation>Nein: Es wird im Tal zwischen ihnen geboren, bei 13. Ein solches Kind ist eine vergeudete Auswertung.</translation>
    </message>
    <message>
        <source>Perhaps those wasted children are why a camp dies. To find out, we take them away. With the same founders, every child is now a mere copy of one parent.</source>
        <translation>Vielleicht stirbt ein Lager an diesen vergeudeten Kindern. Um das zu prüfen, nehmen wir sie weg. Bei denselben Gründern ist nun jedes Kind bloß die Kopie eines Elternteils.</translation>
    </message>
    <message>
        <source>Will both camps survive now?</source>
        <translation>Überleben jetzt beide Lager?</translation>
    </message>
    <message>
        <source>No: this time B takes all 200. There is room for only so many bugs, so one camp&apos;s gain is the other&apos;s loss, and chance and selection shift the score until one is empty. The part that chance plays is called genetic drift.</source>
        <translation>Nein: Diesmal holt B alle 200. Die Zahl der Käfer ist fest, also verliert ein Lager, was das andere gewinnt, und Zufall und Selektion verschieben den Stand, bis eines leer ist. Der Anteil des Zufalls heißt genetische Drift.</translation>
    </message>
    <message>
        <source>Now B is the higher hill, 220 against 200. But A starts with 160 founders, and B with only 40.</source>
        <translation>Nun ist B der höhere Hügel, 220 gegen 200. Doch A beginnt mit 160 Gründern und B mit nur 40.</translation>
    </message>
    <message>
        <source>Vote again: height or numbers?</source>
        <translation>Stimmen Sie wieder ab: Höhe oder Anzahl?</translation>
    </message>
    <message>
        <source>The lower hill wins, and the bugs end at 200. Numbers counted for more than height.</source>
        <translation>Der niedrigere Hügel gewinnt, und die Käfer enden bei 200. Die Anzahl zählte mehr als die Höhe.</translation>
    </message>
    <message>
        <source>Back to the equal hills, with one rule changed. A child now competes only with its nearer parent, and the lower of the two goes. This is called crowding.</source>
        <translation>Zurück zu den gleichen Hügeln, mit einer geänderten Regel. Ein Kind misst sich nun nur mit dem näheren Elternteil, und der niedrigere von beiden geht. Das heißt Crowding.</translation>
    </message>
    <message>
        <source>Neither: A keeps 99 bugs and B keeps 100, and both summits are found. A child now takes a place near its own, so the camps no longer compete.</source>
        <translation>Keiner: A behält 99 Käfer und B behält 100, und beide Gipfel werden gefunden. Ein Kind nimmt nun einen Platz nahe dem eigenen ein, also konkurrieren die Lager nicht mehr.</translation>
    </message>
    <message>
        <source>Recap
• A plain genetic algorithm ends on one hill, even if two are equally good.
• Numbers and chance can beat height.
• To keep several solutions, let bugs compete only with their like.</source>
        <translation>Rückblick
• Ein einfacher genetischer Algorithmus endet auf einem Hügel, auch wenn zwei gleich gut sind.
• Anzahl und Zufall können die Höhe schlagen.
• Wer mehrere Lösungen behalten will, lässt Käfer nur mit ihresgleichen konkurrieren.</translation>
    </message>
    <message>
        <source>So we run 200 races, each on a new map. We count a success whenever a search touches the summit.</source>
        <translation>Also lassen wir 200 Rennen laufen, jedes auf einer neuen Karte. Als Erfolg zählt, wenn eine Suche den Gipfel berührt.</translation>
    </message>
    <message>
        <source>Who succeeds more often?</source>
        <translation>Wer hat öfter Erfolg?</translation>
    </message>
    <message>
        <source>The bugs do, in 32% of the races, against 3% for guessing. At finding the very top, breeding is far better.</source>
        <translation>Die Käfer, in 32% der Rennen, gegenüber 3% beim Raten. Die Spitze selbst findet das Züchten weit besser.</translation>
    </message>
    <message>
        <source>Success is not the only measure. We could also ask how high each search gets on average.</source>
        <translation>Erfolg ist nicht das einzige Maß. Wir könnten auch fragen, wie hoch jede Suche im Mittel kommt.</translation>
    </message>
    <message>
        <source>Do the bugs win that too?</source>
        <translation>Gewinnen die Käfer auch dabei?</translation>
    </message>
    <message>
        <source>The typical run of the bugs is good, as the chart shows. A few runs on the wrong hill pull their mean down.</source>
        <translation>Der typische Lauf der Käfer ist gut, wie das Diagramm zeigt. Einige Läufe auf dem falschen Hügel ziehen ihr Mittel herunter.</translation>
    </message>
    <message>
        <source>No: their best ever is at 97.4% of the summit&apos;s height, and guessing&apos;s at 97.5%. Since the bugs can lose their best, they end lower still, at 94.6%. Which search is better depends on what you need.</source>
        <translation>Nein: Ihr Bestwert liegt bei 97,4% der Gipfelhöhe, der des Ratens bei 97,5%. Da die Käfer ihren Besten verlieren können, enden sie noch tiefer, bei 94,6%. Welche Suche besser ist, hängt davon ab, was man braucht.</translation>
    </message>
    <message>
        <source>Again, one race proves nothing. We try four sizes on this map, 200 times each.</source>
        <translation>Wieder gilt: Ein Rennen beweist nichts. Wir probieren auf dieser Karte vier Größen, jede 200 Mal.</translation>
    </message>
    <message>
        <source>To be 95% sure of the summit, is one run of 200 bugs enough?</source>
        <translation>Genügt ein Lauf mit 200 Käfern, um zu 95% sicher den Gipfel zu finden?</translation>
    </message>
    <message>
        <source>No: it succeeds in 42% of the trials, so you need 6 such runs, or 13 runs of 100 bugs. In evaluations the two cost about the same, while tiny populations cost far more.</source>
        <translation>Nein: Er gelingt in 42% der Versuche, also braucht man 6 solche Läufe oder 13 Läufe mit 100 Käfern. An Auswertungen kostet beides etwa gleich viel, winzige Populationen dagegen weit mehr.</translation>
    </message>
    <message>
        <source>Recap
• Compare searches at equal evaluations, and over many runs.
• Say what better means before you measure it.
• More bugs buy a better run, but not always a better bargain.</source>
        <translation>Rückblick
• Vergleichen Sie Suchen bei gleich vielen Auswertungen und über viele Läufe.
• Sagen Sie vor dem Messen, was besser heißt.
• Mehr Käfer bringen einen besseren Lauf, aber nicht immer ein besseres Geschäft.</translation>
    </message>
    <message>
        <source>No map is easier than a cone: every slope leads to the summit, at 250. Here are 8 bugs, and the smallest box around them.</source>
        <translation>Keine Karte ist leichter als ein Kegel: Jeder Hang führt zum Gipfel, bei 250. Hier sind 8 Käfer und der kleinste Kasten um sie herum.</translation>
    </message>
    <message>
        <source>Never: the summit lies just outside the box, and a child is born between its parents, so the box cannot grow. The bugs end at 203, in the middle of a slope.</source>
        <translation>Nie: Der Gipfel liegt knapp außerhalb des Kastens, und ein Kind wird zwischen seinen Eltern geboren, also kann der Kasten nicht wachsen. Die Käfer enden bei 203, mitten am Hang.</translation>
    </message>
    <message>
        <source>This map has a broad hill that rises to 200. The summit, at 250, is a narrow one that stands where the broad hill is lowest.</source>
        <translation>Diese Karte hat einen breiten Hügel, der bis 200 ansteigt. Der Gipfel, bei 250, ist schmal und steht dort, wo der breite Hügel am niedrigsten ist.</translation>
    </message>
    <message>
        <source>Guessing does: it ends on hill A in 29 runs. The bugs never end there. A search that trusts the slope can be fooled by it.</source>
        <translation>Das Raten: Es endet in 29 Läufen auf Hügel A. Die Käfer enden nie dort. Eine Suche, die dem Hang vertraut, lässt sich von ihm täuschen.</translation>
    </message>
    <message>
        <source>Then the copies pair up for crossover. A pair is cut at one place, and the child gets one parent&apos;s head and the other&apos;s tail. We follow this couple, whose y are 64 and 210.</source>
        <translation>Dann paaren sich die Kopien zum Crossover. Ein Paar wird an einer Stelle geschnitten, und das Kind erhält den Anfang des einen und das Ende des anderen. Wir folgen diesem Paar, dessen y 64 und 210 sind.</translation>
    </message>
    <message>
        <source>Recap
• A model of the best bugs can take the place of parents.
• A hybrid climbs, and so breeds only local optima.
• Count every evaluation before you call either better.</source>
        <translation>Rückblick
• Ein Modell der besten Käfer kann an die Stelle der Eltern treten.
• Ein Hybrid klettert und züchtet daher nur lokale Optima.
• Zählen Sie jede Auswertung, bevor Sie eines von beiden besser nennen.</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>f takes one point: write f([x, y]), not f(x, y)</source>
        <translation>f nimmt einen Punkt: Schreiben Sie f([x, y]), nicht f(x, y)</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>Der Lauf endet</translation>
    </message>
    <message>
        <source>The best, {best}, beats the function&apos;s optimum={optimum}: correct that, or leave it out.</source>
        <translation>Der Bestwert, {best}, übertrifft optimum={optimum} der Funktion: Korrigieren Sie das oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>{file} defines no {part}; it needs a line such as: {line}</source>
        <translation>{file} definiert kein {part}; es braucht eine Zeile wie: {line}</translation>
    </message>
    <message>
        <source>→ goes on. Esc leaves.</source>
        <translation>→ führt weiter. Esc beendet.</translation>
    </message>
    <message>
        <source>The child lands somewhere nearby; on bits, some flip.</source>
        <translation>Das Kind landet irgendwo in der Nähe; bei Bits kippen einige.</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>nächster</translation>
    </message>
    <message>
        <source>Restricted tournament: the child competes with the nearest of a few random bugs.</source>
        <translation>Eingeschränktes Turnier: Das Kind tritt gegen den nächsten von einigen zufälligen Käfern an.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Of how many random bugs the nearest is the child&apos;s rival.</source>
        <translation>Von so vielen zufälligen Käfern ist der nächste der Gegner des Kindes.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Within this radius, bugs share their height. At 0 they do not.</source>
        <translation>In diesem Umkreis teilen Käfer ihre Höhe. Bei 0 tun sie es nicht.</translation>
    </message>
    <message>
        <source>Mating radius</source>
        <translation>Paarungsradius</translation>
    </message>
    <message>
        <source>The second parent is so near to the first. At 0 it can be anywhere.</source>
        <translation>So nah steht das zweite Elternteil beim ersten. Bei 0 kann es überall stehen.</translation>
    </message>
    <message>
        <source>A target; stall if rules keep variety, or with patience; else level.</source>
        <translation>Ein Ziel; Stillstand, wenn Regeln Vielfalt erhalten, oder mit Geduld; sonst gleiche Höhe.</translation>
    </message>
    <message>
        <source>either</source>
        <translation>eines</translation>
    </message>
    <message>
        <source>A child&apos;s genes are made firm if it beats both its parents.</source>
        <translation>Die Gene eines Kindes werden gefestigt, wenn es beide Eltern schlägt.</translation>
    </message>
    <message>
        <source>A child&apos;s genes are made firm if it beats one of its parents.</source>
        <translation>Die Gene eines Kindes werden gefestigt, wenn es ein Elternteil schlägt.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>How many variables. With 2, the function is a map.</source>
        <translation>Wie viele Variablen. Mit 2 ist die Funktion eine Karte.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>How many, of four bits each.</source>
        <translation>Wie viele, mit je vier Bits.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Each one doubles the string; 8 is 256 bits.</source>
        <translation>Jede verdoppelt die Kette; 8 sind 256 Bits.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Wie viele.</translation>
    </message>
    <message>
        <source>Block length</source>
        <translation>Blocklänge</translation>
    </message>
    <message>
        <source>Bits in each; 16 is the hard variant.</source>
        <translation>Bits in jedem; 16 ist die schwere Variante.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>How many pairs of variables.</source>
        <translation>Wie viele Paare von Variablen.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Evaluations between jumps; 10,100 allows 100 bugs 100 generations.</source>
        <translation>Bewertungen zwischen Sprüngen; 10.100 geben 100 Käfern 100 Generationen.</translation>
    </message>
    <message>
        <source>Cells along each side.</source>
        <translation>Felder entlang jeder Seite.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>Mast</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>The drawing to be found.</source>
        <translation>Die gesuchte Zeichnung.</translation>
    </message>
    <message>
        <source>Clutter</source>
        <translation>Störlinien</translation>
    </message>
    <message>
        <source>Lines that belong to nothing.</source>
        <translation>Linien, die zu nichts gehören.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Copies of the model in the data.</source>
        <translation>Kopien des Modells in den Daten.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>The seed of the data.</source>
        <translation>Der Startwert der Daten.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>incremental</source>
        <translation>inkrementell</translation>
    </message>
    <message>
        <source>full</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>A climber&apos;s neighbours are worked out from its own sums.</source>
        <translation>Die Nachbarn eines Kletterers werden aus seinen eigenen Summen berechnet.</translation>
    </message>
    <message>
        <source>Every match is worked out from nothing. The results are the same.</source>
        <translation>Jede Zuordnung wird von Grund auf berechnet. Die Ergebnisse sind dieselben.</translation>
    </message>
    <message>
        <source>Height of A</source>
        <translation>Höhe A</translation>
    </message>
    <message>
        <source>At its summit.</source>
        <translation>An seinem Gipfel.</translation>
    </message>
    <message>
        <source>Height of B</source>
        <translation>Höhe B</translation>
    </message>
    <message>
        <source>Width of A</source>
        <translation>Breite A</translation>
    </message>
    <message>
        <source>Across its foot.</source>
        <translation>An seinem Fuß.</translation>
    </message>
    <message>
        <source>Width of B</source>
        <translation>Breite B</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>At 0, the hills are smooth cones.</source>
        <translation>Bei 0 sind die Hügel glatte Kegel.</translation>
    </message>
    <message>
        <source>Founders on A</source>
        <translation>Gründer auf A</translation>
    </message>
    <message>
        <source>The share of the founders that start on A. The rest start on B.</source>
        <translation>Der Anteil der Gründer, die auf A beginnen. Die übrigen beginnen auf B.</translation>
    </message>
    <message>
        <source>Schemata under selection</source>
        <translation>Schemata unter Selektion</translation>
    </message>
    <message>
        <source>Whitley</source>
        <translation>Whitley</translation>
    </message>
    <message>
        <source>Lamarckian updates in an infinite population</source>
        <translation>Lamarcksche Vererbung in einer unendlichen Population</translation>
    </message>
    <message>
        <source>Local search, Genitor and the hybrid on line matching</source>
        <translation>Lokale Suche, Genitor und Hybrid bei der Linienzuordnung</translation>
    </message>
    <message>
        <source>8 problems, each with 60 local searches and 2 runs of the others</source>
        <translation>8 Probleme, je mit 60 lokalen Suchen und 2 Läufen der anderen</translation>
    </message>
    <message>
        <source>32 problems, each with 200 local searches and 10 runs of the others</source>
        <translation>32 Probleme, je mit 200 lokalen Suchen und 10 Läufen der anderen</translation>
    </message>
    <message>
        <source>Four matrix crossovers on the checkerboard</source>
        <translation>Vier Matrix-Crossover auf dem Schachbrett</translation>
    </message>
    <message>
        <source>a lecture</source>
        <translation>eine Vorlesung</translation>
    </message>
    <message>
        <source>12 runs by tournament and 4 by roulette</source>
        <translation>12 Läufe mit Turnier und 4 mit Roulette</translation>
    </message>
    <message>
        <source>20 runs of each, for up to 1,500 generations</source>
        <translation>je 20 Läufe, bis zu 1.500 Generationen</translation>
    </message>
    <message>
        <source>The phases of a search: canonical GA against PMBGA</source>
        <translation>Die Phasen einer Suche: kanonischer GA gegen PMBGA</translation>
    </message>
    <message>
        <source>Sano, Hiroyasu and Miki</source>
        <translation>Sano, Hiroyasu und Miki</translation>
    </message>
    <message>
        <source>6 runs of 600 generations</source>
        <translation>6 Läufe zu 600 Generationen</translation>
    </message>
    <message>
        <source>20 runs of 2,000 generations</source>
        <translation>20 Läufe zu 2.000 Generationen</translation>
    </message>
    <message>
        <source>Crossover, mutation and elites, switched between phases</source>
        <translation>Crossover, Mutation und Eliten, zwischen den Phasen gewechselt</translation>
    </message>
    <message>
        <source>4 runs of 400 generations</source>
        <translation>4 Läufe zu 400 Generationen</translation>
    </message>
    <message>
        <source>20 runs of 1,000 generations</source>
        <translation>20 Läufe zu 1.000 Generationen</translation>
    </message>
    <message>
        <source>Islands with PCA on, off and mixed</source>
        <translation>Inseln mit PCA, ohne und gemischt</translation>
    </message>
    <message>
        <source>Nakao and others</source>
        <translation>Nakao und andere</translation>
    </message>
    <message>
        <source>3 functions of 5 variables; 4 runs of 6 islands, for up to 350 generations</source>
        <translation>3 Funktionen von 5 Variablen; 4 Läufe mit 6 Inseln, bis zu 350 Generationen</translation>
    </message>
    <message>
        <source>5 functions of 10 or 20 variables; 6 runs of 32 islands, for up to 1,500 generations</source>
        <translation>5 Funktionen von 10 oder 20 Variablen; 6 Läufe mit 32 Inseln, bis zu 1.500 Generationen</translation>
    </message>
    <message>
        <source>Simple GA, GALCO and GARB on four hard problems</source>
        <translation>Einfacher GA, GALCO und GARB auf vier schweren Problemen</translation>
    </message>
    <message>
        <source>Kubalík</source>
        <translation>Kubalík</translation>
    </message>
    <message>
        <source>32 to 64 bits; 4 runs of 100 bugs, for up to 10,000 evaluations</source>
        <translation>32 bis 64 Bits; 4 Läufe mit 100 Käfern, bis zu 10.000 Bewertungen</translation>
    </message>
    <message>
        <source>64 to 256 bits; 6 runs of 500 bugs, for up to 500,000 evaluations</source>
        <translation>64 bis 256 Bits; 6 Läufe mit 500 Käfern, bis zu 500.000 Bewertungen</translation>
    </message>
    <message>
        <source>Following an oscillating target</source>
        <translation>Einem pendelnden Ziel folgen</translation>
    </message>
    <message>
        <source>The next level adds 8 pyramids, each 64 high. Where pyramids overlap, their heights add up. Every level has four times as many as the one before, half as high.</source>
        <translation>Die nächste Stufe fügt 8 Pyramiden hinzu, je 64 hoch. Wo sich Pyramiden überlappen, addieren sich ihre Höhen. Jede Stufe hat viermal so viele wie die vorige, halb so hoch.</translation>
    </message>
    <message>
        <source>After 4 levels, the pyramids begin to look like hills. There are 8 levels in all.</source>
        <translation>Nach 4 Stufen sehen die Pyramiden allmählich wie Hügel aus. Insgesamt gibt es 8 Stufen.</translation>
    </message>
    <message>
        <source>How many pyramids does the last level add?</source>
        <translation>Wie viele Pyramiden fügt die letzte Stufe hinzu?</translation>
    </message>
    <message>
        <source>It adds 32,768, each of height 1. Nothing but pyramids, and yet it looks like a country. Its summit is 260 high.</source>
        <translation>Es sind 32.768, jede mit der Höhe 1. Nichts als Pyramiden, und doch sieht es aus wie ein Land. Sein Gipfel ist 260 hoch.</translation>
    </message>
    <message>
        <source>Here is the same map from the side. Hills carry smaller hills, which carry smaller ones still. A shape whose parts look like the whole is called a fractal.</source>
        <translation>Hier ist dieselbe Karte von der Seite. Hügel tragen kleinere Hügel, und diese noch kleinere. Eine Form, deren Teile dem Ganzen gleichen, heißt Fraktal.</translation>
    </message>
    <message>
        <source>No: it is stuck at 155, where no neighbour is any higher, and the summit is at 260. Such a top is called a local optimum. This map has over 2,000 of them.</source>
        <translation>Nein: Er steckt bei 155 fest, wo kein Nachbar noch höher ist, und der Gipfel liegt bei 260. Eine solche Kuppe heißt lokales Optimum. Diese Karte hat über 2.000 davon.</translation>
    </message>
    <message>
        <source>Take ten guesses. How high can you get?</source>
        <translation>Raten Sie zehnmal. Wie hoch kommen Sie?</translation>
    </message>
    <message>
        <source>After a few guesses, ask why they chose the next square. Most will say that it is near a good one, which is the idea of the next page.</source>
        <translation>Fragen Sie nach einigen Versuchen, warum das nächste Feld gewählt wurde. Die meisten sagen, es liege nahe bei einem guten; das ist die Idee der nächsten Seite.</translation>
    </message>
    <message>
        <source>The summit is 238 high. It is 1 point among 120,000, and to be sure of it you would have to measure them all.</source>
        <translation>Der Gipfel ist 238 hoch. Er ist 1 Punkt unter 120.000, und um sicher zu sein, müssten Sie alle messen.</translation>
    </message>
    <message>
        <source>They cannot move, only breed. Can they beat your best guess?</source>
        <translation>Sie können sich nicht bewegen, nur fortpflanzen. Schlagen sie Ihren besten Tipp?</translation>
    </message>
    <message>
        <source>Their children felt their way through the fog. They ended at 231, after 2,354 measurements. Each measurement is called an evaluation.</source>
        <translation>Ihre Kinder tasteten sich durch den Nebel. Sie endeten bei 231, nach 2.354 Messungen. Jede Messung heißt Bewertung.</translation>
    </message>
    <message>
        <source>The bugs came within 7 of the summit. The red dots are all that they measured: many points came up again and again, so these cover less than 1% of the map.</source>
        <translation>Die Käfer kamen bis auf 7 an den Gipfel heran. Die roten Punkte sind alles, was sie gemessen haben: Viele kamen immer wieder dran, darum bedecken sie weniger als 1% der Karte.</translation>
    </message>
    <message>
        <source>One birth, one death</source>
        <translation>Eine Geburt, ein Tod</translation>
    </message>
    <message>
        <source>Its y is drawn in the same way. Where on the map can children of these parents be?</source>
        <translation>Sein y wird ebenso gezogen. Wo auf der Karte können Kinder dieser Eltern liegen?</translation>
    </message>
    <message>
        <source>Now there are 11 bugs, and one must go. Again it is a lottery.</source>
        <translation>Nun sind es 11 Käfer, und einer muss gehen. Wieder ist es eine Lotterie.</translation>
    </message>
    <message>
        <source>That is the whole algorithm, which is called Genitor. Others replace all bugs at once, a generation, but here births and deaths take turns. Watch 49 more of each: then all bugs will stand between 248 and 254.</source>
        <translation>Das ist der ganze Algorithmus; er heißt Genitor. Andere ersetzen alle Käfer auf einmal, eine Generation, doch hier wechseln Geburt und Tod ab. Nach je 49 weiteren werden alle Käfer zwischen 248 und 254 stehen.</translation>
    </message>
    <message>
        <source>They are almost equally high. Is the best still the likeliest parent?</source>
        <translation>Sie stehen fast gleich hoch. Wird der beste immer noch am ehesten Elternteil?</translation>
    </message>
    <message>
        <source>Yes: still 19% against 1%. Rank asks only who is higher, not by how much.</source>
        <translation>Ja: immer noch 19% gegen 1%. Der Rang fragt nur, wer höher steht, nicht um wie viel.</translation>
    </message>
    <message>
        <source>Recap
• A genome is a bug&apos;s genes, and its fitness is how good they are.
• Selection favours the fitter, as parents and as survivors.
• Recombination makes a new genome from two old ones.</source>
        <translation>Rückblick
• Ein Genom sind die Gene eines Käfers, und seine Fitness sagt, wie gut sie sind.
• Selektion bevorzugt die Fitteren, als Eltern und als Überlebende.
• Rekombination macht aus zwei alten Genomen ein neues.</translation>
    </message>
    <message>
        <source>A whole run</source>
        <translation>Ein ganzer Lauf</translation>
    </message>
    <message>
        <source>At first the parents are far apart, so their children land all over the map. This is exploring. After 250 evaluations the average has risen to 120.</source>
        <translation>Anfangs stehen die Eltern weit auseinander, darum landen ihre Kinder überall auf der Karte. Das ist Erkunden. Nach 250 Bewertungen ist das Mittel auf 120 gestiegen.</translation>
    </message>
    <message>
        <source>They have begun to gather, although no rule tells them to. Why?</source>
        <translation>Sie beginnen sich zu sammeln, obwohl keine Regel das verlangt. Warum?</translation>
    </message>
    <message>
        <source>Because a child is always born between its parents. The spread falls from 140 to 31. The search now refines one place: it is exploiting.</source>
        <translation>Weil ein Kind immer zwischen seinen Eltern geboren wird. Die Streuung fällt von 140 auf 31. Die Suche verfeinert nun einen Ort: das nennt man Exploitation.</translation>
    </message>
    <message>
        <source>One lucky founder has stood at 249 from the start, close to the summit. No child has beaten it. But the crowd has gathered somewhere else.</source>
        <translation>Ein Gründer hatte Glück und steht von Anfang an bei 249, nahe am Gipfel. Kein Kind hat ihn übertroffen. Doch die Menge hat sich anderswo gesammelt.</translation>
    </message>
    <message>
        <source>Is the best bug safe?</source>
        <translation>Ist der beste Käfer sicher?</translation>
    </message>
    <message>
        <source>The timeline under the map marks this loss with a red cross, and each new best with a star. Drag it to go back.</source>
        <translation>Die Zeitleiste unter der Karte markiert diesen Verlust mit einem roten Kreuz und jeden neuen Bestwert mit einem Stern. Ziehen Sie daran, um zurückzugehen.</translation>
    </message>
    <message>
        <source>No: the very next removal takes it. The best alive drops to 221. The bugs have no memory, so that place is forgotten.</source>
        <translation>Nein: schon die nächste Selektion trifft ihn. Der beste lebende steht nur noch bei 221. Die Käfer haben kein Gedächtnis, also ist jener Ort vergessen.</translation>
    </message>
    <message>
        <source>The rectangles shrink, and with them the chance of anything new. After 1,342 evaluations all bugs are level, and the run ends. It has converged.</source>
        <translation>Die Rechtecke schrumpfen und mit ihnen die Chance auf Neues. Nach 1.342 Bewertungen stehen alle Käfer gleich hoch, und der Lauf endet. Er ist konvergiert.</translation>
    </message>
    <message>
        <source>Could the bugs have known that they were on the wrong hill?</source>
        <translation>Hätten die Käfer wissen können, dass sie auf dem falschen Hügel waren?</translation>
    </message>
    <message>
        <source>No: from inside a run, ending at 205 looks just like ending on the summit, at 260. Converged is not optimal. This failure is called premature convergence.</source>
        <translation>Nein: von innen sieht ein Ende bei 205 genauso aus wie eines auf dem Gipfel, bei 260. Konvergiert heißt nicht optimal. Dieses Scheitern heißt vorzeitige Konvergenz.</translation>
    </message>
    <message>
        <source>The dots are all the different points that were ever measured, less than 1% of the map. They are thin where the bugs explored, and thick where they exploited.</source>
        <translation>Die Tupfen sind alle verschiedenen Punkte, die je gemessen wurden, weniger als 1% der Karte. Sie liegen dünn, wo die Käfer erkundeten, und dicht, wo sie verfeinerten.</translation>
    </message>
    <message>
        <source>Take the same founders, but always remove the lowest bug, as Whitley&apos;s own Genitor does. Now the best can never die, which is called elitism.</source>
        <translation>Nehmen wir dieselben Gründer, entfernen aber immer den tiefsten Käfer, wie Whitleys eigener Genitor. Nun kann der beste nie sterben; das heißt Elitismus.</translation>
    </message>
    <message>
        <source>Will they reach the summit now?</source>
        <translation>Erreichen sie jetzt den Gipfel?</translation>
    </message>
    <message>
        <source>Nearly: they end on the right hill, at 257 of 260, after only 847 evaluations. Keeping the best helps, but it guarantees nothing.</source>
        <translation>Fast: sie enden auf dem richtigen Hügel, bei 257 von 260, nach nur 847 Bewertungen. Den Besten zu behalten hilft, garantiert aber nichts.</translation>
    </message>
    <message>
        <source>Recap
• A run first explores, and then exploits.
• It converges whether or not it has found the optimum.
• Elitism keeps the best bug, but does not guarantee the summit.</source>
        <translation>Rückblick
• Ein Lauf erkundet zuerst und beutet dann aus.
• Er konvergiert, ob er das Optimum gefunden hat oder nicht.
• Elitismus bewahrt den besten Käfer, garantiert aber nicht den Gipfel.</translation>
    </message>
    <message>
        <source>Two hills</source>
        <translation>Zwei Hügel</translation>
    </message>
    <message>
        <source>Vote: will A win, or B, or will both keep their bugs?</source>
        <translation>Stimmen Sie ab: gewinnt A oder B, oder behalten beide ihre Käfer?</translation>
    </message>
    <message>
        <source>Two excellent parents: will they have an excellent child?</source>
        <translation>Zwei hervorragende Eltern: bekommen sie ein hervorragendes Kind?</translation>
    </message>
    <message>
        <source>One run proves nothing. So we repeat this contest 100 times with other random numbers, which is called running trials.</source>
        <translation>Ein Lauf beweist nichts. Also wiederholen wir diesen Wettstreit 100-mal mit anderen Zufallszahlen; das nennen wir Versuche.</translation>
    </message>
    <message>
        <source>How often does the lower hill win?</source>
        <translation>Wie oft gewinnt der tiefere Hügel?</translation>
    </message>
    <message>
        <source>A wins 97 of the 100 runs, so success, which means finding the highest summit, is rare. Where the founders happen to be can matter more than which solution is better.</source>
        <translation>A gewinnt 97 der 100 Läufe; Erfolg, also das Finden des höchsten Gipfels, ist selten. Wo die Gründer zufällig stehen, kann mehr zählen als die Frage, welche Lösung besser ist.</translation>
    </message>
    <message>
        <source>Which hill wins now?</source>
        <translation>Welcher Hügel gewinnt jetzt?</translation>
    </message>
    <message>
        <source>Better than guessing?</source>
        <translation>Besser als Raten?</translation>
    </message>
    <message>
        <source>Who will end higher?</source>
        <translation>Wer endet höher?</translation>
    </message>
    <message>
        <source>The bugs reach the very summit, 209. With the same 2,160 evaluations, guessing gets to 201.</source>
        <translation>Die Käfer erreichen genau den Gipfel, 209. Mit denselben 2.160 Bewertungen kommt das Raten auf 201.</translation>
    </message>
    <message>
        <source>That looks convincing. Here is the same race with another seed.</source>
        <translation>Das sieht überzeugend aus. Hier ist dasselbe Rennen mit einem anderen Startwert.</translation>
    </message>
    <message>
        <source>Will the bugs win again?</source>
        <translation>Gewinnen die Käfer wieder?</translation>
    </message>
    <message>
        <source>No: they settle at 199, and blind guessing finds 203. One race proves nothing.</source>
        <translation>Nein: sie bleiben bei 199, und blindes Raten findet 203. Ein Rennen beweist nichts.</translation>
    </message>
    <message>
        <source>Perhaps we need more bugs. Here 20 race against 200, evaluation for evaluation.</source>
        <translation>Vielleicht brauchen wir mehr Käfer. Hier treten 20 gegen 200 an, Bewertung für Bewertung.</translation>
    </message>
    <message>
        <source>What does the larger population buy, and what does it cost?</source>
        <translation>Was bringt die größere Population, und was kostet sie?</translation>
    </message>
    <message>
        <source>The 20 are done after 254 evaluations, at height 200. The 200 need 3,837, but reach 257. More bugs explore for longer before they agree.</source>
        <translation>Die 20 sind nach 254 Bewertungen fertig, in Höhe 200. Die 200 brauchen 3.837, erreichen aber 257. Mehr Käfer erkunden länger, bevor sie sich einig sind.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Festgefahren</translation>
    </message>
    <message>
        <source>Will they get there?</source>
        <translation>Kommen sie dorthin?</translation>
    </message>
    <message>
        <source>Let us add mutation. From now on, 30% of the children land up to 20 points away from where they should.</source>
        <translation>Nehmen wir Mutation hinzu. Von nun an landen 30% der Kinder bis zu 20 Punkte neben ihrem eigentlichen Ort.</translation>
    </message>
    <message>
        <source>Can such blind jumps get the bugs moving again?</source>
        <translation>Bringen solche blinden Sprünge die Käfer wieder in Gang?</translation>
    </message>
    <message>
        <source>Yes: the box can grow again, and selection keeps the jumps that went uphill. The bugs creep up the slope, and one touches the summit, at 250.</source>
        <translation>Ja: das Rechteck kann wieder wachsen, und die Selektion behält die Sprünge, die bergauf gingen. Die Käfer kriechen den Hang hinauf, und einer berührt den Gipfel, bei 250.</translation>
    </message>
    <message>
        <source>This map is a needle on a level plain. Only 45 of its 120,000 points rise at all.</source>
        <translation>Diese Karte ist eine Nadel auf flacher Ebene. Nur 45 ihrer 120.000 Punkte erheben sich überhaupt.</translation>
    </message>
    <message>
        <source>How long will 100 bugs search?</source>
        <translation>Wie lange werden 100 Käfer suchen?</translation>
    </message>
    <message>
        <source>Not at all: every founder stands at 20, so the run ends at once. Where no bug is better than another, selection has nothing to go by. Breeding needs a slope.</source>
        <translation>Gar nicht: jeder Gründer steht bei 20, also endet der Lauf sofort. Wo kein Käfer besser ist als ein anderer, hat die Selektion keinen Anhalt. Fortpflanzung braucht einen Hang.</translation>
    </message>
    <message>
        <source>Where will the bugs end?</source>
        <translation>Wo werden die Käfer enden?</translation>
    </message>
    <message>
        <source>On top of the broad hill, at 200. Every step up was a step away from the summit. Such a problem is called deceptive.</source>
        <translation>Oben auf dem breiten Hügel, bei 200. Jeder Schritt hinauf war ein Schritt weg vom Gipfel. Ein solches Problem heißt täuschend.</translation>
    </message>
    <message>
        <source>Mutation helped on the cone. We try it on the trap 100 times, beside plain guessing with as many evaluations.</source>
        <translation>Auf dem Kegel half Mutation. Wir versuchen sie 100 Mal auf der Falle, neben bloßem Raten mit ebenso vielen Bewertungen.</translation>
    </message>
    <message>
        <source>Which of the two ends on the narrow hill more often?</source>
        <translation>Wer von beiden endet öfter auf dem schmalen Hügel?</translation>
    </message>
    <message>
        <source>Now it is your turn. Press E to raise and dig pyramids on this plain, and P to try the bugs on it. Can you build two hills so that the lower one wins nearly every time?</source>
        <translation>Nun sind Sie dran. Drücken Sie E, um auf dieser Ebene Pyramiden zu heben und zu graben, und P, um die Käfer darauf loszulassen. Gelingen Ihnen zwei Hügel, von denen fast immer der tiefere gewinnt?</translation>
    </message>
    <message>
        <source>Next discards the edits, after asking. To keep a good map, save it as a scenario.</source>
        <translation>„Weiter“ verwirft die Änderungen, nach Rückfrage. Um eine gute Karte zu behalten, speichern Sie sie als Szenario.</translation>
    </message>
    <message>
        <source>Recap
• Without mutation, the bugs never leave the box around their founders.
• Mutation mends that, but not a slope that leads the wrong way.
• Where there is no slope, selection has nothing to go by.</source>
        <translation>Rückblick
• Ohne Mutation verlassen die Käfer nie den Kasten um ihre Gründer.
• Mutation behebt das, aber keinen Hang, der in die Irre führt.
• Wo kein Hang ist, hat die Selektion keinen Anhalt.</translation>
    </message>
    <message>
        <source>The pull to the middle</source>
        <translation>Der Zug zur Mitte</translation>
    </message>
    <message>
        <source>The summit of this map, at 232, is close to its left edge. No other hill is higher than 177.</source>
        <translation>Der Gipfel dieser Karte, bei 232, liegt dicht am linken Rand. Kein anderer Hügel ist höher als 177.</translation>
    </message>
    <message>
        <source>Will the bugs find it?</source>
        <translation>Werden die Käfer ihn finden?</translation>
    </message>
    <message>
        <source>No: they end at 214. Something draws them away from the edge.</source>
        <translation>Nein: Sie enden bei 214. Etwas zieht sie vom Rand weg.</translation>
    </message>
    <message>
        <source>To see what, we take selection away. Parents and victims are now drawn by pure chance, so height plays no part at all.</source>
        <translation>Um zu sehen, was, nehmen wir die Selektion weg. Eltern und Opfer werden nun rein zufällig gezogen, die Höhe spielt also gar keine Rolle.</translation>
    </message>
    <message>
        <source>Will the bugs stay scattered?</source>
        <translation>Bleiben die Käfer verstreut?</translation>
    </message>
    <message>
        <source>No: they gather in the middle of the map, whatever its height. Their spread falls from 144 to 10. So the crossover itself has a preference.</source>
        <translation>Nein: Sie sammeln sich in der Mitte der Karte, wie hoch diese auch ist. Ihre Streuung fällt von 144 auf 10. Das Crossover selbst hat also eine Vorliebe.</translation>
    </message>
    <message>
        <source>Here is one of the first births again. The small stars are 200 other children that these parents could have had.</source>
        <translation>Hier ist noch einmal eine der ersten Geburten. Die kleinen Sterne sind 200 andere Kinder, die diese Eltern hätten haben können.</translation>
    </message>
    <message>
        <source>Why does that lead to the middle?</source>
        <translation>Warum führt das zur Mitte?</translation>
    </message>
    <message>
        <source>Every child lies between its parents, never beyond them. An outermost bug can thus only have children that are further in. The edge loses bugs, and never gains any.</source>
        <translation>Jedes Kind liegt zwischen seinen Eltern, nie jenseits davon. Ein äußerster Käfer kann also nur Kinder haben, die weiter innen liegen. Der Rand verliert Käfer und gewinnt nie welche.</translation>
    </message>
    <message>
        <source>The remedy is to let a child land beyond its parents. The blend crossover, BLX, widens the rectangle by 50% on each side. These are the same parents.</source>
        <translation>Die Abhilfe: Ein Kind darf jenseits seiner Eltern landen. Das Blend-Crossover, BLX, erweitert das Rechteck auf jeder Seite um 50%. Dies sind dieselben Eltern.</translation>
    </message>
    <message>
        <source>Still without selection, will the bugs gather now?</source>
        <translation>Sammeln sich die Käfer jetzt, immer noch ohne Selektion?</translation>
    </message>
    <message>
        <source>No: after just as many evaluations, their spread is still 133. The pull is gone.</source>
        <translation>Nein: Nach ebenso vielen Auswertungen ist ihre Streuung noch 133. Der Zug ist fort.</translation>
    </message>
    <message>
        <source>Now we put selection back, and keep BLX. The founders are those of the first page.</source>
        <translation>Nun setzen wir die Selektion wieder ein und behalten BLX. Die Gründer sind die der ersten Seite.</translation>
    </message>
    <message>
        <source>Will they find the summit this time?</source>
        <translation>Finden sie diesmal den Gipfel?</translation>
    </message>
    <message>
        <source>Yes: they end on it, at 232. Now the slope leads them, and not the crossover.</source>
        <translation>Ja: Sie enden auf ihm, bei 232. Nun führt sie der Hang und nicht das Crossover.</translation>
    </message>
    <message>
        <source>That could have been luck. We run both crossovers 100 times on this map.</source>
        <translation>Das könnte Glück gewesen sein. Wir lassen beide Crossover auf dieser Karte 100 Mal laufen.</translation>
    </message>
    <message>
        <source>How large is the difference?</source>
        <translation>Wie groß ist der Unterschied?</translation>
    </message>
    <message>
        <source>Test functions often have their optimum in the very middle. That flatters any method with this pull.</source>
        <translation>Testfunktionen haben ihr Optimum oft genau in der Mitte. Das schmeichelt jedem Verfahren mit diesem Zug.</translation>
    </message>
    <message>
        <source>The rectangle touches the summit in 4% of the runs, and BLX in 95%. Few maps show it so clearly, since this summit is so near the edge.</source>
        <translation>Das Rechteck berührt den Gipfel in 4% der Läufe, BLX in 95%. Wenige Karten zeigen es so deutlich, denn dieser Gipfel liegt so nah am Rand.</translation>
    </message>
    <message>
        <source>Recap
• A crossover can steer the search, even without selection.
• The rectangle pulls to the middle, since no child lies beyond its parents.
• BLX mends that by letting it.</source>
        <translation>Rückblick
• Ein Crossover kann die Suche lenken, selbst ohne Selektion.
• Das Rechteck zieht zur Mitte, weil kein Kind jenseits seiner Eltern liegt.
• BLX behebt das, indem es dies erlaubt.</translation>
    </message>
    <message>
        <source>A crossover is a small Python function: it gets the genomes a and b, and returns the child&apos;s. This one takes x from the first parent, and y from the second.</source>
        <translation>Ein Crossover ist eine kleine Python-Funktion: Sie erhält die Genome a und b und gibt das des Kindes zurück. Diese nimmt x vom ersten Elternteil und y vom zweiten.</translation>
    </message>
    <message>
        <source>Where will the child be?</source>
        <translation>Wo wird das Kind liegen?</translation>
    </message>
    <message>
        <source>The runs of this lesson are recordings of the code on show. A lesson never runs Python.</source>
        <translation>Die Läufe dieser Lektion sind Aufzeichnungen des gezeigten Codes. Eine Lektion führt nie Python aus.</translation>
    </message>
    <message>
        <source>On a corner of its parents&apos; rectangle. Its x is 80, and its y is 90.</source>
        <translation>Auf einer Ecke des Rechtecks seiner Eltern. Sein x ist 80, und sein y ist 90.</translation>
    </message>
    <message>
        <source>There are 20 founders. The summit is at the left edge, and 232 high.</source>
        <translation>Es gibt 20 Gründer. Der Gipfel liegt am linken Rand und ist 232 hoch.</translation>
    </message>
    <message>
        <source>Can this crossover reach it?</source>
        <translation>Kann dieses Crossover ihn erreichen?</translation>
    </message>
    <message>
        <source>No: it only deals out the founders&apos; genes again, and none of them has the summit&apos;s x. The bugs end at 177.</source>
        <translation>Nein: Es verteilt nur die Gene der Gründer neu, und keiner von ihnen hat das x des Gipfels. Die Käfer enden bei 177.</translation>
    </message>
    <message>
        <source>So a crossover should also make new genes. This one adds a random step to each, which it takes from rng. The founders are the same.</source>
        <translation>Ein Crossover sollte also auch neue Gene schaffen. Dieses fügt jedem einen zufälligen Schritt hinzu, den es von rng nimmt. Die Gründer sind dieselben.</translation>
    </message>
    <message>
        <source>Will the bugs settle on the summit now?</source>
        <translation>Kommen die Käfer jetzt auf dem Gipfel zur Ruhe?</translation>
    </message>
    <message>
        <source>They find its hill, but do not settle: after 600 evaluations they still stand between 170 and 228. The steps stay as large as ever, however near the top they are.</source>
        <translation>Sie finden seinen Hügel, kommen aber nicht zur Ruhe: Nach 600 Auswertungen stehen sie noch zwischen 170 und 228. Die Schritte bleiben gleich groß, wie nah die Spitze auch ist.</translation>
    </message>
    <message>
        <source>The parents know how large a step should be. Here it is half the distance between them.</source>
        <translation>Die Eltern wissen, wie groß ein Schritt sein sollte. Hier ist es der halbe Abstand zwischen ihnen.</translation>
    </message>
    <message>
        <source>What happens to the steps as the bugs gather?</source>
        <translation>Was geschieht mit den Schritten, wenn die Käfer sich sammeln?</translation>
    </message>
    <message>
        <source>They shrink, so the search refines itself. All bugs end on the summit, at 232, after 383 evaluations. That is one good run, which proves nothing yet.</source>
        <translation>Sie schrumpfen, und so verfeinert sich die Suche von selbst. Alle Käfer enden auf dem Gipfel, bei 232, nach 383 Auswertungen. Das ist ein guter Lauf, der noch nichts beweist.</translation>
    </message>
    <message>
        <source>Now write your own: choose Experiment → Your own code → New crossover, edit the file, and press Reload. Each new version runs beside the one before. Then let Experiment → Trials say whether it beats the rectangle.</source>
        <translation>Schreiben Sie nun Ihr eigenes: Wählen Sie Experiment → Eigener Code → Neues Crossover, bearbeiten Sie die Datei und drücken Sie „Neu laden“. Jede neue Fassung läuft neben der vorigen. Lassen Sie dann Experiment → Versuche zeigen, ob sie das Rechteck schlägt.</translation>
    </message>
    <message>
        <source>Recap
• A crossover is a function from two genomes to one.
• It should be able to make new genes, in steps that shrink as the bugs agree.
• Only trials show whether it is better.</source>
        <translation>Rückblick
• Ein Crossover ist eine Funktion von zwei Genomen zu einem.
• Es sollte neue Gene schaffen können, in Schritten, die schrumpfen, wenn die Käfer sich einig werden.
• Erst Versuche zeigen, ob es besser ist.</translation>
    </message>
    <message>
        <source>Bits and schemata</source>
        <translation>Bits und Schemata</translation>
    </message>
    <message>
        <source>In Holland&apos;s canonical algorithm, a bug&apos;s genes are bits. Here each has 18: 9 spell its x, and 9 its y. Each row of the picture is one of the 50 bugs.</source>
        <translation>In Hollands kanonischem Algorithmus sind die Gene eines Käfers Bits. Hier hat jeder 18: 9 ergeben sein x und 9 sein y. Jede Zeile des Bildes ist einer der 50 Käfer.</translation>
    </message>
    <message>
        <source>A whole generation is replaced at once. First, selection copies each bug in proportion to its height. Here 11 get no copy, 28 get one, and 11 get two.</source>
        <translation>Eine ganze Generation wird auf einmal ersetzt. Zuerst kopiert die Selektion jeden Käfer proportional zu seiner Höhe. Hier bekommen 11 keine Kopie, 28 eine und 11 zwei.</translation>
    </message>
    <message>
        <source>Must the child stand between its parents?</source>
        <translation>Muss das Kind zwischen seinen Eltern stehen?</translation>
    </message>
    <message>
        <source>No: the cut comes after bit 10, and the child&apos;s y is 60. Mixing bits is not mixing places.</source>
        <translation>Nein: Der Schnitt kommt nach Bit 10, und das y des Kindes ist 60. Bits zu mischen heißt nicht, Orte zu mischen.</translation>
    </message>
    <message>
        <source>A schema fixes some bits and leaves the rest open. This one is the bright ground, whose true mean height is 140, against 85 for all strings. Of the founders, 4 fit it.</source>
        <translation>Ein Schema legt einige Bits fest und lässt die übrigen offen. Dieses hier ist das helle Gelände; seine wahre mittlere Höhe ist 140, gegenüber 85 für alle Ketten. Von den Gründern passen 4 dazu.</translation>
    </message>
    <message>
        <source>How many copies will selection give them?</source>
        <translation>Wie viele Kopien gibt ihnen die Selektion?</translation>
    </message>
    <message>
        <source>They can expect 7.2, and they get 8. Nobody has told the algorithm about this schema. Its members are simply above average.</source>
        <translation>Sie können 7,2 erwarten und bekommen 8. Niemand hat dem Algorithmus von diesem Schema erzählt. Seine Vertreter liegen einfach über dem Mittel.</translation>
    </message>
    <message>
        <source>After 20 generations, 28 of the 50 bugs fit it. A good schema spreads, unless crossover or mutation breaks it up too often: that is the schema theorem. Click its bits to try others.</source>
        <translation>Nach 20 Generationen passen 28 der 50 Käfer dazu. Ein gutes Schema breitet sich aus, wenn Crossover oder Mutation es nicht zu oft zerstören: das ist das Schematheorem. Klicken Sie auf seine Bits, um andere zu probieren.</translation>
    </message>
    <message>
        <source>On the right is what infinitely many bugs would do, worked out exactly by the model of Vose and Liepins. After 20 generations our 50 bugs average 170, and the model 193. To match it, 43% of them would have to move.</source>
        <translation>Rechts steht, was unendlich viele Käfer täten, exakt berechnet mit dem Modell von Vose und Liepins. Nach 20 Generationen stehen unsere 50 Käfer im Mittel bei 170, das Modell bei 193. Um ihm zu gleichen, müssten 43% von ihnen umziehen.</translation>
    </message>
    <message>
        <source>Is the model wrong, or are there too few bugs?</source>
        <translation>Ist das Modell falsch, oder sind es zu wenige Käfer?</translation>
    </message>
    <message>
        <source>Too few: ten thousand bugs average 193, just as the model&apos;s 193. Only 2% of them are out of place. What a small population adds is chance.</source>
        <translation>Zu wenige: zehntausend Käfer stehen im Mittel bei 193, genau wie das Modell mit 193. Nur 2% von ihnen stehen falsch. Was eine kleine Population hinzufügt, ist Zufall.</translation>
    </message>
    <message>
        <source>Recap
• The canonical algorithm renews a whole generation by selection, crossover and mutation.
• Schemata of above-average fitness tend to spread.
• A small population departs from the exact model by chance.</source>
        <translation>Rückblick
• Der kanonische Algorithmus erneuert eine ganze Generation durch Selektion, Crossover und Mutation.
• Schemata mit überdurchschnittlicher Fitness breiten sich eher aus.
• Eine kleine Population weicht durch Zufall vom exakten Modell ab.</translation>
    </message>
    <message>
        <source>Keeping diversity</source>
        <translation>Vielfalt erhalten</translation>
    </message>
    <message>
        <source>Here is a canonical algorithm with strong selection and no mutation. The chart shows how many bugs have a one in each place of the string. At first it is about half of them.</source>
        <translation>Hier ist ein kanonischer Algorithmus mit starker Selektion und ohne Mutation. Das Diagramm zeigt, wie viele Käfer an jeder Stelle der Kette eine Eins haben. Anfangs ist es etwa die Hälfte.</translation>
    </message>
    <message>
        <source>What will the chart look like at the end?</source>
        <translation>Wie sieht das Diagramm am Ende aus?</translation>
    </message>
    <message>
        <source>Every column is all ones or all zeros, so crossover has nothing left to mix. The bugs are stuck at 197, and the summit is at 229.</source>
        <translation>Jede Spalte hat nur Einsen oder nur Nullen, also bleibt dem Crossover nichts zu mischen. Die Käfer stecken bei 197 fest, und der Gipfel liegt bei 229.</translation>
    </message>
    <message>
        <source>The variance of the heights tells the same story. It began at 2,303 and was gone within a few generations. Selection lives on differences, and uses them up.</source>
        <translation>Die Varianz der Höhen erzählt dasselbe. Sie begann bei 2.303 und war nach wenigen Generationen verschwunden. Selektion lebt von Unterschieden und verbraucht sie.</translation>
    </message>
    <message>
        <source>One remedy is to keep groups apart: here are 6 islands of 15 bugs, each with its own colour. After 15 generations they have settled in different places. Their best bugs range from 184 to 223.</source>
        <translation>Ein Mittel ist, Gruppen getrennt zu halten: hier sind 6 Inseln mit je 15 Käfern, jede in eigener Farbe. Nach 15 Generationen haben sie sich an verschiedenen Orten niedergelassen. Ihre besten Käfer reichen von 184 bis 223.</translation>
    </message>
    <message>
        <source>Now comes a migration. Each island sends a copy of one bug to another island, in place of that island&apos;s lowest.</source>
        <translation>Nun kommt eine Migration. Jede Insel schickt die Kopie eines Käfers auf eine andere Insel, wo sie den tiefsten ersetzt.</translation>
    </message>
    <message>
        <source>This happens every so often. What will it do?</source>
        <translation>Das geschieht immer wieder. Was wird es bewirken?</translation>
    </message>
    <message>
        <source>Good news spreads: the bugs gather on the higher hill, and the best is at 229. The islands did not keep their diversity, but they spent it slowly.</source>
        <translation>Gute Nachrichten sprechen sich herum: die Käfer sammeln sich auf dem höheren Hügel, und der beste steht bei 229. Die Inseln haben ihre Vielfalt nicht behalten, aber langsam verbraucht.</translation>
    </message>
    <message>
        <source>GALCO forbids convergence outright. Every column must keep between 20 and 30 ones among the 50 bugs. A child that would break this rule gets only some of its bits in.</source>
        <translation>GALCO verbietet die Konvergenz rundweg. Jede Spalte muss zwischen 20 und 30 Einsen unter den 50 Käfern behalten. Ein Kind, das diese Regel bräche, bringt nur einige seiner Bits ein.</translation>
    </message>
    <message>
        <source>If the bugs may never agree, can they still find the summit?</source>
        <translation>Können die Käfer den Gipfel finden, wenn sie sich nie einig sein dürfen?</translation>
    </message>
    <message>
        <source>Yes: the best stands on it, at 229, and the bugs still cover 48 different points. The low ones serve as a store of bits.</source>
        <translation>Ja: der beste steht darauf, bei 229, und die Käfer besetzen noch 48 verschiedene Punkte. Die tiefen dienen als Vorrat an Bits.</translation>
    </message>
    <message>
        <source>Will the bugs follow?</source>
        <translation>Werden die Käfer folgen?</translation>
    </message>
    <message>
        <source>In GARB every bit has a strength, shown as grey. Whatever the majority holds is worn down, until it flips. So agreement never lasts long.</source>
        <translation>In GARB hat jedes Bit eine Stärke, gezeigt als Grau. Was die Mehrheit hat, wird abgenutzt, bis es kippt. So hält Einigkeit nie lange.</translation>
    </message>
    <message>
        <source>Will these follow?</source>
        <translation>Werden diese folgen?</translation>
    </message>
    <message>
        <source>Yes: after three moves, the best stands at 249. The population keeps bursting apart, and so it finds the summit again.</source>
        <translation>Ja: nach drei Sprüngen steht der beste bei 249. Die Population stiebt immer wieder auseinander und findet so den Gipfel neu.</translation>
    </message>
    <message>
        <source>That was no fair contest, since GARB&apos;s rival had no mutation at all. Now 5% of the rival&apos;s bits flip, and we run both 100 times.</source>
        <translation>Das war kein fairer Wettkampf, denn der Gegner von GARB hatte gar keine Mutation. Jetzt kippen 5% seiner Bits, und wir lassen beide 100 Mal laufen.</translation>
    </message>
    <message>
        <source>Is plain mutation enough to follow the summit?</source>
        <translation>Genügt einfache Mutation, um dem Gipfel zu folgen?</translation>
    </message>
    <message>
        <source>Nearly: it ends at 97.7% of the summit&apos;s height, and GARB at 99.9%. But GARB finds the very top again in 81% of the runs, and mutation in 26%.</source>
        <translation>Fast: sie endet bei 97,7% der Gipfelhöhe, GARB bei 99,9%. Aber die äußerste Spitze findet GARB in 81% der Läufe wieder, die Mutation in 26%.</translation>
    </message>
    <message>
        <source>Recap
• Selection uses up the diversity that it needs.
• Islands spend it slowly, and GALCO and GARB keep it on purpose.
• Where the problem changes, even plain mutation goes a long way.</source>
        <translation>Rückblick
• Die Selektion verbraucht die Vielfalt, die sie braucht.
• Inseln verbrauchen sie langsam, und GALCO und GARB bewahren sie gezielt.
• Wo das Problem sich ändert, hilft schon einfache Mutation viel.</translation>
    </message>
    <message>
        <source>Models and hybrids</source>
        <translation>Modelle und Hybride</translation>
    </message>
    <message>
        <source>This algorithm has no parents. It picks the best 12 of its 50 bugs, and asks what they have in common. The map is a sharp diagonal ridge.</source>
        <translation>Dieser Algorithmus hat keine Eltern. Er wählt die besten 12 seiner 50 Käfer und fragt, was sie gemeinsam haben. Die Karte ist ein scharfer, schräger Grat.</translation>
    </message>
    <message>
        <source>It fits a normal distribution to them, drawn as an ellipse. Principal component analysis, PCA, turns its axes to follow the ridge. The next generation is drawn from this model.</source>
        <translation>Er passt an sie eine Normalverteilung an, gezeichnet als Ellipse. Die Hauptkomponentenanalyse, PCA, dreht ihre Achsen entlang des Grats. Aus diesem Modell wird die nächste Generation gezogen.</translation>
    </message>
    <message>
        <source>What will the ellipse do?</source>
        <translation>Was wird die Ellipse tun?</translation>
    </message>
    <message>
        <source>It narrows to the ridge, slides along it, and shrinks onto the summit, at 250. The run takes 800 evaluations.</source>
        <translation>Sie wird so schmal wie der Grat, gleitet an ihm entlang und schrumpft auf den Gipfel, bei 250. Der Lauf braucht 800 Bewertungen.</translation>
    </message>
    <message>
        <source>Without PCA, the axes must stay parallel to x and y. We try both ways 100 times.</source>
        <translation>Ohne PCA müssen die Achsen parallel zu x und y bleiben. Wir versuchen beides 100 Mal.</translation>
    </message>
    <message>
        <source>Does it matter?</source>
        <translation>Macht das etwas aus?</translation>
    </message>
    <message>
        <source>It does: 99% of the runs touch the summit with PCA, and 47% without. On a diagonal ridge, x and y must change together, and only a turned model knows that.</source>
        <translation>Ja: mit PCA berühren 99% der Läufe den Gipfel, ohne 47%. Auf einem schrägen Grat müssen sich x und y gemeinsam ändern, und das weiß nur ein gedrehtes Modell.</translation>
    </message>
    <message>
        <source>A hybrid lets every bug climb before it breeds. It measures the 18 strings that are one flip away, takes the best, and goes on until none is better. That lifts these 10 founders from 101 to 206 on average.</source>
        <translation>Ein Hybrid lässt jeden Käfer klettern, bevor er sich fortpflanzt. Er misst die 18 Ketten, die ein Bit entfernt sind, nimmt die beste und macht weiter, bis keine besser ist. Das hebt diese 10 Gründer im Mittel von 101 auf 206.</translation>
    </message>
    <message>
        <source>Now two of them have a child. It is a poor one, at 125.</source>
        <translation>Nun bekommen zwei von ihnen ein Kind. Es ist ein schwaches, bei 125.</translation>
    </message>
    <message>
        <source>Is it doomed?</source>
        <translation>Ist es verloren?</translation>
    </message>
    <message>
        <source>No: it climbs to 226, for 108 evaluations. It keeps the genes that it has reached and passes them on, as Lamarck thought that animals do.</source>
        <translation>Nein: es klettert auf 226, für 108 Bewertungen. Es behält die erreichten Gene und vererbt sie, wie Lamarck es von Tieren glaubte.</translation>
    </message>
    <message>
        <source>Here each point has the colour of the hill that its climb ends on, and the brightest reach the summit. These are the basins of attraction. Breeding need only hit a good basin, and climbing does the rest.</source>
        <translation>Hier hat jeder Punkt die Farbe des Hügels, auf dem sein Aufstieg endet, und die hellsten erreichen den Gipfel. Das sind die Einzugsgebiete. Die Fortpflanzung muss nur ein gutes Gebiet treffen, den Rest erledigt das Klettern.</translation>
    </message>
    <message>
        <source>Is the climbing worth its price?</source>
        <translation>Ist das Klettern seinen Preis wert?</translation>
    </message>
    <message>
        <source>{text} could mean two numbers; write {one} or {other}</source>
        <translation>{text} kann zwei Zahlen bedeuten; schreiben Sie {one} oder {other}</translation>
    </message>
    <message>
        <source>it lists points in {0} columns; keep just three: x, y and height</source>
        <translation>es listet Punkte in {0} Spalten auf; behalten Sie nur drei: x, y und Höhe</translation>
    </message>
    <message>
        <source>it lists a point that has no x or no y; delete that line</source>
        <translation>es enthält einen Punkt ohne x oder ohne y; löschen Sie diese Zeile</translation>
    </message>
    <message>
        <source>it lists points that are scattered or repeated; resample them to an even grid</source>
        <translation>es listet verstreute oder wiederholte Punkte auf; rechnen Sie sie auf ein gleichmäßiges Raster um</translation>
    </message>
    <message>
        <source>line {0} has a letter in an old encoding; save as UTF-8</source>
        <translation>Zeile {0} enthält einen Buchstaben in einer alten Kodierung; speichern Sie als UTF-8</translation>
    </message>
    <message>
        <source>There is no saved population to compare a replay with.</source>
        <translation>Es gibt keine gespeicherte Population, mit der sich eine Wiederholung vergleichen ließe.</translation>
    </message>
    <message>
        <source>This run was saved without its beginning, so its past is unavailable.</source>
        <translation>Dieser Lauf wurde ohne seinen Anfang gespeichert, daher ist seine Vergangenheit nicht verfügbar.</translation>
    </message>
    <message>
        <source>A run of this kind depends on how a computer rounds, and repeats only on the one that made it. So its past is unavailable here, which says nothing against it.</source>
        <translation>Ein Lauf dieser Art hängt davon ab, wie ein Computer rundet, und wiederholt sich nur auf dem, der ihn gemacht hat. Seine Vergangenheit ist hier daher nicht verfügbar, was nicht gegen ihn spricht.</translation>
    </message>
    <message>
        <source>A replay does not arrive at the saved population, so its past is unavailable.</source>
        <translation>Eine Wiederholung kommt nicht bei der gespeicherten Population an, daher ist ihre Vergangenheit nicht verfügbar.</translation>
    </message>
    <message>
        <source>It goes on from the bugs saved at evaluation {count}.</source>
        <translation>Er geht von den Käfern aus weiter, die bei Bewertung {count} gespeichert wurden.</translation>
    </message>
    <message>
        <source>The guesses were left out: only a map has fog to guess in.</source>
        <translation>Die geratenen Punkte wurden weggelassen: Nebel zum Raten gibt es nur auf einer Karte.</translation>
    </message>
    <message>
        <source>The chosen bug #{id} was left out: this run has no such bug.</source>
        <translation>Der gewählte Käfer #{id} wurde weggelassen: In diesem Lauf gibt es ihn nicht.</translation>
    </message>
    <message>
        <source>Not all is saved yet; see the window. Ctrl-C again discards the rest.</source>
        <translation>Noch ist nicht alles gespeichert; sehen Sie im Fenster nach. Ein weiteres Strg+C verwirft den Rest.</translation>
    </message>
    <message>
        <source>at height {0}</source>
        <translation>in Höhe {0}</translation>
    </message>
    <message>
        <source>at {0}</source>
        <translation>bei {0}</translation>
    </message>
</context>
</TS>
