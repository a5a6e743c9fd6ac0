<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Actions</name>
    <message>
        <source>Open &amp;Questioned Print…</source>
        <translation>&amp;Abrir huella dubitada…</translation>
    </message>
    <message>
        <source>Open a print in the left pane</source>
        <translation>Abrir una huella en la vista izquierda</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Dubitada</translation>
    </message>
    <message>
        <source>Open &amp;Known Print…</source>
        <translation>Abrir &amp;huella indubitada…</translation>
    </message>
    <message>
        <source>Open a print in the right pane</source>
        <translation>Abrir una huella en la vista derecha</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Indubitada</translation>
    </message>
    <message>
        <source>Example: &amp;Same Finger</source>
        <translation>&amp;Ejemplo: mismo dedo</translation>
    </message>
    <message>
        <source>Open two synthetic impressions of one finger</source>
        <translation>Abrir dos impresiones sintéticas de un dedo</translation>
    </message>
    <message>
        <source>Same finger</source>
        <translation>Mismo dedo</translation>
    </message>
    <message>
        <source>Example: &amp;Different Fingers</source>
        <translation>Ejemplo: &amp;dedos distintos</translation>
    </message>
    <message>
        <source>Open synthetic impressions of two fingers</source>
        <translation>Abrir impresiones sintéticas de dos dedos</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Dedos distintos</translation>
    </message>
    <message>
        <source>Example: A &amp;Poor Mark</source>
        <translation>Ejemplo: &amp;latente pobre</translation>
    </message>
    <message>
        <source>Open a faded synthetic fragment, and a print of the same finger</source>
        <translation>Abrir un fragmento sintético tenue y una huella del mismo dedo</translation>
    </message>
    <message>
        <source>A poor mark</source>
        <translation>Latente pobre</translation>
    </message>
    <message>
        <source>&amp;Open Case…</source>
        <translation>Abrir &amp;caso…</translation>
    </message>
    <message>
        <source>Open a case or a blind package</source>
        <translation>Abrir un caso o un paquete ciego</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Keep this work as a case. From then on, every edit is saved at once</source>
        <translation>Guardar este trabajo como caso. A partir de entonces, cada cambio se guarda al instante</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Go on in a copy of the case, with all of its history</source>
        <translation>Continuar en una copia del caso, con todo su historial</translation>
    </message>
    <message>
        <source>C&amp;lose Case</source>
        <translation>Ce&amp;rrar caso</translation>
    </message>
    <message>
        <source>Empty the window for other work</source>
        <translation>Vaciar la ventana para otro trabajo</translation>
    </message>
    <message>
        <source>Repor&amp;t…</source>
        <translation>&amp;Informe…</translation>
    </message>
    <message>
        <source>Write the report as a PDF</source>
        <translation>Generar el informe en PDF</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>&amp;Import Minutiae…</source>
        <translation>Importar &amp;puntos característicos…</translation>
    </message>
    <message>
        <source>Put a file&apos;s minutiae in place of the machine&apos;s on the active print</source>
        <translation>Sustituir los puntos automáticos de la huella activa por los de un archivo</translation>
    </message>
    <message>
        <source>Use the &amp;File&apos;s Own Minutiae</source>
        <translation>Usar los pu&amp;ntos del propio archivo</translation>
    </message>
    <message>
        <source>Put the minutiae that came with the active print in place of the machine&apos;s</source>
        <translation>Sustituir los puntos automáticos por los que venían con la huella activa</translation>
    </message>
    <message>
        <source>Export &amp;Minutiae…</source>
        <translation>E&amp;xportar puntos característicos…</translation>
    </message>
    <message>
        <source>Save the active print&apos;s marks as a latent search file, a template or a table</source>
        <translation>Guardar las marcas de la huella activa como archivo de búsqueda, plantilla o tabla</translation>
    </message>
    <message>
        <source>Export Ima&amp;ge…</source>
        <translation>Exp&amp;ortar imagen…</translation>
    </message>
    <message>
        <source>Save the active print&apos;s original pixels as PNG or TIFF</source>
        <translation>Guardar los píxeles originales de la huella activa como PNG o TIFF</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>Expor&amp;tar lámina…</translation>
    </message>
    <message>
        <source>Save both prints with their numbered pairs as PNG, SVG or PDF</source>
        <translation>Guardar ambas huellas con sus pares numerados como PNG, SVG o PDF</translation>
    </message>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>Copiar lá&amp;mina</translation>
    </message>
    <message>
        <source>Put both prints with their numbered pairs on the clipboard</source>
        <translation>Copiar al portapapeles ambas huellas con sus pares numerados</translation>
    </message>
    <message>
        <source>Q&amp;uit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Close Ridgemark</source>
        <translation>Cerrar Ridgemark</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Revertir el último cambio</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Volver a hacer el cambio</translation>
    </message>
    <message>
        <source>Select A&amp;ll Minutiae</source>
        <translation>&amp;Seleccionar todos los puntos</translation>
    </message>
    <message>
        <source>Select every minutia of the print in the active pane</source>
        <translation>Seleccionar todos los puntos característicos de la huella de la vista activa</translation>
    </message>
    <message>
        <source>Change &amp;Type</source>
        <translation>&amp;Cambiar tipo</translation>
    </message>
    <message>
        <source>Switch the selected minutiae from ending to bifurcation to unknown</source>
        <translation>Alternar los puntos seleccionados entre abrupta, bifurcación y desconocido</translation>
    </message>
    <message>
        <source>Aim &amp;Anticlockwise</source>
        <translation>&amp;Orientar a la izquierda</translation>
    </message>
    <message>
        <source>Turn the selected minutiae by 5 degrees</source>
        <translation>Girar 5 grados los puntos seleccionados</translation>
    </message>
    <message>
        <source>Aim &amp;Clockwise</source>
        <translation>Ori&amp;entar a la derecha</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Eli&amp;minar</translation>
    </message>
    <message>
        <source>Delete the selected marks</source>
        <translation>Eliminar las marcas seleccionadas</translation>
    </message>
    <message>
        <source>R&amp;estore Rejected Minutia</source>
        <translation>Restaurar &amp;punto rechazado</translation>
    </message>
    <message>
        <source>Make the selected rejected minutia one of your own</source>
        <translation>Adoptar como propio el punto rechazado seleccionado</translation>
    </message>
    <message>
        <source>Clear the &amp;Machine&apos;s Marks</source>
        <translation>&amp;Quitar las marcas automáticas</translation>
    </message>
    <message>
        <source>Set aside the machine&apos;s marks on this print, except those that you changed, graded or paired</source>
        <translation>Apartar las marcas automáticas de esta huella, salvo las que usted cambió, calificó o emparejó</translation>
    </message>
    <message>
        <source>Confidence: &amp;Green</source>
        <translation>Confianza: &amp;verde</translation>
    </message>
    <message>
        <source>You are highly confident of the selected minutiae</source>
        <translation>Tiene mucha confianza en los puntos seleccionados</translation>
    </message>
    <message>
        <source>Confidence: &amp;Yellow</source>
        <translation>Confianza: &amp;amarillo</translation>
    </message>
    <message>
        <source>You are moderately confident of the selected minutiae</source>
        <translation>Tiene una confianza media en los puntos seleccionados</translation>
    </message>
    <message>
        <source>Confidence: Red</source>
        <translation>Confianza: rojo</translation>
    </message>
    <message>
        <source>You have little confidence in the selected minutiae</source>
        <translation>Tiene poca confianza en los puntos seleccionados</translation>
    </message>
    <message>
        <source>Confidence: &amp;Orange</source>
        <translation>Confianza: &amp;naranja</translation>
    </message>
    <message>
        <source>You saw the selected minutiae only after you saw the known print</source>
        <translation>Solo vio los puntos seleccionados después de ver la huella indubitada</translation>
    </message>
    <message>
        <source>Confidence: &amp;Not Graded</source>
        <translation>Con&amp;fianza: sin calificar</translation>
    </message>
    <message>
        <source>Take the grade off the selected minutiae</source>
        <translation>Quitar la calificación de los puntos seleccionados</translation>
    </message>
    <message>
        <source>&amp;New Print from This Image</source>
        <translation>&amp;Nueva huella de esta imagen</translation>
    </message>
    <message>
        <source>Take another print from the same photograph or card</source>
        <translation>Tomar otra huella de la misma fotografía o ficha</translation>
    </message>
    <message>
        <source>New Print</source>
        <translation>Nueva huella</translation>
    </message>
    <message>
        <source>La&amp;bel</source>
        <translation>&amp;Etiqueta</translation>
    </message>
    <message>
        <source>Name the print in the active pane</source>
        <translation>Dar nombre a la huella de la vista activa</translation>
    </message>
    <message>
        <source>Clear Re&amp;gion</source>
        <translation>&amp;Quitar región</translation>
    </message>
    <message>
        <source>Analyse the whole image</source>
        <translation>Analizar toda la imagen</translation>
    </message>
    <message>
        <source>Remo&amp;ve Print</source>
        <translation>Quitar &amp;huella</translation>
    </message>
    <message>
        <source>Take the print in the active pane out of the window. Its file stays</source>
        <translation>Sacar de la ventana la huella de la vista activa. Su archivo se conserva</translation>
    </message>
    <message>
        <source>&amp;Previous Known</source>
        <translation>&amp;Indubitada anterior</translation>
    </message>
    <message>
        <source>Show the previous known print</source>
        <translation>Mostrar la huella indubitada anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Known</source>
        <translation>Indubitada &amp;siguiente</translation>
    </message>
    <message>
        <source>Show the next known print</source>
        <translation>Mostrar la huella indubitada siguiente</translation>
    </message>
    <message>
        <source>Colour &amp;Channel</source>
        <translation>&amp;Canal de color</translation>
    </message>
    <message>
        <source>Use the red, green or blue channel alone</source>
        <translation>Usar solo el canal rojo, verde o azul</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>Ni&amp;veles</translation>
    </message>
    <message>
        <source>Set black, white and gamma over the histogram</source>
        <translation>Fijar el negro, el blanco y la gamma sobre el histograma</translation>
    </message>
    <message>
        <source>L&amp;ocal Contrast</source>
        <translation>Contraste &amp;local</translation>
    </message>
    <message>
        <source>Even out faint and heavy parts</source>
        <translation>Igualar las zonas tenues y las cargadas</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>Inve&amp;rtir</translation>
    </message>
    <message>
        <source>Swap light and dark</source>
        <translation>Intercambiar claro y oscuro</translation>
    </message>
    <message>
        <source>Ro&amp;tate</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn the print by any angle</source>
        <translation>Girar la huella cualquier ángulo</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>Re&amp;flejar</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Intercambiar izquierda y derecha</translation>
    </message>
    <message>
        <source>Set &amp;Resolution…</source>
        <translation>Fij&amp;ar resolución…</translation>
    </message>
    <message>
        <source>State the resolution of the print in the active pane</source>
        <translation>Indicar la resolución de la huella de la vista activa</translation>
    </message>
    <message>
        <source>&amp;Analyse Again</source>
        <translation>V&amp;olver a analizar</translation>
    </message>
    <message>
        <source>Analyse the print in the active pane again, keeping your corrections</source>
        <translation>Volver a analizar la huella de la vista activa, conservando sus correcciones</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Enlarge the print</source>
        <translation>Ampliar la huella</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Al&amp;ejar</translation>
    </message>
    <message>
        <source>Shrink the print</source>
        <translation>Reducir la huella</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>E&amp;ncuadrar</translation>
    </message>
    <message>
        <source>Show the print&apos;s region, or all of an image that has none</source>
        <translation>Mostrar la región de la huella, o toda la imagen si no tiene</translation>
    </message>
    <message>
        <source>&amp;Whole Image</source>
        <translation>Ima&amp;gen completa</translation>
    </message>
    <message>
        <source>Show all of the photograph or card</source>
        <translation>Mostrar toda la fotografía o ficha</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>&amp;Píxeles reales</translation>
    </message>
    <message>
        <source>Show one pixel of the print on each pixel of the screen</source>
        <translation>Mostrar un píxel de la huella en cada píxel de la pantalla</translation>
    </message>
    <message>
        <source>Reset &amp;Rotation</source>
        <translation>&amp;Restablecer giro</translation>
    </message>
    <message>
        <source>Undo any turning of the view</source>
        <translation>Anular cualquier giro de la vista</translation>
    </message>
    <message>
        <source>Other &amp;Pane</source>
        <translation>&amp;Otra vista</translation>
    </message>
    <message>
        <source>Make the other pane the active one</source>
        <translation>Activar la otra vista</translation>
    </message>
    <message>
        <source>&amp;Link the Views</source>
        <translation>&amp;Vincular las vistas</translation>
    </message>
    <message>
        <source>Pan, zoom and turn both prints together</source>
        <translation>Desplazar, ampliar y girar ambas huellas a la vez</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Same &amp;Scale</source>
        <translation>&amp;Misma escala</translation>
    </message>
    <message>
        <source>Keep a millimetre the same length in both panes</source>
        <translation>Mantener un milímetro igual de largo en ambas vistas</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>&amp;Capas</translation>
    </message>
    <message>
        <source>Show or hide the layers and the legend</source>
        <translation>Mostrar u ocultar las capas y la leyenda</translation>
    </message>
    <message>
        <source>Prin&amp;t and Adjustments</source>
        <translation>&amp;Huella y ajustes</translation>
    </message>
    <message>
        <source>Show or hide the print&apos;s label and adjustments</source>
        <translation>Mostrar u ocultar la etiqueta y los ajustes de la huella</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translation>Re&amp;sultado</translation>
    </message>
    <message>
        <source>Show or hide the result</source>
        <translation>Mostrar u ocultar el resultado</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Show or hide the table of pairs</source>
        <translation>Mostrar u ocultar la tabla de pares</translation>
    </message>
    <message>
        <source>&amp;Minutiae</source>
        <translation>P&amp;untos característicos</translation>
    </message>
    <message>
        <source>Show or hide the table of minutiae</source>
        <translation>Mostrar u ocultar la tabla de puntos característicos</translation>
    </message>
    <message>
        <source>&amp;Case Panel</source>
        <translation>Panel &amp;del caso</translation>
    </message>
    <message>
        <source>Show or hide the stages of the examination</source>
        <translation>Mostrar u ocultar las fases del examen</translation>
    </message>
    <message>
        <source>Light T&amp;heme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>Switch between the dark and the light theme</source>
        <translation>Alternar entre el tema oscuro y el claro</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Cotejar</translation>
    </message>
    <message>
        <source>Run the SOM on the two prints, with the marks as corrected</source>
        <translation>Ejecutar el SOM sobre las dos huellas, con las marcas corregidas</translation>
    </message>
    <message>
        <source>Try the &amp;Mirrored Reading</source>
        <translation>Probar la &amp;lectura especular</translation>
    </message>
    <message>
        <source>Compare again, reading the questioned print as a mirror image too</source>
        <translation>Volver a cotejar, leyendo la huella dubitada también como imagen especular</translation>
    </message>
    <message>
        <source>Try Mirrored</source>
        <translation>Probar reflejada</translation>
    </message>
    <message>
        <source>Compare After E&amp;very Edit</source>
        <translation>Cotejar tras cada ca&amp;mbio</translation>
    </message>
    <message>
        <source>Keep the result up to date as you work</source>
        <translation>Mantener el resultado al día mientras trabaja</translation>
    </message>
    <message>
        <source>Use the C&amp;lassic SOM</source>
        <translation>Usar &amp;el SOM clásico</translation>
    </message>
    <message>
        <source>Compare by the published SOM in place of the guided one</source>
        <translation>Cotejar con el SOM publicado en lugar del guiado</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>Ca&amp;ncelar</translation>
    </message>
    <message>
        <source>Stop the work in progress</source>
        <translation>Detener el trabajo en curso</translation>
    </message>
    <message>
        <source>Known &amp;Transform…</source>
        <translation>Trans&amp;formación conocida…</translation>
    </message>
    <message>
        <source>Make the known print from the questioned one, so that the truth is known</source>
        <translation>Generar la indubitada a partir de la dubitada, para conocer las posiciones verdaderas</translation>
    </message>
    <message>
        <source>Known Transform</source>
        <translation>Transformación conocida</translation>
    </message>
    <message>
        <source>Turn the &amp;Known to Match</source>
        <translation>Alinear la indu&amp;bitada</translation>
    </message>
    <message>
        <source>Show the known print at the angle, scale and place of the questioned one</source>
        <translation>Mostrar la indubitada con el ángulo, la escala y la posición de la dubitada</translation>
    </message>
    <message>
        <source>Turn to Match</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>&amp;Ghost Cursor</source>
        <translation>Cursor &amp;gemelo</translation>
    </message>
    <message>
        <source>Show the corresponding place in the other pane</source>
        <translation>Mostrar el lugar correspondiente en la otra vista</translation>
    </message>
    <message>
        <source>Overlay: Bl&amp;end</source>
        <translation>Superposición: me&amp;zcla</translation>
    </message>
    <message>
        <source>Lay the known print, warped, half transparent over the questioned one</source>
        <translation>Superponer a la dubitada la indubitada, deformada y semitransparente</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Overlay: Fl&amp;icker</source>
        <translation>S&amp;uperposición: parpadeo</translation>
    </message>
    <message>
        <source>Show the questioned print and the warped known one in turn</source>
        <translation>Mostrar por turnos la dubitada y la indubitada deformada</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Parpadeo</translation>
    </message>
    <message>
        <source>Overlay: S&amp;wipe</source>
        <translation>&amp;Superposición: cortina</translation>
    </message>
    <message>
        <source>Show the warped known print to the right of the pointer</source>
        <translation>Mostrar la indubitada deformada a la derecha del puntero</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Repr&amp;oducir</translation>
    </message>
    <message>
        <source>Play or pause the SOM&apos;s run</source>
        <translation>Reproducir o pausar la ejecución del SOM</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>&amp;Ir al inicio</translation>
    </message>
    <message>
        <source>Show the map before any input</source>
        <translation>Mostrar el mapa antes de cualquier entrada</translation>
    </message>
    <message>
        <source>Go back to the last input that moved the map</source>
        <translation>Volver a la última entrada que movió el mapa</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Show the previous step</source>
        <translation>Mostrar el paso anterior</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>&amp;Paso adelante</translation>
    </message>
    <message>
        <source>Show the next step</source>
        <translation>Mostrar el paso siguiente</translation>
    </message>
    <message>
        <source>Next &amp;Applied Update</source>
        <translation>En&amp;trada aplicada siguiente</translation>
    </message>
    <message>
        <source>Go on to the next input that moved the map</source>
        <translation>Avanzar a la siguiente entrada que movió el mapa</translation>
    </message>
    <message>
        <source>Go to &amp;Result</source>
        <translation>Ir al &amp;resultado</translation>
    </message>
    <message>
        <source>Show the step that gave the score</source>
        <translation>Mostrar el paso que dio la puntuación</translation>
    </message>
    <message>
        <source>&amp;Next Pair</source>
        <translation>&amp;Par siguiente</translation>
    </message>
    <message>
        <source>Select the next pair, and centre both panes on it</source>
        <translation>Seleccionar el par siguiente y centrar en él ambas vistas</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pair</source>
        <translation>Par &amp;anterior</translation>
    </message>
    <message>
        <source>Select the previous pair, and centre both panes on it</source>
        <translation>Seleccionar el par anterior y centrar en él ambas vistas</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>A&amp;ceptar</translation>
    </message>
    <message>
        <source>Make the machine&apos;s pair one of your own</source>
        <translation>Adoptar como propio el par automático</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>&amp;Rechazar</translation>
    </message>
    <message>
        <source>Record that the machine&apos;s pair is wrong</source>
        <translation>Registrar que el par automático es erróneo</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Fijar</translation>
    </message>
    <message>
        <source>Give this pair to the guided SOM as a seed when you compare again</source>
        <translation>Dar este par como semilla al SOM guiado cuando vuelva a cotejar</translation>
    </message>
    <message>
        <source>N&amp;umber…</source>
        <translation>&amp;Número…</translation>
    </message>
    <message>
        <source>Give the pair another number</source>
        <translation>Dar otro número al par</translation>
    </message>
    <message>
        <source>&amp;Break</source>
        <translation>&amp;Separar</translation>
    </message>
    <message>
        <source>Take back your decision about this pair</source>
        <translation>Retirar su decisión sobre este par</translation>
    </message>
    <message>
        <source>Accept A&amp;ll</source>
        <translation>Aceptar &amp;todos</translation>
    </message>
    <message>
        <source>Accept every pair of the machine&apos;s that you have not decided</source>
        <translation>Aceptar todos los pares automáticos sobre los que no haya decidido</translation>
    </message>
    <message>
        <source>&amp;Search the Gallery</source>
        <translation>&amp;Buscar en la galería</translation>
    </message>
    <message>
        <source>List the gallery&apos;s prints that are most like the questioned one, as marked</source>
        <translation>Listar las huellas de la galería más parecidas a la dubitada, tal como está marcada</translation>
    </message>
    <message>
        <source>Search the Open &amp;Knowns</source>
        <translation>Buscar en las indubitadas &amp;abiertas</translation>
    </message>
    <message>
        <source>Rank the open known prints against the questioned one, as marked</source>
        <translation>Ordenar las indubitadas abiertas por su parecido con la dubitada, tal como está marcada</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galería…</translation>
    </message>
    <message>
        <source>Open or make a gallery, and add, rename or remove its prints</source>
        <translation>Abrir o crear una galería, y añadir, renombrar o quitar sus huellas</translation>
    </message>
    <message>
        <source>&amp;Evaluate a Method…</source>
        <translation>&amp;Evaluar un método…</translation>
    </message>
    <message>
        <source>Measure a method&apos;s errors on a folder of prints</source>
        <translation>Medir los errores de un método en una carpeta de huellas</translation>
    </message>
    <message>
        <source>&amp;Details…</source>
        <translation>&amp;Datos…</translation>
    </message>
    <message>
        <source>Name the case and the examiner. This begins an examination</source>
        <translation>Indicar el caso y el perito. Con ello comienza un examen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>&amp;Notes…</source>
        <translation>&amp;Notas…</translation>
    </message>
    <message>
        <source>Write the item and the notes of the print in the active pane</source>
        <translation>Anotar el indicio y las notas de la huella de la vista activa</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>&amp;Finish Analysis…</source>
        <translation>&amp;Finalizar el análisis…</translation>
    </message>
    <message>
        <source>Decide on the questioned print&apos;s value, take the snapshot and show the known prints</source>
        <translation>Decidir el valor de la dubitada, tomar la instantánea y mostrar las indubitadas</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finalizar</translation>
    </message>
    <message>
        <source>D&amp;ifference</source>
        <translation>Di&amp;screpancia</translation>
    </message>
    <message>
        <source>The other print is clear here, and lacks the selected minutiae</source>
        <translation>La otra huella es nítida aquí y carece de los puntos seleccionados</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>&amp;Outside the Area</source>
        <translation>F&amp;uera del área</translation>
    </message>
    <message>
        <source>The other print does not show where the selected minutiae would be</source>
        <translation>La otra huella no muestra la zona donde estarían los puntos seleccionados</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>C&amp;hanges Since the Analysis</source>
        <translation>&amp;Cambios desde el análisis</translation>
    </message>
    <message>
        <source>Show where moved and deleted minutiae were in the snapshot</source>
        <translation>Mostrar dónde estaban en la instantánea los puntos movidos y eliminados</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>&amp;Conclude…</source>
        <translation>C&amp;oncluir…</translation>
    </message>
    <message>
        <source>Record or amend your conclusion on the two prints</source>
        <translation>Registrar o rectificar su conclusión sobre las dos huellas</translation>
    </message>
    <message>
        <source>Conclude</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>&amp;Send a Blind Package…</source>
        <translation>&amp;Enviar un paquete ciego…</translation>
    </message>
    <message>
        <source>Write a case for a second examiner, with the originals and none of your work</source>
        <translation>Crear un caso para un segundo perito, con los originales y nada de su trabajo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>&amp;Bring Back a Verification…</source>
        <translation>&amp;Recibir una verificación…</translation>
    </message>
    <message>
        <source>Take in a blind package that the verifier has worked in</source>
        <translation>Incorporar un paquete ciego en el que ha trabajado el verificador</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Recibir</translation>
    </message>
    <message>
        <source>Show the &amp;Verification</source>
        <translation>&amp;Mostrar la verificación</translation>
    </message>
    <message>
        <source>Show your marks and conclusion beside the verifier&apos;s</source>
        <translation>Mostrar sus marcas y su conclusión junto a las del verificador</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>List who did what, and when</source>
        <translation>Listar quién hizo qué, y cuándo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Click a mark, or drag a box around several. Drag a mark to move it, and its handle to aim it</source>
        <translation>Pulse una marca o enmarque varias. Arrastre una marca para moverla, y su tirador para orientarla</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>&amp;Lazo</translation>
    </message>
    <message>
        <source>Draw around the minutiae to select</source>
        <translation>Rodee los puntos que quiera seleccionar</translation>
    </message>
    <message>
        <source>&amp;Ending</source>
        <translation>&amp;Abrupta</translation>
    </message>
    <message>
        <source>Press to place a ridge ending, and drag to aim it along the ridges. Hold Ctrl to aim freely</source>
        <translation>Pulse para poner una abrupta y arrastre para orientarla según las crestas. Con Ctrl, orientación libre</translation>
    </message>
    <message>
        <source>&amp;Bifurcation</source>
        <translation>&amp;Bifurcación</translation>
    </message>
    <message>
        <source>Press to place a bifurcation, and drag to aim it along the ridges. Hold Ctrl to aim freely</source>
        <translation>Pulse para poner una bifurcación y arrastre para orientarla según las crestas. Con Ctrl, orientación libre</translation>
    </message>
    <message>
        <source>Type &amp;Unknown</source>
        <translation>&amp;Tipo desconocido</translation>
    </message>
    <message>
        <source>Press to place a minutia of unknown type, and drag to aim it. Hold Ctrl to aim freely</source>
        <translation>Pulse para poner un punto de tipo desconocido y arrastre para orientarlo. Con Ctrl, orientación libre</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Núcleo</translation>
    </message>
    <message>
        <source>Click to put the core there, or with Shift to add another</source>
        <translation>Pulse para situar ahí el núcleo, o con Mayús para añadir otro</translation>
    </message>
    <message>
        <source>&amp;Delta</source>
        <translation>&amp;Delta</translation>
    </message>
    <message>
        <source>Click to mark a delta</source>
        <translation>Pulse para marcar un delta</translation>
    </message>
    <message>
        <source>&amp;Pair</source>
        <translation>&amp;Par</translation>
    </message>
    <message>
        <source>Click a minutia on one print, then the same one on the other</source>
        <translation>Pulse un punto en una huella y luego el mismo en la otra</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Región</translation>
    </message>
    <message>
        <source>Drag a rectangle around the print, or click its corners and press Return</source>
        <translation>Trace un rectángulo alrededor de la huella, o marque sus vértices y pulse Intro</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Medir</translation>
    </message>
    <message>
        <source>Drag, or click twice, to measure a length and count the ridges between two marks</source>
        <translation>Arrastre, o pulse dos veces, para medir una longitud y contar las crestas entre dos marcas</translation>
    </message>
    <message>
        <source>C&amp;alibrate</source>
        <translation>&amp;Calibrar</translation>
    </message>
    <message>
        <source>Click two points on the ruler, then give the distance between them</source>
        <translation>Pulse dos puntos del testigo métrico e indique la distancia entre ellos</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>&amp;Teclas y gestos</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>Listar todos los atajos</translation>
    </message>
    <message>
        <source>&amp;About Ridgemark</source>
        <translation>&amp;Acerca de Ridgemark</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>&amp;Huella</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>P&amp;airs</source>
        <translation>&amp;Pares</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>&amp;Identificar</translation>
    </message>
    <message>
        <source>Ca&amp;se</source>
        <translation>Ca&amp;so</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>He&amp;rramientas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>Open the manual, which needs no network</source>
        <translation>Abrir el manual, que no necesita red</translation>
    </message>
    <message>
        <source>&amp;Self-Test</source>
        <translation>A&amp;utocomprobación</translation>
    </message>
    <message>
        <source>Check each stage and method against known answers</source>
        <translation>Comprobar cada etapa y cada método con respuestas conocidas</translation>
    </message>
    <message>
        <source>Previous Applied &amp;Update</source>
        <translation>Entra&amp;da aplicada anterior</translation>
    </message>
