<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The language of messages and figures, such as de.</source>
        <translation>El idioma de los mensajes y las figuras, como «es».</translation>
    </message>
    <message>
        <source>A .plab file, a built-in lesson’s id or a Playground link.</source>
        <translation>Un archivo .plab, el id de una lección incluida o un enlace de Playground.</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>El archivo que se leerá.</translation>
    </message>
    <message>
        <source>--language needs a code such as de, not %1.</source>
        <translation>--language necesita un código como «es», no %1.</translation>
    </message>
    <message>
        <source>The argument %1 is not expected.</source>
        <translation>No se esperaba el argumento %1.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 necesita %2.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not %4.</source>
        <translation>--%1 necesita un número entero de %2 a %3, no %4.</translation>
    </message>
    <message>
        <source>--%1 needs one of %2, not %3.</source>
        <translation>--%1 necesita uno de los valores %2, no %3.</translation>
    </message>
    <message>
        <source>%1, page %2: %3</source>
        <translation>%1, página %2: %3</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>La página, contando desde 1.</translation>
    </message>
    <message>
        <source>Train this many more epochs first.</source>
        <translation>Entrenar antes este número de épocas más.</translation>
    </message>
    <message>
        <source>The page’s tab, counted from 1.</source>
        <translation>La pestaña de la página, contando desde 1.</translation>
    </message>
    <message>
        <source>%1 has no page %2; its last is %3.</source>
        <translation>%1 no tiene página %2; la última es la %3.</translation>
    </message>
    <message>
        <source>This page has no data.</source>
        <translation>Esta página no tiene datos.</translation>
    </message>
    <message>
        <source>The result cannot be printed: %1.</source>
        <translation>No se puede mostrar el resultado: %1.</translation>
    </message>
    <message>
        <source>Prints, as JSON, how a table is read.</source>
        <translation>Muestra, en JSON, cómo se lee una tabla.</translation>
    </message>
    <message>
        <source>The inputs’ columns; by default the other numeric ones.</source>
        <translation>Las columnas de entrada; por defecto, las demás numéricas.</translation>
    </message>
    <message>
        <source>The text’s encoding, if it is not Unicode.</source>
        <translation>La codificación del texto, si no es Unicode.</translation>
    </message>
    <message>
        <source>Whether the first row holds names.</source>
        <translation>Si la primera fila contiene nombres.</translation>
    </message>
    <message>
        <source>The decimal mark.</source>
        <translation>El signo decimal.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Give --width or --millimetres, not both.</source>
        <translation>Indica --width o --millimetres, no ambos.</translation>
    </message>
    <message>
        <source>Then go on by this many rows or batches.</source>
        <translation>Avanzar después este número de filas o lotes.</translation>
    </message>
    <message>
        <source>The width in pixels; by default 1600.</source>
        <translation>El ancho en píxeles; por defecto, 1600.</translation>
    </message>
    <message>
        <source>The width on paper, in place of --width.</source>
        <translation>El ancho en papel, en lugar de --width.</translation>
    </message>
    <message>
        <source>In points; by default 11.</source>
        <translation>En puntos; por defecto, 11.</translation>
    </message>
    <message>
        <source>Decimals shown; by default 3.</source>
        <translation>Decimales visibles; por defecto, 3.</translation>
    </message>
    <message>
        <source>Leave the ground transparent.</source>
        <translation>Dejar el fondo transparente.</translation>
    </message>
    <message>
        <source>Use no colour.</source>
        <translation>No usar color.</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>Un título sobre la figura.</translation>
    </message>
    <message>
        <source>The horizontal axis’s name.</source>
        <translation>El nombre del eje horizontal.</translation>
    </message>
    <message>
        <source>The vertical axis’s name.</source>
        <translation>El nombre del eje vertical.</translation>
    </message>
    <message>
        <source>The axes’ ranges.</source>
        <translation>Los límites de los ejes.</translation>
    </message>
    <message>
        <source>Write each step from --from-step up to this one.</source>
        <translation>Escribir cada paso desde --from-step hasta este.</translation>
    </message>
    <message>
        <source>Counted from the run’s start; by default 0.</source>
        <translation>Contando desde el inicio de la ejecución; por defecto, 0.</translation>
    </message>
    <message>
        <source>Take only every so many steps.</source>
        <translation>Tomar solo uno de cada tantos pasos.</translation>
    </message>
    <message>
        <source>Put the steps into one figure.</source>
        <translation>Reunir los pasos en una figura.</translation>
    </message>
    <message>
        <source>Write every figure of the lesson.</source>
        <translation>Escribir todas las figuras de la lección.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>A series needs --all or --to-step, and a .png, .svg or .pdf file.</source>
        <translation>Una serie necesita --all o --to-step, y un archivo .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>This page has no network, or no training, to write.</source>
        <translation>Esta página no tiene red, o entrenamiento, que escribir.</translation>
    </message>
    <message>
        <source>The panel %1 needs %2.</source>
        <translation>El panel %1 necesita %2.</translation>
    </message>
    <message>
        <source>LaTeX and Markdown need a --panel that is a table, such as weights.</source>
        <translation>LaTeX y Markdown necesitan un --panel que sea una tabla, como weights.</translation>
    </message>
    <message>
        <source>Lists the built-in lessons as JSON.</source>
        <translation>Enumera, en JSON, las lecciones incluidas.</translation>
    </message>
    <message>
        <source>Writes a lesson for print, or its answer key.</source>
        <translation>Escribe una lección para imprimir, o su solucionario.</translation>
    </message>
    <message>
        <source>Write the answer key.</source>
        <translation>Escribir el solucionario.</translation>
    </message>
    <message>
        <source>The paper; by default a4.</source>
        <translation>El papel; por defecto, a4.</translation>
    </message>
    <message>
        <source>Draw other numbers for the hand calculations.</source>
        <translation>Sortear otros números para los cálculos a mano.</translation>
    </message>
    <message>
        <source>worksheet needs -o with a .pdf file, not %1.</source>
        <translation>worksheet necesita -o con un archivo .pdf, no %1.</translation>
    </message>
    <message>
        <source>Marks hand-ins, or folders of them, and prints CSV.</source>
        <translation>Califica entregas, o carpetas de entregas, y muestra un CSV.</translation>
    </message>
    <message>
        <source>Write the CSV here, marked as UTF-8 for spreadsheets.</source>
        <translation>Escribir aquí el CSV, marcado como UTF-8 para hojas de cálculo.</translation>
    </message>
    <message>
        <source>This trace would pass the limit of 20 million weights. Ask for fewer epochs.</source>
        <translation>Esta traza superaría el límite de 20 millones de pesos. Pide menos épocas.</translation>
    </message>
    <message>
        <source>Trains a page’s network and prints the result as JSON.</source>
        <translation>Entrena la red de una página y muestra el resultado en JSON.</translation>
    </message>
    <message>
        <source>List the weights after every update.</source>
        <translation>Enumerar los pesos tras cada actualización.</translation>
    </message>
    <message>
        <source>Also save the lesson at that position.</source>
        <translation>Guardar también la lección en esa posición.</translation>
    </message>
    <message>
        <source>This page has no network.</source>
        <translation>Esta página no tiene red.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Whose progress this is. Press to start as someone else.</source>
        <translation>De quién es este progreso. Pulsa para empezar como otra persona.</translation>
    </message>
    <message>
        <source>%1 goes further. The other lessons are the short path.</source>
        <translation>%1 va más allá. Las demás lecciones son la ruta corta.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Progress: %1</source>
        <translation>Progreso: %1</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, completada</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Replace what already exists under these names?

%1</source>
        <translation>¿Reemplazar lo que ya existe con estos nombres?

%1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>¿Quién aprende?</translation>
    </message>
    <message>
        <source>Choose your name, or type a new one to start afresh:</source>
        <translation>Elige tu nombre, o escribe otro para empezar de cero:</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Perceptron Lab %1

A course on neural networks, with numbers that you can check by hand.

It uses Qt Charts and GLPK, which are under the GNU GPL, version 3.</source>
        <translation>Perceptron Lab %1

Un curso de redes neuronales, con números que puedes comprobar a mano.

Usa Qt Charts y GLPK, que están bajo la GNU GPL, versión 3.</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Copy to Clipboard</source>
        <translation>&amp;Copiar al portapapeles</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>Dibujo PDF</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>milímetros</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Measured in</source>
        <translation>&amp;Unidad</translation>
    </message>
    <message>
        <source>F&amp;ont size</source>
        <translation>Tamaño de &amp;letra</translation>
    </message>
    <message>
        <source>&amp;Transparent ground</source>
        <translation>Fondo &amp;transparente</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>Escala de gr&amp;ises</translation>
    </message>
    <message>
        <source>Hide, for an exam question</source>
        <translation>Ocultar, para un examen</translation>
    </message>
    <message>
        <source>Hidden neurons’ &amp;lines</source>
        <translation>&amp;Rectas de la capa oculta</translation>
    </message>
    <message>
        <source>Decision &amp;boundary</source>
        <translation>Frontera de &amp;decisión</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>Som&amp;breado</translation>
    </message>
    <message>
        <source>&amp;Rings on wrong points</source>
        <translation>A&amp;nillos en los errores</translation>
    </message>
    <message>
        <source>O&amp;utputs and scores</source>
        <translation>&amp;Salidas y resultados</translation>
    </message>
    <message>
        <source>W&amp;eights</source>
        <translation>&amp;Pesos</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>Títul&amp;o</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>as shown</source>
        <translation>como se ve</translation>
    </message>
    <message>
        <source>Ra&amp;nge</source>
        <translation>Lí&amp;mites</translation>
    </message>
    <message>
        <source>left, right, bottom, top</source>
        <translation>izq.; der.; abajo; arriba</translation>
    </message>
    <message>
        <source>This moment</source>
        <translation>Este momento</translation>
    </message>
    <message>
        <source>A slide for each step</source>
        <translation>Una diapositiva por paso</translation>
    </message>
    <message>
        <source>A grid of steps</source>
        <translation>Una cuadrícula de pasos</translation>
    </message>
    <message>
        <source>Slides are numbered files, or the pages of one PDF. All have the same axes.</source>
        <translation>Las diapositivas son archivos numerados o páginas de un PDF, con los mismos ejes.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Del paso</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Al paso</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>As a picture: %1 × %2 pixels</source>
        <translation>Como imagen: %1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Lessons (*.plab)</source>
        <translation>Lecciones (*.plab)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lección</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios en %1?</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Importar: %1</translation>
    </message>
    <message>
        <source>The table’s first rows</source>
        <translation>Las primeras filas de la tabla</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Leyendo la tabla</translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation>I&amp;mportar</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Objetivo</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>&amp;Entradas</translation>
    </message>
    <message>
        <source>&amp;Standardise the inputs</source>
        <translation>E&amp;standarizar las entradas</translation>
    </message>
    <message>
        <source>Shifts and scales each input to mean 0 and spread 1 on the training rows.</source>
        <translation>Lleva cada entrada a media 0 y desviación 1 en las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>&amp;For testing</source>
        <translation>Para &amp;prueba</translation>
    </message>
    <message>
        <source>As the table shows</source>
        <translation>Según la tabla</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>E&amp;ncabezado</translation>
    </message>
    <message>
        <source>First row is names</source>
        <translation>Primera fila: nombres</translation>
    </message>
    <message>
        <source>First row is data</source>
        <translation>Primera fila: datos</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Signo &amp;decimal</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>A course on neural networks. With no command, opens the window.
Commands, each with its own --help: %1</source>
        <translation>Un curso de redes neuronales. Sin comando, abre la ventana.
Comandos, cada uno con su propio --help: %1</translation>
    </message>
    <message>
        <source>--page needs a SOURCE.</source>
        <translation>--page necesita SOURCE.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Next lesson ›</source>
        <translation>Lección siguiente ›</translation>
    </message>
    <message>
        <source>Your name, as it should stand on the hand-in:</source>
        <translation>Tu nombre, tal como debe figurar en la entrega:</translation>
    </message>
    <message>
        <source>Erase every answer, edit and tick that %1 has made in the course? This cannot be undone.</source>
        <translation>¿Borrar todas las respuestas, cambios y marcas de %1 en el curso? No se puede deshacer.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>&amp;Guardar como CSV…</translation>
    </message>
    <message>
        <source>Double-click a row, or press Enter on it, to open that student’s work.</source>
        <translation>Haz doble clic en una fila, o pulsa Intro, para abrir el trabajo de ese estudiante.</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>Export &amp;Numbers</source>
        <translation>Exportar &amp;números</translation>
    </message>
    <message>
        <source>&amp;Weights as CSV…</source>
        <translation>&amp;Pesos como CSV…</translation>
    </message>
    <message>
        <source>&amp;Data as CSV…</source>
        <translation>&amp;Datos como CSV…</translation>
    </message>
    <message>
        <source>Training &amp;History as CSV…</source>
        <translation>&amp;Historial de entrenamiento como CSV…</translation>
    </message>
    <message>
        <source>Network as a &amp;NumPy Function…</source>
        <translation>Red como función de &amp;NumPy…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open a &amp;Table…</source>
        <translation>Abrir una &amp;tabla…</translation>
    </message>
    <message>
        <source>Open a Playground &amp;Link…</source>
        <translation>Abrir un en&amp;lace de Playground…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Export the &amp;Main Figure…</source>
        <translation>Exportar la figura &amp;principal…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Copy as Picture</source>
        <translation>&amp;Copiar como imagen</translation>
    </message>
    <message>
        <source>Export Every &amp;Figure…</source>
        <translation>Exportar todas las &amp;figuras…</translation>
    </message>
    <message>
        <source>&amp;Worksheet and Answer Key…</source>
        <translation>&amp;Hoja de ejercicios y solucionario…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Deshacer:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Rehacer:</translation>
    </message>
    <message>
        <source>&amp;Paste a Table or Link</source>
        <translation>&amp;Pegar tabla o enlace</translation>
    </message>
    <message>
        <source>Restore the &amp;Lesson’s Values</source>
        <translation>Restaurar los valores de la &amp;lección</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Curso</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Página &amp;siguiente</translation>
    </message>
    <message>
        <source>Open This Page in the Sand&amp;box</source>
        <translation>Abrir esta página en el &amp;taller</translation>
    </message>
    <message>
        <source>Start as &amp;Someone Else…</source>
        <translation>Empezar como &amp;otra persona…</translation>
    </message>
    <message>
        <source>&amp;Reset Progress…</source>
        <translation>&amp;Reiniciar el progreso…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>Finish &amp;Editing</source>
        <translation>Terminar de &amp;editar</translation>
    </message>
    <message>
        <source>&amp;Edit This Lesson</source>
        <translation>&amp;Editar esta lección</translation>
    </message>
    <message>
        <source>Turn the Sandbox into a L&amp;esson</source>
        <translation>Convertir el taller en l&amp;ección</translation>
    </message>
    <message>
        <source>&amp;Edit a Copy of This Lesson</source>
        <translation>&amp;Editar una copia de esta lección</translation>
    </message>
    <message>
        <source>Pre&amp;view as a Student</source>
        <translation>&amp;Ver como estudiante</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Save for Students…</source>
        <translation>&amp;Guardar para estudiantes…</translation>
    </message>
    <message>
        <source>&amp;Mark Hand-ins…</source>
        <translation>&amp;Calificar entregas…</translation>
    </message>
    <message>
        <source>Show a &amp;Folder in the Course List…</source>
        <translation>&amp;Mostrar una carpeta en el índice…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Course &amp;List</source>
        <translation>Índice del &amp;curso</translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation>Colores &amp;oscuros</translation>
    </message>
    <message>
        <source>D&amp;ecimals Shown</source>
        <translation>&amp;Decimales visibles</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;About Perceptron Lab</source>
        <translation>&amp;Acerca de Perceptron Lab</translation>
    </message>
    <message>
        <source>Open a page in the sandbox</source>
        <translation>Abrir una página en el taller</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>Abrir una tabla</translation>
    </message>
    <message>
        <source>Open a Playground Link</source>
        <translation>Abrir un enlace de Playground</translation>
    </message>
    <message>
        <source>Paste a link from TensorFlow Playground. It is only read; nothing is fetched.</source>
        <translation>Pega un enlace de TensorFlow Playground. Solo se lee; no se descarga nada.</translation>
    </message>
    <message>
        <source>%1 is not a link to playground.tensorflow.org.</source>
        <translation>%1 no es un enlace a playground.tensorflow.org.</translation>
    </message>
    <message>
        <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
        <translation>No hay tabla que pegar. Copia antes unas celdas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation>tabla pegada</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Importar una tabla</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>A student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Preview as a Student</source>
        <translation>Ver como estudiante</translation>
    </message>
    <message>
        <source>Worksheet and Answer Key</source>
        <translation>Hoja de ejercicios y solucionario</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>None: the lesson’s own numbers</source>
        <translation>Ninguna: los números de la lección</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>Numbered &amp;variants</source>
        <translation>&amp;Variantes numeradas</translation>
    </message>
    <message>
        <source>This is a students’ copy. Edit the teacher’s own file instead.</source>
        <translation>Esta es una copia para estudiantes. Edita el archivo del docente.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Lección nueva</translation>
    </message>
    <message>
        <source>Export Every Figure</source>
        <translation>Exportar todas las figuras</translation>
    </message>
    <message>
        <source>One PDF, or a file for each figure (*.pdf *.png *.svg)</source>
        <translation>Un PDF, o un archivo por figura (*.pdf *.png *.svg)</translation>
    </message>
    <message>
        <source>The file’s name must end in .pdf, .png or .svg.</source>
        <translation>El nombre del archivo debe terminar en .pdf, .png o .svg.</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Guardar la hoja de ejercicios</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation>Guardar para estudiantes</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-estudiantes</translation>
    </message>
    <message>
        <source>That is your own file, whose answer key you need for marking. Choose another name.</source>
        <translation>Ese es tu propio archivo, cuyo solucionario necesitas para calificar. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The Folder of Hand-ins</source>
        <translation>La carpeta de entregas</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Calificando…</translation>
    </message>
    <message>
        <source>A Folder of Lessons for the Course List</source>
        <translation>Una carpeta de lecciones para el índice</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>nuevo %1</translation>
    </message>
    <message>
        <source>%1, which is frozen</source>
        <translation>%1, que está congelado</translation>
    </message>
    <message>
        <source>%1 − the step of the optimizer and penalties</source>
        <translation>%1 − el paso del optimizador y las penalizaciones</translation>
    </message>
    <message>
        <source>measured slope</source>
        <translation>pendiente medida</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>tasa</translation>
    </message>
    <message>
        <source>%1 cannot be read: there is no such file or built-in lesson, and it is not a link to playground.tensorflow.org.</source>
        <translation>No se puede leer %1: no existe tal archivo ni lección incluida, y no es un enlace a playground.tensorflow.org.</translation>
    </message>
    <message>
        <source>The data on this page is locked.</source>
        <translation>Los datos de esta página están bloqueados.</translation>
    </message>
    <message>
        <source>That would change a locked weight.</source>
        <translation>Eso cambiaría un peso bloqueado.</translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation>Cambiar de pestaña</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Draw new weights</source>
        <translation>Sortear nuevos pesos</translation>
    </message>
    <message>
        <source>Restore the lesson’s values</source>
        <translation>Restaurar los valores de la lección</translation>
    </message>
    <message>
        <source>Move along the timeline</source>
        <translation>Moverse por la línea de tiempo</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Mostrar la solución</translation>
    </message>
    <message>
        <source>Draw new numbers</source>
        <translation>Sortear nuevos números</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>There are more variants than the limit of %1.</source>
        <translation>Las variantes superan el límite de %1.</translation>
    </message>
    <message>
        <source>An earlier page has the id %1 too.</source>
        <translation>Una página anterior también tiene el id %1.</translation>
    </message>
    <message>
        <source>There are %1 pages. A lesson needs one, and the limit is %2.</source>
        <translation>Hay %1 páginas. Una lección necesita una, y el límite es %2.</translation>
    </message>
    <message>
        <source>The inputs are named by one letter, not %1.</source>
        <translation>Las entradas se nombran con una letra, no con %1.</translation>
    </message>
    <message>
        <source>Not saved, because it would not open again. %1</source>
        <translation>No se guardó, porque no se podría volver a abrir. %1</translation>
    </message>
    <message>
        <source>The network has no weight [%1, %2, %3].</source>
        <translation>La red no tiene el peso [%1, %2, %3].</translation>
    </message>
    <message>
        <source>A range is [low, high], or [left, right, bottom, top].</source>
        <translation>Un intervalo es [mínimo, máximo] o [izquierda, derecha, abajo, arriba].</translation>
    </message>
    <message>
        <source>The axes are two different inputs, counted from 1.</source>
        <translation>Los ejes son dos entradas distintas, contando desde 1.</translation>
    </message>
    <message>
        <source>This is not a hidden layer of two neurons.</source>
        <translation>Esta no es una capa oculta de dos neuronas.</translation>
    </message>
    <message>
        <source>The control %1 does not fit this network.</source>
        <translation>El control %1 no sirve para esta red.</translation>
    </message>
    <message>
        <source>The page has no such variant.</source>
        <translation>La página no tiene esa variante.</translation>
    </message>
    <message>
        <source>The network has no hidden layer.</source>
        <translation>La red no tiene capa oculta.</translation>
    </message>
    <message>
        <source>These weights need the network’s shape: a list of rows for each layer.</source>
        <translation>Estos pesos deben tener la forma de la red: una lista de filas por capa.</translation>
    </message>
    <message>
        <source>This kind of task needs a network.</source>
        <translation>Este tipo de tarea necesita una red.</translation>
    </message>
    <message>
        <source>To be classes, the targets must all be 0 or 1, or all be −1 or 1.</source>
        <translation>Para ser clases, los objetivos deben ser todos 0 o 1, o todos −1 o 1.</translation>
    </message>
    <message>
        <source>This kind of task needs a training rule.</source>
        <translation>Este tipo de tarea necesita una regla de entrenamiento.</translation>
    </message>
    <message>
        <source>The data has no test rows.</source>
        <translation>Los datos no tienen filas de prueba.</translation>
    </message>
    <message>
        <source>Options belong to a choice, and one must be correct.</source>
        <translation>Las opciones son para tareas de elección, y una debe ser correcta.</translation>
    </message>
    <message>
        <source>The kinds number and fill-table need blanks; no other kind takes them.</source>
        <translation>Los tipos number y fill-table necesitan huecos (blanks); ningún otro los admite.</translation>
    </message>
    <message>
        <source>This task needs a loss to reach.</source>
        <translation>Esta tarea necesita una pérdida que alcanzar.</translation>
    </message>
    <message>
        <source>This task needs the solution’s weights, and only those.</source>
        <translation>Esta tarea necesita los pesos de la solución, y solo esos.</translation>
    </message>
    <message>
        <source>data</source>
        <translation>datos</translation>
    </message>
    <message>
        <source>The panel %1 is listed twice.</source>
        <translation>El panel %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>The data needs inputs and targets, or a preset.</source>
        <translation>Los datos necesitan inputs y targets, o un preset.</translation>
    </message>
    <message>
        <source>There are %1 rows; the limit is %2.</source>
        <translation>Hay %1 filas; el límite es %2.</translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2.</source>
        <translation>Hay %1 columnas; el límite es %2.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but the first has %3.</source>
        <translation>La fila %1 tiene %2 números, pero la primera tiene %3.</translation>
    </message>
    <message>
        <source>There are %1 rows of targets for %2 rows of inputs.</source>
        <translation>Hay %1 filas de objetivos para %2 filas de entradas.</translation>
    </message>
    <message>
        <source>The file asks for %1 drawn numbers; the limit is %2.</source>
        <translation>El archivo pide sortear %1 números; el límite es %2.</translation>
    </message>
    <message>
        <source>Give a preset or rows, not both.</source>
        <translation>Indica un preset o filas, no ambos.</translation>
    </message>
    <message>
        <source>The keys points, noise, test, classes and seed need a preset.</source>
        <translation>Las claves points, noise, test, classes y seed necesitan un preset.</translation>
    </message>
    <message>
        <source>Features are made from exactly two inputs.</source>
        <translation>Los atributos se forman con exactamente dos entradas.</translation>
    </message>
    <message>
        <source>There are %1 layers; the limit is %2.</source>
        <translation>Hay %1 capas; el límite es %2.</translation>
    </message>
    <message>
        <source>A layer needs either weights or a number of neurons.</source>
        <translation>Una capa necesita o bien pesos o bien un número de neuronas.</translation>
    </message>
    <message>
        <source>There are %1 neurons; the limit is %2.</source>
        <translation>Hay %1 neuronas; el límite es %2.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: the bias, then one weight for each input.</source>
        <translation>La fila %1 tiene %2 números, pero necesita %3: el sesgo y luego un peso por entrada.</translation>
    </message>
    <message>
        <source>Layers and training need a [page.data] table.</source>
        <translation>Las capas y el entrenamiento necesitan una tabla [page.data].</translation>
    </message>
    <message>
        <source>%1, line %2: This is nested deeper than the limit of %3 levels.</source>
        <translation>%1, línea %2: El anidamiento supera el límite de %3 niveles.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 numbers or other values.</source>
        <translation>%1 supera el límite de %2 números u otros valores.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Se esperaba %1, pero se encontró %2.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>un número finito</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>no more than the limit of %1</source>
        <translation>como máximo el límite de %1</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Falta la clave %1.</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>The key %1 is unknown. Known here: %2.</source>
        <translation>La clave %1 es desconocida. Aquí se admiten: %2.</translation>
    </message>
    <message>
        <source>tables written with double brackets, as in [[page]]</source>
        <translation>una serie de tablas con corchetes dobles, como [[page]]</translation>
    </message>
    <message>
        <source>a list of rows, as in [[0, 1], [1, 0]]</source>
        <translation>una lista de filas, como [[0, 1], [1, 0]]</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de los valores %1</translation>
    </message>
    <message>
        <source>[layer, neuron, input], with input 0 for the bias</source>
        <translation>[capa, neurona, entrada], con la entrada 0 para el sesgo</translation>
    </message>
    <message>
        <source>%1, line %2, key %3: %4</source>
        <translation>%1, línea %2, clave %3: %4</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. If it is a lesson, save it again as UTF-8.</source>
        <translation>%1 no es texto UTF-8. Si es una lección, vuelve a guardarla como UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not valid TOML. %4</source>
        <translation>%1, línea %2: %3 no es TOML válido. %4</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Perceptron Lab. This version reads format %2; please update it.</source>
        <translation>Este archivo tiene el formato %1, de un Perceptron Lab más reciente. Esta versión lee el formato %2; actualízala.</translation>
    </message>
    <message>
        <source>There is no format %1.</source>
        <translation>No existe el formato %1.</translation>
    </message>
    <message>
        <source>The saved work does not fit this page. Remove the [page.work] tables to open the page without it.</source>
        <translation>El trabajo guardado no encaja en esta página. Quita las tablas [page.work] para abrirla sin él.</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>desplazamiento</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>sesgo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>weight from %1 to %2</source>
        <translation>peso de %1 a %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>escalón</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>signo</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoide</translation>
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
        <translation>lineal</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>El objetivo es %1.</translation>
    </message>
    <message>
        <source>The weights stay as they are.</source>
        <translation>Los pesos no cambian.</translation>
    </message>
    <message>
        <source>Epoch %1 had no mistake, so the weights will never change again.</source>
        <translation>La época %1 no tuvo errores, así que los pesos ya no cambiarán.</translation>
    </message>
    <message>
        <source>A cycle: epoch %1 ended on the weights that epoch %2 began with, so the same mistakes return for ever.</source>
        <translation>Un ciclo: la época %1 acabó con los pesos con que empezó la %2, así que los errores se repiten sin fin.</translation>
    </message>
    <message numerus="yes">
        <source>The epoch ends with %Ln mistake(s).</source>
        <translation>
            <numerusform>La época acaba con %Ln error.</numerusform>
            <numerusform>La época acaba con %Ln errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>pérdida %1</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 correctas</translation>
    </message>
    <message>
        <source>%1, loss %2</source>
        <translation>%1, pérdida %2</translation>
    </message>
    <message>
        <source>Training: %1. Test: %2.</source>
        <translation>Entrenamiento: %1. Prueba: %2.</translation>
    </message>
    <message>
        <source>These weights: %1.</source>
        <translation>Estos pesos: %1.</translation>
    </message>
    <message>
        <source>Nothing is computed yet. Step forward to begin.</source>
        <translation>Aún no hay cálculos. Avanza un paso para empezar.</translation>
    </message>
    <message>
        <source>Every weight has moved against its slope.</source>
        <translation>Cada peso se ha movido contra su pendiente.</translation>
    </message>
    <message>
        <source>The numbers overflow: a weight of size %1 is too large.</source>
        <translation>Los números se desbordan: un peso de magnitud %1 es excesivo.</translation>
    </message>
    <message>
        <source>The numbers overflow. The data, with values of size %1, is probably too large; scale it down.</source>
        <translation>Los números se desbordan. Los datos, con valores de magnitud %1, parecen demasiado grandes; reduce su escala.</translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The learning rate, %1, is probably too large.</source>
        <translation>El entrenamiento se detuvo: la siguiente actualización se desbordaría. La tasa de aprendizaje, %1, parece excesiva.</translation>
    </message>
    <message>
        <source>Training needs at least one layer.</source>
        <translation>El entrenamiento necesita al menos una capa.</translation>
    </message>
    <message>
        <source>The first layer takes %1 inputs, but the data has %2.</source>
        <translation>La primera capa recibe %1 entradas, pero los datos tienen %2.</translation>
    </message>
    <message>
        <source>The last layer needs one neuron for each target: it has %1, not %2.</source>
        <translation>La última capa necesita una neurona por objetivo: tiene %1, no %2.</translation>
    </message>
    <message>
        <source>Softmax can only be the last layer.</source>
        <translation>Softmax solo puede ser la última capa.</translation>
    </message>
    <message>
        <source>The perceptron rule needs a hard limiter, step or sign, as the last layer.</source>
        <translation>La regla del perceptrón necesita un limitador duro, escalón o signo, como última capa.</translation>
    </message>
    <message>
        <source>A step neuron gives 0 or 1, so every target must be 0 or 1.</source>
        <translation>Una neurona escalón da 0 o 1, así que cada objetivo debe ser 0 o 1.</translation>
    </message>
    <message>
        <source>A sign neuron gives −1 or 1, so every target must be −1 or 1.</source>
        <translation>Una neurona signo da −1 o 1, así que cada objetivo debe ser −1 o 1.</translation>
    </message>
    <message>
        <source>Backpropagation cannot train through layer %1: a hard limiter has no slope.</source>
        <translation>La retropropagación no puede atravesar la capa %1: un limitador duro no tiene pendiente.</translation>
    </message>
    <message>
        <source>Cross-entropy needs a sigmoid or softmax as the last layer.</source>
        <translation>La entropía cruzada necesita sigmoide o softmax como última capa.</translation>
    </message>
    <message>
        <source>Cross-entropy needs every target to lie between 0 and 1.</source>
        <translation>La entropía cruzada necesita que cada objetivo esté entre 0 y 1.</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>muy grande</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation>%1 es demasiado grande o pequeño para calcular con él.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it like 0.5, −2, 1/3 or 1e-3.</source>
        <translation>%1 no es un número. Escríbelo como 0,5 o −2 o 1/3 o 1e-3.</translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation>%1 no es un número finito.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Falta un número.</translation>
    </message>
    <message>
        <source>%1 divides by zero.</source>
        <translation>%1 divide entre cero.</translation>
    </message>
    <message>
        <source>%1 is not a range such as −2, 2 or −2, 2, 0, 1.</source>
        <translation>%1 no es un intervalo como «−2; 2» o «−2; 2; 0; 1».</translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation>No hay números que pegar.</translation>
    </message>
    <message>
        <source>The pasted rows are not equally long.</source>
        <translation>Las filas pegadas no tienen la misma longitud.</translation>
    </message>
    <message>
        <source>a network</source>
        <translation>una red</translation>
    </message>
    <message>
        <source>Input plane</source>
        <translation>Plano de entrada</translation>
    </message>
    <message>
        <source>two or more inputs</source>
        <translation>dos o más entradas</translation>
    </message>
    <message>
        <source>Hidden plane</source>
        <translation>Plano oculto</translation>
    </message>
    <message>
        <source>a hidden layer of two neurons</source>
        <translation>una capa oculta de dos neuronas</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>a training rule</source>
        <translation>una regla de entrenamiento</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Tabla de verdad</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activación</translation>
    </message>
    <message>
        <source>What each row demands</source>
        <translation>Lo que exige cada fila</translation>
    </message>
    <message>
        <source>one hard limiter with at most 3 inputs and 8 rows</source>
        <translation>un limitador duro con 3 entradas y 8 filas como máximo</translation>
    </message>
    <message>
        <source>All 16 functions of two inputs</source>
        <translation>Las 16 funciones de dos entradas</translation>
    </message>
    <message>
        <source>From input space to hidden space</source>
        <translation>Del espacio de entrada al oculto</translation>
    </message>
    <message>
        <source>two inputs and a hidden layer</source>
        <translation>dos entradas y una capa oculta</translation>
    </message>
    <message>
        <source>The same network as one layer</source>
        <translation>La misma red como una capa</translation>
    </message>
    <message>
        <source>hidden layers that are all linear</source>
        <translation>capas ocultas que sean todas lineales</translation>
    </message>
    <message>
        <source>Loss against one weight</source>
        <translation>Pérdida según un peso</translation>
    </message>
    <message>
        <source>Loss map</source>
        <translation>Mapa de pérdida</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <translation>El mapa de cada neurona</translation>
    </message>
    <message>
        <source>a network with two or more inputs</source>
        <translation>una red con dos o más entradas</translation>
    </message>
    <message>
        <source>Fitted curve</source>
        <translation>Curva ajustada</translation>
    </message>
    <message>
        <source>one input and one target</source>
        <translation>una entrada y un objetivo</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>a network and up to 20 classes</source>
        <translation>una red y hasta 20 clases</translation>
    </message>
    <message>
        <source>Many starts</source>
        <translation>Muchos inicios</translation>
    </message>
    <message>
        <source>a training rule, classes and two or more inputs</source>
        <translation>una regla de entrenamiento, clases y dos o más entradas</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Cálculos</translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read, so that page starts afresh. The file is kept as %1.</source>
        <translation>No se pudo leer el progreso guardado de una página, que empieza de cero. El archivo se conserva como %1.</translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read.</source>
        <translation>No se pudo leer el progreso guardado de una página.</translation>
    </message>
    <message>
        <source>Your progress is not being kept. %1</source>
        <translation>Tu progreso no se está guardando. %1</translation>
    </message>
    <message>
        <source>Not all of %1 could be removed.</source>
        <translation>No se pudo eliminar %1 por completo.</translation>
    </message>
    <message>
        <source>The data needs at least one point, and no more than %1.</source>
        <translation>Los datos necesitan al menos un punto, y no más de %1.</translation>
    </message>
    <message>
        <source>The target %1 has %2 different values. Classes must number from 2 to the limit of %3.</source>
        <translation>El objetivo %1 tiene %2 valores distintos. El número de clases debe ir de 2 al límite de %3.</translation>
    </message>
    <message>
        <source>With one target for each class, the table has more than the limit of %1 numbers.</source>
        <translation>Con un objetivo por clase, la tabla supera el límite de %1 números.</translation>
    </message>
    <message>
        <source>The network needs at least one input.</source>
        <translation>La red necesita al menos una entrada.</translation>
    </message>
    <message>
        <source>The link’s networkShape, %1, must be sizes from 1 to the limit of %2, for at most %3 hidden layers.</source>
        <translation>El networkShape del enlace, %1, debe dar tamaños de 1 al límite de %2, para %3 capas ocultas como máximo.</translation>
    </message>
    <message>
        <source>The link switches every input off, so its network has nothing to look at.</source>
        <translation>El enlace desactiva todas las entradas, así que su red no recibe nada.</translation>
    </message>
    <message>
        <source>From a Playground link</source>
        <translation>De un enlace de Playground</translation>
    </message>
    <message>
        <source>The encoding %1 is unknown.</source>
        <translation>La codificación %1 es desconocida.</translation>
    </message>
    <message>
        <source>Row %1 is not valid %2 text. Name the file’s encoding, such as windows-1252.</source>
        <translation>La fila %1 no es texto %2 válido. Indica la codificación del archivo, como windows-1252.</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark and never closes it.</source>
        <translation>La fila %1 abre comillas y no las cierra.</translation>
    </message>
    <message>
        <source>A table needs at least two columns, separated by commas, semicolons, tabs or spaces.</source>
        <translation>Una tabla necesita al menos dos columnas, separadas por comas, puntos y comas, tabulaciones o espacios.</translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2 inputs.</source>
        <translation>Hay %1 columnas; el límite es de %2 entradas.</translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation>La tabla no tiene filas de datos.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3 is not a number, but others in this row are. Mend the cell, or say that the table has a header.</source>
        <translation>Fila %1, columna %2: %3 no es un número, pero otros de la fila sí. Corrige la celda o indica que la tabla tiene encabezado.</translation>
    </message>
    <message>
        <source>Row %1, which begins with %2, has %3 cells where the others have %4.</source>
        <translation>La fila %1, que empieza por %2, tiene %3 celdas, y las demás, %4.</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are: %2.</source>
        <translation>No existe la columna %1. Las columnas son: %2.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 no es un número.</translation>
    </message>
    <message>
        <source>The comma in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation>La coma de %1 podría separar decimales o miles. Indica el signo decimal.</translation>
    </message>
    <message>
        <source>The column %1 is used twice.</source>
        <translation>La columna %1 se usa dos veces.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 numbers.</source>
        <translation>La tabla supera el límite de %1 números.</translation>
    </message>
    <message>
        <source>Every row has a missing value in one of the columns used.</source>
        <translation>A todas las filas les falta un valor en alguna de las columnas usadas.</translation>
    </message>
    <message>
        <source>At least one true statement is not ticked yet.</source>
        <translation>Falta marcar al menos una afirmación verdadera.</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>El signo está mal.</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>Es demasiado alto.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>Es demasiado bajo.</translation>
    </message>
    <message>
        <source>Row %1 gives %2, not %3.</source>
        <translation>La fila %1 da %2, no %3.</translation>
    </message>
    <message>
        <source>The %1 is %2; it should be %3.</source>
        <translation>El %1 es %2; debería ser %3.</translation>
    </message>
    <message>
        <source>The test loss is %1; the goal is %2 or less.</source>
        <translation>La pérdida de prueba es %1; la meta es %2 o menos.</translation>
    </message>
    <message>
        <source>The loss is %1; the goal is %2 or less.</source>
        <translation>La pérdida es %1; la meta es %2 o menos.</translation>
    </message>
    <message>
        <source>%1 of %2 right so far.</source>
        <translation>Por ahora, %1 de %2 correctas.</translation>
    </message>
    <message>
        <source>Every row is on the right side, but one output is still %1 from its target.</source>
        <translation>Cada fila está en su lado, pero una salida aún dista %1 de su objetivo.</translation>
    </message>
    <message>
        <source>The data has been changed. This task is about the lesson’s own: undo, or restore the lesson’s values.</source>
        <translation>Los datos han cambiado. Esta tarea usa los de la lección: deshaz el cambio o restaura sus valores.</translation>
    </message>
    <message>
        <source>The network’s shape has been changed.</source>
        <translation>La forma de la red ha cambiado.</translation>
    </message>
    <message numerus="yes">
        <source>That is more than %n hidden neuron(s).</source>
        <translation>
            <numerusform>Hay más de %n neurona oculta.</numerusform>
            <numerusform>Hay más de %n neuronas ocultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 epochs. Reset, and try another way.</source>
        <translation>Son más de %1 épocas. Reinicia y prueba de otro modo.</translation>
    </message>
    <message>
        <source>The bias is missing.</source>
        <translation>Falta el sesgo.</translation>
    </message>
    <message>
        <source>That is the sum; it still has to pass through the activation.</source>
        <translation>Esa es la suma; aún debe pasar por la activación.</translation>
    </message>
    <message>
        <source>Take rate·slope away from the old value.</source>
        <translation>Resta tasa·pendiente al valor anterior.</translation>
    </message>
    <message>
        <source>That is the old value, but this step changes it.</source>
        <translation>Ese es el valor anterior, pero este paso lo cambia.</translation>
    </message>
    <message>
        <source>Get the rows right.</source>
        <translation>Acierta las filas.</translation>
    </message>
    <message>
        <source>Bring the loss down.</source>
        <translation>Reduce la pérdida.</translation>
    </message>
    <message numerus="yes">
        <source>What are the weights after %n step(s)?</source>
        <translation>
            <numerusform>¿Cuáles son los pesos tras %n paso?</numerusform>
            <numerusform>¿Cuáles son los pesos tras %n pasos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer recorded.</source>
        <translation>Respuesta registrada.</translation>
    </message>
    <message>
        <source>This page has no quantity %1.</source>
        <translation>Esta página no tiene la magnitud %1.</translation>
    </message>
    <message>
        <source>The page needs an id that no other page has.</source>
        <translation>La página necesita un id que no tenga ninguna otra.</translation>
    </message>
    <message>
        <source>A lesson can have no more than %1 pages.</source>
        <translation>Una lección no puede tener más de %1 páginas.</translation>
    </message>
    <message>
        <source>A lesson needs at least one page.</source>
        <translation>Una lección necesita al menos una página.</translation>
    </message>
    <message>
        <source>The coding of a page with test rows cannot be changed.</source>
        <translation>No se puede cambiar la codificación de una página con filas de prueba.</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Página nueva</translation>
    </message>
    <message>
        <source>the data was changed</source>
        <translation>se cambiaron los datos</translation>
    </message>
    <message>
        <source>the network’s shape or activations were changed</source>
        <translation>se cambió la forma o las activaciones de la red</translation>
    </message>
    <message>
        <source>a locked weight was changed</source>
        <translation>se cambió un peso bloqueado</translation>
    </message>
    <message>
        <source>No name.</source>
        <translation>Sin nombre.</translation>
    </message>
    <message>
        <source>Duplicate name.</source>
        <translation>Nombre repetido.</translation>
    </message>
    <message>
        <source>the page is missing</source>
        <translation>falta la página</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>This page has no training.</source>
        <translation>Esta página no tiene entrenamiento.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Four quadrants</source>
        <translation>Cuatro cuadrantes</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation>Dos gaussianas</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunas</translation>
    </message>
    <message>
        <source>Blobs, up to ten classes</source>
        <translation>Grupos, hasta diez clases</translation>
    </message>
    <message>
        <source>Two clouds</source>
        <translation>Dos nubes</translation>
    </message>
    <message>
        <source>XOR clouds</source>
        <translation>Nubes XOR</translation>
    </message>
    <message>
        <source>Regression: plane</source>
        <translation>Regresión: plano</translation>
    </message>
    <message>
        <source>Regression: six cones</source>
        <translation>Regresión: seis conos</translation>
    </message>
    <message>
        <source>Regression: wave</source>
        <translation>Regresión: onda</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Tu tabla</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Show the test points</source>
        <translation>Ver los puntos de prueba</translation>
    </message>
    <message>
        <source>Shade by class only, not by confidence</source>
        <translation>Sombrear solo por clase, no por certeza</translation>
    </message>
    <message numerus="yes">
        <source>Truth table of %n input(s)</source>
        <translation>
            <numerusform>Tabla de verdad, %n entrada</numerusform>
            <numerusform>Tabla de verdad, %n entradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your own: %Ln row(s)</source>
        <translation>
            <numerusform>Propios: %Ln fila</numerusform>
            <numerusform>Propios: %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Show the truth table</source>
        <translation>Ver la tabla de verdad</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Class of the points that you add or relabel</source>
        <translation>Clase de los puntos que añadas o etiquetes</translation>
    </message>
    <message>
        <source>Click to</source>
        <translation>Clic para</translation>
    </message>
    <message>
        <source>What clicking in the plane does to points</source>
        <translation>Qué hace con los puntos un clic en el plano</translation>
    </message>
    <message>
        <source>Input to plot across</source>
        <translation>Entrada del eje horizontal</translation>
    </message>
    <message>
        <source>Input to plot upwards</source>
        <translation>Entrada del eje vertical</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Separable by a line?…</source>
        <translation>¿Los separa una recta?…</translation>
    </message>
    <message>
        <source>Linearly separable.</source>
        <translation>Linealmente separables.</translation>
    </message>
    <message>
        <source>Not linearly separable.</source>
        <translation>No linealmente separables.</translation>
    </message>
    <message>
        <source>Separability is undecided.</source>
        <translation>Separabilidad sin decidir.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Draw anew</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>For testing</source>
        <translation>Para prueba</translation>
    </message>
    <message>
        <source>Share of the rows held out for testing</source>
        <translation>Proporción de filas reservadas para la prueba</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Standardise the inputs on the training rows</source>
        <translation>Estandarizar las entradas según las filas de entrenamiento</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Estandarizar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More settings: %1</source>
        <translation>Más ajustes: %1</translation>
    </message>
    <message>
        <source>%1 is negative, which this cannot be.</source>
        <translation>%1 es negativo, y aquí no puede serlo.</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Capas ocultas</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>Neuronas de la capa %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Activation of the output</source>
        <translation>Activación de la salida</translation>
    </message>
    <message>
        <source>Activation of layer %1</source>
        <translation>Activación de la capa %1</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>congelada</translation>
    </message>
    <message>
        <source>Freeze or thaw a layer</source>
        <translation>Congelar o descongelar una capa</translation>
    </message>
    <message>
        <source>This layer cannot learn: a hard limiter has no slope to pass back.</source>
        <translation>Esta capa no aprende: un limitador duro no tiene pendiente que propagar.</translation>
    </message>
    <message>
        <source>Training leaves a frozen layer’s weights as they are.</source>
        <translation>El entrenamiento no cambia los pesos de una capa congelada.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>pinned: %1, rate %2</source>
        <translation>fijada: %1, tasa %2</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>None: fixed weights</source>
        <translation>Ninguna: pesos fijos</translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation>Regla del perceptrón</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Retropropagación</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Fijar curva</translation>
    </message>
    <message>
        <source>Keeps this run’s curve and goes back to the same start, so that you can change a setting and compare.</source>
        <translation>Conserva la curva de esta ejecución y vuelve al mismo inicio, para que cambies un ajuste y compares.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>Error cuadrático</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>todas las filas</translation>
    </message>
    <message>
        <source>Shuffle the rows in each epoch</source>
        <translation>Barajar las filas en cada época</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>Kind of penalty</source>
        <translation>Tipo de penalización</translation>
    </message>
    <message>
        <source>Strength of the penalty</source>
        <translation>Fuerza de la penalización</translation>
    </message>
    <message>
        <source>Stop at epoch</source>
        <translation>Parar en época</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Stop at loss</source>
        <translation>Parar en pérdida</translation>
    </message>
    <message>
        <source>Stop when every training row is right</source>
        <translation>Parar al acertar todo el entrenamiento</translation>
    </message>
    <message>
        <source>Penalty on large weights</source>
        <translation>Penalizar pesos grandes</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Neuronas ocultas</translation>
    </message>
    <message>
        <source>Change the hidden neurons</source>
        <translation>Cambiar las neuronas ocultas</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Through the network</source>
        <translation>A través de la red</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>Mover la recta</translation>
    </message>
    <message>
        <source>Parts of the page</source>
        <translation>Partes de la página</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Page to edit</source>
        <translation>Página que editar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Add a Page of Text</source>
        <translation>Añadir una página de texto</translation>
    </message>
    <message>
        <source>Add a Copy of This Page</source>
        <translation>Añadir una copia de esta página</translation>
    </message>
    <message>
        <source>Add the Sandbox as a Page</source>
        <translation>Añadir el taller como página</translation>
    </message>
    <message>
        <source>Move This Page Up</source>
        <translation>Subir esta página</translation>
    </message>
    <message>
        <source>Move This Page Down</source>
        <translation>Bajar esta página</translation>
    </message>
    <message>
        <source>Delete This Page</source>
        <translation>Eliminar esta página</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Letter for inputs</source>
        <translation>Letra de entradas</translation>
    </message>
    <message>
        <source>Say “offset” for “bias”</source>
        <translation>«Desplazamiento» por «sesgo»</translation>
    </message>
    <message>
        <source>One of x, u, s, p, i, a and ξ</source>
        <translation>Una de x, u, s, p, i, a y ξ</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>Write this page with 0 and 1</source>
        <translation>Escribir esta página con 0 y 1</translation>
    </message>
    <message>
        <source>Write this page with −1 and +1</source>
        <translation>Escribir esta página con −1 y +1</translation>
    </message>
    <message>
        <source>Give this page the sandbox’s experiment</source>
        <translation>Usar aquí el experimento del taller</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>Aún sin aplicar. %1</translation>
    </message>
    <message>
        <source>Edit the page</source>
        <translation>Editar la página</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The page’s text</source>
        <translation>El texto de la página</translation>
    </message>
    <message>
        <source>Main figure</source>
        <translation>Figura principal</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Until answered</source>
        <translation>Hasta responder</translation>
    </message>
    <message>
        <source>One step is</source>
        <translation>Un paso es</translation>
    </message>
    <message>
        <source>a row or batch</source>
        <translation>una fila o un lote</translation>
    </message>
    <message>
        <source>a guess or its update</source>
        <translation>predecir o actualizar</translation>
    </message>
    <message>
        <source>one neuron</source>
        <translation>una neurona</translation>
    </message>
    <message>
        <source>Pause at epoch</source>
        <translation>Pausar en época</translation>
    </message>
    <message>
        <source>Steps to present</source>
        <translation>Pasos al presentar</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rectas</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Lock all hidden weights</source>
        <translation>Bloquear los pesos ocultos</translation>
    </message>
    <message>
        <source>Lock the data</source>
        <translation>Bloquear los datos</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Nuevos pesos</translation>
    </message>
    <message>
        <source>Line sliders</source>
        <translation>Deslizadores de recta</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>The page as it is saved</source>
        <translation>La página tal como se guarda</translation>
    </message>
    <message>
        <source>The source here is one page. Add another with the button above.</source>
        <translation>Este código es de una sola página. Añade otra con el botón de arriba.</translation>
    </message>
    <message>
        <source>(%1 in row %2)</source>
        <translation>(%1 en la fila %2)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>Sin tarea</translation>
    </message>
    <message>
        <source>Get the rows right</source>
        <translation>Acertar las filas</translation>
    </message>
    <message>
        <source>Reach a loss</source>
        <translation>Alcanzar una pérdida</translation>
    </message>
    <message>
        <source>Set given weights</source>
        <translation>Poner ciertos pesos</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elegir una</translation>
    </message>
    <message>
        <source>Choose several</source>
        <translation>Elegir varias</translation>
    </message>
    <message>
        <source>Enter a number</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Fill in several numbers</source>
        <translation>Completar varios números</translation>
    </message>
    <message>
        <source>Predict the next step</source>
        <translation>Predecir el próximo paso</translation>
    </message>
    <message>
        <source>Write an answer</source>
        <translation>Redactar una respuesta</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Option (tick if right)</source>
        <translation>Opción (marca si es correcta)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Numbers to enter</source>
        <translation>Números pedidos</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Rows needed</source>
        <translation>Filas exigidas</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Loss to reach</source>
        <translation>Pérdida exigida</translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation>Máx. neuronas ocultas</translation>
    </message>
    <message>
        <source>any</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>Máx. épocas</translation>
    </message>
    <message>
        <source>Offer “Another one”</source>
        <translation>Ofrecer «Otro más»</translation>
    </message>
    <message>
        <source>Draw numbers from the student’s name</source>
        <translation>Sortear números según el nombre del estudiante</translation>
    </message>
    <message>
        <source>The solution, in words</source>
        <translation>La solución, en palabras</translation>
    </message>
    <message>
        <source>Use the weights on show as the solution</source>
        <translation>Usar los pesos actuales como solución</translation>
    </message>
    <message>
        <source>When solved, say</source>
        <translation>Al resolver, decir</translation>
    </message>
    <message>
        <source>Solve the page, then press this. The page goes back to its own weights.</source>
        <translation>Resuelve la página y pulsa aquí. La página vuelve a sus propios pesos.</translation>
    </message>
    <message>
        <source>A number, or a quantity that the program computes</source>
        <translation>Un número, o una magnitud que calcula el programa</translation>
    </message>
    <message>
        <source>Lesson text and task</source>
        <translation>Texto y tarea de la lección</translation>
    </message>
    <message>
        <source>Lesson %1 · %2</source>
        <translation>Lección %1 · %2</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Texto de la lección</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Make your prediction first; then you can run it and see.</source>
        <translation>Primero haz tu predicción; luego podrás ejecutar y ver.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Calcula</translation>
    </message>
    <message>
        <source>Think it through</source>
        <translation>Piénsalo</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Hint or solution</source>
        <translation>Pista o solución</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Otro más</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Ver una pista</translation>
    </message>
    <message>
        <source>**Solution.** %1</source>
        <translation>**Solución.** %1</translation>
    </message>
    <message>
        <source>**Hint %1 of %2.** %3</source>
        <translation>**Pista %1 de %2.** %3</translation>
    </message>
    <message>
        <source>✓ %1: done</source>
        <translation>✓ %1: hecho</translation>
    </message>
    <message>
        <source>**Right.** %1</source>
        <translation>**Correcto.** %1</translation>
    </message>
    <message>
        <source>**Done.** %1</source>
        <translation>**Hecho.** %1</translation>
    </message>
    <message>
        <source>**Not yet.** %1</source>
        <translation>**Aún no.** %1</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Al máximo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)/s</source>
        <translation>
            <numerusform>%Ln fila/s</numerusform>
            <numerusform>%Ln filas/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es)/s</source>
        <translation>
            <numerusform>%Ln lote/s</numerusform>
            <numerusform>%Ln lotes/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln epoch(s)/s</source>
        <translation>
            <numerusform>%Ln época/s</numerusform>
            <numerusform>%Ln épocas/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln paso/s</numerusform>
            <numerusform>%Ln pasos/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset to the start</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>One epoch back</source>
        <translation>Retroceder una época</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Retroceder un paso</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Ejecutar o pausar</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Avanzar un paso</translation>
    </message>
    <message>
        <source>One epoch forward</source>
        <translation>Avanzar una época</translation>
    </message>
    <message>
        <source>Draw new random weights</source>
        <translation>Sortear nuevos pesos al azar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>época %1</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>variante %1</translation>
    </message>
    <message>
        <source>answer key</source>
        <translation>solucionario</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>This is the students’ copy, which has no answer key.</source>
        <translation>Esta es la copia para estudiantes, sin solucionario.</translation>
    </message>
    <message>
        <source>**Task.** %1</source>
        <translation>**Tarea.** %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation>Copiar la tabla como &amp;LaTeX</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;Markdown</source>
        <translation>Copiar la tabla como &amp;Markdown</translation>
    </message>
    <message>
        <source>Enlarge or shrink: %1</source>
        <translation>Ampliar o reducir: %1</translation>
    </message>
    <message>
        <source>Export or copy: %1</source>
        <translation>Exportar o copiar: %1</translation>
    </message>
    <message>
        <source>Type a number. To nudge it, press Ctrl+↑ or Ctrl+↓, or select the cell and then drag it up or down.</source>
        <translation>Escribe un número. Para retocarlo, pulsa Ctrl+↑ o Ctrl+↓, o selecciona la celda y arrástrala arriba o abajo.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>A block of %1 × %2 numbers does not fit from this cell.</source>
        <translation>Un bloque de %1 × %2 números no cabe desde esta celda.</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>clase %1</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>punto de prueba</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>No line: both weights are zero.</source>
        <translation>Sin recta: ambos pesos son cero.</translation>
    </message>
    <message>
        <source>No line for %1: both weights are zero.</source>
        <translation>Sin recta para %1: ambos pesos son cero.</translation>
    </message>
    <message>
        <source>The line is off the plot.</source>
        <translation>La recta está fuera del gráfico.</translation>
    </message>
    <message>
        <source>Off the plot: the line of %1.</source>
        <translation>Fuera del gráfico: la recta de %1.</translation>
    </message>
    <message>
        <source>Turn the line</source>
        <translation>Girar la recta</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Mover un punto</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Añadir puntos</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>Borrar puntos</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>Etiquetar puntos</translation>
    </message>
    <message>
        <source>The green line separates the training points.</source>
        <translation>La recta verde separa los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>The green line is a slice of a separating hyperplane.</source>
        <translation>La recta verde es un corte de un hiperplano separador.</translation>
    </message>
    <message>
        <source>No line splits even the points in green diamonds.</source>
        <translation>Ninguna recta separa ni los puntos con rombo verde.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose a smaller width.</source>
        <translation>Una imagen de %1 × %2 píxeles es demasiado grande. Elige un ancho menor.</translation>
    </message>
    <message>
        <source>its slope</source>
        <translation>su pendiente</translation>
    </message>
    <message>
        <source>sum $z$</source>
        <translation>suma $z$</translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation>%1, pendiente %2</translation>
    </message>
    <message>
        <source>Off the plot: %1</source>
        <translation>Fuera del gráfico: %1</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>error cuadrático</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>entropía cruzada</translation>
    </message>
    <message>
        <source>loss when the target is 1</source>
        <translation>pérdida si el objetivo es 1</translation>
    </message>
    <message>
        <source>Step forward to work out the first neuron.</source>
        <translation>Avanza un paso para calcular la primera neurona.</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>época</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>errores</translation>
    </message>
    <message>
        <source>Each epoch adds a bar.</source>
        <translation>Cada época añade una barra.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>cambio</translation>
    </message>
    <message numerus="yes">
        <source>epoch %1: %Ln mistake(s)</source>
        <translation>
            <numerusform>época %1: %Ln error</numerusform>
            <numerusform>época %1: %Ln errores</numerusform>
        </translation>
    </message>
    <message>
        <source>epoch %1: %2, test %3</source>
        <translation>época %1: %2, prueba %3</translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation>época %1: %2</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>objetivos</translation>
    </message>
    <message>
        <source>one hidden neuron’s part</source>
        <translation>aporte de una neurona oculta</translation>
    </message>
    <message>
        <source>output $y$</source>
        <translation>salida $y$</translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation>Dibujar la curva</translation>
    </message>
    <message>
        <source>always 0</source>
        <translation>siempre 0</translation>
    </message>
    <message>
        <source>always 1</source>
        <translation>siempre 1</translation>
    </message>
    <message>
        <source>no line</source>
        <translation>sin recta</translation>
    </message>
    <message>
        <source>Choose a function</source>
        <translation>Elegir una función</translation>
    </message>
    <message>
        <source>sigmoid, steepness %1</source>
        <translation>sigmoide, inclinación %1</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>tangente</translation>
    </message>
    <message>
        <source>At %1 = %2: loss %3, slope %4</source>
        <translation>En %1 = %2: pérdida %3, pendiente %4</translation>
    </message>
    <message>
        <source>Drag a weight</source>
        <translation>Arrastrar un peso</translation>
    </message>
    <message>
        <source>path, a dot for each update</source>
        <translation>ruta, un punto por actualización</translation>
    </message>
    <message>
        <source>The weights have left the map.</source>
        <translation>Los pesos han salido del mapa.</translation>
    </message>
    <message>
        <source>Choose a start</source>
        <translation>Elegir un inicio</translation>
    </message>
    <message>
        <source>direction %1</source>
        <translation>dirección %1</translation>
    </message>
    <message>
        <source>The input plane</source>
        <translation>El plano de entrada</translation>
    </message>
    <message>
        <source>After hidden layer %1</source>
        <translation>Tras la capa oculta %1</translation>
    </message>
    <message>
        <source>After hidden layer %1: a flat view of its %2 dimensions</source>
        <translation>Tras la capa oculta %1: vista plana de sus %2 dimensiones</translation>
    </message>
    <message>
        <source>On the way through hidden layer %1</source>
        <translation>Atravesando la capa oculta %1</translation>
    </message>
    <message>
        <source>positive weight</source>
        <translation>peso positivo</translation>
    </message>
    <message>
        <source>negative weight</source>
        <translation>peso negativo</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>entradas</translation>
    </message>
    <message>
        <source>output: %1</source>
        <translation>salida: %1</translation>
    </message>
    <message>
        <source>hidden: %1</source>
        <translation>oculta: %1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>output low</source>
        <translation>salida baja</translation>
    </message>
    <message>
        <source>output high</source>
        <translation>salida alta</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>error</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>frontera</translation>
    </message>
    <message>
        <source>where a grid of inputs lands</source>
        <translation>destino de una malla de entradas</translation>
    </message>
    <message>
        <source>earlier lines</source>
        <translation>rectas previas</translation>
    </message>
    <message>
        <source>Shaded with the other %1 inputs held at their means.</source>
        <translation>Sombreado con las otras %1 entradas fijas en su media.</translation>
    </message>
    <message>
        <source>Shaded with the others held at their means: %1.</source>
        <translation>Sombreado con las demás fijas en su media: %1.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>demands</source>
        <translation>exige</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>true ↓  guess →</source>
        <translation>real ↓  predicha →</translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln test row(s)</source>
        <translation>
            <numerusform>Sobre %Ln fila de prueba</numerusform>
            <numerusform>Sobre las %Ln filas de prueba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln training row(s)</source>
        <translation>
            <numerusform>Sobre %Ln fila de entrenamiento</numerusform>
            <numerusform>Sobre las %Ln filas de entrenamiento</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 random starts, %2 epochs each</source>
        <translation>%1 inicios al azar, de %2 épocas cada uno</translation>
    </message>
    <message>
        <source>Training… %1 of %2</source>
        <translation>Entrenando… %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 starts get every row right after %3 epochs</source>
        <translation>%1 de %2 inicios aciertan todas las filas tras %3 épocas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acierto</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>Pérdida %1</translation>
    </message>
    <message>
        <source>With the weights held still: %1 of %2 right</source>
        <translation>Con los pesos quietos: %1 de %2 correctas</translation>
    </message>
    <message>
        <source>%1 of %2 right, loss %3</source>
        <translation>%1 de %2 correctas, pérdida %3</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, bloqueado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Época %1</translation>
    </message>
    <message>
        <source>Epoch %1, step %2</source>
        <translation>Época %1, paso %2</translation>
    </message>
    <message>
        <source>A range of steps must rise, and give no more than the limit of %1 pictures.</source>
        <translation>Un intervalo de pasos debe ser creciente y no superar el límite de %1 imágenes.</translation>
    </message>
    <message>
        <source>This lesson has no figures.</source>
        <translation>Esta lección no tiene figuras.</translation>
    </message>
    <message>
        <source>A grid can hold no more than %1 steps.</source>
        <translation>En una cuadrícula no caben más de %1 pasos.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 rows and %3 of %4 columns.</source>
        <translation>Se ven %1 de %2 filas y %3 de %4 columnas.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your own language</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Manual, in English</source>
        <translation>Manual, en inglés</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Aumentar</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <comment>add the English word, for whoever cannot read this language</comment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animación</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>the bias of a neuron</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>0.5</source>
        <comment>one half, as this translation writes it</comment>
        <translation>0,5</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>This page is too large to show here.
