<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Actions</name>
    <message>
        <source>Open &amp;Questioned Print…</source>
        <translation>&amp;Spur öffnen…</translation>
    </message>
    <message>
        <source>Open a print in the left pane</source>
        <translation>Einen Abdruck im linken Feld öffnen</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Open &amp;Known Print…</source>
        <translation>&amp;Vergleichsabdruck öffnen…</translation>
    </message>
    <message>
        <source>Open a print in the right pane</source>
        <translation>Einen Abdruck im rechten Feld öffnen</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Example: &amp;Same Finger</source>
        <translation>Be&amp;ispiel: derselbe Finger</translation>
    </message>
    <message>
        <source>Open two synthetic impressions of one finger</source>
        <translation>Zwei synthetische Abdrücke eines Fingers öffnen</translation>
    </message>
    <message>
        <source>Same finger</source>
        <translation>Derselbe Finger</translation>
    </message>
    <message>
        <source>Example: &amp;Different Fingers</source>
        <translation>Beispiel: verschiedene &amp;Finger</translation>
    </message>
    <message>
        <source>Open synthetic impressions of two fingers</source>
        <translation>Synthetische Abdrücke zweier Finger öffnen</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Verschiedene Finger</translation>
    </message>
    <message>
        <source>Example: A &amp;Poor Mark</source>
        <translation>B&amp;eispiel: schwache Spur</translation>
    </message>
    <message>
        <source>Open a faded synthetic fragment, and a print of the same finger</source>
        <translation>Ein blasses synthetisches Fragment und einen Abdruck desselben Fingers öffnen</translation>
    </message>
    <message>
        <source>A poor mark</source>
        <translation>Schwache Spur</translation>
    </message>
    <message>
        <source>&amp;Open Case…</source>
        <translation>F&amp;all öffnen…</translation>
    </message>
    <message>
        <source>Open a case or a blind package</source>
        <translation>Einen Fall oder ein Blindpaket öffnen</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>Spei&amp;chern</translation>
    </message>
    <message>
        <source>Keep this work as a case. From then on, every edit is saved at once</source>
        <translation>Diese Arbeit als Fall speichern. Danach wird jede Änderung sofort gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Go on in a copy of the case, with all of its history</source>
        <translation>In einer Kopie des Falls mit dem gesamten Verlauf weiterarbeiten</translation>
    </message>
    <message>
        <source>C&amp;lose Case</source>
        <translation>Fall sc&amp;hließen</translation>
    </message>
    <message>
        <source>Empty the window for other work</source>
        <translation>Das Fenster für eine andere Arbeit leeren</translation>
    </message>
    <message>
        <source>Repor&amp;t…</source>
        <translation>Be&amp;richt…</translation>
    </message>
    <message>
        <source>Write the report as a PDF</source>
        <translation>Den Bericht als PDF erstellen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>&amp;Import Minutiae…</source>
        <translation>&amp;Minuzien importieren…</translation>
    </message>
    <message>
        <source>Put a file&apos;s minutiae in place of the machine&apos;s on the active print</source>
        <translation>Im aktiven Abdruck die maschinellen Minuzien durch die einer Datei ersetzen</translation>
    </message>
    <message>
        <source>Use the &amp;File&apos;s Own Minutiae</source>
        <translation>Mi&amp;nuzien aus der Bilddatei verwenden</translation>
    </message>
    <message>
        <source>Put the minutiae that came with the active print in place of the machine&apos;s</source>
        <translation>Die maschinellen Minuzien durch die mit dem aktiven Abdruck gelieferten ersetzen</translation>
    </message>
    <message>
        <source>Export &amp;Minutiae…</source>
        <translation>Minu&amp;zien exportieren…</translation>
    </message>
    <message>
        <source>Save the active print&apos;s marks as a latent search file, a template or a table</source>
        <translation>Die Markierungen des aktiven Abdrucks als Recherchedatei, Template oder Tabelle speichern</translation>
    </message>
    <message>
        <source>Export Ima&amp;ge…</source>
        <translation>Bil&amp;d exportieren…</translation>
    </message>
    <message>
        <source>Save the active print&apos;s original pixels as PNG or TIFF</source>
        <translation>Die Originalpixel des aktiven Abdrucks als PNG oder TIFF speichern</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>Vergleichs&amp;tafel exportieren…</translation>
    </message>
    <message>
        <source>Save both prints with their numbered pairs as PNG, SVG or PDF</source>
        <translation>Beide Abdrücke mit den nummerierten Paaren als PNG, SVG oder PDF speichern</translation>
    </message>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>Vergleichstafel &amp;kopieren</translation>
    </message>
    <message>
        <source>Put both prints with their numbered pairs on the clipboard</source>
        <translation>Beide Abdrücke mit den nummerierten Paaren in die Zwischenablage kopieren</translation>
    </message>
    <message>
        <source>Q&amp;uit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close Ridgemark</source>
        <translation>Ridgemark schließen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Die Änderung erneut ausführen</translation>
    </message>
    <message>
        <source>Select A&amp;ll Minutiae</source>
        <translation>&amp;Alle Minuzien auswählen</translation>
    </message>
    <message>
        <source>Select every minutia of the print in the active pane</source>
        <translation>Alle Minuzien des Abdrucks im aktiven Feld auswählen</translation>
    </message>
    <message>
        <source>Change &amp;Type</source>
        <translation>&amp;Typ ändern</translation>
    </message>
    <message>
        <source>Switch the selected minutiae from ending to bifurcation to unknown</source>
        <translation>Die gewählten Minuzien zwischen Endung, Gabelung und unbekannt umschalten</translation>
    </message>
    <message>
        <source>Aim &amp;Anticlockwise</source>
        <translation>&amp;Nach links ausrichten</translation>
    </message>
    <message>
        <source>Turn the selected minutiae by 5 degrees</source>
        <translation>Die gewählten Minuzien um 5 Grad drehen</translation>
    </message>
    <message>
        <source>Aim &amp;Clockwise</source>
        <translation>Na&amp;ch rechts ausrichten</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the selected marks</source>
        <translation>Die gewählten Markierungen löschen</translation>
    </message>
    <message>
        <source>R&amp;estore Rejected Minutia</source>
        <translation>&amp;Verworfene Minuzie wiederherstellen</translation>
    </message>
    <message>
        <source>Make the selected rejected minutia one of your own</source>
        <translation>Die gewählte verworfene Minuzie als eigene übernehmen</translation>
    </message>
    <message>
        <source>Clear the &amp;Machine&apos;s Marks</source>
        <translation>&amp;Maschinelle Markierungen entfernen</translation>
    </message>
    <message>
        <source>Set aside the machine&apos;s marks on this print, except those that you changed, graded or paired</source>
        <translation>Die maschinellen Markierungen dieses Abdrucks beiseitelegen, außer den von Ihnen geänderten, eingestuften oder zugeordneten</translation>
    </message>
    <message>
        <source>Confidence: &amp;Green</source>
        <translation>&amp;Sicherheit: Grün</translation>
    </message>
    <message>
        <source>You are highly confident of the selected minutiae</source>
        <translation>Sie sind sich der gewählten Minuzien sehr sicher</translation>
    </message>
    <message>
        <source>Confidence: &amp;Yellow</source>
        <translation>Sicherheit: &amp;Gelb</translation>
    </message>
    <message>
        <source>You are moderately confident of the selected minutiae</source>
        <translation>Sie sind sich der gewählten Minuzien mäßig sicher</translation>
    </message>
    <message>
        <source>Confidence: Red</source>
        <translation>Sicherheit: Rot</translation>
    </message>
    <message>
        <source>You have little confidence in the selected minutiae</source>
        <translation>Sie sind sich der gewählten Minuzien wenig sicher</translation>
    </message>
    <message>
        <source>Confidence: &amp;Orange</source>
        <translation>Sicherheit: &amp;Orange</translation>
    </message>
    <message>
        <source>You saw the selected minutiae only after you saw the known print</source>
        <translation>Sie haben die gewählten Minuzien erst nach dem Vergleichsabdruck gesehen</translation>
    </message>
    <message>
        <source>Confidence: &amp;Not Graded</source>
        <translation>Sicherheit: nicht &amp;eingestuft</translation>
    </message>
    <message>
        <source>Take the grade off the selected minutiae</source>
        <translation>Die Einstufung der gewählten Minuzien entfernen</translation>
    </message>
    <message>
        <source>&amp;New Print from This Image</source>
        <translation>&amp;Neuer Abdruck aus diesem Bild</translation>
    </message>
    <message>
        <source>Take another print from the same photograph or card</source>
        <translation>Einen weiteren Abdruck aus demselben Foto oder Fingerabdruckblatt entnehmen</translation>
    </message>
    <message>
        <source>New Print</source>
        <translation>Neuer Abdruck</translation>
    </message>
    <message>
        <source>La&amp;bel</source>
        <translation>&amp;Bezeichnung</translation>
    </message>
    <message>
        <source>Name the print in the active pane</source>
        <translation>Den Abdruck im aktiven Feld benennen</translation>
    </message>
    <message>
        <source>Clear Re&amp;gion</source>
        <translation>&amp;Ausschnitt aufheben</translation>
    </message>
    <message>
        <source>Analyse the whole image</source>
        <translation>Das ganze Bild analysieren</translation>
    </message>
    <message>
        <source>Remo&amp;ve Print</source>
        <translation>Abdruck &amp;entfernen</translation>
    </message>
    <message>
        <source>Take the print in the active pane out of the window. Its file stays</source>
        <translation>Den Abdruck im aktiven Feld aus dem Fenster nehmen. Seine Datei bleibt erhalten</translation>
    </message>
    <message>
        <source>&amp;Previous Known</source>
        <translation>&amp;Voriger Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Show the previous known print</source>
        <translation>Den vorigen Vergleichsabdruck zeigen</translation>
    </message>
    <message>
        <source>Ne&amp;xt Known</source>
        <translation>Nä&amp;chster Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Show the next known print</source>
        <translation>Den nächsten Vergleichsabdruck zeigen</translation>
    </message>
    <message>
        <source>Colour &amp;Channel</source>
        <translation>&amp;Farbkanal</translation>
    </message>
    <message>
        <source>Use the red, green or blue channel alone</source>
        <translation>Nur den Rot-, Grün- oder Blaukanal verwenden</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Tonwerte</translation>
    </message>
    <message>
        <source>Set black, white and gamma over the histogram</source>
        <translation>Schwarz, Weiß und Gamma am Histogramm einstellen</translation>
    </message>
    <message>
        <source>L&amp;ocal Contrast</source>
        <translation>&amp;Lokaler Kontrast</translation>
    </message>
    <message>
        <source>Even out faint and heavy parts</source>
        <translation>Blasse und kräftige Stellen ausgleichen</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Invertieren</translation>
    </message>
    <message>
        <source>Swap light and dark</source>
        <translation>Hell und Dunkel vertauschen</translation>
    </message>
    <message>
        <source>Ro&amp;tate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turn the print by any angle</source>
        <translation>Den Abdruck um einen beliebigen Winkel drehen</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Links und rechts vertauschen</translation>
    </message>
    <message>
        <source>Set &amp;Resolution…</source>
        <translation>A&amp;uflösung festlegen…</translation>
    </message>
    <message>
        <source>State the resolution of the print in the active pane</source>
        <translation>Die Auflösung des Abdrucks im aktiven Feld angeben</translation>
    </message>
    <message>
        <source>&amp;Analyse Again</source>
        <translation>E&amp;rneut analysieren</translation>
    </message>
    <message>
        <source>Analyse the print in the active pane again, keeping your corrections</source>
        <translation>Den Abdruck im aktiven Feld erneut analysieren; Ihre Korrekturen bleiben erhalten</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Enlarge the print</source>
        <translation>Den Abdruck größer zeigen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
    <message>
        <source>Shrink the print</source>
        <translation>Den Abdruck kleiner zeigen</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Ei&amp;npassen</translation>
    </message>
    <message>
        <source>Show the print&apos;s region, or all of an image that has none</source>
        <translation>Den Ausschnitt des Abdrucks zeigen oder, ohne Ausschnitt, das ganze Bild</translation>
    </message>
    <message>
        <source>&amp;Whole Image</source>
        <translation>&amp;Ganzes Bild</translation>
    </message>
    <message>
        <source>Show all of the photograph or card</source>
        <translation>Das ganze Foto oder Fingerabdruckblatt zeigen</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>&amp;Tatsächliche Pixel</translation>
    </message>
    <message>
        <source>Show one pixel of the print on each pixel of the screen</source>
        <translation>Jedes Pixel des Abdrucks auf einem Pixel des Bildschirms zeigen</translation>
    </message>
    <message>
        <source>Reset &amp;Rotation</source>
        <translation>&amp;Drehung zurücksetzen</translation>
    </message>
    <message>
        <source>Undo any turning of the view</source>
        <translation>Jede Drehung der Ansicht aufheben</translation>
    </message>
    <message>
        <source>Other &amp;Pane</source>
        <translation>&amp;Anderes Feld</translation>
    </message>
    <message>
        <source>Make the other pane the active one</source>
        <translation>Das andere Feld aktivieren</translation>
    </message>
    <message>
        <source>&amp;Link the Views</source>
        <translation>Ansichten &amp;koppeln</translation>
    </message>
    <message>
        <source>Pan, zoom and turn both prints together</source>
        <translation>Beide Abdrücke gemeinsam verschieben, zoomen und drehen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Koppeln</translation>
    </message>
    <message>
        <source>Same &amp;Scale</source>
        <translation>Gleicher &amp;Maßstab</translation>
    </message>
    <message>
        <source>Keep a millimetre the same length in both panes</source>
        <translation>Einen Millimeter in beiden Feldern gleich lang halten</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>E&amp;benen</translation>
    </message>
    <message>
        <source>Show or hide the layers and the legend</source>
        <translation>Ebenen und Legende ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Prin&amp;t and Adjustments</source>
        <translation>Abd&amp;ruck und Anpassungen</translation>
    </message>
    <message>
        <source>Show or hide the print&apos;s label and adjustments</source>
        <translation>Bezeichnung und Anpassungen des Abdrucks ein- oder ausblenden</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translation>Ergebni&amp;s</translation>
    </message>
    <message>
        <source>Show or hide the result</source>
        <translation>Das Ergebnis ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Show or hide the table of pairs</source>
        <translation>Die Tabelle der Paare ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Minutiae</source>
        <translation>Min&amp;uzien</translation>
    </message>
    <message>
        <source>Show or hide the table of minutiae</source>
        <translation>Die Tabelle der Minuzien ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Case Panel</source>
        <translation>&amp;Fallübersicht</translation>
    </message>
    <message>
        <source>Show or hide the stages of the examination</source>
        <translation>Die Phasen der Untersuchung ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Light T&amp;heme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Switch between the dark and the light theme</source>
        <translation>Zwischen dunklem und hellem Design wechseln</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Run the SOM on the two prints, with the marks as corrected</source>
        <translation>Die SOM mit den korrigierten Markierungen auf beide Abdrücke anwenden</translation>
    </message>
    <message>
        <source>Try the &amp;Mirrored Reading</source>
        <translation>&amp;Auch gespiegelt versuchen</translation>
    </message>
    <message>
        <source>Compare again, reading the questioned print as a mirror image too</source>
        <translation>Erneut vergleichen und die Spur dabei auch als Spiegelbild lesen</translation>
    </message>
    <message>
        <source>Try Mirrored</source>
        <translation>Gespiegelt versuchen</translation>
    </message>
    <message>
        <source>Compare After E&amp;very Edit</source>
        <translation>&amp;Nach jeder Änderung vergleichen</translation>
    </message>
    <message>
        <source>Keep the result up to date as you work</source>
        <translation>Das Ergebnis während der Arbeit aktuell halten</translation>
    </message>
    <message>
        <source>Use the C&amp;lassic SOM</source>
        <translation>&amp;Klassische SOM verwenden</translation>
    </message>
    <message>
        <source>Compare by the published SOM in place of the guided one</source>
        <translation>Mit der veröffentlichten statt mit der geführten SOM vergleichen</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Stop the work in progress</source>
        <translation>Die laufende Arbeit abbrechen</translation>
    </message>
    <message>
        <source>Known &amp;Transform…</source>
        <translation>Bekannte &amp;Transformation…</translation>
    </message>
    <message>
        <source>Make the known print from the questioned one, so that the truth is known</source>
        <translation>Den Vergleichsabdruck aus der Spur erzeugen, sodass die wahren Positionen bekannt sind</translation>
    </message>
    <message>
        <source>Known Transform</source>
        <translation>Bekannte Transformation</translation>
    </message>
    <message>
        <source>Turn the &amp;Known to Match</source>
        <translation>V&amp;ergleichsabdruck ausrichten</translation>
    </message>
    <message>
        <source>Show the known print at the angle, scale and place of the questioned one</source>
        <translation>Den Vergleichsabdruck in Winkel, Maßstab und Lage der Spur zeigen</translation>
    </message>
    <message>
        <source>Turn to Match</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>&amp;Ghost Cursor</source>
        <translation>&amp;Mitlaufender Zeiger</translation>
    </message>
    <message>
        <source>Show the corresponding place in the other pane</source>
        <translation>Die entsprechende Stelle im anderen Feld zeigen</translation>
    </message>
    <message>
        <source>Overlay: Bl&amp;end</source>
        <translation>Übe&amp;rlagerung: Mischen</translation>
    </message>
    <message>
        <source>Lay the known print, warped, half transparent over the questioned one</source>
        <translation>Den entzerrten Vergleichsabdruck halbtransparent über die Spur legen</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Overlay: Fl&amp;icker</source>
        <translation>Überlager&amp;ung: Blinken</translation>
    </message>
    <message>
        <source>Show the questioned print and the warped known one in turn</source>
        <translation>Spur und entzerrten Vergleichsabdruck abwechselnd zeigen</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>Overlay: S&amp;wipe</source>
        <translation>Überlagerung: &amp;Wischen</translation>
    </message>
    <message>
        <source>Show the warped known print to the right of the pointer</source>
        <translation>Den entzerrten Vergleichsabdruck rechts vom Zeiger zeigen</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Wischen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Ab&amp;spielen</translation>
    </message>
    <message>
        <source>Play or pause the SOM&apos;s run</source>
        <translation>Den Lauf der SOM abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>&amp;Zum Anfang</translation>
    </message>
    <message>
        <source>Show the map before any input</source>
        <translation>Die Karte vor der ersten Eingabe zeigen</translation>
    </message>
    <message>
        <source>Go back to the last input that moved the map</source>
        <translation>Zur letzten Eingabe zurückgehen, die die Karte bewegt hat</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>S&amp;chritt zurück</translation>
    </message>
    <message>
        <source>Show the previous step</source>
        <translation>Den vorigen Schritt zeigen</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Sc&amp;hritt vor</translation>
    </message>
    <message>
        <source>Show the next step</source>
        <translation>Den nächsten Schritt zeigen</translation>
    </message>
    <message>
        <source>Next &amp;Applied Update</source>
        <translation>Nächste w&amp;irksame Eingabe</translation>
    </message>
    <message>
        <source>Go on to the next input that moved the map</source>
        <translation>Zur nächsten Eingabe gehen, die die Karte bewegt hat</translation>
    </message>
    <message>
        <source>Go to &amp;Result</source>
        <translation>Zum Er&amp;gebnis</translation>
    </message>
    <message>
        <source>Show the step that gave the score</source>
        <translation>Den Schritt zeigen, der den Vergleichswert ergab</translation>
    </message>
    <message>
        <source>&amp;Next Pair</source>
        <translation>&amp;Nächstes Paar</translation>
    </message>
    <message>
        <source>Select the next pair, and centre both panes on it</source>
        <translation>Das nächste Paar wählen und beide Felder darauf zentrieren</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pair</source>
        <translation>&amp;Voriges Paar</translation>
    </message>
    <message>
        <source>Select the previous pair, and centre both panes on it</source>
        <translation>Das vorige Paar wählen und beide Felder darauf zentrieren</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>Make the machine&apos;s pair one of your own</source>
        <translation>Das maschinelle Paar als eigenes übernehmen</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>V&amp;erwerfen</translation>
    </message>
    <message>
        <source>Record that the machine&apos;s pair is wrong</source>
        <translation>Festhalten, dass das maschinelle Paar falsch ist</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Fixieren</translation>
    </message>
    <message>
        <source>Give this pair to the guided SOM as a seed when you compare again</source>
        <translation>Dieses Paar der geführten SOM beim nächsten Vergleich als Keim vorgeben</translation>
    </message>
    <message>
        <source>N&amp;umber…</source>
        <translation>N&amp;ummer…</translation>
    </message>
    <message>
        <source>Give the pair another number</source>
        <translation>Dem Paar eine andere Nummer geben</translation>
    </message>
    <message>
        <source>&amp;Break</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Take back your decision about this pair</source>
        <translation>Ihre Entscheidung über dieses Paar zurücknehmen</translation>
    </message>
    <message>
        <source>Accept A&amp;ll</source>
        <translation>Alle anne&amp;hmen</translation>
    </message>
    <message>
        <source>Accept every pair of the machine&apos;s that you have not decided</source>
        <translation>Alle maschinellen Paare annehmen, über die Sie noch nicht entschieden haben</translation>
    </message>
    <message>
        <source>&amp;Search the Gallery</source>
        <translation>&amp;In der Sammlung suchen</translation>
    </message>
    <message>
        <source>List the gallery&apos;s prints that are most like the questioned one, as marked</source>
        <translation>Die Abdrücke der Sammlung auflisten, die der Spur mit ihren Markierungen am ähnlichsten sind</translation>
    </message>
    <message>
        <source>Search the Open &amp;Knowns</source>
        <translation>In den &amp;offenen Vergleichsabdrücken suchen</translation>
    </message>
    <message>
        <source>Rank the open known prints against the questioned one, as marked</source>
        <translation>Die offenen Vergleichsabdrücke nach Ähnlichkeit zur Spur mit ihren Markierungen ordnen</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Sammlung…</translation>
    </message>
    <message>
        <source>Open or make a gallery, and add, rename or remove its prints</source>
        <translation>Eine Sammlung öffnen oder anlegen und Abdrücke hinzufügen, umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>&amp;Evaluate a Method…</source>
        <translation>&amp;Verfahren evaluieren…</translation>
    </message>
    <message>
        <source>Measure a method&apos;s errors on a folder of prints</source>
        <translation>Die Fehler eines Verfahrens an einem Ordner mit Abdrücken messen</translation>
    </message>
    <message>
        <source>&amp;Details…</source>
        <translation>&amp;Falldaten…</translation>
    </message>
    <message>
        <source>Name the case and the examiner. This begins an examination</source>
        <translation>Fall und Gutachter benennen. Damit beginnt eine Untersuchung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Falldaten</translation>
    </message>
    <message>
        <source>&amp;Notes…</source>
        <translation>&amp;Notizen…</translation>
    </message>
    <message>
        <source>Write the item and the notes of the print in the active pane</source>
        <translation>Asservat und Notizen zum Abdruck im aktiven Feld eintragen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>&amp;Finish Analysis…</source>
        <translation>&amp;Analyse abschließen…</translation>
    </message>
    <message>
        <source>Decide on the questioned print&apos;s value, take the snapshot and show the known prints</source>
        <translation>Über die Brauchbarkeit der Spur entscheiden, den Stand festhalten und die Vergleichsabdrücke zeigen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>D&amp;ifference</source>
        <translation>A&amp;bweichung</translation>
    </message>
    <message>
        <source>The other print is clear here, and lacks the selected minutiae</source>
        <translation>Der andere Abdruck ist hier deutlich, und die gewählten Minuzien fehlen ihm</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>&amp;Outside the Area</source>
        <translation>A&amp;ußerhalb des Bereichs</translation>
    </message>
    <message>
        <source>The other print does not show where the selected minutiae would be</source>
        <translation>Der andere Abdruck zeigt die Stelle nicht, an der die gewählten Minuzien lägen</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>C&amp;hanges Since the Analysis</source>
        <translation>Änderungen &amp;seit der Analyse</translation>
    </message>
    <message>
        <source>Show where moved and deleted minutiae were in the snapshot</source>
        <translation>Zeigen, wo verschobene und gelöschte Minuzien am Ende der Analyse lagen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>&amp;Conclude…</source>
        <translation>B&amp;efund festhalten…</translation>
    </message>
    <message>
        <source>Record or amend your conclusion on the two prints</source>
        <translation>Ihren Befund zu den beiden Abdrücken festhalten oder berichtigen</translation>
    </message>
    <message>
        <source>Conclude</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>&amp;Send a Blind Package…</source>
        <translation>Blin&amp;dpaket senden…</translation>
    </message>
    <message>
        <source>Write a case for a second examiner, with the originals and none of your work</source>
        <translation>Einen Fall für einen Zweitgutachter schreiben, mit den Originalen und ohne Ihre Arbeit</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>&amp;Bring Back a Verification…</source>
        <translation>&amp;Verifizierung einlesen…</translation>
    </message>
    <message>
        <source>Take in a blind package that the verifier has worked in</source>
        <translation>Ein vom Zweitgutachter bearbeitetes Blindpaket übernehmen</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Show the &amp;Verification</source>
        <translation>Verifizierung &amp;zeigen</translation>
    </message>
    <message>
        <source>Show your marks and conclusion beside the verifier&apos;s</source>
        <translation>Ihre Markierungen und Ihren Befund neben denen des Zweitgutachters zeigen</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>Ve&amp;rlauf</translation>
    </message>
    <message>
        <source>List who did what, and when</source>
        <translation>Auflisten, wer wann was getan hat</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>Click a mark, or drag a box around several. Drag a mark to move it, and its handle to aim it</source>
        <translation>Markierung anklicken oder Rahmen um mehrere ziehen. Ziehen verschiebt sie, ihr Griff richtet sie aus</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>&amp;Lasso</translation>
    </message>
    <message>
        <source>Draw around the minutiae to select</source>
        <translation>Die zu wählenden Minuzien umfahren</translation>
    </message>
    <message>
        <source>&amp;Ending</source>
        <translation>&amp;Endung</translation>
    </message>
    <message>
        <source>Press to place a ridge ending, and drag to aim it along the ridges. Hold Ctrl to aim freely</source>
        <translation>Drücken setzt eine Endung, Ziehen richtet sie entlang der Leisten aus. Mit Strg frei ausrichten</translation>
    </message>
    <message>
        <source>&amp;Bifurcation</source>
        <translation>&amp;Gabelung</translation>
    </message>
    <message>
        <source>Press to place a bifurcation, and drag to aim it along the ridges. Hold Ctrl to aim freely</source>
        <translation>Drücken setzt eine Gabelung, Ziehen richtet sie entlang der Leisten aus. Mit Strg frei ausrichten</translation>
    </message>
    <message>
        <source>Type &amp;Unknown</source>
        <translation>&amp;Typ unbekannt</translation>
    </message>
    <message>
        <source>Press to place a minutia of unknown type, and drag to aim it. Hold Ctrl to aim freely</source>
        <translation>Drücken setzt eine Minuzie unbekannten Typs, Ziehen richtet sie aus. Mit Strg frei ausrichten</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Kern</translation>
    </message>
    <message>
        <source>Click to put the core there, or with Shift to add another</source>
        <translation>Ein Klick setzt den Kern dorthin; mit Umschalt kommt ein weiterer hinzu</translation>
    </message>
    <message>
        <source>&amp;Delta</source>
        <translation>&amp;Delta</translation>
    </message>
    <message>
        <source>Click to mark a delta</source>
        <translation>Ein Klick markiert ein Delta</translation>
    </message>
    <message>
        <source>&amp;Pair</source>
        <translation>&amp;Paar</translation>
    </message>
    <message>
        <source>Click a minutia on one print, then the same one on the other</source>
        <translation>Eine Minuzie im einen Abdruck anklicken, dann dieselbe im anderen</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>A&amp;usschnitt</translation>
    </message>
    <message>
        <source>Drag a rectangle around the print, or click its corners and press Return</source>
        <translation>Ein Rechteck um den Abdruck ziehen oder seine Ecken anklicken und die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Drag, or click twice, to measure a length and count the ridges between two marks</source>
        <translation>Ziehen oder zweimal klicken, um eine Länge zu messen und die Leisten zwischen zwei Markierungen zu zählen</translation>
    </message>
    <message>
        <source>C&amp;alibrate</source>
        <translation>Kali&amp;brieren</translation>
    </message>
    <message>
        <source>Click two points on the ruler, then give the distance between them</source>
        <translation>Zwei Punkte auf dem Maßstab anklicken, dann ihren Abstand angeben</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>&amp;Tasten und Gesten</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>Alle Tastenkürzel auflisten</translation>
    </message>
    <message>
        <source>&amp;About Ridgemark</source>
        <translation>Über &amp;Ridgemark</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>&amp;Abdruck</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>P&amp;airs</source>
        <translation>&amp;Paare</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>&amp;Recherche</translation>
    </message>
    <message>
        <source>Ca&amp;se</source>
        <translation>&amp;Fall</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Open the manual, which needs no network</source>
        <translation>Das Handbuch öffnen; es benötigt kein Netzwerk</translation>
    </message>
    <message>
        <source>&amp;Self-Test</source>
        <translation>&amp;Selbsttest</translation>
    </message>
    <message>
        <source>Check each stage and method against known answers</source>
        <translation>Jede Verarbeitungsstufe und jedes Verfahren an bekannten Antworten prüfen</translation>
    </message>
    <message>
        <source>Previous Applied &amp;Update</source>
        <translation>V&amp;orige wirksame Eingabe</translation>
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
        <translation>Zeile %L1, Spalte %L2</translation>
    </message>
    <message>
        <source>Orientation %L1°</source>
        <translation>Richtung %L1°</translation>
    </message>
    <message>
        <source>No prevailing direction</source>
        <translation>Keine vorherrschende Richtung</translation>
    </message>
    <message>
        <source>%L1° from the other print</source>
        <translation>%L1° zum anderen Abdruck</translation>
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
        <translation>Änderung an %1 zurückgenommen</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>%1 at %2, %3 deleted</source>
        <translation>%1 bei %2, %3 gelöscht</translation>
    </message>
    <message>
        <source>taken out of the case</source>
        <translation>aus dem Fall entfernt</translation>
    </message>
    <message>
        <source>whole image</source>
        <translation>ganzes Bild</translation>
    </message>
    <message>
        <source>%L1 ppi</source>
        <translation>%L1 ppi</translation>
    </message>
    <message>
        <source>minutia</source>
        <translation>Minuzie</translation>
    </message>
    <message>
        <source>core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>other machine marks set aside</source>
        <translation>übrige maschinelle Markierungen beiseitegelegt</translation>
    </message>
    <message>
        <source>machine marks brought back</source>
        <translation>maschinelle Markierungen zurückgeholt</translation>
    </message>
    <message>
        <source>pair withdrawn</source>
        <translation>Paar zurückgenommen</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>pair rejected</source>
        <translation>Paar verworfen</translation>
    </message>
    <message>
        <source>minutiae found: %1</source>
        <translation>gefundene Minuzien: %1</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>note withdrawn</source>
        <translation>Vermerk zurückgenommen</translation>
    </message>
    <message>
        <source>alterations found: %1</source>
        <translation>festgestellte Veränderungen: %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Support for different sources</source>
        <translation>Spricht für verschiedene Verursacher</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Nicht entscheidbar</translation>
    </message>
    <message>
        <source>Support for the same source</source>
        <translation>Spricht für denselben Verursacher</translation>
    </message>
    <message>
        <source>Identification</source>
        <translation>Identifizierung</translation>
    </message>
    <message>
        <source>Three levels: exclusion, inconclusive, identification</source>
        <translation>Drei Stufen: Ausschluss, nicht entscheidbar, Identifizierung</translation>
    </message>
    <message>
        <source>Five levels: also support for either</source>
        <translation>Fünf Stufen: zusätzlich „spricht für“ in beide Richtungen</translation>
    </message>
    <message>
        <source>Of value for identification</source>
        <translation>Zur Identifizierung brauchbar</translation>
    </message>
    <message>
        <source>Of value for exclusion only</source>
        <translation>Nur zum Ausschluss brauchbar</translation>
    </message>
    <message>
        <source>Of no value</source>
        <translation>Nicht brauchbar</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Outside the area</source>
        <translation>Außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>Spurenträger</translation>
    </message>
    <message>
        <source>Development</source>
        <translation>Sichtbarmachung</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Grundmuster</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>None recorded</source>
        <translation>Keiner festgehalten</translation>
    </message>
    <message>
        <source>%1 (amended)</source>
        <translation>%1 (berichtigt)</translation>
    </message>
    <message>
        <source>Only the verifier gave a conclusion.</source>
        <translation>Nur der Zweitgutachter hat einen Befund abgegeben.</translation>
    </message>
    <message>
        <source>The conclusions differ.</source>
        <translation>Die Befunde weichen voneinander ab.</translation>
    </message>
    <message>
        <source>The conclusions agree, but the examiner concluded after the verification came back.</source>
        <translation>Die Befunde stimmen überein, aber der Gutachter hat seinen erst nach Eingang der Verifizierung festgehalten.</translation>
    </message>
    <message>
        <source>The conclusions agree.</source>
        <translation>Die Befunde stimmen überein.</translation>
    </message>
    <message>
        <source>The conclusions differed, and agree since the examiner&apos;s amendment.</source>
        <translation>Die Befunde wichen voneinander ab und stimmen seit der Berichtigung durch den Gutachter überein.</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>%1, and %2 more changes</source>
        <translation>%1 und %2 weitere Änderungen</translation>
    </message>
    <message>
        <source>region of %1 × %2 at %3, %4</source>
        <translation>Ausschnitt von %1 × %2 bei %3, %4</translation>
    </message>
    <message>
        <source>The verifier gave no conclusion on these prints.</source>
        <translation>Der Zweitgutachter hat zu diesen Abdrücken keinen Befund abgegeben.</translation>
    </message>
    <message>
        <source>%1; pairs or notes edited since</source>
        <translation>%1; Paare oder Vermerke seither geändert</translation>
    </message>
    <message>
        <source>another part of %1&apos;s image (around %2, %3)</source>
        <translation>anderer Teil des Bildes von %1 (um %2, %3)</translation>
    </message>
    <message>
        <source>The verifier concluded on %1: %2.</source>
        <translation>Befund des Zweitgutachters (%1): %2.</translation>
    </message>
    <message>
        <source>The conclusions differ, since the two examiners&apos; pairs lie in different places.</source>
        <translation>Die Befunde weichen voneinander ab, da die Paare der beiden Gutachter an verschiedenen Stellen liegen.</translation>
    </message>
    <message>
        <source>The conclusions agree, but the verifier&apos;s was given after the package first came back.</source>
        <translation>Die Befunde stimmen überein, doch der des Zweitgutachters entstand, nachdem das Paket erstmals eingelesen wurde.</translation>
    </message>
    <message>
        <source>another print (%1)</source>
        <translation>anderer Abdruck (%1)</translation>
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
        <translation>Endung</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Gabelung</translation>
    </message>
    <message>
        <source>Type unknown</source>
        <translation>Typ unbekannt</translation>
    </message>
    <message>
        <source>Marked by the examiner</source>
        <translation>Vom Gutachter markiert</translation>
    </message>
    <message>
        <source>The SOM&apos;s estimate</source>
        <translation>Schätzung der SOM</translation>
    </message>
    <message>
        <source>Marked after the analysis</source>
        <translation>Nach der Analyse markiert</translation>
    </message>
    <message>
        <source>Ridgemark %1</source>
        <translation>Ridgemark %1</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Bild: %1</translation>
    </message>
    <message>
        <source>Turned %L1° anticlockwise</source>
        <translation>Um %L1° gegen den Uhrzeigersinn gedreht</translation>
    </message>
    <message>
        <source>Turned %L1° clockwise</source>
        <translation>Um %L1° im Uhrzeigersinn gedreht</translation>
    </message>
    <message>
        <source>No pairs are marked. Both prints are at one scale.</source>
        <translation>Es sind keine Paare markiert. Beide Abdrücke haben denselben Maßstab.</translation>
    </message>
    <message>
        <source>Pairs made or accepted by the examiner: %L1. Both prints are at one scale.</source>
        <translation>Vom Gutachter gebildete oder angenommene Paare: %L1. Beide Abdrücke haben denselben Maßstab.</translation>
    </message>
    <message>
        <source>Pairs proposed by the machine, which finds some on different fingers too: %L1. Both prints are at one scale.</source>
        <translation>Vorgeschlagene Paare der Maschine, die auch bei verschiedenen Fingern welche findet: %L1. Beide Abdrücke haben denselben Maßstab.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>Ridgemark, a forensic fingerprint workbench</source>
        <translation>Ridgemark, ein Arbeitsplatz für die forensische Daktyloskopie</translation>
    </message>
    <message>
        <source>Example:
  %1</source>
        <translation>Beispiel:
  %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>EER %</source>
        <translation>EER %</translation>
    </message>
    <message>
        <source>FNMR % at FMR 0.1%</source>
        <translation>FNMR % bei FMR 0,1 %</translation>
    </message>
    <message>
        <source>% placed in top 1%</source>
        <translation>% im obersten 1 %</translation>
    </message>
    <message>
        <source>% placed in top 0.1%</source>
        <translation>% im obersten 0,1 %</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Refit the guided SOM&apos;s weights and rebuild the score&apos;s reference tables</source>
        <translation>Die Gewichte der geführten SOM neu anpassen und die Referenztabellen neu erstellen</translation>
    </message>
    <message>
        <source>Folders of images named FINGER_IMPRESSION</source>
        <translation>Ordner mit Bildern, benannt als FINGER_ABDRUCK</translation>
    </message>
    <message>
        <source>What results call these prints (default: the folders&apos; names)</source>
        <translation>Name dieser Abdrücke in Ergebnissen (Vorgabe: die Namen der Ordner)</translation>
    </message>
    <message>
        <source>Write the weights as source</source>
        <translation>Die Gewichte als Quelltext schreiben</translation>
    </message>
    <message>
        <source>Write the tables as source</source>
        <translation>Die Tabellen als Quelltext schreiben</translation>
    </message>
    <message>
        <source>Intact: the originals and the history are as they were recorded.</source>
        <translation>Unversehrt: Originale und Verlauf sind so, wie sie festgehalten wurden.</translation>
    </message>
    <message>
        <source>Altered: the case is not as it was recorded.</source>
        <translation>Verändert: Der Fall ist nicht so, wie er festgehalten wurde.</translation>
    </message>
    <message>
        <source>Entries: %1. The last one&apos;s hash: %2</source>
        <translation>Einträge: %1. Hashwert des letzten: %2</translation>
    </message>
    <message>
        <source>Check the originals and the history, or write the report</source>
        <translation>Originale und Verlauf prüfen oder den Bericht erstellen</translation>
    </message>
    <message>
        <source>a hash of 64 hexadecimal digits</source>
        <translation>einen Hashwert aus 64 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>Check a case, or write its report</source>
        <translation>Einen Fall prüfen oder seinen Bericht erstellen</translation>
    </message>
    <message>
        <source>A .ridgecase file</source>
        <translation>Eine .ridgecase-Datei</translation>
    </message>
    <message>
        <source>Where the report goes</source>
        <translation>Zieldatei des Berichts</translation>
    </message>
    <message>
        <source>A hash from an earlier report, which the history must hold</source>
        <translation>Ein Hashwert aus einem früheren Bericht, den der Verlauf enthalten muss</translation>
    </message>
    <message>
        <source>Questioned: %1</source>
        <translation>Spur: %1</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Vergleichsabdruck: %1</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Verfahren: %1</translation>
    </message>
    <message>
        <source>Cannot assess the known print. %1</source>
        <translation>Der Vergleichsabdruck ist nicht beurteilbar. %1</translation>
    </message>
    <message>
        <source>Cannot assess the questioned print. %1</source>
        <translation>Die Spur ist nicht beurteilbar. %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Vergleichswert: %1</translation>
    </message>
    <message>
        <source>Compare a questioned print with a known one</source>
        <translation>Eine Spur mit einem Vergleichsabdruck vergleichen</translation>
    </message>
    <message>
        <source>The questioned print</source>
        <translation>Die Spur</translation>
    </message>
    <message>
        <source>The known print</source>
        <translation>Der Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Draw both prints with their pairs, as PNG, SVG or PDF</source>
        <translation>Beide Abdrücke mit ihren Paaren als PNG, SVG oder PDF zeichnen</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Einen Bericht erstellen</translation>
    </message>
    <message>
        <source>Write every step of the run</source>
        <translation>Jeden Schritt des Laufs schreiben</translation>
    </message>
    <message>
        <source>Which image of both files to take</source>
        <translation>Welches Bild beider Dateien verwendet wird</translation>
    </message>
    <message>
        <source>Which image of A to take</source>
        <translation>Welches Bild von A verwendet wird</translation>
    </message>
    <message>
        <source>Which image of B to take</source>
        <translation>Welches Bild von B verwendet wird</translation>
    </message>
    <message>
        <source>Take the minutiae of A from this file</source>
        <translation>Die Minuzien von A aus dieser Datei nehmen</translation>
    </message>
    <message>
        <source>Take the minutiae of B from this file</source>
        <translation>Die Minuzien von B aus dieser Datei nehmen</translation>
    </message>
    <message>
        <source>Which set of minutiae in that file to take for A</source>
        <translation>Welcher Minuziensatz dieser Datei für A verwendet wird</translation>
    </message>
    <message>
        <source>Which set of minutiae in that file to take for B</source>
        <translation>Welcher Minuziensatz dieser Datei für B verwendet wird</translation>
    </message>
    <message>
        <source>Write an image or minutiae in another format</source>
        <translation>Ein Bild oder Minuzien in einem anderen Format schreiben</translation>
    </message>
    <message>
        <source>An image, or minutiae</source>
        <translation>Ein Bild oder Minuzien</translation>
    </message>
    <message>
        <source>Ends in .png, .tif, .iso, .ansi, .xyt, .csv, .json or .lffs</source>
        <translation>Endet auf .png, .tif, .iso, .ansi, .xyt, .csv, .json oder .lffs</translation>
    </message>
    <message>
        <source>Take the image&apos;s minutiae from this file</source>
        <translation>Die Minuzien des Bildes aus dieser Datei nehmen</translation>
    </message>
    <message>
        <source>Which of a file&apos;s sets of minutiae to take</source>
        <translation>Welcher Minuziensatz einer Datei verwendet wird</translation>
    </message>
    <message>
        <source>The resolution of the image</source>
        <translation>Die Auflösung des Bildes</translation>
    </message>
    <message>
        <source>In the gallery: %1.</source>
        <translation>In der Sammlung: %1.</translation>
    </message>
    <message>
        <source>Add prints to a gallery, creating it if need be</source>
        <translation>Abdrücke in eine Sammlung aufnehmen und diese bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>A .ridgegallery file</source>
        <translation>Eine .ridgegallery-Datei</translation>
    </message>
    <message>
        <source>Images, ten-print transactions and folders of them</source>
        <translation>Bilder, Zehnfinger-Transaktionen und Ordner damit</translation>
    </message>
    <message>
        <source>For all the prints (default: each file&apos;s name up to its last underscore)</source>
        <translation>Für alle Abdrücke (Vorgabe: der Dateiname bis zum letzten Unterstrich)</translation>
    </message>
    <message>
        <source>The resolution of all the images</source>
        <translation>Die Auflösung aller Bilder</translation>
    </message>
    <message>
        <source>Cannot assess %1. %2</source>
        <translation>%1 ist nicht beurteilbar. %2</translation>
    </message>
    <message>
        <source>Measure a method&apos;s errors on a folder of prints</source>
        <translation>Die Fehler eines Verfahrens an einem Ordner mit Abdrücken messen</translation>
    </message>
    <message>
        <source>Images named FINGER_IMPRESSION</source>
        <translation>Bilder, benannt als FINGER_ABDRUCK</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>The confusion matrix&apos;s threshold (default: at equal error)</source>
        <translation>Die Schwelle der Konfusionsmatrix (Vorgabe: bei gleicher Fehlerrate)</translation>
    </message>
    <message>
        <source>With known transforms, also vary L and a</source>
        <translation>Bei bekannten Transformationen auch L und a variieren</translation>
    </message>
    <message>
        <source>Write every score</source>
        <translation>Alle Vergleichswerte schreiben</translation>
    </message>
    <message>
        <source>Draw the FAR, FRR and DET curves</source>
        <translation>Die FAR-, FRR- und DET-Kurven zeichnen</translation>
    </message>
    <message>
        <source>Cannot assess the print. %1</source>
        <translation>Der Abdruck ist nicht beurteilbar. %1</translation>
    </message>
    <message>
        <source>Minutiae: %1 (endings: %2, bifurcations: %3)</source>
        <translation>Minuzien: %1 (Endungen: %2, Gabelungen: %3)</translation>
    </message>
    <message>
        <source>Core: none</source>
        <translation>Kern: keiner</translation>
    </message>
    <message>
        <source>Core: %1, %2</source>
        <translation>Kern: %1, %2</translation>
    </message>
    <message>
        <source>%1 was not written, since there are no minutiae.</source>
        <translation>%1 wurde nicht geschrieben, da es keine Minuzien gibt.</translation>
    </message>
    <message>
        <source>Find the minutiae and the core of a print</source>
        <translation>Die Minuzien und den Kern eines Abdrucks finden</translation>
    </message>
    <message>
        <source>The print</source>
        <translation>Der Abdruck</translation>
    </message>
    <message>
        <source>Write the minutiae: .iso, .ansi, .xyt, .csv, .json or .lffs</source>
        <translation>Die Minuzien schreiben: .iso, .ansi, .xyt, .csv, .json oder .lffs</translation>
    </message>
    <message>
        <source>Write a picture of every stage</source>
        <translation>Ein Bild jeder Verarbeitungsstufe schreiben</translation>
    </message>
    <message>
        <source>Open the workbench; this is the default command</source>
        <translation>Den Arbeitsplatz öffnen; dies ist der Standardbefehl</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format: %1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>%1 x %2 px</source>
        <translation>%1 x %2 px</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>no resolution recorded</source>
        <translation>keine Auflösung vermerkt</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>minutiae: %1, cores: %2, deltas: %3</source>
        <translation>Minuzien: %1, Kerne: %2, Deltas: %3</translation>
    </message>
    <message>
        <source>Say what a file holds</source>
        <translation>Den Inhalt einer Datei beschreiben</translation>
    </message>
    <message>
        <source>An image, a transaction or minutiae</source>
        <translation>Ein Bild, eine Transaktion oder Minuzien</translation>
    </message>
    <message>
        <source>a number from 1</source>
        <translation>eine Zahl ab 1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Vergleichswert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>First candidate: %1</source>
        <translation>Erster Kandidat: %1</translation>
    </message>
    <message>
        <source>List the prints of a gallery that are most like each image</source>
        <translation>Zu jedem Bild die ähnlichsten Abdrücke einer Sammlung auflisten</translation>
    </message>
    <message>
        <source>The questioned prints</source>
        <translation>Die Spuren</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>Das Verfahren</translation>
    </message>
    <message>
        <source>The most candidates to list</source>
        <translation>Die Höchstzahl aufgelisteter Kandidaten</translation>
    </message>
    <message>
        <source>Guided: compare with everyone, without the index</source>
        <translation>Geführt: mit allen vergleichen, ohne den Index</translation>
    </message>
    <message>
        <source>LVQ: the blocks around the core</source>
        <translation>LVQ: die Blöcke um den Kern</translation>
    </message>
    <message>
        <source>LVQ: no tolerance of shift, turn or missing blocks</source>
        <translation>LVQ: keine Toleranz für Verschiebung, Drehung oder fehlende Blöcke</translation>
    </message>
    <message>
        <source>The image&apos;s marks, in place of the machine&apos;s</source>
        <translation>Die Markierungen des Bildes, anstelle der maschinellen</translation>
    </message>
    <message>
        <source>The resolution of the questioned prints</source>
        <translation>Die Auflösung der Spuren</translation>
    </message>
    <message>
        <source>Synthetic prints written to %1: %2</source>
        <translation>Nach %1 geschriebene synthetische Abdrücke: %2</translation>
    </message>
    <message>
        <source>Make synthetic prints whose true minutiae are known</source>
        <translation>Synthetische Abdrücke erzeugen, deren wahre Minuzien bekannt sind</translation>
    </message>
    <message>
        <source>The folder to write to</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>The number of fingers</source>
        <translation>Die Anzahl der Finger</translation>
    </message>
    <message>
        <source>The impressions of each</source>
        <translation>Die Abdrücke je Finger</translation>
    </message>
    <message>
        <source>Another seed gives other fingers</source>
        <translation>Ein anderer Startwert ergibt andere Finger</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>Which of the file&apos;s images to take</source>
        <translation>Welches Bild der Datei verwendet wird</translation>
    </message>
    <message>
        <source>The form of .xyt files. Without it, native ones are written</source>
        <translation>Die Form von .xyt-Dateien. Ohne Angabe werden native geschrieben</translation>
    </message>
    <message>
        <source>Search file: the receiving agency, 9 characters</source>
        <translation>Recherchedatei: die empfangende Dienststelle, 9 Zeichen</translation>
    </message>
    <message>
        <source>Search file: your agency, 9 characters</source>
        <translation>Recherchedatei: Ihre Dienststelle, 9 Zeichen</translation>
    </message>
    <message>
        <source>Search file: your number for it, 10 to 40 characters</source>
        <translation>Recherchedatei: Ihre Nummer dafür, 10 bis 40 Zeichen</translation>
    </message>
    <message>
        <source>Search file: who gets the answer</source>
        <translation>Recherchedatei: wer die Antwort erhält</translation>
    </message>
    <message>
        <source>Search file: the case&apos;s prefix</source>
        <translation>Recherchedatei: das Präfix des Falls</translation>
    </message>
    <message>
        <source>Search file: the case&apos;s number</source>
        <translation>Recherchedatei: die Nummer des Falls</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl (mit Dezimalpunkt)</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (Vorgabe: %2)</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>einen Pfad</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>The report&apos;s paper</source>
        <translation>Das Papierformat des Berichts</translation>
    </message>
    <message>
        <source>Replace output files that exist</source>
        <translation>Vorhandene Ausgabedateien ersetzen</translation>
    </message>
    <message>
        <source>The most threads to use; 0 is one per core</source>
        <translation>Die Höchstzahl der Threads; 0 bedeutet einer je Prozessorkern</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>The resolution of both images</source>
        <translation>Die Auflösung beider Bilder</translation>
    </message>
    <message>
        <source>The resolution of A</source>
        <translation>Die Auflösung von A</translation>
    </message>
    <message>
        <source>The resolution of B</source>
        <translation>Die Auflösung von B</translation>
    </message>
    <message>
        <source>The matcher</source>
        <translation>Das Vergleichsverfahren</translation>
    </message>
    <message>
        <source>Guided: also read the questioned print as a mirror image</source>
        <translation>Geführt: die Spur auch als Spiegelbild lesen</translation>
    </message>
    <message>
        <source>Classic: the seed of the random inputs</source>
        <translation>Klassisch: der Startwert der zufälligen Eingaben</translation>
    </message>
    <message>
        <source>Classic: the number of iterations</source>
        <translation>Klassisch: die Anzahl der Iterationen</translation>
    </message>
    <message>
        <source>Classic: p, the iterations in an epoch</source>
        <translation>Klassisch: p, die Iterationen einer Epoche</translation>
    </message>
    <message>
        <source>Classic: L, the gain&apos;s decay in an epoch</source>
        <translation>Klassisch: L, die Abnahme der Verstärkung je Epoche</translation>
    </message>
    <message>
        <source>Classic: a, the neighbourhood&apos;s decay in an epoch</source>
        <translation>Klassisch: a, die Abnahme der Nachbarschaft je Epoche</translation>
    </message>
    <message>
        <source>Classic: gamma 0, the first width of the inputs</source>
        <translation>Klassisch: Gamma 0, die anfängliche Streuung der Eingaben</translation>
    </message>
    <message>
        <source>Classic: R, in pixels at 500 ppi</source>
        <translation>Klassisch: R, in Pixeln bei 500 ppi</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Prints without a core, centred on their greatest curvature: %1</source>
        <translation>Abdrücke ohne Kern, auf ihre stärkste Krümmung zentriert: %1</translation>
    </message>
    <message>
        <source>Table 1. Recognition rate</source>
        <translation>Tabelle 1. Erkennungsrate</translation>
    </message>
    <message>
        <source>Table 2. Hidden units per finger, trained on every print</source>
        <translation>Tabelle 2. Verdeckte Einheiten je Finger, mit allen Abdrücken trainiert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>At threshold %1: FAR %2, FRR %3</source>
        <translation>Bei Schwelle %1: FAR %2, FRR %3</translation>
    </message>
    <message>
        <source>EER: %1 at threshold %2</source>
        <translation>EER: %1 bei Schwelle %2</translation>
    </message>
    <message>
        <source>FNMR at FMR 0.1%: %1</source>
        <translation>FNMR bei FMR 0,1 %: %1</translation>
    </message>
    <message>
        <source>Pairs: %1 of the same finger, %2 of different fingers</source>
        <translation>Paare: %1 vom selben Finger, %2 von verschiedenen Fingern</translation>
    </message>
    <message>
        <source>Pairs that cannot be assessed, and score 0: %1</source>
        <translation>Nicht beurteilbare Paare, die mit 0 gezählt werden: %1</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>wie angegeben</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>recorded in the file</source>
        <translation>in der Datei vermerkt</translation>
    </message>
    <message>
        <source>estimated from the ridges</source>
        <translation>aus den Papillarleisten geschätzt</translation>
    </message>
    <message>
        <source>%1: %2 x %3 px, %4 ppi (%5)</source>
        <translation>%1: %2 x %3 px, %4 ppi (%5)</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Abdruck</translation>
    </message>
    <message>
        <source>Affine-1 RMSE</source>
        <translation>RMSE Affin-1</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Affine-2 RMSE</source>
        <translation>RMSE Affin-2</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>tagged %L1 ppi</source>
        <translation>%L1 ppi vermerkt</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 has too few or too many values</source>
        <translation>%1 hat zu wenige oder zu viele Werte</translation>
    </message>
    <message>
        <source>Not expected: %1</source>
        <translation>Nicht erwartet: %1</translation>
    </message>
    <message>
        <source>The questioned print, a case or a gallery</source>
        <translation>Die Spur, ein Fall oder eine Sammlung</translation>
    </message>
    <message>
        <source>Check each stage and method against known answers</source>
        <translation>Jede Verarbeitungsstufe und jedes Verfahren an bekannten Antworten prüfen</translation>
    </message>
    <message>
        <source>Write the record to a file too</source>
        <translation>Das Protokoll auch in eine Datei schreiben</translation>
    </message>
    <message>
        <source>%1. Prints searched: %2</source>
        <translation>%1. Durchsuchte Abdrücke: %2</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>Higher than all %L1 different-finger reference pairs.</source>
        <translation>Höher als alle %L1 Referenzpaare verschiedener Finger.</translation>
    </message>
    <message>
        <source>Up to %L1 of %L2 different-finger reference pairs scored as high.</source>
        <translation>Bis zu %L1 von %L2 Referenzpaaren verschiedener Finger lagen mindestens so hoch.</translation>
    </message>
    <message>
        <source>Lower than all %L1 same-finger reference pairs.</source>
        <translation>Niedriger als alle %L1 Referenzpaare desselben Fingers.</translation>
    </message>
    <message>
        <source>Up to %L1 of %L2 same-finger reference pairs scored as low.</source>
        <translation>Bis zu %L1 von %L2 Referenzpaaren desselben Fingers lagen höchstens so hoch.</translation>
    </message>
    <message>
        <source>%L1 to %L2 mm²</source>
        <translation>%L1 bis %L2 mm²</translation>
    </message>
    <message>
        <source>%L1 mm² or more</source>
        <translation>%L1 mm² oder mehr</translation>
    </message>
    <message>
        <source>Reference pairs: overlaps of %1, from %2 and simulated marks cut from them.</source>
        <translation>Referenzpaare: Überlappungen von %1, aus %2 und daraus geschnittenen simulierten Spuren.</translation>
    </message>
    <message>
        <source>Neurons settled: %L1 of %L2</source>
        <translation>Stabile Neuronen: %L1 von %L2</translation>
    </message>
    <message>
        <source>Pairs proposed: %L1</source>
        <translation>Vorgeschlagene Paare: %L1</translation>
    </message>
    <message>
        <source>Clear minutiae on one print only: %L1</source>
        <translation>Deutliche Minuzien in nur einem Abdruck: %L1</translation>
    </message>
    <message>
        <source>Area compared: %L1 mm²</source>
        <translation>Verglichene Fläche: %L1 mm²</translation>
    </message>
    <message>
        <source>Clear ridges differ in %L1 mm²</source>
        <translation>Deutliche Leisten weichen in %L1 mm² ab</translation>
    </message>
    <message>
        <source>The machine finds pairs and similar ridges on different fingers too.</source>
        <translation>Die Maschine findet auch bei verschiedenen Fingern Paare und ähnliche Leisten.</translation>
    </message>