</context>
<context>
    <name>BlockCard</name>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Row %L1, column %L2</source>
        <translation>Fila %L1, columna %L2</translation>
    </message>
    <message>
        <source>Orientation %L1°</source>
        <translation>Orientación %L1°</translation>
    </message>
    <message>
        <source>No prevailing direction</source>
        <translation>Sin dirección dominante</translation>
    </message>
    <message>
        <source>%L1° from the other print</source>
        <translation>%L1° respecto a la otra huella</translation>
    </message>
</context>
<context>
    <name>CaseText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 edit withdrawn</source>
        <translation>retirado el cambio de %1</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>%1 at %2, %3 deleted</source>
        <translation>eliminación de %1 en %2, %3</translation>
    </message>
    <message>
        <source>taken out of the case</source>
        <translation>retirada del caso</translation>
    </message>
    <message>
        <source>whole image</source>
        <translation>imagen completa</translation>
    </message>
    <message>
        <source>%L1 ppi</source>
        <translation>%L1 ppi</translation>
    </message>
    <message>
        <source>minutia</source>
        <translation>punto característico</translation>
    </message>
    <message>
        <source>core</source>
        <translation>núcleo</translation>
    </message>
    <message>
        <source>delta</source>
        <translation>delta</translation>
    </message>
    <message>
        <source>other machine marks set aside</source>
        <translation>apartadas las demás marcas automáticas</translation>
    </message>
    <message>
        <source>machine marks brought back</source>
        <translation>recuperadas las marcas automáticas</translation>
    </message>
    <message>
        <source>pair withdrawn</source>
        <translation>par retirado</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>pair rejected</source>
        <translation>par rechazado</translation>
    </message>
    <message>
        <source>minutiae found: %1</source>
        <translation>puntos hallados: %1</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>note withdrawn</source>
        <translation>anotación retirada</translation>
    </message>
    <message>
        <source>alterations found: %1</source>
        <translation>alteraciones halladas: %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Exclusión</translation>
    </message>
    <message>
        <source>Support for different sources</source>
        <translation>Apoyo a un origen distinto</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>No concluyente</translation>
    </message>
    <message>
        <source>Support for the same source</source>
        <translation>Apoyo a un mismo origen</translation>
    </message>
    <message>
        <source>Identification</source>
        <translation>Identificación</translation>
    </message>
    <message>
        <source>Three levels: exclusion, inconclusive, identification</source>
        <translation>Tres niveles: exclusión, no concluyente, identificación</translation>
    </message>
    <message>
        <source>Five levels: also support for either</source>
        <translation>Cinco niveles: también apoyo en cada sentido</translation>
    </message>
    <message>
        <source>Of value for identification</source>
        <translation>Con valor identificativo</translation>
    </message>
    <message>
        <source>Of value for exclusion only</source>
        <translation>Con valor solo para exclusión</translation>
    </message>
    <message>
        <source>Of no value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Outside the area</source>
        <translation>Fuera del área</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>Soporte</translation>
    </message>
    <message>
        <source>Development</source>
        <translation>Revelado</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Tipo de dibujo</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Distorsión</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>None recorded</source>
        <translation>Ninguna registrada</translation>
    </message>
    <message>
        <source>%1 (amended)</source>
        <translation>%1 (conclusión rectificada)</translation>
    </message>
    <message>
        <source>Only the verifier gave a conclusion.</source>
        <translation>Solo el verificador emitió una conclusión.</translation>
    </message>
    <message>
        <source>The conclusions differ.</source>
        <translation>Las conclusiones difieren.</translation>
    </message>
    <message>
        <source>The conclusions agree, but the examiner concluded after the verification came back.</source>
        <translation>Las conclusiones concuerdan, pero el perito concluyó después de recibirse la verificación.</translation>
    </message>
    <message>
        <source>The conclusions agree.</source>
        <translation>Las conclusiones concuerdan.</translation>
    </message>
    <message>
        <source>The conclusions differed, and agree since the examiner&apos;s amendment.</source>
        <translation>Las conclusiones diferían, y concuerdan desde la rectificación del perito.</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>%1, and %2 more changes</source>
        <translation>%1, y %2 cambios más</translation>
    </message>
    <message>
        <source>region of %1 × %2 at %3, %4</source>
        <translation>región de %1 × %2 en %3, %4</translation>
    </message>
    <message>
        <source>The verifier gave no conclusion on these prints.</source>
        <translation>El verificador no emitió conclusión sobre estas huellas.</translation>
    </message>
    <message>
        <source>%1; pairs or notes edited since</source>
        <translation>%1; pares o anotaciones modificados después</translation>
    </message>
    <message>
        <source>another part of %1&apos;s image (around %2, %3)</source>
        <translation>otra parte de la imagen de %1 (en torno a %2, %3)</translation>
    </message>
    <message>
        <source>The verifier concluded on %1: %2.</source>
        <translation>El verificador concluyó sobre %1: %2.</translation>
    </message>
    <message>
        <source>The conclusions differ, since the two examiners&apos; pairs lie in different places.</source>
        <translation>Las conclusiones difieren, pues los pares de los dos peritos están en lugares distintos.</translation>
    </message>
    <message>
        <source>The conclusions agree, but the verifier&apos;s was given after the package first came back.</source>
        <translation>Las conclusiones coinciden, pero la del verificador se dio después de recibirse el paquete por primera vez.</translation>
    </message>
    <message>
        <source>another print (%1)</source>
        <translation>otra huella (%1)</translation>
    </message>