Edit its file in a text editor.</source>
        <translation>Esta página es demasiado grande para verla aquí.
Edita su archivo en un editor de texto.</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a task is worth</comment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Arrows drag. Space lets go.</source>
        <translation>Las flechas arrastran. Espacio suelta.</translation>
    </message>
    <message>
        <source>Page Down: next part. Space grabs or picks. Arrows move.</source>
        <translation>Av Pág: parte siguiente. Espacio agarra o elige. Las flechas mueven.</translation>
    </message>
    <message>
        <source>towards the right</source>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>towards the upper right</source>
        <translation>hacia arriba a la derecha</translation>
    </message>
    <message>
        <source>towards the top</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>towards the upper left</source>
        <translation>hacia arriba a la izquierda</translation>
    </message>
    <message>
        <source>towards the left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>towards the lower left</source>
        <translation>hacia abajo a la izquierda</translation>
    </message>
    <message>
        <source>towards the bottom</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>towards the lower right</source>
        <translation>hacia abajo a la derecha</translation>
    </message>
    <message>
        <source>%1 of the plane</source>
        <translation>el %1 del plano</translation>
    </message>
    <message>
        <source>%1 of the plane, %2</source>
        <translation>el %1 del plano, %2</translation>
    </message>
    <message>
        <source>evenly around the middle</source>
        <translation>por igual en torno al centro</translation>
    </message>
    <message>
        <source>Across: %1, from %2 to %3. Upwards: %4, from %5 to %6.</source>
        <translation>Eje horizontal: %1, de %2 a %3. Eje vertical: %4, de %5 a %6.</translation>
    </message>
    <message>
        <source>The line of %1, to slide</source>
        <translation>La recta de %1, para deslizarla</translation>
    </message>
    <message>
        <source>A dot on the line of %1, to turn it</source>
        <translation>Un punto de la recta de %1, para girarla</translation>
    </message>
    <message>
        <source>Row %1 at %2: %3, wrong</source>
        <translation>Fila %1 en %2: %3, incorrecta</translation>
    </message>
    <message>
        <source>Row %1 at %2: %3</source>
        <translation>Fila %1 en %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s), centred on %2.</source>
        <translation>
            <numerusform>%1: %Ln punto, en %2.</numerusform>
            <numerusform>%1: %Ln puntos, centrados en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2 at the left, %3 at zero and %4 at the right.</source>
        <translation>%1 vale %2 a la izquierda, %3 en cero y %4 a la derecha.</translation>
    </message>
    <message>
        <source>At $z = %1$ it is %2.</source>
        <translation>En $z = %1$ vale %2.</translation>
    </message>
    <message>
        <source>An epoch to go to</source>
        <translation>Una época a la que ir</translation>
    </message>
    <message>
        <source>At %1: target %2, output %3</source>
        <translation>En %1: objetivo %2, salida %3</translation>
    </message>
    <message>
        <source>A pen, to draw the targets</source>
        <translation>Un lápiz, para dibujar los objetivos</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1, elegida</translation>
    </message>
    <message>
        <source>The loss is %1 at the left and %2 at the right. It is lowest, %3, at %4.</source>
        <translation>La pérdida es %1 a la izquierda y %2 a la derecha. Su mínimo, %3, está en %4.</translation>
    </message>
    <message>
        <source>The loss is lowest, %1, near %2.</source>
        <translation>La pérdida es mínima, %1, cerca de %2.</translation>
    </message>
    <message>
        <source>The path leads from %1 to %2.</source>
        <translation>El camino va de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1: %Ln neuron(s), %2.</source>
        <translation>
            <numerusform>Capa %1: %Ln neurona, %2.</numerusform>
            <numerusform>Capa %1: %Ln neuronas, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is high on %2.</source>
        <translation>%1 es alta en %2.</translation>
    </message>
    <message>
        <source>The output is high on %1.</source>
        <translation>La salida es alta en %1.</translation>
    </message>
    <message>
        <source>Start %1, stuck</source>
        <translation>Inicio %1, atascado</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Inicio %1</translation>
    </message>
    <message>
        <source>Perceptron Lab stopped before the changes to %1 were saved. Restore them?</source>
        <translation>Perceptron Lab se cerró antes de guardar los cambios en %1. ¿Restaurarlos?</translation>
    </message>
    <message>
        <source>Last change: %1</source>
        <translation>Último cambio: %1</translation>
    </message>
    <message>
        <source>The file has been saved since then. Saving the restored changes would replace that newer version.</source>
        <translation>El archivo se ha guardado desde entonces. Si guardas los cambios restaurados, sustituirán esa versión más reciente.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Ask Me &amp;Next Time</source>
        <translation>&amp;Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Your latest changes would not survive a crash. %1</source>
        <translation>Tus últimos cambios se perderían si el programa fallara. %1</translation>
    </message>
    <message>
        <source>In %1, the commas could be decimal signs or could separate numbers. Write decimals with a point, or separate with spaces.</source>
        <translation>En %1, las comas pueden ser decimales o separar números. Escribe los decimales con punto, o separa con espacios.</translation>
    </message>
    <message>
        <source>The brackets are nested deeper than the limit of %1 levels.</source>
        <translation>Los corchetes superan el límite de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>The decimal mark in CSV; commas go with semicolons.</source>
        <translation>El separador decimal en CSV; con coma se usa punto y coma entre celdas.</translation>
    </message>
    <message>
        <source>%1 is one of this command’s inputs. Choose another name for the output.</source>
        <translation>%1 es una de las entradas de esta orden. Elige otro nombre para la salida.</translation>
    </message>
    <message>
        <source>Writes the students’ copy of a lesson, with no key and no work.</source>
        <translation>Escribe la copia de una lección para estudiantes, sin solucionario ni trabajo previo.</translation>
    </message>
    <message>
        <source>The comments in %1 are not kept.</source>
        <translation>Los comentarios de %1 no se conservan.</translation>
    </message>
    <message>
        <source>CSV with decimal points (*.csv)</source>
        <translation>CSV con punto decimal (*.csv)</translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons (*.csv)</source>
        <translation>CSV con coma decimal y punto y coma (*.csv)</translation>
    </message>
    <message>
        <source>This page cannot be run, since that would give its answer away.</source>
        <translation>Esta página no se puede ejecutar, porque revelaría la respuesta.</translation>
    </message>
    <message>
        <source>Any figure (*.png *.svg *.pdf)</source>
        <translation>Cualquier figura (*.png *.svg *.pdf)</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program since you opened or saved it. Saving would replace that version. To keep both, cancel and use Save As.</source>
        <translation>Otra ventana u otro programa ha cambiado %1 desde que lo abriste o guardaste. Guardar reemplazaría esa versión. Para conservar ambas, cancela y usa «Guardar como».</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>%1 has comments, which saving does not keep. To keep them, cancel and use Save As.</source>
        <translation>%1 tiene comentarios, que no se conservan al guardar. Para conservarlos, cancela y usa «Guardar como».</translation>
    </message>
    <message>
        <source>&amp;Save Without Them</source>
        <translation>&amp;Guardar sin ellos</translation>
    </message>
    <message>
        <source>The editor holds a draft for page %1 that has not been applied, and cannot be saved.</source>
        <translation>El editor tiene un borrador de la página %1 que no se ha aplicado y no se puede guardar.</translation>
    </message>
    <message>
        <source>&amp;Discard the Draft</source>
        <translation>&amp;Descartar el borrador</translation>
    </message>
    <message>
        <source>The sandbox holds data or a network of your own. Replace it with this page? To keep it, cancel and save the sandbox as a file first.</source>
        <translation>El taller contiene datos o una red tuyos. ¿Reemplazarlos por esta página? Para conservarlos, cancela y guarda antes el taller como archivo.</translation>
    </message>
    <message>
        <source>A page of an assignment cannot be opened in the sandbox, which would show all that the page hides.</source>
        <translation>Una página de un trabajo evaluable no se puede abrir en el taller, que mostraría todo lo que la página oculta.</translation>
    </message>
    <message>
        <source>This is a students’ copy, so you already see it as a student does.</source>
        <translation>Esta es una copia para estudiantes, así que ya la ves como ellos.</translation>
    </message>
    <message>
        <source>Before students get this copy:</source>
        <translation>Antes de dar esta copia a los estudiantes:</translation>
    </message>
    <message>
        <source>&amp;Save the Copy Anyway</source>
        <translation>&amp;Guardar la copia de todos modos</translation>
    </message>
    <message>
        <source>Each blank needs an answer: a number or a quantity.</source>
        <translation>Cada casilla necesita una respuesta: un número o una magnitud.</translation>
    </message>
    <message>
        <source>The network’s shape is locked on this page.</source>
        <translation>La forma de la red está bloqueada en esta página.</translation>
    </message>
    <message>
        <source>Show my solution</source>
        <translation>Ver mi solución</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries.</source>
        <translation>%1 supera el límite de %2 entradas.</translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The penalty, %1, and the learning rate, %2, are probably too large together.</source>
        <translation>El entrenamiento se detuvo porque la siguiente actualización se desbordaría. La penalización, %1, y la tasa de aprendizaje, %2, son probablemente demasiado grandes juntas.</translation>
    </message>
    <message>
        <source>A locked weight has been changed.</source>
        <translation>Se ha cambiado un peso bloqueado.</translation>
    </message>
    <message>
        <source>the network has too many hidden neurons</source>
        <translation>la red tiene demasiadas neuronas ocultas</translation>
    </message>
    <message>
        <source>the run took more than %1 epochs</source>
        <translation>el entrenamiento duró más de %1 épocas</translation>
    </message>
    <message>
        <source>Some blanks are still empty.</source>
        <translation>Aún hay casillas vacías.</translation>
    </message>
    <message>
        <source>Your answer is about the numbers on tab %1.</source>
        <translation>Tu respuesta se refiere a los números de la pestaña %1.</translation>
    </message>
    <message>
        <source>The numbers on show have been changed, but the question is about the original ones. Ctrl+L brings them back.</source>
        <translation>Los números que ves han cambiado, pero la pregunta trata de los originales. Ctrl+L los recupera.</translation>
    </message>
    <message>
        <source>This task draws other numbers, but one of its answers is a typed number, which would stay the same. Choose a quantity as the answer, or draw no numbers.</source>
        <translation>Esta tarea sortea otros números, pero una de sus respuestas es un número escrito, que no cambiaría. Elige una magnitud como respuesta o no sortees números.</translation>
    </message>
    <message>
        <source>the kind of task</source>
        <translation>el tipo de tarea</translation>
    </message>
    <message>
        <source>the wording</source>
        <translation>el enunciado</translation>
    </message>
    <message>
        <source>the order of the options</source>
        <translation>el orden de las opciones</translation>
    </message>
    <message>
        <source>the options</source>
        <translation>las opciones</translation>
    </message>
    <message>
        <source>the task’s goal</source>
        <translation>el objetivo de la tarea</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>los datos</translation>
    </message>
    <message>
        <source>the layers</source>
        <translation>las capas</translation>
    </message>
    <message>
        <source>the starting weights</source>
        <translation>los pesos iniciales</translation>
    </message>
    <message>
        <source>the learning rate</source>
        <translation>la tasa de aprendizaje</translation>
    </message>
    <message>
        <source>the training</source>
        <translation>el entrenamiento</translation>
    </message>
    <message>
        <source>the panels or controls</source>
        <translation>los paneles o controles</translation>
    </message>
    <message>
        <source>what is hidden</source>
        <translation>lo que se oculta</translation>
    </message>
    <message>
        <source>what is locked</source>
        <translation>lo que se bloquea</translation>
    </message>
    <message>
        <source>%1 starts solved.</source>
        <translation>%1 empieza ya resuelta.</translation>
    </message>
    <message>
        <source>%1 shows its own answer to a student who steps forward. Hide its controls until it is answered.</source>
        <translation>%1 muestra su propia respuesta a quien avance un paso. Oculta sus controles hasta que se responda.</translation>
    </message>
    <message>
        <source>%1 shows its own answer. Hide its outputs or weights until it is answered.</source>
        <translation>%1 muestra su propia respuesta. Oculta sus salidas o pesos hasta que se responda.</translation>
    </message>
    <message>
        <source>This is already a students’ copy or a hand-in. Make copies from your own file.</source>
        <translation>Esto ya es una copia para estudiantes o una entrega. Haz las copias a partir de tu propio archivo.</translation>
    </message>
    <message>
        <source>%1 starts from its own weights and data, not from those that you have tried on it. The editor can make those the start.</source>
        <translation>%1 empieza con sus propios pesos y datos, no con los que has probado en ella. El editor puede convertirlos en el punto de partida.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Este archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a hand-in, but a file of the kind “%1”.</source>
        <translation>Esto no es una entrega, sino un archivo de tipo «%1».</translation>
    </message>
    <message>
        <source>this key gives the points all the same</source>
        <translation>este solucionario da los puntos de todos modos</translation>
    </message>
    <message>
        <source>an answer is not a number</source>
        <translation>una respuesta no es un número</translation>
    </message>
    <message>
        <source>the key’s typed answer does not follow the student’s own numbers</source>
        <translation>la respuesta escrita del solucionario no sigue los números del estudiante</translation>
    </message>
    <message>
        <source>This may be another assignment: its title is %1.</source>
        <translation>Puede que sea otro trabajo: su título es %1.</translation>
    </message>
    <message>
        <source>The file has been edited so that it is no longer an assignment.</source>
        <translation>El archivo se ha editado y ya no es un trabajo evaluable.</translation>
    </message>
    <message>
        <source>the key has no such task</source>
        <translation>el solucionario no tiene esta tarea</translation>
    </message>
    <message>
        <source>the question differs from the key’s in %1</source>
        <translation>la pregunta difiere de la del solucionario en %1</translation>
    </message>
    <message>
        <source>%1 is a students’ copy or a hand-in, which has no answer key. Mark against your own file.</source>
        <translation>%1 es una copia para estudiantes o una entrega, sin solucionario. Califica con tu propio archivo.</translation>
    </message>
    <message>
        <source>This page of the assignment cannot be run on from here, since later steps could give its answer away.</source>
        <translation>Esta página del trabajo no se puede hacer avanzar desde aquí, porque los pasos siguientes podrían revelar la respuesta.</translation>
    </message>
    <message>
        <source>This page of the assignment hides numbers or asks for them, so its network’s numbers cannot be written out.</source>
        <translation>Esta página del trabajo oculta números o los pide, así que los números de su red no se pueden exportar.</translation>
    </message>
    <message>
        <source>Of this page of the assignment, only the panels that it shows can be exported.</source>
        <translation>De esta página del trabajo solo se pueden exportar los paneles que muestra.</translation>
    </message>
    <message>
        <source>This control is locked on this page.</source>
        <translation>Este control está bloqueado en esta página.</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and %2.</source>
        <translation>%1 debe estar entre 0 y %2.</translation>
    </message>
    <message>
        <source>Use the draft anyway</source>
        <translation>Usarlo de todos modos</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Descartar el borrador</translation>
    </message>
    <message>
        <source>Use these weights as the start</source>
        <translation>Usar estos pesos como inicio</translation>
    </message>
    <message>
        <source>The page then starts from the weights, data and settings on show.</source>
        <translation>La página empezará con los pesos, datos y ajustes que ves.</translation>
    </message>
    <message>
        <source>The page has been changed since you began this draft. Using the draft would undo that change.</source>
        <translation>La página ha cambiado desde que empezaste este borrador. Usarlo desharía ese cambio.</translation>
    </message>
    <message>
        <source>In an assignment, what the task does not ask for is locked too, unless you allow it:</source>
        <translation>En un trabajo evaluable también se bloquea lo que la tarea no pide, salvo que lo permitas:</translation>
    </message>
    <message>
        <source>Students may try other weights</source>
        <translation>Se pueden probar otros pesos</translation>
    </message>
    <message>
        <source>Students may try other data</source>
        <translation>Se pueden probar otros datos</translation>
    </message>
    <message>
        <source>Everything that a page can do can be set here, tabs and panel options included. Comments are not kept.</source>
        <translation>Aquí se puede ajustar todo lo que una página puede hacer, incluidas las pestañas y las opciones de los paneles. Los comentarios no se conservan.</translation>
    </message>
    <message>
        <source>Give the points for a longer run too</source>
        <translation>Dar los puntos aunque tarde más</translation>
    </message>
    <message>
        <source>Hints: Enter starts the next, Shift+Enter a new line</source>
        <translation>Pistas: Intro empieza otra; Mayús+Intro, una línea</translation>
    </message>
    <message>
        <source>[Picture not shown]</source>
        <translation>[Imagen no mostrada]</translation>
    </message>
    <message>
        <source>[Picture not shown: %1]</source>
        <translation>[Imagen no mostrada: %1]</translation>
    </message>
    <message>
        <source>**Not recorded.** %1</source>
        <translation>**No registrada.** %1</translation>
    </message>
    <message>
        <source>You solved this earlier. That solution is kept, and is what will be marked.</source>
        <translation>Ya lo resolviste antes. Esa solución se conserva y es la que se calificará.</translation>
    </message>
    <message>
        <source>✓ %1: answered</source>
        <translation>✓ %1: respondido</translation>
    </message>
    <message>
        <source>locked on this page</source>
        <translation>bloqueado en esta página</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and Ctrl+Tab leaves the table.</source>
        <translation>Tab va a la celda siguiente y Ctrl+Tab sale de la tabla.</translation>
    </message>
    <message>
        <source>Shift with an arrow key reaches every cell.</source>
        <translation>Mayús con una flecha llega a cualquier celda.</translation>
    </message>
    <message>
        <source>There is no next cell for this number. Choose a cell, or press Ctrl+Tab to leave the table.</source>
        <translation>No hay celda siguiente para este número. Elige una celda o pulsa Ctrl+Tab para salir de la tabla.</translation>
    </message>
    <message>
        <source>This weight is locked, so it cannot be changed.</source>
        <translation>Este peso está bloqueado y no se puede cambiar.</translation>
    </message>
    <message>
        <source>This weight is hidden, so it cannot be changed.</source>
        <translation>Este peso está oculto y no se puede cambiar.</translation>
    </message>
    <message>
        <source>This value is locked or computed, so it cannot be changed.</source>
        <translation>Este valor está bloqueado o es calculado, y no se puede cambiar.</translation>
    </message>
    <message>
        <source>This cell has no number to change.</source>
        <translation>Esta celda no tiene ningún número que cambiar.</translation>
    </message>
    <message>
        <source>That would change a hidden weight.</source>
        <translation>Eso cambiaría un peso oculto.</translation>
    </message>
    <message>
        <source>What the target is; by default as its values look.</source>
        <translation>Qué es el objetivo; por defecto, según sus valores.</translation>
    </message>
    <message>
        <source>The classes: %1</source>
        <translation>Las clases: %1</translation>
    </message>
    <message>
        <source>The column %1 is left out. %2</source>
        <translation>Se omite la columna %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out (%1). %2</source>
        <translation>
            <numerusform>Se omite %Ln fila (%1). %2</numerusform>
            <numerusform>Se omiten %Ln filas (%1). %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Sh&amp;eet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>It is &amp;a</source>
        <translation>Es un&amp;a</translation>
    </message>
    <message>
        <source>Standardise the target too</source>
        <translation>Estandarizar también el objetivo</translation>
    </message>
    <message>
        <source>The network learns the scaled target. Its answers are shown in the data’s own units.</source>
        <translation>La red aprende el objetivo escalado. Sus respuestas se muestran en las unidades de los datos.</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>Codi&amp;ficación</translation>
    </message>
    <message>
        <source>The last %1 columns, as one class</source>
        <translation>Las últimas %1 columnas, como una clase</translation>
    </message>
    <message>
        <source>Decimal points: 1,000.5</source>
        <translation>Punto decimal: 1,000.5</translation>
    </message>
    <message>
        <source>Decimal commas: 1.000,5</source>
        <translation>Coma decimal: 1.000,5</translation>
    </message>
    <message>
        <source>Take the last two columns as one class</source>
        <translation>Tomar las dos últimas columnas como una clase</translation>
    </message>
    <message>
        <source>%1 (target)</source>
        <translation>%1 (objetivo)</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <translation>predicción de %1</translation>
    </message>
    <message>
        <source>mean + deviation·%1</source>
        <translation>media + desviación·%1</translation>
    </message>
    <message>
        <source>Record these weights</source>
        <translation>Registrar estos pesos</translation>
    </message>
    <message>
        <source>In the data’s own units that is %1, and the target is %2.</source>
        <translation>En las unidades de los datos eso es %1, y el objetivo es %2.</translation>
    </message>
    <message>
        <source>loss %1 on the scaled target, typically off by %2</source>
        <translation>pérdida %1 con el objetivo escalado, error típico %2</translation>
    </message>
    <message>
        <source>Try a new row</source>
        <translation>Probar una fila nueva</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln medida</numerusform>
            <numerusform>%Ln medidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Predict %1 from %2, with %3.</source>
        <translation>Predecir %1 a partir de %2, con %3.</translation>
    </message>
    <message>
        <source>Tell %1 classes apart from %2, with %3.</source>
        <translation>Distinguir %1 clases a partir de %2, con %3.</translation>
    </message>
    <message>
        <source>Tell %1 kinds of %2 from %3, with %4.</source>
        <translation>Distinguir %1 tipos de %2 a partir de %3, con %4.</translation>
    </message>
    <message>
        <source>Row %1 is in sparse ARFF, which cannot be read. Convert it with Weka’s filter SparseToNonSparse.</source>
        <translation>La fila %1 está en ARFF disperso, que no se puede leer. Conviértela con el filtro SparseToNonSparse de Weka.</translation>
    </message>
    <message>
        <source>This ARFF file has no line @data.</source>
        <translation>Este archivo ARFF no tiene la línea @data.</translation>
    </message>
    <message>
        <source>This is a text table, which has no sheets.</source>
        <translation>Esto es una tabla de texto, que no tiene hojas.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacía.</translation>
    </message>
    <message>
        <source>Most of its cells are empty.</source>
        <translation>La mayoría de sus celdas están vacías.</translation>
    </message>
    <message>
        <source>It was not chosen.</source>
        <translation>No se ha elegido.</translation>
    </message>
    <message>
        <source>It is one of the last columns, which together give a class.</source>
        <translation>Es una de las últimas columnas, que juntas indican una clase.</translation>
    </message>
    <message>
        <source>It mixes words and numbers.</source>
        <translation>Mezcla palabras y números.</translation>
    </message>
    <message>
        <source>It holds text. Choose it to get a 0/1 input for each value.</source>
        <translation>Contiene texto. Elígela para obtener una entrada 0/1 por cada valor.</translation>
    </message>
    <message>
        <source>Row %1 could be a header or data. Say whether the table has a header.</source>
        <translation>La fila %1 podría ser un encabezado o datos. Indica si la tabla tiene encabezado.</translation>
    </message>
    <message>
        <source>This sheet holds no table of two or more columns. Choose another sheet.</source>
        <translation>Esta hoja no contiene una tabla de dos o más columnas. Elige otra hoja.</translation>
    </message>
    <message>
        <source>Row %1, column %2 (%3)</source>
        <translation>Fila %1, columna %2 (%3)</translation>
    </message>
    <message>
        <source>The point in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation>El punto de %1 podría marcar decimales o miles. Indica el signo decimal.</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no.</source>
        <translation>%1 no es ni sí ni no.</translation>
    </message>
    <message>
        <source>This formula has no stored value. Open the workbook in a spreadsheet and save it again.</source>
        <translation>Esta fórmula no tiene un valor guardado. Abre el libro en una hoja de cálculo y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 is in a column that mixes percentages and fractions. Write them all one way.</source>
        <translation>%1 está en una columna que mezcla porcentajes y fracciones. Escríbelos todos igual.</translation>
    </message>
    <message>
        <source>The column %1 has %2 different values, and each would be an input. The limit is %3 inputs.</source>
        <translation>La columna %1 tiene %2 valores distintos, y cada uno sería una entrada. El límite es de %3 entradas.</translation>
    </message>
    <message>
        <source>Row %1: of several target columns, exactly one must be 1 and the others 0.</source>
        <translation>Fila %1: de varias columnas objetivo, exactamente una debe ser 1 y las demás 0.</translation>
    </message>
    <message>
        <source>There is no column to use as an input.</source>
        <translation>No hay ninguna columna que usar como entrada.</translation>
    </message>
    <message>
        <source>Several target columns are one class, and cannot be a quantity.</source>
        <translation>Varias columnas objetivo son una clase y no pueden ser una magnitud.</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>La hoja</translation>
    </message>
    <message>
        <source>The sheet has more than the limit of %1 rows.</source>
        <translation>La hoja supera el límite de %1 filas.</translation>
    </message>
    <message>
        <source>This is not a text table or an .xlsx workbook. Copy its cells and paste them, or save it as CSV or .xlsx, with no password.</source>
        <translation>Esto no es una tabla de texto ni un libro .xlsx. Copia sus celdas y pégalas, o guárdalo como CSV o .xlsx, sin contraseña.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>El libro está dañado. Ábrelo en una hoja de cálculo y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>The workbook</source>
        <translation>El libro</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are: %2.</source>
        <translation>No existe la hoja %1. Las hojas son: %2.</translation>
    </message>
    <message>
        <source>Set the weights, and then record them as your answer.</source>
        <translation>Ajusta los pesos y regístralos luego como tu respuesta.</translation>
    </message>
    <message>
        <source>The weights that you recorded are kept, and are what will be marked. Record again to replace them.</source>
        <translation>Los pesos que registraste se conservan y son los que se calificarán. Registra de nuevo para reemplazarlos.</translation>
    </message>
    <message>
        <source>%1 asks for numbers that %2 shows.</source>
        <translation>%1 pide números que muestra %2.</translation>
    </message>
    <message>
        <source>What this page hides stays hidden, since your answer is to be marked.</source>
        <translation>Lo que esta página oculta sigue oculto, porque tu respuesta se va a calificar.</translation>
    </message>
    <message>
        <source>%1, since %2 = %3</source>
        <translation>%1, porque %2 = %3</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>type a value</source>
        <translation>escribe un valor</translation>
    </message>
    <message>
        <source>The network answers: %1</source>
        <translation>La red responde: %1</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>predicción</translation>
    </message>
    <message>
        <source>Loss %1, on the scaled target</source>
        <translation>Pérdida %1, con el objetivo escalado</translation>
    </message>
    <message>
        <source>It is the same in every row.</source>
        <translation>Es igual en todas las filas.</translation>
    </message>
    <message>
        <source>This kind of task takes no %1.</source>
        <translation>Este tipo de tarea no admite %1.</translation>
    </message>
    <message>
        <source>The target’s column, or several one-hot ones; usually the last.</source>
        <translation>La columna del objetivo, o varias columnas one-hot; normalmente, la última.</translation>
    </message>
    <message>
        <source>A workbook’s sheet; by default the first that holds a table.</source>
        <translation>La hoja de un libro; por defecto, la primera que contiene una tabla.</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Lo que se omite</translation>
    </message>
    <message>
        <source>Class (a category)</source>
        <translation>Clase (una categoría)</translation>
    </message>
    <message>
        <source>Quantity (a number)</source>
        <translation>Magnitud (un número)</translation>
    </message>
    <message>
        <source>Read it as windows-1252 (Western European)</source>
        <translation>Leer como windows-1252 (Europa occidental)</translation>
    </message>
    <message>
        <source>%1 could be the target: learn that instead</source>
        <translation>%1 podría ser el objetivo: aprender esa columna</translation>
    </message>
    <message>
        <source>Open a Lesson or a Table</source>
        <translation>Abrir una lección o una tabla</translation>
    </message>
    <message>
        <source>Lessons and tables (*.plab %1)</source>
        <translation>Lecciones y tablas (*.plab %1)</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tablas (%1)</translation>
    </message>
    <message>
        <source>It is an identifier, such as a name or a row number.</source>
        <translation>Es un identificador, como un nombre o un número de fila.</translation>
    </message>
    <message>
        <source>It only marks rows for training or testing.</source>
        <translation>Solo marca las filas como de entrenamiento o de prueba.</translation>
    </message>
    <message>
        <source>The value for %1 is missing.</source>
        <translation>Falta el valor de %1.</translation>
    </message>
    <message>
        <source>Units under the header are not data.</source>
        <translation>Las unidades bajo el encabezado no son datos.</translation>
    </message>
    <message>
        <source>Totals and notes under the table are not data.</source>
        <translation>Los totales y las notas al pie de la tabla no son datos.</translation>
    </message>
    <message>
        <source>This file is in LIBSVM format, with cells such as 3:0.5, which cannot be read. Save it as CSV, with one column for each input.</source>
        <translation>Este archivo tiene el formato LIBSVM, con celdas como 3:0.5, que no se puede leer. Guárdalo como CSV, con una columna por entrada.</translation>
    </message>
    <message>
        <source>%1, with a probability of %2</source>
        <translation>%1, con una probabilidad del %2</translation>
    </message>
    <message>
        <source>%1. But %2 = %3 is far outside the data (%4 to %5), so do not rely on it.</source>
        <translation>%1. Pero %2 = %3 queda muy lejos de los datos (de %4 a %5), así que no es fiable.</translation>
    </message>
    <message>
        <source>true ↓</source>
        <translation>real ↓</translation>
    </message>
    <message>
        <source>%1. Columns are guesses.</source>
        <translation>%1. Las columnas son predicciones.</translation>
    </message>
    <message>
        <source>by the error, t − y</source>
        <translation>según el error, t − y</translation>
    </message>
    <message>
        <source>by the target</source>
        <translation>según el objetivo</translation>
    </message>
    <message>
        <source>Hebb: on every row</source>
        <translation>Hebb: en cada fila</translation>
    </message>
    <message>
        <source>At a tie</source>
        <translation>Si hay empate</translation>
    </message>
    <message>
        <source>output is high (≥)</source>
        <translation>salida alta (≥)</translation>
    </message>
    <message>
        <source>output is low (&gt;)</source>
        <translation>salida baja (&gt;)</translation>
    </message>
    <message>
        <source>Output bias</source>
        <translation>Sesgo de salida</translation>
    </message>
    <message>
        <source>Layer %1 bias</source>
        <translation>Sesgo capa %1</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>This whole layer is frozen.</source>
        <translation>Toda esta capa está congelada.</translation>
    </message>
    <message>
        <source>Squared loss</source>
        <translation>Pérdida cuadrática</translation>
    </message>
    <message>
        <source>with the ½</source>
        <translation>con el ½</translation>
    </message>
    <message>
        <source>without the ½</source>
        <translation>sin el ½</translation>
    </message>
    <message>
        <source>Over rows</source>
        <translation>Entre filas</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>a bias</source>
        <translation>un sesgo</translation>
    </message>
    <message>
        <source>a threshold θ</source>
        <translation>un umbral θ</translation>
    </message>
    <message>
        <source>Sign of δ</source>
        <translation>Signo de δ</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>De −1 a 1</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <translation>Rectificador</translation>
    </message>
    <message>
        <source>bipolar sigmoid</source>
        <translation>sigmoide bipolar</translation>
    </message>
    <message>
        <source>leaky ReLU</source>
        <translation>ReLU con fuga</translation>
    </message>
    <message>
        <source>Hebb rule</source>
        <translation>Regla de Hebb</translation>
    </message>
    <message>
        <source>take the mean</source>
        <translation>tomar la media</translation>
    </message>
    <message>
        <source>take the sum</source>
        <translation>tomar la suma</translation>
    </message>
    <message>
        <source>A layer without a bias cannot give the same answers in the other coding.</source>
        <translation>Una capa sin sesgo no puede dar las mismas respuestas en la otra codificación.</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Convenciones</translation>
    </message>
    <message>
        <source>The threshold and the sign of δ hold for the whole lesson, and the rest for this page. Your own text is not rewritten.</source>
        <translation>El umbral y el signo de δ valen para toda la lección, y lo demás para esta página. El texto propio no se reescribe.</translation>
    </message>
    <message>
        <source>$y = 1$ if %1, otherwise %2</source>
        <translation>$y = 1$ si %1; si no, %2</translation>
    </message>
    <message>
        <source>On every row:</source>
        <translation>En cada fila:</translation>
    </message>
    <message>
        <source>$s = 1$ if $t = 1$, otherwise −1</source>
        <translation>$s = 1$ si $t = 1$; si no, −1</translation>
    </message>
    <message>
        <source>The optimizer and penalties then alter that step.</source>
        <translation>El optimizador y las penalizaciones modifican después ese paso.</translation>
    </message>
    <message>
        <source>(mean %1 of the batch)</source>
        <translation>(media de %1 en el lote)</translation>
    </message>
    <message>
        <source>(summed %1 of the batch)</source>
        <translation>(suma de %1 en el lote)</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>But the sum does not clear the margin, which counts as a mistake.</source>
        <translation>Pero la suma no supera el margen, y eso cuenta como un error.</translation>
    </message>
    <message>
        <source>Each neuron adds rate·%1·input to its weights.</source>
        <translation>Cada neurona suma tasa·%1·entrada a sus pesos.</translation>
    </message>
    <message>
        <source>Each wrong neuron adds rate·%1·input to its weights.</source>
        <translation>Cada neurona equivocada suma tasa·%1·entrada a sus pesos.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: one weight for each input, and no bias.</source>
        <translation>La fila %1 tiene %2 números, pero necesita %3: un peso por cada entrada y ningún sesgo.</translation>
    </message>
    <message>
        <source>A margin needs update = &quot;target&quot;.</source>
        <translation>Un margen necesita update = &quot;target&quot;.</translation>
    </message>
    <message>
        <source>Without a bias, the line goes through the origin. Turn it by one of its dots.</source>
        <translation>Sin sesgo, la recta pasa por el origen. Se puede girar por uno de sus puntos.</translation>
    </message>
    <message>
        <source>the notation</source>
        <translation>la notación</translation>
    </message>
    <message>
        <source>The threshold has still to be taken away.</source>
        <translation>Todavía falta restar el umbral.</translation>
    </message>
    <message>
        <source>The sign is wrong. Here $\delta$ starts from %1.</source>
        <translation>El signo está mal. Aquí $\delta$ parte de %1.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Rows or batches ahead</source>
        <translation>Filas o lotes por delante</translation>
    </message>
    <message>
        <source>mean over rows %1</source>
        <translation>media de las filas %1</translation>
    </message>
    <message>
        <source>sum over rows %1</source>
        <translation>suma de las filas %1</translation>
    </message>
    <message>
        <source>mean over %1 rows</source>
        <translation>media de %1 filas</translation>
    </message>
    <message>
        <source>sum over %1 rows</source>
        <translation>suma de %1 filas</translation>
    </message>
    <message>
        <source>next batch</source>
        <translation>siguiente lote</translation>
    </message>
    <message>
        <source>row %1 alone</source>
        <translation>solo la fila %1</translation>
    </message>
    <message>
        <source>Writes a page’s panels as a picture, an animation or a table, or its network as Python.</source>
        <translation>Escribe los paneles de una página como imagen, animación o tabla, o su red en Python.</translation>
    </message>
    <message>
        <source>The panel, or several with commas; by default the page’s first.</source>
        <translation>El panel, o varios separados por comas; por defecto, el primero de la página.</translation>
    </message>
    <message>
        <source>Use a serif face, as a book does.</source>
        <translation>Usar una letra con serifa, como en un libro.</translation>
    </message>
    <message>
        <source>How long a GIF rests on each step.</source>
        <translation>Cuánto se detiene un GIF en cada paso.</translation>
    </message>
    <message>
        <source>What to hide, such as lines,legend,row-numbers.</source>
        <translation>Qué ocultar, por ejemplo lines,legend,row-numbers.</translation>
    </message>
    <message>
        <source>A GIF shows a range of steps, so it takes neither --all nor --grid.</source>
        <translation>Un GIF muestra una serie de pasos, así que no admite --all ni --grid.</translation>
    </message>
    <message>
        <source>export needs -o with a .png, .svg, .pdf, .gif, .csv, .py, .tex or .md file, not %1.</source>
        <translation>export necesita -o con un archivo .png, .svg, .pdf, .gif, .csv, .py, .tex o .md, no %1.</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>Tabla LaTeX</translation>
    </message>
    <message>
        <source>Markdown table</source>
        <translation>Tabla Markdown</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Serif face, as in a boo&amp;k</source>
        <translation>Letra con serifa, como en un libro</translation>
    </message>
    <message>
        <source>Legen&amp;d</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>Números de fila</translation>
    </message>
    <message>
        <source>In the same figure</source>
        <translation>En la misma figura</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 está fuera de lugar.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>%1 needs something after it.</source>
        <translation>%1 necesita algo detrás.</translation>
    </message>
    <message>
        <source>%1 needs a bracket after it.</source>
        <translation>%1 necesita un paréntesis detrás.</translation>
    </message>
    <message>
        <source>The command %1 is unknown.</source>
        <translation>La orden %1 es desconocida.</translation>
    </message>
    <message>
        <source>A formula is longer than the limit of %L1 characters.</source>
        <translation>Una fórmula supera el límite de %L1 caracteres.</translation>
    </message>
    <message>
        <source>A formula is nested deeper than the limit of %1 levels.</source>
        <translation>Una fórmula supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>entre</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>es igual a</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>es aproximadamente</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>no es</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>es menor que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>es mayor que</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>es como mucho</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>es al menos</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>pasa a ser</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>va a</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>not</source>
        <translation>no</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>parcial</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>prima</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>la suma</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>el producto</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>abre paréntesis</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>cierra paréntesis</translation>
    </message>
    <message>
        <source>%1 over %2 of</source>
        <translation>%1 sobre %2 de</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 of</source>
        <translation>%1 desde %2 hasta %3 de</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 al cuadrado</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 traspuesta</translation>
    </message>
    <message>
        <source>%1 upper %2</source>
        <translation>%1 superíndice %2</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 elevado a %2,</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1 gorro</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1 barra</translation>
    </message>
    <message>
        <source>the vector %1</source>
        <translation>el vector %1</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1 tilde</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 punto</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>la fracción %1 entre %2, fin de la fracción,</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction</comment>
        <translation>%1 entre %2</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>la raíz cuadrada de %1,</translation>
    </message>
    <message>
        <source>root %1 of %2,</source>
        <translation>raíz %1 de %2,</translation>
    </message>
    <message>
        <source>the matrix with the rows %1, end of matrix,</source>
        <translation>la matriz con las filas %1, fin de la matriz,</translation>
    </message>
    <message>
        <source>one of these cases: %1,</source>
        <translation>uno de estos casos: %1,</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>In the formula %1: %2</source>
        <translation>En la fórmula %1: %2</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Regla de la cadena</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Narración</translation>
    </message>
    <message>
        <source>a network without hard limiters</source>
        <translation>una red sin limitadores duros</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MB.</source>
        <translation>La imagen supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation>La imagen supera el límite de %L1 píxeles.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture, or it is damaged.</source>
        <translation>No es una imagen PNG o JPEG, o está dañada.</translation>
    </message>
    <message>
        <source>This page’s network</source>
        <translation>La red de esta página</translation>
    </message>
    <message>
        <source>A page that takes an earlier page’s network follows every change to it, except in the weights that it has changed for itself.</source>
        <translation>Una página que toma la red de otra anterior sigue todos sus cambios, salvo en los pesos que ha cambiado por su cuenta.</translation>
    </message>
    <message>
        <source>is its own</source>
        <translation>es propia</translation>
    </message>
    <message>
        <source>is that of %1</source>
        <translation>es la de %1</translation>
    </message>
    <message>
        <source>Add a Picture…</source>
        <translation>Añadir una imagen…</translation>
    </message>
    <message>
        <source>Remove the Unused Pictures</source>
        <translation>Quitar las imágenes sin usar</translation>
    </message>
    <message>
        <source>Write *italics* and **bold**. A formula is TeX between dollar signs, as in $x_1$ or $\frac{1}{2}$, and between two of them it gets a line of its own. {loss}, {correct} and {epoch} show live numbers.</source>
        <translation>Escribe *cursiva* y **negrita**. Una fórmula es TeX entre signos de dólar, como $x_1$ o $\frac{1}{2}$; entre signos dobles ocupa su propia línea. {loss}, {correct} y {epoch} muestran números en vivo.</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>Añadir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Describe the picture, for those who cannot see it:</source>
        <translation>Describe la imagen para quien no pueda verla:</translation>
    </message>
    <message>
        <source>Side by side with</source>
        <translation>Lado a lado con</translation>
    </message>
    <message>
        <source>A page with several tabs can show one of them beside the others, running in step.</source>
        <translation>Una página con varias pestañas puede mostrar una junto a las demás, avanzando a la par.</translation>
    </message>
    <message>
        <source>%1, which is above %2</source>
        <translation>%1, que está por encima de %2</translation>
    </message>
    <message>
        <source>%1, which is below %2</source>
        <translation>%1, que está por debajo de %2</translation>
    </message>
    <message>
        <source>%1, which just reaches %2</source>
        <translation>%1, que llega justo a %2</translation>
    </message>
    <message>
        <source>If %1:</source>
        <translation>Si %1:</translation>
    </message>
    <message>
        <source>%1, mean over the rows</source>
        <translation>%1, media de las filas</translation>
    </message>
    <message>
        <source>%1, summed over the rows</source>
        <translation>%1, suma de las filas</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, así que %2.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 da %2.</translation>
    </message>
    <message>
        <source>%1 gives %2, and that gives %3.</source>
        <translation>%1 da %2, y eso da %3.</translation>
    </message>
    <message>
        <source>Epoch %1, row %2</source>
        <translation>Época %1, fila %2</translation>
    </message>
    <message>
        <source>The Hebb rule learns from every row, and makes no guess.</source>
        <translation>La regla de Hebb aprende de cada fila y no predice.</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>Edited; training goes on from here.</source>
        <translation>Editado; el entrenamiento sigue desde aquí.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>A trace can have no more than the limit of %L1 updates and %L2 weights in all.</source>
        <translation>Una traza no puede superar el límite de %L1 actualizaciones y %L2 pesos en total.</translation>
    </message>
    <message>
        <source>Changed weights need the key network_from.</source>
        <translation>Los pesos cambiados necesitan la clave network_from.</translation>
    </message>
    <message>
        <source>No earlier page with a network has the id %1.</source>
        <translation>Ninguna página anterior con red tiene el id %1.</translation>
    </message>
    <message>
        <source>A page that takes another’s network has no layers or variants of its own.</source>
        <translation>Una página que toma la red de otra no tiene capas ni variantes propias.</translation>
    </message>
    <message>
        <source>Each change is [layer, neuron, input, value], for a weight of the network.</source>
        <translation>Cada cambio es [capa, neurona, entrada, valor], para un peso de la red.</translation>
    </message>
    <message>
        <source>&amp;Trace of the Updates as CSV…</source>
        <translation>&amp;Traza de las actualizaciones en CSV…</translation>
    </message>
    <message>
        <source>[Picture: %1]</source>
        <translation>[Imagen: %1]</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla en negro</translation>
    </message>
    <message>
        <source>The old line is off the plot.</source>
        <translation>La recta anterior queda fuera.</translation>
    </message>
    <message>
        <source>The new line is off the plot.</source>
        <translation>La recta nueva queda fuera.</translation>
    </message>
    <message>
        <source>No old line: both weights were zero.</source>
        <translation>Sin recta anterior: ambos pesos eran cero.</translation>
    </message>
    <message>
        <source>No new line: both weights are zero.</source>
        <translation>Sin recta nueva: ambos pesos son cero.</translation>
    </message>
    <message>
        <source>old</source>
        <comment>a line</comment>
        <translation>anterior</translation>
    </message>
    <message>
        <source>new</source>
        <comment>a line</comment>
        <translation>nueva</translation>
    </message>
    <message>
        <source>The line of %1</source>
        <translation>La recta de %1</translation>
    </message>
    <message>
        <source>The old line</source>
        <translation>La recta anterior</translation>
    </message>
    <message>
        <source>The new line</source>
        <translation>La recta nueva</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3. Its high side is %4.</source>
        <translation>%1 va de %2 a %3. Su lado alto está %4.</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>predice %1</translation>
    </message>
    <message>
        <source>The animation could not be written. Choose a smaller width or fewer steps.</source>
        <translation>No se pudo escribir la animación. Elige un ancho menor o menos pasos.</translation>
    </message>
    <message>
        <source>Row %1: %2, target %3</source>
        <translation>Fila %1: %2, objetivo %3</translation>
    </message>
    <message>
        <source>%1 is %2, and the nudge moves it by %3.</source>
        <translation>%1 es %2, y el empujón lo mueve en %3.</translation>
    </message>
    <message>
        <source>The nudge, to drag left or right</source>
        <translation>El empujón, para arrastrar a izquierda o derecha</translation>
    </message>
    <message>
        <source>Row %1. Drag the dot: each link multiplies the nudge by its slope.</source>
        <translation>Fila %1. Arrastra el punto: cada eslabón multiplica el empujón por su pendiente.</translation>
    </message>
    <message>
        <source>Row %1. Each link multiplies the nudge by its slope.</source>
        <translation>Fila %1. Cada eslabón multiplica el empujón por su pendiente.</translation>
    </message>
    <message>
        <source>Remove a neuron from layer %1</source>
        <translation>Quitar una neurona de la capa %1</translation>
    </message>
    <message>
        <source>Add a neuron to layer %1</source>
        <translation>Añadir una neurona a la capa %1</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Quitar una capa</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <source>The guess is %1.</source>
        <translation>Predicción: %1.</translation>
    </message>
    <message>
        <source>old line</source>
        <translation>recta anterior</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>recta nueva</translation>
    </message>
    <message>
        <source>neuron, ticks on its high side</source>
        <translation>neurona, marcas en su lado alto</translation>
    </message>
    <message>
        <source>Shaded by the output of %1.</source>
        <translation>Sombreado según la salida de %1.</translation>
    </message>
    <message>
        <source>Row %1 was guessed as %2: %3.</source>
        <translation>Para la fila %1 se predijo %2: %3.</translation>
    </message>
    <message>
        <source>The surface, to turn it</source>
        <translation>La superficie, para girarla</translation>
    </message>
    <message>
        <source>Row %1 at %2 has the height %3.</source>
        <translation>La fila %1 en %2 tiene altura %3.</translation>
    </message>
    <message>
        <source>The surface of %1 lies between %2 and %3.</source>
        <translation>La superficie de %1 está entre %2 y %3.</translation>
    </message>
    <message>
        <source>The ridge of %1</source>
        <translation>La ladera de %1</translation>
    </message>
    <message>
        <source>A flat plane shows where the neuron’s sum is zero.</source>
        <translation>Un plano muestra dónde la suma de la neurona es cero.</translation>
    </message>
    <message>
        <source>change</source>
        <translation>cambio</translation>
    </message>
    <message>
        <source>new weights</source>
        <translation>pesos nuevos</translation>
    </message>
    <message>
        <source>part of the repeat</source>
        <translation>parte de la repetición</translation>
    </message>
    <message>
        <source>Each update adds a line.</source>
        <translation>Cada actualización añade una línea.</translation>
    </message>
    <message>
        <source>The loss is that of the line’s rows before its update, and the weights are those after it.</source>
        <translation>La pérdida es la de las filas de la línea antes de actualizar; los pesos, los de después.</translation>
    </message>
    <message>
        <source>The weights are %1.</source>
        <translation>Los pesos son %1.</translation>
    </message>
    <message>
        <source>%1, not its turn yet</source>
        <translation>%1, aún no es su turno</translation>
    </message>
    <message>
        <source>Before the update. Held still after it: %1 of %2 right</source>
        <translation>Antes de actualizar. Después, con pesos fijos: %1 de %2 bien</translation>
    </message>
    <message>
        <source>Show the neurons’ lines</source>
        <translation>Mostrar las rectas de las neuronas</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>Primer panel</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>Segundo panel</translation>
    </message>
    <message>
        <source>A picture needs an id of letters, digits and hyphens that no other picture of its page has.</source>
        <translation>Una imagen necesita un id de letras, cifras y guiones que no tenga otra imagen de su página.</translation>
    </message>
    <message>
        <source>Plus and minus zoom, Ctrl with an arrow pans, and 0 restores the view.</source>
        <translation>Más y menos amplían y reducen, Ctrl con una flecha desplaza y 0 restaura la vista.</translation>
    </message>
    <message>
        <source>Click and type a number, or drag up or down.</source>
        <translation>Haz clic y escribe un número, o arrastra arriba o abajo.</translation>
    </message>
    <message>
        <source>Restore the view: %1</source>
        <translation>Restaurar la vista: %1</translation>
    </message>
    <message>
        <source>Step forward to take the rows one at a time.</source>
        <translation>Avanza un paso para recorrer las filas una a una.</translation>
    </message>
    <message>
        <source>%1 is not of the form NAME=VALUE.</source>
        <translation>%1 no tiene la forma NOMBRE=VALOR.</translation>
    </message>
    <message>
        <source>This calculation has no step %1. Give no values to see its steps.</source>
        <translation>Este cálculo no tiene el paso %1. No des ningún valor para ver sus pasos.</translation>
    </message>
    <message>
        <source>The step %1 is given twice.</source>
        <translation>El paso %1 se ha dado dos veces.</translation>
    </message>
    <message>
        <source>Works a page’s first update by hand, judges the values given, and prints JSON.</source>
        <translation>Calcula a mano la primera actualización de una página, juzga los valores dados e imprime JSON.</translation>
    </message>
    <message>
        <source>This is a students’ copy of an assignment, so its steps are not checked.</source>
        <translation>Esta es la copia para estudiantes de una tarea, así que sus pasos no se comprueban.</translation>
    </message>
    <message>
        <source>The row whose turn it is</source>
        <translation>La fila a la que le toca</translation>
    </message>
    <message>
        <source>Without it, the figure shows only the weights as they now are.</source>
        <translation>Sin ella, la figura solo muestra los pesos actuales.</translation>
    </message>
    <message>
        <source>Horizontal &amp;axis</source>
        <translation>Eje horizont&amp;al</translation>
    </message>
    <message>
        <source>&amp;Vertical axis</source>
        <translation>Eje &amp;vertical</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Seconds a ste&amp;p</source>
        <translation>Segundos por &amp;paso</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Una serie de pasos</translation>
    </message>
    <message>
        <source>%1 is not a number or a calculation. Write it like 0.25, 0.5*(1-0.5) or 1/(1+e^-2).</source>
        <translation>%1 no es un número ni un cálculo. Escríbelo como 0,25, 0,5*(1-0,5) o 1/(1+e^-2).</translation>
    </message>
    <message>
        <source>You are only trying the numbers on show. Students, slides and other pages will not get them unless you press this:</source>
        <translation>Solo estás probando estos números. Los estudiantes, las diapositivas y otras páginas no los recibirán si no pulsas esto:</translation>
    </message>
    <message>
        <source>To give the page other weights or data, type them into its tables or its diagram, and then press this:</source>
        <translation>Para dar a la página otros pesos o datos, escríbelos en sus tablas o en su diagrama y pulsa esto:</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>With momentum, Adam or a penalty, only the first update can be worked by hand.</source>
        <translation>Con momento, Adam o una penalización, solo se puede calcular a mano la primera actualización.</translation>
    </message>
    <message>
        <source>This calculation has more than the limit of %L1 steps. Use a smaller network or batch.</source>
        <translation>Este cálculo supera el límite de %L1 pasos. Usa una red o un lote más pequeños.</translation>
    </message>
    <message>
        <source>It is through %1 of its %2 rows.</source>
        <translation>Lleva %1 de sus %2 filas.</translation>
    </message>
    <message>
        <source>guessed low</source>
        <translation>predicción baja</translation>
    </message>
    <message>
        <source>guessed high</source>
        <translation>predicción alta</translation>
    </message>
    <message>
        <source>The last links pass through the later layers.</source>
        <translation>Los últimos eslabones atraviesan las capas posteriores.</translation>
    </message>
    <message>
        <source>Click a weight or a row in another panel to follow it.</source>
        <translation>Pulsa un peso o una fila en otro panel para seguirlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to turn the surface.</source>
        <translation>Arrastra para girar la superficie.</translation>
    </message>
    <message>
        <source>From arrow to arrow, the run repeats.</source>
        <translation>De flecha a flecha, todo se repite.</translation>
    </message>
    <message>
        <source>Each row at its turn. The weights now get %1 of %2 right.</source>
        <translation>Cada fila en su turno. Ahora acierta %1 de %2.</translation>
    </message>
    <message>
        <source>Hold Shift to pan from here.</source>
        <translation>Mantén Mayús para desplazar desde aquí.</translation>
    </message>
    <message>
        <source>Calculate step by step</source>
        <translation>Calcular paso a paso</translation>
    </message>
    <message>
        <source>Steps shown worked</source>
        <translation>Pasos ya resueltos</translation>
    </message>
    <message>
        <source>Any of sum, output, error, delta, slope and new-weight. A number after a dot chooses a layer, and a second one a neuron.</source>
        <translation>Cualquiera de sum, output, error, delta, slope y new-weight. Un número tras un punto elige una capa, y otro más, una neurona.</translation>
    </message>
    <message>
        <source>Rows or batches to work</source>
        <translation>Filas o lotes que calcular</translation>
    </message>
    <message>
        <source>Each right number earns its share</source>
        <translation>Cada número correcto suma su parte</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>Update, at the rate %1</source>
        <translation>Actualización, con tasa %1</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>%1 in update %2</source>
        <translation>%1 en la actualización %2</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 en la fila %2</translation>
    </message>
    <message>
        <source>The sign is wrong. The error is the target minus the output.</source>
        <translation>El signo está mal. El error es el objetivo menos la salida.</translation>
    </message>
    <message>
        <source>The sign is wrong. With $\delta$ taken from $t - y$, a slope needs a minus in front.</source>
        <translation>El signo está mal. Si $\delta$ parte de $t - y$, la pendiente lleva un menos delante.</translation>
    </message>
    <message>
        <source>The size is right, but the sign is wrong. Check the sign of each number that goes in.</source>
        <translation>El tamaño es correcto, pero el signo no. Revisa el signo de cada número que interviene.</translation>
    </message>
    <message>
        <source>Check the signs. The weight must move so that this row’s sum goes towards its target.</source>
        <translation>Revisa los signos. El peso debe moverse de modo que la suma de esta fila se acerque a su objetivo.</translation>
    </message>
    <message>
        <source>Check the signs. A weight moves against its slope, so that the loss falls.</source>
        <translation>Revisa los signos. Un peso se mueve en contra de su pendiente, para que baje la pérdida.</translation>
    </message>
    <message>
        <source>The sum is exactly zero. Which side does this hard limiter give a tie to?</source>
        <translation>La suma es exactamente cero. ¿A qué lado asigna el empate esta función umbral?</translation>
    </message>
    <message>
        <source>Was this row a mistake? The perceptron learns only from its mistakes.</source>
        <translation>¿Fue un fallo esta fila? El perceptrón solo aprende de sus fallos.</translation>
    </message>
    <message>
        <source>The direction is right, but the rate is missing from the step.</source>
        <translation>La dirección es correcta, pero al paso le falta la tasa.</translation>
    </message>
    <message>
        <source>A factor is missing. On its way back, the error also passes through the activation of %1, which scales it by its slope.</source>
        <translation>Falta un factor. Al volver, el error pasa también por la activación de %1, que lo multiplica por su pendiente.</translation>
    </message>
    <message>
        <source>You have put the sum %1 into the activation’s slope. That formula takes the output %2.</source>
        <translation>Has puesto la suma %1 en la pendiente de la activación. Esa fórmula lleva la salida %2.</translation>
    </message>
    <message>
        <source>That is one path back. %1 feeds more than one neuron, and each sends its share.</source>
        <translation>Ese es un solo camino de vuelta. %1 alimenta a más de una neurona, y cada una envía su parte.</translation>
    </message>
    <message>
        <source>You have used a weight’s new value. Every $\delta$ is found before any weight moves.</source>
        <translation>Has usado el valor nuevo de un peso. Cada $\delta$ se calcula antes de mover ningún peso.</translation>
    </message>
    <message>
        <source>%1 if %2, otherwise %3</source>
        <translation>%1 si %2; si no, %3</translation>
    </message>
    <message>
        <source>Work out the steps first; then you can run it and see.</source>
        <translation>Calcula primero los pasos; luego podrás ejecutarlo y verlo.</translation>
    </message>
    <message>
        <source>Help with %1</source>
        <translation>Ayuda con %1</translation>
    </message>
    <message>
        <source>Shows the formula, then its numbers, and then the value. You can also type a question mark.</source>
        <translation>Muestra la fórmula, luego sus números y luego el valor. También puedes escribir un signo de interrogación.</translation>
    </message>
    <message>
        <source>follows</source>
        <translation>coherente</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>Los pasos</translation>
    </message>
    <message>
        <source>A calculation task may have at most %1 steps, and its data %L2 rows. Use a smaller network or batch, or fewer updates.</source>
        <translation>Una tarea de cálculo admite como máximo %1 pasos, y sus datos, %L2 filas. Usa una red o un lote más pequeños, o menos actualizaciones.</translation>
    </message>
    <message>
        <source>No step’s name begins with %1.</source>
        <translation>Ningún paso tiene un nombre que empiece por %1.</translation>
    </message>
    <message>
        <source>This calculation leaves no step to the student.</source>
        <translation>Este cálculo no deja ningún paso al estudiante.</translation>
    </message>
    <message>
        <source>This step is done right, but it builds on your %1, which is not.</source>
        <translation>Este paso está bien hecho, pero parte de tu valor de %1, que no lo está.</translation>
    </message>
    <message>
        <source>Not yet. Check which numbers go into this step, or type ? for help.</source>
        <translation>Todavía no. Revisa qué números intervienen en este paso, o escribe ? para pedir ayuda.</translation>
    </message>
    <message>
        <source>The calculation must have the same steps on every tab.</source>
        <translation>El cálculo debe tener los mismos pasos en todas las pestañas.</translation>
    </message>
    <message>
        <source>%1 of %2 steps are recorded.</source>
        <translation>Hay %1 de %2 pasos registrados.</translation>
    </message>
    <message>
        <source>What the problems are about.</source>
        <translation>De qué tratan los problemas.</translation>
    </message>
    <message>
        <source>Writes a lesson of drawn problems. The topics are %1.</source>
        <translation>Escribe una lección de problemas sorteados. Los temas son %1.</translation>
    </message>
    <message>
        <source>Another seed gives other numbers; by default 1.</source>
        <translation>Otra semilla da otros números; por defecto, 1.</translation>
    </message>
    <message>
        <source>How many problems; by default 5.</source>
        <translation>Cuántos problemas; por defecto, 5.</translation>
    </message>
    <message>
        <source>%1 is no topic. The topics are %2.</source>
        <translation>%1 no es un tema. Los temas son %2.</translation>
    </message>
    <message>
        <source>Find this neuron’s sum, and then its output.</source>
        <translation>Halla la suma de esta neurona y luego su salida.</translation>
    </message>
    <message>
        <source>Train the perceptron for one epoch. Each row starts from the weights that the row before it left.</source>
        <translation>Entrena el perceptrón durante una época. Cada fila parte de los pesos que dejó la anterior.</translation>
    </message>
    <message>
        <source>Pass this row through the network, one neuron at a time.</source>
        <translation>Pasa esta fila por la red, neurona a neurona.</translation>
    </message>
    <message>
        <source>Work one whole step of training: forward, back, and then the update.</source>
        <translation>Calcula un paso entero de entrenamiento: hacia delante, hacia atrás y luego la actualización.</translation>
    </message>
    <message>
        <source>A neuron’s line is where its sum is zero: $b + w_1 x_1 + w_2 x_2 = 0$.</source>
        <translation>La recta de una neurona está donde su suma es cero: $b + w_1 x_1 + w_2 x_2 = 0$.</translation>
    </message>
    <message>
        <source>This neuron’s line crosses the axes at whole numbers. Its sum, $b + w_1 x_1 + w_2 x_2$, is zero all along the line.</source>
        <translation>La recta de esta neurona corta los ejes en números enteros. Su suma, $b + w_1 x_1 + w_2 x_2$, es cero en toda la recta.</translation>
    </message>
    <message>
        <source>Put in the point where the line crosses the horizontal axis.</source>
        <translation>Sustituye el punto donde la recta corta el eje horizontal.</translation>
    </message>
    <message>
        <source>Put in the point where the line crosses the vertical axis.</source>
        <translation>Sustituye el punto donde la recta corta el eje vertical.</translation>
    </message>
    <message>
        <source>Give each hidden neuron one of those groups. The output then only has to ask whether either has fired.</source>
        <translation>Da a cada neurona oculta uno de esos grupos. La salida solo tiene que preguntar si alguna se ha activado.</translation>
    </message>
    <message>
        <source>A neuron’s output</source>
        <translation>La salida de una neurona</translation>
    </message>
    <message>
        <source>Weights and their line</source>
        <translation>Los pesos y su recta</translation>
    </message>
    <message>
        <source>An epoch of the perceptron</source>
        <translation>Una época del perceptrón</translation>
    </message>
    <message>
        <source>Designing hard limiters</source>
        <translation>Diseñar neuronas umbral</translation>
    </message>
    <message>
        <source>A forward pass</source>
        <translation>Una pasada hacia delante</translation>
    </message>
    <message>
        <source>A step of backpropagation</source>
        <translation>Un paso de retropropagación</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Problema %1</translation>
    </message>
    <message>
        <source>Split the rows of one class into two groups, each of which one neuron can cut off from the other class.</source>
        <translation>Divide las filas de una clase en dos grupos, de modo que una neurona pueda separar cada uno de la otra clase.</translation>
    </message>
    <message>
        <source>Save the Solution</source>
        <translation>Guardar la solución</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solucion</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save as LaTeX…</source>
        <translation>Guardar como LaTeX…</translation>
    </message>
    <message>
        <source>Next topic ›</source>
        <translation>Siguiente tema ›</translation>
    </message>
    <message>
        <source>%1 ›</source>
        <translation>%1 ›</translation>
    </message>
    <message>
        <source>Take This Page to Check My &amp;Homework</source>
        <translation>Llevar esta página a Revisar mis &amp;deberes</translation>
    </message>
    <message>
        <source>The rows’ points</source>
        <translation>Los puntos de las filas</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Colocar un punto</translation>
    </message>
    <message>
        <source>Shade a side</source>
        <translation>Sombrear un lado</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Trazar una recta</translation>
    </message>
    <message>
        <source>Sketch the learning curve</source>
        <translation>Esbozar la curva de aprendizaje</translation>
    </message>
    <message>
        <source>With 0 and 1</source>
        <translation>Con 0 y 1</translation>
    </message>
    <message>
        <source>With −1 and +1</source>
        <translation>Con −1 y +1</translation>
    </message>
    <message>
        <source>With ReLU</source>
        <translation>Con ReLU</translation>
    </message>
    <message>
        <source>With sigmoids</source>
        <translation>Con sigmoides</translation>
    </message>
    <message>
        <source>From weights to a line</source>
        <translation>De los pesos a la recta</translation>
    </message>
    <message>
        <source>From a line to weights</source>
        <translation>De la recta a los pesos</translation>
    </message>
    <message>
        <source>With a tie</source>
        <translation>Con un empate</translation>
    </message>
    <message>
        <source>With two inputs</source>
        <translation>Con dos entradas</translation>
    </message>
    <message>
        <source>With tanh and two outputs</source>
        <translation>Con tanh y dos salidas</translation>
    </message>
    <message>
        <source>With one hidden neuron</source>
        <translation>Con una neurona oculta</translation>
    </message>
    <message>
        <source>With two hidden neurons</source>
        <translation>Con dos neuronas ocultas</translation>
    </message>
    <message>
        <source>With two outputs</source>
        <translation>Con dos salidas</translation>
    </message>
    <message>
        <source>With tanh</source>
        <translation>Con tanh</translation>
    </message>
    <message>
        <source>With ReLU and cross-entropy</source>
        <translation>Con ReLU y entropía cruzada</translation>
    </message>
    <message>
        <source>Check my homework</source>
        <translation>Revisar mis deberes</translation>
    </message>
    <message>
        <source>Enter the exercise</source>
        <translation>Introduce el ejercicio</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>Resuélvelo paso a paso</translation>
    </message>
    <message>
        <source>The worked solution</source>
        <translation>La solución detallada</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Set the sizes and the rule here. Then type the weights and rows into the tables, and press Next.</source>
        <translation>Elige aquí los tamaños y la regla. Luego escribe los pesos y las filas en las tablas, y pulsa Siguiente.</translation>
    </message>
    <message>
        <source>This exercise cannot be worked here. %1</source>
        <translation>Este ejercicio no se puede resolver aquí. %1</translation>
    </message>
    <message>
        <source>Every step, with its formula and its numbers.</source>
        <translation>Cada paso, con su fórmula y sus números.</translation>
    </message>
    <message>
        <source>Take a page’s exercise</source>
        <translation>Tomar el ejercicio de una página</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>Prueba mixta</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Tu resultado</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Where you stand</source>
        <translation>Cómo vas</translation>
    </message>
    <message>
        <source>Here you do every step yourself, and the program looks for the slip behind a wrong one. Each topic goes from an example, to a problem with help, to working alone. You have mastered it after three problems in a row with no help and no slip. A long calculation forgives one error of plain arithmetic.</source>
        <translation>Aquí haces tú cada paso, y el programa busca el desliz que hay tras uno incorrecto. Cada tema va de un ejemplo a un problema con ayuda, y luego a trabajar a solas. Lo dominas tras tres problemas seguidos sin ayuda ni deslices. Un cálculo largo perdona un simple error de cuentas.</translation>
    </message>
    <message>
        <source>Add a Practice Problem</source>
        <translation>Añadir un problema de práctica</translation>
    </message>
    <message>
        <source>any honest rounding</source>
        <translation>cualquier redondeo razonable</translation>
    </message>
    <message>
        <source>Answer in the hidden plane</source>
        <translation>Responder en el plano oculto</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neurona</translation>
    </message>
    <message>
        <source>Where this row lies</source>
        <translation>Donde queda esta fila</translation>
    </message>
    <message>
        <source>Or at this point</source>
        <translation>O en este punto</translation>
    </message>
    <message>
        <source>Or on these sides</source>
        <translation>O en estos lados</translation>
    </message>
    <message>
        <source>For each neuron in turn: 1 for the high side of its line, −1 for the low side, and 0 for on it.</source>
        <translation>Para cada neurona, por orden: 1 para el lado alto de su recta, −1 para el bajo y 0 para sobre ella.</translation>
    </message>
    <message>
        <source>The first task</source>
        <translation>La primera tarea</translation>
    </message>
    <message>
        <source>Add another task</source>
        <translation>Añadir otra tarea</translation>
    </message>
    <message>
        <source>Taking the wrong side for a sum of zero</source>
        <translation>Tomar el lado equivocado si la suma es cero</translation>
    </message>
    <message>
        <source>Giving the sum as the output</source>
        <translation>Dar la suma como salida</translation>
    </message>
    <message>
        <source>Leaving the bias out of a sum</source>
        <translation>Olvidar el sesgo en una suma</translation>
    </message>
    <message>
        <source>Updating on a row that was right</source>
        <translation>Actualizar en una fila que era correcta</translation>
    </message>
    <message>
        <source>Leaving the rate out of an update</source>
        <translation>Olvidar la tasa en una actualización</translation>
    </message>
    <message>
        <source>Leaving the activation’s slope out of a δ</source>
        <translation>Olvidar la pendiente de la activación en un δ</translation>
    </message>
    <message>
        <source>Putting the sum where the output belongs in a slope</source>
        <translation>Poner la suma en vez de la salida en una pendiente</translation>
    </message>
    <message>
        <source>Following only one of the paths back</source>
        <translation>Seguir solo uno de los caminos de vuelta</translation>
    </message>
    <message>
        <source>Passing δ back through a new weight</source>
        <translation>Propagar δ por un peso nuevo</translation>
    </message>
    <message>
        <source>Going on with the weights from the start</source>
        <translation>Seguir con los pesos iniciales</translation>
    </message>
    <message>
        <source>Getting a sign wrong</source>
        <translation>Equivocarse en un signo</translation>
    </message>
    <message>
        <source>Check the signs. The exponent is minus the sum, so a larger sum gives a larger output.</source>
        <translation>Revisa los signos. El exponente es la suma cambiada de signo, así que una suma mayor da una salida mayor.</translation>
    </message>
    <message>
        <source>That is the sum. A hard limiter turns every sum, even zero, into one of its two values.</source>
        <translation>Esa es la suma. Una función umbral convierte toda suma, incluso cero, en uno de sus dos valores.</translation>
    </message>
    <message>
        <source>That uses a weight from the start. Go on from the weights that the last update left.</source>
        <translation>Eso usa un peso inicial. Sigue con los pesos que dejó la última actualización.</translation>
    </message>
    <message>
        <source>What the network computes stays hidden until you have answered.</source>
        <translation>Lo que calcula la red queda oculto hasta que respondas.</translation>
    </message>
    <message>
        <source>%1 of %2 in a row</source>
        <translation>%1 de %2 seguidos</translation>
    </message>
    <message>
        <source>Take a new test</source>
        <translation>Hacer otra prueba</translation>
    </message>
    <message>
        <source>Finish the test</source>
        <translation>Terminar la prueba</translation>
    </message>
    <message>
        <source>This test is marked. [Back to your result](page:mixed-test/result)</source>
        <translation>Esta prueba está corregida. [Volver a tu resultado](page:mixed-test/result)</translation>
    </message>
    <message>
        <source>There is no help here. Your answers are marked on [the last page](page:mixed-test/result).</source>
        <translation>Aquí no hay ayuda. Tus respuestas se corrigen en [la última página](page:mixed-test/result).</translation>
    </message>
    <message>
        <source>See your answer</source>
        <translation>Ver tu respuesta</translation>
    </message>
    <message>
        <source>Reread “%1”</source>
        <translation>Releer «%1»</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practicarlo</translation>
    </message>
    <message>
        <source>**%1**: %2 right.</source>
        <translation>**%1**: %2 correcto.</translation>
    </message>
    <message>
        <source>Watch for: %1.</source>
        <translation>Cuidado con: %1.</translation>
    </message>
    <message>
        <source>You got %1 of the %2 problems wholly right.</source>
        <translation>Has resuelto del todo bien %1 de los %2 problemas.</translation>
    </message>
    <message>
        <source>What to revisit</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>✓ Mastered</source>
        <translation>✓ Dominado</translation>
    </message>
    <message>
        <source>Working with help</source>
        <translation>Trabajando con ayuda</translation>
    </message>
    <message>
        <source>Begin with an example</source>
        <translation>Empieza con un ejemplo</translation>
    </message>
    <message>
        <source>Your commonest slips</source>
        <translation>Tus deslices más frecuentes</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n time(s)</source>
        <translation>
            <numerusform>%1: %n vez</numerusform>
            <numerusform>%1: %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>The [mixed test](page:mixed-test) has one problem of each topic and no help, and ends with what to revisit. For an exercise from your own book, use [Check my homework](page:homework).</source>
        <translation>La [prueba mixta](page:mixed-test) tiene un problema de cada tema, sin ayuda, y al final dice qué repasar. Para un ejercicio de tu libro, usa [Revisar mis deberes](page:homework).</translation>
    </message>
    <message>
        <source>Finish the test to have it marked, and to see what to revisit.</source>
        <translation>Termina la prueba para que se corrija y ver qué repasar.</translation>
    </message>
    <message>
        <source>These problems are not fully answered yet:</source>
        <translation>Estos problemas aún no están respondidos del todo:</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Go on when each step makes sense.</source>
        <translation>Sigue cuando entiendas cada paso.</translation>
    </message>
    <message>
        <source>That one is finished.</source>
        <translation>Este ya está terminado.</translation>
    </message>
    <message>
        <source>Mistakes and help cost nothing here.</source>
        <translation>Aquí los errores y la ayuda no cuestan nada.</translation>
    </message>
    <message>
        <source>After help or a slip, this one is only practice. The next can count.</source>
        <translation>Tras una ayuda o un desliz, este es solo práctica. El siguiente puede contar.</translation>
    </message>
    <message>
        <source>✓ Mastered. Unaided in a row: %1.</source>
        <translation>✓ Dominado. Seguidos sin ayuda: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 in a row, with no help and no slip.</source>
        <translation>%1 de %2 seguidos, sin ayuda ni deslices.</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Otro problema</translation>
    </message>
    <message>
        <source>Try with help</source>
        <translation>Probar con ayuda</translation>
    </message>
    <message>
        <source>Try alone</source>
        <translation>Probar a solas</translation>
    </message>
    <message>
        <source>A cell also takes arithmetic, such as 1+2*0.5.</source>
        <translation>Una casilla también admite cuentas, como 1+2*0,5.</translation>
    </message>
    <message>
        <source>Keep four decimals, or type arithmetic such as 1/(1+e^-2).</source>
        <translation>Conserva cuatro decimales, o escribe cuentas como 1/(1+e^-2).</translation>
    </message>
    <message>
        <source>Type ? for help.</source>
        <translation>Escribe ? para pedir ayuda.</translation>
    </message>
    <message>
        <source>Click a line, or use the arrow keys, to see its place in the network.</source>
        <translation>Haz clic en una línea, o usa las flechas, para ver su lugar en la red.</translation>
    </message>
    <message>
        <source>You have since changed a value that this builds on. Work it again.</source>
        <translation>Después cambiaste un valor del que depende este. Calcúlalo de nuevo.</translation>
    </message>
    <message>
        <source>Click two points of the line in the plane. You can then drag them.</source>
        <translation>Haz clic en dos puntos de la recta en el plano. Luego puedes arrastrarlos.</translation>
    </message>
    <message>
        <source>Drag across the learning curve’s plot, from left to right.</source>
        <translation>Arrastra por la gráfica de la curva de aprendizaje, de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Click in the plane.</source>
        <translation>Haz clic en el plano.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Takes the keyboard to the figure, where the arrows move and Space marks.</source>
        <translation>Lleva el teclado a la figura, donde las flechas mueven y Espacio marca.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Goes on without solving this. You can still come back to it.</source>
        <translation>Sigue sin resolver esto. Puedes volver más tarde.</translation>
    </message>
    <message>
        <source>Press Draw to answer this in the figure.</source>
        <translation>Pulsa Dibujar para responder a esto en la figura.</translation>
    </message>
    <message>
        <source>%1: the solution</source>
        <translation>%1: la solución</translation>
    </message>
    <message>
        <source>You have marked %1.</source>
        <translation>Has marcado %1.</translation>
    </message>
    <message>
        <source>**Task (%1).** %2</source>
        <translation>**Tarea (%1).** %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Actualizaciones</translation>
    </message>
    <message>
        <source>one epoch</source>
        <translation>una época</translation>
    </message>
    <message>
        <source>From the earlier steps: %1</source>
        <translation>De los pasos anteriores: %1</translation>
    </message>
    <message>
        <source>%1 loses the text after its task, which could explain the answer. Put what a later task needs into its question.</source>
        <translation>%1 pierde el texto que sigue a su tarea, que podría explicar la respuesta. Pon en su pregunta lo que necesite una tarea posterior.</translation>
    </message>
    <message>
        <source>Work out each step, starting from the weights on show.</source>
        <translation>Calcula cada paso, partiendo de los pesos que se muestran.</translation>
    </message>
    <message>
        <source>The first step to mend is %1.</source>
        <translation>El primer paso por corregir es %1.</translation>
    </message>
    <message>
        <source>This task is answered in the panel %1, which the page must show.</source>
        <translation>Esta tarea se responde en el panel %1, que la página debe mostrar.</translation>
    </message>
    <message>
        <source>This task needs two inputs that go into the network as they are.</source>
        <translation>Esta tarea necesita dos entradas que pasen a la red tal cual.</translation>
    </message>
    <message>
        <source>At %1 the sum is %2.</source>
        <translation>En %1 la suma es %2.</translation>
    </message>
    <message>
        <source>This neuron has no line in the plane.</source>
        <translation>Esta neurona no tiene recta en el plano.</translation>
    </message>
    <message>
        <source>Shade the side of the line on which the sum that goes into %1 is positive.</source>
        <translation>Sombrea el lado de la recta en el que la suma que entra en %1 es positiva.</translation>
    </message>
    <message>
        <source>Draw the line on which the sum that goes into %1 is zero.</source>
        <translation>Traza la recta en la que la suma que entra en %1 es cero.</translation>
    </message>
    <message>
        <source>The slant is right, but the line is on the wrong side of the origin. Check the sign as you solve.</source>
        <translation>La inclinación es correcta, pero la recta está al otro lado del origen. Cuida el signo al despejar.</translation>
    </message>
    <message>
        <source>The two weights have changed places.</source>
        <translation>Los dos pesos están intercambiados.</translation>
    </message>
    <message>
        <source>The sum must be zero at both of your points.</source>
        <translation>La suma debe ser cero en tus dos puntos.</translation>
    </message>
    <message>
        <source>Where does row %1 lie in this plane?</source>
        <translation>¿Dónde queda la fila %1 en este plano?</translation>
    </message>
    <message>
        <source>Say in one way where the point belongs: at two coordinates, at a row, or on a side of each line.</source>
        <translation>Indica de una sola forma dónde va el punto: en dos coordenadas, en una fila o a un lado de cada recta.</translation>
    </message>
    <message>
        <source>The data has no row %1.</source>
        <translation>Los datos no tienen fila %1.</translation>
    </message>
    <message>
        <source>No point of the plane lies on those sides of its neurons’ lines.</source>
        <translation>Ningún punto del plano queda a esos lados de las rectas de sus neuronas.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Fíjate en %1.</translation>
    </message>
    <message>
        <source>The two coordinates have changed places.</source>
        <translation>Las dos coordenadas están intercambiadas.</translation>
    </message>
    <message>
        <source>The first coordinate is right, but not the second.</source>
        <translation>La primera coordenada es correcta, pero la segunda no.</translation>
    </message>
    <message>
        <source>The second coordinate is right, but not the first.</source>
        <translation>La segunda coordenada es correcta, pero la primera no.</translation>
    </message>
    <message>
        <source>Neither coordinate is right.</source>
        <translation>Ninguna coordenada es correcta.</translation>
    </message>
    <message>
        <source>Before it runs, sketch the curve that you expect.</source>
        <translation>Antes de ejecutarlo, esboza la curva que esperas.</translation>
    </message>
    <message>
        <source>Your sketch is close. Run it, and compare.</source>
        <translation>Tu esbozo se acerca. Ejecútalo y compara.</translation>
    </message>
    <message>
        <source>Around epoch %1, the curve is lower than your sketch. Run it, and compare.</source>
        <translation>Hacia la época %1, la curva va por debajo de tu esbozo. Ejecútalo y compara.</translation>
    </message>
    <message>
        <source>Around epoch %1, the curve is higher than your sketch. Run it, and compare.</source>
        <translation>Hacia la época %1, la curva va por encima de tu esbozo. Ejecútalo y compara.</translation>
    </message>
    <message>
        <source>A page can have no more than %1 tasks.</source>
        <translation>Una página no puede tener más de %1 tareas.</translation>
    </message>
    <message>
        <source>A task needs an id of letters, digits and hyphens that no other task of its page has.</source>
        <translation>Una tarea necesita un id de letras, cifras y guiones que no tenga otra tarea de su página.</translation>
    </message>
    <message>
        <source>A sandbox page needs data and layers, and takes no variants or tasks.</source>
        <translation>Una página de taller necesita datos y capas, y no admite variantes ni tareas.</translation>
    </message>
    <message>
        <source>The topic has no such form.</source>
        <translation>El tema no tiene ese nivel.</translation>
    </message>
    <message>
        <source>Two points fix a line. On the horizontal axis $x_2 = 0$: put that in, and solve for $x_1$. Then do the same on the other axis.</source>
        <translation>Dos puntos fijan una recta. En el eje horizontal, $x_2 = 0$: sustitúyelo y despeja $x_1$. Luego haz lo mismo en el otro eje.</translation>
    </message>
    <message>
        <source>Try the origin. There, the sum is just the bias.</source>
        <translation>Prueba con el origen. Allí la suma es solo el sesgo.</translation>
    </message>
    <message>
        <source>Given $w_1 = {weight.1.1.1}$, what are the other two numbers?</source>
        <translation>Si $w_1 = {weight.1.1.1}$, ¿cuáles son los otros dos números?</translation>
    </message>
    <message>
        <source>Where the line crosses the horizontal axis, $x_2 = 0$. That leaves $b$ as the only unknown.</source>
        <translation>Donde la recta corta el eje horizontal, $x_2 = 0$. Eso deja a $b$ como única incógnita.</translation>
    </message>
    <message>
        <source>Where the line crosses the horizontal axis, $b + w_1 x_1 = 0$, so $b = -w_1 x_1$. Where it crosses the vertical one, $b + w_2 x_2 = 0$, so $w_2 = -b / x_2$.</source>
        <translation>Donde la recta corta el eje horizontal, $b + w_1 x_1 = 0$, así que $b = -w_1 x_1$. Donde corta el vertical, $b + w_2 x_2 = 0$, así que $w_2 = -b / x_2$.</translation>
    </message>
    <message>
        <source>Each hidden neuron cuts one group of rows off from the rest; the table shows which. On those two hidden values, one line is enough for the output.</source>
        <translation>Cada neurona oculta separa un grupo de filas del resto; la tabla muestra cuál. Sobre esos dos valores ocultos, a la salida le basta una recta.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, and add the products to the bias. That is the sum $z$. The activation then turns the sum into the output $y$.</source>
        <translation>Multiplica cada entrada por su peso y suma los productos al sesgo. Esa es la suma $z$. La activación la convierte luego en la salida $y$.</translation>
    </message>
    <message>
        <source>A neuron’s line is where $b + w_1 x_1 + w_2 x_2 = 0$. With $x_2 = 0$, that gives $x_1 = -b / w_1$. With $x_1 = 0$, it gives $x_2 = -b / w_2$. Join those two points. To find the positive side, try any point off the line.</source>
        <translation>La recta de una neurona está donde $b + w_1 x_1 + w_2 x_2 = 0$. Con $x_2 = 0$, sale $x_1 = -b / w_1$. Con $x_1 = 0$, sale $x_2 = -b / w_2$. Une esos dos puntos. Para hallar el lado positivo, prueba cualquier punto fuera de la recta.</translation>
    </message>
    <message>
        <source>The sum $b + w_1 x_1 + w_2 x_2$ is zero at every point of the line. So each point that you read off the plane gives one equation.</source>
        <translation>La suma $b + w_1 x_1 + w_2 x_2$ es cero en todo punto de la recta. Así que cada punto que leas en el plano da una ecuación.</translation>
    </message>
    <message>
        <source>Take the rows in turn. Find the output, and the error $t - y$. Then add the rate times the error times its input to each weight; the bias’s input is 1. A right row has no error, and so changes nothing. The next row uses the new weights.</source>
        <translation>Toma las filas por orden. Halla la salida y el error $t - y$. Luego suma a cada peso la tasa por el error por su entrada; la entrada del sesgo es 1. Una fila correcta no tiene error, y no cambia nada. La fila siguiente usa los pesos nuevos.</translation>
    </message>
    <message>
        <source>No single neuron computes this table. So split the rows of one class into groups that one neuron can cut off, and give each group a hidden neuron. The output only combines their answers.</source>
        <translation>Ninguna neurona sola calcula esta tabla. Divide, pues, las filas de una clase en grupos que una neurona pueda separar, y da a cada grupo una neurona oculta. La salida solo combina sus respuestas.</translation>
    </message>
    <message>
        <source>Work from left to right. Each neuron takes its sum, and passes it through its activation. The outputs of one layer are the inputs of the next.</source>
        <translation>Trabaja de izquierda a derecha. Cada neurona hace su suma y la pasa por su activación. Las salidas de una capa son las entradas de la siguiente.</translation>
    </message>
    <message>
        <source>Go forward first. Then find each neuron’s $\delta$, which says how the loss changes with its sum. The output’s comes from its error. A hidden neuron’s comes back through the weights that leave it, times its activation’s slope. A weight’s slope is its neuron’s $\delta$ times its input, and the weight moves against that slope.</source>
        <translation>Ve primero hacia delante. Luego halla el $\delta$ de cada neurona, que dice cómo cambia la pérdida con su suma. El de la salida viene de su error. El de una neurona oculta vuelve por los pesos que salen de ella, por la pendiente de su activación. La pendiente de un peso es el $\delta$ de su neurona por su entrada, y el peso se mueve en contra de ella.</translation>
    </message>
    <message>
        <source>Some of the steps are worked. Fill in the others.</source>
        <translation>Algunos pasos ya están resueltos. Completa los demás.</translation>
    </message>
    <message>
        <source>The hidden layer is given. Choose the output’s weights, so that every row is right.</source>
        <translation>La capa oculta ya está dada. Elige los pesos de la salida para que todas las filas sean correctas.</translation>
    </message>
    <message>
        <source>Read the hidden values of each row off the table. Which pairs of them must make the output’s sum positive?</source>
        <translation>Lee en la tabla los valores ocultos de cada fila. ¿Qué pares deben hacer positiva la suma de la salida?</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Read each step, and find its numbers in the network.</source>
        <translation>Lee cada paso y busca sus números en la red.</translation>
    </message>
    <message>
        <source>Page %1 has a draft in the editor, which the copy will lack.</source>
        <translation>La página %1 tiene un borrador en el editor, que faltará en la copia.</translation>
    </message>
    <message>
        <source>Two rows out of eight</source>
        <translation>Dos filas de ocho</translation>
    </message>
    <message>
        <source>Any table of three inputs</source>
        <translation>Cualquier tabla de tres entradas</translation>
    </message>
    <message>
        <source>The network at the start</source>
        <translation>La red al principio</translation>
    </message>
    <message>
        <source>The weights at the start</source>
        <translation>Los pesos al principio</translation>
    </message>
    <message>
        <source>Tolerance, as a share of the plot</source>
        <translation>Tolerancia, como fracción de la gráfica</translation>
    </message>
    <message>
        <source>Text after the answer (not in a students’ copy)</source>
        <translation>Texto tras la respuesta (no en la copia para estudiantes)</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>Otro ejemplo</translation>
    </message>
    <message>
        <source>%1 (points: %2)</source>
        <translation>%1 (puntos: %2)</translation>
    </message>
    <message>
        <source>That is only the change. The step asks for the new value.</source>
        <translation>Eso es solo el cambio. El paso pide el valor nuevo.</translation>
    </message>
    <message>
        <source>That is rounded too far. Keep more decimals.</source>
        <translation>Has redondeado demasiado. Conserva más decimales.</translation>
    </message>
    <message>
        <source>Not yet. From the earlier steps, this one needs %1. Check your arithmetic, or type ? for help.</source>
        <translation>Todavía no. De los pasos anteriores, este necesita %1. Revisa tus cuentas, o escribe ? para pedir ayuda.</translation>
    </message>
    <message>
        <source>A sketch needs an epoch at which the page pauses, from 2 to %L1. The editor’s Show tab sets it.</source>
        <translation>Un esbozo necesita una época en la que la página se pause, de 2 a %L1. Se fija en la pestaña Mostrar del editor.</translation>
    </message>
    <message>
        <source>No single neuron computes this table. Choose weights so that two layers do. A neuron gives 1 for a sum of zero or more, and otherwise the table’s low value.</source>
        <translation>Ninguna neurona sola calcula esta tabla. Elige pesos para que dos capas lo hagan. Una neurona da 1 si su suma es cero o más, y si no, el valor bajo de la tabla.</translation>
    </message>
    <message>
        <source>Give each high row a hidden neuron that fires for that row alone. Its weight is 1 for each input that is high in the row, and −1 for each that is low, so no other row has as large a sum. Choose a bias that leaves only that sum positive. The output is then an OR of the two.</source>
        <translation>Da a cada fila alta una neurona oculta que se active solo con ella. Su peso es 1 para cada entrada que es alta en esa fila y −1 para cada baja, de modo que ninguna otra fila tenga una suma tan grande. Elige un sesgo que deje positiva solo esa suma. La salida es entonces un OR de las dos.</translation>
    </message>
    <message>
        <source>**Level %1: %2.**</source>
        <translation>**Nivel %1: %2.**</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>One neuron, one line</source>
        <extracomment>neuron, title</extracomment>
        <translation>Una neurona, una recta</translation>
    </message>
    <message>
        <source>Add, then decide</source>
        <extracomment>neuron, add-and-decide: title</extracomment>
        <translation>Sumar y decidir</translation>
    </message>
    <message>
        <source>**In this lesson** you will compute a neuron’s answer, see it as a line, and build logic gates by hand.