</context>
<context>
    <name>EncodingText</name>
    <message>
        <source>uncompressed</source>
        <translation>unkomprimiert</translation>
    </message>
    <message>
        <source>%1, lossless unless cut to a bit rate</source>
        <translation>%1, verlustfrei, sofern nicht auf eine Bitrate begrenzt</translation>
    </message>
    <message>
        <source>%1, lossy</source>
        <translation>%1, verlustbehaftet</translation>
    </message>
    <message>
        <source>%1, lossless</source>
        <translation>%1, verlustfrei</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See ridgemark --help.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe ridgemark --help.</translation>
    </message>
    <message>
        <source>%1. See ridgemark %2 --help.</source>
        <translation>%1. Siehe ridgemark %2 --help.</translation>
    </message>
    <message>
        <source>No entry of the history has the hash %1.</source>
        <translation>Kein Eintrag des Verlaufs hat den Hashwert %1.</translation>
    </message>
    <message>
        <source>Use &quot;case verify CASE&quot; or &quot;case report CASE OUT.pdf&quot;.</source>
        <translation>Verwenden Sie „case verify CASE“ oder „case report CASE OUT.pdf“.</translation>
    </message>
    <message>
        <source>Open Print</source>
        <translation>Abdruck öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>--sweep needs --protocol known-transforms.</source>
        <translation>--sweep erfordert --protocol known-transforms.</translation>
    </message>
    <message>
        <source>--method lvq names fingers and scores no pairs, so it takes no --protocol, --threshold, --scores or --plot.</source>
        <translation>--method lvq benennt Finger und bewertet keine Paare, nimmt also weder --protocol, --threshold, --scores noch --plot an.</translation>
    </message>
    <message>
        <source>--plot needs a .png name of its own, and --protocol all or fvc.</source>
        <translation>--plot erfordert einen eigenen .png-Namen und --protocol all oder fvc.</translation>
    </message>
    <message>
        <source>--threshold needs --protocol all or fvc.</source>
        <translation>--threshold erfordert --protocol all oder fvc.</translation>
    </message>
    <message>
        <source>There is nothing to plot without pairs of both kinds.</source>
        <translation>Ohne Paare beider Arten gibt es nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>The workbench needs a display. See ridgemark --help for the commands that do not.</source>
        <translation>Der Arbeitsplatz benötigt eine grafische Anzeige. Befehle, die ohne auskommen, nennt ridgemark --help.</translation>
    </message>
    <message>
        <source>--grid and --as-published need --method lvq.</source>
        <translation>--grid und --as-published erfordern --method lvq.</translation>
    </message>
    <message>
        <source>--minutiae needs a single image to search with.</source>
        <translation>--minutiae erfordert ein einzelnes Bild, mit dem gesucht wird.</translation>
    </message>
    <message>
        <source>A set has 1 to %1 fingers, with 1 to %2 impressions.</source>
        <translation>Ein Satz hat 1 bis %1 Finger mit je 1 bis %2 Abdrücken.</translation>
    </message>
    <message>
        <source>%1 takes %2, not &quot;%3&quot;.</source>
        <translation>%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output: %1</source>
        <translation>Das Ergebnis kann nicht auf die Standardausgabe geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Its folder does not exist or cannot be written to.</source>
        <translation>Der zugehörige Ordner existiert nicht oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>This is an input, and inputs are never written to.</source>
        <translation>Dies ist eine Eingabedatei, und Eingabedateien werden nie überschrieben.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The file exists. Use --force to replace it.</source>
        <translation>Die Datei existiert bereits. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>The folder cannot be created: %1</source>
        <translation>Der Ordner kann nicht angelegt werden: %1</translation>
    </message>
    <message>
        <source>Blind Package</source>
        <translation>Blindpaket</translation>
    </message>
    <message>
        <source>The package has been altered. %1</source>
        <translation>Das Paket wurde verändert. %1</translation>
    </message>
    <message>
        <source>This is not a blind package that was made from this case.</source>
        <translation>Dies ist kein aus diesem Fall erstelltes Blindpaket.</translation>
    </message>
    <message>
        <source>The verifier has not yet finished an analysis in this package.</source>
        <translation>Der Zweitgutachter hat in diesem Paket noch keine Analyse abgeschlossen.</translation>
    </message>
    <message>
        <source>Begin the examination first.</source>
        <translation>Beginnen Sie zuerst die Untersuchung.</translation>
    </message>
    <message>
        <source>The analysis of this print is finished already.</source>
        <translation>Die Analyse dieses Abdrucks ist bereits abgeschlossen.</translation>
    </message>
    <message>
        <source>Only a questioned print has an analysis stage.</source>
        <translation>Nur eine Spur hat eine Analysephase.</translation>
    </message>
    <message>
        <source>Finish the analysis of the questioned print first.</source>
        <translation>Schließen Sie zuerst die Analyse der Spur ab.</translation>
    </message>
    <message>
        <source>The laboratory&apos;s scale has no such conclusion.</source>
        <translation>Die Skala des Labors kennt diesen Befund nicht.</translation>
    </message>
    <message>
        <source>Give the reason why the comparison is inconclusive.</source>
        <translation>Begründen Sie, warum der Vergleich nicht entscheidbar ist.</translation>
    </message>
    <message>
        <source>Give the reason for the amendment.</source>
        <translation>Begründen Sie die Berichtigung.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The file exists, and a case never replaces one. Choose another name.</source>
        <translation>Die Datei existiert bereits, und ein Fall ersetzt nie eine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The case is open in another window or program. Close it there first.</source>
        <translation>Der Fall ist in einem anderen Fenster oder Programm geöffnet. Schließen Sie ihn zuerst dort.</translation>
    </message>
    <message>
        <source>Another program has changed the case since it was opened.</source>
        <translation>Ein anderes Programm hat den Fall seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The disk is full, faulty or no longer connected.</source>
        <translation>Der Datenträger ist voll, defekt oder nicht mehr angeschlossen.</translation>
    </message>
    <message>
        <source>This is not a Ridgemark case, or its beginning is damaged.</source>
        <translation>Dies ist kein Ridgemark-Fall, oder sein Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>It is not in the format of a case.</source>
        <translation>Das ist nicht das Format eines Falls.</translation>
    </message>
    <message>
        <source>The stored steps of this run are damaged.</source>
        <translation>Die gespeicherten Schritte dieses Laufs sind beschädigt.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei existiert nicht.</translation>
    </message>
    <message>
        <source>The history lacks one or more entries before entry %1.</source>
        <translation>Im Verlauf fehlt vor Eintrag %1 mindestens ein Eintrag.</translation>
    </message>
    <message>
        <source>Entry %1 of the history has been altered.</source>
        <translation>Eintrag %1 des Verlaufs wurde verändert.</translation>
    </message>
    <message>
        <source>The history should not end with entry %1: entries have been removed, added or replaced there.</source>
        <translation>Der Verlauf dürfte nicht mit Eintrag %1 enden: Dort wurden Einträge entfernt, hinzugefügt oder ersetzt.</translation>
    </message>
    <message>
        <source>The stored file %1 is missing.</source>
        <translation>Die gespeicherte Datei %1 fehlt.</translation>
    </message>
    <message>
        <source>The stored file %1 has been altered: its SHA-256 is no longer %2.</source>
        <translation>Die gespeicherte Datei %1 wurde verändert: Ihr SHA-256 ist nicht mehr %2.</translation>
    </message>
    <message>
        <source>The stored file %1 cannot be decoded. %2</source>
        <translation>Die gespeicherte Datei %1 kann nicht dekodiert werden. %2</translation>
    </message>
    <message>
        <source>Entry %1 of the history cannot be used.</source>
        <translation>Eintrag %1 des Verlaufs kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Latent mark</source>
        <translation>Latente Spur</translation>
    </message>
    <message>
        <source>The file is damaged: an image does not have the size that its record states.</source>
        <translation>Die Datei ist beschädigt: Ein Bild hat nicht die Größe, die sein Datensatz angibt.</translation>
    </message>
    <message>
        <source>The compression &quot;%1&quot; is not supported.</source>
        <translation>Die Kompression „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The file is damaged: an image is not the %1 that its record states.</source>
        <translation>Die Datei ist beschädigt: Ein Bild ist nicht im Format %1, das sein Datensatz angibt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit its field of the search file, which takes %2 to %3 plain ASCII characters. A name takes no full stop.</source>
        <translation>„%1“ passt nicht in sein Feld der Recherchedatei, das %2 bis %3 einfache ASCII-Zeichen aufnimmt. Ein Name darf keinen Punkt enthalten.</translation>
    </message>
    <message>
        <source>A search file holds no print with a side above 500 mm.</source>
        <translation>Eine Recherchedatei fasst keinen Abdruck mit einer Seite über 500 mm.</translation>
    </message>
    <message>
        <source>A search file needs minutiae, and the print&apos;s region has none.</source>
        <translation>Eine Recherchedatei benötigt Minuzien, und der Ausschnitt des Abdrucks hat keine.</translation>
    </message>
    <message>
        <source>Minutiae of unknown type were written as ridge endings.</source>
        <translation>Minuzien unbekannten Typs wurden als Endungen geschrieben.</translation>
    </message>
    <message>
        <source>The file is damaged: field %2 of a Type-%1 record is missing or has a wrong value.</source>
        <translation>Die Datei ist beschädigt: Feld %2 eines Typ-%1-Datensatzes fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its data does.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor dem Ende ihrer Daten.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The image cannot be encoded: %1.</source>
        <translation>Das Bild kann nicht kodiert werden: %1.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 2 GiB.</source>
        <translation>Die Datei überschreitet die Grenze von 2 GiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>This is not an image in a supported format (TIFF, PNG, JPEG, JPEG 2000, BMP, PGM, WebP, WSQ or ANSI/NIST).</source>
        <translation>Dies ist kein Bild in einem unterstützten Format (TIFF, PNG, JPEG, JPEG 2000, BMP, PGM, WebP, WSQ oder ANSI/NIST).</translation>
    </message>
    <message>
        <source>The file holds no image of a print.</source>
        <translation>Die Datei enthält kein Bild eines Abdrucks.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, which may or may not mean thousands. Save the numbers without a thousands separator.</source>
        <translation>Zeile %1: %2 ist „%3“, was Tausender bedeuten kann oder auch nicht. Speichern Sie die Zahlen ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, which is not a number in range.</source>
        <translation>Zeile %1: %2 ist „%3“ und damit keine Zahl im zulässigen Bereich.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, and not ending, bifurcation, unknown, core or delta.</source>
        <translation>Zeile %1: %2 ist „%3“ und nicht ending, bifurcation, unknown, core oder delta.</translation>
    </message>
    <message>
        <source>Line %1: %2 is &quot;%3&quot;, and not from 0 to 100.</source>
        <translation>Zeile %1: %2 ist „%3“ und liegt nicht zwischen 0 und 100.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Zwei Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header has columns.</source>
        <translation>Zeile %1 hat mehr Zellen, als die Kopfzeile Spalten hat.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB for minutiae as text.</source>
        <translation>Die Datei überschreitet die Grenze von 64 MiB für Minuzien in Textform.</translation>
    </message>
    <message>
        <source>This is not minutiae in a supported format (ISO or ANSI record, ANSI/NIST, NBIS xyt, JSON, or CSV with the columns x, y and angle).</source>
        <translation>Dies sind keine Minuzien in einem unterstützten Format (ISO- oder ANSI-Datensatz, ANSI/NIST, NBIS xyt, JSON oder CSV mit den Spalten x, y und angle).</translation>
    </message>
    <message>
        <source>The file holds no minutiae.</source>
        <translation>Die Datei enthält keine Minuzien.</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s sets of minutiae by its number:%1</source>
        <translation>Wählen Sie einen Minuziensatz der Datei anhand seiner Nummer:%1</translation>
    </message>
    <message>
        <source>The JSON field &quot;%1&quot; is missing or has a wrong value.</source>
        <translation>Das JSON-Feld „%1“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>The JSON is not valid at byte %1: %2.</source>
        <translation>Das JSON ist bei Byte %1 ungültig: %2.</translation>
    </message>
    <message>
        <source>The record&apos;s pixels are not square, which is not supported.</source>
        <translation>Die Pixel des Datensatzes sind nicht quadratisch; das wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>This edition of the ISO or ANSI minutiae record is not supported.</source>
        <translation>Diese Ausgabe des ISO- oder ANSI-Minuziendatensatzes wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The minutiae belong to an image of %1 x %2 pixels, and this one has %3 x %4.</source>
        <translation>Die Minuzien gehören zu einem Bild mit %1 x %2 Pixeln, dieses hat %3 x %4.</translation>
    </message>
    <message>
        <source>A mark at %1, %2 lies outside the image. The file belongs to another image, or the image&apos;s scale is wrong.</source>
        <translation>Eine Markierung bei %1, %2 liegt außerhalb des Bildes. Die Datei gehört zu einem anderen Bild, oder der Maßstab des Bildes ist falsch.</translation>
    </message>
    <message>
        <source>This format records the resolution, and that of the print is not known. Set, measure or confirm it first (on the command line, with --ppi).</source>
        <translation>Dieses Format speichert die Auflösung, und die des Abdrucks ist nicht bekannt. Legen Sie sie zuerst fest, messen oder bestätigen Sie sie (auf der Befehlszeile mit --ppi).</translation>
    </message>
    <message>
        <source>The format holds only %1 minutiae, so the clearest of the %2 were kept.</source>
        <translation>Das Format fasst nur %1 Minuzien; daher wurden die deutlichsten der %2 behalten.</translation>
    </message>
    <message>
        <source>The format holds no image with a side above 16383 pixels.</source>
        <translation>Das Format fasst kein Bild mit einer Seite über 16383 Pixel.</translation>
    </message>
    <message>
        <source>Line %1 is not three or four whole numbers: x, y, angle and quality.</source>
        <translation>Zeile %1 besteht nicht aus drei oder vier ganzen Zahlen: x, y, Winkel und Qualität.</translation>
    </message>
    <message>
        <source>The file has angles above 179, so it is not in the M1 form.</source>
        <translation>Die Datei enthält Winkel über 179 und hat daher nicht die M1-Form.</translation>
    </message>
    <message>
        <source>The file could be in NBIS&apos;s native form or its M1 form. Say which (on the command line, with --xyt).</source>
        <translation>Die Datei könnte die native Form oder die M1-Form von NBIS haben. Geben Sie an, welche (auf der Befehlszeile mit --xyt).</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s images by its number:%1</source>
        <translation>Wählen Sie ein Bild der Datei anhand seiner Nummer:%1</translation>
    </message>
    <message>
        <source>JPEG with %1 bits a sample is not supported.</source>
        <translation>JPEG mit %1 Bit je Kanal wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Lossless JPEG is not supported. Ask for the image as PNG, TIFF or JPEG 2000.</source>
        <translation>Verlustfreies JPEG wird nicht unterstützt. Fordern Sie das Bild als PNG, TIFF oder JPEG 2000 an.</translation>
    </message>
    <message>
        <source>TIFF compression number %1 is not supported.</source>
        <translation>Die TIFF-Kompression Nummer %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 1000 pages.</source>
        <translation>Die Datei überschreitet die Grenze von 1000 Seiten.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>This kind of TIFF sample is not supported. Save the image with 8 or 16 bits.</source>
        <translation>Diese Art von TIFF-Pixelwerten wird nicht unterstützt. Speichern Sie das Bild mit 8 oder 16 Bit.</translation>
    </message>
    <message>
        <source>The file is an animation. Save the frame that shows the print as PNG.</source>
        <translation>Die Datei ist eine Animation. Speichern Sie das Einzelbild mit dem Abdruck als PNG.</translation>
    </message>
    <message>
        <source>Unknown finger</source>
        <translation>Unbekannter Finger</translation>
    </message>
    <message>
        <source>Right thumb</source>
        <translation>Rechter Daumen</translation>
    </message>
    <message>
        <source>Right index finger</source>
        <translation>Rechter Zeigefinger</translation>
    </message>
    <message>
        <source>Right middle finger</source>
        <translation>Rechter Mittelfinger</translation>
    </message>
    <message>
        <source>Right ring finger</source>
        <translation>Rechter Ringfinger</translation>
    </message>
    <message>
        <source>Right little finger</source>
        <translation>Rechter Kleinfinger</translation>
    </message>
    <message>
        <source>Left thumb</source>
        <translation>Linker Daumen</translation>
    </message>
    <message>
        <source>Left index finger</source>
        <translation>Linker Zeigefinger</translation>
    </message>
    <message>
        <source>Left middle finger</source>
        <translation>Linker Mittelfinger</translation>
    </message>
    <message>
        <source>Left ring finger</source>
        <translation>Linker Ringfinger</translation>
    </message>
    <message>
        <source>Left little finger</source>
        <translation>Linker Kleinfinger</translation>
    </message>
    <message>
        <source>Right thumb, plain</source>
        <translation>Rechter Daumen, flach</translation>
    </message>
    <message>
        <source>Left thumb, plain</source>
        <translation>Linker Daumen, flach</translation>
    </message>
    <message>
        <source>Right four fingers, plain</source>
        <translation>Vier Finger rechts, flach</translation>
    </message>
    <message>
        <source>Left four fingers, plain</source>
        <translation>Vier Finger links, flach</translation>
    </message>
    <message>
        <source>Both thumbs, plain</source>
        <translation>Beide Daumen, flach</translation>
    </message>
    <message>
        <source>Right extra digit</source>
        <translation>Zusätzlicher Finger rechts</translation>
    </message>
    <message>
        <source>Left extra digit</source>
        <translation>Zusätzlicher Finger links</translation>
    </message>
    <message>
        <source>Unknown ridge skin</source>
        <translation>Unbekannte Leistenhaut</translation>
    </message>
    <message>
        <source>Finger joints or tip</source>
        <translation>Fingerglieder oder Fingerspitze</translation>
    </message>
    <message>
        <source>Unknown palm</source>
        <translation>Unbekannte Handfläche</translation>
    </message>
    <message>
        <source>Right full palm</source>
        <translation>Ganze Handfläche rechts</translation>
    </message>
    <message>
        <source>Right writer&apos;s palm</source>
        <translation>Handkante rechts</translation>
    </message>
    <message>
        <source>Left full palm</source>
        <translation>Ganze Handfläche links</translation>
    </message>
    <message>
        <source>Left writer&apos;s palm</source>
        <translation>Handkante links</translation>
    </message>
    <message>
        <source>Right lower palm</source>
        <translation>Untere Handfläche rechts</translation>
    </message>
    <message>
        <source>Right upper palm</source>
        <translation>Obere Handfläche rechts</translation>
    </message>
    <message>
        <source>Left lower palm</source>
        <translation>Untere Handfläche links</translation>
    </message>
    <message>
        <source>Left upper palm</source>
        <translation>Obere Handfläche links</translation>
    </message>
    <message>
        <source>Right palm, other</source>
        <translation>Handfläche rechts, sonstige</translation>
    </message>
    <message>
        <source>Left palm, other</source>
        <translation>Handfläche links, sonstige</translation>
    </message>
    <message>
        <source>Right interdigital area</source>
        <translation>Fingerwurzelbereich rechts</translation>
    </message>
    <message>
        <source>Right thenar</source>
        <translation>Daumenballen rechts</translation>
    </message>
    <message>
        <source>Right hypothenar</source>
        <translation>Kleinfingerballen rechts</translation>
    </message>
    <message>
        <source>Left interdigital area</source>
        <translation>Fingerwurzelbereich links</translation>
    </message>
    <message>
        <source>Left thenar</source>
        <translation>Daumenballen links</translation>
    </message>
    <message>
        <source>Left hypothenar</source>
        <translation>Kleinfingerballen links</translation>
    </message>
    <message>
        <source>Right grasp</source>
        <translation>Griffabdruck rechts</translation>
    </message>
    <message>
        <source>Left grasp</source>
        <translation>Griffabdruck links</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>The file is damaged: its image has no width or no height.</source>
        <translation>Die Datei ist beschädigt: Ihr Bild hat keine Breite oder keine Höhe.</translation>
    </message>
    <message>
        <source>The image has %1 x %2 pixels, which is above the limit of 250 megapixels.</source>
        <translation>Das Bild hat %1 x %2 Pixel und überschreitet die Grenze von 250 Megapixeln.</translation>
    </message>
    <message>
        <source>The file is damaged: its %1 data cannot be decoded.</source>
        <translation>Die Datei ist beschädigt: Ihre %1-Daten können nicht dekodiert werden.</translation>
    </message>
    <message>
        <source>WSQ with restart intervals is not supported.</source>
        <translation>WSQ mit Restart-Intervallen wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The print is no longer in the gallery.</source>
        <translation>Der Abdruck ist nicht mehr in der Sammlung.</translation>
    </message>
    <message>
        <source>The number of iterations must be from 1 to %1.</source>
        <translation>Die Anzahl der Iterationen muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The epoch length p must be at least 1.</source>
        <translation>Die Epochenlänge p muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The learning rate L must be above 0 and at most 1.</source>
        <translation>Die Lernrate L muss größer als 0 und höchstens 1 sein.</translation>
    </message>
    <message>
        <source>The neighbourhood decay a must be above 0 and at most 1.</source>
        <translation>Die Abnahme a der Nachbarschaft muss größer als 0 und höchstens 1 sein.</translation>
    </message>
    <message>
        <source>The input width must be above 0 and at most %1.</source>
        <translation>Die Streuung der Eingaben muss größer als 0 und höchstens %1 sein.</translation>
    </message>
    <message>
        <source>The patch radius R must be from %1 to %2.</source>
        <translation>Der Fensterradius R muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>The questioned print has no bifurcations to serve as neurons.</source>
        <translation>Die Spur hat keine Gabelungen, die als Neuronen dienen könnten.</translation>
    </message>
    <message>
        <source>The questioned print gives %1 neurons, and the classic SOM takes at most %2. Choose a region of it.</source>
        <translation>Die Spur ergibt %1 Neuronen, die klassische SOM nimmt höchstens %2. Wählen Sie einen Ausschnitt.</translation>
    </message>
    <message>
        <source>The classic SOM needs more than %2 neurons to be reliable, and the questioned print gives it %1.</source>
        <translation>Die klassische SOM ist erst mit mehr als %2 Neuronen zuverlässig; die Spur liefert %1.</translation>
    </message>
    <message>
        <source>The classic SOM needs its neurons spread over %2 px to be reliable, and those of the questioned print spread over %1 px.</source>
        <translation>Die klassische SOM ist erst zuverlässig, wenn ihre Neuronen über %2 px verteilt sind; die der Spur verteilen sich über %1 px.</translation>
    </message>
    <message>
        <source>The region holds no part of the image.</source>
        <translation>Der Ausschnitt enthält keinen Teil des Bildes.</translation>
    </message>
    <message>
        <source>At this scale the print would be above the limit of 250 megapixels. Check the scale, or mark a smaller region.</source>
        <translation>In diesem Maßstab überschritte der Abdruck die Grenze von 250 Megapixeln. Prüfen Sie den Maßstab oder markieren Sie einen kleineren Ausschnitt.</translation>
    </message>
    <message>
        <source>The image is too long to be scaled or turned. Mark a smaller region.</source>
        <translation>Das Bild ist zu lang, um skaliert oder gedreht zu werden. Markieren Sie einen kleineren Ausschnitt.</translation>
    </message>
    <message>
        <source>The image is too small: it is less than %1 mm across.</source>
        <translation>Das Bild ist zu klein: Es misst weniger als %1 mm.</translation>
    </message>
    <message>
        <source>The image is blank.</source>
        <translation>Das Bild ist leer.</translation>
    </message>
    <message>
        <source>The image shows too little clear ridge area: less than %1 mm².</source>
        <translation>Das Bild zeigt zu wenig deutliche Papillarleisten: weniger als %1 mm².</translation>
    </message>
    <message>
        <source>The folder needs several fingers, and several impressions of one.</source>
        <translation>Der Ordner muss mehrere Finger enthalten und von einem davon mehrere Abdrücke.</translation>
    </message>
    <message>
        <source>Give at least two folders, so that each can be left out.</source>
        <translation>Geben Sie mindestens zwei Ordner an, damit jeder einmal ausgelassen werden kann.</translation>
    </message>
    <message>
        <source>The questioned print has no minutiae to start from.</source>
        <translation>Die Spur hat keine Minuzien, von denen der Vergleich ausgehen könnte.</translation>
    </message>
    <message>
        <source>The known print has no minutiae to start from.</source>
        <translation>Der Vergleichsabdruck hat keine Minuzien, von denen der Vergleich ausgehen könnte.</translation>
    </message>
    <message>
        <source>The questioned print was read as light ridges on dark.</source>
        <translation>Die Spur wurde als helle Leisten auf dunklem Grund gelesen.</translation>
    </message>
    <message>
        <source>The known print was read as light ridges on dark.</source>
        <translation>Der Vergleichsabdruck wurde als helle Leisten auf dunklem Grund gelesen.</translation>
    </message>
    <message>
        <source>The prints agree best with the ridges of one taken as the valleys of the other: one may show light ridges on dark.</source>
        <translation>Die Abdrücke stimmen am besten überein, wenn die Leisten des einen als Furchen des anderen gelten: Einer zeigt möglicherweise helle Leisten auf dunklem Grund.</translation>
    </message>
    <message>
        <source>Pinned pairs helped this run. The reference pairs had no such help.</source>
        <translation>Fixierte Paare haben diesen Lauf unterstützt. Die Referenzpaare hatten keine solche Hilfe.</translation>
    </message>
    <message>
        <source>The mirrored reading of the questioned print scored higher, and is the one shown. The reference pairs had only one reading.</source>
        <translation>Die gespiegelte Lesart der Spur ergab den höheren Wert und wird gezeigt. Die Referenzpaare hatten nur eine Lesart.</translation>
    </message>
    <message>
        <source>A mirrored reading was also tried, and scored no higher.</source>
        <translation>Auch eine gespiegelte Lesart wurde versucht und ergab keinen höheren Wert.</translation>
    </message>
    <message>
        <source>The name must end in .png or .tif for an image, or in .iso, .ansi, .xyt, .csv, .json or .lffs for minutiae.</source>
        <translation>Der Name muss für ein Bild auf .png oder .tif enden, für Minuzien auf .iso, .ansi, .xyt, .csv, .json oder .lffs.</translation>
    </message>
    <message>
        <source>This is neither an image nor minutiae in a supported format.</source>
        <translation>Die Datei enthält weder ein Bild noch Minuzien in einem unterstützten Format.</translation>
    </message>
    <message>
        <source>The print shows no minutiae.</source>
        <translation>Der Abdruck zeigt keine Minuzien.</translation>
    </message>
    <message>
        <source>The folder holds no images.</source>
        <translation>Der Ordner enthält keine Bilder.</translation>
    </message>
    <message>
        <source>It is already enrolled as “%1”.</source>
        <translation>Er ist bereits als „%1“ aufgenommen.</translation>
    </message>
    <message>
        <source>This is the print&apos;s original, which is never changed.</source>
        <translation>Dies ist das Original des Abdrucks, das nie verändert wird.</translation>
    </message>
    <message>
        <source>The file holds no minutiae for this image.</source>
        <translation>Die Datei enthält keine Minuzien zu diesem Bild.</translation>
    </message>
    <message>
        <source>The name of a minutiae file must end in .iso, .ansi, .xyt, .csv, .json or .lffs.</source>
        <translation>Der Name einer Minuziendatei muss auf .iso, .ansi, .xyt, .csv, .json oder .lffs enden.</translation>
    </message>
    <message>
        <source>A search file needs the print&apos;s image.</source>
        <translation>Eine Recherchedatei benötigt das Bild des Abdrucks.</translation>
    </message>
    <message>
        <source>The name of an image must end in .png or .tif, which lose nothing.</source>
        <translation>Der Name eines Bildes muss auf .png oder .tif enden; diese Formate sind verlustfrei.</translation>
    </message>
    <message>
        <source>The LVQ network takes at most %1 prints, and here are %2. Use the guided method.</source>
        <translation>Das LVQ-Netz nimmt höchstens %1 Abdrücke, hier sind es %2. Verwenden Sie das geführte Verfahren.</translation>
    </message>
    <message>
        <source>The print has too little ridge area to lay the blocks on.</source>
        <translation>Der Abdruck hat zu wenig Leistenfläche, um die Blöcke darauf zu legen.</translation>
    </message>
    <message>
        <source>The print shows no core, so the blocks surround its point of greatest ridge curvature.</source>
        <translation>Der Abdruck zeigt keinen Kern; die Blöcke umgeben daher den Punkt der stärksten Leistenkrümmung.</translation>
    </message>
    <message>
        <source>This is not a folder that can be read.</source>
        <translation>Dies ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf.</source>
        <translation>Der Name eines Berichts muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>Make Blind Package</source>
        <translation>Blindpaket erstellen</translation>
    </message>
    <message>
        <source>Bring Back Verification</source>
        <translation>Verifizierung einlesen</translation>
    </message>
    <message>
        <source>Continue from an Altered Case</source>
        <translation>Mit verändertem Fall fortfahren</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Outside the area</source>
        <translation>Außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Withdraw Note</source>
        <translation>Vermerk zurücknehmen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Give your name.</source>
        <translation>Geben Sie Ihren Namen an.</translation>
    </message>
    <message>
        <source>Case Details</source>
        <translation>Falldaten</translation>
    </message>
    <message>
        <source>Decide on the print&apos;s value.</source>
        <translation>Entscheiden Sie über die Brauchbarkeit der Spur.</translation>
    </message>
    <message>
        <source>Finish Analysis</source>
        <translation>Analyse abschließen</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Amend Conclusion</source>
        <translation>Befund berichtigen</translation>
    </message>
    <message>
        <source>Choose a conclusion.</source>
        <translation>Wählen Sie einen Befund.</translation>
    </message>
    <message>
        <source>A chart&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>Der Name einer Vergleichstafel muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Find Minutiae</source>
        <translation>Minuzien finden</translation>
    </message>
    <message>
        <source>First Known Print Shown</source>
        <translation>Erster Vergleichsabdruck gezeigt</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open Pair</source>
        <translation>Abdruckpaar öffnen</translation>
    </message>
    <message>
        <source>Make Transformed Print</source>
        <translation>Transformierten Abdruck erzeugen</translation>
    </message>
    <message>
        <source>Add Minutia</source>
        <translation>Minuzie hinzufügen</translation>
    </message>
    <message>
        <source>Place Core</source>
        <translation>Kern setzen</translation>
    </message>
    <message>
        <source>Place Delta</source>
        <translation>Delta setzen</translation>
    </message>
    <message>
        <source>Move Minutia</source>
        <translation>Minuzie verschieben</translation>
    </message>
    <message>
        <source>Aim Minutia</source>
        <translation>Minuzie ausrichten</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Set Confidence</source>
        <translation>Sicherheit einstufen</translation>
    </message>
    <message>
        <source>Delete Core</source>
        <translation>Kern löschen</translation>
    </message>
    <message>
        <source>Delete Delta</source>
        <translation>Delta löschen</translation>
    </message>
    <message>
        <source>Delete Minutia</source>
        <translation>Minuzie löschen</translation>
    </message>
    <message>
        <source>Restore Minutia</source>
        <translation>Minuzie wiederherstellen</translation>
    </message>
    <message>
        <source>Make Pair</source>
        <translation>Paar bilden</translation>
    </message>
    <message>
        <source>Accept All Pairs</source>
        <translation>Alle Paare annehmen</translation>
    </message>
    <message>
        <source>Accept Pair</source>
        <translation>Paar annehmen</translation>
    </message>
    <message>
        <source>Reject Pair</source>
        <translation>Paar verwerfen</translation>
    </message>
    <message>
        <source>Pin Pair</source>
        <translation>Paar fixieren</translation>
    </message>
    <message>
        <source>Unpin Pair</source>
        <translation>Fixierung aufheben</translation>
    </message>
    <message>
        <source>Number Pair</source>
        <translation>Paar nummerieren</translation>
    </message>
    <message>
        <source>Break Pair</source>
        <translation>Paar lösen</translation>
    </message>
    <message>
        <source>Label Print</source>
        <translation>Abdruck bezeichnen</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Set Resolution</source>
        <translation>Auflösung festlegen</translation>
    </message>
    <message>
        <source>Clear Region</source>
        <translation>Ausschnitt aufheben</translation>
    </message>
    <message>
        <source>Set Region</source>
        <translation>Ausschnitt festlegen</translation>
    </message>
    <message>
        <source>New Print</source>
        <translation>Neuer Abdruck</translation>
    </message>
    <message>
        <source>Remove Print</source>
        <translation>Abdruck entfernen</translation>
    </message>
    <message>
        <source>Error rates need pairs of both kinds. Name the files FINGER_IMPRESSION, as in 101_1.png.</source>
        <translation>Fehlerraten erfordern Paare beider Arten. Benennen Sie die Dateien als FINGER_ABDRUCK, etwa 101_1.png.</translation>
    </message>
    <message>
        <source>Change Adjustment</source>
        <translation>Anpassung ändern</translation>
    </message>
    <message>
        <source>Add Adjustment</source>
        <translation>Anpassung hinzufügen</translation>
    </message>
    <message>
        <source>Remove Adjustment</source>
        <translation>Anpassung entfernen</translation>
    </message>
    <message>
        <source>Reorder Adjustments</source>
        <translation>Anpassungen umordnen</translation>
    </message>
    <message>
        <source>Import Minutiae</source>
        <translation>Minuzien importieren</translation>
    </message>
    <message>
        <source>This is the file of an open print. Choose another name.</source>
        <translation>Dies ist die Datei eines geöffneten Abdrucks. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Clear the Machine&apos;s Marks</source>
        <translation>Maschinelle Markierungen entfernen</translation>
    </message>
    <message>
        <source>Bring Back the Machine&apos;s Marks</source>
        <translation>Maschinelle Markierungen zurückholen</translation>
    </message>
    <message>
        <source>This part of Ridgemark cannot be started: %1.</source>
        <translation>Dieser Teil von Ridgemark kann nicht gestartet werden: %1.</translation>
    </message>
    <message>
        <source>This is not a Ridgemark gallery, or its beginning is damaged.</source>
        <translation>Dies ist keine Ridgemark-Sammlung, oder ihr Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>The file has format %1, and this release reads up to format %2. Open it with a newer Ridgemark.</source>
        <translation>Die Datei hat Format %1, diese Version liest bis Format %2. Öffnen Sie sie mit einem neueren Ridgemark.</translation>
    </message>
    <message>
        <source>The file is damaged. It has been left as it is; restore it from a copy.</source>
        <translation>Die Datei ist beschädigt. Sie wurde nicht verändert; stellen Sie sie aus einer Kopie wieder her.</translation>
    </message>
    <message>
        <source>Another program is using the file. Close it there, and try again.</source>
        <translation>Ein anderes Programm verwendet die Datei. Schließen Sie sie dort und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The file or its folder has been moved, or there is no permission to use it.</source>
        <translation>Die Datei oder ihr Ordner wurde verschoben, oder die Zugriffsberechtigung fehlt.</translation>
    </message>
    <message>
        <source>The file cannot be used: %1.</source>
        <translation>Die Datei kann nicht verwendet werden: %1.</translation>
    </message>
    <message>
        <source>WSQ: error against the encoded pattern (grey levels)</source>
        <translation>WSQ: Fehler zum kodierten Muster (Graustufen)</translation>
    </message>
    <message>
        <source>JPEG: error against the encoded pattern (grey levels)</source>
        <translation>JPEG: Fehler zum kodierten Muster (Graustufen)</translation>
    </message>
    <message>
        <source>JPEG 2000: error against the encoded pattern (grey levels)</source>
        <translation>JPEG 2000: Fehler zum kodierten Muster (Graustufen)</translation>
    </message>
    <message>
        <source>PNG: change on writing and reading (grey levels)</source>
        <translation>PNG: Änderung durch Schreiben und Lesen (Graustufen)</translation>
    </message>
    <message>
        <source>TIFF: change on writing and reading (grey levels)</source>
        <translation>TIFF: Änderung durch Schreiben und Lesen (Graustufen)</translation>
    </message>
    <message>
        <source>ISO template: change on writing and reading (px)</source>
        <translation>ISO-Template: Änderung durch Schreiben und Lesen (px)</translation>
    </message>
    <message>
        <source>ANSI template: change on writing and reading (px)</source>
        <translation>ANSI-Template: Änderung durch Schreiben und Lesen (px)</translation>
    </message>
    <message>
        <source>ANSI/NIST: change on writing and reading (px)</source>
        <translation>ANSI/NIST: Änderung durch Schreiben und Lesen (px)</translation>
    </message>
    <message>
        <source>SHA-256: wrong hashes of the published example</source>
        <translation>SHA-256: falsche Hashwerte des veröffentlichten Beispiels</translation>
    </message>
    <message>
        <source>Intact case: alterations found</source>
        <translation>Unversehrter Fall: festgestellte Veränderungen</translation>
    </message>
    <message>
        <source>Altered case: alterations found</source>
        <translation>Veränderter Fall: festgestellte Veränderungen</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation>Es kann kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
        <source>Classic SOM: error under a known transform (px)</source>
        <translation>Klassische SOM: Fehler bei bekannter Transformation (px)</translation>
    </message>
    <message>
        <source>Guided SOM: error under a known transform (px)</source>
        <translation>Geführte SOM: Fehler bei bekannter Transformation (px)</translation>
    </message>
    <message>
        <source>Same finger: strangers that score as high (%)</source>
        <translation>Derselbe Finger: fremde mit ebenso hohem Wert (%)</translation>
    </message>
    <message>
        <source>Different fingers: strangers that score as high (%)</source>
        <translation>Verschiedene Finger: fremde mit ebenso hohem Wert (%)</translation>
    </message>
    <message>
        <source>Scores given to an image of noise</source>
        <translation>Für ein Rauschbild vergebene Vergleichswerte</translation>
    </message>
    <message>
        <source>Gallery search: mates ranked first (%)</source>
        <translation>Suche in der Sammlung: richtiger Finger auf Rang 1 (%)</translation>
    </message>
    <message>
        <source>LVQ network: fingers recognised (%)</source>
        <translation>LVQ-Netz: erkannte Finger (%)</translation>
    </message>
    <message>
        <source>Equal error rate of a worked example (%)</source>
        <translation>Gleichfehlerrate eines Rechenbeispiels (%)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Its SHA-256</source>
        <translation>Sein SHA-256</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>The check gave no result (%1).</source>
        <translation>Die Prüfung ergab kein Ergebnis (%1).</translation>
    </message>
    <message>
        <source>Scale of an untagged print (ppi)</source>
        <translation>Auflösung eines Abdrucks ohne Angabe (ppi)</translation>
    </message>
    <message>
        <source>Normalisation: correlation with the true ridges</source>
        <translation>Normalisierung: Korrelation mit den wahren Leisten</translation>
    </message>
    <message>
        <source>Ridge area: right pixels (%)</source>
        <translation>Leistenfläche: richtige Pixel (%)</translation>
    </message>
    <message>
        <source>Orientation of the ridges (degrees)</source>
        <translation>Richtung der Leisten (Grad)</translation>
    </message>
    <message>
        <source>Period of the ridges (px)</source>
        <translation>Periode der Leisten (px)</translation>
    </message>
    <message>
        <source>Enhancement: correlation with the true ridges</source>
        <translation>Verstärkung: Korrelation mit den wahren Leisten</translation>
    </message>
    <message>
        <source>Binarisation: right pixels (%)</source>
        <translation>Binarisierung: richtige Pixel (%)</translation>
    </message>
    <message>
        <source>Thinning: distance from the ridges&apos; middle (px)</source>
        <translation>Skelettierung: Abstand zur Leistenmitte (px)</translation>
    </message>
    <message>
        <source>True minutiae that are found (%)</source>
        <translation>Wahre Minuzien, die gefunden werden (%)</translation>
    </message>
    <message>
        <source>Found minutiae that are true (%)</source>
        <translation>Gefundene Minuzien, die wahr sind (%)</translation>
    </message>
    <message>
        <source>Micropatterns: orientation of a diagonal (degrees)</source>
        <translation>Mikromuster: Richtung einer Diagonale (Grad)</translation>
    </message>
    <message>
        <source>Core: distance from the true one (mm)</source>
        <translation>Kern: Abstand zum wahren Kern (mm)</translation>
    </message>
    <message>
        <source>Open from the Gallery</source>
        <translation>Aus der Sammlung öffnen</translation>
    </message>
    <message>
        <source>This package has been brought back already, and has not changed since.</source>
        <translation>Dieses Paket wurde bereits eingelesen und hat sich seitdem nicht geändert.</translation>
    </message>
