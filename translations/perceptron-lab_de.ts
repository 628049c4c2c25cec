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
        <source>Marks hand-ins, or folders of them, and prints CSV.</source>
        <translation>Bewertet Abgaben oder Ordner mit Abgaben und gibt CSV aus.</translation>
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
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>Als CSV &amp;speichern…</translation>
    </message>
    <message>
        <source>Double-click a row, or press Enter on it, to open that student’s work.</source>
        <translation>Ein Doppelklick auf eine Zeile oder die Eingabetaste öffnet die jeweilige Abgabe.</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Bewertung speichern</translation>
    </message>
    <message>
        <source>Export &amp;Numbers</source>
        <translation>Zahle&amp;n exportieren</translation>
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
        <source>The network has no weight [%1, %2, %3].</source>
        <translation>Das Netz hat kein Gewicht [%1, %2, %3].</translation>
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
        <source>The page has no such variant.</source>
        <translation>Die Seite hat keine solche Variante.</translation>
    </message>
    <message>
        <source>The network has no hidden layer.</source>
        <translation>Das Netz hat keine verborgene Schicht.</translation>
    </message>
    <message>
        <source>These weights need the network’s shape: a list of rows for each layer.</source>
        <translation>Diese Gewichte müssen die Form des Netzes haben: je Schicht eine Liste von Zeilen.</translation>
    </message>
    <message>
        <source>This kind of task needs a network.</source>
        <translation>Diese Aufgabenart braucht ein Netz.</translation>
    </message>
    <message>
        <source>To be classes, the targets must all be 0 or 1, or all be −1 or 1.</source>
        <translation>Als Klassen müssen die Zielwerte alle 0 oder 1 sein oder alle −1 oder 1.</translation>
    </message>
    <message>
        <source>This kind of task needs a training rule.</source>
        <translation>Diese Aufgabenart braucht eine Lernregel.</translation>
    </message>
    <message>
        <source>The data has no test rows.</source>
        <translation>Die Daten haben keine Testzeilen.</translation>
    </message>
    <message>
        <source>Options belong to a choice, and one must be correct.</source>
        <translation>Optionen gehören zu einer Auswahlaufgabe, und eine muss richtig sein.</translation>
    </message>
    <message>
        <source>The kinds number and fill-table need blanks; no other kind takes them.</source>
        <translation>Die Arten number und fill-table brauchen Lücken (blanks); keine andere erlaubt sie.</translation>
    </message>
    <message>
        <source>This task needs a loss to reach.</source>
        <translation>Diese Aufgabe braucht einen zu erreichenden Verlust.</translation>
    </message>
    <message>
        <source>This task needs the solution’s weights, and only those.</source>
        <translation>Diese Aufgabe braucht die Gewichte der Lösung, und nur diese.</translation>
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
        <source>This page has no quantity %1.</source>
        <translation>Diese Seite hat keine Größe %1.</translation>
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
        <source>The coding of a page with test rows cannot be changed.</source>
        <translation>Die Kodierung einer Seite mit Testzeilen lässt sich nicht ändern.</translation>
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
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Add a Page of Text</source>
        <translation>Textseite hinzufügen</translation>
    </message>
    <message>
        <source>Add a Copy of This Page</source>
        <translation>Kopie dieser Seite hinzufügen</translation>
    </message>
    <message>
        <source>Add the Sandbox as a Page</source>
        <translation>Sandbox als Seite hinzufügen</translation>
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
        <source>Letter for inputs</source>
        <translation>Eingabebuchstabe</translation>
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
        <source>Write this page with 0 and 1</source>
        <translation>Seite mit 0 und 1 schreiben</translation>
    </message>
    <message>
        <source>Write this page with −1 and +1</source>
        <translation>Seite mit −1 und +1 schreiben</translation>
    </message>
    <message>
        <source>Give this page the sandbox’s experiment</source>
        <translation>Experiment aus der Sandbox übernehmen</translation>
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
        <source>(%1 in row %2)</source>
        <translation>(%1 in Zeile %2)</translation>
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
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Option (tick if right)</source>
        <translation>Option (Haken: richtig)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Numbers to enter</source>
        <translation>Gesuchte Zahlen</translation>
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
        <source>A number, or a quantity that the program computes</source>
        <translation>Eine Zahl oder eine Größe, die das Programm berechnet</translation>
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
        <source>**Task.** %1</source>
        <translation>**Aufgabe.** %1</translation>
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
        <source>Each blank needs an answer: a number or a quantity.</source>
        <translation>Jede Lücke braucht eine Antwort: eine Zahl oder eine Größe.</translation>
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
        <source>Everything that a page can do can be set here, tabs and panel options included. Comments are not kept.</source>
        <translation>Hier lässt sich alles einstellen, was eine Seite kann, auch Reiter und Optionen der Ansichten. Kommentare bleiben nicht erhalten.</translation>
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
        <source>✓ %1: answered</source>
        <translation>✓ %1: beantwortet</translation>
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
        <source>The threshold and the sign of δ hold for the whole lesson, and the rest for this page. Your own text is not rewritten.</source>
        <translation>Die Schwelle und das Vorzeichen von δ gelten für die ganze Lektion, das Übrige für diese Seite. Eigener Text wird nicht umgeschrieben.</translation>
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
        <source>Add a Picture…</source>
        <translation>Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the Unused Pictures</source>
        <translation>Unbenutzte Bilder entfernen</translation>
    </message>
    <message>
        <source>Write *italics* and **bold**. A formula is TeX between dollar signs, as in $x_1$ or $\frac{1}{2}$, and between two of them it gets a line of its own. {loss}, {correct} and {epoch} show live numbers.</source>
        <translation>Schreibe *kursiv* und **fett**. Eine Formel ist TeX zwischen Dollarzeichen, wie $x_1$ oder $\frac{1}{2}$; zwischen doppelten bekommt sie eine eigene Zeile. {loss}, {correct} und {epoch} zeigen aktuelle Zahlen.</translation>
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
        <source>You are only trying the numbers on show. Students, slides and other pages will not get them unless you press this:</source>
        <translation>Du probierst die angezeigten Zahlen nur aus. Studierende, Folien und andere Seiten bekommen sie erst, wenn du hier drückst:</translation>
    </message>
    <message>
        <source>To give the page other weights or data, type them into its tables or its diagram, and then press this:</source>
        <translation>Um der Seite andere Gewichte oder Daten zu geben, tippe sie in ihre Tabellen oder ihr Diagramm und drücke dann hier:</translation>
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
        <source>Steps shown worked</source>
        <translation>Vorgerechnete Schritte</translation>
    </message>
    <message>
        <source>Any of sum, output, error, delta, slope and new-weight. A number after a dot chooses a layer, and a second one a neuron.</source>
        <translation>Beliebige von sum, output, error, delta, slope und new-weight. Eine Zahl nach einem Punkt wählt eine Schicht, eine zweite ein Neuron.</translation>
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
        <source>Not yet. Check which numbers go into this step, or type ? for help.</source>
        <translation>Noch nicht. Prüfe, welche Zahlen in diesen Schritt eingehen, oder tippe ? für Hilfe.</translation>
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
        <source>Add a Practice Problem</source>
        <translation>Übungsaufgabe hinzufügen</translation>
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
        <source>**Task (%1).** %2</source>
        <translation>**Aufgabe (%1).** %2</translation>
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
        <source>A sandbox page needs data and layers, and takes no variants or tasks.</source>
        <translation>Eine Sandbox-Seite braucht Daten und Schichten und nimmt weder Varianten noch Aufgaben.</translation>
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
        <source>%1 (points: %2)</source>
        <translation>%1 (Punkte: %2)</translation>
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
        <source>Not yet. From the earlier steps, this one needs %1. Check your arithmetic, or type ? for help.</source>
        <translation>Noch nicht. Aus den früheren Schritten braucht dieser %1. Prüfe deine Rechnung oder tippe ? für Hilfe.</translation>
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
        <source>**In this lesson** you will compute a neuron’s answer, see it as a line, and build logic gates by hand.

A neuron multiplies each input by a [weight](term:weight), adds the results, and adds one more number, the [bias](term:bias) (some books say *offset*):

$$z = b + w_1 \cdot x_1 + w_2 \cdot x_2$$

A [hard limiter](term:hard-limiter) then turns the sum $z$ into the output $y$: 1 if $z$ is zero or more, otherwise 0. This limiter is called *step*.

The table lists every pair of inputs, with the answer we want: the *target* $t$.
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation>**In dieser Lektion** berechnest du die Antwort eines Neurons, siehst sie als Gerade und baust Logikgatter von Hand.

Ein Neuron multipliziert jede Eingabe mit einem [Gewicht](term:weight), summiert die Ergebnisse und addiert noch eine Zahl, den [Bias](term:bias) (in manchen Büchern *Offset*):

$$z = b + w_1 \cdot x_1 + w_2 \cdot x_2$$

Eine [Schwellenfunktion](term:hard-limiter) macht aus der Summe $z$ die Ausgabe $y$: 1, wenn $z$ mindestens null ist, sonst 0. Diese Funktion heißt *Stufe*.

Die Tabelle zeigt jedes Eingabepaar mit der gewünschten Antwort, dem *Zielwert* $t$.
</translation>
    </message>
    <message>
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation>Die Schwellenfunktion</translation>
    </message>
    <message>
        <source>Row 3 has $x_1 = 1$ and $x_2 = 0$. Read the weights from the diagram, and find $z$ and $y$.</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>Zeile 3 hat $x_1 = 1$ und $x_2 = 0$. Lies die Gewichte im Diagramm ab und bestimme $z$ und $y$.</translation>
    </message>
    <message>
        <source>Add the bias, $w_1 \cdot 1$ and $w_2 \cdot 0$.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Addiere den Bias, $w_1 \cdot 1$ und $w_2 \cdot 0$.</translation>
    </message>
    <message>
        <source>The limiter gives 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Die Stufe liefert 1 für eine Summe ab null und 0 für eine negative.</translation>
    </message>
    <message>
        <source>The bias is {weight.1.1.0}, and the weights are {weight.1.1.1} and {weight.1.1.2}.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>Der Bias ist {weight.1.1.0}, die Gewichte sind {weight.1.1.1} und {weight.1.1.2}.</translation>
    </message>
    <message>
        <source>Now press **Row** to see each row pass through the neuron.</source>
        <extracomment>neuron, add-and-decide: once solved</extracomment>
        <translation>Drücke nun **Zeile** und sieh jede Zeile durch das Neuron laufen.</translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation>Wo die Summe null ist</translation>
    </message>
    <message>
        <source>Draw each row as a point $(x_1, x_2)$. A blue cross wants 1 and an orange circle wants 0: these are the two *classes*. The shading is what the neuron would answer anywhere in the plane.

Its answer flips where $z = 0$, and that is a straight line: the [decision boundary](term:decision-boundary). The arrow $\mathbf{w} = (w_1, w_2)$ stands at right angles to it and points to the side of 1.

Drag the line, or turn it by its dots, and watch the weights. Then type new weights and watch the line.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation>Zeichne jede Zeile als Punkt $(x_1; x_2)$. Ein blaues Kreuz verlangt 1, ein oranger Kreis 0: Das sind die beiden *Klassen*. Die Färbung zeigt, was das Neuron an jeder Stelle der Ebene antworten würde.

Seine Antwort kippt bei $z = 0$, und das ist eine Gerade: die [Entscheidungsgrenze](term:decision-boundary). Der Pfeil $\mathbf{w} = (w_1; w_2)$ steht senkrecht auf ihr und zeigt zur Seite der 1.

Verschiebe die Gerade oder drehe sie an ihren Griffen und achte auf die Gewichte. Gib dann neue Gewichte ein und achte auf die Gerade.
</translation>
    </message>
    <message>
        <source>What happens to the line if you change only the bias?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>Was geschieht mit der Geraden, wenn du nur den Bias änderst?</translation>
    </message>
    <message>
        <source>It turns.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>Sie dreht sich.</translation>
    </message>
    <message>
        <source>Its direction comes from $\mathbf{w}$, and $\mathbf{w}$ has not changed.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>Ihre Richtung hängt von $\mathbf{w}$ ab, und $\mathbf{w}$ bleibt gleich.</translation>
    </message>
    <message>
        <source>It slides, and keeps its direction.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>Sie verschiebt sich parallel.</translation>
    </message>
    <message>
        <source>The weights set the direction; the bias sets the position.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>Die Gewichte bestimmen die Richtung, der Bias die Lage.</translation>
    </message>
    <message>
        <source>Nothing: only the weights matter.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>Nichts: Nur die Gewichte zählen.</translation>
    </message>
    <message>
        <source>Type another bias into the table. It is part of $z$, so it changes where $z$ is zero.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>Gib in der Tabelle einen anderen Bias ein. Er ist Teil von $z$ und ändert daher, wo $z$ null ist.</translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation>AND bauen</translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs, with 1 for yes. AND asks: are both inputs 1?

One neuron can be that gate. All it needs is a line with the cross on the blue side and the three circles on the orange side.

A red ring marks each point that the neuron gets wrong. Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation>Ein *Logikgatter* beantwortet eine Ja-Nein-Frage zu seinen Eingaben; 1 heißt ja. AND („und“) fragt: Sind beide Eingaben 1?

Ein Neuron kann dieses Gatter sein. Es braucht nur eine Gerade mit dem Kreuz auf der blauen und den drei Kreisen auf der orangen Seite.

Ein roter Ring markiert jeden Punkt, bei dem das Neuron irrt. Im Moment hat es {correct} von 4 richtig.
</translation>
    </message>
    <message>
        <source>Move the line, or type weights, until no ring is left.</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>Bewege die Gerade oder gib Gewichte ein, bis kein Ring bleibt.</translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Das Kreuz liegt rechts oben, also muss der Pfeil nach rechts oben zeigen.</translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 above zero?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Sind beide Gewichte 1, ergeben die Eingaben 0, 1, 1 und 2. Bei welchem Bias bleibt nur die 2 über null?</translation>
    </message>
    <message>
        <source>Many lines do the job; yours is as good as any.</source>
        <extracomment>neuron, and: once solved</extracomment>
        <translation>Viele Geraden leisten das; deine ist so gut wie jede andere.</translation>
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
        <source>OR asks: is at least one input 1?

The neuron here is still an AND gate. It says yes only when both inputs push its sum up far enough to overcome the bias.

Think of the bias as how easily the neuron is persuaded. The more negative it is, the more evidence the neuron wants.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation>OR („oder“) fragt: Ist mindestens eine Eingabe 1?

Das Neuron hier ist noch ein AND-Gatter. Es sagt nur ja, wenn beide Eingaben seine Summe so weit anheben, dass sie den Bias überwinden.

Der Bias gibt an, wie leicht sich das Neuron überzeugen lässt. Je negativer er ist, desto mehr Belege verlangt es.
</translation>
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
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron is an AND gate again, so it gets every single row wrong. That is closer to success than it sounds: the line is in just the right place, but its two sides are the wrong way round.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation>NAND heißt „nicht AND“. Es antwortet 1, außer wenn beide Eingaben 1 sind.

Dieses Neuron ist wieder ein AND-Gatter und irrt daher in jeder Zeile. Das ist näher am Ziel, als es klingt: Die Gerade liegt genau richtig, nur ihre beiden Seiten sind vertauscht.
</translation>
    </message>
    <message>
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation>Baue ein NAND-Gatter.</translation>
    </message>
    <message>
        <source>Every sum needs the opposite sign.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Jede Summe braucht das umgekehrte Vorzeichen.</translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Ändere das Vorzeichen aller drei Zahlen.</translation>
    </message>
    <message>
        <source>A negative weight makes its input count against the answer 1.</source>
        <extracomment>neuron, nand: once solved</extracomment>
        <translation>Bei negativem Gewicht spricht die Eingabe gegen die Antwort 1.</translation>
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
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 for no and +1 for yes. The limiter that goes with this *coding* is called *sign*. We call the two values *low* and *high* in either coding.

Nothing deep changes: the four points only move apart, to sit around the origin. But weights made for one coding need not work in the other.

These are the OR weights from before. They now get {correct} of 4 right.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation>Bisher war „nein“ 0 und „ja“ 1. Viele Bücher schreiben −1 für nein und +1 für ja. Die Schwellenfunktion zu dieser *Kodierung* heißt *Signum*. In beiden Kodierungen nennen wir die zwei Werte *niedrig* und *hoch*.

Im Kern ändert sich nichts: Die vier Punkte rücken nur auseinander und liegen nun um den Ursprung. Doch Gewichte für die eine Kodierung müssen nicht zur anderen passen.

Dies sind die OR-Gewichte von vorhin. Sie haben jetzt {correct} von 4 richtig.
</translation>
    </message>
    <message>
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>Repariere das OR-Gatter für die Kodierung −1/+1.</translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs now cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>In Zeile 2 und 3 heben sich die Eingaben nun auf; der Bias entscheidet allein.</translation>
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
        <source>Data is [linearly separable](term:linear-separability) if some line has each class on its own side.

With targets ±1 there is a short way to say it. A row is right when its sum has the sign of its target, so we need weights and a bias with

&gt; $t \cdot (\mathbf{w} \cdot \mathbf{x} + b) &gt; 0$ for every row,

where $\mathbf{w} \cdot \mathbf{x}$ is short for $w_1 \cdot x_1 + w_2 \cdot x_2$.

With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the formula stays the same.
</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation>Daten sind [linear trennbar](term:linear-separability), wenn es eine Gerade gibt, die jede Klasse auf einer eigenen Seite hat.

Mit Zielwerten ±1 geht das kürzer. Eine Zeile stimmt, wenn ihre Summe das Vorzeichen ihres Zielwerts hat. Gesucht sind also Gewichte und ein Bias mit

&gt; $t \cdot (\mathbf{w} \cdot \mathbf{x} + b) &gt; 0$ für jede Zeile,

wobei $\mathbf{w} \cdot \mathbf{x}$ für $w_1 \cdot x_1 + w_2 \cdot x_2$ steht.

Bei drei Eingaben ist die Grenze eine Ebene, bei noch mehr eine [Hyperebene](term:hyperplane). Die können wir nicht zeichnen, doch die Formel bleibt dieselbe.
</translation>
    </message>
    <message>
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>Zeige, dass diese zwei Wolken linear trennbar sind.</translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap between the clouds, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>Drehe die Gerade, bis sie durch die Lücke zwischen den Wolken läuft, mit Blau auf der Seite der Kreuze.</translation>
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
        <source>- A neuron computes $z = b + \mathbf{w} \cdot \mathbf{x}$, and a hard limiter turns $z$ into low or high.