A neuron multiplies each input by a [weight](term:weight), adds the results, and adds one more number, the [bias](term:bias) (some books say *offset*):

$$z = b + w_1 \cdot x_1 + w_2 \cdot x_2$$

A [hard limiter](term:hard-limiter) then turns the sum $z$ into the output $y$: 1 if $z$ is zero or more, otherwise 0. This limiter is called *step*.

The table lists every pair of inputs, with the answer we want: the *target* $t$.
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation>**En esta lección** calcularás la respuesta de una neurona, la verás como una recta y crearás puertas lógicas a mano.

Una neurona multiplica cada entrada por un [peso](term:weight), suma los resultados y añade otro número, el [sesgo](term:bias) (o *desplazamiento*):

$$z = b + w_1 \cdot x_1 + w_2 \cdot x_2$$

Luego, un [limitador duro](term:hard-limiter) convierte la suma $z$ en la salida $y$: 1 si $z$ es cero o más, y 0 si no. Este limitador se llama *escalón*.

La tabla da cada par de entradas con la respuesta deseada: el *objetivo* $t$.
</translation>
    </message>
    <message>
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation>El limitador duro</translation>
    </message>
    <message>
        <source>Row 3 has $x_1 = 1$ and $x_2 = 0$. Read the weights from the diagram, and find $z$ and $y$.</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>La fila 3 tiene $x_1 = 1$ y $x_2 = 0$. Lee los pesos en el diagrama y halla $z$ e $y$.</translation>
    </message>
    <message>
        <source>Add the bias, $w_1 \cdot 1$ and $w_2 \cdot 0$.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Suma el sesgo, $w_1 \cdot 1$ y $w_2 \cdot 0$.</translation>
    </message>
    <message>
        <source>The limiter gives 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>El limitador da 1 si la suma es cero o más, y 0 si es negativa.</translation>
    </message>
    <message>
        <source>The bias is {weight.1.1.0}, and the weights are {weight.1.1.1} and {weight.1.1.2}.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>El sesgo es {weight.1.1.0}, y los pesos son {weight.1.1.1} y {weight.1.1.2}.</translation>
    </message>
    <message>
        <source>Now press **Row** to see each row pass through the neuron.</source>
        <extracomment>neuron, add-and-decide: once solved</extracomment>
        <translation>Ahora pulsa **Fila** para ver pasar cada fila por la neurona.</translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation>Donde la suma es cero</translation>
    </message>
    <message>
        <source>Draw each row as a point $(x_1, x_2)$. A blue cross wants 1 and an orange circle wants 0: these are the two *classes*. The shading is what the neuron would answer anywhere in the plane.