</context>
<context>
    <name>EnrolText</name>
    <message>
        <source>Added: %L1.</source>
        <translation>Aufgenommen: %L1.</translation>
    </message>
    <message>
        <source>Already enrolled: %L1.</source>
        <translation>Bereits vorhanden: %L1.</translation>
    </message>
    <message>
        <source>Cannot be assessed: %L1.</source>
        <translation>Nicht beurteilbar: %L1.</translation>
    </message>
    <message>
        <source>Cannot be read: %L1.</source>
        <translation>Nicht lesbar: %L1.</translation>
    </message>
    <message>
        <source>Cannot assess %1. %2</source>
        <translation>%1 ist nicht beurteilbar. %2</translation>
    </message>
</context>
<context>
    <name>EvaluationText</name>
    <message>
        <source>Same finger</source>
        <translation>Derselbe Finger</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Verschiedene Finger</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Ending</source>
        <translation>Endung</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Gabelung</translation>
    </message>
    <message>
        <source>Type unknown</source>
        <translation>Typ unbekannt</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>By the examiner</source>
        <translation>Vom Gutachter</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht eingestuft</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>Hohe Sicherheit</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Geringe</translation>
    </message>
    <message>
        <source>Marked after the analysis</source>
        <translation>Nach der Analyse markiert</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Mittlere</translation>
    </message>
