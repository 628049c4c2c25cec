<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The language of messages and figures, such as de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .plab file, a built-in lesson’s id or a Playground link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--language needs a code such as de, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument %1 is not expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs one of %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, page %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train this many more epochs first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page’s tab, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no page %2; its last is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result cannot be printed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints, as JSON, how a table is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target’s column; by default the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs’ columns; by default the other numeric ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text’s encoding, if it is not Unicode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the first row holds names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --width or --millimetres, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes one panel of a page as PNG, SVG, PDF or CSV, or its network as Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then go on by this many rows or batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The panel; by default the page’s first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width in pixels; by default 1600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width on paper, in place of --width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In points; by default 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimals shown; by default 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the ground transparent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use no colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horizontal axis’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical axis’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes’ ranges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each step from --from-step up to this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted from the run’s start; by default 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take only every so many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the steps into one figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every figure of the lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to hide, such as lines,shading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A series needs --all or --to-step, and a .png, .svg or .pdf file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export needs -o with a .png, .svg, .pdf, .csv, .py, .tex or .md file, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no network, or no training, to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The panel %1 needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX and Markdown need a --panel that is a table, such as weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the built-in lessons as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a lesson for print, or its answer key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the answer key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper; by default a4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw other numbers for the hand calculations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worksheet needs -o with a .pdf file, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks hand-ins, or folders of them, and prints CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the CSV here, marked as UTF-8 for spreadsheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trace would pass the limit of 20 million weights. Ask for fewer epochs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains a page’s network and prints the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the weights after every update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also save the lesson at that position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose progress this is. Press to start as someone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes further. The other lessons are the short path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace what already exists under these names?

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your name, or type a new one to start afresh:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceptron Lab %1

A course on neural networks, with numbers that you can check by hand.