Its answer flips where $z = 0$, and that is a straight line: the [decision boundary](term:decision-boundary). The arrow $\mathbf{w} = (w_1, w_2)$ stands at right angles to it and points to the side of 1.

Drag the line, or turn it by its dots, and watch the weights. Then type new weights and watch the line.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation>Dibuja cada fila como un punto $(x_1; x_2)$. Una cruz azul pide 1 y un círculo naranja pide 0: son las dos *clases*. El sombreado es lo que respondería la neurona en cada lugar del plano.

Su respuesta cambia donde $z = 0$, y eso es una recta: la [frontera de decisión](term:decision-boundary). La flecha $\mathbf{w} = (w_1; w_2)$ es perpendicular a ella y apunta al lado del 1.

Arrastra la recta, o gírala por sus puntos, y observa los pesos. Luego escribe otros pesos y observa la recta.
</translation>
    </message>
    <message>
        <source>What happens to the line if you change only the bias?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>¿Qué le pasa a la recta si cambias solo el sesgo?</translation>
    </message>
    <message>
        <source>It turns.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>Gira.</translation>
    </message>
    <message>
        <source>Its direction comes from $\mathbf{w}$, and $\mathbf{w}$ has not changed.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>Su dirección viene de $\mathbf{w}$, y $\mathbf{w}$ no ha cambiado.</translation>
    </message>
    <message>
        <source>It slides, and keeps its direction.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>Se desplaza sin cambiar de dirección.</translation>
    </message>
    <message>
        <source>The weights set the direction; the bias sets the position.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>Los pesos fijan la dirección; el sesgo, la posición.</translation>
    </message>
    <message>
        <source>Nothing: only the weights matter.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>Nada: solo importan los pesos.</translation>
    </message>
    <message>
        <source>Type another bias into the table. It is part of $z$, so it changes where $z$ is zero.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>Escribe otro sesgo en la tabla. Es parte de $z$, así que cambia dónde $z$ vale cero.</translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation>Construye AND</translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs, with 1 for yes. AND asks: are both inputs 1?