</context>
<context>
    <name>JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Ridgemark.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Ridgemark.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no examiner has checked them. In case of doubt, the English wording holds.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden von keinem Sachverständigen geprüft. Im Zweifel gilt der englische Wortlaut.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The translations are model-made</source>
        <translation>Übersetzt von einem Sprachmodell</translation>
    </message>
</context>
<context>
    <name>LvqText</name>
    <message>
        <source>Training prints</source>
        <translation>Trainingsabdrücke</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Still misrecognised</source>
        <translation>Weiterhin falsch erkannt</translation>
    </message>
    <message>
        <source>Tolerant of shift, turn and missing blocks</source>
        <translation>Tolerant gegen Verschiebung, Drehung und fehlende Blöcke</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie veröffentlicht</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>About Ridgemark</source>
        <translation>Über Ridgemark</translation>
    </message>
    <message>
        <source>Ridgemark %1

A workbench for comparing fingerprints. The examiner draws the conclusion; Ridgemark is not certified or validated for casework.</source>
        <translation>Ridgemark %1

Ein Arbeitsplatz für den Vergleich von Fingerabdrücken. Den Befund trifft der Gutachter; Ridgemark ist für die Fallarbeit weder zertifiziert noch validiert.</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>Overlay: known print, warped and inverted</source>
        <translation>Überlagert: Vergleichsabdruck, entzerrt und invertiert</translation>
    </message>
    <message>
        <source>Overlay: known print, warped</source>
        <translation>Überlagert: Vergleichsabdruck, entzerrt</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertiert</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>about %1 mm</source>
        <translation>etwa %1 mm</translation>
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
        <translation>%1 · Leisten dazwischen: %L2</translation>
    </message>
    <message>
        <source>%1 · ridges between: %L2, partly unclear</source>
        <translation>%1 · Leisten dazwischen: %L2, teils undeutlich</translation>
    </message>
    <message>
        <source>%1 pinned</source>
        <translation>%1 fixiert</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>Channel: %1</source>
        <translation>Kanal: %1</translation>
    </message>
    <message>
        <source>Levels: %L1–%L2, γ %L3</source>
        <translation>Tonwerte: %L1–%L2, γ %L3</translation>
    </message>
    <message>
        <source>Local contrast: %L1%</source>
        <translation>Lokaler Kontrast: %L1 %</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Rotate: %L1°</source>
        <translation>Drehen: %L1°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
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
        <translation>Spur</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Resolution unknown</source>
        <translation>Auflösung unbekannt</translation>
    </message>
    <message>
        <source>%1 ppi, set by hand</source>
        <translation>%1 ppi, manuell</translation>
    </message>
    <message>
        <source>%1 ppi, measured</source>
        <translation>%1 ppi, gemessen</translation>
    </message>
    <message>
        <source>%1 ppi, from the file</source>
        <translation>%1 ppi, aus der Datei</translation>
    </message>
    <message>
        <source>%1 ppi, estimated</source>
        <translation>%1 ppi, geschätzt</translation>
    </message>
    <message>
        <source>%1, %2-bit, %3</source>
        <translation>%1, %2 Bit, %3</translation>
    </message>
    <message>
        <source>%1. Minutiae in the file: %2</source>
        <translation>%1. Minuzien in der Datei: %2</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normalisiert</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Verstärkt</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>Thinned</source>
        <translation>Skelettiert</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht eingestuft</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>minutia at %1, %2</source>
        <translation>Minuzie bei %1, %2</translation>
    </message>
    <message>
        <source>ending at %1, %2</source>
        <translation>Endung bei %1, %2</translation>
    </message>
    <message>
        <source>bifurcation at %1, %2</source>
        <translation>Gabelung bei %1, %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Classic SOM. Seed %1, %L2 iterations in epochs of %L3, learning rate %L4, neighbourhood decay %L5, input width %L6, patch radius %L7.</source>
        <translation>Klassische SOM. Startwert %1; %L2 Iterationen in Epochen zu %L3; Lernrate %L4; Abnahme der Nachbarschaft %L5; Streuung der Eingaben %L6; Fensterradius %L7.</translation>
    </message>
    <message>
        <source>Guided SOM.</source>
        <translation>Geführte SOM.</translation>
    </message>
    <message>
        <source>Helped by pinned pairs: %L1.</source>
        <translation>Unterstützt durch fixierte Paare: %L1.</translation>
    </message>
    <message>
        <source>The mirror image was tried too.</source>
        <translation>Auch das Spiegelbild wurde versucht.</translation>
    </message>
    <message>
        <source>Cannot assess. %1</source>
        <translation>Nicht beurteilbar. %1</translation>
    </message>
    <message>
        <source>Appendix A: the machine&apos;s results</source>
        <translation>Anhang A: maschinelle Ergebnisse</translation>
    </message>
    <message>
        <source>The machine compared no prints.</source>
        <translation>Es wurden keine Abdrücke maschinell verglichen.</translation>
    </message>
    <message>
        <source>Every run is listed, with the result that it gave at the time. None is a conclusion.</source>
        <translation>Jeder Lauf ist mit seinem damaligen Ergebnis aufgeführt. Keiner davon ist ein Befund.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Abdrücke</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The machine&apos;s last run on %1 (entry %2)</source>
        <translation>Letzter maschineller Lauf zu %1 (Eintrag %2)</translation>
    </message>
    <message>
        <source>Appendix B: history</source>
        <translation>Anhang B: Verlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>%1. Minutiae: %L2.</source>
        <translation>%1. Minuzien: %L2.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>%1 bits a sample</source>
        <translation>%1 Bit je Kanal</translation>
    </message>
    <message>
        <source>%L1 bytes</source>
        <translation>%L1 Byte</translation>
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
        <translation>Bild</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>Anpassungen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Made by the program from %1. It is not evidence.</source>
        <translation>Vom Programm aus %1 erzeugt. Kein Beweismittel.</translation>
    </message>
    <message>
        <source>%1: Questioned print</source>
        <translation>%1: Spur</translation>
    </message>
    <message>
        <source>%1: Known print</source>
        <translation>%1: Vergleichsabdruck</translation>
    </message>
    <message>
        <source>%1, original</source>
        <translation>%1, Original</translation>
    </message>
    <message>
        <source>%1, original, with the region outlined</source>
        <translation>%1, Original, mit umrandetem Ausschnitt</translation>
    </message>
    <message>
        <source>%1, adjusted</source>
        <translation>%1, angepasst</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Brauchbarkeit</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Known prints</source>
        <translation>Vergleichsabdrücke</translation>
    </message>
    <message>
        <source>A known print had been shown before the analysis was finished.</source>
        <translation>Vor Abschluss der Analyse war ein Vergleichsabdruck gezeigt worden.</translation>
    </message>
    <message>
        <source>None had been shown in this case.</source>
        <translation>In diesem Fall war noch keiner gezeigt worden.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>At the end of the analysis</source>
        <translation>Am Ende der Analyse</translation>
    </message>
    <message>
        <source>Since the analysis</source>
        <translation>Seit der Analyse</translation>
    </message>
    <message>
        <source>Minutiae added: %L1; changed: %L2; deleted: %L3</source>
        <translation>Minuzien hinzugefügt: %L1; geändert: %L2; gelöscht: %L3</translation>
    </message>
    <message>
        <source>Final marks</source>
        <translation>Endgültige Markierungen</translation>
    </message>
    <message>
        <source>The print was taken out of the case.</source>
        <translation>Der Abdruck wurde aus dem Fall entfernt.</translation>
    </message>
    <message>
        <source>Analysis of %1</source>
        <translation>Analyse von %1</translation>
    </message>
    <message>
        <source>Paired by the examiner</source>
        <translation>Vom Gutachter zugeordnet</translation>
    </message>
    <message>
        <source>Machine&apos;s pair, accepted</source>
        <translation>Maschinelles Paar, angenommen</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Feststellung</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Amended to</source>
        <translation>Berichtigt zu</translation>
    </message>
    <message>
        <source>One of these prints was later taken out of the case.</source>
        <translation>Einer dieser Abdrücke wurde später aus dem Fall entfernt.</translation>
    </message>
    <message>
        <source>Chart of %1</source>
        <translation>Vergleichstafel zu %1</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Zweitgutachter</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Eingelesen</translation>
    </message>
    <message>
        <source>Package&apos;s SHA-256</source>
        <translation>SHA-256 des Pakets</translation>
    </message>
    <message>
        <source>The values differ.</source>
        <translation>Die Brauchbarkeit wurde verschieden beurteilt.</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 by the examiner</source>
        <translation>%1, vom Gutachter</translation>
    </message>
    <message>
        <source>%1 by the verifier</source>
        <translation>%1, vom Zweitgutachter</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Comparison and evaluation</source>
        <translation>Vergleich und Bewertung</translation>
    </message>
    <message>
        <source>Blind verification</source>
        <translation>Blinde Verifizierung</translation>
    </message>
    <message>
        <source>A blind package holds the originals and their scale, and none of the examiner&apos;s work. Packages made: %L1. Brought back: %L2.</source>
        <translation>Ein Blindpaket enthält die Originale und ihren Maßstab, aber nichts von der Arbeit des Gutachters. Erstellte Pakete: %L1. Eingelesen: %L2.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Report made</source>
        <translation>Bericht erstellt</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Entries: %L1 (Appendix B)</source>
        <translation>Einträge: %L1 (Anhang B)</translation>
    </message>
    <message>
        <source>Last entry&apos;s hash</source>
        <translation>Letzter Hashwert</translation>
    </message>
    <message>
        <source>This case has been altered outside Ridgemark. Do not rely on this report.</source>
        <translation>Dieser Fall wurde außerhalb von Ridgemark verändert. Verlassen Sie sich nicht auf diesen Bericht.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Untersuchungsmaterial</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Abdruck</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>No prints have been compared.</source>
        <translation>Es wurden keine Abdrücke verglichen.</translation>
    </message>
    <message>
        <source>Examiner&apos;s conclusion</source>
        <translation>Befund des Gutachters</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>The laboratory&apos;s scale: %1.</source>
        <translation>Skala des Labors: %1.</translation>
    </message>
    <message>
        <source>Examiner&apos;s signature</source>
        <translation>Unterschrift des Gutachters</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Method and limits</source>
        <translation>Verfahren und Grenzen</translation>
    </message>
    <message>
        <source>A conclusion is the examiner&apos;s opinion. Ridgemark supports ACE-V practice (analysis, comparison, evaluation and verification) and draws no conclusion itself. It has not been certified or validated for casework.</source>
        <translation>Ein Befund ist die fachliche Einschätzung des Gutachters. Ridgemark unterstützt das Vorgehen nach ACE-V (Analyse, Vergleich, Bewertung und Verifizierung) und trifft selbst keinen Befund. Es ist für die Fallarbeit weder zertifiziert noch validiert.</translation>
    </message>
    <message>
        <source>The machine&apos;s scores in Appendix A are not probabilities. Its reference pairs come from other prints, and its minutiae come from enhanced images, in which ridges can be invented.</source>
        <translation>Die maschinellen Vergleichswerte in Anhang A sind keine Wahrscheinlichkeiten. Die Referenzpaare stammen von anderen Abdrücken und die maschinellen Minuzien aus verstärkten Bildern, in denen Leisten entstehen können, die es nicht gibt.</translation>
    </message>
    <message>
        <source>Images are stored here without lossy compression, at 8 bits a sample. Originals above 25 megapixels and adjusted images above 12 are reduced, and charts are resampled. Use the scale bars: nothing is printed at life size. Positions are in pixels of the original, from its top left corner.</source>
        <translation>Die Bilder sind hier ohne verlustbehaftete Kompression mit 8 Bit je Kanal gespeichert. Originale über 25 und angepasste Bilder über 12 Megapixel sind verkleinert, Vergleichstafeln neu abgetastet. Verwenden Sie die Maßstabsbalken: Nichts ist in natürlicher Größe gedruckt. Positionen sind in Pixeln des Originals ab dessen linker oberer Ecke angegeben.</translation>
    </message>
    <message>
        <source>Each entry of the history is hashed with the one before it, so the hash above fixes the whole record as this report saw it. Names and times are those that the computer gave, and are not authenticated.</source>
        <translation>Jeder Eintrag des Verlaufs wird zusammen mit dem vorigen gehasht; der obige Hashwert legt daher die gesamte Aufzeichnung so fest, wie sie diesem Bericht vorlag. Namen und Zeiten sind die vom Computer gelieferten und nicht authentifiziert.</translation>
    </message>
    <message>
        <source>%1, %2, entry %3</source>
        <translation>%1, %2, Eintrag %3</translation>
    </message>
    <message>
        <source>Friction ridge examination report</source>
        <translation>Daktyloskopischer Untersuchungsbericht</translation>
    </message>
    <message>
        <source>Friction ridge comparison report</source>
        <translation>Daktyloskopischer Vergleichsbericht</translation>
    </message>
    <message>
        <source>No case identifier</source>
        <translation>Kein Aktenzeichen</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>%1 · record %2</source>
        <translation>%1 · Aufzeichnung %2</translation>
    </message>
    <message>
        <source>%1 · ALTERED CASE</source>
        <translation>%1 · VERÄNDERTER FALL</translation>
    </message>
    <message>
        <source>This report&apos;s fixed wording was translated from English by a language model.</source>
        <translation>Die festen Texte dieses Berichts hat ein Sprachmodell aus dem Englischen übersetzt.</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Vergleichswert %L1</translation>
    </message>
    <message>
        <source>%1, the region</source>
        <translation>%1, der Ausschnitt</translation>
    </message>
    <message>
        <source>Edited since</source>
        <translation>Seither geändert</translation>
    </message>
    <message>
        <source>The pairs and notes below were changed after the conclusion, in these entries: %1</source>
        <translation>Die folgenden Paare und Vermerke wurden nach dem Befund geändert, in diesen Einträgen: %1</translation>
    </message>
    <message>
        <source>Only the verifier compared these.</source>
        <translation>Nur der Zweitgutachter hat diese verglichen.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