</context>
<context>
    <name>ChartPainter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ridge ending</source>
        <translation>Abrupta</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>Type unknown</source>
        <translation>Tipo desconocido</translation>
    </message>
    <message>
        <source>Marked by the examiner</source>
        <translation>Marcado por el perito</translation>
    </message>
    <message>
        <source>The SOM&apos;s estimate</source>
        <translation>Estimación del SOM</translation>
    </message>
    <message>
        <source>Marked after the analysis</source>
        <translation>Marcado tras el análisis</translation>
    </message>
    <message>
        <source>Ridgemark %1</source>
        <translation>Ridgemark %1</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Imagen: %1</translation>
    </message>
    <message>
        <source>Turned %L1° anticlockwise</source>
        <translation>Girada %L1° en sentido antihorario</translation>
    </message>
    <message>
        <source>Turned %L1° clockwise</source>
        <translation>Girada %L1° en sentido horario</translation>
    </message>
    <message>
        <source>No pairs are marked. Both prints are at one scale.</source>
        <translation>No hay pares marcados. Ambas huellas están a la misma escala.</translation>
    </message>
    <message>
        <source>Pairs made or accepted by the examiner: %L1. Both prints are at one scale.</source>
        <translation>Pares formados o aceptados por el perito: %L1. Ambas huellas están a la misma escala.</translation>
    </message>
    <message>
        <source>Pairs proposed by the machine, which finds some on different fingers too: %L1. Both prints are at one scale.</source>
        <translation>Pares propuestos por el programa, que también halla algunos en dedos distintos: %L1. Ambas huellas están a la misma escala.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Ridgemark, a forensic fingerprint workbench</source>
        <translation>Ridgemark, una mesa de trabajo para lofoscopia forense</translation>
    </message>
    <message>
        <source>Example:
  %1</source>
        <translation>Ejemplo:
  %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluida</translation>
    </message>
    <message>
        <source>EER %</source>
        <translation>EER %</translation>
    </message>
    <message>
        <source>FNMR % at FMR 0.1%</source>
        <translation>FNMR % con FMR 0,1 %</translation>
    </message>
    <message>
        <source>% placed in top 1%</source>
        <translation>% en el 1 % superior</translation>
    </message>
    <message>
        <source>% placed in top 0.1%</source>
        <translation>% en el 0,1 % superior</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Refit the guided SOM&apos;s weights and rebuild the score&apos;s reference tables</source>
        <translation>Reajustar los pesos del SOM guiado y reconstruir las tablas de referencia de la puntuación</translation>
    </message>
    <message>
        <source>Folders of images named FINGER_IMPRESSION</source>
        <translation>Carpetas de imágenes llamadas DEDO_IMPRESIÓN</translation>
    </message>
    <message>
        <source>What results call these prints (default: the folders&apos; names)</source>
        <translation>Nombre de estas huellas en los resultados (por defecto: los de las carpetas)</translation>
    </message>
    <message>
        <source>Write the weights as source</source>
        <translation>Escribir los pesos como código fuente</translation>
    </message>
    <message>
        <source>Write the tables as source</source>
        <translation>Escribir las tablas como código fuente</translation>
    </message>
    <message>
        <source>Intact: the originals and the history are as they were recorded.</source>
        <translation>Íntegro: los originales y el historial están tal como se registraron.</translation>
    </message>
    <message>
        <source>Altered: the case is not as it was recorded.</source>
        <translation>Alterado: el caso no está tal como se registró.</translation>
    </message>
    <message>
        <source>Entries: %1. The last one&apos;s hash: %2</source>
        <translation>Entradas: %1. Hash de la última: %2</translation>
    </message>
    <message>
        <source>Check the originals and the history, or write the report</source>
        <translation>Comprobar los originales y el historial, o generar el informe</translation>
    </message>
    <message>
        <source>a hash of 64 hexadecimal digits</source>
        <translation>un hash de 64 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>Check a case, or write its report</source>
        <translation>Comprobar un caso o generar su informe</translation>
    </message>
    <message>
        <source>A .ridgecase file</source>
        <translation>Un archivo .ridgecase</translation>
    </message>
    <message>
        <source>Where the report goes</source>
        <translation>Destino del informe</translation>
    </message>
    <message>
        <source>A hash from an earlier report, which the history must hold</source>
        <translation>Un hash de un informe anterior, que el historial debe contener</translation>
    </message>
    <message>
        <source>Questioned: %1</source>
        <translation>Dubitada: %1</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Indubitada: %1</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Método: %1</translation>
    </message>
    <message>
        <source>Cannot assess the known print. %1</source>
        <translation>No se puede evaluar la huella indubitada. %1</translation>
    </message>
    <message>
        <source>Cannot assess the questioned print. %1</source>
        <translation>No se puede evaluar la huella dubitada. %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Compare a questioned print with a known one</source>
        <translation>Cotejar una huella dubitada con una indubitada</translation>
    </message>
    <message>
        <source>The questioned print</source>
        <translation>La huella dubitada</translation>
    </message>
    <message>
        <source>The known print</source>
        <translation>La huella indubitada</translation>
    </message>
    <message>
        <source>Draw both prints with their pairs, as PNG, SVG or PDF</source>
        <translation>Dibujar ambas huellas con sus pares, como PNG, SVG o PDF</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Generar un informe</translation>
    </message>
    <message>
        <source>Write every step of the run</source>
        <translation>Escribir cada paso de la ejecución</translation>
    </message>
    <message>
        <source>Which image of both files to take</source>
        <translation>Qué imagen tomar de ambos archivos</translation>
    </message>
    <message>
        <source>Which image of A to take</source>
        <translation>Qué imagen tomar de A</translation>
    </message>
    <message>
        <source>Which image of B to take</source>
        <translation>Qué imagen tomar de B</translation>
    </message>
    <message>
        <source>Take the minutiae of A from this file</source>
        <translation>Tomar de este archivo los puntos característicos de A</translation>
    </message>
    <message>
        <source>Take the minutiae of B from this file</source>
        <translation>Tomar de este archivo los puntos característicos de B</translation>
    </message>
    <message>
        <source>Which set of minutiae in that file to take for A</source>
        <translation>Qué conjunto de puntos de ese archivo tomar para A</translation>
    </message>
    <message>
        <source>Which set of minutiae in that file to take for B</source>
        <translation>Qué conjunto de puntos de ese archivo tomar para B</translation>
    </message>
    <message>
        <source>Write an image or minutiae in another format</source>
        <translation>Escribir una imagen o puntos característicos en otro formato</translation>
    </message>
    <message>
        <source>An image, or minutiae</source>
        <translation>Una imagen, o puntos característicos</translation>
    </message>
    <message>
        <source>Ends in .png, .tif, .iso, .ansi, .xyt, .csv, .json or .lffs</source>
        <translation>Termina en .png, .tif, .iso, .ansi, .xyt, .csv, .json o .lffs</translation>
    </message>
    <message>
        <source>Take the image&apos;s minutiae from this file</source>
        <translation>Tomar de este archivo los puntos característicos de la imagen</translation>
    </message>
    <message>
        <source>Which of a file&apos;s sets of minutiae to take</source>
        <translation>Qué conjunto de puntos tomar de un archivo</translation>
    </message>
    <message>
        <source>The resolution of the image</source>
        <translation>La resolución de la imagen</translation>
    </message>
    <message>
        <source>In the gallery: %1.</source>
        <translation>En la galería: %1.</translation>
    </message>
    <message>
        <source>Add prints to a gallery, creating it if need be</source>
        <translation>Añadir huellas a una galería, creándola si hace falta</translation>
    </message>
    <message>
        <source>A .ridgegallery file</source>
        <translation>Un archivo .ridgegallery</translation>
    </message>
    <message>
        <source>Images, ten-print transactions and folders of them</source>
        <translation>Imágenes, transacciones decadactilares y carpetas que las contengan</translation>
    </message>
    <message>
        <source>For all the prints (default: each file&apos;s name up to its last underscore)</source>
        <translation>Para todas las huellas (por defecto: el nombre de cada archivo hasta su último guion bajo)</translation>
    </message>
    <message>
        <source>The resolution of all the images</source>
        <translation>La resolución de todas las imágenes</translation>
    </message>
    <message>
        <source>Cannot assess %1. %2</source>
        <translation>No se puede evaluar %1. %2</translation>
    </message>
    <message>
        <source>Measure a method&apos;s errors on a folder of prints</source>
        <translation>Medir los errores de un método en una carpeta de huellas</translation>
    </message>
    <message>
        <source>Images named FINGER_IMPRESSION</source>
        <translation>Imágenes llamadas DEDO_IMPRESIÓN</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Qué cotejar</translation>
    </message>
    <message>
        <source>The confusion matrix&apos;s threshold (default: at equal error)</source>
        <translation>El umbral de la matriz de confusión (por defecto: el de igual error)</translation>
    </message>
    <message>
        <source>With known transforms, also vary L and a</source>
        <translation>Con transformaciones conocidas, variar también L y a</translation>
    </message>
    <message>
        <source>Write every score</source>
        <translation>Escribir todas las puntuaciones</translation>
    </message>
    <message>
        <source>Draw the FAR, FRR and DET curves</source>
        <translation>Dibujar las curvas FAR, FRR y DET</translation>
    </message>
    <message>
        <source>Cannot assess the print. %1</source>
        <translation>No se puede evaluar la huella. %1</translation>
    </message>
    <message>
        <source>Minutiae: %1 (endings: %2, bifurcations: %3)</source>
        <translation>Puntos característicos: %1 (abruptas: %2, bifurcaciones: %3)</translation>
    </message>
    <message>
        <source>Core: none</source>
        <translation>Núcleo: ninguno</translation>
    </message>
    <message>
        <source>Core: %1, %2</source>
        <translation>Núcleo: %1, %2</translation>
    </message>
    <message>
        <source>%1 was not written, since there are no minutiae.</source>
        <translation>No se escribió %1, porque no hay puntos característicos.</translation>
    </message>
    <message>
        <source>Find the minutiae and the core of a print</source>
        <translation>Hallar los puntos característicos y el núcleo de una huella</translation>
    </message>
    <message>
        <source>The print</source>
        <translation>La huella</translation>
    </message>
    <message>
        <source>Write the minutiae: .iso, .ansi, .xyt, .csv, .json or .lffs</source>
        <translation>Escribir los puntos característicos: .iso, .ansi, .xyt, .csv, .json o .lffs</translation>
    </message>
    <message>
        <source>Write a picture of every stage</source>
        <translation>Escribir una imagen de cada etapa</translation>
    </message>
    <message>
        <source>Open the workbench; this is the default command</source>
        <translation>Abrir la mesa de trabajo; es la orden por defecto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>%1 x %2 px</source>
        <translation>%1 x %2 px</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>no resolution recorded</source>
        <translation>sin resolución registrada</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Conjunto %1</translation>
    </message>
    <message>
        <source>minutiae: %1, cores: %2, deltas: %3</source>
        <translation>puntos característicos: %1, núcleos: %2, deltas: %3</translation>
    </message>
    <message>
        <source>Say what a file holds</source>
        <translation>Decir qué contiene un archivo</translation>
    </message>
    <message>
        <source>An image, a transaction or minutiae</source>
        <translation>Una imagen, una transacción o puntos característicos</translation>
    </message>
    <message>
        <source>a number from 1</source>
        <translation>un número a partir de 1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>First candidate: %1</source>
        <translation>Primer candidato: %1</translation>
    </message>
    <message>
        <source>List the prints of a gallery that are most like each image</source>
        <translation>Listar las huellas de una galería más parecidas a cada imagen</translation>
    </message>
    <message>
        <source>The questioned prints</source>
        <translation>Las huellas dubitadas</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>El método</translation>
    </message>
    <message>
        <source>The most candidates to list</source>
        <translation>El máximo de candidatos que listar</translation>
    </message>
    <message>
        <source>Guided: compare with everyone, without the index</source>
        <translation>Guiado: cotejar con todas, sin el índice</translation>
    </message>
    <message>
        <source>LVQ: the blocks around the core</source>
        <translation>LVQ: los bloques alrededor del núcleo</translation>
    </message>
    <message>
        <source>LVQ: no tolerance of shift, turn or missing blocks</source>
        <translation>LVQ: sin tolerancia a desplazamiento, giro ni bloques ausentes</translation>
    </message>
    <message>
        <source>The image&apos;s marks, in place of the machine&apos;s</source>
        <translation>Las marcas de la imagen, en lugar de las automáticas</translation>
    </message>
    <message>
        <source>The resolution of the questioned prints</source>
        <translation>La resolución de las huellas dubitadas</translation>
    </message>
    <message>
        <source>Synthetic prints written to %1: %2</source>
        <translation>Huellas sintéticas escritas en %1: %2</translation>
    </message>
    <message>
        <source>Make synthetic prints whose true minutiae are known</source>
        <translation>Generar huellas sintéticas cuyos puntos característicos verdaderos se conocen</translation>
    </message>
    <message>
        <source>The folder to write to</source>
        <translation>La carpeta de destino</translation>
    </message>
    <message>
        <source>The number of fingers</source>
        <translation>El número de dedos</translation>
    </message>
    <message>
        <source>The impressions of each</source>
        <translation>Las impresiones de cada uno</translation>
    </message>
    <message>
        <source>Another seed gives other fingers</source>
        <translation>Otra semilla da otros dedos</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>un número entero a partir de 1</translation>
    </message>
    <message>
        <source>Which of the file&apos;s images to take</source>
        <translation>Qué imagen tomar del archivo</translation>
    </message>
    <message>
        <source>The form of .xyt files. Without it, native ones are written</source>
        <translation>La forma de los archivos .xyt. Si se omite, se escriben en la nativa</translation>
    </message>
    <message>
        <source>Search file: the receiving agency, 9 characters</source>
        <translation>Archivo de búsqueda: el organismo receptor, 9 caracteres</translation>
    </message>
    <message>
        <source>Search file: your agency, 9 characters</source>
        <translation>Archivo de búsqueda: su organismo, 9 caracteres</translation>
    </message>
    <message>
        <source>Search file: your number for it, 10 to 40 characters</source>
        <translation>Archivo de búsqueda: el número que usted le da, de 10 a 40 caracteres</translation>
    </message>
    <message>
        <source>Search file: who gets the answer</source>
        <translation>Archivo de búsqueda: quién recibe la respuesta</translation>
    </message>
    <message>
        <source>Search file: the case&apos;s prefix</source>
        <translation>Archivo de búsqueda: el prefijo del caso</translation>
    </message>
    <message>
        <source>Search file: the case&apos;s number</source>
        <translation>Archivo de búsqueda: el número del caso</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número (con punto decimal)</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (por defecto: %2)</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>una ruta</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Mostrar el resultado como JSON</translation>
    </message>
    <message>
        <source>The report&apos;s paper</source>
        <translation>El papel del informe</translation>
    </message>
    <message>
        <source>Replace output files that exist</source>
        <translation>Reemplazar los archivos de salida que ya existan</translation>
    </message>
    <message>
        <source>The most threads to use; 0 is one per core</source>
        <translation>El máximo de hilos; 0 es uno por núcleo del procesador</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>The resolution of both images</source>
        <translation>La resolución de ambas imágenes</translation>
    </message>
    <message>
        <source>The resolution of A</source>
        <translation>La resolución de A</translation>
    </message>
    <message>
        <source>The resolution of B</source>
        <translation>La resolución de B</translation>
    </message>
    <message>
        <source>The matcher</source>
        <translation>El método de cotejo</translation>
    </message>
    <message>
        <source>Guided: also read the questioned print as a mirror image</source>
        <translation>Guiado: leer la huella dubitada también como imagen especular</translation>
    </message>
    <message>
        <source>Classic: the seed of the random inputs</source>
        <translation>Clásico: la semilla de las entradas aleatorias</translation>
    </message>
    <message>
        <source>Classic: the number of iterations</source>
        <translation>Clásico: el número de iteraciones</translation>
    </message>
    <message>
        <source>Classic: p, the iterations in an epoch</source>
        <translation>Clásico: p, las iteraciones de una época</translation>
    </message>
    <message>
        <source>Classic: L, the gain&apos;s decay in an epoch</source>
        <translation>Clásico: L, el decaimiento de la ganancia en una época</translation>
    </message>
    <message>
        <source>Classic: a, the neighbourhood&apos;s decay in an epoch</source>
        <translation>Clásico: a, el decaimiento de la vecindad en una época</translation>
    </message>
    <message>
        <source>Classic: gamma 0, the first width of the inputs</source>
        <translation>Clásico: gamma 0, la dispersión inicial de las entradas</translation>
    </message>
    <message>
        <source>Classic: R, in pixels at 500 ppi</source>
        <translation>Clásico: R, en píxeles a 500 ppi</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Prints without a core, centred on their greatest curvature: %1</source>
        <translation>Huellas sin núcleo, centradas en su mayor curvatura: %1</translation>
    </message>
    <message>
        <source>Table 1. Recognition rate</source>
        <translation>Tabla 1. Tasa de reconocimiento</translation>
    </message>
    <message>
        <source>Table 2. Hidden units per finger, trained on every print</source>
        <translation>Tabla 2. Unidades ocultas por dedo, tras entrenar con todas las huellas</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>At threshold %1: FAR %2, FRR %3</source>
        <translation>Con umbral %1: FAR %2, FRR %3</translation>
    </message>
    <message>
        <source>EER: %1 at threshold %2</source>
        <translation>EER: %1 con umbral %2</translation>
    </message>
    <message>
        <source>FNMR at FMR 0.1%: %1</source>
        <translation>FNMR con FMR 0,1 %: %1</translation>
    </message>
    <message>
        <source>Pairs: %1 of the same finger, %2 of different fingers</source>
        <translation>Pares: %1 del mismo dedo, %2 de dedos distintos</translation>
    </message>
    <message>
        <source>Pairs that cannot be assessed, and score 0: %1</source>
        <translation>Pares no evaluables, que cuentan como 0: %1</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>según lo indicado</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medida</translation>
    </message>
    <message>
        <source>recorded in the file</source>
        <translation>registrada en el archivo</translation>
    </message>
    <message>
        <source>estimated from the ridges</source>
        <translation>estimada a partir de las crestas</translation>
    </message>
    <message>
        <source>%1: %2 x %3 px, %4 ppi (%5)</source>
        <translation>%1: %2 x %3 px, %4 ppi (%5)</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Affine-1 RMSE</source>
        <translation>RMSE Afín-1</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Affine-2 RMSE</source>
        <translation>RMSE Afín-2</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>tagged %L1 ppi</source>
        <translation>%L1 ppi registrados</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>ORDEN</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>Falta %1</translation>
    </message>
    <message>
        <source>%1 has too few or too many values</source>
        <translation>%1 tiene valores de menos o de más</translation>
    </message>
    <message>
        <source>Not expected: %1</source>
        <translation>No se esperaba: %1</translation>
    </message>
    <message>
        <source>The questioned print, a case or a gallery</source>
        <translation>La huella dubitada, un caso o una galería</translation>
    </message>
    <message>
        <source>Check each stage and method against known answers</source>
        <translation>Comprobar cada etapa y cada método con respuestas conocidas</translation>
    </message>
    <message>
        <source>Write the record to a file too</source>
        <translation>Escribir el acta también en un archivo</translation>
    </message>
    <message>
        <source>%1. Prints searched: %2</source>
        <translation>%1. Huellas consultadas: %2</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>Higher than all %L1 different-finger reference pairs.</source>
        <translation>Más alta que la de los %L1 pares de referencia de dedos distintos.</translation>
    </message>
    <message>
        <source>Up to %L1 of %L2 different-finger reference pairs scored as high.</source>
        <translation>Hasta %L1 de %L2 pares de referencia de dedos distintos puntuaron al menos igual de alto.</translation>
    </message>
    <message>
        <source>Lower than all %L1 same-finger reference pairs.</source>
        <translation>Más baja que la de los %L1 pares de referencia del mismo dedo.</translation>
    </message>
    <message>
        <source>Up to %L1 of %L2 same-finger reference pairs scored as low.</source>
        <translation>Hasta %L1 de %L2 pares de referencia del mismo dedo puntuaron igual de bajo o menos.</translation>
    </message>
    <message>
        <source>%L1 to %L2 mm²</source>
        <translation>%L1 a %L2 mm²</translation>
    </message>
    <message>
        <source>%L1 mm² or more</source>
        <translation>%L1 mm² o más</translation>
    </message>
    <message>
        <source>Reference pairs: overlaps of %1, from %2 and simulated marks cut from them.</source>
        <translation>Pares de referencia: solapamientos de %1, de %2 y de latentes simuladas recortadas de ellas.</translation>
    </message>
    <message>
        <source>Neurons settled: %L1 of %L2</source>
        <translation>Neuronas estables: %L1 de %L2</translation>
    </message>
    <message>
        <source>Pairs proposed: %L1</source>
        <translation>Pares propuestos: %L1</translation>
    </message>
    <message>
        <source>Clear minutiae on one print only: %L1</source>
        <translation>Puntos nítidos en una sola huella: %L1</translation>
    </message>
    <message>
        <source>Area compared: %L1 mm²</source>
        <translation>Área cotejada: %L1 mm²</translation>
    </message>
    <message>
        <source>Clear ridges differ in %L1 mm²</source>
        <translation>Crestas nítidas difieren en %L1 mm²</translation>
    </message>
    <message>
        <source>The machine finds pairs and similar ridges on different fingers too.</source>
        <translation>El programa también halla pares y crestas similares en dedos distintos.</translation>
    </message>