One neuron can be that gate. All it needs is a line with the cross on the blue side and the three circles on the orange side.

A red ring marks each point that the neuron gets wrong. Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation>Una *puerta lógica* responde sí o no a una pregunta sobre sus entradas; 1 es sí. AND pregunta: ¿valen 1 ambas entradas?

Una neurona puede ser esa puerta. Le basta una recta con la cruz en el lado azul y los tres círculos en el naranja.

Un anillo rojo marca cada punto en el que la neurona falla. Ahora mismo acierta {correct} de 4.
</translation>
    </message>
    <message>
        <source>Move the line, or type weights, until no ring is left.</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>Mueve la recta, o escribe pesos, hasta que no queden anillos.</translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>La cruz está arriba a la derecha, así que la flecha debe apuntar hacia allí.</translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 above zero?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Con ambos pesos en 1, las entradas suman 0, 1, 1 y 2. ¿Qué sesgo deja solo el 2 por encima de cero?</translation>
    </message>
    <message>
        <source>Many lines do the job; yours is as good as any.</source>
        <extracomment>neuron, and: once solved</extracomment>
        <translation>Sirven muchas rectas; la tuya es tan buena como otra.</translation>
    </message>
    <message>
        <source>With bias −1.5 and weights 1 and 1, only row 4 has a positive sum.</source>
        <extracomment>neuron, and: solution</extracomment>
        <translation>Con sesgo −1,5 y pesos 1 y 1, solo la fila 4 tiene suma positiva.</translation>
    </message>
    <message>
        <source>From AND to OR</source>
        <extracomment>neuron, or: title</extracomment>
        <translation>De AND a OR</translation>
    </message>
    <message>
        <source>OR asks: is at least one input 1?

The neuron here is still an AND gate. It says yes only when both inputs push its sum up far enough to overcome the bias.

Think of the bias as how easily the neuron is persuaded. The more negative it is, the more evidence the neuron wants.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation>OR pregunta: ¿vale 1 al menos una entrada?

Esta neurona aún es una puerta AND. Solo dice sí cuando ambas entradas elevan la suma lo bastante para vencer al sesgo.

Piensa en el sesgo como lo fácil que es convencer a la neurona. Cuanto más negativo es, más pruebas pide ella.
</translation>
    </message>
    <message>
        <source>Turn it into an OR gate. One number is enough.</source>
        <extracomment>neuron, or: prompt</extracomment>
        <translation>Conviértela en una puerta OR. Basta un número.</translation>
    </message>
    <message>
        <source>The line has the right direction already. Which number slides it?</source>
        <extracomment>neuron, or: hint</extracomment>
        <translation>La recta ya tiene la dirección correcta. ¿Qué número la desplaza?</translation>
    </message>
    <message>
        <source>A bias of −0.5 lets a single input lift the sum above zero.</source>
        <extracomment>neuron, or: solution</extracomment>
        <translation>Con sesgo −0,5, una sola entrada lleva la suma por encima de cero.</translation>
    </message>
    <message>
        <source>Build NAND</source>
        <extracomment>neuron, nand: title</extracomment>
        <translation>Construye NAND</translation>
    </message>
    <message>
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron is an AND gate again, so it gets every single row wrong. That is closer to success than it sounds: the line is in just the right place, but its two sides are the wrong way round.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation>NAND significa «no AND». Responde 1 salvo si ambas entradas son 1.

Esta neurona vuelve a ser una puerta AND, así que falla en todas las filas. Está más cerca del éxito de lo que parece: la recta está justo en su lugar, pero tiene los lados al revés.
</translation>
    </message>
    <message>
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation>Haz una puerta NAND.</translation>
    </message>
    <message>
        <source>Every sum needs the opposite sign.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Cada suma necesita el signo opuesto.</translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Cambia el signo de los tres números.</translation>
    </message>
    <message>
        <source>A negative weight makes its input count against the answer 1.</source>
        <extracomment>neuron, nand: once solved</extracomment>
        <translation>Un peso negativo hace que su entrada cuente contra la respuesta 1.</translation>
    </message>
    <message>
        <source>Bias 1.5 with weights −1 and −1 keeps the line and swaps its sides.</source>
        <extracomment>neuron, nand: solution</extracomment>
        <translation>El sesgo 1,5 con pesos −1 y −1 conserva la recta e invierte sus lados.</translation>
    </message>
    <message>
        <source>Two ways to write no</source>
        <extracomment>neuron, two-codings: title</extracomment>
        <translation>Dos formas de decir no</translation>
    </message>
    <message>
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 for no and +1 for yes. The limiter that goes with this *coding* is called *sign*. We call the two values *low* and *high* in either coding.

Nothing deep changes: the four points only move apart, to sit around the origin. But weights made for one coding need not work in the other.

These are the OR weights from before. They now get {correct} of 4 right.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation>Hasta ahora, «no» era 0 y «sí» era 1. Muchos libros escriben −1 para no y +1 para sí. El limitador de esta *codificación* se llama *signo*. En ambas, llamamos *bajo* y *alto* a los dos valores.

Nada esencial cambia: los cuatro puntos solo se separan y rodean el origen. Pero los pesos hechos para una codificación pueden fallar en la otra.

Estos son los pesos del OR de antes. Ahora aciertan {correct} de 4.
</translation>
    </message>
    <message>
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>Arregla la puerta OR para la codificación −1/+1.</translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs now cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>En las filas 2 y 3 las entradas se cancelan, así que solo decide el sesgo.</translation>
    </message>
    <message>
        <source>A bias of 0.5 makes rows 2 and 3 high and leaves row 1 low.</source>
        <extracomment>neuron, two-codings: solution</extracomment>
        <translation>Un sesgo de 0,5 hace altas las filas 2 y 3 y deja baja la fila 1.</translation>
    </message>
    <message>
        <source>When one line is enough</source>
        <extracomment>neuron, separability: title</extracomment>
        <translation>Cuando basta una recta</translation>
    </message>
    <message>
        <source>Data is [linearly separable](term:linear-separability) if some line has each class on its own side.

With targets ±1 there is a short way to say it. A row is right when its sum has the sign of its target, so we need weights and a bias with

&gt; $t \cdot (\mathbf{w} \cdot \mathbf{x} + b) &gt; 0$ for every row,

where $\mathbf{w} \cdot \mathbf{x}$ is short for $w_1 \cdot x_1 + w_2 \cdot x_2$.

With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the formula stays the same.
</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation>Unos datos son [linealmente separables](term:linear-separability) si alguna recta deja cada clase a un lado.

Con objetivos ±1 se dice en breve. Una fila es correcta si su suma tiene el signo de su objetivo, así que buscamos pesos y un sesgo con

&gt; $t \cdot (\mathbf{w} \cdot \mathbf{x} + b) &gt; 0$ en cada fila,

donde $\mathbf{w} \cdot \mathbf{x}$ abrevia $w_1 \cdot x_1 + w_2 \cdot x_2$.

Con tres entradas, la frontera es un plano, y con más, un [hiperplano](term:hyperplane). No podemos dibujarlo, pero la fórmula es la misma.
</translation>
    </message>
    <message>
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>Muestra que estas dos nubes son linealmente separables.</translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap between the clouds, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>Gira la recta hasta que pase por el hueco entre las nubes, con el azul del lado de las cruces.</translation>
    </message>
    <message>
        <source>This line runs through the gap.</source>
        <extracomment>neuron, separability: solution</extracomment>
        <translation>Esta recta pasa por el hueco.</translation>
    </message>
    <message>
        <source>Recap</source>
        <extracomment>neuron, recap: title</extracomment>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>- A neuron computes $z = b + \mathbf{w} \cdot \mathbf{x}$, and a hard limiter turns $z$ into low or high.
- Its decision boundary is the line $z = 0$. The weights turn it and the bias slides it.
- One neuron can be AND, OR or NAND, and can split any linearly separable data.

So far you have found the weights. Next, the neuron finds them itself.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation>- Una neurona calcula $z = b + \mathbf{w} \cdot \mathbf{x}$, y un limitador duro convierte $z$ en bajo o alto.
- Su frontera de decisión es la recta $z = 0$. Los pesos la giran y el sesgo la desplaza.
- Una neurona puede ser AND, OR o NAND, y dividir cualquier conjunto linealmente separable.

Hasta ahora hallabas tú los pesos. Ahora lo hará la neurona.
</translation>
    </message>
    <message>
        <source>Could a neuron whose bias must stay 0 be this AND gate? Try some weights.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>¿Podría ser esta puerta AND una neurona con el sesgo fijo en 0? Prueba pesos.</translation>
    </message>
    <message>
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Sí, con dos pesos lo bastante pequeños.</translation>
    </message>
    <message>
        <source>Row 1 has no inputs to weigh. Its sum is 0 whatever the weights are, so its output stays 1.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>La fila 1 no tiene entradas que ponderar. Su suma es 0 con cualquier peso, y su salida sigue en 1.</translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Sí, si un peso es negativo.</translation>
    </message>
    <message>
        <source>Row 1 still has a sum of 0, and so the wrong output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>La fila 1 sigue sumando 0, y su salida sigue mal.</translation>
    </message>
    <message>
        <source>No: its line always passes through the origin.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>No: su recta siempre pasa por el origen.</translation>
    </message>
    <message>
        <source>Only the bias can move the line off the origin, so it cannot be ignored.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>Solo el sesgo aparta la recta del origen, así que no se puede omitir.</translation>
    </message>
    <message>
        <source>Learning from mistakes</source>
        <extracomment>perceptron, title</extracomment>
        <translation>Aprender de los errores</translation>
    </message>
    <message>
        <source>Guess, then correct</source>
        <extracomment>perceptron, the-rule: title</extracomment>
        <translation>Predecir y corregir</translation>
    </message>
    <message>
        <source>**In this lesson** you will apply the first learning rule by hand, and find out when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses $y$, and then updates each weight:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

Here $x$ is that weight’s input; for the bias it is 1. The [learning rate](term:learning-rate), now {rate}, sets the size of the step.

Press **Guess** and **Update** in turn, and follow the arithmetic as it learns AND.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation>**En esta lección** aplicarás a mano la primera regla de aprendizaje y verás cuándo tiene el éxito asegurado.

Un [perceptrón](term:perceptron) es una neurona que aprende. Mira una fila, predice $y$ y actualiza cada peso:

$$\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$$

Aquí $x$ es la entrada de ese peso; para el sesgo es 1. La [tasa de aprendizaje](term:learning-rate), ahora {rate}, fija el tamaño del paso.

Alterna **Predecir** y **Actualizar**, y sigue los cálculos mientras aprende AND.
</translation>
    </message>
    <message>
        <source>When do the weights change?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>¿Cuándo cambian los pesos?</translation>
    </message>
    <message>
        <source>After every row.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>Tras cada fila.</translation>
    </message>
    <message>
        <source>Step on until a guess is right. Then $t - y = 0$, and nothing is added.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>Avanza hasta que acierte. Entonces $t - y = 0$, y no se suma nada.</translation>
    </message>
    <message>
        <source>Only after a wrong guess.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>Solo tras un error.</translation>
    </message>
    <message>
        <source>A right guess makes $t - y$ zero. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>Al acertar, $t - y$ es cero. El perceptrón solo aprende de sus errores.</translation>
    </message>
    <message>
        <source>Only when the target is 1.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>Solo si el objetivo es 1.</translation>
    </message>
    <message>
        <source>Row 1 has the target 0, and its wrong guess changes the bias.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>La fila 1 tiene objetivo 0, y su error cambia el sesgo.</translation>
    </message>
    <message>
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation>Actualizar a mano</translation>
    </message>
    <message>
        <source>Here is a single row, far from the corners, so that each input matters. The rate is {rate}.

1. Work out the sum $z$ and the guess $y$.
2. Find the error $t - y$.
3. Add $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight, with 1 as the bias’s input.

If the guess was too low, this raises the row’s sum; if it was too high, it lowers it. Either way the line moves so as to get this point right.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation>Aquí hay una sola fila, lejos de las esquinas, para que cada entrada cuente. La tasa es {rate}.

1. Calcula la suma $z$ y la predicción $y$.
2. Halla el error $t - y$.
3. Suma $\text{tasa} \cdot (t - y) \cdot \text{entrada}$ a cada peso, con 1 como entrada del sesgo.

Si la predicción se quedó corta, esto sube la suma de la fila; si se pasó, la baja. En ambos casos, la recta se mueve para acertar este punto.
</translation>
    </message>
    <message>
        <source>What are the three numbers after this row?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>¿Cuáles son los tres números tras esta fila?</translation>
    </message>
    <message>
        <source>If the guess is right, nothing changes. If not, $t - y$ is 1 or −1.</source>
        <extracomment>perceptron, by-hand: hint</extracomment>
        <translation>Si acierta, nada cambia. Si no, $t - y$ es 1 o −1.</translation>
    </message>
    <message>
        <source>Press **Guess** and **Update** to see it happen.</source>
        <extracomment>perceptron, by-hand: once solved</extracomment>
        <translation>Pulsa **Predecir** y **Actualizar** para verlo.</translation>
    </message>
    <message>
        <source>It learns AND</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation>Aprende AND</translation>
    </message>
    <message>
        <source>One update may spoil a row that was right before, so the perceptron goes through the table again and again. One pass through all the rows is an [epoch](term:epoch).

Once a whole epoch passes without a mistake, no weight has changed, and none ever will. We say that the perceptron has *converged*.

It starts from zero weights. Mistakes so far: {total-mistakes}.
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation>Una actualización puede estropear una fila que estaba bien, así que el perceptrón recorre la tabla una y otra vez. Una pasada por todas las filas es una [época](term:epoch).

Si pasa una época entera sin errores, ningún peso ha cambiado ni cambiará ya. Decimos que el perceptrón ha *convergido*.

Parte de pesos nulos. Errores hasta ahora: {total-mistakes}.
</translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation>Errores en cada época</translation>
    </message>
    <message>
        <source>Press **Play**, or step, until it has learned AND.</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>Pulsa **Ejecutar**, o avanza, hasta que aprenda AND.</translation>
    </message>
    <message>
        <source>The line may touch a point: a sum of exactly zero counts as high.</source>
        <extracomment>perceptron, and: once solved</extracomment>
        <translation>La recta puede tocar un punto: una suma de cero cuenta como alto.</translation>
    </message>
    <message>
        <source>The sixth epoch is the first with no mistake.</source>
        <extracomment>perceptron, and: solution</extracomment>
        <translation>La sexta época es la primera sin errores.</translation>
    </message>
    <message>
        <source>It always stops</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation>Siempre termina</translation>
    </message>
    <message>
        <source>Here are the two clouds that you split by hand. The faint lines are the perceptron’s latest attempts.

It has no plan and never sees more than one point at a time. Yet it cannot fail:

**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

Press the dice for another start. The theorem promises *a* separating line, not the best one.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation>Aquí están las dos nubes que separaste a mano. Las rectas tenues son los últimos intentos del perceptrón.

No tiene plan y nunca ve más de un punto a la vez. Aun así, no puede fracasar:

**Teorema de convergencia.** Si los datos son linealmente separables, la regla del perceptrón comete un número finito de errores, desde cualquier inicio.

Pulsa el dado para otro inicio. El teorema promete *una* recta separadora, no la mejor.
</translation>
    </message>
    <message>
        <source>Let it separate the clouds.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>Deja que separe las nubes.</translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation>Bastan unas pocas épocas.</translation>
    </message>
    <message>
        <source>Optional: how many mistakes?</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation>Opcional: ¿cuántos errores?</translation>
    </message>
    <message>
        <source>Write each input with a leading 1, as $(1, x_1, x_2)$. Let $R$ be the length of the longest. Let $\gamma$ be the best *margin*: the widest clearance that any boundary leaves from every point, measured in those three dimensions.

From zero weights, there are at most $(R/\gamma)^2$ mistakes.

Here $R = {radius}$ and $\gamma = {margin}$, so the bound is {bound}. The real count so far is {total-mistakes}. Play both tabs.
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation>Escribe cada entrada con un 1 delante: $(1; x_1; x_2)$. Sea $R$ la longitud de la más larga. Sea $\gamma$ el mejor *margen*: la mayor distancia que una frontera puede guardar con todos los puntos, medida en esas tres dimensiones.

Desde pesos nulos, hay como máximo $(R/\gamma)^2$ errores.

Aquí $R = {radius}$ y $\gamma = {margin}$, así que la cota es {bound}. La cuenta real va por {total-mistakes}. Ejecuta ambas pestañas.
</translation>
    </message>
    <message>
        <source>Wide gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation>Hueco ancho</translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation>Hueco estrecho</translation>
    </message>
    <message>
        <source>If the margin is halved and $R$ stays the same, the bound is multiplied by what?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>Si el margen se reduce a la mitad y $R$ no cambia, ¿por cuánto se multiplica la cota?</translation>
    </message>
    <message>
        <source>Halving $\gamma$ doubles $R/\gamma$, and the bound is the square of that.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>Con la mitad de $\gamma$, $R/\gamma$ se duplica, y la cota es su cuadrado.</translation>
    </message>
    <message>
        <source>A narrow gap makes learning slow. The number of points is not in the bound at all.</source>
        <extracomment>perceptron, bound: once solved</extracomment>
        <translation>Un hueco estrecho frena el aprendizaje. El número de puntos no figura en la cota.</translation>
    </message>
    <message>
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation>¿Importa la tasa?</translation>
    </message>
    <message>
        <source>The three tabs learn AND from zero weights, with rates of 0.1, 1 and 10.

A larger rate takes larger steps. It seems that it should get there sooner, or else overshoot.

But recall that the guess depends only on the *sign* of the sum.
</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation>Las tres pestañas aprenden AND desde pesos nulos, con tasas de 0,1; 1 y 10.

Una tasa mayor da pasos mayores. Parece que debería llegar antes, o bien pasarse de largo.

Pero recuerda que la predicción solo depende del *signo* de la suma.
</translation>
    </message>
    <message>
        <source>Rate 0.1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>Tasa 0,1</translation>
    </message>
    <message>
        <source>Rate 1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>Tasa 1</translation>
    </message>
    <message>
        <source>Rate 10</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>Tasa 10</translation>
    </message>
    <message>
        <source>Compared with rate 1, how will rate 10 do?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation>Frente a la tasa 1, ¿cómo le irá a la tasa 10?</translation>
    </message>
    <message>
        <source>It will converge sooner.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Convergerá antes.</translation>
    </message>
    <message>
        <source>Play the tabs and compare their bars: they are the same. Only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Ejecuta las pestañas y compara sus barras: son iguales. Solo cambia el tamaño de los pesos.</translation>
    </message>
    <message>
        <source>It will overshoot and never converge.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Se pasará de largo y no convergerá.</translation>
    </message>
    <message>
        <source>Play that tab: it converges, with the very same mistakes.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Ejecuta esa pestaña: converge, con los mismos errores.</translation>
    </message>
    <message>
        <source>The same mistakes, the same line.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Los mismos errores, la misma recta.</translation>
    </message>
    <message>
        <source>From zero, every weight is just ten times as large, and that changes no sign. Play the tabs to see it.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Desde cero, cada peso es solo diez veces mayor, y eso no cambia ningún signo. Ejecuta las pestañas y lo verás.</translation>
    </message>
    <message>
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation>Si las nubes se solapan</translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the circles, and some circles among the crosses.

These clouds are not linearly separable, so the convergence theorem promises nothing. The rule itself does not know that. It will carry on correcting every mistake it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation>Las medidas reales rara vez son tan limpias. Aquí hay cruces entre los círculos, y círculos entre las cruces.

Estas nubes no son linealmente separables, así que el teorema de convergencia no promete nada. La regla no lo sabe. Seguirá corrigiendo cada error que encuentre.
</translation>
    </message>
    <message>
        <source>What will the line do in the long run?</source>
        <extracomment>perceptron, overlap: prompt</extracomment>
        <translation>¿Qué hará la recta a la larga?</translation>
    </message>
    <message>
        <source>Come to rest on the best line.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Detenerse en la mejor recta.</translation>
    </message>
    <message>
        <source>Even the best line has mistakes, and each mistake moves it. Press **Play** and watch.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Hasta la mejor recta comete errores, y cada uno la mueve. Pulsa **Ejecutar** y observa.</translation>
    </message>
    <message>
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Moverse sin fin.</translation>
    </message>
    <message>
        <source>Every epoch has a mistake, and every mistake moves the line. Press **Play**.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Cada época tiene algún error, y cada error mueve la recta. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Bend around the stray points.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Curvarse ante los puntos sueltos.</translation>
    </message>
    <message>
        <source>One neuron’s boundary is straight, whatever its weights are.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>La frontera de una neurona es recta, sean cuales sean sus pesos.</translation>
    </message>
    <message>
        <source>- After a wrong guess, the perceptron adds $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight.
- On linearly separable data it always converges; a narrow gap only makes it slower.
- From zero weights, the rate merely scales the result.
- On other data it never settles.

Next comes a table of just four rows that defeats it.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation>- Tras un error, el perceptrón suma $\text{tasa} \cdot (t - y) \cdot \text{entrada}$ a cada peso.
- Con datos linealmente separables siempre converge; un hueco estrecho solo lo hace más lento.
- Desde pesos nulos, la tasa solo escala el resultado.
- Con otros datos nunca se detiene.

Ahora viene una tabla de solo cuatro filas que lo derrota.
</translation>
    </message>
    <message>
        <source>A perceptron has just had an epoch with no mistake. What do you know?</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation>Un perceptrón acaba de hacer una época sin errores. ¿Qué sabes?</translation>
    </message>
    <message>
        <source>The data is linearly separable.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>Los datos son linealmente separables.</translation>
    </message>
    <message>
        <source>The weights stayed still and got every row right, so their line separates the classes.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>Los pesos no se movieron y acertaron todas las filas, así que su recta separa las clases.</translation>
    </message>
    <message>
        <source>It has found the only line that works.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>Ha hallado la única recta que sirve.</translation>
    </message>
    <message>
        <source>Usually many lines work. It stops at the first one that it meets.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>Suelen servir muchas rectas. Se detiene en la primera que encuentra.</translation>
    </message>
    <message>
        <source>Another epoch will improve the line.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>Otra época mejorará la recta.</translation>
    </message>
    <message>
        <source>With no mistake there is no update, so the line stays where it is.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>Sin error no hay actualización, así que la recta no se mueve.</translation>
    </message>
    <message>
        <source>The perceptron meets XOR</source>
        <extracomment>xor-fails, title</extracomment>
        <translation>El perceptrón ante XOR</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <extracomment>xor-fails, xor: title</extracomment>
        <translation>Exactamente una</translation>
    </message>
    <message>
        <source>Written with 0 and 1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation>Con 0 y 1</translation>
    </message>
    <message>
        <source>Written with −1 and +1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation>Con −1 y +1</translation>
    </message>
    <message>
        <source>In which row does XOR differ from OR?</source>
        <extracomment>xor-fails, xor: prompt</extracomment>
        <translation>¿En qué fila difiere XOR de OR?</translation>
    </message>
    <message>
        <source>Row 1, where both inputs are low.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>En la 1, con ambas entradas bajas.</translation>
    </message>
    <message>
        <source>With no input high, both OR and XOR say no.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>Sin entradas altas, tanto OR como XOR dicen no.</translation>
    </message>
    <message>
        <source>Rows 2 and 3, where they differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>En la 2 y la 3, con entradas distintas.</translation>
    </message>
    <message>
        <source>With one input high, both OR and XOR say yes.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>Con una entrada alta, tanto OR como XOR dicen sí.</translation>
    </message>
    <message>
        <source>Row 4, where both inputs are high.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>En la 4, con ambas entradas altas.</translation>
    </message>
    <message>
        <source>OR accepts two high inputs; XOR does not. That one row causes all the trouble.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>OR acepta dos entradas altas; XOR, no. Esa única fila causa todo el problema.</translation>
    </message>
    <message>
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation>Sepáralo con una recta</translation>
    </message>
    <message>
        <source>A neuron can only draw one straight line and answer high on one side of it. For AND, OR and NAND that was enough.

Now try it for XOR. Drag the line to slide it, drag a dot to turn it, or use the two sliders. You want both crosses in the blue and both circles in the orange.

Your score is {correct} of 4.
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation>Una neurona solo puede trazar una recta y responder alto a un lado de ella. Para AND, OR y NAND eso bastaba.

Ahora prueba con XOR. Arrastra la recta para desplazarla, arrastra un punto para girarla o usa los dos deslizadores. Busca dejar las dos cruces en el azul y los dos círculos en el naranja.

Aciertas {correct} de 4.
</translation>
    </message>
    <message>
        <source>Get the best score that you can.</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>Acierta tantas filas como puedas.</translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>Aísla una sola esquina.</translation>
    </message>
    <message>
        <source>Three of four is the best there is. Try for the fourth: whichever point you gain, you lose another.</source>
        <extracomment>xor-fails, draw-it: once solved</extracomment>
        <translation>Tres de cuatro es lo máximo. Intenta el cuarto: por cada punto que ganas, pierdes otro.</translation>
    </message>
    <message>
        <source>This line cuts off one circle. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation>Esta recta aísla un círculo. El otro queda entre las cruces.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation>Fila a fila</translation>
    </message>
    <message>
        <source>Row 1 is right. Row 2 has $x = (-1, 1)$ and $t = 1$. Before you step there: what will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>La fila 1 es correcta. La 2 tiene $x = (-1; 1)$ y $t = 1$. Antes de avanzar: ¿cuáles serán los pesos tras ella?</translation>
    </message>
    <message>
        <source>The sum is 0, so $y = -1$ and $t - y = 2$.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>La suma es 0, luego $y = -1$ y $t - y = 2$.</translation>
    </message>
    <message>
        <source>Add $0.5 \cdot 2 \cdot (1, -1, 1)$ to (0, 0, 0).</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Suma $0,5 \cdot 2 \cdot (1; -1; 1)$ a (0; 0; 0).</translation>
    </message>
    <message>
        <source>Now step through two epochs. Do any weights come back?</source>
        <extracomment>xor-fails, row-by-row: once solved</extracomment>
        <translation>Ahora recorre dos épocas. ¿Se repiten algunos pesos?</translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation>Época a época</translation>
    </message>
    <message>
        <source>Press **Epoch** a few times. Every epoch ends on the same weights, so the faint trails show the lines it tried on the way.

There are two counts here. *Held still*, the end weights get 3 of 4 rows right. But they are never held still: each update spoils the row that comes next. So from epoch 2 on, all 4 rows are wrong *when their turn comes*.

Other starts and rates fail too. Try the dice and the slider.
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation>Pulsa **Época** varias veces. Todas acaban con los mismos pesos; los trazos tenues son las rectas que probó por el camino.

Aquí hay dos cuentas. *Quietos*, los pesos finales aciertan 3 de 4 filas. Pero nunca están quietos: cada actualización estropea la fila siguiente. Así, desde la época 2, las 4 filas fallan *cuando les llega el turno*.

Otros inicios y tasas también fallan. Prueba el dado y el deslizador.
</translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation>Filas erróneas en su turno</translation>
    </message>
    <message>
        <source>The program reports a *cycle*. Would a million more epochs help?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>El programa avisa de un *ciclo*. ¿Ayudaría otro millón de épocas?</translation>
    </message>
    <message>
        <source>Yes, it is only slow.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>Sí, solo es lento.</translation>
    </message>
    <message>
        <source>It is not creeping closer. It is back on exactly the weights that it had before.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>No se acerca poco a poco. Ha vuelto justo a los pesos que tenía antes.</translation>
    </message>
    <message>
        <source>Perhaps, with some luck.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>Quizá, con algo de suerte.</translation>
    </message>
    <message>
        <source>There is no luck in the rule: the same weights and the same row always give the same update.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>En la regla no hay suerte: los mismos pesos y la misma fila dan siempre la misma actualización.</translation>
    </message>
    <message>
        <source>No, it must repeat for ever.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>No, se repetirá sin fin.</translation>
    </message>
    <message>
        <source>The same weights meet the same rows in the same order, so the same epoch follows, again and again.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>Los mismos pesos ven las mismas filas en el mismo orden, así que la época se repite una y otra vez.</translation>
    </message>
    <message>
        <source>No weights can work</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation>No hay pesos que sirvan</translation>
    </message>
    <message>
        <source>For this proof we switch back to 0/1 inputs; zero still counts as low. Each row demands one inequality, which lights up when the row is right. Move the line and try to light all four.

Add the demands of rows 2 and 3:

$$w_1 + w_2 + 2b &gt; 0$$

Now add those of rows 1 and 4. (Textbooks often write all four strictly, with &lt; for ≤. The proof is the same.)

The picture agrees: the diagonals cross, and their crossing would have to lie on both sides of the line.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation>Para esta demostración volvemos a entradas 0/1; cero sigue siendo bajo. Cada fila exige una desigualdad, que se ilumina si se cumple. Mueve la recta e intenta iluminar las cuatro.

Suma lo que exigen las filas 2 y 3:

$$w_1 + w_2 + 2b &gt; 0$$

Ahora suma lo de las filas 1 y 4. (Muchos libros escriben las cuatro estrictas, con &lt; en vez de ≤. Se demuestra igual.)

El dibujo lo confirma: las diagonales se cortan, y su cruce tendría que estar a ambos lados de la recta.
</translation>
    </message>
    <message>
        <source>What do rows 1 and 4 add up to?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>¿Qué da la suma de las filas 1 y 4?</translation>
    </message>
    <message>
        <source>That is row 4 alone. Row 1 adds another $b$.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Eso es solo la fila 4. La fila 1 añade otra $b$.</translation>
    </message>
    <message>
        <source>One number cannot be both above zero and not above zero. So no weights meet all four demands.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Un número no puede ser mayor que cero y a la vez no serlo. No hay pesos que cumplan las cuatro exigencias.</translation>
    </message>
    <message>
        <source>Two sums that are at most zero cannot add up to something positive.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Dos sumas que valen cero como máximo no pueden dar un total positivo.</translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation>¿Es raro el problema?</translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are. Click one to hand it to the perceptron.

In 1969 Marvin Minsky and Seymour Papert made limits like XOR famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation>Cuatro filas, con dos respuestas posibles cada una, dan 16 funciones de dos entradas. Aquí están todas. Haz clic en una para dársela al perceptrón.

En 1969, Marvin Minsky y Seymour Papert hicieron famosos límites como el de XOR en su libro *Perceptrons*. Ya se sabía que varias capas de neuronas pueden calcular XOR. Faltaba una forma de *entrenar* las capas intermedias.
</translation>
    </message>
    <message>
        <source>How many of the 16 can one line split?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation>¿Cuántas de las 16 puede separar una recta?</translation>
    </message>
    <message>
        <source>Count the ones that no line can split, and take them from 16.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation>Cuenta las que ninguna recta separa y réstalas de 16.</translation>
    </message>
    <message>
        <source>If all four points are alike, a line that misses them all will do.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation>Si los cuatro puntos son iguales, sirve una recta que los deje a un lado.</translation>
    </message>
    <message>
        <source>Look for the pictures with a class on each diagonal.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation>Busca los dibujos con una clase en cada diagonal.</translation>
    </message>
    <message>
        <source>Only XOR and its opposite, XNOR, have their classes on the diagonals.</source>
        <extracomment>xor-fails, gallery: once solved</extracomment>
        <translation>Solo XOR y su opuesta, XNOR, tienen las clases en las diagonales.</translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- The perceptron goes round a cycle of four sets of weights, for ever.