- Its decision boundary is the line $z = 0$. The weights turn it and the bias slides it.
- One neuron can be AND, OR or NAND, and can split any linearly separable data.

So far you have found the weights. Next, the neuron finds them itself.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation>- Ein Neuron berechnet $z = b + \mathbf{w} \cdot \mathbf{x}$, und eine Schwellenfunktion macht daraus niedrig oder hoch.
- Seine Entscheidungsgrenze ist die Gerade $z = 0$. Die Gewichte drehen sie, der Bias verschiebt sie.
- Ein Neuron kann AND, OR oder NAND sein und alle linear trennbaren Daten trennen.

Bisher hast du die Gewichte gefunden. Als Nächstes findet das Neuron sie selbst.
</translation>
    </message>
    <message>
        <source>Could a neuron whose bias must stay 0 be this AND gate? Try some weights.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>Kann ein Neuron, dessen Bias 0 bleiben muss, dieses AND-Gatter sein? Probiere Gewichte aus.</translation>
    </message>
    <message>
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Ja, wenn beide Gewichte klein genug sind.</translation>
    </message>
    <message>
        <source>Row 1 has no inputs to weigh. Its sum is 0 whatever the weights are, so its output stays 1.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>In Zeile 1 gibt es nichts zu gewichten. Ihre Summe ist bei allen Gewichten 0, die Ausgabe bleibt also 1.</translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Ja, wenn ein Gewicht negativ ist.</translation>
    </message>
    <message>
        <source>Row 1 still has a sum of 0, and so the wrong output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>Zeile 1 hat weiter die Summe 0 und damit die falsche Ausgabe.</translation>
    </message>
    <message>
        <source>No: its line always passes through the origin.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Nein: Seine Gerade geht immer durch den Ursprung.</translation>
    </message>
    <message>
        <source>Only the bias can move the line off the origin, so it cannot be ignored.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>Nur der Bias kann die Gerade vom Ursprung lösen; er ist also unverzichtbar.</translation>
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
        <source>**In this lesson** you will apply the first learning rule by hand, and find out when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses $y$, and then updates each weight:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

Here $x$ is that weight’s input; for the bias it is 1. The [learning rate](term:learning-rate), now {rate}, sets the size of the step.

Press **Guess** and **Update** in turn, and follow the arithmetic as it learns AND.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation>**In dieser Lektion** wendest du die erste Lernregel von Hand an und erfährst, wann sie sicher zum Ziel führt.

Ein [Perzeptron](term:perceptron) ist ein Neuron, das lernt. Es betrachtet eine Zeile, schätzt $y$ und passt dann jedes Gewicht an:

$$\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$$

Dabei ist $x$ die Eingabe dieses Gewichts; für den Bias ist sie 1. Die [Lernrate](term:learning-rate), derzeit {rate}, bestimmt die Schrittweite.

Drücke abwechselnd **Schätzen** und **Update** und verfolge den Rechenweg, während es AND lernt.
</translation>
    </message>
    <message>
        <source>When do the weights change?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>Wann ändern sich die Gewichte?</translation>
    </message>
    <message>
        <source>After every row.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>Nach jeder Zeile.</translation>
    </message>
    <message>
        <source>Step on until a guess is right. Then $t - y = 0$, and nothing is added.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>Geh weiter, bis eine Schätzung stimmt. Dann ist $t - y = 0$, und nichts kommt hinzu.</translation>
    </message>
    <message>
        <source>Only after a wrong guess.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>Nur nach einer falschen Schätzung.</translation>
    </message>
    <message>
        <source>A right guess makes $t - y$ zero. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>Stimmt die Schätzung, ist $t - y$ null. Das Perzeptron lernt allein aus seinen Fehlern.</translation>
    </message>
    <message>
        <source>Only when the target is 1.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>Nur wenn der Zielwert 1 ist.</translation>
    </message>
    <message>
        <source>Row 1 has the target 0, and its wrong guess changes the bias.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>Zeile 1 hat den Zielwert 0, und die falsche Schätzung dort ändert den Bias.</translation>
    </message>
    <message>
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation>Ein Update von Hand</translation>
    </message>
    <message>
        <source>Here is a single row, far from the corners, so that each input matters. The rate is {rate}.

1. Work out the sum $z$ and the guess $y$.
2. Find the error $t - y$.
3. Add $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight, with 1 as the bias’s input.

If the guess was too low, this raises the row’s sum; if it was too high, it lowers it. Either way the line moves so as to get this point right.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation>Hier ist eine einzelne Zeile, fern der Ecken, damit jede Eingabe zählt. Die Rate ist {rate}.

1. Berechne die Summe $z$ und die Schätzung $y$.
2. Bestimme den Fehler $t - y$.
3. Addiere $\text{Rate} \cdot (t - y) \cdot \text{Eingabe}$ zu jedem Gewicht; die Eingabe des Bias ist 1.

War die Schätzung zu niedrig, steigt so die Summe der Zeile; war sie zu hoch, sinkt sie. In beiden Fällen bewegt sich die Gerade zugunsten dieses Punkts.
</translation>
    </message>
    <message>
        <source>What are the three numbers after this row?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>Wie lauten die drei Zahlen nach dieser Zeile?</translation>
    </message>
    <message>
        <source>If the guess is right, nothing changes. If not, $t - y$ is 1 or −1.</source>
        <extracomment>perceptron, by-hand: hint</extracomment>
        <translation>Stimmt die Schätzung, ändert sich nichts. Sonst ist $t - y$ gleich 1 oder −1.</translation>
    </message>
    <message>
        <source>Press **Guess** and **Update** to see it happen.</source>
        <extracomment>perceptron, by-hand: once solved</extracomment>
        <translation>Drücke **Schätzen** und **Update** und sieh zu.</translation>
    </message>
    <message>
        <source>It learns AND</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation>Es lernt AND</translation>
    </message>
    <message>
        <source>One update may spoil a row that was right before, so the perceptron goes through the table again and again. One pass through all the rows is an [epoch](term:epoch).

Once a whole epoch passes without a mistake, no weight has changed, and none ever will. We say that the perceptron has *converged*.

It starts from zero weights. Mistakes so far: {total-mistakes}.
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation>Ein Update kann eine Zeile verderben, die vorher stimmte. Daher geht das Perzeptron die Tabelle immer wieder durch. Ein Durchgang durch alle Zeilen ist eine [Epoche](term:epoch).

Bleibt eine ganze Epoche fehlerfrei, hat sich kein Gewicht geändert, und so bleibt es für immer. Man sagt, das Perzeptron ist *konvergiert*.

Es startet mit Nullgewichten. Fehler bisher: {total-mistakes}.
</translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation>Fehler je Epoche</translation>
    </message>
    <message>
        <source>Press **Play**, or step, until it has learned AND.</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>Drücke **Start** oder geh schrittweise vor, bis es AND kann.</translation>
    </message>
    <message>
        <source>The line may touch a point: a sum of exactly zero counts as high.</source>
        <extracomment>perceptron, and: once solved</extracomment>
        <translation>Die Gerade darf einen Punkt berühren: Eine Summe von genau null gilt als hoch.</translation>
    </message>
    <message>
        <source>The sixth epoch is the first with no mistake.</source>
        <extracomment>perceptron, and: solution</extracomment>
        <translation>Die sechste Epoche ist die erste ohne Fehler.</translation>
    </message>
    <message>
        <source>It always stops</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation>Es hält immer an</translation>
    </message>
    <message>
        <source>Here are the two clouds that you split by hand. The faint lines are the perceptron’s latest attempts.

It has no plan and never sees more than one point at a time. Yet it cannot fail:

**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

Press the dice for another start. The theorem promises *a* separating line, not the best one.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation>Hier sind die zwei Wolken, die du von Hand getrennt hast. Die blassen Geraden sind die letzten Versuche des Perzeptrons.

Es hat keinen Plan und sieht immer nur einen Punkt. Und doch kann es nicht scheitern:

**Der Konvergenzsatz.** Sind die Daten linear trennbar, macht die Perzeptronregel von jedem Start aus nur endlich viele Fehler.

Klicke für einen anderen Start auf den Würfel. Der Satz verspricht *eine* Trenngerade, nicht die beste.
</translation>
    </message>
    <message>
        <source>Let it separate the clouds.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>Lass es die Wolken trennen.</translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation>Wenige Epochen genügen.</translation>
    </message>
    <message>
        <source>Optional: how many mistakes?</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation>Exkurs: Wie viele Fehler?</translation>
    </message>
    <message>
        <source>Write each input with a leading 1, as $(1, x_1, x_2)$. Let $R$ be the length of the longest. Let $\gamma$ be the best *margin*: the widest clearance that any boundary leaves from every point, measured in those three dimensions.

From zero weights, there are at most $(R/\gamma)^2$ mistakes.

Here $R = {radius}$ and $\gamma = {margin}$, so the bound is {bound}. The real count so far is {total-mistakes}. Play both tabs.
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation>Schreibe jede Eingabe mit führender 1, als $(1; x_1; x_2)$. Sei $R$ die Länge der längsten. Sei $\gamma$ der beste *Rand*: der größte Abstand, den eine Grenze zu allen Punkten halten kann, gemessen in diesen drei Dimensionen.

Von Nullgewichten aus gibt es höchstens $(R/\gamma)^2$ Fehler.

Hier ist $R = {radius}$ und $\gamma = {margin}$, die Schranke also {bound}. Tatsächliche Fehler bisher: {total-mistakes}. Starte beide Reiter.
</translation>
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
        <source>If the margin is halved and $R$ stays the same, the bound is multiplied by what?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>Um welchen Faktor wächst die Schranke, wenn sich der Rand halbiert und $R$ gleich bleibt?</translation>
    </message>
    <message>
        <source>Halving $\gamma$ doubles $R/\gamma$, and the bound is the square of that.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>Halbes $\gamma$ verdoppelt $R/\gamma$, und die Schranke ist das Quadrat davon.</translation>
    </message>
    <message>
        <source>A narrow gap makes learning slow. The number of points is not in the bound at all.</source>
        <extracomment>perceptron, bound: once solved</extracomment>
        <translation>Eine enge Lücke bremst das Lernen. Die Zahl der Punkte kommt in der Schranke gar nicht vor.</translation>
    </message>
    <message>
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation>Zählt die Rate?</translation>
    </message>
    <message>
        <source>The three tabs learn AND from zero weights, with rates of 0.1, 1 and 10.

A larger rate takes larger steps. It seems that it should get there sooner, or else overshoot.

But recall that the guess depends only on the *sign* of the sum.
</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation>Die drei Reiter lernen AND von Nullgewichten aus, mit den Raten 0,1 sowie 1 und 10.

Eine größere Rate macht größere Schritte. Man sollte meinen, sie kommt früher ans Ziel oder schießt darüber hinaus.

Doch bedenke: Die Schätzung hängt nur vom *Vorzeichen* der Summe ab.
</translation>
    </message>
    <message>
        <source>Rate 0.1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>Rate 0,1</translation>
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
        <source>It will converge sooner.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Sie konvergiert früher.</translation>
    </message>
    <message>
        <source>Play the tabs and compare their bars: they are the same. Only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Starte die Reiter und vergleiche die Balken: Sie sind gleich. Nur die Größe der Gewichte ist anders.</translation>
    </message>
    <message>
        <source>It will overshoot and never converge.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Sie schießt übers Ziel und konvergiert nie.</translation>
    </message>
    <message>
        <source>Play that tab: it converges, with the very same mistakes.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Starte diesen Reiter: Es konvergiert, mit genau denselben Fehlern.</translation>
    </message>
    <message>
        <source>The same mistakes, the same line.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Dieselben Fehler, dieselbe Gerade.</translation>
    </message>
    <message>
        <source>From zero, every weight is just ten times as large, and that changes no sign. Play the tabs to see it.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Von null aus wird jedes Gewicht nur zehnmal so groß, und das ändert kein Vorzeichen. Starte die Reiter und sieh selbst.</translation>
    </message>
    <message>
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation>Wenn Wolken überlappen</translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the circles, and some circles among the crosses.

These clouds are not linearly separable, so the convergence theorem promises nothing. The rule itself does not know that. It will carry on correcting every mistake it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation>Echte Messwerte sind selten so ordentlich. Hier liegen einige Kreuze zwischen den Kreisen und einige Kreise zwischen den Kreuzen.

Diese Wolken sind nicht linear trennbar, der Konvergenzsatz verspricht also nichts. Die Regel selbst weiß das nicht. Sie korrigiert weiter jeden Fehler, auf den sie trifft.
</translation>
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
        <source>Even the best line has mistakes, and each mistake moves it. Press **Play** and watch.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Auch die beste Gerade macht Fehler, und jeder Fehler bewegt sie. Drücke **Start** und sieh zu.</translation>
    </message>
    <message>
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Sie bewegt sich ewig weiter.</translation>
    </message>
    <message>
        <source>Every epoch has a mistake, and every mistake moves the line. Press **Play**.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Jede Epoche hat einen Fehler, und jeder Fehler bewegt die Gerade. Drücke **Start**.</translation>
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
        <source>- After a wrong guess, the perceptron adds $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight.
- On linearly separable data it always converges; a narrow gap only makes it slower.
- From zero weights, the rate merely scales the result.
- On other data it never settles.

Next comes a table of just four rows that defeats it.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation>- Nach einer falschen Schätzung addiert das Perzeptron $\text{Rate} \cdot (t - y) \cdot \text{Eingabe}$ zu jedem Gewicht.
- Bei linear trennbaren Daten konvergiert es immer; eine enge Lücke bremst es nur.
- Von Nullgewichten aus skaliert die Rate bloß das Ergebnis.
- Bei anderen Daten kommt es nie zur Ruhe.

Nun folgt eine Tabelle mit nur vier Zeilen, an der es scheitert.
</translation>
    </message>
    <message>
        <source>A perceptron has just had an epoch with no mistake. What do you know?</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation>Ein Perzeptron hatte eben eine Epoche ohne Fehler. Was weißt du nun?</translation>
    </message>
    <message>
        <source>The data is linearly separable.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>Die Daten sind linear trennbar.</translation>
    </message>
    <message>
        <source>The weights stayed still and got every row right, so their line separates the classes.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>Die Gewichte blieben gleich, und jede Zeile stimmte. Also trennt ihre Gerade die Klassen.</translation>
    </message>
    <message>
        <source>It has found the only line that works.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>Es hat die einzig passende Gerade gefunden.</translation>
    </message>
    <message>
        <source>Usually many lines work. It stops at the first one that it meets.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>Meist passen viele Geraden. Es hält bei der ersten an, auf die es trifft.</translation>
    </message>
    <message>
        <source>Another epoch will improve the line.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>Noch eine Epoche verbessert die Gerade.</translation>
    </message>
    <message>
        <source>With no mistake there is no update, so the line stays where it is.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>Ohne Fehler kein Update: Die Gerade bleibt, wo sie ist.</translation>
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
        <source>Written with 0 and 1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation>Mit 0 und 1</translation>
    </message>
    <message>
        <source>Written with −1 and +1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation>Mit −1 und +1</translation>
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
        <source>Rows 2 and 3, where they differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>Zeile 2 und 3: Sie sind verschieden.</translation>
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
        <source>OR accepts two high inputs; XOR does not. That one row causes all the trouble.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>OR lässt zwei hohe Eingaben zu, XOR nicht. Diese eine Zeile macht den ganzen Ärger.</translation>
    </message>
    <message>
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation>Mit einer Geraden trennen</translation>
    </message>
    <message>
        <source>A neuron can only draw one straight line and answer high on one side of it. For AND, OR and NAND that was enough.

Now try it for XOR. Drag the line to slide it, drag a dot to turn it, or use the two sliders. You want both crosses in the blue and both circles in the orange.

Your score is {correct} of 4.
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation>Ein Neuron kann nur eine Gerade ziehen und auf einer Seite davon „hoch“ antworten. Für AND, OR und NAND genügte das.

Versuche es nun für XOR. Ziehe an der Geraden, um sie zu verschieben, an einem Griff, um sie zu drehen, oder nutze die zwei Regler. Beide Kreuze sollen ins Blaue, beide Kreise ins Orange.

Du hast {correct} von 4 richtig.
</translation>
    </message>
    <message>
        <source>Get the best score that you can.</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>Ordne möglichst viele Punkte richtig zu.</translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>Schneide eine einzelne Ecke ab.</translation>
    </message>
    <message>
        <source>Three of four is the best there is. Try for the fourth: whichever point you gain, you lose another.</source>
        <extracomment>xor-fails, draw-it: once solved</extracomment>
        <translation>Mehr als drei von vier geht nicht. Versuche den vierten: Für jeden Punkt, den du gewinnst, verlierst du einen anderen.</translation>
    </message>
    <message>
        <source>This line cuts off one circle. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation>Diese Gerade trennt einen Kreis ab. Der andere bleibt bei den Kreuzen.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation>Zeile für Zeile</translation>
    </message>
    <message>
        <source>Row 1 is right. Row 2 has $x = (-1, 1)$ and $t = 1$. Before you step there: what will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>Zeile 1 stimmt. Zeile 2 hat $x = (-1; 1)$ und $t = 1$. Bevor du dorthin gehst: Wie lauten die Gewichte danach?</translation>
    </message>
    <message>
        <source>The sum is 0, so $y = -1$ and $t - y = 2$.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Die Summe ist 0, also $y = -1$ und $t - y = 2$.</translation>
    </message>
    <message>
        <source>Add $0.5 \cdot 2 \cdot (1, -1, 1)$ to (0, 0, 0).</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Addiere $0,5 \cdot 2 \cdot (1; -1; 1)$ zu (0; 0; 0).</translation>
    </message>
    <message>
        <source>Now step through two epochs. Do any weights come back?</source>
        <extracomment>xor-fails, row-by-row: once solved</extracomment>
        <translation>Geh nun zwei Epochen durch. Kehren Gewichte wieder?</translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation>Epoche für Epoche</translation>
    </message>
    <message>
        <source>Press **Epoch** a few times. Every epoch ends on the same weights, so the faint trails show the lines it tried on the way.

There are two counts here. *Held still*, the end weights get 3 of 4 rows right. But they are never held still: each update spoils the row that comes next. So from epoch 2 on, all 4 rows are wrong *when their turn comes*.

Other starts and rates fail too. Try the dice and the slider.
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation>Drücke ein paarmal **Epoche**. Jede Epoche endet mit denselben Gewichten; die blassen Spuren zeigen die unterwegs versuchten Geraden.

Hier wird zweierlei gezählt. *Festgehalten* lösen die Endgewichte 3 von 4 Zeilen. Doch sie halten nie still: Jedes Update verdirbt die nächste Zeile. Ab Epoche 2 sind daher alle 4 Zeilen falsch, *wenn sie an der Reihe sind*.