</context>
<context>
    <name>EncodingText</name>
    <message>
        <source>uncompressed</source>
        <translation>sin comprimir</translation>
    </message>
    <message>
        <source>%1, lossless unless cut to a bit rate</source>
        <translation>%1, sin pérdida salvo que se haya limitado la tasa de bits</translation>
    </message>
    <message>
        <source>%1, lossy</source>
        <translation>%1, con pérdida</translation>
    </message>
    <message>
        <source>%1, lossless</source>
        <translation>%1, sin pérdida</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See ridgemark --help.</source>
        <translation>«%1» no es una orden ni un archivo. Consulte ridgemark --help.</translation>
    </message>
    <message>
        <source>%1. See ridgemark %2 --help.</source>
        <translation>%1. Consulte ridgemark %2 --help.</translation>
    </message>
    <message>
        <source>No entry of the history has the hash %1.</source>
        <translation>Ninguna entrada del historial tiene el hash %1.</translation>
    </message>
    <message>
        <source>Use &quot;case verify CASE&quot; or &quot;case report CASE OUT.pdf&quot;.</source>
        <translation>Use «case verify CASE» o «case report CASE OUT.pdf».</translation>
    </message>
    <message>
        <source>Open Print</source>
        <translation>Abrir huella</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Cotejar</translation>
    </message>
    <message>
        <source>--sweep needs --protocol known-transforms.</source>
        <translation>--sweep requiere --protocol known-transforms.</translation>
    </message>
    <message>
        <source>--method lvq names fingers and scores no pairs, so it takes no --protocol, --threshold, --scores or --plot.</source>
        <translation>--method lvq nombra dedos y no puntúa pares, así que no admite --protocol, --threshold, --scores ni --plot.</translation>
    </message>
    <message>
        <source>--plot needs a .png name of its own, and --protocol all or fvc.</source>
        <translation>--plot requiere un nombre .png propio, y --protocol all o fvc.</translation>
    </message>
    <message>
        <source>--threshold needs --protocol all or fvc.</source>
        <translation>--threshold requiere --protocol all o fvc.</translation>
    </message>
    <message>
        <source>There is nothing to plot without pairs of both kinds.</source>
        <translation>No hay nada que dibujar sin pares de ambas clases.</translation>
    </message>
    <message>
        <source>The workbench needs a display. See ridgemark --help for the commands that do not.</source>
        <translation>La mesa de trabajo necesita una pantalla gráfica. Consulte en ridgemark --help las órdenes que no la necesitan.</translation>
    </message>
    <message>
        <source>--grid and --as-published need --method lvq.</source>
        <translation>--grid y --as-published requieren --method lvq.</translation>
    </message>
    <message>
        <source>--minutiae needs a single image to search with.</source>
        <translation>--minutiae requiere una sola imagen con la que buscar.</translation>
    </message>
    <message>
        <source>A set has 1 to %1 fingers, with 1 to %2 impressions.</source>
        <translation>Un conjunto tiene de 1 a %1 dedos, con 1 a %2 impresiones.</translation>
    </message>
    <message>
        <source>%1 takes %2, not &quot;%3&quot;.</source>
        <translation>%1 espera %2, no «%3».</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output: %1</source>
        <translation>No se puede escribir el resultado en la salida estándar: %1</translation>
    </message>
    <message>
        <source>Its folder does not exist or cannot be written to.</source>
        <translation>Su carpeta no existe o no admite escritura.</translation>
    </message>
    <message>
        <source>This is an input, and inputs are never written to.</source>
        <translation>Es un archivo de entrada, y en ellos nunca se escribe.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>The file exists. Use --force to replace it.</source>
        <translation>El archivo ya existe. Use --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>The folder cannot be created: %1</source>
        <translation>No se puede crear la carpeta: %1</translation>
    </message>
    <message>
        <source>Blind Package</source>
        <translation>Paquete ciego</translation>
    </message>
    <message>
        <source>The package has been altered. %1</source>
        <translation>El paquete ha sido alterado. %1</translation>
    </message>
    <message>
        <source>This is not a blind package that was made from this case.</source>
        <translation>No es un paquete ciego creado a partir de este caso.</translation>
    </message>
    <message>
        <source>The verifier has not yet finished an analysis in this package.</source>
        <translation>El verificador aún no ha finalizado ningún análisis en este paquete.</translation>
    </message>
    <message>
        <source>Begin the examination first.</source>
        <translation>Comience primero el examen.</translation>
    </message>
    <message>
        <source>The analysis of this print is finished already.</source>
        <translation>El análisis de esta huella ya está finalizado.</translation>
    </message>
    <message>
        <source>Only a questioned print has an analysis stage.</source>
        <translation>Solo una huella dubitada tiene fase de análisis.</translation>
    </message>
    <message>
        <source>Finish the analysis of the questioned print first.</source>
        <translation>Finalice primero el análisis de la huella dubitada.</translation>
    </message>
    <message>
        <source>The laboratory&apos;s scale has no such conclusion.</source>
        <translation>La escala del laboratorio no contempla esa conclusión.</translation>
    </message>
    <message>
        <source>Give the reason why the comparison is inconclusive.</source>
        <translation>Indique por qué el cotejo no es concluyente.</translation>
    </message>
    <message>
        <source>Give the reason for the amendment.</source>
        <translation>Indique el motivo de la rectificación.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file exists, and a case never replaces one. Choose another name.</source>
        <translation>El archivo ya existe, y un caso nunca reemplaza un archivo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The case is open in another window or program. Close it there first.</source>
        <translation>El caso está abierto en otra ventana u otro programa. Ciérrelo allí primero.</translation>
    </message>
    <message>
        <source>Another program has changed the case since it was opened.</source>
        <translation>Otro programa ha modificado el caso desde que se abrió.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The disk is full, faulty or no longer connected.</source>
        <translation>El disco está lleno, averiado o ya no está conectado.</translation>
    </message>
    <message>
        <source>This is not a Ridgemark case, or its beginning is damaged.</source>
        <translation>No es un caso de Ridgemark, o su comienzo está dañado.</translation>
    </message>
    <message>
        <source>It is not in the format of a case.</source>
        <translation>No tiene el formato de un caso.</translation>
    </message>
    <message>
        <source>The stored steps of this run are damaged.</source>
        <translation>Los pasos guardados de esta ejecución están dañados.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>The history lacks one or more entries before entry %1.</source>
        <translation>Al historial le falta al menos una entrada antes de la entrada %1.</translation>
    </message>
    <message>
        <source>Entry %1 of the history has been altered.</source>
        <translation>La entrada %1 del historial ha sido alterada.</translation>
    </message>
    <message>
        <source>The history should not end with entry %1: entries have been removed, added or replaced there.</source>
        <translation>El historial no debería terminar en la entrada %1: ahí se han quitado, añadido o sustituido entradas.</translation>
    </message>
    <message>
        <source>The stored file %1 is missing.</source>
        <translation>Falta el archivo guardado %1.</translation>
    </message>
    <message>
        <source>The stored file %1 has been altered: its SHA-256 is no longer %2.</source>
        <translation>El archivo guardado %1 ha sido alterado: su SHA-256 ya no es %2.</translation>
    </message>
    <message>
        <source>The stored file %1 cannot be decoded. %2</source>
        <translation>No se puede decodificar el archivo guardado %1. %2</translation>
    </message>
    <message>
        <source>Entry %1 of the history cannot be used.</source>
        <translation>No se puede usar la entrada %1 del historial.</translation>
    </message>
    <message>
        <source>Latent mark</source>
        <translation>Huella latente</translation>
    </message>
    <message>
        <source>The file is damaged: an image does not have the size that its record states.</source>
        <translation>El archivo está dañado: una imagen no tiene el tamaño que declara su registro.</translation>
    </message>
    <message>
        <source>The compression &quot;%1&quot; is not supported.</source>
        <translation>No se admite la compresión «%1».</translation>
    </message>
    <message>
        <source>The file is damaged: an image is not the %1 that its record states.</source>
        <translation>El archivo está dañado: una imagen no está en el formato %1 que declara su registro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit its field of the search file, which takes %2 to %3 plain ASCII characters. A name takes no full stop.</source>
        <translation>«%1» no cabe en su campo del archivo de búsqueda, que admite de %2 a %3 caracteres ASCII simples. Un nombre no puede llevar punto.</translation>
    </message>
    <message>
        <source>A search file holds no print with a side above 500 mm.</source>
        <translation>Un archivo de búsqueda no admite huellas con un lado de más de 500 mm.</translation>
    </message>
    <message>
        <source>A search file needs minutiae, and the print&apos;s region has none.</source>
        <translation>Un archivo de búsqueda necesita puntos característicos, y la región de la huella no tiene ninguno.</translation>
    </message>
    <message>
        <source>Minutiae of unknown type were written as ridge endings.</source>
        <translation>Los puntos de tipo desconocido se escribieron como abruptas.</translation>
    </message>
    <message>
        <source>The file is damaged: field %2 of a Type-%1 record is missing or has a wrong value.</source>
        <translation>El archivo está dañado: el campo %2 de un registro de tipo %1 falta o tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its data does.</source>
        <translation>El archivo está truncado: termina antes que sus datos.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The image cannot be encoded: %1.</source>
        <translation>No se puede codificar la imagen: %1.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 2 GiB.</source>
        <translation>El archivo supera el límite de 2 GiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>This is not an image in a supported format (TIFF, PNG, JPEG, JPEG 2000, BMP, PGM, WebP, WSQ or ANSI/NIST).</source>
        <translation>No es una imagen en un formato admitido (TIFF, PNG, JPEG, JPEG 2000, BMP, PGM, WebP, WSQ o ANSI/NIST).</translation>
    </message>
    <message>
        <source>The file holds no image of a print.</source>
        <translation>El archivo no contiene ninguna imagen de una huella.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, which may or may not mean thousands. Save the numbers without a thousands separator.</source>
        <translation>Línea %1: %2 es «%3», que puede indicar millares o no. Guarde los números sin separador de millares.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, which is not a number in range.</source>
        <translation>Línea %1: %2 es «%3», que no es un número dentro del intervalo.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, and not ending, bifurcation, unknown, core or delta.</source>
        <translation>Línea %1: %2 es «%3», y no ending, bifurcation, unknown, core ni delta.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, and not from 0 to 100.</source>
        <translation>Línea %1: %2 es «%3», y no está entre 0 y 100.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Hay dos columnas llamadas «%1».</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header has columns.</source>
        <translation>La línea %1 tiene más celdas que columnas la cabecera.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB for minutiae as text.</source>
        <translation>El archivo supera el límite de 64 MiB para puntos característicos en forma de texto.</translation>
    </message>
    <message>
        <source>This is not minutiae in a supported format (ISO or ANSI record, ANSI/NIST, NBIS xyt, JSON, or CSV with the columns x, y and angle).</source>
        <translation>No son puntos característicos en un formato admitido (registro ISO o ANSI, ANSI/NIST, NBIS xyt, JSON, o CSV con las columnas x, y, angle).</translation>
    </message>
    <message>
        <source>The file holds no minutiae.</source>
        <translation>El archivo no contiene puntos característicos.</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s sets of minutiae by its number:%1</source>
        <translation>Elija por su número uno de los conjuntos de puntos del archivo:%1</translation>
    </message>
    <message>
        <source>The JSON field &quot;%1&quot; is missing or has a wrong value.</source>
        <translation>El campo JSON «%1» falta o tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>The JSON is not valid at byte %1: %2.</source>
        <translation>El JSON no es válido en el byte %1: %2.</translation>
    </message>
    <message>
        <source>The record&apos;s pixels are not square, which is not supported.</source>
        <translation>Los píxeles del registro no son cuadrados, lo que no se admite.</translation>
    </message>
    <message>
        <source>This edition of the ISO or ANSI minutiae record is not supported.</source>
        <translation>No se admite esta edición del registro ISO o ANSI de puntos característicos.</translation>
    </message>
    <message>
        <source>The minutiae belong to an image of %1 x %2 pixels, and this one has %3 x %4.</source>
        <translation>Los puntos característicos pertenecen a una imagen de %1 x %2 píxeles, y esta tiene %3 x %4.</translation>
    </message>
    <message>
        <source>A mark at %1, %2 lies outside the image. The file belongs to another image, or the image&apos;s scale is wrong.</source>
        <translation>Una marca en %1, %2 queda fuera de la imagen. El archivo pertenece a otra imagen, o la escala de la imagen es incorrecta.</translation>
    </message>
    <message>
        <source>This format records the resolution, and that of the print is not known. Set, measure or confirm it first (on the command line, with --ppi).</source>
        <translation>Este formato registra la resolución, y la de la huella no se conoce. Fíjela, mídala o confírmela primero (en la línea de órdenes, con --ppi).</translation>
    </message>
    <message>
        <source>The format holds only %1 minutiae, so the clearest of the %2 were kept.</source>
        <translation>El formato solo admite %1 puntos característicos, así que se conservaron los más nítidos de los %2.</translation>
    </message>
    <message>
        <source>The format holds no image with a side above 16383 pixels.</source>
        <translation>El formato no admite imágenes con un lado de más de 16383 píxeles.</translation>
    </message>
    <message>
        <source>Line %1 is not three or four whole numbers: x, y, angle and quality.</source>
        <translation>La línea %1 no consta de tres o cuatro números enteros: x, y, ángulo y calidad.</translation>
    </message>
    <message>
        <source>The file has angles above 179, so it is not in the M1 form.</source>
        <translation>El archivo tiene ángulos mayores de 179, así que no está en la forma M1.</translation>
    </message>
    <message>
        <source>The file could be in NBIS&apos;s native form or its M1 form. Say which (on the command line, with --xyt).</source>
        <translation>El archivo podría estar en la forma nativa de NBIS o en la M1. Indique cuál (en la línea de órdenes, con --xyt).</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s images by its number:%1</source>
        <translation>Elija por su número una de las imágenes del archivo:%1</translation>
    </message>
    <message>
        <source>JPEG with %1 bits a sample is not supported.</source>
        <translation>No se admite JPEG con %1 bits por muestra.</translation>
    </message>
    <message>
        <source>Lossless JPEG is not supported. Ask for the image as PNG, TIFF or JPEG 2000.</source>
        <translation>No se admite JPEG sin pérdida. Pida la imagen en PNG, TIFF o JPEG 2000.</translation>
    </message>
    <message>
        <source>TIFF compression number %1 is not supported.</source>
        <translation>No se admite la compresión TIFF número %1.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 1000 pages.</source>
        <translation>El archivo supera el límite de 1000 páginas.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>This kind of TIFF sample is not supported. Save the image with 8 or 16 bits.</source>
        <translation>No se admite este tipo de muestra TIFF. Guarde la imagen con 8 o 16 bits.</translation>
    </message>
    <message>
        <source>The file is an animation. Save the frame that shows the print as PNG.</source>
        <translation>El archivo es una animación. Guarde como PNG el fotograma que muestra la huella.</translation>
    </message>
    <message>
        <source>Unknown finger</source>
        <translation>Dedo desconocido</translation>
    </message>
    <message>
        <source>Right thumb</source>
        <translation>Pulgar derecho</translation>
    </message>
    <message>
        <source>Right index finger</source>
        <translation>Índice derecho</translation>
    </message>
    <message>
        <source>Right middle finger</source>
        <translation>Medio derecho</translation>
    </message>
    <message>
        <source>Right ring finger</source>
        <translation>Anular derecho</translation>
    </message>
    <message>
        <source>Right little finger</source>
        <translation>Meñique derecho</translation>
    </message>
    <message>
        <source>Left thumb</source>
        <translation>Pulgar izquierdo</translation>
    </message>
    <message>
        <source>Left index finger</source>
        <translation>Índice izquierdo</translation>
    </message>
    <message>
        <source>Left middle finger</source>
        <translation>Medio izquierdo</translation>
    </message>
    <message>
        <source>Left ring finger</source>
        <translation>Anular izquierdo</translation>
    </message>
    <message>
        <source>Left little finger</source>
        <translation>Meñique izquierdo</translation>
    </message>
    <message>
        <source>Right thumb, plain</source>
        <translation>Pulgar derecho, posado</translation>
    </message>
    <message>
        <source>Left thumb, plain</source>
        <translation>Pulgar izquierdo, posado</translation>
    </message>
    <message>
        <source>Right four fingers, plain</source>
        <translation>Cuatro dedos derechos, posados</translation>
    </message>
    <message>
        <source>Left four fingers, plain</source>
        <translation>Cuatro dedos izquierdos, posados</translation>
    </message>
    <message>
        <source>Both thumbs, plain</source>
        <translation>Ambos pulgares, posados</translation>
    </message>
    <message>
        <source>Right extra digit</source>
        <translation>Dedo supernumerario derecho</translation>
    </message>
    <message>
        <source>Left extra digit</source>
        <translation>Dedo supernumerario izquierdo</translation>
    </message>
    <message>
        <source>Unknown ridge skin</source>
        <translation>Piel de fricción desconocida</translation>
    </message>
    <message>
        <source>Finger joints or tip</source>
        <translation>Falanges o punta del dedo</translation>
    </message>
    <message>
        <source>Unknown palm</source>
        <translation>Palma desconocida</translation>
    </message>
    <message>
        <source>Right full palm</source>
        <translation>Palma derecha completa</translation>
    </message>
    <message>
        <source>Right writer&apos;s palm</source>
        <translation>Canto de la mano derecha</translation>
    </message>
    <message>
        <source>Left full palm</source>
        <translation>Palma izquierda completa</translation>
    </message>
    <message>
        <source>Left writer&apos;s palm</source>
        <translation>Canto de la mano izquierda</translation>
    </message>
    <message>
        <source>Right lower palm</source>
        <translation>Palma derecha inferior</translation>
    </message>
    <message>
        <source>Right upper palm</source>
        <translation>Palma derecha superior</translation>
    </message>
    <message>
        <source>Left lower palm</source>
        <translation>Palma izquierda inferior</translation>
    </message>
    <message>
        <source>Left upper palm</source>
        <translation>Palma izquierda superior</translation>
    </message>
    <message>
        <source>Right palm, other</source>
        <translation>Palma derecha, otra zona</translation>
    </message>
    <message>
        <source>Left palm, other</source>
        <translation>Palma izquierda, otra zona</translation>
    </message>
    <message>
        <source>Right interdigital area</source>
        <translation>Región interdigital derecha</translation>
    </message>
    <message>
        <source>Right thenar</source>
        <translation>Región tenar derecha</translation>
    </message>
    <message>
        <source>Right hypothenar</source>
        <translation>Región hipotenar derecha</translation>
    </message>
    <message>
        <source>Left interdigital area</source>
        <translation>Región interdigital izquierda</translation>
    </message>
    <message>
        <source>Left thenar</source>
        <translation>Región tenar izquierda</translation>
    </message>
    <message>
        <source>Left hypothenar</source>
        <translation>Región hipotenar izquierda</translation>
    </message>
    <message>
        <source>Right grasp</source>
        <translation>Agarre derecho</translation>
    </message>
    <message>
        <source>Left grasp</source>
        <translation>Agarre izquierdo</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>The file is damaged: its image has no width or no height.</source>
        <translation>El archivo está dañado: su imagen no tiene anchura o no tiene altura.</translation>
    </message>
    <message>
        <source>The image has %1 x %2 pixels, which is above the limit of 250 megapixels.</source>
        <translation>La imagen tiene %1 x %2 píxeles, lo que supera el límite de 250 megapíxeles.</translation>
    </message>
    <message>
        <source>The file is damaged: its %1 data cannot be decoded.</source>
        <translation>El archivo está dañado: no se pueden decodificar sus datos %1.</translation>
    </message>
    <message>
        <source>WSQ with restart intervals is not supported.</source>
        <translation>No se admite WSQ con intervalos de reinicio.</translation>
    </message>
    <message>
        <source>The print is no longer in the gallery.</source>
        <translation>La huella ya no está en la galería.</translation>
    </message>
    <message>
        <source>The number of iterations must be from 1 to %1.</source>
        <translation>El número de iteraciones debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The epoch length p must be at least 1.</source>
        <translation>La longitud de época p debe ser al menos 1.</translation>
    </message>
    <message>
        <source>The learning rate L must be above 0 and at most 1.</source>
        <translation>La tasa de aprendizaje L debe ser mayor que 0 y como máximo 1.</translation>
    </message>
    <message>
        <source>The neighbourhood decay a must be above 0 and at most 1.</source>
        <translation>El decaimiento de la vecindad a debe ser mayor que 0 y como máximo 1.</translation>
    </message>
    <message>
        <source>The input width must be above 0 and at most %1.</source>
        <translation>La dispersión de las entradas debe ser mayor que 0 y como máximo %1.</translation>
    </message>
    <message>
        <source>The patch radius R must be from %1 to %2.</source>
        <translation>El radio de parche R debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>The questioned print has no bifurcations to serve as neurons.</source>
        <translation>La huella dubitada no tiene bifurcaciones que sirvan de neuronas.</translation>
    </message>
    <message>
        <source>The questioned print gives %1 neurons, and the classic SOM takes at most %2. Choose a region of it.</source>
        <translation>La huella dubitada da %1 neuronas, y el SOM clásico admite como máximo %2. Elija una región de ella.</translation>
    </message>
    <message>
        <source>The classic SOM needs more than %2 neurons to be reliable, and the questioned print gives it %1.</source>
        <translation>El SOM clásico necesita más de %2 neuronas para ser fiable, y la huella dubitada le da %1.</translation>
    </message>
    <message>
        <source>The classic SOM needs its neurons spread over %2 px to be reliable, and those of the questioned print spread over %1 px.</source>
        <translation>El SOM clásico necesita neuronas repartidas en %2 px para ser fiable, y las de la huella dubitada se reparten en %1 px.</translation>
    </message>
    <message>
        <source>The region holds no part of the image.</source>
        <translation>La región no contiene ninguna parte de la imagen.</translation>
    </message>
    <message>
        <source>At this scale the print would be above the limit of 250 megapixels. Check the scale, or mark a smaller region.</source>
        <translation>A esta escala la huella superaría el límite de 250 megapíxeles. Compruebe la escala o marque una región menor.</translation>
    </message>
    <message>
        <source>The image is too long to be scaled or turned. Mark a smaller region.</source>
        <translation>La imagen es demasiado larga para escalarla o girarla. Marque una región menor.</translation>
    </message>
    <message>
        <source>The image is too small: it is less than %1 mm across.</source>
        <translation>La imagen es demasiado pequeña: mide menos de %1 mm.</translation>
    </message>
    <message>
        <source>The image is blank.</source>
        <translation>La imagen está en blanco.</translation>
    </message>
    <message>
        <source>The image shows too little clear ridge area: less than %1 mm².</source>
        <translation>La imagen muestra muy poca superficie de crestas nítidas: menos de %1 mm².</translation>
    </message>
    <message>
        <source>The folder needs several fingers, and several impressions of one.</source>
        <translation>La carpeta necesita varios dedos, y varias impresiones de uno de ellos.</translation>
    </message>
    <message>
        <source>Give at least two folders, so that each can be left out.</source>
        <translation>Indique al menos dos carpetas, para poder excluir cada una por turno.</translation>
    </message>
    <message>
        <source>The questioned print has no minutiae to start from.</source>
        <translation>La huella dubitada no tiene puntos característicos de los que partir.</translation>
    </message>
    <message>
        <source>The known print has no minutiae to start from.</source>
        <translation>La huella indubitada no tiene puntos característicos de los que partir.</translation>
    </message>
    <message>
        <source>The questioned print was read as light ridges on dark.</source>
        <translation>La huella dubitada se leyó como crestas claras sobre fondo oscuro.</translation>
    </message>
    <message>
        <source>The known print was read as light ridges on dark.</source>
        <translation>La huella indubitada se leyó como crestas claras sobre fondo oscuro.</translation>
    </message>
    <message>
        <source>The prints agree best with the ridges of one taken as the valleys of the other: one may show light ridges on dark.</source>
        <translation>Las huellas concuerdan mejor tomando las crestas de una como los surcos de la otra: puede que una muestre crestas claras sobre fondo oscuro.</translation>
    </message>
    <message>
        <source>Pinned pairs helped this run. The reference pairs had no such help.</source>
        <translation>Esta ejecución contó con la ayuda de pares fijados. Los pares de referencia no la tuvieron.</translation>
    </message>
    <message>
        <source>The mirrored reading of the questioned print scored higher, and is the one shown. The reference pairs had only one reading.</source>
        <translation>La lectura especular de la huella dubitada puntuó más alto y es la que se muestra. Los pares de referencia tuvieron una sola lectura.</translation>
    </message>
    <message>
        <source>A mirrored reading was also tried, and scored no higher.</source>
        <translation>También se probó una lectura especular, que no puntuó más alto.</translation>
    </message>
    <message>
        <source>The name must end in .png or .tif for an image, or in .iso, .ansi, .xyt, .csv, .json or .lffs for minutiae.</source>
        <translation>El nombre debe terminar en .png o .tif para una imagen, o en .iso, .ansi, .xyt, .csv, .json o .lffs para puntos característicos.</translation>
    </message>
    <message>
        <source>This is neither an image nor minutiae in a supported format.</source>
        <translation>No es una imagen ni son puntos característicos en un formato admitido.</translation>
    </message>
    <message>
        <source>The print shows no minutiae.</source>
        <translation>La huella no muestra puntos característicos.</translation>
    </message>
    <message>
        <source>The folder holds no images.</source>
        <translation>La carpeta no contiene imágenes.</translation>
    </message>
    <message>
        <source>It is already enrolled as “%1”.</source>
        <translation>Ya está registrada como «%1».</translation>
    </message>
    <message>
        <source>This is the print&apos;s original, which is never changed.</source>
        <translation>Es el original de la huella, que nunca se modifica.</translation>
    </message>
    <message>
        <source>The file holds no minutiae for this image.</source>
        <translation>El archivo no contiene puntos característicos para esta imagen.</translation>
    </message>
    <message>
        <source>The name of a minutiae file must end in .iso, .ansi, .xyt, .csv, .json or .lffs.</source>
        <translation>El nombre de un archivo de puntos característicos debe terminar en .iso, .ansi, .xyt, .csv, .json o .lffs.</translation>
    </message>
    <message>
        <source>A search file needs the print&apos;s image.</source>
        <translation>Un archivo de búsqueda necesita la imagen de la huella.</translation>
    </message>
    <message>
        <source>The name of an image must end in .png or .tif, which lose nothing.</source>
        <translation>El nombre de una imagen debe terminar en .png o .tif, que no tienen pérdida.</translation>
    </message>
    <message>
        <source>The LVQ network takes at most %1 prints, and here are %2. Use the guided method.</source>
        <translation>La red LVQ admite como máximo %1 huellas, y aquí hay %2. Use el método guiado.</translation>
    </message>
    <message>
        <source>The print has too little ridge area to lay the blocks on.</source>
        <translation>La huella tiene muy poca superficie de crestas para colocar los bloques.</translation>
    </message>
    <message>
        <source>The print shows no core, so the blocks surround its point of greatest ridge curvature.</source>
        <translation>La huella no muestra núcleo, así que los bloques rodean su punto de mayor curvatura de crestas.</translation>
    </message>
    <message>
        <source>This is not a folder that can be read.</source>
        <translation>No es una carpeta que se pueda leer.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf.</source>
        <translation>El nombre de un informe debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>Make Blind Package</source>
        <translation>Crear paquete ciego</translation>
    </message>
    <message>
        <source>Bring Back Verification</source>
        <translation>Recibir verificación</translation>
    </message>
    <message>
        <source>Continue from an Altered Case</source>
        <translation>Continuar desde un caso alterado</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Outside the area</source>
        <translation>Fuera del área</translation>
    </message>
    <message>
        <source>Withdraw Note</source>
        <translation>Retirar anotación</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Give your name.</source>
        <translation>Indique su nombre.</translation>
    </message>
    <message>
        <source>Case Details</source>
        <translation>Datos del caso</translation>
    </message>
    <message>
        <source>Decide on the print&apos;s value.</source>
        <translation>Decida el valor de la huella.</translation>
    </message>
    <message>
        <source>Finish Analysis</source>
        <translation>Finalizar el análisis</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Amend Conclusion</source>
        <translation>Rectificar conclusión</translation>
    </message>
    <message>
        <source>Choose a conclusion.</source>
        <translation>Elija una conclusión.</translation>
    </message>
    <message>
        <source>A chart&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>El nombre de una lámina debe terminar en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Find Minutiae</source>
        <translation>Hallar puntos característicos</translation>
    </message>
    <message>
        <source>First Known Print Shown</source>
        <translation>Primera indubitada mostrada</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Abrir ejemplo</translation>
    </message>
    <message>
        <source>Open Pair</source>
        <translation>Abrir par de huellas</translation>
    </message>
    <message>
        <source>Make Transformed Print</source>
        <translation>Generar huella transformada</translation>
    </message>
    <message>
        <source>Add Minutia</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Place Core</source>
        <translation>Situar núcleo</translation>
    </message>
    <message>
        <source>Place Delta</source>
        <translation>Situar delta</translation>
    </message>
    <message>
        <source>Move Minutia</source>
        <translation>Mover punto</translation>
    </message>
    <message>
        <source>Aim Minutia</source>
        <translation>Orientar punto</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Cambiar tipo</translation>
    </message>
    <message>
        <source>Set Confidence</source>
        <translation>Calificar confianza</translation>
    </message>
    <message>
        <source>Delete Core</source>
        <translation>Eliminar núcleo</translation>
    </message>
    <message>
        <source>Delete Delta</source>
        <translation>Eliminar delta</translation>
    </message>
    <message>
        <source>Delete Minutia</source>
        <translation>Eliminar punto</translation>
    </message>
    <message>
        <source>Restore Minutia</source>
        <translation>Restaurar punto</translation>
    </message>
    <message>
        <source>Make Pair</source>
        <translation>Formar par</translation>
    </message>
    <message>
        <source>Accept All Pairs</source>
        <translation>Aceptar todos los pares</translation>
    </message>
    <message>
        <source>Accept Pair</source>
        <translation>Aceptar par</translation>
    </message>
    <message>
        <source>Reject Pair</source>
        <translation>Rechazar par</translation>
    </message>
    <message>
        <source>Pin Pair</source>
        <translation>Fijar par</translation>
    </message>
    <message>
        <source>Unpin Pair</source>
        <translation>Soltar par</translation>
    </message>
    <message>
        <source>Number Pair</source>
        <translation>Numerar par</translation>
    </message>
    <message>
        <source>Break Pair</source>
        <translation>Separar par</translation>
    </message>
    <message>
        <source>Label Print</source>
        <translation>Etiquetar huella</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <source>Set Resolution</source>
        <translation>Fijar resolución</translation>
    </message>
    <message>
        <source>Clear Region</source>
        <translation>Quitar región</translation>
    </message>
    <message>
        <source>Set Region</source>
        <translation>Definir región</translation>
    </message>
    <message>
        <source>New Print</source>
        <translation>Nueva huella</translation>
    </message>
    <message>
        <source>Remove Print</source>
        <translation>Quitar huella</translation>
    </message>
    <message>
        <source>Error rates need pairs of both kinds. Name the files FINGER_IMPRESSION, as in 101_1.png.</source>
        <translation>Las tasas de error requieren pares de ambas clases. Nombre los archivos DEDO_IMPRESIÓN, como 101_1.png.</translation>
    </message>
    <message>
        <source>Change Adjustment</source>
        <translation>Cambiar ajuste</translation>
    </message>
    <message>
        <source>Add Adjustment</source>
        <translation>Añadir ajuste</translation>
    </message>
    <message>
        <source>Remove Adjustment</source>
        <translation>Quitar ajuste</translation>
    </message>
    <message>
        <source>Reorder Adjustments</source>
        <translation>Reordenar ajustes</translation>
    </message>
    <message>
        <source>Import Minutiae</source>
        <translation>Importar puntos característicos</translation>
    </message>
    <message>
        <source>This is the file of an open print. Choose another name.</source>
        <translation>Es el archivo de una huella abierta. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Clear the Machine&apos;s Marks</source>
        <translation>Quitar las marcas automáticas</translation>
    </message>
    <message>
        <source>Bring Back the Machine&apos;s Marks</source>
        <translation>Recuperar las marcas automáticas</translation>
    </message>
    <message>
        <source>This part of Ridgemark cannot be started: %1.</source>
        <translation>No se puede iniciar esta parte de Ridgemark: %1.</translation>
    </message>
    <message>
        <source>This is not a Ridgemark gallery, or its beginning is damaged.</source>
        <translation>No es una galería de Ridgemark, o su comienzo está dañado.</translation>
    </message>
    <message>
        <source>The file has format %1, and this release reads up to format %2. Open it with a newer Ridgemark.</source>
        <translation>El archivo tiene el formato %1, y esta versión lee hasta el formato %2. Ábralo con un Ridgemark más reciente.</translation>
    </message>
    <message>
        <source>The file is damaged. It has been left as it is; restore it from a copy.</source>
        <translation>El archivo está dañado. Se ha dejado como estaba; restáurelo desde una copia.</translation>
    </message>
    <message>
        <source>Another program is using the file. Close it there, and try again.</source>
        <translation>Otro programa está usando el archivo. Ciérrelo allí y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>El archivo o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The file or its folder has been moved, or there is no permission to use it.</source>
        <translation>El archivo o su carpeta se ha movido, o no hay permiso para usarlo.</translation>
    </message>
    <message>
        <source>The file cannot be used: %1.</source>
        <translation>No se puede usar el archivo: %1.</translation>
    </message>
    <message>
        <source>WSQ: error against the encoded pattern (grey levels)</source>
        <translation>WSQ: error respecto al patrón codificado (niveles de gris)</translation>
    </message>
    <message>
        <source>JPEG: error against the encoded pattern (grey levels)</source>
        <translation>JPEG: error respecto al patrón codificado (niveles de gris)</translation>
    </message>
    <message>
        <source>JPEG 2000: error against the encoded pattern (grey levels)</source>
        <translation>JPEG 2000: error respecto al patrón codificado (niveles de gris)</translation>
    </message>
    <message>
        <source>PNG: change on writing and reading (grey levels)</source>
        <translation>PNG: cambio al escribir y leer (niveles de gris)</translation>
    </message>
    <message>
        <source>TIFF: change on writing and reading (grey levels)</source>
        <translation>TIFF: cambio al escribir y leer (niveles de gris)</translation>
    </message>
    <message>
        <source>ISO template: change on writing and reading (px)</source>
        <translation>Plantilla ISO: cambio al escribir y leer (px)</translation>
    </message>
    <message>
        <source>ANSI template: change on writing and reading (px)</source>
        <translation>Plantilla ANSI: cambio al escribir y leer (px)</translation>
    </message>
    <message>
        <source>ANSI/NIST: change on writing and reading (px)</source>
        <translation>ANSI/NIST: cambio al escribir y leer (px)</translation>
    </message>
    <message>
        <source>SHA-256: wrong hashes of the published example</source>
        <translation>SHA-256: hashes erróneos del ejemplo publicado</translation>
    </message>
    <message>
        <source>Intact case: alterations found</source>
        <translation>Caso íntegro: alteraciones halladas</translation>
    </message>
    <message>
        <source>Altered case: alterations found</source>
        <translation>Caso alterado: alteraciones halladas</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation>No se puede crear una carpeta temporal: %1.</translation>
    </message>
    <message>
        <source>Classic SOM: error under a known transform (px)</source>
        <translation>SOM clásico: error con una transformación conocida (px)</translation>
    </message>
    <message>
        <source>Guided SOM: error under a known transform (px)</source>
        <translation>SOM guiado: error con una transformación conocida (px)</translation>
    </message>
    <message>
        <source>Same finger: strangers that score as high (%)</source>
        <translation>Mismo dedo: ajenas que puntúan igual de alto (%)</translation>
    </message>
    <message>
        <source>Different fingers: strangers that score as high (%)</source>
        <translation>Dedos distintos: ajenas que puntúan igual de alto (%)</translation>
    </message>
    <message>
        <source>Scores given to an image of noise</source>
        <translation>Puntuaciones dadas a una imagen de ruido</translation>
    </message>
    <message>
        <source>Gallery search: mates ranked first (%)</source>
        <translation>Búsqueda en galería: dedo correcto en primer lugar (%)</translation>
    </message>
    <message>
        <source>LVQ network: fingers recognised (%)</source>
        <translation>Red LVQ: dedos reconocidos (%)</translation>
    </message>
    <message>
        <source>Equal error rate of a worked example (%)</source>
        <translation>Tasa de igual error de un ejemplo resuelto (%)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Its SHA-256</source>
        <translation>Su SHA-256</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>The check gave no result (%1).</source>
        <translation>La comprobación no dio resultado (%1).</translation>
    </message>
    <message>
        <source>Scale of an untagged print (ppi)</source>
        <translation>Escala de una huella sin resolución registrada (ppi)</translation>
    </message>
    <message>
        <source>Normalisation: correlation with the true ridges</source>
        <translation>Normalización: correlación con las crestas verdaderas</translation>
    </message>
    <message>
        <source>Ridge area: right pixels (%)</source>
        <translation>Área de crestas: píxeles correctos (%)</translation>
    </message>
    <message>
        <source>Orientation of the ridges (degrees)</source>
        <translation>Orientación de las crestas (grados)</translation>
    </message>
    <message>
        <source>Period of the ridges (px)</source>
        <translation>Periodo de las crestas (px)</translation>
    </message>
    <message>
        <source>Enhancement: correlation with the true ridges</source>
        <translation>Realce: correlación con las crestas verdaderas</translation>
    </message>
    <message>
        <source>Binarisation: right pixels (%)</source>
        <translation>Binarización: píxeles correctos (%)</translation>
    </message>
    <message>
        <source>Thinning: distance from the ridges&apos; middle (px)</source>
        <translation>Adelgazamiento: distancia al centro de las crestas (px)</translation>
    </message>
    <message>
        <source>True minutiae that are found (%)</source>
        <translation>Puntos verdaderos que se hallan (%)</translation>
    </message>
    <message>
        <source>Found minutiae that are true (%)</source>
        <translation>Puntos hallados que son verdaderos (%)</translation>
    </message>
    <message>
        <source>Micropatterns: orientation of a diagonal (degrees)</source>
        <translation>Micropatrones: orientación de una diagonal (grados)</translation>
    </message>
    <message>
        <source>Core: distance from the true one (mm)</source>
        <translation>Núcleo: distancia al verdadero (mm)</translation>
    </message>
    <message>
        <source>Open from the Gallery</source>
        <translation>Abrir desde la galería</translation>
    </message>
    <message>
        <source>This package has been brought back already, and has not changed since.</source>
        <translation>Este paquete ya se ha recibido y no ha cambiado desde entonces.</translation>
    </message>