- Four inequalities prove that no weights exist.

One line is not enough. What about two?
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation>- XOR no es linealmente separable. La mejor recta acierta 3 de sus 4 filas.
- El perceptrón repite sin fin un ciclo de cuatro conjuntos de pesos.
- Cuatro desigualdades prueban que no hay pesos válidos.

Una recta no basta. ¿Y dos?
</translation>
    </message>
    <message>
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>¿Por qué falla el perceptrón con XOR?</translation>
    </message>
    <message>
        <source>It needs more epochs.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Necesita más épocas.</translation>
    </message>
    <message>
        <source>It returns to the same weights in every epoch, so more of them only repeat it.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>En cada época vuelve a los mismos pesos, así que más épocas solo lo repiten.</translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Su tasa de aprendizaje es inadecuada.</translation>
    </message>
    <message>
        <source>The proof never mentions the rate. No rate can find weights that do not exist.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>La demostración no menciona la tasa. Ninguna tasa halla pesos que no existen.</translation>
    </message>
    <message>
        <source>The weights that it looks for do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Los pesos que busca no existen.</translation>
    </message>
    <message>
        <source>The fault is not in the learning rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>La culpa no es de la regla de aprendizaje. Una neurona no puede calcular XOR.</translation>
    </message>
    <message>
        <source>Two lines are enough</source>
        <extracomment>two-layer, title</extracomment>
        <translation>Bastan dos rectas</translation>
    </message>
    <message>
        <source>Neurons in layers</source>
        <extracomment>two-layer, layers: title</extracomment>
        <translation>Neuronas en capas</translation>
    </message>
    <message>
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design one of your own.

Let two neurons look at the inputs, and let a third look at *their* answers.

The inputs $x_1$ and $x_2$ form the *input layer*. The neurons $h_1$ and $h_2$ form a [hidden layer](term:hidden-layer), so called because the table of targets never mentions them. The neuron $y$ is the *output layer*. We call this a 2-2-1 network.

Each neuron is a hard limiter with its own bias, just as before.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation>**En esta lección** comprobarás una red que calcula XOR, la romperás, la arreglarás y diseñarás la tuya.

Hagamos que dos neuronas miren las entradas, y que una tercera mire *sus* respuestas.

Las entradas $x_1$ y $x_2$ forman la *capa de entrada*. Las neuronas $h_1$ y $h_2$ forman una [capa oculta](term:hidden-layer), así llamada porque la tabla de objetivos no las menciona. La neurona $y$ es la *capa de salida*. Es una red 2-2-1.

Cada neurona es un limitador duro con su propio sesgo, como antes.
</translation>
    </message>
    <message>
        <source>How many weights and biases does this network have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation>¿Cuántos pesos y sesgos tiene esta red en total?</translation>
    </message>
    <message>
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation>Cuenta un peso por conexión y un sesgo por neurona. Las entradas no son neuronas.</translation>
    </message>
    <message>
        <source>Three neurons, each with a bias and two weights.</source>
        <extracomment>two-layer, layers: once solved</extracomment>
        <translation>Tres neuronas, cada una con un sesgo y dos pesos.</translation>
    </message>
    <message>
        <source>Check the four rows</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation>Revisa las cuatro filas</translation>
    </message>
    <message>
        <source>Row 2 has $x = (-1, 1)$. What do the three neurons give?</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation>La fila 2 tiene $x = (-1; 1)$. ¿Qué dan las tres neuronas?</translation>
    </message>
    <message>
        <source>A sign neuron gives 1 for a sum of zero or more, and otherwise −1.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>Una neurona signo da 1 si la suma es cero o más, y −1 si no.</translation>
    </message>
    <message>
        <source>Use the second row of the weight table, with the same inputs.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>Usa la segunda fila de la tabla de pesos, con las mismas entradas.</translation>
    </message>
    <message>
        <source>Feed $h_1$ and $h_2$ into the last row of the weight table.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>Lleva $h_1$ y $h_2$ a la última fila de la tabla de pesos.</translation>
    </message>
    <message>
        <source>The sum of $h_1$ is $-0.5 + 1 \cdot (-1) + (-1) \cdot 1$.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation>La suma de $h_1$ es $-0,5 + 1 \cdot (-1) + (-1) \cdot 1$.</translation>
    </message>
    <message>
        <source>The output neuron’s inputs are $h_1$ and $h_2$, not $x_1$ and $x_2$.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation>La neurona de salida recibe $h_1$ y $h_2$, no $x_1$ y $x_2$.</translation>
    </message>
    <message>
        <source>Step through the rows: all four are right. Two layers compute XOR.</source>
        <extracomment>two-layer, four-rows: once solved</extracomment>
        <translation>Recorre las filas: las cuatro son correctas. Dos capas calculan XOR.</translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation>Tres filas, ¿tres rectas?</translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. Draw all three in the input plane, as on the left, and you see only two: the rows of $h_2$ and $y$ are equal, so their lines coincide.

But that overlay is misleading. The output neuron never sees $x_1$ and $x_2$. Its line belongs on the right, in the *hidden plane*, where each row sits at $(h_1, h_2)$.

Point at a row or a neuron to find it in both planes.
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation>La tabla de pesos tiene tres filas, y cada una define una recta. Si trazas las tres en el plano de entrada, como a la izquierda, solo ves dos: las filas de $h_2$ e $y$ son iguales, y sus rectas coinciden.

Pero ese dibujo engaña. La neurona de salida nunca ve $x_1$ ni $x_2$. Su recta va a la derecha, en el *plano oculto*, donde cada fila está en $(h_1; h_2)$.

Señala una fila o una neurona para verla en ambos planos.
</translation>
    </message>
    <message>
        <source>All three lines on the input plane</source>
        <extracomment>two-layer, three-lines: title of a panel</extracomment>
        <translation>Las tres rectas en el plano de entrada</translation>
    </message>
    <message>
        <source>What does the output neuron’s line really separate?</source>
        <extracomment>two-layer, three-lines: prompt</extracomment>
        <translation>¿Qué separa en realidad la recta de la salida?</translation>
    </message>
    <message>
        <source>The four rows in the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Las cuatro filas en el plano de entrada.</translation>
    </message>
    <message>
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Ninguna recta puede; lo demostraste en la lección anterior.</translation>
    </message>
    <message>
        <source>The rows as the hidden layer has moved them.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Las filas, ya movidas por la capa oculta.</translation>
    </message>
    <message>
        <source>In the hidden plane both circles share one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>En el plano oculto, ambos círculos comparten esquina, y una recta los aísla.</translation>
    </message>
    <message>
        <source>Nothing: it only repeats $h_2$.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Nada: solo repite $h_2$.</translation>
    </message>
    <message>
        <source>The numbers are equal, but they weigh different inputs: $h_1$ and $h_2$.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Los números son iguales, pero ponderan otras entradas: $h_1$ y $h_2$.</translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation>Cambia un número</translation>
    </message>
    <message>
        <source>Every number in the weight table can be edited. Click a cell and type, and every picture follows at once.

Give the output neuron the row [3, 1, −1]: bias first, then the weights from $h_1$ and $h_2$. Only the bias changes.

Before you press Enter, think: $h_1 - h_2$ is never less than −2. What will the output be?

The score is now {correct} of 4.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation>Puedes editar cada número de la tabla de pesos. Haz clic en una celda y escribe: todas las figuras cambian al instante.

Da a la neurona de salida la fila [3; 1; −1]: primero el sesgo, luego los pesos de $h_1$ y $h_2$. Solo cambia el sesgo.

Antes de pulsar Intro, piensa: $h_1 - h_2$ nunca es menor que −2. ¿Cuál será la salida?

Ahora acierta {correct} de 4.
</translation>
    </message>
    <message>
        <source>Set the bias of $y$ to 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>Pon el sesgo de $y$ en 3.</translation>
    </message>
    <message>
        <source>Now there are three distinct lines. In the hidden plane, the output’s line has slid past every point, so $y$ is always 1. Rows 1 and 4 are wrong: 2 of 4.</source>
        <extracomment>two-layer, break-it: once solved</extracomment>
        <translation>Ahora hay tres rectas distintas. En el plano oculto, la de la salida ha dejado atrás todos los puntos, así que $y$ siempre es 1. Fallan las filas 1 y 4: 2 de 4.</translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation>Arréglala</translation>
    </message>
    <message>
        <source>Here is the broken network. Its hidden layer still does its job: in the hidden plane the circles sit in one corner and the crosses in two others.

Only the output’s line is in the wrong place. You can drag it in the hidden plane, or edit its row in the table.

Can you find a bias other than 0.5 that works?
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation>Aquí está la red rota. Su capa oculta aún cumple: en el plano oculto, los círculos están en una esquina y las cruces en otras dos.

Solo la recta de la salida está mal colocada. Puedes arrastrarla en el plano oculto o editar su fila en la tabla.

¿Encuentras un sesgo distinto de 0,5 que sirva?
</translation>
    </message>
    <message>
        <source>Get all four rows right again.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>Vuelve a acertar las cuatro filas.</translation>
    </message>
    <message>
        <source>$h_1 - h_2$ is −2 for the circles and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>$h_1 - h_2$ es −2 en los círculos y 0 en las cruces. El sesgo debe dejar negativa la primera suma, y no la segunda.</translation>
    </message>
    <message>
        <source>With weights 1 and −1, every bias from 0 up to just under 2 works.</source>
        <extracomment>two-layer, mend-it: once solved</extracomment>
        <translation>Con pesos 1 y −1, sirve todo sesgo desde 0 hasta justo antes de 2.</translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation>Un sesgo de 1 deja la recta en medio.</translation>
    </message>
    <message>
        <source>XOR from three gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation>XOR con tres puertas</translation>
    </message>
    <message>
        <source>There is more than one way. “Exactly one” means “at least one, *and* not both”.

So, in 0/1 coding, let $h_1$ be an OR gate, [−0.5, 1, 1], and $h_2$ a NAND gate, [1.5, −1, −1]. You built both in lesson 1.

The table shows the hidden values: (0, 1), (1, 1), (1, 1) and (1, 0). The output neuron is missing its weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation>Hay más de una forma. «Exactamente una» significa «al menos una, $y$ no ambas».

Así, en codificación 0/1, sea $h_1$ una puerta OR, [−0,5; 1; 1], y $h_2$ una NAND, [1,5; −1; −1]. Construiste ambas en la lección 1.