Auch andere Starts und Raten scheitern. Probiere Würfel und Regler.
</translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation>Falsch, als sie an der Reihe waren</translation>
    </message>
    <message>
        <source>The program reports a *cycle*. Would a million more epochs help?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>Das Programm meldet einen *Zyklus*. Hilft eine Million weiterer Epochen?</translation>
    </message>
    <message>
        <source>Yes, it is only slow.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>Ja, es ist nur langsam.</translation>
    </message>
    <message>
        <source>It is not creeping closer. It is back on exactly the weights that it had before.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>Es kommt dem Ziel nicht näher. Es hat wieder genau dieselben Gewichte wie zuvor.</translation>
    </message>
    <message>
        <source>Perhaps, with some luck.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>Vielleicht, mit etwas Glück.</translation>
    </message>
    <message>
        <source>There is no luck in the rule: the same weights and the same row always give the same update.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>Die Regel kennt kein Glück: Dieselben Gewichte und dieselbe Zeile ergeben immer dasselbe Update.</translation>
    </message>
    <message>
        <source>No, it must repeat for ever.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>Nein, es wiederholt sich ewig.</translation>
    </message>
    <message>
        <source>The same weights meet the same rows in the same order, so the same epoch follows, again and again.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>Dieselben Gewichte treffen auf dieselben Zeilen in derselben Reihenfolge. So folgt immer wieder dieselbe Epoche.</translation>
    </message>
    <message>
        <source>No weights can work</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation>Keine Gewichte passen</translation>
    </message>
    <message>
        <source>For this proof we switch back to 0/1 inputs; zero still counts as low. Each row demands one inequality, which lights up when the row is right. Move the line and try to light all four.

Add the demands of rows 2 and 3:

$$w_1 + w_2 + 2b &gt; 0$$

Now add those of rows 1 and 4. (Textbooks often write all four strictly, with &lt; for ≤. The proof is the same.)

The picture agrees: the diagonals cross, and their crossing would have to lie on both sides of the line.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation>Für den Beweis nehmen wir wieder 0/1-Eingaben; null gilt weiter als niedrig. Jede Zeile fordert eine Ungleichung, die aufleuchtet, wenn die Zeile stimmt. Bewege die Gerade: Schaffst du alle vier?

Addiere die Forderungen von Zeile 2 und 3:

$$w_1 + w_2 + 2b &gt; 0$$

Addiere nun die von Zeile 1 und 4. (Lehrbücher schreiben oft alle vier strikt, mit &lt; statt ≤. Der Beweis bleibt gleich.)

Das Bild bestätigt es: Die Diagonalen kreuzen sich, und ihr Schnittpunkt müsste auf beiden Seiten der Geraden liegen.
</translation>
    </message>
    <message>
        <source>What do rows 1 and 4 add up to?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Was ergeben Zeile 1 und 4 zusammen?</translation>
    </message>
    <message>
        <source>That is row 4 alone. Row 1 adds another $b$.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Das ist nur Zeile 4. Zeile 1 steuert noch ein $b$ bei.</translation>
    </message>
    <message>
        <source>One number cannot be both above zero and not above zero. So no weights meet all four demands.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Keine Zahl ist zugleich größer und nicht größer als null. Also erfüllen keine Gewichte alle vier Forderungen.</translation>
    </message>
    <message>
        <source>Two sums that are at most zero cannot add up to something positive.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Zwei Summen, die höchstens null sind, ergeben zusammen nichts Positives.</translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation>Wie selten ist das Problem?</translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are. Click one to hand it to the perceptron.

In 1969 Marvin Minsky and Seymour Papert made limits like XOR famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation>Vier Zeilen mit je zwei möglichen Antworten ergeben 16 Funktionen zweier Eingaben. Hier sind sie alle. Klicke eine an, um sie dem Perzeptron zu geben.

1969 machten Marvin Minsky und Seymour Papert mit ihrem Buch *Perceptrons* Grenzen wie XOR berühmt. Dass mehrere Neuronenschichten XOR berechnen können, wusste man damals. Es fehlte ein Weg, die mittleren Schichten zu *trainieren*.
</translation>
    </message>
    <message>
        <source>How many of the 16 can one line split?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation>Wie viele der 16 kann eine Gerade trennen?</translation>
    </message>
    <message>
        <source>Count the ones that no line can split, and take them from 16.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation>Zähle die, die keine Gerade trennt, und ziehe sie von 16 ab.</translation>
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
        <source>Only XOR and its opposite, XNOR, have their classes on the diagonals.</source>
        <extracomment>xor-fails, gallery: once solved</extracomment>
        <translation>Nur bei XOR und seinem Gegenteil XNOR liegen die Klassen auf den Diagonalen.</translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- The perceptron goes round a cycle of four sets of weights, for ever.
- Four inequalities prove that no weights exist.

One line is not enough. What about two?
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation>- XOR ist nicht linear trennbar. Die beste Gerade löst 3 der 4 Zeilen.
- Das Perzeptron durchläuft ewig einen Zyklus aus vier Gewichtssätzen.
- Vier Ungleichungen beweisen, dass es keine passenden Gewichte gibt.

Eine Gerade genügt nicht. Wie wäre es mit zweien?
</translation>
    </message>
    <message>
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>Warum scheitert das Perzeptron an XOR?</translation>
    </message>
    <message>
        <source>It needs more epochs.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Es braucht mehr Epochen.</translation>
    </message>
    <message>
        <source>It returns to the same weights in every epoch, so more of them only repeat it.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Es kehrt in jeder Epoche zu denselben Gewichten zurück; weitere wiederholen das nur.</translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Seine Lernrate ist schlecht gewählt.</translation>
    </message>
    <message>
        <source>The proof never mentions the rate. No rate can find weights that do not exist.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Die Rate kommt im Beweis nicht vor. Keine Rate findet Gewichte, die es nicht gibt.</translation>
    </message>
    <message>
        <source>The weights that it looks for do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Die gesuchten Gewichte gibt es nicht.</translation>
    </message>
    <message>
        <source>The fault is not in the learning rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Es liegt nicht an der Lernregel. Ein einzelnes Neuron kann XOR gar nicht berechnen.</translation>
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
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design one of your own.

Let two neurons look at the inputs, and let a third look at *their* answers.

The inputs $x_1$ and $x_2$ form the *input layer*. The neurons $h_1$ and $h_2$ form a [hidden layer](term:hidden-layer), so called because the table of targets never mentions them. The neuron $y$ is the *output layer*. We call this a 2-2-1 network.

Each neuron is a hard limiter with its own bias, just as before.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation>**In dieser Lektion** prüfst du ein Netz, das XOR berechnet, machst es kaputt, reparierst es und entwirfst ein eigenes.

Zwei Neuronen betrachten die Eingaben, ein drittes betrachtet *ihre* Antworten.

Die Eingaben $x_1$ und $x_2$ bilden die *Eingabeschicht*. Die Neuronen $h_1$ und $h_2$ bilden eine [verborgene Schicht](term:hidden-layer); sie heißt so, weil sie in der Tabelle der Zielwerte nicht vorkommt. Das Neuron $y$ ist die *Ausgabeschicht*. Wir nennen das ein 2-2-1-Netz.

Jedes Neuron ist wie bisher ein Schwellenneuron mit eigenem Bias.
</translation>
    </message>
    <message>
        <source>How many weights and biases does this network have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation>Wie viele Gewichte und Bias-Werte hat dieses Netz insgesamt?</translation>
    </message>
    <message>
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation>Zähle ein Gewicht je Verbindung und einen Bias je Neuron. Die Eingaben sind keine Neuronen.</translation>
    </message>
    <message>
        <source>Three neurons, each with a bias and two weights.</source>
        <extracomment>two-layer, layers: once solved</extracomment>
        <translation>Drei Neuronen mit je einem Bias und zwei Gewichten.</translation>
    </message>
    <message>
        <source>Check the four rows</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation>Die vier Zeilen prüfen</translation>
    </message>
    <message>
        <source>Row 2 has $x = (-1, 1)$. What do the three neurons give?</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation>Zeile 2 hat $x = (-1; 1)$. Was liefern die drei Neuronen?</translation>
    </message>
    <message>
        <source>A sign neuron gives 1 for a sum of zero or more, and otherwise −1.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>Ein Signumneuron liefert 1 für eine Summe ab null, sonst −1.</translation>
    </message>
    <message>
        <source>Use the second row of the weight table, with the same inputs.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>Nimm die zweite Zeile der Gewichtstabelle, mit denselben Eingaben.</translation>
    </message>
    <message>
        <source>Feed $h_1$ and $h_2$ into the last row of the weight table.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>Setze $h_1$ und $h_2$ in die letzte Zeile der Gewichtstabelle ein.</translation>
    </message>
    <message>
        <source>The sum of $h_1$ is $-0.5 + 1 \cdot (-1) + (-1) \cdot 1$.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation>Die Summe von $h_1$ ist $-0,5 + 1 \cdot (-1) + (-1) \cdot 1$.</translation>
    </message>
    <message>
        <source>The output neuron’s inputs are $h_1$ and $h_2$, not $x_1$ and $x_2$.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation>Die Eingaben des Ausgabeneurons sind $h_1$ und $h_2$, nicht $x_1$ und $x_2$.</translation>
    </message>
    <message>
        <source>Step through the rows: all four are right. Two layers compute XOR.</source>
        <extracomment>two-layer, four-rows: once solved</extracomment>
        <translation>Geh die Zeilen durch: Alle vier stimmen. Zwei Schichten berechnen XOR.</translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation>Drei Zeilen, drei Geraden?</translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. Draw all three in the input plane, as on the left, and you see only two: the rows of $h_2$ and $y$ are equal, so their lines coincide.

But that overlay is misleading. The output neuron never sees $x_1$ and $x_2$. Its line belongs on the right, in the *hidden plane*, where each row sits at $(h_1, h_2)$.

Point at a row or a neuron to find it in both planes.
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation>Die Gewichtstabelle hat drei Zeilen, und jede legt eine Gerade fest. Zeichnest du alle drei wie links in die Eingabeebene, siehst du nur zwei: Die Zeilen von $h_2$ und $y$ sind gleich, ihre Geraden fallen zusammen.

Doch dieses Bild täuscht. Das Ausgabeneuron sieht $x_1$ und $x_2$ nie. Seine Gerade gehört nach rechts in die *verborgene Ebene*, wo jede Zeile bei $(h_1; h_2)$ liegt.

Zeige auf eine Zeile oder ein Neuron, um die Stelle in beiden Ebenen zu sehen.
</translation>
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
        <source>The four rows in the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Die vier Zeilen in der Eingabeebene.</translation>
    </message>
    <message>
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Das kann keine Gerade; du hast es in der letzten Lektion bewiesen.</translation>
    </message>
    <message>
        <source>The rows as the hidden layer has moved them.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Die von der verborgenen Schicht versetzten Zeilen.</translation>
    </message>
    <message>
        <source>In the hidden plane both circles share one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>In der verborgenen Ebene teilen sich beide Kreise eine Ecke, und eine Gerade trennt sie ab.</translation>
    </message>
    <message>
        <source>Nothing: it only repeats $h_2$.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Nichts: Sie wiederholt nur $h_2$.</translation>
    </message>
    <message>
        <source>The numbers are equal, but they weigh different inputs: $h_1$ and $h_2$.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Die Zahlen sind gleich, gewichten aber andere Eingaben: $h_1$ und $h_2$.</translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation>Eine Zahl ändern</translation>
    </message>
    <message>
        <source>Every number in the weight table can be edited. Click a cell and type, and every picture follows at once.

Give the output neuron the row [3, 1, −1]: bias first, then the weights from $h_1$ and $h_2$. Only the bias changes.

Before you press Enter, think: $h_1 - h_2$ is never less than −2. What will the output be?

The score is now {correct} of 4.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation>Jede Zahl der Gewichtstabelle lässt sich ändern. Klicke in eine Zelle und tippe; alle Bilder folgen sofort.

Gib dem Ausgabeneuron die Zeile [3; 1; −1]: erst der Bias, dann die Gewichte von $h_1$ und $h_2$. Nur der Bias ändert sich.

Überlege, bevor du die Eingabetaste drückst: $h_1 - h_2$ ist nie kleiner als −2. Was wird die Ausgabe sein?

Derzeit sind {correct} von 4 richtig.
</translation>
    </message>
    <message>
        <source>Set the bias of $y$ to 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>Setze den Bias von $y$ auf 3.</translation>
    </message>
    <message>
        <source>Now there are three distinct lines. In the hidden plane, the output’s line has slid past every point, so $y$ is always 1. Rows 1 and 4 are wrong: 2 of 4.</source>
        <extracomment>two-layer, break-it: once solved</extracomment>
        <translation>Jetzt gibt es drei verschiedene Geraden. In der verborgenen Ebene ist die der Ausgabe an allen Punkten vorbeigerückt, $y$ ist also immer 1. Zeile 1 und 4 sind falsch: 2 von 4.</translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Here is the broken network. Its hidden layer still does its job: in the hidden plane the circles sit in one corner and the crosses in two others.

Only the output’s line is in the wrong place. You can drag it in the hidden plane, or edit its row in the table.

Can you find a bias other than 0.5 that works?
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation>Hier ist das kaputte Netz. Seine verborgene Schicht arbeitet noch: In der verborgenen Ebene liegen die Kreise in einer Ecke, die Kreuze in zwei anderen.

Nur die Gerade der Ausgabe liegt falsch. Du kannst sie in der verborgenen Ebene verschieben oder ihre Zeile in der Tabelle ändern.

Findest du einen anderen passenden Bias als 0,5?
</translation>
    </message>
    <message>
        <source>Get all four rows right again.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>Mach alle vier Zeilen wieder richtig.</translation>
    </message>
    <message>
        <source>$h_1 - h_2$ is −2 for the circles and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>$h_1 - h_2$ ist −2 für die Kreise und 0 für die Kreuze. Mit dem Bias muss die erste Summe negativ bleiben, die zweite darf es nicht sein.</translation>
    </message>
    <message>
        <source>With weights 1 and −1, every bias from 0 up to just under 2 works.</source>
        <extracomment>two-layer, mend-it: once solved</extracomment>
        <translation>Mit den Gewichten 1 und −1 passt jeder Bias von 0 bis knapp unter 2.</translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation>Ein Bias von 1 legt die Gerade in die Mitte.</translation>
    </message>
    <message>
        <source>XOR from three gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation>XOR aus drei Gattern</translation>
    </message>
    <message>
        <source>There is more than one way. “Exactly one” means “at least one, *and* not both”.

So, in 0/1 coding, let $h_1$ be an OR gate, [−0.5, 1, 1], and $h_2$ a NAND gate, [1.5, −1, −1]. You built both in lesson 1.

The table shows the hidden values: (0, 1), (1, 1), (1, 1) and (1, 0). The output neuron is missing its weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation>Es geht auch anders. „Genau eine“ heißt „mindestens eine *und* nicht beide“.

In 0/1-Kodierung sei also $h_1$ ein OR-Gatter, [−0,5; 1; 1], und $h_2$ ein NAND-Gatter, [1,5; −1; −1]. Beide hast du in Lektion 1 gebaut.