</context>
<context>
    <name>EnrolText</name>
    <message>
        <source>Added: %L1.</source>
        <translation>Añadidas: %L1.</translation>
    </message>
    <message>
        <source>Already enrolled: %L1.</source>
        <translation>Ya registradas: %L1.</translation>
    </message>
    <message>
        <source>Cannot be assessed: %L1.</source>
        <translation>No evaluables: %L1.</translation>
    </message>
    <message>
        <source>Cannot be read: %L1.</source>
        <translation>No se pueden leer: %L1.</translation>
    </message>
    <message>
        <source>Cannot assess %1. %2</source>
        <translation>No se puede evaluar %1. %2</translation>
    </message>
</context>
<context>
    <name>EvaluationText</name>
    <message>
        <source>Same finger</source>
        <translation>Mismo dedo</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Dedos distintos</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Ending</source>
        <translation>Abrupta</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>Type unknown</source>
        <translation>Tipo desconocido</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>By the examiner</source>
        <translation>Del perito</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>Confianza alta</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Marked after the analysis</source>
        <translation>Marcado tras el análisis</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Media</translation>
    </message>
</context>
<context>
    <name>JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when you next start Ridgemark.</source>
        <translation>El idioma cambiará la próxima vez que inicie Ridgemark.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no examiner has checked them. In case of doubt, the English wording holds.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje y ningún perito las ha revisado. En caso de duda, prevalece el texto en inglés.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The translations are model-made</source>
        <translation>Traducido por un modelo de lenguaje</translation>
    </message>
</context>
<context>
    <name>LvqText</name>
    <message>
        <source>Training prints</source>
        <translation>Huellas de entrenamiento</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Still misrecognised</source>
        <translation>Aún mal reconocidas</translation>
    </message>
    <message>
        <source>Tolerant of shift, turn and missing blocks</source>
        <translation>Con tolerancia a desplazamiento, giro y bloques ausentes</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Según lo publicado</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>About Ridgemark</source>
        <translation>Acerca de Ridgemark</translation>
    </message>
    <message>
        <source>Ridgemark %1

A workbench for comparing fingerprints. The examiner draws the conclusion; Ridgemark is not certified or validated for casework.</source>
        <translation>Ridgemark %1