La tabla muestra los valores ocultos: (0; 1), (1; 1), (1; 1) y (1; 0). A la neurona de salida le faltan los pesos.
</translation>
    </message>
    <message>
        <source>Give the output neuron weights that finish the job.</source>
        <extracomment>two-layer, gates: prompt</extracomment>
        <translation>Da a la neurona de salida pesos que completen la tarea.</translation>
    </message>
    <message>
        <source>The target is 1 exactly where $h_1$ and $h_2$ are both 1. Which gate is that?</source>
        <extracomment>two-layer, gates: hint</extracomment>
        <translation>El objetivo es 1 justo donde $h_1$ y $h_2$ valen 1 a la vez. ¿Qué puerta es esa?</translation>
    </message>
    <message>
        <source>XOR is OR and NAND, joined by an AND gate such as [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: once solved</extracomment>
        <translation>XOR es OR y NAND, unidas por una puerta AND como [−1,5; 1; 1].</translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation>La salida es una puerta AND, [−1,5; 1; 1].</translation>
    </message>
    <message>
        <source>Challenge: equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation>Reto: signos iguales</translation>
    </message>
    <message>
        <source>Now design a whole network. It must give +1 when its inputs have equal signs, and −1 when they differ.

This is XNOR, the opposite of XOR. Some books call it the XOR pattern too, since it is just as hard.

Here is a plan. Let $h_1$ cut off the corner (1, 1) and $h_2$ the corner (−1, −1). Then let $y$ be high if either of them is.

You can drag the lines in both planes. Any weights that work will pass.
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation>Ahora diseña una red entera. Debe dar +1 si sus entradas tienen igual signo, y −1 si difieren.

Es XNOR, la opuesta de XOR. Algunos libros también la llaman patrón XOR, pues es igual de difícil.

Un plan: que $h_1$ aísle la esquina (1; 1) y $h_2$ la esquina (−1; −1). Luego, que $y$ sea alta si alguna de las dos lo es.

Puedes arrastrar las rectas en ambos planos. Vale cualquier solución que funcione.
</translation>
    </message>
    <message>
        <source>Get all four rows right.</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>Acierta las cuatro filas.</translation>
    </message>
    <message>
        <source>The row [−1, 1, 1] is high only at (1, 1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>La fila [−1; 1; 1] solo es alta en (1; 1).</translation>
    </message>
    <message>
        <source>For the opposite corner, change the signs of the two weights but not of the bias.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Para la esquina opuesta, cambia el signo de los dos pesos, pero no el del sesgo.</translation>
    </message>
    <message>
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>La salida necesita OR en codificación ±1: sesgo positivo y dos pesos positivos.</translation>
    </message>
    <message>
        <source>You have designed a two-layer network.</source>
        <extracomment>two-layer, challenge: once solved</extracomment>
        <translation>Has diseñado una red de dos capas.</translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation>Dos detectores de esquina alimentan una puerta OR.</translation>
    </message>
    <message>
        <source>- Each hidden neuron draws one line in the input plane.
- The output neuron draws its line in the hidden plane, where the rows have moved.
- Two hidden neurons are enough for XOR, in many different ways.

But we chose every weight by hand. How could a network *learn* them?
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation>- Cada neurona oculta traza una recta en el plano de entrada.
- La neurona de salida traza la suya en el plano oculto, donde las filas se han movido.
- Dos neuronas ocultas bastan para XOR, de muchas formas.

Pero elegimos cada peso a mano. ¿Cómo podría *aprenderlos* una red?
</translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>¿Qué es cierto de los limitadores duros?</translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Nunca pueden calcular XOR.</translation>
    </message>
    <message>
        <source>The network on this page is made of nothing else, and gets all four rows right.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>La red de esta página no tiene otra cosa, y acierta las cuatro filas.</translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three in two layers can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Uno no calcula XOR, pero tres en dos capas sí.</translation>
    </message>
    <message>
        <source>The limit was the single line, not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>El límite era la recta única, no el limitador.</translation>
    </message>
    <message>
        <source>They compute XOR only in ±1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Solo calculan XOR en codificación ±1.</translation>
    </message>
    <message>
        <source>OR, NAND and AND did it in 0/1 coding.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>OR, NAND y AND lo hicieron con 0/1.</translation>
    </message>
    <message>
        <source>What the hidden layer does</source>
        <extracomment>hidden-space, title</extracomment>
        <translation>Qué hace la capa oculta</translation>
    </message>
    <message>
        <source>New coordinates</source>
        <extracomment>hidden-space, new-coordinates: title</extracomment>
        <translation>Nuevas coordenadas</translation>
    </message>
    <message>
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

The hidden layer takes a point $(x_1, x_2)$ and returns another point, $(h_1, h_2)$. The output neuron sees only that second point.

Each hidden value says which side of one dashed line the input is on. So two inputs get the same new coordinates unless a line runs between them.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation>**En esta lección** verás la capa oculta como un cambio de coordenadas que vuelve fácil un problema difícil.

La capa oculta toma un punto $(x_1; x_2)$ y devuelve otro, $(h_1; h_2)$. La neurona de salida solo ve ese segundo punto.

Cada valor oculto dice a qué lado de una recta discontinua está la entrada. Así, dos entradas reciben las mismas coordenadas nuevas salvo que una recta pase entre ellas.
</translation>
    </message>
    <message>
        <source>Two rows will land on the same spot of the hidden plane. Which two?</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Dos filas caerán en el mismo lugar del plano oculto. ¿Cuáles?</translation>
    </message>
    <message>
        <source>Rows 1 and 4.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>Las filas 1 y 4.</translation>
    </message>
    <message>
        <source>Both lie in the strip between the lines. With the circles on one spot, one line can cut them off.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>Ambas están en la franja entre las rectas. Con los círculos juntos, una recta puede aislarlos.</translation>
    </message>
    <message>
        <source>Rows 2 and 3.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>Las filas 2 y 3.</translation>
    </message>
    <message>
        <source>They share a class, but both lines run between them, so they land in opposite corners.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>Comparten clase, pero ambas rectas pasan entre ellas, así que caen en esquinas opuestas.</translation>
    </message>
    <message>
        <source>Rows 1 and 2.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>Las filas 1 y 2.</translation>
    </message>
    <message>
        <source>The line of $h_2$ runs between them, so their $h_2$ differs.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>La recta de $h_2$ pasa entre ellas, así que su $h_2$ difiere.</translation>
    </message>
    <message>
        <source>Three regions, three corners</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation>Tres regiones, tres esquinas</translation>
    </message>
    <message>
        <source>Move the slider to carry the points from the input plane to the hidden plane. The grid travels with them, to show what becomes of all the other points.

Two parallel lines cut the plane into three regions. A hard limiter does not care *how far* a point is from its line, so each whole region collapses into one corner.

The hidden plane has four corners, though.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation>Mueve el deslizador para llevar los puntos del plano de entrada al oculto. La malla viaja con ellos y muestra qué ocurre con todos los demás puntos.

Dos rectas paralelas cortan el plano en tres regiones. A un limitador duro no le importa *a qué distancia* de su recta está un punto, así que cada región entera se reduce a una esquina.

Pero el plano oculto tiene cuatro esquinas.
</translation>
    </message>
    <message>
        <source>Which corner does no input ever reach?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation>¿A qué esquina no llega ninguna entrada?</translation>
    </message>
    <message>
        <source>That is where the middle strip goes, with rows 1 and 4.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>Ahí va la franja central, con las filas 1 y 4.</translation>
    </message>
    <message>
        <source>That is where the lower right region goes, with row 3.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>Ahí va la región inferior derecha, con la fila 3.</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is always 1 more than that of $h_1$, so $h_2$ cannot be low while $h_1$ is high.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>La suma de $h_2$ siempre supera en 1 a la de $h_1$, así que $h_2$ no puede ser baja si $h_1$ es alta.</translation>
    </message>
    <message>
        <source>Just a perceptron</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation>Solo un perceptrón</translation>
    </message>
    <message>
        <source>In the hidden plane, XOR is linearly separable. And the output neuron is an ordinary perceptron whose inputs happen to be $h_1$ and $h_2$.

So the convergence theorem applies. If we keep the hidden weights fixed, the perceptron rule must find the output’s weights.

They start at zero. Watch the line move in the hidden plane, and what that does in the input plane.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation>En el plano oculto, XOR es linealmente separable. Y la neurona de salida es un perceptrón común cuyas entradas resultan ser $h_1$ y $h_2$.

Así que vale el teorema de convergencia. Si fijamos los pesos ocultos, la regla del perceptrón hallará sin falta los de la salida.

Empiezan en cero. Mira cómo se mueve la recta en el plano oculto, y su efecto en el de entrada.
</translation>
    </message>
    <message>
        <source>Train the output neuron until XOR is solved.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>Entrena la neurona de salida hasta resolver XOR.</translation>
    </message>
    <message>
        <source>The very rule that failed on XOR succeeds, given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: once solved</extracomment>
        <translation>La misma regla que falló con XOR funciona con mejores coordenadas.</translation>
    </message>
    <message>
        <source>It converges within three epochs.</source>
        <extracomment>hidden-space, train-the-output: solution</extracomment>
        <translation>Converge en tres épocas o menos.</translation>
    </message>
    <message>
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation>Otro camino</translation>
    </message>
    <message>
        <source>A hidden layer is not the only source of new coordinates. We can invent one ourselves. An extra input that is computed from the others is called a *feature*.

This is a single neuron again, but it also receives the product $x_1 x_2$. Look at that column of the table, and compare it with the target.

The neuron’s boundary is still flat in its three inputs. Seen in the plane of $x_1$ and $x_2$, it can curve.
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation>La capa oculta no es la única fuente de coordenadas nuevas. Podemos inventar una. Una entrada adicional que se calcula a partir de las otras se llama *atributo*.

Esta vuelve a ser una sola neurona, pero recibe también el producto $x_1 x_2$. Mira esa columna de la tabla y compárala con el objetivo.

Su frontera sigue siendo plana en sus tres entradas. Vista en el plano de $x_1$ y $x_2$, puede curvarse.
</translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation>Haz que esta sola neurona calcule XOR.</translation>
    </message>
    <message>
        <source>The target is always the opposite of $x_1 x_2$.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>El objetivo siempre es el opuesto de $x_1 x_2$.</translation>
    </message>
    <message>
        <source>We had to think of the right feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: once solved</extracomment>
        <translation>Tuvimos que idear el atributo adecuado. Una capa oculta que aprende hallará los suyos.</translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation>Basta un peso de −1 en el producto.</translation>
    </message>
    <message>
        <source>- A hidden layer gives every input new coordinates.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.

With smooth neurons the plane will bend instead of collapsing. You will see that in lesson 8.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation>- Una capa oculta da nuevas coordenadas a cada entrada.
- Los limitadores duros reducen regiones enteras a esquinas.
- La neurona de salida es un perceptrón sobre esas coordenadas.
- Un atributo hecho a mano puede lograr lo mismo.

Con neuronas suaves, el plano se curvará en vez de aplastarse. Lo verás en la lección 8.
</translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>¿Necesita el nuevo espacio más dimensiones que la entrada?</translation>
    </message>
    <message>
        <source>Yes: only extra dimensions can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>Sí: XOR solo se separa con más dimensiones.</translation>
    </message>
    <message>
        <source>The feature $x_1 x_2$ did add one. But this hidden plane has two dimensions, just like the input.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>El atributo $x_1 x_2$ sí añadió una. Pero este plano oculto tiene dos dimensiones, como la entrada.</translation>
    </message>
    <message>
        <source>No: it is enough to rearrange the points.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>No: basta con reubicar los puntos.</translation>
    </message>
    <message>
        <source>Here two dimensions map to two. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>Aquí se pasa de dos dimensiones a dos. Lo que importa es dónde caen los puntos.</translation>
    </message>
    <message>
        <source>Why the bend matters</source>
        <extracomment>activations, title</extracomment>
        <translation>Por qué importa curvar</translation>
    </message>
    <message>
        <source>Layers with no bend</source>
        <extracomment>activations, linear-layers: title</extracomment>
        <translation>Capas sin curvatura</translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, and why a smooth bend lets them learn.

What a neuron does to its sum is its [activation function](term:activation-function). So far that was a hard limiter. Suppose that the hidden neurons were *linear* instead, and simply passed on their sums.

A weighted sum of weighted sums is again a weighted sum. The table under the plot shows the single neuron that does exactly what this whole network does. Edit any weight and see.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation>**En esta lección** verás por qué las neuronas necesitan curvatura, y por qué una curvatura suave les permite aprender.

Lo que una neurona hace con su suma es su [función de activación](term:activation-function). Hasta ahora era un limitador duro. Supón que las neuronas ocultas fueran *lineales* y solo transmitieran su suma.

Una suma ponderada de sumas ponderadas es otra suma ponderada. La tabla bajo el gráfico muestra la neurona que, sola, hace lo mismo que toda esta red. Edita un peso y lo verás.
</translation>
    </message>
    <message>
        <source>The same network as one neuron</source>
        <extracomment>activations, linear-layers: title of a panel</extracomment>
        <translation>La misma red como una neurona</translation>
    </message>
    <message>
        <source>With ten linear hidden layers, what could the boundary be?</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation>Con diez capas ocultas lineales, ¿cómo podría ser la frontera?</translation>
    </message>
    <message>
        <source>Any curve, given enough neurons.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Cualquier curva, con bastantes neuronas.</translation>
    </message>
    <message>
        <source>Ten linear layers collapse into one neuron, just as these do.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Diez capas lineales se reducen a una neurona, igual que estas.</translation>
    </message>
    <message>
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Hasta diez tramos rectos.</translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron, and linear neurons have none.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Un ángulo exige curvatura en alguna neurona, y las lineales no la tienen.</translation>
    </message>
    <message>
        <source>Still one straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Aún una sola recta.</translation>
    </message>
    <message>
        <source>Without a bend, more layers add nothing.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Sin curvatura, más capas no aportan nada.</translation>
    </message>
    <message>
        <source>Learning is walking downhill</source>
        <extracomment>activations, loss: title</extracomment>
        <translation>Aprender es ir cuesta abajo</translation>
    </message>
    <message>
        <source>Counting mistakes is crude: it cannot tell a near miss from a wild one. A [loss](term:loss) can. The *squared error* of a row is

$$L = \tfrac{1}{2}(y - t)^2$$

and the network’s loss is the mean over all rows.

Here one linear neuron, $y = w_1 \cdot x$, should fit four points. The curve shows the loss for every value of $w_1$. Its slope says which way is downhill, even if we cannot see the whole curve. To learn is to follow that slope.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation>Contar errores es tosco: no distingue fallar por poco de fallar por mucho. Una [pérdida](term:loss) sí. El *error cuadrático* de una fila es

$$L = \tfrac{1}{2}(y - t)^2$$

y la pérdida de la red es la media de todas las filas.

Aquí una neurona lineal, $y = w_1 \cdot x$, debe ajustarse a cuatro puntos. La curva da la pérdida para cada valor de $w_1$. Su pendiente indica hacia dónde se baja, aunque no veamos toda la curva. Aprender es seguir esa pendiente.
</translation>
    </message>
    <message>
        <source>Drag the dot downhill, or edit $w_1$, until the loss is 0.05 or less.</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>Arrastra el punto cuesta abajo, o edita $w_1$, hasta una pérdida de 0,05 o menos.</translation>
    </message>
    <message>
        <source>The slope is negative, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>La pendiente es negativa: un peso mayor da una pérdida menor.</translation>
    </message>
    <message>
        <source>At the bottom the slope is zero, and the line fits.</source>
        <extracomment>activations, loss: once solved</extracomment>
        <translation>En el fondo la pendiente es cero, y la recta se ajusta.</translation>
    </message>
    <message>
        <source>The lowest point is near $w_1 = 1.5$.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation>El punto más bajo está cerca de $w_1 = 1,5$.</translation>
    </message>
    <message>
        <source>A step has no slope</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation>Un escalón sin pendiente</translation>
    </message>
    <message>
        <source>The dashed line is the loss of a step neuron against one weight. It is flat, then it jumps. Standing on a flat part, you cannot tell which way is down.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

Now there is a slope everywhere. The slider multiplies $z$, to make the S steeper. Push it up and watch the slope at the dot.
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation>La línea discontinua es la pérdida de una neurona escalón según un peso. Es plana y de pronto salta. En un tramo plano no sabes hacia dónde se baja.

La curva continua cambia el escalón por una [sigmoide](term:sigmoid), una S suave que sube de 0 a 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

Ahora hay pendiente en todas partes. El deslizador multiplica $z$ para empinar la S. Súbelo y observa la pendiente en el punto.
</translation>
    </message>
    <message>
        <source>The sigmoid, at steepness 1</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation>La sigmoide, con inclinación 1</translation>
    </message>
    <message>
        <source>What is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>¿Cuál es el problema real de los limitadores duros?</translation>
    </message>
    <message>
        <source>They can: you built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Sí pueden: construiste una red así en la lección 4.</translation>
    </message>
    <message>
        <source>They give learning no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>No dan pendiente que seguir al aprender.</translation>
    </message>
    <message>
        <source>Good weights exist, but walking downhill cannot find them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Existen buenos pesos, pero no se hallan yendo cuesta abajo.</translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Su pérdida nunca llega a cero.</translation>
    </message>
    <message>
        <source>Look at the dashed line: it does reach zero. Nothing points the way there.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Mira la línea discontinua: sí llega a cero. Pero nada señala el camino.</translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation>Tres curvaturas</translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. The dashed curve is each one’s slope, or derivative.

- The **sigmoid** runs from 0 to 1. Its slope is $y \cdot (1 - y)$.
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is $1 - y^2$.
- [ReLU](term:relu) is 0 for a negative sum and the sum itself otherwise. Its slope is 0 or 1.

Change the bias to move the dot, and compare the tabs.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation>En la práctica, tres funciones de activación hacen casi todo. La curva discontinua es la pendiente, o derivada, de cada una.

- La **sigmoide** va de 0 a 1. Su pendiente es $y \cdot (1 - y)$.
- [Tanh](term:tanh) es la misma S, de −1 a 1. Su pendiente es $1 - y^2$.
- [ReLU](term:relu) da 0 si la suma es negativa, y si no, la propia suma. Su pendiente es 0 o 1.

Cambia el sesgo para mover el punto, y compara las pestañas.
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
        <translation>En $z = 4$, ¿cuál conserva una buena pendiente?</translation>
    </message>
    <message>
        <source>The sigmoid.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>La sigmoide.</translation>
    </message>
    <message>
        <source>It has almost reached 1 and levelled off: its slope is under 0.02.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>Casi ha llegado a 1 y se ha aplanado: su pendiente es menor que 0,02.</translation>
    </message>
    <message>
        <source>Tanh.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>Tanh.</translation>
    </message>
    <message>
        <source>It levels off even sooner: its slope there is about 0.001.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>Se aplana aún antes: ahí su pendiente ronda 0,001.</translation>
    </message>
    <message>
        <source>ReLU.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>ReLU.</translation>
    </message>
    <message>
        <source>Its slope stays 1, while the S-curves go flat and learn slowly. That is why large networks favour it.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>Su pendiente sigue en 1; las curvas en S se aplanan y aprenden despacio. Por eso la prefieren las redes grandes.</translation>
    </message>
    <message>
        <source>One sigmoid neuron</source>
        <extracomment>activations, one-sigmoid: title</extracomment>
        <translation>Una neurona sigmoide</translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is: near 1 for “surely high”, near 0 for “surely low”. The shading is deeper where it is surer. A row counts as right when $y$ is on its target’s side of 0.5.

Statisticians know a single sigmoid neuron as *logistic regression*.

This one can walk downhill on its loss by itself; the next lesson shows how. Here it meets XOR.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation>La salida de una sigmoide puede leerse como la certeza de la neurona: cerca de 1, «seguro que alto»; cerca de 0, «seguro que bajo». A más certeza, más intenso el sombreado. Una fila es correcta si $y$ queda del mismo lado de 0,5 que su objetivo.

En estadística, una sola neurona sigmoide se llama *regresión logística*.

Esta sabe bajar sola por su pérdida; la próxima lección explica cómo. Aquí se enfrenta a XOR.
</translation>
    </message>
    <message>
        <source>Will the sigmoid’s curve let one neuron solve XOR?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation>¿Permitirá la curva sigmoide que una neurona resuelva XOR?</translation>
    </message>
    <message>
        <source>Yes: a curved activation gives a curved boundary.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>Sí: una activación curva da una frontera curva.</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$, and that is still a straight line. Press **Play**.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0,5$ justo donde $z = 0$, y eso sigue siendo una recta. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>No: the boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>No: la frontera sigue siendo recta.</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$. Press **Play**: it ends up saying about 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0,5$ justo donde $z = 0$. Pulsa **Ejecutar**: acaba dando cerca de 0,5 en cada fila.</translation>
    </message>
    <message>
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation>La pasada hacia delante</translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is called the [forward pass](term:forward-pass).

Every neuron does the same two things. It forms its sum $z$, and then applies its activation function. Its result becomes an input of the next layer.

Press **Step** to follow one row through this network, a neuron at a time. The hidden neurons are ReLUs and the output is linear.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation>Calcular la salida de una red, capa tras capa, se llama [pasada hacia delante](term:forward-pass).

Toda neurona hace las mismas dos cosas: forma su suma $z$ y le aplica su función de activación. El resultado pasa a ser una entrada de la capa siguiente.

Pulsa **Paso** para seguir una fila por esta red, neurona a neurona. Las ocultas son ReLU y la salida es lineal.
</translation>
    </message>
    <message>
        <source>The weight from $h_2$ to $y$ is −3. How much does it add to $y$ for this row?</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation>El peso de $h_2$ a $y$ es −3. ¿Cuánto aporta a $y$ en esta fila?</translation>
    </message>
    <message>
        <source>A weight is multiplied by its input. What is $h_2$?</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>Un peso se multiplica por su entrada. ¿Cuánto vale $h_2$?</translation>
    </message>
    <message>
        <source>That is −3 times the *sum* of $h_2$. ReLU turns that sum into 0 first.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>Eso es −3 por la *suma* de $h_2$. Antes, ReLU convierte esa suma en 0.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>activations, forward-pass: option</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is −2, so ReLU switches it off, and $-3 \cdot 0 = 0$.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>La suma de $h_2$ es −2, así que ReLU la apaga, y $-3 \cdot 0 = 0$.</translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation>Tu pasada hacia delante</translation>
    </message>
    <message>
        <source>Now it is your turn. The input is $x = ({input.1}, {input.2})$.

Go a neuron at a time. First find its sum: the bias, plus each weight times its input. Then apply ReLU, which turns a negative sum into 0 and leaves any other alone.

The output neuron is linear, so $y$ is simply its sum.
</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation>Ahora te toca a ti. La entrada es $x = ({input.1}; {input.2})$.

Ve neurona a neurona. Primero halla su suma: el sesgo más cada peso por su entrada. Luego aplica ReLU, que convierte en 0 una suma negativa y deja igual cualquier otra.

La neurona de salida es lineal, así que $y$ es su suma, sin más.
</translation>
    </message>
    <message>
        <source>Enter each hidden neuron’s sum and output, and then $y$.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation>Escribe la suma y la salida de cada neurona oculta, y luego $y$.</translation>
    </message>
    <message>
        <source>Use the row of $h_1$ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>Usa la fila de $h_1$ en la tabla de pesos.</translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and $z_1$.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>ReLU da el mayor entre 0 y $z_1$.</translation>
    </message>
    <message>
        <source>Use the row of $h_2$ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>Usa la fila de $h_2$ en la tabla de pesos.</translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and $z_2$.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>ReLU da el mayor entre 0 y $z_2$.</translation>
    </message>
    <message>
        <source>Weigh $h_1$ and $h_2$, not their sums, and add the bias.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>Pondera $h_1$ y $h_2$, no sus sumas, y añade el sesgo.</translation>
    </message>
    <message>
        <source>Press **Step**: the arithmetic panel sets up each sum, and leaves the result to you.</source>
        <extracomment>activations, your-pass: hint</extracomment>
        <translation>Pulsa **Paso**: el panel de cálculos plantea cada suma y te deja el resultado.</translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- The loss measures how wrong the network is. Learning walks downhill on it.
- A step has no slope to follow. Sigmoid, tanh and ReLU do.
- One smooth neuron still has a straight boundary.

This network has a hidden layer of sigmoids, and computes XOR.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation>- Sin curvatura, cualquier número de capas se reduce a una.
- La pérdida mide cuánto falla la red. Aprender es bajar por ella.
- Un escalón no tiene pendiente que seguir. La sigmoide, tanh y ReLU, sí.
- Una neurona suave sigue teniendo una frontera recta.

Esta red tiene una capa oculta de sigmoides y calcula XOR.
</translation>
    </message>
    <message>
        <source>To learn XOR by walking downhill, what does a network need? Tick all that apply.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation>¿Qué necesita una red para aprender XOR cuesta abajo? Marca todas las correctas.</translation>
    </message>
    <message>
        <source>A hidden layer.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Una capa oculta.</translation>
    </message>
    <message>
        <source>One neuron has a straight boundary.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Una neurona tiene una frontera recta.</translation>
    </message>
    <message>
        <source>A bend in the hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Curvatura en las neuronas ocultas.</translation>
    </message>
    <message>
        <source>Linear layers collapse.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Las capas lineales se reducen a una.</translation>
    </message>
    <message>
        <source>Activations that have a slope.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Activaciones con pendiente.</translation>
    </message>
    <message>
        <source>Steps give no direction.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>Los escalones no orientan.</translation>
    </message>
    <message>
        <source>At least three layers of neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Al menos tres capas de neuronas.</translation>
    </message>
    <message>
        <source>This network manages with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>A esta red le bastan dos.</translation>
    </message>
    <message>
        <source>Learning without hidden targets</source>
        <extracomment>backprop, title</extracomment>
        <translation>Aprender sin objetivos ocultos</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <extracomment>backprop, no-targets: title</extracomment>
        <translation>¿Quién tiene la culpa?</translation>
    </message>
    <message>
        <source>**In this lesson** you will work out how every weight, even a hidden one, affects the loss, and use that to train it.

This network’s output is wrong. Some of the blame belongs to the hidden neurons, so their weights should change too.

Recall the perceptron rule:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

Try to apply it to the neuron $h_1$. Look in the table for what you need.
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation>**En esta lección** calcularás cómo influye en la pérdida cada peso, aunque sea oculto, y lo usarás para entrenarlo.

La salida de esta red es errónea. Parte de la culpa es de las neuronas ocultas, así que sus pesos también deberían cambiar.

Recuerda la regla del perceptrón:

$$\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$$

Intenta aplicarla a la neurona $h_1$. Busca en la tabla lo que necesitas.
</translation>
    </message>
    <message>
        <source>Can the perceptron rule train the hidden layer?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation>¿Puede la regla del perceptrón entrenar la capa oculta?</translation>
    </message>
    <message>
        <source>Yes, using the target of the output.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Sí, con el objetivo de la salida.</translation>
    </message>
    <message>
        <source>Then both hidden neurons would try to be XOR, which no single neuron can be.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Entonces ambas neuronas ocultas intentarían ser XOR, y una neurona sola no puede.</translation>
    </message>
    <message>
        <source>Yes, one layer at a time.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Sí, capa por capa.</translation>
    </message>
    <message>
        <source>Whichever layer goes first, the rule needs a target for each of its neurons.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Sea cual sea la primera capa, la regla necesita un objetivo para cada neurona.</translation>
    </message>
    <message>
        <source>No: a hidden neuron has no target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>No: una neurona oculta no tiene objetivo.</translation>
    </message>
    <message>
        <source>The data says only what $y$ should be. We need another way to pass the blame back.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Los datos solo dicen cuánto debe valer $y$. Hace falta otra forma de pasar la culpa atrás.</translation>
    </message>
    <message>
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation>Errar con certeza</translation>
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
        <translation>Antes de ir cuesta abajo, hay que elegir la cuesta. Esta neurona sigmoide debería dar 1, pero da {output.1.1}. Está segura, y se equivoca.

Aquí el error cuadrático nunca supera $\tfrac{1}{2}$, y se aplana donde lo hace la sigmoide. La [entropía cruzada](term:cross-entropy) usa el logaritmo natural:

&gt; $L = -\ln y$ si el objetivo es 1
&gt;
&gt; $L = -\ln(1 - y)$ si es 0

Cambia el sesgo para recorrer ambas curvas.
</translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation>Dos pérdidas</translation>
    </message>
    <message>
        <source>At $z = -4$, which loss will correct the mistake faster?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>En $z = -4$, ¿qué pérdida corregirá antes el error?</translation>
    </message>
    <message>
        <source>Squared error, because it is lower.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>El error cuadrático, por ser menor.</translation>
    </message>
    <message>
        <source>The height does not matter; the slope does. Squared error is almost flat there.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>No importa la altura, sino la pendiente. Ahí el error cuadrático es casi plano.</translation>
    </message>
    <message>
        <source>Cross-entropy, because it is steeper.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>La entropía cruzada, por ser más empinada.</translation>
    </message>
    <message>
        <source>The worse the mistake, the harder it pushes. So it is the usual loss for classes.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>Cuanto peor es el error, más empuja. Por eso es la pérdida habitual para clases.</translation>
    </message>
    <message>
        <source>Both alike: they want the same answer.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>Ambas igual: buscan la misma respuesta.</translation>
    </message>
    <message>
        <source>They share their goal, but one is steep at −4 and the other nearly flat.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>Comparten la meta, pero en −4 una es empinada y la otra casi plana.</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>With two weights, the loss is a landscape. This map shows it from above, paler where it is lower. In a larger network, all other weights would be held still for such a map.

The slopes along all the weights make up the *gradient*, which points uphill. [Gradient descent](term:gradient-descent) steps the other way:

$$\text{new } w = w - \text{rate} \cdot \frac{\partial L}{\partial w}$$

Read $\partial L/\partial w$ as “the slope of the loss along $w$”. Click the map to start elsewhere.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation>Con dos pesos, la pérdida es un paisaje. Este mapa lo muestra desde arriba, más claro donde es más bajo. En una red mayor, los demás pesos quedarían fijos para trazarlo.

Las pendientes según todos los pesos forman el *gradiente*, que apunta cuesta arriba. El [descenso de gradiente](term:gradient-descent) va al revés:

$$\text{nuevo } w = w - \text{tasa} \cdot \frac{\partial L}{\partial w}$$

Lee $\partial L/\partial w$ como «la pendiente de la pérdida según $w$». Haz clic en el mapa para cambiar el inicio.
</translation>
    </message>
    <message>
        <source>Small rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Tasa baja</translation>
    </message>
    <message>
        <source>Good rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Tasa buena</translation>
    </message>
    <message>
        <source>Wild rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Tasa enorme</translation>
    </message>
    <message>
        <source>Every step heads downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>Cada paso apunta cuesta abajo. ¿Puede subir la pérdida?</translation>
    </message>
    <message>
        <source>No, never.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>No, nunca.</translation>
    </message>
    <message>
        <source>It heads downhill from where it *starts*. Play the wild rate: each step lands higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Apunta cuesta abajo desde donde *parte*. Ejecuta la tasa enorme: cada paso cae más alto en la otra ladera.</translation>
    </message>
    <message>
        <source>Yes, if the step is too long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>Sí, si el paso es demasiado largo.</translation>
    </message>
    <message>
        <source>It can leap across the valley and land higher up. Play all three tabs.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Puede saltar el valle y caer más arriba. Ejecuta las tres pestañas.</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation>La regla de la cadena</translation>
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
        <translation>¿Cómo se halla una pendiente? En una neurona, el peso cambia $z$, que cambia $y$, que cambia $L$. La *regla de la cadena* multiplica las pendientes de esos tres eslabones.

Con el error cuadrático son $y - t$, luego $y \cdot (1 - y)$, de la sigmoide, y luego la entrada $x$. Las dos primeras dan la culpa de la neurona, $\delta$ (delta):

$$\delta = (y - t) \cdot y \cdot (1 - y)$$
&gt;
$$\frac{\partial L}{\partial w_1} = \delta \cdot x$$

Aquí $x = {input.1}$ y $t = {target.1}$.
</translation>
    </message>
    <message>
        <source>Work along the chain, to three decimals.</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>Recorre la cadena, con tres decimales.</translation>
    </message>
    <message>
        <source>Multiply $y - t$ by $y$ and by $1 - y$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Multiplica $y - t$ por $y$ y por $1 - y$.</translation>
    </message>
    <message>
        <source>Multiply $\delta$ by the input.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Multiplica $\delta$ por la entrada.</translation>
    </message>
    <message>
        <source>First find $z = b + w_1 \cdot x$, and then $y = 1 / (1 + e^{-z})$.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>Halla primero $z = b + w_1 \cdot x$, y luego $y = 1 / (1 + e^{-z})$.</translation>
    </message>
    <message>
        <source>Passing the blame back</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation>Pasar la culpa atrás</translation>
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
        <translation>Una neurona oculta no tiene objetivo, pero sí $\delta$: el de la neurona que alimenta, por el peso que las une, por su propia pendiente. Pasar así $\delta$ hacia atrás es la [retropropagación](term:backpropagation).

Un paso de entrenamiento tiene tres partes:

1. **Hacia delante:** calcular cada salida.
2. **Hacia atrás:** calcular cada $\delta$, desde la última capa. La pendiente de un peso es el $\delta$ de su neurona por su entrada.
3. **Actualizar:** mover cada peso contra su pendiente.

La pérdida actual es {loss}.
</translation>
    </message>
    <message>
        <source>Press **Step** through one whole training step, and see the loss fall.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation>Recorre con **Paso** un paso entero de entrenamiento y mira cómo baja la pérdida.</translation>
    </message>
    <message>
        <source>One step moved all nine numbers, each by its share of the blame. Step on, and it falls again.</source>
        <extracomment>backprop, one-step: once solved</extracomment>
        <translation>Un paso movió los nueve números, cada uno según su parte de culpa. Sigue, y volverá a bajar.</translation>
    </message>
    <message>
        <source>Three neurons forward, three back, and then the update.</source>
        <extracomment>backprop, one-step: solution</extracomment>
        <translation>Tres neuronas hacia delante, tres hacia atrás y la actualización.</translation>
    </message>
    <message>
        <source>Check it with a nudge</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation>Compruébalo con un toque</translation>
    </message>
    <message>
        <source>Click any weight, in the diagram or the table. The arithmetic shows the chain of products that gives its slope.

There is a slower way to find a slope, which needs no calculus: nudge the weight a little up and a little down, and see how much the loss changes. That is the *measured slope*.

The two agree for every weight. But nudging takes two forward passes *per weight*, while backpropagation finds every slope in one pass back.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation>Haz clic en un peso, en el diagrama o en la tabla. Los cálculos muestran la cadena de productos que da su pendiente.

Hay una forma más lenta de hallarla, sin derivadas: sube y baja un poco el peso, y mira cuánto cambia la pérdida. Esa es la *pendiente medida*.

Ambas coinciden en todos los pesos. Pero medir exige dos pasadas hacia delante *por peso*, y la retropropagación halla todas las pendientes en una sola pasada hacia atrás.
</translation>
    </message>
    <message>
        <source>Select the weight from $x_2$ to $h_2$. What is its slope?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation>Selecciona el peso de $x_2$ a $h_2$. ¿Cuál es su pendiente?</translation>
    </message>
    <message>
        <source>It is $\delta_2$ times the input $x_2$.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation>Es $\delta_2$ por la entrada $x_2$.</translation>
    </message>
    <message>
        <source>It is in the row of $h_2$, under “from $x_2$”. Then read the shaded line of the arithmetic.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation>Está en la fila de $h_2$, bajo «de $x_2$». Luego lee la línea sombreada de los cálculos.</translation>
    </message>
    <message>
        <source>Its slope is positive, so gradient descent will make this weight smaller.</source>
        <extracomment>backprop, nudge: once solved</extracomment>
        <translation>Su pendiente es positiva, así que el descenso de gradiente reducirá este peso.</translation>
    </message>
    <message>
        <source>- Hidden neurons have no targets, so the perceptron rule cannot train them.
- Gradient descent moves each weight against the slope of the loss. The rate must be neither tiny nor wild.
- Backpropagation finds all those slopes with the chain rule, from the output backwards.

Now we have all that we need to learn XOR.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation>- Las neuronas ocultas no tienen objetivos: la regla del perceptrón no las entrena.
- El descenso de gradiente mueve cada peso contra la pendiente de la pérdida. La tasa no debe ser ínfima ni enorme.
- La retropropagación halla esas pendientes con la regla de la cadena, de la salida hacia atrás.

Ya tenemos todo lo necesario para aprender XOR.
</translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>¿Qué viaja hacia atrás por la red?</translation>
    </message>
    <message>
        <source>The targets, so that each layer can use the perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Los objetivos, para que cada capa use la regla del perceptrón.</translation>
    </message>
    <message>
        <source>No hidden neuron is ever given a target. It only learns which way its sum should move.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Ninguna neurona oculta recibe un objetivo. Solo sabe hacia dónde debe moverse su suma.</translation>
    </message>
    <message>
        <source>Each neuron’s $\delta$: the slope of the loss along its sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>El $\delta$ de cada neurona: la pendiente de la pérdida según su suma.</translation>
    </message>
    <message>
        <source>From $\delta$, one multiplication gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>A partir de $\delta$, un producto da la pendiente de cada peso.</translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Las salidas, hasta volver a ser entradas.</translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The backward pass reuses them, but carries slopes.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Las salidas solo van hacia delante. La pasada hacia atrás las reutiliza, pero lleva pendientes.</translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation>La red aprende XOR</translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation>Mírala aprender</translation>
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
        <translation>**En esta lección** una red llega sola a XOR. La perturbarás y la verás atascarse.

Es otra vez la red 2-2-1, ahora de sigmoides $\sigma$:

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$
&gt;
$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

Parte de pesos pequeños al azar. En cada época, la retropropagación halla las pendientes de la pérdida de entropía cruzada, promediadas en las cuatro filas, y da un paso.

Al principio parece que no pasa nada. No pierdas de vista el plano oculto.
</translation>
    </message>
    <message>
        <source>Press **Play**. Bring every output within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>Pulsa **Ejecutar**. Deja cada salida a 0,1 o menos de su objetivo.</translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to see the moment it found the way.</source>
        <extracomment>sigmoid-xor, learn: once solved</extracomment>
        <translation>Nadie dijo a las neuronas ocultas qué hacer. Retrocede en la línea de tiempo para ver cuándo halló el camino.</translation>
    </message>
    <message>
        <source>About 230 epochs are enough.</source>
        <extracomment>sigmoid-xor, learn: solution</extracomment>
        <translation>Bastan unas 230 épocas.</translation>
    </message>
    <message>
        <source>Learned and hand-made</source>
        <extracomment>sigmoid-xor, compare: title</extracomment>
        <translation>Aprendida y hecha a mano</translation>
    </message>
    <message>
        <source>The first tab holds the weights that the network has after 1,000 epochs. The others hold the two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines. Then look at the sizes of the learned weights. A sigmoid with large weights is steep, and so acts almost like a step.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation>La primera pestaña tiene los pesos de la red tras 1000 épocas. Las otras, las dos redes de limitadores duros de la lección 4, todas en codificación 0/1.

Compara las rectas discontinuas. Luego mira el tamaño de los pesos aprendidos. Una sigmoide con pesos grandes es empinada, y actúa casi como un escalón.
</translation>
    </message>
    <message>
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>Hand-made: one strip</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>A mano: una franja</translation>
    </message>
    <message>
        <source>Hand-made: OR and NAND</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>A mano: OR y NAND</translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>¿Qué diseño redescubrió el entrenamiento?</translation>
    </message>
    <message>
        <source>One strip, with the two circles inside it.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>Una franja, con los dos círculos dentro.</translation>
    </message>
    <message>
        <source>Its weights are roughly the hand-made ones, several times over. Other starts find other designs.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Sus pesos son más o menos un múltiplo de los elegidos a mano. Otros inicios dan otros diseños.</translation>
    </message>
    <message>
        <source>OR and NAND.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>OR y NAND.</translation>
    </message>
    <message>
        <source>Those lines run the other way, with the two crosses between them.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Esas rectas van en la otra dirección, con las dos cruces en medio.</translation>
    </message>
    <message>
        <source>Neither: its lines are curved.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>Ninguno: sus líneas son curvas.</translation>
    </message>
    <message>
        <source>Each hidden neuron’s line is straight. Only the boundary that they make together can curve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>La línea de cada neurona oculta es recta. Solo puede curvarse la frontera que forman juntas.</translation>
    </message>
    <message>
        <source>Folding the plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation>Plegar el plano</translation>
    </message>
    <message>
        <source>Move the slider to carry the square of inputs, with its grid, into the hidden plane.

Hard limiters would crush it into three corners. Sigmoids bend and squeeze it smoothly, so that nearby points stay near each other.

At the end, one straight line separates the crosses from the circles. Carried back to the input plane, that line is the decision boundary.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation>Mueve el deslizador para llevar el cuadrado de entradas, con su malla, al plano oculto.

Los limitadores duros lo aplastarían en tres esquinas. Las sigmoides lo curvan y comprimen con suavidad, y los puntos cercanos siguen cerca.

Al final, una recta separa las cruces de los círculos. Llevada de vuelta al plano de entrada, esa recta es la frontera de decisión.
</translation>
    </message>
    <message>
        <source>Which rows does the hidden layer bring together?</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation>¿Qué filas junta la capa oculta?</translation>
    </message>
    <message>
        <source>The two crosses, rows 2 and 3.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>Las dos cruces, filas 2 y 3.</translation>
    </message>
    <message>
        <source>They end up far apart, at the two ends of the fold.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>Acaban muy separadas, en los extremos del pliegue.</translation>
    </message>
    <message>
        <source>The two circles, rows 1 and 4.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>Los dos círculos, filas 1 y 4.</translation>
    </message>
    <message>
        <source>They were at opposite corners. Now they nearly share a spot, and one line cuts them off.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>Estaban en esquinas opuestas. Ahora casi coinciden, y una recta los aísla.</translation>
    </message>
    <message>
        <source>All four.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>Las cuatro.</translation>
    </message>
    <message>
        <source>Then the output neuron could not tell them apart.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>Entonces la neurona de salida no podría distinguirlas.</translation>
    </message>
    <message>
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation>Pausa, edita y sigue</translation>
    </message>
    <message>
        <source>You can edit a weight at any moment of a run, and training goes on from there. The learning curve marks the edit, and the timeline still takes you back to before it.

This network has learned XOR. Let it run a little and pause. Then set the weight from $h_1$ to $y$ to 0, which cuts $h_1$ off, and play on.
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation>Puedes editar un peso en cualquier momento, y el entrenamiento sigue desde ahí. La curva de aprendizaje marca el cambio, y la línea de tiempo aún te deja volver a antes de él.

Esta red ha aprendido XOR. Ejecútala un poco y pausa. Luego pon en 0 el peso de $h_1$ a $y$, lo que desconecta $h_1$, y continúa.
</translation>
    </message>
    <message>
        <source>What will training do after that cut?</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation>¿Qué hará el entrenamiento tras ese corte?</translation>
    </message>
    <message>
        <source>Nothing: a weight of 0 stays 0.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>Nada: un peso 0 se queda en 0.</translation>
    </message>
    <message>
        <source>A weight’s slope depends on its input and on $\delta$, not on its own size. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>La pendiente de un peso depende de su entrada y de $\delta$, no de su propio tamaño. Pruébalo.</translation>
    </message>
    <message>
        <source>Start again from scratch.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>Empezar de cero.</translation>
    </message>
    <message>
        <source>Training never starts again. It takes small steps from wherever it is. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>El entrenamiento nunca vuelve a empezar. Da pasitos desde donde esté. Pruébalo.</translation>
    </message>
    <message>
        <source>Grow that weight back.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>Recuperar ese peso.</translation>
    </message>
    <message>
        <source>$h_1$ still draws a useful line, so the loss falls as its weight grows. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>$h_1$ aún traza una recta útil, así que la pérdida baja al crecer su peso. Pruébalo.</translation>
    </message>
    <message>
        <source>Twins stay twins</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation>Gemelas para siempre</translation>
    </message>
    <message>
        <source>Why start from *random* weights? Here the two hidden neurons begin as twins, with equal incoming and equal outgoing weights.

Twins compute the same output, so they get the same blame, and so they get the same update. Play, and watch their rows in the table: they change, but never part.

Two twins draw only one line, and one line cannot solve XOR.
</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation>¿Por qué partir de pesos *al azar*? Aquí las dos neuronas ocultas nacen gemelas, con iguales pesos de entrada y de salida.

Las gemelas dan la misma salida, así que reciben la misma culpa y la misma actualización. Ejecuta y mira sus filas en la tabla: cambian, pero nunca se separan.

Dos gemelas trazan una sola recta, y una recta no resuelve XOR.
</translation>
    </message>
    <message>
        <source>See it fail. Then reset, change one weight to part the twins, and train until XOR is solved.</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation>Mírala fallar. Luego reinicia, cambia un peso para separarlas y entrena hasta resolver XOR.</translation>
    </message>
    <message>
        <source>Before training, change the weight from $x_1$ to $h_2$.</source>
        <extracomment>sigmoid-xor, twins: hint</extracomment>
        <translation>Antes de entrenar, cambia el peso de $x_1$ a $h_2$.</translation>
    </message>
    <message>
        <source>A small difference is enough, and training makes it grow. Random starts provide one.</source>
        <extracomment>sigmoid-xor, twins: once solved</extracomment>
        <translation>Basta una pequeña diferencia, y el entrenamiento la agranda. Un inicio al azar la aporta.</translation>
    </message>
    <message>
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation>Aquí un peso empezó en −0,6 en vez de 0,6.</translation>
    </message>
    <message>
        <source>Some starts get stuck</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation>Hay inicios que se atascan</translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can end on a plateau, or in a hollow that is not the lowest, where the slope is almost zero.

Each tile is this network, trained from another random start. A ✗ marks one that is stuck. Click a tile and play to watch that run.

Then give the network a third and a fourth hidden neuron, and count again.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation>El descenso de gradiente solo nota el suelo que pisa. Puede acabar en una meseta, o en un hoyo que no es el más hondo, donde la pendiente es casi cero.

Cada casilla es esta red, entrenada desde otro inicio al azar. Una ✗ marca las atascadas. Haz clic en una casilla y ejecútala para verla.

Luego da a la red una tercera y una cuarta neurona oculta, y vuelve a contar.
</translation>
    </message>
    <message>
        <source>Two hidden neurons are enough for XOR. How many of 100 starts will solve it?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation>Dos neuronas ocultas bastan para XOR. ¿Cuántos de 100 inicios lo resolverán?</translation>
    </message>
    <message>
        <source>All of them, since a solution exists.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Todos, pues existe una solución.</translation>
    </message>
    <message>
        <source>That a solution exists does not mean that training finds it. Count the ✗ marks.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Que exista una solución no implica que el entrenamiento la halle. Cuenta las ✗.</translation>
    </message>
    <message>
        <source>Most of them, but not all.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>La mayoría, pero no todos.</translation>
    </message>
    <message>
        <source>About three in four do. Spare hidden neurons open more ways down, and nearly all succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Unos tres de cada cuatro. Las neuronas ocultas de sobra abren más bajadas, y casi todos lo logran.</translation>
    </message>
    <message>
        <source>Hardly any.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Casi ninguno.</translation>
    </message>
    <message>
        <source>Count the tiles: most of them succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Cuenta las casillas: la mayoría lo logra.</translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds two lines much like the ones you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Twin neurons never part, so starts must be random.
- Some starts get stuck. Spare neurons help.

This start is one of the unlucky ones. Play it, and then try the dice.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation>- Desde pesos al azar, la retropropagación halla dos rectas parecidas a las que elegiste a mano.
- La capa oculta pliega el plano hasta que basta una recta.
- Las neuronas gemelas no se separan, así que hay que empezar al azar.
- Algunos inicios se atascan. Las neuronas de sobra ayudan.

Este inicio es de los desafortunados. Ejecútalo y luego prueba el dado.
</translation>
    </message>
    <message>
        <source>The loss has stopped falling, and a row is still wrong. What follows?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation>La pérdida ya no baja, y una fila sigue mal. ¿Qué se deduce?</translation>
    </message>
    <message>
        <source>This network cannot compute XOR.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>Esta red no puede calcular XOR.</translation>
    </message>
    <message>
        <source>It is the same network that solved XOR on the first page. Only the start differs.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>Es la misma red que resolvió XOR en la primera página. Solo cambia el inicio.</translation>
    </message>
    <message>
        <source>There is a mistake in backpropagation.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>Hay un error en la retropropagación.</translation>
    </message>
    <message>
        <source>The slopes are right. They are just close to zero here.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>Las pendientes están bien. Solo que aquí son casi cero.</translation>
    </message>
    <message>
        <source>This start is stuck; another may do better.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>Este inicio se atascó; otro puede ir mejor.</translation>
    </message>
    <message>
        <source>A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>Una solución puede existir y no encontrarse.</translation>
    </message>
    <message>
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation>Tres rectas, una curva</translation>
    </message>
    <message>
        <source>Thirteen numbers at once</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation>Trece números a la vez</translation>
    </message>
    <message>
        <source>**In this lesson** you will train one small network on three kinds of data, and compare it with a perceptron.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.

It trains with a [full batch](term:full-batch): the slopes are averaged over all {rows} points before each step. So one epoch is one step.

Press **Epoch** and watch the diagram.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation>**En esta lección** entrenarás una red pequeña con tres tipos de datos y la compararás con un perceptrón.

Es una red 2-3-1. Sus tres neuronas tanh trazan tres rectas discontinuas. Una salida sigmoide las funde en una frontera, y la pérdida es la entropía cruzada.

Se entrena con [lote completo](term:full-batch): antes de cada paso se promedian las pendientes de los {rows} puntos. Así, una época es un paso.

Pulsa **Época** y observa el diagrama.
</translation>
    </message>
    <message>
        <source>How many numbers does one step move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>¿Cuántos números mueve un paso?</translation>
    </message>
    <message>
        <source>One: the weight that is most to blame.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>Uno: el peso con más culpa.</translation>
    </message>
    <message>
        <source>Press **Epoch** and compare the labels. Every weight has a slope, and each moves by its own.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>Pulsa **Época** y compara las etiquetas. Cada peso tiene su pendiente y se mueve según ella.</translation>
    </message>
    <message>
        <source>Nine: the weights, but not the biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>Nueve: los pesos, pero no los sesgos.</translation>
    </message>
    <message>
        <source>A bias is a weight whose input is always 1. It learns like the rest.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>Un sesgo es un peso cuya entrada siempre es 1. Aprende como los demás.</translation>
    </message>
    <message>
        <source>Thirteen: nine weights and four biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>Trece: nueve pesos y cuatro sesgos.</translation>
    </message>
    <message>
        <source>All of them move together, each against its own slope.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>Todos se mueven a la vez, cada uno contra su pendiente.</translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation>Tres tipos de datos</translation>
    </message>
    <message>
        <source>Separable</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Separables</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Solapadas</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Look at all three tabs. Where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation>Mira las tres pestañas. ¿Dónde quedarán anillos tras entrenar?</translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>En ninguna.</translation>
    </message>
    <message>
        <source>Play the overlapping tab. No smooth boundary can sort points that are mixed together.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Ejecuta las nubes solapadas. Ninguna frontera suave separa puntos mezclados.</translation>
    </message>
    <message>
        <source>On the overlapping clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>En las nubes solapadas.</translation>
    </message>
    <message>
        <source>There the loss levels off above zero, and the shading stays pale where the classes mix. Play all three.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Ahí la pérdida se estanca por encima de cero, y el sombreado queda pálido donde se mezclan las clases. Ejecuta las tres.</translation>
    </message>
    <message>
        <source>On the XOR clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>En las nubes XOR.</translation>
    </message>
    <message>
        <source>Play that tab: with a hidden layer, every ring goes.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Ejecuta esa pestaña: con una capa oculta no quedan anillos.</translation>
    </message>
    <message>
        <source>The perceptron, for comparison</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation>El perceptrón, para comparar</translation>
    </message>
    <message>
        <source>Here are the very same points, given to one perceptron.

Play each tab, and compare it with the page before. Look at how many rings are left, and also at whether the line ever comes to rest.

Just now the accuracy is {accuracy}.
</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation>Aquí están los mismos puntos, dados a un solo perceptrón.

Ejecuta cada pestaña y compárala con la página anterior. Mira cuántos anillos quedan, y también si la recta llega a detenerse.

Ahora mismo la exactitud es del {accuracy}.
</translation>
    </message>
    <message>
        <source>Where does the hidden layer gain the most?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation>¿Dónde aporta más la capa oculta?</translation>
    </message>
    <message>
        <source>On the separable clouds.</source>
        <extracomment>three-lines, perceptron: option</extracomment>
        <translation>En las nubes separables.</translation>
    </message>
    <message>
        <source>One line gets them all right already.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>Una recta ya lo acierta todo.</translation>
    </message>
    <message>
        <source>Both leave some rings there. The network is calmer, but it cannot unmix the points.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>Ahí ambos dejan anillos. La red es más estable, pero no puede deshacer la mezcla.</translation>
    </message>
    <message>
        <source>A hidden layer helps when the classes have a shape that no line fits. It is no cure for noise.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>Una capa oculta ayuda si las clases tienen una forma que ninguna recta capta. No cura el ruido.</translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation>¿Qué hace cada recta?</translation>
    </message>
    <message>
        <source>Point at $h_1$, $h_2$ or $h_3$ in the diagram or the table to light up its line.

After training, look at how the solid boundary runs along one dashed line and then bends to follow another. The weights into $y$ say how much each line counts, and their signs say which side is which.

Try the dice, too. Each start shares out the work in its own way.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation>Señala $h_1$, $h_2$ o $h_3$ en el diagrama o en la tabla para iluminar su recta.

Tras entrenar, mira cómo la frontera continua sigue una recta discontinua y luego se curva para seguir otra. Los pesos hacia $y$ dicen cuánto cuenta cada recta, y sus signos, qué lado es cuál.

Prueba también el dado. Cada inicio reparte el trabajo a su manera.
</translation>
    </message>
    <message>
        <source>Train until every ring has gone.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>Entrena hasta que no queden anillos.</translation>
    </message>
    <message>
        <source>Now set one weight into $y$ to 0, to see what that line was doing.</source>
        <extracomment>three-lines, spotlight: once solved</extracomment>
        <translation>Ahora pon en 0 un peso hacia $y$, para ver qué hacía esa recta.</translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>three-lines, spotlight: solution</extracomment>
        <translation>Sobra con unos cientos de épocas.</translation>
    </message>
    <message>
        <source>- One step of full-batch training moves every weight and bias.
- A few straight lines, blended smoothly, make a curved boundary.
- Where classes overlap, the loss levels off and some points stay wrong.

That ends the short path. The last three lessons go further.
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation>- Un paso con lote completo mueve todos los pesos y sesgos.
- Unas pocas rectas, fundidas con suavidad, dan una frontera curva.
- Donde las clases se solapan, la pérdida se estanca y algunos puntos siguen mal.

Aquí acaba la ruta corta. Las tres últimas lecciones van más allá.
</translation>
    </message>
    <message>
        <source>After training, the output at some point in the overlap is 0.5. What does that mean?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation>Tras entrenar, la salida en un punto de la zona solapada es 0,5. ¿Qué significa?</translation>
    </message>
    <message>
        <source>The network has not trained for long enough.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>La red no se ha entrenado lo suficiente.</translation>
    </message>
    <message>
        <source>More epochs will not unmix the points. Around there, both classes really do occur.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>Más épocas no desharán la mezcla. En esa zona se dan de verdad ambas clases.</translation>
    </message>
    <message>
        <source>Both classes are about equally likely there.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>Ahí ambas clases son casi igual de probables.</translation>
    </message>
    <message>
        <source>Being unsure is the right answer where the data is mixed.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>Dudar es la respuesta correcta donde los datos se mezclan.</translation>
    </message>
    <message>
        <source>The point belongs to a third class.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>El punto es de una tercera clase.</translation>
    </message>
    <message>
        <source>There are only two classes. The output says how sure the network is of the high one.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>Solo hay dos clases. La salida indica con qué certeza la red elige la alta.</translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation>Más ancha y profunda</translation>
    </message>
    <message>
        <source>Fencing in a circle</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation>Cercar un círculo</translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

The crosses lie inside a ring of circles. Each hidden neuron brings one straight line, and the output rounds off the corners between them.

Train with two hidden neurons first. Then use the slider to make the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation>**En esta lección** verás qué logran más neuronas y más capas, y cómo pueden excederse.

Las cruces están rodeadas de círculos. Cada neurona oculta aporta una recta, y la salida redondea las esquinas entre ellas.

Entrena primero con dos neuronas ocultas. Luego usa el deslizador para hacer la capa más *ancha*.
</translation>
    </message>
    <message>
        <source>Get every point right with at most three hidden neurons.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation>Acierta todos los puntos con tres neuronas ocultas como máximo.</translation>
    </message>
    <message>
        <source>How many straight fences does it take to enclose a field?</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation>¿Cuántas vallas rectas hacen falta para cercar un campo?</translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Three can close a triangle.</source>
        <extracomment>deeper, circle: once solved</extracomment>
        <translation>Dos rectas siempre dejan una salida. Tres pueden cerrar un triángulo.</translation>
    </message>
    <message>
        <source>Three lines form a triangle around the crosses.</source>
        <extracomment>deeper, circle: solution</extracomment>
        <translation>Tres rectas rodean las cruces con un triángulo.</translation>
    </message>
    <message>
        <source>A spiral</source>
        <extracomment>deeper, spiral: title</extracomment>
        <translation>Una espiral</translation>
    </message>
    <message>
        <source>Two spiral arms would take a great many lines. So we go *deeper*: two hidden layers of eight tanh neurons, and then one of two.

Each layer works on the coordinates made by the one before. Because the last hidden layer has just two neurons, we can draw the very plane that the output neuron sees.

This network learns with *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation>Dos brazos en espiral exigirían muchísimas rectas. Así que hacemos la red más *profunda*: dos capas ocultas de ocho neuronas tanh, y luego una de dos.

Cada capa trabaja con las coordenadas que crea la anterior. Como la última capa oculta solo tiene dos neuronas, podemos dibujar el plano que ve la neurona de salida.

Esta red aprende con *Adam*, un descenso de gradiente que adapta el paso de cada peso.
</translation>
    </message>
    <message>
        <source>The last hidden layer</source>
        <extracomment>deeper, spiral: title of a panel</extracomment>
        <translation>La última capa oculta</translation>
    </message>
    <message>
        <source>Train until at least 196 of the 200 points are right.</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation>Entrena hasta acertar al menos 196 de los 200 puntos.</translation>
    </message>
    <message>
        <source>On the right, the arms have come apart. (Both start at the very centre, so one point there must stay wrong.)</source>
        <extracomment>deeper, spiral: once solved</extracomment>
        <translation>A la derecha, los brazos se han separado. (Ambos nacen justo en el centro, así que ahí un punto siempre fallará).</translation>
    </message>
    <message>
        <source>It takes several hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation>Lleva varios cientos de épocas.</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <extracomment>deeper, untwist: title</extracomment>
        <translation>Capa a capa</translation>
    </message>
    <message>
        <source>What boundary does the output neuron itself draw?</source>
        <extracomment>deeper, untwist: prompt</extracomment>
        <translation>¿Qué frontera traza la propia neurona de salida?</translation>
    </message>
    <message>
        <source>A spiral.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Una espiral.</translation>
    </message>
    <message>
        <source>It looks like one in the input plane. Move the slider to the end to see what the neuron sees.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Lo parece en el plano de entrada. Lleva el deslizador al final para ver lo que ve la neurona.</translation>
    </message>
    <message>
        <source>One straight line.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Una recta.</translation>
    </message>
    <message>
        <source>It is still a single neuron. The layers before it have untwisted the spiral until a line is enough.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Sigue siendo una sola neurona. Las capas previas desenrollaron la espiral hasta que bastó una recta.</translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Ocho rectas.</translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer. One neuron has one line.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Esas son de la primera capa oculta. Una neurona tiene una recta.</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation>El mapa de cada neurona</translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: blue where it is high and orange where it is low. The raised number in its name is its layer.

Read from the top down. Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation>Cada cuadrito muestra la salida de una neurona en todo el plano de entrada: azul donde es alta y naranja donde es baja. El superíndice de su nombre es su capa.

Lee de arriba abajo. Cada mapa se obtiene ponderando los de la capa anterior, sumándolos y curvando el resultado.
</translation>
    </message>
    <message>
        <source>In which layer do the maps first have curved edges?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation>¿En qué capa aparecen los primeros bordes curvos?</translation>
    </message>
    <message>
        <source>The first hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>En la primera capa oculta.</translation>
    </message>
    <message>
        <source>Each of those neurons sees only $x_1$ and $x_2$, so its edge is one straight line.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Cada una de esas neuronas solo ve $x_1$ y $x_2$, así que su borde es una recta.</translation>
    </message>
    <message>
        <source>The second hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>En la segunda capa oculta.</translation>
    </message>
    <message>
        <source>It combines straight edges into curves, and the next layer combines curves into a spiral.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Combina bordes rectos en curvas, y la capa siguiente combina curvas en una espiral.</translation>
    </message>
    <message>
        <source>Only the output.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Solo en la salida.</translation>
    </message>
    <message>
        <source>Look at the maps marked (2): they already bend.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Mira los mapas marcados con (2): ya se curvan.</translation>
    </message>
    <message>
        <source>Learning too much</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation>Aprender demasiado</translation>
    </message>
    <message>
        <source>Here is a wide network, with {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are the *test set*: they tell us how the network does on new data.

Fitting the accidents of the training points, at the cost of new ones, is called [overfitting](term:overfitting).

Accuracy: {accuracy} in training, {test-accuracy} on the test.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation>Esta es una red ancha, con {parameters} pesos y sesgos, y solo {rows} puntos con ruido para aprender.

Los {test-rows} puntos con recuadro salen de las mismas dos nubes, pero el entrenamiento nunca los ve. Son el *conjunto de prueba*: dicen cómo le va a la red con datos nuevos.

Ajustarse a las casualidades de los puntos de entrenamiento, a costa de los nuevos, se llama [sobreajuste](term:overfitting).

Exactitud: {accuracy} en entrenamiento, {test-accuracy} en prueba.
</translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the test loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation>La pérdida de entrenamiento bajará casi a cero. ¿Qué hará la de prueba?</translation>
    </message>
    <message>
        <source>Fall with it.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Bajar con ella.</translation>
    </message>
    <message>
        <source>Only at first. Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Solo al principio. Pulsa **Ejecutar** y mira la curva discontinua cuando la frontera empiece a serpentear.</translation>
    </message>
    <message>
        <source>Fall at first, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Bajar primero y luego subir.</translation>
    </message>
    <message>
        <source>The boundary twists around single stray points, and gets new ones wrong. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>La frontera se retuerce en torno a puntos sueltos, y falla con los nuevos. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation>Mejor sencillo</translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we add a *penalty* on large weights to what training minimises. Now a weight grows only if it helps with many points.

Any such pressure towards simple answers is called *regularisation*. Another is just to stop early.

This network has already overfitted. Raise the penalty and play on from here. Then try far too much.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation>Una frontera sinuosa necesita pesos grandes. Por eso añadimos a lo que se minimiza una *penalización* a los pesos grandes. Ahora un peso solo crece si ayuda con muchos puntos.

Toda presión así hacia respuestas sencillas se llama *regularización*. Otra es, sin más, parar pronto.

Esta red ya está sobreajustada. Sube la penalización y ejecuta desde aquí. Luego prueba una exagerada.
</translation>
    </message>
    <message>
        <source>Bring the *test* loss down to 0.4.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>Baja la pérdida de *prueba* a 0,4.</translation>
    </message>
    <message>
        <source>Set the penalty to 0.01 and press **Play**.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>Pon la penalización en 0,01 y pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones.</source>
        <extracomment>deeper, regularisation: once solved</extracomment>
        <translation>Ahora falla algunos puntos de entrenamiento, y mejora con los nuevos.</translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation>Una penalización de 0,01 alisa la frontera.</translation>
    </message>
    <message>
        <source>- A wider layer has more lines. Three can enclose a region.
- Deeper layers build on each other, and can untwist even a spiral.
- A large network can overfit a few noisy points. Only held-out points reveal it.
- Regularisation trades a worse fit in training for a better one on new data.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation>- Una capa más ancha tiene más rectas. Tres pueden cercar una región.
- Cada capa parte de la anterior; juntas desenrollan hasta una espiral.
- Una red grande puede sobreajustarse a pocos puntos con ruido. Solo los puntos reservados lo revelan.
- La regularización cede ajuste al entrenar y lo gana con datos nuevos.
</translation>
    </message>
    <message>
        <source>A network gets every training point right. How good is it?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation>Una red acierta todos los puntos de entrenamiento. ¿Es buena?</translation>
    </message>
    <message>
        <source>As good as a network can be.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>Inmejorable.</translation>
    </message>
    <message>
        <source>This one does so, and is wrong about many of the boxed points.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>Esta lo hace, y falla en muchos de los puntos con recuadro.</translation>
    </message>
    <message>
        <source>Bad: it must have overfitted.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>Mala: seguro que está sobreajustada.</translation>
    </message>
    <message>
        <source>Not always. On the circle, getting every point right was simply right.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>No siempre. En el círculo, acertar todos los puntos era lo correcto.</translation>
    </message>
    <message>
        <source>We cannot tell without testing it on new points.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>No se sabe sin probarla con puntos nuevos.</translation>
    </message>
    <message>
        <source>Only points that training never saw can tell learning from memorising.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>Solo los puntos no vistos al entrenar distinguen aprender de memorizar.</translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation>Toda curva, con lomas</translation>
    </message>
    <message>
        <source>Two sigmoids make a bump</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation>Dos sigmoides, una loma</translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into $y$. The solid curve is their sum, plus the bias.

A hidden neuron steps up where its sum is zero. Here $h_1$ does so at $x = -1$, and $h_2$ at $x = 1$.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation>**En esta lección** construirás curvas con sigmoides, y sabrás qué promete y qué no un famoso teorema.

Esta red tiene una entrada y una salida lineal, así que traza una curva. Cada línea discontinua es el *aporte* de una neurona oculta: su sigmoide por su peso hacia $y$. La curva continua es la suma de todas, más el sesgo.

Una neurona oculta sube donde su suma es cero. Aquí $h_1$ lo hace en $x = -1$, y $h_2$ en $x = 1$.
</translation>
    </message>
    <message>
        <source>Change the two weights into $y$ so that the curve fits the bump.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>Cambia los dos pesos hacia $y$ para ajustar la curva a la loma.</translation>
    </message>
    <message>
        <source>The curve must rise by 1 at $x = -1$, and fall by 1 at $x = 1$.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>La curva debe subir 1 en $x = -1$, y bajar 1 en $x = 1$.</translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again.</source>
        <extracomment>approximation, bump: once solved</extracomment>
        <translation>Una sigmoide sube un escalón, y la otra lo vuelve a quitar.</translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation>Los pesos son 1 y −1.</translation>
    </message>
    <message>
        <source>More neurons, more bends</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation>Más neuronas, más curvas</translation>
    </message>
    <message>
        <source>Bumps can be moved, stretched and added. With enough of them, we can trace a curve as closely as we like.

Training need not make tidy pairs, though. It gives each neuron whichever rise or fall helps most.

Train with one hidden neuron, then with two, and go on until the wave fits. Point at a neuron in the diagram to see its part.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation>Las lomas se pueden mover, estirar y sumar. Con suficientes, podemos seguir una curva tan de cerca como queramos.

Pero el entrenamiento no tiene por qué formar parejas. Da a cada neurona la subida o bajada que más ayude.

Entrena con una neurona oculta, luego con dos, y sigue hasta ajustar la onda. Señala una neurona en el diagrama para ver su aporte.
</translation>
    </message>
    <message>
        <source>Reach a loss of 0.01 with at most 4 hidden neurons, within 2,000 epochs.</source>
        <extracomment>approximation, wave: prompt</extracomment>
        <translation>Logra una pérdida de 0,01 con un máximo de 4 neuronas ocultas y 2000 épocas.</translation>
    </message>
    <message>
        <source>A sigmoid only rises, or only falls. Count the wave’s long slopes.</source>
        <extracomment>approximation, wave: hint</extracomment>
        <translation>Una sigmoide solo sube, o solo baja. Cuenta las laderas largas de la onda.</translation>
    </message>
    <message>
        <source>About one neuron for each long rise or fall is enough.</source>
        <extracomment>approximation, wave: once solved</extracomment>
        <translation>Basta más o menos una neurona por subida o bajada larga.</translation>
    </message>
    <message>
        <source>Three neurons manage it.</source>
        <extracomment>approximation, wave: solution</extracomment>
        <translation>Tres neuronas lo logran.</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>approximation, draw: title</extracomment>
        <translation>Dibuja la tuya</translation>
    </message>
    <message>
        <source>Drag across the plot to draw any curve you like. (You can also type the targets into the table.) Then press **Play**.

Try a gentle hill, a staircase and a wild scribble. For each one, find out how few hidden neurons will do.

With {hidden-neurons} of them, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation>Arrastra sobre el gráfico para dibujar la curva que quieras. (O escribe los objetivos en la tabla). Luego pulsa **Ejecutar**.

Prueba una colina suave, una escalera y un garabato. En cada caso, busca el mínimo de neuronas ocultas que basta.

Con {hidden-neurons}, la pérdida actual es {loss}.
</translation>
    </message>
    <message>
        <source>Your points</source>
        <extracomment>approximation, draw: title of a panel</extracomment>
        <translation>Tus puntos</translation>
    </message>
    <message>
        <source>Draw a curve, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation>Dibuja una curva y ajústala con una pérdida de 0,002 o menos.</translation>
    </message>
    <message>
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation>Los picos y las muchas ondas piden más neuronas y más épocas.</translation>
    </message>
    <message>
        <source>Now draw a harder one.</source>
        <extracomment>approximation, draw: once solved</extracomment>
        <translation>Ahora dibuja una más difícil.</translation>
    </message>
    <message>
        <source>Twelve neurons fit the curve that the page began with.</source>
        <extracomment>approximation, draw: solution</extracomment>
        <translation>Doce neuronas ajustan la curva inicial de la página.</translation>
    </message>
    <message>
        <source>What the theorem says</source>
        <extracomment>approximation, theorem: title</extracomment>
        <translation>Qué dice el teorema</translation>
    </message>
    <message>
        <source>The [universal approximation](term:universal-approximation) theorem says this. Take any continuous function on a closed, bounded range of inputs, and any error that you will tolerate. Then *there exists* a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

The plot shows a trained network beyond the range of its data.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation>El teorema de [aproximación universal](term:universal-approximation) dice esto. Toma cualquier función continua en un dominio de entradas cerrado y acotado, y cualquier error que quieras tolerar. Entonces *existe* una red con una capa oculta de sigmoides que no supera ese error en todo el dominio.

El gráfico muestra una red entrenada más allá del dominio de sus datos.
</translation>
    </message>
    <message>
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation>¿Qué promete el teorema? Marca todas las correctas.</translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Existe un buen ajuste.</translation>
    </message>
    <message>
        <source>That is the whole claim.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Eso es todo lo que afirma.</translation>
    </message>
    <message>
        <source>Training will find that fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>El entrenamiento lo hallará.</translation>
    </message>
    <message>
        <source>It says nothing about training, and you have seen training get stuck.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>No dice nada del entrenamiento, y ya lo has visto atascarse.</translation>
    </message>
    <message>
        <source>One hidden layer is enough, if it is wide enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Basta una capa oculta, si es lo bastante ancha.</translation>
    </message>
    <message>
        <source>It may have to be enormous.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Quizá deba ser enorme.</translation>
    </message>
    <message>
        <source>The fit holds outside the range, too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>El ajuste vale también fuera del dominio.</translation>
    </message>
    <message>
        <source>Look at the plot: beyond the data, the network does not go on waving.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Mira el gráfico: más allá de los datos, la red deja de ondular.</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>Una capa oculta resuelve XOR. ¿Demuestra eso el teorema?</translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Sí: XOR es el caso más difícil.</translation>
    </message>
    <message>
        <source>XOR is only the smallest case that one line cannot do. It has just four points.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>XOR es solo el menor caso imposible para una recta. Tiene apenas cuatro puntos.</translation>
    </message>
    <message>
        <source>No: one example says nothing about all functions.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>No: un ejemplo nada dice de todas las funciones.</translation>
    </message>
    <message>
        <source>The theorem needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>El teorema exige un argumento válido para toda curva, como el de sumar lomas.</translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>No: el teorema es falso para XOR.</translation>
    </message>
    <message>
        <source>You have seen networks compute XOR. It is one example of the theorem, but not a proof.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Has visto redes que calculan XOR. Es un ejemplo del teorema, pero no una demostración.</translation>
    </message>
    <message>
        <source>Flowers, and what comes next</source>
        <extracomment>real-data, title</extracomment>
        <translation>Flores, y lo que sigue</translation>
    </message>
    <message>
        <source>Three kinds of iris</source>
        <extracomment>real-data, iris: title</extracomment>
        <translation>Tres especies de iris</translation>
    </message>
    <message>
        <source>**In this lesson** you will classify real measurements into three classes, judge the result, and look beyond this course.

The botanist Edgar Anderson measured 150 iris flowers, 50 of each of three species. Ronald Fisher published the table in 1936.

Each flower has four inputs, in centimetres: the length and width of a petal, and of a sepal, one of the outer leaves of the flower. The plot shows the two petal measurements.
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation>**En esta lección** clasificarás medidas reales en tres clases, juzgarás el resultado y mirarás más allá del curso.

El botánico Edgar Anderson midió 150 flores de iris de tres especies, 50 de cada una. Ronald Fisher publicó la tabla en 1936.

Cada flor tiene cuatro entradas, en centímetros: el largo y el ancho de un pétalo y de un sépalo, una de las hojas externas de la flor. El gráfico muestra las dos medidas del pétalo.
</translation>
    </message>
    <message>
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation>150 flores</translation>
    </message>
    <message>
        <source>Which species can one line split from the other two?</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation>¿Qué especie se separa de las otras dos con una recta?</translation>
    </message>
    <message>
        <source>Setosa.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>Setosa.</translation>
    </message>
    <message>
        <source>Its petals are far smaller, with a wide gap to the rest.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>Sus pétalos son mucho menores, muy lejos de los demás.</translation>
    </message>
    <message>
        <source>Versicolor.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>Versicolor.</translation>
    </message>
    <message>
        <source>It lies between the other two, so no single line has it alone on one side.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>Está entre las otras dos, así que ninguna recta la deja sola a un lado.</translation>
    </message>
    <message>
        <source>Virginica.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>Virginica.</translation>
    </message>
    <message>
        <source>Nearly, but look closely: its edge mingles with versicolor.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>Casi, pero fíjate: su borde se mezcla con versicolor.</translation>
    </message>
    <message>
        <source>One line for setosa</source>
        <extracomment>real-data, setosa: title</extracomment>
        <translation>Una recta para setosa</translation>
    </message>
    <message>
        <source>Let a perceptron answer one question from the two petal measurements: is this a setosa?

The gap is wide, so the convergence theorem promises success after few mistakes.

Mistakes so far: {total-mistakes}.
</source>
        <extracomment>real-data, setosa: text</extracomment>
        <translation>Hagamos que un perceptrón responda, con las dos medidas del pétalo: ¿es una setosa?

El hueco es ancho, así que el teorema de convergencia promete el éxito tras pocos errores.

Errores hasta ahora: {total-mistakes}.
</translation>
    </message>
    <message>
        <source>Train until all 150 flowers are right.</source>
        <extracomment>real-data, setosa: prompt</extracomment>
        <translation>Entrena hasta acertar las 150 flores.</translation>
    </message>
    <message>
        <source>It converges within a few epochs.</source>
        <extracomment>real-data, setosa: solution</extracomment>
        <translation>Converge en pocas épocas.</translation>
    </message>
    <message>
        <source>No line for the other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation>Sin recta para las otras dos</translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give the perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

Even with four inputs, no hyperplane splits these two species. A few flowers are just too much like the other kind.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation>Ahora toma solo versicolor y virginica, y da al perceptrón las cuatro medidas. Su frontera es un hiperplano en cuatro dimensiones. El gráfico muestra un corte, así que un punto con anillo puede parecer del lado correcto.

Ni con cuatro entradas hay hiperplano que separe estas dos especies. Unas pocas flores se parecen demasiado a las de la otra.
</translation>
    </message>
    <message>
        <source>Flowers by species and guess</source>
        <extracomment>real-data, the-other-two: title of a panel</extracomment>
        <translation>Flores por especie y predicción</translation>
    </message>
    <message>
        <source>What will the mistakes in each epoch do?</source>
        <extracomment>real-data, the-other-two: prompt</extracomment>
        <translation>¿Qué harán los errores por época?</translation>
    </message>
    <message>
        <source>Reach zero, since four inputs give more room.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Llegar a cero: cuatro entradas dan más espacio.</translation>
    </message>
    <message>
        <source>More inputs can help, but these flowers are not separable even in four. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Más entradas pueden ayudar, pero estas flores no son separables ni con cuatro. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Bajar, pero nunca a cero.</translation>
    </message>
    <message>
        <source>An epoch with no mistake would need a separating hyperplane. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Una época sin errores exigiría un hiperplano separador. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Rondar siempre la mitad de las flores.</translation>
    </message>
    <message>
        <source>Most flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>Casi todas las flores se distinguen bien. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation>Tres clases a la vez</translation>
    </message>
    <message>
        <source>Test flowers by species and guess</source>
        <extracomment>real-data, softmax: title of a panel</extracomment>
        <translation>Prueba, por especie y predicción</translation>
    </message>
    <message>
        <source>Train until at least 42 of the 45 test flowers are right.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation>Entrena hasta acertar al menos 42 de las 45 flores de prueba.</translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation>¿Qué errores?</translation>
    </message>
    <message>
        <source>One accuracy figure hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column is a guess. So the diagonal counts the flowers that are right, and every other cell counts one kind of mix-up.

This is the trained network, on the test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation>La exactitud sola oculta *qué* errores comete una red. Una *matriz de confusión* los muestra.

Cada fila es una especie real, y cada columna, una predicción. Así, la diagonal cuenta las flores acertadas, y cada una de las demás celdas, un tipo de confusión.

Esta es la red entrenada, con las flores de prueba.
</translation>
    </message>
    <message>
        <source>Which species does the network mix up?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation>¿Qué especies confunde la red?</translation>
    </message>
    <message>
        <source>Setosa and versicolor.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>Setosa y versicolor.</translation>
    </message>
    <message>
        <source>Apart from the diagonal, setosa’s row and column hold only zeros.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>Salvo en la diagonal, la fila y la columna de setosa solo tienen ceros.</translation>
    </message>
    <message>
        <source>Versicolor and virginica.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>Versicolor y virginica.</translation>
    </message>
    <message>
        <source>These are the two that no line could split.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>Son las dos que ninguna recta podía separar.</translation>
    </message>
    <message>
        <source>None: every flower is right.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>Ninguna: acierta todas las flores.</translation>
    </message>
    <message>
        <source>Look for a count that is off the diagonal.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>Busca un recuento fuera de la diagonal.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation>Lo que sigue</translation>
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
        <translation>Para probar una tabla tuya, abre el **Taller** en el índice del curso, y pega o abre allí tus datos.

Las grandes redes de hoy usan las mismas sumas, curvaturas y retropropagación. Añaden ideas que este curso omite:

- *convoluciones*, que reutilizan pesos por toda una imagen;
- *recurrencia* y *transformers*, para secuencias como el texto;
- *dropout*, contra el sobreajuste, y *normalización por lotes*, para estabilizar el entrenamiento;
- y *escala*: miles de millones de pesos, frente a los {parameters} de esta red.
</translation>
    </message>
    <message>
        <source>Is this course all there is to deep learning?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation>¿Es este curso todo el aprendizaje profundo?</translation>
    </message>
    <message>
        <source>Yes: the rest is only more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Sí: el resto es solo más de las mismas capas.</translation>
    </message>
    <message>
        <source>Images and language need layers with a structure of their own, and new ways to keep training stable.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Las imágenes y el lenguaje piden capas con estructura propia y nuevas formas de estabilizar el entrenamiento.</translation>
    </message>
    <message>
        <source>No, but the rest is built on it.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>No, pero el resto se basa en él.</translation>
    </message>
    <message>
        <source>Every one of those ideas is trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Todas esas ideas se entrenan siguiendo la pendiente de una pérdida.</translation>
    </message>
    <message>
        <source>No: modern networks have dropped backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>No: las redes modernas ya no usan retropropagación.</translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Se entrenan con ella, igual que esta.</translation>
    </message>
    <message>
        <source>Closing quiz</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation>Repaso final</translation>
    </message>
    <message>
        <source>You began with one neuron and one line. You proved that it cannot compute XOR, built a network that can, and then let a network learn it.

Here is that network once more. Use it to test any statement that you doubt.
</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation>Empezaste con una neurona y una recta. Demostraste que no puede calcular XOR, construiste una red que sí puede y dejaste que una red lo aprendiera.

Aquí está esa red una vez más. Úsala para comprobar cualquier afirmación dudosa.
</translation>
    </message>
    <message>
        <source>Tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>Marca las afirmaciones verdaderas.</translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Con bastantes épocas, un perceptrón aprende XOR.</translation>
    </message>
    <message>
        <source>It cycles for ever: the weights that it needs do not exist.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Repite un ciclo sin fin: los pesos que necesita no existen.</translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Dos capas de limitadores duros pueden calcular XOR.</translation>
    </message>
    <message>
        <source>They just cannot be trained by slopes.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Solo que no se entrenan con pendientes.</translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Con una sigmoide, una neurona resuelve XOR.</translation>
    </message>
    <message>
        <source>Its boundary is still a straight line.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Su frontera sigue siendo una recta.</translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Más capas ayudan aunque todas sean lineales.</translation>
    </message>
    <message>
        <source>Linear layers collapse into one.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Las capas lineales se reducen a una.</translation>
    </message>
    <message>
        <source>Without a bias, a neuron’s line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Sin sesgo, la recta de una neurona pasa por el origen.</translation>
    </message>
    <message>
        <source>The bias is what slides it.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>El sesgo es lo que la desplaza.</translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>La regla del perceptrón entrena las capas ocultas.</translation>
    </message>
    <message>
        <source>That rule needs targets, and hidden neurons have none.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Esa regla necesita objetivos, y las neuronas ocultas no tienen.</translation>
    </message>
    <message>
        <source>Training can miss a solution that exists.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Entrenar puede no dar con una solución que existe.</translation>
    </message>
    <message>
        <source>Some starts get stuck.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Algunos inicios se atascan.</translation>
    </message>
    <message>
        <source>- Real classes may be separable, or only nearly so.
- Softmax gives one output for each class, and they add up to 1.
- A test set shows how good a network is, and a confusion matrix shows where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation>- Las clases reales pueden ser separables, o solo casi.
- Softmax da una salida por clase, y suman 1.
- Un conjunto de prueba muestra lo buena que es una red, y una matriz de confusión, dónde falla.

**Para ver después** (en inglés): *Neural Networks 6: solving XOR with a hidden layer*, de Victor Lavrenko, y *What happens inside a neural network?*, de vcubingx.
</translation>
    </message>
    <message>
        <source>For one flower, softmax gives 0.05 for setosa and 0.25 for versicolor. What does it give for virginica?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation>Para una flor, softmax da 0,05 a setosa y 0,25 a versicolor. ¿Cuánto da a virginica?</translation>
    </message>
    <message>
        <source>The three outputs add up to 1.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation>Las tres salidas suman 1.</translation>
    </message>
    <message>
        <source>So the guess is virginica. That completes the course: the sandbox is yours.</source>
        <extracomment>real-data, recap: once solved</extracomment>
        <translation>Así que predice virginica. Con esto acaba el curso: el taller es tuyo.</translation>
    </message>
    <message>
        <source>sepal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>largo de sépalo</translation>
    </message>
    <message>
        <source>sepal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>ancho de sépalo</translation>
    </message>
    <message>
        <source>petal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>largo de pétalo</translation>
    </message>
    <message>
        <source>petal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>ancho de pétalo</translation>
    </message>
    <message>
        <source>setosa</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>setosa</translation>
    </message>
    <message>
        <source>versicolor</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>versicolor</translation>
    </message>
    <message>
        <source>virginica</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>virginica</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>real-data, setosa: a class</extracomment>
        <translation>otra</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>sandbox, title</extracomment>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Lecture: XOR in nine slides</source>
        <extracomment>lecture, title</extracomment>
        <translation>Clase: XOR en 9 diapositivas</translation>
    </message>
    <message>
        <source>The output is +1 when exactly one of the inputs $u_1$ and $u_2$ is +1.</source>
        <extracomment>lecture, table: text</extracomment>
        <translation>La salida es +1 cuando exactamente una de las entradas $u_1$ y $u_2$ es +1.</translation>
    </message>
    <message>
        <source>Two classes, two diagonals</source>
        <extracomment>lecture, plot: title</extracomment>
        <translation>Dos clases, dos diagonales</translation>
    </message>
    <message>
        <source>No straight line has both crosses on one side and both circles on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation>Ninguna recta deja las dos cruces a un lado y los dos círculos al otro.</translation>
    </message>
    <message>
        <source>One neuron and its limiter</source>
        <extracomment>lecture, neuron: title</extracomment>
        <translation>Una neurona y su limitador</translation>
    </message>
    <message>
        <source>It forms $z = w_0 + w_1 u_1 + w_2 u_2$ and answers +1 if that is positive. $w_0$ is the offset.</source>
        <extracomment>lecture, neuron: text</extracomment>
        <translation>Forma $z = w_0 + w_1 u_1 + w_2 u_2$ y responde +1 si es positiva. $w_0$ es el desplazamiento.</translation>
    </message>
    <message>
        <source>The perceptron tries</source>
        <extracomment>lecture, failing: title</extracomment>
        <translation>El perceptrón lo intenta</translation>
    </message>
    <message>
        <source>Two layers</source>
        <extracomment>lecture, two-layers: title</extracomment>
        <translation>Dos capas</translation>
    </message>
    <message>
        <source>Three neurons have the weight rows w1 = [−0.5, 1, −1] and w2 = w3 = [0.5, 1, −1], offset first.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation>Tres neuronas con las filas de pesos w1 = [−0,5; 1; −1] y w2 = w3 = [0,5; 1; −1], con el desplazamiento primero.</translation>
    </message>
    <message>
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation>Cuatro filas, revisadas</translation>
    </message>
    <message>
        <source>Row by row, the output $y$ meets the target $t$.</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation>Fila a fila, la salida $y$ coincide con el objetivo $t$.</translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation>Cambiar w3 a [3; 1; −1]</translation>
    </message>
    <message>
        <source>Each weight row is a line. The third had been hidden under the second.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation>Cada fila de pesos es una recta. La tercera estaba tapada por la segunda.</translation>
    </message>
    <message>
        <source>Two of four</source>
        <extracomment>lecture, two-of-four: title</extracomment>
        <translation>Dos de cuatro</translation>
    </message>
    <message>
        <source>The output is now always +1, so rows 1 and 4 are wrong.</source>
        <extracomment>lecture, two-of-four: text</extracomment>
        <translation>Ahora la salida siempre es +1, así que fallan las filas 1 y 4.</translation>
    </message>
    <message>
        <source>A sigmoid network learns it</source>
        <extracomment>lecture, learning: title</extracomment>
        <translation>Una red sigmoide lo aprende</translation>
    </message>
    <message>
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation>Con neuronas suaves, la retropropagación halla sola las dos rectas. Aquí entradas y objetivos son 0 y 1.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <extracomment>glossary, title</extracomment>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>glossary, weight: title</extracomment>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The number that an input is multiplied by. Its size says how much the input matters, and its sign says whether it pushes the sum up or down.</source>
        <extracomment>glossary, weight: text</extracomment>
        <translation>El número por el que se multiplica una entrada. Su tamaño dice cuánto importa la entrada, y su signo, si hace subir o bajar la suma.</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>glossary, bias: title</extracomment>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>The number that a neuron adds to its weighted inputs; also called the offset. It slides the neuron’s line without turning it.</source>
        <extracomment>glossary, bias: text</extracomment>
        <translation>El número que una neurona suma a sus entradas ponderadas; también se llama desplazamiento. Traslada la recta de la neurona sin girarla.</translation>
    </message>
    <message>
        <source>Hard limiter</source>
        <extracomment>glossary, hard-limiter: title</extracomment>
        <translation>Limitador duro</translation>
    </message>
    <message>
        <source>An activation function with only two outputs, low and high, chosen by the sign of the sum. *Step* gives 0 or 1; *sign* gives −1 or +1.</source>
        <extracomment>glossary, hard-limiter: text</extracomment>
        <translation>Función de activación con solo dos salidas, baja y alta, según el signo de la suma. El *escalón* da 0 o 1; el *signo* da −1 o +1.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <extracomment>glossary, perceptron: title</extracomment>
        <translation>Perceptrón</translation>
    </message>
    <message>
        <source>One neuron with a hard limiter, which learns by adding $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight after a wrong guess.</source>
        <extracomment>glossary, perceptron: text</extracomment>
        <translation>Una neurona con limitador duro, que aprende sumando $\text{tasa} \cdot (t - y) \cdot \text{entrada}$ a cada peso tras una predicción errónea.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <extracomment>glossary, epoch: title</extracomment>
        <translation>Época</translation>
    </message>
    <message>
        <source>One pass through all the training rows.</source>
        <extracomment>glossary, epoch: text</extracomment>
        <translation>Una pasada por todas las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <extracomment>glossary, decision-boundary: title</extracomment>
        <translation>Frontera de decisión</translation>
    </message>
    <message>
        <source>The inputs at which the answer changes from one class to another.</source>
        <extracomment>glossary, decision-boundary: text</extracomment>
        <translation>Las entradas en las que la respuesta cambia de una clase a otra.</translation>
    </message>
    <message>
        <source>Hyperplane</source>
        <extracomment>glossary, hyperplane: title</extracomment>
        <translation>Hiperplano</translation>
    </message>
    <message>
        <source>The flat boundary of one neuron in any number of dimensions: a line for two inputs, and a plane for three.</source>
        <extracomment>glossary, hyperplane: text</extracomment>
        <translation>La frontera plana de una neurona en cualquier número de dimensiones: una recta con dos entradas, y un plano con tres.</translation>
    </message>
    <message>
        <source>Linear separability</source>
        <extracomment>glossary, linear-separability: title</extracomment>
        <translation>Separabilidad lineal</translation>
    </message>
    <message>
        <source>Two classes are linearly separable if one line, or hyperplane, has each class wholly on its own side.</source>
        <extracomment>glossary, linear-separability: text</extracomment>
        <translation>Dos clases son linealmente separables si una recta, o un hiperplano, deja cada clase entera a un lado distinto.</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <extracomment>glossary, hidden-layer: title</extracomment>
        <translation>Capa oculta</translation>
    </message>
    <message>
        <source>Neurons between the inputs and the output. The data gives no targets for them.</source>
        <extracomment>glossary, hidden-layer: text</extracomment>
        <translation>Neuronas entre las entradas y la salida. Los datos no dan objetivos para ellas.</translation>
    </message>
    <message>
        <source>Activation function</source>
        <extracomment>glossary, activation-function: title</extracomment>
        <translation>Función de activación</translation>
    </message>
    <message>
        <source>What a neuron does to its sum to get its output.</source>
        <extracomment>glossary, activation-function: text</extracomment>
        <translation>Lo que una neurona hace con su suma para obtener su salida.</translation>
    </message>
    <message>
        <source>The smooth S-curve $\sigma(z) = 1 / (1 + e^{-z})$, which rises from 0 to 1. Its slope is $y \cdot (1 - y)$.</source>
        <extracomment>glossary, sigmoid: text</extracomment>
        <translation>La curva suave en S $\sigma(z) = 1 / (1 + e^{-z})$, que sube de 0 a 1. Su pendiente es $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent, a smooth S-curve that rises from −1 to 1. Its slope is $1 - y^2$.</source>
        <extracomment>glossary, tanh: text</extracomment>
        <translation>La tangente hiperbólica, una curva suave en S que sube de −1 a 1. Su pendiente es $1 - y^2$.</translation>
    </message>
    <message>
        <source>The rectified linear unit. It gives 0 for a negative sum, and otherwise the sum itself.</source>
        <extracomment>glossary, relu: text</extracomment>
        <translation>La unidad lineal rectificada. Da 0 si la suma es negativa, y si no, la propia suma.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <extracomment>glossary, softmax: title</extracomment>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>An output layer for several classes. It takes $e$ to the power of each sum and divides by the total, so the outputs are positive and add up to 1.</source>
        <extracomment>glossary, softmax: text</extracomment>
        <translation>Capa de salida para varias clases. Eleva $e$ a cada suma y divide entre el total, de modo que las salidas son positivas y suman 1.</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <extracomment>glossary, forward-pass: title</extracomment>
        <translation>Pasada hacia delante</translation>
    </message>
    <message>
        <source>Computing a network’s output from its input, one layer after another.</source>
        <extracomment>glossary, forward-pass: text</extracomment>
        <translation>Cálculo de la salida de una red a partir de su entrada, capa tras capa.</translation>
    </message>
    <message>
        <source>Loss</source>
        <extracomment>glossary, loss: title</extracomment>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>One number for how wrong a network is, averaged over the rows. Training tries to make it small.</source>
        <extracomment>glossary, loss: text</extracomment>
        <translation>Un número que mide cuánto falla una red, en promedio sobre las filas. El entrenamiento intenta reducirlo.</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>glossary, cross-entropy: title</extracomment>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>A loss for classes: minus the natural logarithm of the share that the network gave to the right class. It is large for a confident mistake.</source>
        <extracomment>glossary, cross-entropy: text</extracomment>
        <translation>Una pérdida para clases: el opuesto del logaritmo natural de la proporción que la red dio a la clase correcta. Es grande si la red falla con mucha certeza.</translation>
    </message>
    <message>
        <source>Learning by moving every weight a small step against the slope of the loss, again and again.</source>
        <extracomment>glossary, gradient-descent: text</extracomment>
        <translation>Aprender moviendo cada peso un pequeño paso contra la pendiente de la pérdida, una y otra vez.</translation>
    </message>
    <message>
        <source>Full batch</source>
        <extracomment>glossary, full-batch: title</extracomment>
        <translation>Lote completo</translation>
    </message>
    <message>
        <source>Averaging the slopes over all the training rows before each step. With *mini-batches*, a step follows every few rows.</source>
        <extracomment>glossary, full-batch: text</extracomment>
        <translation>Promediar las pendientes de todas las filas de entrenamiento antes de cada paso. Con *minilotes*, se da un paso cada pocas filas.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <extracomment>glossary, learning-rate: title</extracomment>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>The number that scales every update, and so sets the size of the steps.</source>
        <extracomment>glossary, learning-rate: text</extracomment>
        <translation>El número que escala cada actualización, y así fija el tamaño de los pasos.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <extracomment>glossary, backpropagation: title</extracomment>
        <translation>Retropropagación</translation>
    </message>
    <message>
        <source>Finding the slope of the loss along every weight with the chain rule, from the output layer back to the first.</source>
        <extracomment>glossary, backpropagation: text</extracomment>
        <translation>Cálculo de la pendiente de la pérdida según cada peso con la regla de la cadena, desde la capa de salida hasta la primera.</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <extracomment>glossary, overfitting: title</extracomment>
        <translation>Sobreajuste</translation>
    </message>
    <message>
        <source>Fitting the accidents of the training rows, so that the network does worse on new ones.</source>
        <extracomment>glossary, overfitting: text</extracomment>
        <translation>Ajustarse a las casualidades de las filas de entrenamiento, de modo que la red rinde peor con otras nuevas.</translation>
    </message>
    <message>
        <source>Universal approximation</source>
        <extracomment>glossary, universal-approximation: title</extracomment>
        <translation>Aproximación universal</translation>
    </message>
    <message>
        <source>One hidden layer, if it is wide enough, can come as close as we like to any continuous function on a closed, bounded range. Training need not find those weights.</source>
        <extracomment>glossary, universal-approximation: text</extracomment>
        <translation>Una capa oculta, si es lo bastante ancha, puede acercarse cuanto queramos a cualquier función continua en un dominio cerrado y acotado. El entrenamiento puede no hallar esos pesos.</translation>
    </message>
    <message>
        <source>**In this lesson** you will watch a perceptron fail, find out why it never stops, and prove that it must fail.

XOR, “exclusive or”, is 1 when *exactly one* input is 1:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. In the plot, each class takes one diagonal.

From here on we write −1 for 0. An input of 0 would leave its weight out of every update; with ±1, each mistake moves all the weights.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation>**En esta lección** verás fallar a un perceptrón, sabrás por qué no se detiene y probarás que es inevitable.

XOR, «o exclusiva», vale 1 si *exactamente una* entrada es 1:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Lee ∧ como «y», ∨ como «o» y ¬ como «no». En el gráfico, cada clase ocupa una diagonal.

Desde aquí escribimos −1 en vez de 0. Una entrada 0 dejaría su peso sin actualizar; con ±1, cada error mueve todos los pesos.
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
        <translation>Cada pestaña da otros puntos a la misma red: dos nubes separadas, dos que se solapan y cuatro con el patrón de XOR.

El sombreado es más intenso donde la red está más segura. Un anillo rojo marca cada punto en el que falla. La *exactitud* es la proporción que acierta.

En la época {epoch}, la exactitud es del {accuracy} y la pérdida media es {loss}.
</translation>
    </message>
    <message>
        <source>This is the trained network. Move the slider slowly to follow the points through its three hidden layers.

A layer of eight neurons has eight dimensions, so you see a flat shadow of it, taken from the side that shows the most. Arms that cross in the shadow may be well apart in the full space.

The last hidden layer has two neurons, and that picture is exact.
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation>Esta es la red entrenada. Mueve despacio el deslizador para seguir los puntos por sus tres capas ocultas.

Una capa de ocho neuronas tiene ocho dimensiones, así que ves su sombra plana, tomada desde el lado que más muestra. Brazos que se cruzan en la sombra pueden estar bien separados en el espacio completo.

La última capa oculta tiene dos neuronas, y esa imagen es exacta.
</translation>
    </message>
    <message>
        <source>- Two sigmoids make a bump, and bumps add up to match any continuous curve closely.
- More hidden neurons allow more bends.
- A close fit always exists. Training need not find it, and a close fit says nothing about inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation>- Dos sigmoides hacen una loma, y sumando lomas sale cualquier curva continua.
- Más neuronas ocultas permiten más curvas.
- Siempre existe un buen ajuste. El entrenamiento puede no hallarlo, y nada dice de entradas lejanas a los datos.
</translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into three positive numbers that add up to 1, and the largest is the network’s guess.

The four inputs are *standardised*: each is shifted and scaled to have mean 0 and spread 1 on the training flowers. The plot keeps the centimetres.

We hold back {test-rows} flowers, shown boxed, as a *test set* that training never sees. The network gets {test-accuracy} of them right.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation>Para tres clases usamos tres neuronas de salida. [Softmax](term:softmax) convierte sus sumas en tres números positivos que suman 1, y el mayor es la predicción de la red.

Las cuatro entradas están *estandarizadas*: cada una se desplaza y escala para tener media 0 y desviación 1 en las flores de entrenamiento. El gráfico sigue en centímetros.

Reservamos {test-rows} flores, con recuadro, como *conjunto de prueba* que el entrenamiento nunca ve. La red acierta el {test-accuracy}.
</translation>
    </message>
    <message>
        <source>Perhaps the perceptron can do better. It starts from zero weights, with rate 0.5. A sum of zero counts as low here.

Each row has two beats. **Guess** judges the row with the old weights. **Update** corrects them; the old line stays behind, dashed.

A tag on the row gives the guess and its verdict. The shading is that of the old weights, which made the guess.

The present line is solid. On two steps of every four there is none, because both weights are zero.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation>Quizá el perceptrón lo haga mejor. Parte de pesos nulos, con tasa 0,5. Aquí una suma de cero cuenta como bajo.

Cada fila tiene dos tiempos. **Predecir** juzga la fila con los pesos anteriores. **Actualizar** los corrige; la recta anterior queda discontinua.

Una etiqueta en la fila da la predicción y su veredicto. El sombreado es el de los pesos que predijeron.

La recta actual es continua. En dos de cada cuatro pasos no hay, porque ambos pesos son cero.
</translation>
    </message>
    <message>
        <source>These weights were chosen by hand; nothing here learns.

Each hidden neuron draws one dashed line and is high on the side of its ticks. The output neuron is high unless $h_1$ is low and $h_2$ is high, which happens only in the strip between the lines.

Work out one row yourself, a layer at a time. Then press **Row** to step through all four.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation>Estos pesos se eligieron a mano; aquí nada aprende.

Cada neurona oculta traza una recta discontinua y es alta del lado de sus marcas. La neurona de salida es alta salvo si $h_1$ es baja y $h_2$ es alta, lo que solo ocurre en la franja entre las rectas.

Calcula tú una fila, capa a capa. Luego pulsa **Fila** para recorrer las cuatro.
</translation>
    </message>
    <message>
        <source>Each update mends one row and spoils the next. The shading shows the guess, before the update.</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation>Cada actualización arregla una fila y estropea la siguiente. El sombreado muestra la predicción, antes de actualizar.</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation>Puntos de prueba</translation>
    </message>
</context>
</TS>