</context>
<context>
    <name>ResolutionField</name>
    <message>
        <source>Automatic ppi</source>
        <translation>ppi automatisch</translation>
    </message>
    <message>
        <source> ppi</source>
        <translation> ppi</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>The resolution of all the images. Automatic takes each file&apos;s tag or ridge spacing.</source>
        <translation>Die Auflösung aller Bilder. Automatisch gilt die Angabe der jeweiligen Datei oder der Leistenabstand.</translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message>
        <source>Among the %1 searched, up to %2 strangers could still score as high.</source>
        <translation>Bei einem Bestand von %1 könnten dennoch bis zu %2 fremde Abdrücke einen ebenso hohen Wert erreichen.</translation>
    </message>
    <message>
        <source>Among the %1 searched, expect about %2 strangers to score as high.</source>
        <translation>Bei einem Bestand von %1 sind etwa %2 fremde Abdrücke mit ebenso hohem Wert zu erwarten.</translation>
    </message>
    <message>
        <source>Among the %1 searched, a stranger may well score as high.</source>
        <translation>Bei einem Bestand von %1 kann durchaus ein fremder Abdruck einen ebenso hohen Wert erreichen.</translation>
    </message>
    <message>
        <source>Among the %1 searched, a stranger could still score as high in up to 1 search in %2.</source>
        <translation>Bei einem Bestand von %1 könnte ein fremder Abdruck dennoch in bis zu 1 von %2 Suchen einen ebenso hohen Wert erreichen.</translation>
    </message>
    <message>
        <source>Among the %1 searched, a stranger scores as high in about 1 search in %2.</source>
        <translation>Bei einem Bestand von %1 erreicht ein fremder Abdruck in etwa 1 von %2 Suchen einen ebenso hohen Wert.</translation>
    </message>