Una mesa de trabajo para cotejar huellas dactilares. La conclusión corresponde al perito; Ridgemark no está certificado ni validado para casos reales.</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>Overlay: known print, warped and inverted</source>
        <translation>Superpuesta: indubitada, deformada e invertida</translation>
    </message>
    <message>
        <source>Overlay: known print, warped</source>
        <translation>Superpuesta: indubitada, deformada</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertida</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflejada</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>about %1 mm</source>
        <translation>aprox. %1 mm</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>%1 · ridges between: %L2</source>
        <translation>%1 · crestas intermedias: %L2</translation>
    </message>
    <message>
        <source>%1 · ridges between: %L2, partly unclear</source>
        <translation>%1 · crestas intermedias: %L2, en parte poco nítidas</translation>
    </message>
    <message>
        <source>%1 pinned</source>
        <translation>%1 fijado</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>Channel: %1</source>
        <translation>Canal: %1</translation>
    </message>
    <message>
        <source>Levels: %L1–%L2, γ %L3</source>
        <translation>Niveles: %L1–%L2, γ %L3</translation>
    </message>
    <message>
        <source>Local contrast: %L1%</source>
        <translation>Contraste local: %L1 %</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Rotate: %L1°</source>
        <translation>Girar: %L1°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Dubitada</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Indubitada</translation>
    </message>
    <message>
        <source>Resolution unknown</source>
        <translation>Resolución desconocida</translation>
    </message>
    <message>
        <source>%1 ppi, set by hand</source>
        <translation>%1 ppi, a mano</translation>
    </message>
    <message>
        <source>%1 ppi, measured</source>
        <translation>%1 ppi, medida</translation>
    </message>
    <message>
        <source>%1 ppi, from the file</source>
        <translation>%1 ppi, del archivo</translation>
    </message>
    <message>
        <source>%1 ppi, estimated</source>
        <translation>%1 ppi, estimada</translation>
    </message>
    <message>
        <source>%1, %2-bit, %3</source>
        <translation>%1, %2 bits, %3</translation>
    </message>
    <message>
        <source>%1. Minutiae in the file: %2</source>
        <translation>%1. Puntos característicos en el archivo: %2</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>Ajustada</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normalizada</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Realzada</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binaria</translation>
    </message>
    <message>
        <source>Thinned</source>
        <translation>Adelgazada</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Luminancia</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>minutia at %1, %2</source>
        <translation>punto característico en %1, %2</translation>
    </message>
    <message>
        <source>ending at %1, %2</source>
        <translation>abrupta en %1, %2</translation>
    </message>
    <message>
        <source>bifurcation at %1, %2</source>
        <translation>bifurcación en %1, %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Classic SOM. Seed %1, %L2 iterations in epochs of %L3, learning rate %L4, neighbourhood decay %L5, input width %L6, patch radius %L7.</source>
        <translation>SOM clásico. Semilla %1; %L2 iteraciones en épocas de %L3; tasa de aprendizaje %L4; decaimiento de la vecindad %L5; dispersión de las entradas %L6; radio de parche %L7.</translation>
    </message>
    <message>
        <source>Guided SOM.</source>
        <translation>SOM guiado.</translation>
    </message>
    <message>
        <source>Helped by pinned pairs: %L1.</source>
        <translation>Con ayuda de pares fijados: %L1.</translation>
    </message>
    <message>
        <source>The mirror image was tried too.</source>
        <translation>También se probó la imagen especular.</translation>
    </message>
    <message>
        <source>Cannot assess. %1</source>
        <translation>No evaluable. %1</translation>
    </message>
    <message>
        <source>Appendix A: the machine&apos;s results</source>
        <translation>Anexo A: resultados automáticos</translation>
    </message>
    <message>
        <source>The machine compared no prints.</source>
        <translation>No se cotejó ninguna huella automáticamente.</translation>
    </message>
    <message>
        <source>Every run is listed, with the result that it gave at the time. None is a conclusion.</source>
        <translation>Se enumeran todas las ejecuciones, con el resultado que dieron en su momento. Ninguna es una conclusión.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The machine&apos;s last run on %1 (entry %2)</source>
        <translation>Última ejecución automática de %1 (entrada %2)</translation>
    </message>
    <message>
        <source>Appendix B: history</source>
        <translation>Anexo B: historial</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>%1. Minutiae: %L2.</source>
        <translation>%1. Puntos característicos: %L2.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>%1 bits a sample</source>
        <translation>%1 bits por muestra</translation>
    </message>
    <message>
        <source>%L1 bytes</source>
        <translation>%L1 bytes</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Made by the program from %1. It is not evidence.</source>
        <translation>Generada por el programa a partir de %1. No es una prueba.</translation>
    </message>
    <message>
        <source>%1: Questioned print</source>
        <translation>%1: huella dubitada</translation>
    </message>
    <message>
        <source>%1: Known print</source>
        <translation>%1: huella indubitada</translation>
    </message>
    <message>
        <source>%1, original</source>
        <translation>%1, original</translation>
    </message>
    <message>
        <source>%1, original, with the region outlined</source>
        <translation>%1, original, con la región delimitada</translation>
    </message>
    <message>
        <source>%1, adjusted</source>
        <translation>%1, ajustada</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Finalizado</translation>
    </message>
    <message>
        <source>Known prints</source>
        <translation>Huellas indubitadas</translation>
    </message>
    <message>
        <source>A known print had been shown before the analysis was finished.</source>
        <translation>Se había mostrado una huella indubitada antes de finalizar el análisis.</translation>
    </message>
    <message>
        <source>None had been shown in this case.</source>
        <translation>No se había mostrado ninguna en este caso.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>At the end of the analysis</source>
        <translation>Al final del análisis</translation>
    </message>
    <message>
        <source>Since the analysis</source>
        <translation>Desde el análisis</translation>
    </message>
    <message>
        <source>Minutiae added: %L1; changed: %L2; deleted: %L3</source>
        <translation>Puntos añadidos: %L1; cambiados: %L2; eliminados: %L3</translation>
    </message>
    <message>
        <source>Final marks</source>
        <translation>Marcas finales</translation>
    </message>
    <message>
        <source>The print was taken out of the case.</source>
        <translation>La huella se retiró del caso.</translation>
    </message>
    <message>
        <source>Analysis of %1</source>
        <translation>Análisis de %1</translation>
    </message>
    <message>
        <source>Paired by the examiner</source>
        <translation>Emparejado por el perito</translation>
    </message>
    <message>
        <source>Machine&apos;s pair, accepted</source>
        <translation>Par automático, aceptado</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Amended to</source>
        <translation>Rectificada a</translation>
    </message>
    <message>
        <source>One of these prints was later taken out of the case.</source>
        <translation>Una de estas huellas se retiró después del caso.</translation>
    </message>
    <message>
        <source>Chart of %1</source>
        <translation>Lámina de %1</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Verificador</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Package&apos;s SHA-256</source>
        <translation>SHA-256 del paquete</translation>
    </message>
    <message>
        <source>The values differ.</source>
        <translation>Las valoraciones difieren.</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>%1 by the examiner</source>
        <translation>%1, según el perito</translation>
    </message>
    <message>
        <source>%1 by the verifier</source>
        <translation>%1, según el verificador</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Comparison and evaluation</source>
        <translation>Comparación y evaluación</translation>
    </message>
    <message>
        <source>Blind verification</source>
        <translation>Verificación ciega</translation>
    </message>
    <message>
        <source>A blind package holds the originals and their scale, and none of the examiner&apos;s work. Packages made: %L1. Brought back: %L2.</source>
        <translation>Un paquete ciego contiene los originales y su escala, y nada del trabajo del perito. Paquetes creados: %L1. Recibidos: %L2.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Report made</source>
        <translation>Informe generado</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Entries: %L1 (Appendix B)</source>
        <translation>Entradas: %L1 (anexo B)</translation>
    </message>
    <message>
        <source>Last entry&apos;s hash</source>
        <translation>Hash de la última entrada</translation>
    </message>
    <message>
        <source>This case has been altered outside Ridgemark. Do not rely on this report.</source>
        <translation>Este caso ha sido alterado fuera de Ridgemark. No confíe en este informe.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Material examinado</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Conclusiones</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>No prints have been compared.</source>
        <translation>No se ha cotejado ninguna huella.</translation>
    </message>
    <message>
        <source>Examiner&apos;s conclusion</source>
        <translation>Conclusión del perito</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>The laboratory&apos;s scale: %1.</source>
        <translation>Escala del laboratorio: %1.</translation>
    </message>
    <message>
        <source>Examiner&apos;s signature</source>
        <translation>Firma del perito</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Method and limits</source>
        <translation>Método y límites</translation>
    </message>
    <message>
        <source>A conclusion is the examiner&apos;s opinion. Ridgemark supports ACE-V practice (analysis, comparison, evaluation and verification) and draws no conclusion itself. It has not been certified or validated for casework.</source>
        <translation>Una conclusión es la opinión del perito. Ridgemark apoya la práctica ACE-V (análisis, comparación, evaluación y verificación) y no extrae ninguna conclusión por sí mismo. No ha sido certificado ni validado para casos reales.</translation>
    </message>
    <message>
        <source>The machine&apos;s scores in Appendix A are not probabilities. Its reference pairs come from other prints, and its minutiae come from enhanced images, in which ridges can be invented.</source>
        <translation>Las puntuaciones automáticas del anexo A no son probabilidades. Los pares de referencia proceden de otras huellas, y los puntos automáticos, de imágenes realzadas, en las que pueden aparecer crestas inexistentes.</translation>
    </message>
    <message>
        <source>Images are stored here without lossy compression, at 8 bits a sample. Originals above 25 megapixels and adjusted images above 12 are reduced, and charts are resampled. Use the scale bars: nothing is printed at life size. Positions are in pixels of the original, from its top left corner.</source>
        <translation>Las imágenes se guardan aquí sin compresión con pérdida, a 8 bits por muestra. Los originales de más de 25 megapíxeles y las imágenes ajustadas de más de 12 se reducen, y las láminas se remuestrean. Use las barras de escala: nada se imprime a tamaño natural. Las posiciones se dan en píxeles del original, desde su esquina superior izquierda.</translation>
    </message>
    <message>
        <source>Each entry of the history is hashed with the one before it, so the hash above fixes the whole record as this report saw it. Names and times are those that the computer gave, and are not authenticated.</source>
        <translation>El hash de cada entrada del historial se calcula junto con el de la anterior, de modo que el indicado arriba fija todo el registro tal como lo vio este informe. Los nombres y las horas son los que dio el equipo, y no están autenticados.</translation>
    </message>
    <message>
        <source>%1, %2, entry %3</source>
        <translation>%1, %2, entrada %3</translation>
    </message>
    <message>
        <source>Friction ridge examination report</source>
        <translation>Informe de examen lofoscópico</translation>
    </message>
    <message>
        <source>Friction ridge comparison report</source>
        <translation>Informe de cotejo lofoscópico</translation>
    </message>
    <message>
        <source>No case identifier</source>
        <translation>Sin referencia de caso</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>%1 · record %2</source>
        <translation>%1 · registro %2</translation>
    </message>
    <message>
        <source>%1 · ALTERED CASE</source>
        <translation>%1 · CASO ALTERADO</translation>
    </message>
    <message>
        <source>This report&apos;s fixed wording was translated from English by a language model.</source>
        <translation>Los textos fijos de este informe los tradujo del inglés un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Puntuación %L1</translation>
    </message>
    <message>
        <source>%1, the region</source>
        <translation>%1, la región</translation>
    </message>
    <message>
        <source>Edited since</source>
        <translation>Cambios posteriores</translation>
    </message>
    <message>
        <source>The pairs and notes below were changed after the conclusion, in these entries: %1</source>
        <translation>Los pares y las anotaciones siguientes se modificaron después de la conclusión, en estas entradas: %1</translation>
    </message>
    <message>
        <source>Only the verifier compared these.</source>
        <translation>Solo el verificador las cotejó.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Sin cotejar</translation>
    </message>
</context>
<context>
    <name>ResolutionField</name>
    <message>
        <source>Automatic ppi</source>
        <translation>ppi automáticos</translation>
    </message>
    <message>
        <source> ppi</source>
        <translation> ppi</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>The resolution of all the images. Automatic takes each file&apos;s tag or ridge spacing.</source>
        <translation>La resolución de todas las imágenes. En automático se toma la que registra cada archivo o la separación de las crestas.</translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message>
        <source>Among the %1 searched, up to %2 strangers could still score as high.</source>
        <translation>Sobre un total de %1, hasta %2 huellas ajenas aún podrían puntuar igual de alto.</translation>
    </message>
    <message>
        <source>Among the %1 searched, expect about %2 strangers to score as high.</source>
        <translation>Sobre un total de %1, cabe esperar que unas %2 huellas ajenas puntúen igual de alto.</translation>
    </message>
    <message>
        <source>Among the %1 searched, a stranger may well score as high.</source>
        <translation>Sobre un total de %1, es muy posible que una huella ajena puntúe igual de alto.</translation>
    </message>
    <message>
        <source>Among the %1 searched, a stranger could still score as high in up to 1 search in %2.</source>
        <translation>Sobre un total de %1, una huella ajena aún podría puntuar igual de alto hasta en 1 de cada %2 búsquedas.</translation>
    </message>
    <message>
        <source>Among the %1 searched, a stranger scores as high in about 1 search in %2.</source>
        <translation>Sobre un total de %1, una huella ajena puntúa igual de alto en aproximadamente 1 de cada %2 búsquedas.</translation>
    </message>
</context>
<context>
    <name>SelfTestText</name>
    <message>
        <source>All %L1 checks passed.</source>
        <translation>Se superaron las %L1 comprobaciones.</translation>
    </message>
    <message>
        <source>Checks that failed: %L1 of %L2. Do not rely on this installation.</source>
        <translation>Comprobaciones fallidas: %L1 de %L2. No confíe en esta instalación.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superada</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FALLIDA</translation>
    </message>
    <message>
        <source>Ridgemark self-test record</source>
        <translation>Acta de autocomprobación de Ridgemark</translation>
    </message>
    <message>
        <source>The inputs are synthetic, so this shows that the installation works as built.
It does not validate the methods for casework.</source>
        <translation>Las entradas son sintéticas, así que esto muestra que la instalación funciona como se construyó.
No valida los métodos para casos reales.</translation>
    </message>
    <message>
        <source>Checked by, and date:</source>
        <translation>Revisado por, y fecha:</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Cases (*.ridgecase)</source>
        <translation>Casos (*.ridgecase)</translation>
    </message>
    <message>
        <source>Save as a Case</source>
        <translation>Guardar como caso</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Generando el informe</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>El informe está en %1</translation>
    </message>
    <message>
        <source>Writing the package</source>
        <translation>Escribiendo el paquete</translation>
    </message>
    <message>
        <source>The blind package is in %1</source>
        <translation>El paquete ciego está en %1</translation>
    </message>
    <message>
        <source>Reading the package</source>
        <translation>Leyendo el paquete</translation>
    </message>
    <message>
        <source>PDF on A4 paper (*.pdf)</source>
        <translation>PDF en papel A4 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF on Letter paper (*.pdf)</source>
        <translation>PDF en papel carta (*.pdf)</translation>
    </message>
    <message>
        <source>Write the Report</source>
        <translation>Generar el informe</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save this work as a case? Otherwise what is not saved will be lost.</source>
        <translation>¿Guardar este trabajo como caso? De lo contrario se perderá lo que no esté guardado.</translation>
    </message>
    <message>
        <source>Open a Case</source>
        <translation>Abrir un caso</translation>
    </message>
    <message>
        <source>Every edit is saved as you make it, in %1</source>
        <translation>Cada cambio se guarda al hacerlo, en %1</translation>
    </message>
    <message>
        <source>Make a Blind Package</source>
        <translation>Crear un paquete ciego</translation>
    </message>
    <message>
        <source>Bring Back a Verification</source>
        <translation>Recibir una verificación</translation>
    </message>
    <message>
        <source>No conclusion</source>
        <translation>Sin conclusión</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Examiner: %1</source>
        <translation>Perito: %1</translation>
    </message>
    <message>
        <source>Verifier: %1</source>
        <translation>Verificador: %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Drawing the marks</source>
        <translation>Dibujando las marcas</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>These go into the history and the report.</source>
        <translation>Estos datos constarán en el historial y en el informe.</translation>
    </message>
    <message>
        <source>This is a blind package. Give your own name, examine the prints, and return the file.</source>
        <translation>Este es un paquete ciego. Indique su propio nombre, examine las huellas y devuelva el archivo.</translation>
    </message>
    <message>
        <source>From now on, known prints stay hidden until you finish the analysis of the questioned print.</source>
        <translation>Desde ahora, las huellas indubitadas quedan ocultas hasta que finalice el análisis de la dubitada.</translation>
    </message>
    <message>
        <source>Case Details</source>
        <translation>Datos del caso</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Comenzar</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Verificador</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Conclusiones</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>Notas sobre %1</translation>
    </message>
    <message>
        <source>Leave empty what is unknown.</source>
        <translation>Deje en blanco lo que se desconozca.</translation>
    </message>
    <message>
        <source>This takes a snapshot of the marks and notes, and shows the known prints. It cannot be undone. Minutiae that you add later are orange.</source>
        <translation>Se tomará una instantánea de las marcas y las notas, y se mostrarán las huellas indubitadas. No se puede deshacer. Los puntos que añada después serán naranjas.</translation>
    </message>
    <message>
        <source>The record will say that a known print had already been shown.</source>
        <translation>Constará que ya se había mostrado una huella indubitada.</translation>
    </message>
    <message>
        <source>Finish the Analysis of %1</source>
        <translation>Finalizar el análisis de %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finalizar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Conclusion on %1</source>
        <translation>Conclusión sobre %1</translation>
    </message>
    <message>
        <source>Your own opinion. It can be amended, but never erased. Inconclusive needs a reason.</source>
        <translation>Su propia opinión. Se puede rectificar, pero nunca borrar. «No concluyente» requiere un motivo.</translation>
    </message>
    <message>
        <source>The earlier conclusion (%1) stays in the record. Give the reason for amending it.</source>
        <translation>La conclusión anterior (%1) permanece en el registro. Indique el motivo de la rectificación.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 informe</translation>
    </message>
    <message>
        <source>%1 blind</source>
        <translation>%1 ciego</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Not saved as a case</source>
        <translation>Sin guardar como caso</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Magenta marks are not graded. Each examiner numbers their own pairs.</source>
        <translation>Las marcas magenta están sin calificar. Cada perito numera sus propios pares.</translation>
    </message>
    <message>
        <source>Only the verifier compared: %1.</source>
        <translation>Solo el verificador cotejó: %1.</translation>
    </message>
</context>
<context>
    <name>ridgemark::CalibrationDialog</name>
    <message>
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <source>Distance on the ruler</source>
        <translation>Distancia en el testigo métrico</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pulgadas</translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>Fijar la escala</translation>
    </message>
    <message>
        <source>The two points are %L1 pixels apart. On the ruler, that is:</source>
        <translation>Los dos puntos distan %L1 píxeles. En el testigo métrico, eso son:</translation>
    </message>
    <message>
        <source>That makes %L1 ppi.</source>
        <translation>Eso da %L1 ppi.</translation>
    </message>
    <message>
        <source>That would make %L1 ppi. Check the distance and the unit.</source>
        <translation>Eso daría %L1 ppi. Compruebe la distancia y la unidad.</translation>
    </message>