It uses Qt Charts and GLPK, which are under the GNU GPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy to Clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Measured in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ont size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Transparent ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide, for an exam question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden neurons’ &amp;lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision &amp;boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rings on wrong points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;utputs and scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;eights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U&amp;pwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ra&amp;nge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left, right, bottom, top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slide for each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides are numbered files, or the pages of one PDF. All have the same axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a picture: %1 × %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.plab)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is a quantity to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The target has %n class(es): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No row is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out for a missing value: %Ln row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept: %Ln row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table’s first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Standardise the inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts and scales each input to mean 0 and spread 1 on the training rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;For testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the table shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row is names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row is data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A course on neural networks. With no command, opens the window.
Commands, each with its own --help: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--page needs a SOURCE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, as it should stand on the hand-in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase every answer, edit and tick that %1 has made in the course? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the weights and data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a row, or press Enter on it, to open that student’s work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Weights as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training &amp;History as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network as a &amp;NumPy Function…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Playground &amp;Link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;Main Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Every &amp;Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet and Answer Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a Table or Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the &amp;Lesson’s Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open This Page in the Sand&amp;box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start as &amp;Someone Else…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Progress…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish &amp;Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit This Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the Sandbox into a L&amp;esson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit a Copy of This Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;view as a Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save for Students…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark Hand-ins…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a &amp;Folder in the Course List…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course &amp;List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ecimals Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Perceptron Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a page in the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.data *.dat)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Playground Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a link from TensorFlow Playground. It is only read; nothing is fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a link to playground.tensorflow.org.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview as a Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet and Answer Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: the lesson’s own numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered &amp;variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a students’ copy. Edit the teacher’s own file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Every Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One PDF, or a file for each figure (*.pdf *.png *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file’s name must end in .pdf, .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have changed weights or data since saving. Should students start from those changes? If so, save your own file too, since marking compares with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your own file, whose answer key you need for marking. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Folder of Hand-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Folder of Lessons for the Course List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which is frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − the step of the optimizer and penalties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − rate·∂*L*/∂%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − rate·(mean ∂*L*/∂%1 of the batch)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: there is no such file or built-in lesson, and it is not a link to playground.tensorflow.org.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data on this page is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would change a locked weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw new weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the lesson’s values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move along the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw new numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more variants than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier page has the id %1 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 pages. A lesson needs one, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs are named by one letter, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved, because it would not open again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has no weight [%1, %2, %3].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range is [low, high], or [left, right, bottom, top].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes are two different inputs, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a hidden layer of two neurons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control %1 does not fit this network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page has no such variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has no hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These weights need the network’s shape: a list of rows for each layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of task needs a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be classes, the targets must all be 0 or 1, or all be −1 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of task needs a training rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has no test rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options belong to a choice, and one must be correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds number and fill-table need blanks; no other kind takes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task needs a loss to reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task needs the solution’s weights, and only those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sandbox page needs data and layers, and takes no variants, panels or task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The panel %1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data needs inputs and targets, or a preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 rows; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but the first has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 rows of targets for %2 rows of inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file asks for %1 drawn numbers; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a preset or rows, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys points, noise, test, classes and seed need a preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features are made from exactly two inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 layers; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer needs either weights or a number of neurons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 neurons; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: the bias, then one weight for each input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers and training need a [page.data] table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: This is nested deeper than the limit of %3 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 numbers or other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no more than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is unknown. Known here: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables written with double brackets, as in [[page]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of rows, as in [[0, 1], [1, 0]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[layer, neuron, input], with input 0 for the bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, key %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. If it is a lesson, save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not valid TOML. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Perceptron Lab. This version reads format %2; please update it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved work does not fit this page. Remove the [page.work] tables to open the page without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tanh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>softmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is %1: right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is %1: wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the guess was *y* = %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so *y* = %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wrong neuron adds rate·(*t* − *y*)·input to its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: %1 + %2 × %3 × %4 = %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1 had no mistake, so the weights will never change again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cycle: epoch %1 ended on the weights that epoch %2 began with, so the same mistakes return for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1, row %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The epoch ends with %Ln mistake(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Backward: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward: %1, so %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2, so *y* = %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: *x* = %2 gives *y* = %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: *x* = %2 gives *h* = %3, and that gives *y* = %4. %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited after %1 epochs; training goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not trained yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1 is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1 has used %2 of %3 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, loss %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training: %1. Test: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These weights: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is computed yet. Step forward to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every weight has moved against its slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers overflow: a weight of size %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers overflow. The data, with values of size %1, is probably too large; scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The learning rate, %1, is probably too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training needs at least one layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first layer takes %1 inputs, but the data has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last layer needs one neuron for each target: it has %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax can only be the last layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perceptron rule needs a hard limiter, step or sign, as the last layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step neuron gives 0 or 1, so every target must be 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sign neuron gives −1 or 1, so every target must be −1 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation cannot train through layer %1: a hard limiter has no slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy needs a sigmoid or softmax as the last layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy needs every target to lie between 0 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number. Write it like 0.5, −2, 1/3 or 1e-3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divides by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a range such as −2, 2 or −2, 2, 0, 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted rows are not equally long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two or more inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hidden layer of two neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a training rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each row demands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one hard limiter with at most 3 inputs and 8 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 16 functions of two inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From input space to hidden space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two inputs and a hidden layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same network as one layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden layers that are all linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss against one weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network with two or more inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one input and one target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network and up to 20 classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a training rule, classes and two or more inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read, so that page starts afresh. The file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress is not being kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all of %1 could be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data needs at least one point, and no more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target %1 has %2 different values. Classes must number from 2 to the limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one target for each class, the table has more than the limit of %1 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network needs at least one input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link’s networkShape, %1, must be sizes from 1 to the limit of %2, for at most %3 hidden layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link switches every input off, so its network has nothing to look at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a Playground link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a workbook, not a text table. Copy its cells and paste them, or save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding %1 is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is not valid %2 text. Name the file’s encoding, such as windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark and never closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table needs at least two columns, separated by commas, semicolons, tabs or spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2 inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 counts 0, 1, 2 and could be a header or data. Say whether the table has a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3 is not a number, but others in this row are. Mend the cell, or say that the table has a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, which begins with %2, has %3 cells where the others have %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column %1. The columns are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2 (%3): %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comma in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column of numbers to use as an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row has a missing value in one of the columns used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one true statement is not ticked yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 gives %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is %2; it should be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test loss is %1; the goal is %2 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss is %1; the goal is %2 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row is on the right side, but one output is still %1 from its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has been changed. This task is about the lesson’s own: undo, or restore the lesson’s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network’s shape has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That is more than %n hidden neuron(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 epochs. Reset, and try another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the sum; it still has to pass through the activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add rate·(*t* − *y*)·input to the old value; the bias’s input is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take rate·slope away from the old value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the old value, but this step changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a step in the wrong direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the rows right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the loss down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>What are the weights after %n step(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Answer recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no quantity %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page needs an id that no other page has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson can have no more than %1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson needs at least one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coding of a page with test rows cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network’s shape or activations were changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a locked weight was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the page is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the students’ copy, which has no answer key. Mark against your own file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four quadrants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blobs, up to ten classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression: plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression: six cones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression: wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the test points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade by class only, not by confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Truth table of %n input(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your own: %Ln row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the truth table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class of the points that you add or relabel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What clicking in the plane does to points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input to plot across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input to plot upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separable by a line?…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linearly separable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not linearly separable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separability is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the rows held out for testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise the inputs on the training rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative, which this cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation of the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation of layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze or thaw a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This layer cannot learn: a hard limiter has no slope to pass back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training leaves a frozen layer’s weights as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel beside the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel under the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned: %1, rate %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: fixed weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps this run’s curve and goes back to the same start, so that you can change a setting and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle the rows in each epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength of the penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when every training row is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty on large weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the hidden neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must lie between 0 and 100,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Page of Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Copy of This Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Sandbox as a Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move This Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move This Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete This Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter for inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say “offset” for “bias”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of x, u, s, p, i, a and ξ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this page with 0 and 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this page with −1 and +1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this page the sandbox’s experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page’s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write *x*₁ for italics, **bold** for bold, and &gt; before a formula. {loss}, {correct} and {epoch} show live numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row or batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a guess or its update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one neuron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause at epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock all hidden weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line sliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page as it is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that a page can do can be set here, tabs and panel options included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source here is one page. Add another with the button above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 in row %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the rows right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach a loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set given weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in several numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option (tick if right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers to enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss to reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer “Another one”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw numbers from the student’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints, one to a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution, in words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the weights on show as the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When solved, say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve the page, then press this. The page goes back to its own weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, or a quantity that the program computes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson text and task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your prediction first; then you can run it and see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think it through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint or solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Solution.** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Hint %1 of %2.** %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ %1: done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Right.** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Done.** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Not yet.** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)/s</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es)/s</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln epoch(s)/s</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reset to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One epoch back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One epoch forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw new random weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the students’ copy, which has no answer key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Task.** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Table as &amp;Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge or shrink: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export or copy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number. To nudge it, press Ctrl+↑ or Ctrl+↓, or select the cell and then drag it up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block of %1 × %2 numbers does not fit from this cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line: both weights are zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line for %1: both weights are zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is off the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the plot: the line of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The green line separates the training points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The green line is a slice of a separating hyperplane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line splits even the points in green diamonds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose a smaller width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum *z*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the plot: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss when the target is 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: *x* = %2, target *t* = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward to work out the first neuron.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each epoch adds a bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>epoch %1: %Ln mistake(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>epoch %1: %2, test %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one hidden neuron’s part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output *y*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sigmoid, steepness %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tangent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 = %2: loss %3, slope %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path, a dot for each update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights have left the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After hidden layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After hidden layer %1: a flat view of its %2 dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the way through hidden layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positive weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red: the neuron’s guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neuron’s line, → high side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where a grid of inputs lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded with the other %1 inputs held at their means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded with the others held at their means: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>demands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true ↓  guess →</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln test row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln training row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 random starts, %2 epochs each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training… %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 starts get every row right after %3 epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the weights held still: %1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right, loss %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of steps must rise, and give no more than the limit of %1 pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has no figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid can hold no more than %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown: %1 of %2 rows and %3 of %4 columns.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>One neuron, one line</source>
        <extracomment>neuron, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add, then decide</source>
        <extracomment>neuron, add-and-decide: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will compute a neuron’s answer, see it as a line, and build logic gates by hand.

A neuron multiplies each input by a [weight](term:weight), adds the results, and adds one more number, the [bias](term:bias) (some books say *offset*):

&gt; *z* = *b* + *w*₁·*x*₁ + *w*₂·*x*₂

A [hard limiter](term:hard-limiter) then turns the sum *z* into the output *y*: 1 if *z* is zero or more, otherwise 0. This limiter is called *step*.

The table lists every pair of inputs, with the answer we want: the *target* *t*.
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 3 has *x*₁ = 1 and *x*₂ = 0. Read the weights from the diagram, and find *z* and *y*.</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the bias, *w*₁·1 and *w*₂·0.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limiter gives 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias is {weight.1.1.0}, and the weights are {weight.1.1.1} and {weight.1.1.2}.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now press **Row** to see each row pass through the neuron.</source>
        <extracomment>neuron, add-and-decide: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw each row as a point (*x*₁, *x*₂). A blue cross wants 1 and an orange circle wants 0: these are the two *classes*. The shading is what the neuron would answer anywhere in the plane.

Its answer flips where *z* = 0, and that is a straight line: the [decision boundary](term:decision-boundary). The arrow **w** = (*w*₁, *w*₂) stands at right angles to it and points to the side of 1.

Drag the line, or turn it by its dots, and watch the weights. Then type new weights and watch the line.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the line if you change only the bias?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its direction comes from **w**, and **w** has not changed.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides, and keeps its direction.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights set the direction; the bias sets the position.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: only the weights matter.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type another bias into the table. It is part of *z*, so it changes where *z* is zero.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs, with 1 for yes. AND asks: are both inputs 1?

One neuron can be that gate. All it needs is a line with the cross on the blue side and the three circles on the orange side.

A red ring marks each point that the neuron gets wrong. Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the line, or type weights, until no ring is left.</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 above zero?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many lines do the job; yours is as good as any.</source>
        <extracomment>neuron, and: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With bias −1.5 and weights 1 and 1, only row 4 has a positive sum.</source>
        <extracomment>neuron, and: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From AND to OR</source>
        <extracomment>neuron, or: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR asks: is at least one input 1?

The neuron here is still an AND gate. It says yes only when both inputs push its sum up far enough to overcome the bias.

Think of the bias as how easily the neuron is persuaded. The more negative it is, the more evidence the neuron wants.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it into an OR gate. One number is enough.</source>
        <extracomment>neuron, or: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line has the right direction already. Which number slides it?</source>
        <extracomment>neuron, or: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bias of −0.5 lets a single input lift the sum above zero.</source>
        <extracomment>neuron, or: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build NAND</source>
        <extracomment>neuron, nand: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron is an AND gate again, so it gets every single row wrong. That is closer to success than it sounds: the line is in just the right place, but its two sides are the wrong way round.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sum needs the opposite sign.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative weight makes its input count against the answer 1.</source>
        <extracomment>neuron, nand: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias 1.5 with weights −1 and −1 keeps the line and swaps its sides.</source>
        <extracomment>neuron, nand: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways to write no</source>
        <extracomment>neuron, two-codings: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 for no and +1 for yes. The limiter that goes with this *coding* is called *sign*. We call the two values *low* and *high* in either coding.

Nothing deep changes: the four points only move apart, to sit around the origin. But weights made for one coding need not work in the other.

These are the OR weights from before. They now get {correct} of 4 right.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs now cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bias of 0.5 makes rows 2 and 3 high and leaves row 1 low.</source>
        <extracomment>neuron, two-codings: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When one line is enough</source>
        <extracomment>neuron, separability: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data is [linearly separable](term:linear-separability) if some line has each class on its own side.

With targets ±1 there is a short way to say it. A row is right when its sum has the sign of its target, so we need weights and a bias with

&gt; *t*·(**w**·**x** + *b*) &gt; 0 for every row,

where **w**·**x** is short for *w*₁·*x*₁ + *w*₂·*x*₂.

With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the formula stays the same.
</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap between the clouds, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line runs through the gap.</source>
        <extracomment>neuron, separability: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recap</source>
        <extracomment>neuron, recap: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- A neuron computes *z* = *b* + **w**·**x**, and a hard limiter turns *z* into low or high.
- Its decision boundary is the line *z* = 0. The weights turn it and the bias slides it.
- One neuron can be AND, OR or NAND, and can split any linearly separable data.

So far you have found the weights. Next, the neuron finds them itself.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could a neuron whose bias must stay 0 be this AND gate? Try some weights.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1 has no inputs to weigh. Its sum is 0 whatever the weights are, so its output stays 1.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1 still has a sum of 0, and so the wrong output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: its line always passes through the origin.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the bias can move the line off the origin, so it cannot be ignored.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning from mistakes</source>
        <extracomment>perceptron, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess, then correct</source>
        <extracomment>perceptron, the-rule: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will apply the first learning rule by hand, and find out when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses *y*, and then updates each weight:

&gt; new *w* = *w* + rate·(*t* − *y*)·*x*

Here *x* is that weight’s input; for the bias it is 1. The [learning rate](term:learning-rate), now {rate}, sets the size of the step.

Press **Guess** and **Update** in turn, and follow the arithmetic as it learns AND.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When do the weights change?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After every row.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step on until a guess is right. Then *t* − *y* = 0, and nothing is added.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only after a wrong guess.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right guess makes *t* − *y* zero. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when the target is 1.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1 has the target 0, and its wrong guess changes the bias.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a single row, far from the corners, so that each input matters. The rate is {rate}.

1. Work out the sum *z* and the guess *y*.
2. Find the error *t* − *y*.
3. Add rate·(*t* − *y*)·input to each weight, with 1 as the bias’s input.

If the guess was too low, this raises the row’s sum; if it was too high, it lowers it. Either way the line moves so as to get this point right.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are the three numbers after this row?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the guess is right, nothing changes. If not, *t* − *y* is 1 or −1.</source>
        <extracomment>perceptron, by-hand: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Guess** and **Update** to see it happen.</source>
        <extracomment>perceptron, by-hand: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It learns AND</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One update may spoil a row that was right before, so the perceptron goes through the table again and again. One pass through all the rows is an [epoch](term:epoch).

Once a whole epoch passes without a mistake, no weight has changed, and none ever will. We say that the perceptron has *converged*.

It starts from zero weights. Mistakes so far: {total-mistakes}.
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**, or step, until it has learned AND.</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line may touch a point: a sum of exactly zero counts as high.</source>
        <extracomment>perceptron, and: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sixth epoch is the first with no mistake.</source>
        <extracomment>perceptron, and: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It always stops</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are the two clouds that you split by hand. The faint lines are the perceptron’s latest attempts.

It has no plan and never sees more than one point at a time. Yet it cannot fail:

**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

Press the dice for another start. The theorem promises *a* separating line, not the best one.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it separate the clouds.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: how many mistakes?</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each input with a leading 1, as (1, *x*₁, *x*₂). Let *R* be the length of the longest. Let *γ* be the best *margin*: the widest clearance that any boundary leaves from every point, measured in those three dimensions.

From zero weights, there are at most (*R*/*γ*)² mistakes.

Here *R* = {radius} and *γ* = {margin}, so the bound is {bound}. The real count so far is {total-mistakes}. Play both tabs.
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the margin is halved and *R* stays the same, the bound is multiplied by what?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halving *γ* doubles *R*/*γ*, and the bound is the square of that.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A narrow gap makes learning slow. The number of points is not in the bound at all.</source>
        <extracomment>perceptron, bound: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three tabs learn AND from zero weights, with rates of 0.1, 1 and 10.

A larger rate takes larger steps. It seems that it should get there sooner, or else overshoot.

But recall that the guess depends only on the *sign* of the sum.
</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate 0.1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate 1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate 10</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with rate 1, how will rate 10 do?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will converge sooner.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the tabs and compare their bars: they are the same. Only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will overshoot and never converge.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play that tab: it converges, with the very same mistakes.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same mistakes, the same line.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From zero, every weight is just ten times as large, and that changes no sign. Play the tabs to see it.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the circles, and some circles among the crosses.

These clouds are not linearly separable, so the convergence theorem promises nothing. The rule itself does not know that. It will carry on correcting every mistake it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will the line do in the long run?</source>
        <extracomment>perceptron, overlap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come to rest on the best line.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even the best line has mistakes, and each mistake moves it. Press **Play** and watch.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every epoch has a mistake, and every mistake moves the line. Press **Play**.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend around the stray points.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron’s boundary is straight, whatever its weights are.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- After a wrong guess, the perceptron adds rate·(*t* − *y*)·input to each weight.
- On linearly separable data it always converges; a narrow gap only makes it slower.
- From zero weights, the rate merely scales the result.
- On other data it never settles.

Next comes a table of just four rows that defeats it.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A perceptron has just had an epoch with no mistake. What do you know?</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is linearly separable.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights stayed still and got every row right, so their line separates the classes.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has found the only line that works.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually many lines work. It stops at the first one that it meets.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another epoch will improve the line.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no mistake there is no update, so the line stays where it is.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perceptron meets XOR</source>
        <extracomment>xor-fails, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one</source>
        <extracomment>xor-fails, xor: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will watch a perceptron fail, find out why it never stops, and prove that it must.

XOR, “exclusive or”, is 1 when *exactly one* input is 1:

&gt; (*x*₁ ∧ ¬*x*₂) ∨ (¬*x*₁ ∧ *x*₂)

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. In the plot, each class takes one diagonal.

From here on we write −1 for 0. An input of 0 would leave its weight out of every update; with ±1, each mistake moves all the weights.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written with 0 and 1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written with −1 and +1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In which row does XOR differ from OR?</source>
        <extracomment>xor-fails, xor: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1, where both inputs are low.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no input high, both OR and XOR say no.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows 2 and 3, where they differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one input high, both OR and XOR say yes.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 4, where both inputs are high.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR accepts two high inputs; XOR does not. That one row causes all the trouble.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A neuron can only draw one straight line and answer high on one side of it. For AND, OR and NAND that was enough.

Now try it for XOR. Drag the line to slide it, drag a dot to turn it, or use the two sliders. You want both crosses in the blue and both circles in the orange.

Your score is {correct} of 4.
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the best score that you can.</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of four is the best there is. Try for the fourth: whichever point you gain, you lose another.</source>
        <extracomment>xor-fails, draw-it: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line cuts off one circle. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps the perceptron can do better. It starts from zero weights, with rate 0.5. A sum of zero counts as low here.

Each row has two beats. **Guess** judges the row with the old weights. **Update** corrects them; the old line stays behind, faint.

The neuron’s guess is drawn in red over each true symbol, so a mistake shows as a cross and a circle on one spot.

Its line is green. On two steps of every four there is none, because both weights are zero.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1 is right. Row 2 has *x* = (−1, 1) and *t* = 1. Before you step there: what will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is 0, so *y* = −1 and *t* − *y* = 2.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add 0.5·2·(1, −1, 1) to (0, 0, 0).</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now step through two epochs. Do any weights come back?</source>
        <extracomment>xor-fails, row-by-row: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Epoch** a few times. Every epoch ends on the same weights, so the faint trails show the lines it tried on the way.

There are two counts here. *Held still*, the end weights get 3 of 4 rows right. But they are never held still: each update spoils the row that comes next. So from epoch 2 on, all 4 rows are wrong *when their turn comes*.

Other starts and rates fail too. Try the dice and the slider.
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program reports a *cycle*. Would a million more epochs help?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, it is only slow.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not creeping closer. It is back on exactly the weights that it had before.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps, with some luck.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no luck in the rule: the same weights and the same row always give the same update.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it must repeat for ever.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same weights meet the same rows in the same order, so the same epoch follows, again and again.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No weights can work</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this proof we switch back to 0/1 inputs; zero still counts as low. Each row demands one inequality, which lights up when the row is right. Move the line and try to light all four.

Add the demands of rows 2 and 3:

&gt; *w*₁ + *w*₂ + 2*b* &gt; 0

Now add those of rows 1 and 4. (Textbooks often write all four strictly, with &lt; for ≤. The proof is the same.)

The picture agrees: the diagonals cross, and their crossing would have to lie on both sides of the line.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do rows 1 and 4 add up to?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is row 4 alone. Row 1 adds another *b*.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number cannot be both above zero and not above zero. So no weights meet all four demands.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sums that are at most zero cannot add up to something positive.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are. Click one to hand it to the perceptron.

In 1969 Marvin Minsky and Seymour Papert made limits like XOR famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the 16 can one line split?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the ones that no line can split, and take them from 16.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all four points are alike, a line that misses them all will do.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for the pictures with a class on each diagonal.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only XOR and its opposite, XNOR, have their classes on the diagonals.</source>
        <extracomment>xor-fails, gallery: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- The perceptron goes round a cycle of four sets of weights, for ever.
- Four inequalities prove that no weights exist.

One line is not enough. What about two?
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs more epochs.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns to the same weights in every epoch, so more of them only repeat it.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof never mentions the rate. No rate can find weights that do not exist.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights that it looks for do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault is not in the learning rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two lines are enough</source>
        <extracomment>two-layer, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neurons in layers</source>
        <extracomment>two-layer, layers: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design one of your own.

Let two neurons look at the inputs, and let a third look at *their* answers.

The inputs *x*₁ and *x*₂ form the *input layer*. The neurons *h*₁ and *h*₂ form a [hidden layer](term:hidden-layer), so called because the table of targets never mentions them. The neuron *y* is the *output layer*. We call this a 2-2-1 network.

Each neuron is a hard limiter with its own bias, just as before.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many weights and biases does this network have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three neurons, each with a bias and two weights.</source>
        <extracomment>two-layer, layers: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the four rows</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These weights were chosen by hand; nothing here learns.

Each hidden neuron draws one dashed line and is high on the side of its small arrow. The output neuron is high unless *h*₁ is low and *h*₂ is high, which happens only in the strip between the lines.

Work out one row yourself, a layer at a time. Then press **Row** to step through all four.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 2 has *x* = (−1, 1). What do the three neurons give?</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sign neuron gives 1 for a sum of zero or more, and otherwise −1.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the second row of the weight table, with the same inputs.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed *h*₁ and *h*₂ into the last row of the weight table.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of *h*₁ is −0.5 + 1·(−1) + (−1)·1.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output neuron’s inputs are *h*₁ and *h*₂, not *x*₁ and *x*₂.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the rows: all four are right. Two layers compute XOR.</source>
        <extracomment>two-layer, four-rows: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. Draw all three in the input plane, as on the left, and you see only two: the rows of *h*₂ and *y* are equal, so their lines coincide.

But that overlay is misleading. The output neuron never sees *x*₁ and *x*₂. Its line belongs on the right, in the *hidden plane*, where each row sits at (*h*₁, *h*₂).

Point at a row or a neuron to find it in both planes.
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three lines on the input plane</source>
        <extracomment>two-layer, three-lines: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the output neuron’s line really separate?</source>
        <extracomment>two-layer, three-lines: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four rows in the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows as the hidden layer has moved them.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the hidden plane both circles share one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: it only repeats *h*₂.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers are equal, but they weigh different inputs: *h*₁ and *h*₂.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every number in the weight table can be edited. Click a cell and type, and every picture follows at once.

Give the output neuron the row [3, 1, −1]: bias first, then the weights from *h*₁ and *h*₂. Only the bias changes.

Before you press Enter, think: *h*₁ − *h*₂ is never less than −2. What will the output be?

The score is now {correct} of 4.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the bias of *y* to 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now there are three distinct lines. In the hidden plane, the output’s line has slid past every point, so *y* is always 1. Rows 1 and 4 are wrong: 2 of 4.</source>
        <extracomment>two-layer, break-it: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the broken network. Its hidden layer still does its job: in the hidden plane the circles sit in one corner and the crosses in two others.

Only the output’s line is in the wrong place. You can drag it in the hidden plane, or edit its row in the table.

Can you find a bias other than 0.5 that works?
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get all four rows right again.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*h*₁ − *h*₂ is −2 for the circles and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With weights 1 and −1, every bias from 0 up to just under 2 works.</source>
        <extracomment>two-layer, mend-it: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR from three gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more than one way. “Exactly one” means “at least one, *and* not both”.

So, in 0/1 coding, let *h*₁ be an OR gate, [−0.5, 1, 1], and *h*₂ a NAND gate, [1.5, −1, −1]. You built both in lesson 1.

The table shows the hidden values: (0, 1), (1, 1), (1, 1) and (1, 0). The output neuron is missing its weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the output neuron weights that finish the job.</source>
        <extracomment>two-layer, gates: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is 1 exactly where *h*₁ and *h*₂ are both 1. Which gate is that?</source>
        <extracomment>two-layer, gates: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR is OR and NAND, joined by an AND gate such as [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now design a whole network. It must give +1 when its inputs have equal signs, and −1 when they differ.

This is XNOR, the opposite of XOR. Some books call it the XOR pattern too, since it is just as hard.

Here is a plan. Let *h*₁ cut off the corner (1, 1) and *h*₂ the corner (−1, −1). Then let *y* be high if either of them is.

You can drag the lines in both planes. Any weights that work will pass.
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get all four rows right.</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row [−1, 1, 1] is high only at (1, 1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the opposite corner, change the signs of the two weights but not of the bias.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have designed a two-layer network.</source>
        <extracomment>two-layer, challenge: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- Each hidden neuron draws one line in the input plane.
- The output neuron draws its line in the hidden plane, where the rows have moved.
- Two hidden neurons are enough for XOR, in many different ways.

But we chose every weight by hand. How could a network *learn* them?
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network on this page is made of nothing else, and gets all four rows right.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three in two layers can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit was the single line, not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They compute XOR only in ±1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR, NAND and AND did it in 0/1 coding.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the hidden layer does</source>
        <extracomment>hidden-space, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New coordinates</source>
        <extracomment>hidden-space, new-coordinates: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

The hidden layer takes a point (*x*₁, *x*₂) and returns another point, (*h*₁, *h*₂). The output neuron sees only that second point.

Each hidden value says which side of one dashed line the input is on. So two inputs get the same new coordinates unless a line runs between them.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows will land on the same spot of the hidden plane. Which two?</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows 1 and 4.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lie in the strip between the lines. With the circles on one spot, one line can cut them off.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows 2 and 3.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share a class, but both lines run between them, so they land in opposite corners.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows 1 and 2.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line of *h*₂ runs between them, so their *h*₂ differs.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three regions, three corners</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the slider to carry the points from the input plane to the hidden plane. The grid travels with them, to show what becomes of all the other points.

Two parallel lines cut the plane into three regions. A hard limiter does not care *how far* a point is from its line, so each whole region collapses into one corner.

The hidden plane has four corners, though.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which corner does no input ever reach?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is where the middle strip goes, with rows 1 and 4.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is where the lower right region goes, with row 3.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of *h*₂ is always 1 more than that of *h*₁, so *h*₂ cannot be low while *h*₁ is high.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just a perceptron</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the hidden plane, XOR is linearly separable. And the output neuron is an ordinary perceptron whose inputs happen to be *h*₁ and *h*₂.

So the convergence theorem applies. If we keep the hidden weights fixed, the perceptron rule must find the output’s weights.

They start at zero. Watch the line move in the hidden plane, and what that does in the input plane.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the output neuron until XOR is solved.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The very rule that failed on XOR succeeds, given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It converges within three epochs.</source>
        <extracomment>hidden-space, train-the-output: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden layer is not the only source of new coordinates. We can invent one ourselves. An extra input that is computed from the others is called a *feature*.

This is a single neuron again, but it also receives the product *x*₁*x*₂. Look at that column of the table, and compare it with the target.

The neuron’s boundary is still flat in its three inputs. Seen in the plane of *x*₁ and *x*₂, it can curve.
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is always the opposite of *x*₁*x*₂.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We had to think of the right feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- A hidden layer gives every input new coordinates.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.

With smooth neurons the plane will bend instead of collapsing. You will see that in lesson 8.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: only extra dimensions can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature *x*₁*x*₂ did add one. But this hidden plane has two dimensions, just like the input.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it is enough to rearrange the points.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here two dimensions map to two. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the bend matters</source>
        <extracomment>activations, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers with no bend</source>
        <extracomment>activations, linear-layers: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, and why a smooth bend lets them learn.

What a neuron does to its sum is its [activation function](term:activation-function). So far that was a hard limiter. Suppose that the hidden neurons were *linear* instead, and simply passed on their sums.

A weighted sum of weighted sums is again a weighted sum. The table under the plot shows the single neuron that does exactly what this whole network does. Edit any weight and see.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same network as one neuron</source>
        <extracomment>activations, linear-layers: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With ten linear hidden layers, what could the boundary be?</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any curve, given enough neurons.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten linear layers collapse into one neuron, just as these do.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron, and linear neurons have none.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still one straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a bend, more layers add nothing.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning is walking downhill</source>
        <extracomment>activations, loss: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting mistakes is crude: it cannot tell a near miss from a wild one. A [loss](term:loss) can. The *squared error* of a row is

&gt; *L* = ½(*y* − *t*)²

and the network’s loss is the mean over all rows.

Here one linear neuron, *y* = *w*₁·*x*, should fit four points. The curve shows the loss for every value of *w*₁. Its slope says which way is downhill, even if we cannot see the whole curve. To learn is to follow that slope.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the dot downhill, or edit *w*₁, until the loss is 0.05 or less.</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope is negative, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the bottom the slope is zero, and the line fits.</source>
        <extracomment>activations, loss: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest point is near *w*₁ = 1.5.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step has no slope</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dashed line is the loss of a step neuron against one weight. It is flat, then it jumps. Standing on a flat part, you cannot tell which way is down.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

&gt; σ(*z*) = 1 / (1 + *e*⁻ᶻ)

Now there is a slope everywhere. The slider multiplies *z*, to make the S steeper. Push it up and watch the slope at the dot.
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sigmoid, at steepness 1</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They can: you built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They give learning no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good weights exist, but walking downhill cannot find them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the dashed line: it does reach zero. Nothing points the way there.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. The dashed curve is each one’s slope, or derivative.

- The **sigmoid** runs from 0 to 1. Its slope is *y*·(1 − *y*).
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is 1 − *y*².
- [ReLU](term:relu) is 0 for a negative sum and the sum itself otherwise. Its slope is 0 or 1.

Change the bias to move the dot, and compare the tabs.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanh</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At *z* = 4, which one still has a good slope?</source>
        <extracomment>activations, three-bends: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sigmoid.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has almost reached 1 and levelled off: its slope is under 0.02.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanh.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It levels off even sooner: its slope there is about 0.001.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its slope stays 1, while the S-curves go flat and learn slowly. That is why large networks favour it.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sigmoid neuron</source>
        <extracomment>activations, one-sigmoid: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is: near 1 for “surely high”, near 0 for “surely low”. The shading is deeper where it is surer. A row counts as right when *y* is on its target’s side of 0.5.

Statisticians know a single sigmoid neuron as *logistic regression*.

This one can walk downhill on its loss by itself; the next lesson shows how. Here it meets XOR.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will the sigmoid’s curve let one neuron solve XOR?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: a curved activation gives a curved boundary.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*y* = 0.5 exactly where *z* = 0, and that is still a straight line. Press **Play**.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: the boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*y* = 0.5 exactly where *z* = 0. Press **Play**: it ends up saying about 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is called the [forward pass](term:forward-pass).

Every neuron does the same two things. It forms its sum *z*, and then applies its activation function. Its result becomes an input of the next layer.

Press **Step** to follow one row through this network, a neuron at a time. The hidden neurons are ReLUs and the output is linear.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight from *h*₂ to *y* is −3. How much does it add to *y* for this row?</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight is multiplied by its input. What is *h*₂?</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is −3 times the *sum* of *h*₂. ReLU turns that sum into 0 first.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>activations, forward-pass: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of *h*₂ is −2, so ReLU switches it off, and −3·0 = 0.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it is your turn. The input is *x* = ({input.1}, {input.2}).

Go a neuron at a time. First find its sum: the bias, plus each weight times its input. Then apply ReLU, which turns a negative sum into 0 and leaves any other alone.

The output neuron is linear, so *y* is simply its sum.
</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter each hidden neuron’s sum and output, and then *y*.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the row of *h*₁ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and *z*₁.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the row of *h*₂ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and *z*₂.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh *h*₁ and *h*₂, not their sums, and add the bias.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Step**: the arithmetic panel sets up each sum, and leaves the result to you.</source>
        <extracomment>activations, your-pass: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- The loss measures how wrong the network is. Learning walks downhill on it.
- A step has no slope to follow. Sigmoid, tanh and ReLU do.
- One smooth neuron still has a straight boundary.

This network has a hidden layer of sigmoids, and computes XOR.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To learn XOR by walking downhill, what does a network need? Tick all that apply.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden layer.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron has a straight boundary.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bend in the hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear layers collapse.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations that have a slope.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps give no direction.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least three layers of neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network manages with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning without hidden targets</source>
        <extracomment>backprop, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <extracomment>backprop, no-targets: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will work out how every weight, even a hidden one, affects the loss, and use that to train it.

This network’s output is wrong. Some of the blame belongs to the hidden neurons, so their weights should change too.

Recall the perceptron rule:

&gt; new *w* = *w* + rate·(*t* − *y*)·*x*

Try to apply it to the neuron *h*₁. Look in the table for what you need.
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the perceptron rule train the hidden layer?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, using the target of the output.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then both hidden neurons would try to be XOR, which no single neuron can be.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, one layer at a time.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever layer goes first, the rule needs a target for each of its neurons.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: a hidden neuron has no target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data says only what *y* should be. We need another way to pass the blame back.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before we walk downhill, we must choose the hill. This sigmoid neuron should say 1, but says {output.1.1}. It is sure, and wrong.

Squared error can never exceed ½ here, and it goes flat where the sigmoid does. [Cross-entropy](term:cross-entropy) uses the natural logarithm:

&gt; *L* = −ln *y* if the target is 1
&gt;
&gt; *L* = −ln(1 − *y*) if it is 0

Change the bias to move along both curves.
</source>
        <extracomment>backprop, two-losses: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At *z* = −4, which loss will correct the mistake faster?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared error, because it is lower.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height does not matter; the slope does. Squared error is almost flat there.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy, because it is steeper.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worse the mistake, the harder it pushes. So it is the usual loss for classes.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both alike: they want the same answer.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share their goal, but one is steep at −4 and the other nearly flat.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two weights, the loss is a landscape. This map shows it from above, paler where it is lower. In a larger network, all other weights would be held still for such a map.

The slopes along all the weights make up the *gradient*, which points uphill. [Gradient descent](term:gradient-descent) steps the other way:

&gt; new *w* = *w* − rate·∂*L*/∂*w*

Read ∂*L*/∂*w* as “the slope of the loss along *w*”. Click the map to start elsewhere.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wild rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step heads downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, never.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It heads downhill from where it *starts*. Play the wild rate: each step lands higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, if the step is too long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can leap across the valley and land higher up. Play all three tabs.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain rule</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How do we find a slope? In one neuron, the weight changes *z*, which changes *y*, which changes *L*. The *chain rule* says to multiply the slopes of those three links.

For squared error they are *y* − *t*, then the sigmoid’s *y*·(1 − *y*), then the input *x*. The first two make the neuron’s blame, *δ* (delta):

&gt; *δ* = (*y* − *t*)·*y*·(1 − *y*)
&gt;
&gt; ∂*L*/∂*w*₁ = *δ*·*x*

Here *x* = {input.1} and *t* = {target.1}.
</source>
        <extracomment>backprop, chain-rule: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work along the chain, to three decimals.</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply *y* − *t* by *y* and by 1 − *y*.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply *δ* by the input.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First find *z* = *b* + *w*₁·*x*, and then *y* = 1 / (1 + *e*⁻ᶻ).</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing the blame back</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden neuron has no target, but it does have a *δ*: that of the neuron it feeds, times the weight between them, times its own slope. Handing *δ* back like this is [backpropagation](term:backpropagation).

One training step has three parts:

1. **Forward:** compute every output.
2. **Backward:** compute every *δ*, last layer first. A weight’s slope is its neuron’s *δ* times its input.
3. **Update:** move every weight against its slope.

The loss is now {loss}.
</source>
        <extracomment>backprop, one-step: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Step** through one whole training step, and see the loss fall.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step moved all nine numbers, each by its share of the blame. Step on, and it falls again.</source>
        <extracomment>backprop, one-step: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three neurons forward, three back, and then the update.</source>
        <extracomment>backprop, one-step: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it with a nudge</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click any weight, in the diagram or the table. The arithmetic shows the chain of products that gives its slope.

There is a slower way to find a slope, which needs no calculus: nudge the weight a little up and a little down, and see how much the loss changes. That is the *measured slope*.

The two agree for every weight. But nudging takes two forward passes *per weight*, while backpropagation finds every slope in one pass back.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the weight from *x*₂ to *h*₂. What is its slope?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is *δ*₂ times the input *x*₂.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the row of *h*₂, under “from *x*₂”. Then read the shaded line of the arithmetic.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its slope is positive, so gradient descent will make this weight smaller.</source>
        <extracomment>backprop, nudge: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- Hidden neurons have no targets, so the perceptron rule cannot train them.
- Gradient descent moves each weight against the slope of the loss. The rate must be neither tiny nor wild.
- Backpropagation finds all those slopes with the chain rule, from the output backwards.

Now we have all that we need to learn XOR.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The targets, so that each layer can use the perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hidden neuron is ever given a target. It only learns which way its sum should move.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each neuron’s *δ*: the slope of the loss along its sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From *δ*, one multiplication gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The backward pass reuses them, but carries slopes.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** a network finds its own way to XOR. You will disturb it, and see it get stuck.

It is the 2-2-1 network again, now of sigmoids σ:

&gt; *h*ⱼ = σ(*w*ⱼ₁*x*₁ + *w*ⱼ₂*x*₂ + *b*ⱼ)
&gt;
&gt; *y* = σ(*v*₁*h*₁ + *v*₂*h*₂ + *c*)

It starts from small random weights. In each epoch, backpropagation finds the slopes of the cross-entropy loss, averaged over all four rows, and takes one step.

For a while, little seems to happen. Keep an eye on the hidden plane.
</source>
        <extracomment>sigmoid-xor, learn: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. Bring every output within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to see the moment it found the way.</source>
        <extracomment>sigmoid-xor, learn: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 230 epochs are enough.</source>
        <extracomment>sigmoid-xor, learn: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned and hand-made</source>
        <extracomment>sigmoid-xor, compare: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first tab holds the weights that the network has after 1,000 epochs. The others hold the two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines. Then look at the sizes of the learned weights. A sigmoid with large weights is steep, and so acts almost like a step.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-made: one strip</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-made: OR and NAND</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One strip, with the two circles inside it.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights are roughly the hand-made ones, several times over. Other starts find other designs.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR and NAND.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those lines run the other way, with the two crosses between them.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither: its lines are curved.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each hidden neuron’s line is straight. Only the boundary that they make together can curve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folding the plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the slider to carry the square of inputs, with its grid, into the hidden plane.

Hard limiters would crush it into three corners. Sigmoids bend and squeeze it smoothly, so that nearby points stay near each other.

At the end, one straight line separates the crosses from the circles. Carried back to the input plane, that line is the decision boundary.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rows does the hidden layer bring together?</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two crosses, rows 2 and 3.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They end up far apart, at the two ends of the fold.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two circles, rows 1 and 4.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were at opposite corners. Now they nearly share a spot, and one line cuts them off.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All four.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the output neuron could not tell them apart.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can edit a weight at any moment of a run, and training goes on from there. The learning curve marks the edit, and the timeline still takes you back to before it.

This network has learned XOR. Let it run a little and pause. Then set the weight from *h*₁ to *y* to 0, which cuts *h*₁ off, and play on.
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will training do after that cut?</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: a weight of 0 stays 0.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight’s slope depends on its input and on *δ*, not on its own size. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again from scratch.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training never starts again. It takes small steps from wherever it is. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow that weight back.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*h*₁ still draws a useful line, so the loss falls as its weight grows. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twins stay twins</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why start from *random* weights? Here the two hidden neurons begin as twins, with equal incoming and equal outgoing weights.

Twins compute the same output, so they get the same blame, and so they get the same update. Play, and watch their rows in the table: they change, but never part.

Two twins draw only one line, and one line cannot solve XOR.
</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See it fail. Then reset, change one weight to part the twins, and train until XOR is solved.</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before training, change the weight from *x*₁ to *h*₂.</source>
        <extracomment>sigmoid-xor, twins: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small difference is enough, and training makes it grow. Random starts provide one.</source>
        <extracomment>sigmoid-xor, twins: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some starts get stuck</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can end on a plateau, or in a hollow that is not the lowest, where the slope is almost zero.

Each tile is this network, trained from another random start. A ✗ marks one that is stuck. Click a tile and play to watch that run.

Then give the network a third and a fourth hidden neuron, and count again.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two hidden neurons are enough for XOR. How many of 100 starts will solve it?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them, since a solution exists.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That a solution exists does not mean that training finds it. Count the ✗ marks.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of them, but not all.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About three in four do. Spare hidden neurons open more ways down, and nearly all succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardly any.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the tiles: most of them succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds two lines much like the ones you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Twin neurons never part, so starts must be random.
- Some starts get stuck. Spare neurons help.

This start is one of the unlucky ones. Play it, and then try the dice.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss has stopped falling, and a row is still wrong. What follows?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network cannot compute XOR.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same network that solved XOR on the first page. Only the start differs.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a mistake in backpropagation.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slopes are right. They are just close to zero here.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This start is stuck; another may do better.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen numbers at once</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will train one small network on three kinds of data, and compare it with a perceptron.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.

It trains with a [full batch](term:full-batch): the slopes are averaged over all {rows} points before each step. So one epoch is one step.

Press **Epoch** and watch the diagram.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many numbers does one step move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One: the weight that is most to blame.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Epoch** and compare the labels. Every weight has a slope, and each moves by its own.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine: the weights, but not the biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bias is a weight whose input is always 1. It learns like the rest.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen: nine weights and four biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them move together, each against its own slope.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tab gives the same network other points: two clouds that are apart, two that overlap, and four in the pattern of XOR.

The shading is deeper where the network is surer. A red ring marks each point that it gets wrong. The *accuracy* is the share that it gets right.

After {epoch} epochs, the accuracy is {accuracy} and the mean loss is {loss}.
</source>
        <extracomment>three-lines, three-clouds: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separable</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at all three tabs. Where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the overlapping tab. No smooth boundary can sort points that are mixed together.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the overlapping clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There the loss levels off above zero, and the shading stays pale where the classes mix. Play all three.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the XOR clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play that tab: with a hidden layer, every ring goes.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perceptron, for comparison</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are the very same points, given to one perceptron.

Play each tab, and compare it with the page before. Look at how many rings are left, and also at whether the line ever comes to rest.

Just now the accuracy is {accuracy}.
</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the hidden layer gain the most?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the separable clouds.</source>
        <extracomment>three-lines, perceptron: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line gets them all right already.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both leave some rings there. The network is calmer, but it cannot unmix the points.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden layer helps when the classes have a shape that no line fits. It is no cure for noise.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at *h*₁, *h*₂ or *h*₃ in the diagram or the table to light up its line.

After training, look at how the solid boundary runs along one dashed line and then bends to follow another. The weights into *y* say how much each line counts, and their signs say which side is which.

Try the dice, too. Each start shares out the work in its own way.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train until every ring has gone.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now set one weight into *y* to 0, to see what that line was doing.</source>
        <extracomment>three-lines, spotlight: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>three-lines, spotlight: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- One step of full-batch training moves every weight and bias.
- A few straight lines, blended smoothly, make a curved boundary.
- Where classes overlap, the loss levels off and some points stay wrong.

That ends the short path. The last three lessons go further.
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After training, the output at some point in the overlap is 0.5. What does that mean?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has not trained for long enough.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More epochs will not unmix the points. Around there, both classes really do occur.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both classes are about equally likely there.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being unsure is the right answer where the data is mixed.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point belongs to a third class.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only two classes. The output says how sure the network is of the high one.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fencing in a circle</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

The crosses lie inside a ring of circles. Each hidden neuron brings one straight line, and the output rounds off the corners between them.

Train with two hidden neurons first. Then use the slider to make the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get every point right with at most three hidden neurons.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many straight fences does it take to enclose a field?</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Three can close a triangle.</source>
        <extracomment>deeper, circle: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three lines form a triangle around the crosses.</source>
        <extracomment>deeper, circle: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spiral</source>
        <extracomment>deeper, spiral: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two spiral arms would take a great many lines. So we go *deeper*: two hidden layers of eight tanh neurons, and then one of two.

Each layer works on the coordinates made by the one before. Because the last hidden layer has just two neurons, we can draw the very plane that the output neuron sees.

This network learns with *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last hidden layer</source>
        <extracomment>deeper, spiral: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train until at least 196 of the 200 points are right.</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right, the arms have come apart. (Both start at the very centre, so one point there must stay wrong.)</source>
        <extracomment>deeper, spiral: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes several hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <extracomment>deeper, untwist: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the trained network. Move the slider slowly to follow the points through its three hidden layers.

A layer of eight neurons has eight dimensions, so you see a flat shadow of it, taken from the side that shows the most. Arms that cross in the shadow may be well apart in the full space.

The last layer has two neurons, and that picture is exact.
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What boundary does the output neuron itself draw?</source>
        <extracomment>deeper, untwist: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spiral.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like one in the input plane. Move the slider to the end to see what the neuron sees.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One straight line.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still a single neuron. The layers before it have untwisted the spiral until a line is enough.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer. One neuron has one line.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: blue where it is high and orange where it is low. The raised number in its name is its layer.

Read from the top down. Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In which layer do the maps first have curved edges?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of those neurons sees only *x*₁ and *x*₂, so its edge is one straight line.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It combines straight edges into curves, and the next layer combines curves into a spiral.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the output.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the maps marked (2): they already bend.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning too much</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a wide network, with {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are the *test set*: they tell us how the network does on new data.

Fitting the accidents of the training points, at the cost of new ones, is called [overfitting](term:overfitting).

Accuracy: {accuracy} in training, {test-accuracy} on the test.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test points by class and guess</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the test loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall with it.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only at first. Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall at first, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boundary twists around single stray points, and gets new ones wrong. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we add a *penalty* on large weights to what training minimises. Now a weight grows only if it helps with many points.

Any such pressure towards simple answers is called *regularisation*. Another is just to stop early.

This network has already overfitted. Raise the penalty and play on from here. Then try far too much.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the *test* loss down to 0.4.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the penalty to 0.01 and press **Play**.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones.</source>
        <extracomment>deeper, regularisation: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- A wider layer has more lines. Three can enclose a region.
- Deeper layers build on each other, and can untwist even a spiral.
- A large network can overfit a few noisy points. Only held-out points reveal it.
- Regularisation trades a worse fit in training for a better one on new data.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network gets every training point right. How good is it?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As good as a network can be.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one does so, and is wrong about many of the boxed points.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad: it must have overfitted.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not always. On the circle, getting every point right was simply right.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We cannot tell without testing it on new points.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only points that training never saw can tell learning from memorising.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sigmoids make a bump</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into *y*. The solid curve is their sum, plus the bias.

A hidden neuron steps up where its sum is zero. Here *h*₁ does so at *x* = −1, and *h*₂ at *x* = 1.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the two weights into *y* so that the curve fits the bump.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve must rise by 1 at *x* = −1, and fall by 1 at *x* = 1.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again.</source>
        <extracomment>approximation, bump: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More neurons, more bends</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bumps can be moved, stretched and added. With enough of them, we can trace a curve as closely as we like.

Training need not make tidy pairs, though. It gives each neuron whichever rise or fall helps most.

Train with one hidden neuron, then with two, and go on until the wave fits. Point at a neuron in the diagram to see its part.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach a loss of 0.01 with at most 4 hidden neurons, within 2,000 epochs.</source>
        <extracomment>approximation, wave: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sigmoid only rises, or only falls. Count the wave’s long slopes.</source>
        <extracomment>approximation, wave: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About one neuron for each long rise or fall is enough.</source>
        <extracomment>approximation, wave: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three neurons manage it.</source>
        <extracomment>approximation, wave: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>approximation, draw: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the plot to draw any curve you like. (You can also type the targets into the table.) Then press **Play**.

Try a gentle hill, a staircase and a wild scribble. For each one, find out how few hidden neurons will do.

With {hidden-neurons} of them, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your points</source>
        <extracomment>approximation, draw: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a curve, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now draw a harder one.</source>
        <extracomment>approximation, draw: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve neurons fit the curve that the page began with.</source>
        <extracomment>approximation, draw: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the theorem says</source>
        <extracomment>approximation, theorem: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The [universal approximation](term:universal-approximation) theorem says this. Take any continuous function on a closed, bounded range of inputs, and any error that you will tolerate. Then *there exists* a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

The plot shows a trained network beyond the range of its data.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole claim.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training will find that fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says nothing about training, and you have seen training get stuck.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One hidden layer is enough, if it is wide enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have to be enormous.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit holds outside the range, too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the plot: beyond the data, the network does not go on waving.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- Two sigmoids make a bump, and bumps add up to any continuous curve.
- More hidden neurons allow more bends.
- A close fit always exists. Training need not find it, and it says nothing about inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR is only the smallest case that one line cannot do. It has just four points.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: one example says nothing about all functions.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theorem needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have seen networks compute XOR. It is one example of the theorem, but not a proof.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flowers, and what comes next</source>
        <extracomment>real-data, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three kinds of iris</source>
        <extracomment>real-data, iris: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**In this lesson** you will classify real measurements into three classes, judge the result, and look beyond this course.

The botanist Edgar Anderson measured 150 iris flowers, 50 of each of three species. Ronald Fisher published the table in 1936.

Each flower has four inputs, in centimetres: the length and width of a petal, and of a sepal, one of the outer leaves of the flower. The plot shows the two petal measurements.
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which species can one line split from the other two?</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setosa.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its petals are far smaller, with a wide gap to the rest.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versicolor.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies between the other two, so no single line has it alone on one side.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virginica.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly, but look closely: its edge mingles with versicolor.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line for setosa</source>
        <extracomment>real-data, setosa: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a perceptron answer one question from the two petal measurements: is this a setosa?

The gap is wide, so the convergence theorem promises success after few mistakes.

Mistakes so far: {total-mistakes}.
</source>
        <extracomment>real-data, setosa: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train until all 150 flowers are right.</source>
        <extracomment>real-data, setosa: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It converges within a few epochs.</source>
        <extracomment>real-data, setosa: solution</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line for the other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give the perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

Even with four inputs, no hyperplane splits these two species. A few flowers are just too much like the other kind.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flowers by species and guess</source>
        <extracomment>real-data, the-other-two: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will the mistakes in each epoch do?</source>
        <extracomment>real-data, the-other-two: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach zero, since four inputs give more room.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More inputs can help, but these flowers are not separable even in four. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An epoch with no mistake would need a separating hyperplane. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into three positive numbers that add up to 1, and the largest is the network’s guess.

The four inputs are *standardised*: each is shifted and scaled to have mean 0 and spread 1 on the training flowers. The plot keeps the centimetres.

We hold back {test-rows} flowers, shown boxed, as a *test set* that training never sees. It gets {test-accuracy} of them right.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test flowers by species and guess</source>
        <extracomment>real-data, softmax: title of a panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train until at least 42 of the 45 test flowers are right.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One accuracy figure hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column is a guess. So the diagonal counts the flowers that are right, and every other cell counts one kind of mix-up.

This is the trained network, on the test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which species does the network mix up?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setosa and versicolor.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apart from the diagonal, setosa’s row and column hold only zeros.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versicolor and virginica.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the two that no line could split.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: every flower is right.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a count that is off the diagonal.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this course all there is to deep learning?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: the rest is only more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images and language need layers with a structure of their own, and new ways to keep training stable.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, but the rest is built on it.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every one of those ideas is trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: modern networks have dropped backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing quiz</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You began with one neuron and one line. You proved that it cannot compute XOR, built a network that can, and then let a network learn it.

Here is that network once more. Use it to test any statement that you doubt.
</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cycles for ever: the weights that it needs do not exist.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They just cannot be trained by slopes.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its boundary is still a straight line.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear layers collapse into one.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a bias, a neuron’s line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias is what slides it.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rule needs targets, and hidden neurons have none.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training can miss a solution that exists.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some starts get stuck.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- Real classes may be separable, or only nearly so.
- Softmax gives one output for each class, and they add up to 1.
- A test set shows how good a network is, and a confusion matrix shows where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one flower, softmax gives 0.05 for setosa and 0.25 for versicolor. What does it give for virginica?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three outputs add up to 1.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the guess is virginica. That completes the course: the sandbox is yours.</source>
        <extracomment>real-data, recap: once solved</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sepal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sepal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>petal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>petal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>setosa</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>versicolor</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virginica</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>real-data, setosa: a class</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>sandbox, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lecture: XOR in nine slides</source>
        <extracomment>lecture, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is +1 when exactly one of the inputs *u*₁ and *u*₂ is +1.</source>
        <extracomment>lecture, table: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two classes, two diagonals</source>
        <extracomment>lecture, plot: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No straight line has both crosses on one side and both circles on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron and its limiter</source>
        <extracomment>lecture, neuron: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It forms *z* = *w*₀ + *w*₁*u*₁ + *w*₂*u*₂ and answers +1 if that is positive. *w*₀ is the offset.</source>
        <extracomment>lecture, neuron: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perceptron tries</source>
        <extracomment>lecture, failing: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each update mends one row and spoils the next. The guesses are drawn in red.</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two layers</source>
        <extracomment>lecture, two-layers: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three neurons have the weight rows w1 = [−0.5, 1, −1] and w2 = w3 = [0.5, 1, −1], offset first.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row by row, the output *y* meets the target *t*.</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each weight row is a line. The third had been hidden under the second.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of four</source>
        <extracomment>lecture, two-of-four: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is now always +1, so rows 1 and 4 are wrong.</source>
        <extracomment>lecture, two-of-four: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sigmoid network learns it</source>
        <extracomment>lecture, learning: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <extracomment>glossary, title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>glossary, weight: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that an input is multiplied by. Its size says how much the input matters, and its sign says whether it pushes the sum up or down.</source>
        <extracomment>glossary, weight: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>glossary, bias: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that a neuron adds to its weighted inputs; also called the offset. It slides the neuron’s line without turning it.</source>
        <extracomment>glossary, bias: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard limiter</source>
        <extracomment>glossary, hard-limiter: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An activation function with only two outputs, low and high, chosen by the sign of the sum. *Step* gives 0 or 1; *sign* gives −1 or +1.</source>
        <extracomment>glossary, hard-limiter: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceptron</source>
        <extracomment>glossary, perceptron: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron with a hard limiter, which learns by adding rate·(*t* − *y*)·input to each weight after a wrong guess.</source>
        <extracomment>glossary, perceptron: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <extracomment>glossary, epoch: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pass through all the training rows.</source>
        <extracomment>glossary, epoch: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <extracomment>glossary, decision-boundary: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs at which the answer changes from one class to another.</source>
        <extracomment>glossary, decision-boundary: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperplane</source>
        <extracomment>glossary, hyperplane: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flat boundary of one neuron in any number of dimensions: a line for two inputs, and a plane for three.</source>
        <extracomment>glossary, hyperplane: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear separability</source>
        <extracomment>glossary, linear-separability: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two classes are linearly separable if one line, or hyperplane, has each class wholly on its own side.</source>
        <extracomment>glossary, linear-separability: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <extracomment>glossary, hidden-layer: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neurons between the inputs and the output. The data gives no targets for them.</source>
        <extracomment>glossary, hidden-layer: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation function</source>
        <extracomment>glossary, activation-function: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a neuron does to its sum to get its output.</source>
        <extracomment>glossary, activation-function: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smooth S-curve σ(*z*) = 1 / (1 + *e*⁻ᶻ), which rises from 0 to 1. Its slope is *y*·(1 − *y*).</source>
        <extracomment>glossary, sigmoid: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic tangent, a smooth S-curve that rises from −1 to 1. Its slope is 1 − *y*².</source>
        <extracomment>glossary, tanh: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rectified linear unit. It gives 0 for a negative sum, and otherwise the sum itself.</source>
        <extracomment>glossary, relu: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax</source>
        <extracomment>glossary, softmax: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output layer for several classes. It takes *e* to the power of each sum and divides by the total, so the outputs are positive and add up to 1.</source>
        <extracomment>glossary, softmax: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward pass</source>
        <extracomment>glossary, forward-pass: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing a network’s output from its input, one layer after another.</source>
        <extracomment>glossary, forward-pass: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <extracomment>glossary, loss: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number for how wrong a network is, averaged over the rows. Training tries to make it small.</source>
        <extracomment>glossary, loss: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>glossary, cross-entropy: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss for classes: minus the natural logarithm of the share that the network gave to the right class. It is large for a confident mistake.</source>
        <extracomment>glossary, cross-entropy: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning by moving every weight a small step against the slope of the loss, again and again.</source>
        <extracomment>glossary, gradient-descent: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full batch</source>
        <extracomment>glossary, full-batch: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaging the slopes over all the training rows before each step. With *mini-batches*, a step follows every few rows.</source>
        <extracomment>glossary, full-batch: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <extracomment>glossary, learning-rate: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that scales every update, and so sets the size of the steps.</source>
        <extracomment>glossary, learning-rate: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <extracomment>glossary, backpropagation: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the slope of the loss along every weight with the chain rule, from the output layer back to the first.</source>
        <extracomment>glossary, backpropagation: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overfitting</source>
        <extracomment>glossary, overfitting: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting the accidents of the training rows, so that the network does worse on new ones.</source>
        <extracomment>glossary, overfitting: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal approximation</source>
        <extracomment>glossary, universal-approximation: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One hidden layer, if it is wide enough, can come as close as we like to any continuous function on a closed, bounded range. Training need not find those weights.</source>
        <extracomment>glossary, universal-approximation: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