</context>
<context>
    <name>SelfTestText</name>
    <message>
        <source>All %L1 checks passed.</source>
        <translation>Alle %L1 Prüfungen wurden bestanden.</translation>
    </message>
    <message>
        <source>Checks that failed: %L1 of %L2. Do not rely on this installation.</source>
        <translation>Nicht bestandene Prüfungen: %L1 von %L2. Verlassen Sie sich nicht auf diese Installation.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>NICHT BESTANDEN</translation>
    </message>
    <message>
        <source>Ridgemark self-test record</source>
        <translation>Ridgemark: Protokoll des Selbsttests</translation>
    </message>
    <message>
        <source>The inputs are synthetic, so this shows that the installation works as built.
It does not validate the methods for casework.</source>
        <translation>Die Eingaben sind synthetisch; dies zeigt also, dass die Installation wie vorgesehen arbeitet.
Die Verfahren werden damit nicht für die Fallarbeit validiert.</translation>
    </message>
    <message>
        <source>Checked by, and date:</source>
        <translation>Geprüft von, Datum:</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Cases (*.ridgecase)</source>
        <translation>Fälle (*.ridgecase)</translation>
    </message>
    <message>
        <source>Save as a Case</source>
        <translation>Als Fall speichern</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird erstellt</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Writing the package</source>
        <translation>Paket wird geschrieben</translation>
    </message>
    <message>
        <source>The blind package is in %1</source>
        <translation>Das Blindpaket liegt in %1</translation>
    </message>
    <message>
        <source>Reading the package</source>
        <translation>Paket wird gelesen</translation>
    </message>
    <message>
        <source>PDF on A4 paper (*.pdf)</source>
        <translation>PDF im Format A4 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF on Letter paper (*.pdf)</source>
        <translation>PDF im Format Letter (*.pdf)</translation>
    </message>
    <message>
        <source>Write the Report</source>
        <translation>Bericht erstellen</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save this work as a case? Otherwise what is not saved will be lost.</source>
        <translation>Diese Arbeit als Fall speichern? Andernfalls geht Ungespeichertes verloren.</translation>
    </message>
    <message>
        <source>Open a Case</source>
        <translation>Fall öffnen</translation>
    </message>
    <message>
        <source>Every edit is saved as you make it, in %1</source>
        <translation>Jede Änderung wird sofort gespeichert, in %1</translation>
    </message>
    <message>
        <source>Make a Blind Package</source>
        <translation>Blindpaket erstellen</translation>
    </message>
    <message>
        <source>Bring Back a Verification</source>
        <translation>Verifizierung einlesen</translation>
    </message>
    <message>
        <source>No conclusion</source>
        <translation>Kein Befund</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Examiner: %1</source>
        <translation>Gutachter: %1</translation>
    </message>
    <message>
        <source>Verifier: %1</source>
        <translation>Zweitgutachter: %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Drawing the marks</source>
        <translation>Markierungen werden gezeichnet</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verifizierung</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>These go into the history and the report.</source>
        <translation>Diese Angaben gehen in den Verlauf und den Bericht ein.</translation>
    </message>
    <message>
        <source>This is a blind package. Give your own name, examine the prints, and return the file.</source>
        <translation>Dies ist ein Blindpaket. Geben Sie Ihren eigenen Namen an, untersuchen Sie die Abdrücke und senden Sie die Datei zurück.</translation>
    </message>
    <message>
        <source>From now on, known prints stay hidden until you finish the analysis of the questioned print.</source>
        <translation>Ab jetzt bleiben Vergleichsabdrücke verborgen, bis Sie die Analyse der Spur abschließen.</translation>
    </message>
    <message>
        <source>Case Details</source>
        <translation>Falldaten</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Zweitgutachter</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>Notizen zu %1</translation>
    </message>
    <message>
        <source>Leave empty what is unknown.</source>
        <translation>Lassen Sie Unbekanntes leer.</translation>
    </message>
    <message>
        <source>This takes a snapshot of the marks and notes, and shows the known prints. It cannot be undone. Minutiae that you add later are orange.</source>
        <translation>Damit wird der Stand der Markierungen und Notizen festgehalten, und die Vergleichsabdrücke werden gezeigt. Das lässt sich nicht rückgängig machen. Später hinzugefügte Minuzien sind orange.</translation>
    </message>
    <message>
        <source>The record will say that a known print had already been shown.</source>
        <translation>Es wird vermerkt, dass bereits ein Vergleichsabdruck gezeigt worden war.</translation>
    </message>
    <message>
        <source>Finish the Analysis of %1</source>
        <translation>Analyse von %1 abschließen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Brauchbarkeit</translation>
    </message>
    <message>
        <source>Conclusion on %1</source>
        <translation>Befund zu %1</translation>
    </message>
    <message>
        <source>Your own opinion. It can be amended, but never erased. Inconclusive needs a reason.</source>
        <translation>Ihre eigene Einschätzung. Sie lässt sich berichtigen, aber nie löschen. „Nicht entscheidbar“ erfordert eine Begründung.</translation>
    </message>
    <message>
        <source>The earlier conclusion (%1) stays in the record. Give the reason for amending it.</source>
        <translation>Der frühere Befund (%1) bleibt aufgezeichnet. Begründen Sie die Berichtigung.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 Bericht</translation>
    </message>
    <message>
        <source>%1 blind</source>
        <translation>%1 blind</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Not saved as a case</source>
        <translation>Nicht als Fall gespeichert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Magenta marks are not graded. Each examiner numbers their own pairs.</source>
        <translation>Magentafarbene Markierungen sind nicht eingestuft. Jeder Gutachter nummeriert seine Paare selbst.</translation>
    </message>
    <message>
        <source>Only the verifier compared: %1.</source>
        <translation>Nur vom Zweitgutachter verglichen: %1.</translation>
    </message>