</context>
<context>
    <name>ridgemark::CaseBanner</name>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Work that was never saved as a case is left from %1.</source>
        <translation>Queda trabajo del %1 que nunca se guardó como caso.</translation>
    </message>
    <message>
        <source>This case has been altered outside Ridgemark.</source>
        <translation>Este caso ha sido alterado fuera de Ridgemark.</translation>
    </message>
    <message>
        <source>The report lists all %L1 findings.</source>
        <translation>El informe enumera los %L1 hallazgos.</translation>
    </message>
    <message>
        <source>The case or its folder is read-only, so you are working on a copy. Save keeps it as a new case.</source>
        <translation>El caso o su carpeta es de solo lectura, así que trabaja en una copia. «Guardar» la conserva como un caso nuevo.</translation>
    </message>
    <message>
        <source>The file is left as it is, and you are working on a copy.</source>
        <translation>El archivo se deja como está, y usted trabaja en una copia.</translation>
    </message>
    <message>
        <source>Your latest edits are not on the disk. %1 Put that right and choose Save, or choose Save As.</source>
        <translation>Sus últimos cambios no están en el disco. %1 Corríjalo y elija «Guardar», o elija «Guardar como».</translation>
    </message>
    <message>
        <source>Discard Unsaved Work</source>
        <translation>Descartar el trabajo sin guardar</translation>
    </message>
    <message>
        <source>This work will be deleted for good.</source>
        <translation>Este trabajo se eliminará definitivamente.</translation>
    </message>
</context>
<context>
    <name>ridgemark::CaseKeeper</name>
    <message>
        <source>Opening the case</source>
        <translation>Abriendo el caso</translation>
    </message>
</context>
<context>
    <name>ridgemark::CasePanel</name>
    <message>
        <source>1  Intake</source>
        <translation>1  Recepción</translation>
    </message>
    <message>
        <source>2  Analysis</source>
        <translation>2  Análisis</translation>
    </message>
    <message>
        <source>3  Comparison</source>
        <translation>3  Comparación</translation>
    </message>
    <message>
        <source>4  Evaluation</source>
        <translation>4  Evaluación</translation>
    </message>
    <message>
        <source>5  Verification</source>
        <translation>5  Verificación</translation>
    </message>
    <message>
        <source>Give the details to begin an examination.</source>
        <translation>Indique los datos para comenzar un examen.</translation>
    </message>
    <message>
        <source>Not saved as a case yet.</source>
        <translation>Aún no se ha guardado como caso.</translation>
    </message>
    <message>
        <source>Every edit is saved.</source>
        <translation>Cada cambio queda guardado.</translation>
    </message>
    <message>
        <source>Open a questioned print.</source>
        <translation>Abra una huella dubitada.</translation>
    </message>
    <message>
        <source>%1: under way, with the knowns hidden.</source>
        <translation>%1: en curso, con las indubitadas ocultas.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>A known had been shown.</source>
        <translation>Se había mostrado una indubitada.</translation>
    </message>
    <message>
        <source>Pairs: %L1
Differences: %L2
Outside the area: %L3</source>
        <translation>Pares: %L1
Discrepancias: %L2
Fuera del área: %L3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You are the verifier. Return this file when you have concluded.</source>
        <translation>Usted es el verificador. Devuelva este archivo cuando haya concluido.</translation>
    </message>
    <message>
        <source>A blind package is out.</source>
        <translation>Hay un paquete ciego enviado.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Comparer</name>
    <message>
        <source>Comparing</source>
        <translation>Cotejando</translation>
    </message>
    <message>
        <source>Reading the result</source>
        <translation>Leyendo el resultado</translation>
    </message>
</context>
<context>
    <name>ridgemark::ConvergencePlot</name>
    <message>
        <source>Convergence of the SOM</source>
        <translation>Convergencia del SOM</translation>
    </message>
</context>
<context>
    <name>ridgemark::Document</name>
    <message>
        <source>Analysing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Preparing the picture</source>
        <translation>Preparando la imagen</translation>
    </message>
    <message>
        <source>Adjusting</source>
        <translation>Ajustando</translation>
    </message>
    <message>
        <source>The analysis was cancelled, so what is shown may be out of date. Press F5 to run it.</source>
        <translation>El análisis se canceló, así que lo mostrado puede estar desactualizado. Pulse F5 para ejecutarlo.</translation>
    </message>
</context>
<context>
    <name>ridgemark::ErrorPlots</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>Tasas de error</translation>
    </message>
    <message>
        <source>DET curve</source>
        <translation>Curva DET</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>FAR</source>
        <translation>FAR</translation>
    </message>
    <message>
        <source>FRR</source>
        <translation>FRR</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Dedos distintos</translation>
    </message>
    <message>
        <source>Same finger</source>
        <translation>Mismo dedo</translation>
    </message>
    <message>
        <source>EER %1</source>
        <translation>EER %1</translation>
    </message>
    <message>
        <source>Pairs of their kind, %</source>
        <translation>Pares de su clase, %</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Errors, %</source>
        <translation>Errores, %</translation>
    </message>
    <message>
        <source>FAR, %</source>
        <translation>FAR, %</translation>
    </message>
    <message>
        <source>FRR, %</source>
        <translation>FRR, %</translation>
    </message>
</context>
<context>
    <name>ridgemark::EvaluationWindow</name>
    <message>
        <source>Choose a folder of prints named FINGER_IMPRESSION, as in 101_1.png and 101_2.png.</source>
        <translation>Elija una carpeta de huellas llamadas DEDO_IMPRESIÓN, como 101_1.png y 101_2.png.</translation>
    </message>
    <message>
        <source>Recognition rate</source>
        <translation>Tasa de reconocimiento</translation>
    </message>
    <message>
        <source>Hidden units per finger, trained on every print</source>
        <translation>Unidades ocultas por dedo, tras entrenar con todas las huellas</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Folder of prints</source>
        <translation>Carpeta de huellas</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Guided SOM</source>
        <translation>SOM guiado</translation>
    </message>
    <message>
        <source>Classic SOM</source>
        <translation>SOM clásico</translation>
    </message>
    <message>
        <source>LVQ network</source>
        <translation>Red LVQ</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Todos los pares</translation>
    </message>
    <message>
        <source>FVC protocol</source>
        <translation>Protocolo FVC</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Elegir…</translation>
    </message>
    <message>
        <source>E&amp;valuate</source>
        <translation>E&amp;valuar</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evaluando</translation>
    </message>
    <message>
        <source>Prints that cannot be assessed, and count against the method: %1 (%2)</source>
        <translation>Huellas no evaluables, que cuentan en contra del método: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>ridgemark::GallerySession</name>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Enrolling</source>
        <translation>Registrando</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Renombrando</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Quitando</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
</context>
<context>
    <name>ridgemark::GalleryWindow</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>No gallery</source>
        <translation>Sin galería</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Prints (%L1)</source>
        <translation>Huellas (%L1)</translation>
    </message>
    <message>
        <source>New gallery</source>
        <translation>Nueva galería</translation>
    </message>
    <message>
        <source>Open a gallery</source>
        <translation>Abrir una galería</translation>
    </message>
    <message>
        <source>Galleries (*.ridgegallery)</source>
        <translation>Galerías (*.ridgegallery)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>ridgemark::IdentificationWindows</name>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Close the case first, so that test prints do not enter it.</source>
        <translation>Cierre primero el caso, para que no entren en él huellas de prueba.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Intake</name>
    <message>
        <source>%1. %2 (%3 × %4)</source>
        <translation>%1. %2 (%3 × %4)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>A gallery shows known prints, so finish the analysis first.</source>
        <translation>Una galería muestra huellas indubitadas, así que finalice primero el análisis.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Invitation</name>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>Drop the questioned print here</source>
        <translation>Suelte aquí la huella dubitada</translation>
    </message>
    <message>
        <source>Drop the known print here</source>
        <translation>Suelte aquí la huella indubitada</translation>
    </message>
    <message>
        <source>Or try a synthetic example</source>
        <translation>O pruebe un ejemplo sintético</translation>
    </message>
    <message>
        <source>Or make one from the questioned print</source>
        <translation>O genere una a partir de la dubitada</translation>
    </message>
</context>
<context>
    <name>ridgemark::JobRunner</name>
    <message>
        <source>The work could not be finished: %1</source>
        <translation>No se pudo terminar el trabajo: %1</translation>
    </message>
</context>
<context>
    <name>ridgemark::LayersPanel</name>
    <message>
        <source>Minutiae</source>
        <translation>Puntos característicos</translation>
    </message>
    <message>
        <source>The machine&apos;s minutiae, as you corrected them</source>
        <translation>Los puntos característicos automáticos, con sus correcciones</translation>
    </message>
    <message>
        <source>Confidence (GYRO)</source>
        <translation>Confianza (GYRO)</translation>
    </message>
    <message>
        <source>Colours each minutia by your confidence in it</source>
        <translation>Colorea cada punto según su confianza en él</translation>
    </message>
    <message>
        <source>Rejected minutiae</source>
        <translation>Puntos rechazados</translation>
    </message>
    <message>
        <source>Spurs, bridges and other points that failed verification. Double-click one to restore it</source>
        <translation>Ramas, empalmes y otros puntos que no superaron la comprobación. Haga doble clic en uno para restaurarlo</translation>
    </message>
    <message>
        <source>Your pairs</source>
        <translation>Sus pares</translation>
    </message>
    <message>
        <source>The numbers of the pairs that you made or accepted</source>
        <translation>Los números de los pares que usted formó o aceptó</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>Neuronas</translation>
    </message>
    <message>
        <source>The marks that the classic SOM looks for on the known print</source>
        <translation>Las marcas que el SOM clásico busca en la huella indubitada</translation>
    </message>
    <message>
        <source>SOM estimates</source>
        <translation>Estimaciones SOM</translation>
    </message>
    <message>
        <source>Where the SOM puts each neuron at this step</source>
        <translation>Dónde sitúa el SOM cada neurona en este paso</translation>
    </message>
    <message>
        <source>Machine&apos;s pairs</source>
        <translation>Pares automáticos</translation>
    </message>
    <message>
        <source>The same label on both prints for each pair that the SOM found</source>
        <translation>La misma etiqueta en ambas huellas para cada par que halló el SOM</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Discrepancias</translation>
    </message>
    <message>
        <source>Clear places and minutiae in which the prints differ</source>
        <translation>Zonas y puntos nítidos en los que las huellas difieren</translation>
    </message>
    <message>
        <source>Agreement map</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Deformation mesh</source>
        <translation>Malla de deformación</translation>
    </message>
    <message>
        <source>A square grid on the questioned print, and where it lies on the known one</source>
        <translation>Una cuadrícula sobre la huella dubitada, y dónde cae sobre la indubitada</translation>
    </message>
    <message>
        <source>Thinned ridges</source>
        <translation>Crestas adelgazadas</translation>
    </message>
    <message>
        <source>The centre line of each ridge</source>
        <translation>La línea central de cada cresta</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>The flow of the ridges</source>
        <translation>El flujo de las crestas</translation>
    </message>
    <message>
        <source>Ridge area</source>
        <translation>Área de crestas</translation>
    </message>
    <message>
        <source>Shades what was left out in blue</source>
        <translation>Sombrea en azul lo que se dejó fuera</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Orange where the image does not bear out the enhanced ridges</source>
        <translation>Naranja donde la imagen no respalda las crestas realzadas</translation>
    </message>
    <message>
        <source>Core and deltas</source>
        <translation>Núcleo y deltas</translation>
    </message>
    <message>
        <source>Drag one to move it</source>
        <translation>Arrastre uno para moverlo</translation>
    </message>
    <message>
        <source>Core search</source>
        <translation>Búsqueda del núcleo</translation>
    </message>
    <message>
        <source>The normals of the upper ridges, and the blocks that found the core</source>
        <translation>Las normales de las crestas superiores, y los bloques que hallaron el núcleo</translation>
    </message>
    <message>
        <source>Core-point blocks</source>
        <translation>Bloques del núcleo</translation>
    </message>
    <message>
        <source>Each block shows its four-direction histogram as a star. Point at one for its counts</source>
        <translation>Cada bloque muestra como estrella su histograma de cuatro direcciones. Señale uno para ver sus recuentos</translation>
    </message>
    <message>
        <source>Block differences</source>
        <translation>Bloques distintos</translation>
    </message>
    <message>
        <source>Orange where a block&apos;s orientation differs from the other print&apos;s</source>
        <translation>Naranja donde la orientación de un bloque difiere de la de la otra huella</translation>
    </message>
    <message>
        <source>Size of the block grid</source>
        <translation>Tamaño de la cuadrícula de bloques</translation>
    </message>
    <message>
        <source>%1 × %2 blocks</source>
        <translation>%1 × %2 bloques</translation>
    </message>
    <message>
        <source>Orange where clear ridges differ, and blue where they line up, as parallel ridges do on any finger</source>
        <translation>Naranja donde difieren crestas nítidas, y azul donde se alinean, como hacen las crestas paralelas en cualquier dedo</translation>
    </message>
</context>
<context>
    <name>ridgemark::Legend</name>
    <message>
        <source>Ridge ending</source>
        <translation>Abrupta</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>Type unknown</source>
        <translation>Tipo desconocido</translation>
    </message>
    <message>
        <source>Marked by you</source>
        <translation>Marcado por usted</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>Confianza alta</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Seen after the known</source>
        <translation>Visto tras la indubitada</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neurona</translation>
    </message>
    <message>
        <source>Estimate, settled</source>
        <translation>Estimación estable</translation>
    </message>
    <message>
        <source>Estimate, not settled</source>
        <translation>Estimación inestable</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>No halló nada</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganadora</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>True position</source>
        <translation>Posición verdadera</translation>
    </message>
    <message>
        <source>Not on the other print</source>
        <translation>Falta en la otra huella</translation>
    </message>
    <message>
        <source>Clear ridges differ</source>
        <translation>Crestas nítidas difieren</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Lattice neuron</source>
        <translation>Neurona de la retícula</translation>
    </message>
    <message>
        <source>Neighbourhood</source>
        <translation>Vecindad</translation>
    </message>
</context>
<context>
    <name>ridgemark::LevelsPlot</name>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Drag the handles for black, middle grey and white</source>
        <translation>Arrastre los tiradores del negro, el gris medio y el blanco</translation>
    </message>
</context>
<context>
    <name>ridgemark::MainWindow</name>
    <message>
        <source>%L1, %L2 px</source>
        <translation>%L1; %L2 px</translation>
    </message>
    <message>
        <source>x %L1   y %L2 mm</source>
        <translation>x %L1   y %L2 mm</translation>
    </message>
    <message>
        <source>Ridgemark</source>
        <translation>Ridgemark</translation>
    </message>
    <message>
        <source>Zoom %L1%</source>
        <translation>Zoom %L1 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ridgemark::ManualWindow</name>
    <message>
        <source>Ridgemark Manual</source>
        <translation>Manual de Ridgemark</translation>
    </message>
    <message>
        <source>Search the English manual</source>
        <translation>Buscar en el manual (en inglés)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>ridgemark::MinutiaePanel</name>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>x, y mm</source>
        <translation>x; y mm</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Auto.</translation>
    </message>
    <message>
        <source>GYRO</source>
        <translation>GYRO</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1: %L2 by the machine, %L3 by you</source>
        <translation>%1: automáticos %L2, suyos %L3</translation>
    </message>
    <message>
        <source>No print is open</source>
        <translation>No hay ninguna huella abierta</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Abrupta</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>%L1, %L2</source>
        <translation>%L1; %L2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
</context>
<context>
    <name>ridgemark::NetworkPanel</name>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Units per class</source>
        <translation>Unidades por clase</translation>
    </message>
    <message>
        <source>The questioned print&apos;s blocks</source>
        <translation>Bloques de la dubitada</translation>
    </message>
    <message>
        <source>The candidate&apos;s codebook vector</source>
        <translation>Vector prototipo del candidato</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Searching trains the network on the gallery, with its labels as classes.</source>
        <translation>La búsqueda entrena la red con la galería, usando sus etiquetas como clases.</translation>
    </message>
    <message>
        <source>Round %L1. Classes: %L2. Units: %L3. Training prints misrecognised: %L4.</source>
        <translation>Ronda %L1. Clases: %L2. Unidades: %L3. Huellas de entrenamiento mal reconocidas: %L4.</translation>
    </message>
    <message>
        <source>The grid is turned %L1° and lies %L2 mm from the core. Shaded blocks differ.</source>
        <translation>La cuadrícula está girada %L1° y a %L2 mm del núcleo. Los bloques sombreados difieren.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ridgemark::OptionsForm</name>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>How many inputs are presented to the map</source>
        <translation>Cuántas entradas se presentan al mapa</translation>
    </message>
    <message>
        <source>Epoch length p</source>
        <translation>Época p</translation>
    </message>
    <message>
        <source>Iterations in each epoch</source>
        <translation>Iteraciones de cada época</translation>
    </message>
    <message>
        <source>Learning rate L</source>
        <translation>Aprendizaje L</translation>
    </message>
    <message>
        <source>The share of the learning rate that is kept from one epoch to the next</source>
        <translation>La parte de la tasa de aprendizaje que se conserva de una época a la siguiente</translation>
    </message>
    <message>
        <source>Decay a</source>
        <translation>Decaimiento a</translation>
    </message>
    <message>
        <source>The share of the neighbourhood&apos;s radius that is kept from one epoch to the next</source>
        <translation>La parte del radio de la vecindad que se conserva de una época a la siguiente</translation>
    </message>
    <message>
        <source>Input width γ₀</source>
        <translation>Dispersión γ₀</translation>
    </message>
    <message>
        <source>How widely the first inputs are scattered</source>
        <translation>Cuánto se dispersan las primeras entradas</translation>
    </message>
    <message>
        <source>Patch radius R</source>
        <translation>Radio de parche R</translation>
    </message>
    <message>
        <source>Of the ridge patches that are correlated, in pixels at 500 ppi</source>
        <translation>De los parches de crestas que se correlacionan, en píxeles a 500 ppi</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>La misma semilla da la misma ejecución</translation>
    </message>
    <message>
        <source>Reset to Defaults</source>
        <translation>Restablecer valores</translation>
    </message>
</context>
<context>
    <name>ridgemark::PairInspector</name>
    <message>
        <source>The selected pair, enlarged</source>
        <translation>El par seleccionado, ampliado</translation>
    </message>
    <message>
        <source>Compare the prints, or make pairs with the Pair tool.</source>
        <translation>Coteje las huellas, o forme pares con la herramienta «Par».</translation>
    </message>
    <message>
        <source>Select a pair to see its two marks enlarged.</source>
        <translation>Seleccione un par para ver ampliadas sus dos marcas.</translation>
    </message>
    <message>
        <source>Pair %1 · similarity %L2</source>
        <translation>Par %1 · similitud %L2</translation>
    </message>
</context>
<context>
    <name>ridgemark::Pairing</name>
    <message>
        <source>M%1</source>
        <extracomment>M is for machine.</extracomment>
        <translation>M%1</translation>
    </message>
</context>
<context>
    <name>ridgemark::PairsPage</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Umbral</translation>
    </message>
    <message>
        <source>&amp;Equal error</source>
        <translation>&amp;Igual error</translation>
    </message>
    <message>
        <source>Drag the line in the plots to move the threshold. Click a pair to open it.</source>
        <translation>Arrastre la línea de las gráficas para mover el umbral. Pulse un par para abrirlo.</translation>
    </message>
    <message>
        <source>Lowest same-finger pairs</source>
        <translation>Pares más bajos del mismo dedo</translation>
    </message>
    <message>
        <source>Highest different-finger pairs</source>
        <translation>Pares más altos de dedos distintos</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Dubitada</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Indubitada</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Cannot assess</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>FAR %1, FRR %2</source>
        <translation>FAR %1, FRR %2</translation>
    </message>
</context>
<context>
    <name>ridgemark::PairsPanel</name>
    <message>
        <source>Proposed</source>
        <translation>Propuesto</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, fijado</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
