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
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Guardar las calificaciones</translation>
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
        <source>This task needs a loss to reach.</source>
        <translation>Esta tarea necesita una pérdida que alcanzar.</translation>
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
        <translation>La regla del perceptrón necesita una función umbral, escalón o signo, como última capa.</translation>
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
        <translation>La retropropagación no puede atravesar la capa %1: una función umbral no tiene pendiente.</translation>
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
        <translation>una función umbral con 3 entradas y 8 filas como máximo</translation>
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
        <translation>Esta capa no aprende: una función umbral no tiene pendiente que propagar.</translation>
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
        <source>Why</source>
        <translation>Por qué</translation>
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
        <translation>una red sin funciones umbral</translation>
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
        <source>Remove the Unused Pictures</source>
        <translation>Quitar las imágenes sin usar</translation>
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
        <source>That is only the change. The step asks for the new value.</source>
        <translation>Eso es solo el cambio. El paso pide el valor nuevo.</translation>
    </message>
    <message>
        <source>That is rounded too far. Keep more decimals.</source>
        <translation>Has redondeado demasiado. Conserva más decimales.</translation>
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
    <message>
        <source>One line fails</source>
        <translation>Una recta falla</translation>
    </message>
    <message>
        <source>Lesson 3: a perceptron never settles.</source>
        <translation>Lección 3: un perceptrón nunca se detiene.</translation>
    </message>
    <message>
        <source>Two lines work</source>
        <translation>Dos rectas bastan</translation>
    </message>
    <message>
        <source>Lesson 4: a hidden layer, set by hand.</source>
        <translation>Lección 4: una capa oculta, ajustada a mano.</translation>
    </message>
    <message>
        <source>A network learns</source>
        <translation>Una red aprende</translation>
    </message>
    <message>
        <source>Lesson 8: it finds the lines itself.</source>
        <translation>Lección 8: encuentra las rectas por sí sola.</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ Terminada</translation>
    </message>
    <message>
        <source>%1 of %2 pages done</source>
        <translation>%1 de %2 páginas hechas</translation>
    </message>
    <message>
        <source>Experiment in the sandbox</source>
        <translation>Experimenta en el taller</translation>
    </message>
    <message>
        <source>Teachers: the lecture</source>
        <translation>Docentes: la clase</translation>
    </message>
    <message>
        <source>Teachers: the guide</source>
        <translation>Docentes: la guía</translation>
    </message>
    <message>
        <source>The report of a cycle</source>
        <translation>El aviso de un ciclo</translation>
    </message>
    <message>
        <source>The curve of the loss along a weight</source>
        <translation>La curva de la pérdida según un peso</translation>
    </message>
    <message>
        <source>A neuron draws one line. This course is about a puzzle that no line solves, and how a network learns to solve it, with numbers that you can check by hand. Begin with lesson 1, or click a picture.</source>
        <translation>Una neurona traza una recta. Este curso trata de un problema que ninguna recta resuelve y de cómo una red aprende a resolverlo, con números que puedes comprobar a mano. Empieza por la lección 1 o haz clic en una imagen.</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>How a neural network learns</source>
        <translation>Cómo aprende una red neuronal</translation>
    </message>
    <message>
        <source>Keeping the sigmoid’s slope under cross-entropy</source>
        <translation>Mantener la pendiente de la sigmoide con entropía cruzada</translation>
    </message>
    <message>
        <source>That is the δ of the squared loss. With cross-entropy, the sigmoid’s slope cancels.</source>
        <translation>Ese es el δ de la pérdida cuadrática. Con la entropía cruzada, la pendiente de la sigmoide se cancela.</translation>
    </message>
    <message>
        <source>Training: %1. Validation: %2.</source>
        <translation>Entrenamiento: %1. Validación: %2.</translation>
    </message>
    <message>
        <source>validation point</source>
        <translation>punto de validación</translation>
    </message>
    <message>
        <source>epoch %1: %2, validation %3</source>
        <translation>época %1: %2, validación %3</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>error $y - t$</source>
        <translation>error $y - t$</translation>
    </message>
    <message>
        <source>gradient’s direction</source>
        <translation>dirección del gradiente</translation>
    </message>
    <message>
        <source>The gradient is %1.</source>
        <translation>El gradiente es %1.</translation>
    </message>
    <message>
        <source>The line keeps %1 clear of the nearest point.</source>
        <translation>La recta queda a %1 del punto más cercano.</translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln validation row(s)</source>
        <translation>
            <numerusform>Sobre %Ln fila de validación</numerusform>
            <numerusform>Sobre las %Ln filas de validación</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that each weight meets its own input, and check the signs.</source>
        <translation>Comprueba que cada peso va con su propia entrada y revisa los signos.</translation>
    </message>
    <message>
        <source>Check which activation this neuron has, and which values that can give.</source>
        <translation>Revisa qué activación tiene esta neurona y qué valores puede dar.</translation>
    </message>
    <message>
        <source>Check that you take this row’s output from its target.</source>
        <translation>Comprueba que al objetivo de esta fila le restas su salida.</translation>
    </message>
    <message>
        <source>Check the blame that arrives here, and the slope of this neuron’s own activation.</source>
        <translation>Revisa la culpa que llega aquí y la pendiente de la activación de esta misma neurona.</translation>
    </message>
    <message>
        <source>Check that you multiply by this weight’s input, and not by the weight itself.</source>
        <translation>Comprueba que multiplicas por la entrada de este peso, y no por el propio peso.</translation>
    </message>
    <message>
        <source>Check the old value, the rate and this weight’s own slope.</source>
        <translation>Revisa el valor anterior, la tasa y la pendiente de este mismo peso.</translation>
    </message>
    <message>
        <source>Check the old value, and that the change is multiplied by this weight’s input.</source>
        <translation>Revisa el valor anterior y comprueba que el cambio se multiplica por la entrada de este peso.</translation>
    </message>
    <message>
        <source>Not yet. %1 Type ? for help.</source>
        <translation>Todavía no. %1 Escribe ? para pedir ayuda.</translation>
    </message>
    <message>
        <source>“%1” is not right. %2</source>
        <translation>«%1» no es correcto. %2</translation>
    </message>
    <message>
        <source>First draw a curve of your own across the plot, with a rise or a fall in it.</source>
        <translation>Primero dibuja tu propia curva de lado a lado del gráfico, con alguna subida o bajada.</translation>
    </message>
    <message>
        <source>The validation loss is %1; the goal is %2 or less.</source>
        <translation>La pérdida de validación es %1; la meta es %2 o menos.</translation>
    </message>
    <message>
        <source>Marks hand-ins, or folders or zips of them, and prints CSV.</source>
        <translation>Califica entregas, o carpetas o zips de entregas, y muestra un CSV.</translation>
    </message>
    <message>
        <source>Print this Moodle or Canvas gradebook with the grades filled in.</source>
        <translation>Mostrar este libro de calificaciones de Moodle o Canvas ya rellenado.</translation>
    </message>
    <message>
        <source>The heading of the gradebook’s column for the grades.</source>
        <translation>El encabezado de la columna del libro donde van las calificaciones.</translation>
    </message>
    <message>
        <source>Write a PDF for each student into this zip.</source>
        <translation>Escribir en este zip un PDF por estudiante.</translation>
    </message>
    <message>
        <source>The marks and comments that you gave in the window; by default the file beside the assignment.</source>
        <translation>Las calificaciones y los comentarios que pusiste en la ventana; por defecto, el archivo junto al trabajo.</translation>
    </message>
    <message>
        <source>The marks and the feedback need a file each.</source>
        <translation>Las calificaciones y los informes necesitan archivos distintos.</translation>
    </message>
    <message>
        <source>--only takes pages from 1 to %1 and their tasks, as in 1-3,5b, and not %2.</source>
        <translation>--only admite páginas de 1 a %1 y sus tareas, como en 1-3,5b, no %2.</translation>
    </message>
    <message>
        <source>Page %1 has no task %2.</source>
        <translation>La página %1 no tiene la tarea %2.</translation>
    </message>
    <message>
        <source>Print these pages and tasks, as in 1-3,5b.</source>
        <translation>Imprimir estas páginas y tareas, como en 1-3,5b.</translation>
    </message>
    <message>
        <source>Also print the tasks that need the program.</source>
        <translation>Imprimir también las tareas que necesitan el programa.</translation>
    </message>
    <message>
        <source>The room for working; by default some.</source>
        <translation>El espacio para cálculos; por defecto, some.</translation>
    </message>
    <message>
        <source>Put the variants from 1 to N into one file.</source>
        <translation>Reunir las variantes de 1 a N en un solo archivo.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Indica --%1 o --%2, pero no ambos.</translation>
    </message>
    <message>
        <source>Tasks that need the program were left out. Add --all to print them too.</source>
        <translation>Se omitieron las tareas que necesitan el programa. Añade --all para imprimirlas también.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Partly answered</source>
        <translation>Respondida en parte</translation>
    </message>
    <message>
        <source>Not recorded yet</source>
        <translation>Aún sin registrar</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondida</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Tus respuestas</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>You have answered every task.</source>
        <translation>Has respondido a todas las tareas.</translation>
    </message>
    <message>
        <source>%1. Double-click a task, or press Enter on it, to go there. You can also hand in as it is.</source>
        <translation>%1. Haz doble clic en una tarea, o pulsa Intro, para ir a ella. También puedes entregar el trabajo tal como está.</translation>
    </message>
    <message>
        <source>&amp;Save the Hand-in…</source>
        <translation>&amp;Guardar entrega…</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <translation>&amp;Seguir trabajando</translation>
    </message>
    <message>
        <source>Your hand-in is saved, with %1:

%2

It has not been sent anywhere. Upload this file to your course site, or send it to your teacher. If you change an answer, hand in again.</source>
        <translation>Tu entrega se ha guardado, con %1:

%2

No se ha enviado a ningún sitio. Sube este archivo al aula virtual o envíaselo a tu docente. Si cambias una respuesta, vuelve a entregar.</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>Aviso: %1.</translation>
    </message>
    <message>
        <source>The answer has changed since you marked it. You had given: %1</source>
        <translation>La respuesta ha cambiado desde que la calificaste. Habías puesto: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>The answer beside the key</source>
        <translation>La respuesta junto a la solución</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>For the student’s feedback</source>
        <translation>Para el informe del estudiante</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>P&amp;untos</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Comentario</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>apartada</translation>
    </message>
    <message>
        <source>to mark</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>Still to mark: %1. Type the points, and press Enter for the next.</source>
        <translation>Por calificar: %1. Escribe los puntos y pulsa Intro para pasar a la siguiente.</translation>
    </message>
    <message>
        <source>Every answer to this question has its points. Type others to override them.</source>
        <translation>Todas las respuestas a esta pregunta tienen sus puntos. Escribe otros para sustituirlos.</translation>
    </message>
    <message>
        <source>Give from 0 to %1.</source>
        <translation>Pon de 0 a %1.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Everything is marked. Go on to Return.</source>
        <translation>Todo está calificado. Pasa a Devolver.</translation>
    </message>
    <message>
        <source>%1 holds marks and comments that you gave to these hand-ins. Take them over?</source>
        <translation>%1 contiene calificaciones y comentarios que pusiste a estas entregas. ¿Quieres usarlos?</translation>
    </message>
    <message>
        <source>The Gradebook from Moodle or Canvas</source>
        <translation>El libro de calificaciones de Moodle o Canvas</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv)</source>
        <translation>Libros de calificaciones (*.csv)</translation>
    </message>
    <message>
        <source>Add the zip of submissions just as Moodle or Canvas gives it, or a folder of hand-ins. You can also drop them here.

Then add the site’s gradebook. It shows who is missing, and takes the grades back.</source>
        <translation>Añade el zip de entregas tal como lo da Moodle o Canvas, o una carpeta de entregas. También puedes soltarlos aquí.

Después añade el libro de calificaciones del aula virtual. Muestra quién falta y sirve para subir las calificaciones.</translation>
    </message>
    <message>
        <source>&amp;Let This Hand-in Count</source>
        <translation>&amp;Usar esta entrega</translation>
    </message>
    <message>
        <source>Add a &amp;Zip or a File…</source>
        <translation>Añadir &amp;zip o archivo…</translation>
    </message>
    <message>
        <source>The Hand-ins</source>
        <translation>Las entregas</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.plab)</source>
        <translation>Entregas (*.zip *.plab)</translation>
    </message>
    <message>
        <source>Add a &amp;Folder…</source>
        <translation>Añadir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Add the &amp;Gradebook…</source>
        <translation>Añadir &amp;libro de calificaciones…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Ordenar por esta columna</translation>
    </message>
    <message>
        <source>Double-click a mark, or press Enter on it, to see that answer. Click a heading, or press F6, to sort. ✎ is a mark that you gave.</source>
        <translation>Haz doble clic en una calificación, o pulsa Intro, para ver esa respuesta. Haz clic en un encabezado, o pulsa F6, para ordenar. ✎ indica una calificación puesta por ti.</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>&amp;1  Hand-ins</source>
        <translation>&amp;1  Entregas</translation>
    </message>
    <message>
        <source>&amp;2  Answers</source>
        <translation>&amp;2  Respuestas</translation>
    </message>
    <message>
        <source>&amp;3  Results</source>
        <translation>&amp;3  Resultados</translation>
    </message>
    <message>
        <source>&amp;4  Return</source>
        <translation>&amp;4  Devolver</translation>
    </message>
    <message>
        <source>Marking: %1</source>
        <translation>Calificación: %1</translation>
    </message>
    <message>
        <source>Your latest marks are not saved. %1</source>
        <translation>Tus últimas calificaciones no están guardadas. %1</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <translation>Entregadas: %1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Faltan: %1</translation>
    </message>
    <message>
        <source>To look into: %1</source>
        <translation>Por revisar: %1</translation>
    </message>
    <message>
        <source>Average: %1 of %2</source>
        <translation>Media: %1 de %2</translation>
    </message>
    <message>
        <source>Answers to mark: %1</source>
        <translation>Respuestas por calificar: %1</translation>
    </message>
    <message>
        <source>All marked</source>
        <translation>Todo calificado</translation>
    </message>
    <message>
        <source>These marks still follow the key as it was. Choose Teach ▸ Mark Hand-ins to mark them again.</source>
        <translation>Estas calificaciones aún siguen el solucionario anterior. Elige Enseñar ▸ Calificar entregas para volver a calificarlas.</translation>
    </message>
    <message>
        <source>You gave this mark.</source>
        <translation>Tú pusiste esta calificación.</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Sin respuesta.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s):</source>
        <translation>
            <numerusform>%Ln estudiante:</numerusform>
            <numerusform>%Ln estudiantes:</numerusform>
        </translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>Con todos los puntos: %1 de %2</translation>
    </message>
    <message>
        <source>No answer: %1</source>
        <translation>Sin respuesta: %1</translation>
    </message>
    <message>
        <source>The class’s average so far is %1 of %2, or %3.</source>
        <translation>Por ahora, la media de la clase es %1 de %2, es decir, el %3.</translation>
    </message>
    <message>
        <source>The class’s average is %1 of %2, or %3.</source>
        <translation>La media de la clase es %1 de %2, es decir, el %3.</translation>
    </message>
    <message>
        <source>Students with an answer that may be somebody else’s: %1. The notes in the first tab name them.</source>
        <translation>Estudiantes con una respuesta que podría ser de otra persona: %1. Sus nombres están en los avisos de la primera pestaña.</translation>
    </message>
    <message>
        <source>Task, and the share of its points earned</source>
        <translation>Tarea y porcentaje de puntos logrado</translation>
    </message>
    <message>
        <source>Commonest wrong answers</source>
        <translation>Errores más comunes</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Deslices más comunes</translation>
    </message>
    <message>
        <source>The class’s results</source>
        <translation>Los resultados de la clase</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Column for the grades</source>
        <translation>Columna de calificaciones</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elige una columna</translation>
    </message>
    <message>
        <source>&amp;Column for the grades</source>
        <translation>&amp;Columna de calificaciones</translation>
    </message>
    <message>
        <source>Grades for the course site</source>
        <translation>Calificaciones para el aula virtual</translation>
    </message>
    <message>
        <source>Feedback for each student</source>
        <translation>Informe para cada estudiante</translation>
    </message>
    <message>
        <source>Save the &amp;Feedback…</source>
        <translation>Guardar &amp;informes…</translation>
    </message>
    <message>
        <source>The marks, for your own records</source>
        <translation>Las calificaciones, para tu registro</translation>
    </message>
    <message>
        <source>Save the &amp;Marks…</source>
        <translation>&amp;Guardar calificaciones…</translation>
    </message>
    <message>
        <source>A CSV file with every task’s points, and the notes.</source>
        <translation>Un archivo CSV con los puntos de cada tarea y los avisos.</translation>
    </message>
    <message>
        <source>A zip with a PDF for each student: their answers, the right ones, the working, the reasons and your comments. Students: %1.</source>
        <translation>Un zip con un PDF por estudiante: sus respuestas, las correctas, los cálculos, las razones y tus comentarios. Estudiantes: %1.</translation>
    </message>
    <message>
        <source>Save the Filled &amp;Gradebook…</source>
        <translation>Guardar &amp;libro rellenado…</translation>
    </message>
    <message>
        <source>In Moodle, choose “Download grading worksheet” in the assignment. In Canvas, export the gradebook. Add that file, and the grades are filled into a copy of it.</source>
        <translation>En Moodle, elige «Descargar la hoja de calificaciones» en la tarea. En Canvas, exporta el libro de calificaciones. Añade ese archivo y las calificaciones se escribirán en una copia.</translation>
    </message>
    <message>
        <source>Choose the column that takes this assignment’s grades.</source>
        <translation>Elige la columna donde van las calificaciones de este trabajo.</translation>
    </message>
    <message>
        <source>Students who get a grade: %1 of %2. Full marks, which are %3, become %4 there. Every other cell stays as it is.</source>
        <translation>Estudiantes que reciben calificación: %1 de %2. La puntuación máxima, %3, equivale allí a %4. Las demás celdas no cambian.</translation>
    </message>
    <message>
        <source>%1 is needed for marking. Choose another name.</source>
        <translation>%1 hace falta para calificar. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Save the Filled Gradebook</source>
        <translation>Guardar el libro de calificaciones rellenado</translation>
    </message>
    <message>
        <source>%1-grades</source>
        <translation>%1-libro-calificaciones</translation>
    </message>
    <message>
        <source>In Moodle, choose “Upload grading worksheet”.</source>
        <translation>En Moodle, elige «Subir hoja de calificaciones».</translation>
    </message>
    <message>
        <source>In Canvas, import it into the gradebook.</source>
        <translation>En Canvas, impórtalo en el libro de calificaciones.</translation>
    </message>
    <message>
        <source>Save the Feedback</source>
        <translation>Guardar los informes</translation>
    </message>
    <message>
        <source>%1-feedback</source>
        <translation>%1-informes</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Archivos zip (*.zip)</translation>
    </message>
    <message>
        <source>Writing the feedback…</source>
        <translation>Escribiendo los informes…</translation>
    </message>
    <message>
        <source>In Moodle, choose “Upload multiple feedback files in a zip”.</source>
        <translation>En Moodle, elige «Subir varios archivos de retroalimentación en un zip».</translation>
    </message>
    <message>
        <source>In Canvas, choose “Re-Upload Submissions”.</source>
        <translation>En Canvas, elige «Volver a cargar entregas».</translation>
    </message>
    <message>
        <source>%1-marks</source>
        <translation>%1-calificaciones</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Hoja %1</translation>
    </message>
    <message>
        <source>Sheets: %1</source>
        <translation>Hojas: %1</translation>
    </message>
    <message>
        <source>Only the first sheets are shown here.</source>
        <translation>Aquí solo se muestran las primeras hojas.</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Maquetando…</translation>
    </message>
    <message>
        <source>Pages and tasks to print</source>
        <translation>Páginas y tareas que imprimir</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todo</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Nada</translation>
    </message>
    <message>
        <source>Needs the program: %1</source>
        <translation>Necesita el programa: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Ample</source>
        <translation>Amplio</translation>
    </message>
    <message>
        <source>All variants in &amp;one PDF, with one key</source>
        <translation>Todas las variantes en &amp;un PDF, con un solucionario</translation>
    </message>
    <message>
        <source>&amp;Room for working</source>
        <translation>&amp;Espacio para cálculos</translation>
    </message>
    <message>
        <source>Tasks on pages with other numbers in each variant: %1 of %2. Those pages are marked with ↻.</source>
        <translation>Tareas en páginas con otros números en cada variante: %1 de %2. Esas páginas llevan la marca ↻.</translation>
    </message>
    <message>
        <source>%1, answered</source>
        <translation>%1, respondida</translation>
    </message>
    <message>
        <source>Save the Hand-in</source>
        <translation>Guardar la entrega</translation>
    </message>
    <message>
        <source>Export N&amp;umbers</source>
        <translation>Exportar nú&amp;meros</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Nueva lección…</translation>
    </message>
    <message>
        <source>A student would now save a file that is named after them. The preview saves nothing.</source>
        <translation>Ahora el estudiante guardaría un archivo con su nombre. La vista previa no guarda nada.</translation>
    </message>
    <message>
        <source>Open the lesson that you set first. This one has no tasks to mark.</source>
        <translation>Abre primero la lección que asignaste. Esta no tiene tareas que calificar.</translation>
    </message>
    <message>
        <source>Your marks will be kept in a file beside the lesson, so save the lesson first.</source>
        <translation>Tus calificaciones se guardarán en un archivo junto a la lección, así que guarda primero la lección.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Página %1: %2</translation>
    </message>
    <message>
        <source>Another window is marking with %1. Go on there, or close it.</source>
        <translation>Otra ventana está calificando con %1. Continúa en ella o ciérrala.</translation>
    </message>
    <message>
        <source>Your marks are kept in %1, which cannot be written. Save the lesson in a folder of your own first.</source>
        <translation>Tus calificaciones se guardan en %1, donde no se puede escribir. Guarda primero la lección en una carpeta tuya.</translation>
    </message>
    <message>
        <source>The diagram shows a network with its weights, and the table shows the rows that go into it.</source>
        <translation>El diagrama muestra una red con sus pesos, y la tabla, las filas que entran en ella.</translation>
    </message>
    <message>
        <source>Work out these numbers.</source>
        <translation>Calcula estos números.</translation>
    </message>
    <message>
        <source>Learning by hand</source>
        <translation>Aprendizaje a mano</translation>
    </message>
    <message>
        <source>The network starts from the weights on show, and takes the rows of the table in turn.</source>
        <translation>La red parte de los pesos que se muestran y toma las filas de la tabla por turno.</translation>
    </message>
    <message>
        <source>Work out each step.</source>
        <translation>Calcula cada paso.</translation>
    </message>
    <message>
        <source>Find weights that get every row right.</source>
        <translation>Halla pesos que acierten todas las filas.</translation>
    </message>
    <message>
        <source>Design a network</source>
        <translation>Diseña una red</translation>
    </message>
    <message>
        <source>The table shows what the network should answer. [Type your weights, and watch the rows.]{.screen}</source>
        <translation>La tabla muestra lo que debe responder la red. [Escribe tus pesos y observa las filas.]{.screen}</translation>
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
        <translation>Una pregunta</translation>
    </message>
    <message>
        <source>Which of these can a single neuron not compute?</source>
        <translation>¿Cuál de estas funciones no puede calcular una sola neurona?</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Con tus palabras</translation>
    </message>
    <message>
        <source>Explain why a single neuron cannot compute XOR.</source>
        <translation>Explica por qué una sola neurona no puede calcular XOR.</translation>
    </message>
    <message>
        <source>Words, formulas and pictures, with no task.</source>
        <translation>Texto, fórmulas e imágenes, sin tarea.</translation>
    </message>
    <message>
        <source>A network</source>
        <translation>Una red</translation>
    </message>
    <message>
        <source>A diagram and its table, with numbers to work out.</source>
        <translation>Un diagrama y su tabla, con números que calcular.</translation>
    </message>
    <message>
        <source>A calculation</source>
        <translation>Un cálculo</translation>
    </message>
    <message>
        <source>Training by hand, marked step by step.</source>
        <translation>Entrenamiento a mano, calificado paso a paso.</translation>
    </message>
    <message>
        <source>A design task</source>
        <translation>Una tarea de diseño</translation>
    </message>
    <message>
        <source>The student finds weights that get every row right.</source>
        <translation>El estudiante halla pesos que acierten todas las filas.</translation>
    </message>
    <message>
        <source>A written question</source>
        <translation>Una pregunta abierta</translation>
    </message>
    <message>
        <source>An answer in words, for which you award the points.</source>
        <translation>Una respuesta redactada, que puntúas tú.</translation>
    </message>
    <message>
        <source>A choice question</source>
        <translation>Una pregunta con opciones</translation>
    </message>
    <message>
        <source>Options to choose from, one of which is right.</source>
        <translation>Varias opciones para elegir, una de ellas correcta.</translation>
    </message>
    <message>
        <source>The options; tick what is right</source>
        <translation>Las opciones; marca las correctas</translation>
    </message>
    <message>
        <source>Option %1 is right</source>
        <translation>La opción %1 es correcta</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Remove option %1</source>
        <translation>Quitar la opción %1</translation>
    </message>
    <message>
        <source>Feedback on option %1</source>
        <translation>Comentario de la opción %1</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Añadir opción</translation>
    </message>
    <message>
        <source>Feedback, if you like</source>
        <translation>Comentario opcional</translation>
    </message>
    <message>
        <source>The blanks to fill in</source>
        <translation>Las casillas que completar</translation>
    </message>
    <message>
        <source>Answer of blank %1</source>
        <translation>Respuesta de la casilla %1</translation>
    </message>
    <message>
        <source>Type a number, or pick</source>
        <translation>Escribe un número o elige</translation>
    </message>
    <message>
        <source>List…</source>
        <translation>Lista…</translation>
    </message>
    <message>
        <source>Choose the answer of blank %1 from a list</source>
        <translation>Elegir de una lista la respuesta de la casilla %1</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>at a figure</comment>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>Point at the answer of blank %1 in a figure</source>
        <translation>Señalar en una figura la respuesta de la casilla %1</translation>
    </message>
    <message>
        <source>Label of blank %1</source>
        <translation>Etiqueta de la casilla %1</translation>
    </message>
    <message>
        <source>Feedback on blank %1</source>
        <translation>Comentario de la casilla %1</translation>
    </message>
    <message>
        <source>Remove blank %1</source>
        <translation>Quitar la casilla %1</translation>
    </message>
    <message>
        <source>Formulas and signs</source>
        <translation>Fórmulas y signos</translation>
    </message>
    <message>
        <source>A formula on a line of its own</source>
        <translation>Una fórmula en su propia línea</translation>
    </message>
    <message>
        <source>words</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>Words for the screen only</source>
        <translation>Texto solo para la pantalla</translation>
    </message>
    <message>
        <source>Words for a printed worksheet only</source>
        <translation>Texto solo para la hoja impresa</translation>
    </message>
    <message>
        <source>Formula…</source>
        <translation>Fórmula…</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Imagen…</translation>
    </message>
    <message>
        <source>Choose from a &amp;List…</source>
        <translation>Elegir de una &amp;lista…</translation>
    </message>
    <message>
        <source>&amp;Point at It in a Figure</source>
        <translation>&amp;Señalar en una figura</translation>
    </message>
    <message>
        <source>Insert a formula, or words for screen or paper only</source>
        <translation>Insertar una fórmula, o texto solo para pantalla o papel</translation>
    </message>
    <message>
        <source>Insert a number that the program works out</source>
        <translation>Insertar un número que calcula el programa</translation>
    </message>
    <message>
        <source>Insert a picture from a file. You can also paste one.</source>
        <translation>Insertar una imagen de un archivo. También puedes pegarla.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Click a neuron, a weight or a row in the page’s figures or tables. Escape cancels.</source>
        <translation>Haz clic en una neurona, un peso o una fila de las figuras o tablas de la página. Esc cancela.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>You are only trying the numbers on show. Students, slides and other pages will not get them unless you say so:</source>
        <translation>Solo estás probando estos números. Los estudiantes, las diapositivas y otras páginas no los recibirán si no lo indicas:</translation>
    </message>
    <message>
        <source>Use these weights as the solution</source>
        <translation>Usar estos pesos como solución</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>no single one</source>
        <translation>no es única</translation>
    </message>
    <message>
        <source>0 and 1</source>
        <translation>0 y 1</translation>
    </message>
    <message>
        <source>−1 and +1</source>
        <translation>−1 y +1</translation>
    </message>
    <message>
        <source>Converts the two-valued inputs, hard limiters and weights of every page, so that each gives the same answers.</source>
        <translation>Convierte las entradas de dos valores, las funciones umbral y los pesos de todas las páginas, de modo que cada una dé las mismas respuestas.</translation>
    </message>
    <message>
        <source>A choice here changes every page that it applies to. Your own text is not rewritten.</source>
        <translation>Lo que elijas aquí cambia todas las páginas a las que se aplique. Tu propio texto no se reescribe.</translation>
    </message>
    <message>
        <source>Inputs’ letter</source>
        <translation>Letra de entradas</translation>
    </message>
    <message>
        <source>The numbers are converted, but not your words or typed answers. Read these pages again: %1.</source>
        <translation>Se han convertido los números, pero no tu texto ni las respuestas que escribiste. Relee estas páginas: %1.</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Crear</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>La primera página</translation>
    </message>
    <message>
        <source>You can change all of it, and add more pages of any kind.</source>
        <translation>Puedes cambiarlo todo y añadir más páginas de cualquier tipo.</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>A copy of this page</source>
        <translation>Una copia de esta página</translation>
    </message>
    <message>
        <source>The sandbox, as a page</source>
        <translation>El taller, como página</translation>
    </message>
    <message>
        <source>A practice problem</source>
        <translation>Un problema de práctica</translation>
    </message>
    <message>
        <source>Give This Page the Sandbox’s Experiment</source>
        <translation>Usar aquí el experimento del taller</translation>
    </message>
    <message>
        <source>Write *italics* and **bold**. A formula is TeX between dollar signs, as in $x_1$. You can paste a picture, or drop one here.</source>
        <translation>Escribe *cursiva* y **negrita**. Una fórmula es TeX entre signos de dólar, como $x_1$. Puedes pegar una imagen o soltarla aquí.</translation>
    </message>
    <message>
        <source>This is the page as it is saved, for those who would rather type it. Comments are not kept.</source>
        <translation>Esta es la página tal como se guarda, para quien prefiera escribirla. Los comentarios no se conservan.</translation>
    </message>
    <message>
        <source>Inputs to plot</source>
        <translation>Entradas de los ejes</translation>
    </message>
    <message>
        <source>The weights that it is about</source>
        <translation>Los pesos de los que trata</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Capa oculta</translation>
    </message>
    <message>
        <source>Number of starts</source>
        <translation>Número de inicios</translation>
    </message>
    <message>
        <source>Epochs for each</source>
        <translation>Épocas por inicio</translation>
    </message>
    <message>
        <source>Students can drag the lines</source>
        <translation>Se pueden arrastrar las rectas</translation>
    </message>
    <message>
        <source>Students can move, add and erase points</source>
        <translation>Se pueden mover, añadir y borrar puntos</translation>
    </message>
    <message>
        <source>Keep the perceptron’s last lines in view</source>
        <translation>Mantener las últimas rectas del perceptrón</translation>
    </message>
    <message>
        <source>Tag the selected row with the guess</source>
        <translation>Rotular la fila elegida con la predicción</translation>
    </message>
    <message>
        <source>Draw the boundary in green</source>
        <translation>Dibujar la frontera en verde</translation>
    </message>
    <message>
        <source>Draw the weight vector</source>
        <translation>Dibujar el vector de pesos</translation>
    </message>
    <message>
        <source>Join the points of each class</source>
        <translation>Unir los puntos de cada clase</translation>
    </message>
    <message>
        <source>Draw the output neuron’s line too</source>
        <translation>Dibujar también la recta de la salida</translation>
    </message>
    <message>
        <source>Mark the margin</source>
        <translation>Marcar el margen</translation>
    </message>
    <message>
        <source>Among many points, draw fewer marks</source>
        <translation>Con muchos puntos, dibujar menos marcas</translation>
    </message>
    <message>
        <source>Draw the bent grid of inputs</source>
        <translation>Dibujar la malla de entradas deformada</translation>
    </message>
    <message>
        <source>Give the links arrowheads</source>
        <translation>Poner flechas en las conexiones</translation>
    </message>
    <message>
        <source>Give the biases a node of their own</source>
        <translation>Dar a los sesgos un nodo propio</translation>
    </message>
    <message>
        <source>Name the weights</source>
        <translation>Nombrar los pesos</translation>
    </message>
    <message>
        <source>Show each neuron’s map in its node</source>
        <translation>Mostrar el mapa de cada neurona en su nodo</translation>
    </message>
    <message>
        <source>Students can add and remove neurons</source>
        <translation>Se pueden añadir y quitar neuronas</translation>
    </message>
    <message>
        <source>Draw the hidden neurons’ outputs too</source>
        <translation>Dibujar también las salidas ocultas</translation>
    </message>
    <message>
        <source>Lift the points by the third input</source>
        <translation>Elevar los puntos según la tercera entrada</translation>
    </message>
    <message>
        <source>Add a column for the output’s sum</source>
        <translation>Añadir columna para la suma de la salida</translation>
    </message>
    <message>
        <source>Add a column for each hidden neuron</source>
        <translation>Añadir una columna por neurona oculta</translation>
    </message>
    <message>
        <source>Draw the slope too</source>
        <translation>Dibujar también la pendiente</translation>
    </message>
    <message>
        <source>Compare the two losses instead</source>
        <translation>Comparar en su lugar las dos pérdidas</translation>
    </message>
    <message>
        <source>Compare hard limiters with sigmoids</source>
        <translation>Comparar funciones umbral y sigmoides</translation>
    </message>
    <message>
        <source>Draw the tangent</source>
        <translation>Dibujar la tangente</translation>
    </message>
    <message>
        <source>Draw the gradient</source>
        <translation>Dibujar el gradiente</translation>
    </message>
    <message>
        <source>Students can redraw the targets</source>
        <translation>Se pueden redibujar los objetivos</translation>
    </message>
    <message>
        <source>Draw each hidden neuron’s share</source>
        <translation>Dibujar el aporte de cada neurona oculta</translation>
    </message>
    <message>
        <source>Draw each row’s error</source>
        <translation>Dibujar el error de cada fila</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Magnitudes</translation>
    </message>
    <message>
        <source>Choose a Quantity</source>
        <translation>Elegir una magnitud</translation>
    </message>
    <message>
        <source>the selected one</source>
        <translation>la seleccionada</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Fila</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>Inputs and targets</source>
        <translation>Entradas y objetivos</translation>
    </message>
    <message>
        <source>Draw round weights</source>
        <translation>Sortear pesos redondos</translation>
    </message>
    <message>
        <source>Set all to zero</source>
        <translation>Todos a cero</translation>
    </message>
    <message>
        <source>The page has</source>
        <translation>La página tiene</translation>
    </message>
    <message>
        <source>only text</source>
        <translation>solo texto</translation>
    </message>
    <message>
        <source>data and a network</source>
        <translation>datos y una red</translation>
    </message>
    <message>
        <source>Tab to set up</source>
        <translation>Pestaña que ajustar</translation>
    </message>
    <message>
        <source>Give the page data or a network, and it can show figures and ask for numbers that the program works out.</source>
        <translation>Dale a la página datos o una red, y podrá mostrar figuras y pedir números que calcula el programa.</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Pestañas</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>La red</translation>
    </message>
    <message>
        <source>Tabs let a student switch between several setups on one page. Each has its own data, network and training.</source>
        <translation>Las pestañas permiten al estudiante alternar entre varias configuraciones en una página. Cada una tiene sus datos, su red y su entrenamiento.</translation>
    </message>
    <message>
        <source>Tab’s title</source>
        <translation>Título de pestaña</translation>
    </message>
    <message>
        <source>Add a copy of this setup as a tab</source>
        <translation>Copiar estos ajustes en otra pestaña</translation>
    </message>
    <message>
        <source>Remove this tab</source>
        <translation>Quitar esta pestaña</translation>
    </message>
    <message>
        <source>Panels beside it</source>
        <translation>Paneles al lado</translation>
    </message>
    <message>
        <source>Panel options</source>
        <translation>Opciones del panel</translation>
    </message>
    <message>
        <source>Range of the axes</source>
        <translation>Límites de los ejes</translation>
    </message>
    <message>
        <source>Two numbers, low and high; or four: left, right, bottom and top</source>
        <translation>Dos números, mínimo y máximo; o cuatro: izquierda, derecha, abajo y arriba</translation>
    </message>
    <message>
        <source>What is hidden</source>
        <translation>Lo que se oculta</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>On a worksheet</source>
        <translation>En hoja impresa</translation>
    </message>
    <message>
        <source>if it can be done on paper</source>
        <translation>si se puede hacer en papel</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>never</source>
        <comment>printed on a worksheet</comment>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Tick the steps that are shown worked</source>
        <translation>Marca los pasos que se dan resueltos</translation>
    </message>
    <message>
        <source>Remove the solution’s weights</source>
        <translation>Quitar los pesos de la solución</translation>
    </message>
    <message>
        <source>Each output within</source>
        <translation>Error máx. por salida</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Judge it on the test rows</source>
        <translation>Evaluar con las filas de prueba</translation>
    </message>
    <message>
        <source>Help and feedback</source>
        <translation>Ayuda y comentarios</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>%1, update %2</source>
        <translation>%1, actualización %2</translation>
    </message>
    <message>
        <source>%1, update %2, row %3</source>
        <translation>%1, actualización %2, fila %3</translation>
    </message>
    <message>
        <source>number of rows that are right</source>
        <translation>número de filas correctas</translation>
    </message>
    <message>
        <source>share of rows that are right</source>
        <translation>proporción de filas correctas</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>número de filas</translation>
    </message>
    <message>
        <source>loss on the test rows</source>
        <translation>pérdida en las filas de prueba</translation>
    </message>
    <message>
        <source>share of test rows that are right</source>
        <translation>proporción de filas de prueba correctas</translation>
    </message>
    <message>
        <source>number of test rows</source>
        <translation>número de filas de prueba</translation>
    </message>
    <message>
        <source>epochs done</source>
        <translation>épocas completadas</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>tasa de aprendizaje</translation>
    </message>
    <message>
        <source>number of hidden neurons</source>
        <translation>número de neuronas ocultas</translation>
    </message>
    <message>
        <source>number of weights and biases</source>
        <translation>número de pesos y sesgos</translation>
    </message>
    <message>
        <source>mistakes in the last epoch</source>
        <translation>errores en la última época</translation>
    </message>
    <message>
        <source>mistakes so far</source>
        <translation>errores hasta ahora</translation>
    </message>
    <message>
        <source>radius of the data</source>
        <translation>radio de los datos</translation>
    </message>
    <message>
        <source>margin of the data</source>
        <translation>margen de los datos</translation>
    </message>
    <message>
        <source>bound on the perceptron’s mistakes</source>
        <translation>cota de errores del perceptrón</translation>
    </message>
    <message>
        <source>slope for the %1</source>
        <translation>pendiente respecto al %1</translation>
    </message>
    <message>
        <source>input %1</source>
        <comment>a quantity</comment>
        <translation>entrada %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <comment>a quantity</comment>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <comment>a quantity</comment>
        <translation>salida %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <comment>a quantity</comment>
        <translation>suma %1</translation>
    </message>
    <message>
        <source>blame %1</source>
        <comment>a quantity</comment>
        <translation>culpa %1</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Toda la ejecución</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Culpa</translation>
    </message>
    <message>
        <source>%1 is not CSV in UTF-8. Use the gradebook as the site gives it, or save it from your spreadsheet as “CSV UTF-8”.</source>
        <translation>%1 no es un CSV en UTF-8. Usa el libro de calificaciones tal como lo da el aula virtual, o guárdalo desde tu hoja de cálculo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>%1 is neither Moodle’s grading worksheet nor Canvas’s gradebook, or it lists no students, or it has lines above its headings. In Moodle, choose “Download grading worksheet” in the assignment; in Canvas, export the gradebook.</source>
        <translation>%1 no es la hoja de calificaciones de Moodle ni el libro de calificaciones de Canvas, o no incluye estudiantes, o tiene líneas antes de los encabezados. En Moodle, elige «Descargar la hoja de calificaciones» en la tarea; en Canvas, exporta el libro de calificaciones.</translation>
    </message>
    <message>
        <source>The gradebook has more than the limit of %L1 cells.</source>
        <translation>El libro de calificaciones supera el límite de %L1 celdas.</translation>
    </message>
    <message>
        <source>%1 has no column for a grade in points. Give the assignment points on the site, and download the gradebook again.</source>
        <translation>%1 no tiene ninguna columna para una calificación en puntos. Asigna puntos a la tarea en el aula virtual y vuelve a descargar el libro de calificaciones.</translation>
    </message>
    <message>
        <source>%1 has several columns that could take the grade. Name one of %2.</source>
        <translation>%1 tiene varias columnas donde podría ir la calificación. Indica una de estas: %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2 for a grade. It has %3.</source>
        <translation>%1 no tiene la columna %2 para una calificación. Tiene %3.</translation>
    </message>
    <message>
        <source>the answer is identical to that of %1</source>
        <translation>la respuesta es idéntica a la de %1</translation>
    </message>
    <message>
        <source>the answer fits the personal numbers of %1</source>
        <translation>la respuesta encaja con los números personales de %1</translation>
    </message>
    <message>
        <source>the answer has changed since you marked it</source>
        <translation>la respuesta ha cambiado desde que la calificaste</translation>
    </message>
    <message>
        <source>still to be marked</source>
        <translation>aún por calificar</translation>
    </message>
    <message>
        <source>Excused in the gradebook, and left so: %1.</source>
        <translation>Con exención en el libro de calificaciones, que se mantiene: %1.</translation>
    </message>
    <message>
        <source>No grade, since nothing was handed in: %1.</source>
        <translation>Sin calificación, porque no hay entrega: %1.</translation>
    </message>
    <message>
        <source>No grade, since the file is no hand-in or cannot be read: %1.</source>
        <translation>Sin calificación, porque el archivo no es una entrega o no se puede leer: %1.</translation>
    </message>
    <message>
        <source>No grade, since they were not found in the gradebook: %1.</source>
        <translation>Sin calificación, por no figurar en el libro de calificaciones: %1.</translation>
    </message>
    <message>
        <source>No grade until you choose which of their hand-ins counts: %1.</source>
        <translation>Sin calificación hasta que elijas cuál de sus entregas cuenta: %1.</translation>
    </message>
    <message>
        <source>No grade yet, since an answer is still to be marked: %1.</source>
        <translation>Aún sin calificación, porque falta calificar una respuesta: %1.</translation>
    </message>
    <message>
        <source>This column already has a grade, which is replaced, for: %1.</source>
        <translation>Esta columna ya tiene una calificación, que se reemplaza, para: %1.</translation>
    </message>
    <message>
        <source>None of the students who handed in is in this gradebook. It may be that of another course or assignment.</source>
        <translation>Ninguno de los estudiantes que entregaron figura en este libro de calificaciones. Puede que sea de otro curso o de otro trabajo.</translation>
    </message>
    <message>
        <source>No feedback until you choose which of their hand-ins counts: %1.</source>
        <translation>Sin informe hasta que elijas cuál de sus entregas cuenta: %1.</translation>
    </message>
    <message>
        <source>The feedback has no total, since an answer is still to be marked: %1.</source>
        <translation>El informe no lleva total, porque falta calificar una respuesta: %1.</translation>
    </message>
    <message>
        <source>The site cannot match their feedback, so take it from the zip and send it yourself: %1.</source>
        <translation>El aula virtual no puede asignar su informe, así que sácalo del zip y envíalo tú: %1.</translation>
    </message>
    <message>
        <source>There is no hand-in to write feedback for.</source>
        <translation>No hay ninguna entrega para la que escribir un informe.</translation>
    </message>
    <message>
        <source>Found in the gradebook by the typed name.</source>
        <translation>Se encontró en el libro de calificaciones por el nombre escrito.</translation>
    </message>
    <message>
        <source>Several students in the gradebook have this name.</source>
        <translation>Varios estudiantes del libro de calificaciones tienen este nombre.</translation>
    </message>
    <message>
        <source>Not in the gradebook.</source>
        <translation>No figura en el libro de calificaciones.</translation>
    </message>
    <message>
        <source>Participant %1</source>
        <translation>Participante %1</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>Con retraso.</translation>
    </message>
    <message>
        <source>The typed name, %1, is not the site’s.</source>
        <translation>El nombre escrito, %1, no es el del aula virtual.</translation>
    </message>
    <message>
        <source>%1 is set aside for another file of this student’s.</source>
        <translation>%1 se aparta en favor de otro archivo de este estudiante.</translation>
    </message>
    <message>
        <source>%1 is one of several files of this student’s. Choose the one that counts.</source>
        <translation>%1 es uno de varios archivos de este estudiante. Elige el que cuenta.</translation>
    </message>
    <message>
        <source>Nothing handed in.</source>
        <translation>Sin entrega.</translation>
    </message>
    <message>
        <source>The zip could not be packed.</source>
        <translation>No se pudo crear el zip.</translation>
    </message>
    <message>
        <source>● %1: answered</source>
        <translation>● %1: respondido</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Informe para %1</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>aún sin calificar</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>De tu docente</translation>
    </message>
    <message>
        <source>Your teacher has set these points.</source>
        <translation>Tu docente ha puesto estos puntos.</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tarea %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Your weights</source>
        <translation>Tus pesos</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>(✓) follows rightly from an earlier mistake, and counts.</source>
        <translation>(✓) se deduce correctamente de un error anterior, y cuenta.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculos</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>Una buena respuesta</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>This does not count: %1.</source>
        <translation>Esto no cuenta: %1.</translation>
    </message>
    <message>
        <source>No page is chosen for printing.</source>
        <translation>No se ha elegido ninguna página para imprimir.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Student number:</source>
        <translation>N.º de estudiante:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Puntos:</translation>
    </message>
    <message>
        <source>Conventions of this page only</source>
        <translation>Convenciones solo de esta página</translation>
    </message>
    <message>
        <source>Test rows and features</source>
        <translation>Filas de prueba y atributos</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>%1 de %2 respondidas</translation>
    </message>
    <message>
        <source>This task needs options to choose from, and one must be correct.</source>
        <translation>Esta tarea necesita opciones para elegir, y una debe ser correcta.</translation>
    </message>
    <message>
        <source>This task needs at least one number to ask for, with its answer.</source>
        <translation>Esta tarea necesita al menos un número que pedir, con su respuesta.</translation>
    </message>
    <message>
        <source>Each blank needs an answer. Type a number, or choose one of the page’s quantities.</source>
        <translation>Cada casilla necesita una respuesta. Escribe un número o elige una de las magnitudes de la página.</translation>
    </message>
    <message>
        <source>The task’s blank %1 asks for a quantity that this page does not have. Give it another answer.</source>
        <translation>La casilla %1 de la tarea pide una magnitud que esta página no tiene. Dale otra respuesta.</translation>
    </message>
    <message>
        <source>The answer of blank %1 is no number, and this page has no quantity %2.</source>
        <translation>La respuesta de la casilla %1 no es un número, y esta página no tiene la magnitud %2.</translation>
    </message>
    <message>
        <source>This kind of task needs a network that learns. The editor’s Setup tab sets the training rule.</source>
        <translation>Este tipo de tarea necesita una red que aprenda. La regla de entrenamiento se elige en la pestaña Ajustes del editor.</translation>
    </message>
    <message>
        <source>This task is judged on the test rows, but the data has none.</source>
        <translation>Esta tarea se evalúa con las filas de prueba, pero los datos no tienen ninguna.</translation>
    </message>
    <message>
        <source>A row can be right or wrong only if the targets are classes: all 0 or 1, or all −1 or 1. For other targets, ask for a loss to reach.</source>
        <translation>Una fila solo puede ser correcta o incorrecta si los objetivos son clases: todos 0 o 1, o todos −1 o 1. Con otros objetivos, pide alcanzar una pérdida.</translation>
    </message>
    <message>
        <source>This task needs the weights that the student must set. Type them into the page, and press “Use the weights on show as the solution”.</source>
        <translation>Esta tarea necesita los pesos que debe poner el estudiante. Escríbelos en la página y pulsa «Usar los pesos actuales como solución».</translation>
    </message>
    <message>
        <source>This kind of task needs a network. The editor’s Setup tab gives the page one.</source>
        <translation>Este tipo de tarea necesita una red. Puedes añadirla en la pestaña Ajustes del editor.</translation>
    </message>
    <message>
        <source>First wrong at %1</source>
        <translation>Primer error en %1</translation>
    </message>
    <message>
        <source>(given)</source>
        <translation>(dado)</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>Se cumple el objetivo.</translation>
    </message>
    <message>
        <source>%1: no answer</source>
        <translation>%1: sin respuesta</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 punto</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Hidden neurons: %1</source>
        <translation>Neuronas ocultas: %1</translation>
    </message>
    <message>
        <source>Learning rate: %1</source>
        <translation>Tasa de aprendizaje: %1</translation>
    </message>
    <message>
        <source>Penalty: %1</source>
        <translation>Penalización: %1</translation>
    </message>
    <message>
        <source>Epochs: %1</source>
        <translation>Épocas: %1</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>Una solución:</translation>
    </message>
    <message>
        <source>The curve in the figure</source>
        <translation>La curva de la figura</translation>
    </message>
    <message>
        <source>The sketch in the figure</source>
        <translation>El esbozo de la figura</translation>
    </message>
    <message>
        <source>The side that holds %1</source>
        <translation>El lado que contiene %1</translation>
    </message>
    <message>
        <source>The line through %1 and %2</source>
        <translation>La recta que pasa por %1 y %2</translation>
    </message>
    <message>
        <source>The network has no weight at layer %1, neuron %2, input %3.</source>
        <translation>La red no tiene ningún peso en la capa %1, neurona %2, entrada %3.</translation>
    </message>
    <message>
        <source>The solution is for a tab that the page does not have.</source>
        <translation>La solución es para una pestaña que la página no tiene.</translation>
    </message>
    <message>
        <source>The solution resizes the hidden layer, but the network has none.</source>
        <translation>La solución cambia el tamaño de la capa oculta, pero la red no tiene ninguna.</translation>
    </message>
    <message>
        <source>The solution’s weights do not have the network’s shape: a row for each neuron of each layer.</source>
        <translation>Los pesos de la solución no tienen la forma de la red: una fila por cada neurona de cada capa.</translation>
    </message>
    <message>
        <source>The tab that is to stand beside the others does not exist.</source>
        <translation>La pestaña que debe ir junto a las demás no existe.</translation>
    </message>
    <message>
        <source>A sandbox page needs data and a network, and can have no tabs or tasks.</source>
        <translation>Una página de taller necesita datos y una red, y no admite pestañas ni tareas.</translation>
    </message>
    <message>
        <source>%1 will show as it is typed, since this page has no data.</source>
        <translation>%1 se mostrará tal como está escrito, porque esta página no tiene datos.</translation>
    </message>
    <message>
        <source>%1 is not a quantity of this page, and will show as it is typed. The Quantity button lists them.</source>
        <translation>%1 no es una magnitud de esta página y se mostrará tal como está escrito. El botón Magnitud las enumera.</translation>
    </message>
    <message>
        <source>%1 is not a quantity of this page. Did you mean %2?</source>
        <translation>%1 no es una magnitud de esta página. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>The solution of task (%1) does not solve it now. Solve the page and use those weights as the solution, or remove the old ones in the Task tab.</source>
        <translation>La solución de la tarea (%1) ya no la resuelve. Resuelve la página y usa esos pesos como solución, o quita los antiguos en la pestaña Tarea.</translation>
    </message>
    <message>
        <source>differs between pages</source>
        <translation>varía según la página</translation>
    </message>
    <message>
        <source>The students’ copy is saved as %1. It is worth %2.</source>
        <translation>La copia para estudiantes se ha guardado como %1. Vale %2.</translation>
    </message>
    <message>
        <source>Your solution is now in the key. The page is back at the start that students will get.</source>
        <translation>Tu solución ya está en el solucionario. La página vuelve al inicio que recibirán los estudiantes.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <comment>to the student before</comment>
        <translation>‹ Anterior</translation>
    </message>
    <message>
        <source>Next ›</source>
        <comment>student</comment>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>a page</comment>
        <translation>Añadir</translation>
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
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation>La función umbral</translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation>Donde la suma es cero</translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation>Construye AND</translation>
    </message>
    <message>
        <source>[Move the line, or type weights, until no ring is left.]{.screen}[Find a bias and two weights that get all four rows right.]{.paper}</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>[Mueve la recta, o escribe pesos, hasta que no queden anillos.]{.screen}[Halla un sesgo y dos pesos que acierten las cuatro filas.]{.paper}</translation>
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
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation>Haz una puerta NAND.</translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>Cambia el signo de los tres números.</translation>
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
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>Arregla la puerta OR para la codificación −1/+1.</translation>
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
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>Muestra que estas dos nubes son linealmente separables.</translation>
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
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Sí, con dos pesos lo bastante pequeños.</translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>Sí, si un peso es negativo.</translation>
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
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation>Actualizar a mano</translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation>Errores en cada época</translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation>Bastan unas pocas épocas.</translation>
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
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation>¿Importa la tasa?</translation>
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
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation>Si las nubes se solapan</translation>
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
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>Moverse sin fin.</translation>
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
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation>Sepáralo con una recta</translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>Aísla una sola esquina.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation>Fila a fila</translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation>Época a época</translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation>Filas erróneas en su turno</translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation>¿Es raro el problema?</translation>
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
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>¿Por qué falla el perceptrón con XOR?</translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Su tasa de aprendizaje es inadecuada.</translation>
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
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation>Cuenta un peso por conexión y un sesgo por neurona. Las entradas no son neuronas.</translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation>Tres filas, ¿tres rectas?</translation>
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
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Ninguna recta puede; lo demostraste en la lección anterior.</translation>
    </message>
    <message>
        <source>Nothing: it only repeats $h_2$.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Nada: solo repite $h_2$.</translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation>Cambia un número</translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation>Arréglala</translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation>Un sesgo de 1 deja la recta en medio.</translation>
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
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>La salida necesita OR en codificación ±1: sesgo positivo y dos pesos positivos.</translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation>Dos detectores de esquina alimentan una puerta OR.</translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>¿Qué es cierto de las funciones umbral?</translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Nunca pueden calcular XOR.</translation>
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
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation>Otro camino</translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation>Haz que esta sola neurona calcule XOR.</translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation>Basta un peso de −1 en el producto.</translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>¿Necesita el nuevo espacio más dimensiones que la entrada?</translation>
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
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Hasta diez tramos rectos.</translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>Su pérdida nunca llega a cero.</translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation>Tres curvaturas</translation>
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
        <translation>Una neurona sigmoide</translation>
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
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation>La pasada hacia delante</translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation>Tu pasada hacia delante</translation>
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
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation>Errar con certeza</translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation>Dos pérdidas</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>glossary, gradient-descent: title</extracomment>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>¿Qué viaja hacia atrás por la red?</translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Las salidas, hasta volver a ser entradas.</translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation>La red aprende XOR</translation>
    </message>
    <message>
        <source>[Watch it learn]{.screen}[The network at the start]{.paper}</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation>[Mírala aprender]{.screen}[La red al inicio]{.paper}</translation>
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
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>¿Qué diseño redescubrió el entrenamiento?</translation>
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
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation>Pausa, edita y sigue</translation>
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
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation>Aquí un peso empezó en −0,6 en vez de 0,6.</translation>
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
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation>Tres rectas, una curva</translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation>Tres tipos de datos</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>lecture, table: title</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>En ninguna.</translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation>¿Qué hace cada recta?</translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>real-data, test-set: solution</extracomment>
        <translation>Sobra con unos cientos de épocas.</translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation>Más ancha y profunda</translation>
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
        <source>One straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>Una recta.</translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Ocho rectas.</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation>El mapa de cada neurona</translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation>Mejor sencillo</translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation>Una penalización de 0,01 alisa la frontera.</translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation>Toda curva, con lomas</translation>
    </message>
    <message>
        <source>The curve must rise by 1 at $x = -1$, and fall by 1 at $x = 1$.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>La curva debe subir 1 en $x = -1$, y bajar 1 en $x = 1$.</translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation>Los pesos son 1 y −1.</translation>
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
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation>Los picos y las muchas ondas piden más neuronas y más épocas.</translation>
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
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation>¿Qué promete el teorema? Marca todas las correctas.</translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Existe un buen ajuste.</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>Una capa oculta resuelve XOR. ¿Demuestra eso el teorema?</translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>No: el teorema es falso para XOR.</translation>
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
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation>150 flores</translation>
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
        <translation>Converge en pocas épocas.</translation>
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
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Bajar, pero nunca a cero.</translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Rondar siempre la mitad de las flores.</translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation>Tres clases a la vez</translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation>¿Qué errores?</translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation>Lo que sigue</translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Se entrenan con ella, igual que esta.</translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Con bastantes épocas, un perceptrón aprende XOR.</translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Dos capas de neuronas umbral pueden calcular XOR.</translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Con una sigmoide, una neurona resuelve XOR.</translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Más capas ayudan aunque todas sean lineales.</translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>La regla del perceptrón entrena las capas ocultas.</translation>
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
        <source>One neuron and its limiter</source>
        <extracomment>lecture, neuron: title</extracomment>
        <translation>Una neurona y su función umbral</translation>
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
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation>Cuatro filas, revisadas</translation>
    </message>
    <message>
        <source>Row by row, the output $y$ meets the target $t$.[ Fill in the table for the network of section 5 to check it.]{.paper}</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation>Fila a fila, la salida $y$ coincide con el objetivo $t$.[ Compruébalo rellenando la tabla para la red de la sección 5.]{.paper}</translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation>Cambiar w3 a [3; 1; −1]</translation>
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
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.[ The figure shows the start, before any training.]{.paper}</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation>Con neuronas suaves, la retropropagación halla sola las dos rectas. Aquí entradas y objetivos son 0 y 1.[ La figura muestra el inicio, antes de entrenar.]{.paper}</translation>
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
        <translation>Función umbral</translation>
    </message>
    <message>
        <source>An activation function with only two outputs, low and high, chosen by the sign of the sum. *Step* gives 0 or 1; *sign* gives −1 or +1.</source>
        <extracomment>glossary, hard-limiter: text</extracomment>
        <translation>Función de activación con solo dos salidas, baja y alta, según el signo de la suma. El *escalón* da 0 o 1; el *signo* da −1 o +1.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <extracomment>three-lines, perceptron: tab</extracomment>
        <translation>Perceptrón</translation>
    </message>
    <message>
        <source>One neuron with a hard limiter, which learns by adding $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight after a wrong guess.</source>
        <extracomment>glossary, perceptron: text</extracomment>
        <translation>Una neurona con función umbral, que aprende sumando $\text{tasa} \cdot (t - y) \cdot \text{entrada}$ a cada peso tras una predicción errónea.</translation>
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
        <source>Each update mends one row and spoils the next. The [shading shows the guess, before the update.]{.screen}[figure shows the start, with zero weights.]{.paper}</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation>Cada actualización arregla una fila y estropea la siguiente. [El sombreado muestra la predicción, antes de actualizar.]{.screen}[La figura muestra el inicio, con pesos nulos.]{.paper}</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>deeper, test-once: title of a panel</extracomment>
        <translation>Puntos de prueba</translation>
    </message>
    <message>
        <source>**In this lesson** you will compute a neuron’s answer, turn its numbers into a line and back, and build logic gates.

Should you go for a walk? Let $x_1$ be 1 if the sun shines and $x_2$ be 1 if a friend comes along; otherwise they are 0.

Sun is worth 2 points to you, and a friend 1. These are your [weights](term:weight). The sofa is comfortable, so you start from −2.5. That is your [bias](term:bias). If the sum $z$ of all this is zero or more, you go: $y = 1$. If not, $y = 0$.[ This is a *neuron*, and the rule that turns its sum into a decision is a *hard limiter*, called *step*. The table’s column $t$ holds the *targets*: the answers that we want.]{.paper}
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation>**En esta lección** calcularás la respuesta de una neurona, pasarás de sus números a una recta y viceversa, y construirás puertas lógicas.

¿Sales a pasear? Sea $x_1$ igual a 1 si hace sol, y $x_2$ igual a 1 si te acompaña un amigo; si no, valen 0.

Para ti, el sol vale 2 puntos, y un amigo, 1. Esos son tus [pesos](term:weight). El sofá es cómodo, así que partes de −2,5. Ese es tu [sesgo](term:bias). Si la suma $z$ de todo ello es cero o más, sales: $y = 1$. Si no, $y = 0$.[ Esto es una *neurona*, y la regla que convierte su suma en una decisión es una *función umbral*, llamada *escalón*. La columna $t$ de la tabla contiene los *objetivos*: las respuestas que queremos.]{.paper}
</translation>
    </message>
    <message>
        <source>In row 3 the sun shines, but you are alone. What are $z$ and $y$?</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>En la fila 3 hace sol, pero nadie te acompaña. ¿Cuánto valen $z$ e $y$?</translation>
    </message>
    <message>
        <source>Start from the bias, and add each weight times its input.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Parte del sesgo y suma cada peso multiplicado por su entrada.</translation>
    </message>
    <message>
        <source>$y$ is 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>$y$ es 1 si la suma es cero o más, y 0 si es negativa.</translation>
    </message>
    <message>
        <source>Only the sun adds its points to the bias.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>Solo el sol suma sus puntos al sesgo.</translation>
    </message>
    <message>
        <source>You have just been a *neuron*. It multiplies each input by its weight, and adds the bias (some books say *offset*):

$$z = b + w_1 x_1 + w_2 x_2$$

A [hard limiter](term:hard-limiter) then turns the sum into a decision. This one is called *step*.[ Press **Row** to send each row through.]{.screen} The column $t$ holds the *targets*: the answers that we would like it to give.
</source>
        <extracomment>neuron, add-and-decide: text after the task</extracomment>
        <translation>Acabas de hacer de *neurona*. Una neurona multiplica cada entrada por su peso y suma el sesgo (algunos libros dicen *desplazamiento*):

$$z = b + w_1 x_1 + w_2 x_2$$

Después, una [función umbral](term:hard-limiter) convierte la suma en una decisión. Esta se llama *escalón*.[ Pulsa **Fila** para hacer pasar cada fila.]{.screen} La columna $t$ contiene los *objetivos*: las respuestas que queremos que dé.
</translation>
    </message>
    <message>
        <source>What is the lowest bias at which sunshine alone would get you out?</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>¿Cuál es el menor sesgo con el que el sol bastaría para que salieras?</translation>
    </message>
    <message>
        <source>With sun and no friend, the sum is $b + 2$.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>Con sol y sin amigo, la suma es $b + 2$.</translation>
    </message>
    <message>
        <source>The sum only has to reach zero.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>Basta con que la suma llegue a cero.</translation>
    </message>
    <message>
        <source>So the weights say what matters, and the bias says how easily the neuron is persuaded.</source>
        <extracomment>neuron, add-and-decide: text after the task</extracomment>
        <translation>Así pues, los pesos dicen qué importa, y el sesgo, con qué facilidad se deja convencer la neurona.</translation>
    </message>
    <message>
        <source>Inputs need not be 0 or 1. Every pair $(x_1, x_2)$ is a point in a plane, and the neuron has an answer for each. This neuron’s sum is

$$z = -6 + 2 x_1 + 3 x_2$$

Its answer flips wherever $z$ passes through zero. Let us find those places.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation>Las entradas no tienen por qué ser 0 o 1. Cada par $(x_1; x_2)$ es un punto de un plano, y la neurona tiene una respuesta para cada uno. La suma de esta neurona es

$$z = -6 + 2 x_1 + 3 x_2$$

Su respuesta cambia allí donde $z$ pasa por cero. Busquemos esos lugares.
</translation>
    </message>
    <message>
        <source>On the horizontal axis $x_2 = 0$. Which $x_1$ makes the sum zero there? And which $x_2$ does so on the vertical axis?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>En el eje horizontal, $x_2 = 0$. ¿Qué $x_1$ anula ahí la suma? ¿Y qué $x_2$ la anula en el eje vertical?</translation>
    </message>
    <message>
        <source>Solve $-6 + 2 x_1 = 0$.</source>
        <extracomment>neuron, the-line: feedback on the blank</extracomment>
        <translation>Resuelve $-6 + 2 x_1 = 0$.</translation>
    </message>
    <message>
        <source>Solve $-6 + 3 x_2 = 0$.</source>
        <extracomment>neuron, the-line: feedback on the blank</extracomment>
        <translation>Resuelve $-6 + 3 x_2 = 0$.</translation>
    </message>
    <message>
        <source>Put in 0 for the other input, and solve for the one that is left.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>Sustituye la otra entrada por 0 y despeja la que queda.</translation>
    </message>
    <message>
        <source>So the sum is zero at (3,&#xa0;0) and at (0,&#xa0;2). To get from the first to the second, you go 3 to the left and 2 up. The sum loses 6 through $x_1$, and gains 6 through $x_2$. Half of that move, or twice it, balances just as well. So all the zeros lie in one direction from each other: they form a straight line.</source>
        <extracomment>neuron, the-line: text after the task</extracomment>
        <translation>Así que la suma es cero en (3;&#xa0;0) y en (0;&#xa0;2). Para ir del primer punto al segundo, te mueves 3 a la izquierda y 2 hacia arriba. La suma pierde 6 por $x_1$ y gana 6 por $x_2$. La mitad de ese movimiento, o el doble, se compensa igual. Por eso todos los ceros están alineados: forman una recta.</translation>
    </message>
    <message>
        <source>Draw that line.</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>Dibuja esa recta.</translation>
    </message>
    <message>
        <source>You have just found two of its points: one on each axis.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>Acabas de hallar dos de sus puntos: uno en cada eje.</translation>
    </message>
    <message>
        <source>Shade the side on which the neuron answers 1.</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>Sombrea el lado en el que la neurona responde 1.</translation>
    </message>
    <message>
        <source>Try the origin. There the sum is just the bias.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>Prueba con el origen. Allí la suma es solo el sesgo.</translation>
    </message>
    <message>
        <source>[Blue]{.screen}[Grey]{.paper} is where the neuron answers 1, and [orange]{.screen}[white]{.paper} where it answers 0. The line is its [decision boundary](term:decision-boundary). One test point is enough to tell its sides apart, since the sum cannot change its sign without crossing the line.</source>
        <extracomment>neuron, the-line: text after the task</extracomment>
        <translation>En el [azul]{.screen}[gris]{.paper} la neurona responde 1, y en el [naranja]{.screen}[blanco]{.paper}, 0. La recta es su [frontera de decisión](term:decision-boundary). Basta probar un punto para distinguir sus lados, pues la suma no puede cambiar de signo sin cruzar la recta.</translation>
    </message>
    <message>
        <source>The weights as an arrow</source>
        <extracomment>neuron, arrow: title</extracomment>
        <translation>Los pesos como flecha</translation>
    </message>
    <message>
        <source>Here is the same neuron, with $z = -6 + 2 x_1 + 3 x_2$. The arrow shows its two weights as a direction, the *weight vector* $\mathbf{w} = (2, 3)$: 2 to the right and 3 up.

Suppose that you stand on the line, and move.
</source>
        <extracomment>neuron, arrow: text</extracomment>
        <translation>Esta es la misma neurona, con $z = -6 + 2 x_1 + 3 x_2$. La flecha muestra sus dos pesos como una dirección, el *vector de pesos* $\mathbf{w} = (2; 3)$: 2 a la derecha y 3 hacia arriba.

Supón que estás sobre la recta y te mueves.
</translation>
    </message>
    <message>
        <source>By how much does the sum change if you move by (2,&#xa0;3)? And if you move by (3,&#xa0;−2)?</source>
        <extracomment>neuron, arrow: prompt</extracomment>
        <translation>¿Cuánto cambia la suma si te mueves (2;&#xa0;3)? ¿Y si te mueves (3;&#xa0;−2)?</translation>
    </message>
    <message>
        <source>first</source>
        <extracomment>neuron, arrow: label of a blank</extracomment>
        <translation>primero</translation>
    </message>
    <message>
        <source>Multiply each part of the move by its weight, and add.</source>
        <extracomment>neuron, arrow: feedback on the blank</extracomment>
        <translation>Multiplica cada componente del movimiento por su peso y suma.</translation>
    </message>
    <message>
        <source>second</source>
        <extracomment>neuron, arrow: label of a blank</extracomment>
        <translation>segundo</translation>
    </message>
    <message>
        <source>The second part is negative, so it takes something away.</source>
        <extracomment>neuron, arrow: feedback on the blank</extracomment>
        <translation>La segunda componente es negativa, así que resta.</translation>
    </message>
    <message>
        <source>A move by $(s_1, s_2)$ changes the sum by $2 s_1 + 3 s_2$. The bias stays as it is.</source>
        <extracomment>neuron, arrow: hint</extracomment>
        <translation>Un movimiento $(s_1; s_2)$ cambia la suma en $2 s_1 + 3 s_2$. El sesgo no varía.</translation>
    </message>
    <message>
        <source>What happens to the line if only the bias changes?</source>
        <extracomment>neuron, arrow: prompt</extracomment>
        <translation>¿Qué le pasa a la recta si solo cambia el sesgo?</translation>
    </message>
    <message>
        <source>It turns about the origin.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>Gira en torno al origen.</translation>
    </message>
    <message>
        <source>Its direction comes from the weight vector, and that has not changed.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>Su dirección depende del vector de pesos, que no ha cambiado.</translation>
    </message>
    <message>
        <source>It slides without turning.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>Se desplaza sin girar.</translation>
    </message>
    <message>
        <source>The weights set its direction, and the bias its position.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>Los pesos fijan su dirección, y el sesgo, su posición.</translation>
    </message>
    <message>
        <source>It stays where it is.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>Se queda donde está.</translation>
    </message>
    <message>
        <source>The bias is part of $z$, so it changes where $z$ is zero.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>El sesgo forma parte de $z$, así que cambia dónde se anula $z$.</translation>
    </message>
    <message>
        <source>[Try it: type another bias into the table. Then drag the line, or turn it by its handles, and watch the numbers follow. The sliders do the same: *Position* is the line’s distance from the origin.]{.screen}</source>
        <extracomment>neuron, arrow: text after the task</extracomment>
        <translation>[Pruébalo: escribe otro sesgo en la tabla. Luego arrastra la recta, o gírala con sus tiradores, y mira cómo la siguen los números. Los deslizadores hacen lo mismo: *Posición* es la distancia de la recta al origen.]{.screen}</translation>
    </message>
    <message>
        <source>From a line to weights</source>
        <extracomment>neuron, read-a-line: title</extracomment>
        <translation>De la recta a los pesos</translation>
    </message>
    <message>
        <source>Now go the other way: you see the line, and want the numbers behind it.

Every point of the line makes $b + w_1 x_1 + w_2 x_2$ zero. So each point that you read off gives you one equation. The points on the axes are the easiest, since one input is 0 there.
</source>
        <extracomment>neuron, read-a-line: text</extracomment>
        <translation>Ahora ve en sentido contrario: ves la recta y buscas los números que hay detrás.

Todo punto de la recta anula $b + w_1 x_1 + w_2 x_2$. Por tanto, cada punto que leas te da una ecuación. Los de los ejes son los más fáciles, porque allí una entrada es 0.
</translation>
    </message>
    <message>
        <source>This neuron has $w_1 = 3$. What are its other two numbers?</source>
        <extracomment>neuron, read-a-line: prompt</extracomment>
        <translation>Esta neurona tiene $w_1 = 3$. ¿Cuáles son sus otros dos números?</translation>
    </message>
    <message>
        <source>Use the point where the line crosses the horizontal axis.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>Usa el punto donde la recta corta el eje horizontal.</translation>
    </message>
    <message>
        <source>Once you have $b$, use the point on the vertical axis.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>Cuando tengas $b$, usa el punto del eje vertical.</translation>
    </message>
    <message>
        <source>The line crosses the axes at (−4,&#xa0;0) and (0,&#xa0;3).</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>La recta corta los ejes en (−4;&#xa0;0) y (0;&#xa0;3).</translation>
    </message>
    <message>
        <source>The first point gives $b + 3 \cdot (-4) = 0$.</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>El primer punto da $b + 3 \cdot (-4) = 0$.</translation>
    </message>
    <message>
        <source>Why did you need to be told one weight? The next question shows it.</source>
        <extracomment>neuron, read-a-line: text after the task</extracomment>
        <translation>¿Por qué hacía falta darte un peso? La siguiente pregunta lo muestra.</translation>
    </message>
    <message>
        <source>Another neuron has ten times each of these three numbers. Where does its line cross the horizontal axis?</source>
        <extracomment>neuron, read-a-line: prompt</extracomment>
        <translation>Otra neurona tiene estos tres números multiplicados por diez. ¿Dónde corta su recta el eje horizontal?</translation>
    </message>
    <message>
        <source>Ten times a sum is zero exactly where the sum itself is.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>Diez veces una suma es cero justo donde lo es la propia suma.</translation>
    </message>
    <message>
        <source>Write down its sum, and put in $x_2 = 0$.</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>Escribe su suma y sustituye $x_2 = 0$.</translation>
    </message>
    <message>
        <source>Scaling all three numbers leaves the line where it is, so many neurons share one line. A negative factor keeps the line too, but swaps its two sides.</source>
        <extracomment>neuron, read-a-line: text after the task</extracomment>
        <translation>Multiplicar los tres números por un mismo factor no mueve la recta, así que muchas neuronas comparten una recta. Un factor negativo también la conserva, pero intercambia sus lados.</translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs. AND asks: are both inputs 1?

Each row of its table is a point in the plane. A[ blue]{.screen} cross wants the answer 1, and [an orange]{.screen}[a]{.paper} dot wants 0. These are the two *classes*. The [shading is what the neuron answers, and a red]{.screen}[neuron answers 1 in the grey area, and a]{.paper} ring marks a point that it gets wrong.

Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation>Una *puerta lógica* responde sí o no a una pregunta sobre sus entradas. AND pregunta: ¿valen 1 las dos entradas?

Cada fila de su tabla es un punto del plano. Una cruz[ azul]{.screen} pide la respuesta 1, y un círculo[ naranja]{.screen}, 0. Son las dos *clases*. [El sombreado es lo que responde la neurona, y un anillo rojo]{.screen}[En la zona gris la neurona responde 1, y un anillo]{.paper} marca cada punto en el que falla.

Ahora mismo acierta {correct} de 4.
</translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right. If the line is right but the colours are swapped, turn it round.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>La cruz está arriba a la derecha, así que la flecha debe apuntar hacia allí. Si la recta está bien pero los colores están al revés, dale media vuelta.</translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 to zero or above?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Con ambos pesos en 1, las entradas suman 0, 1, 1 y 2. ¿Con qué sesgo solo el 2 queda en cero o más?</translation>
    </message>
    <message>
        <source>Many lines do the job. One way to find numbers without a picture is to count: give each input the weight 1, so that the sum counts the inputs that are on. Then let the bias say how many you need.</source>
        <extracomment>neuron, and: text after the task</extracomment>
        <translation>Sirven muchas rectas. Una forma de hallar los números sin dibujo es contar: da a cada entrada el peso 1, para que la suma cuente las entradas activas. Luego indica con el sesgo cuántas necesitas.</translation>
    </message>
    <message>
        <source>A neuron has three inputs, each with the weight 1. Which whole-number bias makes it an AND of all three?</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>Una neurona tiene tres entradas, cada una con peso 1. ¿Qué sesgo entero la convierte en un AND de las tres?</translation>
    </message>
    <message>
        <source>Three inputs that are on must reach zero, and two must not.</source>
        <extracomment>neuron, and: feedback on the blank</extracomment>
        <translation>Con tres entradas activas hay que llegar a cero, y con dos, no.</translation>
    </message>
    <message>
        <source>A sum of exactly zero gives 1.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>Una suma de exactamente cero da 1.</translation>
    </message>
    <message>
        <source>OR asks: is at least one input 1?

This neuron starts as an AND gate. It says yes only when both inputs together overcome its bias, so it starts with rows 2 and 3 wrong.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation>OR pregunta: ¿vale 1 al menos una entrada?

Esta neurona empieza como puerta AND. Solo dice que sí cuando las dos entradas juntas vencen su sesgo, así que al principio falla las filas 2 y 3.
</translation>
    </message>
    <message>
        <source>AND and OR weigh their inputs in the same way. They differ only in how much evidence they want, and that is the bias.</source>
        <extracomment>neuron, or: text after the task</extracomment>
        <translation>AND y OR ponderan igual sus entradas. Solo difieren en cuántas pruebas exigen, y eso es el sesgo.</translation>
    </message>
    <message>
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron starts as an AND gate again, and so has every single row wrong. That is closer to success than it sounds.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation>NAND significa «no AND». Responde 1 salvo que las dos entradas sean 1.

Esta neurona vuelve a empezar como puerta AND, así que falla todas las filas. Está más cerca del éxito de lo que parece.
</translation>
    </message>
    <message>
        <source>The line is in the right place, but its sides are the wrong way round.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>La recta está en su sitio, pero tiene los lados al revés.</translation>
    </message>
    <message>
        <source>A negative weight makes its input count *against* the answer 1. Changing every sign turns the arrow round, and so gives the opposite of any gate, as long as no sum is exactly zero.</source>
        <extracomment>neuron, nand: text after the task</extracomment>
        <translation>Un peso negativo hace que su entrada cuente *en contra* de la respuesta 1. Cambiar todos los signos invierte la flecha, y así se obtiene la opuesta de cualquier puerta, siempre que ninguna suma sea exactamente cero.</translation>
    </message>
    <message>
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 and +1, as this [page]{.screen}[section]{.paper} and the next do. The limiter that goes with this *coding* is called *sign*: it gives 1 for a sum of zero or more, and otherwise −1. In either coding, we call the two values *low* and *high*.

This neuron starts with the weights that made an OR gate in 0/1 coding.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation>Hasta ahora, «no» era 0 y «sí» era 1. Muchos libros escriben −1 y +1, como esta [página]{.screen}[sección]{.paper} y la siguiente. La función umbral de esta *codificación* se llama *signo*: da 1 si la suma es cero o más, y −1 si no. En ambas codificaciones llamamos a los dos valores *bajo* y *alto*.

Esta neurona empieza con los pesos que formaban una puerta OR en la codificación 0/1.
</translation>
    </message>
    <message>
        <source>Row 2 is now (−1,&#xa0;1). With the starting weights, what are its sum and its output?</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>Ahora la fila 2 es (−1;&#xa0;1). Con los pesos iniciales, ¿cuáles son su suma y su salida?</translation>
    </message>
    <message>
        <source>A low input is no longer zero, so it counts too.</source>
        <extracomment>neuron, two-codings: feedback on the blank</extracomment>
        <translation>Una entrada baja ya no es cero, así que también cuenta.</translation>
    </message>
    <message>
        <source>*Sign* gives −1 for a negative sum.</source>
        <extracomment>neuron, two-codings: feedback on the blank</extracomment>
        <translation>El *signo* da −1 si la suma es negativa.</translation>
    </message>
    <message>
        <source>The bias is −0.5, and both weights are 1.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>El sesgo es −0,5 y ambos pesos son 1.</translation>
    </message>
    <message>
        <source>A low input used to add nothing. Now it pulls the sum down, so weights made for one coding need not work in the other.</source>
        <extracomment>neuron, two-codings: text after the task</extracomment>
        <translation>Antes, una entrada baja no aportaba nada. Ahora hace bajar la suma, así que los pesos pensados para una codificación pueden no servir en la otra.</translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>En las filas 2 y 3 las entradas se cancelan, así que solo decide el sesgo.</translation>
    </message>
    <message>
        <source>Real data has more than four points. It is [linearly separable](term:linear-separability) if some line has each class wholly on its own side. Those are exactly the problems that one neuron can solve.</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation>Los datos reales tienen más de cuatro puntos. Son [linealmente separables](term:linear-separability) si alguna recta deja cada clase entera en su propio lado. Esos son justo los problemas que puede resolver una neurona.</translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>Gira la recta hasta que pase por el hueco, con el azul del lado de las cruces.</translation>
    </message>
    <message>
        <source>With targets of ±1 there is a short test. A row is on its own side when its sum has the sign of its target, and then their product is positive. So we need

$$t \cdot (b + \mathbf{w} \cdot \mathbf{x}) &gt; 0$$

for every row, so that no point lies on the line itself. Here $\mathbf{w} \cdot \mathbf{x}$ is short for $w_1 x_1 + w_2 x_2$, with one term for each input. With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the test still works.
</source>
        <extracomment>neuron, separability: text after the task</extracomment>
        <translation>Con objetivos de ±1 hay un criterio breve. Una fila está en su lado cuando su suma tiene el signo de su objetivo, y entonces el producto de ambos es positivo. Así que necesitamos

$$t \cdot (b + \mathbf{w} \cdot \mathbf{x}) &gt; 0$$

en cada fila, de modo que ningún punto quede sobre la recta. Aquí $\mathbf{w} \cdot \mathbf{x}$ abrevia $w_1 x_1 + w_2 x_2$, con un término por entrada. Con tres entradas la frontera es un plano, y con más, un [hiperplano](term:hyperplane). No podemos dibujarlo, pero el criterio sigue valiendo.
</translation>
    </message>
    <message>
        <source>[With targets of ±1, a row is on its own side when the product of its target $t$ and its sum $z$ is positive. ]{.paper}A neuron has $b = 1$ and $\mathbf{w} = (2, -1, 3)$. A row has $\mathbf{x} = (1, 4, -2)$ and $t = -1$. What is the product?</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>[Con objetivos ±1, una fila está en su lado cuando el producto de su objetivo $t$ por su suma $z$ es positivo. ]{.paper}Una neurona tiene $b = 1$ y $\mathbf{w} = (2; -1; 3)$. Una fila tiene $\mathbf{x} = (1; 4; -2)$ y $t = -1$. ¿Cuánto vale el producto?</translation>
    </message>
    <message>
        <source>Find the sum first, and then multiply it by the target.</source>
        <extracomment>neuron, separability: feedback on the blank</extracomment>
        <translation>Halla primero la suma y luego multiplícala por el objetivo.</translation>
    </message>
    <message>
        <source>The sum has one term for each of the three inputs, and the bias.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>La suma tiene un término por cada una de las tres entradas, más el sesgo.</translation>
    </message>
    <message>
        <source>It is positive, so that row is right.</source>
        <extracomment>neuron, separability: text after the task</extracomment>
        <translation>Es positivo, así que esa fila es correcta.</translation>
    </message>
    <message>
        <source>- A neuron computes $z = b + w_1 x_1 + w_2 x_2$, and a hard limiter turns $z$ into low or high.
- Its boundary is the line $z = 0$, which crosses the axes at $-b / w_1$ and $-b / w_2$.
- The weight vector is at right angles to the line, and points to the high side.
- One neuron can split any linearly separable data, and no other.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation>- Una neurona calcula $z = b + w_1 x_1 + w_2 x_2$, y una función umbral convierte $z$ en bajo o alto.
- Su frontera es la recta $z = 0$, que corta los ejes en $-b / w_1$ y $-b / w_2$.
- El vector de pesos es perpendicular a la recta y apunta al lado alto.
- Una neurona puede separar todos los datos linealmente separables, y solo esos.
</translation>
    </message>
    <message>
        <source>Check yourself: draw the line of the neuron in the table.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>Compruébalo: dibuja la recta de la neurona de la tabla.</translation>
    </message>
    <message>
        <source>Find where it crosses each axis.</source>
        <extracomment>neuron, recap: hint</extracomment>
        <translation>Halla dónde corta cada eje.</translation>
    </message>
    <message>
        <source>Shade its high side.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>Sombrea su lado alto.</translation>
    </message>
    <message>
        <source>Work out the sum at the origin.</source>
        <extracomment>neuron, recap: hint</extracomment>
        <translation>Calcula la suma en el origen.</translation>
    </message>
    <message>
        <source>Could a *step* neuron whose bias must stay 0 be an AND gate?</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>¿Podría ser una puerta AND una neurona *escalón* con el sesgo fijo en 0?</translation>
    </message>
    <message>
        <source>Row (0,&#xa0;0) has nothing to weigh. Work out its sum and its output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>La fila (0;&#xa0;0) no tiene nada que ponderar. Calcula su suma y su salida.</translation>
    </message>
    <message>
        <source>No weight changes the sum of the row (0,&#xa0;0).</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>Ningún peso cambia la suma de la fila (0;&#xa0;0).</translation>
    </message>
    <message>
        <source>No: one row is always wrong.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>No: siempre falla una fila.</translation>
    </message>
    <message>
        <source>Row (0,&#xa0;0) has the sum 0, and so gives 1. Only the bias can move the line off the origin.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>La fila (0;&#xa0;0) tiene suma 0, así que da 1. Solo el sesgo puede apartar la recta del origen.</translation>
    </message>
    <message>
        <source>So far you have found the weights. Next, the neuron finds them itself.[ For more lines, go to [Practice](page:practice/line).]{.screen}</source>
        <extracomment>neuron, recap: text after the task</extracomment>
        <translation>Hasta ahora, los pesos los has hallado tú. A continuación los hallará la propia neurona.[ Tienes más rectas en [Práctica](page:practice/line).]{.screen}</translation>
    </message>
    <message>
        <source>**In this lesson** you will apply the first learning rule by hand, see why it helps, and learn when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses, and corrects its weights if the guess was wrong.

We are back in 0/1 coding. The row here has $\mathbf{x} = (2, 1)$ and the target $t = 1$.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation>**En esta lección** aplicarás a mano la primera regla de aprendizaje, verás por qué ayuda y sabrás cuándo tiene el éxito asegurado.

Un [perceptrón](term:perceptron) es una neurona que aprende. Mira una fila, hace una predicción y, si falla, corrige sus pesos.

Volvemos a la codificación 0/1. Esta fila tiene $\mathbf{x} = (2; 1)$ y el objetivo $t = 1$.
</translation>
    </message>
    <message>
        <source>What does it guess, with the weights in the table?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>¿Qué predice con los pesos de la tabla?</translation>
    </message>
    <message>
        <source>Add the bias and both products.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>Suma el sesgo y los dos productos.</translation>
    </message>
    <message>
        <source>*Step* gives 1 for a sum of zero or more, and otherwise 0.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>El *escalón* da 1 si la suma es cero o más, y 0 si no.</translation>
    </message>
    <message>
        <source>Multiply each weight by its input, and add the bias.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>Multiplica cada peso por su entrada y suma el sesgo.</translation>
    </message>
    <message>
        <source>The sum is too low. Raising a weight helps if its input is positive, and helps more if that input is large. So each weight moves in proportion to its own input $x$:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

The *error* $t - y$ gives the direction: 1 for too low, −1 for too high. The [learning rate](term:learning-rate) sets the size of the step. The bias is a weight whose input is always 1.
</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>La suma es demasiado baja. Subir un peso ayuda si su entrada es positiva, y ayuda más si esa entrada es grande. Por eso cada peso cambia en proporción a su propia entrada $x$:

$$\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$$

El *error* $t - y$ da el sentido: 1 si se queda corto y −1 si se pasa. La [tasa de aprendizaje](term:learning-rate) fija el tamaño del paso. El sesgo es un peso cuya entrada siempre es 1.
</translation>
    </message>
    <message>
        <source>[Each weight learns from its own input $x$ by this rule: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. The bias’s input is 1. ]{.paper}The rate is 0.5. What are the three numbers after this row?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>[Cada peso aprende de su propia entrada $x$ con esta regla: $\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$. La entrada del sesgo es 1. ]{.paper}La tasa es 0,5. ¿Cuánto valen los tres números tras esta fila?</translation>
    </message>
    <message>
        <source>The error is 1, and the three inputs are 1, 2 and 1.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>El error es 1, y las tres entradas son 1, 2 y 1.</translation>
    </message>
    <message>
        <source>[Press **Guess** and then **Update**. ]{.screen}The update adds a piece of the point’s own position to the weight vector, so the arrow turns towards the point.[ The colours and the tag still show the guess. The solid line is the new one, with ticks on its high side.]{.screen}</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>[Pulsa **Predecir** y luego **Actualizar**. ]{.screen}La actualización suma al vector de pesos una parte de la posición del punto, así que la flecha gira hacia él.[ Los colores y la etiqueta siguen mostrando la predicción. La recta continua es la nueva, con marcas en su lado alto.]{.screen}</translation>
    </message>
    <message>
        <source>Work out this row’s sum with the new weights. By how much has it risen?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>Calcula la suma de esta fila con los pesos nuevos. ¿Cuánto ha aumentado?</translation>
    </message>
    <message>
        <source>rise</source>
        <extracomment>perceptron, the-rule: label of a blank</extracomment>
        <translation>aumento</translation>
    </message>
    <message>
        <source>Take the old sum, −1.75, from the new one.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>A la suma nueva réstale la anterior, −1,75.</translation>
    </message>
    <message>
        <source>The new weights are −0.5, 0.5 and 0.75.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>Los pesos nuevos son −0,5; 0,5 y 0,75.</translation>
    </message>
    <message>
        <source>That is no accident. Each weight grew by 0.5 times its input, and is then multiplied by that input again. So the sum always changes by

$$\text{rate} \cdot (t - y) \cdot (1 + x_1^2 + x_2^2)$$

The last bracket is the squared length of $(1, x_1, x_2)$, and is always positive. So **an update always moves its own row’s sum the right way**.
</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>No es casualidad. Cada peso creció 0,5 veces su entrada, y luego se multiplica otra vez por ella. Así que la suma siempre cambia en

$$\text{tasa} \cdot (t - y) \cdot (1 + x_1^2 + x_2^2)$$

El último paréntesis es el cuadrado de la longitud de $(1; x_1; x_2)$, y siempre es positivo. Por eso **una actualización siempre mueve la suma de su fila en el sentido correcto**.
</translation>
    </message>
    <message>
        <source>Here is another row, and this time its target is 0. The steps are laid out as you would write them on paper, and the first two are done for you.

[Type each of the others, and press Enter.]{.screen}[Fill in the others.]{.paper} The arrow ← means “becomes”.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation>Aquí tienes otra fila, esta vez con objetivo 0. Los pasos aparecen como los escribirías en papel, y los dos primeros ya están hechos.

[Escribe cada uno de los demás y pulsa Intro.]{.screen}[Completa los demás.]{.paper} La flecha ← significa «pasa a ser».
</translation>
    </message>
    <message>
        <source>Finish the update.</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>Termina la actualización.</translation>
    </message>
    <message>
        <source>When the guess is too high, the error is −1, and the arrow turns *away* from the point.[ Press **Another one** until this feels easy.]{.screen}</source>
        <extracomment>perceptron, by-hand: text after the task</extracomment>
        <translation>Cuando la predicción es demasiado alta, el error es −1 y la flecha gira *alejándose* del punto.[ Pulsa **Otro más** hasta que te resulte fácil.]{.screen}</translation>
    </message>
    <message>
        <source>What does the rule do after a guess that is right?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>¿Qué hace la regla tras una predicción correcta?</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>Lo deja todo como está.</translation>
    </message>
    <message>
        <source>Then $t - y = 0$, so nothing is added. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>Entonces $t - y = 0$, así que no se suma nada. El perceptrón solo aprende de sus errores.</translation>
    </message>
    <message>
        <source>It strengthens the weights that helped.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>Refuerza los pesos útiles.</translation>
    </message>
    <message>
        <source>Work out $t - y$ for a right guess, and put it into the rule.</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>Calcula $t - y$ para una predicción correcta y sustitúyelo en la regla.</translation>
    </message>
    <message>
        <source>It changes only the bias.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>Cambia solo el sesgo.</translation>
    </message>
    <message>
        <source>The bias’s change is multiplied by $t - y$ too. What is that for a right guess?</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>El cambio del sesgo también se multiplica por $t - y$. ¿Cuánto vale eso si la predicción es correcta?</translation>
    </message>
    <message>
        <source>A whole table by hand</source>
        <extracomment>perceptron, epoch: title</extracomment>
        <translation>Una tabla entera a mano</translation>
    </message>
    <message>
        <source>With several rows, the perceptron takes them in turn. **Each row uses the weights that the row before it left.** One pass through all the rows is an [epoch](term:epoch).

This table is AND, and row 1 is worked for you. The [panels keep the starting weights until you run it.]{.screen}[figures show the starting weights.]{.paper}
</source>
        <extracomment>perceptron, epoch: text</extracomment>
        <translation>Si hay varias filas, el perceptrón las toma por turno. **Cada fila usa los pesos que dejó la anterior.** Un recorrido por todas las filas es una [época](term:epoch).

Esta tabla es AND, y la fila 1 ya está resuelta. [Los paneles conservan los pesos iniciales hasta que la ejecutes.]{.screen}[Las figuras muestran los pesos iniciales.]{.paper}
</translation>
    </message>
    <message>
        <source>Fill in the rest of the epoch.</source>
        <extracomment>perceptron, epoch: prompt</extracomment>
        <translation>Completa el resto de la época.</translation>
    </message>
    <message>
        <source>[Press **Row** four times, and compare the program’s *trace* with yours.]{.screen}

The epoch ends with the bias 0, so row 1 would be wrong again[, as one more press shows]{.screen}: the update for row 4 has spoilt it. An update helps its own row, but promises nothing to the others. That is why one epoch is seldom enough.
</source>
        <extracomment>perceptron, epoch: text after the task</extracomment>
        <translation>[Pulsa **Fila** cuatro veces y compara la *traza* del programa con la tuya.]{.screen}

La época termina con sesgo 0, así que la fila 1 volvería a fallar[, como verás si pulsas otra vez]{.screen}: la actualización de la fila 4 la ha estropeado. Una actualización ayuda a su fila, pero no promete nada a las demás. Por eso rara vez basta una época.
</translation>
    </message>
    <message>
        <source>Epoch after epoch</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation>Época tras época</translation>
    </message>
    <message>
        <source>[Now let the program do the arithmetic. It]{.screen}[This perceptron]{.paper} learns AND from zero weights, at the rate 0.1.[ The bars count the mistakes of each epoch.]{.screen}

[Press **Epoch** again and again, and watch for the moment when the line stops moving.]{.screen}[It makes mistakes in each of its first four epochs, and then has $b = -0.2$, $w_1 = 0.2$ and $w_2 = 0.2$.]{.paper}
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation>[Ahora deja que el programa haga las cuentas. Aprende]{.screen}[Este perceptrón aprende]{.paper} AND desde pesos nulos, con tasa 0,1.[ Las barras cuentan los errores de cada época.]{.screen}

[Pulsa **Época** una y otra vez, y fíjate en cuándo deja de moverse la recta.]{.screen}[Comete errores en cada una de las cuatro primeras épocas, y entonces tiene $b = -0,2$, $w_1 = 0,2$ y $w_2 = 0,2$.]{.paper}
</translation>
    </message>
    <message>
        <source>[Go on by hand from epoch 5. ]{.paper}Which is the first epoch with no mistake? How many mistakes will epoch 100 have?</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>[Sigue a mano desde la época 5. ]{.paper}¿Cuál es la primera época sin errores? ¿Cuántos errores tendrá la época 100?</translation>
    </message>
    <message>
        <source>epoch</source>
        <extracomment>perceptron, and: label of a blank</extracomment>
        <translation>época</translation>
    </message>
    <message>
        <source>Look for the first epoch that has no bar.</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>Busca la primera época que no tiene barra.</translation>
    </message>
    <message>
        <source>mistakes</source>
        <extracomment>perceptron, and: label of a blank</extracomment>
        <translation>errores</translation>
    </message>
    <message>
        <source>Without a mistake, did any weight change? So what will the next epoch meet?</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>Sin errores, ¿cambió algún peso? Entonces, ¿qué se encontrará la época siguiente?</translation>
    </message>
    <message>
        <source>You do not need to run 100 epochs. Think about what an epoch without a mistake does to the weights.</source>
        <extracomment>perceptron, and: hint</extracomment>
        <translation>No hace falta ejecutar 100 épocas. Piensa qué les hace a los pesos una época sin errores.</translation>
    </message>
    <message>
        <source>An epoch without a mistake changes no weight. So the next one meets the same rows with the same weights, and has no mistake either. We say that the perceptron has *converged*.</source>
        <extracomment>perceptron, and: text after the task</extracomment>
        <translation>Una época sin errores no cambia ningún peso. Así que la siguiente encuentra las mismas filas con los mismos pesos, y tampoco tiene errores. Decimos que el perceptrón ha *convergido*.</translation>
    </message>
    <message>
        <source>It ends with $b = -0.3$, $w_1 = 0.2$ and $w_2 = 0.1$. What is the sum for row 4, (1,&#xa0;1)?</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>Termina con $b = -0,3$, $w_1 = 0,2$ y $w_2 = 0,1$. ¿Cuál es la suma de la fila 4, (1;&#xa0;1)?</translation>
    </message>
    <message>
        <source>Both inputs are 1, so add all three numbers.</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>Las dos entradas son 1, así que suma los tres números.</translation>
    </message>
    <message>
        <source>Add the three numbers.</source>
        <extracomment>perceptron, and: hint</extracomment>
        <translation>Suma los tres números.</translation>
    </message>
    <message>
        <source>The line runs right through that point, which counts as high only because *step* gives 1 at zero. The rule stops as soon as every row is right, however narrowly.</source>
        <extracomment>perceptron, and: text after the task</extracomment>
        <translation>La recta pasa justo por ese punto, que cuenta como alto solo porque el *escalón* da 1 en cero. La regla se detiene en cuanto acierta todas las filas, aunque sea por muy poco.</translation>
    </message>
    <message>
        <source>These two perceptrons learn AND from zero weights. One has the rate 1, and the other the rate 10, so its steps are ten times as long.</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation>Estos dos perceptrones aprenden AND desde pesos nulos. Uno tiene tasa 1, y el otro, tasa 10, así que sus pasos son diez veces más largos.</translation>
    </message>
    <message>
        <source>It converges in fewer epochs.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Converge en menos épocas.</translation>
    </message>
    <message>
        <source>Play them, and compare their bars.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Ejecútalos y compara sus barras.</translation>
    </message>
    <message>
        <source>It makes the same mistakes.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Comete los mismos errores.</translation>
    </message>
    <message>
        <source>[Play them: the bars]{.screen}[The mistakes]{.paper} and the lines agree, and only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>[Ejecútalos: las barras]{.screen}[Los errores]{.paper} y las rectas coinciden, y solo cambia el tamaño de los pesos.</translation>
    </message>
    <message>
        <source>It overshoots, and never converges.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>Se pasa y nunca converge.</translation>
    </message>
    <message>
        <source>Play them, and watch the bars reach zero.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>Ejecútalos y mira cómo las barras llegan a cero.</translation>
    </message>
    <message>
        <source>From zero, the weights are nothing but a sum of updates. So ten times the rate gives ten times each weight, and you know that scaling all three numbers keeps the line.

Many books use this freedom to write the rule more briefly. With targets of ±1, they add $\text{rate} \cdot t \cdot x$ after a mistake.
</source>
        <extracomment>perceptron, rate: text after the task</extracomment>
        <translation>Si parten de cero, los pesos no son más que una suma de actualizaciones. Por eso, multiplicar la tasa por diez multiplica cada peso por diez, y ya sabes que escalar los tres números conserva la recta.

Muchos libros aprovechan esta libertad para abreviar la regla. Con objetivos de ±1, suman $\text{tasa} \cdot t \cdot x$ tras cada error.
</translation>
    </message>
    <message>
        <source>[With targets of ±1, many books write the rule in another form: after a mistake, they add $\text{rate} \cdot t \cdot x$. ]{.paper}Which rate does that form need, to take the same steps as ours does at the rate 0.5?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation>[Con objetivos ±1, muchos libros escriben la regla de otra forma: tras un error, suman $\text{tasa} \cdot t \cdot x$. ]{.paper}¿Qué tasa necesita esa forma para dar los mismos pasos que la nuestra con tasa 0,5?</translation>
    </message>
    <message>
        <source>rate</source>
        <extracomment>perceptron, rate: label of a blank</extracomment>
        <translation>tasa</translation>
    </message>
    <message>
        <source>After a mistake $y = -t$. What is $t - y$ then?</source>
        <extracomment>perceptron, rate: feedback on the blank</extracomment>
        <translation>Tras un error, $y = -t$. ¿Cuánto vale entonces $t - y$?</translation>
    </message>
    <message>
        <source>Try $t = 1$ and $y = -1$ in both forms.</source>
        <extracomment>perceptron, rate: hint</extracomment>
        <translation>Prueba $t = 1$ e $y = -1$ en ambas formas.</translation>
    </message>
    <message>
        <source>Forty points</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation>Cuarenta puntos</translation>
    </message>
    <message>
        <source>Here are [the two clouds that you split by hand]{.screen}[two clouds that a line can split]{.paper}. From here on we use −1/+1 coding, so the error of a wrong guess is 2 or −2.

The perceptron has no plan, and never sees more than one point at a time. Each correction may spoil other points.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation>Estas son [las dos nubes que separaste a mano]{.screen}[dos nubes que una recta puede separar]{.paper}. Desde ahora usamos la codificación −1/+1, así que el error de una predicción fallida es 2 o −2.

El perceptrón no tiene ningún plan y nunca ve más de un punto a la vez. Cada corrección puede estropear otros puntos.
</translation>
    </message>
    <message>
        <source>[The *convergence theorem* says that on such data the perceptron makes only a finite number of mistakes. ]{.paper}If it is run from many different starts, what happens?</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>[El *teorema de convergencia* dice que, con datos así, el perceptrón solo comete un número finito de errores. ]{.paper}¿Qué pasa si se ejecuta desde muchos inicios distintos?</translation>
    </message>
    <message>
        <source>Some starts never find a line.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>Algunos nunca encuentran una recta.</translation>
    </message>
    <message>
        <source>That does happen to larger networks, but not here. Try the dice as often as you like.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>Eso les pasa a redes más grandes, pero no aquí. Prueba el dado cuantas veces quieras.</translation>
    </message>
    <message>
        <source>All of them end on the same, best line.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>Todos acaban en la misma recta, la mejor.</translation>
    </message>
    <message>
        <source>It stops at the first line that works, and that depends on where it began.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>Se detiene en la primera recta que sirve, y esa depende de dónde empezó.</translation>
    </message>
    <message>
        <source>Each ends on some line that works.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>Cada uno acaba en alguna recta que sirve.</translation>
    </message>
    <message>
        <source>Every start succeeds, but the lines differ.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>Todos los inicios lo logran, pero con rectas distintas.</translation>
    </message>
    <message>
        <source>**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

It promises *a* separating line, not the best one.[ The dice gives another start. If you step by rows, the latest attempts stay in view as faint lines.]{.screen}
</source>
        <extracomment>perceptron, clouds: text after the task</extracomment>
        <translation>**El teorema de convergencia.** Si los datos son linealmente separables, la regla del perceptrón solo comete un número finito de errores, desde cualquier inicio.

Promete *una* recta separadora, no la mejor.[ El dado da otro inicio. Si avanzas fila a fila, los últimos intentos quedan a la vista como rectas tenues.]{.screen}
</translation>
    </message>
    <message>
        <source>Put it to the test: play until the clouds are separated.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>Ponlo a prueba: ejecuta hasta que las nubes queden separadas.</translation>
    </message>
    <message>
        <source>Press **Play**.</source>
        <extracomment>perceptron, clouds: hint</extracomment>
        <translation>Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Optional: why it must stop</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation>Opcional: por qué se detiene</translation>
    </message>
    <message>
        <source>[Play both tabs. Once a line works, dashes mark the]{.screen}[A line that works leaves a]{.paper} clear strip on each side of it: its *margin*. The narrow gap leaves hardly any, and takes more mistakes.

Count the bias’s input too, so that a point is $(1, x_1, x_2)$. Let $R$ be the furthest point’s distance from the origin, and $\gamma$ the widest margin that any boundary has. From zero weights, **there are at most** $(R/\gamma)^2$ **mistakes**.

[On this tab]{.screen}[For the wide gap]{.paper} that bound is {bound}.[ Mistakes so far: {total-mistakes}.]{.screen}
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation>[Ejecuta las dos pestañas. Cuando una recta sirve, unas líneas discontinuas marcan la]{.screen}[Una recta que sirve deja una]{.paper} franja libre a cada lado: su *margen*. El hueco estrecho apenas deja margen y cuesta más errores.

Cuenta también la entrada del sesgo, de modo que un punto sea $(1; x_1; x_2)$. Sea $R$ la distancia del origen al punto más lejano, y $\gamma$ el mayor margen que logra una frontera. Desde pesos nulos, **hay como mucho** $(R/\gamma)^2$ **errores**.

[En esta pestaña]{.screen}[Con el hueco ancho]{.paper}, esa cota es {bound}.[ Errores hasta ahora: {total-mistakes}.]{.screen}
</translation>
    </message>
    <message>
        <source>If the margin is halved and $R$ stays the same, by what is the bound multiplied?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>Si el margen se reduce a la mitad y $R$ no cambia, ¿por cuánto se multiplica la cota?</translation>
    </message>
    <message>
        <source>First see what happens to $R/\gamma$, and then square it.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>Mira primero qué le pasa a $R/\gamma$ y luego elévalo al cuadrado.</translation>
    </message>
    <message>
        <source>Try $R = 2$, with $\gamma = 1$ and then with $\gamma = 0.5$.</source>
        <extracomment>perceptron, bound: hint</extracomment>
        <translation>Prueba $R = 2$, con $\gamma = 1$ y luego con $\gamma = 0,5$.</translation>
    </message>
    <message>
        <source>A million points have $R = 3$ and $\gamma = 0.5$. How many mistakes can there be, at most?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>Un millón de puntos tienen $R = 3$ y $\gamma = 0,5$. ¿Cuántos errores puede haber como mucho?</translation>
    </message>
    <message>
        <source>The number of points is not in the bound.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>El número de puntos no aparece en la cota.</translation>
    </message>
    <message>
        <source>Divide, and then square.</source>
        <extracomment>perceptron, bound: hint</extracomment>
        <translation>Divide y luego eleva al cuadrado.</translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the dots, and some dots among the crosses, so the theorem promises nothing.

The rule does not know that. It will go on correcting every mistake that it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation>Las medidas reales rara vez son tan ordenadas. Aquí hay cruces entre los círculos y círculos entre las cruces, así que el teorema no promete nada.

La regla no lo sabe. Seguirá corrigiendo cada error que encuentre.
</translation>
    </message>
    <message>
        <source>[Press **Play**, and watch the bars.]{.screen}</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>[Pulsa **Ejecutar** y observa las barras.]{.screen}</translation>
    </message>
    <message>
        <source>Even the best line has mistakes here. What does the rule do after each?</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>Aquí hasta la mejor recta comete errores. ¿Qué hace la regla tras cada uno?</translation>
    </message>
    <message>
        <source>The line rests only after an epoch without a mistake, and such an epoch would prove the data separable. On other data, every epoch has a mistake, and every mistake moves the weights. So the last line need not even be a good one.</source>
        <extracomment>perceptron, overlap: text after the task</extracomment>
        <translation>La recta solo se detiene tras una época sin errores, y una época así demostraría que los datos son separables. Si no lo son, cada época tiene algún error, y cada error mueve los pesos. Así que la última recta ni siquiera tiene por qué ser buena.</translation>
    </message>
    <message>
        <source>- For each row in turn, $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. The bias’s input is 1.
- On separable data this converges, and on other data it never does.
- From zero weights, the rate only scales the result.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation>- Para cada fila, por turno, $\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$. La entrada del sesgo es 1.
- Con datos separables, esto converge; con los demás, nunca.
- Desde pesos nulos, la tasa solo cambia la escala del resultado.
</translation>
    </message>
    <message>
        <source>Check yourself: work through these three rows alone. This neuron uses *sign*.</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation>Compruébalo: resuelve estas tres filas sin ayuda. Esta neurona usa el *signo*.</translation>
    </message>
    <message>
        <source>[[Practice](page:practice/perceptron) has more epochs to trace. ]{.screen}Next comes a table of just four rows that defeats the perceptron.</source>
        <extracomment>perceptron, recap: text after the task</extracomment>
        <translation>[En [Práctica](page:practice/perceptron) tienes más épocas que calcular. ]{.screen}Ahora viene una tabla de solo cuatro filas que derrota al perceptrón.</translation>
    </message>
    <message>
        <source>**In this lesson** you will [watch a perceptron fail]{.screen}[follow a perceptron as it fails]{.paper}, find out why it never stops, and prove that it must fail.

A lamp on a staircase has two switches, and is on when *exactly one* of them is up. This is XOR, “exclusive or”:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. Up is 1. For down we write −1 and not 0, since an input of 0 would leave its weight out of an update.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation>**En esta lección** [verás fallar a un perceptrón]{.screen}[seguirás a un perceptrón que falla]{.paper}, descubrirás por qué nunca se detiene y demostrarás que tiene que fallar.

La lámpara de una escalera tiene dos interruptores y se enciende cuando *exactamente uno* está subido. Esto es XOR, el «o exclusivo»:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Lee ∧ como «y», ∨ como «o» y ¬ como «no». Subido es 1. Para bajado escribimos −1 y no 0, porque una entrada 0 dejaría su peso fuera de la actualización.
</translation>
    </message>
    <message>
        <source>Rows 2 and 3, where the inputs differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>Las filas 2 y 3, de entradas distintas.</translation>
    </message>
    <message>
        <source>OR accepts two high inputs, and XOR does not.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>OR acepta dos entradas altas, y XOR no.</translation>
    </message>
    <message>
        <source>That one row changes the picture. With OR, the only dot sat alone in a corner. Now each class takes one diagonal of the square.</source>
        <extracomment>xor-fails, xor: text after the task</extracomment>
        <translation>Esa única fila cambia el dibujo. Con OR, el único círculo estaba solo en una esquina. Ahora cada clase ocupa una diagonal del cuadrado.</translation>
    </message>
    <message>
        <source>For AND, OR and NAND, one line was enough. Now try it for XOR.

[Drag the line to slide it, drag one of its handles to turn it, or use the two sliders.]{.screen}[Sketch some lines in the plane.]{.paper} You want both crosses [in the blue]{.screen}[on the high side]{.paper}, and both dots [in the orange]{.screen}[on the low side]{.paper}.

[Your score is {correct} of 4.]{.screen}
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation>Para AND, OR y NAND bastó una recta. Inténtalo ahora con XOR.

[Arrastra la recta para desplazarla, arrastra uno de sus tiradores para girarla o usa los dos deslizadores.]{.screen}[Esboza algunas rectas en el plano.]{.paper} Busca dejar las dos cruces en el [azul]{.screen}[lado alto]{.paper} y los dos círculos en el [naranja]{.screen}[lado bajo]{.paper}.

[Aciertas {correct} de 4.]{.screen}
</translation>
    </message>
    <message>
        <source>[It starts with 2 of 4. Do better than that.]{.screen}[The line in the figure gets 2 of 4 rows right. Find weights that do better.]{.paper}</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>[Empiezas con 2 de 4. Mejora ese resultado.]{.screen}[La recta de la figura acierta 2 de 4 filas. Halla pesos que lo hagan mejor.]{.paper}</translation>
    </message>
    <message>
        <source>This line cuts off one dot. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation>Esta recta aísla un círculo. El otro queda entre las cruces.</translation>
    </message>
    <message>
        <source>Go on trying. What is the best score that you can reach?</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>Sigue probando. ¿Cuál es el mejor resultado que puedes lograr?</translation>
    </message>
    <message>
        <source>Turn the line all the way round, and watch the score.</source>
        <extracomment>xor-fails, draw-it: feedback on the blank</extracomment>
        <translation>Dale a la recta una vuelta completa y observa los aciertos.</translation>
    </message>
    <message>
        <source>Watch what happens to the other points as you mend the last one.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>Mira qué les pasa a los demás puntos cuando arreglas el último.</translation>
    </message>
    <message>
        <source>Whichever point you gain, you lose another. But failing to find a line does not show that there is none. Perhaps the perceptron, which never tires, can do better.</source>
        <extracomment>xor-fails, draw-it: text after the task</extracomment>
        <translation>Ganes el punto que ganes, pierdes otro. Pero no encontrar una recta no demuestra que no exista. Quizá el perceptrón, que nunca se cansa, lo haga mejor.</translation>
    </message>
    <message>
        <source>The perceptron starts from zero weights, with the rate 0.5. In this lesson **a sum of zero counts as low**, as the limiter’s graph shows.

With zero weights every sum is 0, so it guesses −1. For row 1 that happens to be right, and nothing changes.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation>El perceptrón parte de pesos nulos, con tasa 0,5. En esta lección, **una suma de cero cuenta como baja**, como muestra la gráfica de la función umbral.

Con pesos nulos, todas las sumas son 0, así que predice −1. En la fila 1 resulta que acierta, y nada cambia.
</translation>
    </message>
    <message>
        <source>[The rule is: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. ]{.paper}Row 2 has $x = (-1, 1)$ and $t = 1$. What will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>[La regla es: $\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$. ]{.paper}La fila 2 tiene $x = (-1; 1)$ y $t = 1$. ¿Cuáles serán los pesos tras ella?</translation>
    </message>
    <message>
        <source>The guess is −1 again, so $t - y = 2$.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>La predicción vuelve a ser −1, así que $t - y = 2$.</translation>
    </message>
    <message>
        <source>Add $0.5 \cdot 2$ times each input. The bias’s input is 1.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Suma cada entrada multiplicada por $0,5 \cdot 2$. La entrada del sesgo es 1.</translation>
    </message>
    <message>
        <source>[Now step through those two rows. Each has two beats. **Guess** judges the row with the old weights, and tags it with the verdict. **Update** corrects them: the new line is green, with ticks on its high side, and any old one stays behind, dashed. The colours keep showing the guess.]{.screen}</source>
        <extracomment>xor-fails, row-by-row: text after the task</extracomment>
        <translation>[Ahora recorre esas dos filas. Cada una tiene dos tiempos. **Predecir** juzga la fila con los pesos anteriores y le pone una etiqueta con el veredicto. **Actualizar** los corrige: la recta nueva es verde, con marcas en su lado alto, y la anterior, si la hay, queda discontinua. Los colores siguen mostrando la predicción.]{.screen}</translation>
    </message>
    <message>
        <source>[Before you step on: row]{.screen}[Row]{.paper} 3 has $x = (1, -1)$ and $t = 1$. What will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>[Antes de avanzar: la]{.screen}[La]{.paper} fila 3 tiene $x = (1; -1)$ y $t = 1$. ¿Cuáles serán los pesos tras ella?</translation>
    </message>
    <message>
        <source>Start from the weights that row 2 left, and find the guess first.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>Parte de los pesos que dejó la fila 2 y halla primero la predicción.</translation>
    </message>
    <message>
        <source>[Step there, and you get]{.screen}[There is]{.paper} no new line. Both weights are 0, so the sum is the bias everywhere, and every point gets the same answer. That happens after every second row.

Rows 2 and 3 have opposite inputs and the same target, so their changes to the weights cancel.[ Step on, and see what rows 4 and 1 do to the bias.]{.screen}
</source>
        <extracomment>xor-fails, row-by-row: text after the task</extracomment>
        <translation>[Avanza hasta ahí: no aparece]{.screen}[No hay]{.paper} ninguna recta nueva. Ambos pesos son 0, así que la suma es igual al sesgo en todas partes y todos los puntos reciben la misma respuesta. Eso ocurre cada dos filas.

Las filas 2 y 3 tienen entradas opuestas y el mismo objetivo, así que sus cambios en los pesos se cancelan.[ Sigue y mira qué le hacen al sesgo las filas 4 y 1.]{.screen}
</translation>
    </message>
    <message>
        <source>Is it getting anywhere?[ The trace writes a line for each row, and ends it with the weights after that row. The faint lines in the plane are the latest attempts.]{.screen}

[Press **Row** again and again, and keep an eye on the weights.]{.screen}[Go on by hand with the same perceptron, and note $(b, w_1, w_2)$ after each row. After row 4, the next epoch begins with row 1.]{.paper}
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation>¿Está progresando?[ La traza escribe una línea por fila y la termina con los pesos que deja esa fila. Las rectas tenues del plano son los últimos intentos.]{.screen}

[Pulsa **Fila** una y otra vez, sin perder de vista los pesos.]{.screen}[Sigue a mano con el mismo perceptrón y anota $(b; w_1; w_2)$ tras cada fila. Después de la fila 4, la época siguiente empieza con la fila 1.]{.paper}
</translation>
    </message>
    <message>
        <source>Row 2 of epoch 1 leaves the weights (1,&#xa0;−1,&#xa0;1). How many rows later do they come back?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>La fila 2 de la época 1 deja los pesos (1;&#xa0;−1;&#xa0;1). ¿Cuántas filas después reaparecen?</translation>
    </message>
    <message>
        <source>rows</source>
        <extracomment>xor-fails, epoch-by-epoch: label of a blank</extracomment>
        <translation>filas</translation>
    </message>
    <message>
        <source>Count the lines of the trace from one (1,&#xa0;−1,&#xa0;1) to the next.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Cuenta las líneas de la traza desde un (1;&#xa0;−1;&#xa0;1) hasta el siguiente.</translation>
    </message>
    <message>
        <source>Step on until the last column shows (1,&#xa0;−1,&#xa0;1) again.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>Avanza hasta que la última columna vuelva a mostrar (1;&#xa0;−1;&#xa0;1).</translation>
    </message>
    <message>
        <source>They come back at the same row of the table. The rule has no memory and no luck: the same weights and the same row give the same update. So all that followed must follow again, for ever. This is a *cycle*[, and from now on the program points it out]{.screen}.</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>Reaparecen en la misma fila de la tabla. En la regla no hay memoria ni azar: los mismos pesos y la misma fila dan la misma actualización. Así que todo lo que vino después se repetirá, sin fin. Esto es un *ciclo*[, y desde ahora el programa lo señala]{.screen}.</translation>
    </message>
    <message>
        <source>[Without running it: what]{.screen}[What]{.paper} are the weights at the end of epoch 1,000,000?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>[Sin ejecutarlo: ¿cuáles]{.screen}[¿Cuáles]{.paper} son los pesos al final de la época 1&#xa0;000&#xa0;000?</translation>
    </message>
    <message>
        <source>Each epoch is one whole turn of the cycle.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Cada época es una vuelta completa del ciclo.</translation>
    </message>
    <message>
        <source>Look at how epochs 1 and 2 end.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Mira cómo terminan las épocas 1 y 2.</translation>
    </message>
    <message>
        <source>The cycle is four rows long, and so is an epoch.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>El ciclo dura cuatro filas, igual que una época.</translation>
    </message>
    <message>
        <source>More epochs cannot help.[ Now press **Epoch** twice, and look at the bars.]{.screen} From epoch 2 on, all four rows are wrong. Can the weights really be that bad?</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>De nada sirven más épocas.[ Ahora pulsa **Época** dos veces y mira las barras.]{.screen} A partir de la época 2 fallan las cuatro filas. ¿De verdad pueden ser tan malos los pesos?</translation>
    </message>
    <message>
        <source>Hold those end weights still, and test all four rows by hand. How many are right?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>Deja quietos esos pesos finales y prueba a mano las cuatro filas. ¿Cuántas son correctas?</translation>
    </message>
    <message>
        <source>Work out $1 - x_1 - x_2$ for each row, with no update in between.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>Calcula $1 - x_1 - x_2$ para cada fila, sin actualizar entre una y otra.</translation>
    </message>
    <message>
        <source>The sum is $1 - x_1 - x_2$.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>La suma es $1 - x_1 - x_2$.</translation>
    </message>
    <message>
        <source>So there are two counts. *Held still*, these weights get 3 of 4. But they are never held still. Their one wrong row comes next, its update spoils the row after it, and so on round. Each row is wrong *when its turn comes*.

Other starts and rates end in cycles too.[ Try the dice and the slider.]{.screen}
</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>Así que hay dos cuentas. *Quietos*, estos pesos aciertan 3 de 4. Pero nunca están quietos. La única fila que fallan es justo la siguiente, su actualización estropea la que viene después, y así toda la vuelta. Cada fila falla *cuando le llega el turno*.

Otros inicios y tasas también acaban en ciclos.[ Prueba el dado y el deslizador.]{.screen}
</translation>
    </message>
    <message>
        <source>A proof by picture</source>
        <extracomment>xor-fails, diagonals: title</extracomment>
        <translation>Una demostración gráfica</translation>
    </message>
    <message>
        <source>Is the rule at fault, or is there nothing for it to find? For the rest of this lesson **we switch to 0/1 coding**, which makes the algebra shorter. A sum of zero still counts as low.

If two points lie on one side of a straight line, then so does every point between them.
</source>
        <extracomment>xor-fails, diagonals: text</extracomment>
        <translation>¿Falla la regla, o es que no hay nada que encontrar? En el resto de esta lección **pasamos a la codificación 0/1**, que acorta el álgebra. Una suma de cero sigue contando como baja.

Si dos puntos están del mismo lado de una recta, también lo están todos los puntos entre ellos.
</translation>
    </message>
    <message>
        <source>Mark a point that lies between the two crosses, and also between the two dots.</source>
        <extracomment>xor-fails, diagonals: prompt</extracomment>
        <translation>Marca un punto que esté entre las dos cruces y también entre los dos círculos.</translation>
    </message>
    <message>
        <source>Join the crosses in your mind, and then the dots.</source>
        <extracomment>xor-fails, diagonals: hint</extracomment>
        <translation>Une mentalmente las cruces, y luego los círculos.</translation>
    </message>
    <message>
        <source>Suppose that some line got XOR right. This point is between the crosses, so it would be on the high side. It is also between the dots, so it would be on the low side. No point can be on both, so **there is no such line**. The next [page]{.screen}[section]{.paper} says the same in algebra.</source>
        <extracomment>xor-fails, diagonals: text after the task</extracomment>
        <translation>Supón que alguna recta resolviera XOR. Este punto está entre las cruces, así que quedaría en el lado alto. También está entre los círculos, así que quedaría en el lado bajo. Ningún punto puede estar en ambos, luego **esa recta no existe**. La [página]{.screen}[sección]{.paper} siguiente dice lo mismo con álgebra.</translation>
    </message>
    <message>
        <source>Four demands</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation>Cuatro exigencias</translation>
    </message>
    <message>
        <source>Put each row’s inputs into $b + w_1 x_1 + w_2 x_2$. A cross demands a sum above zero, and a dot one that is not. The table [lights]{.screen}[ticks]{.paper} each demand that the present weights meet.[ Move the line, and try to light all four.]{.screen}

Two inequalities that point the same way can be added.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation>Sustituye las entradas de cada fila en $b + w_1 x_1 + w_2 x_2$. Una cruz exige una suma mayor que cero, y un círculo, una que no lo sea. La tabla [ilumina]{.screen}[marca]{.paper} cada exigencia que cumplen los pesos actuales.[ Mueve la recta e intenta iluminar las cuatro.]{.screen}

Dos desigualdades del mismo sentido se pueden sumar.
</translation>
    </message>
    <message>
        <source>Pick two demands that, when added, give something above zero.</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Elige dos exigencias que, sumadas, den algo mayor que cero.</translation>
    </message>
    <message>
        <source>Row 1: $b \le 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Fila 1: $b \le 0$</translation>
    </message>
    <message>
        <source>This one says that its sum is *not* above zero.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Esta dice que su suma *no* es mayor que cero.</translation>
    </message>
    <message>
        <source>Row 2: $b + w_2 &gt; 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Fila 2: $b + w_2 &gt; 0$</translation>
    </message>
    <message>
        <source>The sum of row 2 must be above zero.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>La suma de la fila 2 debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>Row 3: $b + w_1 &gt; 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Fila 3: $b + w_1 &gt; 0$</translation>
    </message>
    <message>
        <source>That of row 3 must be too.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>La de la fila 3 también debe serlo.</translation>
    </message>
    <message>
        <source>Row 4: $b + w_1 + w_2 \le 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>Fila 4: $b + w_1 + w_2 \le 0$</translation>
    </message>
    <message>
        <source>Add their left sides, and write the total as $A b + B w_1 + C w_2$.</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Suma sus lados izquierdos y escribe el total como $A b + B w_1 + C w_2$.</translation>
    </message>
    <message>
        <source>Each of the two has its own $b$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>Cada una de las dos tiene su propia $b$.</translation>
    </message>
    <message>
        <source>Only one of the two has $w_1$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>Solo una de las dos tiene $w_1$.</translation>
    </message>
    <message>
        <source>Only one of the two has $w_2$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>Solo una de las dos tiene $w_2$.</translation>
    </message>
    <message>
        <source>Write $(b + w_2) + (b + w_1)$, and collect the terms.</source>
        <extracomment>xor-fails, proof: hint</extracomment>
        <translation>Escribe $(b + w_2) + (b + w_1)$ y agrupa los términos.</translation>
    </message>
    <message>
        <source>So the crosses demand that $2b + w_1 + w_2 &gt; 0$.</source>
        <extracomment>xor-fails, proof: text after the task</extracomment>
        <translation>Así que las cruces exigen que $2b + w_1 + w_2 &gt; 0$.</translation>
    </message>
    <message>
        <source>Now add the other two demands. What do the dots demand?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>Ahora suma las otras dos exigencias. ¿Qué exigen los círculos?</translation>
    </message>
    <message>
        <source>That is row 4 alone. What does row 1 add?</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>Eso es solo la fila 4. ¿Qué añade la fila 1?</translation>
    </message>
    <message>
        <source>Row 1 brings a second $b$.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>La fila 1 aporta una segunda $b$.</translation>
    </message>
    <message>
        <source>Has row 1 any weight in it?</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>¿Aparece algún peso en la fila 1?</translation>
    </message>
    <message>
        <source>That is the very same number as for the crosses, and it cannot be both above zero and not above zero. **No weights meet all four demands.**

That number is twice the sum at the point where the dotted diagonals cross. Textbooks often write all four demands strictly, with &lt; for ≤; the proof is the same.
</source>
        <extracomment>xor-fails, proof: text after the task</extracomment>
        <translation>Es el mismo número que para las cruces, y no puede ser mayor que cero y a la vez no serlo. **No hay pesos que cumplan las cuatro exigencias.**

Ese número es el doble de la suma en el punto donde se cortan las diagonales punteadas. Los libros suelen escribir las cuatro exigencias en forma estricta, con &lt; en vez de ≤; la demostración es la misma.
</translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are.[ Click one and press **Play**, to let the perceptron try it.]{.screen}</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation>Cuatro filas, cada una con dos respuestas posibles, dan 16 funciones de dos entradas. Aquí están todas.[ Haz clic en una y pulsa **Ejecutar** para que el perceptrón lo intente.]{.screen}</translation>
    </message>
    <message>
        <source>How many of the 16 can one neuron compute?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation>¿Cuántas de las 16 puede calcular una neurona?</translation>
    </message>
    <message>
        <source>Count the ones that it cannot, and take them from 16. A neuron can also give one answer to every row.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation>Cuenta las que no puede calcular y réstalas de 16. Una neurona también puede dar la misma respuesta en todas las filas.</translation>
    </message>
    <message>
        <source>Only XOR and its opposite, XNOR, fail. But the trouble grows fast with more inputs: of the 256 functions of three, one neuron computes 104.

In 1969, Marvin Minsky and Seymour Papert made such limits famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text after the task</extracomment>
        <translation>Solo fallan XOR y su opuesta, XNOR. Pero el problema crece deprisa con más entradas: de las 256 funciones de tres, una neurona calcula 104.

En 1969, Marvin Minsky y Seymour Papert hicieron famosos estos límites con su libro *Perceptrons*. Ya se sabía que varias capas de neuronas pueden calcular XOR. Lo que faltaba era una forma de *entrenar* las capas intermedias.
</translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- On XOR, the perceptron’s weights come back, and so repeat for ever.
- The proof: for any neuron, the sums of rows 1 and 4 add up to $2b + w_1 + w_2$, and so do those of rows 2 and 3. XOR needs one total above zero and the other not.
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation>- XOR no es linealmente separable. La mejor recta acierta 3 de sus 4 filas.
- Con XOR, los pesos del perceptrón reaparecen, y por eso se repiten sin fin.
- La demostración: en cualquier neurona, las sumas de las filas 1 y 4 dan en total $2b + w_1 + w_2$, igual que las de las filas 2 y 3. XOR necesita que un total sea mayor que cero y el otro no.
</translation>
    </message>
    <message>
        <source>Check yourself on XNOR, which wants rows 1 and 4 high. A neuron has the sums 3, −2 and 1 in rows 1, 2 and 4, so those are right. What is its sum in row 3?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>Compruébalo con XNOR, que pide altas las filas 1 y 4. Una neurona tiene las sumas 3, −2 y 1 en las filas 1, 2 y 4, así que las acierta. ¿Cuál es su suma en la fila 3?</translation>
    </message>
    <message>
        <source>Both pairs of rows have the same total.</source>
        <extracomment>xor-fails, recap: feedback on the blank</extracomment>
        <translation>Los dos pares de filas tienen el mismo total.</translation>
    </message>
    <message>
        <source>Use the last point of the recap.</source>
        <extracomment>xor-fails, recap: hint</extracomment>
        <translation>Usa el último punto del resumen.</translation>
    </message>
    <message>
        <source>Row 3 should be low, so it is wrong, as the proof says that some row must be.</source>
        <extracomment>xor-fails, recap: text after the task</extracomment>
        <translation>La fila 3 debería ser baja, así que falla. La demostración ya decía que alguna tenía que fallar.</translation>
    </message>
    <message>
        <source>It needs many more epochs than we gave it.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Necesita muchas más épocas que estas.</translation>
    </message>
    <message>
        <source>It returns to the same weights, so more epochs only repeat the cycle.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>Vuelve a los mismos pesos, así que más épocas solo repiten el ciclo.</translation>
    </message>
    <message>
        <source>The weights that it seeks do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>Los pesos que busca no existen.</translation>
    </message>
    <message>
        <source>The fault is not in the rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>El fallo no está en la regla. Una sola neurona no puede calcular XOR de ningún modo.</translation>
    </message>
    <message>
        <source>Does the proof mention the rate anywhere?</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>¿Aparece la tasa en algún lugar de la demostración?</translation>
    </message>
    <message>
        <source>One line is not enough. What about two?</source>
        <extracomment>xor-fails, recap: text after the task</extracomment>
        <translation>Una recta no basta. ¿Y dos?</translation>
    </message>
    <message>
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design your own. We use −1/+1 coding, and a sum of zero counts as high again.

One neuron can ask only one question: on which side of my line is the point? So let two neurons each ask their own, and let a third combine *their answers*.

The neurons $h_1$ and $h_2$ form a [hidden layer](term:hidden-layer), between the *input layer* and the *output layer*. We call this a 2-2-1 network. It counts as two layers, since the inputs are not neurons.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation>**En esta lección** comprobarás una red que calcula XOR, la estropearás, la arreglarás y diseñarás la tuya. Usamos la codificación −1/+1, y una suma de cero vuelve a contar como alta.

Una neurona solo puede hacer una pregunta: ¿de qué lado de mi recta está el punto? Dejemos, pues, que dos neuronas hagan cada una la suya y que una tercera combine *sus respuestas*.

Las neuronas $h_1$ y $h_2$ forman una [capa oculta](term:hidden-layer), entre la *capa de entrada* y la *capa de salida*. Decimos que es una red 2-2-1. Cuenta como dos capas, porque las entradas no son neuronas.
</translation>
    </message>
    <message>
        <source>How many weights and biases does it have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation>¿Cuántos pesos y sesgos tiene en total?</translation>
    </message>
    <message>
        <source>Each neuron is just like the one in lesson 1.</source>
        <extracomment>two-layer, layers: hint</extracomment>
        <translation>Cada neurona es igual que la de la lección 1.</translation>
    </message>
    <message>
        <source>Each neuron has one row in the weight table, with its bias first. The layer is called hidden because the targets say only what $y$ should be, and nothing about $h_1$ and $h_2$.</source>
        <extracomment>two-layer, layers: text after the task</extracomment>
        <translation>Cada neurona tiene una fila en la tabla de pesos, con el sesgo primero. La capa se llama oculta porque los objetivos solo dicen cuánto debe valer $y$, y nada sobre $h_1$ y $h_2$.</translation>
    </message>
    <message>
        <source>What each hidden neuron asks</source>
        <extracomment>two-layer, sides: title</extracomment>
        <translation>Qué pregunta cada neurona oculta</translation>
    </message>
    <message>
        <source>A hidden neuron sees the inputs, so it has a line in the input plane, as in lesson 1. These weights were chosen by hand; nothing here learns.

The first row of the table gives $h_1$ the sum $-0.5 + x_1 - x_2$.
</source>
        <extracomment>two-layer, sides: text</extracomment>
        <translation>Una neurona oculta ve las entradas, así que tiene una recta en el plano de entrada, como en la lección 1. Estos pesos se eligieron a mano; aquí nada aprende.

La primera fila de la tabla da a $h_1$ la suma $-0,5 + x_1 - x_2$.
</translation>
    </message>
    <message>
        <source>Draw the line of $h_1$.</source>
        <extracomment>two-layer, sides: prompt</extracomment>
        <translation>Dibuja la recta de $h_1$.</translation>
    </message>
    <message>
        <source>Find where its sum is zero on each axis.</source>
        <extracomment>two-layer, sides: hint</extracomment>
        <translation>Halla dónde se anula su suma en cada eje.</translation>
    </message>
    <message>
        <source>Shade the side on which $h_1$ is high.</source>
        <extracomment>two-layer, sides: prompt</extracomment>
        <translation>Sombrea el lado en el que $h_1$ es alta.</translation>
    </message>
    <message>
        <source>Try one of the four points in its sum.</source>
        <extracomment>two-layer, sides: hint</extracomment>
        <translation>Sustituye uno de los cuatro puntos en su suma.</translation>
    </message>
    <message>
        <source>So $h_1$ asks: is this the cross at the lower right? Now you see both lines, each with ticks on its high side. The neuron $h_2$ is low only at the other cross. Between the two lines runs a strip that holds both dots, and there $h_1$ is low while $h_2$ is high. The output only has to recognise that pair of answers.</source>
        <extracomment>two-layer, sides: text after the task</extracomment>
        <translation>Así que $h_1$ pregunta: ¿es esta la cruz de abajo a la derecha? Ahora ves las dos rectas, cada una con marcas en su lado alto. La neurona $h_2$ solo es baja en la otra cruz. Entre ambas rectas queda una franja con los dos círculos, y allí $h_1$ es baja y $h_2$ es alta. La salida solo tiene que reconocer ese par de respuestas.</translation>
    </message>
    <message>
        <source>Through all three neurons</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation>Por las tres neuronas</translation>
    </message>
    <message>
        <source>Work a layer at a time. The hidden neurons take the inputs. The output neuron then takes $h_1$ and $h_2$ as *its* inputs, and never sees $x_1$ or $x_2$.

The diagram names each number: $w_{12}$ goes into $h_1$ from $x_2$, the weights $v$ go into $y$, and $c$ is its bias.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation>Ve capa por capa. Las neuronas ocultas toman las entradas. Después, la neurona de salida toma $h_1$ y $h_2$ como *sus* entradas, y nunca ve $x_1$ ni $x_2$.

El diagrama da nombre a cada número: $w_{12}$ llega a $h_1$ desde $x_2$, los pesos $v$ llegan a $y$, y $c$ es su sesgo.
</translation>
    </message>
    <message>
        <source>Row 1 is worked. Do the same for row 2.</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation>La fila 1 está resuelta. Haz lo mismo con la fila 2.</translation>
    </message>
    <message>
        <source>[Press **Row** to step through all four. The]{.screen}[For the four rows, the]{.paper} hidden values are (−1,&#xa0;1), (−1,&#xa0;−1), (1,&#xa0;1) and (−1,&#xa0;1), and every output meets its target. **Three hard limiters in two layers compute XOR.**</source>
        <extracomment>two-layer, four-rows: text after the task</extracomment>
        <translation>[Pulsa **Fila** para recorrer las cuatro. Los]{.screen}[En las cuatro filas, los]{.paper} valores ocultos son (−1;&#xa0;1), (−1;&#xa0;−1), (1;&#xa0;1) y (−1;&#xa0;1), y cada salida coincide con su objetivo. **Tres neuronas umbral en dos capas calculan XOR.**</translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. On the left, all three are drawn in the input plane. You see only two, because the rows of $h_2$ and $y$ are equal.

[On the right]{.screen}[Beside it]{.paper} is the *hidden plane*, where each point of the data sits at its $(h_1, h_2)$.[ Point at a line of the truth table to find it in both planes.]{.screen}
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation>La tabla de pesos tiene tres filas, y cada una define una recta. A la izquierda están las tres, dibujadas en el plano de entrada. Solo ves dos, porque las filas de $h_2$ e $y$ son iguales.

A [la derecha]{.screen}[su lado]{.paper} está el *plano oculto*, donde cada punto de los datos se sitúa en su $(h_1; h_2)$.[ Señala una fila de la tabla de verdad para verla en ambos planos.]{.screen}
</translation>
    </message>
    <message>
        <source>The points of the hidden plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Los puntos del plano oculto.</translation>
    </message>
    <message>
        <source>Its two weights multiply $h_1$ and $h_2$, so those are the axes of its plane.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Sus dos pesos multiplican a $h_1$ y $h_2$, así que esos son los ejes de su plano.</translation>
    </message>
    <message>
        <source>The four points of the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>Los puntos del plano de entrada.</translation>
    </message>
    <message>
        <source>Their numbers are equal. But do they weigh the same inputs?</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>Sus números son iguales. Pero ¿ponderan las mismas entradas?</translation>
    </message>
    <message>
        <source>So the picture on the left misleads, although many books draw it. A line belongs in the plane of its own neuron’s inputs. In the hidden plane both dots have landed on one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: text after the task</extracomment>
        <translation>Así que el dibujo de la izquierda engaña, aunque aparezca en muchos libros. Cada recta pertenece al plano de las entradas de su neurona. En el plano oculto, los dos círculos han caído en la misma esquina, y una recta los aísla.</translation>
    </message>
    <message>
        <source>We are about to give the output neuron the row [3,&#xa0;1,&#xa0;−1], so that its sum becomes $3 + h_1 - h_2$. Only its bias changes.

The hidden layer stays as it is, and so do the hidden values in the table.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation>Vamos a dar a la neurona de salida la fila [3;&#xa0;1;&#xa0;−1], de modo que su suma pase a ser $3 + h_1 - h_2$. Solo cambia su sesgo.

La capa oculta queda igual, y también los valores ocultos de la tabla.
</translation>
    </message>
    <message>
        <source>Predict: how many of the four rows will then be right?</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>Predice: ¿cuántas de las cuatro filas serán correctas entonces?</translation>
    </message>
    <message>
        <source>Work out $3 + h_1 - h_2$ for each row, and compare its sign with the target.</source>
        <extracomment>two-layer, break-it: feedback on the blank</extracomment>
        <translation>Calcula $3 + h_1 - h_2$ para cada fila y compara su signo con el objetivo.</translation>
    </message>
    <message>
        <source>How low can $h_1 - h_2$ go?</source>
        <extracomment>two-layer, break-it: hint</extracomment>
        <translation>¿Hasta dónde puede bajar $h_1 - h_2$?</translation>
    </message>
    <message>
        <source>Now do it: click the bias of $y$ in the table, and type 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>Ahora hazlo: haz clic en el sesgo de $y$ en la tabla y escribe 3.</translation>
    </message>
    <message>
        <source>Three distinct lines appear on the left. But look at the hidden plane, where the output’s line belongs: it has slid past the dots, so all the points are on its high side. Since $h_1 - h_2$ is never below −2, the output is always 1, and rows 1 and 4 are wrong.</source>
        <extracomment>two-layer, break-it: text after the task</extracomment>
        <translation>A la izquierda aparecen tres rectas distintas. Pero mira el plano oculto, al que pertenece la recta de la salida: se ha desplazado más allá de los círculos, y todos los puntos quedan en su lado alto. Como $h_1 - h_2$ nunca baja de −2, la salida siempre es 1, y las filas 1 y 4 fallan.</translation>
    </message>
    <message>
        <source>This [page]{.screen}[section]{.paper} starts with the broken network. Its hidden layer still does its job: in the hidden plane the dots share one corner, and the crosses have two others.

[You can drag the output’s line there, or edit its row in the table.]{.screen}
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation>Esta [página]{.screen}[sección]{.paper} empieza con la red estropeada. Su capa oculta sigue cumpliendo: en el plano oculto, los círculos comparten una esquina y las cruces ocupan otras dos.

[Puedes arrastrar allí la recta de la salida o editar su fila en la tabla.]{.screen}
</translation>
    </message>
    <message>
        <source>Get all four rows right again, with a bias other than 0.5 if you can.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>Vuelve a acertar las cuatro filas, si puedes con un sesgo distinto de 0,5.</translation>
    </message>
    <message>
        <source>$h_1 - h_2$ is −2 for the dots and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>$h_1 - h_2$ vale −2 en los círculos y 0 en las cruces. El sesgo debe dejar negativa la primera suma, pero no la segunda.</translation>
    </message>
    <message>
        <source>With the weights 1 and −1, every bias from 0 up to some limit works. At which bias does it first fail?</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>Con los pesos 1 y −1, sirve cualquier sesgo desde 0 hasta cierto límite. ¿Cuál es el primer sesgo que falla?</translation>
    </message>
    <message>
        <source>With the bias $c$, the dots have the sum $c - 2$, and a sum of zero counts as high.</source>
        <extracomment>two-layer, mend-it: feedback on the blank</extracomment>
        <translation>Con el sesgo $c$, los círculos tienen la suma $c - 2$, y una suma de cero cuenta como alta.</translation>
    </message>
    <message>
        <source>Write down the output’s sum for the corner (−1,&#xa0;1).</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>Escribe la suma de la salida para la esquina (−1;&#xa0;1).</translation>
    </message>
    <message>
        <source>Choosing an output neuron is the problem of lesson 1 again, only in the hidden plane. As there, a whole range of lines will do.</source>
        <extracomment>two-layer, mend-it: text after the task</extracomment>
        <translation>Elegir una neurona de salida es de nuevo el problema de la lección 1, solo que en el plano oculto. Igual que allí, sirven muchas rectas.</translation>
    </message>
    <message>
        <source>XOR from gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation>XOR con puertas</translation>
    </message>
    <message>
        <source>There is more than one way. This [page]{.screen}[section]{.paper} is in 0/1 coding, so that you can reuse your gates from lesson 1.

Here $h_1$ is an OR gate, [−0.5,&#xa0;1,&#xa0;1], and $h_2$ a NAND gate, [1.5,&#xa0;−1,&#xa0;−1]. The table shows their values: (0,&#xa0;1), (1,&#xa0;1), (1,&#xa0;1) and (1,&#xa0;0). The output neuron starts without weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation>Hay más de una manera. Esta [página]{.screen}[sección]{.paper} usa la codificación 0/1, para que puedas reutilizar tus puertas de la lección 1.

Aquí $h_1$ es una puerta OR, [−0,5;&#xa0;1;&#xa0;1], y $h_2$, una puerta NAND, [1,5;&#xa0;−1;&#xa0;−1]. La tabla muestra sus valores: (0;&#xa0;1), (1;&#xa0;1), (1;&#xa0;1) y (1;&#xa0;0). La neurona de salida empieza sin pesos.
</translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5,&#xa0;1,&#xa0;1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation>La salida es una puerta AND, [−1,5;&#xa0;1;&#xa0;1].</translation>
    </message>
    <message>
        <source>The output is an AND gate: “exactly one” means “at least one, *and* not both”. Whenever you can say a function with the words AND, OR and NOT, each of those words can become a neuron.</source>
        <extracomment>two-layer, gates: text after the task</extracomment>
        <translation>La salida es una puerta AND: «exactamente una» significa «al menos una, *y* no las dos». Siempre que puedas expresar una función con las palabras AND, OR y NOT, cada una de ellas puede convertirse en una neurona.</translation>
    </message>
    <message>
        <source>Equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation>Signos iguales</translation>
    </message>
    <message>
        <source>Now design a whole network, in −1/+1 coding. It must give +1 when its inputs have equal signs. This is XNOR, the opposite of XOR. (It is just as hard, so some books call both patterns XOR.)

Here is a plan that works for any table: **give each high row a hidden neuron that is high for that row alone, and join them with OR.**
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation>Ahora diseña una red entera, con la codificación −1/+1. Debe dar +1 cuando sus entradas tengan el mismo signo. Esto es XNOR, la opuesta de XOR. (Es igual de difícil, y por eso algunos libros llaman XOR a ambos patrones).

Este plan sirve para cualquier tabla: **da a cada fila alta una neurona oculta que solo sea alta en esa fila, y únelas con OR.**
</translation>
    </message>
    <message>
        <source>Let $h_1$ pick out the row (1,&#xa0;1), with both weights 1. Without the bias, what is its sum for that row? What is the largest for any other row?</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>Haz que $h_1$ detecte la fila (1;&#xa0;1), con ambos pesos en 1. Sin el sesgo, ¿cuál es su suma en esa fila? ¿Y la mayor en las demás filas?</translation>
    </message>
    <message>
        <source>that row</source>
        <extracomment>two-layer, challenge: label of a blank</extracomment>
        <translation>esa fila</translation>
    </message>
    <message>
        <source>Add the two inputs.</source>
        <extracomment>two-layer, challenge: feedback on the blank</extracomment>
        <translation>Suma las dos entradas.</translation>
    </message>
    <message>
        <source>other rows</source>
        <extracomment>two-layer, challenge: label of a blank</extracomment>
        <translation>otras filas</translation>
    </message>
    <message>
        <source>The other rows have at least one input of −1.</source>
        <extracomment>two-layer, challenge: feedback on the blank</extracomment>
        <translation>Las otras filas tienen al menos una entrada igual a −1.</translation>
    </message>
    <message>
        <source>The four rows are (−1,&#xa0;−1), (−1,&#xa0;1), (1,&#xa0;−1) and (1,&#xa0;1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Las cuatro filas son (−1;&#xa0;−1), (−1;&#xa0;1), (1;&#xa0;−1) y (1;&#xa0;1).</translation>
    </message>
    <message>
        <source>Halfway between 2 and 0 lies 1, so the bias −1 leaves only that row positive. The recipe works for any row: take the weight 1 for each input that is high in it, and −1 for each that is low. No other row then has as large a sum, and the bias takes away the halfway value. For the OR, remember from lesson 1 that its bias depends on the coding.</source>
        <extracomment>two-layer, challenge: text after the task</extracomment>
        <translation>A medio camino entre 2 y 0 está el 1, así que el sesgo −1 deja positiva solo esa fila. La receta vale para cualquier fila: toma el peso 1 para cada entrada alta en ella y −1 para cada entrada baja. Así ninguna otra fila tiene una suma tan grande, y el sesgo resta el valor intermedio. Para el OR, recuerda de la lección 1 que su sesgo depende de la codificación.</translation>
    </message>
    <message>
        <source>Build the network. [You can type, or drag the lines in both planes.]{.screen}[Give each hidden neuron a bias that leaves only its own row high.]{.paper}</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>Construye la red. [Puedes escribir los números o arrastrar las rectas en ambos planos.]{.screen}[Da a cada neurona oculta un sesgo que deje alta solo su propia fila.]{.paper}</translation>
    </message>
    <message>
        <source>For the row (−1,&#xa0;−1), both weights are −1. The bias is −1 again.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>Para la fila (−1;&#xa0;−1), ambos pesos son −1. El sesgo vuelve a ser −1.</translation>
    </message>
    <message>
        <source>A table of your own</source>
        <extracomment>two-layer, design: title</extracomment>
        <translation>Tu propia tabla</translation>
    </message>
    <message>
        <source>This table has three inputs, in 0/1 coding, so there is no plane to look at. No single neuron computes it.

[Work on paper first, and then type your weights. The table shows what each hidden neuron does with them.]{.screen}[Use the table’s empty columns to check what each neuron does with your weights.]{.paper}
</source>
        <extracomment>two-layer, design: text</extracomment>
        <translation>Esta tabla tiene tres entradas, con la codificación 0/1, así que no hay plano que mirar. Ninguna neurona la calcula por sí sola.

[Trabaja primero en papel y luego escribe tus pesos. La tabla muestra qué hace con ellos cada neurona oculta.]{.screen}[Usa las columnas vacías de la tabla para comprobar qué hace cada neurona con tus pesos.]{.paper}
</translation>
    </message>
    <message>
        <source>Get all eight rows right.</source>
        <extracomment>two-layer, design: prompt</extracomment>
        <translation>Acierta las ocho filas.</translation>
    </message>
    <message>
        <source>Which rows are high? Give each of them one hidden neuron.</source>
        <extracomment>two-layer, design: hint</extracomment>
        <translation>¿Qué filas son altas? Da a cada una su neurona oculta.</translation>
    </message>
    <message>
        <source>In 0/1 coding, a row’s best sum is the number of its inputs that are 1. Choose the bias half a unit short of cancelling it.</source>
        <extracomment>two-layer, design: hint</extracomment>
        <translation>Con la codificación 0/1, la mejor suma de una fila es su número de entradas iguales a 1. Elige un sesgo al que le falte media unidad para anularla.</translation>
    </message>
    <message>
        <source>The neuron $h_1$ picks out (0,&#xa0;1,&#xa0;1), $h_2$ picks out (1,&#xa0;0,&#xa0;0), and $y$ is their OR.</source>
        <extracomment>two-layer, design: solution</extracomment>
        <translation>La neurona $h_1$ detecta (0;&#xa0;1;&#xa0;1), $h_2$ detecta (1;&#xa0;0;&#xa0;0), e $y$ es el OR de ambas.</translation>
    </message>
    <message>
        <source>With one hidden neuron for each high row, two layers can compute any truth table at all.[ [Practice](page:practice/two-layer) draws new tables for you.]{.screen}</source>
        <extracomment>two-layer, design: text after the task</extracomment>
        <translation>Con una neurona oculta por cada fila alta, dos capas pueden calcular cualquier tabla de verdad.[ En [Práctica](page:practice/two-layer) se sortean tablas nuevas para ti.]{.screen}</translation>
    </message>
    <message>
        <source>- Each hidden neuron has a line in the input plane.
- The output neuron has its line in the hidden plane: its sum is $c + v_1 h_1 + v_2 h_2$.
- For any table, give each high row a hidden neuron, and join them with OR.
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation>- Cada neurona oculta tiene una recta en el plano de entrada.
- La neurona de salida tiene su recta en el plano oculto: su suma es $c + v_1 h_1 + v_2 h_2$.
- Para cualquier tabla, da a cada fila alta una neurona oculta y únelas con OR.
</translation>
    </message>
    <message>
        <source>Check yourself: send this row through a new network of *sign* neurons.</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>Compruébalo: haz pasar esta fila por una red nueva de neuronas *signo*.</translation>
    </message>
    <message>
        <source>However many there are, they cannot compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Por muchas que sean, no calculan XOR.</translation>
    </message>
    <message>
        <source>The networks of this lesson were made of nothing else.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>Las redes de esta lección no estaban hechas de otra cosa.</translation>
    </message>
    <message>
        <source>They compute XOR only in −1/+1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Solo calculan XOR en codificación −1/+1.</translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>Una sola no calcula XOR, pero tres sí.</translation>
    </message>
    <message>
        <source>The limit was the single line, and not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>El límite era tener una sola recta, no la función umbral.</translation>
    </message>
    <message>
        <source>But we chose every weight by hand. How could a network *learn* them?</source>
        <extracomment>two-layer, recap: text after the task</extracomment>
        <translation>Pero elegimos cada peso a mano. ¿Cómo podría *aprenderlos* una red?</translation>
    </message>
    <message>
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

A hidden layer takes a point $(x_1, x_2)$ and returns another, $(h_1, h_2)$. Each new coordinate says on which side of one dashed line the input lies.

This is a new network for XOR, in −1/+1 coding.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation>**En esta lección** verás la capa oculta como un cambio de coordenadas que vuelve fácil un problema difícil.

Una capa oculta toma un punto $(x_1; x_2)$ y devuelve otro, $(h_1; h_2)$. Cada nueva coordenada dice de qué lado de una recta discontinua está la entrada.

Esta es otra red para XOR, con la codificación −1/+1.
</translation>
    </message>
    <message>
        <source>Mark where row 1 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Marca dónde cae la fila 1 en el plano oculto.</translation>
    </message>
    <message>
        <source>Each coordinate is 1 on the ticked side of that neuron’s line, and −1 on the other.</source>
        <extracomment>hidden-space, new-coordinates: hint</extracomment>
        <translation>Cada coordenada es 1 del lado de las marcas de la recta de esa neurona, y −1 del otro.</translation>
    </message>
    <message>
        <source>Mark where row 4 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Marca dónde cae la fila 4 en el plano oculto.</translation>
    </message>
    <message>
        <source>Mark where row 2 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Marca dónde cae la fila 2 en el plano oculto.</translation>
    </message>
    <message>
        <source>Mark where row 3 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>Marca dónde cae la fila 3 en el plano oculto.</translation>
    </message>
    <message>
        <source>Rows 2 and 3 began at opposite corners, and have landed on one spot. Neither dashed line runs between them, so the hidden layer cannot tell them apart. That loss of information is the whole trick. The two rows that it merged have the same target, so nothing that matters is lost. Three points are left, and one line splits them.</source>
        <extracomment>hidden-space, new-coordinates: text after the task</extracomment>
        <translation>Las filas 2 y 3 partían de esquinas opuestas y han caído en el mismo lugar. Ninguna recta discontinua pasa entre ellas, así que la capa oculta no las distingue. Todo el truco está en perder esa información. Las dos filas que ha fundido tienen el mismo objetivo, así que no se pierde nada importante. Quedan tres puntos, y una recta los separa.</translation>
    </message>
    <message>
        <source>The whole plane moves</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation>Todo el plano se mueve</translation>
    </message>
    <message>
        <source>Here $h_2$ has the same line, with its sides swapped. A layer moves every point, and not only the four rows.[ Drag the slider to carry them across; the grid travels with them.]{.screen}

A hard limiter does not care *how far* a point is from its line. So each region between the lines collapses into a single corner.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation>Aquí $h_2$ tiene la misma recta, con los lados intercambiados. Una capa mueve todos los puntos, no solo las cuatro filas.[ Arrastra el deslizador para trasladarlos; la cuadrícula viaja con ellos.]{.screen}

A una función umbral no le importa *a qué distancia* está un punto de su recta. Por eso cada región entre las rectas se reduce a una sola esquina.
</translation>
    </message>
    <message>
        <source>The two sums are $1 + x_1 + x_2$ and $-1 + x_1 + x_2$. At some input the second is 0.5, so $h_2$ is high. What is the first sum there?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation>Las dos sumas son $1 + x_1 + x_2$ y $-1 + x_1 + x_2$. Para cierta entrada, la segunda vale 0,5, así que $h_2$ es alta. ¿Cuánto vale ahí la primera?</translation>
    </message>
    <message>
        <source>Compare the two formulas. They differ only in their biases.</source>
        <extracomment>hidden-space, collapse: feedback on the blank</extracomment>
        <translation>Compara las dos fórmulas. Solo difieren en el sesgo.</translation>
    </message>
    <message>
        <source>Find $x_1 + x_2$ first.</source>
        <extracomment>hidden-space, collapse: hint</extracomment>
        <translation>Halla primero $x_1 + x_2$.</translation>
    </message>
    <message>
        <source>The first sum is always the larger, so $h_1$ is high wherever $h_2$ is. No input ever reaches the corner (−1,&#xa0;1). Two parallel lines make only three regions; lines that cross would make four.</source>
        <extracomment>hidden-space, collapse: text after the task</extracomment>
        <translation>La primera suma siempre es la mayor, así que $h_1$ es alta dondequiera que lo sea $h_2$. Ninguna entrada llega a la esquina (−1;&#xa0;1). Dos rectas paralelas solo forman tres regiones; si se cortaran, formarían cuatro.</translation>
    </message>
    <message>
        <source>Training the output alone</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation>Entrenar solo la salida</translation>
    </message>
    <message>
        <source>The output neuron is an ordinary perceptron, whose inputs happen to be $h_1$ and $h_2$. So let us hold the hidden weights still, and train it with the rule of lesson 2.

Its bias $c$ and its weights $v_1$ and $v_2$ start at zero, and the rate is 0.5. A sum of zero counts as high.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation>La neurona de salida es un perceptrón corriente, solo que sus entradas son $h_1$ y $h_2$. Dejemos, pues, quietos los pesos ocultos y entrenémosla con la regla de la lección 2.

Su sesgo $c$ y sus pesos $v_1$ y $v_2$ empiezan en cero, y la tasa es 0,5. Una suma de cero cuenta como alta.
</translation>
    </message>
    <message>
        <source>[The rule is: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$, where $x$ is that weight’s own input. ]{.paper}Row 1 arrives as $h = (-1, -1)$, with $t = -1$. What are the output’s weights after it?</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>[La regla es: $\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$, donde $x$ es la entrada de ese peso. ]{.paper}La fila 1 llega como $h = (-1; -1)$, con $t = -1$. ¿Cuáles son los pesos de la salida tras ella?</translation>
    </message>
    <message>
        <source>The guess is 1, so the error is −2. The inputs are 1, $h_1$ and $h_2$.</source>
        <extracomment>hidden-space, train-the-output: hint</extracomment>
        <translation>La predicción es 1, así que el error es −2. Las entradas son 1, $h_1$ y $h_2$.</translation>
    </message>
    <message>
        <source>In the hidden plane the rows are linearly separable. So the convergence theorem applies, and this perceptron cannot fail.</source>
        <extracomment>hidden-space, train-the-output: text after the task</extracomment>
        <translation>En el plano oculto, las filas son linealmente separables. Por tanto, se aplica el teorema de convergencia, y este perceptrón no puede fracasar.</translation>
    </message>
    <message>
        <source>Train on until XOR is solved, and watch both planes.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>Sigue entrenando hasta resolver XOR y observa ambos planos.</translation>
    </message>
    <message>
        <source>Press **Epoch** a few times.</source>
        <extracomment>hidden-space, train-the-output: hint</extracomment>
        <translation>Pulsa **Época** unas cuantas veces.</translation>
    </message>
    <message>
        <source>The very rule that cycled on XOR succeeds, once it is given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: text after the task</extracomment>
        <translation>La misma regla que con XOR caía en un ciclo lo logra en cuanto recibe mejores coordenadas.</translation>
    </message>
    <message>
        <source>We can also invent a new coordinate ourselves. An extra input that is computed from the others is called a *feature*.

This single neuron also receives the product $x_1 x_2$. The picture lifts each point to that height, and the neuron’s boundary is a flat plane among them.[ Drag the picture to turn it.]{.screen}
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation>También podemos inventar nosotros una coordenada nueva. Una entrada adicional que se calcula a partir de las demás se llama *atributo*.

Esta única neurona recibe además el producto $x_1 x_2$. El dibujo eleva cada punto a esa altura, y la frontera de la neurona es un plano entre ellos.[ Arrastra el dibujo para girarlo.]{.screen}
</translation>
    </message>
    <message>
        <source>Compare the column of $x_1 x_2$ with the target.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>Compara la columna de $x_1 x_2$ con el objetivo.</translation>
    </message>
    <message>
        <source>The dots are lifted up and the crosses pushed down, so a level plane will do.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>Los círculos suben y las cruces bajan, así que basta un plano horizontal.</translation>
    </message>
    <message>
        <source>Equal signs give the product 1, and unequal signs −1, so the classes end up on different floors. But we had to think of that feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: text after the task</extracomment>
        <translation>Con signos iguales el producto es 1, y con signos distintos, −1, así que las clases acaban en pisos diferentes. Pero tuvimos que idear ese atributo. Una capa oculta que aprende hallará los suyos.</translation>
    </message>
    <message>
        <source>- A hidden layer moves each input to $(h_1, h_2)$.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation>- Una capa oculta lleva cada entrada a $(h_1; h_2)$.
- Las funciones umbral reducen regiones enteras a esquinas.
- La neurona de salida es un perceptrón sobre esas coordenadas.
- Un atributo hecho a mano puede cumplir el mismo papel.
</translation>
    </message>
    <message>
        <source>Check yourself on this new network: mark an input, in the left plane, that lands at $(h_1, h_2) = (1, -1)$.</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>Compruébalo con esta red nueva: marca en el plano izquierdo una entrada que caiga en $(h_1; h_2) = (1; -1)$.</translation>
    </message>
    <message>
        <source>It must be on the ticked side of the line of $h_1$, and on the other side of that of $h_2$.</source>
        <extracomment>hidden-space, recap: hint</extracomment>
        <translation>Debe estar del lado de las marcas en la recta de $h_1$, y del lado contrario en la de $h_2$.</translation>
    </message>
    <message>
        <source>Yes: only an extra dimension can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>Sí: solo otra dimensión separa XOR.</translation>
    </message>
    <message>
        <source>The product did add one. But how many has the hidden plane?</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>El producto sí añadió una. Pero ¿cuántas tiene el plano oculto?</translation>
    </message>
    <message>
        <source>No: moving the points can be enough.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>No: puede bastar con mover los puntos.</translation>
    </message>
    <message>
        <source>The hidden plane has two dimensions, just like the input. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>El plano oculto tiene dos dimensiones, igual que la entrada. Lo que importa es dónde caen los puntos.</translation>
    </message>
    <message>
        <source>Smooth neurons will bend the plane instead of collapsing it. You will see that in lesson 8.</source>
        <extracomment>hidden-space, recap: text after the task</extracomment>
        <translation>Las neuronas suaves curvarán el plano en vez de reducirlo a esquinas. Lo verás en la lección 8.</translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, how to measure being wrong, and why a smooth bend lets a network learn.

What a neuron does to its sum is its [activation function](term:activation-function). We say that it has a *bend* if its graph is not one straight line. Suppose that the hidden neurons are *linear*, and just pass on their sums:

$$h_1 = 1 + 2 x_1 - x_2 \qquad h_2 = -2 + x_1 + 3 x_2$$

The output’s sum is $z = 0.5 + 2 h_1 + h_2$.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation>**En esta lección** descubrirás por qué las neuronas necesitan curvatura, cómo medir cuánto se equivocan y por qué una curvatura suave permite que una red aprenda.

Lo que una neurona hace con su suma es su [función de activación](term:activation-function). Decimos que tiene *curvatura* si su gráfica no es una sola recta. Supón que las neuronas ocultas son *lineales* y se limitan a transmitir sus sumas:

$$h_1 = 1 + 2 x_1 - x_2 \qquad h_2 = -2 + x_1 + 3 x_2$$

La suma de la salida es $z = 0,5 + 2 h_1 + h_2$.
</translation>
    </message>
    <message>
        <source>Put both into $z$, and collect the terms as $b + w_1 x_1 + w_2 x_2$.</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation>Sustituye ambas en $z$ y agrupa los términos como $b + w_1 x_1 + w_2 x_2$.</translation>
    </message>
    <message>
        <source>Gather all that has no $x$: the 0.5, twice the 1, and the −2.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>Reúne todo lo que no lleva $x$: el 0,5, dos veces el 1, y el −2.</translation>
    </message>
    <message>
        <source>$x_1$ comes in through both hidden neurons, and the first counts twice.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>$x_1$ llega por las dos neuronas ocultas, y la primera cuenta el doble.</translation>
    </message>
    <message>
        <source>$x_2$ comes in through both hidden neurons, and the first counts twice.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>$x_2$ llega por las dos neuronas ocultas, y la primera cuenta el doble.</translation>
    </message>
    <message>
        <source>Multiply out $2 (1 + 2 x_1 - x_2)$ first.</source>
        <extracomment>activations, linear-layers: hint</extracomment>
        <translation>Desarrolla primero $2 (1 + 2 x_1 - x_2)$.</translation>
    </message>
    <message>
        <source>The hidden layer has vanished: a weighted sum of weighted sums is just one weighted sum. The table “The same network as one neuron” shows it.[ Edit any weight, and it follows.]{.screen}</source>
        <extracomment>activations, linear-layers: text after the task</extracomment>
        <translation>La capa oculta ha desaparecido: una suma ponderada de sumas ponderadas no es más que otra suma ponderada. Lo muestra la tabla «La misma red como una neurona».[ Edita cualquier peso y verás que se actualiza.]{.screen}</translation>
    </message>
    <message>
        <source>Do the substitution again and again, one layer after another. What is left?</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Repite la sustitución, capa tras capa. ¿Qué queda?</translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron. Have these any?</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Una esquina requiere curvatura en alguna neurona. ¿La tienen estas?</translation>
    </message>
    <message>
        <source>Each layer collapses into the next, until one neuron is left.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>Cada capa se funde con la siguiente, hasta que queda una sola neurona.</translation>
    </message>
    <message>
        <source>So it was the limiter’s jump, a very sharp bend, that made two layers worth having.</source>
        <extracomment>activations, linear-layers: text after the task</extracomment>
        <translation>Así que era el salto de la función umbral, una curvatura muy brusca, lo que hacía útil tener dos capas.</translation>
    </message>
    <message>
        <source>How wrong is it?</source>
        <extracomment>activations, loss: title</extracomment>
        <translation>¿Cuánto se equivoca?</translation>
    </message>
    <message>
        <source>Counting mistakes cannot tell a near miss from a wild one. A [loss](term:loss) can.

This linear neuron, $y = w_1 \cdot x$, should pass through three points. Each [red]{.screen}[upright]{.paper} bar is one row’s *error*, which from now on is $y - t$, the other way round from the perceptron’s. That row’s *squared loss* is

$$L = \tfrac{1}{2}(y - t)^2$$

The loss of the whole network is the mean over its rows.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation>Contar errores no distingue entre fallar por poco y fallar por mucho. Una [pérdida](term:loss), sí.

Esta neurona lineal, $y = w_1 \cdot x$, debería pasar por tres puntos. Cada barra [roja]{.screen}[vertical]{.paper} es el *error* de una fila, que desde ahora es $y - t$, al revés que en el perceptrón. La *pérdida cuadrática* de esa fila es

$$L = \tfrac{1}{2}(y - t)^2$$

La pérdida de toda la red es la media de las filas.
</translation>
    </message>
    <message>
        <source>It starts with $w_1 = 0.25$. One row has $x = 2$ and $t = 4$. What are its error and its loss?</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>Empieza con $w_1 = 0,25$. Una fila tiene $x = 2$ y $t = 4$. ¿Cuáles son su error y su pérdida?</translation>
    </message>
    <message>
        <source>Find $y$ first, and take the target from it.</source>
        <extracomment>activations, loss: feedback on the blank</extracomment>
        <translation>Halla primero $y$ y réstale el objetivo.</translation>
    </message>
    <message>
        <source>Square the error, and take half.</source>
        <extracomment>activations, loss: feedback on the blank</extracomment>
        <translation>Eleva el error al cuadrado y toma la mitad.</translation>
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
        <translation>Elevar al cuadrado evita que los errores por exceso y por defecto se cancelen, y hace que los grandes cuenten más. El ½ solo está por comodidad: cancela el 2 que baja al derivar. Así, la pendiente de $L$ respecto a $y$ es simplemente $y - t$.

El gráfico de la derecha muestra la pérdida media para cada valor de $w_1$. Aprender es caminar cuesta abajo por él.
</translation>
    </message>
    <message>
        <source>[Drag the dot downhill, until the loss is 0.15 or less. Watch the red bars.]{.screen}[The second plot shows the mean loss for every $w_1$. Read off the weight at which it is lowest.]{.paper}</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>[Arrastra el punto cuesta abajo hasta que la pérdida sea 0,15 o menos. Observa las barras rojas.]{.screen}[La segunda gráfica muestra la pérdida media para cada $w_1$. Lee en ella el peso con el que es mínima.]{.paper}</translation>
    </message>
    <message>
        <source>The slope is negative at the start, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>Al principio la pendiente es negativa, así que un peso mayor da una pérdida menor.</translation>
    </message>
    <message>
        <source>The lowest point is near $w_1 = 1.83$.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation>El punto más bajo está cerca de $w_1 = 1,83$.</translation>
    </message>
    <message>
        <source>At the bottom the slope is zero. The loss is not, since no such line passes through all three points.</source>
        <extracomment>activations, loss: text after the task</extracomment>
        <translation>En el fondo, la pendiente es cero. La pérdida no, porque ninguna recta de este tipo pasa por los tres puntos.</translation>
    </message>
    <message>
        <source>Stairs and ramps</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation>Escaleras y rampas</translation>
    </message>
    <message>
        <source>Can a hard limiter walk downhill too? The dashed line is the squared loss of a *step* neuron on AND, against one of its weights.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation>¿Puede ir cuesta abajo también una función umbral? La línea discontinua es la pérdida cuadrática de una neurona *escalón* en AND, según uno de sus pesos.

La curva continua cambia el escalón por una [sigmoide](term:sigmoid), una S suave que sube de 0 a 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$
</translation>
    </message>
    <message>
        <source>The sigmoid, at this steepness</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation>La sigmoide, con esta inclinación</translation>
    </message>
    <message>
        <source>Get to know it. What does it give for these sums?[ A blank also takes arithmetic, such as 1/(1+e^-5).]{.screen}</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>Familiarízate con ella. ¿Qué da para estas sumas?[ Las casillas también admiten operaciones, como 1/(1+e^-5).]{.screen}</translation>
    </message>
    <message>
        <source>$e^0$ is 1.</source>
        <extracomment>activations, no-slope: feedback on the blank</extracomment>
        <translation>$e^0$ es 1.</translation>
    </message>
    <message>
        <source>The exponent is *minus* the sum.</source>
        <extracomment>activations, no-slope: feedback on the blank</extracomment>
        <translation>El exponente es *menos* la suma.</translation>
    </message>
    <message>
        <source>Put the sum in for $z$.</source>
        <extracomment>activations, no-slope: hint</extracomment>
        <translation>Sustituye $z$ por la suma.</translation>
    </message>
    <message>
        <source>It gives 0.5 at zero, and 0.881 at 2.[ The slider multiplies $z$, which makes the S steeper. Push it up. As the S turns into a step, watch what becomes of the slope at the dot.]{.screen}</source>
        <extracomment>activations, no-slope: text after the task</extracomment>
        <translation>Da 0,5 en cero y 0,881 en 2.[ El deslizador multiplica $z$, lo que hace la S más empinada. Súbelo. Mientras la S se convierte en un escalón, mira qué le pasa a la pendiente en el punto.]{.screen}</translation>
    </message>
    <message>
        <source>So what is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>Entonces, ¿cuál es el verdadero problema de las funciones umbral?</translation>
    </message>
    <message>
        <source>They give no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>No dan una pendiente que seguir.</translation>
    </message>
    <message>
        <source>Good weights exist, but on flat ground nothing points the way to them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Existen buenos pesos, pero en terreno llano nada indica el camino hacia ellos.</translation>
    </message>
    <message>
        <source>You built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Construiste una red así en la lección 4.</translation>
    </message>
    <message>
        <source>Look at the dashed line: how low does it go?</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>Mira la línea discontinua: ¿hasta dónde baja?</translation>
    </message>
    <message>
        <source>With a step, a small change of a weight usually changes no answer, and so teaches nothing. With a sigmoid, every small change makes things a little better or a little worse.</source>
        <extracomment>activations, no-slope: text after the task</extracomment>
        <translation>Con un escalón, un cambio pequeño en un peso no suele cambiar ninguna respuesta, así que no enseña nada. Con una sigmoide, cada pequeño cambio mejora o empeora un poco las cosas.</translation>
    </message>
    <message>
        <source>The sigmoid’s own slope</source>
        <extracomment>activations, sigmoid-slope: title</extracomment>
        <translation>La pendiente de la sigmoide</translation>
    </message>
    <message>
        <source>$\sigma(0.9) = 0.7109$ and $\sigma(1.1) = 0.7503$. What is the slope at $z = 1$, to three decimals?</source>
        <extracomment>activations, sigmoid-slope: prompt</extracomment>
        <translation>$\sigma(0,9) = 0,7109$ y $\sigma(1,1) = 0,7503$. ¿Cuál es la pendiente en $z = 1$, con tres decimales?</translation>
    </message>
    <message>
        <source>slope</source>
        <extracomment>activations, sigmoid-slope: label of a blank</extracomment>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>Divide the difference of the outputs by that of the sums.</source>
        <extracomment>activations, sigmoid-slope: feedback on the blank</extracomment>
        <translation>Divide la diferencia de las salidas entre la de las sumas.</translation>
    </message>
    <message>
        <source>The two sums are 0.2 apart.</source>
        <extracomment>activations, sigmoid-slope: hint</extracomment>
        <translation>Las dos sumas distan 0,2.</translation>
    </message>
    <message>
        <source>At $z = 1$ the output is $y = 0.731$. Now work out $y \cdot (1 - y)$.</source>
        <extracomment>activations, sigmoid-slope: prompt</extracomment>
        <translation>En $z = 1$, la salida es $y = 0,731$. Ahora calcula $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>Multiply 0.731 by what is left of 1.</source>
        <extracomment>activations, sigmoid-slope: feedback on the blank</extracomment>
        <translation>Multiplica 0,731 por lo que le falta para llegar a 1.</translation>
    </message>
    <message>
        <source>$1 - y$ is 0.269.</source>
        <extracomment>activations, sigmoid-slope: hint</extracomment>
        <translation>$1 - y$ es 0,269.</translation>
    </message>
    <message>
        <source>They agree, and they do at every $z$. Differentiating gives

$$\sigma&apos;(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}}$$

The first factor is $y$, and the second is $1 - y$. So the slope is $y \cdot (1 - y)$: it comes from the **output**, and not from the sum.[ Drag the dot to see it change.]{.screen}
</source>
        <extracomment>activations, sigmoid-slope: text after the task</extracomment>
        <translation>Coinciden, y así ocurre para todo $z$. Al derivar se obtiene

$$\sigma&apos;(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}}$$

El primer factor es $y$, y el segundo, $1 - y$. Así que la pendiente es $y \cdot (1 - y)$: se calcula con la **salida**, no con la suma.[ Arrastra el punto para ver cómo cambia.]{.screen}
</translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. Each [tab]{.screen}[graph]{.paper} shows one, with its slope dashed.

- The **sigmoid** runs from 0 to 1. Its slope is $y \cdot (1 - y)$.
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is $1 - y^2$.
- [ReLU](term:relu) gives 0 for a negative sum, and otherwise the sum itself. Its slope is 0 or 1.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation>En la práctica, tres funciones de activación hacen casi todo el trabajo. Cada [pestaña]{.screen}[gráfica]{.paper} muestra una, con su pendiente en línea discontinua.

- La **sigmoide** va de 0 a 1. Su pendiente es $y \cdot (1 - y)$.
- [Tanh](term:tanh) es la misma S, de −1 a 1. Su pendiente es $1 - y^2$.
- [ReLU](term:relu) da 0 si la suma es negativa y, si no, la propia suma. Su pendiente es 0 o 1.
</translation>
    </message>
    <message>
        <source>At $z = 2$, the sigmoid gives 0.881, tanh 0.964 and ReLU 2. What are their slopes there?</source>
        <extracomment>activations, three-bends: prompt</extracomment>
        <translation>En $z = 2$, la sigmoide da 0,881; tanh, 0,964; y ReLU, 2. ¿Cuáles son ahí sus pendientes?</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <extracomment>activations, three-bends: label of a blank</extracomment>
        <translation>sigmoide</translation>
    </message>
    <message>
        <source>Use $y \cdot (1 - y)$ with the output, not the sum.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>Usa $y \cdot (1 - y)$ con la salida, no con la suma.</translation>
    </message>
    <message>
        <source>tanh</source>
        <extracomment>activations, three-bends: label of a blank</extracomment>
        <translation>tanh</translation>
    </message>
    <message>
        <source>Use $1 - y^2$ with the output, not the sum.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>Usa $1 - y^2$ con la salida, no con la suma.</translation>
    </message>
    <message>
        <source>For a positive sum, ReLU’s output rises just as the sum does.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>Si la suma es positiva, la salida de ReLU sube igual que la suma.</translation>
    </message>
    <message>
        <source>Each formula takes the output $y$.</source>
        <extracomment>activations, three-bends: hint</extracomment>
        <translation>Cada fórmula usa la salida $y$.</translation>
    </message>
    <message>
        <source>[Drag the dot to $z = 2$, and then further out. The]{.screen}[Further out, the]{.paper} S-curves go flat, or *saturate*, and a neuron learns very slowly there. ReLU keeps its slope for every positive sum, which is why large networks favour it.</source>
        <extracomment>activations, three-bends: text after the task</extracomment>
        <translation>[Arrastra el punto hasta $z = 2$ y luego más allá. Las]{.screen}[Más allá, las]{.paper} curvas en S se aplanan, o se *saturan*, y allí una neurona aprende muy despacio. ReLU conserva su pendiente con cualquier suma positiva, y por eso se prefiere en las redes grandes.</translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is that the point is high.[ The shading is deeper where it is surer.]{.screen} A row counts as right when $y$ is on its target’s side of 0.5.

Statisticians know such a neuron as *logistic regression*. This one can walk downhill on its squared loss by itself; the next lesson shows how. Here it meets XOR, in 0/1 coding.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation>La salida de una sigmoide puede leerse como lo segura que está la neurona de que el punto es alto.[ El sombreado es más intenso donde está más segura.]{.screen} Una fila cuenta como correcta cuando $y$ queda del mismo lado de 0,5 que su objetivo.

En estadística, una neurona así se conoce como *regresión logística*. Esta sabe bajar sola por su pérdida cuadrática; la próxima lección muestra cómo. Aquí se enfrenta a XOR, con la codificación 0/1.
</translation>
    </message>
    <message>
        <source>The boundary is where $y = 0.5$. Which sum gives that?</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>La frontera está donde $y = 0,5$. ¿Qué suma da ese valor?</translation>
    </message>
    <message>
        <source>No: its boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>No: su frontera sigue siendo recta.</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$, and that is a line.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0,5$ justo donde $z = 0$, y eso es una recta.</translation>
    </message>
    <message>
        <source>The S softens the change from one side to the other, but does not bend the line. The best that this neuron can do is to give up, and say 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: text after the task</extracomment>
        <translation>La S suaviza el paso de un lado al otro, pero no curva la recta. Lo mejor que puede hacer esta neurona es rendirse y responder 0,5 en todas las filas.</translation>
    </message>
    <message>
        <source>If every output is 0.5, what is the mean squared loss?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation>Si todas las salidas son 0,5, ¿cuál es la pérdida cuadrática media?</translation>
    </message>
    <message>
        <source>Every row is 0.5 from its target. Do not forget the $\tfrac{1}{2}$.</source>
        <extracomment>activations, one-sigmoid: feedback on the blank</extracomment>
        <translation>Cada fila está a 0,5 de su objetivo. No olvides el $\tfrac{1}{2}$.</translation>
    </message>
    <message>
        <source>All four rows have the same loss.</source>
        <extracomment>activations, one-sigmoid: hint</extracomment>
        <translation>Las cuatro filas tienen la misma pérdida.</translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is the [forward pass](term:forward-pass). Every neuron forms its sum, and then applies its activation.

On the diagram, $w_{12}$ goes into hidden neuron 1 from input 2. The weights into the output are $v_1$ and $v_2$, and its bias is $c$. The hidden neurons are ReLUs, and the output is linear: $y$ is simply its sum.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation>Calcular la salida de una red, capa tras capa, es la [pasada hacia delante](term:forward-pass). Cada neurona forma su suma y luego aplica su activación.

En el diagrama, $w_{12}$ llega a la neurona oculta 1 desde la entrada 2. Los pesos que llegan a la salida son $v_1$ y $v_2$, y su sesgo es $c$. Las neuronas ocultas son ReLU, y la salida es lineal: $y$ es simplemente su suma.
</translation>
    </message>
    <message>
        <source>The first neuron is worked. Finish the pass.</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation>La primera neurona está resuelta. Termina la pasada.</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is negative, so ReLU switches it off, and its weight into $y$ does nothing for this row. Other inputs switch other neurons off. That is how straight pieces add up to a bent function.</source>
        <extracomment>activations, forward-pass: text after the task</extracomment>
        <translation>La suma de $h_2$ es negativa, así que ReLU la apaga, y su peso hacia $y$ no hace nada en esta fila. Otras entradas apagan otras neuronas. Así es como varios tramos rectos forman una función con curvatura.</translation>
    </message>
    <message>
        <source>Now do one alone, with ReLUs and a linear output again.</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation>Ahora haz una sin ayuda, de nuevo con ReLU y una salida lineal.</translation>
    </message>
    <message>
        <source>Work out every sum and every output.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation>Calcula todas las sumas y todas las salidas.</translation>
    </message>
    <message>
        <source>The next layer always takes a neuron’s *output*, and never its sum.[ These numbers were kind: press **Another one** for harder ones.]{.screen}</source>
        <extracomment>activations, your-pass: text after the task</extracomment>
        <translation>La capa siguiente siempre toma la *salida* de una neurona, nunca su suma.[ Estos números eran fáciles: pulsa **Otro más** para probar con otros más difíciles.]{.screen}</translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- A row’s squared loss is $\tfrac{1}{2}(y - t)^2$, with the slope $y - t$.
- The slopes of sigmoid, tanh and ReLU are $y (1 - y)$, $1 - y^2$, and 0 or 1. A step has none to follow.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation>- Sin curvatura, cualquier número de capas se reduce a una.
- La pérdida cuadrática de una fila es $\tfrac{1}{2}(y - t)^2$, con pendiente $y - t$.
- Las pendientes de la sigmoide, tanh y ReLU son $y (1 - y)$, $1 - y^2$, y 0 o 1. Un escalón no tiene pendiente que seguir.
</translation>
    </message>
    <message>
        <source>Check yourself with a pass through sigmoids.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation>Compruébalo con una pasada a través de sigmoides.</translation>
    </message>
    <message>
        <source>The networks of lesson 4 managed with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>A las redes de la lección 4 les bastaron dos.</translation>
    </message>
    <message>
        <source>A bend in its hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>Curvatura en sus neuronas ocultas.</translation>
    </message>
    <message>
        <source>**In this lesson** you will learn to do a whole step of training by hand, for every weight of a network. It is the longest lesson, and each [page]{.screen}[section]{.paper} adds just one idea.

This network of sigmoids starts out bad at XOR. Its hidden neurons share the blame, so their weights should change too. Recall the perceptron rule, and try it on $h_1$:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation>**En esta lección** aprenderás a hacer a mano un paso entero de entrenamiento, para todos los pesos de una red. Es la lección más larga, y cada [página]{.screen}[sección]{.paper} añade una sola idea.

Al principio, esta red de sigmoides resuelve mal XOR. Sus neuronas ocultas tienen parte de la culpa, así que sus pesos también deberían cambiar. Recuerda la regla del perceptrón y pruébala con $h_1$:

$$\text{nuevo } w = w + \text{tasa} \cdot (t - y) \cdot x$$
</translation>
    </message>
    <message>
        <source>What would you put in for $t$?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation>¿Qué pondrías en lugar de $t$?</translation>
    </message>
    <message>
        <source>The output’s target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>El objetivo de la salida.</translation>
    </message>
    <message>
        <source>Then each hidden neuron would try to be XOR by itself. Can one neuron be that?</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Entonces cada neurona oculta intentaría ser XOR por sí sola. ¿Puede serlo una neurona?</translation>
    </message>
    <message>
        <source>The data does not say.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Los datos no lo dicen.</translation>
    </message>
    <message>
        <source>It says only what $y$ should be, so the perceptron rule cannot train a hidden layer.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Solo dicen cuánto debe valer $y$, así que la regla del perceptrón no puede entrenar una capa oculta.</translation>
    </message>
    <message>
        <source>Its present output, from the table.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>Su salida actual en la tabla.</translation>
    </message>
    <message>
        <source>Then its error would always be zero. Would it ever learn?</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>Entonces su error siempre sería cero. ¿Llegaría a aprender?</translation>
    </message>
    <message>
        <source>So we ask another question, and one that every weight can answer: **if this weight were a little larger, would the loss rise or fall, and how fast?** Until the last [pages]{.screen}[sections]{.paper}, the loss is the squared loss.</source>
        <extracomment>backprop, no-targets: text after the task</extracomment>
        <translation>Así que hacemos otra pregunta, una que todo peso puede responder: **si este peso fuera un poco mayor, ¿la pérdida subiría o bajaría, y con qué rapidez?** Hasta las últimas [páginas]{.screen}[secciones]{.paper}, la pérdida es la cuadrática.</translation>
    </message>
    <message>
        <source>Nudge a weight</source>
        <extracomment>backprop, measure: title</extracomment>
        <translation>Empuja un peso</translation>
    </message>
    <message>
        <source>Begin with the smallest network there is: $y = w_1 \cdot x$, with one row, $x = 2$ and $t = 3$.

It starts with $w_1 = 0.5$. Then $y = 1$, and the loss is $\tfrac{1}{2}(1 - 3)^2 = 2$.
</source>
        <extracomment>backprop, measure: text</extracomment>
        <translation>Empieza con la red más pequeña que existe: $y = w_1 \cdot x$, con una sola fila, $x = 2$ y $t = 3$.

Parte de $w_1 = 0,5$. Entonces $y = 1$, y la pérdida es $\tfrac{1}{2}(1 - 3)^2 = 2$.
</translation>
    </message>
    <message>
        <source>Nudge $w_1$ up to 0.6[ in the table, and watch the red error shrink]{.screen}. What is the loss now?</source>
        <extracomment>backprop, measure: prompt</extracomment>
        <translation>Dale un empujón a $w_1$ hasta 0,6[ en la tabla y mira cómo se reduce el error rojo]{.screen}. ¿Cuánto vale ahora la pérdida?</translation>
    </message>
    <message>
        <source>With $w_1 = 0.6$, the output is 1.2.</source>
        <extracomment>backprop, measure: feedback on the blank</extracomment>
        <translation>Con $w_1 = 0,6$, la salida es 1,2.</translation>
    </message>
    <message>
        <source>The output is now $0.6 \cdot 2$.</source>
        <extracomment>backprop, measure: hint</extracomment>
        <translation>Ahora la salida es $0,6 \cdot 2$.</translation>
    </message>
    <message>
        <source>The *slope* is the change of the loss, divided by the change of the weight. What is it?</source>
        <extracomment>backprop, measure: prompt</extracomment>
        <translation>La *pendiente* es el cambio de la pérdida dividido entre el cambio del peso. ¿Cuánto vale?</translation>
    </message>
    <message>
        <source>The loss *fell*, from 2, while the weight rose by 0.1.</source>
        <extracomment>backprop, measure: feedback on the blank</extracomment>
        <translation>La pérdida *bajó* desde 2, mientras que el peso subió 0,1.</translation>
    </message>
    <message>
        <source>Take the old loss from the new one, and divide by 0.1.</source>
        <extracomment>backprop, measure: hint</extracomment>
        <translation>Resta la pérdida anterior de la nueva y divide entre 0,1.</translation>
    </message>
    <message>
        <source>A smaller nudge gives nearly −4, and that limit is the true slope. We write it as $\partial L/\partial w_1$, and read it as “the slope of the loss along $w_1$”.

Its sign says which way to go: negative means that a larger weight gives a smaller loss. Its size says how much this weight matters.
</source>
        <extracomment>backprop, measure: text after the task</extracomment>
        <translation>Un empujón menor da casi −4, y ese límite es la verdadera pendiente. Se escribe $\partial L/\partial w_1$ y se lee «la pendiente de la pérdida respecto a $w_1$».

Su signo dice hacia dónde ir: si es negativa, un peso mayor da una pérdida menor. Su tamaño dice cuánto importa este peso.
</translation>
    </message>
    <message>
        <source>Downhill in fog</source>
        <extracomment>backprop, fog: title</extracomment>
        <translation>Bajar entre la niebla</translation>
    </message>
    <message>
        <source>A real network never sees its whole loss curve. Like a walker in fog, it knows only the slope under its feet.

Here is a new curve[, hidden from you. You see only your own place on it,]{.screen}[. The network knows only its own place on it, the dot,]{.paper} and the slope there.
</source>
        <extracomment>backprop, fog: text</extracomment>
        <translation>Una red real nunca ve toda su curva de pérdida. Como quien camina entre la niebla, solo conoce la pendiente bajo sus pies.

Aquí hay una curva nueva[, oculta. Solo ves dónde estás]{.screen}[. La red solo sabe dónde está, en el punto,]{.paper} y la pendiente en ese lugar.
</translation>
    </message>
    <message>
        <source>Type new values of $w_1$ into the table, until the loss is 0.005 or less. Let the slope guide you.</source>
        <extracomment>backprop, fog: prompt</extracomment>
        <translation>Escribe nuevos valores de $w_1$ en la tabla hasta que la pérdida sea 0,005 o menos. Guíate por la pendiente.</translation>
    </message>
    <message>
        <source>A negative slope means: go to the right. A positive one means that you have gone too far.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>Si la pendiente es negativa, ve a la derecha. Si es positiva, te has pasado.</translation>
    </message>
    <message>
        <source>Take long steps where it is steep, and short ones where it is nearly flat.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>Da pasos largos donde la curva sea empinada, y cortos donde sea casi plana.</translation>
    </message>
    <message>
        <source>The bottom is at $w_1 = 2.6$.</source>
        <extracomment>backprop, fog: solution</extracomment>
        <translation>El fondo está en $w_1 = 2,6$.</translation>
    </message>
    <message>
        <source>You probably went against the slope, and slowed down as it flattened. One formula does both:

$$\text{new } w_1 = w_1 - \text{rate} \cdot \frac{\partial L}{\partial w_1}$$

This is [gradient descent](term:gradient-descent). The minus sign turns uphill into downhill, and the steps shrink by themselves near the bottom.
</source>
        <extracomment>backprop, fog: text after the task</extracomment>
        <translation>Seguramente fuiste en contra de la pendiente y frenaste a medida que se suavizaba. Una sola fórmula hace ambas cosas:

$$\text{nuevo } w_1 = w_1 - \text{tasa} \cdot \frac{\partial L}{\partial w_1}$$

Es el [descenso de gradiente](term:gradient-descent). El signo menos convierte la subida en bajada, y los pasos se acortan solos cerca del fondo.
</translation>
    </message>
    <message>
        <source>[We write the slope of the loss along $w_1$ as $\partial L/\partial w_1$. *Gradient descent* steps against it: $\text{new } w_1 = w_1 - \text{rate} \cdot \partial L/\partial w_1$. ]{.paper}At $w_1 = 1$ the slope is −1.6. With the rate 0.5, where does one step lead?</source>
        <extracomment>backprop, fog: prompt</extracomment>
        <translation>[Escribimos la pendiente de la pérdida respecto a $w_1$ como $\partial L/\partial w_1$. El *descenso de gradiente* avanza en su contra: $\text{nuevo } w_1 = w_1 - \text{tasa} \cdot \partial L/\partial w_1$. ]{.paper}En $w_1 = 1$ la pendiente es −1,6. Con tasa 0,5, ¿adónde lleva un paso?</translation>
    </message>
    <message>
        <source>new $w_1$</source>
        <extracomment>backprop, fog: label of a blank</extracomment>
        <translation>nuevo $w_1$</translation>
    </message>
    <message>
        <source>Taking away a negative number makes the weight larger.</source>
        <extracomment>backprop, fog: feedback on the blank</extracomment>
        <translation>Al restar un número negativo, el peso aumenta.</translation>
    </message>
    <message>
        <source>Put the three numbers into the formula.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>Sustituye los tres números en la fórmula.</translation>
    </message>
    <message>
        <source>Two weights at once</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation>Dos pesos a la vez</translation>
    </message>
    <message>
        <source>This neuron fits $y = b + w_1 x$ to four points. With two numbers to learn, its mean loss is a landscape. The map shows it from above, paler where it is lower.

Each weight has its own slope, measured with all the others held still. Together they form the *gradient*. Its arrow points straight uphill, across the contours, and each weight steps the other way.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation>Esta neurona ajusta $y = b + w_1 x$ a cuatro puntos. Con dos números que aprender, su pérdida media es un paisaje. El mapa lo muestra desde arriba, más claro donde es más bajo.

Cada peso tiene su propia pendiente, que se mide sin mover los demás. Juntas forman el *gradiente*. Su flecha apunta justo cuesta arriba, cruzando las curvas de nivel, y cada peso da un paso en sentido contrario.
</translation>
    </message>
    <message>
        <source>Rate 0.3</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Tasa 0,3</translation>
    </message>
    <message>
        <source>Rate 0.02</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Tasa 0,02</translation>
    </message>
    <message>
        <source>Rate 1.15</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>Tasa 1,15</translation>
    </message>
    <message>
        <source>We start at $b = -2$ and $w_1 = -1$, where the slopes are −3.5 and −4.75. Take one step at the rate 0.3.</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>Partimos de $b = -2$ y $w_1 = -1$, donde las pendientes son −3,5 y −4,75. Da un paso con tasa 0,3.</translation>
    </message>
    <message>
        <source>new $b$</source>
        <extracomment>backprop, descent: label of a blank</extracomment>
        <translation>nuevo $b$</translation>
    </message>
    <message>
        <source>The slope is negative, so taking it away raises the bias.</source>
        <extracomment>backprop, descent: feedback on the blank</extracomment>
        <translation>La pendiente es negativa, así que al restarla el sesgo sube.</translation>
    </message>
    <message>
        <source>The slope is negative, so taking it away raises the weight.</source>
        <extracomment>backprop, descent: feedback on the blank</extracomment>
        <translation>La pendiente es negativa, así que al restarla el peso sube.</translation>
    </message>
    <message>
        <source>Use the rule of the last page, once for each weight.</source>
        <extracomment>backprop, descent: hint</extracomment>
        <translation>Usa la regla de la página anterior, una vez por peso.</translation>
    </message>
    <message>
        <source>Every step sets off downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>Cada paso empieza cuesta abajo. ¿Puede subir alguna vez la pérdida?</translation>
    </message>
    <message>
        <source>No: downhill can only lead lower.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>No: cuesta abajo solo se baja.</translation>
    </message>
    <message>
        <source>It is downhill where the step *begins*. What about where it ends?</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Va cuesta abajo donde el paso *empieza*. ¿Y donde termina?</translation>
    </message>
    <message>
        <source>Yes, if the step is long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>Sí, cuando el paso es largo.</translation>
    </message>
    <message>
        <source>It can leap across the valley, and land higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>Puede saltar el valle y caer más arriba, al otro lado.</translation>
    </message>
    <message>
        <source>[Press **Epoch** to check your step, and then play all three tabs. ]{.screen}A small rate crawls. A wild one overshoots further every time.[ You can also click the map to start somewhere else.]{.screen}</source>
        <extracomment>backprop, descent: text after the task</extracomment>
        <translation>[Pulsa **Época** para comprobar tu paso y luego ejecuta las tres pestañas. ]{.screen}Una tasa baja avanza a paso de tortuga. Una enorme se pasa de largo cada vez más.[ También puedes hacer clic en el mapa para empezar en otro lugar.]{.screen}</translation>
    </message>
    <message>
        <source>Along the chain</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation>A lo largo de la cadena</translation>
    </message>
    <message>
        <source>Nudging every weight would be slow, so let us *calculate* a slope.

In this sigmoid neuron, a nudge to $w_1$ changes the sum $z$. That changes the output $y$, and that changes the loss $L$. Each link scales the nudge by its own slope.

Here $x = 2$ and $t = 0$. At the start, $z = 1$ and $y = 0.731$.
</source>
        <extracomment>backprop, chain-rule: text</extracomment>
        <translation>Empujar cada peso sería lento, así que vamos a *calcular* una pendiente.

En esta neurona sigmoide, un empujón a $w_1$ cambia la suma $z$. Eso cambia la salida $y$, que a su vez cambia la pérdida $L$. Cada eslabón multiplica el empujón por su propia pendiente.

Aquí $x = 2$ y $t = 0$. Al inicio, $z = 1$ e $y = 0,731$.
</translation>
    </message>
    <message>
        <source>Find the slope of each link. You met the last two in lesson 6.[ The sigmoid’s slope is $y \cdot (1 - y)$, and the squared loss has the slope $y - t$.]{.paper}</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>Halla la pendiente de cada eslabón. Viste las dos últimas en la lección 6.[ La pendiente de la sigmoide es $y \cdot (1 - y)$, y la de la pérdida cuadrática, $y - t$.]{.paper}</translation>
    </message>
    <message>
        <source>$z = b + w_1 \cdot x$. If $w_1$ grows by 1, by how much does $z$ grow?</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>$z = b + w_1 \cdot x$. Si $w_1$ aumenta en 1, ¿cuánto aumenta $z$?</translation>
    </message>
    <message>
        <source>The sigmoid’s slope is $y \cdot (1 - y)$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>La pendiente de la sigmoide es $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>The squared loss has the slope $y - t$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>La pendiente de la pérdida cuadrática es $y - t$.</translation>
    </message>
    <message>
        <source>They are $x$, $y \cdot (1 - y)$ and $y - t$.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>Son $x$, $y \cdot (1 - y)$ e $y - t$.</translation>
    </message>
    <message>
        <source>So a nudge is doubled on its way to $z$, shrinks to about a fifth on its way to $y$, and to about three quarters of that on its way to $L$.</source>
        <extracomment>backprop, chain-rule: text after the task</extracomment>
        <translation>Así, un empujón se duplica al pasar a $z$, se reduce a cerca de un quinto al pasar a $y$, y a unos tres cuartos de eso al pasar a $L$.</translation>
    </message>
    <message>
        <source>By what is it scaled in all?</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>¿Por qué factor se multiplica en total?</translation>
    </message>
    <message>
        <source>One scaling after another multiplies.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>Los factores sucesivos se multiplican.</translation>
    </message>
    <message>
        <source>Multiply the three slopes.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>Multiplica las tres pendientes.</translation>
    </message>
    <message>
        <source>That is the *chain rule*: **along a chain, the slopes multiply.** The bars under the chain now show a nudge on its way through.[ Drag the dot on the first bar to change it.]{.screen}</source>
        <extracomment>backprop, chain-rule: text after the task</extracomment>
        <translation>Esa es la *regla de la cadena*: **a lo largo de una cadena, las pendientes se multiplican.** Las barras de debajo muestran ahora cómo la recorre un empujón.[ Arrastra el círculo de la primera barra para cambiarlo.]{.screen}</translation>
    </message>
    <message>
        <source>One number for a neuron</source>
        <extracomment>backprop, delta: title</extracomment>
        <translation>Un número por neurona</translation>
    </message>
    <message>
        <source>All the weights of a neuron reach the loss through its sum, so their chains share every link but the first. We work that shared part out once, and call it $\delta$ (delta):

$$\delta = \frac{\partial L}{\partial z} = (y - t) \cdot y \cdot (1 - y)$$

It is the neuron’s blame. **A weight’s slope is its neuron’s $\delta$ times its own input**, which is 1 for the bias.
</source>
        <extracomment>backprop, delta: text</extracomment>
        <translation>Todos los pesos de una neurona llegan a la pérdida a través de su suma, así que sus cadenas comparten todos los eslabones menos el primero. Calculamos esa parte común una sola vez y la llamamos $\delta$ (delta):

$$\delta = \frac{\partial L}{\partial z} = (y - t) \cdot y \cdot (1 - y)$$

Es la culpa de la neurona. **La pendiente de un peso es el $\delta$ de su neurona por su propia entrada**, que para el sesgo es 1.
</translation>
    </message>
    <message>
        <source>Find $\delta$, then the three slopes, and then the new weights.</source>
        <extracomment>backprop, delta: prompt</extracomment>
        <translation>Halla $\delta$, luego las tres pendientes y, por último, los pesos nuevos.</translation>
    </message>
    <message>
        <source>Put together, each weight changes by $-\text{rate} \cdot (y - t) \cdot y (1 - y) \cdot x$.

But $-(y - t)$ is $t - y$. So this is the perceptron’s $\text{rate} \cdot (t - y) \cdot x$, with one more factor: the slope of the activation. The two rules have the same shape, but the new one needs no hard limiter, and no target of a neuron’s own: only its $\delta$.
</source>
        <extracomment>backprop, delta: text after the task</extracomment>
        <translation>En conjunto, cada peso cambia en $-\text{tasa} \cdot (y - t) \cdot y (1 - y) \cdot x$.

Pero $-(y - t)$ es $t - y$. Así que esto es el $\text{tasa} \cdot (t - y) \cdot x$ del perceptrón, con un factor más: la pendiente de la activación. Las dos reglas tienen la misma forma, pero la nueva no necesita función umbral ni un objetivo propio para la neurona: solo su $\delta$.
</translation>
    </message>
    <message>
        <source>Blame flows back</source>
        <extracomment>backprop, blame: title</extracomment>
        <translation>La culpa fluye hacia atrás</translation>
    </message>
    <message>
        <source>A nudge to $h_1$ reaches that sum multiplied by $v_1 = 1.5$. What is the slope of the loss along $h_1$? Keep three decimals.</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>Un empujón a $h_1$ llega a esa suma multiplicado por $v_1 = 1,5$. ¿Cuál es la pendiente de la pérdida respecto a $h_1$? Da tres decimales.</translation>
    </message>
    <message>
        <source>Slopes multiply along the chain: the weight, and then the output’s $\delta$.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>Las pendientes se multiplican a lo largo de la cadena: el peso y luego el $\delta$ de la salida.</translation>
    </message>
    <message>
        <source>Multiply the weight by $\delta$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>Multiplica el peso por $\delta$.</translation>
    </message>
    <message>
        <source>This takes the place of the error that a hidden neuron lacks. A large weight passes back much blame, a negative one reverses it, and a weight of zero passes back none.</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>Esto sustituye al error que le falta a una neurona oculta. Un peso grande devuelve mucha culpa, uno negativo la invierte y uno nulo no devuelve nada.</translation>
    </message>
    <message>
        <source>Since $h_1 = \sigma(z_1)$, one more link leads back to this neuron’s own sum, $z_1$. What is its $\delta$?</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>Como $h_1 = \sigma(z_1)$, un eslabón más lleva a la suma de esta neurona, $z_1$. ¿Cuál es su $\delta$?</translation>
    </message>
    <message>
        <source>Multiply by this neuron’s own slope, $h_1 \cdot (1 - h_1)$.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>Multiplica por la pendiente propia de esta neurona, $h_1 \cdot (1 - h_1)$.</translation>
    </message>
    <message>
        <source>The sigmoid’s slope here is $0.731 \cdot 0.269$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>Aquí la pendiente de la sigmoide es $0,731 \cdot 0,269$.</translation>
    </message>
    <message>
        <source>So a hidden neuron’s blame comes from the neuron that it feeds:

$$\delta_1 = \delta \cdot v_1 \cdot h_1 (1 - h_1)$$

Handing $\delta$ back like this is [backpropagation](term:backpropagation).
</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>Así, la culpa de una neurona oculta viene de la neurona a la que alimenta:

$$\delta_1 = \delta \cdot v_1 \cdot h_1 (1 - h_1)$$

Pasar $\delta$ hacia atrás de este modo es la [retropropagación](term:backpropagation).
</translation>
    </message>
    <message>
        <source>The input is $x = 2$. What is the slope along the first weight?</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>La entrada es $x = 2$. ¿Cuál es la pendiente respecto al primer peso?</translation>
    </message>
    <message>
        <source>A weight’s slope is its neuron’s $\delta$ times its input.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>La pendiente de un peso es el $\delta$ de su neurona por su entrada.</translation>
    </message>
    <message>
        <source>Use $\delta_1$, since this weight goes into $h_1$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>Usa $\delta_1$, porque este peso va hacia $h_1$.</translation>
    </message>
    <message>
        <source>The chain now shows all five links. You have just multiplied them from right to left.</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>La cadena muestra ahora los cinco eslabones. Acabas de multiplicarlos de derecha a izquierda.</translation>
    </message>
    <message>
        <source>Two ways to the loss</source>
        <extracomment>backprop, two-paths: title</extracomment>
        <translation>Dos caminos a la pérdida</translation>
    </message>
    <message>
        <source>What does each link add to the slope of the loss along $h_1$?</source>
        <extracomment>backprop, two-paths: prompt</extracomment>
        <translation>¿Cuánto aporta cada conexión a la pendiente de la pérdida respecto a $h_1$?</translation>
    </message>
    <message>
        <source>Multiply that output’s $\delta$ by the weight to it.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>Multiplica el $\delta$ de esa salida por el peso que llega a ella.</translation>
    </message>
    <message>
        <source>Both factors are negative.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>Los dos factores son negativos.</translation>
    </message>
    <message>
        <source>Treat each link as you did the single one on the last page.</source>
        <extracomment>backprop, two-paths: hint</extracomment>
        <translation>Trata cada conexión como la única que había en la página anterior.</translation>
    </message>
    <message>
        <source>A nudge changes the loss through the first output *and* through the second, so the two changes add up.</source>
        <extracomment>backprop, two-paths: text after the task</extracomment>
        <translation>Un empujón cambia la pérdida a través de la primera salida *y* de la segunda, así que los dos cambios se suman.</translation>
    </message>
    <message>
        <source>So what is the hidden neuron’s $\delta$?</source>
        <extracomment>backprop, two-paths: prompt</extracomment>
        <translation>Entonces, ¿cuál es el $\delta$ de la neurona oculta?</translation>
    </message>
    <message>
        <source>Add both shares first. Then multiply by the slope of its sigmoid.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>Suma primero los dos aportes. Luego multiplica por la pendiente de su sigmoide.</translation>
    </message>
    <message>
        <source>Its sigmoid’s slope is $0.731 \cdot 0.269$ again.</source>
        <extracomment>backprop, two-paths: hint</extracomment>
        <translation>La pendiente de su sigmoide vuelve a ser $0,731 \cdot 0,269$.</translation>
    </message>
    <message>
        <source>That is all of backpropagation: **multiply along a path, and add across paths.** For any hidden neuron,

$$\delta = \text{own slope} \cdot \sum \text{weight} \cdot \delta_{\text{next}}$$

where the sum is over the next neurons, those that it feeds.
</source>
        <extracomment>backprop, two-paths: text after the task</extracomment>
        <translation>En eso consiste toda la retropropagación: **multiplica a lo largo de cada camino y suma los caminos.** Para cualquier neurona oculta,

$$\delta = \text{pendiente propia} \cdot \sum \text{peso} \cdot \delta_{\text{sig}}$$

donde la suma recorre las neuronas siguientes, aquellas a las que alimenta.
</translation>
    </message>
    <message>
        <source>A whole step, worked</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation>Un paso entero, resuelto</translation>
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
        <translation>Un paso de entrenamiento tiene cuatro partes:

1. **Hacia delante:** cada suma y cada salida.
2. **Hacia atrás:** cada $\delta$, desde la última capa.
3. **Pendientes:** cada una es un $\delta$ por una entrada.
4. **Actualización:** solo ahora cambian los pesos.

[Haz clic en cada línea del cálculo de abajo para ver su lugar en la red.]{.screen}
</translation>
    </message>
    <message>
        <source>Read down to the end, and do the last three lines yourself.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation>Lee hasta el final y haz tú las tres últimas líneas.</translation>
    </message>
    <message>
        <source>The hidden $\delta$ values used $v_1$ and $v_2$ as they were *before* the update, since all the slopes must describe the same network.[ Press **Epoch** to take this step, and see the loss fall.]{.screen}</source>
        <extracomment>backprop, one-step: text after the task</extracomment>
        <translation>Los $\delta$ ocultos usaron $v_1$ y $v_2$ tal como eran *antes* de la actualización, porque todas las pendientes deben describir la misma red.[ Pulsa **Época** para dar este paso y mira cómo baja la pérdida.]{.screen}</translation>
    </message>
    <message>
        <source>The hidden half</source>
        <extracomment>backprop, faded: title</extracomment>
        <translation>La mitad oculta</translation>
    </message>
    <message>
        <source>Here are new numbers. The forward pass and the output neuron are done for you, and the hidden layer is yours.

[If you are stuck in a cell, type a question mark. It gives the formula first, and then its numbers.]{.screen}
</source>
        <extracomment>backprop, faded: text</extracomment>
        <translation>Aquí tienes números nuevos. La pasada hacia delante y la neurona de salida ya están resueltas; la capa oculta te toca a ti.

[Si te atascas en una celda, escribe un signo de interrogación. Verás primero la fórmula y luego sus números.]{.screen}
</translation>
    </message>
    <message>
        <source>Find both hidden $\delta$ values, their slopes and their new weights.</source>
        <extracomment>backprop, faded: prompt</extracomment>
        <translation>Halla los dos $\delta$ ocultos, sus pendientes y sus pesos nuevos.</translation>
    </message>
    <message>
        <source>The two hidden $\delta$ values have opposite signs, because their weights into $y$ do. One neuron is told to fire more, and the other less, although neither has a target.</source>
        <extracomment>backprop, faded: text after the task</extracomment>
        <translation>Los dos $\delta$ ocultos tienen signos opuestos, porque sus pesos hacia $y$ también los tienen. A una neurona se le pide que se active más, y a la otra, menos, aunque ninguna tiene objetivo.</translation>
    </message>
    <message>
        <source>A whole step, alone</source>
        <extracomment>backprop, alone: title</extracomment>
        <translation>Un paso entero, sin ayuda</translation>
    </message>
    <message>
        <source>Now do it all, as you would in an exam. Take your time.[ If you slip, the program says where, and judges your later steps by your own numbers.]{.screen}</source>
        <extracomment>backprop, alone: text</extracomment>
        <translation>Ahora hazlo todo, como en un examen. Tómate tu tiempo.[ Si te equivocas, el programa te dice dónde y evalúa los pasos siguientes según tus propios números.]{.screen}</translation>
    </message>
    <message>
        <source>Work forward, backward, and through to the new weights.</source>
        <extracomment>backprop, alone: prompt</extracomment>
        <translation>Calcula hacia delante y hacia atrás, hasta llegar a los pesos nuevos.</translation>
    </message>
    <message>
        <source>You can now do by hand what trains every neural network.[ To make it stick, do a few more in [Practice](page:practice/backprop).]{.screen}</source>
        <extracomment>backprop, alone: text after the task</extracomment>
        <translation>Ya sabes hacer a mano lo que entrena a todas las redes neuronales.[ Para afianzarlo, haz algunos más en [Práctica](page:practice/backprop).]{.screen}</translation>
    </message>
    <message>
        <source>Through tanh and ReLU</source>
        <extracomment>backprop, other-bends: title</extracomment>
        <translation>A través de tanh y ReLU</translation>
    </message>
    <message>
        <source>Other activations change just one factor: the neuron’s own slope. For tanh that is $1 - h^2$. For ReLU it is 1 if the sum was positive, and otherwise 0. For a linear neuron it is 1.

This chain has one neuron of each kind. A raised (2) or (3) is the number of the layer, and not a power.
</source>
        <extracomment>backprop, other-bends: text</extracomment>
        <translation>Con otras activaciones solo cambia un factor: la pendiente propia de la neurona. Para tanh es $1 - h^2$. Para ReLU es 1 si la suma fue positiva, y 0 si no. Para una neurona lineal es 1.

Esta cadena tiene una neurona de cada tipo. El superíndice (2) o (3) es el número de la capa, no una potencia.
</translation>
    </message>
    <message>
        <source>Pass the blame back through both hidden layers.</source>
        <extracomment>backprop, other-bends: prompt</extracomment>
        <translation>Pasa la culpa hacia atrás por las dos capas ocultas.</translation>
    </message>
    <message>
        <source>Each layer takes the blame of the next, so any depth works in the same way.</source>
        <extracomment>backprop, other-bends: text after the task</extracomment>
        <translation>Cada capa recibe la culpa de la siguiente, así que el método sirve para cualquier profundidad.</translation>
    </message>
    <message>
        <source>For another row, the ReLU’s sum is −0.3, and the next neuron has $\delta = 0.4$. The weight between them is still 1.5. What is the ReLU’s $\delta$?</source>
        <extracomment>backprop, other-bends: prompt</extracomment>
        <translation>En otra fila, la suma de la ReLU es −0,3 y la neurona siguiente tiene $\delta = 0,4$. El peso entre ambas sigue siendo 1,5. ¿Cuál es el $\delta$ de la ReLU?</translation>
    </message>
    <message>
        <source>What is ReLU’s slope at a negative sum?</source>
        <extracomment>backprop, other-bends: feedback on the blank</extracomment>
        <translation>¿Qué pendiente tiene ReLU con una suma negativa?</translation>
    </message>
    <message>
        <source>Multiply by its own slope last.</source>
        <extracomment>backprop, other-bends: hint</extracomment>
        <translation>Al final, multiplica por su propia pendiente.</translation>
    </message>
    <message>
        <source>A ReLU that is switched off had no part in the output. So it takes no blame, and its weights stay as they are.</source>
        <extracomment>backprop, other-bends: text after the task</extracomment>
        <translation>Una ReLU apagada no influyó en la salida. Por eso no recibe culpa, y sus pesos se quedan como están.</translation>
    </message>
    <message>
        <source>Is it worth the trouble?</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation>¿Vale la pena?</translation>
    </message>
    <message>
        <source>We could have measured every slope by nudging. Does that give the same numbers?

[Click any weight. The arithmetic shows its]{.screen}[The arithmetic shows one weight’s]{.paper} slope by backpropagation, and under it the *measured slope*, from one nudge up and one down. The two agree, but for a tiny error of the nudge.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation>Podríamos haber medido cada pendiente con empujones. ¿Salen los mismos números?

[Haz clic en un peso. Los cálculos muestran su pendiente]{.screen}[Los cálculos muestran la pendiente de un peso]{.paper} por retropropagación y, debajo, la *pendiente medida* con un empujón hacia arriba y otro hacia abajo. Ambas coinciden, salvo por un error mínimo debido al empujón.
</translation>
    </message>
    <message>
        <source>Each nudge needs a forward pass. How many passes does it take to measure all the slopes of this network in that way?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation>Cada empujón requiere una pasada hacia delante. ¿Cuántas hacen falta para medir así todas las pendientes de esta red?</translation>
    </message>
    <message>
        <source>Count the weights and biases. Each is nudged twice.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation>Cuenta los pesos y los sesgos. Cada uno recibe dos empujones.</translation>
    </message>
    <message>
        <source>The biases need slopes too.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation>Los sesgos también necesitan su pendiente.</translation>
    </message>
    <message>
        <source>With a million weights, that would be two million passes for a single step. Backpropagation gets every slope from one pass forward and one back. Programmers still nudge, but only to check their code.</source>
        <extracomment>backprop, nudge: text after the task</extracomment>
        <translation>Con un millón de pesos, serían dos millones de pasadas para un solo paso. La retropropagación obtiene todas las pendientes con una pasada hacia delante y otra hacia atrás. Los programadores aún dan empujones, pero solo para comprobar su código.</translation>
    </message>
    <message>
        <source>The squared loss has a weak spot. This sigmoid neuron should say 1. It starts with the sum −4, and so says 0.018: it could hardly be more wrong.</source>
        <extracomment>backprop, two-losses: text</extracomment>
        <translation>La pérdida cuadrática tiene un punto débil. Esta neurona sigmoide debería dar 1. Empieza con la suma −4, así que da 0,018: difícilmente podría equivocarse más.</translation>
    </message>
    <message>
        <source>What is its $\delta$ at that start, with the squared loss? Keep four decimals.</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>¿Cuál es su $\delta$ en ese inicio, con la pérdida cuadrática? Da cuatro decimales.</translation>
    </message>
    <message>
        <source>Multiply $y - t$ by $y \cdot (1 - y)$.</source>
        <extracomment>backprop, two-losses: feedback on the blank</extracomment>
        <translation>Multiplica $y - t$ por $y \cdot (1 - y)$.</translation>
    </message>
    <message>
        <source>$y$ is 0.018, and $t$ is 1.</source>
        <extracomment>backprop, two-losses: hint</extracomment>
        <translation>$y$ es 0,018 y $t$ es 1.</translation>
    </message>
    <message>
        <source>That is almost nothing, because the sigmoid is flat there. So the worst mistakes are corrected the most slowly.

[Cross-entropy](term:cross-entropy) is a loss that mends this. It is $-\ln y$ if the target is 1, and $-\ln(1 - y)$ if it is 0. For the target 1, its slope along $y$ is $-1/y$.
</source>
        <extracomment>backprop, two-losses: text after the task</extracomment>
        <translation>Es casi nada, porque ahí la sigmoide es plana. Así, los peores errores son los que más despacio se corrigen.

La [entropía cruzada](term:cross-entropy) es una pérdida que lo remedia. Vale $-\ln y$ si el objetivo es 1, y $-\ln(1 - y)$ si es 0. Para el objetivo 1, su pendiente respecto a $y$ es $-1/y$.
</translation>
    </message>
    <message>
        <source>[*Cross-entropy* is another loss. For the target 1 it is $-\ln y$, and its slope along $y$ is $-1/y$. ]{.paper}Multiply that slope by the sigmoid’s own. What is $\delta$ now?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>[La *entropía cruzada* es otra pérdida. Con objetivo 1 vale $-\ln y$, y su pendiente respecto a $y$ es $-1/y$. ]{.paper}Multiplica esa pendiente por la de la sigmoide. ¿Cuánto vale ahora $\delta$?</translation>
    </message>
    <message>
        <source>In $-\frac{1}{y} \cdot y \cdot (1 - y)$, something cancels.</source>
        <extracomment>backprop, two-losses: feedback on the blank</extracomment>
        <translation>En $-\frac{1}{y} \cdot y \cdot (1 - y)$, algo se cancela.</translation>
    </message>
    <message>
        <source>Cancel the $y$ before you put in any number.</source>
        <extracomment>backprop, two-losses: hint</extracomment>
        <translation>Cancela la $y$ antes de sustituir ningún número.</translation>
    </message>
    <message>
        <source>The flat factor has cancelled: $-\frac{1}{y} \cdot y (1 - y) = y - 1$. For either target, a sigmoid output with cross-entropy has simply

$$\delta = y - t$$

The hidden neurons’ rule stays as it was. [Drag the dots to the left:]{.screen}[Towards the left,]{.paper} one curve goes flat, and the other keeps climbing. **From here on, networks that sort points into classes use cross-entropy.**
</source>
        <extracomment>backprop, two-losses: text after the task</extracomment>
        <translation>El factor plano se ha cancelado: $-\frac{1}{y} \cdot y (1 - y) = y - 1$. Con cualquiera de los dos objetivos, una salida sigmoide con entropía cruzada tiene simplemente

$$\delta = y - t$$

La regla de las neuronas ocultas no cambia. [Arrastra los círculos a la izquierda:]{.screen}[Hacia la izquierda,]{.paper} una curva se aplana y la otra sigue subiendo. **A partir de aquí, las redes que clasifican puntos usan la entropía cruzada.**
</translation>
    </message>
    <message>
        <source>- A sigmoid output has $\delta = (y - t) \cdot y (1 - y)$. With cross-entropy, whose two cases fit into the one formula below, it has $\delta = y - t$.
- A hidden neuron has $\delta = \text{own slope} \cdot \sum \text{weight} \cdot \delta_{\text{next}}$.
- A weight’s slope is $\delta \cdot \text{input}$.
- $\text{new } w = w - \text{rate} \cdot \text{slope}$.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation>- Una salida sigmoide tiene $\delta = (y - t) \cdot y (1 - y)$. Con la entropía cruzada, cuyos dos casos caben en la fórmula de abajo, tiene $\delta = y - t$.
- Una neurona oculta tiene $\delta = \text{pendiente propia} \cdot \sum \text{peso} \cdot \delta_{\text{sig}}$.
- La pendiente de un peso es $\delta \cdot \text{entrada}$.
- $\text{nuevo } w = w - \text{tasa} \cdot \text{pendiente}$.
</translation>
    </message>
    <message>
        <source>Check yourself with one whole step. The loss is cross-entropy.</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>Compruébalo con un paso entero. La pérdida es la entropía cruzada.</translation>
    </message>
    <message>
        <source>The slope of the loss along each sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>La pendiente de la pérdida respecto a cada suma.</translation>
    </message>
    <message>
        <source>That is $\delta$. One multiplication then gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Eso es $\delta$. Luego basta una multiplicación para obtener la pendiente de cada peso.</translation>
    </message>
    <message>
        <source>A target for each layer’s perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>Un objetivo por capa para la regla del perceptrón.</translation>
    </message>
    <message>
        <source>Was any hidden neuron ever told what its output should be?</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>¿Se le dijo alguna vez a una neurona oculta cuál debía ser su salida?</translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The way back reuses them, but what does it carry?</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>Las salidas solo viajan hacia delante. El camino de vuelta las reutiliza, pero ¿qué transporta?</translation>
    </message>
    <message>
        <source>Now we have all that we need to learn XOR.</source>
        <extracomment>backprop, recap: text after the task</extracomment>
        <translation>Ya tenemos todo lo necesario para aprender XOR.</translation>
    </message>
    <message>
        <source>Before it runs</source>
        <extracomment>sigmoid-xor, sketch: title</extracomment>
        <translation>Antes de ejecutarla</translation>
    </message>
    <message>
        <source>**In this lesson** a network finds its own way to XOR. You will see how, and learn to tell why a run fails.

It is the 2-2-1 network again, now of sigmoids, with small random weights. In each epoch, backpropagation finds the slopes of the cross-entropy for all four rows, and takes one step against their mean.

The *learning curve* plots the loss after each epoch.
</source>
        <extracomment>sigmoid-xor, sketch: text</extracomment>
        <translation>**En esta lección** una red encuentra por sí sola el camino a XOR. Verás cómo lo hace y aprenderás a reconocer por qué falla una ejecución.

Es otra vez la red 2-2-1, ahora de sigmoides y con pesos pequeños al azar. En cada época, la retropropagación halla las pendientes de la entropía cruzada en las cuatro filas y da un paso en contra de su media.

La *curva de aprendizaje* muestra la pérdida tras cada época.
</translation>
    </message>
    <message>
        <source>It does solve XOR within these 500 epochs. Sketch the curve that you expect.</source>
        <extracomment>sigmoid-xor, sketch: prompt</extracomment>
        <translation>La red sí resuelve XOR en estas 500 épocas. Esboza la curva que esperas.</translation>
    </message>
    <message>
        <source>It starts near 0.7, and must end near 0. Will it fall at once?</source>
        <extracomment>sigmoid-xor, sketch: hint</extracomment>
        <translation>Empieza cerca de 0,7 y debe acabar cerca de 0. ¿Bajará enseguida?</translation>
    </message>
    <message>
        <source>[Press **Play**. ]{.screen}Most people expect a steep fall first, but this curve begins with a slow start.

With small weights, every sigmoid works near its middle, where it is almost straight. So the network is almost linear, and you know how much use that is on XOR. It says about 0.5 everywhere, for a loss of $-\ln 0.5 = 0.69$. Only when the weights have grown enough to reach the bends does the loss drop.
</source>
        <extracomment>sigmoid-xor, sketch: text after the task</extracomment>
        <translation>[Pulsa **Ejecutar**. ]{.screen}Casi todo el mundo espera primero una caída brusca, pero esta curva arranca despacio.

Con pesos pequeños, cada sigmoide trabaja cerca de su centro, donde es casi recta. Así que la red es casi lineal, y ya sabes de qué sirve eso con XOR. Da cerca de 0,5 en todas partes, con una pérdida de $-\ln 0,5 = 0,69$. La pérdida solo cae cuando los pesos han crecido lo bastante para alcanzar las curvaturas.
</translation>
    </message>
    <message>
        <source>Here is the same run, with everything on show. The network computes

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$

$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

The dashed lines are where a hidden neuron gives 0.5. The grid shows what becomes of the square of inputs in the hidden plane.[ Keep an eye on that.]{.screen}
</source>
        <extracomment>sigmoid-xor, learn: text</extracomment>
        <translation>Esta es la misma ejecución, con todo a la vista. La red calcula

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$

$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

Las rectas discontinuas marcan dónde da 0,5 una neurona oculta. La malla muestra en qué se convierte el cuadrado de entradas en el plano oculto.[ No la pierdas de vista.]{.screen}
</translation>
    </message>
    <message>
        <source>Train until every output is within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>Entrena hasta que cada salida quede a 0,1 o menos de su objetivo.</translation>
    </message>
    <message>
        <source>Press **Play**. It takes a little over 200 epochs.</source>
        <extracomment>sigmoid-xor, learn: hint</extracomment>
        <translation>Pulsa **Ejecutar**. Tarda algo más de 200 épocas.</translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to about epoch 100, and go slowly on. The two lines turn parallel, the grid folds, and the output’s line can at last get between the classes.</source>
        <extracomment>sigmoid-xor, learn: text after the task</extracomment>
        <translation>Nadie les dijo a las neuronas ocultas qué hacer. Retrocede en la línea de tiempo hasta cerca de la época 100 y avanza despacio. Las dos rectas se vuelven paralelas, la malla se pliega y la recta de la salida puede por fin pasar entre las clases.</translation>
    </message>
    <message>
        <source>A row with the target 1 has the output 0.9. What is its cross-entropy? [You may type ln(…).]{.screen}[That loss is $-\ln y$ for the target 1, and $-\ln(1 - y)$ for 0.]{.paper}</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>Una fila con objetivo 1 tiene salida 0,9. ¿Cuál es su entropía cruzada? [Puedes escribir ln(…).]{.screen}[Esa pérdida es $-\ln y$ con objetivo 1, y $-\ln(1 - y)$ con 0.]{.paper}</translation>
    </message>
    <message>
        <source>For the target 1, the loss is $-\ln y$.</source>
        <extracomment>sigmoid-xor, learn: feedback on the blank</extracomment>
        <translation>Para el objetivo 1, la pérdida es $-\ln y$.</translation>
    </message>
    <message>
        <source>It is minus the natural logarithm of the output.</source>
        <extracomment>sigmoid-xor, learn: hint</extracomment>
        <translation>Es el logaritmo natural de la salida, cambiado de signo.</translation>
    </message>
    <message>
        <source>A sigmoid never quite reaches 0 or 1, so the loss never reaches zero. Training goes on making the weights larger and the answers surer, ever more slowly.</source>
        <extracomment>sigmoid-xor, learn: text after the task</extracomment>
        <translation>Una sigmoide nunca llega del todo a 0 ni a 1, así que la pérdida nunca llega a cero. El entrenamiento sigue haciendo los pesos mayores y las respuestas más seguras, cada vez más despacio.</translation>
    </message>
    <message>
        <source>The first [tab]{.screen}[set of figures]{.paper} holds the weights that the network has after 1,000 epochs. The others hold your two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines, and then the rows of the weight tables.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation>La primera [pestaña]{.screen}[serie de figuras]{.paper} contiene los pesos de la red tras 1&#xa0;000 épocas. Las otras contienen tus dos redes de funciones umbral de la lección 4, todas con codificación 0/1.

Compara las rectas discontinuas y luego las filas de las tablas de pesos.
</translation>
    </message>
    <message>
        <source>Design A</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Diseño A</translation>
    </message>
    <message>
        <source>Design B</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>Diseño B</translation>
    </message>
    <message>
        <source>Design A.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>El diseño A.</translation>
    </message>
    <message>
        <source>Its lines leave a strip with the two dots inside it.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Sus rectas dejan una franja con los dos círculos dentro.</translation>
    </message>
    <message>
        <source>Design B.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>El diseño B.</translation>
    </message>
    <message>
        <source>Look at which class lies between the lines in each.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>Mira qué clase queda entre las rectas en cada caso.</translation>
    </message>
    <message>
        <source>The learned $h_1$ has the sum $-3.5 + 6.6 x_1 - 6.8 x_2$. Where does its line cross the horizontal axis, to two decimals?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>La $h_1$ aprendida tiene la suma $-3,5 + 6,6 x_1 - 6,8 x_2$. ¿Dónde corta su recta el eje horizontal? Da dos decimales.</translation>
    </message>
    <message>
        <source>Put in $x_2 = 0$, and solve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the blank</extracomment>
        <translation>Sustituye $x_2 = 0$ y resuelve.</translation>
    </message>
    <message>
        <source>It is $-b / w_1$, as in lesson 1.</source>
        <extracomment>sigmoid-xor, compare: hint</extracomment>
        <translation>Es $-b / w_1$, como en la lección 1.</translation>
    </message>
    <message>
        <source>The hand-made line crosses at 0.5. The learned numbers are about seven times as large, which keeps the line but makes the sigmoid steep. So training has not only found the design; it has also turned its sigmoids into near steps.</source>
        <extracomment>sigmoid-xor, compare: text after the task</extracomment>
        <translation>La recta hecha a mano corta en 0,5. Los números aprendidos son unas siete veces mayores, lo que conserva la recta pero hace empinada la sigmoide. Así que el entrenamiento no solo ha hallado el diseño: también ha convertido sus sigmoides casi en escalones.</translation>
    </message>
    <message>
        <source>The network as a landscape</source>
        <extracomment>sigmoid-xor, surface: title</extracomment>
        <translation>La red como paisaje</translation>
    </message>
    <message>
        <source>Here the output $y$ is drawn as a height over the input plane.[ Drag the picture to turn it.]{.screen}

Each hidden neuron is a *ridge*: a ramp that is low on one side of its line, and stays high on the other. The output neuron adds the first ridge and takes away the second:

$$z = 5.3 + 11.8 h_1 - 11.3 h_2$$
</source>
        <extracomment>sigmoid-xor, surface: text</extracomment>
        <translation>Aquí la salida $y$ se dibuja como una altura sobre el plano de entrada.[ Arrastra la imagen para girarla.]{.screen}

Cada neurona oculta es una *ladera*: una rampa que es baja a un lado de su recta y se mantiene alta al otro. La neurona de salida suma la primera ladera y resta la segunda:

$$z = 5,3 + 11,8 h_1 - 11,3 h_2$$
</translation>
    </message>
    <message>
        <source>Walk from row 2 to row 3, and $(h_1, h_2)$ goes from about (0,&#xa0;0) through (0,&#xa0;1) to (1,&#xa0;1). What is $z$ in each place?</source>
        <extracomment>sigmoid-xor, surface: prompt</extracomment>
        <translation>Al ir de la fila 2 a la 3, $(h_1; h_2)$ va aproximadamente de (0;&#xa0;0) a (1;&#xa0;1), pasando por (0;&#xa0;1). ¿Cuánto vale $z$ en cada lugar?</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>inicio</translation>
    </message>
    <message>
        <source>Only the bias is left.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>Solo queda el sesgo.</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>medio</translation>
    </message>
    <message>
        <source>Only the second ridge has risen.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>Solo ha subido la segunda ladera.</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>final</translation>
    </message>
    <message>
        <source>Both ridges have risen.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>Han subido las dos laderas.</translation>
    </message>
    <message>
        <source>Put each pair into the formula.</source>
        <extracomment>sigmoid-xor, surface: hint</extracomment>
        <translation>Sustituye cada par en la fórmula.</translation>
    </message>
    <message>
        <source>High, low, high. The second ridge rises first and digs a valley, and then the first fills it in again. One ridge can only rise or fall, so it takes two to make the valley in which the dots lie.</source>
        <extracomment>sigmoid-xor, surface: text after the task</extracomment>
        <translation>Alto, bajo, alto. La segunda ladera sube antes y excava un valle, y luego la primera lo rellena. Una ladera solo puede subir o bajar, así que hacen falta dos para formar el valle donde están los círculos.</translation>
    </message>
    <message>
        <source>From plane to plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation>De un plano a otro</translation>
    </message>
    <message>
        <source>Hard limiters crushed whole regions into corners. What do sigmoids do?

The learned hidden layer sends row 1, the point (0,&#xa0;0), to about (0.029,&#xa0;0.961). Row 4, the other dot, starts as far from it as it can.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation>Las funciones umbral aplastaban regiones enteras contra las esquinas. ¿Qué hacen las sigmoides?

La capa oculta aprendida lleva la fila 1, el punto (0;&#xa0;0), cerca de (0,029;&#xa0;0,961). La fila 4, el otro círculo, empieza lo más lejos posible de ella.
</translation>
    </message>
    <message>
        <source>Row 4 is (1,&#xa0;1). Where does it go, to three decimals? Use the weights in the table.</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation>La fila 4 es (1;&#xa0;1). ¿Adónde va? Usa los pesos de la tabla y da tres decimales.</translation>
    </message>
    <message>
        <source>Add the three numbers of its row, and take the sigmoid.</source>
        <extracomment>sigmoid-xor, fold: feedback on the blank</extracomment>
        <translation>Suma los tres números de su fila y aplica la sigmoide.</translation>
    </message>
    <message>
        <source>The sums are −3.7 and 3.5.</source>
        <extracomment>sigmoid-xor, fold: hint</extracomment>
        <translation>Las sumas son −3,7 y 3,5.</translation>
    </message>
    <message>
        <source>Almost the same spot.[ Now move the slider.]{.screen} The square is squeezed and folded along the diagonal that joins the dots, and nearby points stay near each other. At the end one straight line is enough. Carried back to the input plane, that line is the boundary.</source>
        <extracomment>sigmoid-xor, fold: text after the task</extracomment>
        <translation>Es casi el mismo lugar.[ Ahora mueve el deslizador.]{.screen} El cuadrado se comprime y se pliega a lo largo de la diagonal que une los círculos, y los puntos cercanos siguen cerca. Al final basta una recta. Llevada de vuelta al plano de entrada, esa recta es la frontera.</translation>
    </message>
    <message>
        <source>[You can edit a weight]{.screen}[A weight can be changed]{.paper} at any moment of a run, and training goes on from there.

This [page]{.screen}[section]{.paper} starts with the network that has learned XOR. We are going to set $v_1$, the weight from $h_1$ to $y$, to 0. That cuts $h_1$ off. Is it then lost for good?
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation>[Puedes editar]{.screen}[Se puede cambiar]{.paper} un peso en cualquier momento de una ejecución, y el entrenamiento sigue desde ahí.

Esta [página]{.screen}[sección]{.paper} empieza con la red que ha aprendido XOR. Vamos a poner en 0 el peso de $h_1$ a $y$, $v_1$. Eso desconecta $h_1$. ¿Se pierde entonces para siempre?
</translation>
    </message>
    <message>
        <source>After the cut, row 3 has $y = 0.0025$, $t = 1$ and $h_1 = 0.957$. What is its slope along $v_1$, to three decimals? Remember that $\delta = y - t$.</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation>Tras el corte, la fila 3 tiene $y = 0,0025$, $t = 1$ y $h_1 = 0,957$. ¿Cuál es su pendiente respecto a $v_1$, con tres decimales? Recuerda que $\delta = y - t$.</translation>
    </message>
    <message>
        <source>The input of $v_1$ is $h_1$.</source>
        <extracomment>sigmoid-xor, disturb: hint</extracomment>
        <translation>La entrada de $v_1$ es $h_1$.</translation>
    </message>
    <message>
        <source>Why start at random?</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation>¿Por qué empezar al azar?</translation>
    </message>
    <message>
        <source>It would seem fair to give every hidden neuron the same start. These two begin as *twins*: their incoming weights are equal, and so are their weights into $y$.</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation>Parecería justo dar el mismo inicio a todas las neuronas ocultas. Estas dos empiezan como *gemelas*: sus pesos de entrada son iguales, y también sus pesos hacia $y$.</translation>
    </message>
    <message>
        <source>What will training do to the two rows of weights?</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation>¿Qué hará el entrenamiento con las dos filas de pesos?</translation>
    </message>
    <message>
        <source>Drive them apart, since XOR needs two lines.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>Separarlas, pues XOR necesita dos rectas.</translation>
    </message>
    <message>
        <source>Training knows nothing of what XOR needs. It follows slopes: do theirs differ?</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>El entrenamiento no sabe qué necesita XOR. Sigue las pendientes: ¿son distintas las suyas?</translation>
    </message>
    <message>
        <source>Leave both exactly where they began.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>Dejar las dos justo donde empezaron.</translation>
    </message>
    <message>
        <source>Their slopes are not zero. Play, and watch the table.</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>Sus pendientes no son cero. Ejecuta y mira la tabla.</translation>
    </message>
    <message>
        <source>Change them, but keep them equal.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>Cambiarlas, pero mantenerlas iguales.</translation>
    </message>
    <message>
        <source>[Play, and watch the table.]{.screen}</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>[Ejecuta y mira la tabla.]{.screen}</translation>
    </message>
    <message>
        <source>Twins compute the same output, and have the same weight to pass the blame back. So they get the same $\delta$ and the same update, and are twins again. Two twins draw only one line, and one line cannot solve XOR.</source>
        <extracomment>sigmoid-xor, twins: text after the task</extracomment>
        <translation>Las gemelas calculan la misma salida y reciben la culpa a través de pesos iguales. Así que tienen el mismo $\delta$ y la misma actualización, y siguen siendo gemelas. Dos gemelas trazan una sola recta, y una recta no resuelve XOR.</translation>
    </message>
    <message>
        <source>Training can make a difference grow, but it cannot make one. That is the job of the random start.</source>
        <extracomment>sigmoid-xor, twins: text after the task</extracomment>
        <translation>El entrenamiento puede agrandar una diferencia, pero no crearla. De eso se encarga el inicio al azar.</translation>
    </message>
    <message>
        <source>A hundred starts</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation>Cien inicios</translation>
    </message>
    <message>
        <source>So far one start has worked, and you know that good weights exist.

Each tile is the same 2-2-1 network, trained for 5,000 epochs from another random start.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation>Hasta ahora ha funcionado un inicio, y sabes que existen buenos pesos.

Cada casilla es la misma red 2-2-1, entrenada durante 5&#xa0;000 épocas desde un inicio al azar distinto.
</translation>
    </message>
    <message>
        <source>How many of the 100 will solve XOR?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation>¿Cuántos de los 100 inicios resolverán XOR?</translation>
    </message>
    <message>
        <source>About three in four do.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Lo logran unos tres de cada cuatro.</translation>
    </message>
    <message>
        <source>Hardly any: ours was lucky.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>Casi ninguno: tuvimos suerte.</translation>
    </message>
    <message>
        <source>Count the tiles without a ✗.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>Cuenta las casillas sin ✗.</translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can come part of the way down, and end on a *plateau*. There its weights have grown large, its sigmoids are flat, and every slope is almost zero. Click a tile with a ✗, and play to watch that happen.

Now give the network a third and a fourth hidden neuron. It does not need them, but they open more ways down, and nearly every start succeeds.
</source>
        <extracomment>sigmoid-xor, many-starts: text after the task</extracomment>
        <translation>El descenso de gradiente solo nota el suelo que pisa. Puede bajar parte del camino y acabar en una *meseta*. Allí los pesos ya son grandes, las sigmoides están planas y todas las pendientes son casi cero. Haz clic en una casilla con ✗ y ejecuta para ver cómo ocurre.

Ahora dale a la red una tercera y una cuarta neurona oculta. No las necesita, pero abren más caminos de bajada, y casi todos los inicios tienen éxito.
</translation>
    </message>
    <message>
        <source>Five runs that fail</source>
        <extracomment>sigmoid-xor, why-it-failed: title</extracomment>
        <translation>Cinco ejecuciones fallidas</translation>
    </message>
    <message>
        <source>[Each tab holds a run that does not learn XOR, and each for another reason. Play it to the end. Then read its curve, its weights and its diagram, as a doctor reads symptoms.]{.screen}[Five runs do not learn XOR, each for another reason. The figures show how they start, and each task says how one goes on. A *plateau* is a stretch part of the way down, where every slope is almost zero.]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: text</extracomment>
        <translation>[Cada pestaña contiene una ejecución que no aprende XOR, cada una por un motivo distinto. Ejecútala hasta el final. Luego lee su curva, sus pesos y su diagrama como un médico lee los síntomas.]{.screen}[Cinco ejecuciones no aprenden XOR, cada una por un motivo distinto. Las figuras muestran cómo empiezan, y cada tarea dice cómo sigue una de ellas. Una *meseta* es un tramo, a media bajada, donde todas las pendientes son casi cero.]{.paper}</translation>
    </message>
    <message>
        <source>Run A</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Ejecución A</translation>
    </message>
    <message>
        <source>Run B</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Ejecución B</translation>
    </message>
    <message>
        <source>Run C</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Ejecución C</translation>
    </message>
    <message>
        <source>Run D</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Ejecución D</translation>
    </message>
    <message>
        <source>Run E</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>Ejecución E</translation>
    </message>
    <message>
        <source>Why does run A fail?[ In 1,000 epochs its loss creeps from 0.71 to 0.69, and no weight moves by more than 0.2.]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>¿Por qué falla la ejecución A?[ En 1&#xa0;000 épocas su pérdida apenas baja de 0,71 a 0,69, y ningún peso cambia más de 0,2.]{.paper}</translation>
    </message>
    <message>
        <source>The hidden neurons are twins.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Las neuronas ocultas son gemelas.</translation>
    </message>
    <message>
        <source>Twins have equal rows in the weight table. Compare the rows.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Las gemelas tienen filas iguales en la tabla de pesos. Compara las filas.</translation>
    </message>
    <message>
        <source>The rate is too high.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>La tasa es demasiado alta.</translation>
    </message>
    <message>
        <source>Too high a rate throws the loss far above where it began.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Una tasa demasiado alta dispara la pérdida muy por encima de su valor inicial.</translation>
    </message>
    <message>
        <source>The rate is too low.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>La tasa es demasiado baja.</translation>
    </message>
    <message>
        <source>The curve is smooth and barely falls, and the weights have hardly moved. A higher rate would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>La curva es suave y apenas baja, y los pesos casi no se han movido. Una tasa mayor lo arreglaría.</translation>
    </message>
    <message>
        <source>The hidden layer has no bend.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>La capa oculta no tiene curvatura.</translation>
    </message>
    <message>
        <source>The diagram says which activation the hidden neurons have.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>El diagrama dice qué activación tienen las neuronas ocultas.</translation>
    </message>
    <message>
        <source>It is stuck on a plateau.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>Está atascada en una meseta.</translation>
    </message>
    <message>
        <source>On a plateau, the loss rests well below where it began, and the hidden rows differ.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>En una meseta, la pérdida se queda muy por debajo de su valor inicial, y las filas ocultas son distintas.</translation>
    </message>
    <message>
        <source>[Now open the tab of run B. Why does it fail?]{.screen}[Run B’s loss falls, and then levels off. Look at its starting weights: why does it fail?]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Abre ahora la pestaña de la ejecución B. ¿Por qué falla?]{.screen}[La pérdida de la ejecución B baja y luego se estanca. Mira sus pesos iniciales: ¿por qué falla?]{.paper}</translation>
    </message>
    <message>
        <source>The two rows are equal from start to end. A random start would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Las dos filas son iguales de principio a fin. Un inicio al azar lo arreglaría.</translation>
    </message>
    <message>
        <source>With too low a rate, the weights end almost where they began.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Con una tasa demasiado baja, los pesos acaban casi donde empezaron.</translation>
    </message>
    <message>
        <source>[Open run C.]{.screen}[Run C’s loss falls to 0.48 and levels off, with several weights near 7.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Abre la ejecución C.]{.screen}[La ejecución C baja la pérdida hasta 0,48 y se estanca, con varios pesos cercanos a 7.]{.paper} ¿Por qué falla?</translation>
    </message>
    <message>
        <source>The loss fell, and then levelled off with large weights, whose sigmoids are flat. Another start, or another neuron, would help.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>La pérdida bajó y luego se estancó, con pesos grandes que dejan planas las sigmoides. Ayudaría otro inicio u otra neurona.</translation>
    </message>
    <message>
        <source>[Open run D.]{.screen}[Run D starts from the same network as run A. Its loss leaps up and down, and is 4.9 after ten epochs.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Abre la ejecución D.]{.screen}[La ejecución D parte de la misma red que la A. Su pérdida sube y baja a saltos, y vale 4,9 tras diez épocas.]{.paper} ¿Por qué falla?</translation>
    </message>
    <message>
        <source>The loss jumps far above where it began. A lower rate would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>La pérdida salta muy por encima de su valor inicial. Una tasa menor lo arreglaría.</translation>
    </message>
    <message>
        <source>[Open run E.]{.screen}[Run E ends with the output 0.5 for every row. Look at its diagram.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[Abre la ejecución E.]{.screen}[La ejecución E acaba con salida 0,5 en todas las filas. Mira su diagrama.]{.paper} ¿Por qué falla?</translation>
    </message>
    <message>
        <source>Linear layers collapse into one neuron, which ends at almost exactly 0.5 for every row. It needs an activation with a bend.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>Las capas lineales se reducen a una neurona, que acaba dando casi exactamente 0,5 en todas las filas. Hace falta una activación con curvatura.</translation>
    </message>
    <message>
        <source>Runs B and C end with much the same loss, and so do A and E. The curve alone is often not enough: look at the weights and the activations too.</source>
        <extracomment>sigmoid-xor, why-it-failed: text after the task</extracomment>
        <translation>Las ejecuciones B y C acaban con casi la misma pérdida, y lo mismo pasa con A y E. A menudo no basta la curva: mira también los pesos y las activaciones.</translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds lines much like the ones that you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Cross-entropy is $-\ln y$ for the target 1, and $-\ln(1 - y)$ for 0.
- A run can fail through twins, a rate that is too high or too low, no bend, or a plateau.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation>- Desde pesos al azar, la retropropagación halla rectas muy parecidas a las que elegiste a mano.
- La capa oculta pliega el plano hasta que basta una recta.
- La entropía cruzada es $-\ln y$ para el objetivo 1, y $-\ln(1 - y)$ para el 0.
- Una ejecución puede fallar por neuronas gemelas, una tasa demasiado alta o baja, falta de curvatura o una meseta.
</translation>
    </message>
    <message>
        <source>Check yourself. Another stuck run gets two rows of XOR exactly right, but gives 0.5 for the other two. What is its mean cross-entropy?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation>Compruébalo. Otra ejecución atascada acierta con exactitud dos filas de XOR, pero da 0,5 en las otras dos. ¿Cuál es su entropía cruzada media?</translation>
    </message>
    <message>
        <source>An exact row has the loss 0. Take the mean over all four rows.</source>
        <extracomment>sigmoid-xor, recap: feedback on the blank</extracomment>
        <translation>Una fila exacta tiene pérdida 0. Toma la media de las cuatro filas.</translation>
    </message>
    <message>
        <source>For either target, an output of 0.5 has the loss $-\ln 0.5$.</source>
        <extracomment>sigmoid-xor, recap: hint</extracomment>
        <translation>Con cualquiera de los dos objetivos, una salida de 0,5 tiene pérdida $-\ln 0,5$.</translation>
    </message>
    <message>
        <source>From four points to eighty</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation>De cuatro puntos a ochenta</translation>
    </message>
    <message>
        <source>**In this lesson** you will [train]{.screen}[try]{.paper} one small network on three kinds of data, [race it against]{.screen}[compare it with]{.paper} a perceptron, and find out what each neuron does.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation>**En esta lección** [entrenarás]{.screen}[probarás]{.paper} una red pequeña con tres tipos de datos, la [harás competir]{.screen}[compararás]{.paper} con un perceptrón y descubrirás qué hace cada neurona.

Es una red 2-3-1. Sus tres neuronas tanh trazan tres rectas discontinuas. Una salida sigmoide las funde en una frontera, y la pérdida es la entropía cruzada.
</translation>
    </message>
    <message>
        <source>How many numbers does one step of training move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>¿Cuántos números mueve un paso de entrenamiento?</translation>
    </message>
    <message>
        <source>Every weight has a slope, and so has every bias.</source>
        <extracomment>three-lines, thirteen: feedback on the blank</extracomment>
        <translation>Cada peso tiene una pendiente, y cada sesgo también.</translation>
    </message>
    <message>
        <source>Count the links, and then the neurons.</source>
        <extracomment>three-lines, thirteen: hint</extracomment>
        <translation>Cuenta las conexiones y luego las neuronas.</translation>
    </message>
    <message>
        <source>Nine weights and four biases all move at once, each against its own slope. But each of the 80 points has its own opinion about every slope. With a [full batch](term:full-batch), we take the mean of those opinions, and so make one step in each epoch.</source>
        <extracomment>three-lines, thirteen: text after the task</extracomment>
        <translation>Nueve pesos y cuatro sesgos se mueven a la vez, cada uno en contra de su pendiente. Pero cada uno de los 80 puntos tiene su propia opinión sobre cada pendiente. Con un [lote completo](term:full-batch), tomamos la media de esas opiniones y damos así un paso por época.</translation>
    </message>
    <message>
        <source>[With a *full batch*, a weight steps against the mean of the slopes that all the points give it. ]{.paper}Suppose that four points give a weight the slopes 0.4, −0.2, 0.1 and −0.7. It is 0.5 now, and the rate is 1. What is it after the step?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>[Con un *lote completo*, un peso avanza contra la media de las pendientes que le dan todos los puntos. ]{.paper}Supón que cuatro puntos dan a un peso las pendientes 0,4; −0,2; 0,1 y −0,7. Ahora vale 0,5, y la tasa es 1. ¿Cuánto vale tras el paso?</translation>
    </message>
    <message>
        <source>new $w$</source>
        <extracomment>three-lines, thirteen: label of a blank</extracomment>
        <translation>nuevo $w$</translation>
    </message>
    <message>
        <source>Take the mean of the four slopes, and step against it.</source>
        <extracomment>three-lines, thirteen: feedback on the blank</extracomment>
        <translation>Toma la media de las cuatro pendientes y da un paso en contra de ella.</translation>
    </message>
    <message>
        <source>The four slopes add up to −0.4.</source>
        <extracomment>three-lines, thirteen: hint</extracomment>
        <translation>Las cuatro pendientes suman −0,4.</translation>
    </message>
    <message>
        <source>The points pull in different directions, and training follows their mean, so one strong pull can outweigh several weak ones.[ Press **Epoch**, and watch every label on the diagram change.]{.screen}</source>
        <extracomment>three-lines, thirteen: text after the task</extracomment>
        <translation>Los puntos tiran en distintos sentidos y el entrenamiento sigue su media, así que un tirón fuerte puede más que varios débiles.[ Pulsa **Época** y mira cómo cambian todas las etiquetas del diagrama.]{.screen}</translation>
    </message>
    <message>
        <source>Each [tab]{.screen}[plot]{.paper} gives the same network other points. The shading is [deeper where the network is surer]{.screen}[darker where the output is higher]{.paper}, and a[ red]{.screen} ring marks each point that [it]{.screen}[the network]{.paper} gets wrong. The *accuracy* is the share that it gets right.

[After epoch {epoch}]{.screen}[On data A, before training]{.paper}, the accuracy is {accuracy} and the mean loss is {loss}.
</source>
        <extracomment>three-lines, three-clouds: text</extracomment>
        <translation>Cada [pestaña]{.screen}[gráfica]{.paper} da otros puntos a la misma red. El sombreado es más [intenso donde la red está más segura, y un anillo rojo]{.screen}[oscuro donde la salida es más alta, y un anillo]{.paper} marca cada punto en el que [falla]{.screen}[la red falla]{.paper}. La *exactitud* es la proporción que acierta.

[Tras la época {epoch}]{.screen}[Con los datos A, antes de entrenar]{.paper}, la exactitud es del {accuracy} y la pérdida media es {loss}.
</translation>
    </message>
    <message>
        <source>Data A</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Datos A</translation>
    </message>
    <message>
        <source>Data B</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Datos B</translation>
    </message>
    <message>
        <source>Data C</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>Datos C</translation>
    </message>
    <message>
        <source>Look at all three [tabs]{.screen}[plots]{.paper}, and predict: where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation>Mira las tres [pestañas]{.screen}[gráficas]{.paper} y predice: ¿dónde quedarán anillos tras el entrenamiento?</translation>
    </message>
    <message>
        <source>Play each tab, and watch its curve.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Ejecuta cada pestaña y mira su curva.</translation>
    </message>
    <message>
        <source>On data C.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>En los datos C.</translation>
    </message>
    <message>
        <source>Play that tab. A hidden layer can do XOR.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Ejecuta esa pestaña. Una capa oculta puede resolver XOR.</translation>
    </message>
    <message>
        <source>On data B.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>En los datos B.</translation>
    </message>
    <message>
        <source>There the loss levels off above zero.[ Play all three.]{.screen}</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>Ahí la pérdida se estanca por encima de cero.[ Ejecuta las tres.]{.screen}</translation>
    </message>
    <message>
        <source>Three lines can follow a simple shape, but they cannot weave between points that are mixed together. A far larger network could; lesson 10 shows why you would not want it to.</source>
        <extracomment>three-lines, three-clouds: text after the task</extracomment>
        <translation>Tres rectas pueden seguir una forma sencilla, pero no serpentear entre puntos mezclados. Una red mucho mayor sí podría; la lección 10 muestra por qué no conviene.</translation>
    </message>
    <message>
        <source>Side by side: a shape</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation>Lado a lado: una forma</translation>
    </message>
    <message>
        <source>Here the network and a perceptron get the very same points: four clouds of 20, in the pattern of XOR.</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation>Aquí la red y un perceptrón reciben los mismos puntos: cuatro nubes de 20, con el patrón de XOR.</translation>
    </message>
    <message>
        <source>Network</source>
        <extracomment>three-lines, perceptron: tab</extracomment>
        <translation>Red</translation>
    </message>
    <message>
        <source>Suppose that a line cuts through none of the clouds. How many of the 80 points can it get right, at best?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation>Supón que una recta no atraviesa ninguna nube. ¿Cuántos de los 80 puntos puede acertar, como mucho?</translation>
    </message>
    <message>
        <source>Think of each cloud as one row of XOR.</source>
        <extracomment>three-lines, perceptron: feedback on the blank</extracomment>
        <translation>Piensa en cada nube como una fila de XOR.</translation>
    </message>
    <message>
        <source>How many rows of XOR could one line get right?</source>
        <extracomment>three-lines, perceptron: hint</extracomment>
        <translation>¿Cuántas filas de XOR podía acertar una recta?</translation>
    </message>
    <message>
        <source>[Press **Play**. The]{.screen}[In training, the]{.paper} network gets all 80 and comes to rest. The perceptron never settles, not even on its best line, since every wrong point pushes it away again.</source>
        <extracomment>three-lines, perceptron: text after the task</extracomment>
        <translation>[Pulsa **Ejecutar**. La]{.screen}[Al entrenar, la]{.paper} red acierta los 80 y se estabiliza. El perceptrón nunca se detiene, ni siquiera en su mejor recta, porque cada punto fallado vuelve a apartarlo de ella.</translation>
    </message>
    <message>
        <source>Side by side: noise</source>
        <extracomment>three-lines, noise: title</extracomment>
        <translation>Lado a lado: ruido</translation>
    </message>
    <message>
        <source>Now both get the two mixed clouds. Here no shape is hidden in the data; the classes simply overlap.</source>
        <extracomment>three-lines, noise: text</extracomment>
        <translation>Ahora ambos reciben las dos nubes mezcladas. Aquí los datos no esconden ninguna forma; las clases simplemente se solapan.</translation>
    </message>
    <message>
        <source>How will the two compare?</source>
        <extracomment>three-lines, noise: prompt</extracomment>
        <translation>¿Cómo le irá a cada uno?</translation>
    </message>
    <message>
        <source>Both keep some rings, but one calms down.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>A ambos les quedan anillos, pero uno se calma.</translation>
    </message>
    <message>
        <source>[Press **Play**. ]{.screen}The network’s boundary settles, and the perceptron’s does not.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>[Pulsa **Ejecutar**. ]{.screen}La frontera de la red se estabiliza, y la del perceptrón no.</translation>
    </message>
    <message>
        <source>The network gets every point, as it did on XOR.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>La red acierta todos los puntos, como con XOR.</translation>
    </message>
    <message>
        <source>Could three lines pick the stray points out? Press **Play**.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>¿Podrían tres rectas aislar los puntos sueltos? Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>They end in just the same way.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>Los dos acaban exactamente de la misma manera.</translation>
    </message>
    <message>
        <source>What does the perceptron do after each mistake? Press **Play**.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>¿Qué hace el perceptrón tras cada error? Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>A hidden layer helps with shapes, but it is no cure for noise. The network is calmer only because of its smooth loss. The points’ pulls almost balance, and it can say that it is unsure.</source>
        <extracomment>three-lines, noise: text after the task</extracomment>
        <translation>Una capa oculta ayuda con las formas, pero no remedia el ruido. La red es más estable solo porque su pérdida es suave. Los tirones de los puntos casi se equilibran, y la red puede decir que no está segura.</translation>
    </message>
    <message>
        <source>Around one spot lie three crosses and one dot. Each pulls with $\delta = y - t$. At which output do the four add up to zero?</source>
        <extracomment>three-lines, noise: prompt</extracomment>
        <translation>En torno a un lugar hay tres cruces y un círculo. Cada uno tira con $\delta = y - t$. ¿Con qué salida suman cero los cuatro?</translation>
    </message>
    <message>
        <source>Three of the targets are 1, and one is 0.</source>
        <extracomment>three-lines, noise: feedback on the blank</extracomment>
        <translation>Tres de los objetivos son 1, y uno es 0.</translation>
    </message>
    <message>
        <source>Solve $3 (y - 1) + (y - 0) = 0$.</source>
        <extracomment>three-lines, noise: hint</extracomment>
        <translation>Resuelve $3 (y - 1) + (y - 0) = 0$.</translation>
    </message>
    <message>
        <source>The best output is the share of crosses. So a pale area is not a failure: it tells you the odds there.</source>
        <extracomment>three-lines, noise: text after the task</extracomment>
        <translation>La mejor salida es la proporción de cruces. Así que una zona pálida no es un fracaso: te dice qué probabilidades hay ahí.</translation>
    </message>
    <message>
        <source>This is the trained network. [Point at $h_1$, $h_2$ or $h_3$, in the diagram or the table, to light up its line.]{.screen}[Each dashed line belongs to one hidden neuron.]{.paper}

We can switch a hidden neuron off by setting its weight into $y$ to 0.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation>Esta es la red entrenada. [Señala $h_1$, $h_2$ o $h_3$ en el diagrama o en la tabla para iluminar su recta.]{.screen}[Cada recta discontinua es de una neurona oculta.]{.paper}

Podemos apagar una neurona oculta poniendo en 0 su peso hacia $y$.
</translation>
    </message>
    <message>
        <source>Predict: one of them can be switched off with no point going wrong. Which?</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>Predice: una de ellas se puede apagar sin que falle ningún punto. ¿Cuál?</translation>
    </message>
    <message>
        <source>Light up its line. Which cloud would nothing else cut off?</source>
        <extracomment>three-lines, spotlight: feedback on the option</extracomment>
        <translation>Ilumina su recta. ¿Qué nube no separaría ninguna otra?</translation>
    </message>
    <message>
        <source>Two lines already cut off the two clouds of crosses.</source>
        <extracomment>three-lines, spotlight: feedback on the option</extracomment>
        <translation>Dos rectas ya separan las dos nubes de cruces.</translation>
    </message>
    <message>
        <source>Test it: switch that neuron off, and leave all else as it is.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>Pruébalo: apaga esa neurona y deja todo lo demás como está.</translation>
    </message>
    <message>
        <source>Type 0 in the row of $y$, under “from $h_2$”.</source>
        <extracomment>three-lines, spotlight: hint</extracomment>
        <translation>Escribe 0 en la fila de $y$, bajo «de $h_2$».</translation>
    </message>
    <message>
        <source>The boundary shifts, but all 80 points stay right. Now press Ctrl+L to get the weight back, and switch off one of the others: at least 25 go wrong. XOR needs only two lines. The third was a spare, and spares make it likelier that training finds a way.</source>
        <extracomment>three-lines, spotlight: text after the task</extracomment>
        <translation>La frontera se desplaza, pero los 80 puntos siguen bien. Ahora pulsa Ctrl+L para recuperar el peso y apaga una de las otras: fallan al menos 25. XOR solo necesita dos rectas. La tercera era de repuesto, y con repuestos es más probable que el entrenamiento encuentre un camino.</translation>
    </message>
    <message>
        <source>- A few straight lines, blended smoothly, make a curved boundary.
- Where the classes overlap, the loss levels off, and the output is the share of crosses.
- With a full batch, every weight and bias takes this step at once:

$$\text{new } w = w - \text{rate} \cdot \text{mean slope}$$
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation>- Unas pocas rectas, fundidas con suavidad, dan una frontera curva.
- Donde las clases se solapan, la pérdida se estanca y la salida es la proporción de cruces.
- Con lote completo, todos los pesos y sesgos dan a la vez este paso:

$$\text{nuevo } w = w - \text{tasa} \cdot \text{pendiente media}$$
</translation>
    </message>
    <message>
        <source>Check yourself. How many numbers does a step move in a 3-4-1 network? And what is the best output among one cross and four dots?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation>Compruébalo. ¿Cuántos números mueve un paso en una red 3-4-1? ¿Y cuál es la mejor salida donde hay una cruz y cuatro círculos?</translation>
    </message>
    <message>
        <source>numbers</source>
        <extracomment>three-lines, recap: label of a blank</extracomment>
        <translation>números</translation>
    </message>
    <message>
        <source>Each neuron has a weight for each of its inputs, and a bias.</source>
        <extracomment>three-lines, recap: feedback on the blank</extracomment>
        <translation>Cada neurona tiene un peso por entrada y un sesgo.</translation>
    </message>
    <message>
        <source>It is the share of crosses among all the points there.</source>
        <extracomment>three-lines, recap: feedback on the blank</extracomment>
        <translation>Es la proporción de cruces entre todos los puntos de ese lugar.</translation>
    </message>
    <message>
        <source>Count the hidden layer and the output separately.</source>
        <extracomment>three-lines, recap: hint</extracomment>
        <translation>Cuenta por separado la capa oculta y la salida.</translation>
    </message>
    <message>
        <source>[That ends the short path. The last three lessons go further, and close with [the exam](page:real-data/exam-line), which you can already take.]{.screen}</source>
        <extracomment>three-lines, recap: text after the task</extracomment>
        <translation>[Aquí acaba la ruta corta. Las tres últimas lecciones van más allá y terminan con [el examen](page:real-data/exam-line), que ya puedes hacer.]{.screen}</translation>
    </message>
    <message>
        <source>Fence it in</source>
        <extracomment>deeper, fence: title</extracomment>
        <translation>Pon una valla</translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

These crosses lie inside a ring of dots. You have three hard limiters as fences. The output neuron is an AND, so it is high only on the ticked side of all three.

You have {correct} of 120 right.
</source>
        <extracomment>deeper, fence: text</extracomment>
        <translation>**En esta lección** verás qué logran más neuronas y más capas, y cómo pueden excederse.

Estas cruces están rodeadas de círculos. Tienes tres funciones umbral como vallas. La neurona de salida es una AND, así que solo es alta del lado de las marcas de las tres.

Llevas {correct} aciertos de 120.
</translation>
    </message>
    <message>
        <source>Drag and turn the three lines, until at least 112 points are right.</source>
        <extracomment>deeper, fence: prompt</extracomment>
        <translation>Arrastra y gira las tres rectas hasta acertar al menos 112 puntos.</translation>
    </message>
    <message>
        <source>Make a triangle, with every line’s ticks pointing inwards.</source>
        <extracomment>deeper, fence: hint</extracomment>
        <translation>Forma un triángulo con las marcas de cada recta hacia dentro.</translation>
    </message>
    <message>
        <source>Bring each side close to the crosses, so that the corners take in few dots.</source>
        <extracomment>deeper, fence: hint</extracomment>
        <translation>Acerca cada lado a las cruces, para que en las esquinas entren pocos círculos.</translation>
    </message>
    <message>
        <source>The three lines form a tight triangle.</source>
        <extracomment>deeper, fence: solution</extracomment>
        <translation>Las tres rectas forman un triángulo ajustado.</translation>
    </message>
    <message>
        <source>Three is the fewest lines that can enclose anything. What is left wrong lies in the triangle’s sharp corners, or just outside its sides.</source>
        <extracomment>deeper, fence: text after the task</extracomment>
        <translation>Hacen falta al menos tres rectas para encerrar algo. Los fallos que quedan están en las esquinas del triángulo o justo por fuera de sus lados.</translation>
    </message>
    <message>
        <source>Let it build the fence</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation>Que la red ponga la valla</translation>
    </message>
    <message>
        <source>Now tanh neurons learn the same points by themselves, with cross-entropy as the loss.

The network starts with two hidden neurons. Train it as it is first, and see what two lines can do. The slider then makes the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation>Ahora unas neuronas tanh aprenden solas los mismos puntos, con la entropía cruzada como pérdida.

La red empieza con dos neuronas ocultas. Entrénala primero tal cual y mira qué logran dos rectas. Luego haz la capa más *ancha* con el deslizador.
</translation>
    </message>
    <message>
        <source>Get every point right, with the fewest hidden neurons that can do it.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation>Acierta todos los puntos con el menor número posible de neuronas ocultas.</translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Add a neuron, and train again.</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation>Dos rectas siempre dejan una abertura. Añade una neurona y entrena de nuevo.</translation>
    </message>
    <message>
        <source>It has found your triangle, and done better. Near a corner, two smooth neurons are both half sure, and their doubts add up. That rounds the corners off.</source>
        <extracomment>deeper, circle: text after the task</extracomment>
        <translation>Ha encontrado tu triángulo y lo ha mejorado. Cerca de una esquina, dos neuronas suaves están seguras solo a medias, y sus dudas se suman. Eso redondea las esquinas.</translation>
    </message>
    <message>
        <source>Two spiral arms would take a great many [fences]{.screen}[straight lines]{.paper}. So we go *deeper*, with a 2-8-8-2-1 network. Each layer works on the coordinates that the one before has made.

The last hidden layer has two neurons, so we can draw the very plane that the output sees. The raised (3) on its axes is the layer’s number. Training uses *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation>Dos brazos en espiral necesitarían muchísimas [vallas]{.screen}[rectas]{.paper}. Por eso usamos una red más *profunda*, una 2-8-8-2-1. Cada capa trabaja con las coordenadas que ha creado la anterior.

La última capa oculta tiene dos neuronas, así que podemos dibujar justo el plano que ve la salida. El superíndice (3) de sus ejes es el número de la capa. El entrenamiento usa *Adam*, un tipo de descenso de gradiente que adapta el paso de cada peso.
</translation>
    </message>
    <message>
        <source>How many weights and biases has this network?</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation>¿Cuántos pesos y sesgos tiene esta red?</translation>
    </message>
    <message>
        <source>For each layer, take its neurons times one more than its inputs.</source>
        <extracomment>deeper, spiral: feedback on the blank</extracomment>
        <translation>En cada capa, suma uno al número de entradas y multiplica por el de neuronas.</translation>
    </message>
    <message>
        <source>The first layer has $8 \cdot (2 + 1)$.</source>
        <extracomment>deeper, spiral: hint</extracomment>
        <translation>La primera capa tiene $8 \cdot (2 + 1)$.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the plane on the right.</source>
        <extracomment>deeper, spiral: hint</extracomment>
        <translation>Pulsa **Ejecutar** y mira el plano de la derecha.</translation>
    </message>
    <message>
        <source>It takes a few hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation>Tarda unos cientos de épocas.</translation>
    </message>
    <message>
        <source>In the last hidden layer, the arms have come apart. Both begin at the very centre, so one point there must stay wrong.</source>
        <extracomment>deeper, spiral: text after the task</extracomment>
        <translation>En la última capa oculta, los brazos se han separado. Ambos nacen justo en el centro, así que allí un punto tiene que seguir mal.</translation>
    </message>
    <message>
        <source>Deep against wide</source>
        <extracomment>deeper, race: title</extracomment>
        <translation>Profunda contra ancha</translation>
    </message>
    <message>
        <source>Is it the depth that helps, or just the number of weights? Let us [race that network against]{.screen}[compare that network with]{.paper} one with a single wide hidden layer, and the same 117 weights and biases.</source>
        <extracomment>deeper, race: text</extracomment>
        <translation>¿Lo que ayuda es la profundidad o solo el número de pesos? [Hagamos competir]{.screen}[Comparemos]{.paper} esa red con otra de una sola capa oculta ancha, también con 117 pesos y sesgos.</translation>
    </message>
    <message>
        <source>Deep</source>
        <extracomment>deeper, race: tab</extracomment>
        <translation>Profunda</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>deeper, race: tab</extracomment>
        <translation>Ancha</translation>
    </message>
    <message>
        <source>How many hidden neurons does the wide network have?</source>
        <extracomment>deeper, race: prompt</extracomment>
        <translation>¿Cuántas neuronas ocultas tiene la red ancha?</translation>
    </message>
    <message>
        <source>Each has two weights in, a bias and one weight out. The output has a bias too.</source>
        <extracomment>deeper, race: feedback on the blank</extracomment>
        <translation>Cada una tiene dos pesos de entrada, un sesgo y un peso de salida. La salida también tiene un sesgo.</translation>
    </message>
    <message>
        <source>Solve $4 n + 1 = 117$.</source>
        <extracomment>deeper, race: hint</extracomment>
        <translation>Resuelve $4 n + 1 = 117$.</translation>
    </message>
    <message>
        <source>How does the race go?</source>
        <extracomment>deeper, race: prompt</extracomment>
        <translation>¿Cómo acaba la carrera?</translation>
    </message>
    <message>
        <source>The wide one can never fit a spiral.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>La ancha nunca se ajusta a una espiral.</translation>
    </message>
    <message>
        <source>Given enough lines, one layer can. Play to the end.</source>
        <extracomment>deeper, race: feedback on the option</extracomment>
        <translation>Con suficientes rectas, basta una capa. Ejecuta hasta el final.</translation>
    </message>
    <message>
        <source>Both get there, the wide one first.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>Ambas lo logran, primero la ancha.</translation>
    </message>
    <message>
        <source>Play, and compare them at epoch 300.</source>
        <extracomment>deeper, race: feedback on the option</extracomment>
        <translation>Ejecuta y compáralas en la época 300.</translation>
    </message>
    <message>
        <source>Both get there, the deep one first.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>Ambas lo logran, primero la profunda.</translation>
    </message>
    <message>
        <source>The wide network must make each stretch of the spiral from lines of its own. The deep one can bend what is already bent, and so reuse its parts. This is one race on one problem, but depth often wins where a shape repeats itself.</source>
        <extracomment>deeper, race: text after the task</extracomment>
        <translation>La red ancha debe formar cada tramo de la espiral con rectas distintas. La profunda puede curvar lo que ya está curvado y reutilizar así sus piezas. Es solo una carrera con un problema, pero la profundidad suele ganar cuando una forma se repite.</translation>
    </message>
    <message>
        <source>This is the trained deep network. [Move the slider slowly, to follow the points through its three hidden layers.]{.screen}[Its three hidden layers move the points, one layer after another.]{.paper}

[A layer of eight neurons has eight dimensions, so you see a flat shadow of it. Arms that cross in the shadow may be well apart in the full space. The last picture is exact.]{.screen}
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation>Esta es la red profunda ya entrenada. [Mueve despacio el deslizador para seguir los puntos por sus tres capas ocultas.]{.screen}[Sus tres capas ocultas mueven los puntos, una tras otra.]{.paper}

[Una capa de ocho neuronas tiene ocho dimensiones, así que ves una sombra plana de ella. Los brazos que se cruzan en la sombra pueden estar bien separados en el espacio completo. La última imagen es exacta.]{.screen}
</translation>
    </message>
    <message>
        <source>It is still a single neuron.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Sigue siendo una sola neurona.</translation>
    </message>
    <message>
        <source>A spiral with two arms.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>Una espiral doble.</translation>
    </message>
    <message>
        <source>It looks like one in the input plane. But what does that neuron see?</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Lo parece en el plano de entrada. Pero ¿qué ve esa neurona?</translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>Esas son de la primera capa oculta.</translation>
    </message>
    <message>
        <source>However deep a network is, its output neuron is the one of lesson 1. All the layers before it have one job: to move the points until a line is enough.</source>
        <extracomment>deeper, untwist: text after the task</extracomment>
        <translation>Por profunda que sea una red, su neurona de salida es la de la lección 1. Todas las capas anteriores tienen una sola tarea: mover los puntos hasta que baste una recta.</translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: [blue]{.screen}[dark]{.paper} where it is high, and [orange]{.screen}[pale]{.paper} where it is low. The raised number in its name is its layer.

Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation>Cada cuadrito muestra la salida de una neurona en todo el plano de entrada: [azul]{.screen}[oscuro]{.paper} donde es alta y [naranja]{.screen}[claro]{.paper} donde es baja. El superíndice de su nombre indica su capa.

Cada mapa se obtiene ponderando los mapas de la capa anterior, sumándolos y curvando el resultado.
</translation>
    </message>
    <message>
        <source>Why does no map of the first layer have a curved edge?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation>¿Por qué ningún mapa de la primera capa tiene un borde curvo?</translation>
    </message>
    <message>
        <source>Those neurons have not been trained for long enough.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Esas neuronas no se han entrenado lo bastante.</translation>
    </message>
    <message>
        <source>Could any weights curve the line on which a sum of $x_1$ and $x_2$ is zero?</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>¿Hay pesos que puedan curvar la recta donde una suma de $x_1$ y $x_2$ vale cero?</translation>
    </message>
    <message>
        <source>Each is one weighted sum of the inputs.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>Cada uno es una suma ponderada de las entradas.</translation>
    </message>
    <message>
        <source>Such a sum is constant along straight lines, whatever is done to it afterwards.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>Una suma así es constante a lo largo de rectas, se haga lo que se haga después con ella.</translation>
    </message>
    <message>
        <source>Tanh is too gentle a bend.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>La curvatura de tanh es demasiado suave.</translation>
    </message>
    <message>
        <source>The second layer uses tanh too.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>La segunda capa también usa tanh.</translation>
    </message>
    <message>
        <source>The second layer adds straight edges up into curves, and the third adds curves up into a spiral. Networks that see photographs build edges into shapes in just this way.</source>
        <extracomment>deeper, maps: text after the task</extracomment>
        <translation>La segunda capa suma bordes rectos para formar curvas, y la tercera suma curvas para formar una espiral. Las redes que ven fotografías construyen formas a partir de bordes justo así.</translation>
    </message>
    <message>
        <source>Many weights, few points</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation>Muchos pesos, pocos puntos</translation>
    </message>
    <message>
        <source>This wide network has {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are a [validation set](term:validation-set), and show how the network does on new data.

[Its accuracy is {accuracy} in training,]{.screen}[Before any training, its accuracy is {accuracy} on its own points,]{.paper} and {test-accuracy} on those. The table counts them by class, in rows, and by guess, in columns.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation>Esta red ancha tiene {parameters} pesos y sesgos, y solo {rows} puntos con ruido para aprender.

Los {test-rows} puntos con recuadro salen de las mismas dos nubes, pero el entrenamiento nunca los ve. Son un [conjunto de validación](term:validation-set) y muestran cómo le va a la red con datos nuevos.

[Su exactitud es del {accuracy} en el]{.screen}[Antes de entrenar, su exactitud es del {accuracy} en los puntos de]{.paper} entrenamiento y del {test-accuracy} en esos puntos. La tabla los cuenta por clase, en filas, y por predicción, en columnas.
</translation>
    </message>
    <message>
        <source>Validation points</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation>Puntos de validación</translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the validation loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation>La pérdida de entrenamiento bajará casi a cero. ¿Qué hará la de validación?</translation>
    </message>
    <message>
        <source>Fall with it, all the way.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Bajar con ella hasta el final.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Pulsa **Ejecutar** y mira la curva discontinua cuando la frontera empiece a serpentear.</translation>
    </message>
    <message>
        <source>Stay where it began.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Quedarse donde empezó.</translation>
    </message>
    <message>
        <source>The network does learn something true at first. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>Al principio la red sí aprende algo cierto. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>Fall, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>Bajar primero y luego subir.</translation>
    </message>
    <message>
        <source>[Press **Play**.]{.screen}</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>[Pulsa **Ejecutar**.]{.screen}</translation>
    </message>
    <message>
        <source>First it learns what the points have in common, and that helps everywhere. Then it twists round single stray points, and gets their neighbours wrong. Fitting such accidents is [overfitting](term:overfitting), and the training loss can never warn you of it.</source>
        <extracomment>deeper, overfitting: text after the task</extracomment>
        <translation>Primero aprende lo que los puntos tienen en común, y eso ayuda en todas partes. Luego se retuerce en torno a puntos sueltos y falla con sus vecinos. Ajustarse a esas casualidades es el [sobreajuste](term:overfitting), y la pérdida de entrenamiento nunca puede avisarte de él.</translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we charge a *penalty* for them: each weight’s slope gets the extra term $\lambda w$, where $\lambda$ (lambda) is the penalty’s size. Any such pressure towards simple answers is called *regularisation*.

This [page]{.screen}[section]{.paper} starts with weights that an earlier run left badly overfitted.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation>Una frontera que serpentea necesita pesos grandes. Por eso les imponemos una *penalización*: a la pendiente de cada peso se le suma el término $\lambda w$, donde $\lambda$ (lambda) es la fuerza de la penalización. Toda presión de este tipo hacia respuestas sencillas se llama *regularización*.

Esta [página]{.screen}[sección]{.paper} empieza con unos pesos que una ejecución anterior dejó muy sobreajustados.
</translation>
    </message>
    <message>
        <source>A weight is 4, and the data gives it no slope. What is it after one plain step, with the rate 1 and the penalty 0.05?</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>Un peso vale 4 y los datos no le dan ninguna pendiente. ¿Cuánto vale tras un paso simple, con tasa 1 y penalización 0,05?</translation>
    </message>
    <message>
        <source>Its whole slope is the penalty times the weight.</source>
        <extracomment>deeper, regularisation: feedback on the blank</extracomment>
        <translation>Toda su pendiente es la penalización por el peso.</translation>
    </message>
    <message>
        <source>The slope is $0.05 \cdot 4$.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>La pendiente es $0,05 \cdot 4$.</translation>
    </message>
    <message>
        <source>So a weight that the data does not defend fades away. Only those that help with many points stay large.</source>
        <extracomment>deeper, regularisation: text after the task</extracomment>
        <translation>Así, un peso que los datos no defienden se desvanece. Solo siguen siendo grandes los que ayudan con muchos puntos.</translation>
    </message>
    <message>
        <source>Choose a penalty, and play on until the *validation* loss is 0.4 or less.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>Elige una penalización y sigue ejecutando hasta que la pérdida de *validación* sea 0,4 o menos.</translation>
    </message>
    <message>
        <source>Try 0.01, and give it about 1,000 epochs.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>Prueba con 0,01 y dale unas 1&#xa0;000 épocas.</translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones. Next, push the slider to the end and play on. With far too much penalty every weight fades, the shading goes pale, and the network knows nothing. That is *underfitting*.</source>
        <extracomment>deeper, regularisation: text after the task</extracomment>
        <translation>Ahora falla algunos puntos de entrenamiento, pero le va mejor con los nuevos. Lleva después el deslizador al final y sigue ejecutando. Con una penalización excesiva, todos los pesos se desvanecen, el sombreado palidece y la red no sabe nada. Eso es el *subajuste*.</translation>
    </message>
    <message>
        <source>The final score</source>
        <extracomment>deeper, test-once: title</extracomment>
        <translation>El resultado final</translation>
    </message>
    <message>
        <source>Suppose that you tried every penalty, and kept the network with the lowest validation loss. Here it is: it got 70 of the 78 validation points right. Now you want to tell others how good it is.</source>
        <extracomment>deeper, test-once: text</extracomment>
        <translation>Supón que probaste todas las penalizaciones y te quedaste con la red de menor pérdida de validación. Aquí está: acertó 70 de los 78 puntos de validación. Ahora quieres contar a otros lo buena que es.</translation>
    </message>
    <message>
        <source>Why is its validation score not a fair figure to report?</source>
        <extracomment>deeper, test-once: prompt</extracomment>
        <translation>¿Por qué no sería justo presentar su resultado de validación?</translation>
    </message>
    <message>
        <source>You chose it for that score.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>La elegiste precisamente por ese resultado.</translation>
    </message>
    <message>
        <source>The best of many tries is partly the luckiest.</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>El mejor de muchos intentos es, en parte, el más afortunado.</translation>
    </message>
    <message>
        <source>Backpropagation has trained on those points.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>La retropropagación entrenó con esos puntos.</translation>
    </message>
    <message>
        <source>It never saw them. But did they affect any choice?</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>Nunca los vio. Pero ¿influyeron en alguna elección?</translation>
    </message>
    <message>
        <source>A penalty makes every score too low.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>Una penalización rebaja todos los resultados.</translation>
    </message>
    <message>
        <source>The penalty is not part of the reported loss or accuracy.</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>La penalización no forma parte de la pérdida ni de la exactitud que se presentan.</translation>
    </message>
    <message>
        <source>So we keep a third set locked away, the [test set](term:test-set), and look at it once, when every choice has been made. These 50 boxed points are new. The table counts them by their class and by the network’s guess.</source>
        <extracomment>deeper, test-once: text after the task</extracomment>
        <translation>Por eso guardamos bajo llave un tercer conjunto, el [conjunto de prueba](term:test-set), y lo miramos una sola vez, cuando ya está todo elegido. Estos 50 puntos con recuadro son nuevos. La tabla los cuenta por su clase y por la predicción de la red.</translation>
    </message>
    <message>
        <source>[The table counts 50 new points, the *test set*, by their class and by the network’s guess. ]{.paper}What share of the test points does it get right? Give a fraction or a decimal.</source>
        <extracomment>deeper, test-once: prompt</extracomment>
        <translation>[La tabla cuenta 50 puntos nuevos, el *conjunto de prueba*, según su clase y la predicción de la red. ]{.paper}¿Qué proporción de los puntos de prueba acierta? Da una fracción o un decimal.</translation>
    </message>
    <message>
        <source>Add the two cells where the class and the guess agree, and divide by 50.</source>
        <extracomment>deeper, test-once: feedback on the blank</extracomment>
        <translation>Suma las dos celdas donde coinciden la clase y la predicción, y divide entre 50.</translation>
    </message>
    <message>
        <source>The right ones lie on the table’s diagonal.</source>
        <extracomment>deeper, test-once: hint</extracomment>
        <translation>Los aciertos están en la diagonal de la tabla.</translation>
    </message>
    <message>
        <source>That is the figure to report. If you now went back and tried more penalties, this set would have become a validation set too.</source>
        <extracomment>deeper, test-once: text after the task</extracomment>
        <translation>Esa es la cifra que debes presentar. Si ahora volvieras atrás y probaras más penalizaciones, este conjunto también pasaría a ser de validación.</translation>
    </message>
    <message>
        <source>- A wider layer has more lines, and deeper layers build on each other.
- A layer of $n$ neurons with $m$ inputs has $n (m + 1)$ numbers.
- A large network can overfit. A penalty $\lambda$ adds $\lambda w$ to each slope.
- Train on one set, choose on a second, and test once on a third.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation>- Una capa más ancha tiene más rectas, y las capas sucesivas se apoyan unas en otras.
- Una capa de $n$ neuronas con $m$ entradas tiene $n (m + 1)$ números.
- Una red grande puede sobreajustarse. Una penalización $\lambda$ suma $\lambda w$ a cada pendiente.
- Entrena con un conjunto, elige con otro y prueba una sola vez con un tercero.
</translation>
    </message>
    <message>
        <source>An overfitted network</source>
        <extracomment>deeper, recap: title of a panel</extracomment>
        <translation>Una red sobreajustada</translation>
    </message>
    <message>
        <source>Check yourself. Three networks have the training losses 0.01, 0.2 and 0.6, and the validation losses 1.9, 0.3 and 0.65. What is the *training* loss of the one to keep?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation>Compruébalo. Tres redes tienen pérdidas de entrenamiento de 0,01; 0,2 y 0,6, y de validación de 1,9; 0,3 y 0,65. ¿Cuál es la pérdida de *entrenamiento* de la que conviene conservar?</translation>
    </message>
    <message>
        <source>Choose by how they do on points that training never saw.</source>
        <extracomment>deeper, recap: feedback on the blank</extracomment>
        <translation>Elige según cómo les va con puntos que el entrenamiento nunca vio.</translation>
    </message>
    <message>
        <source>Find the lowest validation loss first.</source>
        <extracomment>deeper, recap: hint</extracomment>
        <translation>Busca primero la menor pérdida de validación.</translation>
    </message>
    <message>
        <source>The first has overfitted, and the third has underfitted.</source>
        <extracomment>deeper, recap: text after the task</extracomment>
        <translation>La primera está sobreajustada, y la tercera, subajustada.</translation>
    </message>
    <message>
        <source>Two sigmoids</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation>Dos sigmoides</translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into $y$. The solid curve is their sum, plus the bias. The loss is the squared loss.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation>**En esta lección** construirás curvas con sigmoides y aprenderás qué promete un famoso teorema y qué no.

Esta red tiene una entrada y una salida lineal, así que dibuja una curva. Cada línea discontinua es el *aporte* de una neurona oculta: su sigmoide por su peso hacia $y$. La curva continua es la suma de los aportes más el sesgo. Se usa la pérdida cuadrática.
</translation>
    </message>
    <message>
        <source>A sigmoid is halfway up where its sum is zero. At which $x$ is $\sigma(-6 + 3x)$ halfway up?</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>Una sigmoide está a media altura donde su suma es cero. ¿En qué $x$ está $\sigma(-6 + 3x)$ a media altura?</translation>
    </message>
    <message>
        <source>Solve $-6 + 3x = 0$.</source>
        <extracomment>approximation, bump: feedback on the blank</extracomment>
        <translation>Resuelve $-6 + 3x = 0$.</translation>
    </message>
    <message>
        <source>Set the sum to zero.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>Iguala la suma a cero.</translation>
    </message>
    <message>
        <source>So a neuron steps at $x = -b / w$. Its weight says how sharply, and its weight into $y$ how far. The two here step at $x = -1$ and at $x = 1$.</source>
        <extracomment>approximation, bump: text after the task</extracomment>
        <translation>Así que una neurona tiene su escalón en $x = -b / w$. Su peso dice lo brusco que es, y su peso hacia $y$, lo alto. Estas dos lo tienen en $x = -1$ y en $x = 1$.</translation>
    </message>
    <message>
        <source>Change the two weights into $y$, so that the curve fits the points.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>Cambia los dos pesos hacia $y$ para que la curva se ajuste a los puntos.</translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again. The result is a *bump*, which changes the curve in one place and leaves the rest alone.</source>
        <extracomment>approximation, bump: text after the task</extracomment>
        <translation>Una sigmoide sube un escalón y la otra lo deshace. El resultado es una *loma*, que cambia la curva en un lugar y deja el resto igual.</translation>
    </message>
    <message>
        <source>Bump beside bump</source>
        <extracomment>approximation, stack: title</extracomment>
        <translation>Loma junto a loma</translation>
    </message>
    <message>
        <source>These points need three bumps side by side, of the heights 1, −0.5 and 0.5. Where one bump ends the next begins, so one neuron can serve both.

The four hidden neurons step at −2.5, −1, 0.5 and 2.
</source>
        <extracomment>approximation, stack: text</extracomment>
        <translation>Estos puntos necesitan tres lomas seguidas, de alturas 1; −0,5 y 0,5. Donde acaba una empieza la siguiente, así que una neurona puede servir para ambas.

Las cuatro neuronas ocultas tienen sus escalones en −2,5; −1; 0,5 y 2.
</translation>
    </message>
    <message>
        <source>Set their four weights into $y$ by hand, to fit the points.</source>
        <extracomment>approximation, stack: prompt</extracomment>
        <translation>Pon a mano sus cuatro pesos hacia $y$ para ajustar la curva a los puntos.</translation>
    </message>
    <message>
        <source>Work from left to right. Each weight is the *change* of height at its step.</source>
        <extracomment>approximation, stack: hint</extracomment>
        <translation>Ve de izquierda a derecha. Cada peso es el *cambio* de altura en su escalón.</translation>
    </message>
    <message>
        <source>At the second step, the curve goes from 1 down to −0.5.</source>
        <extracomment>approximation, stack: hint</extracomment>
        <translation>En el segundo escalón, la curva baja de 1 a −0,5.</translation>
    </message>
    <message>
        <source>The changes of height are 1, −1.5, 1 and −0.5.</source>
        <extracomment>approximation, stack: solution</extracomment>
        <translation>Los cambios de altura son 1; −1,5; 1 y −0,5.</translation>
    </message>
    <message>
        <source>You could copy any curve in this way: cut it into narrow strips, and give each strip a bump of the right height. Narrower strips need more neurons, and give a closer fit.</source>
        <extracomment>approximation, stack: text after the task</extracomment>
        <translation>Así podrías copiar cualquier curva: córtala en franjas estrechas y da a cada una una loma de la altura adecuada. Las franjas más estrechas necesitan más neuronas y dan un ajuste mejor.</translation>
    </message>
    <message>
        <source>Let training do it</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation>Déjaselo al entrenamiento</translation>
    </message>
    <message>
        <source>Training need not make tidy bumps. It gives each neuron whichever rise or fall helps most, and so can get by with fewer.

This network starts with one hidden neuron. Train it as it is, and then use the slider to add more.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation>El entrenamiento no tiene por qué formar lomas ordenadas. Da a cada neurona la subida o bajada que más ayude, y así se las arregla con menos.

Esta red empieza con una neurona oculta. Entrénala tal cual y luego añade más con el deslizador.
</translation>
    </message>
    <message>
        <source>About one neuron for each long rise or fall is enough. The parts themselves can be far larger than the curve, since they partly cancel.</source>
        <extracomment>approximation, wave: text after the task</extracomment>
        <translation>Basta más o menos una neurona por cada subida o bajada larga. Los aportes pueden ser mucho mayores que la curva, porque en parte se cancelan.</translation>
    </message>
    <message>
        <source>Drag across the whole plot to draw any curve that you like. Then press **Play**.

With {hidden-neurons} hidden neurons, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation>Arrastra de un lado a otro del gráfico para dibujar la curva que quieras. Luego pulsa **Ejecutar**.

Con {hidden-neurons} neuronas ocultas, la pérdida es ahora {loss}.
</translation>
    </message>
    <message>
        <source>Draw a curve of your own, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation>Dibuja tu propia curva y ajústala con una pérdida de 0,002 o menos.</translation>
    </message>
    <message>
        <source>Now try a staircase, and a wild scribble. For each, find out how few hidden neurons will do.</source>
        <extracomment>approximation, draw: text after the task</extracomment>
        <translation>Prueba ahora una escalera y un garabato. Averigua en cada caso cuántas neuronas ocultas bastan.</translation>
    </message>
    <message>
        <source>Your bumps are the idea behind the [universal approximation](term:universal-approximation) theorem. Take any *continuous* function, one without jumps, on a range of inputs that has two ends and includes them. Take any error that you will tolerate. Then there exists a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

[This]{.screen}[A]{.paper} network was trained on the solid points. The boxes show how the wave goes on.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation>Tus lomas son la idea en que se basa el teorema de [aproximación universal](term:universal-approximation). Toma cualquier función *continua*, es decir, sin saltos, en un intervalo de entradas que tenga dos extremos y los incluya. Toma el error que quieras tolerar. Entonces existe una red con una capa oculta de sigmoides que no supera ese error en ningún punto del intervalo.

[Esta]{.screen}[Una]{.paper} red se entrenó con los puntos rellenos. Los recuadros muestran cómo sigue la onda.
</translation>
    </message>
    <message>
        <source>Training will find a close fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>El entrenamiento hallará un buen ajuste.</translation>
    </message>
    <message>
        <source>Does the theorem mention training at all?</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>¿Acaso menciona el teorema el entrenamiento?</translation>
    </message>
    <message>
        <source>Some weights give a close fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Existen pesos que dan un buen ajuste.</translation>
    </message>
    <message>
        <source>The fit holds outside the range too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>El ajuste vale aun fuera del intervalo.</translation>
    </message>
    <message>
        <source>Which inputs does the theorem speak of?</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>¿De qué entradas habla el teorema?</translation>
    </message>
    <message>
        <source>One hidden layer is enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>Una sola capa oculta es suficiente.</translation>
    </message>
    <message>
        <source>The hidden layer may have to be enormous, though.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>Eso sí, puede que la capa oculta tenga que ser enorme.</translation>
    </message>
    <message>
        <source>Inside its range, the network follows the wave closely. Outside, its sigmoids level off, and so does it. It has copied a piece of the wave, and has no idea that waves go on.</source>
        <extracomment>approximation, theorem: text after the task</extracomment>
        <translation>Dentro de su intervalo, la red sigue la onda de cerca. Fuera, sus sigmoides se aplanan, y ella también. Ha copiado un trozo de la onda y no tiene ni idea de que las ondas continúan.</translation>
    </message>
    <message>
        <source>- The part $v \cdot \sigma(b + w x)$ steps by $v$ at $x = -b / w$, if $w$ is positive.
- Two parts make a bump, and bumps add up to match any continuous curve closely.
- Such a fit exists, but training need not find it, and it says nothing of inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation>- El aporte $v \cdot \sigma(b + w x)$ forma un escalón de altura $v$ en $x = -b / w$, si $w$ es positivo.
- Dos aportes forman una loma, y sumando lomas se sigue de cerca cualquier curva continua.
- Ese ajuste existe, pero puede que el entrenamiento no lo halle, y no dice nada de las entradas alejadas de los datos.
</translation>
    </message>
    <message>
        <source>Check yourself. You want a bump of height 3 from $x = 1$ to $x = 4$, from two neurons with $w = 10$. What does the *second* one need?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>Compruébalo. Quieres una loma de altura 3 entre $x = 1$ y $x = 4$, con dos neuronas que tienen $w = 10$. ¿Qué necesita la *segunda*?</translation>
    </message>
    <message>
        <source>Its sum must be zero at $x = 4$.</source>
        <extracomment>approximation, recap: feedback on the blank</extracomment>
        <translation>Su suma debe ser cero en $x = 4$.</translation>
    </message>
    <message>
        <source>It must take the first one’s step away.</source>
        <extracomment>approximation, recap: feedback on the blank</extracomment>
        <translation>Debe deshacer el escalón de la primera.</translation>
    </message>
    <message>
        <source>It steps where the bump ends.</source>
        <extracomment>approximation, recap: hint</extracomment>
        <translation>Su escalón está donde acaba la loma.</translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case there is.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>Sí: XOR es el caso más difícil.</translation>
    </message>
    <message>
        <source>It has just four points. The spiral was harder.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Solo tiene cuatro puntos. La espiral era más difícil.</translation>
    </message>
    <message>
        <source>No: it is only one example.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>No: no es más que un ejemplo.</translation>
    </message>
    <message>
        <source>A proof needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Una demostración necesita un argumento que valga para toda curva, como el de sumar lomas.</translation>
    </message>
    <message>
        <source>You have seen networks compute XOR.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>Ya has visto redes que calculan XOR.</translation>
    </message>
    <message>
        <source>**In this lesson** you will sort real measurements into three classes, and then sit the course’s exam.

Edgar Anderson measured 150 irises of three species, and Ronald Fisher published the table in 1936. Each flower gives the length (1) and width (2) of a sepal, and the length (3) and width (4) of a petal.

![An iris, with a long outer sepal and an upright petal, each marked with its length and width](picture:iris)
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation>**En esta lección** clasificarás medidas reales en tres clases y luego harás el examen del curso.

Edgar Anderson midió 150 iris de tres especies, y Ronald Fisher publicó la tabla en 1936. De cada flor tenemos el largo (1) y el ancho (2) de un sépalo, y el largo (3) y el ancho (4) de un pétalo.

![Un iris, con un sépalo exterior alargado y un pétalo erguido, cada uno con su largo y su ancho marcados](picture:iris)
</translation>
    </message>
    <message>
        <source>One species can be told from the others by petal length alone. Give a length, in centimetres, that splits it off.</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation>Una especie se distingue de las otras solo por el largo del pétalo. Da un largo, en centímetros, que la separe.</translation>
    </message>
    <message>
        <source>Look for the gap along the horizontal axis.</source>
        <extracomment>real-data, iris: feedback on the blank</extracomment>
        <translation>Busca el hueco a lo largo del eje horizontal.</translation>
    </message>
    <message>
        <source>Look at the cluster at the lower left.</source>
        <extracomment>real-data, iris: hint</extracomment>
        <translation>Mira el grupo de abajo a la izquierda.</translation>
    </message>
    <message>
        <source>One neuron is enough for setosa, and the wide gap means that a perceptron would find it after few mistakes. The other two species touch.</source>
        <extracomment>real-data, iris: text after the task</extracomment>
        <translation>Para setosa basta una neurona, y como el hueco es ancho, un perceptrón la hallaría tras pocos errores. Las otras dos especies se tocan.</translation>
    </message>
    <message>
        <source>The other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation>Las otras dos</translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give a perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

These two species are not linearly separable, even in four dimensions.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation>Toma ahora solo versicolor y virginica, y da las cuatro medidas a un perceptrón. Su frontera es un hiperplano en cuatro dimensiones. El gráfico muestra un corte, así que puede parecer que un punto con anillo está en el lado correcto.

Estas dos especies no son linealmente separables, ni siquiera en cuatro dimensiones.
</translation>
    </message>
    <message>
        <source>Reach zero, given enough epochs.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>Llegar a cero, con más épocas.</translation>
    </message>
    <message>
        <source>What would an epoch without a mistake prove?</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>¿Qué demostraría una época sin errores?</translation>
    </message>
    <message>
        <source>Most of the flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>La mayoría de las flores se distinguen con facilidad. Pulsa **Ejecutar**.</translation>
    </message>
    <message>
        <source>A few flowers are just too much like the other kind, as in the mixed clouds. So we turn to a smooth network. That takes three new ideas, one [on each of the next pages]{.screen}[in each of the next sections]{.paper}.</source>
        <extracomment>real-data, the-other-two: text after the task</extracomment>
        <translation>Unas pocas flores se parecen demasiado a la otra especie, como en las nubes mezcladas. Por eso pasamos a una red suave. Hacen falta tres ideas nuevas, una en cada una de las [páginas]{.screen}[secciones]{.paper} siguientes.</translation>
    </message>
    <message>
        <source>Putting inputs on one scale</source>
        <extracomment>real-data, standardise: title</extracomment>
        <translation>Entradas a la misma escala</translation>
    </message>
    <message>
        <source>A weight’s slope is $\delta$ times its input. So large inputs get large steps, and push their neurons out to where the S is flat. It should not matter whether we measure in metres or millimetres.

We therefore *standardise* each input: take away its mean, and divide by its spread, the standard deviation. For the petal lengths of the flowers that we will train on, those are 3.73 cm and 1.71 cm.
</source>
        <extracomment>real-data, standardise: text</extracomment>
        <translation>La pendiente de un peso es $\delta$ por su entrada. Por eso las entradas grandes causan pasos grandes y llevan sus neuronas a la zona plana de la S. No debería importar si medimos en metros o en milímetros.

Así que *estandarizamos* cada entrada: le restamos su media y dividimos entre su dispersión, la desviación estándar. Para el largo de pétalo de las flores con las que entrenaremos, son 3,73 cm y 1,71 cm.
</translation>
    </message>
    <message>
        <source>What does the network receive for a petal of 5.44 cm? And for one of 1.4 cm? Keep two decimals.</source>
        <extracomment>real-data, standardise: prompt</extracomment>
        <translation>¿Qué recibe la red para un pétalo de 5,44 cm? ¿Y para uno de 1,4 cm? Da dos decimales.</translation>
    </message>
    <message>
        <source>5.44 cm</source>
        <extracomment>real-data, standardise: label of a blank</extracomment>
        <translation>5,44 cm</translation>
    </message>
    <message>
        <source>Take away the mean first, and then divide.</source>
        <extracomment>real-data, standardise: feedback on the blank</extracomment>
        <translation>Resta primero la media y luego divide.</translation>
    </message>
    <message>
        <source>1.4 cm</source>
        <extracomment>real-data, standardise: label of a blank</extracomment>
        <translation>1,4 cm</translation>
    </message>
    <message>
        <source>The first is 1.71 above the mean.</source>
        <extracomment>real-data, standardise: hint</extracomment>
        <translation>El primero está 1,71 por encima de la media.</translation>
    </message>
    <message>
        <source>Each input now says how unusual the flower is, and most lie between −2 and 2. The plots keep the centimetres, so that you can still read them.</source>
        <extracomment>real-data, standardise: text after the task</extracomment>
        <translation>Ahora cada entrada dice lo inusual que es la flor, y la mayoría queda entre −2 y 2. Los gráficos conservan los centímetros para que puedas seguir leyéndolos.</translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into shares. It takes $e$ to the power of each, which is always positive, and divides by the total:

$$y_1 = \frac{e^{z_1}}{e^{z_1} + e^{z_2} + e^{z_3}}$$

This tiny network sees only a petal’s length, 4.5 cm, which we leave unscaled for ease.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation>Para tres clases usamos tres neuronas de salida. [Softmax](term:softmax) convierte sus sumas en proporciones. Eleva $e$ a cada suma, lo que siempre da un número positivo, y divide entre el total:

$$y_1 = \frac{e^{z_1}}{e^{z_1} + e^{z_2} + e^{z_3}}$$

Esta red diminuta solo ve el largo de un pétalo, 4,5 cm, que dejamos sin escalar por sencillez.
</translation>
    </message>
    <message>
        <source>The three sums are worked. Find the three outputs.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation>Las tres sumas ya están calculadas. Halla las tres salidas.</translation>
    </message>
    <message>
        <source>They add up to 1, so each can be read as how likely its species is. The largest is the guess: here the first, versicolor. With cross-entropy, each output’s $\delta$ is $y - t$ again, where $t$ is 1 for the true species and 0 for the others.</source>
        <extracomment>real-data, softmax: text after the task</extracomment>
        <translation>Suman 1, así que cada una puede leerse como la probabilidad de su especie. La mayor es la predicción: aquí, la primera, versicolor. Con la entropía cruzada, el $\delta$ de cada salida vuelve a ser $y - t$, donde $t$ es 1 para la especie real y 0 para las demás.</translation>
    </message>
    <message>
        <source>Training on flowers</source>
        <extracomment>real-data, test-set: title</extracomment>
        <translation>Entrenar con flores</translation>
    </message>
    <message>
        <source>Now put it together: four standardised inputs, four tanh neurons and a softmax.

Before training, we lock 45 flowers away as a test set; you will see them [on the next page]{.screen}[in the next section]{.paper}. Even the means and spreads come from these {rows} alone.
</source>
        <extracomment>real-data, test-set: text</extracomment>
        <translation>Ahora júntalo todo: cuatro entradas estandarizadas, cuatro neuronas tanh y una softmax.

Antes de entrenar, guardamos bajo llave 45 flores como conjunto de prueba; las verás en la [página]{.screen}[sección]{.paper} siguiente. Incluso las medias y las dispersiones salen solo de estas {rows}.
</translation>
    </message>
    <message>
        <source>Train until at least 102 of the 105 *training* flowers are right.</source>
        <extracomment>real-data, test-set: prompt</extracomment>
        <translation>Entrena hasta acertar al menos 102 de las 105 flores de *entrenamiento*.</translation>
    </message>
    <message>
        <source>Next you will look at the test score. What should you do if it disappoints you?</source>
        <extracomment>real-data, test-set: prompt</extracomment>
        <translation>A continuación verás el resultado de la prueba. ¿Qué debes hacer si te decepciona?</translation>
    </message>
    <message>
        <source>Try other starts until the score is better.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>Probar otros inicios hasta que mejore.</translation>
    </message>
    <message>
        <source>Then you would be choosing by the test set. What does that do to its score?</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>Entonces estarías eligiendo según el conjunto de prueba. ¿Cómo afecta eso a su resultado?</translation>
    </message>
    <message>
        <source>Move the wrong flowers into the training set.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>Entrenar también con las flores falladas.</translation>
    </message>
    <message>
        <source>The score would rise. Would the network be any better on new flowers?</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>El resultado subiría. ¿Sería mejor la red con flores nuevas?</translation>
    </message>
    <message>
        <source>Report it as it is.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>Presentar el resultado tal como salga.</translation>
    </message>
    <message>
        <source>To choose among networks you need a validation set, as in lesson 10.</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>Para elegir entre redes necesitas un conjunto de validación, como en la lección 10.</translation>
    </message>
    <message>
        <source>One figure for the accuracy hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column a guess. This is the trained network, on the 45 test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation>La exactitud sola oculta *qué* errores comete una red. Una *matriz de confusión* los muestra.

Cada fila es una especie real, y cada columna, una predicción. Esta es la red entrenada, con las 45 flores de prueba.
</translation>
    </message>
    <message>
        <source>How many versicolor are taken for virginica? Of all the flowers that it calls virginica, what share really is?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation>¿Cuántas versicolor confunde con virginica? De todas las flores a las que llama virginica, ¿qué proporción lo es de verdad?</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>real-data, confusion: label of a blank</extracomment>
        <translation>confundidas</translation>
    </message>
    <message>
        <source>Look in the row of the true species, under the guess.</source>
        <extracomment>real-data, confusion: feedback on the blank</extracomment>
        <translation>Mira en la fila de la especie real, bajo la predicción.</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>real-data, confusion: label of a blank</extracomment>
        <translation>proporción</translation>
    </message>
    <message>
        <source>Divide the right ones in that column by the whole column.</source>
        <extracomment>real-data, confusion: feedback on the blank</extracomment>
        <translation>Divide los aciertos de esa columna entre el total de la columna.</translation>
    </message>
    <message>
        <source>The diagonal counts the flowers that are right.</source>
        <extracomment>real-data, confusion: hint</extracomment>
        <translation>La diagonal cuenta las flores acertadas.</translation>
    </message>
    <message>
        <source>It mixes up only the two species that no hyperplane could split. In real work, two kinds of mistake can have very different costs, so always look at this table.</source>
        <extracomment>real-data, confusion: text after the task</extracomment>
        <translation>Solo confunde las dos especies que ningún hiperplano podía separar. En la práctica, dos tipos de error pueden tener consecuencias muy distintas, así que mira siempre esta tabla.</translation>
    </message>
    <message>
        <source>A flower of your own</source>
        <extracomment>real-data, own-flower: title</extracomment>
        <translation>Tu propia flor</translation>
    </message>
    <message>
        <source>You have found an iris. Its sepal is 6 cm long and 2.9 cm wide, and its petal 4.5 cm long and 1.5 cm wide.

[Click each number in the table on the right, and type yours over it. Then read the network’s]{.screen}[Mark its petal in the plot. The lines show where the trained network changes its]{.paper} answer.
</source>
        <extracomment>real-data, own-flower: text</extracomment>
        <translation>Has encontrado un iris. Su sépalo mide 6 cm de largo y 2,9 cm de ancho, y su pétalo, 4,5 cm de largo y 1,5 cm de ancho.

[Haz clic en cada número de la tabla de la derecha y escribe el tuyo encima. Luego lee la respuesta de la red.]{.screen}[Marca su pétalo en la gráfica. Las líneas muestran dónde cambia de respuesta la red entrenada.]{.paper}
</translation>
    </message>
    <message>
        <source>Which species is it?</source>
        <extracomment>real-data, own-flower: prompt</extracomment>
        <translation>¿De qué especie es?</translation>
    </message>
    <message>
        <source>Its output is the largest of the three.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>Su salida es la mayor de las tres.</translation>
    </message>
    <message>
        <source>Check your four numbers, and read the answer again.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>Revisa tus cuatro números y vuelve a leer la respuesta.</translation>
    </message>
    <message>
        <source>Setosa’s petals are under 2 cm long.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>Los pétalos de setosa miden menos de 2 cm de largo.</translation>
    </message>
    <message>
        <source>[Now lengthen the petal step by step, and watch the network grow unsure, and then change its mind. Then try a petal of 50 cm. The network is quite sure of that one]{.screen}[With a longer petal, the network grows unsure, and then changes its mind. It is quite sure of a petal of 50 cm]{.paper} too, although it has never seen such a flower. Trust it only near its data.</source>
        <extracomment>real-data, own-flower: text after the task</extracomment>
        <translation>[Ahora alarga el pétalo poco a poco y mira cómo la red empieza a dudar y luego cambia de opinión. Prueba después un pétalo de 50 cm. La red también está muy segura en ese caso]{.screen}[Con un pétalo más largo, la red empieza a dudar y luego cambia de opinión. También está muy segura con uno de 50 cm]{.paper}, aunque nunca ha visto una flor así. Confía en ella solo cerca de sus datos.</translation>
    </message>
    <message>
        <source>To try a table of your own, open the [sandbox](page:sandbox), and paste or open your data there.

This network has {parameters} weights and biases. Those that recognise photographs or write text have billions.
</source>
        <extracomment>real-data, beyond: text</extracomment>
        <translation>Para probar una tabla tuya, ve al [taller](page:sandbox) y pega o abre allí tus datos.

Esta red tiene {parameters} pesos y sesgos. Las que reconocen fotografías o escriben texto tienen miles de millones.
</translation>
    </message>
    <message>
        <source>How do you think that they differ from this one?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation>¿En qué crees que se diferencian de esta?</translation>
    </message>
    <message>
        <source>Only in size: they have more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Solo en tamaño: más capas iguales.</translation>
    </message>
    <message>
        <source>A photograph has millions of pixels, and a text has any length. Plain layers cope badly with both.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Una fotografía tiene millones de píxeles, y un texto puede tener cualquier longitud. Las capas simples manejan mal ambas cosas.</translation>
    </message>
    <message>
        <source>They have new kinds of layer.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Tienen capas de tipos nuevos.</translation>
    </message>
    <message>
        <source>And they are still trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>Y aún se entrenan siguiendo la pendiente de una pérdida.</translation>
    </message>
    <message>
        <source>They have given up backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>Ya no usan la retropropagación.</translation>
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
        <translation>Usan las mismas sumas, curvaturas y retropropagación, y añaden ideas que este curso no trata:

- *convoluciones*, que reutilizan los pesos por toda una imagen;
- *recurrencia* y *transformers*, para secuencias como el texto;
- *dropout*, contra el sobreajuste;
- *normalización por lotes*, para estabilizar el entrenamiento.

Ahora viene el examen. Ten papel a mano.
</translation>
    </message>
    <message>
        <source>Exam 1: weights and lines</source>
        <extracomment>real-data, exam-line: title</extracomment>
        <translation>Examen 1: pesos y rectas</translation>
    </message>
    <message>
        <source>These six [pages]{.screen}[sections]{.paper} ask what an exam on this course would ask, all with new numbers.[ Try each on paper first, and without the hints.]{.screen}</source>
        <extracomment>real-data, exam-line: text</extracomment>
        <translation>Estas seis [páginas]{.screen}[secciones]{.paper} preguntan lo que preguntaría un examen de este curso, siempre con números nuevos.[ Intenta cada una primero en papel y sin pistas.]{.screen}</translation>
    </message>
    <message>
        <source>Draw the line of the neuron in the table.</source>
        <extracomment>real-data, exam-line: prompt</extracomment>
        <translation>Dibuja la recta de la neurona de la tabla.</translation>
    </message>
    <message>
        <source>Find where the sum is zero on each axis.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>Halla dónde vale cero la suma en cada eje.</translation>
    </message>
    <message>
        <source>Try the origin.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>Prueba con el origen.</translation>
    </message>
    <message>
        <source>Another neuron has the bias −8, and its line passes through (4,&#xa0;0) and (0,&#xa0;−2). What are its weights?</source>
        <extracomment>real-data, exam-line: prompt</extracomment>
        <translation>Otra neurona tiene sesgo −8, y su recta pasa por (4;&#xa0;0) y (0;&#xa0;−2). ¿Cuáles son sus pesos?</translation>
    </message>
    <message>
        <source>Put the first point into the sum.</source>
        <extracomment>real-data, exam-line: feedback on the blank</extracomment>
        <translation>Sustituye el primer punto en la suma.</translation>
    </message>
    <message>
        <source>Put the second point into the sum.</source>
        <extracomment>real-data, exam-line: feedback on the blank</extracomment>
        <translation>Sustituye el segundo punto en la suma.</translation>
    </message>
    <message>
        <source>The sum is zero at both points.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>La suma es cero en ambos puntos.</translation>
    </message>
    <message>
        <source>Exam 2: the perceptron</source>
        <extracomment>real-data, exam-perceptron: title</extracomment>
        <translation>Examen 2: el perceptrón</translation>
    </message>
    <message>
        <source>This *step* neuron learns three rows by the perceptron rule, at the rate 0.5. The diagram keeps its starting weights. After row 3, the second epoch begins with row 1 again.</source>
        <extracomment>real-data, exam-perceptron: text</extracomment>
        <translation>Esta neurona *escalón* aprende tres filas con la regla del perceptrón y tasa 0,5. El diagrama conserva sus pesos iniciales. Tras la fila 3, la segunda época empieza de nuevo por la fila 1.</translation>
    </message>
    <message>
        <source>Trace it for two epochs.</source>
        <extracomment>real-data, exam-perceptron: prompt</extracomment>
        <translation>Haz su traza durante dos épocas.</translation>
    </message>
    <message>
        <source>Exam 3: a proof</source>
        <extracomment>real-data, exam-proof: title</extracomment>
        <translation>Examen 3: una demostración</translation>
    </message>
    <message>
        <source>Here is XOR in −1/+1 coding. Prove that no neuron with the sum $b + w_1 x_1 + w_2 x_2$ computes it. A sum of zero counts as high.</source>
        <extracomment>real-data, exam-proof: text</extracomment>
        <translation>Aquí tienes XOR con codificación −1/+1. Demuestra que ninguna neurona con la suma $b + w_1 x_1 + w_2 x_2$ lo calcula. Una suma de cero cuenta como alta.</translation>
    </message>
    <message>
        <source>Add the sums of the two crosses, and simplify the total to $A b + B w_1 + C w_2$.</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>Suma las sumas de las dos cruces y simplifica el total a la forma $A b + B w_1 + C w_2$.</translation>
    </message>
    <message>
        <source>Each sum has one $b$.</source>
        <extracomment>real-data, exam-proof: feedback on the blank</extracomment>
        <translation>Cada suma tiene una $b$.</translation>
    </message>
    <message>
        <source>Mind the signs of the inputs.</source>
        <extracomment>real-data, exam-proof: feedback on the blank</extracomment>
        <translation>Cuidado con los signos de las entradas.</translation>
    </message>
    <message>
        <source>The crosses are (−1,&#xa0;1) and (1,&#xa0;−1).</source>
        <extracomment>real-data, exam-proof: hint</extracomment>
        <translation>Las cruces son (−1;&#xa0;1) y (1;&#xa0;−1).</translation>
    </message>
    <message>
        <source>Do the same for the two dots.</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>Haz lo mismo con los dos círculos.</translation>
    </message>
    <message>
        <source>The dots are (−1,&#xa0;−1) and (1,&#xa0;1).</source>
        <extracomment>real-data, exam-proof: hint</extracomment>
        <translation>Los círculos son (−1;&#xa0;−1) y (1;&#xa0;1).</translation>
    </message>
    <message>
        <source>Which step finishes the proof?</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>¿Qué paso completa la demostración?</translation>
    </message>
    <message>
        <source>Both weights must be 0, so there is no line at all.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>Ambos pesos deben ser 0, así que no hay recta.</translation>
    </message>
    <message>
        <source>The weights cancelled in the totals. That does not make them 0.</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>Los pesos se cancelaron en los totales. Eso no significa que sean 0.</translation>
    </message>
    <message>
        <source>The totals agree, so $b = 0$ is a solution.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>Los totales coinciden, así que $b = 0$ es solución.</translation>
    </message>
    <message>
        <source>Are the dots’ sums allowed to add up to 0?</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>¿Puede ser 0 el total de las sumas de los círculos?</translation>
    </message>
    <message>
        <source>$2b$ would be both negative and not.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>$2b$ tendría que ser a la vez negativo y no negativo.</translation>
    </message>
    <message>
        <source>The crosses demand $2b \ge 0$, and the dots $2b &lt; 0$.</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>Las cruces exigen $2b \ge 0$, y los círculos, $2b &lt; 0$.</translation>
    </message>
    <message>
        <source>Exam 4: a design</source>
        <extracomment>real-data, exam-design: title</extracomment>
        <translation>Examen 4: un diseño</translation>
    </message>
    <message>
        <source>This table has three inputs, in −1/+1 coding. The network has two hidden *sign* neurons, and one as its output.</source>
        <extracomment>real-data, exam-design: text</extracomment>
        <translation>Esta tabla tiene tres entradas, con codificación −1/+1. La red tiene dos neuronas *signo* ocultas y otra como salida.</translation>
    </message>
    <message>
        <source>Choose weights that get all eight rows right.</source>
        <extracomment>real-data, exam-design: prompt</extracomment>
        <translation>Elige pesos que acierten las ocho filas.</translation>
    </message>
    <message>
        <source>Give each high row a hidden neuron of its own, and join them with OR.</source>
        <extracomment>real-data, exam-design: hint</extracomment>
        <translation>Da a cada fila alta su propia neurona oculta y únelas con OR.</translation>
    </message>
    <message>
        <source>The neuron $h_1$ picks out (−1,&#xa0;−1,&#xa0;1), $h_2$ picks out (1,&#xa0;1,&#xa0;1), and $y$ is their OR.</source>
        <extracomment>real-data, exam-design: solution</extracomment>
        <translation>La neurona $h_1$ detecta (−1;&#xa0;−1;&#xa0;1), $h_2$ detecta (1;&#xa0;1;&#xa0;1), e $y$ es la OR de ambas.</translation>
    </message>
    <message>
        <source>Exam 5: backpropagation</source>
        <extracomment>real-data, exam-backprop: title</extracomment>
        <translation>Examen 5: retropropagación</translation>
    </message>
    <message>
        <source>This network has tanh in its hidden layer, a sigmoid output and the squared loss. The rate is 0.5.</source>
        <extracomment>real-data, exam-backprop: text</extracomment>
        <translation>Esta red tiene tanh en la capa oculta, una salida sigmoide y pérdida cuadrática. La tasa es 0,5.</translation>
    </message>
    <message>
        <source>Do one whole step of training.</source>
        <extracomment>real-data, exam-backprop: prompt</extracomment>
        <translation>Haz un paso entero de entrenamiento.</translation>
    </message>
    <message>
        <source>Exam 6: what went wrong?</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation>Examen 6: ¿qué ha fallado?</translation>
    </message>
    <message>
        <source>Both of these runs fail to learn XOR. [Play each to its end, and say why.]{.screen}[The figures show how they start.]{.paper}</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation>Ninguna de estas dos ejecuciones aprende XOR. [Llévalas hasta el final y di por qué.]{.screen}[Las figuras muestran cómo empiezan.]{.paper}</translation>
    </message>
    <message>
        <source>Why does run A fail?[ Its loss leaps up and down, and is about 12 after ten epochs.]{.paper}</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>¿Por qué falla la ejecución A?[ Su pérdida sube y baja a saltos, y vale cerca de 12 tras diez épocas.]{.paper}</translation>
    </message>
    <message>
        <source>The loss leaps up and down, far above where it began.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>La pérdida sube y baja a saltos, muy por encima de su valor inicial.</translation>
    </message>
    <message>
        <source>The two hidden rows are equal from start to end.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Las dos filas ocultas son iguales de principio a fin.</translation>
    </message>
    <message>
        <source>Lastly, tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>Por último, marca todas las afirmaciones verdaderas.</translation>
    </message>
    <message>
        <source>Do the weights that it needs exist?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>¿Existen los pesos que necesita?</translation>
    </message>
    <message>
        <source>Hard limiters compute it, although slopes cannot train them.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Las funciones umbral lo calculan, aunque no se puedan entrenar con pendientes.</translation>
    </message>
    <message>
        <source>What shape is its boundary?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>¿Qué forma tiene su frontera?</translation>
    </message>
    <message>
        <source>What becomes of a weighted sum of weighted sums?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>¿En qué se convierte una suma ponderada de sumas ponderadas?</translation>
    </message>
    <message>
        <source>Without a bias, a line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Sin sesgo, una recta pasa por el origen.</translation>
    </message>
    <message>
        <source>Only the bias moves a line off the origin.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Solo el sesgo aparta una recta del origen.</translation>
    </message>
    <message>
        <source>That rule needs a target for each neuron.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>Esa regla necesita un objetivo para cada neurona.</translation>
    </message>
    <message>
        <source>- Standardise each input: $(x - \text{mean}) / \text{spread}$.
- Softmax gives each class the share $e^{z} / \sum e^{z}$.
- A test set shows how good a network is, and a confusion matrix where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation>- Estandariza cada entrada: $(x - \text{media}) / \text{dispersión}$.
- Softmax da a cada clase la proporción $e^{z} / \sum e^{z}$.
- Un conjunto de prueba muestra lo buena que es una red, y una matriz de confusión, dónde falla.

**Para ver después** (en inglés): *Neural Networks 6: solving XOR with a hidden layer*, de Victor Lavrenko, y *What happens inside a neural network?*, de vcubingx.
</translation>
    </message>
    <message>
        <source>Check yourself. Three softmax neurons have the sums 2, 0 and 0. What is the first one’s output?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation>Compruébalo. Tres neuronas softmax tienen las sumas 2, 0 y 0. ¿Cuál es la salida de la primera?</translation>
    </message>
    <message>
        <source>Divide $e^2$ by the total of all three powers.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation>Divide $e^2$ entre el total de las tres potencias.</translation>
    </message>
    <message>
        <source>$e^0$ is 1, and not 0.</source>
        <extracomment>real-data, recap: hint</extracomment>
        <translation>$e^0$ es 1, no 0.</translation>
    </message>
    <message>
        <source>That completes the course.[ The [mixed test](page:mixed-test) draws a new exam whenever you like, and the [sandbox](page:sandbox) is yours.]{.screen}</source>
        <extracomment>real-data, recap: text after the task</extracomment>
        <translation>Con esto termina el curso.[ La [prueba mixta](page:mixed-test) sortea un examen nuevo cuando quieras, y el [taller](page:sandbox) es todo tuyo.]{.screen}</translation>
    </message>
    <message>
        <source>No straight line has both crosses on one side and both dots on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation>Ninguna recta deja las dos cruces a un lado y los dos círculos al otro.</translation>
    </message>
    <message>
        <source>Two hidden neurons each draw a line, and a third combines their answers. The weight rows w1, w2 and w3 belong to $h_1$, $h_2$ and $y$.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation>Dos neuronas ocultas trazan una recta cada una, y una tercera combina sus respuestas. Las filas de pesos w1, w2 y w3 corresponden a $h_1$, $h_2$ e $y$.</translation>
    </message>
    <message>
        <source>The output’s offset rises from 0.5 to 3. Each weight row is a line. The third is drawn here too, but it belongs in the hidden plane, whose axes are $h_1$ and $h_2$.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation>El desplazamiento de la salida sube de 0,5 a 3. Cada fila de pesos es una recta. La tercera también se dibuja aquí, pero pertenece al plano oculto, cuyos ejes son $h_1$ y $h_2$.</translation>
    </message>
    <message>
        <source>Validation set</source>
        <extracomment>glossary, validation-set: title</extracomment>
        <translation>Conjunto de validación</translation>
    </message>
    <message>
        <source>Rows that training never sees, and by which you choose among networks or settings.</source>
        <extracomment>glossary, validation-set: text</extracomment>
        <translation>Filas que el entrenamiento nunca ve y que sirven para elegir entre redes o ajustes.</translation>
    </message>
    <message>
        <source>Test set</source>
        <extracomment>glossary, test-set: title</extracomment>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Rows that serve neither for training nor for any choice. You look at them once, to report how good the network is.</source>
        <extracomment>glossary, test-set: text</extracomment>
        <translation>Filas que no se usan ni para entrenar ni para elegir nada. Se miran una sola vez, para informar de lo buena que es la red.</translation>
    </message>
    <message>
        <source>A move along the arrow adds $w_1^2 + w_2^2$, which is positive. So the arrow points to the side of 1.

The move (3,&#xa0;−2) is the arrow turned by a right angle. It adds $w_1 w_2 - w_2 w_1 = 0$, and so keeps you on the line. That is why **the line is at right angles to the weight vector**, whatever the weights are.
</source>
        <extracomment>neuron, arrow: text after the task</extracomment>
        <translation>Moverse según la flecha suma $w_1^2 + w_2^2$, que siempre es positivo. Por eso la flecha apunta al lado del 1.

El movimiento (3;&#xa0;−2) es la flecha girada un ángulo recto. Suma $w_1 w_2 - w_2 w_1 = 0$, así que te mantiene sobre la recta. Por eso **la recta es perpendicular al vector de pesos**, sean cuales sean los pesos.
</translation>
    </message>
    <message>
        <source>Here is the idea of the proof. Think of the three weights as one arrow. Each mistake adds a short arrow to it: the point, times its target.

1. **It must grow fast.** Every short arrow leads at least $\gamma$ in one and the same direction, that of the best weights. So after $k$ mistakes, the long arrow’s length is at least $k \gamma$.
2. **It can only grow slowly.** A mistake means that the short arrow points sideways or backwards. By Pythagoras, it then adds at most $R^2$ to the squared length, which therefore stays within $k R^2$.

Both hold only while $(k \gamma)^2 \le k R^2$, and that is $k \le (R/\gamma)^2$.
</source>
        <extracomment>perceptron, bound: text after the task</extracomment>
        <translation>Esta es la idea de la demostración. Piensa en los tres pesos como una sola flecha. Cada error le suma una flecha corta: el punto multiplicado por su objetivo.

1. **Tiene que crecer deprisa.** Cada flecha corta avanza al menos $\gamma$ en una misma dirección, la de los mejores pesos. Así, tras $k$ errores, la flecha larga mide al menos $k \gamma$.
2. **Solo puede crecer despacio.** Un error significa que la flecha corta apunta de lado o hacia atrás. Por Pitágoras, añade como mucho $R^2$ al cuadrado de la longitud, que por tanto no pasa de $k R^2$.

Ambas cosas solo se cumplen mientras $(k \gamma)^2 \le k R^2$, es decir, $k \le (R/\gamma)^2$.
</translation>
    </message>
    <message>
        <source>To follow slopes through a network, we need the slope of the S itself. It is steepest in the middle, and flat where $y$ is near 0 or near 1.

You can measure a slope without calculus. Take a point on each side, and divide the rise by the difference of their sums.
</source>
        <extracomment>activations, sigmoid-slope: text</extracomment>
        <translation>Para seguir las pendientes a través de una red, necesitamos la de la propia S. Es más empinada en el centro, y plana donde $y$ está cerca de 0 o de 1.

Puedes medir una pendiente sin derivar. Toma un punto a cada lado y divide lo que sube entre la distancia que los separa.
</translation>
    </message>
    <message>
        <source>[Press **Play**, and see the curve level]{.screen}[In training, the loss levels]{.paper} off at that height: the loss of knowing nothing. All four outputs end so near to 0.5 that their verdicts hang on the last decimals, and mean nothing.</source>
        <extracomment>activations, one-sigmoid: text after the task</extracomment>
        <translation>[Pulsa **Ejecutar** y mira cómo la curva]{.screen}[Al entrenar, la pérdida]{.paper} se estabiliza a esa altura: es la pérdida de no saber nada. Las cuatro salidas acaban tan cerca de 0,5 que sus marcas de acierto o fallo dependen de los últimos decimales y no significan nada.</translation>
    </message>
    <message>
        <source>Now for a hidden neuron. It has no target, but it does have a chain to the loss: its output $h_1$ goes through the weight $v_1$ into the output’s sum.

The forward pass gives $h_1 = 0.731$ and $y = 0.524$, and the target is 1. So the output’s $\delta$ is −0.119, by the formula of the last [page]{.screen}[section]{.paper}. It says how the loss changes with that sum.
</source>
        <extracomment>backprop, blame: text</extracomment>
        <translation>Pasemos a una neurona oculta. No tiene objetivo, pero sí una cadena hasta la pérdida: su salida $h_1$ entra, a través del peso $v_1$, en la suma de la neurona de salida.

La pasada hacia delante da $h_1 = 0,731$ e $y = 0,524$, y el objetivo es 1. Así que el $\delta$ de la salida es −0,119, calculado como en la [página]{.screen}[sección]{.paper} anterior. Dice cómo cambia la pérdida con esa suma.
</translation>
    </message>
    <message>
        <source>This hidden neuron feeds two linear outputs, and the loss is the sum of their two losses. A nudge to $h_1$ therefore travels along both links at once.

Again $h_1 = 0.731$. The first output has $\delta = 0.462$, and its weight from $h_1$ is 2. The second has $\delta = -0.193$, and the weight −3.

In the chain, a raised (2) means “in layer 2”. It is not a power.
</source>
        <extracomment>backprop, two-paths: text</extracomment>
        <translation>Esta neurona oculta alimenta dos salidas lineales, y la pérdida es la suma de las pérdidas de ambas. Por eso, un empujón a $h_1$ viaja por las dos conexiones a la vez.

De nuevo, $h_1 = 0,731$. La primera salida tiene $\delta = 0,462$, y su peso desde $h_1$ es 2. La segunda tiene $\delta = -0,193$ y peso −3.

En la cadena, el superíndice (2) significa «en la capa 2». No es una potencia.
</translation>
    </message>
    <message>
        <source>The weight itself is not a factor of its slope. So a weight of 0 can have a steep one, and this one will grow back.[ Try it: play a few epochs and pause. Then type 0 for that weight, and play on. The curve marks your edit, and the timeline still takes you back to before it.]{.screen}</source>
        <extracomment>sigmoid-xor, disturb: text after the task</extracomment>
        <translation>El tamaño del peso no aparece en su propia pendiente. Por eso un peso de 0 puede tener una pendiente grande, y este volverá a crecer.[ Pruébalo: ejecuta unas épocas y pausa. Luego escribe 0 en ese peso y continúa. La curva marca tu cambio, y la línea de tiempo aún te deja volver a antes de él.]{.screen}</translation>
    </message>
    <message>
        <source>So plateaus have typical heights, and the run [on this page]{.screen}[in this section]{.paper} ends on a higher one.[ Play it, and then try the dice.]{.screen} A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: text after the task</extracomment>
        <translation>Las mesetas tienen, pues, alturas típicas, y la ejecución de esta [página]{.screen}[sección]{.paper} acaba en una más alta.[ Ejecútala y luego prueba el dado.]{.screen} Puede que exista una solución y, aun así, no se encuentre.</translation>
    </message>
</context>
</TS>