</context>
<context>
    <name>ridgemark::CalibrationDialog</name>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Distance on the ruler</source>
        <translation>Abstand auf dem Maßstab</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>The two points are %L1 pixels apart. On the ruler, that is:</source>
        <translation>Die beiden Punkte liegen %L1 Pixel auseinander. Auf dem Maßstab sind das:</translation>
    </message>
    <message>
        <source>That makes %L1 ppi.</source>
        <translation>Das ergibt %L1 ppi.</translation>
    </message>
    <message>
        <source>That would make %L1 ppi. Check the distance and the unit.</source>
        <translation>Das ergäbe %L1 ppi. Prüfen Sie Abstand und Einheit.</translation>
    </message>
</context>
<context>
    <name>ridgemark::CaseBanner</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Work that was never saved as a case is left from %1.</source>
        <translation>Vom %1 ist noch Arbeit vorhanden, die nie als Fall gespeichert wurde.</translation>
    </message>
    <message>
        <source>This case has been altered outside Ridgemark.</source>
        <translation>Dieser Fall wurde außerhalb von Ridgemark verändert.</translation>
    </message>
    <message>
        <source>The report lists all %L1 findings.</source>
        <translation>Der Bericht führt alle %L1 Feststellungen auf.</translation>
    </message>
    <message>
        <source>The case or its folder is read-only, so you are working on a copy. Save keeps it as a new case.</source>
        <translation>Der Fall oder sein Ordner ist schreibgeschützt; Sie arbeiten daher an einer Kopie. „Speichern“ legt sie als neuen Fall an.</translation>
    </message>
    <message>
        <source>The file is left as it is, and you are working on a copy.</source>
        <translation>Die Datei bleibt unverändert, und Sie arbeiten an einer Kopie.</translation>
    </message>
    <message>
        <source>Your latest edits are not on the disk. %1 Put that right and choose Save, or choose Save As.</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert. %1 Beheben Sie das und wählen Sie „Speichern“, oder wählen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Discard Unsaved Work</source>
        <translation>Ungespeicherte Arbeit verwerfen</translation>
    </message>
    <message>
        <source>This work will be deleted for good.</source>
        <translation>Diese Arbeit wird endgültig gelöscht.</translation>
    </message>
</context>
<context>
    <name>ridgemark::CaseKeeper</name>
    <message>
        <source>Opening the case</source>
        <translation>Fall wird geöffnet</translation>
    </message>
</context>
<context>
    <name>ridgemark::CasePanel</name>
    <message>
        <source>1  Intake</source>
        <translation>1  Eingang</translation>
    </message>
    <message>
        <source>2  Analysis</source>
        <translation>2  Analyse</translation>
    </message>
    <message>
        <source>3  Comparison</source>
        <translation>3  Vergleich</translation>
    </message>
    <message>
        <source>4  Evaluation</source>
        <translation>4  Bewertung</translation>
    </message>
    <message>
        <source>5  Verification</source>
        <translation>5  Verifizierung</translation>
    </message>
    <message>
        <source>Give the details to begin an examination.</source>
        <translation>Mit den Falldaten beginnt eine Untersuchung.</translation>
    </message>
    <message>
        <source>Not saved as a case yet.</source>
        <translation>Noch nicht als Fall gespeichert.</translation>
    </message>
    <message>
        <source>Every edit is saved.</source>
        <translation>Jede Änderung wird gespeichert.</translation>
    </message>
    <message>
        <source>Open a questioned print.</source>
        <translation>Öffnen Sie eine Spur.</translation>
    </message>
    <message>
        <source>%1: under way, with the knowns hidden.</source>
        <translation>%1: läuft, Vergleichsabdrücke verborgen.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>A known had been shown.</source>
        <translation>Ein Vergleichsabdruck war gezeigt worden.</translation>
    </message>
    <message>
        <source>Pairs: %L1
Differences: %L2
Outside the area: %L3</source>
        <translation>Paare: %L1
Abweichungen: %L2
Außerhalb des Bereichs: %L3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You are the verifier. Return this file when you have concluded.</source>
        <translation>Sie sind der Zweitgutachter. Senden Sie diese Datei nach Ihrem Befund zurück.</translation>
    </message>
    <message>
        <source>A blind package is out.</source>
        <translation>Ein Blindpaket ist unterwegs.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Comparer</name>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Reading the result</source>
        <translation>Ergebnis wird gelesen</translation>
    </message>
</context>
<context>
    <name>ridgemark::ConvergencePlot</name>
    <message>
        <source>Convergence of the SOM</source>
        <translation>Konvergenz der SOM</translation>
    </message>
</context>
<context>
    <name>ridgemark::Document</name>
    <message>
        <source>Analysing</source>
        <translation>Analyse läuft</translation>
    </message>
    <message>
        <source>Preparing the picture</source>
        <translation>Bild wird vorbereitet</translation>
    </message>
    <message>
        <source>Adjusting</source>
        <translation>Bild wird angepasst</translation>
    </message>
    <message>
        <source>The analysis was cancelled, so what is shown may be out of date. Press F5 to run it.</source>
        <translation>Die Analyse wurde abgebrochen; die Anzeige kann daher veraltet sein. F5 startet sie.</translation>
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
        <translation>Fehlerraten</translation>
    </message>
    <message>
        <source>DET curve</source>
        <translation>DET-Kurve</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Vergleichswerte</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Vergleichswert</translation>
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
        <translation>Verschiedene Finger</translation>
    </message>
    <message>
        <source>Same finger</source>
        <translation>Derselbe Finger</translation>
    </message>
    <message>
        <source>EER %1</source>
        <translation>EER %1</translation>
    </message>
    <message>
        <source>Pairs of their kind, %</source>
        <translation>Paare ihrer Art, %</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Errors, %</source>
        <translation>Fehler, %</translation>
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
        <translation>Wählen Sie einen Ordner mit Abdrücken, benannt als FINGER_ABDRUCK, etwa 101_1.png und 101_2.png.</translation>
    </message>
    <message>
        <source>Recognition rate</source>
        <translation>Erkennungsrate</translation>
    </message>
    <message>
        <source>Hidden units per finger, trained on every print</source>
        <translation>Verdeckte Einheiten je Finger, mit allen Abdrücken trainiert</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluierung</translation>
    </message>
    <message>
        <source>Folder of prints</source>
        <translation>Ordner mit Abdrücken</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Guided SOM</source>
        <translation>Geführte SOM</translation>
    </message>
    <message>
        <source>Classic SOM</source>
        <translation>Klassische SOM</translation>
    </message>
    <message>
        <source>LVQ network</source>
        <translation>LVQ-Netz</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>FVC protocol</source>
        <translation>FVC-Protokoll</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>E&amp;valuate</source>
        <translation>&amp;Evaluieren</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evaluierung läuft</translation>
    </message>
    <message>
        <source>Prints that cannot be assessed, and count against the method: %1 (%2)</source>
        <translation>Nicht beurteilbare Abdrücke, die zulasten des Verfahrens zählen: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>ridgemark::GallerySession</name>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Enrolling</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Wird umbenannt</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Wird entfernt</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>ridgemark::GalleryWindow</name>
    <message>
        <source>Gallery</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>No gallery</source>
        <translation>Keine Sammlung</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Abdrücke</translation>
    </message>
    <message>
        <source>Prints (%L1)</source>
        <translation>Abdrücke (%L1)</translation>
    </message>
    <message>
        <source>New gallery</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>Open a gallery</source>
        <translation>Sammlung öffnen</translation>
    </message>
    <message>
        <source>Galleries (*.ridgegallery)</source>
        <translation>Sammlungen (*.ridgegallery)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ridgemark::IdentificationWindows</name>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Close the case first, so that test prints do not enter it.</source>
        <translation>Schließen Sie zuerst den Fall, damit keine Testabdrücke hineingelangen.</translation>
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
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>A gallery shows known prints, so finish the analysis first.</source>
        <translation>Eine Sammlung zeigt Vergleichsabdrücke; schließen Sie daher zuerst die Analyse ab.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Invitation</name>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Drop the questioned print here</source>
        <translation>Spur hier ablegen</translation>
    </message>
    <message>
        <source>Drop the known print here</source>
        <translation>Vergleichsabdruck hier ablegen</translation>
    </message>
    <message>
        <source>Or try a synthetic example</source>
        <translation>Oder ein synthetisches Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Or make one from the questioned print</source>
        <translation>Oder einen aus der Spur erzeugen</translation>
    </message>
</context>
<context>
    <name>ridgemark::JobRunner</name>
    <message>
        <source>The work could not be finished: %1</source>
        <translation>Die Arbeit konnte nicht abgeschlossen werden: %1</translation>
    </message>
</context>
<context>
    <name>ridgemark::LayersPanel</name>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>The machine&apos;s minutiae, as you corrected them</source>
        <translation>Die maschinellen Minuzien mit Ihren Korrekturen</translation>
    </message>
    <message>
        <source>Confidence (GYRO)</source>
        <translation>Sicherheit (GYRO)</translation>
    </message>
    <message>
        <source>Colours each minutia by your confidence in it</source>
        <translation>Färbt jede Minuzie danach, wie sicher Sie sich ihrer sind</translation>
    </message>
    <message>
        <source>Rejected minutiae</source>
        <translation>Verworfene Minuzien</translation>
    </message>
    <message>
        <source>Spurs, bridges and other points that failed verification. Double-click one to restore it</source>
        <translation>Sporne, Brücken und andere Punkte, die die Prüfung nicht bestanden haben. Ein Doppelklick stellt einen wieder her</translation>
    </message>
    <message>
        <source>Your pairs</source>
        <translation>Ihre Paare</translation>
    </message>
    <message>
        <source>The numbers of the pairs that you made or accepted</source>
        <translation>Die Nummern der Paare, die Sie gebildet oder angenommen haben</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>Neuronen</translation>
    </message>
    <message>
        <source>The marks that the classic SOM looks for on the known print</source>
        <translation>Die Markierungen, die die klassische SOM im Vergleichsabdruck sucht</translation>
    </message>
    <message>
        <source>SOM estimates</source>
        <translation>SOM-Schätzungen</translation>
    </message>
    <message>
        <source>Where the SOM puts each neuron at this step</source>
        <translation>Wohin die SOM jedes Neuron in diesem Schritt setzt</translation>
    </message>
    <message>
        <source>Machine&apos;s pairs</source>
        <translation>Maschinelle Paare</translation>
    </message>
    <message>
        <source>The same label on both prints for each pair that the SOM found</source>
        <translation>Dieselbe Beschriftung in beiden Abdrücken für jedes von der SOM gefundene Paar</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Clear places and minutiae in which the prints differ</source>
        <translation>Deutliche Stellen und Minuzien, in denen die Abdrücke voneinander abweichen</translation>
    </message>
    <message>
        <source>Agreement map</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Deformation mesh</source>
        <translation>Verzerrungsgitter</translation>
    </message>
    <message>
        <source>A square grid on the questioned print, and where it lies on the known one</source>
        <translation>Ein quadratisches Gitter auf der Spur und seine Lage auf dem Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Thinned ridges</source>
        <translation>Leistenskelett</translation>
    </message>
    <message>
        <source>The centre line of each ridge</source>
        <translation>Die Mittellinie jeder Papillarleiste</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Leistenrichtung</translation>
    </message>
    <message>
        <source>The flow of the ridges</source>
        <translation>Der Verlauf der Papillarleisten</translation>
    </message>
    <message>
        <source>Ridge area</source>
        <translation>Leistenfläche</translation>
    </message>
    <message>
        <source>Shades what was left out in blue</source>
        <translation>Schattiert Ausgelassenes blau</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Orange where the image does not bear out the enhanced ridges</source>
        <translation>Orange, wo das Bild die verstärkten Leisten nicht bestätigt</translation>
    </message>
    <message>
        <source>Core and deltas</source>
        <translation>Kern und Deltas</translation>
    </message>
    <message>
        <source>Drag one to move it</source>
        <translation>Zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>Core search</source>
        <translation>Kernsuche</translation>
    </message>
    <message>
        <source>The normals of the upper ridges, and the blocks that found the core</source>
        <translation>Die Normalen der oberen Leisten und die Blöcke, die den Kern fanden</translation>
    </message>
    <message>
        <source>Core-point blocks</source>
        <translation>Blöcke um den Kern</translation>
    </message>
    <message>
        <source>Each block shows its four-direction histogram as a star. Point at one for its counts</source>
        <translation>Jeder Block zeigt sein Histogramm der vier Richtungen als Stern. Zeigen Sie auf einen, um seine Werte zu sehen</translation>
    </message>
    <message>
        <source>Block differences</source>
        <translation>Blockunterschiede</translation>
    </message>
    <message>
        <source>Orange where a block&apos;s orientation differs from the other print&apos;s</source>
        <translation>Orange, wo die Richtung eines Blocks von der im anderen Abdruck abweicht</translation>
    </message>
    <message>
        <source>Size of the block grid</source>
        <translation>Größe des Blockrasters</translation>
    </message>
    <message>
        <source>%1 × %2 blocks</source>
        <translation>%1 × %2 Blöcke</translation>
    </message>
    <message>
        <source>Orange where clear ridges differ, and blue where they line up, as parallel ridges do on any finger</source>
        <translation>Orange, wo deutliche Leisten abweichen; blau, wo sie sich decken, wie es parallele Leisten auf jedem Finger tun</translation>
    </message>
</context>
<context>
    <name>ridgemark::Legend</name>
    <message>
        <source>Ridge ending</source>
        <translation>Endung</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Gabelung</translation>
    </message>
    <message>
        <source>Type unknown</source>
        <translation>Typ unbekannt</translation>
    </message>
    <message>
        <source>Marked by you</source>
        <translation>Von Ihnen markiert</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>Hohe Sicherheit</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Mittlere</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Geringe</translation>
    </message>
    <message>
        <source>Seen after the known</source>
        <translation>Erst später gesehen</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht eingestuft</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>Estimate, settled</source>
        <translation>Schätzung, stabil</translation>
    </message>
    <message>
        <source>Estimate, not settled</source>
        <translation>Schätzung, nicht stabil</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>True position</source>
        <translation>Wahre Position</translation>
    </message>
    <message>
        <source>Not on the other print</source>
        <translation>Fehlt im anderen</translation>
    </message>
    <message>
        <source>Clear ridges differ</source>
        <translation>Deutliche Abweichung</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Lattice neuron</source>
        <translation>Gitterneuron</translation>
    </message>
    <message>
        <source>Neighbourhood</source>
        <translation>Nachbarschaft</translation>
    </message>
</context>
<context>
    <name>ridgemark::LevelsPlot</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Drag the handles for black, middle grey and white</source>
        <translation>Ziehen Sie die Griffe für Schwarz, Mittelgrau und Weiß</translation>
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
        <translation>Ridgemark-Handbuch</translation>
    </message>
    <message>
        <source>Search the English manual</source>
        <translation>Im Handbuch suchen (englisch)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>ridgemark::MinutiaePanel</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>x, y mm</source>
        <translation>x; y mm</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>GYRO</source>
        <translation>GYRO</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>%1: %L2 by the machine, %L3 by you</source>
        <translation>%1: %L2 maschinell, %L3 von Ihnen</translation>
    </message>
    <message>
        <source>No print is open</source>
        <translation>Kein Abdruck geöffnet</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Endung</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Gabelung</translation>
    </message>
    <message>
        <source>%L1, %L2</source>
        <translation>%L1; %L2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ihnen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>ridgemark::NetworkPanel</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Units per class</source>
        <translation>Einheiten je Klasse</translation>
    </message>
    <message>
        <source>The questioned print&apos;s blocks</source>
        <translation>Die Blöcke der Spur</translation>
    </message>
    <message>
        <source>The candidate&apos;s codebook vector</source>
        <translation>Codebuchvektor des Kandidaten</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Searching trains the network on the gallery, with its labels as classes.</source>
        <translation>Die Suche trainiert das Netz mit der Sammlung; deren Bezeichnungen sind die Klassen.</translation>
    </message>
    <message>
        <source>Round %L1. Classes: %L2. Units: %L3. Training prints misrecognised: %L4.</source>
        <translation>Runde %L1. Klassen: %L2. Einheiten: %L3. Falsch erkannte Trainingsabdrücke: %L4.</translation>
    </message>
    <message>
        <source>The grid is turned %L1° and lies %L2 mm from the core. Shaded blocks differ.</source>
        <translation>Das Raster ist um %L1° gedreht und liegt %L2 mm vom Kern entfernt. Schattierte Blöcke weichen ab.</translation>
    </message>
</context>
<context>
    <name>ridgemark::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ridgemark::OptionsForm</name>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>How many inputs are presented to the map</source>
        <translation>Wie viele Eingaben der Karte vorgelegt werden</translation>
    </message>
    <message>
        <source>Epoch length p</source>
        <translation>Epochenlänge p</translation>
    </message>
    <message>
        <source>Iterations in each epoch</source>
        <translation>Iterationen je Epoche</translation>
    </message>
    <message>
        <source>Learning rate L</source>
        <translation>Lernrate L</translation>
    </message>
    <message>
        <source>The share of the learning rate that is kept from one epoch to the next</source>
        <translation>Der Anteil der Lernrate, der von einer Epoche zur nächsten erhalten bleibt</translation>
    </message>
    <message>
        <source>Decay a</source>
        <translation>Abnahme a</translation>
    </message>
    <message>
        <source>The share of the neighbourhood&apos;s radius that is kept from one epoch to the next</source>
        <translation>Der Anteil des Nachbarschaftsradius, der von einer Epoche zur nächsten erhalten bleibt</translation>
    </message>
    <message>
        <source>Input width γ₀</source>
        <translation>Streuung γ₀</translation>
    </message>
    <message>
        <source>How widely the first inputs are scattered</source>
        <translation>Wie weit die ersten Eingaben gestreut sind</translation>
    </message>
    <message>
        <source>Patch radius R</source>
        <translation>Fensterradius R</translation>
    </message>
    <message>
        <source>Of the ridge patches that are correlated, in pixels at 500 ppi</source>
        <translation>Radius der korrelierten Leistenfenster, in Pixeln bei 500 ppi</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>Derselbe Startwert ergibt denselben Lauf</translation>
    </message>
    <message>
        <source>Reset to Defaults</source>
        <translation>Auf Vorgaben zurücksetzen</translation>
    </message>