</context>
<context>
    <name>ridgemark::PanePair</name>
    <message>
        <source>Export the Chart</source>
        <translation>Exportar la lámina</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF page (*.pdf)</source>
        <translation>Página PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujando</translation>
    </message>
    <message>
        <source>The chart is on the clipboard</source>
        <translation>La lámina está en el portapapeles</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>An xyt file has one of two forms, and does not say which:</source>
        <translation>Un archivo xyt tiene una de dos formas, y no indica cuál:</translation>
    </message>
    <message>
        <source>Native: y from the bottom, whole degrees</source>
        <translation>Nativa: y desde abajo, grados enteros</translation>
    </message>
    <message>
        <source>M1: y from the top, steps of 2°</source>
        <translation>M1: y desde arriba, pasos de 2°</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>%1. %2 (minutiae: %3)</source>
        <translation>%1. %2 (puntos: %3)</translation>
    </message>
    <message>
        <source>This file holds several sets of minutiae. Choose one:</source>
        <translation>Este archivo contiene varios conjuntos de puntos característicos. Elija uno:</translation>
    </message>
    <message>
        <source>Import Minutiae</source>
        <translation>Importar puntos característicos</translation>
    </message>
    <message>
        <source>Export the Minutiae</source>
        <translation>Exportar los puntos característicos</translation>
    </message>
    <message>
        <source>Latent search file for an AFIS (*.lffs)</source>
        <translation>Archivo de búsqueda de latentes para un AFIS (*.lffs)</translation>
    </message>
    <message>
        <source>ISO/IEC 19794-2:2005 (*.iso)</source>
        <translation>ISO/IEC 19794-2:2005 (*.iso)</translation>
    </message>
    <message>
        <source>ANSI 378-2004 (*.ansi)</source>
        <translation>ANSI 378-2004 (*.ansi)</translation>
    </message>
    <message>
        <source>NBIS (*.xyt)</source>
        <translation>NBIS (*.xyt)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export the Original Image</source>
        <translation>Exportar la imagen original</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>TIFF (*.tif)</source>
        <translation>TIFF (*.tif)</translation>
    </message>
    <message>
        <source>%1 Failed</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>Exported with Changes</source>
        <translation>Exportado con cambios</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Questioned Print</source>
        <translation>Abrir la huella dubitada</translation>
    </message>
    <message>
        <source>Open the Known Print</source>
        <translation>Abrir la huella indubitada</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>This file holds several images. Choose one:</source>
        <translation>Este archivo contiene varias imágenes. Elija una:</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>A&amp;brir reciente</translation>
    </message>
    <message>
        <source>Number the Pair</source>
        <translation>Numerar el par</translation>
    </message>
    <message>
        <source>A pair that has this number takes the old one:</source>
        <translation>El par que ya tenga este número recibe el anterior:</translation>
    </message>
    <message>
        <source>Set Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Lámina</translation>
    </message>
    <message>
        <source>All of them, each as a print</source>
        <translation>Todas, cada una como una huella</translation>
    </message>
    <message>
        <source>Pixels per inch of skin in the questioned image:</source>
        <translation>Píxeles por pulgada de piel en la imagen dubitada:</translation>
    </message>
    <message>
        <source>Pixels per inch of skin in the known image:</source>
        <translation>Píxeles por pulgada de piel en la imagen indubitada:</translation>
    </message>
</context>
<context>
    <name>ridgemark::PrintPane</name>
    <message>
        <source>Questioned print</source>
        <translation>Huella dubitada</translation>
    </message>
    <message>
        <source>Known print</source>
        <translation>Huella indubitada</translation>
    </message>
    <message>
        <source>Drop one file, or two to fill both panes.</source>
        <translation>Suelte un archivo, o dos para llenar ambas vistas.</translation>
    </message>
    <message>
        <source>Print shown</source>
        <translation>Huella mostrada</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>Capa base</translation>
    </message>
    <message>
        <source>The resolution and where it comes from. Click to set it.</source>
        <translation>La resolución y su procedencia. Pulse para fijarla.</translation>
    </message>
    <message>
        <source>Known prints are hidden until you finish the analysis of the questioned print. In the case so far: %L1.</source>
        <translation>Las huellas indubitadas quedan ocultas hasta que finalice el análisis de la dubitada. En el caso hasta ahora: %L1.</translation>
    </message>
    <message>
        <source>Cannot assess. %1</source>
        <translation>No evaluable. %1</translation>
    </message>
    <message>
        <source>Minutiae: %L1</source>
        <translation>Puntos: %L1</translation>
    </message>
    <message>
        <source>Neurons: %L1</source>
        <translation>Neuronas: %L1</translation>
    </message>
    <message>
        <source>Light ridges</source>
        <translation>Crestas claras</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>The stage that is shown. Hold backslash or W to see the original.</source>
        <translation>La etapa que se muestra. Mantenga pulsada W o \ para ver el original.</translation>
    </message>
</context>
<context>
    <name>ridgemark::PrintPanel</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Adjustments, in the order in which they apply</source>
        <translation>Ajustes, en el orden en que se aplican</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Apply this adjustment earlier</source>
        <translation>Aplicar antes este ajuste</translation>
    </message>
    <message>
        <source>Apply this adjustment later</source>
        <translation>Aplicar después este ajuste</translation>
    </message>
    <message>
        <source>Remove this adjustment</source>
        <translation>Quitar este ajuste</translation>
    </message>
    <message>
        <source>No print is open</source>
        <translation>No hay ninguna huella abierta</translation>
    </message>
</context>
<context>
    <name>ridgemark::PrintsPage</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>&amp;Añadir archivos…</translation>
    </message>
    <message>
        <source>Add f&amp;older…</source>
        <translation>Añadir &amp;carpeta…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>R&amp;emove…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>Label of new prints: from their file names</source>
        <translation>Etiqueta de las nuevas: según el archivo</translation>
    </message>
    <message>
        <source>Find a label or file</source>
        <translation>Buscar etiqueta o archivo</translation>
    </message>
    <message>
        <source>Enrolled prints</source>
        <translation>Huellas registradas</translation>
    </message>
    <message>
        <source>Outcome of the last enrolment</source>
        <translation>Resultado del último registro</translation>
    </message>
    <message>
        <source>Add prints</source>
        <translation>Añadir huellas</translation>
    </message>
    <message>
        <source>Add the prints in and below a folder</source>
        <translation>Añadir las huellas de una carpeta y sus subcarpetas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Prints selected: %L1. Erase them from the gallery? This cannot be undone. The files that they came from are not touched.</source>
        <translation>Huellas seleccionadas: %L1. ¿Borrarlas de la galería? No se puede deshacer. Los archivos de los que proceden no se tocan.</translation>
    </message>
    <message>
        <source>Remove prints</source>
        <translation>Quitar huellas</translation>
    </message>
</context>
<context>
    <name>ridgemark::ResultPanel</name>
    <message>
        <source>Classic SOM</source>
        <translation>SOM clásico</translation>
    </message>
    <message>
        <source>Out of date: the marks, pins or settings have changed. Compare again.</source>
        <translation>Desactualizado: han cambiado las marcas, los pares fijados o las opciones. Vuelva a cotejar.</translation>
    </message>
    <message>
        <source>There are no reference pairs like this one.</source>
        <translation>No hay pares de referencia como este.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Cotejando…</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>Aún sin cotejar</translation>
    </message>
    <message>
        <source>Cannot assess</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>This is not a low score, and says nothing about whose prints these are.</source>
        <translation>No es una puntuación baja, y no dice nada sobre a quién pertenecen las huellas.</translation>
    </message>
    <message>
        <source>The score weighs what agrees against what differs. It is not a probability.</source>
        <translation>La puntuación sopesa lo que concuerda frente a lo que difiere. No es una probabilidad.</translation>
    </message>
    <message>
        <source>Correct the marks if they need it, then choose Compare.</source>
        <translation>Corrija las marcas si hace falta y elija «Cotejar».</translation>
    </message>
    <message>
        <source>Open a questioned print and a known print.</source>
        <translation>Abra una huella dubitada y una indubitada.</translation>
    </message>
    <message>
        <source>Reached at iteration %L1</source>
        <translation>Alcanzada en la iteración %L1</translation>
    </message>
    <message>
        <source>RMSE from the truth: %L1 px</source>
        <translation>RMSE respecto a la verdad: %L1 px</translation>
    </message>
    <message>
        <source>Classic SOM score</source>
        <translation>Puntuación del SOM clásico</translation>
    </message>
    <message>
        <source>Guided SOM score</source>
        <translation>Puntuación del SOM guiado</translation>
    </message>
    <message>
        <source>The score is the similarity of the neurons that agree on a placing. It is not a probability.</source>
        <translation>La puntuación es la similitud de las neuronas que concuerdan en una colocación. No es una probabilidad.</translation>
    </message>
    <message>
        <source>Mark the questioned print, then finish its analysis in the Case panel.</source>
        <translation>Marque la huella dubitada y finalice su análisis en el panel «Caso».</translation>
    </message>
</context>
<context>
    <name>ridgemark::ScorePlot</name>
    <message>
        <source>The score against the reference pairs</source>
        <translation>La puntuación frente a los pares de referencia</translation>
    </message>
    <message>
        <source>Each bar holds the middle 90% of the reference pairs&apos; scores, with a gap at the median.
Its whiskers reach the lowest and the highest. The upright line is this score.</source>
        <translation>Cada barra abarca el 90 % central de las puntuaciones de los pares de referencia, con un hueco en la mediana.
Sus bigotes llegan a la más baja y a la más alta. La línea vertical es esta puntuación.</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Dedos distintos</translation>
    </message>
    <message>
        <source>Same finger</source>
        <translation>Mismo dedo</translation>
    </message>
</context>
<context>
    <name>ridgemark::SearchPage</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>La galería</translation>
    </message>
    <message>
        <source>The open knowns</source>
        <translation>Las indubitadas abiertas</translation>
    </message>
    <message>
        <source>Guided SOM</source>
        <translation>SOM guiado</translation>
    </message>
    <message>
        <source>Guided SOM, without the index</source>
        <translation>SOM guiado, sin el índice</translation>
    </message>
    <message>
        <source>LVQ network</source>
        <translation>Red LVQ</translation>
    </message>
    <message>
        <source>LVQ network, as published</source>
        <translation>Red LVQ, según lo publicado</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Blocks around the core</source>
        <translation>Bloques alrededor del núcleo</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>&amp;Among</source>
        <translation>&amp;En</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Método</translation>
    </message>
    <message>
        <source>Open some known prints to search among.</source>
        <translation>Abra algunas huellas indubitadas entre las que buscar.</translation>
    </message>
    <message>
        <source>Open a gallery, or make a new one.</source>
        <translation>Abra una galería o cree una nueva.</translation>
    </message>
    <message>
        <source>The gallery is empty. Add prints to it on the Prints tab.</source>
        <translation>La galería está vacía. Añádale huellas en la pestaña «Huellas».</translation>
    </message>
    <message>
        <source>Open a questioned print to search with.</source>
        <translation>Abra una huella dubitada con la que buscar.</translation>
    </message>
    <message>
        <source>The search needs the prints to be analysed first.</source>
        <translation>La búsqueda requiere que las huellas estén analizadas.</translation>
    </message>
    <message>
        <source>Search with %1, as it is marked now.</source>
        <translation>Buscar con %1, tal como está marcada ahora.</translation>
    </message>
    <message>
        <source>The questioned print or its marks have changed. Search again.</source>
        <translation>La huella dubitada o sus marcas han cambiado. Vuelva a buscar.</translation>
    </message>
    <message>
        <source>The known prints or their marks have changed. Search again.</source>
        <translation>Las huellas indubitadas o sus marcas han cambiado. Vuelva a buscar.</translation>
    </message>
    <message>
        <source>Cannot assess. %1</source>
        <translation>No evaluable. %1</translation>
    </message>
    <message>
        <source>%1.  %2
Score %3
%4</source>
        <translation>%1.  %2
Puntuación %3
%4</translation>
    </message>
    <message>
        <source>The network always names its nearest class, even for a finger that it never saw.</source>
        <translation>La red siempre nombra su clase más cercana, incluso para un dedo que nunca vio.</translation>
    </message>
    <message>
        <source>Every search has a best candidate, even when the finger is not among the prints.</source>
        <translation>Toda búsqueda tiene un mejor candidato, aunque el dedo no esté entre las huellas.</translation>
    </message>
    <message>
        <source>%1. Prints searched: %2. Click a candidate to compare them.</source>
        <translation>%1. Huellas consultadas: %2. Pulse un candidato para cotejarlos.</translation>
    </message>
    <message>
        <source>Candidate %L1: %2</source>
        <translation>Candidato %L1: %2</translation>
    </message>
</context>
<context>
    <name>ridgemark::SearchRequestDialog</name>
    <message>
        <source>Latent Search File</source>
        <translation>Archivo de búsqueda de latentes</translation>
    </message>
    <message>
        <source>Write the File</source>
        <translation>Guardar el archivo</translation>
    </message>
    <message>
        <source>The receiving agency gives these. They take ASCII characters only.</source>
        <translation>Estos datos los facilita el organismo receptor. Solo admiten caracteres ASCII.</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caracteres</translation>
    </message>
    <message>
        <source>%1 to %2 characters</source>
        <translation>De %1 a %2 caracteres</translation>
    </message>
    <message>
        <source>&amp;To agency</source>
        <translation>&amp;Organismo de destino</translation>
    </message>
    <message>
        <source>&amp;From agency</source>
        <translation>O&amp;rganismo de origen</translation>
    </message>
    <message>
        <source>&amp;Attention</source>
        <translation>&amp;A la atención de</translation>
    </message>
    <message>
        <source>T&amp;ransaction number</source>
        <translation>&amp;Número de transacción</translation>
    </message>
    <message>
        <source>Case &amp;prefix</source>
        <translation>&amp;Prefijo del caso</translation>
    </message>
    <message>
        <source>Case &amp;number</source>
        <translation>Número del &amp;caso</translation>
    </message>
</context>
<context>
    <name>ridgemark::SelfTestDialog</name>
    <message>
        <source>Self-Test</source>
        <translation>Autocomprobación</translation>
    </message>
    <message>
        <source>&amp;Save Record…</source>
        <translation>&amp;Guardar el acta…</translation>
    </message>
    <message>
        <source>Save Self-Test Record</source>
        <translation>Guardar el acta de autocomprobación</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
</context>
<context>
    <name>ridgemark::ShortcutSheet</name>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Ampliar en el puntero</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Rueda o pellizco</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Space-drag or middle-drag</source>
        <translation>Espacio+arrastrar o botón central</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>Girar la vista</translation>
    </message>
    <message>
        <source>Hide all marks</source>
        <translation>Ocultar todas las marcas</translation>
    </message>
    <message>
        <source>Hold H</source>
        <translation>Mantener H</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>Mostrar el original</translation>
    </message>
    <message>
        <source>Nudge the selected marks; ten times as far</source>
        <translation>Empujar las marcas; diez veces más</translation>
    </message>
    <message>
        <source>Arrows; with Shift</source>
        <translation>Flechas; con Mayús</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Añadir a la selección</translation>
    </message>
    <message>
        <source>Shift-click or Shift-drag</source>
        <translation>Pulsar o arrastrar con Mayús</translation>
    </message>
    <message>
        <source>Aim or measure without snapping</source>
        <translation>Orientar o medir libremente</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Mantener Ctrl</translation>
    </message>
    <message>
        <source>Restore a rejected minutia</source>
        <translation>Restaurar un punto rechazado</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation>Teclas y gestos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>On a print</source>
        <translation>Sobre una huella</translation>
    </message>
    <message>
        <source>Alt-drag, or pan with Shift</source>
        <translation>Alt+arrastrar o Mayús+desplazar</translation>
    </message>
    <message>
        <source>Hold \ or W</source>
        <translation>Mantener W o \</translation>
    </message>
</context>
<context>
    <name>ridgemark::StepEditor</name>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Antihorario</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Spread the region&apos;s greys over the full range</source>
        <translation>Extender los grises de la región a todo el intervalo</translation>
    </message>
</context>
<context>
    <name>ridgemark::Timeline</name>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>Iteration %L1 of %L2  ·  %3</source>
        <translation>Iteración %L1 de %L2  ·  %3</translation>
    </message>
    <message>
        <source>Similarity %L1</source>
        <translation>Similitud %L1</translation>
    </message>
    <message>
        <source>RMSE %L1 px</source>
        <translation>RMSE %L1 px</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>el resultado</translation>
    </message>
    <message>
        <source>input applied</source>
        <translation>entrada aplicada</translation>
    </message>
    <message>
        <source>input not applied</source>
        <translation>entrada no aplicada</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>The start  ·  seeds to try: %L1</source>
        <translation>Inicio  ·  semillas por probar: %L1</translation>
    </message>
    <message>
        <source>Trying seed %L1 of %L2  ·  neurons settled: %L3</source>
        <translation>Semilla %L1 de %L2  ·  neuronas estables: %L3</translation>
    </message>
    <message>
        <source>The best seed grows  ·  neuron %L1 of %L2 settled</source>
        <translation>Crece la mejor semilla  ·  neurona %L1 de %L2 estable</translation>
    </message>
    <message>
        <source>The best seed grows  ·  neuron %L1 of %L2 found nothing</source>
        <translation>Crece la mejor semilla  ·  neurona %L1 de %L2 no halló nada</translation>
    </message>
    <message>
        <source>Out of date  ·  %1</source>
        <translation>Desactualizado  ·  %1</translation>
    </message>
    <message>
        <source>The result  ·  pairs on the best map: %L1</source>
        <translation>Resultado  ·  pares en el mejor mapa: %L1</translation>
    </message>
</context>
<context>
    <name>ridgemark::ToolBar</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The guided SOM takes any turn and any fragment.
The classic SOM is the published method.</source>
        <translation>El SOM guiado admite cualquier giro y cualquier fragmento.
El SOM clásico es el método publicado.</translation>
    </message>
    <message>
        <source>Guided SOM</source>
        <translation>SOM guiado</translation>
    </message>
    <message>
        <source>Classic SOM</source>
        <translation>SOM clásico</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>ridgemark::TransformDialog</name>
    <message>
        <source>Known Transform</source>
        <translation>Transformación conocida</translation>
    </message>
    <message>
        <source>Makes the known print from the questioned one. Red then shows the true positions, and the SOM&apos;s error is plotted.</source>
        <translation>Genera la huella indubitada a partir de la dubitada. El rojo muestra entonces las posiciones verdaderas, y se representa el error del SOM.</translation>
    </message>
    <message>
        <source>Affine-1</source>
        <translation>Afín-1</translation>
    </message>
    <message>
        <source>Affine-2</source>
        <translation>Afín-2</translation>
    </message>
    <message>
        <source>Your own values</source>
        <translation>Valores propios</translation>
    </message>
    <message>
        <source>&amp;Transform</source>
        <translation>&amp;Transformación</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Escala</translation>
    </message>
    <message>
        <source>T&amp;urn clockwise</source>
        <translation>&amp;Giro horario</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Shift &amp;right</source>
        <translation>&amp;Desplazar a la derecha</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Shift &amp;down</source>
        <translation>Desplazar &amp;hacia abajo</translation>
    </message>
    <message>
        <source>Make the Print</source>
        <translation>Generar la huella</translation>
    </message>
</context>
</TS>
