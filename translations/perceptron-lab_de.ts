<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The language of messages and figures, such as de.</source>
        <translation>Die Sprache der Meldungen und Abbildungen, etwa de.</translation>
    </message>
    <message>
        <source>A .plab file, a built-in lesson’s id or a Playground link.</source>
        <translation>Eine .plab-Datei, die ID einer eingebauten Lektion oder ein Playground-Link.</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>Die zu lesende Datei.</translation>
    </message>
    <message>
        <source>--language needs a code such as de, not %1.</source>
        <translation>--language braucht einen Code wie de, nicht %1.</translation>
    </message>
    <message>
        <source>The argument %1 is not expected.</source>
        <translation>Unerwartetes Argument %1.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not %4.</source>
        <translation>--%1 braucht eine ganze Zahl von %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>--%1 needs one of %2, not %3.</source>
        <translation>--%1 braucht einen der Werte %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1, page %2: %3</source>
        <translation>%1, Seite %2: %3</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>Die Seite, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Train this many more epochs first.</source>
        <translation>Vorher so viele weitere Epochen trainieren.</translation>
    </message>
    <message>
        <source>The page’s tab, counted from 1.</source>
        <translation>Der Reiter der Seite, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>%1 has no page %2; its last is %3.</source>
        <translation>%1 hat keine Seite %2; die letzte ist %3.</translation>
    </message>
    <message>
        <source>This page has no data.</source>
        <translation>Diese Seite hat keine Daten.</translation>
    </message>
    <message>
        <source>The result cannot be printed: %1.</source>
        <translation>Das Ergebnis lässt sich nicht ausgeben: %1.</translation>
    </message>
    <message>
        <source>Prints, as JSON, how a table is read.</source>
        <translation>Gibt als JSON aus, wie eine Tabelle gelesen wird.</translation>
    </message>
    <message>
        <source>The inputs’ columns; by default the other numeric ones.</source>
        <translation>Die Spalten der Eingaben; Vorgabe: die übrigen Zahlenspalten.</translation>
    </message>
    <message>
        <source>The text’s encoding, if it is not Unicode.</source>
        <translation>Die Zeichenkodierung des Texts, falls nicht Unicode.</translation>
    </message>
    <message>
        <source>Whether the first row holds names.</source>
        <translation>Ob die erste Zeile Namen enthält.</translation>
    </message>
    <message>
        <source>The decimal mark.</source>
        <translation>Das Dezimalzeichen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Give --width or --millimetres, not both.</source>
        <translation>Gib --width oder --millimetres an, nicht beides.</translation>
    </message>
    <message>
        <source>Then go on by this many rows or batches.</source>
        <translation>Danach um so viele Zeilen oder Batches weitergehen.</translation>
    </message>
    <message>
        <source>The width in pixels; by default 1600.</source>
        <translation>Die Breite in Pixeln; Vorgabe: 1600.</translation>
    </message>
    <message>
        <source>The width on paper, in place of --width.</source>
        <translation>Die Breite auf Papier, anstelle von --width.</translation>
    </message>
    <message>
        <source>In points; by default 11.</source>
        <translation>In Punkt; Vorgabe: 11.</translation>
    </message>
    <message>
        <source>Decimals shown; by default 3.</source>
        <translation>Nachkommastellen; Vorgabe: 3.</translation>
    </message>
    <message>
        <source>Leave the ground transparent.</source>
        <translation>Den Hintergrund transparent lassen.</translation>
    </message>
    <message>
        <source>Use no colour.</source>
        <translation>Keine Farben verwenden.</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>Ein Titel über der Abbildung.</translation>
    </message>
    <message>
        <source>The horizontal axis’s name.</source>
        <translation>Der Name der horizontalen Achse.</translation>
    </message>
    <message>
        <source>The vertical axis’s name.</source>
        <translation>Der Name der vertikalen Achse.</translation>
    </message>
    <message>
        <source>The axes’ ranges.</source>
        <translation>Die Bereiche der Achsen.</translation>
    </message>
    <message>
        <source>Write each step from --from-step up to this one.</source>
        <translation>Jeden Schritt von --from-step bis zu diesem schreiben.</translation>
    </message>
    <message>
        <source>Counted from the run’s start; by default 0.</source>
        <translation>Ab Beginn des Laufs gezählt; Vorgabe: 0.</translation>
    </message>
    <message>
        <source>Take only every so many steps.</source>
        <translation>Nur Schritte in diesem Abstand nehmen.</translation>
    </message>
    <message>
        <source>Put the steps into one figure.</source>
        <translation>Die Schritte in einer Abbildung vereinen.</translation>
    </message>
    <message>
        <source>Write every figure of the lesson.</source>
        <translation>Alle Abbildungen der Lektion schreiben.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>A series needs --all or --to-step, and a .png, .svg or .pdf file.</source>
        <translation>Eine Serie braucht --all oder --to-step und eine .png-, .svg- oder .pdf-Datei.</translation>
    </message>
    <message>
        <source>This page has no network, or no training, to write.</source>
        <translation>Diese Seite hat kein Netz oder kein Training zum Exportieren.</translation>
    </message>
    <message>
        <source>The panel %1 needs %2.</source>
        <translation>Die Ansicht %1 braucht %2.</translation>
    </message>
    <message>
        <source>LaTeX and Markdown need a --panel that is a table, such as weights.</source>
        <translation>LaTeX und Markdown brauchen als --panel eine Tabelle, etwa weights.</translation>
    </message>
    <message>
        <source>Lists the built-in lessons as JSON.</source>
        <translation>Listet die eingebauten Lektionen als JSON auf.</translation>
    </message>
    <message>
        <source>Writes a lesson for print, or its answer key.</source>
        <translation>Schreibt eine Lektion oder ihr Lösungsblatt zum Drucken.</translation>
    </message>
    <message>
        <source>Write the answer key.</source>
        <translation>Das Lösungsblatt schreiben.</translation>
    </message>
    <message>
        <source>The paper; by default a4.</source>
        <translation>Das Papierformat; Vorgabe: a4.</translation>
    </message>
    <message>
        <source>Draw other numbers for the hand calculations.</source>
        <translation>Andere Zahlen für die Rechenaufgaben ziehen.</translation>
    </message>
    <message>
        <source>worksheet needs -o with a .pdf file, not %1.</source>
        <translation>worksheet braucht -o mit einer .pdf-Datei, nicht %1.</translation>
    </message>
    <message>
        <source>Write the CSV here, marked as UTF-8 for spreadsheets.</source>
        <translation>Die CSV-Datei hierhin schreiben, für Tabellenkalkulationen als UTF-8 markiert.</translation>
    </message>
    <message>
        <source>This trace would pass the limit of 20 million weights. Ask for fewer epochs.</source>
        <translation>Dieses Protokoll überschritte die Grenze von 20 Millionen Gewichten. Wähle weniger Epochen.</translation>
    </message>
    <message>
        <source>Trains a page’s network and prints the result as JSON.</source>
        <translation>Trainiert das Netz einer Seite und gibt das Ergebnis als JSON aus.</translation>
    </message>
    <message>
        <source>List the weights after every update.</source>
        <translation>Die Gewichte nach jedem Update auflisten.</translation>
    </message>
    <message>
        <source>Also save the lesson at that position.</source>
        <translation>Auch die Lektion mit diesem Stand speichern.</translation>
    </message>
    <message>
        <source>This page has no network.</source>
        <translation>Diese Seite hat kein Netz.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Whose progress this is. Press to start as someone else.</source>
        <translation>Wessen Fortschritt das ist. Klicke, um die Person zu wechseln.</translation>
    </message>
    <message>
        <source>%1 goes further. The other lessons are the short path.</source>
        <translation>%1 dient der Vertiefung. Die übrigen Lektionen sind der kurze Weg.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Progress: %1</source>
        <translation>Fortschritt: %1</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, erledigt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 mehr</translation>
    </message>
    <message>
        <source>Replace what already exists under these names?

%1</source>
        <translation>Ersetzen, was unter diesen Namen schon vorhanden ist?

%1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>Wer lernt gerade?</translation>
    </message>
    <message>
        <source>Choose your name, or type a new one to start afresh:</source>
        <translation>Wähle deinen Namen oder gib einen neuen ein, um neu zu beginnen:</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Perceptron Lab %1

A course on neural networks, with numbers that you can check by hand.

It uses Qt Charts and GLPK, which are under the GNU GPL, version 3.</source>
        <translation>Perceptron Lab %1

Ein Kurs über neuronale Netze, mit Zahlen zum Nachrechnen von Hand.

Er verwendet Qt Charts und GLPK, die unter der GNU GPL, Version 3, stehen.</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Copy to Clipboard</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF-Grafik</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Measured in</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>F&amp;ont size</source>
        <translation>S&amp;chriftgröße</translation>
    </message>
    <message>
        <source>&amp;Transparent ground</source>
        <translation>&amp;Transparenter Grund</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>&amp;Graustufen</translation>
    </message>
    <message>
        <source>Hide, for an exam question</source>
        <translation>Für Prüfungsfragen ausblenden</translation>
    </message>
    <message>
        <source>Hidden neurons’ &amp;lines</source>
        <translation>Geraden &amp;verborgener Neuronen</translation>
    </message>
    <message>
        <source>Decision &amp;boundary</source>
        <translation>Entschei&amp;dungsgrenze</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>Färb&amp;ung</translation>
    </message>
    <message>
        <source>&amp;Rings on wrong points</source>
        <translation>&amp;Ringe um falsche Punkte</translation>
    </message>
    <message>
        <source>O&amp;utputs and scores</source>
        <translation>&amp;Ausgaben und Ergebnisse</translation>
    </message>
    <message>
        <source>W&amp;eights</source>
        <translation>Ge&amp;wichte</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>T&amp;itel</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>as shown</source>
        <translation>wie gezeigt</translation>
    </message>
    <message>
        <source>Ra&amp;nge</source>
        <translation>Aussch&amp;nitt</translation>
    </message>
    <message>
        <source>left, right, bottom, top</source>
        <translation>links; rechts; unten; oben</translation>
    </message>
    <message>
        <source>This moment</source>
        <translation>Aktueller Stand</translation>
    </message>
    <message>
        <source>A slide for each step</source>
        <translation>Eine Folie je Schritt</translation>
    </message>
    <message>
        <source>A grid of steps</source>
        <translation>Schritte im Raster</translation>
    </message>
    <message>
        <source>Slides are numbered files, or the pages of one PDF. All have the same axes.</source>
        <translation>Folien sind nummerierte Dateien oder die Seiten einer PDF-Datei. Alle haben dieselben Achsen.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Von Schritt</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Bis Schritt</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>As a picture: %1 × %2 pixels</source>
        <translation>Als Bild: %1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Lessons (*.plab)</source>
        <translation>Lektionen (*.plab)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import: %1</translation>
    </message>
    <message>
        <source>The table’s first rows</source>
        <translation>Die ersten Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation>I&amp;mportieren</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Zielwert</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>&amp;Eingaben</translation>
    </message>
    <message>
        <source>&amp;Standardise the inputs</source>
        <translation>Eingaben &amp;standardisieren</translation>
    </message>
    <message>
        <source>Shifts and scales each input to mean 0 and spread 1 on the training rows.</source>
        <translation>Verschiebt und skaliert jede Eingabe so, dass sie in den Trainingszeilen Mittelwert 0 und Streuung 1 hat.</translation>
    </message>
    <message>
        <source>&amp;For testing</source>
        <translation>&amp;Testanteil</translation>
    </message>
    <message>
        <source>As the table shows</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>&amp;Kopfzeile</translation>
    </message>
    <message>
        <source>First row is names</source>
        <translation>Erste Zeile: Namen</translation>
    </message>
    <message>
        <source>First row is data</source>
        <translation>Erste Zeile: Daten</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>&amp;Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>A course on neural networks. With no command, opens the window.
Commands, each with its own --help: %1</source>
        <translation>Ein Kurs über neuronale Netze. Ohne Befehl öffnet sich das Fenster.
Befehle, jeder mit eigenem --help: %1</translation>
    </message>
    <message>
        <source>--page needs a SOURCE.</source>
        <translation>--page braucht eine SOURCE.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Weiter ›</translation>
    </message>
    <message>
        <source>Next lesson ›</source>
        <translation>Nächste Lektion ›</translation>
    </message>
    <message>
        <source>Your name, as it should stand on the hand-in:</source>
        <translation>Dein Name, wie er auf der Abgabe stehen soll:</translation>
    </message>
    <message>
        <source>Erase every answer, edit and tick that %1 has made in the course? This cannot be undone.</source>
        <translation>Alle Antworten, Änderungen und Häkchen von %1 im Kurs löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Bewertung speichern</translation>
    </message>
    <message>
        <source>&amp;Weights as CSV…</source>
        <translation>&amp;Gewichte als CSV…</translation>
    </message>
    <message>
        <source>&amp;Data as CSV…</source>
        <translation>&amp;Daten als CSV…</translation>
    </message>
    <message>
        <source>Training &amp;History as CSV…</source>
        <translation>&amp;Trainingsverlauf als CSV…</translation>
    </message>
    <message>
        <source>Network as a &amp;NumPy Function…</source>
        <translation>Netz als &amp;NumPy-Funktion…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a &amp;Table…</source>
        <translation>&amp;Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Open a Playground &amp;Link…</source>
        <translation>Playground-&amp;Link öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Export the &amp;Main Figure…</source>
        <translation>&amp;Hauptabbildung exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Copy as Picture</source>
        <translation>Als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Export Every &amp;Figure…</source>
        <translation>&amp;Alle Abbildungen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Worksheet and Answer Key…</source>
        <translation>A&amp;rbeits- und Lösungsblatt…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Rückgängig:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Wiederholen:</translation>
    </message>
    <message>
        <source>&amp;Paste a Table or Link</source>
        <translation>Tabelle oder Link &amp;einfügen</translation>
    </message>
    <message>
        <source>Restore the &amp;Lesson’s Values</source>
        <translation>Werte der &amp;Lektion wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>Open This Page in the Sand&amp;box</source>
        <translation>Seite in der &amp;Sandbox öffnen</translation>
    </message>
    <message>
        <source>Start as &amp;Someone Else…</source>
        <translation>&amp;Person wechseln…</translation>
    </message>
    <message>
        <source>&amp;Reset Progress…</source>
        <translation>&amp;Fortschritt zurücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Unterricht</translation>
    </message>
    <message>
        <source>Finish &amp;Editing</source>
        <translation>&amp;Bearbeitung beenden</translation>
    </message>
    <message>
        <source>&amp;Edit This Lesson</source>
        <translation>Diese Lektion &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Turn the Sandbox into a L&amp;esson</source>
        <translation>Sand&amp;box in Lektion umwandeln</translation>
    </message>
    <message>
        <source>&amp;Edit a Copy of This Lesson</source>
        <translation>Kopie dieser Lektion &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Pre&amp;view as a Student</source>
        <translation>&amp;Vorschau für Lernende</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Save for Students…</source>
        <translation>Für Lernende &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Mark Hand-ins…</source>
        <translation>&amp;Abgaben bewerten…</translation>
    </message>
    <message>
        <source>Show a &amp;Folder in the Course List…</source>
        <translation>&amp;Ordner in der Kursliste zeigen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Course &amp;List</source>
        <translation>&amp;Kursliste</translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation>&amp;Dunkle Farben</translation>
    </message>
    <message>
        <source>D&amp;ecimals Shown</source>
        <translation>&amp;Nachkommastellen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;About Perceptron Lab</source>
        <translation>Über &amp;Perceptron Lab</translation>
    </message>
    <message>
        <source>Open a page in the sandbox</source>
        <translation>Seite in der Sandbox öffnen</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>Tabelle öffnen</translation>
    </message>
    <message>
        <source>Open a Playground Link</source>
        <translation>Playground-Link öffnen</translation>
    </message>
    <message>
        <source>Paste a link from TensorFlow Playground. It is only read; nothing is fetched.</source>
        <translation>Füge einen Link aus TensorFlow Playground ein. Er wird nur gelesen; nichts wird abgerufen.</translation>
    </message>
    <message>
        <source>%1 is not a link to playground.tensorflow.org.</source>
        <translation>%1 ist kein Link zu playground.tensorflow.org.</translation>
    </message>
    <message>
        <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
        <translation>Es gibt keine Tabelle zum Einfügen. Kopiere zuerst Zellen in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation>eingefügte Tabelle</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>A student</source>
        <translation>Testperson</translation>
    </message>
    <message>
        <source>Preview as a Student</source>
        <translation>Vorschau für Lernende</translation>
    </message>
    <message>
        <source>Worksheet and Answer Key</source>
        <translation>Arbeits- und Lösungsblatt</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>None: the lesson’s own numbers</source>
        <translation>Keine: die Zahlen der Lektion</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Numbered &amp;variants</source>
        <translation>Nummerierte &amp;Varianten</translation>
    </message>
    <message>
        <source>This is a students’ copy. Edit the teacher’s own file instead.</source>
        <translation>Dies ist eine Kopie für Lernende. Bearbeite stattdessen die Datei der Lehrkraft.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>Export Every Figure</source>
        <translation>Alle Abbildungen exportieren</translation>
    </message>
    <message>
        <source>One PDF, or a file for each figure (*.pdf *.png *.svg)</source>
        <translation>Ein PDF oder eine Datei je Abbildung (*.pdf *.png *.svg)</translation>
    </message>
    <message>
        <source>The file’s name must end in .pdf, .png or .svg.</source>
        <translation>Der Dateiname muss auf .pdf, .png oder .svg enden.</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation>Für Lernende speichern</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-Lernende</translation>
    </message>
    <message>
        <source>That is your own file, whose answer key you need for marking. Choose another name.</source>
        <translation>Das ist deine eigene Datei, deren Lösungen du zum Bewerten brauchst. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The Folder of Hand-ins</source>
        <translation>Ordner mit den Abgaben</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>A Folder of Lessons for the Course List</source>
        <translation>Ordner mit Lektionen für die Kursliste</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>neues %1</translation>
    </message>
    <message>
        <source>%1, which is frozen</source>
        <translation>%1, da festgehalten</translation>
    </message>
    <message>
        <source>%1 − the step of the optimizer and penalties</source>
        <translation>%1 − Schritt aus Optimierer und Straftermen</translation>
    </message>
    <message>
        <source>measured slope</source>
        <translation>gemessene Steigung</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>%1 cannot be read: there is no such file or built-in lesson, and it is not a link to playground.tensorflow.org.</source>
        <translation>%1 lässt sich nicht lesen: Es ist weder eine Datei noch eine eingebaute Lektion noch ein Link zu playground.tensorflow.org.</translation>
    </message>
    <message>
        <source>The data on this page is locked.</source>
        <translation>Die Daten dieser Seite sind gesperrt.</translation>
    </message>
    <message>
        <source>That would change a locked weight.</source>
        <translation>Das würde ein gesperrtes Gewicht ändern.</translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation>Reiter wechseln</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Draw new weights</source>
        <translation>Neue Gewichte würfeln</translation>
    </message>
    <message>
        <source>Restore the lesson’s values</source>
        <translation>Werte der Lektion wiederherstellen</translation>
    </message>
    <message>
        <source>Move along the timeline</source>
        <translation>Auf der Zeitleiste bewegen</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Draw new numbers</source>
        <translation>Neue Zahlen ziehen</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 ist größer als die erlaubten %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>There are more variants than the limit of %1.</source>
        <translation>Es gibt mehr als die erlaubten %1 Varianten.</translation>
    </message>
    <message>
        <source>An earlier page has the id %1 too.</source>
        <translation>Eine frühere Seite hat ebenfalls die ID %1.</translation>
    </message>
    <message>
        <source>There are %1 pages. A lesson needs one, and the limit is %2.</source>
        <translation>Es gibt %1 Seiten. Eine Lektion braucht mindestens eine; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>The inputs are named by one letter, not %1.</source>
        <translation>Die Eingaben werden mit einem einzigen Buchstaben benannt, nicht mit %1.</translation>
    </message>
    <message>
        <source>Not saved, because it would not open again. %1</source>
        <translation>Nicht gespeichert, da sich die Datei nicht wieder öffnen ließe. %1</translation>
    </message>
    <message>
        <source>A range is [low, high], or [left, right, bottom, top].</source>
        <translation>Ein Bereich ist [von, bis] oder [links, rechts, unten, oben].</translation>
    </message>
    <message>
        <source>The axes are two different inputs, counted from 1.</source>
        <translation>Die Achsen sind zwei verschiedene Eingaben, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>This is not a hidden layer of two neurons.</source>
        <translation>Dies ist keine verborgene Schicht aus zwei Neuronen.</translation>
    </message>
    <message>
        <source>The control %1 does not fit this network.</source>
        <translation>Das Bedienelement %1 passt nicht zu diesem Netz.</translation>
    </message>
    <message>
        <source>This task needs a loss to reach.</source>
        <translation>Diese Aufgabe braucht einen zu erreichenden Verlust.</translation>
    </message>
    <message>
        <source>data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>The panel %1 is listed twice.</source>
        <translation>Die Ansicht %1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The data needs inputs and targets, or a preset.</source>
        <translation>Die Daten brauchen inputs und targets oder ein preset.</translation>
    </message>
    <message>
        <source>There are %1 rows; the limit is %2.</source>
        <translation>Es gibt %1 Zeilen; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2.</source>
        <translation>Es gibt %1 Spalten; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but the first has %3.</source>
        <translation>Zeile %1 hat %2 Zahlen, die erste aber %3.</translation>
    </message>
    <message>
        <source>There are %1 rows of targets for %2 rows of inputs.</source>
        <translation>Es gibt %1 Zeilen mit Zielwerten für %2 Zeilen mit Eingaben.</translation>
    </message>
    <message>
        <source>The file asks for %1 drawn numbers; the limit is %2.</source>
        <translation>Die Datei verlangt %1 Zufallszahlen; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Give a preset or rows, not both.</source>
        <translation>Gib ein preset oder Zeilen an, nicht beides.</translation>
    </message>
    <message>
        <source>The keys points, noise, test, classes and seed need a preset.</source>
        <translation>Die Schlüssel points, noise, test, classes und seed brauchen ein preset.</translation>
    </message>
    <message>
        <source>Features are made from exactly two inputs.</source>
        <translation>Merkmale werden aus genau zwei Eingaben gebildet.</translation>
    </message>
    <message>
        <source>There are %1 layers; the limit is %2.</source>
        <translation>Es gibt %1 Schichten; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>A layer needs either weights or a number of neurons.</source>
        <translation>Eine Schicht braucht entweder Gewichte oder eine Neuronenzahl.</translation>
    </message>
    <message>
        <source>There are %1 neurons; the limit is %2.</source>
        <translation>Es gibt %1 Neuronen; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: the bias, then one weight for each input.</source>
        <translation>Zeile %1 hat %2 Zahlen, braucht aber %3: den Bias, dann ein Gewicht je Eingabe.</translation>
    </message>
    <message>
        <source>Layers and training need a [page.data] table.</source>
        <translation>Schichten und Training brauchen eine Tabelle [page.data].</translation>
    </message>
    <message>
        <source>%1, line %2: This is nested deeper than the limit of %3 levels.</source>
        <translation>%1, Zeile %2: Dies ist tiefer verschachtelt als die erlaubten %3 Ebenen.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 numbers or other values.</source>
        <translation>%1 hat mehr als die erlaubten %2 Zahlen oder anderen Werte.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>no more than the limit of %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Der Schlüssel %1 fehlt.</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>The key %1 is unknown. Known here: %2.</source>
        <translation>Der Schlüssel %1 ist unbekannt. Hier möglich: %2.</translation>
    </message>
    <message>
        <source>tables written with double brackets, as in [[page]]</source>
        <translation>Tabellen in doppelten Klammern wie [[page]]</translation>
    </message>
    <message>
        <source>a list of rows, as in [[0, 1], [1, 0]]</source>
        <translation>eine Liste von Zeilen wie [[0, 1], [1, 0]]</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>[layer, neuron, input], with input 0 for the bias</source>
        <translation>[Schicht, Neuron, Eingabe], mit Eingabe 0 für den Bias</translation>
    </message>
    <message>
        <source>%1, line %2, key %3: %4</source>
        <translation>%1, Zeile %2, Schlüssel %3: %4</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. If it is a lesson, save it again as UTF-8.</source>
        <translation>%1 ist kein UTF-8-Text. Falls es eine Lektion ist, speichere sie erneut als UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not valid TOML. %4</source>
        <translation>%1, Zeile %2: %3 ist kein gültiges TOML. %4</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Perceptron Lab. This version reads format %2; please update it.</source>
        <translation>Diese Datei hat das Format %1 eines neueren Perceptron Lab. Diese Version liest Format %2; bitte aktualisiere sie.</translation>
    </message>
    <message>
        <source>There is no format %1.</source>
        <translation>Es gibt kein Format %1.</translation>
    </message>
    <message>
        <source>The saved work does not fit this page. Remove the [page.work] tables to open the page without it.</source>
        <translation>Die gespeicherte Arbeit passt nicht zu dieser Seite. Entferne die Tabellen [page.work], um die Seite ohne sie zu öffnen.</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>weight from %1 to %2</source>
        <translation>Gewicht von %1 zu %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>Signum</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>Zielwert ist %1.</translation>
    </message>
    <message>
        <source>The weights stay as they are.</source>
        <translation>Die Gewichte bleiben gleich.</translation>
    </message>
    <message>
        <source>Epoch %1 had no mistake, so the weights will never change again.</source>
        <translation>Epoche %1 war fehlerfrei, also ändern sich die Gewichte nie mehr.</translation>
    </message>
    <message>
        <source>A cycle: epoch %1 ended on the weights that epoch %2 began with, so the same mistakes return for ever.</source>
        <translation>Ein Zyklus: Epoche %1 endete mit den Gewichten, mit denen Epoche %2 begann; dieselben Fehler kehren ewig wieder.</translation>
    </message>
    <message numerus="yes">
        <source>The epoch ends with %Ln mistake(s).</source>
        <translation>
            <numerusform>Die Epoche endet mit %Ln Fehler.</numerusform>
            <numerusform>Die Epoche endet mit %Ln Fehlern.</numerusform>
        </translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>Verlust %1</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1, loss %2</source>
        <translation>%1, Verlust %2</translation>
    </message>
    <message>
        <source>Training: %1. Test: %2.</source>
        <translation>Training: %1. Test: %2.</translation>
    </message>
    <message>
        <source>These weights: %1.</source>
        <translation>Diese Gewichte: %1.</translation>
    </message>
    <message>
        <source>Nothing is computed yet. Step forward to begin.</source>
        <translation>Noch ist nichts berechnet. Gehe einen Schritt vor.</translation>
    </message>
    <message>
        <source>Every weight has moved against its slope.</source>
        <translation>Jedes Gewicht hat sich gegen seine Steigung bewegt.</translation>
    </message>
    <message>
        <source>The numbers overflow: a weight of size %1 is too large.</source>
        <translation>Zahlenüberlauf: Ein Gewicht vom Betrag %1 ist zu groß.</translation>
    </message>
    <message>
        <source>The numbers overflow. The data, with values of size %1, is probably too large; scale it down.</source>
        <translation>Zahlenüberlauf. Die Daten sind mit Werten vom Betrag %1 wohl zu groß; skaliere sie herunter.</translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The learning rate, %1, is probably too large.</source>
        <translation>Training gestoppt: Das nächste Update ergäbe einen Überlauf. Die Lernrate %1 ist wohl zu groß.</translation>
    </message>
    <message>
        <source>Training needs at least one layer.</source>
        <translation>Das Training braucht mindestens eine Schicht.</translation>
    </message>
    <message>
        <source>The first layer takes %1 inputs, but the data has %2.</source>
        <translation>Die erste Schicht erwartet %1 Eingaben, die Daten haben aber %2.</translation>
    </message>
    <message>
        <source>The last layer needs one neuron for each target: it has %1, not %2.</source>
        <translation>Die letzte Schicht braucht ein Neuron je Zielwert: Sie hat %1 statt %2.</translation>
    </message>
    <message>
        <source>Softmax can only be the last layer.</source>
        <translation>Softmax kann nur die letzte Schicht sein.</translation>
    </message>
    <message>
        <source>The perceptron rule needs a hard limiter, step or sign, as the last layer.</source>
        <translation>Die Perzeptronregel braucht als letzte Schicht eine Schwellenfunktion: Stufe oder Signum.</translation>
    </message>
    <message>
        <source>A step neuron gives 0 or 1, so every target must be 0 or 1.</source>
        <translation>Ein Stufenneuron liefert 0 oder 1, also muss jeder Zielwert 0 oder 1 sein.</translation>
    </message>
    <message>
        <source>A sign neuron gives −1 or 1, so every target must be −1 or 1.</source>
        <translation>Ein Signumneuron liefert −1 oder 1, also muss jeder Zielwert −1 oder 1 sein.</translation>
    </message>
    <message>
        <source>Backpropagation cannot train through layer %1: a hard limiter has no slope.</source>
        <translation>Backpropagation kommt nicht durch Schicht %1: Eine Schwellenfunktion hat keine Steigung.</translation>
    </message>
    <message>
        <source>Cross-entropy needs a sigmoid or softmax as the last layer.</source>
        <translation>Die Kreuzentropie braucht Sigmoide oder Softmax als letzte Schicht.</translation>
    </message>
    <message>
        <source>Cross-entropy needs every target to lie between 0 and 1.</source>
        <translation>Für die Kreuzentropie muss jeder Zielwert zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>zu groß</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation>%1 ist zum Rechnen zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it like 0.5, −2, 1/3 or 1e-3.</source>
        <translation>%1 ist keine Zahl. Schreibe etwa 0,5 oder −2 oder 1/3 oder 1e-3.</translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation>%1 ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>%1 divides by zero.</source>
        <translation>%1 teilt durch null.</translation>
    </message>
    <message>
        <source>%1 is not a range such as −2, 2 or −2, 2, 0, 1.</source>
        <translation>%1 ist kein Bereich wie −2; 2 oder −2; 2; 0; 1.</translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation>Es gibt keine Zahlen zum Einfügen.</translation>
    </message>
    <message>
        <source>The pasted rows are not equally long.</source>
        <translation>Die eingefügten Zeilen sind nicht gleich lang.</translation>
    </message>
    <message>
        <source>a network</source>
        <translation>ein Netz</translation>
    </message>
    <message>
        <source>Input plane</source>
        <translation>Eingabeebene</translation>
    </message>
    <message>
        <source>two or more inputs</source>
        <translation>mindestens zwei Eingaben</translation>
    </message>
    <message>
        <source>Hidden plane</source>
        <translation>Verborgene Ebene</translation>
    </message>
    <message>
        <source>a hidden layer of two neurons</source>
        <translation>eine verborgene Schicht aus zwei Neuronen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>a training rule</source>
        <translation>eine Lernregel</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Wahrheitstafel</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>What each row demands</source>
        <translation>Was jede Zeile fordert</translation>
    </message>
    <message>
        <source>one hard limiter with at most 3 inputs and 8 rows</source>
        <translation>ein einzelnes Schwellenneuron mit höchstens 3 Eingaben und 8 Zeilen</translation>
    </message>
    <message>
        <source>All 16 functions of two inputs</source>
        <translation>Alle 16 Funktionen zweier Eingaben</translation>
    </message>
    <message>
        <source>From input space to hidden space</source>
        <translation>Vom Eingabe- zum verborgenen Raum</translation>
    </message>
    <message>
        <source>two inputs and a hidden layer</source>
        <translation>zwei Eingaben und eine verborgene Schicht</translation>
    </message>
    <message>
        <source>The same network as one layer</source>
        <translation>Dasselbe Netz als eine Schicht</translation>
    </message>
    <message>
        <source>hidden layers that are all linear</source>
        <translation>verborgene Schichten, die alle linear sind</translation>
    </message>
    <message>
        <source>Loss against one weight</source>
        <translation>Verlust über einem Gewicht</translation>
    </message>
    <message>
        <source>Loss map</source>
        <translation>Verlustkarte</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <translation>Die Karte jedes Neurons</translation>
    </message>
    <message>
        <source>a network with two or more inputs</source>
        <translation>ein Netz mit mindestens zwei Eingaben</translation>
    </message>
    <message>
        <source>Fitted curve</source>
        <translation>Näherungskurve</translation>
    </message>
    <message>
        <source>one input and one target</source>
        <translation>eine Eingabe und einen Zielwert</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>a network and up to 20 classes</source>
        <translation>ein Netz und höchstens 20 Klassen</translation>
    </message>
    <message>
        <source>Many starts</source>
        <translation>Viele Starts</translation>
    </message>
    <message>
        <source>a training rule, classes and two or more inputs</source>
        <translation>eine Lernregel, Klassen und mindestens zwei Eingaben</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read, so that page starts afresh. The file is kept as %1.</source>
        <translation>Der gespeicherte Fortschritt einer Seite war nicht lesbar; sie beginnt daher von vorn. Die Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read.</source>
        <translation>Der gespeicherte Fortschritt einer Seite war nicht lesbar.</translation>
    </message>
    <message>
        <source>Your progress is not being kept. %1</source>
        <translation>Dein Fortschritt wird nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Not all of %1 could be removed.</source>
        <translation>%1 ließ sich nicht vollständig entfernen.</translation>
    </message>
    <message>
        <source>The data needs at least one point, and no more than %1.</source>
        <translation>Die Daten brauchen mindestens einen Punkt und höchstens %1.</translation>
    </message>
    <message>
        <source>The target %1 has %2 different values. Classes must number from 2 to the limit of %3.</source>
        <translation>Die Zielspalte %1 hat %2 verschiedene Werte. Erlaubt sind 2 bis %3 Klassen.</translation>
    </message>
    <message>
        <source>With one target for each class, the table has more than the limit of %1 numbers.</source>
        <translation>Mit einem Zielwert je Klasse hat die Tabelle mehr als die erlaubten %1 Zahlen.</translation>
    </message>
    <message>
        <source>The network needs at least one input.</source>
        <translation>Das Netz braucht mindestens eine Eingabe.</translation>
    </message>
    <message>
        <source>The link’s networkShape, %1, must be sizes from 1 to the limit of %2, for at most %3 hidden layers.</source>
        <translation>networkShape im Link (%1) muss Größen von 1 bis %2 nennen, für höchstens %3 verborgene Schichten.</translation>
    </message>
    <message>
        <source>The link switches every input off, so its network has nothing to look at.</source>
        <translation>Der Link schaltet alle Eingaben ab; sein Netz bekommt also nichts zu sehen.</translation>
    </message>
    <message>
        <source>From a Playground link</source>
        <translation>Aus einem Playground-Link</translation>
    </message>
    <message>
        <source>The encoding %1 is unknown.</source>
        <translation>Die Zeichenkodierung %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Row %1 is not valid %2 text. Name the file’s encoding, such as windows-1252.</source>
        <translation>Zeile %1 ist kein gültiger %2-Text. Gib die Kodierung der Datei an, etwa windows-1252.</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark and never closes it.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, ohne es zu schließen.</translation>
    </message>
    <message>
        <source>A table needs at least two columns, separated by commas, semicolons, tabs or spaces.</source>
        <translation>Eine Tabelle braucht mindestens zwei Spalten, getrennt durch Kommas, Semikolons, Tabulatoren oder Leerzeichen.</translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2 inputs.</source>
        <translation>Es gibt %1 Spalten; erlaubt sind %2 Eingaben.</translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation>Die Tabelle hat keine Datenzeilen.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3 is not a number, but others in this row are. Mend the cell, or say that the table has a header.</source>
        <translation>Zeile %1, Spalte %2: %3 ist keine Zahl, andere Werte der Zeile schon. Korrigiere die Zelle oder gib an, dass die Tabelle eine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>Row %1, which begins with %2, has %3 cells where the others have %4.</source>
        <translation>Zeile %1, die mit %2 beginnt, hat %3 Zellen, die anderen haben %4.</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are: %2.</source>
        <translation>Es gibt keine Spalte %1. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>The comma in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation>Das Komma in %1 könnte Dezimalstellen oder Tausender abtrennen. Gib das Dezimalzeichen an.</translation>
    </message>
    <message>
        <source>The column %1 is used twice.</source>
        <translation>Die Spalte %1 wird doppelt verwendet.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 numbers.</source>
        <translation>Die Tabelle hat mehr als die erlaubten %1 Zahlen.</translation>
    </message>
    <message>
        <source>Every row has a missing value in one of the columns used.</source>
        <translation>In jeder Zeile fehlt ein Wert in einer der verwendeten Spalten.</translation>
    </message>
    <message>
        <source>At least one true statement is not ticked yet.</source>
        <translation>Mindestens eine wahre Aussage ist noch nicht angekreuzt.</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>Das Vorzeichen ist falsch.</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>Das ist zu hoch.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>Das ist zu niedrig.</translation>
    </message>
    <message>
        <source>Row %1 gives %2, not %3.</source>
        <translation>Zeile %1 ergibt %2 statt %3.</translation>
    </message>
    <message>
        <source>The %1 is %2; it should be %3.</source>
        <translation>%1 ist %2, soll aber %3 sein.</translation>
    </message>
    <message>
        <source>The test loss is %1; the goal is %2 or less.</source>
        <translation>Der Testverlust ist %1; Ziel ist höchstens %2.</translation>
    </message>
    <message>
        <source>The loss is %1; the goal is %2 or less.</source>
        <translation>Der Verlust ist %1; Ziel ist höchstens %2.</translation>
    </message>
    <message>
        <source>%1 of %2 right so far.</source>
        <translation>Bisher %1 von %2 richtig.</translation>
    </message>
    <message>
        <source>Every row is on the right side, but one output is still %1 from its target.</source>
        <translation>Jede Zeile liegt auf der richtigen Seite, aber eine Ausgabe weicht noch um %1 vom Zielwert ab.</translation>
    </message>
    <message>
        <source>The data has been changed. This task is about the lesson’s own: undo, or restore the lesson’s values.</source>
        <translation>Die Daten wurden geändert. Die Aufgabe gilt für die der Lektion: Mach die Änderung rückgängig oder stelle die Werte der Lektion wieder her.</translation>
    </message>
    <message>
        <source>The network’s shape has been changed.</source>
        <translation>Die Form des Netzes wurde geändert.</translation>
    </message>
    <message numerus="yes">
        <source>That is more than %n hidden neuron(s).</source>
        <translation>
            <numerusform>Das ist mehr als %n verborgenes Neuron.</numerusform>
            <numerusform>Das sind mehr als %n verborgene Neuronen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 epochs. Reset, and try another way.</source>
        <translation>Das sind mehr als %1 Epochen. Setze zurück und versuche es anders.</translation>
    </message>
    <message>
        <source>The bias is missing.</source>
        <translation>Der Bias fehlt.</translation>
    </message>
    <message>
        <source>That is the sum; it still has to pass through the activation.</source>
        <translation>Das ist die Summe; sie muss noch durch die Aktivierung.</translation>
    </message>
    <message>
        <source>Take rate·slope away from the old value.</source>
        <translation>Ziehe Rate·Steigung vom alten Wert ab.</translation>
    </message>
    <message>
        <source>That is the old value, but this step changes it.</source>
        <translation>Das ist der alte Wert, doch dieser Schritt ändert ihn.</translation>
    </message>
    <message>
        <source>Get the rows right.</source>
        <translation>Sorge dafür, dass die Zeilen stimmen.</translation>
    </message>
    <message>
        <source>Bring the loss down.</source>
        <translation>Senke den Verlust.</translation>
    </message>
    <message numerus="yes">
        <source>What are the weights after %n step(s)?</source>
        <translation>
            <numerusform>Wie lauten die Gewichte nach %n Schritt?</numerusform>
            <numerusform>Wie lauten die Gewichte nach %n Schritten?</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer recorded.</source>
        <translation>Antwort erfasst.</translation>
    </message>
    <message>
        <source>The page needs an id that no other page has.</source>
        <translation>Die Seite braucht eine ID, die keine andere Seite hat.</translation>
    </message>
    <message>
        <source>A lesson can have no more than %1 pages.</source>
        <translation>Eine Lektion kann höchstens %1 Seiten haben.</translation>
    </message>
    <message>
        <source>A lesson needs at least one page.</source>
        <translation>Eine Lektion braucht mindestens eine Seite.</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Neue Seite</translation>
    </message>
    <message>
        <source>the data was changed</source>
        <translation>Daten wurden geändert</translation>
    </message>
    <message>
        <source>the network’s shape or activations were changed</source>
        <translation>Form oder Aktivierungen des Netzes wurden geändert</translation>
    </message>
    <message>
        <source>a locked weight was changed</source>
        <translation>gesperrtes Gewicht wurde geändert</translation>
    </message>
    <message>
        <source>No name.</source>
        <translation>Kein Name.</translation>
    </message>
    <message>
        <source>Duplicate name.</source>
        <translation>Name doppelt.</translation>
    </message>
    <message>
        <source>the page is missing</source>
        <translation>Seite fehlt</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>This page has no training.</source>
        <translation>Diese Seite hat kein Training.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Four quadrants</source>
        <translation>Vier Quadranten</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation>Zwei Gauß-Wolken</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Blobs, up to ten classes</source>
        <translation>Haufen, bis zehn Klassen</translation>
    </message>
    <message>
        <source>Two clouds</source>
        <translation>Zwei Wolken</translation>
    </message>
    <message>
        <source>XOR clouds</source>
        <translation>XOR-Wolken</translation>
    </message>
    <message>
        <source>Regression: plane</source>
        <translation>Regression: Ebene</translation>
    </message>
    <message>
        <source>Regression: six cones</source>
        <translation>Regression: sechs Kegel</translation>
    </message>
    <message>
        <source>Regression: wave</source>
        <translation>Regression: Welle</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Deine Tabelle</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Show the test points</source>
        <translation>Testpunkte zeigen</translation>
    </message>
    <message>
        <source>Shade by class only, not by confidence</source>
        <translation>Nur nach Klasse färben, nicht nach Sicherheit</translation>
    </message>
    <message numerus="yes">
        <source>Truth table of %n input(s)</source>
        <translation>
            <numerusform>Wahrheitstafel, %n Eingabe</numerusform>
            <numerusform>Wahrheitstafel, %n Eingaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your own: %Ln row(s)</source>
        <translation>
            <numerusform>Eigene: %Ln Zeile</numerusform>
            <numerusform>Eigene: %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Show the truth table</source>
        <translation>Wahrheitstafel zeigen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Class of the points that you add or relabel</source>
        <translation>Klasse der Punkte, die du setzt oder umfärbst</translation>
    </message>
    <message>
        <source>Click to</source>
        <translation>Klick zum</translation>
    </message>
    <message>
        <source>What clicking in the plane does to points</source>
        <translation>Was ein Klick in die Ebene mit Punkten macht</translation>
    </message>
    <message>
        <source>Input to plot across</source>
        <translation>Eingabe auf der horizontalen Achse</translation>
    </message>
    <message>
        <source>Input to plot upwards</source>
        <translation>Eingabe auf der vertikalen Achse</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Separable by a line?…</source>
        <translation>Linear trennbar?…</translation>
    </message>
    <message>
        <source>Linearly separable.</source>
        <translation>Linear trennbar.</translation>
    </message>
    <message>
        <source>Not linearly separable.</source>
        <translation>Nicht linear trennbar.</translation>
    </message>
    <message>
        <source>Separability is undecided.</source>
        <translation>Trennbarkeit ungeklärt.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Draw anew</source>
        <translation>Neu ziehen</translation>
    </message>
    <message>
        <source>For testing</source>
        <translation>Testanteil</translation>
    </message>
    <message>
        <source>Share of the rows held out for testing</source>
        <translation>Anteil der Zeilen, die zum Testen zurückgehalten werden</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Standardise the inputs on the training rows</source>
        <translation>Eingaben anhand der Trainingszeilen standardisieren</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Standardisieren</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More settings: %1</source>
        <translation>Weitere Einstellungen: %1</translation>
    </message>
    <message>
        <source>%1 is negative, which this cannot be.</source>
        <translation>%1 ist negativ; das ist hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Verb. Schichten</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>Neuronen in Schicht %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Activation of the output</source>
        <translation>Aktivierung der Ausgabe</translation>
    </message>
    <message>
        <source>Activation of layer %1</source>
        <translation>Aktivierung von Schicht %1</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>Freeze or thaw a layer</source>
        <translation>Schicht festhalten oder freigeben</translation>
    </message>
    <message>
        <source>This layer cannot learn: a hard limiter has no slope to pass back.</source>
        <translation>Diese Schicht kann nicht lernen: Eine Schwellenfunktion hat keine Steigung zum Zurückreichen.</translation>
    </message>
    <message>
        <source>Training leaves a frozen layer’s weights as they are.</source>
        <translation>Das Training lässt die Gewichte einer festen Schicht unverändert.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Gradientenabstieg</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>pinned: %1, rate %2</source>
        <translation>gemerkt: %1, Rate %2</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>None: fixed weights</source>
        <translation>Keine: feste Gewichte</translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation>Perzeptronregel</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Backpropagation</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Lauf merken</translation>
    </message>
    <message>
        <source>Keeps this run’s curve and goes back to the same start, so that you can change a setting and compare.</source>
        <translation>Behält die Kurve dieses Laufs und kehrt zum selben Start zurück, damit du eine Einstellung ändern und vergleichen kannst.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>Quadratischer Fehler</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>alle Zeilen</translation>
    </message>
    <message>
        <source>Shuffle the rows in each epoch</source>
        <translation>Zeilen in jeder Epoche mischen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>Kind of penalty</source>
        <translation>Art des Strafterms</translation>
    </message>
    <message>
        <source>Strength of the penalty</source>
        <translation>Stärke des Strafterms</translation>
    </message>
    <message>
        <source>Stop at epoch</source>
        <translation>Halt bei Epoche</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Stop at loss</source>
        <translation>Halt bei Verlust</translation>
    </message>
    <message>
        <source>Stop when every training row is right</source>
        <translation>Halt, wenn alle Trainingszeilen stimmen</translation>
    </message>
    <message>
        <source>Penalty on large weights</source>
        <translation>Strafterm für große Gewichte</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Verborgene Neuronen</translation>
    </message>
    <message>
        <source>Change the hidden neurons</source>
        <translation>Verborgene Neuronen ändern</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Through the network</source>
        <translation>Durch das Netz</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>Gerade verschieben</translation>
    </message>
    <message>
        <source>Parts of the page</source>
        <translation>Teile der Seite</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Page to edit</source>
        <translation>Zu bearbeitende Seite</translation>
    </message>
    <message>
        <source>Move This Page Up</source>
        <translation>Seite nach oben schieben</translation>
    </message>
    <message>
        <source>Move This Page Down</source>
        <translation>Seite nach unten schieben</translation>
    </message>
    <message>
        <source>Delete This Page</source>
        <translation>Seite löschen</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Lektionstitel</translation>
    </message>
    <message>
        <source>Say “offset” for “bias”</source>
        <translation>„Offset“ statt „Bias“ sagen</translation>
    </message>
    <message>
        <source>One of x, u, s, p, i, a and ξ</source>
        <translation>x, u, s, p, i, a oder ξ</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>Noch nicht übernommen. %1</translation>
    </message>
    <message>
        <source>Edit the page</source>
        <translation>Seite bearbeiten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The page’s text</source>
        <translation>Text der Seite</translation>
    </message>
    <message>
        <source>Main figure</source>
        <translation>Hauptabbildung</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Until answered</source>
        <translation>Bis zur Antwort</translation>
    </message>
    <message>
        <source>One step is</source>
        <translation>Ein Schritt ist</translation>
    </message>
    <message>
        <source>a row or batch</source>
        <translation>Zeile oder Batch</translation>
    </message>
    <message>
        <source>a guess or its update</source>
        <translation>Schätzung oder Update</translation>
    </message>
    <message>
        <source>one neuron</source>
        <translation>ein Neuron</translation>
    </message>
    <message>
        <source>Pause at epoch</source>
        <translation>Pause bei Epoche</translation>
    </message>
    <message>
        <source>Steps to present</source>
        <translation>Vortragsschritte</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Geraden</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Bedienelemente</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Lock all hidden weights</source>
        <translation>Alle verborgenen Gewichte sperren</translation>
    </message>
    <message>
        <source>Lock the data</source>
        <translation>Daten sperren</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Neue Gewichte</translation>
    </message>
    <message>
        <source>Line sliders</source>
        <translation>Geradenregler</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>Verformung</translation>
    </message>
    <message>
        <source>The page as it is saved</source>
        <translation>Die Seite, wie sie gespeichert wird</translation>
    </message>
    <message>
        <source>The source here is one page. Add another with the button above.</source>
        <translation>Die Quelle hier umfasst eine Seite. Füge weitere mit der Schaltfläche oben hinzu.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>Keine Aufgabe</translation>
    </message>
    <message>
        <source>Get the rows right</source>
        <translation>Zeilen richtig zuordnen</translation>
    </message>
    <message>
        <source>Reach a loss</source>
        <translation>Verlust erreichen</translation>
    </message>
    <message>
        <source>Set given weights</source>
        <translation>Gegebene Gewichte setzen</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Einfachauswahl</translation>
    </message>
    <message>
        <source>Choose several</source>
        <translation>Mehrfachauswahl</translation>
    </message>
    <message>
        <source>Enter a number</source>
        <translation>Eine Zahl eingeben</translation>
    </message>
    <message>
        <source>Fill in several numbers</source>
        <translation>Mehrere Zahlen eintragen</translation>
    </message>
    <message>
        <source>Predict the next step</source>
        <translation>Nächsten Schritt vorhersagen</translation>
    </message>
    <message>
        <source>Write an answer</source>
        <translation>Antwort schreiben</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Rows needed</source>
        <translation>Nötige Zeilen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Loss to reach</source>
        <translation>Zielverlust</translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation>Max. verb. Neuronen</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>Max. Epochen</translation>
    </message>
    <message>
        <source>Offer “Another one”</source>
        <translation>„Noch eine“ anbieten</translation>
    </message>
    <message>
        <source>Draw numbers from the student’s name</source>
        <translation>Zahlen aus dem Namen der Person ableiten</translation>
    </message>
    <message>
        <source>The solution, in words</source>
        <translation>Die Lösung in Worten</translation>
    </message>
    <message>
        <source>Use the weights on show as the solution</source>
        <translation>Gezeigte Gewichte als Lösung übernehmen</translation>
    </message>
    <message>
        <source>When solved, say</source>
        <translation>Text bei Erfolg</translation>
    </message>
    <message>
        <source>Solve the page, then press this. The page goes back to its own weights.</source>
        <translation>Löse die Seite und klicke dann hier. Die Seite kehrt zu ihren eigenen Gewichten zurück.</translation>
    </message>
    <message>
        <source>Lesson text and task</source>
        <translation>Lektionstext und Aufgabe</translation>
    </message>
    <message>
        <source>Lesson %1 · %2</source>
        <translation>Lektion %1 · %2</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Lektionstext</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Make your prediction first; then you can run it and see.</source>
        <translation>Triff erst deine Vorhersage; dann kannst du es ausprobieren.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probier es aus</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Sag voraus</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Rechne nach</translation>
    </message>
    <message>
        <source>Think it through</source>
        <translation>Denk nach</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>Hint or solution</source>
        <translation>Tipp oder Lösung</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Noch eine</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>**Solution.** %1</source>
        <translation>**Lösung.** %1</translation>
    </message>
    <message>
        <source>**Hint %1 of %2.** %3</source>
        <translation>**Tipp %1 von %2.** %3</translation>
    </message>
    <message>
        <source>✓ %1: done</source>
        <translation>✓ %1: erledigt</translation>
    </message>
    <message>
        <source>**Right.** %1</source>
        <translation>**Richtig.** %1</translation>
    </message>
    <message>
        <source>**Done.** %1</source>
        <translation>**Geschafft.** %1</translation>
    </message>
    <message>
        <source>**Not yet.** %1</source>
        <translation>**Noch nicht.** %1</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Vollgas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)/s</source>
        <translation>
            <numerusform>%Ln Zeile/s</numerusform>
            <numerusform>%Ln Zeilen/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es)/s</source>
        <translation>
            <numerusform>%Ln Batch/s</numerusform>
            <numerusform>%Ln Batches/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln epoch(s)/s</source>
        <translation>
            <numerusform>%Ln Epoche/s</numerusform>
            <numerusform>%Ln Epochen/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln Schritt/s</numerusform>
            <numerusform>%Ln Schritte/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset to the start</source>
        <translation>Auf Anfang zurücksetzen</translation>
    </message>
    <message>
        <source>One epoch back</source>
        <translation>Eine Epoche zurück</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Starten oder anhalten</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>One epoch forward</source>
        <translation>Eine Epoche vor</translation>
    </message>
    <message>
        <source>Draw new random weights</source>
        <translation>Neue Gewichte würfeln</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Schätzen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>This is the students’ copy, which has no answer key.</source>
        <translation>Dies ist die Kopie für Lernende; sie enthält keine Lösungen.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation>Tabelle als &amp;LaTeX kopieren</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;Markdown</source>
        <translation>Tabelle als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Enlarge or shrink: %1</source>
        <translation>Vergrößern oder verkleinern: %1</translation>
    </message>
    <message>
        <source>Export or copy: %1</source>
        <translation>Exportieren oder kopieren: %1</translation>
    </message>
    <message>
        <source>Type a number. To nudge it, press Ctrl+↑ or Ctrl+↓, or select the cell and then drag it up or down.</source>
        <translation>Gib eine Zahl ein. Für kleine Änderungen drücke Strg+↑ oder Strg+↓, oder wähle die Zelle aus und ziehe sie dann nach oben oder unten.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>A block of %1 × %2 numbers does not fit from this cell.</source>
        <translation>Ein Block aus %1 × %2 Zahlen hat ab dieser Zelle keinen Platz.</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>Testpunkt</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>No line: both weights are zero.</source>
        <translation>Keine Gerade: Beide Gewichte sind null.</translation>
    </message>
    <message>
        <source>No line for %1: both weights are zero.</source>
        <translation>Keine Gerade für %1: Beide Gewichte sind null.</translation>
    </message>
    <message>
        <source>The line is off the plot.</source>
        <translation>Die Gerade liegt außerhalb.</translation>
    </message>
    <message>
        <source>Off the plot: the line of %1.</source>
        <translation>Außerhalb: die Gerade von %1.</translation>
    </message>
    <message>
        <source>Turn the line</source>
        <translation>Gerade drehen</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Punkt bewegen</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Punkte setzen</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>Punkte umfärben</translation>
    </message>
    <message>
        <source>The green line separates the training points.</source>
        <translation>Die grüne Gerade trennt die Trainingspunkte.</translation>
    </message>
    <message>
        <source>The green line is a slice of a separating hyperplane.</source>
        <translation>Die grüne Gerade ist ein Schnitt durch eine Trennhyperebene.</translation>
    </message>
    <message>
        <source>No line splits even the points in green diamonds.</source>
        <translation>Schon die Punkte in grünen Rauten trennt keine Gerade.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose a smaller width.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln ist zu groß. Wähle eine kleinere Breite.</translation>
    </message>
    <message>
        <source>its slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>sum $z$</source>
        <translation>Summe $z$</translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation>%1, Steigung %2</translation>
    </message>
    <message>
        <source>Off the plot: %1</source>
        <translation>Außerhalb: %1</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>quadratischer Fehler</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>loss when the target is 1</source>
        <translation>Verlust bei Zielwert 1</translation>
    </message>
    <message>
        <source>Step forward to work out the first neuron.</source>
        <translation>Gehe einen Schritt vor, um das erste Neuron zu berechnen.</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Each epoch adds a bar.</source>
        <translation>Jede Epoche ergibt einen Balken.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>Eingriff</translation>
    </message>
    <message numerus="yes">
        <source>epoch %1: %Ln mistake(s)</source>
        <translation>
            <numerusform>Epoche %1: %Ln Fehler</numerusform>
            <numerusform>Epoche %1: %Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>epoch %1: %2, test %3</source>
        <translation>Epoche %1: %2, Test %3</translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation>Epoche %1: %2</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>Zielwerte</translation>
    </message>
    <message>
        <source>one hidden neuron’s part</source>
        <translation>Anteil eines verb. Neurons</translation>
    </message>
    <message>
        <source>output $y$</source>
        <translation>Ausgabe $y$</translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation>Kurve zeichnen</translation>
    </message>
    <message>
        <source>always 0</source>
        <translation>immer 0</translation>
    </message>
    <message>
        <source>always 1</source>
        <translation>immer 1</translation>
    </message>
    <message>
        <source>no line</source>
        <translation>keine Gerade</translation>
    </message>
    <message>
        <source>Choose a function</source>
        <translation>Funktion wählen</translation>
    </message>
    <message>
        <source>sigmoid, steepness %1</source>
        <translation>Sigmoide, Steilheit %1</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>At %1 = %2: loss %3, slope %4</source>
        <translation>Bei %1 = %2: Verlust %3, Steigung %4</translation>
    </message>
    <message>
        <source>Drag a weight</source>
        <translation>Gewicht ziehen</translation>
    </message>
    <message>
        <source>path, a dot for each update</source>
        <translation>Weg, ein Punkt je Update</translation>
    </message>
    <message>
        <source>The weights have left the map.</source>
        <translation>Die Gewichte haben die Karte verlassen.</translation>
    </message>
    <message>
        <source>Choose a start</source>
        <translation>Start wählen</translation>
    </message>
    <message>
        <source>direction %1</source>
        <translation>Richtung %1</translation>
    </message>
    <message>
        <source>The input plane</source>
        <translation>Die Eingabeebene</translation>
    </message>
    <message>
        <source>After hidden layer %1</source>
        <translation>Nach verborgener Schicht %1</translation>
    </message>
    <message>
        <source>After hidden layer %1: a flat view of its %2 dimensions</source>
        <translation>Nach verborgener Schicht %1: flaches Bild ihrer %2 Dimensionen</translation>
    </message>
    <message>
        <source>On the way through hidden layer %1</source>
        <translation>Unterwegs durch verborgene Schicht %1</translation>
    </message>
    <message>
        <source>positive weight</source>
        <translation>positives Gewicht</translation>
    </message>
    <message>
        <source>negative weight</source>
        <translation>negatives Gewicht</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>output: %1</source>
        <translation>Ausgabe: %1</translation>
    </message>
    <message>
        <source>hidden: %1</source>
        <translation>verb.: %1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>output low</source>
        <translation>Ausgabe niedrig</translation>
    </message>
    <message>
        <source>output high</source>
        <translation>Ausgabe hoch</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>where a grid of inputs lands</source>
        <translation>Bild eines Eingabegitters</translation>
    </message>
    <message>
        <source>earlier lines</source>
        <translation>frühere Geraden</translation>
    </message>
    <message>
        <source>Shaded with the other %1 inputs held at their means.</source>
        <translation>Färbung mit den übrigen %1 Eingaben auf ihrem Mittelwert.</translation>
    </message>
    <message>
        <source>Shaded with the others held at their means: %1.</source>
        <translation>Färbung mit den übrigen auf ihrem Mittelwert: %1.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>demands</source>
        <translation>fordert</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>true ↓  guess →</source>
        <translation>wahr ↓  geschätzt →</translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln test row(s)</source>
        <translation>
            <numerusform>Gezählt: %Ln Testzeile</numerusform>
            <numerusform>Gezählt: %Ln Testzeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln training row(s)</source>
        <translation>
            <numerusform>Gezählt: %Ln Trainingszeile</numerusform>
            <numerusform>Gezählt: %Ln Trainingszeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 random starts, %2 epochs each</source>
        <translation>%1 Zufallsstarts, je %2 Epochen</translation>
    </message>
    <message>
        <source>Training… %1 of %2</source>
        <translation>Training… %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 starts get every row right after %3 epochs</source>
        <translation>%1 von %2 Starts lösen nach %3 Epochen alle Zeilen</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>Verlust %1</translation>
    </message>
    <message>
        <source>With the weights held still: %1 of %2 right</source>
        <translation>Bei festen Gewichten: %1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1 of %2 right, loss %3</source>
        <translation>%1 von %2 richtig, Verlust %3</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, gesperrt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>Epoch %1, step %2</source>
        <translation>Epoche %1, Schritt %2</translation>
    </message>
    <message>
        <source>A range of steps must rise, and give no more than the limit of %1 pictures.</source>
        <translation>Ein Schrittbereich muss aufsteigen und darf höchstens %1 Bilder ergeben.</translation>
    </message>
    <message>
        <source>This lesson has no figures.</source>
        <translation>Diese Lektion hat keine Abbildungen.</translation>
    </message>
    <message>
        <source>A grid can hold no more than %1 steps.</source>
        <translation>Ein Raster fasst höchstens %1 Schritte.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 rows and %3 of %4 columns.</source>
        <translation>Gezeigt: %1 von %2 Zeilen und %3 von %4 Spalten.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your own language</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Manual, in English</source>
        <translation>Handbuch, auf Englisch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <comment>add the English word, for whoever cannot read this language</comment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>the bias of a neuron</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>0.5</source>
        <comment>one half, as this translation writes it</comment>
        <translation>0,5</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>This page is too large to show here.
Edit its file in a text editor.</source>
        <translation>Diese Seite ist zu groß für diese Ansicht.
Bearbeite ihre Datei in einem Texteditor.</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a task is worth</comment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Arrows drag. Space lets go.</source>
        <translation>Pfeile ziehen. Leertaste lässt los.</translation>
    </message>
    <message>
        <source>Page Down: next part. Space grabs or picks. Arrows move.</source>
        <translation>Bild ab: nächster Teil. Leertaste greift oder wählt. Pfeile bewegen.</translation>
    </message>
    <message>
        <source>towards the right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>towards the upper right</source>
        <translation>rechts oben</translation>
    </message>
    <message>
        <source>towards the top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>towards the upper left</source>
        <translation>links oben</translation>
    </message>
    <message>
        <source>towards the left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>towards the lower left</source>
        <translation>links unten</translation>
    </message>
    <message>
        <source>towards the bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>towards the lower right</source>
        <translation>rechts unten</translation>
    </message>
    <message>
        <source>%1 of the plane</source>
        <translation>%1 der Ebene</translation>
    </message>
    <message>
        <source>%1 of the plane, %2</source>
        <translation>%1 der Ebene, %2</translation>
    </message>
    <message>
        <source>evenly around the middle</source>
        <translation>gleichmäßig um die Mitte</translation>
    </message>
    <message>
        <source>Across: %1, from %2 to %3. Upwards: %4, from %5 to %6.</source>
        <translation>Waagerecht: %1, von %2 bis %3. Senkrecht: %4, von %5 bis %6.</translation>
    </message>
    <message>
        <source>The line of %1, to slide</source>
        <translation>Die Gerade von %1, zum Verschieben</translation>
    </message>
    <message>
        <source>A dot on the line of %1, to turn it</source>
        <translation>Ein Griff an der Geraden von %1, zum Drehen</translation>
    </message>
    <message>
        <source>Row %1 at %2: %3, wrong</source>
        <translation>Zeile %1 bei %2: %3, falsch</translation>
    </message>
    <message>
        <source>Row %1 at %2: %3</source>
        <translation>Zeile %1 bei %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s), centred on %2.</source>
        <translation>
            <numerusform>%1: %Ln Punkt, bei %2.</numerusform>
            <numerusform>%1: %Ln Punkte, um %2 herum.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2 at the left, %3 at zero and %4 at the right.</source>
        <translation>%1 ist links %2, bei null %3 und rechts %4.</translation>
    </message>
    <message>
        <source>At $z = %1$ it is %2.</source>
        <translation>Bei $z = %1$ ist der Wert %2.</translation>
    </message>
    <message>
        <source>An epoch to go to</source>
        <translation>Eine Epoche zum Anspringen</translation>
    </message>
    <message>
        <source>At %1: target %2, output %3</source>
        <translation>Bei %1: Zielwert %2, Ausgabe %3</translation>
    </message>
    <message>
        <source>A pen, to draw the targets</source>
        <translation>Ein Stift, um die Zielwerte zu zeichnen</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1, gewählt</translation>
    </message>
    <message>
        <source>The loss is %1 at the left and %2 at the right. It is lowest, %3, at %4.</source>
        <translation>Der Verlust ist links %1 und rechts %2. Am kleinsten, %3, ist er bei %4.</translation>
    </message>
    <message>
        <source>The loss is lowest, %1, near %2.</source>
        <translation>Am kleinsten, %1, ist der Verlust nahe %2.</translation>
    </message>
    <message>
        <source>The path leads from %1 to %2.</source>
        <translation>Der Weg führt von %1 nach %2.</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1: %Ln neuron(s), %2.</source>
        <translation>
            <numerusform>Schicht %1: %Ln Neuron, %2.</numerusform>
            <numerusform>Schicht %1: %Ln Neuronen, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is high on %2.</source>
        <translation>%1 ist hoch auf %2.</translation>
    </message>
    <message>
        <source>The output is high on %1.</source>
        <translation>Die Ausgabe ist hoch auf %1.</translation>
    </message>
    <message>
        <source>Start %1, stuck</source>
        <translation>Start %1, festgefahren</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Perceptron Lab stopped before the changes to %1 were saved. Restore them?</source>
        <translation>Perceptron Lab wurde beendet, bevor die Änderungen an %1 gespeichert waren. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Last change: %1</source>
        <translation>Letzte Änderung: %1</translation>
    </message>
    <message>
        <source>The file has been saved since then. Saving the restored changes would replace that newer version.</source>
        <translation>Die Datei wurde seitdem gespeichert. Wenn du die wiederhergestellten Änderungen speicherst, ersetzen sie diese neuere Fassung.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask Me &amp;Next Time</source>
        <translation>&amp;Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Your latest changes would not survive a crash. %1</source>
        <translation>Deine letzten Änderungen würden einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>In %1, the commas could be decimal signs or could separate numbers. Write decimals with a point, or separate with spaces.</source>
        <translation>In %1 können die Kommas Dezimalzeichen sein oder Zahlen trennen. Schreibe Dezimalzahlen mit Punkt oder trenne mit Leerzeichen.</translation>
    </message>
    <message>
        <source>The brackets are nested deeper than the limit of %1 levels.</source>
        <translation>Die Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The decimal mark in CSV; commas go with semicolons.</source>
        <translation>Das Dezimalzeichen in CSV; zum Komma gehören Semikolons.</translation>
    </message>
    <message>
        <source>%1 is one of this command’s inputs. Choose another name for the output.</source>
        <translation>%1 ist eine der Eingaben dieses Befehls. Wähle für die Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>Writes the students’ copy of a lesson, with no key and no work.</source>
        <translation>Schreibt die Kopie einer Lektion für Lernende, ohne Lösungen und ohne Bearbeitung.</translation>
    </message>
    <message>
        <source>The comments in %1 are not kept.</source>
        <translation>Die Kommentare in %1 bleiben nicht erhalten.</translation>
    </message>
    <message>
        <source>CSV with decimal points (*.csv)</source>
        <translation>CSV mit Dezimalpunkt (*.csv)</translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons (*.csv)</source>
        <translation>CSV mit Dezimalkomma und Semikolon (*.csv)</translation>
    </message>
    <message>
        <source>This page cannot be run, since that would give its answer away.</source>
        <translation>Diese Seite lässt sich nicht ausführen, denn das würde die Antwort verraten.</translation>
    </message>
    <message>
        <source>Any figure (*.png *.svg *.pdf)</source>
        <translation>Jede Abbildung (*.png *.svg *.pdf)</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program since you opened or saved it. Saving would replace that version. To keep both, cancel and use Save As.</source>
        <translation>%1 wurde seit dem Öffnen oder Speichern von einem anderen Fenster oder Programm geändert. Speichern würde diese Fassung ersetzen. Um beide zu behalten, brich ab und wähle „Speichern unter“.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>%1 has comments, which saving does not keep. To keep them, cancel and use Save As.</source>
        <translation>%1 enthält Kommentare, die beim Speichern verloren gehen. Um sie zu behalten, brich ab und wähle „Speichern unter“.</translation>
    </message>
    <message>
        <source>&amp;Save Without Them</source>
        <translation>&amp;Ohne Kommentare speichern</translation>
    </message>
    <message>
        <source>The editor holds a draft for page %1 that has not been applied, and cannot be saved.</source>
        <translation>Der Editor enthält für Seite %1 einen Entwurf, der nicht übernommen wurde und sich nicht speichern lässt.</translation>
    </message>
    <message>
        <source>&amp;Discard the Draft</source>
        <translation>Entwurf &amp;verwerfen</translation>
    </message>
    <message>
        <source>The sandbox holds data or a network of your own. Replace it with this page? To keep it, cancel and save the sandbox as a file first.</source>
        <translation>Die Sandbox enthält eigene Daten oder ein eigenes Netz. Durch diese Seite ersetzen? Um sie zu behalten, brich ab und speichere die Sandbox zuerst als Datei.</translation>
    </message>
    <message>
        <source>A page of an assignment cannot be opened in the sandbox, which would show all that the page hides.</source>
        <translation>Eine Seite einer Hausaufgabe lässt sich nicht in der Sandbox öffnen, denn dort wäre alles Verborgene zu sehen.</translation>
    </message>
    <message>
        <source>This is a students’ copy, so you already see it as a student does.</source>
        <translation>Dies ist eine Kopie für Lernende; du siehst sie also schon wie sie.</translation>
    </message>
    <message>
        <source>Before students get this copy:</source>
        <translation>Bevor die Lernenden diese Kopie erhalten:</translation>
    </message>
    <message>
        <source>&amp;Save the Copy Anyway</source>
        <translation>Kopie &amp;trotzdem speichern</translation>
    </message>
    <message>
        <source>The network’s shape is locked on this page.</source>
        <translation>Die Form des Netzes ist auf dieser Seite gesperrt.</translation>
    </message>
    <message>
        <source>Show my solution</source>
        <translation>Meine Lösung zeigen</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries.</source>
        <translation>%1 hat mehr als die erlaubten %2 Einträge.</translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The penalty, %1, and the learning rate, %2, are probably too large together.</source>
        <translation>Das Training wurde angehalten, weil der nächste Schritt überlaufen würde. Der Strafterm, %1, und die Lernrate, %2, sind zusammen wohl zu groß.</translation>
    </message>
    <message>
        <source>A locked weight has been changed.</source>
        <translation>Ein gesperrtes Gewicht wurde geändert.</translation>
    </message>
    <message>
        <source>the network has too many hidden neurons</source>
        <translation>das Netz hat zu viele verborgene Neuronen</translation>
    </message>
    <message>
        <source>the run took more than %1 epochs</source>
        <translation>der Lauf dauerte mehr als %1 Epochen</translation>
    </message>
    <message>
        <source>Some blanks are still empty.</source>
        <translation>Einige Lücken sind noch leer.</translation>
    </message>
    <message>
        <source>Your answer is about the numbers on tab %1.</source>
        <translation>Deine Antwort gilt für die Zahlen auf Reiter %1.</translation>
    </message>
    <message>
        <source>The numbers on show have been changed, but the question is about the original ones. Ctrl+L brings them back.</source>
        <translation>Die gezeigten Zahlen wurden geändert, die Frage gilt aber für die ursprünglichen. Strg+L holt sie zurück.</translation>
    </message>
    <message>
        <source>This task draws other numbers, but one of its answers is a typed number, which would stay the same. Choose a quantity as the answer, or draw no numbers.</source>
        <translation>Diese Aufgabe zieht andere Zahlen, aber eine ihrer Antworten ist eine eingetippte Zahl, die gleich bliebe. Wähle eine Größe als Antwort oder ziehe keine Zahlen.</translation>
    </message>
    <message>
        <source>the kind of task</source>
        <translation>Art der Aufgabe</translation>
    </message>
    <message>
        <source>the wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>the order of the options</source>
        <translation>Reihenfolge der Optionen</translation>
    </message>
    <message>
        <source>the options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>the task’s goal</source>
        <translation>Ziel der Aufgabe</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>the layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>the starting weights</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>the learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>the training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>the panels or controls</source>
        <translation>Ansichten oder Bedienelemente</translation>
    </message>
    <message>
        <source>what is hidden</source>
        <translation>Verborgenes</translation>
    </message>
    <message>
        <source>what is locked</source>
        <translation>Gesperrtes</translation>
    </message>
    <message>
        <source>%1 starts solved.</source>
        <translation>%1 ist von Anfang an gelöst.</translation>
    </message>
    <message>
        <source>%1 shows its own answer to a student who steps forward. Hide its controls until it is answered.</source>
        <translation>%1 zeigt die eigene Antwort, sobald man einen Schritt weitergeht. Verbirg die Bedienelemente bis zur Antwort.</translation>
    </message>
    <message>
        <source>%1 shows its own answer. Hide its outputs or weights until it is answered.</source>
        <translation>%1 zeigt die eigene Antwort. Verbirg die Ausgaben oder Gewichte bis zur Antwort.</translation>
    </message>
    <message>
        <source>This is already a students’ copy or a hand-in. Make copies from your own file.</source>
        <translation>Dies ist schon eine Kopie für Lernende oder eine Abgabe. Erstelle Kopien aus deiner eigenen Datei.</translation>
    </message>
    <message>
        <source>%1 starts from its own weights and data, not from those that you have tried on it. The editor can make those the start.</source>
        <translation>%1 beginnt mit den eigenen Gewichten und Daten, nicht mit denen, die du dort ausprobiert hast. Im Editor kannst du diese zum Start machen.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Diese Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a hand-in, but a file of the kind “%1”.</source>
        <translation>Dies ist keine Abgabe, sondern eine Datei der Art „%1“.</translation>
    </message>
    <message>
        <source>this key gives the points all the same</source>
        <translation>diese Musterlösung gibt die Punkte trotzdem</translation>
    </message>
    <message>
        <source>an answer is not a number</source>
        <translation>eine Antwort ist keine Zahl</translation>
    </message>
    <message>
        <source>the key’s typed answer does not follow the student’s own numbers</source>
        <translation>die eingetippte Antwort der Musterlösung folgt nicht den persönlichen Zahlen</translation>
    </message>
    <message>
        <source>This may be another assignment: its title is %1.</source>
        <translation>Dies ist vielleicht eine andere Hausaufgabe: Ihr Titel ist %1.</translation>
    </message>
    <message>
        <source>The file has been edited so that it is no longer an assignment.</source>
        <translation>Die Datei wurde so bearbeitet, dass sie keine Hausaufgabe mehr ist.</translation>
    </message>
    <message>
        <source>the key has no such task</source>
        <translation>die Musterlösung hat keine solche Aufgabe</translation>
    </message>
    <message>
        <source>the question differs from the key’s in %1</source>
        <translation>die Frage weicht von der Musterlösung ab (%1)</translation>
    </message>
    <message>
        <source>%1 is a students’ copy or a hand-in, which has no answer key. Mark against your own file.</source>
        <translation>%1 ist eine Kopie für Lernende oder eine Abgabe und enthält keine Lösungen. Bewerte mit deiner eigenen Datei.</translation>
    </message>
    <message>
        <source>This page of the assignment cannot be run on from here, since later steps could give its answer away.</source>
        <translation>Diese Seite der Hausaufgabe lässt sich von hier nicht weiter ausführen, denn spätere Schritte könnten die Antwort verraten.</translation>
    </message>
    <message>
        <source>This page of the assignment hides numbers or asks for them, so its network’s numbers cannot be written out.</source>
        <translation>Diese Seite der Hausaufgabe verbirgt Zahlen oder fragt nach ihnen; die Zahlen ihres Netzes lassen sich daher nicht ausgeben.</translation>
    </message>
    <message>
        <source>Of this page of the assignment, only the panels that it shows can be exported.</source>
        <translation>Von dieser Seite der Hausaufgabe lassen sich nur die Ansichten exportieren, die sie zeigt.</translation>
    </message>
    <message>
        <source>This control is locked on this page.</source>
        <translation>Dieses Bedienelement ist auf dieser Seite gesperrt.</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and %2.</source>
        <translation>%1 muss zwischen 0 und %2 liegen.</translation>
    </message>
    <message>
        <source>Use the draft anyway</source>
        <translation>Trotzdem übernehmen</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Use these weights as the start</source>
        <translation>Diese Gewichte als Start verwenden</translation>
    </message>
    <message>
        <source>The page then starts from the weights, data and settings on show.</source>
        <translation>Die Seite beginnt dann mit den gezeigten Gewichten, Daten und Einstellungen.</translation>
    </message>
    <message>
        <source>The page has been changed since you began this draft. Using the draft would undo that change.</source>
        <translation>Die Seite wurde geändert, seit du diesen Entwurf begonnen hast. Ihn zu übernehmen würde diese Änderung rückgängig machen.</translation>
    </message>
    <message>
        <source>In an assignment, what the task does not ask for is locked too, unless you allow it:</source>
        <translation>In einer Hausaufgabe ist auch gesperrt, was die Aufgabe nicht verlangt, außer du erlaubst es:</translation>
    </message>
    <message>
        <source>Students may try other weights</source>
        <translation>Lernende dürfen andere Gewichte probieren</translation>
    </message>
    <message>
        <source>Students may try other data</source>
        <translation>Lernende dürfen andere Daten probieren</translation>
    </message>
    <message>
        <source>Give the points for a longer run too</source>
        <translation>Punkte auch für einen längeren Lauf geben</translation>
    </message>
    <message>
        <source>Hints: Enter starts the next, Shift+Enter a new line</source>
        <translation>Tipps: Eingabe für den nächsten, Umschalt+Eingabe für eine Zeile</translation>
    </message>
    <message>
        <source>[Picture not shown]</source>
        <translation>[Bild nicht gezeigt]</translation>
    </message>
    <message>
        <source>[Picture not shown: %1]</source>
        <translation>[Bild nicht gezeigt: %1]</translation>
    </message>
    <message>
        <source>**Not recorded.** %1</source>
        <translation>**Nicht erfasst.** %1</translation>
    </message>
    <message>
        <source>You solved this earlier. That solution is kept, and is what will be marked.</source>
        <translation>Du hast das vorhin gelöst. Diese Lösung bleibt erhalten und wird bewertet.</translation>
    </message>
    <message>
        <source>locked on this page</source>
        <translation>auf dieser Seite gesperrt</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and Ctrl+Tab leaves the table.</source>
        <translation>Tab geht zur nächsten Zelle, Strg+Tab verlässt die Tabelle.</translation>
    </message>
    <message>
        <source>Shift with an arrow key reaches every cell.</source>
        <translation>Umschalt mit einer Pfeiltaste erreicht jede Zelle.</translation>
    </message>
    <message>
        <source>There is no next cell for this number. Choose a cell, or press Ctrl+Tab to leave the table.</source>
        <translation>Für diese Zahl gibt es keine nächste Zelle. Wähle eine Zelle oder verlasse die Tabelle mit Strg+Tab.</translation>
    </message>
    <message>
        <source>This weight is locked, so it cannot be changed.</source>
        <translation>Dieses Gewicht ist gesperrt und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>This weight is hidden, so it cannot be changed.</source>
        <translation>Dieses Gewicht ist verborgen und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>This value is locked or computed, so it cannot be changed.</source>
        <translation>Dieser Wert ist gesperrt oder berechnet und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>This cell has no number to change.</source>
        <translation>Diese Zelle enthält keine Zahl, die sich ändern ließe.</translation>
    </message>
    <message>
        <source>That would change a hidden weight.</source>
        <translation>Das würde ein verborgenes Gewicht ändern.</translation>
    </message>
    <message>
        <source>What the target is; by default as its values look.</source>
        <translation>Was der Zielwert ist; sonst nach seinen Werten.</translation>
    </message>
    <message>
        <source>The classes: %1</source>
        <translation>Die Klassen: %1</translation>
    </message>
    <message>
        <source>The column %1 is left out. %2</source>
        <translation>Die Spalte %1 entfällt. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out (%1). %2</source>
        <translation>
            <numerusform>%Ln Zeile entfällt (%1). %2</numerusform>
            <numerusform>%Ln Zeilen entfallen (%1). %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Sh&amp;eet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>It is &amp;a</source>
        <translation>Er &amp;ist eine</translation>
    </message>
    <message>
        <source>Standardise the target too</source>
        <translation>Auch den Zielwert standardisieren</translation>
    </message>
    <message>
        <source>The network learns the scaled target. Its answers are shown in the data’s own units.</source>
        <translation>Das Netz lernt den skalierten Zielwert. Seine Antworten erscheinen in den Einheiten der Daten.</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>K&amp;odierung</translation>
    </message>
    <message>
        <source>The last %1 columns, as one class</source>
        <translation>Die letzten %1 Spalten als eine Klasse</translation>
    </message>
    <message>
        <source>Decimal points: 1,000.5</source>
        <translation>Dezimalpunkt: 1,000.5</translation>
    </message>
    <message>
        <source>Decimal commas: 1.000,5</source>
        <translation>Dezimalkomma: 1.000,5</translation>
    </message>
    <message>
        <source>Take the last two columns as one class</source>
        <translation>Die letzten zwei Spalten als eine Klasse nehmen</translation>
    </message>
    <message>
        <source>%1 (target)</source>
        <translation>%1 (Zielwert)</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <translation>Vorhersage für %1</translation>
    </message>
    <message>
        <source>mean + deviation·%1</source>
        <translation>Mittelwert + Streuung·%1</translation>
    </message>
    <message>
        <source>Record these weights</source>
        <translation>Diese Gewichte erfassen</translation>
    </message>
    <message>
        <source>In the data’s own units that is %1, and the target is %2.</source>
        <translation>In den Einheiten der Daten ist das %1, und der Zielwert ist %2.</translation>
    </message>
    <message>
        <source>loss %1 on the scaled target, typically off by %2</source>
        <translation>Verlust %1 beim skalierten Zielwert, typischer Fehler %2</translation>
    </message>
    <message>
        <source>Try a new row</source>
        <translation>Neue Zeile ausprobieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln Merkmal</numerusform>
            <numerusform>%Ln Merkmalen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Predict %1 from %2, with %3.</source>
        <translation>%1 aus %2 vorhersagen, mit %3.</translation>
    </message>
    <message>
        <source>Tell %1 classes apart from %2, with %3.</source>
        <translation>%1 Klassen anhand von %2 unterscheiden, mit %3.</translation>
    </message>
    <message>
        <source>Tell %1 kinds of %2 from %3, with %4.</source>
        <translation>%1 Arten von %2 anhand von %3 unterscheiden, mit %4.</translation>
    </message>
    <message>
        <source>Row %1 is in sparse ARFF, which cannot be read. Convert it with Weka’s filter SparseToNonSparse.</source>
        <translation>Zeile %1 ist in dünn besetztem ARFF geschrieben, das sich nicht lesen lässt. Wandle sie mit Wekas Filter SparseToNonSparse um.</translation>
    </message>
    <message>
        <source>This ARFF file has no line @data.</source>
        <translation>Diese ARFF-Datei hat keine Zeile @data.</translation>
    </message>
    <message>
        <source>This is a text table, which has no sheets.</source>
        <translation>Dies ist eine Texttabelle; sie hat keine Blätter.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Sie ist leer.</translation>
    </message>
    <message>
        <source>Most of its cells are empty.</source>
        <translation>Die meisten ihrer Zellen sind leer.</translation>
    </message>
    <message>
        <source>It was not chosen.</source>
        <translation>Sie wurde nicht gewählt.</translation>
    </message>
    <message>
        <source>It is one of the last columns, which together give a class.</source>
        <translation>Sie ist eine der letzten Spalten, die zusammen eine Klasse angeben.</translation>
    </message>
    <message>
        <source>It mixes words and numbers.</source>
        <translation>Sie mischt Wörter und Zahlen.</translation>
    </message>
    <message>
        <source>It holds text. Choose it to get a 0/1 input for each value.</source>
        <translation>Sie enthält Text. Wähle sie, um für jeden Wert eine 0/1-Eingabe zu erhalten.</translation>
    </message>
    <message>
        <source>Row %1 could be a header or data. Say whether the table has a header.</source>
        <translation>Zeile %1 könnte eine Kopfzeile sein oder Daten enthalten. Gib an, ob die Tabelle eine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>This sheet holds no table of two or more columns. Choose another sheet.</source>
        <translation>Dieses Blatt enthält keine Tabelle mit mindestens zwei Spalten. Wähle ein anderes Blatt.</translation>
    </message>
    <message>
        <source>Row %1, column %2 (%3)</source>
        <translation>Zeile %1, Spalte %2 (%3)</translation>
    </message>
    <message>
        <source>The point in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation>Der Punkt in %1 könnte Dezimalstellen oder Tausender abtrennen. Gib das Dezimalzeichen an.</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no.</source>
        <translation>%1 ist weder ja noch nein.</translation>
    </message>
    <message>
        <source>This formula has no stored value. Open the workbook in a spreadsheet and save it again.</source>
        <translation>Diese Formel hat keinen gespeicherten Wert. Öffne die Arbeitsmappe in einer Tabellenkalkulation und speichere sie erneut.</translation>
    </message>
    <message>
        <source>%1 is in a column that mixes percentages and fractions. Write them all one way.</source>
        <translation>%1 steht in einer Spalte, die Prozentangaben und Bruchteile mischt. Schreibe alle auf dieselbe Art.</translation>
    </message>
    <message>
        <source>The column %1 has %2 different values, and each would be an input. The limit is %3 inputs.</source>
        <translation>Die Spalte %1 hat %2 verschiedene Werte, und jeder wäre eine Eingabe. Erlaubt sind %3 Eingaben.</translation>
    </message>
    <message>
        <source>Row %1: of several target columns, exactly one must be 1 and the others 0.</source>
        <translation>Zeile %1: Von mehreren Zielspalten muss genau eine 1 sein und die anderen 0.</translation>
    </message>
    <message>
        <source>There is no column to use as an input.</source>
        <translation>Es gibt keine Spalte, die als Eingabe dienen kann.</translation>
    </message>
    <message>
        <source>Several target columns are one class, and cannot be a quantity.</source>
        <translation>Mehrere Zielspalten sind eine Klasse und können keine Größe sein.</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>Das Blatt</translation>
    </message>
    <message>
        <source>The sheet has more than the limit of %1 rows.</source>
        <translation>Das Blatt hat mehr als die erlaubten %1 Zeilen.</translation>
    </message>
    <message>
        <source>This is not a text table or an .xlsx workbook. Copy its cells and paste them, or save it as CSV or .xlsx, with no password.</source>
        <translation>Dies ist weder eine Texttabelle noch eine .xlsx-Arbeitsmappe. Kopiere die Zellen und füge sie ein, oder speichere sie ohne Passwort als CSV oder .xlsx.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffne sie in einer Tabellenkalkulation und speichere sie erneut.</translation>
    </message>
    <message>
        <source>The workbook</source>
        <translation>Die Arbeitsmappe</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are: %2.</source>
        <translation>Es gibt kein Blatt %1. Die Blätter sind: %2.</translation>
    </message>
    <message>
        <source>Set the weights, and then record them as your answer.</source>
        <translation>Stelle die Gewichte ein und erfasse sie dann als deine Antwort.</translation>
    </message>
    <message>
        <source>The weights that you recorded are kept, and are what will be marked. Record again to replace them.</source>
        <translation>Die erfassten Gewichte bleiben erhalten und werden bewertet. Erfasse erneut, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 asks for numbers that %2 shows.</source>
        <translation>%1 fragt nach Zahlen, die %2 zeigt.</translation>
    </message>
    <message>
        <source>What this page hides stays hidden, since your answer is to be marked.</source>
        <translation>Was diese Seite verbirgt, bleibt verborgen, denn deine Antwort wird bewertet.</translation>
    </message>
    <message>
        <source>%1, since %2 = %3</source>
        <translation>%1, denn %2 = %3</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>type a value</source>
        <translation>Wert eintippen</translation>
    </message>
    <message>
        <source>The network answers: %1</source>
        <translation>Das Netz antwortet: %1</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Loss %1, on the scaled target</source>
        <translation>Verlust %1, beim skalierten Zielwert</translation>
    </message>
    <message>
        <source>It is the same in every row.</source>
        <translation>Sie ist in jeder Zeile gleich.</translation>
    </message>
    <message>
        <source>This kind of task takes no %1.</source>
        <translation>Diese Art von Aufgabe hat kein %1.</translation>
    </message>
    <message>
        <source>The target’s column, or several one-hot ones; usually the last.</source>
        <translation>Die Spalte des Zielwerts oder mehrere One-Hot-Spalten; meist die letzte.</translation>
    </message>
    <message>
        <source>A workbook’s sheet; by default the first that holds a table.</source>
        <translation>Das Blatt einer Arbeitsmappe; sonst das erste mit einer Tabelle.</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Was entfällt</translation>
    </message>
    <message>
        <source>Class (a category)</source>
        <translation>Klasse (Kategorie)</translation>
    </message>
    <message>
        <source>Quantity (a number)</source>
        <translation>Größe (Zahl)</translation>
    </message>
    <message>
        <source>Read it as windows-1252 (Western European)</source>
        <translation>Als windows-1252 (westeuropäisch) lesen</translation>
    </message>
    <message>
        <source>%1 could be the target: learn that instead</source>
        <translation>%1 könnte der Zielwert sein: lieber diesen lernen</translation>
    </message>
    <message>
        <source>Open a Lesson or a Table</source>
        <translation>Lektion oder Tabelle öffnen</translation>
    </message>
    <message>
        <source>Lessons and tables (*.plab %1)</source>
        <translation>Lektionen und Tabellen (*.plab %1)</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>It is an identifier, such as a name or a row number.</source>
        <translation>Sie ist eine Kennung, etwa ein Name oder eine Zeilennummer.</translation>
    </message>
    <message>
        <source>It only marks rows for training or testing.</source>
        <translation>Sie teilt die Zeilen nur in Training und Test ein.</translation>
    </message>
    <message>
        <source>The value for %1 is missing.</source>
        <translation>Der Wert für %1 fehlt.</translation>
    </message>
    <message>
        <source>Units under the header are not data.</source>
        <translation>Einheiten unter der Kopfzeile sind keine Daten.</translation>
    </message>
    <message>
        <source>Totals and notes under the table are not data.</source>
        <translation>Summen und Anmerkungen unter der Tabelle sind keine Daten.</translation>
    </message>
    <message>
        <source>This file is in LIBSVM format, with cells such as 3:0.5, which cannot be read. Save it as CSV, with one column for each input.</source>
        <translation>Diese Datei hat das LIBSVM-Format mit Zellen wie 3:0.5, das nicht gelesen werden kann. Speichere sie als CSV, mit einer Spalte je Eingabe.</translation>
    </message>
    <message>
        <source>%1, with a probability of %2</source>
        <translation>%1, mit einer Wahrscheinlichkeit von %2</translation>
    </message>
    <message>
        <source>%1. But %2 = %3 is far outside the data (%4 to %5), so do not rely on it.</source>
        <translation>%1. Aber %2 = %3 liegt weit außerhalb der Daten (%4 bis %5), daher ist darauf kein Verlass.</translation>
    </message>
    <message>
        <source>true ↓</source>
        <translation>wahr ↓</translation>
    </message>
    <message>
        <source>%1. Columns are guesses.</source>
        <translation>%1. Spalten sind Schätzungen.</translation>
    </message>
    <message>
        <source>by the error, t − y</source>
        <translation>nach dem Fehler, t − y</translation>
    </message>
    <message>
        <source>by the target</source>
        <translation>nach dem Zielwert</translation>
    </message>
    <message>
        <source>Hebb: on every row</source>
        <translation>Hebb: bei jeder Zeile</translation>
    </message>
    <message>
        <source>At a tie</source>
        <translation>Bei Gleichstand</translation>
    </message>
    <message>
        <source>output is high (≥)</source>
        <translation>Ausgabe hoch (≥)</translation>
    </message>
    <message>
        <source>output is low (&gt;)</source>
        <translation>Ausgabe niedrig (&gt;)</translation>
    </message>
    <message>
        <source>Output bias</source>
        <translation>Bias der Ausgabe</translation>
    </message>
    <message>
        <source>Layer %1 bias</source>
        <translation>Bias Schicht %1</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>gewöhnlich</translation>
    </message>
    <message>
        <source>This whole layer is frozen.</source>
        <translation>Diese ganze Schicht ist eingefroren.</translation>
    </message>
    <message>
        <source>Squared loss</source>
        <translation>Quadr. Verlust</translation>
    </message>
    <message>
        <source>with the ½</source>
        <translation>mit dem ½</translation>
    </message>
    <message>
        <source>without the ½</source>
        <translation>ohne das ½</translation>
    </message>
    <message>
        <source>Over rows</source>
        <translation>Über Zeilen</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreibweise</translation>
    </message>
    <message>
        <source>a bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>a threshold θ</source>
        <translation>Schwelle θ</translation>
    </message>
    <message>
        <source>Sign of δ</source>
        <translation>Vorzeichen von δ</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>Von −1 bis 1</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <translation>Gleichrichter</translation>
    </message>
    <message>
        <source>bipolar sigmoid</source>
        <translation>bipolare Sigmoide</translation>
    </message>
    <message>
        <source>leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>Hebb rule</source>
        <translation>Hebb-Regel</translation>
    </message>
    <message>
        <source>take the mean</source>
        <translation>Mittelwert bilden</translation>
    </message>
    <message>
        <source>take the sum</source>
        <translation>Summe bilden</translation>
    </message>
    <message>
        <source>A layer without a bias cannot give the same answers in the other coding.</source>
        <translation>Eine Schicht ohne Bias kann in der anderen Kodierung nicht dieselben Antworten geben.</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Konventionen</translation>
    </message>
    <message>
        <source>$y = 1$ if %1, otherwise %2</source>
        <translation>$y = 1$, wenn %1, sonst %2</translation>
    </message>
    <message>
        <source>On every row:</source>
        <translation>Bei jeder Zeile:</translation>
    </message>
    <message>
        <source>$s = 1$ if $t = 1$, otherwise −1</source>
        <translation>$s = 1$, wenn $t = 1$, sonst −1</translation>
    </message>
    <message>
        <source>The optimizer and penalties then alter that step.</source>
        <translation>Optimierer und Strafterme verändern diesen Schritt dann noch.</translation>
    </message>
    <message>
        <source>(mean %1 of the batch)</source>
        <translation>(Mittel von %1 im Batch)</translation>
    </message>
    <message>
        <source>(summed %1 of the batch)</source>
        <translation>(Summe von %1 im Batch)</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>But the sum does not clear the margin, which counts as a mistake.</source>
        <translation>Aber die Summe übertrifft die Marge nicht, und das zählt als Fehler.</translation>
    </message>
    <message>
        <source>Each neuron adds rate·%1·input to its weights.</source>
        <translation>Jedes Neuron addiert Rate·%1·Eingabe zu seinen Gewichten.</translation>
    </message>
    <message>
        <source>Each wrong neuron adds rate·%1·input to its weights.</source>
        <translation>Jedes falsche Neuron addiert Rate·%1·Eingabe zu seinen Gewichten.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: one weight for each input, and no bias.</source>
        <translation>Zeile %1 hat %2 Zahlen, braucht aber %3: ein Gewicht für jede Eingabe und keinen Bias.</translation>
    </message>
    <message>
        <source>A margin needs update = &quot;target&quot;.</source>
        <translation>Eine Marge braucht update = &quot;target&quot;.</translation>
    </message>
    <message>
        <source>Without a bias, the line goes through the origin. Turn it by one of its dots.</source>
        <translation>Ohne Bias geht die Gerade durch den Ursprung. Sie lässt sich an einem ihrer Punkte drehen.</translation>
    </message>
    <message>
        <source>the notation</source>
        <translation>die Notation</translation>
    </message>
    <message>
        <source>The threshold has still to be taken away.</source>
        <translation>Der Schwellenwert muss noch abgezogen werden.</translation>
    </message>
    <message>
        <source>The sign is wrong. Here $\delta$ starts from %1.</source>
        <translation>Das Vorzeichen ist falsch. Hier geht $\delta$ von %1 aus.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Rows or batches ahead</source>
        <translation>Zeilen oder Batches voraus</translation>
    </message>
    <message>
        <source>mean over rows %1</source>
        <translation>Mittel über die Zeilen %1</translation>
    </message>
    <message>
        <source>sum over rows %1</source>
        <translation>Summe über die Zeilen %1</translation>
    </message>
    <message>
        <source>mean over %1 rows</source>
        <translation>Mittel über %1 Zeilen</translation>
    </message>
    <message>
        <source>sum over %1 rows</source>
        <translation>Summe über %1 Zeilen</translation>
    </message>
    <message>
        <source>next batch</source>
        <translation>nächster Batch</translation>
    </message>
    <message>
        <source>row %1 alone</source>
        <translation>nur Zeile %1</translation>
    </message>
    <message>
        <source>Writes a page’s panels as a picture, an animation or a table, or its network as Python.</source>
        <translation>Schreibt die Ansichten einer Seite als Bild, Animation oder Tabelle, oder ihr Netz als Python.</translation>
    </message>
    <message>
        <source>The panel, or several with commas; by default the page’s first.</source>
        <translation>Die Ansicht, oder mehrere mit Kommas; standardmäßig die erste der Seite.</translation>
    </message>
    <message>
        <source>Use a serif face, as a book does.</source>
        <translation>Eine Serifenschrift verwenden, wie in einem Buch.</translation>
    </message>
    <message>
        <source>How long a GIF rests on each step.</source>
        <translation>Wie lange ein GIF bei jedem Schritt verweilt.</translation>
    </message>
    <message>
        <source>What to hide, such as lines,legend,row-numbers.</source>
        <translation>Was verborgen wird, etwa lines,legend,row-numbers.</translation>
    </message>
    <message>
        <source>A GIF shows a range of steps, so it takes neither --all nor --grid.</source>
        <translation>Ein GIF zeigt eine Folge von Schritten und nimmt daher weder --all noch --grid.</translation>
    </message>
    <message>
        <source>export needs -o with a .png, .svg, .pdf, .gif, .csv, .py, .tex or .md file, not %1.</source>
        <translation>export braucht -o mit einer .png-, .svg-, .pdf-, .gif-, .csv-, .py-, .tex- oder .md-Datei, nicht %1.</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF-Animation</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX-Tabelle</translation>
    </message>
    <message>
        <source>Markdown table</source>
        <translation>Markdown-Tabelle</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Serif face, as in a boo&amp;k</source>
        <translation>Serifenschrift, wie im Buch</translation>
    </message>
    <message>
        <source>Legen&amp;d</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>Zeilennummern</translation>
    </message>
    <message>
        <source>In the same figure</source>
        <translation>In derselben Abbildung</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 needs something after it.</source>
        <translation>Nach %1 muss etwas folgen.</translation>
    </message>
    <message>
        <source>%1 needs a bracket after it.</source>
        <translation>Nach %1 muss eine Klammer folgen.</translation>
    </message>
    <message>
        <source>The command %1 is unknown.</source>
        <translation>Der Befehl %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>A formula is longer than the limit of %L1 characters.</source>
        <translation>Eine Formel ist länger als die Grenze von %L1 Zeichen.</translation>
    </message>
    <message>
        <source>A formula is nested deeper than the limit of %1 levels.</source>
        <translation>Eine Formel ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>geteilt durch</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>ist etwa</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>wird zu</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>geht nach</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>not</source>
        <translation>nicht</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>partiell</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>die Summe</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>das Produkt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>Klammer auf</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>Klammer zu</translation>
    </message>
    <message>
        <source>%1 over %2 of</source>
        <translation>%1 über %2 von</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 of</source>
        <translation>%1 von %2 bis %3 über</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 Quadrat</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 transponiert</translation>
    </message>
    <message>
        <source>%1 upper %2</source>
        <translation>%1 oben %2</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 hoch %2,</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1 Dach</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1 quer</translation>
    </message>
    <message>
        <source>the vector %1</source>
        <translation>der Vektor %1</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1 Tilde</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>der Bruch %1 durch %2, Ende des Bruchs,</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction</comment>
        <translation>%1 durch %2</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>die Wurzel aus %1,</translation>
    </message>
    <message>
        <source>root %1 of %2,</source>
        <translation>Wurzel %1 aus %2,</translation>
    </message>
    <message>
        <source>the matrix with the rows %1, end of matrix,</source>
        <translation>die Matrix mit den Zeilen %1, Ende der Matrix,</translation>
    </message>
    <message>
        <source>one of these cases: %1,</source>
        <translation>einer dieser Fälle: %1,</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>In the formula %1: %2</source>
        <translation>In der Formel %1: %2</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Kettenregel</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Erläuterung</translation>
    </message>
    <message>
        <source>a network without hard limiters</source>
        <translation>ein Netz ohne Schwellenfunktionen</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MB.</source>
        <translation>Das Bild ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation>Das Bild hat mehr als die Grenze von %L1 Pixeln.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture, or it is damaged.</source>
        <translation>Das ist kein PNG- oder JPEG-Bild, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>This page’s network</source>
        <translation>Das Netz dieser Seite</translation>
    </message>
    <message>
        <source>A page that takes an earlier page’s network follows every change to it, except in the weights that it has changed for itself.</source>
        <translation>Eine Seite, die das Netz einer früheren übernimmt, folgt jeder Änderung daran, außer bei den Gewichten, die sie selbst geändert hat.</translation>
    </message>
    <message>
        <source>is its own</source>
        <translation>ist ihr eigenes</translation>
    </message>
    <message>
        <source>is that of %1</source>
        <translation>ist das von %1</translation>
    </message>
    <message>
        <source>Remove the Unused Pictures</source>
        <translation>Unbenutzte Bilder entfernen</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Describe the picture, for those who cannot see it:</source>
        <translation>Beschreibe das Bild für alle, die es nicht sehen können:</translation>
    </message>
    <message>
        <source>Side by side with</source>
        <translation>Nebeneinander mit</translation>
    </message>
    <message>
        <source>A page with several tabs can show one of them beside the others, running in step.</source>
        <translation>Eine Seite mit mehreren Reitern kann einen davon neben den anderen zeigen, im Gleichschritt.</translation>
    </message>
    <message>
        <source>%1, which is above %2</source>
        <translation>%1, also über %2</translation>
    </message>
    <message>
        <source>%1, which is below %2</source>
        <translation>%1, also unter %2</translation>
    </message>
    <message>
        <source>%1, which just reaches %2</source>
        <translation>%1, also genau %2</translation>
    </message>
    <message>
        <source>If %1:</source>
        <translation>Wenn %1:</translation>
    </message>
    <message>
        <source>%1, mean over the rows</source>
        <translation>%1, Mittel über die Zeilen</translation>
    </message>
    <message>
        <source>%1, summed over the rows</source>
        <translation>%1, Summe über die Zeilen</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, also %2.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 ergibt %2.</translation>
    </message>
    <message>
        <source>%1 gives %2, and that gives %3.</source>
        <translation>%1 ergibt %2, und das ergibt %3.</translation>
    </message>
    <message>
        <source>Epoch %1, row %2</source>
        <translation>Epoche %1, Zeile %2</translation>
    </message>
    <message>
        <source>The Hebb rule learns from every row, and makes no guess.</source>
        <translation>Die Hebb-Regel lernt aus jeder Zeile und schätzt nicht.</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Edited; training goes on from here.</source>
        <translation>Geändert; das Training geht hier weiter.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>A trace can have no more than the limit of %L1 updates and %L2 weights in all.</source>
        <translation>Ein Protokoll darf höchstens %L1 Updates und insgesamt %L2 Gewichte haben.</translation>
    </message>
    <message>
        <source>Changed weights need the key network_from.</source>
        <translation>Geänderte Gewichte brauchen den Schlüssel network_from.</translation>
    </message>
    <message>
        <source>No earlier page with a network has the id %1.</source>
        <translation>Keine frühere Seite mit einem Netz hat die ID %1.</translation>
    </message>
    <message>
        <source>A page that takes another’s network has no layers or variants of its own.</source>
        <translation>Eine Seite, die das Netz einer anderen übernimmt, hat keine eigenen Schichten oder Varianten.</translation>
    </message>
    <message>
        <source>Each change is [layer, neuron, input, value], for a weight of the network.</source>
        <translation>Jede Änderung ist [Schicht, Neuron, Eingabe, Wert], für ein Gewicht des Netzes.</translation>
    </message>
    <message>
        <source>&amp;Trace of the Updates as CSV…</source>
        <translation>&amp;Protokoll der Updates als CSV…</translation>
    </message>
    <message>
        <source>[Picture: %1]</source>
        <translation>[Bild: %1]</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Leerer Bildschirm</translation>
    </message>
    <message>
        <source>The old line is off the plot.</source>
        <translation>Die alte Gerade liegt außerhalb.</translation>
    </message>
    <message>
        <source>The new line is off the plot.</source>
        <translation>Die neue Gerade liegt außerhalb.</translation>
    </message>
    <message>
        <source>No old line: both weights were zero.</source>
        <translation>Keine alte Gerade: beide Gewichte waren null.</translation>
    </message>
    <message>
        <source>No new line: both weights are zero.</source>
        <translation>Keine neue Gerade: beide Gewichte sind null.</translation>
    </message>
    <message>
        <source>old</source>
        <comment>a line</comment>
        <translation>alt</translation>
    </message>
    <message>
        <source>new</source>
        <comment>a line</comment>
        <translation>neu</translation>
    </message>
    <message>
        <source>The line of %1</source>
        <translation>Die Gerade von %1</translation>
    </message>
    <message>
        <source>The old line</source>
        <translation>Die alte Gerade</translation>
    </message>
    <message>
        <source>The new line</source>
        <translation>Die neue Gerade</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3. Its high side is %4.</source>
        <translation>%1 verläuft von %2 nach %3. Ihre hohe Seite liegt %4.</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>Schätzung %1</translation>
    </message>
    <message>
        <source>The animation could not be written. Choose a smaller width or fewer steps.</source>
        <translation>Die Animation konnte nicht geschrieben werden. Wähle eine kleinere Breite oder weniger Schritte.</translation>
    </message>
    <message>
        <source>Row %1: %2, target %3</source>
        <translation>Zeile %1: %2, Ziel %3</translation>
    </message>
    <message>
        <source>%1 is %2, and the nudge moves it by %3.</source>
        <translation>%1 ist %2, und der Stups verschiebt es um %3.</translation>
    </message>
    <message>
        <source>The nudge, to drag left or right</source>
        <translation>Der Stups, zum Ziehen nach links oder rechts</translation>
    </message>
    <message>
        <source>Row %1. Drag the dot: each link multiplies the nudge by its slope.</source>
        <translation>Zeile %1. Ziehe den Punkt: Jedes Glied multipliziert den Stups mit seiner Steigung.</translation>
    </message>
    <message>
        <source>Row %1. Each link multiplies the nudge by its slope.</source>
        <translation>Zeile %1. Jedes Glied multipliziert den Stups mit seiner Steigung.</translation>
    </message>
    <message>
        <source>Remove a neuron from layer %1</source>
        <translation>Ein Neuron aus Schicht %1 entfernen</translation>
    </message>
    <message>
        <source>Add a neuron to layer %1</source>
        <translation>Ein Neuron zu Schicht %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Schicht entfernen</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Schicht hinzufügen</translation>
    </message>
    <message>
        <source>The guess is %1.</source>
        <translation>Die Schätzung ist %1.</translation>
    </message>
    <message>
        <source>old line</source>
        <translation>alte Gerade</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>neue Gerade</translation>
    </message>
    <message>
        <source>neuron, ticks on its high side</source>
        <translation>Neuron, Striche zur hohen Seite</translation>
    </message>
    <message>
        <source>Shaded by the output of %1.</source>
        <translation>Gefärbt nach der Ausgabe von %1.</translation>
    </message>
    <message>
        <source>Row %1 was guessed as %2: %3.</source>
        <translation>Für Zeile %1 war die Schätzung %2: %3.</translation>
    </message>
    <message>
        <source>The surface, to turn it</source>
        <translation>Die Fläche, zum Drehen</translation>
    </message>
    <message>
        <source>Row %1 at %2 has the height %3.</source>
        <translation>Zeile %1 bei %2 hat die Höhe %3.</translation>
    </message>
    <message>
        <source>The surface of %1 lies between %2 and %3.</source>
        <translation>Die Fläche von %1 liegt zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>The ridge of %1</source>
        <translation>Der Hang von %1</translation>
    </message>
    <message>
        <source>A flat plane shows where the neuron’s sum is zero.</source>
        <translation>Eine Ebene zeigt, wo die Summe des Neurons null ist.</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>new weights</source>
        <translation>neue Gewichte</translation>
    </message>
    <message>
        <source>part of the repeat</source>
        <translation>Teil der Wiederholung</translation>
    </message>
    <message>
        <source>Each update adds a line.</source>
        <translation>Jedes Update fügt eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>The loss is that of the line’s rows before its update, and the weights are those after it.</source>
        <translation>Der Verlust gilt für die Zeilen des Updates davor, die Gewichte gelten danach.</translation>
    </message>
    <message>
        <source>The weights are %1.</source>
        <translation>Die Gewichte sind %1.</translation>
    </message>
    <message>
        <source>%1, not its turn yet</source>
        <translation>%1, noch nicht an der Reihe</translation>
    </message>
    <message>
        <source>Before the update. Held still after it: %1 of %2 right</source>
        <translation>Vor dem Update. Danach festgehalten: %1 von %2 richtig</translation>
    </message>
    <message>
        <source>Show the neurons’ lines</source>
        <translation>Die Geraden der Neuronen zeigen</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>Erste Ansicht</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>Zweite Ansicht</translation>
    </message>
    <message>
        <source>A picture needs an id of letters, digits and hyphens that no other picture of its page has.</source>
        <translation>Ein Bild braucht eine ID aus Buchstaben, Ziffern und Bindestrichen, die kein anderes Bild seiner Seite hat.</translation>
    </message>
    <message>
        <source>Plus and minus zoom, Ctrl with an arrow pans, and 0 restores the view.</source>
        <translation>Plus und Minus zoomen, Strg mit einem Pfeil verschiebt, und 0 stellt die Ansicht wieder her.</translation>
    </message>
    <message>
        <source>Click and type a number, or drag up or down.</source>
        <translation>Klicke und tippe eine Zahl, oder ziehe nach oben oder unten.</translation>
    </message>
    <message>
        <source>Restore the view: %1</source>
        <translation>Ansicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Step forward to take the rows one at a time.</source>
        <translation>Geh einen Schritt weiter, um die Zeilen einzeln durchzugehen.</translation>
    </message>
    <message>
        <source>%1 is not of the form NAME=VALUE.</source>
        <translation>%1 hat nicht die Form NAME=WERT.</translation>
    </message>
    <message>
        <source>This calculation has no step %1. Give no values to see its steps.</source>
        <translation>Diese Rechnung hat keinen Schritt %1. Gib keine Werte an, um ihre Schritte zu sehen.</translation>
    </message>
    <message>
        <source>The step %1 is given twice.</source>
        <translation>Der Schritt %1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Works a page’s first update by hand, judges the values given, and prints JSON.</source>
        <translation>Rechnet das erste Update einer Seite von Hand, prüft die angegebenen Werte und gibt JSON aus.</translation>
    </message>
    <message>
        <source>This is a students’ copy of an assignment, so its steps are not checked.</source>
        <translation>Das ist die Studierendenfassung einer Aufgabe, daher werden ihre Schritte nicht geprüft.</translation>
    </message>
    <message>
        <source>The row whose turn it is</source>
        <translation>Die Zeile, die an der Reihe ist</translation>
    </message>
    <message>
        <source>Without it, the figure shows only the weights as they now are.</source>
        <translation>Ohne sie zeigt die Abbildung nur die jetzigen Gewichte.</translation>
    </message>
    <message>
        <source>Horizontal &amp;axis</source>
        <translation>W&amp;aagrechte Achse</translation>
    </message>
    <message>
        <source>&amp;Vertical axis</source>
        <translation>Senkrechte Achse (&amp;V)</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Seconds a ste&amp;p</source>
        <translation>Sekunden &amp;pro Schritt</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Eine Folge von Schritten</translation>
    </message>
    <message>
        <source>%1 is not a number or a calculation. Write it like 0.25, 0.5*(1-0.5) or 1/(1+e^-2).</source>
        <translation>%1 ist weder eine Zahl noch eine Rechnung. Schreib etwa 0,25, 0,5*(1-0,5) oder 1/(1+e^-2).</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>With momentum, Adam or a penalty, only the first update can be worked by hand.</source>
        <translation>Mit Momentum, Adam oder einem Strafterm lässt sich nur das erste Update von Hand rechnen.</translation>
    </message>
    <message>
        <source>This calculation has more than the limit of %L1 steps. Use a smaller network or batch.</source>
        <translation>Diese Rechnung hat mehr als die erlaubten %L1 Schritte. Nimm ein kleineres Netz oder einen kleineren Batch.</translation>
    </message>
    <message>
        <source>It is through %1 of its %2 rows.</source>
        <translation>%1 von %2 Zeilen sind durchlaufen.</translation>
    </message>
    <message>
        <source>guessed low</source>
        <translation>niedrig geschätzt</translation>
    </message>
    <message>
        <source>guessed high</source>
        <translation>hoch geschätzt</translation>
    </message>
    <message>
        <source>The last links pass through the later layers.</source>
        <translation>Die letzten Glieder führen durch die späteren Schichten.</translation>
    </message>
    <message>
        <source>Click a weight or a row in another panel to follow it.</source>
        <translation>Klicke in einer anderen Ansicht auf ein Gewicht oder eine Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to turn the surface.</source>
        <translation>Ziehen dreht die Fläche.</translation>
    </message>
    <message>
        <source>From arrow to arrow, the run repeats.</source>
        <translation>Von Pfeil zu Pfeil wiederholt sich der Lauf.</translation>
    </message>
    <message>
        <source>Each row at its turn. The weights now get %1 of %2 right.</source>
        <translation>Je Zeile, als sie dran war. Jetzt sind %1 von %2 richtig.</translation>
    </message>
    <message>
        <source>Hold Shift to pan from here.</source>
        <translation>Halte Umschalt gedrückt, um von hier aus zu verschieben.</translation>
    </message>
    <message>
        <source>Calculate step by step</source>
        <translation>Schritt für Schritt rechnen</translation>
    </message>
    <message>
        <source>Rows or batches to work</source>
        <translation>Zu rechnende Zeilen oder Batches</translation>
    </message>
    <message>
        <source>Each right number earns its share</source>
        <translation>Jede richtige Zahl zählt anteilig</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Update, at the rate %1</source>
        <translation>Update, mit der Rate %1</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Steigungen</translation>
    </message>
    <message>
        <source>%1 in update %2</source>
        <translation>%1 in Update %2</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>The sign is wrong. The error is the target minus the output.</source>
        <translation>Das Vorzeichen ist falsch. Der Fehler ist der Zielwert minus die Ausgabe.</translation>
    </message>
    <message>
        <source>The sign is wrong. With $\delta$ taken from $t - y$, a slope needs a minus in front.</source>
        <translation>Das Vorzeichen ist falsch. Geht $\delta$ von $t - y$ aus, braucht eine Steigung ein Minus davor.</translation>
    </message>
    <message>
        <source>The size is right, but the sign is wrong. Check the sign of each number that goes in.</source>
        <translation>Der Betrag stimmt, aber das Vorzeichen nicht. Prüfe das Vorzeichen jeder Zahl, die eingeht.</translation>
    </message>
    <message>
        <source>Check the signs. The weight must move so that this row’s sum goes towards its target.</source>
        <translation>Prüfe die Vorzeichen. Das Gewicht muss sich so ändern, dass die Summe dieser Zeile zu ihrem Zielwert hin geht.</translation>
    </message>
    <message>
        <source>Check the signs. A weight moves against its slope, so that the loss falls.</source>
        <translation>Prüfe die Vorzeichen. Ein Gewicht bewegt sich gegen seine Steigung, damit der Verlust sinkt.</translation>
    </message>
    <message>
        <source>The sum is exactly zero. Which side does this hard limiter give a tie to?</source>
        <translation>Die Summe ist genau null. Welcher Seite schlägt diese Schwellenfunktion einen Gleichstand zu?</translation>
    </message>
    <message>
        <source>Was this row a mistake? The perceptron learns only from its mistakes.</source>
        <translation>War diese Zeile ein Fehler? Das Perzeptron lernt nur aus seinen Fehlern.</translation>
    </message>
    <message>
        <source>The direction is right, but the rate is missing from the step.</source>
        <translation>Die Richtung stimmt, aber im Schritt fehlt die Rate.</translation>
    </message>
    <message>
        <source>A factor is missing. On its way back, the error also passes through the activation of %1, which scales it by its slope.</source>
        <translation>Ein Faktor fehlt. Auf dem Rückweg geht der Fehler auch durch die Aktivierung von %1, die ihn mit ihrer Steigung multipliziert.</translation>
    </message>
    <message>
        <source>You have put the sum %1 into the activation’s slope. That formula takes the output %2.</source>
        <translation>Du hast die Summe %1 in die Steigung der Aktivierung eingesetzt. Diese Formel nimmt die Ausgabe %2.</translation>
    </message>
    <message>
        <source>That is one path back. %1 feeds more than one neuron, and each sends its share.</source>
        <translation>Das ist ein Rückweg. %1 speist mehr als ein Neuron, und jedes schickt seinen Anteil.</translation>
    </message>
    <message>
        <source>You have used a weight’s new value. Every $\delta$ is found before any weight moves.</source>
        <translation>Du hast den neuen Wert eines Gewichts benutzt. Jedes $\delta$ wird berechnet, bevor sich ein Gewicht ändert.</translation>
    </message>
    <message>
        <source>%1 if %2, otherwise %3</source>
        <translation>%1, wenn %2, sonst %3</translation>
    </message>
    <message>
        <source>Work out the steps first; then you can run it and see.</source>
        <translation>Rechne zuerst die Schritte; dann kannst du es laufen lassen.</translation>
    </message>
    <message>
        <source>Help with %1</source>
        <translation>Hilfe zu %1</translation>
    </message>
    <message>
        <source>Shows the formula, then its numbers, and then the value. You can also type a question mark.</source>
        <translation>Zeigt die Formel, dann ihre Zahlen und dann den Wert. Du kannst auch ein Fragezeichen tippen.</translation>
    </message>
    <message>
        <source>follows</source>
        <translation>folgerichtig</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>Die Schritte</translation>
    </message>
    <message>
        <source>A calculation task may have at most %1 steps, and its data %L2 rows. Use a smaller network or batch, or fewer updates.</source>
        <translation>Eine Rechenaufgabe darf höchstens %1 Schritte haben und ihre Daten %L2 Zeilen. Nimm ein kleineres Netz, einen kleineren Batch oder weniger Updates.</translation>
    </message>
    <message>
        <source>No step’s name begins with %1.</source>
        <translation>Kein Schritt hat einen Namen, der mit %1 beginnt.</translation>
    </message>
    <message>
        <source>This calculation leaves no step to the student.</source>
        <translation>Diese Rechnung lässt den Studierenden keinen Schritt übrig.</translation>
    </message>
    <message>
        <source>This step is done right, but it builds on your %1, which is not.</source>
        <translation>Dieser Schritt ist richtig gerechnet, baut aber auf deinem falschen Wert für %1 auf.</translation>
    </message>
    <message>
        <source>The calculation must have the same steps on every tab.</source>
        <translation>Die Rechnung muss auf jedem Reiter dieselben Schritte haben.</translation>
    </message>
    <message>
        <source>%1 of %2 steps are recorded.</source>
        <translation>%1 von %2 Schritten sind erfasst.</translation>
    </message>
    <message>
        <source>What the problems are about.</source>
        <translation>Worum es in den Aufgaben geht.</translation>
    </message>
    <message>
        <source>Writes a lesson of drawn problems. The topics are %1.</source>
        <translation>Schreibt eine Lektion mit ausgelosten Aufgaben. Die Themen sind %1.</translation>
    </message>
    <message>
        <source>Another seed gives other numbers; by default 1.</source>
        <translation>Ein anderer Startwert gibt andere Zahlen; Vorgabe ist 1.</translation>
    </message>
    <message>
        <source>How many problems; by default 5.</source>
        <translation>Wie viele Aufgaben; Vorgabe ist 5.</translation>
    </message>
    <message>
        <source>%1 is no topic. The topics are %2.</source>
        <translation>%1 ist kein Thema. Die Themen sind %2.</translation>
    </message>
    <message>
        <source>Find this neuron’s sum, and then its output.</source>
        <translation>Berechne die Summe dieses Neurons und dann seine Ausgabe.</translation>
    </message>
    <message>
        <source>Train the perceptron for one epoch. Each row starts from the weights that the row before it left.</source>
        <translation>Trainiere das Perzeptron eine Epoche lang. Jede Zeile beginnt mit den Gewichten, die die Zeile davor hinterlassen hat.</translation>
    </message>
    <message>
        <source>Pass this row through the network, one neuron at a time.</source>
        <translation>Schicke diese Zeile durch das Netz, Neuron für Neuron.</translation>
    </message>
    <message>
        <source>Work one whole step of training: forward, back, and then the update.</source>
        <translation>Rechne einen ganzen Trainingsschritt: vorwärts, rückwärts und dann das Update.</translation>
    </message>
    <message>
        <source>A neuron’s line is where its sum is zero: $b + w_1 x_1 + w_2 x_2 = 0$.</source>
        <translation>Die Gerade eines Neurons liegt dort, wo seine Summe null ist: $b + w_1 x_1 + w_2 x_2 = 0$.</translation>
    </message>
    <message>
        <source>This neuron’s line crosses the axes at whole numbers. Its sum, $b + w_1 x_1 + w_2 x_2$, is zero all along the line.</source>
        <translation>Die Gerade dieses Neurons schneidet die Achsen bei ganzen Zahlen. Seine Summe $b + w_1 x_1 + w_2 x_2$ ist auf der ganzen Geraden null.</translation>
    </message>
    <message>
        <source>Put in the point where the line crosses the horizontal axis.</source>
        <translation>Setze den Punkt ein, in dem die Gerade die waagrechte Achse schneidet.</translation>
    </message>
    <message>
        <source>Put in the point where the line crosses the vertical axis.</source>
        <translation>Setze den Punkt ein, in dem die Gerade die senkrechte Achse schneidet.</translation>
    </message>
    <message>
        <source>Give each hidden neuron one of those groups. The output then only has to ask whether either has fired.</source>
        <translation>Gib jedem verborgenen Neuron eine dieser Gruppen. Die Ausgabe muss dann nur fragen, ob eines von beiden gefeuert hat.</translation>
    </message>
    <message>
        <source>A neuron’s output</source>
        <translation>Die Ausgabe eines Neurons</translation>
    </message>
    <message>
        <source>Weights and their line</source>
        <translation>Gewichte und ihre Gerade</translation>
    </message>
    <message>
        <source>An epoch of the perceptron</source>
        <translation>Eine Epoche des Perzeptrons</translation>
    </message>
    <message>
        <source>Designing hard limiters</source>
        <translation>Schwellenneuronen entwerfen</translation>
    </message>
    <message>
        <source>A forward pass</source>
        <translation>Ein Vorwärtsdurchlauf</translation>
    </message>
    <message>
        <source>A step of backpropagation</source>
        <translation>Ein Schritt Backpropagation</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Split the rows of one class into two groups, each of which one neuron can cut off from the other class.</source>
        <translation>Teile die Zeilen einer Klasse in zwei Gruppen, die je ein Neuron von der anderen Klasse abtrennen kann.</translation>
    </message>
    <message>
        <source>Save the Solution</source>
        <translation>Lösung speichern</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>loesung</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as LaTeX…</source>
        <translation>Als LaTeX speichern…</translation>
    </message>
    <message>
        <source>Next topic ›</source>
        <translation>Nächstes Thema ›</translation>
    </message>
    <message>
        <source>%1 ›</source>
        <translation>%1 ›</translation>
    </message>
    <message>
        <source>Take This Page to Check My &amp;Homework</source>
        <translation>Seite als &amp;Hausaufgabe prüfen</translation>
    </message>
    <message>
        <source>The rows’ points</source>
        <translation>Die Punkte der Zeilen</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Einen Punkt setzen</translation>
    </message>
    <message>
        <source>Shade a side</source>
        <translation>Eine Seite schattieren</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Eine Gerade zeichnen</translation>
    </message>
    <message>
        <source>Sketch the learning curve</source>
        <translation>Die Lernkurve skizzieren</translation>
    </message>
    <message>
        <source>With 0 and 1</source>
        <translation>Mit 0 und 1</translation>
    </message>
    <message>
        <source>With −1 and +1</source>
        <translation>Mit −1 und +1</translation>
    </message>
    <message>
        <source>With ReLU</source>
        <translation>Mit ReLU</translation>
    </message>
    <message>
        <source>With sigmoids</source>
        <translation>Mit Sigmoiden</translation>
    </message>
    <message>
        <source>From weights to a line</source>
        <translation>Von Gewichten zur Geraden</translation>
    </message>
    <message>
        <source>From a line to weights</source>
        <translation>Von der Geraden zu Gewichten</translation>
    </message>
    <message>
        <source>With a tie</source>
        <translation>Mit Gleichstand</translation>
    </message>
    <message>
        <source>With two inputs</source>
        <translation>Mit zwei Eingaben</translation>
    </message>
    <message>
        <source>With tanh and two outputs</source>
        <translation>Mit tanh und zwei Ausgaben</translation>
    </message>
    <message>
        <source>With one hidden neuron</source>
        <translation>Mit einem verborgenen Neuron</translation>
    </message>
    <message>
        <source>With two hidden neurons</source>
        <translation>Mit zwei verborgenen Neuronen</translation>
    </message>
    <message>
        <source>With two outputs</source>
        <translation>Mit zwei Ausgaben</translation>
    </message>
    <message>
        <source>With tanh</source>
        <translation>Mit tanh</translation>
    </message>
    <message>
        <source>With ReLU and cross-entropy</source>
        <translation>Mit ReLU und Kreuzentropie</translation>
    </message>
    <message>
        <source>Check my homework</source>
        <translation>Hausaufgabe prüfen</translation>
    </message>
    <message>
        <source>Enter the exercise</source>
        <translation>Aufgabe eingeben</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>Selbst rechnen</translation>
    </message>
    <message>
        <source>The worked solution</source>
        <translation>Die Musterlösung</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Set the sizes and the rule here. Then type the weights and rows into the tables, and press Next.</source>
        <translation>Stell hier die Größen und die Regel ein. Tippe dann Gewichte und Zeilen in die Tabellen und drück Weiter.</translation>
    </message>
    <message>
        <source>This exercise cannot be worked here. %1</source>
        <translation>Diese Aufgabe lässt sich hier nicht durchrechnen. %1</translation>
    </message>
    <message>
        <source>Every step, with its formula and its numbers.</source>
        <translation>Jeder Schritt, mit Formel und Zahlen.</translation>
    </message>
    <message>
        <source>Take a page’s exercise</source>
        <translation>Aufgabe einer Seite übernehmen</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>Gemischter Test</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Dein Ergebnis</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Where you stand</source>
        <translation>Wo du stehst</translation>
    </message>
    <message>
        <source>Here you do every step yourself, and the program looks for the slip behind a wrong one. Each topic goes from an example, to a problem with help, to working alone. You have mastered it after three problems in a row with no help and no slip. A long calculation forgives one error of plain arithmetic.</source>
        <translation>Hier rechnest du jeden Schritt selbst, und das Programm sucht bei einem falschen die Ursache. Jedes Thema führt vom Beispiel über eine Aufgabe mit Hilfe zum Rechnen allein. Du beherrschst es nach drei Aufgaben in Folge ohne Hilfe und ohne Fehler. Eine lange Rechnung verzeiht einen bloßen Rechenfehler.</translation>
    </message>
    <message>
        <source>any honest rounding</source>
        <translation>jede faire Rundung</translation>
    </message>
    <message>
        <source>Answer in the hidden plane</source>
        <translation>In der verborgenen Ebene antworten</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>Where this row lies</source>
        <translation>Wo diese Zeile liegt</translation>
    </message>
    <message>
        <source>Or at this point</source>
        <translation>Oder an diesem Punkt</translation>
    </message>
    <message>
        <source>Or on these sides</source>
        <translation>Oder auf diesen Seiten</translation>
    </message>
    <message>
        <source>For each neuron in turn: 1 for the high side of its line, −1 for the low side, and 0 for on it.</source>
        <translation>Für jedes Neuron der Reihe nach: 1 für die hohe Seite seiner Geraden, −1 für die niedrige und 0 für darauf.</translation>
    </message>
    <message>
        <source>The first task</source>
        <translation>Die erste Aufgabe</translation>
    </message>
    <message>
        <source>Add another task</source>
        <translation>Weitere Aufgabe hinzufügen</translation>
    </message>
    <message>
        <source>Taking the wrong side for a sum of zero</source>
        <translation>Bei Summe null die falsche Seite nehmen</translation>
    </message>
    <message>
        <source>Giving the sum as the output</source>
        <translation>Die Summe als Ausgabe angeben</translation>
    </message>
    <message>
        <source>Leaving the bias out of a sum</source>
        <translation>Den Bias in einer Summe vergessen</translation>
    </message>
    <message>
        <source>Updating on a row that was right</source>
        <translation>Ein Update bei einer richtigen Zeile</translation>
    </message>
    <message>
        <source>Leaving the rate out of an update</source>
        <translation>Die Rate in einem Update vergessen</translation>
    </message>
    <message>
        <source>Leaving the activation’s slope out of a δ</source>
        <translation>Die Steigung der Aktivierung in einem δ vergessen</translation>
    </message>
    <message>
        <source>Putting the sum where the output belongs in a slope</source>
        <translation>In einer Steigung die Summe statt der Ausgabe einsetzen</translation>
    </message>
    <message>
        <source>Following only one of the paths back</source>
        <translation>Nur einem der Pfade zurück folgen</translation>
    </message>
    <message>
        <source>Passing δ back through a new weight</source>
        <translation>δ durch ein neues Gewicht zurückgeben</translation>
    </message>
    <message>
        <source>Going on with the weights from the start</source>
        <translation>Mit den Startgewichten weiterrechnen</translation>
    </message>
    <message>
        <source>Getting a sign wrong</source>
        <translation>Ein falsches Vorzeichen</translation>
    </message>
    <message>
        <source>Check the signs. The exponent is minus the sum, so a larger sum gives a larger output.</source>
        <translation>Prüfe die Vorzeichen. Der Exponent ist minus die Summe, also gibt eine größere Summe eine größere Ausgabe.</translation>
    </message>
    <message>
        <source>That is the sum. A hard limiter turns every sum, even zero, into one of its two values.</source>
        <translation>Das ist die Summe. Eine Schwellenfunktion macht aus jeder Summe, auch aus null, einen ihrer beiden Werte.</translation>
    </message>
    <message>
        <source>That uses a weight from the start. Go on from the weights that the last update left.</source>
        <translation>Darin steckt ein Startgewicht. Rechne mit den Gewichten nach dem letzten Update weiter.</translation>
    </message>
    <message>
        <source>What the network computes stays hidden until you have answered.</source>
        <translation>Was das Netz berechnet, bleibt verborgen, bis du geantwortet hast.</translation>
    </message>
    <message>
        <source>%1 of %2 in a row</source>
        <translation>%1 von %2 in Folge</translation>
    </message>
    <message>
        <source>Take a new test</source>
        <translation>Neuen Test beginnen</translation>
    </message>
    <message>
        <source>Finish the test</source>
        <translation>Test abgeben</translation>
    </message>
    <message>
        <source>This test is marked. [Back to your result](page:mixed-test/result)</source>
        <translation>Dieser Test ist bewertet. [Zurück zum Ergebnis](page:mixed-test/result)</translation>
    </message>
    <message>
        <source>There is no help here. Your answers are marked on [the last page](page:mixed-test/result).</source>
        <translation>Hier gibt es keine Hilfe. Bewertet wird auf [der letzten Seite](page:mixed-test/result).</translation>
    </message>
    <message>
        <source>See your answer</source>
        <translation>Deine Antwort ansehen</translation>
    </message>
    <message>
        <source>Reread “%1”</source>
        <translation>„%1“ nachlesen</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>**%1**: %2 right.</source>
        <translation>**%1**: %2 richtig.</translation>
    </message>
    <message>
        <source>Watch for: %1.</source>
        <translation>Achte auf: %1.</translation>
    </message>
    <message>
        <source>You got %1 of the %2 problems wholly right.</source>
        <translation>Du hast %1 der %2 Aufgaben ganz richtig.</translation>
    </message>
    <message>
        <source>What to revisit</source>
        <translation>Was du wiederholen solltest</translation>
    </message>
    <message>
        <source>✓ Mastered</source>
        <translation>✓ Beherrscht</translation>
    </message>
    <message>
        <source>Working with help</source>
        <translation>Du übst mit Hilfe</translation>
    </message>
    <message>
        <source>Begin with an example</source>
        <translation>Beginne mit einem Beispiel</translation>
    </message>
    <message>
        <source>Your commonest slips</source>
        <translation>Deine häufigsten Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n time(s)</source>
        <translation>
            <numerusform>%1: %n-mal</numerusform>
            <numerusform>%1: %n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>The [mixed test](page:mixed-test) has one problem of each topic and no help, and ends with what to revisit. For an exercise from your own book, use [Check my homework](page:homework).</source>
        <translation>Der [gemischte Test](page:mixed-test) hat eine Aufgabe je Thema, ohne Hilfe, und sagt am Ende, was du wiederholen solltest. Für eine Aufgabe aus deinem Buch nimm [Hausaufgabe prüfen](page:homework).</translation>
    </message>
    <message>
        <source>Finish the test to have it marked, and to see what to revisit.</source>
        <translation>Gib den Test ab, damit er bewertet wird und du siehst, was du wiederholen solltest.</translation>
    </message>
    <message>
        <source>These problems are not fully answered yet:</source>
        <translation>Diese Aufgaben sind noch nicht ganz beantwortet:</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Go on when each step makes sense.</source>
        <translation>Mach weiter, wenn jeder Schritt klar ist.</translation>
    </message>
    <message>
        <source>That one is finished.</source>
        <translation>Diese ist geschafft.</translation>
    </message>
    <message>
        <source>Mistakes and help cost nothing here.</source>
        <translation>Fehler und Hilfe kosten hier nichts.</translation>
    </message>
    <message>
        <source>After help or a slip, this one is only practice. The next can count.</source>
        <translation>Nach Hilfe oder Fehler ist diese nur Übung. Die nächste kann zählen.</translation>
    </message>
    <message>
        <source>✓ Mastered. Unaided in a row: %1.</source>
        <translation>✓ Beherrscht. Ohne Hilfe in Folge: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 in a row, with no help and no slip.</source>
        <translation>%1 von %2 in Folge, ohne Hilfe und Fehler.</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Try with help</source>
        <translation>Mit Hilfe üben</translation>
    </message>
    <message>
        <source>Try alone</source>
        <translation>Allein versuchen</translation>
    </message>
    <message>
        <source>A cell also takes arithmetic, such as 1+2*0.5.</source>
        <translation>Ein Feld nimmt auch Rechnungen wie 1+2*0,5.</translation>
    </message>
    <message>
        <source>Keep four decimals, or type arithmetic such as 1/(1+e^-2).</source>
        <translation>Behalte vier Nachkommastellen oder tippe Rechnungen wie 1/(1+e^-2).</translation>
    </message>
    <message>
        <source>Type ? for help.</source>
        <translation>Tippe ? für Hilfe.</translation>
    </message>
    <message>
        <source>Click a line, or use the arrow keys, to see its place in the network.</source>
        <translation>Klick auf eine Zeile oder nimm die Pfeiltasten, um ihre Stelle im Netz zu sehen.</translation>
    </message>
    <message>
        <source>You have since changed a value that this builds on. Work it again.</source>
        <translation>Du hast seither einen Wert geändert, auf dem dieser aufbaut. Rechne ihn neu.</translation>
    </message>
    <message>
        <source>Click two points of the line in the plane. You can then drag them.</source>
        <translation>Klick in der Ebene zwei Punkte der Geraden an. Danach kannst du sie ziehen.</translation>
    </message>
    <message>
        <source>Drag across the learning curve’s plot, from left to right.</source>
        <translation>Zieh von links nach rechts über das Diagramm der Lernkurve.</translation>
    </message>
    <message>
        <source>Click in the plane.</source>
        <translation>Klick in die Ebene.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Takes the keyboard to the figure, where the arrows move and Space marks.</source>
        <translation>Bringt die Tastatur zur Abbildung. Dort bewegen die Pfeile, und die Leertaste markiert.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Goes on without solving this. You can still come back to it.</source>
        <translation>Geht weiter, ohne dies zu lösen. Du kannst später zurückkommen.</translation>
    </message>
    <message>
        <source>Press Draw to answer this in the figure.</source>
        <translation>Drück Zeichnen, um dies in der Abbildung zu beantworten.</translation>
    </message>
    <message>
        <source>%1: the solution</source>
        <translation>%1: die Lösung</translation>
    </message>
    <message>
        <source>You have marked %1.</source>
        <translation>Du hast %1 markiert.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>one epoch</source>
        <translation>eine Epoche</translation>
    </message>
    <message>
        <source>From the earlier steps: %1</source>
        <translation>Aus den früheren Schritten: %1</translation>
    </message>
    <message>
        <source>%1 loses the text after its task, which could explain the answer. Put what a later task needs into its question.</source>
        <translation>%1 verliert den Text nach seiner Aufgabe, der die Antwort erklären könnte. Schreib, was eine spätere Aufgabe braucht, in deren Frage.</translation>
    </message>
    <message>
        <source>Work out each step, starting from the weights on show.</source>
        <translation>Rechne jeden Schritt aus, ausgehend von den gezeigten Gewichten.</translation>
    </message>
    <message>
        <source>The first step to mend is %1.</source>
        <translation>Als Erstes ist %1 zu verbessern.</translation>
    </message>
    <message>
        <source>This task is answered in the panel %1, which the page must show.</source>
        <translation>Diese Aufgabe wird in der Ansicht %1 beantwortet, die die Seite zeigen muss.</translation>
    </message>
    <message>
        <source>This task needs two inputs that go into the network as they are.</source>
        <translation>Diese Aufgabe braucht zwei Eingaben, die unverändert ins Netz gehen.</translation>
    </message>
    <message>
        <source>At %1 the sum is %2.</source>
        <translation>Bei %1 ist die Summe %2.</translation>
    </message>
    <message>
        <source>This neuron has no line in the plane.</source>
        <translation>Dieses Neuron hat in der Ebene keine Gerade.</translation>
    </message>
    <message>
        <source>Shade the side of the line on which the sum that goes into %1 is positive.</source>
        <translation>Schattiere die Seite der Geraden, auf der die Summe für %1 positiv ist.</translation>
    </message>
    <message>
        <source>Draw the line on which the sum that goes into %1 is zero.</source>
        <translation>Zeichne die Gerade, auf der die Summe für %1 null ist.</translation>
    </message>
    <message>
        <source>The slant is right, but the line is on the wrong side of the origin. Check the sign as you solve.</source>
        <translation>Die Neigung stimmt, aber die Gerade liegt auf der falschen Seite des Ursprungs. Achte beim Auflösen auf das Vorzeichen.</translation>
    </message>
    <message>
        <source>The two weights have changed places.</source>
        <translation>Die beiden Gewichte sind vertauscht.</translation>
    </message>
    <message>
        <source>The sum must be zero at both of your points.</source>
        <translation>Die Summe muss an deinen beiden Punkten null sein.</translation>
    </message>
    <message>
        <source>Where does row %1 lie in this plane?</source>
        <translation>Wo liegt Zeile %1 in dieser Ebene?</translation>
    </message>
    <message>
        <source>Say in one way where the point belongs: at two coordinates, at a row, or on a side of each line.</source>
        <translation>Gib auf genau eine Weise an, wohin der Punkt gehört: zwei Koordinaten, eine Zeile oder eine Seite jeder Geraden.</translation>
    </message>
    <message>
        <source>The data has no row %1.</source>
        <translation>Die Daten haben keine Zeile %1.</translation>
    </message>
    <message>
        <source>No point of the plane lies on those sides of its neurons’ lines.</source>
        <translation>Kein Punkt der Ebene liegt auf diesen Seiten der Geraden ihrer Neuronen.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Sieh dir %1 an.</translation>
    </message>
    <message>
        <source>The two coordinates have changed places.</source>
        <translation>Die beiden Koordinaten sind vertauscht.</translation>
    </message>
    <message>
        <source>The first coordinate is right, but not the second.</source>
        <translation>Die erste Koordinate stimmt, die zweite nicht.</translation>
    </message>
    <message>
        <source>The second coordinate is right, but not the first.</source>
        <translation>Die zweite Koordinate stimmt, die erste nicht.</translation>
    </message>
    <message>
        <source>Neither coordinate is right.</source>
        <translation>Keine der Koordinaten stimmt.</translation>
    </message>
    <message>
        <source>Before it runs, sketch the curve that you expect.</source>
        <translation>Skizziere vor dem Lauf die Kurve, die du erwartest.</translation>
    </message>
    <message>
        <source>Your sketch is close. Run it, and compare.</source>
        <translation>Deine Skizze ist nah dran. Lass es laufen und vergleiche.</translation>
    </message>
    <message>
        <source>Around epoch %1, the curve is lower than your sketch. Run it, and compare.</source>
        <translation>Um Epoche %1 liegt die Kurve tiefer als deine Skizze. Lass es laufen und vergleiche.</translation>
    </message>
    <message>
        <source>Around epoch %1, the curve is higher than your sketch. Run it, and compare.</source>
        <translation>Um Epoche %1 liegt die Kurve höher als deine Skizze. Lass es laufen und vergleiche.</translation>
    </message>
    <message>
        <source>A page can have no more than %1 tasks.</source>
        <translation>Eine Seite kann höchstens %1 Aufgaben haben.</translation>
    </message>
    <message>
        <source>A task needs an id of letters, digits and hyphens that no other task of its page has.</source>
        <translation>Eine Aufgabe braucht eine ID aus Buchstaben, Ziffern und Bindestrichen, die keine andere Aufgabe ihrer Seite hat.</translation>
    </message>
    <message>
        <source>The topic has no such form.</source>
        <translation>Das Thema hat diese Stufe nicht.</translation>
    </message>
    <message>
        <source>Two points fix a line. On the horizontal axis $x_2 = 0$: put that in, and solve for $x_1$. Then do the same on the other axis.</source>
        <translation>Zwei Punkte legen eine Gerade fest. Auf der waagrechten Achse ist $x_2 = 0$: Setz das ein und löse nach $x_1$ auf. Mach dann dasselbe auf der anderen Achse.</translation>
    </message>
    <message>
        <source>Try the origin. There, the sum is just the bias.</source>
        <translation>Probier den Ursprung. Dort ist die Summe nur der Bias.</translation>
    </message>
    <message>
        <source>Given $w_1 = {weight.1.1.1}$, what are the other two numbers?</source>
        <translation>Gegeben ist $w_1 = {weight.1.1.1}$. Wie lauten die beiden anderen Zahlen?</translation>
    </message>
    <message>
        <source>Where the line crosses the horizontal axis, $x_2 = 0$. That leaves $b$ as the only unknown.</source>
        <translation>Wo die Gerade die waagrechte Achse schneidet, ist $x_2 = 0$. Dann ist nur noch $b$ unbekannt.</translation>
    </message>
    <message>
        <source>Where the line crosses the horizontal axis, $b + w_1 x_1 = 0$, so $b = -w_1 x_1$. Where it crosses the vertical one, $b + w_2 x_2 = 0$, so $w_2 = -b / x_2$.</source>
        <translation>Wo die Gerade die waagrechte Achse schneidet, gilt $b + w_1 x_1 = 0$, also $b = -w_1 x_1$. Wo sie die senkrechte schneidet, gilt $b + w_2 x_2 = 0$, also $w_2 = -b / x_2$.</translation>
    </message>
    <message>
        <source>Each hidden neuron cuts one group of rows off from the rest; the table shows which. On those two hidden values, one line is enough for the output.</source>
        <translation>Jedes verborgene Neuron trennt eine Gruppe von Zeilen vom Rest ab; die Tabelle zeigt, welche. Auf diesen zwei verborgenen Werten genügt der Ausgabe eine Gerade.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, and add the products to the bias. That is the sum $z$. The activation then turns the sum into the output $y$.</source>
        <translation>Multipliziere jede Eingabe mit ihrem Gewicht und addiere die Produkte zum Bias. Das ist die Summe $z$. Die Aktivierung macht daraus die Ausgabe $y$.</translation>
    </message>
    <message>
        <source>A neuron’s line is where $b + w_1 x_1 + w_2 x_2 = 0$. With $x_2 = 0$, that gives $x_1 = -b / w_1$. With $x_1 = 0$, it gives $x_2 = -b / w_2$. Join those two points. To find the positive side, try any point off the line.</source>
        <translation>Die Gerade eines Neurons liegt dort, wo $b + w_1 x_1 + w_2 x_2 = 0$ ist. Mit $x_2 = 0$ folgt $x_1 = -b / w_1$. Mit $x_1 = 0$ folgt $x_2 = -b / w_2$. Verbinde diese zwei Punkte. Die positive Seite findest du mit einem beliebigen Punkt neben der Geraden.</translation>
    </message>
    <message>
        <source>The sum $b + w_1 x_1 + w_2 x_2$ is zero at every point of the line. So each point that you read off the plane gives one equation.</source>
        <translation>Die Summe $b + w_1 x_1 + w_2 x_2$ ist an jedem Punkt der Geraden null. Jeder Punkt, den du in der Ebene abliest, gibt also eine Gleichung.</translation>
    </message>
    <message>
        <source>Take the rows in turn. Find the output, and the error $t - y$. Then add the rate times the error times its input to each weight; the bias’s input is 1. A right row has no error, and so changes nothing. The next row uses the new weights.</source>
        <translation>Nimm die Zeilen der Reihe nach. Bestimme die Ausgabe und den Fehler $t - y$. Addiere dann zu jedem Gewicht Rate mal Fehler mal seine Eingabe; die Eingabe des Bias ist 1. Eine richtige Zeile hat keinen Fehler und ändert nichts. Die nächste Zeile nutzt die neuen Gewichte.</translation>
    </message>
    <message>
        <source>No single neuron computes this table. So split the rows of one class into groups that one neuron can cut off, and give each group a hidden neuron. The output only combines their answers.</source>
        <translation>Kein einzelnes Neuron berechnet diese Tabelle. Teile also die Zeilen einer Klasse in Gruppen, die je ein Neuron abtrennen kann, und gib jeder Gruppe ein verborgenes Neuron. Die Ausgabe verknüpft nur deren Antworten.</translation>
    </message>
    <message>
        <source>Work from left to right. Each neuron takes its sum, and passes it through its activation. The outputs of one layer are the inputs of the next.</source>
        <translation>Rechne von links nach rechts. Jedes Neuron bildet seine Summe und schickt sie durch seine Aktivierung. Die Ausgaben einer Schicht sind die Eingaben der nächsten.</translation>
    </message>
    <message>
        <source>Go forward first. Then find each neuron’s $\delta$, which says how the loss changes with its sum. The output’s comes from its error. A hidden neuron’s comes back through the weights that leave it, times its activation’s slope. A weight’s slope is its neuron’s $\delta$ times its input, and the weight moves against that slope.</source>
        <translation>Rechne zuerst vorwärts. Bestimme dann für jedes Neuron sein $\delta$: Es sagt, wie sich der Verlust mit seiner Summe ändert. Das der Ausgabe kommt aus ihrem Fehler. Das eines verborgenen Neurons kommt über seine ausgehenden Gewichte zurück, mal die Steigung seiner Aktivierung. Die Steigung eines Gewichts ist das $\delta$ seines Neurons mal seine Eingabe, und das Gewicht bewegt sich gegen sie.</translation>
    </message>
    <message>
        <source>Some of the steps are worked. Fill in the others.</source>
        <translation>Einige Schritte sind vorgerechnet. Ergänze die anderen.</translation>
    </message>
    <message>
        <source>The hidden layer is given. Choose the output’s weights, so that every row is right.</source>
        <translation>Die verborgene Schicht ist gegeben. Wähle die Gewichte der Ausgabe so, dass jede Zeile stimmt.</translation>
    </message>
    <message>
        <source>Read the hidden values of each row off the table. Which pairs of them must make the output’s sum positive?</source>
        <translation>Lies die verborgenen Werte jeder Zeile aus der Tabelle ab. Bei welchen Paaren muss die Summe der Ausgabe positiv sein?</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Read each step, and find its numbers in the network.</source>
        <translation>Lies jeden Schritt und finde seine Zahlen im Netz.</translation>
    </message>
    <message>
        <source>Page %1 has a draft in the editor, which the copy will lack.</source>
        <translation>Seite %1 hat im Editor einen Entwurf, der in der Kopie fehlen wird.</translation>
    </message>
    <message>
        <source>Two rows out of eight</source>
        <translation>Zwei von acht Zeilen</translation>
    </message>
    <message>
        <source>Any table of three inputs</source>
        <translation>Beliebige Tabelle mit drei Eingaben</translation>
    </message>
    <message>
        <source>The network at the start</source>
        <translation>Das Netz am Anfang</translation>
    </message>
    <message>
        <source>The weights at the start</source>
        <translation>Die Gewichte am Anfang</translation>
    </message>
    <message>
        <source>Tolerance, as a share of the plot</source>
        <translation>Toleranz, als Anteil des Diagramms</translation>
    </message>
    <message>
        <source>Text after the answer (not in a students’ copy)</source>
        <translation>Text nach der Antwort (fehlt in der Kopie für Lernende)</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>Nächstes Beispiel</translation>
    </message>
    <message>
        <source>That is only the change. The step asks for the new value.</source>
        <translation>Das ist nur die Änderung. Gefragt ist der neue Wert.</translation>
    </message>
    <message>
        <source>That is rounded too far. Keep more decimals.</source>
        <translation>Das ist zu grob gerundet. Behalte mehr Nachkommastellen.</translation>
    </message>
    <message>
        <source>A sketch needs an epoch at which the page pauses, from 2 to %L1. The editor’s Show tab sets it.</source>
        <translation>Eine Skizze braucht eine Epoche, bei der die Seite anhält, von 2 bis %L1. Sie steht im Editor im Reiter Zeigen.</translation>
    </message>
    <message>
        <source>No single neuron computes this table. Choose weights so that two layers do. A neuron gives 1 for a sum of zero or more, and otherwise the table’s low value.</source>
        <translation>Kein einzelnes Neuron berechnet diese Tabelle. Wähle Gewichte, mit denen zwei Schichten es tun. Ein Neuron gibt 1 bei einer Summe ab null und sonst den niedrigen Wert der Tabelle.</translation>
    </message>
    <message>
        <source>Give each high row a hidden neuron that fires for that row alone. Its weight is 1 for each input that is high in the row, and −1 for each that is low, so no other row has as large a sum. Choose a bias that leaves only that sum positive. The output is then an OR of the two.</source>
        <translation>Gib jeder hohen Zeile ein verborgenes Neuron, das nur bei dieser Zeile feuert. Sein Gewicht ist 1 für jede Eingabe, die in der Zeile hoch ist, und −1 für jede niedrige; so hat keine andere Zeile eine so große Summe. Wähle einen Bias, der nur diese Summe positiv lässt. Die Ausgabe ist dann ein OR der beiden.</translation>
    </message>
    <message>
        <source>**Level %1: %2.**</source>
        <translation>**Stufe %1: %2.**</translation>
    </message>
    <message>
        <source>One line fails</source>
        <translation>Eine Gerade scheitert</translation>
    </message>
    <message>
        <source>Lesson 3: a perceptron never settles.</source>
        <translation>Lektion 3: Ein Perzeptron kommt nie zur Ruhe.</translation>
    </message>
    <message>
        <source>Two lines work</source>
        <translation>Zwei Geraden genügen</translation>
    </message>
    <message>
        <source>Lesson 4: a hidden layer, set by hand.</source>
        <translation>Lektion 4: eine verborgene Schicht, von Hand eingestellt.</translation>
    </message>
    <message>
        <source>A network learns</source>
        <translation>Ein Netz lernt</translation>
    </message>
    <message>
        <source>Lesson 8: it finds the lines itself.</source>
        <translation>Lektion 8: Es findet die Geraden selbst.</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ Abgeschlossen</translation>
    </message>
    <message>
        <source>%1 of %2 pages done</source>
        <translation>%1 von %2 Seiten erledigt</translation>
    </message>
    <message>
        <source>Experiment in the sandbox</source>
        <translation>In der Sandbox experimentieren</translation>
    </message>
    <message>
        <source>Teachers: the lecture</source>
        <translation>Lehrkräfte: der Vortrag</translation>
    </message>
    <message>
        <source>Teachers: the guide</source>
        <translation>Lehrkräfte: der Leitfaden</translation>
    </message>
    <message>
        <source>The report of a cycle</source>
        <translation>Die Meldung eines Zyklus</translation>
    </message>
    <message>
        <source>The curve of the loss along a weight</source>
        <translation>Die Verlustkurve entlang eines Gewichts</translation>
    </message>
    <message>
        <source>A neuron draws one line. This course is about a puzzle that no line solves, and how a network learns to solve it, with numbers that you can check by hand. Begin with lesson 1, or click a picture.</source>
        <translation>Ein Neuron zieht eine Gerade. Dieser Kurs handelt von einem Rätsel, das keine Gerade löst, und davon, wie ein Netz es lösen lernt. Die Zahlen kannst du von Hand nachrechnen. Beginne mit Lektion 1 oder klicke auf ein Bild.</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>How a neural network learns</source>
        <translation>Wie ein neuronales Netz lernt</translation>
    </message>
    <message>
        <source>Keeping the sigmoid’s slope under cross-entropy</source>
        <translation>Steigung der Sigmoide trotz Kreuzentropie beibehalten</translation>
    </message>
    <message>
        <source>That is the δ of the squared loss. With cross-entropy, the sigmoid’s slope cancels.</source>
        <translation>Das ist das δ des quadratischen Verlusts. Bei der Kreuzentropie kürzt sich die Steigung der Sigmoide heraus.</translation>
    </message>
    <message>
        <source>Training: %1. Validation: %2.</source>
        <translation>Training: %1. Validierung: %2.</translation>
    </message>
    <message>
        <source>validation point</source>
        <translation>Validierungspunkt</translation>
    </message>
    <message>
        <source>epoch %1: %2, validation %3</source>
        <translation>Epoche %1: %2, Validierung %3</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>error $y - t$</source>
        <translation>Fehler $y - t$</translation>
    </message>
    <message>
        <source>gradient’s direction</source>
        <translation>Richtung des Gradienten</translation>
    </message>
    <message>
        <source>The gradient is %1.</source>
        <translation>Der Gradient ist %1.</translation>
    </message>
    <message>
        <source>The line keeps %1 clear of the nearest point.</source>
        <translation>Die Gerade hat den Abstand %1 zum nächsten Punkt.</translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln validation row(s)</source>
        <translation>
            <numerusform>Gezählt: %Ln Validierungszeile</numerusform>
            <numerusform>Gezählt: %Ln Validierungszeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that each weight meets its own input, and check the signs.</source>
        <translation>Prüfe, ob jedes Gewicht auf seine eigene Eingabe trifft und ob die Vorzeichen stimmen.</translation>
    </message>
    <message>
        <source>Check which activation this neuron has, and which values that can give.</source>
        <translation>Prüfe, welche Aktivierung dieses Neuron hat und welche Werte sie liefern kann.</translation>
    </message>
    <message>
        <source>Check that you take this row’s output from its target.</source>
        <translation>Prüfe, ob du die Ausgabe dieser Zeile von ihrem Zielwert abziehst.</translation>
    </message>
    <message>
        <source>Check the blame that arrives here, and the slope of this neuron’s own activation.</source>
        <translation>Prüfe die Schuld, die hier ankommt, und die Steigung der Aktivierung dieses Neurons.</translation>
    </message>
    <message>
        <source>Check that you multiply by this weight’s input, and not by the weight itself.</source>
        <translation>Prüfe, ob du mit der Eingabe dieses Gewichts multiplizierst und nicht mit dem Gewicht selbst.</translation>
    </message>
    <message>
        <source>Check the old value, the rate and this weight’s own slope.</source>
        <translation>Prüfe den alten Wert, die Rate und die Steigung für dieses Gewicht.</translation>
    </message>
    <message>
        <source>Check the old value, and that the change is multiplied by this weight’s input.</source>
        <translation>Prüfe den alten Wert und ob die Änderung mit der Eingabe dieses Gewichts multipliziert ist.</translation>
    </message>
    <message>
        <source>Not yet. %1 Type ? for help.</source>
        <translation>Noch nicht. %1 Tippe ? für Hilfe.</translation>
    </message>
    <message>
        <source>“%1” is not right. %2</source>
        <translation>„%1“ stimmt nicht. %2</translation>
    </message>
    <message>
        <source>First draw a curve of your own across the plot, with a rise or a fall in it.</source>
        <translation>Zeichne zuerst eine eigene Kurve quer durch das Diagramm, die irgendwo steigt oder fällt.</translation>
    </message>
    <message>
        <source>The validation loss is %1; the goal is %2 or less.</source>
        <translation>Der Validierungsverlust ist %1; das Ziel ist höchstens %2.</translation>
    </message>
    <message>
        <source>Marks hand-ins, or folders or zips of them, and prints CSV.</source>
        <translation>Bewertet Abgaben, auch in Ordnern oder ZIP-Dateien, und gibt CSV aus.</translation>
    </message>
    <message>
        <source>Print this Moodle or Canvas gradebook with the grades filled in.</source>
        <translation>Dieses Notenbuch aus Moodle oder Canvas mit eingetragenen Noten ausgeben.</translation>
    </message>
    <message>
        <source>The heading of the gradebook’s column for the grades.</source>
        <translation>Die Überschrift der Notenspalte im Notenbuch.</translation>
    </message>
    <message>
        <source>Write a PDF for each student into this zip.</source>
        <translation>Für jede Person ein PDF in diese ZIP-Datei schreiben.</translation>
    </message>
    <message>
        <source>The marks and comments that you gave in the window; by default the file beside the assignment.</source>
        <translation>Die Punkte und Kommentare, die du im Fenster vergeben hast; Vorgabe: die Datei neben der Aufgabe.</translation>
    </message>
    <message>
        <source>The marks and the feedback need a file each.</source>
        <translation>Bewertung und Rückmeldungen brauchen je eine eigene Datei.</translation>
    </message>
    <message>
        <source>--only takes pages from 1 to %1 and their tasks, as in 1-3,5b, and not %2.</source>
        <translation>--only nimmt Seiten von 1 bis %1 und ihre Aufgaben, etwa 1-3,5b, aber nicht %2.</translation>
    </message>
    <message>
        <source>Page %1 has no task %2.</source>
        <translation>Seite %1 hat keine Aufgabe %2.</translation>
    </message>
    <message>
        <source>Print these pages and tasks, as in 1-3,5b.</source>
        <translation>Diese Seiten und Aufgaben drucken, etwa 1-3,5b.</translation>
    </message>
    <message>
        <source>Also print the tasks that need the program.</source>
        <translation>Auch die Aufgaben drucken, die das Programm brauchen.</translation>
    </message>
    <message>
        <source>The room for working; by default some.</source>
        <translation>Der Platz zum Rechnen; Vorgabe: some.</translation>
    </message>
    <message>
        <source>Put the variants from 1 to N into one file.</source>
        <translation>Die Varianten 1 bis N in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Gib entweder --%1 oder --%2 an.</translation>
    </message>
    <message>
        <source>Tasks that need the program were left out. Add --all to print them too.</source>
        <translation>Aufgaben, die das Programm brauchen, wurden weggelassen. Mit --all werden auch sie gedruckt.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>Partly answered</source>
        <translation>Teils beantwortet</translation>
    </message>
    <message>
        <source>Not recorded yet</source>
        <translation>Noch nicht erfasst</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Deine Antworten</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>You have answered every task.</source>
        <translation>Du hast alle Aufgaben beantwortet.</translation>
    </message>
    <message>
        <source>%1. Double-click a task, or press Enter on it, to go there. You can also hand in as it is.</source>
        <translation>%1. Ein Doppelklick auf eine Aufgabe oder die Eingabetaste führt zu ihr. Du kannst auch so abgeben.</translation>
    </message>
    <message>
        <source>&amp;Save the Hand-in…</source>
        <translation>Abgabe &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <translation>&amp;Weiterarbeiten</translation>
    </message>
    <message>
        <source>Your hand-in is saved, with %1:

%2

It has not been sent anywhere. Upload this file to your course site, or send it to your teacher. If you change an answer, hand in again.</source>
        <translation>Deine Abgabe ist gespeichert (%1):

%2

Sie wurde nirgendwohin gesendet. Lade diese Datei auf deine Lernplattform hoch oder schicke sie deiner Lehrkraft. Wenn du eine Antwort änderst, gib erneut ab.</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>Hinweis: %1.</translation>
    </message>
    <message>
        <source>The answer has changed since you marked it. You had given: %1</source>
        <translation>Die Antwort hat sich seit deiner Bewertung geändert. Du hattest vergeben: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>The answer beside the key</source>
        <translation>Die Antwort neben der Musterlösung</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>For the student’s feedback</source>
        <translation>Für die Rückmeldung an die Person</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Kommentar</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>zählt nicht</translation>
    </message>
    <message>
        <source>to mark</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Still to mark: %1. Type the points, and press Enter for the next.</source>
        <translation>Noch zu bewerten: %1. Tippe die Punkte ein; die Eingabetaste führt weiter.</translation>
    </message>
    <message>
        <source>Every answer to this question has its points. Type others to override them.</source>
        <translation>Jede Antwort auf diese Frage hat ihre Punkte. Tippe andere ein, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Give from 0 to %1.</source>
        <translation>Vergib 0 bis %1.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Everything is marked. Go on to Return.</source>
        <translation>Alles ist bewertet. Weiter geht es unter „Rückgabe“.</translation>
    </message>
    <message>
        <source>%1 holds marks and comments that you gave to these hand-ins. Take them over?</source>
        <translation>%1 enthält Punkte und Kommentare, die du für diese Abgaben vergeben hast. Übernehmen?</translation>
    </message>
    <message>
        <source>The Gradebook from Moodle or Canvas</source>
        <translation>Notenbuch aus Moodle oder Canvas</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv)</source>
        <translation>Notenbücher (*.csv)</translation>
    </message>
    <message>
        <source>Add the zip of submissions just as Moodle or Canvas gives it, or a folder of hand-ins. You can also drop them here.

Then add the site’s gradebook. It shows who is missing, and takes the grades back.</source>
        <translation>Füge die ZIP-Datei der Abgaben so hinzu, wie Moodle oder Canvas sie liefert, oder einen Ordner mit Abgaben. Du kannst sie auch hierher ziehen.

Füge dann das Notenbuch der Plattform hinzu. Es zeigt, wer fehlt, und bringt die Noten zurück.</translation>
    </message>
    <message>
        <source>&amp;Let This Hand-in Count</source>
        <translation>Diese Abgabe &amp;werten</translation>
    </message>
    <message>
        <source>Add a &amp;Zip or a File…</source>
        <translation>&amp;ZIP oder Datei laden…</translation>
    </message>
    <message>
        <source>The Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.plab)</source>
        <translation>Abgaben (*.zip *.plab)</translation>
    </message>
    <message>
        <source>Add a &amp;Folder…</source>
        <translation>&amp;Ordner laden…</translation>
    </message>
    <message>
        <source>Add the &amp;Gradebook…</source>
        <translation>&amp;Notenbuch laden…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Double-click a mark, or press Enter on it, to see that answer. Click a heading, or press F6, to sort. ✎ is a mark that you gave.</source>
        <translation>Ein Doppelklick auf eine Punktzahl oder die Eingabetaste zeigt die Antwort. Ein Klick auf eine Überschrift oder F6 sortiert. ✎ zeigt Punkte, die du vergeben hast.</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>&amp;1  Hand-ins</source>
        <translation>&amp;1  Abgaben</translation>
    </message>
    <message>
        <source>&amp;2  Answers</source>
        <translation>&amp;2  Antworten</translation>
    </message>
    <message>
        <source>&amp;3  Results</source>
        <translation>&amp;3  Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;4  Return</source>
        <translation>&amp;4  Rückgabe</translation>
    </message>
    <message>
        <source>Marking: %1</source>
        <translation>Bewertung: %1</translation>
    </message>
    <message>
        <source>Your latest marks are not saved. %1</source>
        <translation>Deine letzten Bewertungen sind nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <translation>Abgegeben: %1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlend: %1</translation>
    </message>
    <message>
        <source>To look into: %1</source>
        <translation>Zu klären: %1</translation>
    </message>
    <message>
        <source>Average: %1 of %2</source>
        <translation>Schnitt: %1 von %2</translation>
    </message>
    <message>
        <source>Answers to mark: %1</source>
        <translation>Noch zu bewerten: %1</translation>
    </message>
    <message>
        <source>All marked</source>
        <translation>Alles bewertet</translation>
    </message>
    <message>
        <source>These marks still follow the key as it was. Choose Teach ▸ Mark Hand-ins to mark them again.</source>
        <translation>Diese Bewertung folgt noch der alten Musterlösung. Wähle Unterricht ▸ Abgaben bewerten, um neu zu bewerten.</translation>
    </message>
    <message>
        <source>You gave this mark.</source>
        <translation>Diese Punkte hast du vergeben.</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s):</source>
        <translation>
            <numerusform>%Ln Person:</numerusform>
            <numerusform>%Ln Personen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>Volle Punktzahl: %1 von %2</translation>
    </message>
    <message>
        <source>No answer: %1</source>
        <translation>Keine Antwort: %1</translation>
    </message>
    <message>
        <source>The class’s average so far is %1 of %2, or %3.</source>
        <translation>Der Kursschnitt ist bisher %1 von %2, also %3.</translation>
    </message>
    <message>
        <source>The class’s average is %1 of %2, or %3.</source>
        <translation>Der Kursschnitt ist %1 von %2, also %3.</translation>
    </message>
    <message>
        <source>Students with an answer that may be somebody else’s: %1. The notes in the first tab name them.</source>
        <translation>Lernende mit einer Antwort, die von jemand anderem stammen könnte: %1. Die Hinweise im ersten Reiter nennen sie.</translation>
    </message>
    <message>
        <source>Task, and the share of its points earned</source>
        <translation>Aufgabe und erreichter Punkteanteil</translation>
    </message>
    <message>
        <source>Commonest wrong answers</source>
        <translation>Häufigste falsche Antworten</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>The class’s results</source>
        <translation>Ergebnisse des Kurses</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Column for the grades</source>
        <translation>Notenspalte</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>&amp;Column for the grades</source>
        <translation>Noten&amp;spalte</translation>
    </message>
    <message>
        <source>Grades for the course site</source>
        <translation>Noten für die Lernplattform</translation>
    </message>
    <message>
        <source>Feedback for each student</source>
        <translation>Rückmeldung für jede Person</translation>
    </message>
    <message>
        <source>Save the &amp;Feedback…</source>
        <translation>&amp;Rückmeldungen speichern…</translation>
    </message>
    <message>
        <source>The marks, for your own records</source>
        <translation>Die Bewertung für deine Unterlagen</translation>
    </message>
    <message>
        <source>Save the &amp;Marks…</source>
        <translation>&amp;Bewertung speichern…</translation>
    </message>
    <message>
        <source>A CSV file with every task’s points, and the notes.</source>
        <translation>Eine CSV-Datei mit den Punkten jeder Aufgabe und den Hinweisen.</translation>
    </message>
    <message>
        <source>A zip with a PDF for each student: their answers, the right ones, the working, the reasons and your comments. Students: %1.</source>
        <translation>Eine ZIP-Datei mit einem PDF je Person: ihre Antworten, die richtigen, der Rechenweg, die Begründungen und deine Kommentare. Lernende: %1.</translation>
    </message>
    <message>
        <source>Save the Filled &amp;Gradebook…</source>
        <translation>Ausgefülltes &amp;Notenbuch speichern…</translation>
    </message>
    <message>
        <source>In Moodle, choose “Download grading worksheet” in the assignment. In Canvas, export the gradebook. Add that file, and the grades are filled into a copy of it.</source>
        <translation>Wähle in Moodle in der Aufgabe „Bewertungstabelle herunterladen“. Exportiere in Canvas das Notenbuch. Lade diese Datei hier, dann werden die Noten in eine Kopie davon eingetragen.</translation>
    </message>
    <message>
        <source>Choose the column that takes this assignment’s grades.</source>
        <translation>Wähle die Spalte für die Noten dieser Aufgabe.</translation>
    </message>
    <message>
        <source>Students who get a grade: %1 of %2. Full marks, which are %3, become %4 there. Every other cell stays as it is.</source>
        <translation>Lernende, die eine Note erhalten: %1 von %2. Die volle Punktzahl (%3) wird dort zu %4. Alle anderen Zellen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 is needed for marking. Choose another name.</source>
        <translation>%1 wird zum Bewerten gebraucht. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save the Filled Gradebook</source>
        <translation>Ausgefülltes Notenbuch speichern</translation>
    </message>
    <message>
        <source>%1-grades</source>
        <translation>%1-Noten</translation>
    </message>
    <message>
        <source>In Moodle, choose “Upload grading worksheet”.</source>
        <translation>Wähle in Moodle „Bewertungstabelle hochladen“.</translation>
    </message>
    <message>
        <source>In Canvas, import it into the gradebook.</source>
        <translation>Importiere die Datei in Canvas ins Notenbuch.</translation>
    </message>
    <message>
        <source>Save the Feedback</source>
        <translation>Rückmeldungen speichern</translation>
    </message>
    <message>
        <source>%1-feedback</source>
        <translation>%1-Rueckmeldungen</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>ZIP-Archive (*.zip)</translation>
    </message>
    <message>
        <source>Writing the feedback…</source>
        <translation>Rückmeldungen werden geschrieben…</translation>
    </message>
    <message>
        <source>In Moodle, choose “Upload multiple feedback files in a zip”.</source>
        <translation>Wähle in Moodle „Mehrere Feedbackdateien in einer ZIP-Datei hochladen“.</translation>
    </message>
    <message>
        <source>In Canvas, choose “Re-Upload Submissions”.</source>
        <translation>Wähle in Canvas „Abgaben erneut hochladen“.</translation>
    </message>
    <message>
        <source>%1-marks</source>
        <translation>%1-Bewertung</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Sheets: %1</source>
        <translation>Blätter: %1</translation>
    </message>
    <message>
        <source>Only the first sheets are shown here.</source>
        <translation>Hier werden nur die ersten Blätter gezeigt.</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Layout wird erstellt…</translation>
    </message>
    <message>
        <source>Pages and tasks to print</source>
        <translation>Zu druckende Seiten und Aufgaben</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Needs the program: %1</source>
        <translation>Braucht das Programm: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Etwas</translation>
    </message>
    <message>
        <source>Ample</source>
        <translation>Viel</translation>
    </message>
    <message>
        <source>All variants in &amp;one PDF, with one key</source>
        <translation>Alle Varianten in &amp;einem PDF, mit einem Lösungsblatt</translation>
    </message>
    <message>
        <source>&amp;Room for working</source>
        <translation>Platz zum &amp;Rechnen</translation>
    </message>
    <message>
        <source>Tasks on pages with other numbers in each variant: %1 of %2. Those pages are marked with ↻.</source>
        <translation>Aufgaben auf Seiten mit anderen Zahlen je Variante: %1 von %2. Diese Seiten sind mit ↻ markiert.</translation>
    </message>
    <message>
        <source>%1, answered</source>
        <translation>%1, beantwortet</translation>
    </message>
    <message>
        <source>Save the Hand-in</source>
        <translation>Abgabe speichern</translation>
    </message>
    <message>
        <source>Export N&amp;umbers</source>
        <translation>Zahlen e&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Neue Lektion…</translation>
    </message>
    <message>
        <source>A student would now save a file that is named after them. The preview saves nothing.</source>
        <translation>Lernende würden jetzt eine Datei speichern, die nach ihnen benannt ist. Die Vorschau speichert nichts.</translation>
    </message>
    <message>
        <source>Open the lesson that you set first. This one has no tasks to mark.</source>
        <translation>Öffne zuerst die Lektion, die du aufgegeben hast. Diese hier hat keine Aufgaben zum Bewerten.</translation>
    </message>
    <message>
        <source>Your marks will be kept in a file beside the lesson, so save the lesson first.</source>
        <translation>Deine Bewertung wird in einer Datei neben der Lektion abgelegt. Speichere also zuerst die Lektion.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Seite %1: %2</translation>
    </message>
    <message>
        <source>Another window is marking with %1. Go on there, or close it.</source>
        <translation>Ein anderes Fenster bewertet mit %1. Mach dort weiter oder schließe es.</translation>
    </message>
    <message>
        <source>Your marks are kept in %1, which cannot be written. Save the lesson in a folder of your own first.</source>
        <translation>Deine Bewertung wird in %1 abgelegt, doch diese Datei lässt sich nicht schreiben. Speichere die Lektion zuerst in einem eigenen Ordner.</translation>
    </message>
    <message>
        <source>The diagram shows a network with its weights, and the table shows the rows that go into it.</source>
        <translation>Das Diagramm zeigt ein Netz mit seinen Gewichten, die Tabelle die Zeilen, die es als Eingabe erhält.</translation>
    </message>
    <message>
        <source>Work out these numbers.</source>
        <translation>Berechne diese Zahlen.</translation>
    </message>
    <message>
        <source>Learning by hand</source>
        <translation>Lernen von Hand</translation>
    </message>
    <message>
        <source>The network starts from the weights on show, and takes the rows of the table in turn.</source>
        <translation>Das Netz beginnt mit den gezeigten Gewichten und nimmt die Zeilen der Tabelle der Reihe nach.</translation>
    </message>
    <message>
        <source>Work out each step.</source>
        <translation>Rechne jeden Schritt aus.</translation>
    </message>
    <message>
        <source>Find weights that get every row right.</source>
        <translation>Finde Gewichte, mit denen alle Zeilen stimmen.</translation>
    </message>
    <message>
        <source>Design a network</source>
        <translation>Ein Netz entwerfen</translation>
    </message>
    <message>
        <source>The table shows what the network should answer. [Type your weights, and watch the rows.]{.screen}</source>
        <translation>Die Tabelle zeigt, was das Netz antworten soll. [Tippe deine Gewichte ein und beobachte die Zeilen.]{.screen}</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Eine Frage</translation>
    </message>
    <message>
        <source>Which of these can a single neuron not compute?</source>
        <translation>Was davon kann ein einzelnes Neuron nicht berechnen?</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In eigenen Worten</translation>
    </message>
    <message>
        <source>Explain why a single neuron cannot compute XOR.</source>
        <translation>Erkläre, warum ein einzelnes Neuron XOR nicht berechnen kann.</translation>
    </message>
    <message>
        <source>Words, formulas and pictures, with no task.</source>
        <translation>Text, Formeln und Bilder, ohne Aufgabe.</translation>
    </message>
    <message>
        <source>A network</source>
        <translation>Ein Netz</translation>
    </message>
    <message>
        <source>A diagram and its table, with numbers to work out.</source>
        <translation>Ein Diagramm mit Tabelle und Zahlen zum Ausrechnen.</translation>
    </message>
    <message>
        <source>A calculation</source>
        <translation>Eine Rechnung</translation>
    </message>
    <message>
        <source>Training by hand, marked step by step.</source>
        <translation>Training von Hand, Schritt für Schritt bewertet.</translation>
    </message>
    <message>
        <source>A design task</source>
        <translation>Eine Entwurfsaufgabe</translation>
    </message>
    <message>
        <source>The student finds weights that get every row right.</source>
        <translation>Die Lernenden finden Gewichte, mit denen alle Zeilen stimmen.</translation>
    </message>
    <message>
        <source>A written question</source>
        <translation>Eine Freitextfrage</translation>
    </message>
    <message>
        <source>An answer in words, for which you award the points.</source>
        <translation>Eine Antwort in Worten, für die du die Punkte vergibst.</translation>
    </message>
    <message>
        <source>A choice question</source>
        <translation>Eine Auswahlfrage</translation>
    </message>
    <message>
        <source>Options to choose from, one of which is right.</source>
        <translation>Optionen zur Auswahl, von denen eine richtig ist.</translation>
    </message>
    <message>
        <source>The options; tick what is right</source>
        <translation>Optionen; richtige abhaken</translation>
    </message>
    <message>
        <source>Option %1 is right</source>
        <translation>Option %1 ist richtig</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Remove option %1</source>
        <translation>Option %1 entfernen</translation>
    </message>
    <message>
        <source>Feedback on option %1</source>
        <translation>Rückmeldung zu Option %1</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <source>Feedback, if you like</source>
        <translation>Rückmeldung (optional)</translation>
    </message>
    <message>
        <source>The blanks to fill in</source>
        <translation>Die Lücken</translation>
    </message>
    <message>
        <source>Answer of blank %1</source>
        <translation>Antwort für Lücke %1</translation>
    </message>
    <message>
        <source>Type a number, or pick</source>
        <translation>Zahl tippen oder wählen</translation>
    </message>
    <message>
        <source>List…</source>
        <translation>Liste…</translation>
    </message>
    <message>
        <source>Choose the answer of blank %1 from a list</source>
        <translation>Antwort für Lücke %1 aus einer Liste wählen</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>at a figure</comment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Point at the answer of blank %1 in a figure</source>
        <translation>In einer Abbildung auf die Antwort für Lücke %1 zeigen</translation>
    </message>
    <message>
        <source>Label of blank %1</source>
        <translation>Name der Lücke %1</translation>
    </message>
    <message>
        <source>Feedback on blank %1</source>
        <translation>Rückmeldung zu Lücke %1</translation>
    </message>
    <message>
        <source>Remove blank %1</source>
        <translation>Lücke %1 entfernen</translation>
    </message>
    <message>
        <source>Formulas and signs</source>
        <translation>Formeln und Zeichen</translation>
    </message>
    <message>
        <source>A formula on a line of its own</source>
        <translation>Eine Formel in eigener Zeile</translation>
    </message>
    <message>
        <source>words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Words for the screen only</source>
        <translation>Text nur für den Bildschirm</translation>
    </message>
    <message>
        <source>Words for a printed worksheet only</source>
        <translation>Text nur für das gedruckte Arbeitsblatt</translation>
    </message>
    <message>
        <source>Formula…</source>
        <translation>Formel…</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Choose from a &amp;List…</source>
        <translation>Aus einer &amp;Liste wählen…</translation>
    </message>
    <message>
        <source>&amp;Point at It in a Figure</source>
        <translation>In einer Abbildung darauf &amp;zeigen</translation>
    </message>
    <message>
        <source>Insert a formula, or words for screen or paper only</source>
        <translation>Eine Formel einfügen oder Text nur für Bildschirm oder Papier</translation>
    </message>
    <message>
        <source>Insert a number that the program works out</source>
        <translation>Eine Zahl einfügen, die das Programm berechnet</translation>
    </message>
    <message>
        <source>Insert a picture from a file. You can also paste one.</source>
        <translation>Ein Bild aus einer Datei einfügen. Es geht auch über die Zwischenablage.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Click a neuron, a weight or a row in the page’s figures or tables. Escape cancels.</source>
        <translation>Klicke in den Abbildungen oder Tabellen der Seite auf ein Neuron, ein Gewicht oder eine Zeile. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Setup</translation>
    </message>
    <message>
        <source>You are only trying the numbers on show. Students, slides and other pages will not get them unless you say so:</source>
        <translation>Du probierst die gezeigten Zahlen nur aus. Lernende, Folien und andere Seiten bekommen sie erst, wenn du es bestätigst:</translation>
    </message>
    <message>
        <source>Use these weights as the solution</source>
        <translation>Diese Gewichte als Lösung übernehmen</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>no single one</source>
        <translation>uneinheitlich</translation>
    </message>
    <message>
        <source>0 and 1</source>
        <translation>0 und 1</translation>
    </message>
    <message>
        <source>−1 and +1</source>
        <translation>−1 und +1</translation>
    </message>
    <message>
        <source>Converts the two-valued inputs, hard limiters and weights of every page, so that each gives the same answers.</source>
        <translation>Rechnet die zweiwertigen Eingaben, Schwellenneuronen und Gewichte aller Seiten so um, dass jede dieselben Antworten gibt.</translation>
    </message>
    <message>
        <source>A choice here changes every page that it applies to. Your own text is not rewritten.</source>
        <translation>Eine Auswahl hier ändert jede Seite, die sie betrifft. Eigener Text wird nicht umgeschrieben.</translation>
    </message>
    <message>
        <source>Inputs’ letter</source>
        <translation>Eingabebuchstabe</translation>
    </message>
    <message>
        <source>The numbers are converted, but not your words or typed answers. Read these pages again: %1.</source>
        <translation>Die Zahlen sind umgerechnet, nicht aber dein Text und eingetippte Antworten. Lies diese Seiten noch einmal: %1.</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>Die erste Seite</translation>
    </message>
    <message>
        <source>You can change all of it, and add more pages of any kind.</source>
        <translation>Du kannst alles daran ändern und weitere Seiten jeder Art hinzufügen.</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Seite hinzufügen</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>A copy of this page</source>
        <translation>Eine Kopie dieser Seite</translation>
    </message>
    <message>
        <source>The sandbox, as a page</source>
        <translation>Die Sandbox als Seite</translation>
    </message>
    <message>
        <source>A practice problem</source>
        <translation>Eine Übungsaufgabe</translation>
    </message>
    <message>
        <source>Give This Page the Sandbox’s Experiment</source>
        <translation>Experiment aus der Sandbox übernehmen</translation>
    </message>
    <message>
        <source>Write *italics* and **bold**. A formula is TeX between dollar signs, as in $x_1$. You can paste a picture, or drop one here.</source>
        <translation>Schreibe *kursiv* und **fett**. Eine Formel ist TeX zwischen Dollarzeichen, wie $x_1$. Du kannst ein Bild einfügen oder hierher ziehen.</translation>
    </message>
    <message>
        <source>This is the page as it is saved, for those who would rather type it. Comments are not kept.</source>
        <translation>Das ist die Seite, wie sie gespeichert wird, für alle, die lieber tippen. Kommentare bleiben nicht erhalten.</translation>
    </message>
    <message>
        <source>Inputs to plot</source>
        <translation>Gezeigte Eingaben</translation>
    </message>
    <message>
        <source>The weights that it is about</source>
        <translation>Betrachtete Gewichte</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Verborgene Schicht</translation>
    </message>
    <message>
        <source>Number of starts</source>
        <translation>Anzahl der Starts</translation>
    </message>
    <message>
        <source>Epochs for each</source>
        <translation>Epochen je Start</translation>
    </message>
    <message>
        <source>Students can drag the lines</source>
        <translation>Lernende dürfen die Geraden ziehen</translation>
    </message>
    <message>
        <source>Students can move, add and erase points</source>
        <translation>Lernende dürfen Punkte bewegen, setzen und löschen</translation>
    </message>
    <message>
        <source>Keep the perceptron’s last lines in view</source>
        <translation>Letzte Geraden des Perzeptrons stehen lassen</translation>
    </message>
    <message>
        <source>Tag the selected row with the guess</source>
        <translation>Gewählte Zeile mit der Schätzung beschriften</translation>
    </message>
    <message>
        <source>Draw the boundary in green</source>
        <translation>Grenze grün zeichnen</translation>
    </message>
    <message>
        <source>Draw the weight vector</source>
        <translation>Gewichtsvektor zeichnen</translation>
    </message>
    <message>
        <source>Join the points of each class</source>
        <translation>Punkte jeder Klasse verbinden</translation>
    </message>
    <message>
        <source>Draw the output neuron’s line too</source>
        <translation>Auch die Gerade des Ausgabeneurons zeichnen</translation>
    </message>
    <message>
        <source>Mark the margin</source>
        <translation>Marge markieren</translation>
    </message>
    <message>
        <source>Among many points, draw fewer marks</source>
        <translation>Bei vielen Punkten weniger markieren</translation>
    </message>
    <message>
        <source>Draw the bent grid of inputs</source>
        <translation>Verformtes Eingabegitter zeichnen</translation>
    </message>
    <message>
        <source>Give the links arrowheads</source>
        <translation>Verbindungen mit Pfeilspitzen</translation>
    </message>
    <message>
        <source>Give the biases a node of their own</source>
        <translation>Bias als eigenen Knoten zeichnen</translation>
    </message>
    <message>
        <source>Name the weights</source>
        <translation>Gewichte benennen</translation>
    </message>
    <message>
        <source>Show each neuron’s map in its node</source>
        <translation>Karte jedes Neurons in seinem Knoten zeigen</translation>
    </message>
    <message>
        <source>Students can add and remove neurons</source>
        <translation>Lernende dürfen Neuronen hinzufügen und entfernen</translation>
    </message>
    <message>
        <source>Draw the hidden neurons’ outputs too</source>
        <translation>Auch Ausgaben verborgener Neuronen zeichnen</translation>
    </message>
    <message>
        <source>Lift the points by the third input</source>
        <translation>Punkte um die dritte Eingabe anheben</translation>
    </message>
    <message>
        <source>Add a column for the output’s sum</source>
        <translation>Spalte für die Summe der Ausgabe</translation>
    </message>
    <message>
        <source>Add a column for each hidden neuron</source>
        <translation>Spalte für jedes verborgene Neuron</translation>
    </message>
    <message>
        <source>Draw the slope too</source>
        <translation>Auch die Steigung zeichnen</translation>
    </message>
    <message>
        <source>Compare the two losses instead</source>
        <translation>Stattdessen beide Verluste vergleichen</translation>
    </message>
    <message>
        <source>Compare hard limiters with sigmoids</source>
        <translation>Schwellenneuronen mit Sigmoiden vergleichen</translation>
    </message>
    <message>
        <source>Draw the tangent</source>
        <translation>Tangente zeichnen</translation>
    </message>
    <message>
        <source>Draw the gradient</source>
        <translation>Gradienten zeichnen</translation>
    </message>
    <message>
        <source>Students can redraw the targets</source>
        <translation>Lernende dürfen die Zielwerte neu zeichnen</translation>
    </message>
    <message>
        <source>Draw each hidden neuron’s share</source>
        <translation>Anteil jedes verborgenen Neurons zeichnen</translation>
    </message>
    <message>
        <source>Draw each row’s error</source>
        <translation>Fehler jeder Zeile zeichnen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Choose a Quantity</source>
        <translation>Größe wählen</translation>
    </message>
    <message>
        <source>the selected one</source>
        <translation>die ausgewählte</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Zeile</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>Inputs and targets</source>
        <translation>Eingaben und Zielwerte</translation>
    </message>
    <message>
        <source>Draw round weights</source>
        <translation>Runde Gewichte würfeln</translation>
    </message>
    <message>
        <source>Set all to zero</source>
        <translation>Alle auf null</translation>
    </message>
    <message>
        <source>The page has</source>
        <translation>Die Seite hat</translation>
    </message>
    <message>
        <source>only text</source>
        <translation>nur Text</translation>
    </message>
    <message>
        <source>data and a network</source>
        <translation>Daten und ein Netz</translation>
    </message>
    <message>
        <source>Tab to set up</source>
        <translation>Reiter einrichten</translation>
    </message>
    <message>
        <source>Give the page data or a network, and it can show figures and ask for numbers that the program works out.</source>
        <translation>Mit Daten oder einem Netz kann die Seite Abbildungen zeigen und nach Zahlen fragen, die das Programm berechnet.</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>Tabs let a student switch between several setups on one page. Each has its own data, network and training.</source>
        <translation>Mit Reitern wechseln Lernende auf einer Seite zwischen mehreren Setups. Jedes hat eigene Daten, ein eigenes Netz und eigenes Training.</translation>
    </message>
    <message>
        <source>Tab’s title</source>
        <translation>Reitertitel</translation>
    </message>
    <message>
        <source>Add a copy of this setup as a tab</source>
        <translation>Kopie dieses Setups als Reiter hinzufügen</translation>
    </message>
    <message>
        <source>Remove this tab</source>
        <translation>Diesen Reiter entfernen</translation>
    </message>
    <message>
        <source>Panels beside it</source>
        <translation>Ansichten daneben</translation>
    </message>
    <message>
        <source>Panel options</source>
        <translation>Ansichtsoptionen</translation>
    </message>
    <message>
        <source>Range of the axes</source>
        <translation>Achsenbereich</translation>
    </message>
    <message>
        <source>Two numbers, low and high; or four: left, right, bottom and top</source>
        <translation>Zwei Zahlen, Minimum und Maximum; oder vier: links, rechts, unten und oben</translation>
    </message>
    <message>
        <source>What is hidden</source>
        <translation>Was ausgeblendet ist</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>On a worksheet</source>
        <translation>Auf Arbeitsblättern</translation>
    </message>
    <message>
        <source>if it can be done on paper</source>
        <translation>wenn auf Papier lösbar</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>never</source>
        <comment>printed on a worksheet</comment>
        <translation>nie</translation>
    </message>
    <message>
        <source>Tick the steps that are shown worked</source>
        <translation>Vorgerechnete Schritte abhaken</translation>
    </message>
    <message>
        <source>Remove the solution’s weights</source>
        <translation>Gewichte der Lösung entfernen</translation>
    </message>
    <message>
        <source>Each output within</source>
        <translation>Toleranz je Ausgabe</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Judge it on the test rows</source>
        <translation>An den Testzeilen bewerten</translation>
    </message>
    <message>
        <source>Help and feedback</source>
        <translation>Hilfe und Rückmeldung</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, update %2</source>
        <translation>%1, Update %2</translation>
    </message>
    <message>
        <source>%1, update %2, row %3</source>
        <translation>%1, Update %2, Zeile %3</translation>
    </message>
    <message>
        <source>number of rows that are right</source>
        <translation>Anzahl richtiger Zeilen</translation>
    </message>
    <message>
        <source>share of rows that are right</source>
        <translation>Anteil richtiger Zeilen</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
        <source>loss on the test rows</source>
        <translation>Verlust auf den Testzeilen</translation>
    </message>
    <message>
        <source>share of test rows that are right</source>
        <translation>Anteil richtiger Testzeilen</translation>
    </message>
    <message>
        <source>number of test rows</source>
        <translation>Anzahl der Testzeilen</translation>
    </message>
    <message>
        <source>epochs done</source>
        <translation>bisherige Epochen</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>number of hidden neurons</source>
        <translation>Anzahl verborgener Neuronen</translation>
    </message>
    <message>
        <source>number of weights and biases</source>
        <translation>Anzahl der Gewichte und Bias-Werte</translation>
    </message>
    <message>
        <source>mistakes in the last epoch</source>
        <translation>Fehler in der letzten Epoche</translation>
    </message>
    <message>
        <source>mistakes so far</source>
        <translation>bisherige Fehler</translation>
    </message>
    <message>
        <source>radius of the data</source>
        <translation>Radius der Daten</translation>
    </message>
    <message>
        <source>margin of the data</source>
        <translation>Marge der Daten</translation>
    </message>
    <message>
        <source>bound on the perceptron’s mistakes</source>
        <translation>Schranke für die Fehler des Perzeptrons</translation>
    </message>
    <message>
        <source>slope for the %1</source>
        <translation>Steigung für %1</translation>
    </message>
    <message>
        <source>input %1</source>
        <comment>a quantity</comment>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <comment>a quantity</comment>
        <translation>Zielwert %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <comment>a quantity</comment>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <comment>a quantity</comment>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>blame %1</source>
        <comment>a quantity</comment>
        <translation>Schuld %1</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Schuld</translation>
    </message>
    <message>
        <source>%1 is not CSV in UTF-8. Use the gradebook as the site gives it, or save it from your spreadsheet as “CSV UTF-8”.</source>
        <translation>%1 ist kein CSV in UTF-8. Nimm das Notenbuch so, wie die Plattform es liefert, oder speichere es in deiner Tabellenkalkulation als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>%1 is neither Moodle’s grading worksheet nor Canvas’s gradebook, or it lists no students, or it has lines above its headings. In Moodle, choose “Download grading worksheet” in the assignment; in Canvas, export the gradebook.</source>
        <translation>%1 ist weder Moodles Bewertungstabelle noch das Notenbuch von Canvas, enthält keine Lernenden oder hat Zeilen über den Überschriften. Wähle in Moodle in der Aufgabe „Bewertungstabelle herunterladen“; exportiere in Canvas das Notenbuch.</translation>
    </message>
    <message>
        <source>The gradebook has more than the limit of %L1 cells.</source>
        <translation>Das Notenbuch hat mehr als die erlaubten %L1 Zellen.</translation>
    </message>
    <message>
        <source>%1 has no column for a grade in points. Give the assignment points on the site, and download the gradebook again.</source>
        <translation>%1 hat keine Spalte für eine Note in Punkten. Gib der Aufgabe auf der Plattform Punkte und lade das Notenbuch erneut herunter.</translation>
    </message>
    <message>
        <source>%1 has several columns that could take the grade. Name one of %2.</source>
        <translation>%1 hat mehrere Spalten, die für die Note infrage kommen. Nenne eine davon: %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2 for a grade. It has %3.</source>
        <translation>%1 hat keine Notenspalte %2. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>the answer is identical to that of %1</source>
        <translation>die Antwort ist identisch mit der von %1</translation>
    </message>
    <message>
        <source>the answer fits the personal numbers of %1</source>
        <translation>die Antwort passt zu den persönlichen Zahlen von %1</translation>
    </message>
    <message>
        <source>the answer has changed since you marked it</source>
        <translation>die Antwort hat sich seit deiner Bewertung geändert</translation>
    </message>
    <message>
        <source>still to be marked</source>
        <translation>noch zu bewerten</translation>
    </message>
    <message>
        <source>Excused in the gradebook, and left so: %1.</source>
        <translation>Im Notenbuch entschuldigt und so belassen: %1.</translation>
    </message>
    <message>
        <source>No grade, since nothing was handed in: %1.</source>
        <translation>Keine Note, da nichts abgegeben wurde: %1.</translation>
    </message>
    <message>
        <source>No grade, since the file is no hand-in or cannot be read: %1.</source>
        <translation>Keine Note, da die Datei keine Abgabe oder nicht lesbar ist: %1.</translation>
    </message>
    <message>
        <source>No grade, since they were not found in the gradebook: %1.</source>
        <translation>Keine Note, da nicht im Notenbuch gefunden: %1.</translation>
    </message>
    <message>
        <source>No grade until you choose which of their hand-ins counts: %1.</source>
        <translation>Keine Note, bis du wählst, welche Abgabe zählt: %1.</translation>
    </message>
    <message>
        <source>No grade yet, since an answer is still to be marked: %1.</source>
        <translation>Noch keine Note, da eine Antwort noch zu bewerten ist: %1.</translation>
    </message>
    <message>
        <source>This column already has a grade, which is replaced, for: %1.</source>
        <translation>In dieser Spalte wird eine vorhandene Note ersetzt bei: %1.</translation>
    </message>
    <message>
        <source>None of the students who handed in is in this gradebook. It may be that of another course or assignment.</source>
        <translation>Von denen, die abgegeben haben, steht niemand in diesem Notenbuch. Vielleicht gehört es zu einem anderen Kurs oder einer anderen Aufgabe.</translation>
    </message>
    <message>
        <source>No feedback until you choose which of their hand-ins counts: %1.</source>
        <translation>Keine Rückmeldung, bis du wählst, welche Abgabe zählt: %1.</translation>
    </message>
    <message>
        <source>The feedback has no total, since an answer is still to be marked: %1.</source>
        <translation>Die Rückmeldung hat keine Gesamtpunktzahl, da eine Antwort noch zu bewerten ist: %1.</translation>
    </message>
    <message>
        <source>The site cannot match their feedback, so take it from the zip and send it yourself: %1.</source>
        <translation>Die Plattform kann die Rückmeldung nicht zuordnen. Nimm sie aus der ZIP-Datei und schicke sie selbst an: %1.</translation>
    </message>
    <message>
        <source>There is no hand-in to write feedback for.</source>
        <translation>Es gibt keine Abgabe, zu der sich eine Rückmeldung schreiben ließe.</translation>
    </message>
    <message>
        <source>Found in the gradebook by the typed name.</source>
        <translation>Über den eingetippten Namen im Notenbuch gefunden.</translation>
    </message>
    <message>
        <source>Several students in the gradebook have this name.</source>
        <translation>Mehrere Personen im Notenbuch haben diesen Namen.</translation>
    </message>
    <message>
        <source>Not in the gradebook.</source>
        <translation>Nicht im Notenbuch.</translation>
    </message>
    <message>
        <source>Participant %1</source>
        <translation>Teilnehmer/in %1</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>Verspätet.</translation>
    </message>
    <message>
        <source>The typed name, %1, is not the site’s.</source>
        <translation>Der eingetippte Name, %1, weicht von dem der Plattform ab.</translation>
    </message>
    <message>
        <source>%1 is set aside for another file of this student’s.</source>
        <translation>Statt %1 zählt eine andere Datei dieser Person.</translation>
    </message>
    <message>
        <source>%1 is one of several files of this student’s. Choose the one that counts.</source>
        <translation>%1 ist eine von mehreren Dateien dieser Person. Wähle, welche zählt.</translation>
    </message>
    <message>
        <source>Nothing handed in.</source>
        <translation>Nichts abgegeben.</translation>
    </message>
    <message>
        <source>The zip could not be packed.</source>
        <translation>Die ZIP-Datei ließ sich nicht packen.</translation>
    </message>
    <message>
        <source>● %1: answered</source>
        <translation>● %1: beantwortet</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Rückmeldung für %1</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>noch nicht bewertet</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Von deiner Lehrkraft</translation>
    </message>
    <message>
        <source>Your teacher has set these points.</source>
        <translation>Diese Punkte hat deine Lehrkraft vergeben.</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Your weights</source>
        <translation>Deine Gewichte</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>(✓) follows rightly from an earlier mistake, and counts.</source>
        <translation>(✓) ist nach einem früheren Fehler folgerichtig und zählt.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>Eine gute Antwort</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>This does not count: %1.</source>
        <translation>Das zählt nicht: %1.</translation>
    </message>
    <message>
        <source>No page is chosen for printing.</source>
        <translation>Keine Seite ist zum Drucken gewählt.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Student number:</source>
        <translation>Matrikelnummer:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Punkte:</translation>
    </message>
    <message>
        <source>Conventions of this page only</source>
        <translation>Konventionen nur dieser Seite</translation>
    </message>
    <message>
        <source>Test rows and features</source>
        <translation>Testzeilen und Merkmale</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>%1 von %2 beantwortet</translation>
    </message>
    <message>
        <source>This task needs options to choose from, and one must be correct.</source>
        <translation>Diese Aufgabe braucht Optionen zur Auswahl, und eine muss richtig sein.</translation>
    </message>
    <message>
        <source>This task needs at least one number to ask for, with its answer.</source>
        <translation>Diese Aufgabe braucht mindestens eine gesuchte Zahl samt Antwort.</translation>
    </message>
    <message>
        <source>Each blank needs an answer. Type a number, or choose one of the page’s quantities.</source>
        <translation>Jede Lücke braucht eine Antwort. Tippe eine Zahl ein oder wähle eine Größe der Seite.</translation>
    </message>
    <message>
        <source>The task’s blank %1 asks for a quantity that this page does not have. Give it another answer.</source>
        <translation>Lücke %1 der Aufgabe fragt nach einer Größe, die diese Seite nicht hat. Gib ihr eine andere Antwort.</translation>
    </message>
    <message>
        <source>The answer of blank %1 is no number, and this page has no quantity %2.</source>
        <translation>Die Antwort für Lücke %1 ist keine Zahl, und diese Seite hat keine Größe %2.</translation>
    </message>
    <message>
        <source>This kind of task needs a network that learns. The editor’s Setup tab sets the training rule.</source>
        <translation>Diese Aufgabenart braucht ein Netz, das lernt. Die Lernregel stellst du im Editor im Reiter „Setup“ ein.</translation>
    </message>
    <message>
        <source>This task is judged on the test rows, but the data has none.</source>
        <translation>Diese Aufgabe wird an den Testzeilen bewertet, aber die Daten haben keine.</translation>
    </message>
    <message>
        <source>A row can be right or wrong only if the targets are classes: all 0 or 1, or all −1 or 1. For other targets, ask for a loss to reach.</source>
        <translation>Eine Zeile kann nur richtig oder falsch sein, wenn die Zielwerte Klassen sind: alle 0 oder 1 oder alle −1 oder 1. Gib bei anderen Zielwerten einen Zielverlust vor.</translation>
    </message>
    <message>
        <source>This task needs the weights that the student must set. Type them into the page, and press “Use the weights on show as the solution”.</source>
        <translation>Diese Aufgabe braucht die Gewichte, die die Lernenden einstellen sollen. Tippe sie auf der Seite ein und drücke „Gezeigte Gewichte als Lösung übernehmen“.</translation>
    </message>
    <message>
        <source>This kind of task needs a network. The editor’s Setup tab gives the page one.</source>
        <translation>Diese Aufgabenart braucht ein Netz. Im Editor bekommt die Seite eines im Reiter „Setup“.</translation>
    </message>
    <message>
        <source>First wrong at %1</source>
        <translation>Erster Fehler bei %1</translation>
    </message>
    <message>
        <source>(given)</source>
        <translation>(gegeben)</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>Das Ziel ist erreicht.</translation>
    </message>
    <message>
        <source>%1: no answer</source>
        <translation>%1: keine Antwort</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Hidden neurons: %1</source>
        <translation>Verborgene Neuronen: %1</translation>
    </message>
    <message>
        <source>Learning rate: %1</source>
        <translation>Lernrate: %1</translation>
    </message>
    <message>
        <source>Penalty: %1</source>
        <translation>Strafterm: %1</translation>
    </message>
    <message>
        <source>Epochs: %1</source>
        <translation>Epochen: %1</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>Eine Lösung:</translation>
    </message>
    <message>
        <source>The curve in the figure</source>
        <translation>Die Kurve in der Abbildung</translation>
    </message>
    <message>
        <source>The sketch in the figure</source>
        <translation>Die Skizze in der Abbildung</translation>
    </message>
    <message>
        <source>The side that holds %1</source>
        <translation>Die Seite, auf der %1 liegt</translation>
    </message>
    <message>
        <source>The line through %1 and %2</source>
        <translation>Die Gerade durch %1 und %2</translation>
    </message>
    <message>
        <source>The network has no weight at layer %1, neuron %2, input %3.</source>
        <translation>Das Netz hat kein Gewicht bei Schicht %1, Neuron %2, Eingabe %3.</translation>
    </message>
    <message>
        <source>The solution is for a tab that the page does not have.</source>
        <translation>Die Lösung gilt für einen Reiter, den die Seite nicht hat.</translation>
    </message>
    <message>
        <source>The solution resizes the hidden layer, but the network has none.</source>
        <translation>Die Lösung ändert die Größe der verborgenen Schicht, aber das Netz hat keine.</translation>
    </message>
    <message>
        <source>The solution’s weights do not have the network’s shape: a row for each neuron of each layer.</source>
        <translation>Die Gewichte der Lösung haben nicht die Form des Netzes: eine Zeile für jedes Neuron jeder Schicht.</translation>
    </message>
    <message>
        <source>The tab that is to stand beside the others does not exist.</source>
        <translation>Den Reiter, der neben den anderen stehen soll, gibt es nicht.</translation>
    </message>
    <message>
        <source>A sandbox page needs data and a network, and can have no tabs or tasks.</source>
        <translation>Eine Sandbox-Seite braucht Daten und ein Netz und darf weder Reiter noch Aufgaben haben.</translation>
    </message>
    <message>
        <source>%1 will show as it is typed, since this page has no data.</source>
        <translation>%1 erscheint so, wie es getippt ist, da diese Seite keine Daten hat.</translation>
    </message>
    <message>
        <source>%1 is not a quantity of this page, and will show as it is typed. The Quantity button lists them.</source>
        <translation>%1 ist keine Größe dieser Seite und erscheint so, wie es getippt ist. Die Schaltfläche „Größe“ listet alle auf.</translation>
    </message>
    <message>
        <source>%1 is not a quantity of this page. Did you mean %2?</source>
        <translation>%1 ist keine Größe dieser Seite. Meintest du %2?</translation>
    </message>
    <message>
        <source>The solution of task (%1) does not solve it now. Solve the page and use those weights as the solution, or remove the old ones in the Task tab.</source>
        <translation>Die Lösung von Aufgabe (%1) löst sie nicht mehr. Löse die Seite und übernimm diese Gewichte als Lösung, oder entferne die alten im Reiter „Aufgabe“.</translation>
    </message>
    <message>
        <source>differs between pages</source>
        <translation>je nach Seite verschieden</translation>
    </message>
    <message>
        <source>The students’ copy is saved as %1. It is worth %2.</source>
        <translation>Die Kopie für Lernende ist als %1 gespeichert. Sie zählt %2.</translation>
    </message>
    <message>
        <source>Your solution is now in the key. The page is back at the start that students will get.</source>
        <translation>Deine Lösung steht jetzt im Lösungsblatt. Die Seite zeigt wieder den Anfang, den die Lernenden bekommen.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <comment>to the student before</comment>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Next ›</source>
        <comment>student</comment>
        <translation>Weiter ›</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>a page</comment>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>One neuron, one line</source>
        <extracomment>neuron, title</extracomment>
        <translation>Ein Neuron, eine Gerade</translation>
    </message>
    <message>
        <source>Add, then decide</source>
        <extracomment>neuron, add-and-decide: title</extracomment>
        <translation>Addieren, entscheiden</translation>
    </message>
    <message>
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation>Die Schwellenfunktion</translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation>Wo die Summe null ist</translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation>AND bauen</translation>
    </message>
    <message>
        <source>[Move the line, or type weights, until no ring is left.]{.screen}[Find a bias and two weights that get all four rows right.]{.paper}</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>[Bewege die Gerade oder gib Gewichte ein, bis kein Ring bleibt.]{.screen}[Finde einen Bias und zwei Gewichte, mit denen alle vier Zeilen stimmen.]{.paper}</translation>
    </message>
    <message>
        <source>With bias −1.5 and weights 1 and 1, only row 4 has a positive sum.</source>
        <extracomment>neuron, and: solution</extracomment>
        <translation>Mit Bias −1,5 und den Gewichten 1 und 1 hat nur Zeile 4 eine positive Summe.</translation>
    </message>
    <message>
        <source>From AND to OR</source>
        <extracomment>neuron, or: title</extracomment>
        <translation>Von AND zu OR</translation>
    </message>
    <message>
        <source>Turn it into an OR gate. One number is enough.</source>
        <extracomment>neuron, or: prompt</extracomment>
        <translation>Mach daraus ein OR-Gatter. Eine Zahl genügt.</translation>
    </message>
    <message>
        <source>The line has the right direction already. Which number slides it?</source>
        <extracomment>neuron, or: hint</extracomment>
        <translation>Die Richtung der Geraden stimmt schon. Welche Zahl verschiebt sie?</translation>
    </message>
    <message>
        <source>A bias of −0.5 lets a single input lift the sum above zero.</source>
        <extracomment>neuron, or: solution</extracomment>
        <translation>Bei einem Bias von −0,5 hebt schon eine Eingabe die Summe über null.</translation>
    </message>
    <message>
        <source>Build NAND</source>
        <extracomment>neuron, nand: title</extracomment>
        <translation>NAND bauen</translation>
    </message>
    <message>
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation>Baue ein NAND-Gatter.</translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Ändere das Vorzeichen aller drei Zahlen.</translation>
    </message>
    <message>
        <source>Bias 1.5 with weights −1 and −1 keeps the line and swaps its sides.</source>
        <extracomment>neuron, nand: solution</extracomment>
        <translation>Bias 1,5 mit den Gewichten −1 und −1 erhält die Gerade und tauscht ihre Seiten.</translation>
    </message>
    <message>
        <source>Two ways to write no</source>
        <extracomment>neuron, two-codings: title</extracomment>
        <translation>Zwei Arten von Nein</translation>
    </message>
    <message>
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>Repariere das OR-Gatter für die Kodierung −1/+1.</translation>
    </message>
    <message>
        <source>A bias of 0.5 makes rows 2 and 3 high and leaves row 1 low.</source>
        <extracomment>neuron, two-codings: solution</extracomment>
        <translation>Ein Bias von 0,5 macht Zeile 2 und 3 hoch und lässt Zeile 1 niedrig.</translation>
    </message>
    <message>
        <source>When one line is enough</source>
        <extracomment>neuron, separability: title</extracomment>
        <translation>Wann eine Gerade genügt</translation>
    </message>
    <message>
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>Zeige, dass diese zwei Wolken linear trennbar sind.</translation>
    </message>
    <message>
        <source>This line runs through the gap.</source>
        <extracomment>neuron, separability: solution</extracomment>
        <translation>Diese Gerade läuft durch die Lücke.</translation>
    </message>
    <message>
        <source>Recap</source>
        <extracomment>neuron, recap: title</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Ja, wenn beide Gewichte klein genug sind.</translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Ja, wenn ein Gewicht negativ ist.</translation>
    </message>
    <message>
        <source>Learning from mistakes</source>
        <extracomment>perceptron, title</extracomment>
        <translation>Aus Fehlern lernen</translation>
    </message>
    <message>
        <source>Guess, then correct</source>
        <extracomment>perceptron, the-rule: title</extracomment>
        <translation>Schätzen, korrigieren</translation>
    </message>
    <message>
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation>Ein Update von Hand</translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation>Fehler je Epoche</translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation>Wenige Epochen genügen.</translation>
    </message>
    <message>
        <source>Wide gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation>Breite Lücke</translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation>Enge Lücke</translation>
    </message>
    <message>
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation>Zählt die Rate?</translation>
    </message>
    <message>
        <source>Rate 1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>Rate 1</translation>
    </message>
    <message>
        <source>Rate 10</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>Rate 10</translation>
    </message>
    <message>
        <source>Compared with rate 1, how will rate 10 do?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation>Wie schneidet Rate 10 gegenüber Rate 1 ab?</translation>
    </message>
    <message>
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation>Wenn Wolken überlappen</translation>
    </message>
    <message>
        <source>What will the line do in the long run?</source>
        <extracomment>perceptron, overlap: prompt</extracomment>
        <translation>Was macht die Gerade auf lange Sicht?</translation>
    </message>
    <message>
        <source>Come to rest on the best line.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Sie kommt in der besten Lage zur Ruhe.</translation>
    </message>
    <message>
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Sie bewegt sich ewig weiter.</translation>
    </message>
    <message>
        <source>Bend around the stray points.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Sie biegt sich um die Ausreißer.</translation>
    </message>
    <message>
        <source>One neuron’s boundary is straight, whatever its weights are.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Die Grenze eines Neurons ist gerade, egal mit welchen Gewichten.</translation>
    </message>
    <message>
        <source>The perceptron meets XOR</source>
        <extracomment>xor-fails, title</extracomment>
        <translation>Das Perzeptron trifft XOR</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <extracomment>xor-fails, xor: title</extracomment>
        <translation>Genau eine</translation>
    </message>
    <message>
        <source>In which row does XOR differ from OR?</source>
        <extracomment>xor-fails, xor: prompt</extracomment>
        <translation>In welcher Zeile weicht XOR von OR ab?</translation>
    </message>
    <message>
        <source>Row 1, where both inputs are low.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>Zeile 1: Beide Eingaben sind niedrig.</translation>
    </message>
    <message>
        <source>With no input high, both OR and XOR say no.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>Ist keine Eingabe hoch, sagen OR und XOR beide nein.</translation>
    </message>
    <message>
        <source>With one input high, both OR and XOR say yes.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>Ist eine Eingabe hoch, sagen OR und XOR beide ja.</translation>
    </message>
    <message>
        <source>Row 4, where both inputs are high.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>Zeile 4: Beide Eingaben sind hoch.</translation>
    </message>
    <message>
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation>Mit einer Geraden trennen</translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>Schneide eine einzelne Ecke ab.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation>Zeile für Zeile</translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation>Epoche für Epoche</translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation>Falsch, als sie an der Reihe waren</translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation>Wie selten ist das Problem?</translation>
    </message>
    <message>
        <source>If all four points are alike, a line that misses them all will do.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation>Sind alle vier Punkte gleich, genügt eine Gerade, die an allen vorbeiläuft.</translation>
    </message>
    <message>
        <source>Look for the pictures with a class on each diagonal.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation>Suche die Bilder mit je einer Klasse pro Diagonale.</translation>
    </message>
    <message>
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>Warum scheitert das Perzeptron an XOR?</translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Seine Lernrate ist schlecht gewählt.</translation>
    </message>
    <message>
        <source>Two lines are enough</source>
        <extracomment>two-layer, title</extracomment>
        <translation>Zwei Geraden genügen</translation>
    </message>
    <message>
        <source>Neurons in layers</source>
        <extracomment>two-layer, layers: title</extracomment>
        <translation>Neuronen in Schichten</translation>
    </message>
    <message>
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation>Zähle ein Gewicht je Verbindung und einen Bias je Neuron. Die Eingaben sind keine Neuronen.</translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation>Drei Zeilen, drei Geraden?</translation>
    </message>
    <message>
        <source>All three lines on the input plane</source>
        <extracomment>two-layer, three-lines: title of a panel</extracomment>
        <translation>Alle drei Geraden in der Eingabeebene</translation>
    </message>
    <message>
        <source>What does the output neuron’s line really separate?</source>
        <extracomment>two-layer, three-lines: prompt</extracomment>
        <translation>Was trennt die Gerade des Ausgabeneurons wirklich?</translation>
    </message>
    <message>
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Das kann keine Gerade; du hast es in der letzten Lektion bewiesen.</translation>
    </message>
    <message>
        <source>Nothing: it only repeats $h_2$.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Nichts: Sie wiederholt nur $h_2$.</translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation>Eine Zahl ändern</translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation>Ein Bias von 1 legt die Gerade in die Mitte.</translation>
    </message>
    <message>
        <source>Give the output neuron weights that finish the job.</source>
        <extracomment>two-layer, gates: prompt</extracomment>
        <translation>Gib dem Ausgabeneuron die passenden Gewichte.</translation>
    </message>
    <message>
        <source>The target is 1 exactly where $h_1$ and $h_2$ are both 1. Which gate is that?</source>
        <extracomment>two-layer, gates: hint</extracomment>
        <translation>Der Zielwert ist genau dort 1, wo $h_1$ und $h_2$ beide 1 sind. Welches Gatter ist das?</translation>
    </message>
    <message>
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Die Ausgabe braucht OR in ±1-Kodierung: einen positiven Bias und zwei positive Gewichte.</translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation>Zwei Eckendetektoren speisen ein OR-Gatter.</translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>Was gilt für Schwellenneuronen?</translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Sie können XOR nie berechnen.</translation>
    </message>
    <message>
        <source>OR, NAND and AND did it in 0/1 coding.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>OR, NAND und AND schafften es in 0/1-Kodierung.</translation>
    </message>
    <message>
        <source>What the hidden layer does</source>
        <extracomment>hidden-space, title</extracomment>
        <translation>Die verborgene Schicht</translation>
    </message>
    <message>
        <source>New coordinates</source>
        <extracomment>hidden-space, new-coordinates: title</extracomment>
        <translation>Neue Koordinaten</translation>
    </message>
    <message>
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation>Ein anderer Ausweg</translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation>Lass dieses eine Neuron XOR berechnen.</translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation>Ein Gewicht von −1 für das Produkt genügt.</translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>Muss der neue Raum mehr Dimensionen haben als die Eingabe?</translation>
    </message>
    <message>
        <source>Why the bend matters</source>
        <extracomment>activations, title</extracomment>
        <translation>Wozu der Knick?</translation>
    </message>
    <message>
        <source>Layers with no bend</source>
        <extracomment>activations, linear-layers: title</extracomment>
        <translation>Schichten ohne Knick</translation>
    </message>
    <message>
        <source>The same network as one neuron</source>
        <extracomment>activations, linear-layers: title of a panel</extracomment>
        <translation>Dasselbe Netz als ein Neuron</translation>
    </message>
    <message>
        <source>With ten linear hidden layers, what could the boundary be?</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation>Welche Grenze ist mit zehn linearen verborgenen Schichten möglich?</translation>
    </message>
    <message>
        <source>Any curve, given enough neurons.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Jede Kurve, bei genug Neuronen.</translation>
    </message>
    <message>
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Bis zu zehn gerade Stücke.</translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Ihr Verlust kann nie null werden.</translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation>Drei Knicke</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>Tanh</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>One sigmoid neuron</source>
        <extracomment>activations, one-sigmoid: title</extracomment>
        <translation>Ein Sigmoidneuron</translation>
    </message>
    <message>
        <source>Will the sigmoid’s curve let one neuron solve XOR?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation>Kann ein Neuron dank der krummen Sigmoide XOR lösen?</translation>
    </message>
    <message>
        <source>Yes: a curved activation gives a curved boundary.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>Ja: Eine krumme Aktivierung ergibt eine krumme Grenze.</translation>
    </message>
    <message>
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation>Der Vorwärtslauf</translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation>Dein Vorwärtslauf</translation>
    </message>
    <message>
        <source>To learn XOR by walking downhill, what does a network need? Tick all that apply.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation>Was braucht ein Netz, um XOR durch Bergabgehen zu lernen? Kreuze alles Zutreffende an.</translation>
    </message>
    <message>
        <source>A hidden layer.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Eine verborgene Schicht.</translation>
    </message>
    <message>
        <source>One neuron has a straight boundary.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Ein Neuron allein hat eine gerade Grenze.</translation>
    </message>
    <message>
        <source>Linear layers collapse.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Lineare Schichten fallen zusammen.</translation>
    </message>
    <message>
        <source>Activations that have a slope.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Aktivierungen mit Steigung.</translation>
    </message>
    <message>
        <source>Steps give no direction.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Stufen weisen keine Richtung.</translation>
    </message>
    <message>
        <source>At least three layers of neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Mindestens drei Neuronenschichten.</translation>
    </message>
    <message>
        <source>Learning without hidden targets</source>
        <extracomment>backprop, title</extracomment>
        <translation>Lernen ohne verborgene Ziele</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <extracomment>backprop, no-targets: title</extracomment>
        <translation>Wer ist schuld?</translation>
    </message>
    <message>
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation>Sicher, aber falsch</translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation>Zwei Verluste</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>glossary, gradient-descent: title</extracomment>
        <translation>Gradientenabstieg</translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>Was wandert rückwärts durch das Netz?</translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Die Ausgaben, bis sie wieder Eingaben sind.</translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation>Das Netz lernt XOR</translation>
    </message>
    <message>
        <source>[Watch it learn]{.screen}[The network at the start]{.paper}</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation>[Beim Lernen zusehen]{.screen}[Das Netz am Start]{.paper}</translation>
    </message>
    <message>
        <source>About 230 epochs are enough.</source>
        <extracomment>sigmoid-xor, learn: solution</extracomment>
        <translation>Etwa 230 Epochen genügen.</translation>
    </message>
    <message>
        <source>Learned and hand-made</source>
        <extracomment>sigmoid-xor, compare: title</extracomment>
        <translation>Gelernt und gebaut</translation>
    </message>
    <message>
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>Welchen Entwurf hat das Training wiederentdeckt?</translation>
    </message>
    <message>
        <source>Neither: its lines are curved.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>Keinen: Seine Linien sind gekrümmt.</translation>
    </message>
    <message>
        <source>Each hidden neuron’s line is straight. Only the boundary that they make together can curve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Die Linie jedes verborgenen Neurons ist gerade. Nur ihre gemeinsame Grenze kann sich krümmen.</translation>
    </message>
    <message>
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation>Pause, ändern, weiter</translation>
    </message>
    <message>
        <source>See it fail. Then reset, change one weight to part the twins, and train until XOR is solved.</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation>Sieh es scheitern. Setze dann zurück, trenne die Zwillinge durch ein geändertes Gewicht und trainiere, bis XOR gelöst ist.</translation>
    </message>
    <message>
        <source>Before training, change the weight from $x_1$ to $h_2$.</source>
        <extracomment>sigmoid-xor, twins: hint</extracomment>
        <translation>Ändere vor dem Training das Gewicht von $x_1$ zu $h_2$.</translation>
    </message>
    <message>
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation>Hier begann ein Gewicht bei −0,6 statt 0,6.</translation>
    </message>
    <message>
        <source>All of them, since a solution exists.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Alle, denn es gibt eine Lösung.</translation>
    </message>
    <message>
        <source>That a solution exists does not mean that training finds it. Count the ✗ marks.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Dass es eine Lösung gibt, heißt nicht, dass das Training sie findet. Zähle die ✗.</translation>
    </message>
    <message>
        <source>Most of them, but not all.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Die meisten, aber nicht alle.</translation>
    </message>
    <message>
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation>Drei Geraden, eine Kurve</translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation>Drei Arten von Daten</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>lecture, table: title</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>Nirgends.</translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation>Welche Gerade tut was?</translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>real-data, test-set: solution</extracomment>
        <translation>Ein paar hundert Epochen reichen gut.</translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation>Breiter und tiefer</translation>
    </message>
    <message>
        <source>Three lines form a triangle around the crosses.</source>
        <extracomment>deeper, circle: solution</extracomment>
        <translation>Drei Geraden bilden ein Dreieck um die Kreuze.</translation>
    </message>
    <message>
        <source>A spiral</source>
        <extracomment>deeper, spiral: title</extracomment>
        <translation>Eine Spirale</translation>
    </message>
    <message>
        <source>The last hidden layer</source>
        <extracomment>deeper, spiral: title of a panel</extracomment>
        <translation>Die letzte verborgene Schicht</translation>
    </message>
    <message>
        <source>Train until at least 196 of the 200 points are right.</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation>Trainiere, bis mindestens 196 der 200 Punkte stimmen.</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <extracomment>deeper, untwist: title</extracomment>
        <translation>Schicht für Schicht</translation>
    </message>
    <message>
        <source>What boundary does the output neuron itself draw?</source>
        <extracomment>deeper, untwist: prompt</extracomment>
        <translation>Welche Grenze zieht das Ausgabeneuron selbst?</translation>
    </message>
    <message>
        <source>One straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Eine Gerade.</translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Acht Geraden.</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation>Die Karte jedes Neurons</translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation>Einfach bleiben</translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation>Ein Strafterm von 0,01 bügelt die Grenze glatt.</translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation>Jede Kurve aus Buckeln</translation>
    </message>
    <message>
        <source>The curve must rise by 1 at $x = -1$, and fall by 1 at $x = 1$.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>Die Kurve muss bei $x = -1$ um 1 steigen und bei $x = 1$ um 1 fallen.</translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation>Die Gewichte sind 1 und −1.</translation>
    </message>
    <message>
        <source>Reach a loss of 0.01 with at most 4 hidden neurons, within 2,000 epochs.</source>
        <extracomment>approximation, wave: prompt</extracomment>
        <translation>Erreiche den Verlust 0,01 mit höchstens 4 verborgenen Neuronen binnen 2000 Epochen.</translation>
    </message>
    <message>
        <source>A sigmoid only rises, or only falls. Count the wave’s long slopes.</source>
        <extracomment>approximation, wave: hint</extracomment>
        <translation>Eine Sigmoide steigt nur oder fällt nur. Zähle die langen Hänge der Welle.</translation>
    </message>
    <message>
        <source>Three neurons manage it.</source>
        <extracomment>approximation, wave: solution</extracomment>
        <translation>Drei Neuronen schaffen es.</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>approximation, draw: title</extracomment>
        <translation>Selbst zeichnen</translation>
    </message>
    <message>
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation>Scharfe Ecken und viele Schlenker brauchen mehr Neuronen und mehr Epochen.</translation>
    </message>
    <message>
        <source>Twelve neurons fit the curve that the page began with.</source>
        <extracomment>approximation, draw: solution</extracomment>
        <translation>Zwölf Neuronen treffen die Anfangskurve dieser Seite.</translation>
    </message>
    <message>
        <source>What the theorem says</source>
        <extracomment>approximation, theorem: title</extracomment>
        <translation>Was der Satz besagt</translation>
    </message>
    <message>
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation>Was verspricht der Satz? Kreuze alles Zutreffende an.</translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Es gibt eine gute Näherung.</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>Eine verborgene Schicht löst XOR. Beweist das den Satz?</translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Nein: Für XOR ist der Satz falsch.</translation>
    </message>
    <message>
        <source>Flowers, and what comes next</source>
        <extracomment>real-data, title</extracomment>
        <translation>Blüten und ein Ausblick</translation>
    </message>
    <message>
        <source>Three kinds of iris</source>
        <extracomment>real-data, iris: title</extracomment>
        <translation>Drei Iris-Arten</translation>
    </message>
    <message>
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation>150 Blüten</translation>
    </message>
    <message>
        <source>Setosa.</source>
        <extracomment>real-data, own-flower: option</extracomment>
        <translation>Setosa.</translation>
    </message>
    <message>
        <source>Versicolor.</source>
        <extracomment>real-data, own-flower: option</extracomment>
        <translation>Versicolor.</translation>
    </message>
    <message>
        <source>Virginica.</source>
        <extracomment>real-data, own-flower: option</extracomment>
        <translation>Virginica.</translation>
    </message>
    <message>
        <source>It converges within a few epochs.</source>
        <extracomment>hidden-space, train-the-output: solution</extracomment>
        <translation>Es konvergiert binnen weniger Epochen.</translation>
    </message>
    <message>
        <source>Flowers by species and guess</source>
        <extracomment>real-data, the-other-two: title of a panel</extracomment>
        <translation>Blüten: Art und Schätzung</translation>
    </message>
    <message>
        <source>What will the mistakes in each epoch do?</source>
        <extracomment>real-data, the-other-two: prompt</extracomment>
        <translation>Wie entwickeln sich die Fehler je Epoche?</translation>
    </message>
    <message>
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Sie sinken, aber nie auf null.</translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Sie bleiben bei etwa der Hälfte der Blüten.</translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation>Drei Klassen zugleich</translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation>Welche Fehler?</translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation>Wie es weitergeht</translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Sie werden damit trainiert, genau wie dieses.</translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Mit genug Epochen lernt ein Perzeptron XOR.</translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Schwellenneuronen in zwei Schichten können XOR berechnen.</translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Mit einer Sigmoide löst ein Neuron XOR.</translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Mehr Schichten helfen, auch wenn alle linear sind.</translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Verborgene Schichten lernen mit der Perzeptronregel.</translation>
    </message>
    <message>
        <source>Training can miss a solution that exists.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Training kann eine vorhandene Lösung verfehlen.</translation>
    </message>
    <message>
        <source>Some starts get stuck.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Manche Starts stecken fest.</translation>
    </message>
    <message>
        <source>sepal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>Kelchblattlänge</translation>
    </message>
    <message>
        <source>sepal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>Kelchblattbreite</translation>
    </message>
    <message>
        <source>petal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>Kronblattlänge</translation>
    </message>
    <message>
        <source>petal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>Kronblattbreite</translation>
    </message>
    <message>
        <source>setosa</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>Setosa</translation>
    </message>
    <message>
        <source>versicolor</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>Versicolor</translation>
    </message>
    <message>
        <source>virginica</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>Virginica</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>sandbox, title</extracomment>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Lecture: XOR in nine slides</source>
        <extracomment>lecture, title</extracomment>
        <translation>Vortrag: XOR in neun Folien</translation>
    </message>
    <message>
        <source>The output is +1 when exactly one of the inputs $u_1$ and $u_2$ is +1.</source>
        <extracomment>lecture, table: text</extracomment>
        <translation>Die Ausgabe ist +1, wenn genau eine der Eingaben $u_1$ und $u_2$ gleich +1 ist.</translation>
    </message>
    <message>
        <source>Two classes, two diagonals</source>
        <extracomment>lecture, plot: title</extracomment>
        <translation>Zwei Klassen, zwei Diagonalen</translation>
    </message>
    <message>
        <source>One neuron and its limiter</source>
        <extracomment>lecture, neuron: title</extracomment>
        <translation>Ein Neuron und seine Schwelle</translation>
    </message>
    <message>
        <source>It forms $z = w_0 + w_1 u_1 + w_2 u_2$ and answers +1 if that is positive. $w_0$ is the offset.</source>
        <extracomment>lecture, neuron: text</extracomment>
        <translation>Es bildet $z = w_0 + w_1 u_1 + w_2 u_2$ und antwortet +1, wenn das positiv ist. $w_0$ ist der Offset.</translation>
    </message>
    <message>
        <source>The perceptron tries</source>
        <extracomment>lecture, failing: title</extracomment>
        <translation>Das Perzeptron versucht es</translation>
    </message>
    <message>
        <source>Two layers</source>
        <extracomment>lecture, two-layers: title</extracomment>
        <translation>Zwei Schichten</translation>
    </message>
    <message>
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation>Vier Zeilen, geprüft</translation>
    </message>
    <message>
        <source>Row by row, the output $y$ meets the target $t$.[ Fill in the table for the network of section 5 to check it.]{.paper}</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation>Zeile für Zeile trifft die Ausgabe $y$ den Zielwert $t$.[ Fülle zur Probe die Tabelle für das Netz aus Abschnitt 5 aus.]{.paper}</translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation>w3 wird zu [3; 1; −1]</translation>
    </message>
    <message>
        <source>Two of four</source>
        <extracomment>lecture, two-of-four: title</extracomment>
        <translation>Zwei von vier</translation>
    </message>
    <message>
        <source>The output is now always +1, so rows 1 and 4 are wrong.</source>
        <extracomment>lecture, two-of-four: text</extracomment>
        <translation>Die Ausgabe ist nun immer +1, also sind Zeile 1 und 4 falsch.</translation>
    </message>
    <message>
        <source>A sigmoid network learns it</source>
        <extracomment>lecture, learning: title</extracomment>
        <translation>Ein Sigmoidnetz lernt es</translation>
    </message>
    <message>
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.[ The figure shows the start, before any training.]{.paper}</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation>Mit glatten Neuronen findet Backpropagation die zwei Geraden selbst. Eingaben und Zielwerte sind hier 0 und 1.[ Das Bild zeigt den Start vor dem Training.]{.paper}</translation>
    </message>
    <message>
        <source>Glossary</source>
        <extracomment>glossary, title</extracomment>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>glossary, weight: title</extracomment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The number that an input is multiplied by. Its size says how much the input matters, and its sign says whether it pushes the sum up or down.</source>
        <extracomment>glossary, weight: text</extracomment>
        <translation>Die Zahl, mit der eine Eingabe multipliziert wird. Ihr Betrag sagt, wie viel die Eingabe zählt, ihr Vorzeichen, ob sie die Summe hebt oder senkt.</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>glossary, bias: title</extracomment>
        <translation>Bias</translation>
    </message>
    <message>
        <source>The number that a neuron adds to its weighted inputs; also called the offset. It slides the neuron’s line without turning it.</source>
        <extracomment>glossary, bias: text</extracomment>
        <translation>Die Zahl, die ein Neuron zu seinen gewichteten Eingaben addiert; auch Offset genannt. Sie verschiebt die Gerade des Neurons, ohne sie zu drehen.</translation>
    </message>
    <message>
        <source>Hard limiter</source>
        <extracomment>glossary, hard-limiter: title</extracomment>
        <translation>Schwellenfunktion</translation>
    </message>
    <message>
        <source>An activation function with only two outputs, low and high, chosen by the sign of the sum. *Step* gives 0 or 1; *sign* gives −1 or +1.</source>
        <extracomment>glossary, hard-limiter: text</extracomment>
        <translation>Eine Aktivierungsfunktion mit nur zwei Ausgaben, niedrig und hoch, je nach Vorzeichen der Summe. Die *Stufe* liefert 0 oder 1, *Signum* −1 oder +1. Ein Neuron damit heißt Schwellenneuron.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <extracomment>three-lines, perceptron: tab</extracomment>
        <translation>Perzeptron</translation>
    </message>
    <message>
        <source>One neuron with a hard limiter, which learns by adding $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight after a wrong guess.</source>
        <extracomment>glossary, perceptron: text</extracomment>
        <translation>Ein Neuron mit Schwellenfunktion, das lernt, indem es nach einer falschen Schätzung $\text{Rate} \cdot (t - y) \cdot \text{Eingabe}$ zu jedem Gewicht addiert.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <extracomment>glossary, epoch: title</extracomment>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>One pass through all the training rows.</source>
        <extracomment>glossary, epoch: text</extracomment>
        <translation>Ein Durchgang durch alle Trainingszeilen.</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <extracomment>glossary, decision-boundary: title</extracomment>
        <translation>Entscheidungsgrenze</translation>
    </message>
    <message>
        <source>The inputs at which the answer changes from one class to another.</source>
        <extracomment>glossary, decision-boundary: text</extracomment>
        <translation>Die Eingaben, bei denen die Antwort von einer Klasse zur anderen wechselt.</translation>
    </message>
    <message>
        <source>Hyperplane</source>
        <extracomment>glossary, hyperplane: title</extracomment>
        <translation>Hyperebene</translation>
    </message>
    <message>
        <source>The flat boundary of one neuron in any number of dimensions: a line for two inputs, and a plane for three.</source>
        <extracomment>glossary, hyperplane: text</extracomment>
        <translation>Die flache Grenze eines Neurons in beliebig vielen Dimensionen: eine Gerade bei zwei Eingaben, eine Ebene bei dreien.</translation>
    </message>
    <message>
        <source>Linear separability</source>
        <extracomment>glossary, linear-separability: title</extracomment>
        <translation>Lineare Trennbarkeit</translation>
    </message>
    <message>
        <source>Two classes are linearly separable if one line, or hyperplane, has each class wholly on its own side.</source>
        <extracomment>glossary, linear-separability: text</extracomment>
        <translation>Zwei Klassen sind linear trennbar (separierbar), wenn eine Gerade oder Hyperebene jede Klasse ganz auf einer eigenen Seite hat.</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <extracomment>glossary, hidden-layer: title</extracomment>
        <translation>Verborgene Schicht</translation>
    </message>
    <message>
        <source>Neurons between the inputs and the output. The data gives no targets for them.</source>
        <extracomment>glossary, hidden-layer: text</extracomment>
        <translation>Neuronen zwischen den Eingaben und der Ausgabe. Die Daten geben für sie keine Zielwerte vor.</translation>
    </message>
    <message>
        <source>Activation function</source>
        <extracomment>glossary, activation-function: title</extracomment>
        <translation>Aktivierungsfunktion</translation>
    </message>
    <message>
        <source>What a neuron does to its sum to get its output.</source>
        <extracomment>glossary, activation-function: text</extracomment>
        <translation>Was ein Neuron mit seiner Summe macht, um seine Ausgabe zu erhalten.</translation>
    </message>
    <message>
        <source>The smooth S-curve $\sigma(z) = 1 / (1 + e^{-z})$, which rises from 0 to 1. Its slope is $y \cdot (1 - y)$.</source>
        <extracomment>glossary, sigmoid: text</extracomment>
        <translation>Die glatte S-Kurve $\sigma(z) = 1 / (1 + e^{-z})$, die von 0 auf 1 steigt. Ihre Steigung ist $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent, a smooth S-curve that rises from −1 to 1. Its slope is $1 - y^2$.</source>
        <extracomment>glossary, tanh: text</extracomment>
        <translation>Der Tangens hyperbolicus, eine glatte S-Kurve, die von −1 auf 1 steigt. Seine Steigung ist $1 - y^2$.</translation>
    </message>
    <message>
        <source>The rectified linear unit. It gives 0 for a negative sum, and otherwise the sum itself.</source>
        <extracomment>glossary, relu: text</extracomment>
        <translation>Kurz für „rectified linear unit“. Sie liefert 0 bei negativer Summe, sonst die Summe selbst.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <extracomment>glossary, softmax: title</extracomment>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>An output layer for several classes. It takes $e$ to the power of each sum and divides by the total, so the outputs are positive and add up to 1.</source>
        <extracomment>glossary, softmax: text</extracomment>
        <translation>Eine Ausgabeschicht für mehrere Klassen. Sie bildet $e$ hoch jede Summe und teilt durch den Gesamtwert, sodass die Ausgaben positiv sind und zusammen 1 ergeben.</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <extracomment>glossary, forward-pass: title</extracomment>
        <translation>Vorwärtslauf</translation>
    </message>
    <message>
        <source>Computing a network’s output from its input, one layer after another.</source>
        <extracomment>glossary, forward-pass: text</extracomment>
        <translation>Die Berechnung der Ausgabe eines Netzes aus seiner Eingabe, Schicht für Schicht.</translation>
    </message>
    <message>
        <source>Loss</source>
        <extracomment>glossary, loss: title</extracomment>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>One number for how wrong a network is, averaged over the rows. Training tries to make it small.</source>
        <extracomment>glossary, loss: text</extracomment>
        <translation>Eine Zahl dafür, wie falsch ein Netz liegt, gemittelt über die Zeilen. Das Training versucht, sie klein zu machen.</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>glossary, cross-entropy: title</extracomment>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>A loss for classes: minus the natural logarithm of the share that the network gave to the right class. It is large for a confident mistake.</source>
        <extracomment>glossary, cross-entropy: text</extracomment>
        <translation>Ein Verlust für Klassen: der negative natürliche Logarithmus des Anteils, den das Netz der richtigen Klasse gab. Er ist groß, wenn das Netz sicher ist und irrt.</translation>
    </message>
    <message>
        <source>Learning by moving every weight a small step against the slope of the loss, again and again.</source>
        <extracomment>glossary, gradient-descent: text</extracomment>
        <translation>Lernen, indem jedes Gewicht immer wieder einen kleinen Schritt gegen die Steigung des Verlusts bewegt wird.</translation>
    </message>
    <message>
        <source>Full batch</source>
        <extracomment>glossary, full-batch: title</extracomment>
        <translation>Voller Batch</translation>
    </message>
    <message>
        <source>Averaging the slopes over all the training rows before each step. With *mini-batches*, a step follows every few rows.</source>
        <extracomment>glossary, full-batch: text</extracomment>
        <translation>Vor jedem Schritt werden die Steigungen über alle Trainingszeilen gemittelt. Bei *Mini-Batches* folgt ein Schritt schon nach wenigen Zeilen.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <extracomment>glossary, learning-rate: title</extracomment>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The number that scales every update, and so sets the size of the steps.</source>
        <extracomment>glossary, learning-rate: text</extracomment>
        <translation>Die Zahl, die jedes Update skaliert und so die Schrittweite bestimmt.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <extracomment>glossary, backpropagation: title</extracomment>
        <translation>Backpropagation</translation>
    </message>
    <message>
        <source>Finding the slope of the loss along every weight with the chain rule, from the output layer back to the first.</source>
        <extracomment>glossary, backpropagation: text</extracomment>
        <translation>Die Berechnung der Steigung des Verlusts entlang jedes Gewichts mit der Kettenregel, von der Ausgabeschicht zurück zur ersten.</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <extracomment>glossary, overfitting: title</extracomment>
        <translation>Überanpassung</translation>
    </message>
    <message>
        <source>Fitting the accidents of the training rows, so that the network does worse on new ones.</source>
        <extracomment>glossary, overfitting: text</extracomment>
        <translation>Das Netz lernt die Zufälle der Trainingszeilen mit und schneidet daher bei neuen schlechter ab (englisch Overfitting).</translation>
    </message>
    <message>
        <source>Universal approximation</source>
        <extracomment>glossary, universal-approximation: title</extracomment>
        <translation>Universelle Approximation</translation>
    </message>
    <message>
        <source>One hidden layer, if it is wide enough, can come as close as we like to any continuous function on a closed, bounded range. Training need not find those weights.</source>
        <extracomment>glossary, universal-approximation: text</extracomment>
        <translation>Eine verborgene Schicht kann, wenn sie breit genug ist, jeder stetigen Funktion auf einem abgeschlossenen, beschränkten Bereich beliebig nahe kommen. Das Training findet diese Gewichte nicht unbedingt.</translation>
    </message>
    <message>
        <source>Each update mends one row and spoils the next. The [shading shows the guess, before the update.]{.screen}[figure shows the start, with zero weights.]{.paper}</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation>Jedes Update repariert eine Zeile und verdirbt die nächste. [Die Färbung zeigt die Schätzung vor dem Update.]{.screen}[Das Bild zeigt den Start mit Nullgewichten.]{.paper}</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>deeper, test-once: title of a panel</extracomment>
        <translation>Testpunkte</translation>
    </message>
    <message>
        <source>**In this lesson** you will compute a neuron’s answer, turn its numbers into a line and back, and build logic gates.

Should you go for a walk? Let $x_1$ be 1 if the sun shines and $x_2$ be 1 if a friend comes along; otherwise they are 0.

Sun is worth 2 points to you, and a friend 1. These are your [weights](term:weight). The sofa is comfortable, so you start from −2.5. That is your [bias](term:bias). If the sum $z$ of all this is zero or more, you go: $y = 1$. If not, $y = 0$.[ This is a *neuron*, and the rule that turns its sum into a decision is a *hard limiter*, called *step*. The table’s column $t$ holds the *targets*: the answers that we want.]{.paper}
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation>**In dieser Lektion** berechnest du die Antwort eines Neurons, machst aus seinen Zahlen eine Gerade und umgekehrt und baust Logikgatter.

Sollst du spazieren gehen? $x_1$ sei 1, wenn die Sonne scheint, und $x_2$ sei 1, wenn ein Freund mitkommt; sonst sind sie 0.

Die Sonne ist dir 2 Punkte wert, ein Freund 1. Das sind deine [Gewichte](term:weight). Das Sofa ist bequem, also beginnst du bei −2,5. Das ist dein [Bias](term:bias). Ist die Summe $z$ aus alldem null oder mehr, gehst du: $y = 1$. Sonst ist $y = 0$.[ Das ist ein *Neuron*. Die Regel, die aus seiner Summe eine Entscheidung macht, ist eine *Schwellenfunktion* namens *Stufe*. Die Spalte $t$ der Tabelle enthält die *Zielwerte*: die gewünschten Antworten.]{.paper}
</translation>
    </message>
    <message>
        <source>In row 3 the sun shines, but you are alone. What are $z$ and $y$?</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>In Zeile 3 scheint die Sonne, aber du bist allein. Wie groß sind $z$ und $y$?</translation>
    </message>
    <message>
        <source>Start from the bias, and add each weight times its input.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Beginne mit dem Bias und addiere jedes Gewicht mal seine Eingabe.</translation>
    </message>
    <message>
        <source>$y$ is 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>$y$ ist 1, wenn die Summe null oder mehr ist, und 0, wenn sie negativ ist.</translation>
    </message>
    <message>
        <source>Only the sun adds its points to the bias.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>Nur die Punkte der Sonne kommen zum Bias hinzu.</translation>
    </message>
    <message>
        <source>You have just been a *neuron*. It multiplies each input by its weight, and adds the bias (some books say *offset*):

$$z = b + w_1 x_1 + w_2 x_2$$

A [hard limiter](term:hard-limiter) then turns the sum into a decision. This one is called *step*.[ Press **Row** to send each row through.]{.screen} The column $t$ holds the *targets*: the answers that we would like it to give.
</source>
        <extracomment>neuron, add-and-decide: text after the task</extracomment>
        <translation>Du warst gerade ein *Neuron*. Es multipliziert jede Eingabe mit ihrem Gewicht und addiert den Bias (in manchen Büchern *Offset*):

$$z = b + w_1 x_1 + w_2 x_2$$

Eine [Schwellenfunktion](term:hard-limiter) macht dann aus der Summe eine Entscheidung. Diese hier heißt *Stufe*.[ Schicke mit **Zeile** jede Zeile hindurch.]{.screen} Die Spalte $t$ enthält die *Zielwerte*: die Antworten, die wir uns vom Neuron wünschen.
</translation>
    </message>
    <message>
        <source>What is the lowest bias at which sunshine alone would get you out?</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>Was ist der kleinste Bias, bei dem dich die Sonne allein hinauslockt?</translation>
    </message>
    <message>
        <source>With sun and no friend, the sum is $b + 2$.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Mit Sonne und ohne Freund ist die Summe $b + 2$.</translation>
    </message>
    <message>
        <source>The sum only has to reach zero.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>Die Summe muss nur null erreichen.</translation>
    </message>
    <message>
        <source>So the weights say what matters, and the bias says how easily the neuron is persuaded.</source>
        <extracomment>neuron, add-and-decide: text after the task</extracomment>
        <translation>Die Gewichte sagen also, worauf es ankommt, und der Bias sagt, wie leicht sich das Neuron überreden lässt.</translation>
    </message>
    <message>
        <source>Inputs need not be 0 or 1. Every pair $(x_1, x_2)$ is a point in a plane, and the neuron has an answer for each. This neuron’s sum is

$$z = -6 + 2 x_1 + 3 x_2$$

Its answer flips wherever $z$ passes through zero. Let us find those places.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation>Eingaben müssen nicht 0 oder 1 sein. Jedes Paar $(x_1; x_2)$ ist ein Punkt in einer Ebene, und das Neuron hat für jeden eine Antwort. Die Summe dieses Neurons ist

$$z = -6 + 2 x_1 + 3 x_2$$

Seine Antwort springt überall dort um, wo $z$ durch null geht. Suchen wir diese Stellen.
</translation>
    </message>
    <message>
        <source>On the horizontal axis $x_2 = 0$. Which $x_1$ makes the sum zero there? And which $x_2$ does so on the vertical axis?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>Auf der waagrechten Achse ist $x_2 = 0$. Welches $x_1$ macht dort die Summe zu null? Und welches $x_2$ tut das auf der senkrechten Achse?</translation>
    </message>
    <message>
        <source>Solve $-6 + 2 x_1 = 0$.</source>
        <extracomment>neuron, the-line: feedback on the blank</extracomment>
        <translation>Löse $-6 + 2 x_1 = 0$.</translation>
    </message>
    <message>
        <source>Solve $-6 + 3 x_2 = 0$.</source>
        <extracomment>neuron, the-line: feedback on the blank</extracomment>
        <translation>Löse $-6 + 3 x_2 = 0$.</translation>
    </message>
    <message>
        <source>Put in 0 for the other input, and solve for the one that is left.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>Setze für die andere Eingabe 0 ein und löse nach der verbleibenden auf.</translation>
    </message>
    <message>
        <source>So the sum is zero at (3,&#xa0;0) and at (0,&#xa0;2). To get from the first to the second, you go 3 to the left and 2 up. The sum loses 6 through $x_1$, and gains 6 through $x_2$. Half of that move, or twice it, balances just as well. So all the zeros lie in one direction from each other: they form a straight line.</source>
        <extracomment>neuron, the-line: text after the task</extracomment>
        <translation>Die Summe ist also bei (3;&#xa0;0) und bei (0;&#xa0;2) null. Vom ersten zum zweiten Punkt gehst du 3 nach links und 2 nach oben. Die Summe verliert 6 durch $x_1$ und gewinnt 6 durch $x_2$. Beim halben oder doppelten Schritt gleicht sich das ebenso aus. Alle Nullstellen reihen sich also in einer Richtung auf: Sie bilden eine Gerade.</translation>
    </message>
    <message>
        <source>Draw that line.</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>Zeichne diese Gerade.</translation>
    </message>
    <message>
        <source>You have just found two of its points: one on each axis.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>Zwei ihrer Punkte hast du eben gefunden: einen auf jeder Achse.</translation>
    </message>
    <message>
        <source>Shade the side on which the neuron answers 1.</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>Färbe die Seite, auf der das Neuron 1 antwortet.</translation>
    </message>
    <message>
        <source>Try the origin. There the sum is just the bias.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>Probiere den Ursprung. Dort ist die Summe einfach der Bias.</translation>
    </message>
    <message>
        <source>[Blue]{.screen}[Grey]{.paper} is where the neuron answers 1, and [orange]{.screen}[white]{.paper} where it answers 0. The line is its [decision boundary](term:decision-boundary). One test point is enough to tell its sides apart, since the sum cannot change its sign without crossing the line.</source>
        <extracomment>neuron, the-line: text after the task</extracomment>
        <translation>Im [blauen]{.screen}[grauen]{.paper} Gebiet antwortet das Neuron 1, im [orangen]{.screen}[weißen]{.paper} 0. Die Gerade ist seine [Entscheidungsgrenze](term:decision-boundary). Eine Probe an einem Punkt genügt, um die Seiten zu unterscheiden, denn die Summe kann ihr Vorzeichen nur an der Geraden wechseln.</translation>
    </message>
    <message>
        <source>The weights as an arrow</source>
        <extracomment>neuron, arrow: title</extracomment>
        <translation>Die Gewichte als Pfeil</translation>
    </message>
    <message>
        <source>Here is the same neuron, with $z = -6 + 2 x_1 + 3 x_2$. The arrow shows its two weights as a direction, the *weight vector* $\mathbf{w} = (2, 3)$: 2 to the right and 3 up.

Suppose that you stand on the line, and move.
</source>
        <extracomment>neuron, arrow: text</extracomment>
        <translation>Hier ist dasselbe Neuron, mit $z = -6 + 2 x_1 + 3 x_2$. Der Pfeil zeigt seine beiden Gewichte als Richtung, den *Gewichtsvektor* $\mathbf{w} = (2; 3)$: 2 nach rechts und 3 nach oben.

Stell dir vor, du stehst auf der Geraden und machst einen Schritt.
</translation>
    </message>
    <message>
        <source>By how much does the sum change if you move by (2,&#xa0;3)? And if you move by (3,&#xa0;−2)?</source>
        <extracomment>neuron, arrow: prompt</extracomment>
        <translation>Um wie viel ändert sich die Summe beim Schritt (2;&#xa0;3)? Und beim Schritt (3;&#xa0;−2)?</translation>
    </message>
    <message>
        <source>first</source>
        <extracomment>neuron, arrow: label of a blank</extracomment>
        <translation>erster</translation>
    </message>
    <message>
        <source>Multiply each part of the move by its weight, and add.</source>
        <extracomment>neuron, arrow: feedback on the blank</extracomment>
        <translation>Multipliziere jeden Teil des Schritts mit seinem Gewicht und addiere.</translation>
    </message>
    <message>
        <source>second</source>
        <extracomment>neuron, arrow: label of a blank</extracomment>
        <translation>zweiter</translation>
    </message>
    <message>
        <source>The second part is negative, so it takes something away.</source>
        <extracomment>neuron, arrow: feedback on the blank</extracomment>
        <translation>Der zweite Teil ist negativ, er zieht also etwas ab.</translation>
    </message>
    <message>
        <source>A move by $(s_1, s_2)$ changes the sum by $2 s_1 + 3 s_2$. The bias stays as it is.</source>
        <extracomment>neuron, arrow: hint</extracomment>
        <translation>Ein Schritt $(s_1; s_2)$ ändert die Summe um $2 s_1 + 3 s_2$. Der Bias bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>What happens to the line if only the bias changes?</source>
        <extracomment>neuron, arrow: prompt</extracomment>
        <translation>Was geschieht mit der Geraden, wenn sich nur der Bias ändert?</translation>
    </message>
    <message>
        <source>It turns about the origin.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>Sie dreht sich um den Ursprung.</translation>
    </message>
    <message>
        <source>Its direction comes from the weight vector, and that has not changed.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>Ihre Richtung kommt vom Gewichtsvektor, und der hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>It slides without turning.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>Sie verschiebt sich parallel.</translation>
    </message>
    <message>
        <source>The weights set its direction, and the bias its position.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>Die Gewichte bestimmen ihre Richtung, der Bias ihre Lage.</translation>
    </message>
    <message>
        <source>It stays where it is.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>Sie bleibt dort, wo sie ist.</translation>
    </message>
    <message>
        <source>The bias is part of $z$, so it changes where $z$ is zero.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>Der Bias ist Teil von $z$, also ändert er, wo $z$ null ist.</translation>
    </message>
    <message>
        <source>[Try it: type another bias into the table. Then drag the line, or turn it by its handles, and watch the numbers follow. The sliders do the same: *Position* is the line’s distance from the origin.]{.screen}</source>
        <extracomment>neuron, arrow: text after the task</extracomment>
        <translation>[Probier es aus: Tippe einen anderen Bias in die Tabelle. Ziehe dann die Gerade oder drehe sie an ihren Griffen, und sieh zu, wie die Zahlen folgen. Die Regler tun dasselbe: *Lage* ist der Abstand der Geraden vom Ursprung.]{.screen}</translation>
    </message>
    <message>
        <source>From a line to weights</source>
        <extracomment>neuron, read-a-line: title</extracomment>
        <translation>Von der Geraden zu den Gewichten</translation>
    </message>
    <message>
        <source>Now go the other way: you see the line, and want the numbers behind it.

Every point of the line makes $b + w_1 x_1 + w_2 x_2$ zero. So each point that you read off gives you one equation. The points on the axes are the easiest, since one input is 0 there.
</source>
        <extracomment>neuron, read-a-line: text</extracomment>
        <translation>Nun geht es andersherum: Du siehst die Gerade und suchst die Zahlen dahinter.

Jeder Punkt der Geraden macht $b + w_1 x_1 + w_2 x_2$ zu null. Jeder Punkt, den du abliest, liefert also eine Gleichung. Am einfachsten sind die Punkte auf den Achsen, denn dort ist eine Eingabe 0.
</translation>
    </message>
    <message>
        <source>This neuron has $w_1 = 3$. What are its other two numbers?</source>
        <extracomment>neuron, read-a-line: prompt</extracomment>
        <translation>Dieses Neuron hat $w_1 = 3$. Wie lauten seine beiden anderen Zahlen?</translation>
    </message>
    <message>
        <source>Use the point where the line crosses the horizontal axis.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>Nimm den Punkt, in dem die Gerade die waagrechte Achse schneidet.</translation>
    </message>
    <message>
        <source>Once you have $b$, use the point on the vertical axis.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>Sobald du $b$ hast, nimm den Punkt auf der senkrechten Achse.</translation>
    </message>
    <message>
        <source>The line crosses the axes at (−4,&#xa0;0) and (0,&#xa0;3).</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>Die Gerade schneidet die Achsen bei (−4;&#xa0;0) und (0;&#xa0;3).</translation>
    </message>
    <message>
        <source>The first point gives $b + 3 \cdot (-4) = 0$.</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>Der erste Punkt ergibt $b + 3 \cdot (-4) = 0$.</translation>
    </message>
    <message>
        <source>Why did you need to be told one weight? The next question shows it.</source>
        <extracomment>neuron, read-a-line: text after the task</extracomment>
        <translation>Warum musste ein Gewicht vorgegeben sein? Das zeigt die nächste Frage.</translation>
    </message>
    <message>
        <source>Another neuron has ten times each of these three numbers. Where does its line cross the horizontal axis?</source>
        <extracomment>neuron, read-a-line: prompt</extracomment>
        <translation>Bei einem anderen Neuron sind alle drei Zahlen zehnmal so groß. Wo schneidet seine Gerade die waagrechte Achse?</translation>
    </message>
    <message>
        <source>Ten times a sum is zero exactly where the sum itself is.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>Das Zehnfache einer Summe ist genau dort null, wo sie selbst null ist.</translation>
    </message>
    <message>
        <source>Write down its sum, and put in $x_2 = 0$.</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>Schreibe seine Summe auf und setze $x_2 = 0$ ein.</translation>
    </message>
    <message>
        <source>Scaling all three numbers leaves the line where it is, so many neurons share one line. A negative factor keeps the line too, but swaps its two sides.</source>
        <extracomment>neuron, read-a-line: text after the task</extracomment>
        <translation>Skaliert man alle drei Zahlen, bleibt die Gerade, wo sie ist. Viele Neuronen haben also dieselbe Gerade. Auch ein negativer Faktor erhält sie, vertauscht aber ihre Seiten.</translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs. AND asks: are both inputs 1?

Each row of its table is a point in the plane. A[ blue]{.screen} cross wants the answer 1, and [an orange]{.screen}[a]{.paper} dot wants 0. These are the two *classes*. The [shading is what the neuron answers, and a red]{.screen}[neuron answers 1 in the grey area, and a]{.paper} ring marks a point that it gets wrong.

Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation>Ein *Logikgatter* beantwortet eine Ja-Nein-Frage über seine Eingaben. AND fragt: Sind beide Eingaben 1?

Jede Zeile seiner Tabelle ist ein Punkt in der Ebene. Ein[ blaues]{.screen} Kreuz verlangt die Antwort 1, ein[ oranger]{.screen} Kreis die 0. Das sind die beiden *Klassen*. [Die Färbung zeigt, was das Neuron antwortet, und ein roter]{.screen}[Im grauen Gebiet antwortet das Neuron 1, und ein]{.paper} Ring markiert einen Punkt, bei dem es falsch liegt.

Im Moment hat es {correct} von 4 richtig.
</translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right. If the line is right but the colours are swapped, turn it round.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Das Kreuz liegt rechts oben, also muss der Pfeil nach rechts oben zeigen. Stimmt die Gerade, aber die Farben sind vertauscht, dann drehe sie um.</translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 to zero or above?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Sind beide Gewichte 1, ergeben die Eingaben zusammen 0, 1, 1 und 2. Mit welchem Bias kommt nur die 2 auf null oder mehr?</translation>
    </message>
    <message>
        <source>Many lines do the job. One way to find numbers without a picture is to count: give each input the weight 1, so that the sum counts the inputs that are on. Then let the bias say how many you need.</source>
        <extracomment>neuron, and: text after the task</extracomment>
        <translation>Viele Geraden leisten das. Ohne Bild findest du passende Zahlen etwa durch Zählen: Gib jeder Eingabe das Gewicht 1, sodass die Summe die eingeschalteten Eingaben zählt. Der Bias legt dann fest, wie viele nötig sind.</translation>
    </message>
    <message>
        <source>A neuron has three inputs, each with the weight 1. Which whole-number bias makes it an AND of all three?</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>Ein Neuron hat drei Eingaben, jede mit dem Gewicht 1. Welcher ganzzahlige Bias macht es zum AND aller drei?</translation>
    </message>
    <message>
        <source>Three inputs that are on must reach zero, and two must not.</source>
        <extracomment>neuron, and: feedback on the blank</extracomment>
        <translation>Drei eingeschaltete Eingaben müssen null erreichen, zwei dürfen es nicht.</translation>
    </message>
    <message>
        <source>A sum of exactly zero gives 1.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Eine Summe von genau null ergibt 1.</translation>
    </message>
    <message>
        <source>OR asks: is at least one input 1?

This neuron starts as an AND gate. It says yes only when both inputs together overcome its bias, so it starts with rows 2 and 3 wrong.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation>OR fragt: Ist mindestens eine Eingabe 1?

Dieses Neuron beginnt als AND-Gatter. Es sagt nur dann Ja, wenn beide Eingaben zusammen seinen Bias überwinden. Anfangs sind also die Zeilen 2 und 3 falsch.
</translation>
    </message>
    <message>
        <source>AND and OR weigh their inputs in the same way. They differ only in how much evidence they want, and that is the bias.</source>
        <extracomment>neuron, or: text after the task</extracomment>
        <translation>AND und OR gewichten ihre Eingaben gleich. Sie unterscheiden sich nur darin, wie viele Belege sie verlangen, und das regelt der Bias.</translation>
    </message>
    <message>
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron starts as an AND gate again, and so has every single row wrong. That is closer to success than it sounds.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation>NAND bedeutet „nicht AND“. Es antwortet 1, außer wenn beide Eingaben 1 sind.

Dieses Neuron beginnt wieder als AND-Gatter, also ist jede einzelne Zeile falsch. Das ist näher am Ziel, als es klingt.
</translation>
    </message>
    <message>
        <source>The line is in the right place, but its sides are the wrong way round.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Die Gerade liegt richtig, aber ihre Seiten sind vertauscht.</translation>
    </message>
    <message>
        <source>A negative weight makes its input count *against* the answer 1. Changing every sign turns the arrow round, and so gives the opposite of any gate, as long as no sum is exactly zero.</source>
        <extracomment>neuron, nand: text after the task</extracomment>
        <translation>Bei einem negativen Gewicht spricht die Eingabe *gegen* die Antwort 1. Wechselt man alle Vorzeichen, dreht sich der Pfeil um. So wird aus jedem Gatter sein Gegenteil, solange keine Summe genau null ist.</translation>
    </message>
    <message>
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 and +1, as this [page]{.screen}[section]{.paper} and the next do. The limiter that goes with this *coding* is called *sign*: it gives 1 for a sum of zero or more, and otherwise −1. In either coding, we call the two values *low* and *high*.

This neuron starts with the weights that made an OR gate in 0/1 coding.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation>Bisher war „nein“ 0 und „ja“ 1. Viele Bücher schreiben −1 und +1, wie [diese Seite und die]{.screen}[dieser Abschnitt und der]{.paper} nächste. Die Schwellenfunktion zu dieser *Kodierung* heißt *Signum*: Sie liefert 1, wenn die Summe null oder mehr ist, und sonst −1. In beiden Kodierungen nennen wir die zwei Werte *niedrig* und *hoch*.

Dieses Neuron beginnt mit den Gewichten, die in der Kodierung 0/1 ein OR-Gatter ergaben.
</translation>
    </message>
    <message>
        <source>Row 2 is now (−1,&#xa0;1). With the starting weights, what are its sum and its output?</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>Zeile 2 ist jetzt (−1;&#xa0;1). Welche Summe und welche Ausgabe hat sie mit den Startgewichten?</translation>
    </message>
    <message>
        <source>A low input is no longer zero, so it counts too.</source>
        <extracomment>neuron, two-codings: feedback on the blank</extracomment>
        <translation>Eine niedrige Eingabe ist nicht mehr null, also zählt auch sie.</translation>
    </message>
    <message>
        <source>*Sign* gives −1 for a negative sum.</source>
        <extracomment>neuron, two-codings: feedback on the blank</extracomment>
        <translation>*Signum* liefert −1 für eine negative Summe.</translation>
    </message>
    <message>
        <source>The bias is −0.5, and both weights are 1.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>Der Bias ist −0,5, und beide Gewichte sind 1.</translation>
    </message>
    <message>
        <source>A low input used to add nothing. Now it pulls the sum down, so weights made for one coding need not work in the other.</source>
        <extracomment>neuron, two-codings: text after the task</extracomment>
        <translation>Bisher trug eine niedrige Eingabe nichts bei. Jetzt zieht sie die Summe nach unten. Gewichte für die eine Kodierung passen also nicht unbedingt zur anderen.</translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>In den Zeilen 2 und 3 heben sich die Eingaben auf, also entscheidet allein der Bias.</translation>
    </message>
    <message>
        <source>Real data has more than four points. It is [linearly separable](term:linear-separability) if some line has each class wholly on its own side. Those are exactly the problems that one neuron can solve.</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation>Echte Daten haben mehr als vier Punkte. Sie sind [linear trennbar](term:linear-separability), wenn es eine Gerade gibt, bei der jede Klasse ganz auf ihrer eigenen Seite liegt. Genau diese Probleme kann ein einzelnes Neuron lösen.</translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>Drehe die Gerade, bis sie durch die Lücke läuft, mit Blau auf der Seite der Kreuze.</translation>
    </message>
    <message>
        <source>With targets of ±1 there is a short test. A row is on its own side when its sum has the sign of its target, and then their product is positive. So we need

$$t \cdot (b + \mathbf{w} \cdot \mathbf{x}) &gt; 0$$

for every row, so that no point lies on the line itself. Here $\mathbf{w} \cdot \mathbf{x}$ is short for $w_1 x_1 + w_2 x_2$, with one term for each input. With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the test still works.
</source>
        <extracomment>neuron, separability: text after the task</extracomment>
        <translation>Für die Zielwerte ±1 gibt es einen kurzen Test. Eine Zeile liegt auf ihrer Seite, wenn ihre Summe das Vorzeichen ihres Zielwerts hat; dann ist das Produkt der beiden positiv. Wir verlangen also

$$t \cdot (b + \mathbf{w} \cdot \mathbf{x}) &gt; 0$$

für jede Zeile, sodass kein Punkt auf der Geraden selbst liegt. Dabei steht $\mathbf{w} \cdot \mathbf{x}$ kurz für $w_1 x_1 + w_2 x_2$, mit einem Term je Eingabe. Bei drei Eingaben ist die Grenze eine Ebene, bei noch mehr eine [Hyperebene](term:hyperplane). Die können wir nicht zeichnen, aber der Test gilt weiter.
</translation>
    </message>
    <message>
        <source>[With targets of ±1, a row is on its own side when the product of its target $t$ and its sum $z$ is positive. ]{.paper}A neuron has $b = 1$ and $\mathbf{w} = (2, -1, 3)$. A row has $\mathbf{x} = (1, 4, -2)$ and $t = -1$. What is the product?</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>[Bei Zielwerten von ±1 liegt eine Zeile auf ihrer Seite, wenn das Produkt aus ihrem Zielwert $t$ und ihrer Summe $z$ positiv ist. ]{.paper}Ein Neuron hat $b = 1$ und $\mathbf{w} = (2; -1; 3)$. Eine Zeile hat $\mathbf{x} = (1; 4; -2)$ und $t = -1$. Wie groß ist das Produkt?</translation>
    </message>
    <message>
        <source>Find the sum first, and then multiply it by the target.</source>
        <extracomment>neuron, separability: feedback on the blank</extracomment>
        <translation>Berechne zuerst die Summe und multipliziere sie dann mit dem Zielwert.</translation>
    </message>
    <message>
        <source>The sum has one term for each of the three inputs, and the bias.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>Die Summe enthält für jede der drei Eingaben einen Term, dazu den Bias.</translation>
    </message>
    <message>
        <source>It is positive, so that row is right.</source>
        <extracomment>neuron, separability: text after the task</extracomment>
        <translation>Es ist positiv, also ist diese Zeile richtig.</translation>
    </message>
    <message>
        <source>- A neuron computes $z = b + w_1 x_1 + w_2 x_2$, and a hard limiter turns $z$ into low or high.
- Its boundary is the line $z = 0$, which crosses the axes at $-b / w_1$ and $-b / w_2$.
- The weight vector is at right angles to the line, and points to the high side.
- One neuron can split any linearly separable data, and no other.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation>- Ein Neuron berechnet $z = b + w_1 x_1 + w_2 x_2$, und eine Schwellenfunktion macht aus $z$ niedrig oder hoch.
- Seine Grenze ist die Gerade $z = 0$. Sie schneidet die Achsen bei $-b / w_1$ und $-b / w_2$.
- Der Gewichtsvektor steht senkrecht auf der Geraden und zeigt zur hohen Seite.
- Ein Neuron kann alle linear trennbaren Daten trennen, und keine anderen.
</translation>
    </message>
    <message>
        <source>Check yourself: draw the line of the neuron in the table.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>Prüfe dich: Zeichne die Gerade des Neurons in der Tabelle.</translation>
    </message>
    <message>
        <source>Find where it crosses each axis.</source>
        <extracomment>neuron, recap: hint</extracomment>
        <translation>Bestimme, wo sie die beiden Achsen schneidet.</translation>
    </message>
    <message>
        <source>Shade its high side.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>Färbe ihre hohe Seite.</translation>
    </message>
    <message>
        <source>Work out the sum at the origin.</source>
        <extracomment>neuron, recap: hint</extracomment>
        <translation>Berechne die Summe im Ursprung.</translation>
    </message>
    <message>
        <source>Could a *step* neuron whose bias must stay 0 be an AND gate?</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>Kann ein Neuron mit *Stufe* ein AND-Gatter sein, wenn sein Bias 0 bleiben muss?</translation>
    </message>
    <message>
        <source>Row (0,&#xa0;0) has nothing to weigh. Work out its sum and its output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>In der Zeile (0;&#xa0;0) gibt es nichts zu gewichten. Berechne ihre Summe und ihre Ausgabe.</translation>
    </message>
    <message>
        <source>No weight changes the sum of the row (0,&#xa0;0).</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>Kein Gewicht ändert die Summe der Zeile (0;&#xa0;0).</translation>
    </message>
    <message>
        <source>No: one row is always wrong.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Nein: Eine der Zeilen ist immer falsch.</translation>
    </message>
    <message>
        <source>Row (0,&#xa0;0) has the sum 0, and so gives 1. Only the bias can move the line off the origin.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>Die Zeile (0;&#xa0;0) hat die Summe 0 und ergibt also 1. Nur der Bias kann die Gerade vom Ursprung wegschieben.</translation>
    </message>
    <message>
        <source>So far you have found the weights. Next, the neuron finds them itself.[ For more lines, go to [Practice](page:practice/line).]{.screen}</source>
        <extracomment>neuron, recap: text after the task</extracomment>
        <translation>Bisher hast du die Gewichte gefunden. Als Nächstes findet das Neuron sie selbst.[ Weitere Geraden gibt es unter [Üben](page:practice/line).]{.screen}</translation>
    </message>
    <message>
        <source>**In this lesson** you will apply the first learning rule by hand, see why it helps, and learn when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses, and corrects its weights if the guess was wrong.

We are back in 0/1 coding. The row here has $\mathbf{x} = (2, 1)$ and the target $t = 1$.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation>**In dieser Lektion** wendest du die erste Lernregel von Hand an, siehst, warum sie hilft, und erfährst, wann sie zum Ziel führen muss.

Ein [Perzeptron](term:perceptron) ist ein Neuron, das lernt. Es betrachtet eine Zeile, schätzt und korrigiert seine Gewichte, wenn die Schätzung falsch war.

Wir nutzen wieder die Kodierung 0/1. Die Zeile hier hat $\mathbf{x} = (2; 1)$ und den Zielwert $t = 1$.
</translation>
    </message>
    <message>
        <source>What does it guess, with the weights in the table?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>Was schätzt es mit den Gewichten in der Tabelle?</translation>
    </message>
    <message>
        <source>Add the bias and both products.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>Addiere den Bias und beide Produkte.</translation>
    </message>
    <message>
        <source>*Step* gives 1 for a sum of zero or more, and otherwise 0.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>Die *Stufe* liefert 1, wenn die Summe null oder mehr ist, und sonst 0.</translation>
    </message>
    <message>
        <source>Multiply each weight by its input, and add the bias.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>Multipliziere jedes Gewicht mit seiner Eingabe und addiere den Bias.</translation>
    </message>
    <message>
        <source>The sum is too low. Raising a weight helps if its input is positive, and helps more if that input is large. So each weight moves in proportion to its own input $x$:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

The *error* $t - y$ gives the direction: 1 for too low, −1 for too high. The [learning rate](term:learning-rate) sets the size of the step. The bias is a weight whose input is always 1.
</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>Die Summe ist zu niedrig. Ein Gewicht zu erhöhen hilft, wenn seine Eingabe positiv ist, und umso mehr, je größer sie ist. Jedes Gewicht ändert sich daher proportional zu seiner Eingabe $x$:

$$\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$$

Der *Fehler* $t - y$ gibt die Richtung an: 1 bei zu niedrig, −1 bei zu hoch. Die [Lernrate](term:learning-rate) bestimmt die Schrittweite. Der Bias ist ein Gewicht, dessen Eingabe immer 1 ist.
</translation>
    </message>
    <message>
        <source>[Each weight learns from its own input $x$ by this rule: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. The bias’s input is 1. ]{.paper}The rate is 0.5. What are the three numbers after this row?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>[Jedes Gewicht lernt aus seiner eigenen Eingabe $x$ nach dieser Regel: $\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$. Die Eingabe des Bias ist 1. ]{.paper}Die Rate ist 0,5. Wie lauten die drei Zahlen nach dieser Zeile?</translation>
    </message>
    <message>
        <source>The error is 1, and the three inputs are 1, 2 and 1.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>Der Fehler ist 1, und die drei Eingaben sind 1, 2 und 1.</translation>
    </message>
    <message>
        <source>[Press **Guess** and then **Update**. ]{.screen}The update adds a piece of the point’s own position to the weight vector, so the arrow turns towards the point.[ The colours and the tag still show the guess. The solid line is the new one, with ticks on its high side.]{.screen}</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>[Drücke **Schätzen** und dann **Update**. ]{.screen}Das Update addiert einen Bruchteil vom Ortsvektor des Punkts zum Gewichtsvektor, sodass sich der Pfeil zum Punkt hin dreht.[ Die Farben und das Schild zeigen noch die Schätzung. Die durchgezogene Gerade ist die neue, mit Strichen auf ihrer hohen Seite.]{.screen}</translation>
    </message>
    <message>
        <source>Work out this row’s sum with the new weights. By how much has it risen?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>Berechne die Summe dieser Zeile mit den neuen Gewichten. Um wie viel ist sie gestiegen?</translation>
    </message>
    <message>
        <source>rise</source>
        <extracomment>perceptron, the-rule: label of a blank</extracomment>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Take the old sum, −1.75, from the new one.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>Ziehe die alte Summe, −1,75, von der neuen ab.</translation>
    </message>
    <message>
        <source>The new weights are −0.5, 0.5 and 0.75.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>Die neuen Gewichte sind −0,5; 0,5 und 0,75.</translation>
    </message>
    <message>
        <source>That is no accident. Each weight grew by 0.5 times its input, and is then multiplied by that input again. So the sum always changes by

$$\text{rate} \cdot (t - y) \cdot (1 + x_1^2 + x_2^2)$$

The last bracket is the squared length of $(1, x_1, x_2)$, and is always positive. So **an update always moves its own row’s sum the right way**.
</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>Das ist kein Zufall. Jedes Gewicht ist um 0,5 mal seine Eingabe gewachsen und wird dann nochmals mit dieser Eingabe multipliziert. Die Summe ändert sich also immer um

$$\text{Rate} \cdot (t - y) \cdot (1 + x_1^2 + x_2^2)$$

Die letzte Klammer ist die quadrierte Länge von $(1; x_1; x_2)$ und immer positiv. Also **verschiebt ein Update die Summe seiner eigenen Zeile immer in die richtige Richtung**.
</translation>
    </message>
    <message>
        <source>Here is another row, and this time its target is 0. The steps are laid out as you would write them on paper, and the first two are done for you.

[Type each of the others, and press Enter.]{.screen}[Fill in the others.]{.paper} The arrow ← means “becomes”.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation>Hier ist eine weitere Zeile, diesmal mit dem Zielwert 0. Die Schritte stehen so da, wie du sie auf Papier schreiben würdest, und die ersten beiden sind vorgerechnet.

[Tippe die übrigen ein und drücke jeweils die Eingabetaste.]{.screen}[Ergänze die übrigen.]{.paper} Der Pfeil ← bedeutet „wird zu“.
</translation>
    </message>
    <message>
        <source>Finish the update.</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>Rechne das Update zu Ende.</translation>
    </message>
    <message>
        <source>When the guess is too high, the error is −1, and the arrow turns *away* from the point.[ Press **Another one** until this feels easy.]{.screen}</source>
        <extracomment>perceptron, by-hand: text after the task</extracomment>
        <translation>Ist die Schätzung zu hoch, dann ist der Fehler −1, und der Pfeil dreht sich vom Punkt *weg*.[ Drücke **Noch eine**, bis es dir leichtfällt.]{.screen}</translation>
    </message>
    <message>
        <source>What does the rule do after a guess that is right?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>Was tut die Regel nach einer richtigen Schätzung?</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>Sie lässt alles, wie es ist.</translation>
    </message>
    <message>
        <source>Then $t - y = 0$, so nothing is added. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>Dann ist $t - y = 0$, also wird nichts addiert. Das Perzeptron lernt nur aus seinen Fehlern.</translation>
    </message>
    <message>
        <source>It strengthens the weights that helped.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>Sie stärkt hilfreiche Gewichte.</translation>
    </message>
    <message>
        <source>Work out $t - y$ for a right guess, and put it into the rule.</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>Berechne $t - y$ für eine richtige Schätzung und setze es in die Regel ein.</translation>
    </message>
    <message>
        <source>It changes only the bias.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>Sie verändert nur den Bias.</translation>
    </message>
    <message>
        <source>The bias’s change is multiplied by $t - y$ too. What is that for a right guess?</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>Auch die Änderung des Bias wird mit $t - y$ multipliziert. Wie groß ist das bei einer richtigen Schätzung?</translation>
    </message>
    <message>
        <source>A whole table by hand</source>
        <extracomment>perceptron, epoch: title</extracomment>
        <translation>Eine ganze Tabelle von Hand</translation>
    </message>
    <message>
        <source>With several rows, the perceptron takes them in turn. **Each row uses the weights that the row before it left.** One pass through all the rows is an [epoch](term:epoch).

This table is AND, and row 1 is worked for you. The [panels keep the starting weights until you run it.]{.screen}[figures show the starting weights.]{.paper}
</source>
        <extracomment>perceptron, epoch: text</extracomment>
        <translation>Mehrere Zeilen nimmt sich das Perzeptron der Reihe nach vor. **Jede Zeile nutzt die Gewichte, die die vorige hinterlassen hat.** Ein Durchgang durch alle Zeilen ist eine [Epoche](term:epoch).

Diese Tabelle ist AND, und Zeile 1 ist vorgerechnet. Die [Ansichten zeigen die Startgewichte, bis du das Training laufen lässt.]{.screen}[Abbildungen zeigen die Startgewichte.]{.paper}
</translation>
    </message>
    <message>
        <source>Fill in the rest of the epoch.</source>
        <extracomment>perceptron, epoch: prompt</extracomment>
        <translation>Fülle den Rest der Epoche aus.</translation>
    </message>
    <message>
        <source>[Press **Row** four times, and compare the program’s *trace* with yours.]{.screen}

The epoch ends with the bias 0, so row 1 would be wrong again[, as one more press shows]{.screen}: the update for row 4 has spoilt it. An update helps its own row, but promises nothing to the others. That is why one epoch is seldom enough.
</source>
        <extracomment>perceptron, epoch: text after the task</extracomment>
        <translation>[Drücke viermal **Zeile** und vergleiche das *Protokoll* des Programms mit deinem.]{.screen}

Die Epoche endet mit dem Bias 0. Zeile 1 wäre also wieder falsch[, wie ein weiterer Klick zeigt]{.screen}: Das Update für Zeile 4 hat sie verdorben. Ein Update hilft seiner eigenen Zeile, verspricht den anderen aber nichts. Deshalb genügt eine Epoche selten.
</translation>
    </message>
    <message>
        <source>Epoch after epoch</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation>Epoche für Epoche</translation>
    </message>
    <message>
        <source>[Now let the program do the arithmetic. It]{.screen}[This perceptron]{.paper} learns AND from zero weights, at the rate 0.1.[ The bars count the mistakes of each epoch.]{.screen}

[Press **Epoch** again and again, and watch for the moment when the line stops moving.]{.screen}[It makes mistakes in each of its first four epochs, and then has $b = -0.2$, $w_1 = 0.2$ and $w_2 = 0.2$.]{.paper}
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation>[Überlass das Rechnen nun dem Programm. Es]{.screen}[Dieses Perzeptron]{.paper} lernt AND von Nullgewichten aus, mit der Rate 0,1.[ Die Balken zählen die Fehler jeder Epoche.]{.screen}

[Drücke immer wieder **Epoche** und achte darauf, wann die Gerade stehen bleibt.]{.screen}[In jeder der ersten vier Epochen macht es Fehler. Danach hat es $b = -0,2$, $w_1 = 0,2$ und $w_2 = 0,2$.]{.paper}
</translation>
    </message>
    <message>
        <source>[Go on by hand from epoch 5. ]{.paper}Which is the first epoch with no mistake? How many mistakes will epoch 100 have?</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>[Rechne ab Epoche 5 von Hand weiter. ]{.paper}Welche Epoche ist die erste ohne Fehler? Wie viele Fehler wird Epoche 100 haben?</translation>
    </message>
    <message>
        <source>epoch</source>
        <extracomment>perceptron, and: label of a blank</extracomment>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Look for the first epoch that has no bar.</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>Suche die erste Epoche ohne Balken.</translation>
    </message>
    <message>
        <source>mistakes</source>
        <extracomment>perceptron, and: label of a blank</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Without a mistake, did any weight change? So what will the next epoch meet?</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>Hat sich ohne Fehler ein Gewicht geändert? Was findet die nächste Epoche also vor?</translation>
    </message>
    <message>
        <source>You do not need to run 100 epochs. Think about what an epoch without a mistake does to the weights.</source>
        <extracomment>perceptron, and: hint</extracomment>
        <translation>Du musst keine 100 Epochen laufen lassen. Überlege, was eine Epoche ohne Fehler mit den Gewichten macht.</translation>
    </message>
    <message>
        <source>An epoch without a mistake changes no weight. So the next one meets the same rows with the same weights, and has no mistake either. We say that the perceptron has *converged*.</source>
        <extracomment>perceptron, and: text after the task</extracomment>
        <translation>Eine Epoche ohne Fehler ändert kein Gewicht. Die nächste trifft also mit denselben Gewichten auf dieselben Zeilen und hat ebenfalls keinen Fehler. Wir sagen: Das Perzeptron ist *konvergiert*.</translation>
    </message>
    <message>
        <source>It ends with $b = -0.3$, $w_1 = 0.2$ and $w_2 = 0.1$. What is the sum for row 4, (1,&#xa0;1)?</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>Es endet mit $b = -0,3$, $w_1 = 0,2$ und $w_2 = 0,1$. Wie groß ist die Summe für Zeile 4, also (1;&#xa0;1)?</translation>
    </message>
    <message>
        <source>Both inputs are 1, so add all three numbers.</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>Beide Eingaben sind 1, addiere also alle drei Zahlen.</translation>
    </message>
    <message>
        <source>Add the three numbers.</source>
        <extracomment>perceptron, and: hint</extracomment>
        <translation>Addiere die drei Zahlen.</translation>
    </message>
    <message>
        <source>The line runs right through that point, which counts as high only because *step* gives 1 at zero. The rule stops as soon as every row is right, however narrowly.</source>
        <extracomment>perceptron, and: text after the task</extracomment>
        <translation>Die Gerade läuft genau durch diesen Punkt. Er gilt nur deshalb als hoch, weil die *Stufe* bei null 1 liefert. Die Regel hört auf, sobald jede Zeile stimmt, und sei es noch so knapp.</translation>
    </message>
    <message>
        <source>These two perceptrons learn AND from zero weights. One has the rate 1, and the other the rate 10, so its steps are ten times as long.</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation>Diese beiden Perzeptronen lernen AND von Nullgewichten aus. Das eine hat die Rate 1, das andere die Rate 10 und damit zehnmal so lange Schritte.</translation>
    </message>
    <message>
        <source>It converges in fewer epochs.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Sie konvergiert in weniger Epochen.</translation>
    </message>
    <message>
        <source>Play them, and compare their bars.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Lass beide laufen und vergleiche ihre Balken.</translation>
    </message>
    <message>
        <source>It makes the same mistakes.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Sie führt zu denselben Fehlern.</translation>
    </message>
    <message>
        <source>[Play them: the bars]{.screen}[The mistakes]{.paper} and the lines agree, and only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>[Lass beide laufen: Balken]{.screen}[Fehler]{.paper} und Geraden stimmen überein, nur die Größe der Gewichte ist verschieden.</translation>
    </message>
    <message>
        <source>It overshoots, and never converges.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Sie springt zu weit und konvergiert nie.</translation>
    </message>
    <message>
        <source>Play them, and watch the bars reach zero.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Lass beide laufen und sieh zu, wie die Balken auf null sinken.</translation>
    </message>
    <message>
        <source>From zero, the weights are nothing but a sum of updates. So ten times the rate gives ten times each weight, and you know that scaling all three numbers keeps the line.

Many books use this freedom to write the rule more briefly. With targets of ±1, they add $\text{rate} \cdot t \cdot x$ after a mistake.
</source>
        <extracomment>perceptron, rate: text after the task</extracomment>
        <translation>Von null aus sind die Gewichte nichts als eine Summe von Updates. Die zehnfache Rate verzehnfacht also jedes Gewicht, und du weißt: Skaliert man alle drei Zahlen, bleibt die Gerade gleich.

Viele Bücher nutzen diese Freiheit, um die Regel kürzer zu schreiben. Bei den Zielwerten ±1 addieren sie nach einem Fehler $\text{Rate} \cdot t \cdot x$.
</translation>
    </message>
    <message>
        <source>[With targets of ±1, many books write the rule in another form: after a mistake, they add $\text{rate} \cdot t \cdot x$. ]{.paper}Which rate does that form need, to take the same steps as ours does at the rate 0.5?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation>[Bei Zielwerten von ±1 schreiben viele Bücher die Regel in anderer Form: Nach einem Fehler addieren sie $\text{Rate} \cdot t \cdot x$. ]{.paper}Welche Rate braucht diese Form, um dieselben Schritte zu machen wie unsere mit der Rate 0,5?</translation>
    </message>
    <message>
        <source>rate</source>
        <extracomment>perceptron, rate: label of a blank</extracomment>
        <translation>Rate</translation>
    </message>
    <message>
        <source>After a mistake $y = -t$. What is $t - y$ then?</source>
        <extracomment>perceptron, rate: feedback on the blank</extracomment>
        <translation>Nach einem Fehler ist $y = -t$. Was ist dann $t - y$?</translation>
    </message>
    <message>
        <source>Try $t = 1$ and $y = -1$ in both forms.</source>
        <extracomment>perceptron, rate: hint</extracomment>
        <translation>Probiere $t = 1$ und $y = -1$ in beiden Formen.</translation>
    </message>
    <message>
        <source>Forty points</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation>Vierzig Punkte</translation>
    </message>
    <message>
        <source>Here are [the two clouds that you split by hand]{.screen}[two clouds that a line can split]{.paper}. From here on we use −1/+1 coding, so the error of a wrong guess is 2 or −2.

The perceptron has no plan, and never sees more than one point at a time. Each correction may spoil other points.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation>Hier sind [die beiden Wolken, die du von Hand getrennt hast]{.screen}[zwei Wolken, die eine Gerade trennen kann]{.paper}. Ab jetzt nutzen wir die Kodierung −1/+1; der Fehler einer falschen Schätzung ist also 2 oder −2.

Das Perzeptron hat keinen Plan und sieht immer nur einen Punkt. Jede Korrektur kann andere Punkte verderben.
</translation>
    </message>
    <message>
        <source>[The *convergence theorem* says that on such data the perceptron makes only a finite number of mistakes. ]{.paper}If it is run from many different starts, what happens?</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>[Laut dem *Konvergenzsatz* macht das Perzeptron bei solchen Daten nur endlich viele Fehler. ]{.paper}Was geschieht, wenn man es von vielen verschiedenen Starts aus laufen lässt?</translation>
    </message>
    <message>
        <source>Some starts never find a line.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>Manche Starts finden nie eine Gerade.</translation>
    </message>
    <message>
        <source>That does happen to larger networks, but not here. Try the dice as often as you like.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>Bei größeren Netzen kommt das vor, hier aber nicht. Probiere den Würfel, so oft du willst.</translation>
    </message>
    <message>
        <source>All of them end on the same, best line.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>Alle enden bei derselben, besten Geraden.</translation>
    </message>
    <message>
        <source>It stops at the first line that works, and that depends on where it began.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>Es hält bei der ersten passenden Geraden an, und die hängt vom Start ab.</translation>
    </message>
    <message>
        <source>Each ends on some line that works.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>Jeder endet bei einer passenden Geraden.</translation>
    </message>
    <message>
        <source>Every start succeeds, but the lines differ.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>Jeder Start führt zum Ziel, aber die Geraden sind verschieden.</translation>
    </message>
    <message>
        <source>**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

It promises *a* separating line, not the best one.[ The dice gives another start. If you step by rows, the latest attempts stay in view as faint lines.]{.screen}
</source>
        <extracomment>perceptron, clouds: text after the task</extracomment>
        <translation>**Der Konvergenzsatz.** Sind die Daten linear trennbar, macht die Perzeptronregel von jedem Start aus nur endlich viele Fehler.

Er verspricht *eine* Trenngerade, nicht die beste.[ Der Würfel liefert einen anderen Start. Gehst du zeilenweise vor, bleiben die letzten Versuche als blasse Geraden sichtbar.]{.screen}
</translation>
    </message>
    <message>
        <source>Put it to the test: play until the clouds are separated.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>Mach die Probe: Lass es laufen, bis die Wolken getrennt sind.</translation>
    </message>
    <message>
        <source>Press **Play**.</source>
        <extracomment>perceptron, clouds: hint</extracomment>
        <translation>Drücke **Start**.</translation>
    </message>
    <message>
        <source>Optional: why it must stop</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation>Zusatz: Warum es anhalten muss</translation>
    </message>
    <message>
        <source>[Play both tabs. Once a line works, dashes mark the]{.screen}[A line that works leaves a]{.paper} clear strip on each side of it: its *margin*. The narrow gap leaves hardly any, and takes more mistakes.

Count the bias’s input too, so that a point is $(1, x_1, x_2)$. Let $R$ be the furthest point’s distance from the origin, and $\gamma$ the widest margin that any boundary has. From zero weights, **there are at most** $(R/\gamma)^2$ **mistakes**.

[On this tab]{.screen}[For the wide gap]{.paper} that bound is {bound}.[ Mistakes so far: {total-mistakes}.]{.screen}
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation>[Lass beide Reiter laufen. Sobald eine Gerade passt, ist der freie Streifen zu ihren beiden Seiten gestrichelt markiert: ihr]{.screen}[Eine passende Gerade lässt zu beiden Seiten einen Streifen frei: ihren]{.paper} *Rand*. Die enge Lücke lässt kaum einen Rand und kostet mehr Fehler.

Zähle die Eingabe des Bias mit, sodass ein Punkt $(1; x_1; x_2)$ lautet. Sei $R$ der Abstand des fernsten Punkts vom Ursprung und $\gamma$ der breiteste Rand, den eine Grenze haben kann. Von Nullgewichten aus **gibt es höchstens** $(R/\gamma)^2$ **Fehler**.

[In diesem Reiter]{.screen}[Bei der breiten Lücke]{.paper} ist die Schranke {bound}.[ Fehler bisher: {total-mistakes}.]{.screen}
</translation>
    </message>
    <message>
        <source>If the margin is halved and $R$ stays the same, by what is the bound multiplied?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>Um welchen Faktor wächst die Schranke, wenn sich der Rand halbiert und $R$ gleich bleibt?</translation>
    </message>
    <message>
        <source>First see what happens to $R/\gamma$, and then square it.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>Überlege zuerst, was mit $R/\gamma$ geschieht, und quadriere dann.</translation>
    </message>
    <message>
        <source>Try $R = 2$, with $\gamma = 1$ and then with $\gamma = 0.5$.</source>
        <extracomment>perceptron, bound: hint</extracomment>
        <translation>Probiere $R = 2$, erst mit $\gamma = 1$ und dann mit $\gamma = 0,5$.</translation>
    </message>
    <message>
        <source>A million points have $R = 3$ and $\gamma = 0.5$. How many mistakes can there be, at most?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>Für eine Million Punkte ist $R = 3$ und $\gamma = 0,5$. Wie viele Fehler kann es höchstens geben?</translation>
    </message>
    <message>
        <source>The number of points is not in the bound.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>Die Anzahl der Punkte kommt in der Schranke nicht vor.</translation>
    </message>
    <message>
        <source>Divide, and then square.</source>
        <extracomment>perceptron, bound: hint</extracomment>
        <translation>Teile zuerst und quadriere dann.</translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the dots, and some dots among the crosses, so the theorem promises nothing.

The rule does not know that. It will go on correcting every mistake that it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation>Echte Messwerte sind selten so ordentlich. Hier liegen einige Kreuze zwischen den Kreisen und einige Kreise zwischen den Kreuzen, also verspricht der Satz nichts.

Die Regel weiß das nicht. Sie korrigiert weiter jeden Fehler, auf den sie trifft.
</translation>
    </message>
    <message>
        <source>[Press **Play**, and watch the bars.]{.screen}</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>[Drücke **Start** und beobachte die Balken.]{.screen}</translation>
    </message>
    <message>
        <source>Even the best line has mistakes here. What does the rule do after each?</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Hier macht selbst die beste Gerade Fehler. Was tut die Regel nach jedem davon?</translation>
    </message>
    <message>
        <source>The line rests only after an epoch without a mistake, and such an epoch would prove the data separable. On other data, every epoch has a mistake, and every mistake moves the weights. So the last line need not even be a good one.</source>
        <extracomment>perceptron, overlap: text after the task</extracomment>
        <translation>Die Gerade ruht erst nach einer Epoche ohne Fehler, und eine solche Epoche würde beweisen, dass die Daten trennbar sind. Bei anderen Daten hat jede Epoche einen Fehler, und jeder Fehler ändert die Gewichte. Die letzte Gerade muss also nicht einmal gut sein.</translation>
    </message>
    <message>
        <source>- For each row in turn, $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. The bias’s input is 1.
- On separable data this converges, and on other data it never does.
- From zero weights, the rate only scales the result.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation>- Für jede Zeile gilt der Reihe nach: $\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$. Die Eingabe des Bias ist 1.
- Bei trennbaren Daten konvergiert das, bei anderen nie.
- Von Nullgewichten aus skaliert die Rate nur das Ergebnis.
</translation>
    </message>
    <message>
        <source>Check yourself: work through these three rows alone. This neuron uses *sign*.</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation>Prüfe dich: Rechne diese drei Zeilen allein durch. Dieses Neuron nutzt *Signum*.</translation>
    </message>
    <message>
        <source>[[Practice](page:practice/perceptron) has more epochs to trace. ]{.screen}Next comes a table of just four rows that defeats the perceptron.</source>
        <extracomment>perceptron, recap: text after the task</extracomment>
        <translation>[Unter [Üben](page:practice/perceptron) findest du weitere Epochen zum Durchrechnen. ]{.screen}Nun folgt eine Tabelle mit nur vier Zeilen, an der das Perzeptron scheitert.</translation>
    </message>
    <message>
        <source>**In this lesson** you will [watch a perceptron fail]{.screen}[follow a perceptron as it fails]{.paper}, find out why it never stops, and prove that it must fail.

A lamp on a staircase has two switches, and is on when *exactly one* of them is up. This is XOR, “exclusive or”:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. Up is 1. For down we write −1 and not 0, since an input of 0 would leave its weight out of an update.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation>**In dieser Lektion** [siehst du ein Perzeptron scheitern]{.screen}[verfolgst du, wie ein Perzeptron scheitert]{.paper}, findest heraus, warum es nie anhält, und beweist, dass es scheitern muss.

Eine Lampe im Treppenhaus hat zwei Schalter und leuchtet, wenn *genau einer* oben steht. Das ist XOR, das „exklusive Oder“:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Lies ∧ als „und“, ∨ als „oder“ und ¬ als „nicht“. Oben ist 1. Für unten schreiben wir −1 statt 0, denn bei der Eingabe 0 bliebe ihr Gewicht vom Update unberührt.
</translation>
    </message>
    <message>
        <source>Rows 2 and 3, where the inputs differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>Zeile 2 und 3: Die Eingaben sind ungleich.</translation>
    </message>
    <message>
        <source>OR accepts two high inputs, and XOR does not.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>OR lässt zwei hohe Eingaben gelten, XOR nicht.</translation>
    </message>
    <message>
        <source>That one row changes the picture. With OR, the only dot sat alone in a corner. Now each class takes one diagonal of the square.</source>
        <extracomment>xor-fails, xor: text after the task</extracomment>
        <translation>Diese eine Zeile ändert das Bild. Bei OR saß der einzige Kreis allein in einer Ecke. Jetzt besetzt jede Klasse eine Diagonale des Quadrats.</translation>
    </message>
    <message>
        <source>For AND, OR and NAND, one line was enough. Now try it for XOR.

[Drag the line to slide it, drag one of its handles to turn it, or use the two sliders.]{.screen}[Sketch some lines in the plane.]{.paper} You want both crosses [in the blue]{.screen}[on the high side]{.paper}, and both dots [in the orange]{.screen}[on the low side]{.paper}.

[Your score is {correct} of 4.]{.screen}
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation>Für AND, OR und NAND genügte eine Gerade. Versuche es nun für XOR.

[Ziehe an der Geraden, um sie zu verschieben, an einem Griff, um sie zu drehen, oder nutze die zwei Regler.]{.screen}[Skizziere einige Geraden in der Ebene.]{.paper} Beide Kreuze sollen [ins Blaue]{.screen}[auf die hohe Seite]{.paper}, beide Kreise [ins Orange]{.screen}[auf die niedrige]{.paper}.

[Du hast {correct} von 4 richtig.]{.screen}
</translation>
    </message>
    <message>
        <source>[It starts with 2 of 4. Do better than that.]{.screen}[The line in the figure gets 2 of 4 rows right. Find weights that do better.]{.paper}</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>[Am Anfang stimmen 2 von 4. Mach es besser.]{.screen}[Mit der Geraden im Bild stimmen 2 von 4 Zeilen. Finde Gewichte, die mehr schaffen.]{.paper}</translation>
    </message>
    <message>
        <source>This line cuts off one dot. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation>Diese Gerade trennt einen Kreis ab. Der andere bleibt bei den Kreuzen.</translation>
    </message>
    <message>
        <source>Go on trying. What is the best score that you can reach?</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>Probiere weiter. Wie viele richtige Punkte schaffst du höchstens?</translation>
    </message>
    <message>
        <source>Turn the line all the way round, and watch the score.</source>
        <extracomment>xor-fails, draw-it: feedback on the blank</extracomment>
        <translation>Drehe die Gerade einmal ganz herum und beobachte, wie viele Punkte stimmen.</translation>
    </message>
    <message>
        <source>Watch what happens to the other points as you mend the last one.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>Achte darauf, was mit den anderen Punkten geschieht, wenn du den letzten korrigierst.</translation>
    </message>
    <message>
        <source>Whichever point you gain, you lose another. But failing to find a line does not show that there is none. Perhaps the perceptron, which never tires, can do better.</source>
        <extracomment>xor-fails, draw-it: text after the task</extracomment>
        <translation>Welchen Punkt du auch gewinnst, du verlierst einen anderen. Doch dass du keine Gerade findest, beweist nicht, dass es keine gibt. Vielleicht kann das unermüdliche Perzeptron es besser.</translation>
    </message>
    <message>
        <source>The perceptron starts from zero weights, with the rate 0.5. In this lesson **a sum of zero counts as low**, as the limiter’s graph shows.

With zero weights every sum is 0, so it guesses −1. For row 1 that happens to be right, and nothing changes.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation>Das Perzeptron startet mit Nullgewichten und der Rate 0,5. In dieser Lektion **gilt die Summe null als niedrig**, wie der Graph der Schwellenfunktion zeigt.

Mit Nullgewichten ist jede Summe 0, also schätzt es −1. Für Zeile 1 stimmt das zufällig, und nichts ändert sich.
</translation>
    </message>
    <message>
        <source>[The rule is: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. ]{.paper}Row 2 has $x = (-1, 1)$ and $t = 1$. What will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>[Die Regel lautet: $\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$. ]{.paper}Zeile 2 hat $x = (-1; 1)$ und $t = 1$. Wie lauten die Gewichte danach?</translation>
    </message>
    <message>
        <source>The guess is −1 again, so $t - y = 2$.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Die Schätzung ist wieder −1, also ist $t - y = 2$.</translation>
    </message>
    <message>
        <source>Add $0.5 \cdot 2$ times each input. The bias’s input is 1.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Addiere jeweils $0,5 \cdot 2$ mal die Eingabe. Die Eingabe des Bias ist 1.</translation>
    </message>
    <message>
        <source>[Now step through those two rows. Each has two beats. **Guess** judges the row with the old weights, and tags it with the verdict. **Update** corrects them: the new line is green, with ticks on its high side, and any old one stays behind, dashed. The colours keep showing the guess.]{.screen}</source>
        <extracomment>xor-fails, row-by-row: text after the task</extracomment>
        <translation>[Geh nun diese beiden Zeilen durch. Jede hat zwei Takte. **Schätzen** beurteilt die Zeile mit den alten Gewichten und zeigt das Urteil auf einem Schild. **Update** korrigiert die Gewichte: Die neue Gerade ist grün, mit Strichen auf ihrer hohen Seite; gab es eine alte, bleibt sie gestrichelt zurück. Die Farben zeigen weiter die Schätzung.]{.screen}</translation>
    </message>
    <message>
        <source>[Before you step on: row]{.screen}[Row]{.paper} 3 has $x = (1, -1)$ and $t = 1$. What will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>[Bevor du weitergehst: ]{.screen}Zeile 3 hat $x = (1; -1)$ und $t = 1$. Wie lauten die Gewichte danach?</translation>
    </message>
    <message>
        <source>Start from the weights that row 2 left, and find the guess first.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Geh von den Gewichten nach Zeile 2 aus und bestimme zuerst die Schätzung.</translation>
    </message>
    <message>
        <source>[Step there, and you get]{.screen}[There is]{.paper} no new line. Both weights are 0, so the sum is the bias everywhere, and every point gets the same answer. That happens after every second row.

Rows 2 and 3 have opposite inputs and the same target, so their changes to the weights cancel.[ Step on, and see what rows 4 and 1 do to the bias.]{.screen}
</source>
        <extracomment>xor-fails, row-by-row: text after the task</extracomment>
        <translation>[Gehst du dorthin, erscheint]{.screen}[Es gibt]{.paper} keine neue Gerade. Beide Gewichte sind 0, also ist die Summe überall der Bias, und jeder Punkt bekommt dieselbe Antwort. Das geschieht nach jeder zweiten Zeile.

Die Zeilen 2 und 3 haben entgegengesetzte Eingaben und denselben Zielwert, also heben sich ihre Änderungen an den Gewichten auf.[ Geh weiter und sieh, was die Zeilen 4 und 1 mit dem Bias machen.]{.screen}
</translation>
    </message>
    <message>
        <source>Is it getting anywhere?[ The trace writes a line for each row, and ends it with the weights after that row. The faint lines in the plane are the latest attempts.]{.screen}

[Press **Row** again and again, and keep an eye on the weights.]{.screen}[Go on by hand with the same perceptron, and note $(b, w_1, w_2)$ after each row. After row 4, the next epoch begins with row 1.]{.paper}
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation>Kommt es voran?[ Das Protokoll hat für jede Zeile einen Eintrag, der mit den Gewichten nach dieser Zeile endet. Die blassen Geraden in der Ebene sind die letzten Versuche.]{.screen}

[Drücke immer wieder **Zeile** und behalte die Gewichte im Auge.]{.screen}[Rechne mit demselben Perzeptron von Hand weiter und notiere nach jeder Zeile $(b; w_1; w_2)$. Nach Zeile 4 beginnt die nächste Epoche mit Zeile 1.]{.paper}
</translation>
    </message>
    <message>
        <source>Row 2 of epoch 1 leaves the weights (1,&#xa0;−1,&#xa0;1). How many rows later do they come back?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>Zeile 2 von Epoche 1 hinterlässt die Gewichte (1;&#xa0;−1;&#xa0;1). Wie viele Zeilen später kehren sie wieder?</translation>
    </message>
    <message>
        <source>rows</source>
        <extracomment>xor-fails, epoch-by-epoch: label of a blank</extracomment>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Count the lines of the trace from one (1,&#xa0;−1,&#xa0;1) to the next.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Zähle die Einträge im Protokoll von einem (1;&#xa0;−1;&#xa0;1) bis zum nächsten.</translation>
    </message>
    <message>
        <source>Step on until the last column shows (1,&#xa0;−1,&#xa0;1) again.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>Geh weiter, bis die letzte Spalte wieder (1;&#xa0;−1;&#xa0;1) zeigt.</translation>
    </message>
    <message>
        <source>They come back at the same row of the table. The rule has no memory and no luck: the same weights and the same row give the same update. So all that followed must follow again, for ever. This is a *cycle*[, and from now on the program points it out]{.screen}.</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>Sie kehren bei derselben Zeile der Tabelle wieder. Die Regel kennt weder Gedächtnis noch Zufall: Dieselben Gewichte und dieselbe Zeile ergeben dasselbe Update. Alles, was folgte, muss also wieder folgen, ohne Ende. Das ist ein *Zyklus*[, und ab jetzt weist das Programm darauf hin]{.screen}.</translation>
    </message>
    <message>
        <source>[Without running it: what]{.screen}[What]{.paper} are the weights at the end of epoch 1,000,000?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>[Ohne es laufen zu lassen: ]{.screen}Wie lauten die Gewichte am Ende von Epoche 1.000.000?</translation>
    </message>
    <message>
        <source>Each epoch is one whole turn of the cycle.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Jede Epoche ist ein ganzer Umlauf des Zyklus.</translation>
    </message>
    <message>
        <source>Look at how epochs 1 and 2 end.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Sieh nach, wie die Epochen 1 und 2 enden.</translation>
    </message>
    <message>
        <source>The cycle is four rows long, and so is an epoch.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>Der Zyklus ist vier Zeilen lang, genau wie eine Epoche.</translation>
    </message>
    <message>
        <source>More epochs cannot help.[ Now press **Epoch** twice, and look at the bars.]{.screen} From epoch 2 on, all four rows are wrong. Can the weights really be that bad?</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>Mehr Epochen können nicht helfen.[ Drücke nun zweimal **Epoche** und sieh dir die Balken an.]{.screen} Ab Epoche 2 sind alle vier Zeilen falsch. Können die Gewichte wirklich so schlecht sein?</translation>
    </message>
    <message>
        <source>Hold those end weights still, and test all four rows by hand. How many are right?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>Halte diese Endgewichte fest und prüfe alle vier Zeilen von Hand. Wie viele sind richtig?</translation>
    </message>
    <message>
        <source>Work out $1 - x_1 - x_2$ for each row, with no update in between.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Berechne $1 - x_1 - x_2$ für jede Zeile, ohne Update dazwischen.</translation>
    </message>
    <message>
        <source>The sum is $1 - x_1 - x_2$.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>Die Summe ist $1 - x_1 - x_2$.</translation>
    </message>
    <message>
        <source>So there are two counts. *Held still*, these weights get 3 of 4. But they are never held still. Their one wrong row comes next, its update spoils the row after it, and so on round. Each row is wrong *when its turn comes*.

Other starts and rates end in cycles too.[ Try the dice and the slider.]{.screen}
</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>Es gibt also zwei Zählweisen. *Festgehalten* schaffen diese Gewichte 3 von 4. Doch sie werden nie festgehalten. Ihre einzige falsche Zeile kommt als Nächstes, deren Update verdirbt die folgende, und so geht es reihum. Jede Zeile ist falsch, *wenn sie an der Reihe ist*.

Auch andere Starts und Raten enden in Zyklen.[ Probiere den Würfel und den Regler.]{.screen}
</translation>
    </message>
    <message>
        <source>A proof by picture</source>
        <extracomment>xor-fails, diagonals: title</extracomment>
        <translation>Ein Beweis im Bild</translation>
    </message>
    <message>
        <source>Is the rule at fault, or is there nothing for it to find? For the rest of this lesson **we switch to 0/1 coding**, which makes the algebra shorter. A sum of zero still counts as low.

If two points lie on one side of a straight line, then so does every point between them.
</source>
        <extracomment>xor-fails, diagonals: text</extracomment>
        <translation>Liegt es an der Regel, oder gibt es nichts zu finden? Für den Rest dieser Lektion **wechseln wir zur Kodierung 0/1**, weil die Rechnung so kürzer wird. Die Summe null gilt weiter als niedrig.

Liegen zwei Punkte auf derselben Seite einer Geraden, dann auch jeder Punkt dazwischen.
</translation>
    </message>
    <message>
        <source>Mark a point that lies between the two crosses, and also between the two dots.</source>
        <extracomment>xor-fails, diagonals: prompt</extracomment>
        <translation>Markiere einen Punkt, der zwischen den beiden Kreuzen und zugleich zwischen den beiden Kreisen liegt.</translation>
    </message>
    <message>
        <source>Join the crosses in your mind, and then the dots.</source>
        <extracomment>xor-fails, diagonals: hint</extracomment>
        <translation>Verbinde in Gedanken die Kreuze und dann die Kreise.</translation>
    </message>
    <message>
        <source>Suppose that some line got XOR right. This point is between the crosses, so it would be on the high side. It is also between the dots, so it would be on the low side. No point can be on both, so **there is no such line**. The next [page]{.screen}[section]{.paper} says the same in algebra.</source>
        <extracomment>xor-fails, diagonals: text after the task</extracomment>
        <translation>Angenommen, eine Gerade löst XOR. Dieser Punkt liegt zwischen den Kreuzen, wäre also auf der hohen Seite. Er liegt auch zwischen den Kreisen, wäre also auf der niedrigen. Kein Punkt kann auf beiden Seiten liegen, also **gibt es keine solche Gerade**. [Die nächste Seite]{.screen}[Der nächste Abschnitt]{.paper} zeigt dasselbe mit Algebra.</translation>
    </message>
    <message>
        <source>Four demands</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation>Vier Forderungen</translation>
    </message>
    <message>
        <source>Put each row’s inputs into $b + w_1 x_1 + w_2 x_2$. A cross demands a sum above zero, and a dot one that is not. The table [lights]{.screen}[ticks]{.paper} each demand that the present weights meet.[ Move the line, and try to light all four.]{.screen}

Two inequalities that point the same way can be added.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation>Setze die Eingaben jeder Zeile in $b + w_1 x_1 + w_2 x_2$ ein. Ein Kreuz fordert eine Summe über null, ein Kreis eine von höchstens null. In der Tabelle [leuchtet jede Forderung auf,]{.screen}[ist jede Forderung abgehakt,]{.paper} die von den aktuellen Gewichten erfüllt wird.[ Bewege die Gerade und versuche, alle vier aufleuchten zu lassen.]{.screen}

Zwei gleichgerichtete Ungleichungen darf man addieren.
</translation>
    </message>
    <message>
        <source>Pick two demands that, when added, give something above zero.</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Wähle zwei Forderungen, die addiert etwas über null ergeben.</translation>
    </message>
    <message>
        <source>Row 1: $b \le 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Zeile 1: $b \le 0$</translation>
    </message>
    <message>
        <source>This one says that its sum is *not* above zero.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Diese besagt, dass ihre Summe *nicht* über null liegt.</translation>
    </message>
    <message>
        <source>Row 2: $b + w_2 &gt; 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Zeile 2: $b + w_2 &gt; 0$</translation>
    </message>
    <message>
        <source>The sum of row 2 must be above zero.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Die Summe von Zeile 2 muss über null liegen.</translation>
    </message>
    <message>
        <source>Row 3: $b + w_1 &gt; 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Zeile 3: $b + w_1 &gt; 0$</translation>
    </message>
    <message>
        <source>That of row 3 must be too.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Die von Zeile 3 muss es auch.</translation>
    </message>
    <message>
        <source>Row 4: $b + w_1 + w_2 \le 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Zeile 4: $b + w_1 + w_2 \le 0$</translation>
    </message>
    <message>
        <source>Add their left sides, and write the total as $A b + B w_1 + C w_2$.</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Addiere ihre linken Seiten und schreibe das Ergebnis als $A b + B w_1 + C w_2$.</translation>
    </message>
    <message>
        <source>Each of the two has its own $b$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>Jede der beiden hat ihr eigenes $b$.</translation>
    </message>
    <message>
        <source>Only one of the two has $w_1$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>Nur eine der beiden enthält $w_1$.</translation>
    </message>
    <message>
        <source>Only one of the two has $w_2$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>Nur eine der beiden enthält $w_2$.</translation>
    </message>
    <message>
        <source>Write $(b + w_2) + (b + w_1)$, and collect the terms.</source>
        <extracomment>xor-fails, proof: hint</extracomment>
        <translation>Schreibe $(b + w_2) + (b + w_1)$ auf und fasse zusammen.</translation>
    </message>
    <message>
        <source>So the crosses demand that $2b + w_1 + w_2 &gt; 0$.</source>
        <extracomment>xor-fails, proof: text after the task</extracomment>
        <translation>Die Kreuze fordern also $2b + w_1 + w_2 &gt; 0$.</translation>
    </message>
    <message>
        <source>Now add the other two demands. What do the dots demand?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Addiere nun die beiden anderen Forderungen. Was fordern die Kreise?</translation>
    </message>
    <message>
        <source>That is row 4 alone. What does row 1 add?</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Das ist Zeile 4 allein. Was kommt durch Zeile 1 hinzu?</translation>
    </message>
    <message>
        <source>Row 1 brings a second $b$.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Zeile 1 bringt ein zweites $b$ mit.</translation>
    </message>
    <message>
        <source>Has row 1 any weight in it?</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Kommt in Zeile 1 ein Gewicht vor?</translation>
    </message>
    <message>
        <source>That is the very same number as for the crosses, and it cannot be both above zero and not above zero. **No weights meet all four demands.**

That number is twice the sum at the point where the dotted diagonals cross. Textbooks often write all four demands strictly, with &lt; for ≤; the proof is the same.
</source>
        <extracomment>xor-fails, proof: text after the task</extracomment>
        <translation>Das ist genau dieselbe Zahl wie bei den Kreuzen, und sie kann nicht zugleich über null und nicht über null liegen. **Keine Gewichte erfüllen alle vier Forderungen.**

Diese Zahl ist das Doppelte der Summe im Schnittpunkt der gepunkteten Diagonalen. Lehrbücher schreiben oft alle vier Forderungen strikt, mit &lt; statt ≤; der Beweis bleibt derselbe.
</translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are.[ Click one and press **Play**, to let the perceptron try it.]{.screen}</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation>Vier Zeilen mit je zwei möglichen Antworten ergeben 16 Funktionen von zwei Eingaben. Hier sind sie alle.[ Klicke auf eine und drücke **Start**, damit sich das Perzeptron an ihr versucht.]{.screen}</translation>
    </message>
    <message>
        <source>How many of the 16 can one neuron compute?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation>Wie viele der 16 kann ein einzelnes Neuron berechnen?</translation>
    </message>
    <message>
        <source>Count the ones that it cannot, and take them from 16. A neuron can also give one answer to every row.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation>Zähle die, bei denen es scheitert, und ziehe sie von 16 ab. Ein Neuron kann auch für alle Zeilen dieselbe Antwort geben.</translation>
    </message>
    <message>
        <source>Only XOR and its opposite, XNOR, fail. But the trouble grows fast with more inputs: of the 256 functions of three, one neuron computes 104.

In 1969, Marvin Minsky and Seymour Papert made such limits famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text after the task</extracomment>
        <translation>Es scheitert nur an XOR und seinem Gegenteil, XNOR. Doch mit mehr Eingaben wächst das Problem schnell: Von den 256 Funktionen mit drei Eingaben berechnet ein Neuron 104.

1969 machten Marvin Minsky und Seymour Papert solche Grenzen mit ihrem Buch *Perceptrons* berühmt. Man wusste damals, dass mehrere Schichten von Neuronen XOR berechnen können. Es fehlte ein Verfahren, die mittleren Schichten zu *trainieren*.
</translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- On XOR, the perceptron’s weights come back, and so repeat for ever.
- The proof: for any neuron, the sums of rows 1 and 4 add up to $2b + w_1 + w_2$, and so do those of rows 2 and 3. XOR needs one total above zero and the other not.
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation>- XOR ist nicht linear trennbar. Die beste Gerade schafft 3 der 4 Zeilen.
- Bei XOR kehren die Gewichte des Perzeptrons wieder und wiederholen sich daher endlos.
- Der Beweis: Bei jedem Neuron ergeben die Summen der Zeilen 1 und 4 zusammen $2b + w_1 + w_2$, die der Zeilen 2 und 3 ebenso. Für XOR müsste das eine Ergebnis über null liegen und das andere nicht.
</translation>
    </message>
    <message>
        <source>Check yourself on XNOR, which wants rows 1 and 4 high. A neuron has the sums 3, −2 and 1 in rows 1, 2 and 4, so those are right. What is its sum in row 3?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>Prüfe dich an XNOR, bei dem die Zeilen 1 und 4 hoch sein sollen. Ein Neuron hat in den Zeilen 1, 2 und 4 die Summen 3, −2 und 1; diese Zeilen stimmen also. Welche Summe hat es in Zeile 3?</translation>
    </message>
    <message>
        <source>Both pairs of rows have the same total.</source>
        <extracomment>xor-fails, recap: feedback on the blank</extracomment>
        <translation>Beide Zeilenpaare haben dieselbe Gesamtsumme.</translation>
    </message>
    <message>
        <source>Use the last point of the recap.</source>
        <extracomment>xor-fails, recap: hint</extracomment>
        <translation>Nutze den letzten Punkt der Zusammenfassung.</translation>
    </message>
    <message>
        <source>Row 3 should be low, so it is wrong, as the proof says that some row must be.</source>
        <extracomment>xor-fails, recap: text after the task</extracomment>
        <translation>Zeile 3 sollte niedrig sein, ist also falsch. Laut Beweis muss es ja eine falsche Zeile geben.</translation>
    </message>
    <message>
        <source>It needs many more epochs than we gave it.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Es braucht viel mehr Epochen, als es bekam.</translation>
    </message>
    <message>
        <source>It returns to the same weights, so more epochs only repeat the cycle.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Es kehrt zu denselben Gewichten zurück; weitere Epochen wiederholen also nur den Zyklus.</translation>
    </message>
    <message>
        <source>The weights that it seeks do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Die gesuchten Gewichte gibt es nicht.</translation>
    </message>
    <message>
        <source>The fault is not in the rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Es liegt nicht an der Regel. Ein einzelnes Neuron kann XOR überhaupt nicht berechnen.</translation>
    </message>
    <message>
        <source>Does the proof mention the rate anywhere?</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Kommt die Rate im Beweis irgendwo vor?</translation>
    </message>
    <message>
        <source>One line is not enough. What about two?</source>
        <extracomment>xor-fails, recap: text after the task</extracomment>
        <translation>Eine Gerade genügt nicht. Wie wäre es mit zwei?</translation>
    </message>
    <message>
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design your own. We use −1/+1 coding, and a sum of zero counts as high again.

One neuron can ask only one question: on which side of my line is the point? So let two neurons each ask their own, and let a third combine *their answers*.

The neurons $h_1$ and $h_2$ form a [hidden layer](term:hidden-layer), between the *input layer* and the *output layer*. We call this a 2-2-1 network. It counts as two layers, since the inputs are not neurons.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation>**In dieser Lektion** prüfst du ein Netz, das XOR berechnet, machst es kaputt, reparierst es und entwirfst ein eigenes. Wir nutzen die Kodierung −1/+1, und die Summe null gilt wieder als hoch.

Ein Neuron kann nur eine Frage stellen: Auf welcher Seite meiner Geraden liegt der Punkt? Lassen wir also zwei Neuronen je eine eigene Frage stellen und ein drittes *ihre Antworten* verknüpfen.

Die Neuronen $h_1$ und $h_2$ bilden eine [verborgene Schicht](term:hidden-layer) zwischen der *Eingabeschicht* und der *Ausgabeschicht*. Wir nennen das ein 2-2-1-Netz. Es gilt als zweischichtig, denn die Eingaben sind keine Neuronen.
</translation>
    </message>
    <message>
        <source>How many weights and biases does it have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation>Wie viele Gewichte und Bias-Werte hat es insgesamt?</translation>
    </message>
    <message>
        <source>Each neuron is just like the one in lesson 1.</source>
        <extracomment>two-layer, layers: hint</extracomment>
        <translation>Jedes Neuron ist genauso gebaut wie das in Lektion 1.</translation>
    </message>
    <message>
        <source>Each neuron has one row in the weight table, with its bias first. The layer is called hidden because the targets say only what $y$ should be, and nothing about $h_1$ and $h_2$.</source>
        <extracomment>two-layer, layers: text after the task</extracomment>
        <translation>Jedes Neuron hat eine Zeile in der Gewichtstabelle, mit dem Bias vorn. Die Schicht heißt verborgen, weil die Zielwerte nur sagen, was $y$ sein soll, aber nichts über $h_1$ und $h_2$.</translation>
    </message>
    <message>
        <source>What each hidden neuron asks</source>
        <extracomment>two-layer, sides: title</extracomment>
        <translation>Was jedes verborgene Neuron fragt</translation>
    </message>
    <message>
        <source>A hidden neuron sees the inputs, so it has a line in the input plane, as in lesson 1. These weights were chosen by hand; nothing here learns.

The first row of the table gives $h_1$ the sum $-0.5 + x_1 - x_2$.
</source>
        <extracomment>two-layer, sides: text</extracomment>
        <translation>Ein verborgenes Neuron sieht die Eingaben, hat also wie in Lektion 1 eine Gerade in der Eingabeebene. Diese Gewichte sind von Hand gewählt; hier lernt nichts.

Nach der ersten Zeile der Tabelle hat $h_1$ die Summe $-0,5 + x_1 - x_2$.
</translation>
    </message>
    <message>
        <source>Draw the line of $h_1$.</source>
        <extracomment>two-layer, sides: prompt</extracomment>
        <translation>Zeichne die Gerade von $h_1$.</translation>
    </message>
    <message>
        <source>Find where its sum is zero on each axis.</source>
        <extracomment>two-layer, sides: hint</extracomment>
        <translation>Bestimme auf jeder Achse, wo seine Summe null ist.</translation>
    </message>
    <message>
        <source>Shade the side on which $h_1$ is high.</source>
        <extracomment>two-layer, sides: prompt</extracomment>
        <translation>Färbe die Seite, auf der $h_1$ hoch ist.</translation>
    </message>
    <message>
        <source>Try one of the four points in its sum.</source>
        <extracomment>two-layer, sides: hint</extracomment>
        <translation>Setze einen der vier Punkte in seine Summe ein.</translation>
    </message>
    <message>
        <source>So $h_1$ asks: is this the cross at the lower right? Now you see both lines, each with ticks on its high side. The neuron $h_2$ is low only at the other cross. Between the two lines runs a strip that holds both dots, and there $h_1$ is low while $h_2$ is high. The output only has to recognise that pair of answers.</source>
        <extracomment>two-layer, sides: text after the task</extracomment>
        <translation>$h_1$ fragt also: Ist das das Kreuz rechts unten? Jetzt siehst du beide Geraden, jede mit Strichen auf ihrer hohen Seite. Das Neuron $h_2$ ist nur beim anderen Kreuz niedrig. Zwischen den Geraden verläuft ein Streifen mit beiden Kreisen; dort ist $h_1$ niedrig und $h_2$ hoch. Die Ausgabe muss nur dieses Paar von Antworten erkennen.</translation>
    </message>
    <message>
        <source>Through all three neurons</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation>Durch alle drei Neuronen</translation>
    </message>
    <message>
        <source>Work a layer at a time. The hidden neurons take the inputs. The output neuron then takes $h_1$ and $h_2$ as *its* inputs, and never sees $x_1$ or $x_2$.

The diagram names each number: $w_{12}$ goes into $h_1$ from $x_2$, the weights $v$ go into $y$, and $c$ is its bias.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation>Rechne Schicht für Schicht. Die verborgenen Neuronen erhalten die Eingaben. Das Ausgabeneuron nimmt dann $h_1$ und $h_2$ als *seine* Eingaben; $x_1$ und $x_2$ sieht es nie.

Das Diagramm benennt jede Zahl: $w_{12}$ führt zu $h_1$ und kommt von $x_2$, die Gewichte $v$ führen zu $y$, und $c$ ist dessen Bias.
</translation>
    </message>
    <message>
        <source>Row 1 is worked. Do the same for row 2.</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation>Zeile 1 ist vorgerechnet. Rechne Zeile 2 ebenso.</translation>
    </message>
    <message>
        <source>[Press **Row** to step through all four. The]{.screen}[For the four rows, the]{.paper} hidden values are (−1,&#xa0;1), (−1,&#xa0;−1), (1,&#xa0;1) and (−1,&#xa0;1), and every output meets its target. **Three hard limiters in two layers compute XOR.**</source>
        <extracomment>two-layer, four-rows: text after the task</extracomment>
        <translation>[Geh mit **Zeile** alle vier durch. Die verborgenen Werte]{.screen}[Die verborgenen Werte der vier Zeilen]{.paper} sind (−1;&#xa0;1), (−1;&#xa0;−1), (1;&#xa0;1) und (−1;&#xa0;1), und jede Ausgabe trifft ihren Zielwert. **Drei Schwellenneuronen in zwei Schichten berechnen XOR.**</translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. On the left, all three are drawn in the input plane. You see only two, because the rows of $h_2$ and $y$ are equal.

[On the right]{.screen}[Beside it]{.paper} is the *hidden plane*, where each point of the data sits at its $(h_1, h_2)$.[ Point at a line of the truth table to find it in both planes.]{.screen}
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation>Die Gewichtstabelle hat drei Zeilen, und jede legt eine Gerade fest. Links sind alle drei in die Eingabeebene gezeichnet. Du siehst nur zwei, weil die Zeilen von $h_2$ und $y$ gleich sind.

[Rechts]{.screen}[Daneben]{.paper} ist die *verborgene Ebene*, in der jeder Datenpunkt bei seinem $(h_1; h_2)$ liegt.[ Zeige auf eine Zeile der Wahrheitstafel, um sie in beiden Ebenen zu finden.]{.screen}
</translation>
    </message>
    <message>
        <source>The points of the hidden plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Die Punkte der verborgenen Ebene.</translation>
    </message>
    <message>
        <source>Its two weights multiply $h_1$ and $h_2$, so those are the axes of its plane.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Die beiden Gewichte werden mit $h_1$ und $h_2$ multipliziert, also sind das die Achsen der zugehörigen Ebene.</translation>
    </message>
    <message>
        <source>The four points of the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Die vier Punkte der Eingabeebene.</translation>
    </message>
    <message>
        <source>Their numbers are equal. But do they weigh the same inputs?</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Ihre Zahlen sind gleich. Aber gewichten sie dieselben Eingaben?</translation>
    </message>
    <message>
        <source>So the picture on the left misleads, although many books draw it. A line belongs in the plane of its own neuron’s inputs. In the hidden plane both dots have landed on one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: text after the task</extracomment>
        <translation>Das linke Bild führt also in die Irre, auch wenn viele Bücher es zeigen. Eine Gerade gehört in die Ebene der Eingaben ihres eigenen Neurons. In der verborgenen Ebene sind beide Kreise auf derselben Ecke gelandet, und eine Gerade trennt sie ab.</translation>
    </message>
    <message>
        <source>We are about to give the output neuron the row [3,&#xa0;1,&#xa0;−1], so that its sum becomes $3 + h_1 - h_2$. Only its bias changes.

The hidden layer stays as it is, and so do the hidden values in the table.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation>Gleich geben wir dem Ausgabeneuron die Zeile [3;&#xa0;1;&#xa0;−1], sodass seine Summe $3 + h_1 - h_2$ lautet. Nur sein Bias ändert sich.

Die verborgene Schicht bleibt, wie sie ist, und damit auch die verborgenen Werte in der Tabelle.
</translation>
    </message>
    <message>
        <source>Predict: how many of the four rows will then be right?</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>Sag voraus: Wie viele der vier Zeilen sind dann richtig?</translation>
    </message>
    <message>
        <source>Work out $3 + h_1 - h_2$ for each row, and compare its sign with the target.</source>
        <extracomment>two-layer, break-it: feedback on the blank</extracomment>
        <translation>Berechne $3 + h_1 - h_2$ für jede Zeile und vergleiche das Vorzeichen mit dem Zielwert.</translation>
    </message>
    <message>
        <source>How low can $h_1 - h_2$ go?</source>
        <extracomment>two-layer, break-it: hint</extracomment>
        <translation>Wie klein kann $h_1 - h_2$ werden?</translation>
    </message>
    <message>
        <source>Now do it: click the bias of $y$ in the table, and type 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>Tu es jetzt: Klicke in der Tabelle auf den Bias von $y$ und tippe 3.</translation>
    </message>
    <message>
        <source>Three distinct lines appear on the left. But look at the hidden plane, where the output’s line belongs: it has slid past the dots, so all the points are on its high side. Since $h_1 - h_2$ is never below −2, the output is always 1, and rows 1 and 4 are wrong.</source>
        <extracomment>two-layer, break-it: text after the task</extracomment>
        <translation>Links erscheinen drei verschiedene Geraden. Doch sieh in die verborgene Ebene, wohin die Gerade der Ausgabe gehört: Sie ist an den Kreisen vorbeigerutscht, sodass alle Punkte auf ihrer hohen Seite liegen. Da $h_1 - h_2$ nie unter −2 fällt, ist die Ausgabe immer 1, und die Zeilen 1 und 4 sind falsch.</translation>
    </message>
    <message>
        <source>This [page]{.screen}[section]{.paper} starts with the broken network. Its hidden layer still does its job: in the hidden plane the dots share one corner, and the crosses have two others.

[You can drag the output’s line there, or edit its row in the table.]{.screen}
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation>[Diese Seite]{.screen}[Dieser Abschnitt]{.paper} beginnt mit dem kaputten Netz. Seine verborgene Schicht erfüllt ihre Aufgabe noch: In der verborgenen Ebene teilen sich die Kreise eine Ecke, und die Kreuze haben zwei andere.

[Du kannst dort die Gerade der Ausgabe ziehen oder ihre Zeile in der Tabelle ändern.]{.screen}
</translation>
    </message>
    <message>
        <source>Get all four rows right again, with a bias other than 0.5 if you can.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>Sorge dafür, dass wieder alle vier Zeilen stimmen, möglichst mit einem anderen Bias als 0,5.</translation>
    </message>
    <message>
        <source>$h_1 - h_2$ is −2 for the dots and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>$h_1 - h_2$ ist −2 für die Kreise und 0 für die Kreuze. Mit dem Bias muss die erste Summe negativ bleiben, die zweite darf es nicht sein.</translation>
    </message>
    <message>
        <source>With the weights 1 and −1, every bias from 0 up to some limit works. At which bias does it first fail?</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>Mit den Gewichten 1 und −1 passt jeder Bias von 0 bis zu einer Obergrenze. Welcher Bias ist der erste, der nicht mehr passt?</translation>
    </message>
    <message>
        <source>With the bias $c$, the dots have the sum $c - 2$, and a sum of zero counts as high.</source>
        <extracomment>two-layer, mend-it: feedback on the blank</extracomment>
        <translation>Mit dem Bias $c$ haben die Kreise die Summe $c - 2$, und die Summe null gilt als hoch.</translation>
    </message>
    <message>
        <source>Write down the output’s sum for the corner (−1,&#xa0;1).</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>Schreibe die Summe der Ausgabe für die Ecke (−1;&#xa0;1) auf.</translation>
    </message>
    <message>
        <source>Choosing an output neuron is the problem of lesson 1 again, only in the hidden plane. As there, a whole range of lines will do.</source>
        <extracomment>two-layer, mend-it: text after the task</extracomment>
        <translation>Ein Ausgabeneuron zu wählen ist wieder die Aufgabe aus Lektion 1, nur in der verborgenen Ebene. Wie dort passt eine ganze Schar von Geraden.</translation>
    </message>
    <message>
        <source>XOR from gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation>XOR aus Gattern</translation>
    </message>
    <message>
        <source>There is more than one way. This [page]{.screen}[section]{.paper} is in 0/1 coding, so that you can reuse your gates from lesson 1.

Here $h_1$ is an OR gate, [−0.5,&#xa0;1,&#xa0;1], and $h_2$ a NAND gate, [1.5,&#xa0;−1,&#xa0;−1]. The table shows their values: (0,&#xa0;1), (1,&#xa0;1), (1,&#xa0;1) and (1,&#xa0;0). The output neuron starts without weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation>Es gibt mehr als einen Weg. [Diese Seite]{.screen}[Dieser Abschnitt]{.paper} nutzt die Kodierung 0/1, damit du deine Gatter aus Lektion 1 wiederverwenden kannst.

Hier ist $h_1$ ein OR-Gatter, [−0,5;&#xa0;1;&#xa0;1], und $h_2$ ein NAND-Gatter, [1,5;&#xa0;−1;&#xa0;−1]. Die Tabelle zeigt ihre Werte: (0;&#xa0;1), (1;&#xa0;1), (1;&#xa0;1) und (1;&#xa0;0). Das Ausgabeneuron beginnt ohne Gewichte.
</translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5,&#xa0;1,&#xa0;1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation>Die Ausgabe ist ein AND-Gatter, [−1,5;&#xa0;1;&#xa0;1].</translation>
    </message>
    <message>
        <source>The output is an AND gate: “exactly one” means “at least one, *and* not both”. Whenever you can say a function with the words AND, OR and NOT, each of those words can become a neuron.</source>
        <extracomment>two-layer, gates: text after the task</extracomment>
        <translation>Die Ausgabe ist ein AND-Gatter: „Genau eine“ heißt „mindestens eine *und* nicht beide“. Wann immer du eine Funktion mit den Wörtern AND, OR und NOT ausdrücken kannst, kann jedes dieser Wörter ein Neuron werden.</translation>
    </message>
    <message>
        <source>Equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation>Gleiche Vorzeichen</translation>
    </message>
    <message>
        <source>Now design a whole network, in −1/+1 coding. It must give +1 when its inputs have equal signs. This is XNOR, the opposite of XOR. (It is just as hard, so some books call both patterns XOR.)

Here is a plan that works for any table: **give each high row a hidden neuron that is high for that row alone, and join them with OR.**
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation>Entwirf nun ein ganzes Netz, in der Kodierung −1/+1. Es soll +1 liefern, wenn seine Eingaben gleiche Vorzeichen haben. Das ist XNOR, das Gegenteil von XOR. (Es ist genauso schwer, daher nennen manche Bücher beide Muster XOR.)

Dieser Plan gelingt bei jeder Tabelle: **Gib jeder hohen Zeile ein verborgenes Neuron, das nur bei ihr hoch ist, und verknüpfe diese Neuronen mit OR.**
</translation>
    </message>
    <message>
        <source>Let $h_1$ pick out the row (1,&#xa0;1), with both weights 1. Without the bias, what is its sum for that row? What is the largest for any other row?</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>$h_1$ soll die Zeile (1;&#xa0;1) erkennen; beide Gewichte sind 1. Welche Summe hat es ohne Bias für diese Zeile? Was ist die größte Summe für eine andere Zeile?</translation>
    </message>
    <message>
        <source>that row</source>
        <extracomment>two-layer, challenge: label of a blank</extracomment>
        <translation>diese Zeile</translation>
    </message>
    <message>
        <source>Add the two inputs.</source>
        <extracomment>two-layer, challenge: feedback on the blank</extracomment>
        <translation>Addiere die beiden Eingaben.</translation>
    </message>
    <message>
        <source>other rows</source>
        <extracomment>two-layer, challenge: label of a blank</extracomment>
        <translation>andere Zeilen</translation>
    </message>
    <message>
        <source>The other rows have at least one input of −1.</source>
        <extracomment>two-layer, challenge: feedback on the blank</extracomment>
        <translation>In den anderen Zeilen ist mindestens eine Eingabe −1.</translation>
    </message>
    <message>
        <source>The four rows are (−1,&#xa0;−1), (−1,&#xa0;1), (1,&#xa0;−1) and (1,&#xa0;1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Die vier Zeilen sind (−1;&#xa0;−1), (−1;&#xa0;1), (1;&#xa0;−1) und (1;&#xa0;1).</translation>
    </message>
    <message>
        <source>Halfway between 2 and 0 lies 1, so the bias −1 leaves only that row positive. The recipe works for any row: take the weight 1 for each input that is high in it, and −1 for each that is low. No other row then has as large a sum, and the bias takes away the halfway value. For the OR, remember from lesson 1 that its bias depends on the coding.</source>
        <extracomment>two-layer, challenge: text after the task</extracomment>
        <translation>In der Mitte zwischen 2 und 0 liegt 1; mit dem Bias −1 bleibt also nur diese Zeile positiv. Das Rezept passt für jede Zeile: Nimm das Gewicht 1 für jede Eingabe, die dort hoch ist, und −1 für jede niedrige. Dann hat keine andere Zeile eine so große Summe, und der Bias zieht den Wert in der Mitte ab. Denk beim OR an Lektion 1: Sein Bias hängt von der Kodierung ab.</translation>
    </message>
    <message>
        <source>Build the network. [You can type, or drag the lines in both planes.]{.screen}[Give each hidden neuron a bias that leaves only its own row high.]{.paper}</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>Baue das Netz. [Du kannst tippen oder die Geraden in beiden Ebenen ziehen.]{.screen}[Gib jedem verborgenen Neuron einen Bias, mit dem nur seine eigene Zeile hoch bleibt.]{.paper}</translation>
    </message>
    <message>
        <source>For the row (−1,&#xa0;−1), both weights are −1. The bias is −1 again.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Für die Zeile (−1;&#xa0;−1) sind beide Gewichte −1. Der Bias ist wieder −1.</translation>
    </message>
    <message>
        <source>A table of your own</source>
        <extracomment>two-layer, design: title</extracomment>
        <translation>Deine eigene Tabelle</translation>
    </message>
    <message>
        <source>This table has three inputs, in 0/1 coding, so there is no plane to look at. No single neuron computes it.

[Work on paper first, and then type your weights. The table shows what each hidden neuron does with them.]{.screen}[Use the table’s empty columns to check what each neuron does with your weights.]{.paper}
</source>
        <extracomment>two-layer, design: text</extracomment>
        <translation>Diese Tabelle hat drei Eingaben in der Kodierung 0/1; es gibt also keine Ebene zum Ansehen. Kein einzelnes Neuron berechnet sie.

[Rechne erst auf Papier und tippe dann deine Gewichte ein. Die Tabelle zeigt, was jedes verborgene Neuron damit]{.screen}[Prüfe in den leeren Spalten der Tabelle, was jedes Neuron mit deinen Gewichten]{.paper} macht.
</translation>
    </message>
    <message>
        <source>Get all eight rows right.</source>
        <extracomment>two-layer, design: prompt</extracomment>
        <translation>Sorge dafür, dass alle acht Zeilen stimmen.</translation>
    </message>
    <message>
        <source>Which rows are high? Give each of them one hidden neuron.</source>
        <extracomment>two-layer, design: hint</extracomment>
        <translation>Welche Zeilen sind hoch? Gib jeder davon ein verborgenes Neuron.</translation>
    </message>
    <message>
        <source>In 0/1 coding, a row’s best sum is the number of its inputs that are 1. Choose the bias half a unit short of cancelling it.</source>
        <extracomment>two-layer, design: hint</extracomment>
        <translation>In der Kodierung 0/1 ist die beste Summe einer Zeile die Anzahl ihrer Einsen. Wähle den Bias so, dass er sie bis auf 0,5 aufhebt.</translation>
    </message>
    <message>
        <source>The neuron $h_1$ picks out (0,&#xa0;1,&#xa0;1), $h_2$ picks out (1,&#xa0;0,&#xa0;0), and $y$ is their OR.</source>
        <extracomment>two-layer, design: solution</extracomment>
        <translation>Das Neuron $h_1$ erkennt (0;&#xa0;1;&#xa0;1), $h_2$ erkennt (1;&#xa0;0;&#xa0;0), und $y$ ist das OR der beiden.</translation>
    </message>
    <message>
        <source>With one hidden neuron for each high row, two layers can compute any truth table at all.[ [Practice](page:practice/two-layer) draws new tables for you.]{.screen}</source>
        <extracomment>two-layer, design: text after the task</extracomment>
        <translation>Mit einem verborgenen Neuron je hoher Zeile können zwei Schichten jede beliebige Wahrheitstafel berechnen.[ Unter [Üben](page:practice/two-layer) bekommst du immer neue Tabellen.]{.screen}</translation>
    </message>
    <message>
        <source>- Each hidden neuron has a line in the input plane.
- The output neuron has its line in the hidden plane: its sum is $c + v_1 h_1 + v_2 h_2$.
- For any table, give each high row a hidden neuron, and join them with OR.
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation>- Jedes verborgene Neuron hat eine Gerade in der Eingabeebene.
- Das Ausgabeneuron hat seine Gerade in der verborgenen Ebene: Seine Summe ist $c + v_1 h_1 + v_2 h_2$.
- Bei jeder Tabelle kannst du jeder hohen Zeile ein verborgenes Neuron geben und diese Neuronen mit OR verknüpfen.
</translation>
    </message>
    <message>
        <source>Check yourself: send this row through a new network of *sign* neurons.</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>Prüfe dich: Schicke diese Zeile durch ein neues Netz aus Neuronen mit *Signum*.</translation>
    </message>
    <message>
        <source>However many there are, they cannot compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Auch noch so viele können XOR nicht berechnen.</translation>
    </message>
    <message>
        <source>The networks of this lesson were made of nothing else.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>Die Netze dieser Lektion bestanden aus nichts anderem.</translation>
    </message>
    <message>
        <source>They compute XOR only in −1/+1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Sie berechnen XOR nur in der Kodierung −1/+1.</translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Eines kann XOR nicht berechnen, drei schon.</translation>
    </message>
    <message>
        <source>The limit was the single line, and not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>Das Hindernis war die einzelne Gerade, nicht die Schwellenfunktion.</translation>
    </message>
    <message>
        <source>But we chose every weight by hand. How could a network *learn* them?</source>
        <extracomment>two-layer, recap: text after the task</extracomment>
        <translation>Doch wir haben jedes Gewicht von Hand gewählt. Wie könnte ein Netz sie *lernen*?</translation>
    </message>
    <message>
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

A hidden layer takes a point $(x_1, x_2)$ and returns another, $(h_1, h_2)$. Each new coordinate says on which side of one dashed line the input lies.

This is a new network for XOR, in −1/+1 coding.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation>**In dieser Lektion** siehst du eine verborgene Schicht als Koordinatenwechsel, der ein schweres Problem leicht macht.

Eine verborgene Schicht nimmt einen Punkt $(x_1; x_2)$ und liefert einen anderen, $(h_1; h_2)$. Jede neue Koordinate sagt, auf welcher Seite einer der gestrichelten Geraden die Eingabe liegt.

Dies ist ein neues Netz für XOR, in der Kodierung −1/+1.
</translation>
    </message>
    <message>
        <source>Mark where row 1 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Markiere, wo Zeile 1 in der verborgenen Ebene landet.</translation>
    </message>
    <message>
        <source>Each coordinate is 1 on the ticked side of that neuron’s line, and −1 on the other.</source>
        <extracomment>hidden-space, new-coordinates: hint</extracomment>
        <translation>Jede Koordinate ist 1 auf der Seite, auf der die Gerade ihres Neurons Striche hat, und −1 auf der anderen.</translation>
    </message>
    <message>
        <source>Mark where row 4 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Markiere, wo Zeile 4 in der verborgenen Ebene landet.</translation>
    </message>
    <message>
        <source>Mark where row 2 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Markiere, wo Zeile 2 in der verborgenen Ebene landet.</translation>
    </message>
    <message>
        <source>Mark where row 3 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Markiere, wo Zeile 3 in der verborgenen Ebene landet.</translation>
    </message>
    <message>
        <source>Rows 2 and 3 began at opposite corners, and have landed on one spot. Neither dashed line runs between them, so the hidden layer cannot tell them apart. That loss of information is the whole trick. The two rows that it merged have the same target, so nothing that matters is lost. Three points are left, and one line splits them.</source>
        <extracomment>hidden-space, new-coordinates: text after the task</extracomment>
        <translation>Die Zeilen 2 und 3 lagen in gegenüberliegenden Ecken und sind am selben Ort gelandet. Keine der gestrichelten Geraden verläuft zwischen ihnen, also kann die verborgene Schicht sie nicht unterscheiden. Dass so Information verloren geht, ist der ganze Trick. Die beiden verschmolzenen Zeilen haben denselben Zielwert, es fehlt also nichts Wichtiges. Drei Punkte bleiben übrig, und eine Gerade trennt sie.</translation>
    </message>
    <message>
        <source>The whole plane moves</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation>Die ganze Ebene wandert</translation>
    </message>
    <message>
        <source>Here $h_2$ has the same line, with its sides swapped. A layer moves every point, and not only the four rows.[ Drag the slider to carry them across; the grid travels with them.]{.screen}

A hard limiter does not care *how far* a point is from its line. So each region between the lines collapses into a single corner.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation>Hier hat $h_2$ dieselbe Gerade, aber mit vertauschten Seiten. Eine Schicht bewegt jeden Punkt, nicht nur die vier Zeilen.[ Ziehe am Regler, um die Punkte hinüberzutragen; das Gitter wandert mit.]{.screen}

Einer Schwellenfunktion ist egal, *wie weit* ein Punkt von ihrer Geraden entfernt ist. Jedes Gebiet zwischen den Geraden schrumpft daher auf eine einzige Ecke.
</translation>
    </message>
    <message>
        <source>The two sums are $1 + x_1 + x_2$ and $-1 + x_1 + x_2$. At some input the second is 0.5, so $h_2$ is high. What is the first sum there?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation>Die beiden Summen sind $1 + x_1 + x_2$ und $-1 + x_1 + x_2$. Bei einer bestimmten Eingabe ist die zweite 0,5, also ist $h_2$ hoch. Wie groß ist dort die erste Summe?</translation>
    </message>
    <message>
        <source>Compare the two formulas. They differ only in their biases.</source>
        <extracomment>hidden-space, collapse: feedback on the blank</extracomment>
        <translation>Vergleiche die beiden Formeln. Sie unterscheiden sich nur im Bias.</translation>
    </message>
    <message>
        <source>Find $x_1 + x_2$ first.</source>
        <extracomment>hidden-space, collapse: hint</extracomment>
        <translation>Bestimme zuerst $x_1 + x_2$.</translation>
    </message>
    <message>
        <source>The first sum is always the larger, so $h_1$ is high wherever $h_2$ is. No input ever reaches the corner (−1,&#xa0;1). Two parallel lines make only three regions; lines that cross would make four.</source>
        <extracomment>hidden-space, collapse: text after the task</extracomment>
        <translation>Die erste Summe ist immer die größere, also ist $h_1$ überall hoch, wo $h_2$ es ist. Keine Eingabe erreicht je die Ecke (−1;&#xa0;1). Zwei parallele Geraden bilden nur drei Gebiete; würden sie sich schneiden, wären es vier.</translation>
    </message>
    <message>
        <source>Training the output alone</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation>Nur die Ausgabe trainieren</translation>
    </message>
    <message>
        <source>The output neuron is an ordinary perceptron, whose inputs happen to be $h_1$ and $h_2$. So let us hold the hidden weights still, and train it with the rule of lesson 2.

Its bias $c$ and its weights $v_1$ and $v_2$ start at zero, and the rate is 0.5. A sum of zero counts as high.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation>Das Ausgabeneuron ist ein gewöhnliches Perzeptron, dessen Eingaben eben $h_1$ und $h_2$ sind. Halten wir also die verborgenen Gewichte fest und trainieren es mit der Regel aus Lektion 2.

Sein Bias $c$ und seine Gewichte $v_1$ und $v_2$ beginnen bei null, und die Rate ist 0,5. Die Summe null gilt als hoch.
</translation>
    </message>
    <message>
        <source>[The rule is: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$, where $x$ is that weight’s own input. ]{.paper}Row 1 arrives as $h = (-1, -1)$, with $t = -1$. What are the output’s weights after it?</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>[Die Regel lautet: $\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$, wobei $x$ die Eingabe dieses Gewichts ist. ]{.paper}Zeile 1 kommt als $h = (-1; -1)$ an, mit $t = -1$. Wie lauten die Gewichte der Ausgabe danach?</translation>
    </message>
    <message>
        <source>The guess is 1, so the error is −2. The inputs are 1, $h_1$ and $h_2$.</source>
        <extracomment>hidden-space, train-the-output: hint</extracomment>
        <translation>Die Schätzung ist 1, der Fehler also −2. Die Eingaben sind 1, $h_1$ und $h_2$.</translation>
    </message>
    <message>
        <source>In the hidden plane the rows are linearly separable. So the convergence theorem applies, and this perceptron cannot fail.</source>
        <extracomment>hidden-space, train-the-output: text after the task</extracomment>
        <translation>In der verborgenen Ebene sind die Zeilen linear trennbar. Also gilt der Konvergenzsatz, und dieses Perzeptron kann nicht scheitern.</translation>
    </message>
    <message>
        <source>Train on until XOR is solved, and watch both planes.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>Trainiere weiter, bis XOR gelöst ist, und beobachte beide Ebenen.</translation>
    </message>
    <message>
        <source>Press **Epoch** a few times.</source>
        <extracomment>hidden-space, train-the-output: hint</extracomment>
        <translation>Drücke ein paarmal **Epoche**.</translation>
    </message>
    <message>
        <source>The very rule that cycled on XOR succeeds, once it is given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: text after the task</extracomment>
        <translation>Dieselbe Regel, die bei XOR in einen Zyklus geriet, hat Erfolg, sobald sie bessere Koordinaten bekommt.</translation>
    </message>
    <message>
        <source>We can also invent a new coordinate ourselves. An extra input that is computed from the others is called a *feature*.

This single neuron also receives the product $x_1 x_2$. The picture lifts each point to that height, and the neuron’s boundary is a flat plane among them.[ Drag the picture to turn it.]{.screen}
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation>Wir können eine neue Koordinate auch selbst erfinden. Eine zusätzliche Eingabe, die aus den anderen berechnet wird, heißt *Merkmal*.

Dieses einzelne Neuron erhält auch das Produkt $x_1 x_2$. Das Bild hebt jeden Punkt auf diese Höhe, und die Grenze des Neurons ist eine Ebene zwischen den Punkten.[ Ziehe am Bild, um es zu drehen.]{.screen}
</translation>
    </message>
    <message>
        <source>Compare the column of $x_1 x_2$ with the target.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>Vergleiche die Spalte $x_1 x_2$ mit dem Zielwert.</translation>
    </message>
    <message>
        <source>The dots are lifted up and the crosses pushed down, so a level plane will do.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>Die Kreise werden angehoben und die Kreuze abgesenkt, also genügt eine waagrechte Ebene.</translation>
    </message>
    <message>
        <source>Equal signs give the product 1, and unequal signs −1, so the classes end up on different floors. But we had to think of that feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: text after the task</extracomment>
        <translation>Gleiche Vorzeichen ergeben das Produkt 1, ungleiche −1. So landen die Klassen auf verschiedenen Etagen. Doch auf dieses Merkmal mussten wir selbst kommen. Eine lernende verborgene Schicht findet ihre eigenen.</translation>
    </message>
    <message>
        <source>- A hidden layer moves each input to $(h_1, h_2)$.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation>- Eine verborgene Schicht bewegt jede Eingabe nach $(h_1; h_2)$.
- Schwellenfunktionen ziehen ganze Gebiete zu Ecken zusammen.
- Das Ausgabeneuron ist ein Perzeptron auf diesen Koordinaten.
- Ein selbst gewähltes Merkmal kann dasselbe leisten.
</translation>
    </message>
    <message>
        <source>Check yourself on this new network: mark an input, in the left plane, that lands at $(h_1, h_2) = (1, -1)$.</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>Prüfe dich an diesem neuen Netz: Markiere in der linken Ebene eine Eingabe, die bei $(h_1; h_2) = (1; -1)$ landet.</translation>
    </message>
    <message>
        <source>It must be on the ticked side of the line of $h_1$, and on the other side of that of $h_2$.</source>
        <extracomment>hidden-space, recap: hint</extracomment>
        <translation>Sie muss bei der Geraden von $h_1$ auf der Seite mit den Strichen liegen, bei der von $h_2$ auf der Seite ohne.</translation>
    </message>
    <message>
        <source>Yes: only an extra dimension can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>Ja: Nur eine weitere Dimension trennt XOR.</translation>
    </message>
    <message>
        <source>The product did add one. But how many has the hidden plane?</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>Das Produkt fügte zwar eine hinzu. Doch wie viele hat die verborgene Ebene?</translation>
    </message>
    <message>
        <source>No: moving the points can be enough.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>Nein: Die Punkte zu bewegen kann genügen.</translation>
    </message>
    <message>
        <source>The hidden plane has two dimensions, just like the input. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>Die verborgene Ebene hat zwei Dimensionen, genau wie die Eingabe. Es kommt darauf an, wo die Punkte landen.</translation>
    </message>
    <message>
        <source>Smooth neurons will bend the plane instead of collapsing it. You will see that in lesson 8.</source>
        <extracomment>hidden-space, recap: text after the task</extracomment>
        <translation>Glatte Neuronen biegen die Ebene, statt sie zusammenzuziehen. Das siehst du in Lektion 8.</translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, how to measure being wrong, and why a smooth bend lets a network learn.

What a neuron does to its sum is its [activation function](term:activation-function). We say that it has a *bend* if its graph is not one straight line. Suppose that the hidden neurons are *linear*, and just pass on their sums:

$$h_1 = 1 + 2 x_1 - x_2 \qquad h_2 = -2 + x_1 + 3 x_2$$

The output’s sum is $z = 0.5 + 2 h_1 + h_2$.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation>**In dieser Lektion** erfährst du, warum Neuronen einen Knick brauchen, wie man misst, wie falsch eine Antwort ist, und warum ein Netz mit einem sanften Knick lernen kann.

Was ein Neuron mit seiner Summe macht, ist seine [Aktivierungsfunktion](term:activation-function). Wir sagen, sie hat einen *Knick*, wenn ihr Graph keine Gerade ist. Angenommen, die verborgenen Neuronen sind *linear* und reichen ihre Summen einfach weiter:

$$h_1 = 1 + 2 x_1 - x_2 \qquad h_2 = -2 + x_1 + 3 x_2$$

Die Summe der Ausgabe ist $z = 0,5 + 2 h_1 + h_2$.
</translation>
    </message>
    <message>
        <source>Put both into $z$, and collect the terms as $b + w_1 x_1 + w_2 x_2$.</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation>Setze beide in $z$ ein und fasse zu $b + w_1 x_1 + w_2 x_2$ zusammen.</translation>
    </message>
    <message>
        <source>Gather all that has no $x$: the 0.5, twice the 1, and the −2.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>Sammle alles ohne $x$: die 0,5, zweimal die 1 und die −2.</translation>
    </message>
    <message>
        <source>$x_1$ comes in through both hidden neurons, and the first counts twice.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>$x_1$ kommt über beide verborgenen Neuronen herein, und das erste zählt doppelt.</translation>
    </message>
    <message>
        <source>$x_2$ comes in through both hidden neurons, and the first counts twice.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>$x_2$ kommt über beide verborgenen Neuronen herein, und das erste zählt doppelt.</translation>
    </message>
    <message>
        <source>Multiply out $2 (1 + 2 x_1 - x_2)$ first.</source>
        <extracomment>activations, linear-layers: hint</extracomment>
        <translation>Multipliziere zuerst $2 (1 + 2 x_1 - x_2)$ aus.</translation>
    </message>
    <message>
        <source>The hidden layer has vanished: a weighted sum of weighted sums is just one weighted sum. The table “The same network as one neuron” shows it.[ Edit any weight, and it follows.]{.screen}</source>
        <extracomment>activations, linear-layers: text after the task</extracomment>
        <translation>Die verborgene Schicht ist verschwunden: Eine gewichtete Summe gewichteter Summen ist wieder nur eine gewichtete Summe. Das zeigt die Tabelle „Dasselbe Netz als ein Neuron“.[ Ändere ein beliebiges Gewicht, und sie passt sich an.]{.screen}</translation>
    </message>
    <message>
        <source>Do the substitution again and again, one layer after another. What is left?</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Setze immer wieder ein, Schicht für Schicht. Was bleibt übrig?</translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron. Have these any?</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Für eine Ecke braucht es einen Knick in einem Neuron. Haben diese einen?</translation>
    </message>
    <message>
        <source>Each layer collapses into the next, until one neuron is left.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Jede Schicht fällt mit der nächsten zusammen, bis ein Neuron übrig ist.</translation>
    </message>
    <message>
        <source>So it was the limiter’s jump, a very sharp bend, that made two layers worth having.</source>
        <extracomment>activations, linear-layers: text after the task</extracomment>
        <translation>Erst durch den Sprung der Schwellenfunktion, einen sehr scharfen Knick, haben sich zwei Schichten also gelohnt.</translation>
    </message>
    <message>
        <source>How wrong is it?</source>
        <extracomment>activations, loss: title</extracomment>
        <translation>Wie falsch ist es?</translation>
    </message>
    <message>
        <source>Counting mistakes cannot tell a near miss from a wild one. A [loss](term:loss) can.

This linear neuron, $y = w_1 \cdot x$, should pass through three points. Each [red]{.screen}[upright]{.paper} bar is one row’s *error*, which from now on is $y - t$, the other way round from the perceptron’s. That row’s *squared loss* is

$$L = \tfrac{1}{2}(y - t)^2$$

The loss of the whole network is the mean over its rows.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation>Wer nur Fehler zählt, unterscheidet nicht zwischen knapp und weit daneben. Ein [Verlust](term:loss) tut das.

Dieses lineare Neuron, $y = w_1 \cdot x$, soll durch drei Punkte gehen. Jeder [rote]{.screen}[senkrechte]{.paper} Balken ist der *Fehler* einer Zeile. Er lautet ab jetzt $y - t$, also umgekehrt wie beim Perzeptron. Der *quadratische Verlust* dieser Zeile ist

$$L = \tfrac{1}{2}(y - t)^2$$

Der Verlust des ganzen Netzes ist der Mittelwert über die Zeilen.
</translation>
    </message>
    <message>
        <source>It starts with $w_1 = 0.25$. One row has $x = 2$ and $t = 4$. What are its error and its loss?</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>Es beginnt mit $w_1 = 0,25$. Eine Zeile hat $x = 2$ und $t = 4$. Wie groß sind ihr Fehler und ihr Verlust?</translation>
    </message>
    <message>
        <source>Find $y$ first, and take the target from it.</source>
        <extracomment>activations, loss: feedback on the blank</extracomment>
        <translation>Berechne zuerst $y$ und ziehe davon den Zielwert ab.</translation>
    </message>
    <message>
        <source>Square the error, and take half.</source>
        <extracomment>activations, loss: feedback on the blank</extracomment>
        <translation>Quadriere den Fehler und nimm die Hälfte.</translation>
    </message>
    <message>
        <source>$y = 0.25 \cdot 2$.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>$y = 0,25 \cdot 2$.</translation>
    </message>
    <message>
        <source>Squaring keeps errors above and below from cancelling, and makes large ones count most. The ½ is only for tidiness: it cancels the 2 that comes down when we differentiate. So the slope of $L$ along $y$ is simply $y - t$.

The right-hand plot shows the mean loss for every value of $w_1$. Learning means walking downhill on it.
</source>
        <extracomment>activations, loss: text after the task</extracomment>
        <translation>Durch das Quadrieren heben sich Fehler nach oben und unten nicht auf, und große zählen am meisten. Das ½ dient nur der Bequemlichkeit: Es kürzt sich mit der 2, die beim Ableiten entsteht. Die Steigung von $L$ entlang $y$ ist also einfach $y - t$.

Das rechte Diagramm zeigt den mittleren Verlust für jeden Wert von $w_1$. Lernen heißt, darauf bergab zu gehen.
</translation>
    </message>
    <message>
        <source>[Drag the dot downhill, until the loss is 0.15 or less. Watch the red bars.]{.screen}[The second plot shows the mean loss for every $w_1$. Read off the weight at which it is lowest.]{.paper}</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>[Ziehe den Kreis bergab, bis der Verlust höchstens 0,15 ist. Beobachte die roten Balken.]{.screen}[Das zweite Diagramm zeigt den mittleren Verlust für jedes $w_1$. Lies ab, bei welchem Gewicht er am kleinsten ist.]{.paper}</translation>
    </message>
    <message>
        <source>The slope is negative at the start, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>Am Anfang ist die Steigung negativ, also ergibt ein größeres Gewicht einen kleineren Verlust.</translation>
    </message>
    <message>
        <source>The lowest point is near $w_1 = 1.83$.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation>Der tiefste Punkt liegt etwa bei $w_1 = 1,83$.</translation>
    </message>
    <message>
        <source>At the bottom the slope is zero. The loss is not, since no such line passes through all three points.</source>
        <extracomment>activations, loss: text after the task</extracomment>
        <translation>Ganz unten ist die Steigung null. Der Verlust ist es nicht, denn keine solche Gerade geht durch alle drei Punkte.</translation>
    </message>
    <message>
        <source>Stairs and ramps</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation>Treppen und Rampen</translation>
    </message>
    <message>
        <source>Can a hard limiter walk downhill too? The dashed line is the squared loss of a *step* neuron on AND, against one of its weights.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation>Kann auch ein Schwellenneuron bergab gehen? Die gestrichelte Linie zeigt für AND den quadratischen Verlust eines Neurons mit *Stufe*, aufgetragen über einem seiner Gewichte.

Die durchgezogene Kurve ersetzt die Stufe durch eine [Sigmoide](term:sigmoid), ein glattes S, das von 0 auf 1 steigt:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$
</translation>
    </message>
    <message>
        <source>The sigmoid, at this steepness</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation>Die Sigmoide bei dieser Steilheit</translation>
    </message>
    <message>
        <source>Get to know it. What does it give for these sums?[ A blank also takes arithmetic, such as 1/(1+e^-5).]{.screen}</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>Lerne sie kennen. Was liefert sie für diese Summen?[ In eine Lücke darfst du auch eine Rechnung schreiben, etwa 1/(1+e^-5).]{.screen}</translation>
    </message>
    <message>
        <source>$e^0$ is 1.</source>
        <extracomment>activations, no-slope: feedback on the blank</extracomment>
        <translation>$e^0$ ist 1.</translation>
    </message>
    <message>
        <source>The exponent is *minus* the sum.</source>
        <extracomment>activations, no-slope: feedback on the blank</extracomment>
        <translation>Der Exponent ist *minus* die Summe.</translation>
    </message>
    <message>
        <source>Put the sum in for $z$.</source>
        <extracomment>activations, no-slope: hint</extracomment>
        <translation>Setze die Summe für $z$ ein.</translation>
    </message>
    <message>
        <source>It gives 0.5 at zero, and 0.881 at 2.[ The slider multiplies $z$, which makes the S steeper. Push it up. As the S turns into a step, watch what becomes of the slope at the dot.]{.screen}</source>
        <extracomment>activations, no-slope: text after the task</extracomment>
        <translation>Sie liefert 0,5 bei null und 0,881 bei 2.[ Der Regler multipliziert $z$ mit einem Faktor und macht so das S steiler. Schiebe ihn hoch. Beobachte, was aus der Steigung am Kreis wird, während das S zur Stufe wird.]{.screen}</translation>
    </message>
    <message>
        <source>So what is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>Was ist also das eigentliche Problem mit Schwellenfunktionen?</translation>
    </message>
    <message>
        <source>They give no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Sie bieten keine Steigung als Wegweiser.</translation>
    </message>
    <message>
        <source>Good weights exist, but on flat ground nothing points the way to them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Es gibt gute Gewichte, aber auf flachem Boden weist nichts den Weg dorthin.</translation>
    </message>
    <message>
        <source>You built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>So ein Netz hast du in Lektion 4 gebaut.</translation>
    </message>
    <message>
        <source>Look at the dashed line: how low does it go?</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Sieh dir die gestrichelte Linie an: Wie tief reicht sie?</translation>
    </message>
    <message>
        <source>With a step, a small change of a weight usually changes no answer, and so teaches nothing. With a sigmoid, every small change makes things a little better or a little worse.</source>
        <extracomment>activations, no-slope: text after the task</extracomment>
        <translation>Bei einer Stufe ändert eine kleine Änderung eines Gewichts meist keine Antwort und lehrt daher nichts. Bei einer Sigmoide macht jede kleine Änderung das Ergebnis etwas besser oder etwas schlechter.</translation>
    </message>
    <message>
        <source>The sigmoid’s own slope</source>
        <extracomment>activations, sigmoid-slope: title</extracomment>
        <translation>Die Steigung der Sigmoide</translation>
    </message>
    <message>
        <source>$\sigma(0.9) = 0.7109$ and $\sigma(1.1) = 0.7503$. What is the slope at $z = 1$, to three decimals?</source>
        <extracomment>activations, sigmoid-slope: prompt</extracomment>
        <translation>Es ist $\sigma(0,9) = 0,7109$ und $\sigma(1,1) = 0,7503$. Wie groß ist die Steigung bei $z = 1$, auf drei Nachkommastellen?</translation>
    </message>
    <message>
        <source>slope</source>
        <extracomment>activations, sigmoid-slope: label of a blank</extracomment>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Divide the difference of the outputs by that of the sums.</source>
        <extracomment>activations, sigmoid-slope: feedback on the blank</extracomment>
        <translation>Teile die Differenz der Ausgaben durch die der Summen.</translation>
    </message>
    <message>
        <source>The two sums are 0.2 apart.</source>
        <extracomment>activations, sigmoid-slope: hint</extracomment>
        <translation>Die beiden Summen liegen 0,2 auseinander.</translation>
    </message>
    <message>
        <source>At $z = 1$ the output is $y = 0.731$. Now work out $y \cdot (1 - y)$.</source>
        <extracomment>activations, sigmoid-slope: prompt</extracomment>
        <translation>Bei $z = 1$ ist die Ausgabe $y = 0,731$. Berechne nun $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>Multiply 0.731 by what is left of 1.</source>
        <extracomment>activations, sigmoid-slope: feedback on the blank</extracomment>
        <translation>Multipliziere 0,731 mit dem, was bis 1 fehlt.</translation>
    </message>
    <message>
        <source>$1 - y$ is 0.269.</source>
        <extracomment>activations, sigmoid-slope: hint</extracomment>
        <translation>$1 - y$ ist 0,269.</translation>
    </message>
    <message>
        <source>They agree, and they do at every $z$. Differentiating gives

$$\sigma&apos;(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}}$$

The first factor is $y$, and the second is $1 - y$. So the slope is $y \cdot (1 - y)$: it comes from the **output**, and not from the sum.[ Drag the dot to see it change.]{.screen}
</source>
        <extracomment>activations, sigmoid-slope: text after the task</extracomment>
        <translation>Beide stimmen überein, und zwar bei jedem $z$. Ableiten ergibt

$$\sigma&apos;(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}}$$

Der erste Faktor ist $y$, der zweite $1 - y$. Die Steigung ist also $y \cdot (1 - y)$: Sie ergibt sich aus der **Ausgabe**, nicht aus der Summe.[ Ziehe den Kreis und sieh, wie sie sich ändert.]{.screen}
</translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. Each [tab]{.screen}[graph]{.paper} shows one, with its slope dashed.

- The **sigmoid** runs from 0 to 1. Its slope is $y \cdot (1 - y)$.
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is $1 - y^2$.
- [ReLU](term:relu) gives 0 for a negative sum, and otherwise the sum itself. Its slope is 0 or 1.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation>In der Praxis leisten drei Aktivierungsfunktionen die meiste Arbeit. [Jeder Reiter]{.screen}[Jedes Diagramm]{.paper} zeigt eine, dazu gestrichelt ihre Steigung.

- Die **Sigmoide** läuft von 0 bis 1. Ihre Steigung ist $y \cdot (1 - y)$.
- [Tanh](term:tanh) ist dasselbe S, von −1 bis 1. Die Steigung ist $1 - y^2$.
- [ReLU](term:relu) liefert 0 für eine negative Summe und sonst die Summe selbst. Die Steigung ist 0 oder 1.
</translation>
    </message>
    <message>
        <source>At $z = 2$, the sigmoid gives 0.881, tanh 0.964 and ReLU 2. What are their slopes there?</source>
        <extracomment>activations, three-bends: prompt</extracomment>
        <translation>Bei $z = 2$ liefert die Sigmoide 0,881, tanh 0,964 und ReLU 2. Wie groß sind dort ihre Steigungen?</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <extracomment>activations, three-bends: label of a blank</extracomment>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>Use $y \cdot (1 - y)$ with the output, not the sum.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>Setze in $y \cdot (1 - y)$ die Ausgabe ein, nicht die Summe.</translation>
    </message>
    <message>
        <source>tanh</source>
        <extracomment>activations, three-bends: label of a blank</extracomment>
        <translation>tanh</translation>
    </message>
    <message>
        <source>Use $1 - y^2$ with the output, not the sum.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>Setze in $1 - y^2$ die Ausgabe ein, nicht die Summe.</translation>
    </message>
    <message>
        <source>For a positive sum, ReLU’s output rises just as the sum does.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>Bei positiver Summe steigt die Ausgabe von ReLU genauso wie die Summe.</translation>
    </message>
    <message>
        <source>Each formula takes the output $y$.</source>
        <extracomment>activations, three-bends: hint</extracomment>
        <translation>In jede Formel gehört die Ausgabe $y$.</translation>
    </message>
    <message>
        <source>[Drag the dot to $z = 2$, and then further out. The]{.screen}[Further out, the]{.paper} S-curves go flat, or *saturate*, and a neuron learns very slowly there. ReLU keeps its slope for every positive sum, which is why large networks favour it.</source>
        <extracomment>activations, three-bends: text after the task</extracomment>
        <translation>[Ziehe den Kreis zu $z = 2$ und dann weiter nach außen. Die S-Kurven werden]{.screen}[Weiter außen werden die S-Kurven]{.paper} flach, sie gehen in die *Sättigung*, und dort lernt ein Neuron sehr langsam. ReLU behält die Steigung bei jeder positiven Summe und wird deshalb in großen Netzen bevorzugt.</translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is that the point is high.[ The shading is deeper where it is surer.]{.screen} A row counts as right when $y$ is on its target’s side of 0.5.

Statisticians know such a neuron as *logistic regression*. This one can walk downhill on its squared loss by itself; the next lesson shows how. Here it meets XOR, in 0/1 coding.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation>An der Ausgabe einer Sigmoide lässt sich ablesen, wie sicher das Neuron ist, dass der Punkt hoch ist.[ Je sicherer es ist, desto kräftiger ist die Färbung.]{.screen} Eine Zeile gilt als richtig, wenn $y$ auf derselben Seite von 0,5 liegt wie ihr Zielwert.

In der Statistik kennt man ein solches Neuron als *logistische Regression*. Dieses hier kann auf seinem quadratischen Verlust selbst bergab gehen; wie, zeigt die nächste Lektion. Hier trifft es auf XOR, in der Kodierung 0/1.
</translation>
    </message>
    <message>
        <source>The boundary is where $y = 0.5$. Which sum gives that?</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>Die Grenze liegt dort, wo $y = 0,5$ ist. Welche Summe ergibt das?</translation>
    </message>
    <message>
        <source>No: its boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>Nein: Seine Grenze bleibt gerade.</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$, and that is a line.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0,5$ gilt genau dort, wo $z = 0$ ist, und das ist eine Gerade.</translation>
    </message>
    <message>
        <source>The S softens the change from one side to the other, but does not bend the line. The best that this neuron can do is to give up, and say 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: text after the task</extracomment>
        <translation>Das S macht den Übergang von einer Seite zur anderen weich, biegt aber die Gerade nicht. Dieses Neuron kann nichts Besseres tun, als aufzugeben und für jede Zeile 0,5 zu sagen.</translation>
    </message>
    <message>
        <source>If every output is 0.5, what is the mean squared loss?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation>Wie groß ist der mittlere quadratische Verlust, wenn jede Ausgabe 0,5 ist?</translation>
    </message>
    <message>
        <source>Every row is 0.5 from its target. Do not forget the $\tfrac{1}{2}$.</source>
        <extracomment>activations, one-sigmoid: feedback on the blank</extracomment>
        <translation>Jede Zeile liegt 0,5 von ihrem Zielwert entfernt. Vergiss das $\tfrac{1}{2}$ nicht.</translation>
    </message>
    <message>
        <source>All four rows have the same loss.</source>
        <extracomment>activations, one-sigmoid: hint</extracomment>
        <translation>Alle vier Zeilen haben denselben Verlust.</translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is the [forward pass](term:forward-pass). Every neuron forms its sum, and then applies its activation.

On the diagram, $w_{12}$ goes into hidden neuron 1 from input 2. The weights into the output are $v_1$ and $v_2$, and its bias is $c$. The hidden neurons are ReLUs, and the output is linear: $y$ is simply its sum.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation>Die Ausgabe eines Netzes Schicht für Schicht zu berechnen, nennt man [Vorwärtslauf](term:forward-pass). Jedes Neuron bildet seine Summe und wendet dann seine Aktivierung an.

Im Diagramm führt $w_{12}$ zum verborgenen Neuron 1 und kommt von Eingabe 2. Die Gewichte zur Ausgabe sind $v_1$ und $v_2$, ihr Bias ist $c$. Die verborgenen Neuronen sind ReLUs, und die Ausgabe ist linear: $y$ ist einfach ihre Summe.
</translation>
    </message>
    <message>
        <source>The first neuron is worked. Finish the pass.</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation>Das erste Neuron ist vorgerechnet. Rechne den Vorwärtslauf zu Ende.</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is negative, so ReLU switches it off, and its weight into $y$ does nothing for this row. Other inputs switch other neurons off. That is how straight pieces add up to a bent function.</source>
        <extracomment>activations, forward-pass: text after the task</extracomment>
        <translation>Die Summe von $h_2$ ist negativ, also schaltet ReLU es ab, und sein Gewicht zu $y$ bewirkt in dieser Zeile nichts. Andere Eingaben schalten andere Neuronen ab. So addieren sich gerade Stücke zu einer geknickten Funktion.</translation>
    </message>
    <message>
        <source>Now do one alone, with ReLUs and a linear output again.</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation>Rechne nun einen Vorwärtslauf allein, wieder mit ReLUs und linearer Ausgabe.</translation>
    </message>
    <message>
        <source>Work out every sum and every output.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation>Berechne jede Summe und jede Ausgabe.</translation>
    </message>
    <message>
        <source>The next layer always takes a neuron’s *output*, and never its sum.[ These numbers were kind: press **Another one** for harder ones.]{.screen}</source>
        <extracomment>activations, your-pass: text after the task</extracomment>
        <translation>Die nächste Schicht erhält immer die *Ausgabe* eines Neurons, nie seine Summe.[ Diese Zahlen waren leicht; mit **Noch eine** bekommst du schwierigere.]{.screen}</translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- A row’s squared loss is $\tfrac{1}{2}(y - t)^2$, with the slope $y - t$.
- The slopes of sigmoid, tanh and ReLU are $y (1 - y)$, $1 - y^2$, and 0 or 1. A step has none to follow.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation>- Ohne Knick fallen beliebig viele Schichten zu einer zusammen.
- Der quadratische Verlust einer Zeile ist $\tfrac{1}{2}(y - t)^2$, mit der Steigung $y - t$.
- Die Steigungen von Sigmoide, tanh und ReLU sind $y (1 - y)$, $1 - y^2$ sowie 0 oder 1. Eine Stufe hat keine, der man folgen könnte.
</translation>
    </message>
    <message>
        <source>Check yourself with a pass through sigmoids.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation>Prüfe dich mit einem Vorwärtslauf durch Sigmoiden.</translation>
    </message>
    <message>
        <source>The networks of lesson 4 managed with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Die Netze aus Lektion 4 kamen mit zwei aus.</translation>
    </message>
    <message>
        <source>A bend in its hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Einen Knick in den verborgenen Neuronen.</translation>
    </message>
    <message>
        <source>**In this lesson** you will learn to do a whole step of training by hand, for every weight of a network. It is the longest lesson, and each [page]{.screen}[section]{.paper} adds just one idea.

This network of sigmoids starts out bad at XOR. Its hidden neurons share the blame, so their weights should change too. Recall the perceptron rule, and try it on $h_1$:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation>**In dieser Lektion** lernst du, einen ganzen Trainingsschritt von Hand zu rechnen, für jedes Gewicht eines Netzes. Es ist die längste Lektion, und [jede Seite]{.screen}[jeder Abschnitt]{.paper} bringt nur eine neue Idee.

Dieses Netz aus Sigmoiden löst XOR anfangs schlecht. Seine verborgenen Neuronen tragen einen Teil der Schuld, also sollten sich auch ihre Gewichte ändern. Erinnere dich an die Perzeptronregel und probiere sie an $h_1$ aus:

$$\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$$
</translation>
    </message>
    <message>
        <source>What would you put in for $t$?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation>Was würdest du für $t$ einsetzen?</translation>
    </message>
    <message>
        <source>The output’s target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Den Zielwert der Ausgabe.</translation>
    </message>
    <message>
        <source>Then each hidden neuron would try to be XOR by itself. Can one neuron be that?</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Dann würde jedes verborgene Neuron versuchen, allein XOR zu sein. Kann ein einzelnes Neuron das?</translation>
    </message>
    <message>
        <source>The data does not say.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Das sagen die Daten nicht.</translation>
    </message>
    <message>
        <source>It says only what $y$ should be, so the perceptron rule cannot train a hidden layer.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Sie sagen nur, was $y$ sein soll. Die Perzeptronregel kann also keine verborgene Schicht trainieren.</translation>
    </message>
    <message>
        <source>Its present output, from the table.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Seine Ausgabe laut Tabelle.</translation>
    </message>
    <message>
        <source>Then its error would always be zero. Would it ever learn?</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Dann wäre sein Fehler immer null. Würde es je lernen?</translation>
    </message>
    <message>
        <source>So we ask another question, and one that every weight can answer: **if this weight were a little larger, would the loss rise or fall, and how fast?** Until the last [pages]{.screen}[sections]{.paper}, the loss is the squared loss.</source>
        <extracomment>backprop, no-targets: text after the task</extracomment>
        <translation>Wir stellen also eine andere Frage, die jedes Gewicht beantworten kann: **Wenn dieses Gewicht etwas größer wäre, würde der Verlust steigen oder fallen, und wie schnell?** Außer [auf den letzten Seiten]{.screen}[in den letzten Abschnitten]{.paper} ist damit der quadratische Verlust gemeint.</translation>
    </message>
    <message>
        <source>Nudge a weight</source>
        <extracomment>backprop, measure: title</extracomment>
        <translation>Ein Gewicht anstupsen</translation>
    </message>
    <message>
        <source>Begin with the smallest network there is: $y = w_1 \cdot x$, with one row, $x = 2$ and $t = 3$.

It starts with $w_1 = 0.5$. Then $y = 1$, and the loss is $\tfrac{1}{2}(1 - 3)^2 = 2$.
</source>
        <extracomment>backprop, measure: text</extracomment>
        <translation>Beginne mit dem kleinsten Netz, das es gibt: $y = w_1 \cdot x$, mit einer Zeile, $x = 2$ und $t = 3$.

Es startet mit $w_1 = 0,5$. Dann ist $y = 1$, und der Verlust ist $\tfrac{1}{2}(1 - 3)^2 = 2$.
</translation>
    </message>
    <message>
        <source>Nudge $w_1$ up to 0.6[ in the table, and watch the red error shrink]{.screen}. What is the loss now?</source>
        <extracomment>backprop, measure: prompt</extracomment>
        <translation>Stupse $w_1$[ in der Tabelle]{.screen} auf 0,6 an[ und sieh zu, wie der rote Fehler schrumpft]{.screen}. Wie groß ist der Verlust jetzt?</translation>
    </message>
    <message>
        <source>With $w_1 = 0.6$, the output is 1.2.</source>
        <extracomment>backprop, measure: feedback on the blank</extracomment>
        <translation>Mit $w_1 = 0,6$ ist die Ausgabe 1,2.</translation>
    </message>
    <message>
        <source>The output is now $0.6 \cdot 2$.</source>
        <extracomment>backprop, measure: hint</extracomment>
        <translation>Die Ausgabe ist jetzt $0,6 \cdot 2$.</translation>
    </message>
    <message>
        <source>The *slope* is the change of the loss, divided by the change of the weight. What is it?</source>
        <extracomment>backprop, measure: prompt</extracomment>
        <translation>Die *Steigung* ist die Änderung des Verlusts, geteilt durch die Änderung des Gewichts. Wie groß ist sie?</translation>
    </message>
    <message>
        <source>The loss *fell*, from 2, while the weight rose by 0.1.</source>
        <extracomment>backprop, measure: feedback on the blank</extracomment>
        <translation>Der Verlust ist von 2 aus *gefallen*, während das Gewicht um 0,1 gestiegen ist.</translation>
    </message>
    <message>
        <source>Take the old loss from the new one, and divide by 0.1.</source>
        <extracomment>backprop, measure: hint</extracomment>
        <translation>Ziehe den alten Verlust vom neuen ab und teile durch 0,1.</translation>
    </message>
    <message>
        <source>A smaller nudge gives nearly −4, and that limit is the true slope. We write it as $\partial L/\partial w_1$, and read it as “the slope of the loss along $w_1$”.

Its sign says which way to go: negative means that a larger weight gives a smaller loss. Its size says how much this weight matters.
</source>
        <extracomment>backprop, measure: text after the task</extracomment>
        <translation>Ein kleinerer Schubs ergibt fast −4, und dieser Grenzwert ist die wahre Steigung. Wir schreiben sie als $\partial L/\partial w_1$ und lesen das als „die Steigung des Verlusts entlang $w_1$“.

Ihr Vorzeichen weist den Weg: Ist es negativ, ergibt ein größeres Gewicht einen kleineren Verlust. Ihr Betrag sagt, wie sehr es auf dieses Gewicht ankommt.
</translation>
    </message>
    <message>
        <source>Downhill in fog</source>
        <extracomment>backprop, fog: title</extracomment>
        <translation>Bergab im Nebel</translation>
    </message>
    <message>
        <source>A real network never sees its whole loss curve. Like a walker in fog, it knows only the slope under its feet.

Here is a new curve[, hidden from you. You see only your own place on it,]{.screen}[. The network knows only its own place on it, the dot,]{.paper} and the slope there.
</source>
        <extracomment>backprop, fog: text</extracomment>
        <translation>Ein echtes Netz sieht nie seine ganze Verlustkurve. Wie ein Wanderer im Nebel kennt es nur die Steigung unter seinen Füßen.

Hier ist eine neue Kurve[, die dir verborgen bleibt. Du siehst nur deinen Standort]{.screen}[. Das Netz kennt nur seinen Standort, den Punkt,]{.paper} und die Steigung dort.
</translation>
    </message>
    <message>
        <source>Type new values of $w_1$ into the table, until the loss is 0.005 or less. Let the slope guide you.</source>
        <extracomment>backprop, fog: prompt</extracomment>
        <translation>Tippe neue Werte für $w_1$ in die Tabelle, bis der Verlust höchstens 0,005 ist. Lass dich von der Steigung leiten.</translation>
    </message>
    <message>
        <source>A negative slope means: go to the right. A positive one means that you have gone too far.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>Eine negative Steigung heißt: Geh nach rechts. Eine positive heißt, dass du zu weit gegangen bist.</translation>
    </message>
    <message>
        <source>Take long steps where it is steep, and short ones where it is nearly flat.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>Mach große Schritte, wo es steil ist, und kleine, wo es fast flach ist.</translation>
    </message>
    <message>
        <source>The bottom is at $w_1 = 2.6$.</source>
        <extracomment>backprop, fog: solution</extracomment>
        <translation>Der tiefste Punkt liegt bei $w_1 = 2,6$.</translation>
    </message>
    <message>
        <source>You probably went against the slope, and slowed down as it flattened. One formula does both:

$$\text{new } w_1 = w_1 - \text{rate} \cdot \frac{\partial L}{\partial w_1}$$

This is [gradient descent](term:gradient-descent). The minus sign turns uphill into downhill, and the steps shrink by themselves near the bottom.
</source>
        <extracomment>backprop, fog: text after the task</extracomment>
        <translation>Vermutlich bist du gegen die Steigung gegangen und hast gebremst, als es flacher wurde. Eine Formel leistet beides:

$$\text{neues } w_1 = w_1 - \text{Rate} \cdot \frac{\partial L}{\partial w_1}$$

Das ist der [Gradientenabstieg](term:gradient-descent). Das Minuszeichen macht aus bergauf bergab, und nahe der Talsohle werden die Schritte von selbst kleiner.
</translation>
    </message>
    <message>
        <source>[We write the slope of the loss along $w_1$ as $\partial L/\partial w_1$. *Gradient descent* steps against it: $\text{new } w_1 = w_1 - \text{rate} \cdot \partial L/\partial w_1$. ]{.paper}At $w_1 = 1$ the slope is −1.6. With the rate 0.5, where does one step lead?</source>
        <extracomment>backprop, fog: prompt</extracomment>
        <translation>[Die Steigung des Verlusts entlang $w_1$ schreiben wir als $\partial L/\partial w_1$. Der *Gradientenabstieg* geht ihr entgegen: $\text{neues } w_1 = w_1 - \text{Rate} \cdot \partial L/\partial w_1$. ]{.paper}Bei $w_1 = 1$ ist die Steigung −1,6. Wohin führt ein Schritt mit der Rate 0,5?</translation>
    </message>
    <message>
        <source>new $w_1$</source>
        <extracomment>backprop, fog: label of a blank</extracomment>
        <translation>neues $w_1$</translation>
    </message>
    <message>
        <source>Taking away a negative number makes the weight larger.</source>
        <extracomment>backprop, fog: feedback on the blank</extracomment>
        <translation>Ziehst du eine negative Zahl ab, wird das Gewicht größer.</translation>
    </message>
    <message>
        <source>Put the three numbers into the formula.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>Setze die drei Zahlen in die Formel ein.</translation>
    </message>
    <message>
        <source>Two weights at once</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation>Zwei Gewichte zugleich</translation>
    </message>
    <message>
        <source>This neuron fits $y = b + w_1 x$ to four points. With two numbers to learn, its mean loss is a landscape. The map shows it from above, paler where it is lower.

Each weight has its own slope, measured with all the others held still. Together they form the *gradient*. Its arrow points straight uphill, across the contours, and each weight steps the other way.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation>Dieses Neuron passt $y = b + w_1 x$ an vier Punkte an. Da es zwei Zahlen lernt, ist sein mittlerer Verlust eine Landschaft. Die Karte zeigt sie von oben: je tiefer, desto blasser.

Jedes Gewicht hat seine eigene Steigung, bei deren Messung alle anderen festbleiben. Zusammen bilden die Steigungen den *Gradienten*. Sein Pfeil zeigt genau bergauf, quer zu den Höhenlinien, und jedes Gewicht geht in die Gegenrichtung.
</translation>
    </message>
    <message>
        <source>Rate 0.3</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Rate 0,3</translation>
    </message>
    <message>
        <source>Rate 0.02</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Rate 0,02</translation>
    </message>
    <message>
        <source>Rate 1.15</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Rate 1,15</translation>
    </message>
    <message>
        <source>We start at $b = -2$ and $w_1 = -1$, where the slopes are −3.5 and −4.75. Take one step at the rate 0.3.</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>Wir starten bei $b = -2$ und $w_1 = -1$, wo die Steigungen −3,5 und −4,75 sind. Mach einen Schritt mit der Rate 0,3.</translation>
    </message>
    <message>
        <source>new $b$</source>
        <extracomment>backprop, descent: label of a blank</extracomment>
        <translation>neues $b$</translation>
    </message>
    <message>
        <source>The slope is negative, so taking it away raises the bias.</source>
        <extracomment>backprop, descent: feedback on the blank</extracomment>
        <translation>Die Steigung ist negativ. Ziehst du sie ab, steigt also der Bias.</translation>
    </message>
    <message>
        <source>The slope is negative, so taking it away raises the weight.</source>
        <extracomment>backprop, descent: feedback on the blank</extracomment>
        <translation>Die Steigung ist negativ. Ziehst du sie ab, steigt also das Gewicht.</translation>
    </message>
    <message>
        <source>Use the rule of the last page, once for each weight.</source>
        <extracomment>backprop, descent: hint</extracomment>
        <translation>Wende die Regel der vorigen Seite auf jedes Gewicht einmal an.</translation>
    </message>
    <message>
        <source>Every step sets off downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>Jeder Schritt beginnt bergab. Kann der Verlust je steigen?</translation>
    </message>
    <message>
        <source>No: downhill can only lead lower.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>Nein, bergab geht es nur tiefer.</translation>
    </message>
    <message>
        <source>It is downhill where the step *begins*. What about where it ends?</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Bergab geht es dort, wo der Schritt *beginnt*. Und dort, wo er endet?</translation>
    </message>
    <message>
        <source>Yes, if the step is long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>Ja, wenn der Schritt groß ist.</translation>
    </message>
    <message>
        <source>It can leap across the valley, and land higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Er kann über das Tal springen und auf der anderen Seite höher landen.</translation>
    </message>
    <message>
        <source>[Press **Epoch** to check your step, and then play all three tabs. ]{.screen}A small rate crawls. A wild one overshoots further every time.[ You can also click the map to start somewhere else.]{.screen}</source>
        <extracomment>backprop, descent: text after the task</extracomment>
        <translation>[Drücke **Epoche**, um deinen Schritt zu prüfen, und starte dann alle drei Reiter. ]{.screen}Eine kleine Rate kriecht. Eine viel zu große schießt jedes Mal weiter übers Ziel hinaus.[ Du kannst auch auf die Karte klicken, um woanders zu beginnen.]{.screen}</translation>
    </message>
    <message>
        <source>Along the chain</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation>Die Kette entlang</translation>
    </message>
    <message>
        <source>Nudging every weight would be slow, so let us *calculate* a slope.

In this sigmoid neuron, a nudge to $w_1$ changes the sum $z$. That changes the output $y$, and that changes the loss $L$. Each link scales the nudge by its own slope.

Here $x = 2$ and $t = 0$. At the start, $z = 1$ and $y = 0.731$.
</source>
        <extracomment>backprop, chain-rule: text</extracomment>
        <translation>Jedes Gewicht anzustupsen wäre langsam, also *berechnen* wir eine Steigung.

In diesem Sigmoidneuron ändert ein Schubs an $w_1$ die Summe $z$. Das ändert die Ausgabe $y$ und das wiederum den Verlust $L$. Jedes Glied skaliert den Schubs mit seiner eigenen Steigung.

Hier ist $x = 2$ und $t = 0$. Am Anfang ist $z = 1$ und $y = 0,731$.
</translation>
    </message>
    <message>
        <source>Find the slope of each link. You met the last two in lesson 6.[ The sigmoid’s slope is $y \cdot (1 - y)$, and the squared loss has the slope $y - t$.]{.paper}</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>Bestimme die Steigung jedes Glieds. Die letzten zwei kennst du aus Lektion 6.[ Die Sigmoide hat die Steigung $y \cdot (1 - y)$, der quadratische Verlust die Steigung $y - t$.]{.paper}</translation>
    </message>
    <message>
        <source>$z = b + w_1 \cdot x$. If $w_1$ grows by 1, by how much does $z$ grow?</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>$z = b + w_1 \cdot x$. Um wie viel wächst $z$, wenn $w_1$ um 1 wächst?</translation>
    </message>
    <message>
        <source>The sigmoid’s slope is $y \cdot (1 - y)$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Die Steigung der Sigmoide ist $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>The squared loss has the slope $y - t$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Der quadratische Verlust hat die Steigung $y - t$.</translation>
    </message>
    <message>
        <source>They are $x$, $y \cdot (1 - y)$ and $y - t$.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>Sie sind $x$, $y \cdot (1 - y)$ und $y - t$.</translation>
    </message>
    <message>
        <source>So a nudge is doubled on its way to $z$, shrinks to about a fifth on its way to $y$, and to about three quarters of that on its way to $L$.</source>
        <extracomment>backprop, chain-rule: text after the task</extracomment>
        <translation>Ein Schubs verdoppelt sich also auf dem Weg zu $z$, schrumpft auf dem Weg zu $y$ auf etwa ein Fünftel und auf dem Weg zu $L$ auf etwa drei Viertel davon.</translation>
    </message>
    <message>
        <source>By what is it scaled in all?</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>Mit welchem Faktor wird er insgesamt skaliert?</translation>
    </message>
    <message>
        <source>One scaling after another multiplies.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Skaliert man mehrmals, multiplizieren sich die Faktoren.</translation>
    </message>
    <message>
        <source>Multiply the three slopes.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>Multipliziere die drei Steigungen.</translation>
    </message>
    <message>
        <source>That is the *chain rule*: **along a chain, the slopes multiply.** The bars under the chain now show a nudge on its way through.[ Drag the dot on the first bar to change it.]{.screen}</source>
        <extracomment>backprop, chain-rule: text after the task</extracomment>
        <translation>Das ist die *Kettenregel*: **Entlang einer Kette multiplizieren sich die Steigungen.** Die Balken unter der Kette zeigen nun einen Schubs auf seinem Weg.[ Ziehe den Punkt am ersten Balken, um ihn zu ändern.]{.screen}</translation>
    </message>
    <message>
        <source>One number for a neuron</source>
        <extracomment>backprop, delta: title</extracomment>
        <translation>Eine Zahl je Neuron</translation>
    </message>
    <message>
        <source>All the weights of a neuron reach the loss through its sum, so their chains share every link but the first. We work that shared part out once, and call it $\delta$ (delta):

$$\delta = \frac{\partial L}{\partial z} = (y - t) \cdot y \cdot (1 - y)$$

It is the neuron’s blame. **A weight’s slope is its neuron’s $\delta$ times its own input**, which is 1 for the bias.
</source>
        <extracomment>backprop, delta: text</extracomment>
        <translation>Alle Gewichte eines Neurons wirken über seine Summe auf den Verlust. Ihre Ketten teilen also alle Glieder bis auf das erste. Diesen gemeinsamen Teil berechnen wir einmal und nennen ihn $\delta$ (Delta):

$$\delta = \frac{\partial L}{\partial z} = (y - t) \cdot y \cdot (1 - y)$$

Er ist die Schuld des Neurons. **Die Steigung eines Gewichts ist das $\delta$ seines Neurons mal seine eigene Eingabe**; beim Bias ist diese 1.
</translation>
    </message>
    <message>
        <source>Find $\delta$, then the three slopes, and then the new weights.</source>
        <extracomment>backprop, delta: prompt</extracomment>
        <translation>Bestimme $\delta$, dann die drei Steigungen und dann die neuen Gewichte.</translation>
    </message>
    <message>
        <source>Put together, each weight changes by $-\text{rate} \cdot (y - t) \cdot y (1 - y) \cdot x$.

But $-(y - t)$ is $t - y$. So this is the perceptron’s $\text{rate} \cdot (t - y) \cdot x$, with one more factor: the slope of the activation. The two rules have the same shape, but the new one needs no hard limiter, and no target of a neuron’s own: only its $\delta$.
</source>
        <extracomment>backprop, delta: text after the task</extracomment>
        <translation>Insgesamt ändert sich jedes Gewicht um $-\text{Rate} \cdot (y - t) \cdot y (1 - y) \cdot x$.

Nun ist $-(y - t)$ gleich $t - y$. Das ist also $\text{Rate} \cdot (t - y) \cdot x$ wie beim Perzeptron, mit einem weiteren Faktor: der Steigung der Aktivierung. Beide Regeln haben dieselbe Form, doch die neue braucht keine Schwellenfunktion und keinen eigenen Zielwert für ein Neuron, sondern nur sein $\delta$.
</translation>
    </message>
    <message>
        <source>Blame flows back</source>
        <extracomment>backprop, blame: title</extracomment>
        <translation>Die Schuld fließt zurück</translation>
    </message>
    <message>
        <source>A nudge to $h_1$ reaches that sum multiplied by $v_1 = 1.5$. What is the slope of the loss along $h_1$? Keep three decimals.</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>Ein Schubs an $h_1$ erreicht diese Summe mit $v_1 = 1,5$ multipliziert. Wie groß ist die Steigung des Verlusts entlang $h_1$? Gib drei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>Slopes multiply along the chain: the weight, and then the output’s $\delta$.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>Entlang der Kette multiplizieren sich die Steigungen: erst das Gewicht, dann das $\delta$ der Ausgabe.</translation>
    </message>
    <message>
        <source>Multiply the weight by $\delta$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>Multipliziere das Gewicht mit $\delta$.</translation>
    </message>
    <message>
        <source>This takes the place of the error that a hidden neuron lacks. A large weight passes back much blame, a negative one reverses it, and a weight of zero passes back none.</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>Das ersetzt den Fehler, den ein verborgenes Neuron nicht hat. Ein großes Gewicht reicht viel Schuld zurück, ein negatives kehrt sie um, und ein Gewicht von null reicht keine zurück.</translation>
    </message>
    <message>
        <source>Since $h_1 = \sigma(z_1)$, one more link leads back to this neuron’s own sum, $z_1$. What is its $\delta$?</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>Wegen $h_1 = \sigma(z_1)$ führt ein weiteres Glied zurück zu $z_1$, der eigenen Summe dieses Neurons. Wie groß ist sein $\delta$?</translation>
    </message>
    <message>
        <source>Multiply by this neuron’s own slope, $h_1 \cdot (1 - h_1)$.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>Multipliziere mit der eigenen Steigung dieses Neurons, $h_1 \cdot (1 - h_1)$.</translation>
    </message>
    <message>
        <source>The sigmoid’s slope here is $0.731 \cdot 0.269$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>Die Steigung der Sigmoide ist hier $0,731 \cdot 0,269$.</translation>
    </message>
    <message>
        <source>So a hidden neuron’s blame comes from the neuron that it feeds:

$$\delta_1 = \delta \cdot v_1 \cdot h_1 (1 - h_1)$$

Handing $\delta$ back like this is [backpropagation](term:backpropagation).
</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>Die Schuld eines verborgenen Neurons kommt also von dem Neuron, das es speist:

$$\delta_1 = \delta \cdot v_1 \cdot h_1 (1 - h_1)$$

$\delta$ so zurückzureichen heißt [Backpropagation](term:backpropagation).
</translation>
    </message>
    <message>
        <source>The input is $x = 2$. What is the slope along the first weight?</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>Die Eingabe ist $x = 2$. Wie groß ist die Steigung entlang des ersten Gewichts?</translation>
    </message>
    <message>
        <source>A weight’s slope is its neuron’s $\delta$ times its input.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>Die Steigung eines Gewichts ist das $\delta$ seines Neurons mal seine Eingabe.</translation>
    </message>
    <message>
        <source>Use $\delta_1$, since this weight goes into $h_1$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>Nimm $\delta_1$, denn dieses Gewicht führt zu $h_1$.</translation>
    </message>
    <message>
        <source>The chain now shows all five links. You have just multiplied them from right to left.</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>Die Kette zeigt nun alle fünf Glieder. Du hast sie eben von rechts nach links multipliziert.</translation>
    </message>
    <message>
        <source>Two ways to the loss</source>
        <extracomment>backprop, two-paths: title</extracomment>
        <translation>Zwei Wege zum Verlust</translation>
    </message>
    <message>
        <source>What does each link add to the slope of the loss along $h_1$?</source>
        <extracomment>backprop, two-paths: prompt</extracomment>
        <translation>Was trägt jede Verbindung zur Steigung des Verlusts entlang $h_1$ bei?</translation>
    </message>
    <message>
        <source>Multiply that output’s $\delta$ by the weight to it.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>Multipliziere das $\delta$ dieser Ausgabe mit dem Gewicht zu ihr.</translation>
    </message>
    <message>
        <source>Both factors are negative.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>Beide Faktoren sind negativ.</translation>
    </message>
    <message>
        <source>Treat each link as you did the single one on the last page.</source>
        <extracomment>backprop, two-paths: hint</extracomment>
        <translation>Behandle jede Verbindung wie die einzelne auf der vorigen Seite.</translation>
    </message>
    <message>
        <source>A nudge changes the loss through the first output *and* through the second, so the two changes add up.</source>
        <extracomment>backprop, two-paths: text after the task</extracomment>
        <translation>Ein Schubs ändert den Verlust über die erste Ausgabe *und* über die zweite. Die beiden Änderungen addieren sich also.</translation>
    </message>
    <message>
        <source>So what is the hidden neuron’s $\delta$?</source>
        <extracomment>backprop, two-paths: prompt</extracomment>
        <translation>Wie groß ist also das $\delta$ des verborgenen Neurons?</translation>
    </message>
    <message>
        <source>Add both shares first. Then multiply by the slope of its sigmoid.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>Addiere zuerst beide Beiträge. Multipliziere dann mit der Steigung seiner Sigmoide.</translation>
    </message>
    <message>
        <source>Its sigmoid’s slope is $0.731 \cdot 0.269$ again.</source>
        <extracomment>backprop, two-paths: hint</extracomment>
        <translation>Die Steigung seiner Sigmoide ist wieder $0,731 \cdot 0,269$.</translation>
    </message>
    <message>
        <source>That is all of backpropagation: **multiply along a path, and add across paths.** For any hidden neuron,

$$\delta = \text{own slope} \cdot \sum \text{weight} \cdot \delta_{\text{next}}$$

where the sum is over the next neurons, those that it feeds.
</source>
        <extracomment>backprop, two-paths: text after the task</extracomment>
        <translation>Das ist die ganze Backpropagation: **Multipliziere entlang eines Wegs und addiere über alle Wege.** Für jedes verborgene Neuron gilt

$$\delta = \text{eigene Steigung} \cdot \sum \text{Gewicht} \cdot \delta_{\text{danach}}$$

Die Summe läuft über die Neuronen danach, also die, die es speist.
</translation>
    </message>
    <message>
        <source>A whole step, worked</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation>Ein ganzer Schritt, vorgerechnet</translation>
    </message>
    <message>
        <source>One step of training has four parts:

1. **Forward:** every sum and output.
2. **Backward:** every $\delta$, last layer first.
3. **Slopes:** each is a $\delta$ times an input.
4. **Update:** only now does any weight change.

[Click each line of the working below, to see its place in the network.]{.screen}
</source>
        <extracomment>backprop, one-step: text</extracomment>
        <translation>Ein Trainingsschritt hat vier Teile:

1. **Vorwärts:** jede Summe und jede Ausgabe.
2. **Rückwärts:** jedes $\delta$, die letzte Schicht zuerst.
3. **Steigungen:** Jede ist ein $\delta$ mal eine Eingabe.
4. **Update:** Erst jetzt ändern sich Gewichte.

[Klicke unten auf jede Zeile der Rechnung, um ihren Ort im Netz zu sehen.]{.screen}
</translation>
    </message>
    <message>
        <source>Read down to the end, and do the last three lines yourself.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation>Lies bis zum Ende und rechne die letzten drei Zeilen selbst.</translation>
    </message>
    <message>
        <source>The hidden $\delta$ values used $v_1$ and $v_2$ as they were *before* the update, since all the slopes must describe the same network.[ Press **Epoch** to take this step, and see the loss fall.]{.screen}</source>
        <extracomment>backprop, one-step: text after the task</extracomment>
        <translation>Die verborgenen $\delta$-Werte nutzen $v_1$ und $v_2$ von *vor* dem Update, denn alle Steigungen müssen dasselbe Netz beschreiben.[ Drücke **Epoche**, um diesen Schritt zu machen, und sieh, wie der Verlust fällt.]{.screen}</translation>
    </message>
    <message>
        <source>The hidden half</source>
        <extracomment>backprop, faded: title</extracomment>
        <translation>Die verborgene Hälfte</translation>
    </message>
    <message>
        <source>Here are new numbers. The forward pass and the output neuron are done for you, and the hidden layer is yours.

[If you are stuck in a cell, type a question mark. It gives the formula first, and then its numbers.]{.screen}
</source>
        <extracomment>backprop, faded: text</extracomment>
        <translation>Hier sind neue Zahlen. Der Vorwärtslauf und das Ausgabeneuron sind schon berechnet; die verborgene Schicht übernimmst du.

[Kommst du in einer Zelle nicht weiter, tippe ein Fragezeichen. Es liefert zuerst die Formel und dann ihre Zahlen.]{.screen}
</translation>
    </message>
    <message>
        <source>Find both hidden $\delta$ values, their slopes and their new weights.</source>
        <extracomment>backprop, faded: prompt</extracomment>
        <translation>Bestimme beide verborgenen $\delta$-Werte, die zugehörigen Steigungen und die neuen Gewichte.</translation>
    </message>
    <message>
        <source>The two hidden $\delta$ values have opposite signs, because their weights into $y$ do. One neuron is told to fire more, and the other less, although neither has a target.</source>
        <extracomment>backprop, faded: text after the task</extracomment>
        <translation>Die beiden verborgenen $\delta$-Werte haben entgegengesetzte Vorzeichen, genau wie ihre Gewichte zu $y$. Ein Neuron soll stärker feuern, das andere schwächer, obwohl keines einen Zielwert hat.</translation>
    </message>
    <message>
        <source>A whole step, alone</source>
        <extracomment>backprop, alone: title</extracomment>
        <translation>Ein ganzer Schritt, allein</translation>
    </message>
    <message>
        <source>Now do it all, as you would in an exam. Take your time.[ If you slip, the program says where, and judges your later steps by your own numbers.]{.screen}</source>
        <extracomment>backprop, alone: text</extracomment>
        <translation>Rechne nun alles selbst, wie in einer Prüfung. Lass dir Zeit.[ Verrechnest du dich, sagt dir das Programm, wo, und bewertet deine weiteren Schritte nach deinen eigenen Zahlen.]{.screen}</translation>
    </message>
    <message>
        <source>Work forward, backward, and through to the new weights.</source>
        <extracomment>backprop, alone: prompt</extracomment>
        <translation>Rechne vorwärts, rückwärts und weiter bis zu den neuen Gewichten.</translation>
    </message>
    <message>
        <source>You can now do by hand what trains every neural network.[ To make it stick, do a few more in [Practice](page:practice/backprop).]{.screen}</source>
        <extracomment>backprop, alone: text after the task</extracomment>
        <translation>Du kannst jetzt von Hand rechnen, womit jedes neuronale Netz trainiert wird.[ Damit es sitzt, löse unter [Üben](page:practice/backprop) noch ein paar Aufgaben.]{.screen}</translation>
    </message>
    <message>
        <source>Through tanh and ReLU</source>
        <extracomment>backprop, other-bends: title</extracomment>
        <translation>Durch tanh und ReLU</translation>
    </message>
    <message>
        <source>Other activations change just one factor: the neuron’s own slope. For tanh that is $1 - h^2$. For ReLU it is 1 if the sum was positive, and otherwise 0. For a linear neuron it is 1.

This chain has one neuron of each kind. A raised (2) or (3) is the number of the layer, and not a power.
</source>
        <extracomment>backprop, other-bends: text</extracomment>
        <translation>Andere Aktivierungen ändern nur einen Faktor: die eigene Steigung des Neurons. Bei tanh ist sie $1 - h^2$. Bei ReLU ist sie 1, wenn die Summe positiv war, und sonst 0. Bei einem linearen Neuron ist sie 1.

Diese Kette hat ein Neuron jeder Art. Eine hochgestellte (2) oder (3) ist die Nummer der Schicht und kein Exponent.
</translation>
    </message>
    <message>
        <source>Pass the blame back through both hidden layers.</source>
        <extracomment>backprop, other-bends: prompt</extracomment>
        <translation>Reiche die Schuld durch beide verborgenen Schichten zurück.</translation>
    </message>
    <message>
        <source>Each layer takes the blame of the next, so any depth works in the same way.</source>
        <extracomment>backprop, other-bends: text after the task</extracomment>
        <translation>Jede Schicht übernimmt die Schuld von der nächsten. Es geht also bei jeder Tiefe genauso.</translation>
    </message>
    <message>
        <source>For another row, the ReLU’s sum is −0.3, and the next neuron has $\delta = 0.4$. The weight between them is still 1.5. What is the ReLU’s $\delta$?</source>
        <extracomment>backprop, other-bends: prompt</extracomment>
        <translation>Bei einer anderen Zeile ist die Summe der ReLU −0,3, und das nächste Neuron hat $\delta = 0,4$. Das Gewicht dazwischen ist weiterhin 1,5. Wie groß ist das $\delta$ der ReLU?</translation>
    </message>
    <message>
        <source>What is ReLU’s slope at a negative sum?</source>
        <extracomment>backprop, other-bends: feedback on the blank</extracomment>
        <translation>Welche Steigung hat ReLU bei einer negativen Summe?</translation>
    </message>
    <message>
        <source>Multiply by its own slope last.</source>
        <extracomment>backprop, other-bends: hint</extracomment>
        <translation>Multipliziere zuletzt mit ihrer eigenen Steigung.</translation>
    </message>
    <message>
        <source>A ReLU that is switched off had no part in the output. So it takes no blame, and its weights stay as they are.</source>
        <extracomment>backprop, other-bends: text after the task</extracomment>
        <translation>Eine abgeschaltete ReLU hat nichts zur Ausgabe beigetragen. Sie trägt also keine Schuld, und ihre Gewichte bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Is it worth the trouble?</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation>Lohnt sich die Mühe?</translation>
    </message>
    <message>
        <source>We could have measured every slope by nudging. Does that give the same numbers?

[Click any weight. The arithmetic shows its]{.screen}[The arithmetic shows one weight’s]{.paper} slope by backpropagation, and under it the *measured slope*, from one nudge up and one down. The two agree, but for a tiny error of the nudge.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation>Wir hätten jede Steigung durch Anstupsen messen können. Ergibt das dieselben Zahlen?

[Klicke auf ein Gewicht. Der Rechenweg zeigt seine Steigung]{.screen}[Der Rechenweg zeigt die Steigung eines Gewichts]{.paper} laut Backpropagation und darunter die *gemessene Steigung*, aus je einem Schubs nach oben und nach unten. Bis auf einen winzigen Messfehler stimmen beide überein.
</translation>
    </message>
    <message>
        <source>Each nudge needs a forward pass. How many passes does it take to measure all the slopes of this network in that way?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation>Jeder Schubs braucht einen Vorwärtslauf. Wie viele sind nötig, um so alle Steigungen dieses Netzes zu messen?</translation>
    </message>
    <message>
        <source>Count the weights and biases. Each is nudged twice.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation>Zähle die Gewichte und Bias-Werte. Alle werden zweimal angestupst.</translation>
    </message>
    <message>
        <source>The biases need slopes too.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation>Auch die Bias-Werte brauchen Steigungen.</translation>
    </message>
    <message>
        <source>With a million weights, that would be two million passes for a single step. Backpropagation gets every slope from one pass forward and one back. Programmers still nudge, but only to check their code.</source>
        <extracomment>backprop, nudge: text after the task</extracomment>
        <translation>Bei einer Million Gewichten wären das zwei Millionen Durchläufe für einen einzigen Schritt. Backpropagation liefert alle Steigungen mit einem Durchlauf vorwärts und einem zurück. Programmierer stupsen noch immer an, aber nur, um ihren Code zu prüfen.</translation>
    </message>
    <message>
        <source>The squared loss has a weak spot. This sigmoid neuron should say 1. It starts with the sum −4, and so says 0.018: it could hardly be more wrong.</source>
        <extracomment>backprop, two-losses: text</extracomment>
        <translation>Der quadratische Verlust hat eine Schwachstelle. Dieses Sigmoidneuron soll 1 ausgeben. Es startet mit der Summe −4 und gibt daher 0,018 aus: Falscher geht es kaum.</translation>
    </message>
    <message>
        <source>What is its $\delta$ at that start, with the squared loss? Keep four decimals.</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>Wie groß ist sein $\delta$ bei diesem Start mit dem quadratischen Verlust? Gib vier Nachkommastellen an.</translation>
    </message>
    <message>
        <source>Multiply $y - t$ by $y \cdot (1 - y)$.</source>
        <extracomment>backprop, two-losses: feedback on the blank</extracomment>
        <translation>Multipliziere $y - t$ mit $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>$y$ is 0.018, and $t$ is 1.</source>
        <extracomment>backprop, two-losses: hint</extracomment>
        <translation>$y$ ist 0,018, und $t$ ist 1.</translation>
    </message>
    <message>
        <source>That is almost nothing, because the sigmoid is flat there. So the worst mistakes are corrected the most slowly.

[Cross-entropy](term:cross-entropy) is a loss that mends this. It is $-\ln y$ if the target is 1, and $-\ln(1 - y)$ if it is 0. For the target 1, its slope along $y$ is $-1/y$.
</source>
        <extracomment>backprop, two-losses: text after the task</extracomment>
        <translation>Das ist fast nichts, weil die Sigmoide dort flach ist. Die schlimmsten Fehler werden also am langsamsten korrigiert.

Die [Kreuzentropie](term:cross-entropy) ist ein Verlust, der das behebt. Sie ist $-\ln y$ beim Zielwert 1 und $-\ln(1 - y)$ beim Zielwert 0. Beim Zielwert 1 ist ihre Steigung entlang $y$ gleich $-1/y$.
</translation>
    </message>
    <message>
        <source>[*Cross-entropy* is another loss. For the target 1 it is $-\ln y$, and its slope along $y$ is $-1/y$. ]{.paper}Multiply that slope by the sigmoid’s own. What is $\delta$ now?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>[Die *Kreuzentropie* ist ein anderer Verlust. Beim Zielwert 1 lautet sie $-\ln y$, und ihre Steigung entlang $y$ ist $-1/y$. ]{.paper}Multipliziere diese Steigung mit der Steigung der Sigmoide. Wie groß ist $\delta$ jetzt?</translation>
    </message>
    <message>
        <source>In $-\frac{1}{y} \cdot y \cdot (1 - y)$, something cancels.</source>
        <extracomment>backprop, two-losses: feedback on the blank</extracomment>
        <translation>In $-\frac{1}{y} \cdot y \cdot (1 - y)$ kürzt sich etwas.</translation>
    </message>
    <message>
        <source>Cancel the $y$ before you put in any number.</source>
        <extracomment>backprop, two-losses: hint</extracomment>
        <translation>Kürze das $y$, bevor du Zahlen einsetzt.</translation>
    </message>
    <message>
        <source>The flat factor has cancelled: $-\frac{1}{y} \cdot y (1 - y) = y - 1$. For either target, a sigmoid output with cross-entropy has simply

$$\delta = y - t$$

The hidden neurons’ rule stays as it was. [Drag the dots to the left:]{.screen}[Towards the left,]{.paper} one curve goes flat, and the other keeps climbing. **From here on, networks that sort points into classes use cross-entropy.**
</source>
        <extracomment>backprop, two-losses: text after the task</extracomment>
        <translation>Der flache Faktor hat sich weggekürzt: $-\frac{1}{y} \cdot y (1 - y) = y - 1$. Bei beiden Zielwerten gilt für eine Sigmoidausgabe mit Kreuzentropie einfach

$$\delta = y - t$$

Die Regel für verborgene Neuronen bleibt gleich. [Ziehe die Punkte nach links: Eine Kurve wird]{.screen}[Nach links hin wird eine Kurve]{.paper} flach, die andere steigt weiter. **Ab hier nutzen Netze, die Punkte in Klassen einteilen, die Kreuzentropie.**
</translation>
    </message>
    <message>
        <source>- A sigmoid output has $\delta = (y - t) \cdot y (1 - y)$. With cross-entropy, whose two cases fit into the one formula below, it has $\delta = y - t$.
- A hidden neuron has $\delta = \text{own slope} \cdot \sum \text{weight} \cdot \delta_{\text{next}}$.
- A weight’s slope is $\delta \cdot \text{input}$.
- $\text{new } w = w - \text{rate} \cdot \text{slope}$.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation>- Eine Sigmoidausgabe hat $\delta = (y - t) \cdot y (1 - y)$. Mit der Kreuzentropie, deren zwei Fälle die Formel unten zusammenfasst, hat sie $\delta = y - t$.
- Ein verborgenes Neuron hat $\delta = \text{eigene Steigung} \cdot \sum \text{Gewicht} \cdot \delta_{\text{danach}}$.
- Die Steigung eines Gewichts ist $\delta \cdot \text{Eingabe}$.
- $\text{neues } w = w - \text{Rate} \cdot \text{Steigung}$.
</translation>
    </message>
    <message>
        <source>Check yourself with one whole step. The loss is cross-entropy.</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>Prüfe dich mit einem ganzen Schritt. Der Verlust ist die Kreuzentropie.</translation>
    </message>
    <message>
        <source>The slope of the loss along each sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Die Steigung des Verlusts entlang jeder Summe.</translation>
    </message>
    <message>
        <source>That is $\delta$. One multiplication then gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Das ist $\delta$. Eine Multiplikation liefert dann die Steigung jedes Gewichts.</translation>
    </message>
    <message>
        <source>A target for each layer’s perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Ein Zielwert für die Perzeptronregel jeder Schicht.</translation>
    </message>
    <message>
        <source>Was any hidden neuron ever told what its output should be?</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Wurde einem verborgenen Neuron je gesagt, was es ausgeben soll?</translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The way back reuses them, but what does it carry?</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Ausgaben wandern nur vorwärts. Der Rückweg nutzt sie wieder, aber was befördert er?</translation>
    </message>
    <message>
        <source>Now we have all that we need to learn XOR.</source>
        <extracomment>backprop, recap: text after the task</extracomment>
        <translation>Jetzt haben wir alles, was wir brauchen, um XOR zu lernen.</translation>
    </message>
    <message>
        <source>Before it runs</source>
        <extracomment>sigmoid-xor, sketch: title</extracomment>
        <translation>Vor dem Lauf</translation>
    </message>
    <message>
        <source>**In this lesson** a network finds its own way to XOR. You will see how, and learn to tell why a run fails.

It is the 2-2-1 network again, now of sigmoids, with small random weights. In each epoch, backpropagation finds the slopes of the cross-entropy for all four rows, and takes one step against their mean.

The *learning curve* plots the loss after each epoch.
</source>
        <extracomment>sigmoid-xor, sketch: text</extracomment>
        <translation>**In dieser Lektion** findet ein Netz selbst den Weg zu XOR. Du siehst, wie das geht, und lernst zu erkennen, warum ein Lauf scheitert.

Es ist wieder das 2-2-1-Netz, nun aus Sigmoiden und mit kleinen Zufallsgewichten. In jeder Epoche bestimmt Backpropagation die Steigungen der Kreuzentropie für alle vier Zeilen und macht einen Schritt gegen ihren Mittelwert.

Die *Lernkurve* zeigt den Verlust nach jeder Epoche.
</translation>
    </message>
    <message>
        <source>It does solve XOR within these 500 epochs. Sketch the curve that you expect.</source>
        <extracomment>sigmoid-xor, sketch: prompt</extracomment>
        <translation>Das Netz löst XOR innerhalb dieser 500 Epochen. Skizziere die Kurve, die du erwartest.</translation>
    </message>
    <message>
        <source>It starts near 0.7, and must end near 0. Will it fall at once?</source>
        <extracomment>sigmoid-xor, sketch: hint</extracomment>
        <translation>Sie beginnt nahe 0,7 und muss nahe 0 enden. Fällt sie sofort?</translation>
    </message>
    <message>
        <source>[Press **Play**. ]{.screen}Most people expect a steep fall first, but this curve begins with a slow start.

With small weights, every sigmoid works near its middle, where it is almost straight. So the network is almost linear, and you know how much use that is on XOR. It says about 0.5 everywhere, for a loss of $-\ln 0.5 = 0.69$. Only when the weights have grown enough to reach the bends does the loss drop.
</source>
        <extracomment>sigmoid-xor, sketch: text after the task</extracomment>
        <translation>[Drücke **Start**. ]{.screen}Die meisten erwarten zuerst einen steilen Abfall, doch diese Kurve kommt nur langsam in Gang.

Bei kleinen Gewichten arbeitet jede Sigmoide nahe ihrer Mitte, wo sie fast gerade ist. Das Netz ist also fast linear, und du weißt, wie wenig das bei XOR nützt. Es gibt überall etwa 0,5 aus, mit dem Verlust $-\ln 0,5 = 0,69$. Erst wenn die Gewichte groß genug sind, um die Knicke zu erreichen, fällt der Verlust.
</translation>
    </message>
    <message>
        <source>Here is the same run, with everything on show. The network computes

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$

$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

The dashed lines are where a hidden neuron gives 0.5. The grid shows what becomes of the square of inputs in the hidden plane.[ Keep an eye on that.]{.screen}
</source>
        <extracomment>sigmoid-xor, learn: text</extracomment>
        <translation>Hier ist derselbe Lauf mit allen Einzelheiten. Das Netz berechnet

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$

$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

Auf den gestrichelten Geraden gibt je ein verborgenes Neuron 0,5 aus. Das Gitter zeigt, was in der verborgenen Ebene aus dem Quadrat der Eingaben wird.[ Behalte es im Auge.]{.screen}
</translation>
    </message>
    <message>
        <source>Train until every output is within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>Trainiere, bis jede Ausgabe höchstens 0,1 von ihrem Zielwert abweicht.</translation>
    </message>
    <message>
        <source>Press **Play**. It takes a little over 200 epochs.</source>
        <extracomment>sigmoid-xor, learn: hint</extracomment>
        <translation>Drücke **Start**. Es dauert etwas mehr als 200 Epochen.</translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to about epoch 100, and go slowly on. The two lines turn parallel, the grid folds, and the output’s line can at last get between the classes.</source>
        <extracomment>sigmoid-xor, learn: text after the task</extracomment>
        <translation>Niemand hat den verborgenen Neuronen gesagt, was sie tun sollen. Ziehe die Zeitleiste etwa auf Epoche 100 zurück und geh langsam weiter. Die zwei Geraden werden parallel, das Gitter faltet sich, und die Gerade der Ausgabe passt endlich zwischen die Klassen.</translation>
    </message>
    <message>
        <source>A row with the target 1 has the output 0.9. What is its cross-entropy? [You may type ln(…).]{.screen}[That loss is $-\ln y$ for the target 1, and $-\ln(1 - y)$ for 0.]{.paper}</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>Eine Zeile mit dem Zielwert 1 hat die Ausgabe 0,9. Wie groß ist ihre Kreuzentropie? [Du darfst ln(…) tippen.]{.screen}[Dieser Verlust ist $-\ln y$ beim Zielwert 1 und $-\ln(1 - y)$ bei 0.]{.paper}</translation>
    </message>
    <message>
        <source>For the target 1, the loss is $-\ln y$.</source>
        <extracomment>sigmoid-xor, learn: feedback on the blank</extracomment>
        <translation>Beim Zielwert 1 ist der Verlust $-\ln y$.</translation>
    </message>
    <message>
        <source>It is minus the natural logarithm of the output.</source>
        <extracomment>sigmoid-xor, learn: hint</extracomment>
        <translation>Sie ist der natürliche Logarithmus der Ausgabe, mit einem Minus davor.</translation>
    </message>
    <message>
        <source>A sigmoid never quite reaches 0 or 1, so the loss never reaches zero. Training goes on making the weights larger and the answers surer, ever more slowly.</source>
        <extracomment>sigmoid-xor, learn: text after the task</extracomment>
        <translation>Eine Sigmoide erreicht nie ganz 0 oder 1, also wird der Verlust nie null. Das Training macht die Gewichte weiter größer und die Antworten sicherer, nur immer langsamer.</translation>
    </message>
    <message>
        <source>The first [tab]{.screen}[set of figures]{.paper} holds the weights that the network has after 1,000 epochs. The others hold your two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines, and then the rows of the weight tables.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation>[Der erste Reiter]{.screen}[Die erste Bildgruppe]{.paper} enthält die Gewichte des Netzes nach 1000 Epochen. Die anderen enthalten deine zwei Netze mit Schwellenfunktionen aus Lektion 4, alle in 0/1-Kodierung.

Vergleiche die gestrichelten Geraden und dann die Zeilen der Gewichtstabellen.
</translation>
    </message>
    <message>
        <source>Design A</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Entwurf A</translation>
    </message>
    <message>
        <source>Design B</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Entwurf B</translation>
    </message>
    <message>
        <source>Design A.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>Entwurf A.</translation>
    </message>
    <message>
        <source>Its lines leave a strip with the two dots inside it.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Seine Geraden begrenzen einen Streifen, in dem die zwei Kreise liegen.</translation>
    </message>
    <message>
        <source>Design B.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>Entwurf B.</translation>
    </message>
    <message>
        <source>Look at which class lies between the lines in each.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Sieh nach, welche Klasse jeweils zwischen den Geraden liegt.</translation>
    </message>
    <message>
        <source>The learned $h_1$ has the sum $-3.5 + 6.6 x_1 - 6.8 x_2$. Where does its line cross the horizontal axis, to two decimals?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>Das gelernte $h_1$ hat die Summe $-3,5 + 6,6 x_1 - 6,8 x_2$. Wo schneidet seine Gerade die waagerechte Achse? Gib zwei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>Put in $x_2 = 0$, and solve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the blank</extracomment>
        <translation>Setze $x_2 = 0$ ein und löse auf.</translation>
    </message>
    <message>
        <source>It is $-b / w_1$, as in lesson 1.</source>
        <extracomment>sigmoid-xor, compare: hint</extracomment>
        <translation>Bei $-b / w_1$, wie in Lektion 1.</translation>
    </message>
    <message>
        <source>The hand-made line crosses at 0.5. The learned numbers are about seven times as large, which keeps the line but makes the sigmoid steep. So training has not only found the design; it has also turned its sigmoids into near steps.</source>
        <extracomment>sigmoid-xor, compare: text after the task</extracomment>
        <translation>Die von Hand gewählte Gerade schneidet bei 0,5. Die gelernten Zahlen sind etwa siebenmal so groß. Das lässt die Gerade gleich, macht aber die Sigmoide steil. Das Training hat also nicht nur den Entwurf gefunden, sondern auch seine Sigmoiden fast zu Stufen gemacht.</translation>
    </message>
    <message>
        <source>The network as a landscape</source>
        <extracomment>sigmoid-xor, surface: title</extracomment>
        <translation>Das Netz als Landschaft</translation>
    </message>
    <message>
        <source>Here the output $y$ is drawn as a height over the input plane.[ Drag the picture to turn it.]{.screen}

Each hidden neuron is a *ridge*: a ramp that is low on one side of its line, and stays high on the other. The output neuron adds the first ridge and takes away the second:

$$z = 5.3 + 11.8 h_1 - 11.3 h_2$$
</source>
        <extracomment>sigmoid-xor, surface: text</extracomment>
        <translation>Hier ist die Ausgabe $y$ als Höhe über der Eingabeebene gezeichnet.[ Ziehe am Bild, um es zu drehen.]{.screen}

Jedes verborgene Neuron ist ein *Hang*: eine Rampe, die auf einer Seite seiner Geraden niedrig ist und auf der anderen hoch bleibt. Das Ausgabeneuron addiert den ersten Hang und zieht den zweiten ab:

$$z = 5,3 + 11,8 h_1 - 11,3 h_2$$
</translation>
    </message>
    <message>
        <source>Walk from row 2 to row 3, and $(h_1, h_2)$ goes from about (0,&#xa0;0) through (0,&#xa0;1) to (1,&#xa0;1). What is $z$ in each place?</source>
        <extracomment>sigmoid-xor, surface: prompt</extracomment>
        <translation>Auf dem Weg von Zeile 2 zu Zeile 3 geht $(h_1; h_2)$ etwa von (0;&#xa0;0) über (0;&#xa0;1) nach (1;&#xa0;1). Wie groß ist $z$ an jeder Stelle?</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Only the bias is left.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>Nur der Bias bleibt übrig.</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Only the second ridge has risen.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>Nur der zweite Hang ist angestiegen.</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Both ridges have risen.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>Beide Hänge sind angestiegen.</translation>
    </message>
    <message>
        <source>Put each pair into the formula.</source>
        <extracomment>sigmoid-xor, surface: hint</extracomment>
        <translation>Setze jedes Paar in die Formel ein.</translation>
    </message>
    <message>
        <source>High, low, high. The second ridge rises first and digs a valley, and then the first fills it in again. One ridge can only rise or fall, so it takes two to make the valley in which the dots lie.</source>
        <extracomment>sigmoid-xor, surface: text after the task</extracomment>
        <translation>Hoch, niedrig, hoch. Der zweite Hang steigt zuerst an und gräbt ein Tal, dann füllt der erste es wieder auf. Ein Hang kann nur steigen oder fallen. Für das Tal, in dem die Kreise liegen, braucht es also zwei.</translation>
    </message>
    <message>
        <source>From plane to plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation>Von Ebene zu Ebene</translation>
    </message>
    <message>
        <source>Hard limiters crushed whole regions into corners. What do sigmoids do?

The learned hidden layer sends row 1, the point (0,&#xa0;0), to about (0.029,&#xa0;0.961). Row 4, the other dot, starts as far from it as it can.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation>Schwellenfunktionen haben ganze Gebiete in Ecken gepresst. Was tun Sigmoiden?

Die gelernte verborgene Schicht schickt Zeile 1, den Punkt (0;&#xa0;0), etwa nach (0,029;&#xa0;0,961). Zeile 4, der andere Kreis, startet so weit davon entfernt wie möglich.
</translation>
    </message>
    <message>
        <source>Row 4 is (1,&#xa0;1). Where does it go, to three decimals? Use the weights in the table.</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation>Zeile 4 ist (1;&#xa0;1). Wo landet sie? Nimm die Gewichte aus der Tabelle und gib drei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>Add the three numbers of its row, and take the sigmoid.</source>
        <extracomment>sigmoid-xor, fold: feedback on the blank</extracomment>
        <translation>Addiere die drei Zahlen seiner Zeile und wende die Sigmoide an.</translation>
    </message>
    <message>
        <source>The sums are −3.7 and 3.5.</source>
        <extracomment>sigmoid-xor, fold: hint</extracomment>
        <translation>Die Summen sind −3,7 und 3,5.</translation>
    </message>
    <message>
        <source>Almost the same spot.[ Now move the slider.]{.screen} The square is squeezed and folded along the diagonal that joins the dots, and nearby points stay near each other. At the end one straight line is enough. Carried back to the input plane, that line is the boundary.</source>
        <extracomment>sigmoid-xor, fold: text after the task</extracomment>
        <translation>Das ist fast derselbe Ort.[ Bewege nun den Regler.]{.screen} Das Quadrat wird gestaucht und entlang der Diagonale gefaltet, die die Kreise verbindet; benachbarte Punkte bleiben dabei beisammen. Am Ende genügt eine Gerade. In die Eingabeebene zurückübertragen, ist sie die Grenze.</translation>
    </message>
    <message>
        <source>[You can edit a weight]{.screen}[A weight can be changed]{.paper} at any moment of a run, and training goes on from there.

This [page]{.screen}[section]{.paper} starts with the network that has learned XOR. We are going to set $v_1$, the weight from $h_1$ to $y$, to 0. That cuts $h_1$ off. Is it then lost for good?
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation>[Du kannst]{.screen}[Man kann]{.paper} ein Gewicht jederzeit im Lauf ändern; das Training geht von dort weiter.

[Diese Seite]{.screen}[Dieser Abschnitt]{.paper} beginnt mit dem Netz, das XOR gelernt hat. Gleich setzen wir $v_1$, das Gewicht von $h_1$ zu $y$, auf 0. Das trennt $h_1$ ab. Ist es dann für immer verloren?
</translation>
    </message>
    <message>
        <source>After the cut, row 3 has $y = 0.0025$, $t = 1$ and $h_1 = 0.957$. What is its slope along $v_1$, to three decimals? Remember that $\delta = y - t$.</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation>Nach dem Schnitt hat Zeile 3 $y = 0,0025$, $t = 1$ und $h_1 = 0,957$. Wie groß ist ihre Steigung entlang $v_1$, auf drei Nachkommastellen? Denk an $\delta = y - t$.</translation>
    </message>
    <message>
        <source>The input of $v_1$ is $h_1$.</source>
        <extracomment>sigmoid-xor, disturb: hint</extracomment>
        <translation>Die Eingabe von $v_1$ ist $h_1$.</translation>
    </message>
    <message>
        <source>Why start at random?</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation>Warum zufällig starten?</translation>
    </message>
    <message>
        <source>It would seem fair to give every hidden neuron the same start. These two begin as *twins*: their incoming weights are equal, and so are their weights into $y$.</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation>Es scheint gerecht, jedem verborgenen Neuron denselben Start zu geben. Diese zwei beginnen als *Zwillinge*: Ihre eingehenden Gewichte sind gleich, ihre Gewichte zu $y$ ebenso.</translation>
    </message>
    <message>
        <source>What will training do to the two rows of weights?</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation>Was macht das Training mit den zwei Gewichtszeilen?</translation>
    </message>
    <message>
        <source>Drive them apart, since XOR needs two lines.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>Es trennt sie, denn XOR braucht zwei Geraden.</translation>
    </message>
    <message>
        <source>Training knows nothing of what XOR needs. It follows slopes: do theirs differ?</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>Das Training weiß nicht, was XOR braucht. Es folgt den Steigungen: Sind die hier verschieden?</translation>
    </message>
    <message>
        <source>Leave both exactly where they began.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>Es lässt beide genau so, wie sie anfangs waren.</translation>
    </message>
    <message>
        <source>Their slopes are not zero. Play, and watch the table.</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>Ihre Steigungen sind nicht null. Starte und beobachte die Tabelle.</translation>
    </message>
    <message>
        <source>Change them, but keep them equal.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>Es ändert sie, doch sie bleiben einander gleich.</translation>
    </message>
    <message>
        <source>[Play, and watch the table.]{.screen}</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>[Starte und beobachte die Tabelle.]{.screen}</translation>
    </message>
    <message>
        <source>Twins compute the same output, and have the same weight to pass the blame back. So they get the same $\delta$ and the same update, and are twins again. Two twins draw only one line, and one line cannot solve XOR.</source>
        <extracomment>sigmoid-xor, twins: text after the task</extracomment>
        <translation>Zwillinge berechnen dieselbe Ausgabe und erhalten die Schuld über gleiche Gewichte zurück. Sie bekommen also dasselbe $\delta$ und dasselbe Update und sind wieder Zwillinge. Zwei Zwillinge ziehen nur eine Gerade, und eine Gerade kann XOR nicht lösen.</translation>
    </message>
    <message>
        <source>Training can make a difference grow, but it cannot make one. That is the job of the random start.</source>
        <extracomment>sigmoid-xor, twins: text after the task</extracomment>
        <translation>Das Training kann einen Unterschied vergrößern, aber keinen schaffen. Dafür ist der zufällige Start da.</translation>
    </message>
    <message>
        <source>A hundred starts</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation>Hundert Starts</translation>
    </message>
    <message>
        <source>So far one start has worked, and you know that good weights exist.

Each tile is the same 2-2-1 network, trained for 5,000 epochs from another random start.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation>Bisher hat ein Start geklappt, und du weißt, dass es gute Gewichte gibt.

Jede Kachel zeigt dasselbe 2-2-1-Netz, 5000 Epochen lang von einem anderen zufälligen Start aus trainiert.
</translation>
    </message>
    <message>
        <source>How many of the 100 will solve XOR?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation>Wie viele der 100 werden XOR lösen?</translation>
    </message>
    <message>
        <source>About three in four do.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Etwa drei von vier schaffen es.</translation>
    </message>
    <message>
        <source>Hardly any: ours was lucky.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Nur wenige, denn wir hatten Glück.</translation>
    </message>
    <message>
        <source>Count the tiles without a ✗.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Zähle die Kacheln ohne ✗.</translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can come part of the way down, and end on a *plateau*. There its weights have grown large, its sigmoids are flat, and every slope is almost zero. Click a tile with a ✗, and play to watch that happen.

Now give the network a third and a fourth hidden neuron. It does not need them, but they open more ways down, and nearly every start succeeds.
</source>
        <extracomment>sigmoid-xor, many-starts: text after the task</extracomment>
        <translation>Der Gradientenabstieg spürt nur den Boden unter seinen Füßen. Er kann ein Stück hinabkommen und auf einem *Plateau* enden. Dort sind die Gewichte groß geworden, die Sigmoiden sind flach, und jede Steigung ist fast null. Klicke auf eine Kachel mit ✗ und starte, um das zu sehen.

Gib dem Netz nun ein drittes und ein viertes verborgenes Neuron. Es braucht sie nicht, doch sie öffnen mehr Wege nach unten, und fast jeder Start gelingt.
</translation>
    </message>
    <message>
        <source>Five runs that fail</source>
        <extracomment>sigmoid-xor, why-it-failed: title</extracomment>
        <translation>Fünf Läufe, die scheitern</translation>
    </message>
    <message>
        <source>[Each tab holds a run that does not learn XOR, and each for another reason. Play it to the end. Then read its curve, its weights and its diagram, as a doctor reads symptoms.]{.screen}[Five runs do not learn XOR, each for another reason. The figures show how they start, and each task says how one goes on. A *plateau* is a stretch part of the way down, where every slope is almost zero.]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: text</extracomment>
        <translation>[Jeder Reiter enthält einen Lauf, der XOR nicht lernt, jeweils aus einem anderen Grund. Spiele ihn bis zum Ende ab. Deute dann seine Kurve, seine Gewichte und sein Diagramm, wie eine Ärztin Symptome deutet.]{.screen}[Fünf Läufe lernen XOR nicht, jeder aus einem anderen Grund. Die Abbildungen zeigen ihren Start, und jede Aufgabe sagt, wie einer weitergeht. Ein *Plateau* ist eine Stelle auf halbem Weg nach unten, an der jede Steigung fast null ist.]{.paper}</translation>
    </message>
    <message>
        <source>Run A</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Lauf A</translation>
    </message>
    <message>
        <source>Run B</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Lauf B</translation>
    </message>
    <message>
        <source>Run C</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Lauf C</translation>
    </message>
    <message>
        <source>Run D</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Lauf D</translation>
    </message>
    <message>
        <source>Run E</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Lauf E</translation>
    </message>
    <message>
        <source>Why does run A fail?[ In 1,000 epochs its loss creeps from 0.71 to 0.69, and no weight moves by more than 0.2.]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>Warum scheitert Lauf A?[ In 1000 Epochen kriecht sein Verlust von 0,71 auf 0,69, und kein Gewicht ändert sich um mehr als 0,2.]{.paper}</translation>
    </message>
    <message>
        <source>The hidden neurons are twins.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Verborgene Neuronen sind Zwillinge.</translation>
    </message>
    <message>
        <source>Twins have equal rows in the weight table. Compare the rows.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Zwillinge haben gleiche Zeilen in der Gewichtstabelle. Vergleiche die Zeilen.</translation>
    </message>
    <message>
        <source>The rate is too high.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Die Rate ist zu hoch gewählt.</translation>
    </message>
    <message>
        <source>Too high a rate throws the loss far above where it began.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Eine zu hohe Rate treibt den Verlust weit über seinen Anfangswert.</translation>
    </message>
    <message>
        <source>The rate is too low.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Die Rate ist zu niedrig gewählt.</translation>
    </message>
    <message>
        <source>The curve is smooth and barely falls, and the weights have hardly moved. A higher rate would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Die Kurve ist glatt und fällt kaum, und die Gewichte haben sich fast nicht bewegt. Eine höhere Rate würde helfen.</translation>
    </message>
    <message>
        <source>The hidden layer has no bend.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Der verborgenen Schicht fehlt der Knick.</translation>
    </message>
    <message>
        <source>The diagram says which activation the hidden neurons have.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Das Diagramm zeigt, welche Aktivierung die verborgenen Neuronen haben.</translation>
    </message>
    <message>
        <source>It is stuck on a plateau.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Er steckt auf einem Plateau fest.</translation>
    </message>
    <message>
        <source>On a plateau, the loss rests well below where it began, and the hidden rows differ.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Auf einem Plateau ruht der Verlust deutlich unter seinem Anfangswert, und die verborgenen Zeilen sind verschieden.</translation>
    </message>
    <message>
        <source>[Now open the tab of run B. Why does it fail?]{.screen}[Run B’s loss falls, and then levels off. Look at its starting weights: why does it fail?]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Öffne nun den Reiter von Lauf B. Warum scheitert dieser Lauf?]{.screen}[Der Verlust von Lauf B fällt und flacht dann ab. Sieh dir seine Startgewichte an: Warum scheitert er?]{.paper}</translation>
    </message>
    <message>
        <source>The two rows are equal from start to end. A random start would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Die zwei Zeilen sind von Anfang bis Ende gleich. Ein zufälliger Start würde helfen.</translation>
    </message>
    <message>
        <source>With too low a rate, the weights end almost where they began.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Bei zu niedriger Rate enden die Gewichte fast dort, wo sie begonnen haben.</translation>
    </message>
    <message>
        <source>[Open run C.]{.screen}[Run C’s loss falls to 0.48 and levels off, with several weights near 7.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Öffne Lauf C.]{.screen}[Lauf C senkt den Verlust auf 0,48 und bleibt dort, mit mehreren Gewichten nahe 7.]{.paper} Warum scheitert er?</translation>
    </message>
    <message>
        <source>The loss fell, and then levelled off with large weights, whose sigmoids are flat. Another start, or another neuron, would help.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Der Verlust ist gefallen und dann stehen geblieben, bei großen Gewichten und flachen Sigmoiden. Ein anderer Start oder ein weiteres Neuron würde helfen.</translation>
    </message>
    <message>
        <source>[Open run D.]{.screen}[Run D starts from the same network as run A. Its loss leaps up and down, and is 4.9 after ten epochs.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Öffne Lauf D.]{.screen}[Lauf D beginnt mit demselben Netz wie Lauf A. Sein Verlust springt auf und ab und liegt nach zehn Epochen bei 4,9.]{.paper} Warum scheitert er?</translation>
    </message>
    <message>
        <source>The loss jumps far above where it began. A lower rate would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Der Verlust springt weit über seinen Anfangswert. Eine niedrigere Rate würde helfen.</translation>
    </message>
    <message>
        <source>[Open run E.]{.screen}[Run E ends with the output 0.5 for every row. Look at its diagram.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Öffne Lauf E.]{.screen}[Lauf E endet mit der Ausgabe 0,5 für jede Zeile. Sieh dir sein Diagramm an.]{.paper} Warum scheitert er?</translation>
    </message>
    <message>
        <source>Linear layers collapse into one neuron, which ends at almost exactly 0.5 for every row. It needs an activation with a bend.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Lineare Schichten fallen zu einem Neuron zusammen, das am Ende für jede Zeile fast genau 0,5 ausgibt. Das Netz braucht eine Aktivierung mit Knick.</translation>
    </message>
    <message>
        <source>Runs B and C end with much the same loss, and so do A and E. The curve alone is often not enough: look at the weights and the activations too.</source>
        <extracomment>sigmoid-xor, why-it-failed: text after the task</extracomment>
        <translation>Die Läufe B und C enden mit fast demselben Verlust, A und E ebenso. Die Kurve allein genügt oft nicht: Sieh dir auch die Gewichte und die Aktivierungen an.</translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds lines much like the ones that you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Cross-entropy is $-\ln y$ for the target 1, and $-\ln(1 - y)$ for 0.
- A run can fail through twins, a rate that is too high or too low, no bend, or a plateau.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation>- Aus Zufallsgewichten findet Backpropagation Geraden, die deinen von Hand gewählten stark ähneln.
- Die verborgene Schicht faltet die Ebene, bis eine Gerade genügt.
- Die Kreuzentropie ist $-\ln y$ beim Zielwert 1 und $-\ln(1 - y)$ bei 0.
- Ein Lauf kann an Zwillingen, einer zu hohen oder zu niedrigen Rate, einem fehlenden Knick oder einem Plateau scheitern.
</translation>
    </message>
    <message>
        <source>Check yourself. Another stuck run gets two rows of XOR exactly right, but gives 0.5 for the other two. What is its mean cross-entropy?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation>Prüfe dich. Ein anderer festgefahrener Lauf trifft zwei Zeilen von XOR genau, gibt aber für die anderen zwei 0,5 aus. Wie groß ist seine mittlere Kreuzentropie?</translation>
    </message>
    <message>
        <source>An exact row has the loss 0. Take the mean over all four rows.</source>
        <extracomment>sigmoid-xor, recap: feedback on the blank</extracomment>
        <translation>Eine genau getroffene Zeile hat den Verlust 0. Mittle über alle vier Zeilen.</translation>
    </message>
    <message>
        <source>For either target, an output of 0.5 has the loss $-\ln 0.5$.</source>
        <extracomment>sigmoid-xor, recap: hint</extracomment>
        <translation>Bei beiden Zielwerten hat die Ausgabe 0,5 den Verlust $-\ln 0,5$.</translation>
    </message>
    <message>
        <source>From four points to eighty</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation>Von vier Punkten zu achtzig</translation>
    </message>
    <message>
        <source>**In this lesson** you will [train]{.screen}[try]{.paper} one small network on three kinds of data, [race it against]{.screen}[compare it with]{.paper} a perceptron, and find out what each neuron does.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation>**In dieser Lektion** [trainierst]{.screen}[erprobst]{.paper} du ein kleines Netz mit drei Arten von Daten, [lässt es gegen ein Perzeptron antreten]{.screen}[vergleichst es mit einem Perzeptron]{.paper} und findest heraus, was jedes Neuron tut.

Dies ist ein 2-3-1-Netz. Seine drei tanh-Neuronen ziehen drei gestrichelte Geraden. Eine Sigmoidausgabe verschmilzt sie zu einer Grenze, und der Verlust ist die Kreuzentropie.
</translation>
    </message>
    <message>
        <source>How many numbers does one step of training move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>Wie viele Zahlen bewegt ein Trainingsschritt?</translation>
    </message>
    <message>
        <source>Every weight has a slope, and so has every bias.</source>
        <extracomment>three-lines, thirteen: feedback on the blank</extracomment>
        <translation>Jedes Gewicht hat eine Steigung, jeder Bias ebenso.</translation>
    </message>
    <message>
        <source>Count the links, and then the neurons.</source>
        <extracomment>three-lines, thirteen: hint</extracomment>
        <translation>Zähle die Verbindungen und dann die Neuronen.</translation>
    </message>
    <message>
        <source>Nine weights and four biases all move at once, each against its own slope. But each of the 80 points has its own opinion about every slope. With a [full batch](term:full-batch), we take the mean of those opinions, and so make one step in each epoch.</source>
        <extracomment>three-lines, thirteen: text after the task</extracomment>
        <translation>Neun Gewichte und vier Bias-Werte bewegen sich zugleich, jeweils gegen die eigene Steigung. Doch jeder der 80 Punkte hat zu jeder Steigung seine eigene Meinung. Beim [vollen Batch](term:full-batch) mitteln wir diese Meinungen und machen so einen Schritt je Epoche.</translation>
    </message>
    <message>
        <source>[With a *full batch*, a weight steps against the mean of the slopes that all the points give it. ]{.paper}Suppose that four points give a weight the slopes 0.4, −0.2, 0.1 and −0.7. It is 0.5 now, and the rate is 1. What is it after the step?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>[Beim *vollen Batch* geht ein Gewicht dem Mittelwert der Steigungen entgegen, die alle Punkte ihm geben. ]{.paper}Angenommen, vier Punkte geben einem Gewicht die Steigungen 0,4; −0,2; 0,1 und −0,7. Es ist jetzt 0,5, und die Rate ist 1. Wie groß ist es nach dem Schritt?</translation>
    </message>
    <message>
        <source>new $w$</source>
        <extracomment>three-lines, thirteen: label of a blank</extracomment>
        <translation>neues $w$</translation>
    </message>
    <message>
        <source>Take the mean of the four slopes, and step against it.</source>
        <extracomment>three-lines, thirteen: feedback on the blank</extracomment>
        <translation>Bilde den Mittelwert der vier Steigungen und geh in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>The four slopes add up to −0.4.</source>
        <extracomment>three-lines, thirteen: hint</extracomment>
        <translation>Die vier Steigungen ergeben zusammen −0,4.</translation>
    </message>
    <message>
        <source>The points pull in different directions, and training follows their mean, so one strong pull can outweigh several weak ones.[ Press **Epoch**, and watch every label on the diagram change.]{.screen}</source>
        <extracomment>three-lines, thirteen: text after the task</extracomment>
        <translation>Die Punkte ziehen in verschiedene Richtungen, und das Training folgt ihrem Mittelwert. Ein starker Zug kann also mehrere schwache überwiegen.[ Drücke **Epoche** und sieh zu, wie sich jede Beschriftung im Diagramm ändert.]{.screen}</translation>
    </message>
    <message>
        <source>Each [tab]{.screen}[plot]{.paper} gives the same network other points. The shading is [deeper where the network is surer]{.screen}[darker where the output is higher]{.paper}, and a[ red]{.screen} ring marks each point that [it]{.screen}[the network]{.paper} gets wrong. The *accuracy* is the share that it gets right.

[After epoch {epoch}]{.screen}[On data A, before training]{.paper}, the accuracy is {accuracy} and the mean loss is {loss}.
</source>
        <extracomment>three-lines, three-clouds: text</extracomment>
        <translation>[Jeder Reiter]{.screen}[Jedes Bild]{.paper} gibt demselben Netz andere Punkte. Die Färbung ist [kräftiger, wo das Netz sicherer ist, und ein roter]{.screen}[dunkler, wo die Ausgabe höher ist, und ein]{.paper} Ring markiert jeden Punkt, bei dem [es]{.screen}[das Netz]{.paper} irrt. Die *Genauigkeit* ist der Anteil, den es richtig einordnet.

[Nach Epoche {epoch}]{.screen}[Vor dem Training auf den Daten A]{.paper} ist die Genauigkeit {accuracy} und der mittlere Verlust {loss}.
</translation>
    </message>
    <message>
        <source>Data A</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Daten A</translation>
    </message>
    <message>
        <source>Data B</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Daten B</translation>
    </message>
    <message>
        <source>Data C</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Daten C</translation>
    </message>
    <message>
        <source>Look at all three [tabs]{.screen}[plots]{.paper}, and predict: where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation>Sieh dir alle drei [Reiter]{.screen}[Bilder]{.paper} an und sag voraus: Wo bleiben nach dem Training Ringe übrig?</translation>
    </message>
    <message>
        <source>Play each tab, and watch its curve.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Starte jeden Reiter und beobachte seine Kurve.</translation>
    </message>
    <message>
        <source>On data C.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>Bei Daten C.</translation>
    </message>
    <message>
        <source>Play that tab. A hidden layer can do XOR.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Starte diesen Reiter. Eine verborgene Schicht schafft XOR.</translation>
    </message>
    <message>
        <source>On data B.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>Bei Daten B.</translation>
    </message>
    <message>
        <source>There the loss levels off above zero.[ Play all three.]{.screen}</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Dort bleibt der Verlust über null stehen.[ Starte alle drei.]{.screen}</translation>
    </message>
    <message>
        <source>Three lines can follow a simple shape, but they cannot weave between points that are mixed together. A far larger network could; lesson 10 shows why you would not want it to.</source>
        <extracomment>three-lines, three-clouds: text after the task</extracomment>
        <translation>Drei Geraden können einer einfachen Form folgen, sich aber nicht zwischen vermischten Punkten hindurchschlängeln. Ein viel größeres Netz könnte das; Lektion 10 zeigt, warum das nicht erwünscht ist.</translation>
    </message>
    <message>
        <source>Side by side: a shape</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation>Im Vergleich: eine Form</translation>
    </message>
    <message>
        <source>Here the network and a perceptron get the very same points: four clouds of 20, in the pattern of XOR.</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation>Hier erhalten das Netz und ein Perzeptron genau dieselben Punkte: vier Wolken zu je 20, im Muster von XOR.</translation>
    </message>
    <message>
        <source>Network</source>
        <extracomment>three-lines, perceptron: tab</extracomment>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Suppose that a line cuts through none of the clouds. How many of the 80 points can it get right, at best?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation>Angenommen, eine Gerade schneidet keine der Wolken. Wie viele der 80 Punkte kann sie bestenfalls richtig einordnen?</translation>
    </message>
    <message>
        <source>Think of each cloud as one row of XOR.</source>
        <extracomment>three-lines, perceptron: feedback on the blank</extracomment>
        <translation>Stell dir jede Wolke als eine Zeile von XOR vor.</translation>
    </message>
    <message>
        <source>How many rows of XOR could one line get right?</source>
        <extracomment>three-lines, perceptron: hint</extracomment>
        <translation>Wie viele Zeilen von XOR konnte eine Gerade richtig einordnen?</translation>
    </message>
    <message>
        <source>[Press **Play**. The]{.screen}[In training, the]{.paper} network gets all 80 and comes to rest. The perceptron never settles, not even on its best line, since every wrong point pushes it away again.</source>
        <extracomment>three-lines, perceptron: text after the task</extracomment>
        <translation>[Drücke **Start**. Das Netz schafft]{.screen}[Im Training schafft das Netz]{.paper} alle 80 und kommt zur Ruhe. Das Perzeptron bleibt nie stehen, nicht einmal bei seiner besten Geraden, denn jeder falsche Punkt stößt es wieder weg.</translation>
    </message>
    <message>
        <source>Side by side: noise</source>
        <extracomment>three-lines, noise: title</extracomment>
        <translation>Im Vergleich: Rauschen</translation>
    </message>
    <message>
        <source>Now both get the two mixed clouds. Here no shape is hidden in the data; the classes simply overlap.</source>
        <extracomment>three-lines, noise: text</extracomment>
        <translation>Nun erhalten beide die zwei vermischten Wolken. Hier steckt keine Form in den Daten; die Klassen überlappen einfach.</translation>
    </message>
    <message>
        <source>How will the two compare?</source>
        <extracomment>three-lines, noise: prompt</extracomment>
        <translation>Wie schneiden die beiden ab?</translation>
    </message>
    <message>
        <source>Both keep some rings, but one calms down.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>Beiden bleiben Ringe, doch eines beruhigt sich.</translation>
    </message>
    <message>
        <source>[Press **Play**. ]{.screen}The network’s boundary settles, and the perceptron’s does not.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>[Drücke **Start**. ]{.screen}Die Grenze des Netzes kommt zur Ruhe, die des Perzeptrons nicht.</translation>
    </message>
    <message>
        <source>The network gets every point, as it did on XOR.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>Das Netz schafft jeden Punkt, wie schon bei XOR.</translation>
    </message>
    <message>
        <source>Could three lines pick the stray points out? Press **Play**.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>Könnten drei Geraden die Ausreißer herausgreifen? Drücke **Start**.</translation>
    </message>
    <message>
        <source>They end in just the same way.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>Beide enden auf genau dieselbe Art und Weise.</translation>
    </message>
    <message>
        <source>What does the perceptron do after each mistake? Press **Play**.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>Was tut das Perzeptron nach jedem Fehler? Drücke **Start**.</translation>
    </message>
    <message>
        <source>A hidden layer helps with shapes, but it is no cure for noise. The network is calmer only because of its smooth loss. The points’ pulls almost balance, and it can say that it is unsure.</source>
        <extracomment>three-lines, noise: text after the task</extracomment>
        <translation>Eine verborgene Schicht hilft bei Formen, aber nicht gegen Rauschen. Das Netz ist nur wegen seines glatten Verlusts ruhiger. Die Zugkräfte der Punkte gleichen sich fast aus, und es kann sagen, dass es unsicher ist.</translation>
    </message>
    <message>
        <source>Around one spot lie three crosses and one dot. Each pulls with $\delta = y - t$. At which output do the four add up to zero?</source>
        <extracomment>three-lines, noise: prompt</extracomment>
        <translation>Um eine Stelle liegen drei Kreuze und ein Kreis. Jeder Punkt zieht mit $\delta = y - t$. Bei welcher Ausgabe ergeben die vier zusammen null?</translation>
    </message>
    <message>
        <source>Three of the targets are 1, and one is 0.</source>
        <extracomment>three-lines, noise: feedback on the blank</extracomment>
        <translation>Drei der Zielwerte sind 1, und einer ist 0.</translation>
    </message>
    <message>
        <source>Solve $3 (y - 1) + (y - 0) = 0$.</source>
        <extracomment>three-lines, noise: hint</extracomment>
        <translation>Löse $3 (y - 1) + (y - 0) = 0$.</translation>
    </message>
    <message>
        <source>The best output is the share of crosses. So a pale area is not a failure: it tells you the odds there.</source>
        <extracomment>three-lines, noise: text after the task</extracomment>
        <translation>Die beste Ausgabe ist der Anteil der Kreuze. Ein blasses Gebiet ist also kein Versagen: Es zeigt dir, wie dort die Chancen stehen.</translation>
    </message>
    <message>
        <source>This is the trained network. [Point at $h_1$, $h_2$ or $h_3$, in the diagram or the table, to light up its line.]{.screen}[Each dashed line belongs to one hidden neuron.]{.paper}

We can switch a hidden neuron off by setting its weight into $y$ to 0.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation>Dies ist das trainierte Netz. [Zeige im Diagramm oder in der Tabelle auf $h_1$, $h_2$ oder $h_3$, um seine Gerade hervorzuheben.]{.screen}[Jede gestrichelte Gerade gehört zu einem verborgenen Neuron.]{.paper}

Wir können ein verborgenes Neuron abschalten, indem wir sein Gewicht zu $y$ auf 0 setzen.
</translation>
    </message>
    <message>
        <source>Predict: one of them can be switched off with no point going wrong. Which?</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>Sag voraus: Eines lässt sich abschalten, ohne dass ein Punkt falsch wird. Welches?</translation>
    </message>
    <message>
        <source>Light up its line. Which cloud would nothing else cut off?</source>
        <extracomment>three-lines, spotlight: feedback on the option</extracomment>
        <translation>Hebe seine Gerade hervor. Welche Wolke würde sonst keine Gerade abtrennen?</translation>
    </message>
    <message>
        <source>Two lines already cut off the two clouds of crosses.</source>
        <extracomment>three-lines, spotlight: feedback on the option</extracomment>
        <translation>Zwei Geraden trennen die zwei Wolken aus Kreuzen schon ab.</translation>
    </message>
    <message>
        <source>Test it: switch that neuron off, and leave all else as it is.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>Probiere es aus: Schalte dieses Neuron ab und lass alles andere, wie es ist.</translation>
    </message>
    <message>
        <source>Type 0 in the row of $y$, under “from $h_2$”.</source>
        <extracomment>three-lines, spotlight: hint</extracomment>
        <translation>Tippe 0 in die Zeile von $y$, unter „von $h_2$“.</translation>
    </message>
    <message>
        <source>The boundary shifts, but all 80 points stay right. Now press Ctrl+L to get the weight back, and switch off one of the others: at least 25 go wrong. XOR needs only two lines. The third was a spare, and spares make it likelier that training finds a way.</source>
        <extracomment>three-lines, spotlight: text after the task</extracomment>
        <translation>Die Grenze verschiebt sich, doch alle 80 Punkte bleiben richtig. Hole nun das Gewicht mit Strg+L zurück und schalte eines der anderen Neuronen ab: Mindestens 25 Punkte werden falsch. XOR braucht nur zwei Geraden. Die dritte war Reserve, und mit Reserven findet das Training eher einen Weg.</translation>
    </message>
    <message>
        <source>- A few straight lines, blended smoothly, make a curved boundary.
- Where the classes overlap, the loss levels off, and the output is the share of crosses.
- With a full batch, every weight and bias takes this step at once:

$$\text{new } w = w - \text{rate} \cdot \text{mean slope}$$
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation>- Wenige Geraden ergeben, sanft verschmolzen, eine gekrümmte Grenze.
- Wo die Klassen überlappen, sinkt der Verlust nicht weiter, und die Ausgabe ist der Anteil der Kreuze.
- Beim vollen Batch machen alle Gewichte und Bias-Werte zugleich diesen Schritt:

$$\text{neues } w = w - \text{Rate} \cdot \text{mittlere Steigung}$$
</translation>
    </message>
    <message>
        <source>Check yourself. How many numbers does a step move in a 3-4-1 network? And what is the best output among one cross and four dots?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation>Prüfe dich. Wie viele Zahlen bewegt ein Schritt in einem 3-4-1-Netz? Und was ist die beste Ausgabe bei einem Kreuz und vier Kreisen?</translation>
    </message>
    <message>
        <source>numbers</source>
        <extracomment>three-lines, recap: label of a blank</extracomment>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Each neuron has a weight for each of its inputs, and a bias.</source>
        <extracomment>three-lines, recap: feedback on the blank</extracomment>
        <translation>Jedes Neuron hat ein Gewicht je Eingabe und einen Bias.</translation>
    </message>
    <message>
        <source>It is the share of crosses among all the points there.</source>
        <extracomment>three-lines, recap: feedback on the blank</extracomment>
        <translation>Sie ist der Anteil der Kreuze an allen Punkten dort.</translation>
    </message>
    <message>
        <source>Count the hidden layer and the output separately.</source>
        <extracomment>three-lines, recap: hint</extracomment>
        <translation>Zähle die verborgene Schicht und die Ausgabe getrennt.</translation>
    </message>
    <message>
        <source>[That ends the short path. The last three lessons go further, and close with [the exam](page:real-data/exam-line), which you can already take.]{.screen}</source>
        <extracomment>three-lines, recap: text after the task</extracomment>
        <translation>[Damit endet der kurze Weg. Die letzten drei Lektionen dienen der Vertiefung und schließen mit [der Prüfung](page:real-data/exam-line), die du schon jetzt ablegen kannst.]{.screen}</translation>
    </message>
    <message>
        <source>Fence it in</source>
        <extracomment>deeper, fence: title</extracomment>
        <translation>Zäune sie ein</translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

These crosses lie inside a ring of dots. You have three hard limiters as fences. The output neuron is an AND, so it is high only on the ticked side of all three.

You have {correct} of 120 right.
</source>
        <extracomment>deeper, fence: text</extracomment>
        <translation>**In dieser Lektion** siehst du, was mehr Neuronen und mehr Schichten leisten und wie sie des Guten zu viel tun können.

Diese Kreuze liegen in einem Ring aus Kreisen. Als Zäune hast du drei Neuronen mit Schwellenfunktion. Das Ausgabeneuron ist ein AND, also nur dort hoch, wohin die Striche aller drei zeigen.

Du hast {correct} von 120 richtig.
</translation>
    </message>
    <message>
        <source>Drag and turn the three lines, until at least 112 points are right.</source>
        <extracomment>deeper, fence: prompt</extracomment>
        <translation>Verschiebe und drehe die drei Geraden, bis mindestens 112 Punkte stimmen.</translation>
    </message>
    <message>
        <source>Make a triangle, with every line’s ticks pointing inwards.</source>
        <extracomment>deeper, fence: hint</extracomment>
        <translation>Bilde ein Dreieck, in dem die Striche jeder Geraden nach innen zeigen.</translation>
    </message>
    <message>
        <source>Bring each side close to the crosses, so that the corners take in few dots.</source>
        <extracomment>deeper, fence: hint</extracomment>
        <translation>Rücke jede Seite nah an die Kreuze, damit nur wenige Kreise in die Ecken geraten.</translation>
    </message>
    <message>
        <source>The three lines form a tight triangle.</source>
        <extracomment>deeper, fence: solution</extracomment>
        <translation>Die drei Geraden bilden ein enges Dreieck.</translation>
    </message>
    <message>
        <source>Three is the fewest lines that can enclose anything. What is left wrong lies in the triangle’s sharp corners, or just outside its sides.</source>
        <extracomment>deeper, fence: text after the task</extracomment>
        <translation>Mit weniger als drei Geraden lässt sich nichts umschließen. Was noch falsch ist, liegt in den spitzen Ecken des Dreiecks oder knapp außerhalb seiner Seiten.</translation>
    </message>
    <message>
        <source>Let it build the fence</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation>Das Netz baut den Zaun</translation>
    </message>
    <message>
        <source>Now tanh neurons learn the same points by themselves, with cross-entropy as the loss.

The network starts with two hidden neurons. Train it as it is first, and see what two lines can do. The slider then makes the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation>Nun lernen tanh-Neuronen dieselben Punkte von selbst, mit der Kreuzentropie als Verlust.

Das Netz beginnt mit zwei verborgenen Neuronen. Trainiere es zuerst so und sieh, was zwei Geraden schaffen. Danach macht der Regler die Schicht *breiter*.
</translation>
    </message>
    <message>
        <source>Get every point right, with the fewest hidden neurons that can do it.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation>Schaffe alle Punkte mit so wenigen verborgenen Neuronen wie möglich.</translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Add a neuron, and train again.</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation>Zwei Geraden lassen immer einen Ausweg. Füge ein Neuron hinzu und trainiere erneut.</translation>
    </message>
    <message>
        <source>It has found your triangle, and done better. Near a corner, two smooth neurons are both half sure, and their doubts add up. That rounds the corners off.</source>
        <extracomment>deeper, circle: text after the task</extracomment>
        <translation>Das Netz hat dein Dreieck gefunden und noch verbessert. Nahe einer Ecke sind zwei glatte Neuronen beide nur halb sicher, und ihre Zweifel addieren sich. Das rundet die Ecken ab.</translation>
    </message>
    <message>
        <source>Two spiral arms would take a great many [fences]{.screen}[straight lines]{.paper}. So we go *deeper*, with a 2-8-8-2-1 network. Each layer works on the coordinates that the one before has made.

The last hidden layer has two neurons, so we can draw the very plane that the output sees. The raised (3) on its axes is the layer’s number. Training uses *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation>Zwei Spiralarme bräuchten sehr viele [Zäune]{.screen}[Geraden]{.paper}. Also gehen wir *tiefer*, mit einem 2-8-8-2-1-Netz. Jede Schicht arbeitet mit den Koordinaten, die die vorige erzeugt hat.

Die letzte verborgene Schicht hat zwei Neuronen. So können wir genau die Ebene zeichnen, die die Ausgabe sieht. Die hochgestellte (3) an ihren Achsen ist die Nummer der Schicht. Das Training nutzt *Adam*, einen Gradientenabstieg, der den Schritt jedes Gewichts anpasst.
</translation>
    </message>
    <message>
        <source>How many weights and biases has this network?</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation>Wie viele Gewichte und Bias-Werte hat dieses Netz?</translation>
    </message>
    <message>
        <source>For each layer, take its neurons times one more than its inputs.</source>
        <extracomment>deeper, spiral: feedback on the blank</extracomment>
        <translation>Rechne für jede Schicht: Zahl der Neuronen mal die um eins erhöhte Zahl der Eingaben.</translation>
    </message>
    <message>
        <source>The first layer has $8 \cdot (2 + 1)$.</source>
        <extracomment>deeper, spiral: hint</extracomment>
        <translation>Die erste Schicht hat $8 \cdot (2 + 1)$.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the plane on the right.</source>
        <extracomment>deeper, spiral: hint</extracomment>
        <translation>Drücke **Start** und beobachte die Ebene rechts.</translation>
    </message>
    <message>
        <source>It takes a few hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation>Es dauert einige hundert Epochen.</translation>
    </message>
    <message>
        <source>In the last hidden layer, the arms have come apart. Both begin at the very centre, so one point there must stay wrong.</source>
        <extracomment>deeper, spiral: text after the task</extracomment>
        <translation>In der letzten verborgenen Schicht haben sich die Arme getrennt. Beide beginnen genau in der Mitte, also muss dort ein Punkt falsch bleiben.</translation>
    </message>
    <message>
        <source>Deep against wide</source>
        <extracomment>deeper, race: title</extracomment>
        <translation>Tief gegen breit</translation>
    </message>
    <message>
        <source>Is it the depth that helps, or just the number of weights? Let us [race that network against]{.screen}[compare that network with]{.paper} one with a single wide hidden layer, and the same 117 weights and biases.</source>
        <extracomment>deeper, race: text</extracomment>
        <translation>Hilft die Tiefe oder bloß die Zahl der Gewichte? [Lassen wir dieses Netz gegen eines antreten]{.screen}[Vergleichen wir dieses Netz mit einem]{.paper}, das eine einzige breite verborgene Schicht und ebenfalls 117 Gewichte und Bias-Werte hat.</translation>
    </message>
    <message>
        <source>Deep</source>
        <extracomment>deeper, race: tab</extracomment>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>deeper, race: tab</extracomment>
        <translation>Breit</translation>
    </message>
    <message>
        <source>How many hidden neurons does the wide network have?</source>
        <extracomment>deeper, race: prompt</extracomment>
        <translation>Wie viele verborgene Neuronen hat das breite Netz?</translation>
    </message>
    <message>
        <source>Each has two weights in, a bias and one weight out. The output has a bias too.</source>
        <extracomment>deeper, race: feedback on the blank</extracomment>
        <translation>Jedes hat zwei eingehende Gewichte, einen Bias und ein ausgehendes Gewicht. Auch die Ausgabe hat einen Bias.</translation>
    </message>
    <message>
        <source>Solve $4 n + 1 = 117$.</source>
        <extracomment>deeper, race: hint</extracomment>
        <translation>Löse $4 n + 1 = 117$.</translation>
    </message>
    <message>
        <source>How does the race go?</source>
        <extracomment>deeper, race: prompt</extracomment>
        <translation>Wie geht das Rennen aus?</translation>
    </message>
    <message>
        <source>The wide one can never fit a spiral.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>Das breite schafft eine Spirale niemals.</translation>
    </message>
    <message>
        <source>Given enough lines, one layer can. Play to the end.</source>
        <extracomment>deeper, race: feedback on the option</extracomment>
        <translation>Mit genug Geraden schafft es auch eine Schicht. Spiele den Lauf bis zum Ende ab.</translation>
    </message>
    <message>
        <source>Both get there, the wide one first.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>Beide kommen ans Ziel, das breite zuerst.</translation>
    </message>
    <message>
        <source>Play, and compare them at epoch 300.</source>
        <extracomment>deeper, race: feedback on the option</extracomment>
        <translation>Starte und vergleiche sie bei Epoche 300.</translation>
    </message>
    <message>
        <source>Both get there, the deep one first.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>Beide kommen ans Ziel, das tiefe zuerst.</translation>
    </message>
    <message>
        <source>The wide network must make each stretch of the spiral from lines of its own. The deep one can bend what is already bent, and so reuse its parts. This is one race on one problem, but depth often wins where a shape repeats itself.</source>
        <extracomment>deeper, race: text after the task</extracomment>
        <translation>Das breite Netz muss jedes Stück der Spirale aus eigenen Geraden bauen. Das tiefe kann schon Gebogenes weiterbiegen und so seine Teile wiederverwenden. Das ist nur ein Rennen bei einem Problem, doch Tiefe gewinnt oft, wo sich eine Form wiederholt.</translation>
    </message>
    <message>
        <source>This is the trained deep network. [Move the slider slowly, to follow the points through its three hidden layers.]{.screen}[Its three hidden layers move the points, one layer after another.]{.paper}

[A layer of eight neurons has eight dimensions, so you see a flat shadow of it. Arms that cross in the shadow may be well apart in the full space. The last picture is exact.]{.screen}
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation>Dies ist das trainierte tiefe Netz. [Bewege den Regler langsam, um den Punkten durch die drei verborgenen Schichten zu folgen.]{.screen}[Seine drei verborgenen Schichten verschieben die Punkte, eine nach der anderen.]{.paper}

[Eine Schicht aus acht Neuronen hat acht Dimensionen; du siehst also nur ihren flachen Schatten. Arme, die sich im Schatten kreuzen, können im vollen Raum weit auseinanderliegen. Das letzte Bild ist exakt.]{.screen}
</translation>
    </message>
    <message>
        <source>It is still a single neuron.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Es ist immer noch ein einzelnes Neuron.</translation>
    </message>
    <message>
        <source>A spiral with two arms.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Eine Spirale mit zwei Armen.</translation>
    </message>
    <message>
        <source>It looks like one in the input plane. But what does that neuron see?</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>So wirkt es in der Eingabeebene. Aber was sieht dieses Neuron?</translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Die gehören zur ersten verborgenen Schicht.</translation>
    </message>
    <message>
        <source>However deep a network is, its output neuron is the one of lesson 1. All the layers before it have one job: to move the points until a line is enough.</source>
        <extracomment>deeper, untwist: text after the task</extracomment>
        <translation>Wie tief ein Netz auch ist, sein Ausgabeneuron ist das aus Lektion 1. Alle Schichten davor haben eine Aufgabe: die Punkte zu verschieben, bis eine Gerade genügt.</translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: [blue]{.screen}[dark]{.paper} where it is high, and [orange]{.screen}[pale]{.paper} where it is low. The raised number in its name is its layer.

Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation>Jedes kleine Quadrat zeigt die Ausgabe eines Neurons über der ganzen Eingabeebene: [blau]{.screen}[dunkel]{.paper}, wo sie hoch ist, und [orange]{.screen}[hell]{.paper}, wo sie niedrig ist. Die hochgestellte Zahl im Namen nennt seine Schicht.

Jede Karte entsteht, indem man die Karten der vorigen Schicht gewichtet, addiert und das Ergebnis knickt.
</translation>
    </message>
    <message>
        <source>Why does no map of the first layer have a curved edge?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation>Warum hat keine Karte der ersten Schicht eine gekrümmte Kante?</translation>
    </message>
    <message>
        <source>Those neurons have not been trained for long enough.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Diese Neuronen wurden nicht lange genug trainiert.</translation>
    </message>
    <message>
        <source>Could any weights curve the line on which a sum of $x_1$ and $x_2$ is zero?</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Könnten irgendwelche Gewichte die Linie krümmen, auf der eine Summe aus $x_1$ und $x_2$ null ist?</translation>
    </message>
    <message>
        <source>Each is one weighted sum of the inputs.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Jede ist eine gewichtete Summe der Eingaben.</translation>
    </message>
    <message>
        <source>Such a sum is constant along straight lines, whatever is done to it afterwards.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Eine solche Summe ist entlang von Geraden konstant, was auch immer danach mit ihr geschieht.</translation>
    </message>
    <message>
        <source>Tanh is too gentle a bend.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Der Knick von tanh ist dafür viel zu sanft.</translation>
    </message>
    <message>
        <source>The second layer uses tanh too.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Auch die zweite Schicht nutzt tanh.</translation>
    </message>
    <message>
        <source>The second layer adds straight edges up into curves, and the third adds curves up into a spiral. Networks that see photographs build edges into shapes in just this way.</source>
        <extracomment>deeper, maps: text after the task</extracomment>
        <translation>Die zweite Schicht addiert gerade Kanten zu Kurven, die dritte Kurven zu einer Spirale. Genauso setzen Netze, die Fotos sehen, Kanten zu Formen zusammen.</translation>
    </message>
    <message>
        <source>Many weights, few points</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation>Viele Gewichte, wenige Punkte</translation>
    </message>
    <message>
        <source>This wide network has {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are a [validation set](term:validation-set), and show how the network does on new data.

[Its accuracy is {accuracy} in training,]{.screen}[Before any training, its accuracy is {accuracy} on its own points,]{.paper} and {test-accuracy} on those. The table counts them by class, in rows, and by guess, in columns.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation>Dieses breite Netz hat {parameters} Gewichte und Bias-Werte, aber nur {rows} verrauschte Punkte zum Lernen.

Die {test-rows} umrahmten Punkte stammen aus denselben zwei Wolken, doch das Training sieht sie nie. Sie sind eine [Validierungsmenge](term:validation-set) und zeigen, wie das Netz bei neuen Daten abschneidet.

[Seine Genauigkeit ist {accuracy} im Training]{.screen}[Vor dem Training ist seine Genauigkeit {accuracy} bei den Trainingspunkten]{.paper} und {test-accuracy} bei diesen Punkten. Die Tabelle zählt sie zeilenweise nach Klasse und spaltenweise nach Schätzung.
</translation>
    </message>
    <message>
        <source>Validation points</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation>Validierungspunkte</translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the validation loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation>Der Trainingsverlust wird fast auf null fallen. Was tut der Validierungsverlust?</translation>
    </message>
    <message>
        <source>Fall with it, all the way.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Er fällt bis zum Ende mit.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Drücke **Start** und beobachte die gestrichelte Kurve, sobald sich die Grenze schlängelt.</translation>
    </message>
    <message>
        <source>Stay where it began.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Er bleibt, wo er anfangs war.</translation>
    </message>
    <message>
        <source>The network does learn something true at first. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Anfangs lernt das Netz durchaus etwas Wahres. Drücke **Start**.</translation>
    </message>
    <message>
        <source>Fall, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Er fällt und steigt dann.</translation>
    </message>
    <message>
        <source>[Press **Play**.]{.screen}</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>[Drücke **Start**.]{.screen}</translation>
    </message>
    <message>
        <source>First it learns what the points have in common, and that helps everywhere. Then it twists round single stray points, and gets their neighbours wrong. Fitting such accidents is [overfitting](term:overfitting), and the training loss can never warn you of it.</source>
        <extracomment>deeper, overfitting: text after the task</extracomment>
        <translation>Zuerst lernt das Netz, was die Punkte gemeinsam haben, und das hilft überall. Dann windet es sich um einzelne Ausreißer und irrt bei deren Nachbarn. Solche Zufälle mitzulernen heißt [Überanpassung](term:overfitting), und der Trainingsverlust kann dich nie davor warnen.</translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we charge a *penalty* for them: each weight’s slope gets the extra term $\lambda w$, where $\lambda$ (lambda) is the penalty’s size. Any such pressure towards simple answers is called *regularisation*.

This [page]{.screen}[section]{.paper} starts with weights that an earlier run left badly overfitted.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation>Eine gewundene Grenze braucht große Gewichte. Also belegen wir sie mit einem *Strafterm*: Zur Steigung jedes Gewichts kommt $\lambda w$ hinzu, wobei $\lambda$ (Lambda) die Stärke des Strafterms ist. Jeder solche Druck hin zu einfachen Antworten heißt *Regularisierung*.

[Diese Seite]{.screen}[Dieser Abschnitt]{.paper} beginnt mit stark überangepassten Gewichten aus einem früheren Lauf.
</translation>
    </message>
    <message>
        <source>A weight is 4, and the data gives it no slope. What is it after one plain step, with the rate 1 and the penalty 0.05?</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>Ein Gewicht ist 4, und die Daten geben ihm keine Steigung. Wie groß ist es nach einem einfachen Schritt mit der Rate 1 und dem Strafterm 0,05?</translation>
    </message>
    <message>
        <source>Its whole slope is the penalty times the weight.</source>
        <extracomment>deeper, regularisation: feedback on the blank</extracomment>
        <translation>Seine ganze Steigung ist der Strafterm mal das Gewicht.</translation>
    </message>
    <message>
        <source>The slope is $0.05 \cdot 4$.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>Die Steigung ist $0,05 \cdot 4$.</translation>
    </message>
    <message>
        <source>So a weight that the data does not defend fades away. Only those that help with many points stay large.</source>
        <extracomment>deeper, regularisation: text after the task</extracomment>
        <translation>Ein Gewicht, das die Daten nicht stützen, schwindet also dahin. Groß bleiben nur die, die bei vielen Punkten helfen.</translation>
    </message>
    <message>
        <source>Choose a penalty, and play on until the *validation* loss is 0.4 or less.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>Wähle einen Strafterm und trainiere weiter, bis der *Validierungsverlust* höchstens 0,4 ist.</translation>
    </message>
    <message>
        <source>Try 0.01, and give it about 1,000 epochs.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>Probiere 0,01 und gib dem Netz etwa 1000 Epochen.</translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones. Next, push the slider to the end and play on. With far too much penalty every weight fades, the shading goes pale, and the network knows nothing. That is *underfitting*.</source>
        <extracomment>deeper, regularisation: text after the task</extracomment>
        <translation>Das Netz irrt nun bei einigen Trainingspunkten und ist bei neuen besser. Schiebe jetzt den Regler ans Ende und trainiere weiter. Bei einem viel zu großen Strafterm schwindet jedes Gewicht, die Färbung verblasst, und das Netz weiß nichts mehr. Das ist *Unteranpassung*.</translation>
    </message>
    <message>
        <source>The final score</source>
        <extracomment>deeper, test-once: title</extracomment>
        <translation>Das Endergebnis</translation>
    </message>
    <message>
        <source>Suppose that you tried every penalty, and kept the network with the lowest validation loss. Here it is: it got 70 of the 78 validation points right. Now you want to tell others how good it is.</source>
        <extracomment>deeper, test-once: text</extracomment>
        <translation>Angenommen, du hast jeden Strafterm probiert und das Netz mit dem kleinsten Validierungsverlust behalten. Hier ist es: Es hat 70 der 78 Validierungspunkte richtig. Nun willst du anderen sagen, wie gut es ist.</translation>
    </message>
    <message>
        <source>Why is its validation score not a fair figure to report?</source>
        <extracomment>deeper, test-once: prompt</extracomment>
        <translation>Warum wäre es nicht fair, sein Validierungsergebnis anzugeben?</translation>
    </message>
    <message>
        <source>You chose it for that score.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>Du hast es wegen dieses Ergebnisses gewählt.</translation>
    </message>
    <message>
        <source>The best of many tries is partly the luckiest.</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>Der beste von vielen Versuchen hatte zum Teil einfach das meiste Glück.</translation>
    </message>
    <message>
        <source>Backpropagation has trained on those points.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>Backpropagation hat mit diesen Punkten trainiert.</translation>
    </message>
    <message>
        <source>It never saw them. But did they affect any choice?</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>Sie hat diese Punkte nie gesehen. Aber haben die Punkte eine Wahl beeinflusst?</translation>
    </message>
    <message>
        <source>A penalty makes every score too low.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>Ein Strafterm macht jedes Ergebnis zu niedrig.</translation>
    </message>
    <message>
        <source>The penalty is not part of the reported loss or accuracy.</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>Der Strafterm geht weder in den angegebenen Verlust noch in die Genauigkeit ein.</translation>
    </message>
    <message>
        <source>So we keep a third set locked away, the [test set](term:test-set), and look at it once, when every choice has been made. These 50 boxed points are new. The table counts them by their class and by the network’s guess.</source>
        <extracomment>deeper, test-once: text after the task</extracomment>
        <translation>Deshalb halten wir eine dritte Menge unter Verschluss, die [Testmenge](term:test-set), und sehen sie nur einmal an, wenn jede Wahl getroffen ist. Diese 50 umrahmten Punkte sind neu. Die Tabelle zählt sie nach ihrer Klasse und nach der Schätzung des Netzes.</translation>
    </message>
    <message>
        <source>[The table counts 50 new points, the *test set*, by their class and by the network’s guess. ]{.paper}What share of the test points does it get right? Give a fraction or a decimal.</source>
        <extracomment>deeper, test-once: prompt</extracomment>
        <translation>[Die Tabelle zählt 50 neue Punkte, die *Testmenge*, nach ihrer Klasse und der Schätzung des Netzes. ]{.paper}Welchen Anteil der Testpunkte ordnet es richtig ein? Gib einen Bruch oder eine Dezimalzahl an.</translation>
    </message>
    <message>
        <source>Add the two cells where the class and the guess agree, and divide by 50.</source>
        <extracomment>deeper, test-once: feedback on the blank</extracomment>
        <translation>Addiere die zwei Zellen, in denen Klasse und Schätzung übereinstimmen, und teile durch 50.</translation>
    </message>
    <message>
        <source>The right ones lie on the table’s diagonal.</source>
        <extracomment>deeper, test-once: hint</extracomment>
        <translation>Die richtigen liegen auf der Diagonale der Tabelle.</translation>
    </message>
    <message>
        <source>That is the figure to report. If you now went back and tried more penalties, this set would have become a validation set too.</source>
        <extracomment>deeper, test-once: text after the task</extracomment>
        <translation>Diese Zahl gibst du an. Würdest du jetzt noch weitere Strafterme probieren, wäre auch diese Menge zu einer Validierungsmenge geworden.</translation>
    </message>
    <message>
        <source>- A wider layer has more lines, and deeper layers build on each other.
- A layer of $n$ neurons with $m$ inputs has $n (m + 1)$ numbers.
- A large network can overfit. A penalty $\lambda$ adds $\lambda w$ to each slope.
- Train on one set, choose on a second, and test once on a third.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation>- Eine breitere Schicht hat mehr Geraden, und tiefere Schichten bauen aufeinander auf.
- Eine Schicht aus $n$ Neuronen mit $m$ Eingaben hat $n (m + 1)$ Zahlen.
- Ein großes Netz kann sich überanpassen. Ein Strafterm $\lambda$ addiert $\lambda w$ zu jeder Steigung.
- Trainiere mit einer Menge, wähle mit einer zweiten und teste einmal mit einer dritten.
</translation>
    </message>
    <message>
        <source>An overfitted network</source>
        <extracomment>deeper, recap: title of a panel</extracomment>
        <translation>Ein überangepasstes Netz</translation>
    </message>
    <message>
        <source>Check yourself. Three networks have the training losses 0.01, 0.2 and 0.6, and the validation losses 1.9, 0.3 and 0.65. What is the *training* loss of the one to keep?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation>Prüfe dich. Drei Netze haben die Trainingsverluste 0,01; 0,2 und 0,6 und die Validierungsverluste 1,9; 0,3 und 0,65. Welchen *Trainingsverlust* hat das Netz, das du behalten solltest?</translation>
    </message>
    <message>
        <source>Choose by how they do on points that training never saw.</source>
        <extracomment>deeper, recap: feedback on the blank</extracomment>
        <translation>Wähle danach, wie sie bei Punkten abschneiden, die das Training nie gesehen hat.</translation>
    </message>
    <message>
        <source>Find the lowest validation loss first.</source>
        <extracomment>deeper, recap: hint</extracomment>
        <translation>Suche zuerst den kleinsten Validierungsverlust.</translation>
    </message>
    <message>
        <source>The first has overfitted, and the third has underfitted.</source>
        <extracomment>deeper, recap: text after the task</extracomment>
        <translation>Das erste ist überangepasst, das dritte unterangepasst.</translation>
    </message>
    <message>
        <source>Two sigmoids</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation>Zwei Sigmoiden</translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into $y$. The solid curve is their sum, plus the bias. The loss is the squared loss.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation>**In dieser Lektion** baust du Kurven aus Sigmoiden und erfährst, was ein berühmter Satz verspricht und was nicht.

Dieses Netz hat eine Eingabe und eine lineare Ausgabe, zeichnet also eine Kurve. Jede gestrichelte Linie ist der *Anteil* eines verborgenen Neurons: seine Sigmoide mal sein Gewicht zu $y$. Die durchgezogene Kurve ist ihre Summe plus Bias. Wir nutzen den quadratischen Verlust.
</translation>
    </message>
    <message>
        <source>A sigmoid is halfway up where its sum is zero. At which $x$ is $\sigma(-6 + 3x)$ halfway up?</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>Eine Sigmoide ist auf halber Höhe, wo ihre Summe null ist. Bei welchem $x$ ist $\sigma(-6 + 3x)$ auf halber Höhe?</translation>
    </message>
    <message>
        <source>Solve $-6 + 3x = 0$.</source>
        <extracomment>approximation, bump: feedback on the blank</extracomment>
        <translation>Löse $-6 + 3x = 0$.</translation>
    </message>
    <message>
        <source>Set the sum to zero.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>Setze die Summe gleich null.</translation>
    </message>
    <message>
        <source>So a neuron steps at $x = -b / w$. Its weight says how sharply, and its weight into $y$ how far. The two here step at $x = -1$ and at $x = 1$.</source>
        <extracomment>approximation, bump: text after the task</extracomment>
        <translation>Ein Neuron hat seine Stufe also bei $x = -b / w$. Sein Gewicht sagt, wie steil sie ist, und sein Gewicht zu $y$, wie hoch. Hier liegen die zwei Stufen bei $x = -1$ und $x = 1$.</translation>
    </message>
    <message>
        <source>Change the two weights into $y$, so that the curve fits the points.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>Ändere die zwei Gewichte zu $y$ so, dass die Kurve zu den Punkten passt.</translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again. The result is a *bump*, which changes the curve in one place and leaves the rest alone.</source>
        <extracomment>approximation, bump: text after the task</extracomment>
        <translation>Eine Sigmoide steigt eine Stufe hinauf, und die andere nimmt die Stufe wieder weg. So entsteht ein *Buckel*, der die Kurve an einer Stelle ändert und den Rest unberührt lässt.</translation>
    </message>
    <message>
        <source>Bump beside bump</source>
        <extracomment>approximation, stack: title</extracomment>
        <translation>Buckel an Buckel</translation>
    </message>
    <message>
        <source>These points need three bumps side by side, of the heights 1, −0.5 and 0.5. Where one bump ends the next begins, so one neuron can serve both.

The four hidden neurons step at −2.5, −1, 0.5 and 2.
</source>
        <extracomment>approximation, stack: text</extracomment>
        <translation>Diese Punkte brauchen drei Buckel nebeneinander, mit den Höhen 1; −0,5 und 0,5. Wo ein Buckel endet, beginnt der nächste, also kann ein Neuron beiden dienen.

Die vier verborgenen Neuronen haben ihre Stufen bei −2,5; −1; 0,5 und 2.
</translation>
    </message>
    <message>
        <source>Set their four weights into $y$ by hand, to fit the points.</source>
        <extracomment>approximation, stack: prompt</extracomment>
        <translation>Stelle ihre vier Gewichte zu $y$ von Hand so ein, dass die Kurve zu den Punkten passt.</translation>
    </message>
    <message>
        <source>Work from left to right. Each weight is the *change* of height at its step.</source>
        <extracomment>approximation, stack: hint</extracomment>
        <translation>Arbeite von links nach rechts. Jedes Gewicht ist die *Änderung* der Höhe an seiner Stufe.</translation>
    </message>
    <message>
        <source>At the second step, the curve goes from 1 down to −0.5.</source>
        <extracomment>approximation, stack: hint</extracomment>
        <translation>An der zweiten Stufe fällt die Kurve von 1 auf −0,5.</translation>
    </message>
    <message>
        <source>The changes of height are 1, −1.5, 1 and −0.5.</source>
        <extracomment>approximation, stack: solution</extracomment>
        <translation>Die Höhenänderungen sind 1; −1,5; 1 und −0,5.</translation>
    </message>
    <message>
        <source>You could copy any curve in this way: cut it into narrow strips, and give each strip a bump of the right height. Narrower strips need more neurons, and give a closer fit.</source>
        <extracomment>approximation, stack: text after the task</extracomment>
        <translation>So könntest du jede Kurve nachbilden: Schneide sie in schmale Streifen und gib jedem einen Buckel der richtigen Höhe. Schmalere Streifen brauchen mehr Neuronen und passen genauer.</translation>
    </message>
    <message>
        <source>Let training do it</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation>Das Training übernimmt</translation>
    </message>
    <message>
        <source>Training need not make tidy bumps. It gives each neuron whichever rise or fall helps most, and so can get by with fewer.

This network starts with one hidden neuron. Train it as it is, and then use the slider to add more.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation>Das Training muss keine ordentlichen Buckel bauen. Es gibt jedem Neuron den Anstieg oder Abfall, der am meisten hilft, und kann so mit weniger Neuronen auskommen.

Dieses Netz beginnt mit einem verborgenen Neuron. Trainiere es so und füge dann mit dem Regler weitere hinzu.
</translation>
    </message>
    <message>
        <source>About one neuron for each long rise or fall is enough. The parts themselves can be far larger than the curve, since they partly cancel.</source>
        <extracomment>approximation, wave: text after the task</extracomment>
        <translation>Etwa ein Neuron für jeden langen Anstieg oder Abfall genügt. Die Anteile selbst können viel größer sein als die Kurve, da sie sich teilweise aufheben.</translation>
    </message>
    <message>
        <source>Drag across the whole plot to draw any curve that you like. Then press **Play**.

With {hidden-neurons} hidden neurons, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation>Ziehe über die ganze Grafik, um eine beliebige Kurve zu zeichnen. Drücke dann **Start**.

Mit {hidden-neurons} verborgenen Neuronen ist der Verlust jetzt {loss}.
</translation>
    </message>
    <message>
        <source>Draw a curve of your own, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation>Zeichne eine eigene Kurve und nähere sie mit einem Verlust von höchstens 0,002 an.</translation>
    </message>
    <message>
        <source>Now try a staircase, and a wild scribble. For each, find out how few hidden neurons will do.</source>
        <extracomment>approximation, draw: text after the task</extracomment>
        <translation>Probiere nun eine Treppe und ein wildes Gekritzel. Finde jeweils heraus, wie wenige verborgene Neuronen genügen.</translation>
    </message>
    <message>
        <source>Your bumps are the idea behind the [universal approximation](term:universal-approximation) theorem. Take any *continuous* function, one without jumps, on a range of inputs that has two ends and includes them. Take any error that you will tolerate. Then there exists a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

[This]{.screen}[A]{.paper} network was trained on the solid points. The boxes show how the wave goes on.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation>Deine Buckel sind die Idee hinter dem Satz von der [universellen Approximation](term:universal-approximation). Wähle eine beliebige *stetige* Funktion, also eine ohne Sprünge, auf einem Eingabebereich, der zwei Enden hat und sie einschließt. Wähle einen beliebigen Fehler, den du hinnimmst. Dann gibt es ein Netz mit einer verborgenen Schicht aus Sigmoiden, das im ganzen Bereich höchstens um diesen Fehler abweicht.

[Dieses]{.screen}[Ein]{.paper} Netz wurde mit den ausgefüllten Punkten trainiert. Die Kästchen zeigen, wie die Welle weitergeht.
</translation>
    </message>
    <message>
        <source>Training will find a close fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Das Training findet eine gute Näherung.</translation>
    </message>
    <message>
        <source>Does the theorem mention training at all?</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Erwähnt der Satz das Training überhaupt?</translation>
    </message>
    <message>
        <source>Some weights give a close fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Es gibt Gewichte für eine gute Näherung.</translation>
    </message>
    <message>
        <source>The fit holds outside the range too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Die Näherung gilt auch jenseits des Bereichs.</translation>
    </message>
    <message>
        <source>Which inputs does the theorem speak of?</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Von welchen Eingaben spricht der Satz?</translation>
    </message>
    <message>
        <source>One hidden layer is enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Eine einzige verborgene Schicht genügt.</translation>
    </message>
    <message>
        <source>The hidden layer may have to be enormous, though.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Die verborgene Schicht muss aber unter Umständen riesig sein.</translation>
    </message>
    <message>
        <source>Inside its range, the network follows the wave closely. Outside, its sigmoids level off, and so does it. It has copied a piece of the wave, and has no idea that waves go on.</source>
        <extracomment>approximation, theorem: text after the task</extracomment>
        <translation>In seinem Bereich folgt das Netz der Welle genau. Außerhalb werden seine Sigmoiden flach, und seine Kurve auch. Es hat ein Stück der Welle nachgebildet und ahnt nicht, dass Wellen weitergehen.</translation>
    </message>
    <message>
        <source>- The part $v \cdot \sigma(b + w x)$ steps by $v$ at $x = -b / w$, if $w$ is positive.
- Two parts make a bump, and bumps add up to match any continuous curve closely.
- Such a fit exists, but training need not find it, and it says nothing of inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation>- Der Anteil $v \cdot \sigma(b + w x)$ hat eine Stufe der Höhe $v$ bei $x = -b / w$, wenn $w$ positiv ist.
- Zwei Anteile ergeben einen Buckel, und eine Summe von Buckeln kann jede stetige Kurve gut annähern.
- Eine solche Näherung existiert, doch das Training findet sie nicht unbedingt, und sie sagt nichts über Eingaben fern der Daten.
</translation>
    </message>
    <message>
        <source>Check yourself. You want a bump of height 3 from $x = 1$ to $x = 4$, from two neurons with $w = 10$. What does the *second* one need?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>Prüfe dich. Du willst aus zwei Neuronen mit $w = 10$ einen Buckel der Höhe 3 von $x = 1$ bis $x = 4$ bauen. Was braucht das *zweite*?</translation>
    </message>
    <message>
        <source>Its sum must be zero at $x = 4$.</source>
        <extracomment>approximation, recap: feedback on the blank</extracomment>
        <translation>Seine Summe muss bei $x = 4$ null sein.</translation>
    </message>
    <message>
        <source>It must take the first one’s step away.</source>
        <extracomment>approximation, recap: feedback on the blank</extracomment>
        <translation>Es muss die Stufe des ersten wieder wegnehmen.</translation>
    </message>
    <message>
        <source>It steps where the bump ends.</source>
        <extracomment>approximation, recap: hint</extracomment>
        <translation>Seine Stufe liegt dort, wo der Buckel endet.</translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case there is.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Ja: XOR ist der schwerste aller Fälle.</translation>
    </message>
    <message>
        <source>It has just four points. The spiral was harder.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Es hat nur vier Punkte. Die Spirale war schwerer.</translation>
    </message>
    <message>
        <source>No: it is only one example.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Nein: Es ist nur ein einziges Beispiel.</translation>
    </message>
    <message>
        <source>A proof needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Ein Beweis braucht ein Argument, das für jede Kurve gilt, so wie das Addieren von Buckeln.</translation>
    </message>
    <message>
        <source>You have seen networks compute XOR.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Du hast gesehen, dass Netze XOR berechnen.</translation>
    </message>
    <message>
        <source>**In this lesson** you will sort real measurements into three classes, and then sit the course’s exam.

Edgar Anderson measured 150 irises of three species, and Ronald Fisher published the table in 1936. Each flower gives the length (1) and width (2) of a sepal, and the length (3) and width (4) of a petal.

![An iris, with a long outer sepal and an upright petal, each marked with its length and width](picture:iris)
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation>**In dieser Lektion** ordnest du echte Messwerte drei Klassen zu und legst dann die Prüfung des Kurses ab.

Edgar Anderson vermaß 150 Irisblüten von drei Arten, und Ronald Fisher veröffentlichte die Tabelle 1936. Jede Blüte liefert Länge (1) und Breite (2) eines Kelchblatts sowie Länge (3) und Breite (4) eines Kronblatts.

![Eine Iris mit einem langen äußeren Kelchblatt und einem aufrechten Kronblatt, jeweils mit markierter Länge und Breite](picture:iris)
</translation>
    </message>
    <message>
        <source>One species can be told from the others by petal length alone. Give a length, in centimetres, that splits it off.</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation>Eine Art lässt sich allein an der Kronblattlänge von den anderen unterscheiden. Nenne eine Länge in Zentimetern, die sie abtrennt.</translation>
    </message>
    <message>
        <source>Look for the gap along the horizontal axis.</source>
        <extracomment>real-data, iris: feedback on the blank</extracomment>
        <translation>Suche die Lücke entlang der waagerechten Achse.</translation>
    </message>
    <message>
        <source>Look at the cluster at the lower left.</source>
        <extracomment>real-data, iris: hint</extracomment>
        <translation>Sieh dir die Gruppe links unten an.</translation>
    </message>
    <message>
        <source>One neuron is enough for setosa, and the wide gap means that a perceptron would find it after few mistakes. The other two species touch.</source>
        <extracomment>real-data, iris: text after the task</extracomment>
        <translation>Für Setosa genügt ein Neuron, und dank der breiten Lücke fände ein Perzeptron die Lösung nach wenigen Fehlern. Die anderen zwei Arten berühren sich.</translation>
    </message>
    <message>
        <source>The other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation>Die anderen zwei</translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give a perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

These two species are not linearly separable, even in four dimensions.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation>Nimm nun nur Versicolor und Virginica und gib einem Perzeptron alle vier Maße. Seine Grenze ist eine Hyperebene in vier Dimensionen. Die Grafik zeigt einen Schnitt durch sie; ein Punkt mit Ring kann daher scheinbar auf der richtigen Seite liegen.

Diese zwei Arten sind nicht linear trennbar, auch nicht in vier Dimensionen.
</translation>
    </message>
    <message>
        <source>Reach zero, given enough epochs.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Sie erreichen nach genug Epochen null.</translation>
    </message>
    <message>
        <source>What would an epoch without a mistake prove?</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Was würde eine Epoche ohne Fehler beweisen?</translation>
    </message>
    <message>
        <source>Most of the flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Die meisten Blüten sind leicht zu unterscheiden. Drücke **Start**.</translation>
    </message>
    <message>
        <source>A few flowers are just too much like the other kind, as in the mixed clouds. So we turn to a smooth network. That takes three new ideas, one [on each of the next pages]{.screen}[in each of the next sections]{.paper}.</source>
        <extracomment>real-data, the-other-two: text after the task</extracomment>
        <translation>Ein paar Blüten ähneln der anderen Art einfach zu sehr, wie bei den vermischten Wolken. Also greifen wir zu einem glatten Netz. Dafür brauchen wir drei neue Ideen, eine [auf jeder der nächsten Seiten]{.screen}[in jedem der nächsten Abschnitte]{.paper}.</translation>
    </message>
    <message>
        <source>Putting inputs on one scale</source>
        <extracomment>real-data, standardise: title</extracomment>
        <translation>Ein Maßstab für alle Eingaben</translation>
    </message>
    <message>
        <source>A weight’s slope is $\delta$ times its input. So large inputs get large steps, and push their neurons out to where the S is flat. It should not matter whether we measure in metres or millimetres.

We therefore *standardise* each input: take away its mean, and divide by its spread, the standard deviation. For the petal lengths of the flowers that we will train on, those are 3.73 cm and 1.71 cm.
</source>
        <extracomment>real-data, standardise: text</extracomment>
        <translation>Die Steigung eines Gewichts ist $\delta$ mal seine Eingabe. Große Eingaben bewirken also große Schritte und drängen ihre Neuronen dorthin, wo das S flach ist. Es sollte aber egal sein, ob wir in Metern oder Millimetern messen.

Deshalb *standardisieren* wir jede Eingabe: Wir ziehen ihren Mittelwert ab und teilen durch ihre Streuung, die Standardabweichung. Bei den Kronblattlängen unserer Trainingsblüten sind das 3,73 cm und 1,71 cm.
</translation>
    </message>
    <message>
        <source>What does the network receive for a petal of 5.44 cm? And for one of 1.4 cm? Keep two decimals.</source>
        <extracomment>real-data, standardise: prompt</extracomment>
        <translation>Was erhält das Netz bei einem Kronblatt von 5,44 cm? Und bei einem von 1,4 cm? Gib zwei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>5.44 cm</source>
        <extracomment>real-data, standardise: label of a blank</extracomment>
        <translation>5,44 cm</translation>
    </message>
    <message>
        <source>Take away the mean first, and then divide.</source>
        <extracomment>real-data, standardise: feedback on the blank</extracomment>
        <translation>Ziehe zuerst den Mittelwert ab und teile dann.</translation>
    </message>
    <message>
        <source>1.4 cm</source>
        <extracomment>real-data, standardise: label of a blank</extracomment>
        <translation>1,4 cm</translation>
    </message>
    <message>
        <source>The first is 1.71 above the mean.</source>
        <extracomment>real-data, standardise: hint</extracomment>
        <translation>Das erste liegt 1,71 über dem Mittelwert.</translation>
    </message>
    <message>
        <source>Each input now says how unusual the flower is, and most lie between −2 and 2. The plots keep the centimetres, so that you can still read them.</source>
        <extracomment>real-data, standardise: text after the task</extracomment>
        <translation>Jede Eingabe sagt nun, wie ungewöhnlich die Blüte ist, und die meisten liegen zwischen −2 und 2. Die Grafiken bleiben bei Zentimetern, damit du sie weiter lesen kannst.</translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into shares. It takes $e$ to the power of each, which is always positive, and divides by the total:

$$y_1 = \frac{e^{z_1}}{e^{z_1} + e^{z_2} + e^{z_3}}$$

This tiny network sees only a petal’s length, 4.5 cm, which we leave unscaled for ease.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation>Für drei Klassen nehmen wir drei Ausgabeneuronen. [Softmax](term:softmax) macht aus ihren Summen Anteile. Es bildet $e$ hoch jede Summe, was immer positiv ist, und teilt durch den Gesamtwert:

$$y_1 = \frac{e^{z_1}}{e^{z_1} + e^{z_2} + e^{z_3}}$$

Dieses winzige Netz sieht nur die Länge eines Kronblatts, 4,5 cm, die wir der Einfachheit halber nicht skalieren.
</translation>
    </message>
    <message>
        <source>The three sums are worked. Find the three outputs.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation>Die drei Summen sind schon berechnet. Bestimme die drei Ausgaben.</translation>
    </message>
    <message>
        <source>They add up to 1, so each can be read as how likely its species is. The largest is the guess: here the first, versicolor. With cross-entropy, each output’s $\delta$ is $y - t$ again, where $t$ is 1 for the true species and 0 for the others.</source>
        <extracomment>real-data, softmax: text after the task</extracomment>
        <translation>Zusammen ergeben sie 1, also lässt sich jede als Wahrscheinlichkeit ihrer Art lesen. Die größte ist die Schätzung: hier die erste, Versicolor. Mit der Kreuzentropie ist das $\delta$ jeder Ausgabe wieder $y - t$, wobei $t$ für die wahre Art 1 ist und für die anderen 0.</translation>
    </message>
    <message>
        <source>Training on flowers</source>
        <extracomment>real-data, test-set: title</extracomment>
        <translation>Training mit Blüten</translation>
    </message>
    <message>
        <source>Now put it together: four standardised inputs, four tanh neurons and a softmax.

Before training, we lock 45 flowers away as a test set; you will see them [on the next page]{.screen}[in the next section]{.paper}. Even the means and spreads come from these {rows} alone.
</source>
        <extracomment>real-data, test-set: text</extracomment>
        <translation>Nun setzen wir alles zusammen: vier standardisierte Eingaben, vier tanh-Neuronen und Softmax.

Vor dem Training schließen wir 45 Blüten als Testmenge weg; du siehst sie [auf der nächsten Seite]{.screen}[im nächsten Abschnitt]{.paper}. Selbst die Mittelwerte und Streuungen stammen allein von den {rows} Blüten hier.
</translation>
    </message>
    <message>
        <source>Train until at least 102 of the 105 *training* flowers are right.</source>
        <extracomment>real-data, test-set: prompt</extracomment>
        <translation>Trainiere, bis mindestens 102 der 105 *Trainingsblüten* stimmen.</translation>
    </message>
    <message>
        <source>Next you will look at the test score. What should you do if it disappoints you?</source>
        <extracomment>real-data, test-set: prompt</extracomment>
        <translation>Gleich siehst du das Testergebnis. Was solltest du tun, wenn es dich enttäuscht?</translation>
    </message>
    <message>
        <source>Try other starts until the score is better.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>Andere Starts probieren, bis es besser ist.</translation>
    </message>
    <message>
        <source>Then you would be choosing by the test set. What does that do to its score?</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>Dann würdest du anhand der Testmenge wählen. Was bedeutet das für ihr Ergebnis?</translation>
    </message>
    <message>
        <source>Move the wrong flowers into the training set.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>Die falschen Blüten ins Training verschieben.</translation>
    </message>
    <message>
        <source>The score would rise. Would the network be any better on new flowers?</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>Das Ergebnis würde steigen. Wäre das Netz bei neuen Blüten auch besser?</translation>
    </message>
    <message>
        <source>Report it as it is.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>Das Ergebnis genau so angeben, wie es ist.</translation>
    </message>
    <message>
        <source>To choose among networks you need a validation set, as in lesson 10.</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>Um zwischen Netzen zu wählen, brauchst du eine Validierungsmenge, wie in Lektion 10.</translation>
    </message>
    <message>
        <source>One figure for the accuracy hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column a guess. This is the trained network, on the 45 test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation>Die Genauigkeit allein verrät nicht, *welche* Fehler ein Netz macht. Eine *Konfusionsmatrix* zeigt sie.

Jede Zeile ist eine wahre Art, jede Spalte eine Schätzung. Hier siehst du das trainierte Netz bei den 45 Testblüten.
</translation>
    </message>
    <message>
        <source>How many versicolor are taken for virginica? Of all the flowers that it calls virginica, what share really is?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation>Wie viele Versicolor hält das Netz für Virginica? Welcher Anteil aller Blüten, die es Virginica nennt, ist wirklich Virginica?</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>real-data, confusion: label of a blank</extracomment>
        <translation>verwechselt</translation>
    </message>
    <message>
        <source>Look in the row of the true species, under the guess.</source>
        <extracomment>real-data, confusion: feedback on the blank</extracomment>
        <translation>Sieh in der Zeile der wahren Art nach, unter der Schätzung.</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>real-data, confusion: label of a blank</extracomment>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Divide the right ones in that column by the whole column.</source>
        <extracomment>real-data, confusion: feedback on the blank</extracomment>
        <translation>Teile die richtigen in dieser Spalte durch die Summe der Spalte.</translation>
    </message>
    <message>
        <source>The diagonal counts the flowers that are right.</source>
        <extracomment>real-data, confusion: hint</extracomment>
        <translation>Die Diagonale zählt die richtig erkannten Blüten.</translation>
    </message>
    <message>
        <source>It mixes up only the two species that no hyperplane could split. In real work, two kinds of mistake can have very different costs, so always look at this table.</source>
        <extracomment>real-data, confusion: text after the task</extracomment>
        <translation>Es verwechselt nur die zwei Arten, die keine Hyperebene trennen konnte. In der Praxis können zwei Sorten von Fehlern sehr verschieden teuer sein. Sieh dir diese Tabelle also immer an.</translation>
    </message>
    <message>
        <source>A flower of your own</source>
        <extracomment>real-data, own-flower: title</extracomment>
        <translation>Deine eigene Blüte</translation>
    </message>
    <message>
        <source>You have found an iris. Its sepal is 6 cm long and 2.9 cm wide, and its petal 4.5 cm long and 1.5 cm wide.

[Click each number in the table on the right, and type yours over it. Then read the network’s]{.screen}[Mark its petal in the plot. The lines show where the trained network changes its]{.paper} answer.
</source>
        <extracomment>real-data, own-flower: text</extracomment>
        <translation>Du hast eine Iris gefunden. Ihr Kelchblatt ist 6 cm lang und 2,9 cm breit, ihr Kronblatt 4,5 cm lang und 1,5 cm breit.

[Klicke rechts in der Tabelle auf jede Zahl und überschreibe sie mit deiner. Lies dann die Antwort des Netzes ab.]{.screen}[Markiere ihr Kronblatt im Diagramm. Die Linien zeigen, wo das trainierte Netz seine Antwort wechselt.]{.paper}
</translation>
    </message>
    <message>
        <source>Which species is it?</source>
        <extracomment>real-data, own-flower: prompt</extracomment>
        <translation>Welche Art ist es?</translation>
    </message>
    <message>
        <source>Its output is the largest of the three.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>Ihre Ausgabe ist die größte der drei.</translation>
    </message>
    <message>
        <source>Check your four numbers, and read the answer again.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>Prüfe deine vier Zahlen und lies die Antwort noch einmal ab.</translation>
    </message>
    <message>
        <source>Setosa’s petals are under 2 cm long.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>Die Kronblätter von Setosa sind kürzer als 2 cm.</translation>
    </message>
    <message>
        <source>[Now lengthen the petal step by step, and watch the network grow unsure, and then change its mind. Then try a petal of 50 cm. The network is quite sure of that one]{.screen}[With a longer petal, the network grows unsure, and then changes its mind. It is quite sure of a petal of 50 cm]{.paper} too, although it has never seen such a flower. Trust it only near its data.</source>
        <extracomment>real-data, own-flower: text after the task</extracomment>
        <translation>[Verlängere nun das Kronblatt Schritt für Schritt und sieh zu, wie das Netz unsicher wird und dann seine Meinung ändert. Probiere danach ein Kronblatt von 50 cm. Auch da ist das Netz]{.screen}[Bei einem längeren Kronblatt wird das Netz unsicher und ändert dann seine Meinung. Auch bei 50 cm ist es]{.paper} ganz sicher, obwohl es nie eine solche Blüte gesehen hat. Vertraue ihm nur in der Nähe seiner Daten.</translation>
    </message>
    <message>
        <source>To try a table of your own, open the [sandbox](page:sandbox), and paste or open your data there.

This network has {parameters} weights and biases. Those that recognise photographs or write text have billions.
</source>
        <extracomment>real-data, beyond: text</extracomment>
        <translation>Für eine eigene Tabelle öffne die [Sandbox](page:sandbox) und füge dort deine Daten ein oder öffne sie.

Dieses Netz hat {parameters} Gewichte und Bias-Werte. Netze, die Fotos erkennen oder Texte schreiben, haben Milliarden.
</translation>
    </message>
    <message>
        <source>How do you think that they differ from this one?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation>Was meinst du: Worin unterscheiden sie sich von diesem?</translation>
    </message>
    <message>
        <source>Only in size: they have more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Sie haben nur mehr gleichartige Schichten.</translation>
    </message>
    <message>
        <source>A photograph has millions of pixels, and a text has any length. Plain layers cope badly with both.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Ein Foto hat Millionen Pixel, und ein Text kann beliebig lang sein. Einfache Schichten kommen mit beidem schlecht zurecht.</translation>
    </message>
    <message>
        <source>They have new kinds of layer.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Sie haben auch neue Arten von Schichten.</translation>
    </message>
    <message>
        <source>And they are still trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Und noch immer trainiert man sie, indem man der Steigung eines Verlusts folgt.</translation>
    </message>
    <message>
        <source>They have given up backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Sie haben Backpropagation aufgegeben.</translation>
    </message>
    <message>
        <source>They use the same sums, bends and backpropagation, and add ideas that this course leaves out:

- *convolutions*, which reuse weights across an image;
- *recurrence* and *transformers*, for sequences such as text;
- *dropout*, against overfitting;
- *batch normalisation*, to steady training.

The exam comes next. Have paper ready.
</source>
        <extracomment>real-data, beyond: text after the task</extracomment>
        <translation>Sie nutzen dieselben Summen, Knicke und Backpropagation. Dazu kommen Ideen, die dieser Kurs auslässt:

- *Faltungen*, die Gewichte im ganzen Bild wiederverwenden;
- *Rekurrenz* und *Transformer* für Folgen wie Text;
- *Dropout* gegen Überanpassung;
- *Batch-Normalisierung* für stabiles Training.

Als Nächstes kommt die Prüfung. Leg Papier bereit.
</translation>
    </message>
    <message>
        <source>Exam 1: weights and lines</source>
        <extracomment>real-data, exam-line: title</extracomment>
        <translation>Prüfung 1: Gewichte und Geraden</translation>
    </message>
    <message>
        <source>These six [pages]{.screen}[sections]{.paper} ask what an exam on this course would ask, all with new numbers.[ Try each on paper first, and without the hints.]{.screen}</source>
        <extracomment>real-data, exam-line: text</extracomment>
        <translation>Diese sechs [Seiten]{.screen}[Abschnitte]{.paper} fragen, was eine Prüfung zu diesem Kurs fragen würde, durchweg mit neuen Zahlen.[ Versuche jede zuerst auf Papier und ohne die Tipps.]{.screen}</translation>
    </message>
    <message>
        <source>Draw the line of the neuron in the table.</source>
        <extracomment>real-data, exam-line: prompt</extracomment>
        <translation>Zeichne die Gerade des Neurons aus der Tabelle.</translation>
    </message>
    <message>
        <source>Find where the sum is zero on each axis.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>Bestimme auf jeder Achse, wo die Summe null ist.</translation>
    </message>
    <message>
        <source>Try the origin.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>Probiere den Ursprung.</translation>
    </message>
    <message>
        <source>Another neuron has the bias −8, and its line passes through (4,&#xa0;0) and (0,&#xa0;−2). What are its weights?</source>
        <extracomment>real-data, exam-line: prompt</extracomment>
        <translation>Ein anderes Neuron hat den Bias −8, und seine Gerade geht durch (4;&#xa0;0) und (0;&#xa0;−2). Welche Gewichte hat es?</translation>
    </message>
    <message>
        <source>Put the first point into the sum.</source>
        <extracomment>real-data, exam-line: feedback on the blank</extracomment>
        <translation>Setze den ersten Punkt in die Summe ein.</translation>
    </message>
    <message>
        <source>Put the second point into the sum.</source>
        <extracomment>real-data, exam-line: feedback on the blank</extracomment>
        <translation>Setze den zweiten Punkt in die Summe ein.</translation>
    </message>
    <message>
        <source>The sum is zero at both points.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>Die Summe ist an beiden Punkten null.</translation>
    </message>
    <message>
        <source>Exam 2: the perceptron</source>
        <extracomment>real-data, exam-perceptron: title</extracomment>
        <translation>Prüfung 2: das Perzeptron</translation>
    </message>
    <message>
        <source>This *step* neuron learns three rows by the perceptron rule, at the rate 0.5. The diagram keeps its starting weights. After row 3, the second epoch begins with row 1 again.</source>
        <extracomment>real-data, exam-perceptron: text</extracomment>
        <translation>Dieses *Stufenneuron* lernt drei Zeilen nach der Perzeptronregel, mit der Rate 0,5. Das Diagramm behält die Startgewichte. Nach Zeile 3 beginnt die zweite Epoche wieder mit Zeile 1.</translation>
    </message>
    <message>
        <source>Trace it for two epochs.</source>
        <extracomment>real-data, exam-perceptron: prompt</extracomment>
        <translation>Rechne zwei Epochen durch.</translation>
    </message>
    <message>
        <source>Exam 3: a proof</source>
        <extracomment>real-data, exam-proof: title</extracomment>
        <translation>Prüfung 3: ein Beweis</translation>
    </message>
    <message>
        <source>Here is XOR in −1/+1 coding. Prove that no neuron with the sum $b + w_1 x_1 + w_2 x_2$ computes it. A sum of zero counts as high.</source>
        <extracomment>real-data, exam-proof: text</extracomment>
        <translation>Hier ist XOR in der Kodierung −1/+1. Beweise, dass kein Neuron mit der Summe $b + w_1 x_1 + w_2 x_2$ es berechnet. Die Summe null zählt als hoch.</translation>
    </message>
    <message>
        <source>Add the sums of the two crosses, and simplify the total to $A b + B w_1 + C w_2$.</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>Addiere die Summen der zwei Kreuze und vereinfache das Ergebnis zu $A b + B w_1 + C w_2$.</translation>
    </message>
    <message>
        <source>Each sum has one $b$.</source>
        <extracomment>real-data, exam-proof: feedback on the blank</extracomment>
        <translation>Jede Summe enthält ein $b$.</translation>
    </message>
    <message>
        <source>Mind the signs of the inputs.</source>
        <extracomment>real-data, exam-proof: feedback on the blank</extracomment>
        <translation>Achte auf die Vorzeichen der Eingaben.</translation>
    </message>
    <message>
        <source>The crosses are (−1,&#xa0;1) and (1,&#xa0;−1).</source>
        <extracomment>real-data, exam-proof: hint</extracomment>
        <translation>Die Kreuze sind (−1;&#xa0;1) und (1;&#xa0;−1).</translation>
    </message>
    <message>
        <source>Do the same for the two dots.</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>Mach dasselbe für die zwei Kreise.</translation>
    </message>
    <message>
        <source>The dots are (−1,&#xa0;−1) and (1,&#xa0;1).</source>
        <extracomment>real-data, exam-proof: hint</extracomment>
        <translation>Die Kreise sind (−1;&#xa0;−1) und (1;&#xa0;1).</translation>
    </message>
    <message>
        <source>Which step finishes the proof?</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>Welcher Schritt schließt den Beweis ab?</translation>
    </message>
    <message>
        <source>Both weights must be 0, so there is no line at all.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>Beide Gewichte müssen 0 sein: Es gibt keine Gerade.</translation>
    </message>
    <message>
        <source>The weights cancelled in the totals. That does not make them 0.</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>Die Gewichte haben sich beim Addieren aufgehoben. Deshalb sind sie noch nicht 0.</translation>
    </message>
    <message>
        <source>The totals agree, so $b = 0$ is a solution.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>Die Ergebnisse sind gleich, also ist $b = 0$ eine Lösung.</translation>
    </message>
    <message>
        <source>Are the dots’ sums allowed to add up to 0?</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>Dürfen die Summen der Kreise zusammen 0 ergeben?</translation>
    </message>
    <message>
        <source>$2b$ would be both negative and not.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>$2b$ müsste zugleich negativ und nicht negativ sein.</translation>
    </message>
    <message>
        <source>The crosses demand $2b \ge 0$, and the dots $2b &lt; 0$.</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>Die Kreuze verlangen $2b \ge 0$, die Kreise $2b &lt; 0$.</translation>
    </message>
    <message>
        <source>Exam 4: a design</source>
        <extracomment>real-data, exam-design: title</extracomment>
        <translation>Prüfung 4: ein Entwurf</translation>
    </message>
    <message>
        <source>This table has three inputs, in −1/+1 coding. The network has two hidden *sign* neurons, and one as its output.</source>
        <extracomment>real-data, exam-design: text</extracomment>
        <translation>Diese Tabelle hat drei Eingaben in der Kodierung −1/+1. Das Netz hat zwei verborgene *Signumneuronen* und ein weiteres als Ausgabe.</translation>
    </message>
    <message>
        <source>Choose weights that get all eight rows right.</source>
        <extracomment>real-data, exam-design: prompt</extracomment>
        <translation>Wähle Gewichte, mit denen alle acht Zeilen stimmen.</translation>
    </message>
    <message>
        <source>Give each high row a hidden neuron of its own, and join them with OR.</source>
        <extracomment>real-data, exam-design: hint</extracomment>
        <translation>Gib jeder hohen Zeile ein eigenes verborgenes Neuron und verknüpfe diese mit OR.</translation>
    </message>
    <message>
        <source>The neuron $h_1$ picks out (−1,&#xa0;−1,&#xa0;1), $h_2$ picks out (1,&#xa0;1,&#xa0;1), and $y$ is their OR.</source>
        <extracomment>real-data, exam-design: solution</extracomment>
        <translation>Das Neuron $h_1$ erkennt (−1;&#xa0;−1;&#xa0;1), $h_2$ erkennt (1;&#xa0;1;&#xa0;1), und $y$ ist ihr OR.</translation>
    </message>
    <message>
        <source>Exam 5: backpropagation</source>
        <extracomment>real-data, exam-backprop: title</extracomment>
        <translation>Prüfung 5: Backpropagation</translation>
    </message>
    <message>
        <source>This network has tanh in its hidden layer, a sigmoid output and the squared loss. The rate is 0.5.</source>
        <extracomment>real-data, exam-backprop: text</extracomment>
        <translation>Dieses Netz hat tanh in der verborgenen Schicht, eine Sigmoidausgabe und den quadratischen Verlust. Die Rate ist 0,5.</translation>
    </message>
    <message>
        <source>Do one whole step of training.</source>
        <extracomment>real-data, exam-backprop: prompt</extracomment>
        <translation>Rechne einen ganzen Trainingsschritt.</translation>
    </message>
    <message>
        <source>Exam 6: what went wrong?</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation>Prüfung 6: Was ging schief?</translation>
    </message>
    <message>
        <source>Both of these runs fail to learn XOR. [Play each to its end, and say why.]{.screen}[The figures show how they start.]{.paper}</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation>Keiner dieser beiden Läufe lernt XOR. [Spiele jeden bis zum Ende ab und nenne den Grund.]{.screen}[Die Abbildungen zeigen ihren Start.]{.paper}</translation>
    </message>
    <message>
        <source>Why does run A fail?[ Its loss leaps up and down, and is about 12 after ten epochs.]{.paper}</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>Warum scheitert Lauf A?[ Sein Verlust springt auf und ab und liegt nach zehn Epochen bei etwa 12.]{.paper}</translation>
    </message>
    <message>
        <source>The loss leaps up and down, far above where it began.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Der Verlust springt auf und ab, weit über seinen Anfangswert.</translation>
    </message>
    <message>
        <source>The two hidden rows are equal from start to end.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Die zwei verborgenen Zeilen sind von Anfang bis Ende gleich.</translation>
    </message>
    <message>
        <source>Lastly, tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>Kreuze zum Schluss jede wahre Aussage an.</translation>
    </message>
    <message>
        <source>Do the weights that it needs exist?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Gibt es die Gewichte, die es bräuchte?</translation>
    </message>
    <message>
        <source>Hard limiters compute it, although slopes cannot train them.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Schwellenfunktionen berechnen es, auch wenn man sie nicht mit Steigungen trainieren kann.</translation>
    </message>
    <message>
        <source>What shape is its boundary?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Welche Form hat seine Grenze?</translation>
    </message>
    <message>
        <source>What becomes of a weighted sum of weighted sums?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Was wird aus einer gewichteten Summe gewichteter Summen?</translation>
    </message>
    <message>
        <source>Without a bias, a line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Ohne Bias geht eine Gerade durch den Ursprung.</translation>
    </message>
    <message>
        <source>Only the bias moves a line off the origin.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Nur der Bias schiebt eine Gerade vom Ursprung weg.</translation>
    </message>
    <message>
        <source>That rule needs a target for each neuron.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Diese Regel braucht für jedes Neuron einen Zielwert.</translation>
    </message>
    <message>
        <source>- Standardise each input: $(x - \text{mean}) / \text{spread}$.
- Softmax gives each class the share $e^{z} / \sum e^{z}$.
- A test set shows how good a network is, and a confusion matrix where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation>- Standardisiere jede Eingabe: $(x - \text{Mittelwert}) / \text{Streuung}$.
- Softmax gibt jeder Klasse den Anteil $e^{z} / \sum e^{z}$.
- Eine Testmenge zeigt, wie gut ein Netz ist, und eine Konfusionsmatrix, wo es irrt.

**Zum Weiterschauen (englisch):** *Neural Networks 6: solving XOR with a hidden layer* von Victor Lavrenko und *What happens inside a neural network?* von vcubingx.
</translation>
    </message>
    <message>
        <source>Check yourself. Three softmax neurons have the sums 2, 0 and 0. What is the first one’s output?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation>Prüfe dich. Drei Softmax-Neuronen haben die Summen 2, 0 und 0. Welche Ausgabe hat das erste?</translation>
    </message>
    <message>
        <source>Divide $e^2$ by the total of all three powers.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation>Teile $e^2$ durch die Summe aller drei Potenzen.</translation>
    </message>
    <message>
        <source>$e^0$ is 1, and not 0.</source>
        <extracomment>real-data, recap: hint</extracomment>
        <translation>$e^0$ ist 1 und nicht 0.</translation>
    </message>
    <message>
        <source>That completes the course.[ The [mixed test](page:mixed-test) draws a new exam whenever you like, and the [sandbox](page:sandbox) is yours.]{.screen}</source>
        <extracomment>real-data, recap: text after the task</extracomment>
        <translation>Damit ist der Kurs abgeschlossen.[ Der [gemischte Test](page:mixed-test) stellt dir jederzeit eine neue Prüfung zusammen, und die [Sandbox](page:sandbox) gehört dir.]{.screen}</translation>
    </message>
    <message>
        <source>No straight line has both crosses on one side and both dots on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation>Keine Gerade hat beide Kreuze auf der einen und beide Kreise auf der anderen Seite.</translation>
    </message>
    <message>
        <source>Two hidden neurons each draw a line, and a third combines their answers. The weight rows w1, w2 and w3 belong to $h_1$, $h_2$ and $y$.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation>Zwei verborgene Neuronen ziehen je eine Gerade, und ein drittes verknüpft ihre Antworten. Die Gewichtszeilen w1, w2 und w3 gehören zu $h_1$, $h_2$ und $y$.</translation>
    </message>
    <message>
        <source>The output’s offset rises from 0.5 to 3. Each weight row is a line. The third is drawn here too, but it belongs in the hidden plane, whose axes are $h_1$ and $h_2$.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation>Der Offset der Ausgabe steigt von 0,5 auf 3. Jede Gewichtszeile ist eine Gerade. Die dritte ist hier mit eingezeichnet, gehört aber in die verborgene Ebene mit den Achsen $h_1$ und $h_2$.</translation>
    </message>
    <message>
        <source>Validation set</source>
        <extracomment>glossary, validation-set: title</extracomment>
        <translation>Validierungsmenge</translation>
    </message>
    <message>
        <source>Rows that training never sees, and by which you choose among networks or settings.</source>
        <extracomment>glossary, validation-set: text</extracomment>
        <translation>Zeilen, die das Training nie sieht und anhand derer du zwischen Netzen oder Einstellungen wählst.</translation>
    </message>
    <message>
        <source>Test set</source>
        <extracomment>glossary, test-set: title</extracomment>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>Rows that serve neither for training nor for any choice. You look at them once, to report how good the network is.</source>
        <extracomment>glossary, test-set: text</extracomment>
        <translation>Zeilen, die weder dem Training noch irgendeiner Wahl dienen. Du siehst sie nur einmal an, um anzugeben, wie gut das Netz ist.</translation>
    </message>
    <message>
        <source>A move along the arrow adds $w_1^2 + w_2^2$, which is positive. So the arrow points to the side of 1.

The move (3,&#xa0;−2) is the arrow turned by a right angle. It adds $w_1 w_2 - w_2 w_1 = 0$, and so keeps you on the line. That is why **the line is at right angles to the weight vector**, whatever the weights are.
</source>
        <extracomment>neuron, arrow: text after the task</extracomment>
        <translation>Ein Schritt entlang des Pfeils addiert $w_1^2 + w_2^2$, und das ist immer positiv. Der Pfeil zeigt also zur Seite der 1.

Der Schritt (3;&#xa0;−2) ist der Pfeil, um einen rechten Winkel gedreht. Er addiert $w_1 w_2 - w_2 w_1 = 0$, du bleibst also auf der Geraden. Deshalb **steht die Gerade senkrecht auf dem Gewichtsvektor**, wie die Gewichte auch lauten.
</translation>
    </message>
    <message>
        <source>Here is the idea of the proof. Think of the three weights as one arrow. Each mistake adds a short arrow to it: the point, times its target.

1. **It must grow fast.** Every short arrow leads at least $\gamma$ in one and the same direction, that of the best weights. So after $k$ mistakes, the long arrow’s length is at least $k \gamma$.
2. **It can only grow slowly.** A mistake means that the short arrow points sideways or backwards. By Pythagoras, it then adds at most $R^2$ to the squared length, which therefore stays within $k R^2$.

Both hold only while $(k \gamma)^2 \le k R^2$, and that is $k \le (R/\gamma)^2$.
</source>
        <extracomment>perceptron, bound: text after the task</extracomment>
        <translation>Hier ist die Idee des Beweises. Stell dir die drei Gewichte als einen Pfeil vor. Jeder Fehler addiert dazu einen kurzen Pfeil: den Punkt mal seinen Zielwert.

1. **Er muss schnell wachsen.** Jeder kurze Pfeil führt mindestens um $\gamma$ in ein und dieselbe Richtung, die der besten Gewichte. Nach $k$ Fehlern hat der lange Pfeil also mindestens die Länge $k \gamma$.
2. **Er kann nur langsam wachsen.** Ein Fehler bedeutet, dass der kurze Pfeil zur Seite oder nach hinten zeigt. Nach Pythagoras erhöht er die quadrierte Länge dann höchstens um $R^2$; sie übersteigt also nie $k R^2$.

Beides gilt nur, solange $(k \gamma)^2 \le k R^2$ ist, und das heißt $k \le (R/\gamma)^2$.
</translation>
    </message>
    <message>
        <source>To follow slopes through a network, we need the slope of the S itself. It is steepest in the middle, and flat where $y$ is near 0 or near 1.

You can measure a slope without calculus. Take a point on each side, and divide the rise by the difference of their sums.
</source>
        <extracomment>activations, sigmoid-slope: text</extracomment>
        <translation>Um Steigungen durch ein Netz zu verfolgen, brauchen wir die Steigung des S selbst. Es ist in der Mitte am steilsten und dort flach, wo $y$ nahe 0 oder nahe 1 liegt.

Eine Steigung kannst du auch ohne Ableiten messen. Nimm auf jeder Seite einen Punkt und teile den Höhenunterschied durch ihren waagrechten Abstand.
</translation>
    </message>
    <message>
        <source>[Press **Play**, and see the curve level]{.screen}[In training, the loss levels]{.paper} off at that height: the loss of knowing nothing. All four outputs end so near to 0.5 that their verdicts hang on the last decimals, and mean nothing.</source>
        <extracomment>activations, one-sigmoid: text after the task</extracomment>
        <translation>[Drücke **Start** und sieh, wie die Kurve auf dieser Höhe abflacht]{.screen}[Im Training flacht der Verlust auf dieser Höhe ab]{.paper}: Das ist der Verlust, wenn man nichts weiß. Alle vier Ausgaben enden so nah bei 0,5, dass ihre Haken und Kreuze von den letzten Nachkommastellen abhängen und nichts bedeuten.</translation>
    </message>
    <message>
        <source>Now for a hidden neuron. It has no target, but it does have a chain to the loss: its output $h_1$ goes through the weight $v_1$ into the output’s sum.

The forward pass gives $h_1 = 0.731$ and $y = 0.524$, and the target is 1. So the output’s $\delta$ is −0.119, by the formula of the last [page]{.screen}[section]{.paper}. It says how the loss changes with that sum.
</source>
        <extracomment>backprop, blame: text</extracomment>
        <translation>Nun zu einem verborgenen Neuron. Es hat keinen Zielwert, wohl aber eine Kette zum Verlust: Seine Ausgabe $h_1$ geht über das Gewicht $v_1$ in die Summe des Ausgabeneurons ein.

Der Vorwärtslauf ergibt $h_1 = 0,731$ und $y = 0,524$, und der Zielwert ist 1. Das $\delta$ der Ausgabe ist also −0,119, berechnet wie [auf der vorigen Seite]{.screen}[im vorigen Abschnitt]{.paper}. Es sagt, wie sich der Verlust mit dieser Summe ändert.
</translation>
    </message>
    <message>
        <source>This hidden neuron feeds two linear outputs, and the loss is the sum of their two losses. A nudge to $h_1$ therefore travels along both links at once.

Again $h_1 = 0.731$. The first output has $\delta = 0.462$, and its weight from $h_1$ is 2. The second has $\delta = -0.193$, and the weight −3.

In the chain, a raised (2) means “in layer 2”. It is not a power.
</source>
        <extracomment>backprop, two-paths: text</extracomment>
        <translation>Dieses verborgene Neuron speist zwei lineare Ausgaben, und der Verlust ist die Summe ihrer beiden Verluste. Ein Schubs an $h_1$ läuft also über beide Verbindungen zugleich.

Wieder ist $h_1 = 0,731$. Die erste Ausgabe hat $\delta = 0,462$, und ihr Gewicht von $h_1$ ist 2. Die zweite hat $\delta = -0,193$ und das Gewicht −3.

In der Kette bedeutet eine hochgestellte (2) „in Schicht 2“. Sie ist kein Exponent.
</translation>
    </message>
    <message>
        <source>The weight itself is not a factor of its slope. So a weight of 0 can have a steep one, and this one will grow back.[ Try it: play a few epochs and pause. Then type 0 for that weight, and play on. The curve marks your edit, and the timeline still takes you back to before it.]{.screen}</source>
        <extracomment>sigmoid-xor, disturb: text after the task</extracomment>
        <translation>Das Gewicht selbst ist kein Faktor seiner Steigung. Auch bei einem Gewicht von 0 kann sie also steil sein, und dieses hier wächst nach.[ Probiere es aus: Lass ein paar Epochen laufen und halte an. Tippe dann 0 für dieses Gewicht ein und lass weiterlaufen. Die Kurve markiert deinen Eingriff, und die Zeitleiste führt dich weiterhin in die Zeit davor.]{.screen}</translation>
    </message>
    <message>
        <source>So plateaus have typical heights, and the run [on this page]{.screen}[in this section]{.paper} ends on a higher one.[ Play it, and then try the dice.]{.screen} A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: text after the task</extracomment>
        <translation>Plateaus haben also typische Höhen, und der Lauf [auf dieser Seite]{.screen}[in diesem Abschnitt]{.paper} endet auf einem höheren.[ Starte ihn und probiere dann den Würfel.]{.screen} Eine Lösung kann existieren und doch nicht gefunden werden.</translation>
    </message>
</context>
</TS>