</context>
<context>
    <name>ridgemark::PairInspector</name>
    <message>
        <source>The selected pair, enlarged</source>
        <translation>Das gewählte Paar, vergrößert</translation>
    </message>
    <message>
        <source>Compare the prints, or make pairs with the Pair tool.</source>
        <translation>Vergleichen Sie die Abdrücke oder bilden Sie Paare mit dem Werkzeug „Paar“.</translation>
    </message>
    <message>
        <source>Select a pair to see its two marks enlarged.</source>
        <translation>Wählen Sie ein Paar, um seine beiden Markierungen vergrößert zu sehen.</translation>
    </message>
    <message>
        <source>Pair %1 · similarity %L2</source>
        <translation>Paar %1 · Ähnlichkeit %L2</translation>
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
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Schwelle</translation>
    </message>
    <message>
        <source>&amp;Equal error</source>
        <translation>&amp;Gleiche Fehlerrate</translation>
    </message>
    <message>
        <source>Drag the line in the plots to move the threshold. Click a pair to open it.</source>
        <translation>Ziehen Sie die Linie in den Diagrammen, um die Schwelle zu verschieben. Ein Klick öffnet ein Paar.</translation>
    </message>
    <message>
        <source>Lowest same-finger pairs</source>
        <translation>Niedrigste Paare desselben Fingers</translation>
    </message>
    <message>
        <source>Highest different-finger pairs</source>
        <translation>Höchste Paare verschiedener Finger</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Vergleichswert</translation>
    </message>
    <message>
        <source>Cannot assess</source>
        <translation>Nicht beurteilbar</translation>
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
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, fixiert</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
</context>
<context>
    <name>ridgemark::PanePair</name>
    <message>
        <source>Export the Chart</source>
        <translation>Vergleichstafel exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF page (*.pdf)</source>
        <translation>PDF-Seite (*.pdf)</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Wird gezeichnet</translation>
    </message>
    <message>
        <source>The chart is on the clipboard</source>
        <translation>Die Vergleichstafel ist in der Zwischenablage</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>An xyt file has one of two forms, and does not say which:</source>
        <translation>Eine xyt-Datei hat eine von zwei Formen und gibt nicht an, welche:</translation>
    </message>
    <message>
        <source>Native: y from the bottom, whole degrees</source>
        <translation>Nativ: y von unten, ganze Grad</translation>
    </message>
    <message>
        <source>M1: y from the top, steps of 2°</source>
        <translation>M1: y von oben, Schritte von 2°</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>%1. %2 (minutiae: %3)</source>
        <translation>%1. %2 (Minuzien: %3)</translation>
    </message>
    <message>
        <source>This file holds several sets of minutiae. Choose one:</source>
        <translation>Diese Datei enthält mehrere Minuziensätze. Wählen Sie einen:</translation>
    </message>
    <message>
        <source>Import Minutiae</source>
        <translation>Minuzien importieren</translation>
    </message>
    <message>
        <source>Export the Minutiae</source>
        <translation>Minuzien exportieren</translation>
    </message>
    <message>
        <source>Latent search file for an AFIS (*.lffs)</source>
        <translation>Recherchedatei für ein AFIS (*.lffs)</translation>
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
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export the Original Image</source>
        <translation>Originalbild exportieren</translation>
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
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Exported with Changes</source>
        <translation>Mit Änderungen exportiert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Questioned Print</source>
        <translation>Spur öffnen</translation>
    </message>
    <message>
        <source>Open the Known Print</source>
        <translation>Vergleichsabdruck öffnen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This file holds several images. Choose one:</source>
        <translation>Diese Datei enthält mehrere Bilder. Wählen Sie eines:</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Number the Pair</source>
        <translation>Paar nummerieren</translation>
    </message>
    <message>
        <source>A pair that has this number takes the old one:</source>
        <translation>Ein Paar, das diese Nummer hat, erhält die bisherige:</translation>
    </message>
    <message>
        <source>Set Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Vergleichstafel</translation>
    </message>
    <message>
        <source>All of them, each as a print</source>
        <translation>Alle, jedes als eigener Abdruck</translation>
    </message>
    <message>
        <source>Pixels per inch of skin in the questioned image:</source>
        <translation>Pixel pro Zoll Haut im Bild der Spur:</translation>
    </message>
    <message>
        <source>Pixels per inch of skin in the known image:</source>
        <translation>Pixel pro Zoll Haut im Bild des Vergleichsabdrucks:</translation>
    </message>
</context>
<context>
    <name>ridgemark::PrintPane</name>
    <message>
        <source>Questioned print</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Known print</source>
        <translation>Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Drop one file, or two to fill both panes.</source>
        <translation>Legen Sie eine Datei ab, oder zwei für beide Felder.</translation>
    </message>
    <message>
        <source>Print shown</source>
        <translation>Gezeigter Abdruck</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>Grundebene</translation>
    </message>
    <message>
        <source>The resolution and where it comes from. Click to set it.</source>
        <translation>Die Auflösung und ihre Herkunft. Klicken Sie, um sie festzulegen.</translation>
    </message>
    <message>
        <source>Known prints are hidden until you finish the analysis of the questioned print. In the case so far: %L1.</source>
        <translation>Vergleichsabdrücke bleiben verborgen, bis Sie die Analyse der Spur abschließen. Bisher im Fall: %L1.</translation>
    </message>
    <message>
        <source>Cannot assess. %1</source>
        <translation>Nicht beurteilbar. %1</translation>
    </message>
    <message>
        <source>Minutiae: %L1</source>
        <translation>Minuzien: %L1</translation>
    </message>
    <message>
        <source>Neurons: %L1</source>
        <translation>Neuronen: %L1</translation>
    </message>
    <message>
        <source>Light ridges</source>
        <translation>Helle Leisten</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>The stage that is shown. Hold backslash or W to see the original.</source>
        <translation>Die gezeigte Verarbeitungsstufe. Halten Sie W oder \ gedrückt, um das Original zu sehen.</translation>
    </message>
</context>
<context>
    <name>ridgemark::PrintPanel</name>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Adjustments, in the order in which they apply</source>
        <translation>Anpassungen in der Reihenfolge ihrer Anwendung</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>Anpassungen</translation>
    </message>
    <message>
        <source>Apply this adjustment earlier</source>
        <translation>Diese Anpassung früher anwenden</translation>
    </message>
    <message>
        <source>Apply this adjustment later</source>
        <translation>Diese Anpassung später anwenden</translation>
    </message>
    <message>
        <source>Remove this adjustment</source>
        <translation>Diese Anpassung entfernen</translation>
    </message>
    <message>
        <source>No print is open</source>
        <translation>Kein Abdruck geöffnet</translation>
    </message>
</context>
<context>
    <name>ridgemark::PrintsPage</name>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>&amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add f&amp;older…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>R&amp;emove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Label of new prints: from their file names</source>
        <translation>Bezeichnung neuer Abdrücke: nach Datei</translation>
    </message>
    <message>
        <source>Find a label or file</source>
        <translation>Bezeichnung oder Datei suchen</translation>
    </message>
    <message>
        <source>Enrolled prints</source>
        <translation>Aufgenommene Abdrücke</translation>
    </message>
    <message>
        <source>Outcome of the last enrolment</source>
        <translation>Ergebnis der letzten Aufnahme</translation>
    </message>
    <message>
        <source>Add prints</source>
        <translation>Abdrücke hinzufügen</translation>
    </message>
    <message>
        <source>Add the prints in and below a folder</source>
        <translation>Abdrücke aus einem Ordner und seinen Unterordnern hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Prints selected: %L1. Erase them from the gallery? This cannot be undone. The files that they came from are not touched.</source>
        <translation>Gewählte Abdrücke: %L1. Aus der Sammlung löschen? Das lässt sich nicht rückgängig machen. Die Dateien, aus denen sie stammen, bleiben unberührt.</translation>
    </message>
    <message>
        <source>Remove prints</source>
        <translation>Abdrücke entfernen</translation>
    </message>
</context>
<context>
    <name>ridgemark::ResultPanel</name>
    <message>
        <source>Classic SOM</source>
        <translation>Klassische SOM</translation>
    </message>
    <message>
        <source>Out of date: the marks, pins or settings have changed. Compare again.</source>
        <translation>Veraltet: Markierungen, Fixierungen oder Einstellungen wurden geändert. Vergleichen Sie erneut.</translation>
    </message>
    <message>
        <source>There are no reference pairs like this one.</source>
        <translation>Es gibt keine vergleichbaren Referenzpaare.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>Noch nicht verglichen</translation>
    </message>
    <message>
        <source>Cannot assess</source>
        <translation>Nicht beurteilbar</translation>
    </message>
    <message>
        <source>This is not a low score, and says nothing about whose prints these are.</source>
        <translation>Das ist kein niedriger Vergleichswert und sagt nichts darüber, von wem die Abdrücke stammen.</translation>
    </message>
    <message>
        <source>The score weighs what agrees against what differs. It is not a probability.</source>
        <translation>Der Vergleichswert wägt Übereinstimmendes gegen Abweichendes ab. Er ist keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Correct the marks if they need it, then choose Compare.</source>
        <translation>Korrigieren Sie bei Bedarf die Markierungen und wählen Sie dann „Vergleichen“.</translation>
    </message>
    <message>
        <source>Open a questioned print and a known print.</source>
        <translation>Öffnen Sie eine Spur und einen Vergleichsabdruck.</translation>
    </message>
    <message>
        <source>Reached at iteration %L1</source>
        <translation>Erreicht bei Iteration %L1</translation>
    </message>
    <message>
        <source>RMSE from the truth: %L1 px</source>
        <translation>RMSE zur wahren Lage: %L1 px</translation>
    </message>
    <message>
        <source>Classic SOM score</source>
        <translation>Wert der klassischen SOM</translation>
    </message>
    <message>
        <source>Guided SOM score</source>
        <translation>Wert der geführten SOM</translation>
    </message>
    <message>
        <source>The score is the similarity of the neurons that agree on a placing. It is not a probability.</source>
        <translation>Der Vergleichswert ist die Ähnlichkeit der Neuronen, die sich über eine Lage einig sind. Er ist keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Mark the questioned print, then finish its analysis in the Case panel.</source>
        <translation>Markieren Sie die Spur und schließen Sie dann ihre Analyse unter „Fall“ ab.</translation>
    </message>
</context>
<context>
    <name>ridgemark::ScorePlot</name>
    <message>
        <source>The score against the reference pairs</source>
        <translation>Der Vergleichswert im Verhältnis zu den Referenzpaaren</translation>
    </message>
    <message>
        <source>Each bar holds the middle 90% of the reference pairs&apos; scores, with a gap at the median.
Its whiskers reach the lowest and the highest. The upright line is this score.</source>
        <translation>Jeder Balken umfasst die mittleren 90 % der Werte der Referenzpaare, mit einer Lücke beim Median.
Seine Ausläufer reichen bis zum niedrigsten und höchsten. Die senkrechte Linie ist dieser Vergleichswert.</translation>
    </message>
    <message>
        <source>Different fingers</source>
        <translation>Verschiedene Finger</translation>
    </message>
    <message>
        <source>Same finger</source>
        <translation>Derselbe Finger</translation>
    </message>
</context>
<context>
    <name>ridgemark::SearchPage</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>The open knowns</source>
        <translation>Offene Vergleichsabdrücke</translation>
    </message>
    <message>
        <source>Guided SOM</source>
        <translation>Geführte SOM</translation>
    </message>
    <message>
        <source>Guided SOM, without the index</source>
        <translation>Geführte SOM, ohne Index</translation>
    </message>
    <message>
        <source>LVQ network</source>
        <translation>LVQ-Netz</translation>
    </message>
    <message>
        <source>LVQ network, as published</source>
        <translation>LVQ-Netz, wie veröffentlicht</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Blocks around the core</source>
        <translation>Blöcke um den Kern</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>&amp;Among</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Verfahren</translation>
    </message>
    <message>
        <source>Open some known prints to search among.</source>
        <translation>Öffnen Sie Vergleichsabdrücke, in denen gesucht werden soll.</translation>
    </message>
    <message>
        <source>Open a gallery, or make a new one.</source>
        <translation>Öffnen Sie eine Sammlung oder legen Sie eine neue an.</translation>
    </message>
    <message>
        <source>The gallery is empty. Add prints to it on the Prints tab.</source>
        <translation>Die Sammlung ist leer. Fügen Sie auf dem Reiter „Abdrücke“ welche hinzu.</translation>
    </message>
    <message>
        <source>Open a questioned print to search with.</source>
        <translation>Öffnen Sie eine Spur, mit der gesucht werden soll.</translation>
    </message>
    <message>
        <source>The search needs the prints to be analysed first.</source>
        <translation>Für die Suche müssen die Abdrücke zuerst analysiert sein.</translation>
    </message>
    <message>
        <source>Search with %1, as it is marked now.</source>
        <translation>Mit %1 und den jetzigen Markierungen suchen.</translation>
    </message>
    <message>
        <source>The questioned print or its marks have changed. Search again.</source>
        <translation>Die Spur oder ihre Markierungen wurden geändert. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>The known prints or their marks have changed. Search again.</source>
        <translation>Die Vergleichsabdrücke oder ihre Markierungen wurden geändert. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>Cannot assess. %1</source>
        <translation>Nicht beurteilbar. %1</translation>
    </message>
    <message>
        <source>%1.  %2
Score %3
%4</source>
        <translation>%1.  %2
Vergleichswert %3
%4</translation>
    </message>
    <message>
        <source>The network always names its nearest class, even for a finger that it never saw.</source>
        <translation>Das Netz nennt immer seine nächstliegende Klasse, auch bei einem Finger, den es nie gesehen hat.</translation>
    </message>
    <message>
        <source>Every search has a best candidate, even when the finger is not among the prints.</source>
        <translation>Jede Suche hat einen besten Kandidaten, auch wenn der Finger nicht unter den Abdrücken ist.</translation>
    </message>
    <message>
        <source>%1. Prints searched: %2. Click a candidate to compare them.</source>
        <translation>%1. Durchsuchte Abdrücke: %2. Ein Klick auf einen Kandidaten vergleicht beide.</translation>
    </message>
    <message>
        <source>Candidate %L1: %2</source>
        <translation>Kandidat %L1: %2</translation>
    </message>
</context>
<context>
    <name>ridgemark::SearchRequestDialog</name>
    <message>
        <source>Latent Search File</source>
        <translation>Recherchedatei</translation>
    </message>
    <message>
        <source>Write the File</source>
        <translation>Datei schreiben</translation>
    </message>
    <message>
        <source>The receiving agency gives these. They take ASCII characters only.</source>
        <translation>Diese Angaben gibt die empfangende Dienststelle vor. Nur ASCII-Zeichen sind zulässig.</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 Zeichen</translation>
    </message>
    <message>
        <source>%1 to %2 characters</source>
        <translation>%1 bis %2 Zeichen</translation>
    </message>
    <message>
        <source>&amp;To agency</source>
        <translation>&amp;An Dienststelle</translation>
    </message>
    <message>
        <source>&amp;From agency</source>
        <translation>&amp;Von Dienststelle</translation>
    </message>
    <message>
        <source>&amp;Attention</source>
        <translation>&amp;Zu Händen</translation>
    </message>
    <message>
        <source>T&amp;ransaction number</source>
        <translation>&amp;Transaktionsnummer</translation>
    </message>
    <message>
        <source>Case &amp;prefix</source>
        <translation>&amp;Fallpräfix</translation>
    </message>
    <message>
        <source>Case &amp;number</source>
        <translation>Fall&amp;nummer</translation>
    </message>
</context>
<context>
    <name>ridgemark::SelfTestDialog</name>
    <message>
        <source>Self-Test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>&amp;Save Record…</source>
        <translation>&amp;Protokoll speichern…</translation>
    </message>
    <message>
        <source>Save Self-Test Record</source>
        <translation>Protokoll des Selbsttests speichern</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
</context>
<context>
    <name>ridgemark::ShortcutSheet</name>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Mausrad oder Zwei-Finger-Geste</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Space-drag or middle-drag</source>
        <translation>Leertaste+Ziehen oder mittlere Taste</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>Ansicht drehen</translation>
    </message>
    <message>
        <source>Hide all marks</source>
        <translation>Alle Markierungen ausblenden</translation>
    </message>
    <message>
        <source>Hold H</source>
        <translation>H halten</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>Original zeigen</translation>
    </message>
    <message>
        <source>Nudge the selected marks; ten times as far</source>
        <translation>Markierungen rücken; zehnmal so weit</translation>
    </message>
    <message>
        <source>Arrows; with Shift</source>
        <translation>Pfeiltasten; mit Umschalt</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Shift-click or Shift-drag</source>
        <translation>Mit Umschalt klicken oder ziehen</translation>
    </message>
    <message>
        <source>Aim or measure without snapping</source>
        <translation>Ohne Einrasten ausrichten oder messen</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Strg halten</translation>
    </message>
    <message>
        <source>Restore a rejected minutia</source>
        <translation>Verworfene Minuzie wiederherstellen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation>Tasten und Gesten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>On a print</source>
        <translation>Auf einem Abdruck</translation>
    </message>
    <message>
        <source>Alt-drag, or pan with Shift</source>
        <translation>Alt+Ziehen, Umschalt+Verschieben</translation>
    </message>
    <message>
        <source>Hold \ or W</source>
        <translation>W oder \ halten</translation>
    </message>
</context>
<context>
    <name>ridgemark::StepEditor</name>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Spread the region&apos;s greys over the full range</source>
        <translation>Die Grauwerte des Ausschnitts über den vollen Umfang spreizen</translation>
    </message>
</context>
<context>
    <name>ridgemark::Timeline</name>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Iteration %L1 of %L2  ·  %3</source>
        <translation>Iteration %L1 von %L2  ·  %3</translation>
    </message>
    <message>
        <source>Similarity %L1</source>
        <translation>Ähnlichkeit %L1</translation>
    </message>
    <message>
        <source>RMSE %L1 px</source>
        <translation>RMSE %L1 px</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>das Ergebnis</translation>
    </message>
    <message>
        <source>input applied</source>
        <translation>Eingabe wirksam</translation>
    </message>
    <message>
        <source>input not applied</source>
        <translation>Eingabe unwirksam</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>der Anfang</translation>
    </message>
    <message>
        <source>The start  ·  seeds to try: %L1</source>
        <translation>Anfang  ·  zu prüfende Keime: %L1</translation>
    </message>
    <message>
        <source>Trying seed %L1 of %L2  ·  neurons settled: %L3</source>
        <translation>Keim %L1 von %L2  ·  stabile Neuronen: %L3</translation>
    </message>
    <message>
        <source>The best seed grows  ·  neuron %L1 of %L2 settled</source>
        <translation>Der beste Keim wächst  ·  Neuron %L1 von %L2 stabil</translation>
    </message>
    <message>
        <source>The best seed grows  ·  neuron %L1 of %L2 found nothing</source>
        <translation>Der beste Keim wächst  ·  Neuron %L1 von %L2 fand nichts</translation>
    </message>
    <message>
        <source>Out of date  ·  %1</source>
        <translation>Veraltet  ·  %1</translation>
    </message>
    <message>
        <source>The result  ·  pairs on the best map: %L1</source>
        <translation>Ergebnis  ·  Paare der besten Karte: %L1</translation>
    </message>
</context>
<context>
    <name>ridgemark::ToolBar</name>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>The guided SOM takes any turn and any fragment.
The classic SOM is the published method.</source>
        <translation>Die geführte SOM verträgt jede Drehung und jedes Fragment.
Die klassische SOM ist das veröffentlichte Verfahren.</translation>
    </message>
    <message>
        <source>Guided SOM</source>
        <translation>Geführte SOM</translation>
    </message>
    <message>
        <source>Classic SOM</source>
        <translation>Klassische SOM</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>ridgemark::TransformDialog</name>
    <message>
        <source>Known Transform</source>
        <translation>Bekannte Transformation</translation>
    </message>
    <message>
        <source>Makes the known print from the questioned one. Red then shows the true positions, and the SOM&apos;s error is plotted.</source>
        <translation>Erzeugt den Vergleichsabdruck aus der Spur. Rot zeigt dann die wahren Positionen, und der Fehler der SOM wird aufgetragen.</translation>
    </message>
    <message>
        <source>Affine-1</source>
        <translation>Affin-1</translation>
    </message>
    <message>
        <source>Affine-2</source>
        <translation>Affin-2</translation>
    </message>
    <message>
        <source>Your own values</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>&amp;Transform</source>
        <translation>&amp;Transformation</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Skalierung</translation>
    </message>
    <message>
        <source>T&amp;urn clockwise</source>
        <translation>&amp;Drehung im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Shift &amp;right</source>
        <translation>&amp;Versatz nach rechts</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Shift &amp;down</source>
        <translation>Versatz &amp;nach unten</translation>
    </message>
    <message>
        <source>Make the Print</source>
        <translation>Abdruck erzeugen</translation>
    </message>
</context>
</TS>