Die Tabelle zeigt die verborgenen Werte: (0; 1), (1; 1), (1; 1) und (1; 0). Dem Ausgabeneuron fehlen noch die Gewichte.
</translation>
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
        <source>XOR is OR and NAND, joined by an AND gate such as [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: once solved</extracomment>
        <translation>XOR ist OR und NAND, verknüpft durch ein AND-Gatter wie [−1,5; 1; 1].</translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation>Die Ausgabe ist ein AND-Gatter, [−1,5; 1; 1].</translation>
    </message>
    <message>
        <source>Challenge: equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation>Knifflig: gleiche Vorzeichen</translation>
    </message>
    <message>
        <source>Now design a whole network. It must give +1 when its inputs have equal signs, and −1 when they differ.

This is XNOR, the opposite of XOR. Some books call it the XOR pattern too, since it is just as hard.

Here is a plan. Let $h_1$ cut off the corner (1, 1) and $h_2$ the corner (−1, −1). Then let $y$ be high if either of them is.

You can drag the lines in both planes. Any weights that work will pass.
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation>Entwirf nun ein ganzes Netz. Es soll +1 liefern, wenn seine Eingaben gleiche Vorzeichen haben, und sonst −1.

Das ist XNOR, das Gegenteil von XOR. Manche Bücher nennen auch dies das XOR-Muster, denn es ist genauso schwer.

Ein Plan: $h_1$ trennt die Ecke (1; 1) ab, $h_2$ die Ecke (−1; −1). Dann soll $y$ hoch sein, wenn eines von beiden hoch ist.

Du kannst die Geraden in beiden Ebenen ziehen. Alle Gewichte, die funktionieren, gelten.
</translation>
    </message>
    <message>
        <source>Get all four rows right.</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>Mach alle vier Zeilen richtig.</translation>
    </message>
    <message>
        <source>The row [−1, 1, 1] is high only at (1, 1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Die Zeile [−1; 1; 1] ist nur bei (1; 1) hoch.</translation>
    </message>
    <message>
        <source>For the opposite corner, change the signs of the two weights but not of the bias.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Ändere für die Gegenecke die Vorzeichen der beiden Gewichte, aber nicht das des Bias.</translation>
    </message>
    <message>
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Die Ausgabe braucht OR in ±1-Kodierung: einen positiven Bias und zwei positive Gewichte.</translation>
    </message>
    <message>
        <source>You have designed a two-layer network.</source>
        <extracomment>two-layer, challenge: once solved</extracomment>
        <translation>Du hast ein zweischichtiges Netz entworfen.</translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation>Zwei Eckendetektoren speisen ein OR-Gatter.</translation>
    </message>
    <message>
        <source>- Each hidden neuron draws one line in the input plane.
- The output neuron draws its line in the hidden plane, where the rows have moved.
- Two hidden neurons are enough for XOR, in many different ways.

But we chose every weight by hand. How could a network *learn* them?
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation>- Jedes verborgene Neuron zieht eine Gerade in der Eingabeebene.
- Das Ausgabeneuron zieht seine in der verborgenen Ebene, wo die Zeilen anders liegen.
- Zwei verborgene Neuronen genügen für XOR, auf viele Arten.

Doch wir haben jedes Gewicht von Hand gewählt. Wie könnte ein Netz sie *lernen*?
</translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>Was gilt für Schwellenneuronen?</translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Sie können XOR nie berechnen.</translation>
    </message>
    <message>
        <source>The network on this page is made of nothing else, and gets all four rows right.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>Das Netz auf dieser Seite besteht aus nichts anderem und löst alle vier Zeilen.</translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three in two layers can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Eines kann XOR nicht berechnen, drei in zwei Schichten schon.</translation>
    </message>
    <message>
        <source>The limit was the single line, not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>Das Hindernis war die einzelne Gerade, nicht die Schwelle.</translation>
    </message>
    <message>
        <source>They compute XOR only in ±1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Sie berechnen XOR nur in ±1-Kodierung.</translation>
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
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

The hidden layer takes a point $(x_1, x_2)$ and returns another point, $(h_1, h_2)$. The output neuron sees only that second point.

Each hidden value says which side of one dashed line the input is on. So two inputs get the same new coordinates unless a line runs between them.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation>**In dieser Lektion** siehst du eine verborgene Schicht als Koordinatenwechsel, der ein schweres Problem leicht macht.

Die verborgene Schicht macht aus einem Punkt $(x_1; x_2)$ einen anderen, $(h_1; h_2)$. Das Ausgabeneuron sieht nur diesen zweiten Punkt.

Jeder verborgene Wert sagt, auf welcher Seite einer gestrichelten Geraden die Eingabe liegt. Zwei Eingaben erhalten also dieselben neuen Koordinaten, wenn keine Gerade zwischen ihnen verläuft.
</translation>
    </message>
    <message>
        <source>Two rows will land on the same spot of the hidden plane. Which two?</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Zwei Zeilen landen am selben Ort der verborgenen Ebene. Welche?</translation>
    </message>
    <message>
        <source>Rows 1 and 4.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>Zeile 1 und 4.</translation>
    </message>
    <message>
        <source>Both lie in the strip between the lines. With the circles on one spot, one line can cut them off.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>Beide liegen im Streifen zwischen den Geraden. Fallen die Kreise zusammen, kann eine Gerade sie abtrennen.</translation>
    </message>
    <message>
        <source>Rows 2 and 3.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>Zeile 2 und 3.</translation>
    </message>
    <message>
        <source>They share a class, but both lines run between them, so they land in opposite corners.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>Ihre Klasse ist gleich, doch beide Geraden verlaufen zwischen ihnen. Sie landen in Gegenecken.</translation>
    </message>
    <message>
        <source>Rows 1 and 2.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>Zeile 1 und 2.</translation>
    </message>
    <message>
        <source>The line of $h_2$ runs between them, so their $h_2$ differs.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>Die Gerade von $h_2$ verläuft zwischen ihnen, ihr $h_2$ ist also verschieden.</translation>
    </message>
    <message>
        <source>Three regions, three corners</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation>Drei Gebiete, drei Ecken</translation>
    </message>
    <message>
        <source>Move the slider to carry the points from the input plane to the hidden plane. The grid travels with them, to show what becomes of all the other points.

Two parallel lines cut the plane into three regions. A hard limiter does not care *how far* a point is from its line, so each whole region collapses into one corner.

The hidden plane has four corners, though.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation>Führe die Punkte mit dem Regler von der Eingabeebene in die verborgene Ebene. Das Gitter wandert mit und zeigt, was aus allen anderen Punkten wird.

Zwei parallele Geraden teilen die Ebene in drei Gebiete. Einem Schwellenneuron ist egal, *wie weit* ein Punkt von seiner Geraden entfernt ist. Daher schrumpft jedes Gebiet auf eine Ecke zusammen.

Die verborgene Ebene hat aber vier Ecken.
</translation>
    </message>
    <message>
        <source>Which corner does no input ever reach?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation>Welche Ecke erreicht keine Eingabe?</translation>
    </message>
    <message>
        <source>That is where the middle strip goes, with rows 1 and 4.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>Dort landet der mittlere Streifen, mit Zeile 1 und 4.</translation>
    </message>
    <message>
        <source>That is where the lower right region goes, with row 3.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>Dort landet das Gebiet rechts unten, mit Zeile 3.</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is always 1 more than that of $h_1$, so $h_2$ cannot be low while $h_1$ is high.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>Die Summe von $h_2$ ist stets um 1 größer als die von $h_1$. Also kann $h_2$ nicht niedrig sein, wenn $h_1$ hoch ist.</translation>
    </message>
    <message>
        <source>Just a perceptron</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation>Nur ein Perzeptron</translation>
    </message>
    <message>
        <source>In the hidden plane, XOR is linearly separable. And the output neuron is an ordinary perceptron whose inputs happen to be $h_1$ and $h_2$.

So the convergence theorem applies. If we keep the hidden weights fixed, the perceptron rule must find the output’s weights.

They start at zero. Watch the line move in the hidden plane, and what that does in the input plane.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation>In der verborgenen Ebene ist XOR linear trennbar. Und das Ausgabeneuron ist ein gewöhnliches Perzeptron, nur mit den Eingaben $h_1$ und $h_2$.

Also gilt der Konvergenzsatz. Halten wir die verborgenen Gewichte fest, muss die Perzeptronregel die Gewichte der Ausgabe finden.

Sie starten bei null. Beobachte, wie sich die Gerade in der verborgenen Ebene bewegt und was das in der Eingabeebene bewirkt.
</translation>
    </message>
    <message>
        <source>Train the output neuron until XOR is solved.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>Trainiere das Ausgabeneuron, bis XOR gelöst ist.</translation>
    </message>
    <message>
        <source>The very rule that failed on XOR succeeds, given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: once solved</extracomment>
        <translation>Dieselbe Regel, die an XOR scheiterte, hat mit besseren Koordinaten Erfolg.</translation>
    </message>
    <message>
        <source>It converges within three epochs.</source>
        <extracomment>hidden-space, train-the-output: solution</extracomment>
        <translation>Es konvergiert binnen drei Epochen.</translation>
    </message>
    <message>
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation>Ein anderer Ausweg</translation>
    </message>
    <message>
        <source>A hidden layer is not the only source of new coordinates. We can invent one ourselves. An extra input that is computed from the others is called a *feature*.

This is a single neuron again, but it also receives the product $x_1 x_2$. Look at that column of the table, and compare it with the target.

The neuron’s boundary is still flat in its three inputs. Seen in the plane of $x_1$ and $x_2$, it can curve.
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation>Neue Koordinaten liefert nicht nur eine verborgene Schicht. Wir können auch selbst eine erfinden. Eine zusätzliche, aus den anderen berechnete Eingabe heißt *Merkmal*.

Dies ist wieder ein einzelnes Neuron, doch es erhält auch das Produkt $x_1 x_2$. Vergleiche diese Spalte der Tabelle mit dem Zielwert.

In seinen drei Eingaben ist die Grenze des Neurons weiterhin flach. In der Ebene von $x_1$ und $x_2$ kann sie gekrümmt sein.
</translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation>Lass dieses eine Neuron XOR berechnen.</translation>
    </message>
    <message>
        <source>The target is always the opposite of $x_1 x_2$.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>Der Zielwert ist immer das Negative von $x_1 x_2$.</translation>
    </message>
    <message>
        <source>We had to think of the right feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: once solved</extracomment>
        <translation>Auf das richtige Merkmal mussten wir selbst kommen. Eine lernende verborgene Schicht findet ihre eigenen.</translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation>Ein Gewicht von −1 für das Produkt genügt.</translation>
    </message>
    <message>
        <source>- A hidden layer gives every input new coordinates.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.

With smooth neurons the plane will bend instead of collapsing. You will see that in lesson 8.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation>- Eine verborgene Schicht gibt jeder Eingabe neue Koordinaten.
- Schwellenneuronen ziehen ganze Gebiete zu Ecken zusammen.
- Das Ausgabeneuron ist ein Perzeptron auf diesen Koordinaten.
- Ein selbst gebautes Merkmal kann dasselbe leisten.

Mit glatten Neuronen biegt sich die Ebene, statt zusammenzufallen. Das siehst du in Lektion 8.
</translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>Muss der neue Raum mehr Dimensionen haben als die Eingabe?</translation>
    </message>
    <message>
        <source>Yes: only extra dimensions can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>Ja: Nur mit mehr Dimensionen ist XOR trennbar.</translation>
    </message>
    <message>
        <source>The feature $x_1 x_2$ did add one. But this hidden plane has two dimensions, just like the input.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>Das Merkmal $x_1 x_2$ fügte zwar eine hinzu. Doch diese verborgene Ebene hat zwei Dimensionen, wie die Eingabe.</translation>
    </message>
    <message>
        <source>No: it is enough to rearrange the points.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>Nein: Es genügt, die Punkte umzuordnen.</translation>
    </message>
    <message>
        <source>Here two dimensions map to two. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>Hier werden zwei Dimensionen auf zwei abgebildet. Es zählt, wo die Punkte landen.</translation>
    </message>
    <message>
        <source>Why the bend matters</source>
        <extracomment>activations, title</extracomment>
        <translation>Wozu die Biegung?</translation>
    </message>
    <message>
        <source>Layers with no bend</source>
        <extracomment>activations, linear-layers: title</extracomment>
        <translation>Schichten ohne Biegung</translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, and why a smooth bend lets them learn.

What a neuron does to its sum is its [activation function](term:activation-function). So far that was a hard limiter. Suppose that the hidden neurons were *linear* instead, and simply passed on their sums.

A weighted sum of weighted sums is again a weighted sum. The table under the plot shows the single neuron that does exactly what this whole network does. Edit any weight and see.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation>**In dieser Lektion** erfährst du, warum Neuronen eine Biegung brauchen und warum eine glatte sie lernen lässt.

Was ein Neuron mit seiner Summe macht, ist seine [Aktivierungsfunktion](term:activation-function). Bisher war das eine Schwellenfunktion. Angenommen, die verborgenen Neuronen wären *linear* und gäben ihre Summen einfach weiter.

Eine gewichtete Summe gewichteter Summen ist wieder eine gewichtete Summe. Die Tabelle unter der Grafik zeigt das eine Neuron, das genau dasselbe tut wie das ganze Netz. Ändere ein Gewicht und sieh selbst.
</translation>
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
        <source>Ten linear layers collapse into one neuron, just as these do.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Zehn lineare Schichten fallen zu einem Neuron zusammen, wie diese hier.</translation>
    </message>
    <message>
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Bis zu zehn gerade Stücke.</translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron, and linear neurons have none.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Eine Ecke braucht eine Biegung in einem Neuron, und lineare haben keine.</translation>
    </message>
    <message>
        <source>Still one straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Weiterhin nur eine Gerade.</translation>
    </message>
    <message>
        <source>Without a bend, more layers add nothing.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Ohne Biegung bringen mehr Schichten nichts.</translation>
    </message>
    <message>
        <source>Learning is walking downhill</source>
        <extracomment>activations, loss: title</extracomment>
        <translation>Lernen heißt bergab gehen</translation>
    </message>
    <message>
        <source>Counting mistakes is crude: it cannot tell a near miss from a wild one. A [loss](term:loss) can. The *squared error* of a row is

$$L = \tfrac{1}{2}(y - t)^2$$

and the network’s loss is the mean over all rows.

Here one linear neuron, $y = w_1 \cdot x$, should fit four points. The curve shows the loss for every value of $w_1$. Its slope says which way is downhill, even if we cannot see the whole curve. To learn is to follow that slope.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation>Fehler zu zählen ist grob: Knapp daneben zählt wie weit daneben. Ein [Verlust](term:loss) unterscheidet das. Der *quadratische Fehler* einer Zeile ist

$$L = \tfrac{1}{2}(y - t)^2$$

und der Verlust des Netzes ist das Mittel über alle Zeilen.

Hier soll ein lineares Neuron, $y = w_1 \cdot x$, vier Punkte annähern. Die Kurve zeigt den Verlust für jeden Wert von $w_1$. Ihre Steigung verrät, wo es bergab geht, auch wenn wir nicht die ganze Kurve sehen. Lernen heißt, diesem Gefälle zu folgen.
</translation>
    </message>
    <message>
        <source>Drag the dot downhill, or edit $w_1$, until the loss is 0.05 or less.</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>Ziehe den Punkt bergab oder ändere $w_1$, bis der Verlust höchstens 0,05 ist.</translation>
    </message>
    <message>
        <source>The slope is negative, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>Die Steigung ist negativ, ein größeres Gewicht senkt also den Verlust.</translation>
    </message>
    <message>
        <source>At the bottom the slope is zero, and the line fits.</source>
        <extracomment>activations, loss: once solved</extracomment>
        <translation>Ganz unten ist die Steigung null, und die Gerade passt.</translation>
    </message>
    <message>
        <source>The lowest point is near $w_1 = 1.5$.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation>Der tiefste Punkt liegt nahe $w_1 = 1,5$.</translation>
    </message>
    <message>
        <source>A step has no slope</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation>Stufen ohne Steigung</translation>
    </message>
    <message>
        <source>The dashed line is the loss of a step neuron against one weight. It is flat, then it jumps. Standing on a flat part, you cannot tell which way is down.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

Now there is a slope everywhere. The slider multiplies $z$, to make the S steeper. Push it up and watch the slope at the dot.
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation>Die gestrichelte Linie zeigt den Verlust eines Stufenneurons über einem Gewicht. Sie ist flach und springt dann. Auf einem flachen Stück merkst du nicht, wo es abwärts geht.

Die durchgezogene Kurve ersetzt die Stufe durch eine [Sigmoide](term:sigmoid), ein glattes S, das von 0 auf 1 steigt:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

Nun gibt es überall eine Steigung. Der Regler multipliziert $z$ und macht das S steiler. Schiebe ihn hoch und beobachte die Steigung am Punkt.
</translation>
    </message>
    <message>
        <source>The sigmoid, at steepness 1</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation>Die Sigmoide bei Steilheit 1</translation>
    </message>
    <message>
        <source>What is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>Was ist das wahre Problem der Schwellenneuronen?</translation>
    </message>
    <message>
        <source>They can: you built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Doch: In Lektion 4 hast du so ein Netz gebaut.</translation>
    </message>
    <message>
        <source>They give learning no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Sie bieten dem Lernen keine Steigung.</translation>
    </message>
    <message>
        <source>Good weights exist, but walking downhill cannot find them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Gute Gewichte gibt es, doch bergab gehend findet man sie nicht.</translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Ihr Verlust kann nie null werden.</translation>
    </message>
    <message>
        <source>Look at the dashed line: it does reach zero. Nothing points the way there.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Sieh die gestrichelte Linie an: Sie erreicht null. Nur weist nichts den Weg dorthin.</translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation>Drei Biegungen</translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. The dashed curve is each one’s slope, or derivative.

- The **sigmoid** runs from 0 to 1. Its slope is $y \cdot (1 - y)$.
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is $1 - y^2$.
- [ReLU](term:relu) is 0 for a negative sum and the sum itself otherwise. Its slope is 0 or 1.

Change the bias to move the dot, and compare the tabs.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation>In der Praxis leisten drei Aktivierungsfunktionen die meiste Arbeit. Die gestrichelte Kurve ist jeweils die Steigung, also die Ableitung.

- Die **Sigmoide** läuft von 0 bis 1. Ihre Steigung ist $y \cdot (1 - y)$.
- [Tanh](term:tanh) ist dasselbe S, von −1 bis 1. Seine Steigung ist $1 - y^2$.
- [ReLU](term:relu) ist 0 bei negativer Summe, sonst die Summe selbst. Die Steigung ist 0 oder 1.

Bewege den Punkt über den Bias und vergleiche die Reiter.
</translation>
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
        <source>At $z = 4$, which one still has a good slope?</source>
        <extracomment>activations, three-bends: prompt</extracomment>
        <translation>Welche hat bei $z = 4$ noch eine gute Steigung?</translation>
    </message>
    <message>
        <source>The sigmoid.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>Die Sigmoide.</translation>
    </message>
    <message>
        <source>It has almost reached 1 and levelled off: its slope is under 0.02.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>Sie ist fast bei 1 und abgeflacht: Ihre Steigung liegt unter 0,02.</translation>
    </message>
    <message>
        <source>Tanh.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>Tanh.</translation>
    </message>
    <message>
        <source>It levels off even sooner: its slope there is about 0.001.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>Er flacht noch früher ab: Seine Steigung ist dort etwa 0,001.</translation>
    </message>
    <message>
        <source>ReLU.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>ReLU.</translation>
    </message>
    <message>
        <source>Its slope stays 1, while the S-curves go flat and learn slowly. That is why large networks favour it.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>Ihre Steigung bleibt 1, während die S-Kurven abflachen und langsam lernen. Darum ist sie in großen Netzen beliebt.</translation>
    </message>
    <message>
        <source>One sigmoid neuron</source>
        <extracomment>activations, one-sigmoid: title</extracomment>
        <translation>Ein Sigmoidneuron</translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is: near 1 for “surely high”, near 0 for “surely low”. The shading is deeper where it is surer. A row counts as right when $y$ is on its target’s side of 0.5.

Statisticians know a single sigmoid neuron as *logistic regression*.

This one can walk downhill on its loss by itself; the next lesson shows how. Here it meets XOR.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation>Die Ausgabe einer Sigmoide zeigt, wie sicher das Neuron ist: nahe 1 heißt „sicher hoch“, nahe 0 „sicher niedrig“. Je sicherer, desto kräftiger die Färbung. Eine Zeile gilt als richtig, wenn $y$ auf derselben Seite von 0,5 liegt wie ihr Zielwert.

In der Statistik heißt ein einzelnes Sigmoidneuron *logistische Regression*.

Dieses hier kann auf seinem Verlust von selbst bergab gehen; wie, zeigt die nächste Lektion. Hier trifft es auf XOR.
</translation>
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
        <source>$y = 0.5$ exactly where $z = 0$, and that is still a straight line. Press **Play**.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0,5$ gilt genau bei $z = 0$, und das ist weiterhin eine Gerade. Drücke **Start**.</translation>
    </message>
    <message>
        <source>No: the boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>Nein: Die Grenze bleibt gerade.</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$. Press **Play**: it ends up saying about 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0,5$ gilt genau bei $z = 0$. Drücke **Start**: Am Ende sagt es für jede Zeile etwa 0,5.</translation>
    </message>
    <message>
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation>Der Vorwärtslauf</translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is called the [forward pass](term:forward-pass).

Every neuron does the same two things. It forms its sum $z$, and then applies its activation function. Its result becomes an input of the next layer.

Press **Step** to follow one row through this network, a neuron at a time. The hidden neurons are ReLUs and the output is linear.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation>Die Ausgabe eines Netzes Schicht für Schicht zu berechnen, nennt man [Vorwärtslauf](term:forward-pass).

Jedes Neuron tut dieselben zwei Dinge. Es bildet seine Summe $z$ und wendet dann seine Aktivierungsfunktion an. Das Ergebnis wird zur Eingabe der nächsten Schicht.

Verfolge mit **Schritt** eine Zeile durch dieses Netz, Neuron für Neuron. Die verborgenen Neuronen sind ReLUs, die Ausgabe ist linear.
</translation>
    </message>
    <message>
        <source>The weight from $h_2$ to $y$ is −3. How much does it add to $y$ for this row?</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation>Das Gewicht von $h_2$ zu $y$ ist −3. Wie viel trägt es in dieser Zeile zu $y$ bei?</translation>
    </message>
    <message>
        <source>A weight is multiplied by its input. What is $h_2$?</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>Ein Gewicht wird mit seiner Eingabe multipliziert. Wie groß ist $h_2$?</translation>
    </message>
    <message>
        <source>That is −3 times the *sum* of $h_2$. ReLU turns that sum into 0 first.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>Das ist −3 mal die *Summe* von $h_2$. ReLU macht aus dieser Summe vorher 0.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>activations, forward-pass: option</extracomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is −2, so ReLU switches it off, and $-3 \cdot 0 = 0$.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>Die Summe von $h_2$ ist −2, also schaltet ReLU es ab, und $-3 \cdot 0 = 0$.</translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation>Dein Vorwärtslauf</translation>
    </message>
    <message>
        <source>Now it is your turn. The input is $x = ({input.1}, {input.2})$.

Go a neuron at a time. First find its sum: the bias, plus each weight times its input. Then apply ReLU, which turns a negative sum into 0 and leaves any other alone.

The output neuron is linear, so $y$ is simply its sum.
</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation>Jetzt bist du dran. Die Eingabe ist $x = ({input.1}; {input.2})$.

Geh Neuron für Neuron vor. Bilde zuerst die Summe: den Bias plus jedes Gewicht mal seine Eingabe. Wende dann ReLU an: Eine negative Summe wird zu 0, jede andere bleibt, wie sie ist.

Das Ausgabeneuron ist linear, $y$ ist also einfach seine Summe.
</translation>
    </message>
    <message>
        <source>Enter each hidden neuron’s sum and output, and then $y$.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation>Gib Summe und Ausgabe jedes verborgenen Neurons ein, dann $y$.</translation>
    </message>
    <message>
        <source>Use the row of $h_1$ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>Nimm die Zeile von $h_1$ in der Gewichtstabelle.</translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and $z_1$.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>ReLU liefert das Maximum von 0 und $z_1$.</translation>
    </message>
    <message>
        <source>Use the row of $h_2$ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>Nimm die Zeile von $h_2$ in der Gewichtstabelle.</translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and $z_2$.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>ReLU liefert das Maximum von 0 und $z_2$.</translation>
    </message>
    <message>
        <source>Weigh $h_1$ and $h_2$, not their sums, and add the bias.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>Gewichte $h_1$ und $h_2$, nicht ihre Summen, und addiere den Bias.</translation>
    </message>
    <message>
        <source>Press **Step**: the arithmetic panel sets up each sum, and leaves the result to you.</source>
        <extracomment>activations, your-pass: hint</extracomment>
        <translation>Drücke **Schritt**: Der Rechenweg stellt jede Summe auf und überlässt dir das Ergebnis.</translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- The loss measures how wrong the network is. Learning walks downhill on it.
- A step has no slope to follow. Sigmoid, tanh and ReLU do.
- One smooth neuron still has a straight boundary.

This network has a hidden layer of sigmoids, and computes XOR.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation>- Ohne Biegung fallen beliebig viele Schichten zu einer zusammen.
- Der Verlust misst, wie falsch das Netz liegt. Lernen geht auf ihm bergab.
- Eine Stufe hat keine Steigung, der man folgen kann. Sigmoide, tanh und ReLU schon.
- Auch ein glattes Neuron hat allein eine gerade Grenze.

Dieses Netz hat eine verborgene Schicht aus Sigmoiden und berechnet XOR.
</translation>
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
        <source>A bend in the hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Eine Biegung in den verborgenen Neuronen.</translation>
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
        <source>This network manages with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Dieses Netz kommt mit zweien aus.</translation>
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
        <source>**In this lesson** you will work out how every weight, even a hidden one, affects the loss, and use that to train it.

This network’s output is wrong. Some of the blame belongs to the hidden neurons, so their weights should change too.

Recall the perceptron rule:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

Try to apply it to the neuron $h_1$. Look in the table for what you need.
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation>**In dieser Lektion** berechnest du, wie jedes Gewicht, auch ein verborgenes, den Verlust beeinflusst, und trainierst es damit.

Die Ausgabe dieses Netzes ist falsch. Einen Teil der Schuld tragen die verborgenen Neuronen; auch ihre Gewichte sollten sich also ändern.

Zur Erinnerung die Perzeptronregel:

$$\text{neues } w = w + \text{Rate} \cdot (t - y) \cdot x$$

Versuche, sie auf das Neuron $h_1$ anzuwenden. Suche in der Tabelle, was du dafür brauchst.
</translation>
    </message>
    <message>
        <source>Can the perceptron rule train the hidden layer?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation>Kann die Perzeptronregel die verborgene Schicht trainieren?</translation>
    </message>
    <message>
        <source>Yes, using the target of the output.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Ja, mit dem Zielwert der Ausgabe.</translation>
    </message>
    <message>
        <source>Then both hidden neurons would try to be XOR, which no single neuron can be.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Dann wollten beide verborgenen Neuronen XOR sein, und das kann kein einzelnes Neuron.</translation>
    </message>
    <message>
        <source>Yes, one layer at a time.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Ja, Schicht für Schicht.</translation>
    </message>
    <message>
        <source>Whichever layer goes first, the rule needs a target for each of its neurons.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Egal, welche Schicht beginnt: Die Regel braucht für jedes ihrer Neuronen einen Zielwert.</translation>
    </message>
    <message>
        <source>No: a hidden neuron has no target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Nein: Verborgene Neuronen haben keinen Zielwert.</translation>
    </message>
    <message>
        <source>The data says only what $y$ should be. We need another way to pass the blame back.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Die Daten sagen nur, was $y$ sein soll. Wir müssen die Schuld anders zurückreichen.</translation>
    </message>
    <message>
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation>Sicher, aber falsch</translation>
    </message>
    <message>
        <source>Before we walk downhill, we must choose the hill. This sigmoid neuron should say 1, but says {output.1.1}. It is sure, and wrong.

Squared error can never exceed $\tfrac{1}{2}$ here, and it goes flat where the sigmoid does. [Cross-entropy](term:cross-entropy) uses the natural logarithm:

&gt; $L = -\ln y$ if the target is 1
&gt;
&gt; $L = -\ln(1 - y)$ if it is 0

Change the bias to move along both curves.
</source>
        <extracomment>backprop, two-losses: text</extracomment>
        <translation>Bevor wir bergab gehen, müssen wir den Berg wählen. Dieses Sigmoidneuron soll 1 sagen, sagt aber {output.1.1}. Es ist sich sicher und irrt.

Der quadratische Fehler übersteigt hier nie $\tfrac{1}{2}$ und flacht ab, wo die Sigmoide es tut. Die [Kreuzentropie](term:cross-entropy) nutzt den natürlichen Logarithmus:

&gt; $L = -\ln y$ bei Zielwert 1
&gt;
&gt; $L = -\ln(1 - y)$ bei Zielwert 0

Ändere den Bias, um beide Kurven abzufahren.
</translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation>Zwei Verluste</translation>
    </message>
    <message>
        <source>At $z = -4$, which loss will correct the mistake faster?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>Welcher Verlust korrigiert den Fehler bei $z = -4$ schneller?</translation>
    </message>
    <message>
        <source>Squared error, because it is lower.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>Der quadratische Fehler: Er ist kleiner.</translation>
    </message>
    <message>
        <source>The height does not matter; the slope does. Squared error is almost flat there.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>Nicht die Höhe zählt, sondern die Steigung. Der quadratische Fehler ist dort fast flach.</translation>
    </message>
    <message>
        <source>Cross-entropy, because it is steeper.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>Die Kreuzentropie: Sie ist steiler.</translation>
    </message>
    <message>
        <source>The worse the mistake, the harder it pushes. So it is the usual loss for classes.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>Je schlimmer der Fehler, desto stärker schiebt sie. Darum ist sie der übliche Verlust für Klassen.</translation>
    </message>
    <message>
        <source>Both alike: they want the same answer.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>Beide gleich: Sie wollen dieselbe Antwort.</translation>
    </message>
    <message>
        <source>They share their goal, but one is steep at −4 and the other nearly flat.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>Ihr Ziel ist dasselbe, doch einer ist bei −4 steil, der andere fast flach.</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation>Gradientenabstieg</translation>
    </message>
    <message>
        <source>With two weights, the loss is a landscape. This map shows it from above, paler where it is lower. In a larger network, all other weights would be held still for such a map.

The slopes along all the weights make up the *gradient*, which points uphill. [Gradient descent](term:gradient-descent) steps the other way:

$$\text{new } w = w - \text{rate} \cdot \frac{\partial L}{\partial w}$$

Read $\partial L/\partial w$ as “the slope of the loss along $w$”. Click the map to start elsewhere.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation>Bei zwei Gewichten ist der Verlust eine Landschaft. Diese Karte zeigt sie von oben: je tiefer, desto blasser. In einem größeren Netz hielte man dafür alle anderen Gewichte fest.

Die Steigungen entlang aller Gewichte bilden den *Gradienten*; er zeigt bergauf. Der [Gradientenabstieg](term:gradient-descent) geht in die Gegenrichtung:

$$\text{neues } w = w - \text{Rate} \cdot \frac{\partial L}{\partial w}$$

Lies $\partial L/\partial w$ als „Steigung des Verlusts entlang $w$“. Klicke in die Karte, um woanders zu starten.
</translation>
    </message>
    <message>
        <source>Small rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Kleine Rate</translation>
    </message>
    <message>
        <source>Good rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Gute Rate</translation>
    </message>
    <message>
        <source>Wild rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Wilde Rate</translation>
    </message>
    <message>
        <source>Every step heads downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>Jeder Schritt zielt bergab. Kann der Verlust je steigen?</translation>
    </message>
    <message>
        <source>No, never.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>Nein, nie.</translation>
    </message>
    <message>
        <source>It heads downhill from where it *starts*. Play the wild rate: each step lands higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Bergab geht es dort, wo er *beginnt*. Starte die wilde Rate: Jeder Schritt landet höher am Gegenhang.</translation>
    </message>
    <message>
        <source>Yes, if the step is too long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>Ja, wenn der Schritt zu lang ist.</translation>
    </message>
    <message>
        <source>It can leap across the valley and land higher up. Play all three tabs.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Er kann das Tal überspringen und höher landen. Starte alle drei Reiter.</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation>Die Kettenregel</translation>
    </message>
    <message>
        <source>How do we find a slope? In one neuron, the weight changes $z$, which changes $y$, which changes $L$. The *chain rule* says to multiply the slopes of those three links.

For squared error they are $y - t$, then the sigmoid’s $y \cdot (1 - y)$, then the input $x$. The first two make the neuron’s blame, $\delta$ (delta):

$$\delta = (y - t) \cdot y \cdot (1 - y)$$
&gt;
$$\frac{\partial L}{\partial w_1} = \delta \cdot x$$

Here $x = {input.1}$ and $t = {target.1}$.
</source>
        <extracomment>backprop, chain-rule: text</extracomment>
        <translation>Wie finden wir eine Steigung? In einem Neuron ändert das Gewicht $z$, dieses ändert $y$ und dieses $L$. Nach der *Kettenregel* multipliziert man die Steigungen dieser drei Glieder.

Beim quadratischen Fehler sind das $y - t$, dann $y \cdot (1 - y)$ von der Sigmoide, dann die Eingabe $x$. Die ersten zwei ergeben die Schuld des Neurons, $\delta$ (Delta):

$$\delta = (y - t) \cdot y \cdot (1 - y)$$
&gt;
$$\frac{\partial L}{\partial w_1} = \delta \cdot x$$

Hier ist $x = {input.1}$ und $t = {target.1}$.
</translation>
    </message>
    <message>
        <source>Work along the chain, to three decimals.</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>Rechne die Kette auf drei Nachkommastellen durch.</translation>
    </message>
    <message>
        <source>Multiply $y - t$ by $y$ and by $1 - y$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Multipliziere $y - t$ mit $y$ und mit $1 - y$.</translation>
    </message>
    <message>
        <source>Multiply $\delta$ by the input.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Multipliziere $\delta$ mit der Eingabe.</translation>
    </message>
    <message>
        <source>First find $z = b + w_1 \cdot x$, and then $y = 1 / (1 + e^{-z})$.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>Berechne erst $z = b + w_1 \cdot x$, dann $y = 1 / (1 + e^{-z})$.</translation>
    </message>
    <message>
        <source>Passing the blame back</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation>Die Schuld zurückreichen</translation>
    </message>
    <message>
        <source>A hidden neuron has no target, but it does have a $\delta$: that of the neuron it feeds, times the weight between them, times its own slope. Handing $\delta$ back like this is [backpropagation](term:backpropagation).

One training step has three parts:

1. **Forward:** compute every output.
2. **Backward:** compute every $\delta$, last layer first. A weight’s slope is its neuron’s $\delta$ times its input.
3. **Update:** move every weight against its slope.

The loss is now {loss}.
</source>
        <extracomment>backprop, one-step: text</extracomment>
        <translation>Ein verborgenes Neuron hat keinen Zielwert, aber ein $\delta$: das des nachfolgenden Neurons mal das Gewicht dazwischen mal seine eigene Steigung. $\delta$ so zurückzureichen heißt [Backpropagation](term:backpropagation).

Ein Trainingsschritt hat drei Teile:

1. **Vorwärts:** Berechne jede Ausgabe.
2. **Rückwärts:** Berechne jedes $\delta$, die letzte Schicht zuerst. Die Steigung eines Gewichts ist das $\delta$ seines Neurons mal seine Eingabe.
3. **Update:** Bewege jedes Gewicht gegen seine Steigung.

Der Verlust ist jetzt {loss}.
</translation>
    </message>
    <message>
        <source>Press **Step** through one whole training step, and see the loss fall.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation>Geh mit **Schritt** einen ganzen Trainingsschritt durch und sieh den Verlust sinken.</translation>
    </message>
    <message>
        <source>One step moved all nine numbers, each by its share of the blame. Step on, and it falls again.</source>
        <extracomment>backprop, one-step: once solved</extracomment>
        <translation>Ein Schritt hat alle neun Zahlen bewegt, jede nach ihrem Teil der Schuld. Mach weiter, und der Verlust sinkt erneut.</translation>
    </message>
    <message>
        <source>Three neurons forward, three back, and then the update.</source>
        <extracomment>backprop, one-step: solution</extracomment>
        <translation>Drei Neuronen vorwärts, drei rückwärts, dann das Update.</translation>
    </message>
    <message>
        <source>Check it with a nudge</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation>Probe durch Anstupsen</translation>
    </message>
    <message>
        <source>Click any weight, in the diagram or the table. The arithmetic shows the chain of products that gives its slope.

There is a slower way to find a slope, which needs no calculus: nudge the weight a little up and a little down, and see how much the loss changes. That is the *measured slope*.

The two agree for every weight. But nudging takes two forward passes *per weight*, while backpropagation finds every slope in one pass back.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation>Klicke im Diagramm oder in der Tabelle auf ein Gewicht. Der Rechenweg zeigt die Kette von Produkten, die seine Steigung ergibt.

Es geht auch langsamer, ganz ohne Ableiten: Stupse das Gewicht etwas nach oben und nach unten und miss, wie stark sich der Verlust ändert. Das ist die *gemessene Steigung*.

Beide stimmen für jedes Gewicht überein. Doch Anstupsen kostet zwei Vorwärtsläufe *pro Gewicht*; Backpropagation findet alle Steigungen in einem Rückwärtslauf.
</translation>
    </message>
    <message>
        <source>Select the weight from $x_2$ to $h_2$. What is its slope?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation>Wähle das Gewicht von $x_2$ zu $h_2$. Wie groß ist seine Steigung?</translation>
    </message>
    <message>
        <source>It is $\delta_2$ times the input $x_2$.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation>Sie ist $\delta_2$ mal die Eingabe $x_2$.</translation>
    </message>
    <message>
        <source>It is in the row of $h_2$, under “from $x_2$”. Then read the shaded line of the arithmetic.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation>Es steht in der Zeile von $h_2$ unter „von $x_2$“. Lies dann die hinterlegte Zeile im Rechenweg.</translation>
    </message>
    <message>
        <source>Its slope is positive, so gradient descent will make this weight smaller.</source>
        <extracomment>backprop, nudge: once solved</extracomment>
        <translation>Die Steigung ist positiv, also verkleinert der Gradientenabstieg dieses Gewicht.</translation>
    </message>
    <message>
        <source>- Hidden neurons have no targets, so the perceptron rule cannot train them.
- Gradient descent moves each weight against the slope of the loss. The rate must be neither tiny nor wild.
- Backpropagation finds all those slopes with the chain rule, from the output backwards.

Now we have all that we need to learn XOR.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation>- Verborgene Neuronen haben keine Zielwerte; die Perzeptronregel kann sie nicht trainieren.
- Der Gradientenabstieg bewegt jedes Gewicht gegen die Steigung des Verlusts. Die Rate darf weder winzig noch wild sein.
- Backpropagation findet all diese Steigungen mit der Kettenregel, von der Ausgabe rückwärts.

Nun haben wir alles, um XOR zu lernen.
</translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>Was wandert rückwärts durch das Netz?</translation>
    </message>
    <message>
        <source>The targets, so that each layer can use the perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Die Zielwerte, damit jede Schicht die Perzeptronregel nutzen kann.</translation>
    </message>
    <message>
        <source>No hidden neuron is ever given a target. It only learns which way its sum should move.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Kein verborgenes Neuron erhält je einen Zielwert. Es erfährt nur, wohin sich seine Summe bewegen soll.</translation>
    </message>
    <message>
        <source>Each neuron’s $\delta$: the slope of the loss along its sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Das $\delta$ jedes Neurons: die Steigung des Verlusts entlang seiner Summe.</translation>
    </message>
    <message>
        <source>From $\delta$, one multiplication gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Aus $\delta$ ergibt eine Multiplikation die Steigung jedes Gewichts.</translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Die Ausgaben, bis sie wieder Eingaben sind.</translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The backward pass reuses them, but carries slopes.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Ausgaben wandern nur vorwärts. Der Rückwärtslauf nutzt sie, transportiert aber Steigungen.</translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation>Das Netz lernt XOR</translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation>Beim Lernen zusehen</translation>
    </message>
    <message>
        <source>**In this lesson** a network finds its own way to XOR. You will disturb it, and see it get stuck.

It is the 2-2-1 network again, now of sigmoids $\sigma$:

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$
&gt;
$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

It starts from small random weights. In each epoch, backpropagation finds the slopes of the cross-entropy loss, averaged over all four rows, and takes one step.

For a while, little seems to happen. Keep an eye on the hidden plane.
</source>
        <extracomment>sigmoid-xor, learn: text</extracomment>
        <translation>**In dieser Lektion** findet ein Netz selbst den Weg zu XOR. Du störst es dabei und siehst, wie es stecken bleibt.

Es ist wieder das 2-2-1-Netz, nun aus Sigmoiden $\sigma$:

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$
&gt;
$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

Es startet mit kleinen Zufallsgewichten. In jeder Epoche bestimmt Backpropagation die Steigungen der Kreuzentropie, gemittelt über alle vier Zeilen, und macht einen Schritt.

Eine Weile scheint wenig zu geschehen. Behalte die verborgene Ebene im Auge.
</translation>
    </message>
    <message>
        <source>Press **Play**. Bring every output within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>Drücke **Start**. Bringe jede Ausgabe bis auf 0,1 an ihren Zielwert.</translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to see the moment it found the way.</source>
        <extracomment>sigmoid-xor, learn: once solved</extracomment>
        <translation>Niemand hat den verborgenen Neuronen gesagt, was sie tun sollen. Suche auf der Zeitleiste den Moment des Durchbruchs.</translation>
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
        <source>The first tab holds the weights that the network has after 1,000 epochs. The others hold the two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines. Then look at the sizes of the learned weights. A sigmoid with large weights is steep, and so acts almost like a step.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation>Der erste Reiter zeigt die Gewichte des Netzes nach 1000 Epochen. Die anderen zeigen die zwei Netze aus Schwellenneuronen von Lektion 4, alle in 0/1-Kodierung.

Vergleiche die gestrichelten Geraden. Achte dann auf die Größe der gelernten Gewichte. Eine Sigmoide mit großen Gewichten ist steil und wirkt fast wie eine Stufe.
</translation>
    </message>
    <message>
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Hand-made: one strip</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Gebaut: ein Streifen</translation>
    </message>
    <message>
        <source>Hand-made: OR and NAND</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Gebaut: OR und NAND</translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>Welchen Entwurf hat das Training wiederentdeckt?</translation>
    </message>
    <message>
        <source>One strip, with the two circles inside it.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>Einen Streifen mit den zwei Kreisen darin.</translation>
    </message>
    <message>
        <source>Its weights are roughly the hand-made ones, several times over. Other starts find other designs.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Seine Gewichte sind grob ein Vielfaches der von Hand gewählten. Andere Starts finden andere Entwürfe.</translation>
    </message>
    <message>
        <source>OR and NAND.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>OR und NAND.</translation>
    </message>
    <message>
        <source>Those lines run the other way, with the two crosses between them.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Deren Geraden laufen andersherum, mit den zwei Kreuzen dazwischen.</translation>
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
        <source>Folding the plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation>Die Ebene falten</translation>
    </message>
    <message>
        <source>Move the slider to carry the square of inputs, with its grid, into the hidden plane.

Hard limiters would crush it into three corners. Sigmoids bend and squeeze it smoothly, so that nearby points stay near each other.

At the end, one straight line separates the crosses from the circles. Carried back to the input plane, that line is the decision boundary.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation>Führe das Quadrat der Eingaben samt Gitter mit dem Regler in die verborgene Ebene.

Schwellenneuronen würden es in drei Ecken pressen. Sigmoiden biegen und stauchen es sanft, sodass nahe Punkte nah beieinander bleiben.

Am Ende trennt eine Gerade die Kreuze von den Kreisen. In die Eingabeebene zurückgeführt, ist diese Gerade die Entscheidungsgrenze.
</translation>
    </message>
    <message>
        <source>Which rows does the hidden layer bring together?</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation>Welche Zeilen führt die verborgene Schicht zusammen?</translation>
    </message>
    <message>
        <source>The two crosses, rows 2 and 3.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>Die zwei Kreuze, Zeile 2 und 3.</translation>
    </message>
    <message>
        <source>They end up far apart, at the two ends of the fold.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>Sie landen weit auseinander, an den beiden Enden der Falte.</translation>
    </message>
    <message>
        <source>The two circles, rows 1 and 4.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>Die zwei Kreise, Zeile 1 und 4.</translation>
    </message>
    <message>
        <source>They were at opposite corners. Now they nearly share a spot, and one line cuts them off.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>Sie lagen in Gegenecken. Nun fallen sie fast zusammen, und eine Gerade trennt sie ab.</translation>
    </message>
    <message>
        <source>All four.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>Alle vier.</translation>
    </message>
    <message>
        <source>Then the output neuron could not tell them apart.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>Dann könnte das Ausgabeneuron sie nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation>Pause, ändern, weiter</translation>
    </message>
    <message>
        <source>You can edit a weight at any moment of a run, and training goes on from there. The learning curve marks the edit, and the timeline still takes you back to before it.

This network has learned XOR. Let it run a little and pause. Then set the weight from $h_1$ to $y$ to 0, which cuts $h_1$ off, and play on.
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation>Du kannst ein Gewicht jederzeit im Lauf ändern; das Training geht von dort weiter. Die Lernkurve markiert den Eingriff, und die Zeitleiste führt dich weiterhin in die Zeit davor.

Dieses Netz hat XOR gelernt. Lass es kurz laufen und halte an. Setze dann das Gewicht von $h_1$ zu $y$ auf 0, was $h_1$ abtrennt, und lass es weiterlaufen.
</translation>
    </message>
    <message>
        <source>What will training do after that cut?</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation>Was tut das Training nach diesem Schnitt?</translation>
    </message>
    <message>
        <source>Nothing: a weight of 0 stays 0.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>Nichts: Ein Gewicht von 0 bleibt 0.</translation>
    </message>
    <message>
        <source>A weight’s slope depends on its input and on $\delta$, not on its own size. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>Die Steigung eines Gewichts hängt von seiner Eingabe und $\delta$ ab, nicht von seiner Größe. Probier es aus.</translation>
    </message>
    <message>
        <source>Start again from scratch.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>Es beginnt von vorn.</translation>
    </message>
    <message>
        <source>Training never starts again. It takes small steps from wherever it is. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>Das Training beginnt nie neu. Es geht in kleinen Schritten weiter, wo es gerade ist. Probier es aus.</translation>
    </message>
    <message>
        <source>Grow that weight back.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>Es lässt das Gewicht nachwachsen.</translation>
    </message>
    <message>
        <source>$h_1$ still draws a useful line, so the loss falls as its weight grows. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>$h_1$ zieht noch eine nützliche Gerade, also sinkt der Verlust, wenn sein Gewicht wächst. Probier es aus.</translation>
    </message>
    <message>
        <source>Twins stay twins</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation>Zwilling bleibt Zwilling</translation>
    </message>
    <message>
        <source>Why start from *random* weights? Here the two hidden neurons begin as twins, with equal incoming and equal outgoing weights.

Twins compute the same output, so they get the same blame, and so they get the same update. Play, and watch their rows in the table: they change, but never part.

Two twins draw only one line, and one line cannot solve XOR.
</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation>Warum mit *zufälligen* Gewichten starten? Hier beginnen die zwei verborgenen Neuronen als Zwillinge, mit gleichen ein- und ausgehenden Gewichten.

Zwillinge berechnen dieselbe Ausgabe, tragen also dieselbe Schuld und erhalten dasselbe Update. Starte und beobachte ihre Zeilen in der Tabelle: Sie ändern sich, aber stets im Gleichschritt.

Zwillinge ziehen nur eine Gerade, und eine Gerade kann XOR nicht lösen.
</translation>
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
        <source>A small difference is enough, and training makes it grow. Random starts provide one.</source>
        <extracomment>sigmoid-xor, twins: once solved</extracomment>
        <translation>Ein kleiner Unterschied genügt; das Training vergrößert ihn. Zufällige Starts sorgen für einen.</translation>
    </message>
    <message>
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation>Hier begann ein Gewicht bei −0,6 statt 0,6.</translation>
    </message>
    <message>
        <source>Some starts get stuck</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation>Manche Starts stecken fest</translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can end on a plateau, or in a hollow that is not the lowest, where the slope is almost zero.

Each tile is this network, trained from another random start. A ✗ marks one that is stuck. Click a tile and play to watch that run.

Then give the network a third and a fourth hidden neuron, and count again.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation>Der Gradientenabstieg spürt nur den Boden unter seinen Füßen. Er kann dort enden, wo die Steigung fast null ist: auf einem Plateau oder in einer Mulde, die nicht die tiefste ist.

Jede Kachel ist dieses Netz, von einem anderen Zufallsstart aus trainiert. Ein ✗ heißt: Es steckt fest. Klicke auf eine Kachel und starte, um den Lauf zu sehen.

Gib dem Netz dann ein drittes und viertes verborgenes Neuron und zähle erneut.
</translation>
    </message>
    <message>
        <source>Two hidden neurons are enough for XOR. How many of 100 starts will solve it?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation>Zwei verborgene Neuronen genügen für XOR. Wie viele von 100 Starts lösen es?</translation>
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
        <source>About three in four do. Spare hidden neurons open more ways down, and nearly all succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Etwa drei von vier. Zusätzliche verborgene Neuronen öffnen mehr Wege bergab, und fast alle schaffen es.</translation>
    </message>
    <message>
        <source>Hardly any.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Kaum einer.</translation>
    </message>
    <message>
        <source>Count the tiles: most of them succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Zähle die Kacheln: Die meisten schaffen es.</translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds two lines much like the ones you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Twin neurons never part, so starts must be random.
- Some starts get stuck. Spare neurons help.

This start is one of the unlucky ones. Play it, and then try the dice.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation>- Aus Zufallsgewichten findet Backpropagation zwei Geraden, ganz ähnlich deinen von Hand gewählten.
- Die verborgene Schicht faltet die Ebene, bis eine Gerade genügt.
- Zwillingsneuronen trennen sich nie; Starts müssen also zufällig sein.
- Manche Starts stecken fest. Zusätzliche Neuronen helfen.

Dieser Start hat Pech. Lass ihn laufen und probiere dann den Würfel.
</translation>
    </message>
    <message>
        <source>The loss has stopped falling, and a row is still wrong. What follows?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation>Der Verlust sinkt nicht mehr, und eine Zeile ist noch falsch. Was folgt daraus?</translation>
    </message>
    <message>
        <source>This network cannot compute XOR.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>Dieses Netz kann XOR nicht berechnen.</translation>
    </message>
    <message>
        <source>It is the same network that solved XOR on the first page. Only the start differs.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>Es ist dasselbe Netz, das auf der ersten Seite XOR gelöst hat. Nur der Start ist anders.</translation>
    </message>
    <message>
        <source>There is a mistake in backpropagation.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>Backpropagation rechnet falsch.</translation>
    </message>
    <message>
        <source>The slopes are right. They are just close to zero here.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>Die Steigungen stimmen. Sie sind hier nur fast null.</translation>
    </message>
    <message>
        <source>This start is stuck; another may do better.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>Dieser Start steckt fest; ein anderer kann gelingen.</translation>
    </message>
    <message>
        <source>A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>Eine Lösung kann existieren und doch unentdeckt bleiben.</translation>
    </message>
    <message>
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation>Drei Geraden, eine Kurve</translation>
    </message>
    <message>
        <source>Thirteen numbers at once</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation>Dreizehn Zahlen zugleich</translation>
    </message>
    <message>
        <source>**In this lesson** you will train one small network on three kinds of data, and compare it with a perceptron.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.

It trains with a [full batch](term:full-batch): the slopes are averaged over all {rows} points before each step. So one epoch is one step.

Press **Epoch** and watch the diagram.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation>**In dieser Lektion** trainierst du ein kleines Netz mit drei Arten von Daten und vergleichst es mit einem Perzeptron.

Dies ist ein 2-3-1-Netz. Seine drei tanh-Neuronen ziehen drei gestrichelte Geraden. Eine Sigmoidausgabe verschmilzt sie zu einer Grenze; der Verlust ist die Kreuzentropie.

Es trainiert mit [vollem Batch](term:full-batch): Vor jedem Schritt werden die Steigungen über alle {rows} Punkte gemittelt. Eine Epoche ist also ein Schritt.

Drücke **Epoche** und beobachte das Diagramm.
</translation>
    </message>
    <message>
        <source>How many numbers does one step move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>Wie viele Zahlen bewegt ein Schritt?</translation>
    </message>
    <message>
        <source>One: the weight that is most to blame.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>Eine: das Gewicht mit der größten Schuld.</translation>
    </message>
    <message>
        <source>Press **Epoch** and compare the labels. Every weight has a slope, and each moves by its own.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>Drücke **Epoche** und vergleiche die Werte. Jedes Gewicht hat eine eigene Steigung und bewegt sich danach.</translation>
    </message>
    <message>
        <source>Nine: the weights, but not the biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>Neun: die Gewichte, aber keinen Bias.</translation>
    </message>
    <message>
        <source>A bias is a weight whose input is always 1. It learns like the rest.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>Ein Bias ist ein Gewicht, dessen Eingabe immer 1 ist. Er lernt wie die anderen.</translation>
    </message>
    <message>
        <source>Thirteen: nine weights and four biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>Dreizehn: neun Gewichte, vier Bias-Werte.</translation>
    </message>
    <message>
        <source>All of them move together, each against its own slope.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>Alle bewegen sich zugleich, jede gegen ihre eigene Steigung.</translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation>Drei Arten von Daten</translation>
    </message>
    <message>
        <source>Separable</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Trennbar</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Überlappend</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Look at all three tabs. Where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation>Sieh dir alle drei Reiter an. Wo bleiben nach dem Training Ringe?</translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>Nirgends.</translation>
    </message>
    <message>
        <source>Play the overlapping tab. No smooth boundary can sort points that are mixed together.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Starte den Reiter „Überlappend“. Keine glatte Grenze kann vermischte Punkte sortieren.</translation>
    </message>
    <message>
        <source>On the overlapping clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>Bei den überlappenden Wolken.</translation>
    </message>
    <message>
        <source>There the loss levels off above zero, and the shading stays pale where the classes mix. Play all three.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Dort flacht der Verlust über null ab, und wo sich die Klassen mischen, bleibt die Färbung blass. Starte alle drei.</translation>
    </message>
    <message>
        <source>On the XOR clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>Bei den XOR-Wolken.</translation>
    </message>
    <message>
        <source>Play that tab: with a hidden layer, every ring goes.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Starte diesen Reiter: Mit verborgener Schicht verschwinden alle Ringe.</translation>
    </message>
    <message>
        <source>The perceptron, for comparison</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation>Das Perzeptron zum Vergleich</translation>
    </message>
    <message>
        <source>Here are the very same points, given to one perceptron.

Play each tab, and compare it with the page before. Look at how many rings are left, and also at whether the line ever comes to rest.

Just now the accuracy is {accuracy}.
</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation>Hier erhält ein einzelnes Perzeptron genau dieselben Punkte.

Starte jeden Reiter und vergleiche mit der vorigen Seite. Achte darauf, wie viele Ringe bleiben und ob die Gerade je zur Ruhe kommt.

Im Moment beträgt die Genauigkeit {accuracy}.
</translation>
    </message>
    <message>
        <source>Where does the hidden layer gain the most?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation>Wo bringt die verborgene Schicht am meisten?</translation>
    </message>
    <message>
        <source>On the separable clouds.</source>
        <extracomment>three-lines, perceptron: option</extracomment>
        <translation>Bei den trennbaren Wolken.</translation>
    </message>
    <message>
        <source>One line gets them all right already.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>Dort ordnet schon eine Gerade alles richtig zu.</translation>
    </message>
    <message>
        <source>Both leave some rings there. The network is calmer, but it cannot unmix the points.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>Dort lassen beide Ringe übrig. Das Netz ist ruhiger, kann die Punkte aber nicht entmischen.</translation>
    </message>
    <message>
        <source>A hidden layer helps when the classes have a shape that no line fits. It is no cure for noise.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>Eine verborgene Schicht hilft, wenn zur Form der Klassen keine Gerade passt. Gegen Rauschen hilft sie nicht.</translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation>Welche Gerade tut was?</translation>
    </message>
    <message>
        <source>Point at $h_1$, $h_2$ or $h_3$ in the diagram or the table to light up its line.

After training, look at how the solid boundary runs along one dashed line and then bends to follow another. The weights into $y$ say how much each line counts, and their signs say which side is which.

Try the dice, too. Each start shares out the work in its own way.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation>Zeige im Diagramm oder in der Tabelle auf $h_1$, $h_2$ oder $h_3$, um seine Gerade hervorzuheben.

Sieh nach dem Training, wie die durchgezogene Grenze einer gestrichelten Geraden folgt und dann zu einer anderen abbiegt. Die Gewichte zu $y$ sagen, wie viel jede Gerade zählt, ihre Vorzeichen, welche Seite welche ist.

Probiere auch den Würfel. Jeder Start verteilt die Arbeit anders.
</translation>
    </message>
    <message>
        <source>Train until every ring has gone.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>Trainiere, bis alle Ringe weg sind.</translation>
    </message>
    <message>
        <source>Now set one weight into $y$ to 0, to see what that line was doing.</source>
        <extracomment>three-lines, spotlight: once solved</extracomment>
        <translation>Setze nun ein Gewicht zu $y$ auf 0 und sieh, wozu diese Gerade gut war.</translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>three-lines, spotlight: solution</extracomment>
        <translation>Ein paar hundert Epochen reichen gut.</translation>
    </message>
    <message>
        <source>- One step of full-batch training moves every weight and bias.
- A few straight lines, blended smoothly, make a curved boundary.
- Where classes overlap, the loss levels off and some points stay wrong.

That ends the short path. The last three lessons go further.
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation>- Ein Trainingsschritt mit vollem Batch bewegt jedes Gewicht und jeden Bias.
- Wenige Geraden ergeben, sanft verschmolzen, eine gekrümmte Grenze.
- Wo Klassen überlappen, flacht der Verlust ab, und einige Punkte bleiben falsch.

Hier endet der kurze Weg. Die letzten drei Lektionen dienen der Vertiefung.
</translation>
    </message>
    <message>
        <source>After training, the output at some point in the overlap is 0.5. What does that mean?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation>Nach dem Training ist die Ausgabe an einem Punkt der Überlappung 0,5. Was heißt das?</translation>
    </message>
    <message>
        <source>The network has not trained for long enough.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>Das Netz hat nicht lange genug trainiert.</translation>
    </message>
    <message>
        <source>More epochs will not unmix the points. Around there, both classes really do occur.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>Mehr Epochen entmischen die Punkte nicht. Dort kommen wirklich beide Klassen vor.</translation>
    </message>
    <message>
        <source>Both classes are about equally likely there.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>Beide Klassen sind dort etwa gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Being unsure is the right answer where the data is mixed.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>Wo die Daten gemischt sind, ist Unsicherheit die richtige Antwort.</translation>
    </message>
    <message>
        <source>The point belongs to a third class.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>Der Punkt gehört zu einer dritten Klasse.</translation>
    </message>
    <message>
        <source>There are only two classes. The output says how sure the network is of the high one.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>Es gibt nur zwei Klassen. Die Ausgabe sagt, wie sicher das Netz die hohe erwartet.</translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation>Breiter und tiefer</translation>
    </message>
    <message>
        <source>Fencing in a circle</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation>Einen Kreis einzäunen</translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

The crosses lie inside a ring of circles. Each hidden neuron brings one straight line, and the output rounds off the corners between them.

Train with two hidden neurons first. Then use the slider to make the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation>**In dieser Lektion** siehst du, was mehr Neuronen und mehr Schichten leisten und wie sie des Guten zu viel tun.

Die Kreuze liegen in einem Ring aus Kreisen. Jedes verborgene Neuron steuert eine Gerade bei, und die Ausgabe rundet die Ecken dazwischen ab.

Trainiere erst mit zwei verborgenen Neuronen. Mach die Schicht dann mit dem Regler *breiter*.
</translation>
    </message>
    <message>
        <source>Get every point right with at most three hidden neurons.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation>Ordne alle Punkte mit höchstens drei verborgenen Neuronen richtig zu.</translation>
    </message>
    <message>
        <source>How many straight fences does it take to enclose a field?</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation>Wie viele gerade Zäune braucht man, um ein Feld einzuschließen?</translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Three can close a triangle.</source>
        <extracomment>deeper, circle: once solved</extracomment>
        <translation>Zwei Geraden lassen immer einen Ausgang. Drei können ein Dreieck schließen.</translation>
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
        <source>Two spiral arms would take a great many lines. So we go *deeper*: two hidden layers of eight tanh neurons, and then one of two.

Each layer works on the coordinates made by the one before. Because the last hidden layer has just two neurons, we can draw the very plane that the output neuron sees.

This network learns with *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation>Zwei Spiralarme bräuchten sehr viele Geraden. Also gehen wir *tiefer*: zwei verborgene Schichten aus je acht tanh-Neuronen, dann eine aus zweien.

Jede Schicht arbeitet mit den Koordinaten der vorigen. Da die letzte verborgene Schicht nur zwei Neuronen hat, können wir genau die Ebene zeichnen, die das Ausgabeneuron sieht.

Dieses Netz lernt mit *Adam*, einem Gradientenabstieg, der die Schrittweite jedes Gewichts anpasst.
</translation>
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
        <source>On the right, the arms have come apart. (Both start at the very centre, so one point there must stay wrong.)</source>
        <extracomment>deeper, spiral: once solved</extracomment>
        <translation>Rechts haben sich die Arme getrennt. (Beide beginnen genau in der Mitte; ein Punkt dort muss also falsch bleiben.)</translation>
    </message>
    <message>
        <source>It takes several hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation>Es dauert mehrere hundert Epochen.</translation>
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
        <source>A spiral.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Eine Spirale.</translation>
    </message>
    <message>
        <source>It looks like one in the input plane. Move the slider to the end to see what the neuron sees.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>So wirkt es in der Eingabeebene. Schiebe den Regler ans Ende, um zu sehen, was das Neuron sieht.</translation>
    </message>
    <message>
        <source>One straight line.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Eine Gerade.</translation>
    </message>
    <message>
        <source>It is still a single neuron. The layers before it have untwisted the spiral until a line is enough.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Es ist weiterhin ein einzelnes Neuron. Die Schichten davor haben die Spirale entwirrt, bis eine Gerade genügt.</translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Acht Geraden.</translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer. One neuron has one line.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Die gehören zur ersten verborgenen Schicht. Ein Neuron hat eine Gerade.</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation>Die Karte jedes Neurons</translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: blue where it is high and orange where it is low. The raised number in its name is its layer.

Read from the top down. Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation>Jedes kleine Quadrat zeigt die Ausgabe eines Neurons über der ganzen Eingabeebene: blau, wo sie hoch ist, orange, wo sie niedrig ist. Die Hochzahl im Namen nennt die Schicht.

Lies von oben nach unten. Jede Karte entsteht, indem man die Karten der vorigen Schicht gewichtet, addiert und das Ergebnis biegt.
</translation>
    </message>
    <message>
        <source>In which layer do the maps first have curved edges?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation>In welcher Schicht haben die Karten erstmals gekrümmte Kanten?</translation>
    </message>
    <message>
        <source>The first hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>In der ersten verborgenen.</translation>
    </message>
    <message>
        <source>Each of those neurons sees only $x_1$ and $x_2$, so its edge is one straight line.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Jedes dieser Neuronen sieht nur $x_1$ und $x_2$, seine Kante ist also eine Gerade.</translation>
    </message>
    <message>
        <source>The second hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>In der zweiten verborgenen.</translation>
    </message>
    <message>
        <source>It combines straight edges into curves, and the next layer combines curves into a spiral.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Sie verbindet gerade Kanten zu Kurven, und die nächste Schicht Kurven zu einer Spirale.</translation>
    </message>
    <message>
        <source>Only the output.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Erst in der Ausgabe.</translation>
    </message>
    <message>
        <source>Look at the maps marked (2): they already bend.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Sieh dir die Karten mit (2) an: Sie krümmen sich schon.</translation>
    </message>
    <message>
        <source>Learning too much</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation>Zu viel gelernt</translation>
    </message>
    <message>
        <source>Here is a wide network, with {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are the *test set*: they tell us how the network does on new data.

Fitting the accidents of the training points, at the cost of new ones, is called [overfitting](term:overfitting).

Accuracy: {accuracy} in training, {test-accuracy} on the test.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation>Dieses breite Netz hat {parameters} Gewichte und Bias-Werte, aber nur {rows} verrauschte Punkte zum Lernen.

Die {test-rows} umrahmten Punkte stammen aus denselben zwei Wolken, doch das Training sieht sie nie. Sie sind die *Testmenge* und zeigen, wie das Netz bei neuen Daten abschneidet.

Lernt es die Zufälle der Trainingspunkte auf Kosten neuer Punkte, heißt das [Überanpassung](term:overfitting).

Genauigkeit: {accuracy} im Training, {test-accuracy} im Test.
</translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the test loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation>Der Trainingsverlust wird fast auf null sinken. Was macht der Testverlust?</translation>
    </message>
    <message>
        <source>Fall with it.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Er sinkt mit.</translation>
    </message>
    <message>
        <source>Only at first. Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Nur anfangs. Drücke **Start** und beobachte die gestrichelte Kurve, sobald sich die Grenze schlängelt.</translation>
    </message>
    <message>
        <source>Fall at first, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Er sinkt erst und steigt dann.</translation>
    </message>
    <message>
        <source>The boundary twists around single stray points, and gets new ones wrong. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Die Grenze windet sich um einzelne Ausreißer und irrt bei neuen Punkten. Drücke **Start**.</translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation>Einfach bleiben</translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we add a *penalty* on large weights to what training minimises. Now a weight grows only if it helps with many points.

Any such pressure towards simple answers is called *regularisation*. Another is just to stop early.

This network has already overfitted. Raise the penalty and play on from here. Then try far too much.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation>Eine gewundene Grenze braucht große Gewichte. Also addieren wir zu dem, was das Training minimiert, einen *Strafterm* für große Gewichte. Nun wächst ein Gewicht nur, wenn es bei vielen Punkten hilft.

Jeder solche Druck hin zu einfachen Antworten heißt *Regularisierung*. Auch frühes Aufhören gehört dazu.

Dieses Netz ist schon überangepasst. Erhöhe den Strafterm und lass es weiterlaufen. Übertreibe es dann kräftig.
</translation>
    </message>
    <message>
        <source>Bring the *test* loss down to 0.4.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>Senke den Verlust im *Test* auf 0,4.</translation>
    </message>
    <message>
        <source>Set the penalty to 0.01 and press **Play**.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>Setze den Strafterm auf 0,01 und drücke **Start**.</translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones.</source>
        <extracomment>deeper, regularisation: once solved</extracomment>
        <translation>Es irrt nun bei einigen Trainingspunkten und ist bei neuen besser.</translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation>Ein Strafterm von 0,01 bügelt die Grenze glatt.</translation>
    </message>
    <message>
        <source>- A wider layer has more lines. Three can enclose a region.
- Deeper layers build on each other, and can untwist even a spiral.
- A large network can overfit a few noisy points. Only held-out points reveal it.
- Regularisation trades a worse fit in training for a better one on new data.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation>- Eine breitere Schicht hat mehr Geraden. Drei können ein Gebiet umschließen.
- Tiefere Schichten bauen aufeinander auf und entwirren sogar eine Spirale.
- Ein großes Netz kann sich an wenige verrauschte Punkte überanpassen. Das zeigen nur Testpunkte.
- Regularisierung opfert Güte im Training für mehr Güte bei neuen Daten.
</translation>
    </message>
    <message>
        <source>A network gets every training point right. How good is it?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation>Ein Netz hat alle Trainingspunkte richtig. Wie gut ist es?</translation>
    </message>
    <message>
        <source>As good as a network can be.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>So gut, wie ein Netz sein kann.</translation>
    </message>
    <message>
        <source>This one does so, and is wrong about many of the boxed points.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>Dieses hier schafft das und irrt bei vielen umrahmten Punkten.</translation>
    </message>
    <message>
        <source>Bad: it must have overfitted.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>Schlecht: Es muss überangepasst sein.</translation>
    </message>
    <message>
        <source>Not always. On the circle, getting every point right was simply right.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>Nicht immer. Beim Kreis war es einfach richtig, alle Punkte zu treffen.</translation>
    </message>
    <message>
        <source>We cannot tell without testing it on new points.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>Das zeigt erst ein Test mit neuen Punkten.</translation>
    </message>
    <message>
        <source>Only points that training never saw can tell learning from memorising.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>Nur Punkte, die das Training nie sah, unterscheiden Lernen von Auswendiglernen.</translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation>Jede Kurve aus Buckeln</translation>
    </message>
    <message>
        <source>Two sigmoids make a bump</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation>Zwei Sigmoiden, ein Buckel</translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into $y$. The solid curve is their sum, plus the bias.

A hidden neuron steps up where its sum is zero. Here $h_1$ does so at $x = -1$, and $h_2$ at $x = 1$.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation>**In dieser Lektion** baust du Kurven aus Sigmoiden und erfährst, was ein berühmter Satz verspricht und was nicht.

Dieses Netz hat eine Eingabe und eine lineare Ausgabe, zeichnet also eine Kurve. Jede gestrichelte Linie ist der *Anteil* eines verborgenen Neurons: seine Sigmoide mal sein Gewicht zu $y$. Die durchgezogene Kurve ist ihre Summe plus Bias.

Ein verborgenes Neuron steigt dort an, wo seine Summe null ist: $h_1$ hier bei $x = -1$, $h_2$ bei $x = 1$.
</translation>
    </message>
    <message>
        <source>Change the two weights into $y$ so that the curve fits the bump.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>Ändere die zwei Gewichte zu $y$ so, dass die Kurve zum Buckel passt.</translation>
    </message>
    <message>
        <source>The curve must rise by 1 at $x = -1$, and fall by 1 at $x = 1$.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>Die Kurve muss bei $x = -1$ um 1 steigen und bei $x = 1$ um 1 fallen.</translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again.</source>
        <extracomment>approximation, bump: once solved</extracomment>
        <translation>Eine Sigmoide steigt eine Stufe hinauf, die andere nimmt sie wieder weg.</translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation>Die Gewichte sind 1 und −1.</translation>
    </message>
    <message>
        <source>More neurons, more bends</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation>Mehr Neuronen, mehr Bögen</translation>
    </message>
    <message>
        <source>Bumps can be moved, stretched and added. With enough of them, we can trace a curve as closely as we like.

Training need not make tidy pairs, though. It gives each neuron whichever rise or fall helps most.

Train with one hidden neuron, then with two, and go on until the wave fits. Point at a neuron in the diagram to see its part.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation>Buckel lassen sich verschieben, strecken und addieren. Genug davon zeichnen eine Kurve beliebig genau nach.

Das Training muss aber keine Paare bilden. Es gibt jedem Neuron den Anstieg oder Abfall, der am meisten hilft.

Trainiere mit einem verborgenen Neuron, dann mit zweien und so fort, bis die Welle passt. Zeige im Diagramm auf ein Neuron, um seinen Anteil zu sehen.
</translation>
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
        <source>About one neuron for each long rise or fall is enough.</source>
        <extracomment>approximation, wave: once solved</extracomment>
        <translation>Etwa ein Neuron je langem Anstieg oder Abfall genügt.</translation>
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
        <source>Drag across the plot to draw any curve you like. (You can also type the targets into the table.) Then press **Play**.

Try a gentle hill, a staircase and a wild scribble. For each one, find out how few hidden neurons will do.

With {hidden-neurons} of them, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation>Zeichne mit der Maus eine beliebige Kurve in die Grafik. (Du kannst die Zielwerte auch in die Tabelle tippen.) Drücke dann **Start**.

Probiere einen sanften Hügel, eine Treppe und wildes Gekritzel. Finde jeweils heraus, wie wenige verborgene Neuronen reichen.

Mit {hidden-neurons} davon ist der Verlust jetzt {loss}.
</translation>
    </message>
    <message>
        <source>Your points</source>
        <extracomment>approximation, draw: title of a panel</extracomment>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Draw a curve, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation>Zeichne eine Kurve und nähere sie mit einem Verlust von höchstens 0,002 an.</translation>
    </message>
    <message>
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation>Scharfe Ecken und viele Schlenker brauchen mehr Neuronen und mehr Epochen.</translation>
    </message>
    <message>
        <source>Now draw a harder one.</source>
        <extracomment>approximation, draw: once solved</extracomment>
        <translation>Zeichne nun eine schwierigere.</translation>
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
        <source>The [universal approximation](term:universal-approximation) theorem says this. Take any continuous function on a closed, bounded range of inputs, and any error that you will tolerate. Then *there exists* a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

The plot shows a trained network beyond the range of its data.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation>Der Satz von der [universellen Approximation](term:universal-approximation) besagt: Wähle eine beliebige stetige Funktion auf einem abgeschlossenen, beschränkten Eingabebereich und eine beliebige Fehlertoleranz. Dann *gibt es* ein Netz mit einer verborgenen Schicht aus Sigmoiden, das diese Toleranz im ganzen Bereich einhält.

Die Grafik zeigt ein trainiertes Netz über den Bereich seiner Daten hinaus.
</translation>
    </message>
    <message>
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation>Was verspricht der Satz? Kreuze alles Zutreffende an.</translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Es gibt eine gute Näherung.</translation>
    </message>
    <message>
        <source>That is the whole claim.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Das ist die ganze Aussage.</translation>
    </message>
    <message>
        <source>Training will find that fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Das Training findet diese Näherung.</translation>
    </message>
    <message>
        <source>It says nothing about training, and you have seen training get stuck.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Über das Training sagt er nichts, und du hast es stecken bleiben sehen.</translation>
    </message>
    <message>
        <source>One hidden layer is enough, if it is wide enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Eine verborgene Schicht genügt, wenn sie breit genug ist.</translation>
    </message>
    <message>
        <source>It may have to be enormous.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Sie muss womöglich riesig sein.</translation>
    </message>
    <message>
        <source>The fit holds outside the range, too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Die Näherung gilt auch außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Look at the plot: beyond the data, the network does not go on waving.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Sieh dir die Grafik an: Jenseits der Daten setzt das Netz die Welle nicht fort.</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>Eine verborgene Schicht löst XOR. Beweist das den Satz?</translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Ja: XOR ist der schwerste Fall.</translation>
    </message>
    <message>
        <source>XOR is only the smallest case that one line cannot do. It has just four points.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>XOR ist nur der kleinste Fall, den eine Gerade nicht schafft. Es hat bloß vier Punkte.</translation>
    </message>
    <message>
        <source>No: one example says nothing about all functions.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Nein: Ein Beispiel sagt nichts über alle Funktionen.</translation>
    </message>
    <message>
        <source>The theorem needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Der Satz braucht ein Argument, das für jede Kurve gilt, wie das Addieren von Buckeln.</translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Nein: Für XOR ist der Satz falsch.</translation>
    </message>
    <message>
        <source>You have seen networks compute XOR. It is one example of the theorem, but not a proof.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Du hast Netze XOR berechnen sehen. Es ist ein Beispiel für den Satz, aber kein Beweis.</translation>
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
        <source>**In this lesson** you will classify real measurements into three classes, judge the result, and look beyond this course.

The botanist Edgar Anderson measured 150 iris flowers, 50 of each of three species. Ronald Fisher published the table in 1936.

Each flower has four inputs, in centimetres: the length and width of a petal, and of a sepal, one of the outer leaves of the flower. The plot shows the two petal measurements.
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation>**In dieser Lektion** ordnest du echte Messwerte drei Klassen zu, beurteilst das Ergebnis und blickst über den Kurs hinaus.

Der Botaniker Edgar Anderson vermaß 150 Irisblüten, je 50 von drei Arten. Ronald Fisher veröffentlichte die Tabelle 1936.

Jede Blüte hat vier Eingaben in Zentimetern: Länge und Breite eines Kronblatts und eines Kelchblatts, also eines der äußeren Blütenblätter. Die Grafik zeigt die zwei Kronblattmaße.
</translation>
    </message>
    <message>
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation>150 Blüten</translation>
    </message>
    <message>
        <source>Which species can one line split from the other two?</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation>Welche Art kann eine Gerade von den anderen beiden trennen?</translation>
    </message>
    <message>
        <source>Setosa.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>Setosa.</translation>
    </message>
    <message>
        <source>Its petals are far smaller, with a wide gap to the rest.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>Ihre Kronblätter sind viel kleiner, mit breiter Lücke zum Rest.</translation>
    </message>
    <message>
        <source>Versicolor.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>Versicolor.</translation>
    </message>
    <message>
        <source>It lies between the other two, so no single line has it alone on one side.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>Sie liegt zwischen den anderen beiden; keine Gerade hat sie allein auf einer Seite.</translation>
    </message>
    <message>
        <source>Virginica.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>Virginica.</translation>
    </message>
    <message>
        <source>Nearly, but look closely: its edge mingles with versicolor.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>Fast, aber sieh genau hin: Am Rand mischt sie sich mit Versicolor.</translation>
    </message>
    <message>
        <source>One line for setosa</source>
        <extracomment>real-data, setosa: title</extracomment>
        <translation>Eine Gerade für Setosa</translation>
    </message>
    <message>
        <source>Let a perceptron answer one question from the two petal measurements: is this a setosa?

The gap is wide, so the convergence theorem promises success after few mistakes.

Mistakes so far: {total-mistakes}.
</source>
        <extracomment>real-data, setosa: text</extracomment>
        <translation>Ein Perzeptron soll anhand der zwei Kronblattmaße eine Frage beantworten: Ist das eine Setosa?

Die Lücke ist breit, also verspricht der Konvergenzsatz Erfolg nach wenigen Fehlern.

Fehler bisher: {total-mistakes}.
</translation>
    </message>
    <message>
        <source>Train until all 150 flowers are right.</source>
        <extracomment>real-data, setosa: prompt</extracomment>
        <translation>Trainiere, bis alle 150 Blüten stimmen.</translation>
    </message>
    <message>
        <source>It converges within a few epochs.</source>
        <extracomment>real-data, setosa: solution</extracomment>
        <translation>Es konvergiert binnen weniger Epochen.</translation>
    </message>
    <message>
        <source>No line for the other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation>Keine Gerade für den Rest</translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give the perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

Even with four inputs, no hyperplane splits these two species. A few flowers are just too much like the other kind.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation>Nimm nun nur Versicolor und Virginica und gib dem Perzeptron alle vier Maße. Seine Grenze ist eine Hyperebene in vier Dimensionen. Die Grafik zeigt einen Schnitt, daher kann ein Punkt mit Ring scheinbar auf der richtigen Seite liegen.

Selbst mit vier Eingaben trennt keine Hyperebene diese zwei Arten. Einige Blüten ähneln der anderen Art einfach zu sehr.
</translation>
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
        <source>Reach zero, since four inputs give more room.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Sie erreichen null: Vier Eingaben bieten mehr Raum.</translation>
    </message>
    <message>
        <source>More inputs can help, but these flowers are not separable even in four. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Mehr Eingaben können helfen, doch diese Blüten sind auch mit vieren nicht trennbar. Drücke **Start**.</translation>
    </message>
    <message>
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Sie sinken, aber nie auf null.</translation>
    </message>
    <message>
        <source>An epoch with no mistake would need a separating hyperplane. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Eine Epoche ohne Fehler bräuchte eine trennende Hyperebene. Drücke **Start**.</translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Sie bleiben bei etwa der Hälfte der Blüten.</translation>
    </message>
    <message>
        <source>Most flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Die meisten Blüten sind leicht zu unterscheiden. Drücke **Start**.</translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation>Drei Klassen zugleich</translation>
    </message>
    <message>
        <source>Test flowers by species and guess</source>
        <extracomment>real-data, softmax: title of a panel</extracomment>
        <translation>Testblüten: Art und Schätzung</translation>
    </message>
    <message>
        <source>Train until at least 42 of the 45 test flowers are right.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation>Trainiere, bis mindestens 42 der 45 Testblüten stimmen.</translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation>Welche Fehler?</translation>
    </message>
    <message>
        <source>One accuracy figure hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column is a guess. So the diagonal counts the flowers that are right, and every other cell counts one kind of mix-up.

This is the trained network, on the test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation>Die Genauigkeit allein verrät nicht, *welche* Fehler ein Netz macht. Eine *Konfusionsmatrix* zeigt sie.

Jede Zeile ist eine wahre Art, jede Spalte eine Schätzung. Die Diagonale zählt also die richtig erkannten Blüten, jede andere Zelle eine bestimmte Verwechslung.

Dies ist das trainierte Netz mit den Testblüten.
</translation>
    </message>
    <message>
        <source>Which species does the network mix up?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation>Welche Arten verwechselt das Netz?</translation>
    </message>
    <message>
        <source>Setosa and versicolor.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>Setosa und Versicolor.</translation>
    </message>
    <message>
        <source>Apart from the diagonal, setosa’s row and column hold only zeros.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>Abseits der Diagonale stehen in Zeile und Spalte von Setosa nur Nullen.</translation>
    </message>
    <message>
        <source>Versicolor and virginica.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>Versicolor und Virginica.</translation>
    </message>
    <message>
        <source>These are the two that no line could split.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>Das sind die beiden, die keine Gerade trennen konnte.</translation>
    </message>
    <message>
        <source>None: every flower is right.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>Keine: Alle Blüten stimmen.</translation>
    </message>
    <message>
        <source>Look for a count that is off the diagonal.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>Suche eine Anzahl abseits der Diagonale.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation>Wie es weitergeht</translation>
    </message>
    <message>
        <source>To try a table of your own, open the **Sandbox** from the course list, and paste or open your data there.

Today’s large networks use the same sums, bends and backpropagation. They add ideas that this course leaves out:

- *convolutions*, which reuse weights across an image;
- *recurrence* and *transformers*, for sequences such as text;
- *dropout*, against overfitting, and *batch normalisation*, to steady training;
- and *scale*: billions of weights, where this network has {parameters}.
</source>
        <extracomment>real-data, beyond: text</extracomment>
        <translation>Für eine eigene Tabelle öffne in der Kursliste die **Sandbox** und füge dort deine Daten ein oder öffne sie.

Die großen Netze von heute nutzen dieselben Summen, Biegungen und Backpropagation. Dazu kommen Ideen, die dieser Kurs auslässt:

- *Faltungen*, die Gewichte im ganzen Bild wiederverwenden;
- *Rekurrenz* und *Transformer* für Folgen wie Text;
- *Dropout* gegen Überanpassung und *Batch-Normalisierung* für stabiles Training;
- und *Größe*: Milliarden Gewichte, wo dieses Netz {parameters} hat.
</translation>
    </message>
    <message>
        <source>Is this course all there is to deep learning?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation>Ist dieser Kurs schon das ganze Deep Learning?</translation>
    </message>
    <message>
        <source>Yes: the rest is only more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Ja: Der Rest sind nur mehr solcher Schichten.</translation>
    </message>
    <message>
        <source>Images and language need layers with a structure of their own, and new ways to keep training stable.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Bilder und Sprache brauchen Schichten mit eigener Struktur und neue Wege, das Training stabil zu halten.</translation>
    </message>
    <message>
        <source>No, but the rest is built on it.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Nein, aber der Rest baut darauf auf.</translation>
    </message>
    <message>
        <source>Every one of those ideas is trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Bei jeder dieser Ideen folgt das Training dem Gefälle eines Verlusts.</translation>
    </message>
    <message>
        <source>No: modern networks have dropped backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Nein: Moderne Netze verzichten auf Backpropagation.</translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Sie werden damit trainiert, genau wie dieses.</translation>
    </message>
    <message>
        <source>Closing quiz</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation>Abschlussquiz</translation>
    </message>
    <message>
        <source>You began with one neuron and one line. You proved that it cannot compute XOR, built a network that can, and then let a network learn it.

Here is that network once more. Use it to test any statement that you doubt.
</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation>Du hast mit einem Neuron und einer Geraden begonnen. Du hast bewiesen, dass es XOR nicht berechnen kann, ein Netz gebaut, das es kann, und es dann ein Netz lernen lassen.

Hier ist dieses Netz noch einmal. Prüfe damit jede Aussage, an der du zweifelst.
</translation>
    </message>
    <message>
        <source>Tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>Kreuze jede wahre Aussage an.</translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Mit genug Epochen lernt ein Perzeptron XOR.</translation>
    </message>
    <message>
        <source>It cycles for ever: the weights that it needs do not exist.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Es läuft ewig im Kreis: Die nötigen Gewichte gibt es nicht.</translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Schwellenneuronen in zwei Schichten können XOR berechnen.</translation>
    </message>
    <message>
        <source>They just cannot be trained by slopes.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Sie lassen sich nur nicht über Steigungen trainieren.</translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Mit einer Sigmoide löst ein Neuron XOR.</translation>
    </message>
    <message>
        <source>Its boundary is still a straight line.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Seine Grenze bleibt eine Gerade.</translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Mehr Schichten helfen, auch wenn alle linear sind.</translation>
    </message>
    <message>
        <source>Linear layers collapse into one.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Lineare Schichten fallen zu einer zusammen.</translation>
    </message>
    <message>
        <source>Without a bias, a neuron’s line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Ohne Bias geht die Gerade eines Neurons durch den Ursprung.</translation>
    </message>
    <message>
        <source>The bias is what slides it.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Erst der Bias verschiebt sie.</translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Verborgene Schichten lernen mit der Perzeptronregel.</translation>
    </message>
    <message>
        <source>That rule needs targets, and hidden neurons have none.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Diese Regel braucht Zielwerte, und verborgene Neuronen haben keine.</translation>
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
        <source>- Real classes may be separable, or only nearly so.
- Softmax gives one output for each class, and they add up to 1.
- A test set shows how good a network is, and a confusion matrix shows where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation>- Echte Klassen können trennbar sein oder nur beinahe.
- Softmax liefert eine Ausgabe je Klasse; zusammen ergeben sie 1.
- Eine Testmenge zeigt, wie gut ein Netz ist, eine Konfusionsmatrix, wo es irrt.

**Zum Weiterschauen (englisch):** *Neural Networks 6: solving XOR with a hidden layer* von Victor Lavrenko und *What happens inside a neural network?* von vcubingx.
</translation>
    </message>
    <message>
        <source>For one flower, softmax gives 0.05 for setosa and 0.25 for versicolor. What does it give for virginica?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation>Für eine Blüte liefert Softmax 0,05 für Setosa und 0,25 für Versicolor. Wie viel für Virginica?</translation>
    </message>
    <message>
        <source>The three outputs add up to 1.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation>Die drei Ausgaben ergeben zusammen 1.</translation>
    </message>
    <message>
        <source>So the guess is virginica. That completes the course: the sandbox is yours.</source>
        <extracomment>real-data, recap: once solved</extracomment>
        <translation>Die Schätzung ist also Virginica. Damit ist der Kurs geschafft: Die Sandbox gehört dir.</translation>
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
        <source>other</source>
        <extracomment>real-data, setosa: a class</extracomment>
        <translation>andere</translation>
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
        <source>No straight line has both crosses on one side and both circles on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation>Keine Gerade hat beide Kreuze auf der einen und beide Kreise auf der anderen Seite.</translation>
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
        <source>Three neurons have the weight rows w1 = [−0.5, 1, −1] and w2 = w3 = [0.5, 1, −1], offset first.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation>Drei Neuronen haben die Gewichtszeilen w1 = [−0,5; 1; −1] und w2 = w3 = [0,5; 1; −1], Offset zuerst.</translation>
    </message>
    <message>
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation>Vier Zeilen, geprüft</translation>
    </message>
    <message>
        <source>Row by row, the output $y$ meets the target $t$.</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation>Zeile für Zeile trifft die Ausgabe $y$ den Zielwert $t$.</translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation>w3 wird zu [3; 1; −1]</translation>
    </message>
    <message>
        <source>Each weight row is a line. The third had been hidden under the second.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation>Jede Gewichtszeile ist eine Gerade. Die dritte lag unter der zweiten versteckt.</translation>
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
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation>Mit glatten Neuronen findet Backpropagation die zwei Geraden selbst. Eingaben und Zielwerte sind hier 0 und 1.</translation>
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
        <extracomment>glossary, perceptron: title</extracomment>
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
        <source>**In this lesson** you will watch a perceptron fail, find out why it never stops, and prove that it must fail.

XOR, “exclusive or”, is 1 when *exactly one* input is 1:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. In the plot, each class takes one diagonal.

From here on we write −1 for 0. An input of 0 would leave its weight out of every update; with ±1, each mistake moves all the weights.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation>**In dieser Lektion** siehst du ein Perzeptron scheitern, erfährst, warum es nie anhält, und beweist, dass es scheitern muss.

XOR, „exklusives Oder“, ist 1, wenn *genau eine* Eingabe 1 ist:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Lies ∧ als „und“, ∨ als „oder“ und ¬ als „nicht“. In der Grafik besetzt jede Klasse eine Diagonale.

Ab jetzt schreiben wir −1 statt 0. Bei der Eingabe 0 bliebe ihr Gewicht vom Update unberührt; mit ±1 bewegt jeder Fehler alle Gewichte.
</translation>
    </message>
    <message>
        <source>$(h_1, h_2) = (-1, 1)$</source>
        <extracomment>hidden-space, collapse: option</extracomment>
        <translation>$(h_1; h_2) = (-1; 1)$</translation>
    </message>
    <message>
        <source>$(h_1, h_2) = (1, 1)$</source>
        <extracomment>hidden-space, collapse: option</extracomment>
        <translation>$(h_1; h_2) = (1; 1)$</translation>
    </message>
    <message>
        <source>$(h_1, h_2) = (1, -1)$</source>
        <extracomment>hidden-space, collapse: option</extracomment>
        <translation>$(h_1; h_2) = (1; -1)$</translation>
    </message>
    <message>
        <source>Each tab gives the same network other points: two clouds that are apart, two that overlap, and four in the pattern of XOR.

The shading is deeper where the network is surer. A red ring marks each point that it gets wrong. The *accuracy* is the share that it gets right.

After epoch {epoch}, the accuracy is {accuracy} and the mean loss is {loss}.
</source>
        <extracomment>three-lines, three-clouds: text</extracomment>
        <translation>Jeder Reiter gibt demselben Netz andere Punkte: zwei getrennte Wolken, zwei überlappende und vier im XOR-Muster.

Je sicherer das Netz, desto kräftiger die Färbung. Ein roter Ring markiert jeden Punkt, bei dem es irrt. Die *Genauigkeit* ist der Anteil richtiger Punkte.

Nach Epoche {epoch} beträgt die Genauigkeit {accuracy} und der mittlere Verlust {loss}.
</translation>
    </message>
    <message>
        <source>This is the trained network. Move the slider slowly to follow the points through its three hidden layers.

A layer of eight neurons has eight dimensions, so you see a flat shadow of it, taken from the side that shows the most. Arms that cross in the shadow may be well apart in the full space.

The last hidden layer has two neurons, and that picture is exact.
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation>Dies ist das trainierte Netz. Bewege den Regler langsam und folge den Punkten durch die drei verborgenen Schichten.

Eine Schicht aus acht Neuronen hat acht Dimensionen. Du siehst ihren flachen Schatten, aus der Richtung, die am meisten zeigt. Arme, die sich im Schatten kreuzen, können im vollen Raum weit getrennt sein.

Die letzte verborgene Schicht hat zwei Neuronen; ihr Bild ist exakt.
</translation>
    </message>
    <message>
        <source>- Two sigmoids make a bump, and bumps add up to match any continuous curve closely.
- More hidden neurons allow more bends.
- A close fit always exists. Training need not find it, and a close fit says nothing about inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation>- Zwei Sigmoiden ergeben einen Buckel, viele Buckel jede stetige Kurve.
- Mehr verborgene Neuronen erlauben mehr Bögen.
- Eine gute Näherung gibt es immer. Das Training findet sie nicht sicher, und über Eingaben fern der Daten sagt sie nichts.
</translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into three positive numbers that add up to 1, and the largest is the network’s guess.

The four inputs are *standardised*: each is shifted and scaled to have mean 0 and spread 1 on the training flowers. The plot keeps the centimetres.

We hold back {test-rows} flowers, shown boxed, as a *test set* that training never sees. The network gets {test-accuracy} of them right.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation>Für drei Klassen nehmen wir drei Ausgabeneuronen. [Softmax](term:softmax) macht aus ihren Summen drei positive Zahlen, die zusammen 1 ergeben; die größte ist die Schätzung des Netzes.

Die vier Eingaben sind *standardisiert*: so verschoben und skaliert, dass jede bei den Trainingsblüten Mittelwert 0 und Streuung 1 hat. Die Grafik bleibt bei Zentimetern.

Wir halten {test-rows} umrahmte Blüten als *Testmenge* zurück, die das Training nie sieht. Davon erkennt das Netz {test-accuracy} richtig.
</translation>
    </message>
    <message>
        <source>Perhaps the perceptron can do better. It starts from zero weights, with rate 0.5. A sum of zero counts as low here.

Each row has two beats. **Guess** judges the row with the old weights. **Update** corrects them; the old line stays behind, dashed.

A tag on the row gives the guess and its verdict. The shading is that of the old weights, which made the guess.

The present line is solid. On two steps of every four there is none, because both weights are zero.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation>Vielleicht kann das Perzeptron es besser. Es startet mit Nullgewichten und Rate 0,5. Die Summe null gilt hier als niedrig.

Jede Zeile hat zwei Takte. **Schätzen** beurteilt sie mit den alten Gewichten. **Update** korrigiert diese; die alte Gerade bleibt gestrichelt zurück.

Ein Schild an der Zeile nennt Schätzung und Urteil. Die Färbung gehört zu den alten Gewichten, die geschätzt haben.

Die jetzige Gerade ist durchgezogen. In zwei von vier Schritten fehlt sie, weil beide Gewichte null sind.
</translation>
    </message>
    <message>
        <source>These weights were chosen by hand; nothing here learns.

Each hidden neuron draws one dashed line and is high on the side of its ticks. The output neuron is high unless $h_1$ is low and $h_2$ is high, which happens only in the strip between the lines.

Work out one row yourself, a layer at a time. Then press **Row** to step through all four.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation>Diese Gewichte sind von Hand gewählt; hier lernt nichts.

Jedes verborgene Neuron zieht eine gestrichelte Gerade und ist auf der Seite seiner Striche hoch. Das Ausgabeneuron ist hoch, außer wenn $h_1$ niedrig und $h_2$ hoch ist, also im Streifen zwischen den Geraden.

Rechne eine Zeile selbst, Schicht für Schicht. Geh dann mit **Zeile** alle vier durch.
</translation>
    </message>
    <message>
        <source>Each update mends one row and spoils the next. The shading shows the guess, before the update.</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation>Jedes Update repariert eine Zeile und verdirbt die nächste. Die Färbung zeigt die Schätzung vor dem Update.</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation>Testpunkte</translation>
    </message>
</context>
</TS>
