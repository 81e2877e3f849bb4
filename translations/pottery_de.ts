<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>Mach es leichter</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>Alles weiter unten</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>Ohne Ziehen</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>Keine Geräusche</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Leiser</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Lauter</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>muss eine Adresse wie %1 sein</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>darf weder Benutzernamen noch Passwort enthalten</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>ist beschädigt, mit einem Passwort geschützt oder nicht das, was der Name angibt</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>ergibt entpackt mehr als die erlaubten %1 Dateien, %2 MB insgesamt oder %3 MB je Datei</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>hat mehr als die erlaubten %1 Zeilen, %2 Spalten oder %3 Millionen Zeichen</translation>
    </message>
</context>
<context>
    <name>AttractScreen</name>
    <message>
        <source>陶艺</source>
        <translation>陶艺</translation>
    </message>
    <message>
        <source>Make a pot</source>
        <translation>Töpfere ein Gefäß</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>Kneten, formen, glasieren, brennen.</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>Hier von einem Gast getöpfert.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>Tippe zum Starten</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>liegt im Datenordner der Station selbst</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>ist keine Sicherung: settings.json und der Ordner pots fehlen</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>Ring hoch</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>Ring runter</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>Der Ring ist auf Stufe %L1 von %L2. Dort ist das Gefäß %Ln Zentimeter breit.</numerusform>
            <numerusform>Der Ring ist auf Stufe %L1 von %L2. Dort ist das Gefäß %Ln Zentimeter breit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>Kobalt</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fein</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>Breit</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Schwamm</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Mehrfach</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>Kippen</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>Fasst</translation>
    </message>
    <message>
        <source>L</source>
        <comment>litres</comment>
        <translation>l</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millilitre(s)</source>
        <translation>
            <numerusform>%Ln Milliliter</numerusform>
            <numerusform>%Ln Milliliter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>nennt kein Bild</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1 liegt nicht im Ordner der Tabelle</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>mehr als eine Datei heißt %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>eine Höhe von %1 mm ist nicht möglich</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 ist schon vorhanden</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>%1 wurde importiert</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>Die Station hat noch keine eigenen Inhalte.</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>nennt keine Höhe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>„%1“ nennt keine Höhe mit Einheit. Schreiben Sie mm oder cm in die Zelle oder in die Spaltenüberschrift</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>hat keine Spalte mit den Namen der Bilder. Geben Sie ihr die Überschrift „image“</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>Drücke mit dem Daumen in die Mitte, um den Ton zu öffnen.</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Find my pot</source>
        <translation>Mein Gefäß finden</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>Kein Gefäß hat diesen Code. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>Gib den Code ein, den du bekommen hast.</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>Unsere eigene Glasur</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Keramiken</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Neues Stück</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>Neue Keramik</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Neues Muster</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>Fügen Sie ein Gefäß aus Ihrer Sammlung hinzu, das Gäste nachtöpfern können. Ein Foto, eine Zeichnung, eine Punktetabelle oder ein 3D-Scan genügt.</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>Fügen Sie eine eigene Glasur hinzu, nach einer vorhandenen oder nach einem Foto.</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>Fügen Sie eine Bordüre oder einen Stempel hinzu, aus einem Bild oder aus dem Dekor eines Ihrer Stücke.</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>Stücke aus einer Tabelle</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>Je Stück eine Zeile, mit Höhe und Namen des Bildes.</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>Alles an eine andere Station geben</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>Alle eigenen Inhalte in einer Datei.</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>Von anderer Station übernehmen</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>Vorhandenes bleibt, außer es hat denselben Namen.</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>Der Server hat eine Datei angenommen, aber nicht zurückgegeben.</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>Sie liefert eine Seite als Download aus, ein Handy würde sie also nicht anzeigen.</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>Sie liefert ein Skript nicht als Skript aus, die Seiten hätten also keine 3D-Ansicht.</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>Der Server funktioniert, die öffentliche Adresse aber nicht.</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>Der Server löscht keine Dateien, ein verborgenes Gefäß bliebe also öffentlich.</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>Sie liefert Besuchern ohne Passwort die Dateien des Servers nicht aus.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>Doppelkürbis</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>Qing-Dynastie, Kangxi-Zeit</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>Ein Kürbis ist voller Kerne. Darum wünscht dir diese Form Glück und eine große Familie.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>Gezeichnet nach: Metropolitan Museum of Art 79.2.435</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>Gu-Becher</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>Diese Form schauten sich die Töpfer von uralten Weinbechern aus Bronze ab.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>Gezeichnet nach: Metropolitan Museum of Art 29.149.6</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>Kleiner Topf</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>Ming-Dynastie, Zhengde-Zeit</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>Jeder Haushalt brauchte Töpfe. Mit runden Schultern fassen sie bei gleicher Höhe am meisten.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>Gezeichnet nach: Metropolitan Museum of Art 1981.368.1</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>Jian-Teeschale</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>Song-Dynastie</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>Tee wurde zu weißem Schaum geschlagen. Der sah in einer schwarzen Schale am schönsten aus.</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>Gezeichnet nach: Cleveland Museum of Art 1948.206</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>Meiping-Vase</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>Frühe Ming-Dynastie</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>Für Wein gemacht. Ihr Name heißt „Pflaumenvase“: In die Öffnung passt nur ein Zweig.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>Gezeichnet nach: Metropolitan Museum of Art 25.13</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>Mondtopf</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>In Korea setzten Töpfer zwei große Schalen aufeinander. Kein Mond ist ganz rund.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>Gezeichnet nach: Metropolitan Museum of Art 1979.413.1</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>Jizhou-Teeschale</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>Südliche Song-Dynastie</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>Weit und flach auf winzigem Fuß, wie ein umgedrehter Strohhut.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>Gezeichnet nach: Metropolitan Museum of Art 29.100.220</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>Birnenflasche</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>Der tiefe Bauch gibt ihr Halt, und die weite Lippe gießt Wein, ohne zu tropfen.</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>Gezeichnet nach: British Museum 1975,1028.3</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>Purer Ton</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>Ohne Glasur färbt allein das Feuer den Ton.</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>Blau-Weiß</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>Seit dem frühen 14. Jahrhundert</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>Jingdezhen, Jiangxi, China</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>Kobalt wird aufgemalt und unter klarer Glasur blau.</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>Kupferrot</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>Um 1705 bis 1712</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>Kupfer macht das Rot. Am Rand brennt es weg, dort bleibt Weiß.</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>Ding-Ware</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>11. Jahrhundert</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>Quyang, Hebei, China</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>Klare Glasur auf weißem Ton. Sie läuft zu Tropfen zusammen, die Tränen heißen.</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>Ge-Ware</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>Song- oder Yuan-Dynastie</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>Beim Abkühlen reißt die Glasur zu „Eisendrähten und Goldfäden“.</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>Jian-Hasenfell</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>10. bis 13. Jahrhundert</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>Jianyang, Fujian, China</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>So viel Eisen, dass es nach oben steigt und in feinen Streifen herabläuft.</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>Jun-Ware</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>Song- bis Yuan-Dynastie</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>Yuzhou, Henan, China</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>Das Blau ist gestreutes Licht, wie am Himmel. Kupfer macht das Purpur.</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>Longquan-Seladon</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>Südliche Song- und Yuan-Dynastie</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>Zhejiang, China</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>Ein wenig Eisen macht diese dicke Glasur grün wie Jade.</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>Schwarze Longshan-Ware</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>Um 2600 bis 2000 v. Chr.</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>Shandong, China</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>Keine Glasur: Rauch füllt den polierten Ton mit schwarzem Kohlenstoff.</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>Qingbai-Ware</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>Song- und Yuan-Dynastie</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>Fast kein Eisen: weiß, wo die Glasur dünn ist, und blau, wo sie sich sammelt.</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>Ru-Ware</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>Späte Nördliche Song-Dynastie</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>Baofeng, Henan, China</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>Eine Spur Eisen gibt das Blau des Himmels nach dem Regen.</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>Tang-Sancai</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>Spätes 7. bis Mitte 8. Jahrhundert</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>Gongyi, Henan, China</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>Kupfergrün und Eisengelb fließen in einer weichen Bleiglasur ineinander.</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>Bemalte Yangshao-Ware</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>Um 5000 bis 3000 v. Chr.</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>Keine Glasur: Der Ton wird mit einem Kiesel poliert und schwarz bemalt.</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>Blütenschale</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>Ming-Dynastie</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>Sie wurde rund gedreht. Fünfmal in die weiche Wand gedrückt, bekam sie Blütenblätter.</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>Gezeichnet nach: Fitzwilliam Museum C.4-1953</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Kanne</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>Griechenland, um 530 v. Chr.</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>Ein Finger zog den weichen Rand zum Ausguss, damit der Wein in dünnem Strahl floss.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>Gezeichnet nach: Walters Art Museum 48.47</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>Kylix</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>Griechenland, um 450 v. Chr.</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>Eine Weinschale für Gäste, die auf Liegen ruhten. Danach hing sie an einem Henkel an der Wand.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>Gezeichnet nach: Walters Art Museum 48.90</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>Deckeltopf</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>Ein Ring unter dem Deckel greift in die Öffnung, damit er nicht abrutscht.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>Gezeichnet nach: Walters Art Museum 49.759</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Henkelbecher</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>Frankreich, 1864</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>Der Henkel schützt die Finger vor dem heißen Getränk. Er wird angesetzt, wenn der Ton etwas fester ist.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>Gezeichnet nach: Walters Art Museum 48.1874, vergrößert</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>Halsamphora</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>Griechenland, um 480 v. Chr.</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>Ihr Name bedeutet „an beiden Seiten getragen“. Sie enthielt Wein oder Öl.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>Gezeichnet nach: Walters Art Museum 48.58</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>Deutschland, 1724–25</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>Die Spitze der Tülle ist so hoch wie der Rand. Wäre sie tiefer, liefe die volle Kanne aus.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>Gezeichnet nach: Walters Art Museum 48.2781</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>Räucherdreifuß</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>Yuan-Dynastie</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>Drei Füße wackeln nie. Die Form stammt von Bronzekesseln, die einst über dem Feuer standen.</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>Gezeichnet nach: Asian Art Museum B60P108</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>Delfter Teller</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>Niederlande, 18. Jahrhundert</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>Er sieht aus wie Porzellan, doch unter dem Weiß steckt weiche Irdenware.</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>Typische Form, kein bestimmtes Stück</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>Deckelvase</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>Solche Vasen standen in einer Reihe auf dem Schrank oder dem Kamin.</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>Langhalsflasche</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>Osmanisches Reich, 16. Jahrhundert</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>Ein langer Hals ist gut zu halten und gießt in dünnem Strahl.</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>Iznik-Teller</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>Maler füllten seine Mitte mit Blumen, die sich im Wind zu wiegen scheinen.</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>Maebyeong</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>Korea, 12. und 13. Jahrhundert</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>Die Schultern sind breit, die Taille ist schmal. Der Name bedeutet „Pflaumenflasche“.</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>Raku-Teeschale</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>Japan, seit dem späten 16. Jahrhundert</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>Sie ist nicht ganz rund und soll in beiden Händen ruhen.</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>Westerwälder Krug</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>Deutschland, 17. Jahrhundert</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>Steinzeug ist dicht, darum gingen solche Krüge in alle Welt.</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>Sigillata-Schale</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>Römisches Gallien, 1. und 2. Jahrhundert</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>Aus einer Form kam immer wieder die gleiche Schale, für Tische im ganzen Reich.</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>Attisch schwarzfigurig</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>Seit dem späten 7. Jh. v. Chr.</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>Athen, Griechenland</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>Die Figuren werden mit feinem Ton gemalt, der schwarz brennt. Ihre Linien werden eingeritzt.</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>Cizhou-Ware</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>11. bis 14. Jahrhundert</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>Hebei und Nordchina</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>Dunkle Engobe wird weggeschabt, damit die weiße darunter zu sehen ist.</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>Delfter Ware</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>17. und 18. Jahrhundert</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>Delft, Niederlande</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>Zinn macht die Glasur weiß, so verdeckt sie den Ton. Darauf wird mit Kobalt gemalt.</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>Iznik-Ware</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>16. und 17. Jahrhundert</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>Iznik, im Osmanischen Reich</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>Leuchtende Farben, schwarz umrandet auf Weiß. Das Rot ist so dick, dass du es fühlen kannst.</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>Jian-Ölfleck</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>Manchmal sammelt sich das Eisen in silbrigen Tropfen statt in Streifen.</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>Raku-Ware</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>Seit etwa 1580</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>Kyoto, Japan</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>Die Schale wird von Hand geformt und noch glühend aus dem Ofen gehoben.</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>Attisch rotfigurig</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>Seit etwa 530 v. Chr.</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>Der Hintergrund wird schwarz bemalt, die Figuren bleiben rot wie der Ton.</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>Rheinische Salzglasur</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>Seit dem späten 16. Jahrhundert</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>Westerwald, Deutschland</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>Salz wird ins Feuer geworfen. Sein Dampf glasiert den Ton mit einer Haut wie bei einer Orange.</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>Terra Sigillata</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>1. bis 3. Jahrhundert</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>Gallien, im Römischen Reich</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>Die Schale wird in eine Form mit Muster gedrückt und in feinen Ton getaucht, der glänzend rot brennt.</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>Goryeo-Seladon, eingelegt</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>12. und 13. Jahrhundert</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>Gangjin und Buan, Korea</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>Beim Sanggam wird das Muster in den Ton geschnitten, weiß und schwarz gefüllt und glasiert.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>Altes Griechenland</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Korea</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>Niederlande</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>Irdenware</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>Osmanisches Reich</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>Quarzkeramik</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>Rheinland</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>Römisches Reich</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>Bemalte Schüssel</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>Um 4000 bis 3000 v. Chr.</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>Die Blütenblätter sind nicht gemalt. Sie sind der nackte Ton zwischen den schwarzen Formen.</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>Topf mit Ösen</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>Nur der obere Teil ist bemalt. Ihn sieht man, wenn der Topf auf dem Boden steht.</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>Vase mit Ringen</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>Auf jedem Ring wird die Glasur dünn, und der helle Ton scheint durch.</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>Lotosschale</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>Man füllte heißes Wasser hinein und hielt darin eine Kanne Wein warm.</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>Melonenkanne</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>Die Wand wurde eingedrückt, solange der Ton weich war, damit sie wie eine Melone aussieht.</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>Topf auf drei Füßen</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>Drei Füße wackeln nie, auch nicht auf unebenem Boden.</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>Stielbecher</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>Die feinsten echten Becher sind fast so dünn wie eine Eierschale.</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>wird hier nicht gelesen. Verschieben Sie die Datei nach %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>„%1“ in %2 bezeichnet nichts. Entfernen Sie es oder verwenden Sie eines davon: %3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>ist keine Übersetzung mit einem Namen wie %1</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>Der Kiosk kann diese Dateiart nicht verwenden, entfernen Sie sie also.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>Benennen Sie sie in %1 um.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>diese Datei wird nirgends gelesen. %1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 lässt keine Kultur übrig, daher gelten alle</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>Falls die Datei ein Gefäß zeigt, fügen Sie es unter „Sammlung“ hinzu.</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>Falls es das Logo ist, wählen Sie es unter „Ausstellung“. Falls es ein Gefäß oder ein Muster zeigt, fügen Sie es unter „Sammlung“ hinzu.</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>Speichern Sie sie als WAV oder MP3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>kann nicht verwendet werden (%1)</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>wurde gelöscht, während die Station lief, und wird neu angelegt</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>Besuche: %L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>Tagesrekord: %L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>Ersten und letzten Tag antippen</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>Ganzer Monat</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>Ohne Speichern verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>Vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>hat mehr als die erlaubten %1 Dateien oder %2 Ordnerebenen</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>hier kann kein Ordner angelegt werden</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>ist tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>ist unvollständig</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>ist kein gültiges JSON (Zeile %1)</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>enthält eine Zahl, die zum Einlesen zu groß ist</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>stammt aus einer neueren Version dieses Programms (Format %1; diese liest bis %2)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>muss eine Liste mit %1 Einträgen sein</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>muss eine Liste mit %1 bis %2 Einträgen sein</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>muss eine Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>muss eine ganze Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>muss ein Text von höchstens %1 Bytes sein</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>enthält unlesbare Zeichen. Speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>enthält unbekannte Schlüssel, die deshalb nicht verwendet werden: %1. Prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>hat in Zeile %1 ein überzähliges Komma. Entfernen Sie das Komma nach dem letzten Eintrag</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>hat in Zeile %1 typografische Anführungszeichen. Ersetzen Sie sie durch gerade (&quot;)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>Der letzte Tag darf nicht vor dem ersten und höchstens 100 Jahre danach liegen.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>USB-Stick einstecken oder Speicherort wählen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Ordner wählen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>Im Programm ist ein interner Fehler aufgetreten (%1).</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>Rauchiges Feuer</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>Klares Feuer</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>Wenig Luft, das heißt Reduktion. Eisen wird grün, Kupfer rot.</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>Viel Luft, das heißt Oxidation. Eisen wird braun, Kupfer grün.</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>Brenne dein Gefäß</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Abkühlen</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Brennen</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>Beim Abkühlen kommen die Farben.</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>In der Hitze schrumpft der Ton und wird hart wie Stein.</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>Die Luft im Ofen bestimmt die Farben.</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>Diese Keramik braucht ein ganz bestimmtes Feuer.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>Brand bei etwa</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>Ofen anzünden</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>Zuerst kommt Luft herein. Das ganze Gefäß wird rot.</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>Dann werden die Luftlöcher geschlossen. Im Rauch wird alles schwarz.</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>Zuletzt wieder Luft. Purer Ton wird rot, der Glanzton bleibt schwarz.</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>Noch glühend wird es mit der Zange herausgehoben.</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>Salz kommt hinein. Sein Dampf glasiert den Ton.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Tür öffnen</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>Holz nachlegen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln Grad Celsius</numerusform>
            <numerusform>%Ln Grad Celsius</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>Zweite Glasur: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gram(s)</source>
        <translation>
            <numerusform>%Ln Gramm</numerusform>
            <numerusform>%Ln Gramm</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>Name dieser Station</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>Hier stehen die Stationen, die sich einen Server teilen.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>Letzte Meldung vor %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>Ist diese Station endgültig abgebaut?</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>Sie verschwindet aus der Liste. Ihre Zahlen zählen weiter.</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>Der Ordner fehlt. Ist sein Laufwerk verbunden?</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1. Die Datei wurde nach %2 verschoben</translation>
    </message>
</context>
<context>
    <name>GalleryScreen</name>
    <message>
        <source>陈列</source>
        <translation>陈列</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>Gäste haben %Ln Gefäß getöpfert. Tippe darauf und sieh es dir an.</numerusform>
            <numerusform>Gäste haben %Ln Gefäße getöpfert. Tippe auf eins und sieh es dir an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>Die Regale sind leer. Dein Gefäß kann das erste sein.</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>Mein Gefäß finden</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>Zu meinem Ton</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>Gefäß %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>muss eine Farbe wie &quot;#7ba68d&quot; sein</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>darf nur aus den Buchstaben a bis z, Ziffern und Bindestrichen bestehen</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>enthält eine Glasur, die größer ist als die erlaubten %1 kB</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>id wird schon von %1 verwendet</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>id fehlt. Falls dies die Beschriftung eines Stücks und keine Glasur ist, legen Sie sein Profil daneben: %1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>Mehr Glasuren</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>Glasur</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Tauchen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordüren</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Wähle eine Glasur</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>Tauche es noch mal</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>Bemale dein Gefäß</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>Setze eine Bordüre</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>Signiere dein Gefäß</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>Rohe Glasur ist kreidig. Die Farben kommen im Ofen.</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>Wähle eine zweite Glasur. Tippe am Gefäß an, wie weit sie reicht.</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>Halte den Finger still für einen Streifen, oder bewege ihn für Wellen.</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>Male auf das Gefäß. Wische daneben, um es zu drehen.</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>Wähle ein Muster und tippe dort aufs Gefäß, wo es hin soll.</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>Töpfer setzen ihr Zeichen auf den Boden. Male deins.</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>Bewege den Ring an eine Stelle des Gefäßes und drücke „Hier“.</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>Mehr Farbe passt nicht aufs Gefäß. Nimm etwas zurück oder bring es zum Ofen.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>Zum Ofen</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>Stemple ein Bild</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>Noch ist es trocken und matt. Der Glanz kommt im Ofen.</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>Tippe zum Füllen auf eine Form. Wische hoch für einen Streifen.</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>Tippe aufs Gefäß, um es zu setzen. Zwei Finger ändern Größe und Winkel.</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>Diese Keramik braucht ihren eigenen Ton. Dein Gefäß ist jetzt daraus.</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>Muster entfernen</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>Muster zurückholen</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>Original abpausen</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>enthält diese Gruppe nicht</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>Gefäß %1 wartet auf Freigabe oder ist noch nicht auf dieser Station.</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>Gruppe beginnen</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>Hier aufbewahrte Gefäße kommen jetzt zur Gruppe unten.</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>Sie sammelt ihre Gefäße und endet nach drei Stunden von selbst.</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>Diese Station</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Alle Stationen</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>Gruppe %L1 töpfert</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>Gruppe %L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>Gefäße: %L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>Diese Gruppe auf allen Stationen beenden?</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>Später aufbewahrte Gefäße gehören nicht dazu.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>Die Lehrkraft scannt dies für eine Seite mit allen Gefäßen der Gruppe.</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>Ein Blatt zum Drucken und ein Archiv</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Henkel</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>Querhenkel</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bügel</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>Ösen</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Hörner</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>Band</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Tülle</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>Ausguss</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>Gewölbt</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>Drei Füße</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>Vier Füße</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>Delle</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>Wellenrand</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Abflachen</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Rippen</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Rillen</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>Relief</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>Henkel</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Tülle</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Ritzen</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>Setze Henkel an</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>Forme einen Ausguss</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>Mach einen Deckel</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>Setze Füße an</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>Drücke die Wand ein</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>Ritze Muster ein</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>Zeichne einen Bogen vom Gefäß weg und zurück. Verschiebe einen Henkel oder ziehe ihn ab.</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>Ziehe den Rand zum Ausguss oder eine Tülle aus der Wand.</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>Tippe aufs Gefäß für einen Deckel. Ziehe dann seine Wölbung oder den Knauf hoch.</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>Tippe aufs Gefäß für Füße. Ziehe es hoch, dann werden sie länger.</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>Wähle eine Form, oder drücke mit dem Finger ins Gefäß.</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>Zeichne auf das Gefäß. In den Rillen sammelt sich die Glasur.</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>Wähle, was dazukommt. Verschiebe es dann mit den Tasten oder ändere seine Größe.</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>Mehr davon passt nicht aufs Gefäß. Nimm etwas zurück oder mach weiter.</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>Wie hoch ist es?</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>In Millimetern, vom Fuß bis zum Rand, ohne Henkel und Deckel.</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>Außerhalb der Öffnungszeiten ruhen</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>Eine Berührung weckt die Station. Uhr dieses PCs: %1.</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>Die Station bleibt wach, weil die Uhr dieses PCs falsch geht: %1.</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>An diesem Tag geöffnet</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Öffnet um</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>Schließt um</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>Diese Zeiten für alle Öffnungstage</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>Der Server ist nicht erreichbar. Prüfen Sie Netzwerk und Adresse.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>Der Server hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>Das Zertifikat des Servers ist nicht vertrauenswürdig, oder die Uhr dieses PCs geht falsch.</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>Die Verbindung ist fehlgeschlagen (%1).</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>Unter dieser Adresse lassen sich keine Gefäße speichern.</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>Laut Server geht die Uhr dieses PCs falsch.</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>Der Server hat den Benutzernamen oder das Passwort abgelehnt.</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>Der Server nimmt keine Datei dieser Größe an.</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>Auf dem Server ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>Der Server ist an eine andere Adresse umgezogen.</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>Der Server hat selbst eine Störung.</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>Die Dateiliste des Servers ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>Der Hub wollte den PC neu starten oder ausschalten, doch dieser lehnte ab (%1).</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>Dort antwortet kein Exhibitera-Hub.</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Adresse des Exhibitera-Hubs</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>Er darf die Bildschirme ruhen lassen und wecken</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>Er darf Einstellungen und Inhalte neu laden</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>Er darf den PC neu starten</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6 sendet dies nicht an eine Station ohne offenen Port.</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>Er darf den PC ausschalten</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>Der Hub antwortet.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>Bist du noch da?</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>Tippe irgendwo, um weiterzumachen. Sonst wird die Scheibe in %Ln Sekunde abgeräumt.</numerusform>
            <numerusform>Tippe irgendwo, um weiterzumachen. Sonst wird die Scheibe in %Ln Sekunden abgeräumt.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>Ich bin noch da</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>Drücke eine Taste oder tippe auf den Bildschirm, um weiterzumachen.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>Läuft. USB-Stick nicht abziehen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>Kopiert: %L1 · Schon vorhanden: %L2 · Probleme: %L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>Dieses Gefäß hast du gemacht</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>Deine Postkarte</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>Halte das Bild gedrückt, um es zu speichern.</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>Nimm es mit</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>Für einen 3D-Drucker</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>In 3D, mit Glasur</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>Zum Öffnen an einer Station</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>Wenn nichts geladen wird, öffne diese Seite in deinem Browser.</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Fasst</translation>
    </message>
    <message>
        <source>L</source>
        <translation>l</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>Second glaze: %1</source>
        <translation>Zweite Glasur: %1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>Zum Drehen ziehen oder die Pfeiltasten drücken.</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1, mit Blick von oben</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1, mit Blick von unten</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>Auf deinem Tisch ansehen</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>Postkarte speichern</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>Eine hohe Vase mit engem Hals</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>Eine runde Vase mit engem Hals</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>Ein tailliertes Gefäß mit weiter Mündung</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>Ein hoher, bauchiger Topf</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>Ein runder Topf</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>Ein niedriger, breiter Topf</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>Ein Teller</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>Eine flache Schale</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>Eine tiefe Schale</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>Ein hohes Gefäß mit geraden Wänden</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>Ein Gefäß mit geraden Wänden</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>Ein Gefäß, das zum Rand hin weiter wird</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>Ein Gefäß mit sanft gewölbten Wänden</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>einen Henkel</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>mehrere Henkel</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>eine Tülle</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>einen Ausguss</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>einen Deckel</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>eine eingedrückte Wand</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>geschnitzte Muster</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln Zentimeter</numerusform>
            <numerusform>%Ln Zentimeter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1, %2 hoch und %3 breit.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Das Gefäß hat %1.</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>Ton geknetet</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>Gefäß geformt</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>Glasiert</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>Gebrannt</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>Besuche an der Töpferstation</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Alle Stationen</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>Ein Besuch ist ein Durchgang an einer Station, auch zu mehreren. Über die Gäste wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Wie weit Gäste kamen</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Dauer in Minuten</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Glasuren</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>Gebrannte Gefäße</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>Aufbewahrte Gefäße</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>Tage mit Besuchen</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tagen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>Unsere Gefäße</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>Mit seinem Code lässt sich jedes Gefäß an der Station wieder ansehen.</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>Die Gefäße erscheinen hier kurz nach dem Aufbewahren.</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>Ein Gefäß wählen, um es zu drehen und herunterzuladen.</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>muss aus 32 Hexadezimalziffern bestehen</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porzellan</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Steinzeug</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Roter Ton</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>Knete den Ton</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>Gut geknetet! Jetzt kann er auf die Scheibe.</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>Drücke und schiebe. Kneten treibt die Luft heraus.</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>Ton drücken</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Nachtöpfern</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Anderes Stück</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>Zur Scheibe</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>Inventarnummer</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>Woher das Aussehen kommt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>Ohne eigenen Text erscheint der englische.</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>Startsprache</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>Ähnlichkeit</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>Keramik</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>Trägt sein eigenes Dekor</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>Aus den Fotos abgewickelt.</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>Foto %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>Aus welchem Winkel es aufgenommen wurde.</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Foto hinzufügen</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>Vom ganzen Gefäß, von einer anderen Seite.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>Töpferstation</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>Ton übrig</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln Millimeter</numerusform>
            <numerusform>%Ln Millimeter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>Daraus lässt sich kein Muster machen. Rahmen Sie einen Teil ein, der kräftiger und weniger lang und schmal ist.</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>ist kein von der Station erstelltes Muster. Fügen Sie es unter „Sammlung“, „Muster“ hinzu</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>enthält ein Muster, das beschädigt ist oder für das kein Platz mehr ist</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>überschreitet die erlaubten %1 Bordüren und ebenso vielen Stempel</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>Mäander</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>Lotosblätter</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>Ruyi-Köpfe</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>Bananenblatt</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>Blütenranke</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Spiralen</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>Mehr Muster</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Bambus</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Falter</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Karpfen</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>Lotos</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>Päonie</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Phönix</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>Fischteich</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Gelehrter</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>Päonienranke</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>Päonie im Kreis</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>Ritzblätter</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>Singvogel</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>Blumenvase</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Girlande</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>Hase im Sprung</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>Lambrequin</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>Holland</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>Landschaft im Kreis</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>Blattranken</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>Segelschiff</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Eisläufer</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Spalier</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>Flammentulpe</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>Tulpenreihe</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Delfin</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>Hoplit</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>Efeukranz</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>Lorbeerkranz</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>Lyraspieler</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>Mäander</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>Olivenzweig</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>Lotos und Palmette</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>Palmette</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Zungen</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>Wellenband</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>Blüten</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>Blumenstrauß</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kordel</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>Nelke</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>Zypresse</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>Blumengarten</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>Hyazinthe</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>Zipfel</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>Saz-Blatt</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>Welle und Fels</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>Hakeme-Strich</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>Kirschblüten</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>Kranich</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libelle</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>Berg Fuji</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>Herbstgräser</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>Ahornblätter</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>Strandvogel</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>Pflaumenast</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>Kreiskette</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>Korin-Bach</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>Seigaiha-Wellen</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>Kind in Reben</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>Chrysantheme</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>Kranichflug</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>Tausend Kraniche</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>Chrysanthemen</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>Mäandereinlage</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>Lotoseinlage</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>Kranich im Kreis</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>Weinranke</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>Weide</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>Wolkenkragen</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>Bartmann</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>Wülste</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>Blütenstiele</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Rillen</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>Wappenlöwe</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>Wappen</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>Eichenzweig</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosette</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>Rosetten</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>Perlstab</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Eber</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Adler</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>Girlanden</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>Rippen</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Gladiator</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Jagd</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>Eierstab</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>Weinblatt</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>Blattkranz</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Blütenblätter</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>Geritzter Lotos</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>Wolkenkragen mit Blumen</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>Lotosfelder</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>Geschnittene Päonien</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>Garten mit Vögeln</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Zweikampf</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>Musikanten</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>Blütenzweige</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>Kranichschwarm</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>Rosetten an Stängeln</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>Bögen und Medaillons</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>Wirbel und Netze</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>Ziehen Sie einen Rahmen um die Figur.</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>Ziehen Sie einen Rahmen um einen Rapport der Bordüre.</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>Verwenden als</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>Bordüre</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>Wie viel als Farbe gilt</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>Farbe und Grund tauschen</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>Deins</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Ziffer löschen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>Eine andere Einstellung dieser Seite setzt hier die Grenze.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>hat keine Kopfzeile mit den Spalten height und radius (oder diameter), in mm, cm, m oder in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>die Zelle unter „%1“ ist leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>„%1“ unter „%2“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>„%1“ hat ein anderes Dezimalzeichen als die Zahlen davor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>„%1“ unter „%2“ ist keine mögliche Länge</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>zwei Spalten haben denselben Namen</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>nur eine Spalte nennt ihre Einheit; bitte in beiden angeben</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>hat mehr als die erlaubten %1 Zeilen</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>es gibt mehr Zahlen als Spalten; bei Dezimalkommas die Spalten mit Semikolons trennen</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>braucht Zeilen vom Fuß bis zum Rand, in mindestens zwei Höhen</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>die Höhe kehrt um; bitte nur die Außenwand angeben, der Reihe nach</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>das Profil ist %1 mm hoch, ein Gefäß muss aber %2 bis %3 mm hoch sein; bitte eine Höhe angeben</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>der Radius erreicht %1 mm, mehr als die erlaubten %2</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>hat Punkte, die nicht in einer senkrechten Ebene durch das Gefäß liegen</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>gibt nicht an, welche Spalte welche ist. Geben Sie ihnen die Überschriften height und radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>ist der Schnitt einer Scherbe: Kein Boden reicht bis zur Achse des Gefäßes</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>enthält eine Wand, gibt aber nicht an, wo die Achse des Gefäßes liegt</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>hat %1 Zahlenspalten und ist daher nicht das Profil eines einzelnen ganzen Gefäßes</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>ist keine einfache Tabelle. Bei einem Bild, einer Arbeitsmappe oder einem Scan lassen Sie zuerst das Profil nachzeichnen</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>Ein Bild verrät sie nicht.</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>Lage der weißen Punkte</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>Breite an den Punkten</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>Dieses Ende senken oder heben</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>Wenn die Punkte am Fuß oder Rand sind.</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Letzte Änderung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>Das Stück „%1“ ist aus dieser Keramik. Geben Sie ihm zuerst eine andere.</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>Wird Gästen nicht angeboten. Siehe „Ausstellung“: Das Stück, die Kultur seiner Keramik oder „Handarbeit“ ist aus.</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>Weiter vorn anbieten</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>Weiter hinten anbieten</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>Muster daraus</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>Die Gefäße der Gäste bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>Zwei Henkel</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>Querhenkel</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>ist mit %1 × %2 Pixeln zu groß zum Laden. Verkleinern Sie das Bild</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>ist kein lesbares Bild (%1)</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>wäre %1 mm hoch und %2 mm breit, und auf der Scheibe entsteht nichts unter %3 × %4 mm. Falls die Zahlen Zentimeter sind, schreiben Sie cm in die Kopfzeile</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>muss der Name einer .jpg-Datei im selben Ordner sein</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>das zugehörige Bild %1 fehlt</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>darf nicht dort liegen, wo der Fuß ist</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>Für die Scheibe auf %L1&#xa0;% verkleinert.</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware „%1“ ist keine der Glasuren. Verwenden Sie eine davon: %2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>Ziehen Sie die Linie zurecht und die runden Griffe in die Mitte von Fuß und Öffnung.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Zum Drehen wischen.</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>Der Geistertöpfer probiert es</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>Er hat dieselben Werkzeuge wie die Gäste.</translation>
    </message>
</context>
<context>
    <name>PiecesScreen</name>
    <message>
        <source>仿古</source>
        <translation>仿古</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Töpfere ein Stück nach</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>Tippe auf ein Stück und erfahre mehr.</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>Eigene Form</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>Mehr Stücke</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>Das nehme ich</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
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
        <source>Turquoise</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>Ritzen</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>Wachs</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>Eine PIN hat %1 bis %2 Ziffern.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>Die PINs sind nicht gleich. Bitte von vorn.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Die PIN ist falsch.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>PIN festlegen</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Nur für Personal</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>Es gibt keine gültige PIN. Legen Sie an diesem PC eine fest, mit dem Befehl: %1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>Falsche PIN. Neuer Versuch in %L1 s.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>PIN eingeben.</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>Noch einmal eingeben.</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>4 bis 12 Ziffern eingeben.</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Tiefer</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>Seitwärts</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>PlinthScreen</name>
    <message>
        <source>珍藏</source>
        <translation>珍藏</translation>
    </message>
    <message>
        <source>From the gallery</source>
        <translation>Aus der Galerie</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>Dein Gefäß bleibt hier</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>Frisch aus dem Ofen</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>Notiere den Code. Damit findest du dein Gefäß später wieder.</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>Deins steht rechts. Es ist im Feuer geschrumpft.</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>Mit den Tasten siehst du es von nah, von innen oder von unten.</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>Wische zum Drehen und Kippen. Spreize zwei Finger zum Vergrößern.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>Mit dieser Form starten</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>Noch eins töpfern</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Gefäß aufbewahren</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>Seltener Brand!</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>Dein Code ist</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>Anklopfen</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>muss Zahlenpaare enthalten</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>hat mehr als die erlaubten %1 Punkte oder %2 Bordüren</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>muss auf Höhe 0 liegen</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>muss mindestens %1 mm hoch sein</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>muss höher liegen als der Punkt davor</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>ist mehr als die %1 mm, für die dieses Profil Platz hat</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>ist weniger als die %1 ml Ton im Gefäß</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>ist JSON, aber keine Gefäßdatei</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>muss weiter von der Wand entfernt sein als der Punkt davor</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>stammt aus einer neueren Version dieses Programms (verwendet „%1“)</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>kommt zweimal vor</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>hat mehr als die erlaubten %1 Henkel und Tüllen, %2 Tüllen, %3 Verformungen oder %4 Ritzstriche</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>darf höchstens %1 mm lang sein</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>darf in Summe höchstens %1 sein</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>muss eine Zahl je Punkt enthalten</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>hat mehr als die erlaubten %1 Stempel</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>Gefäß %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>Hier sind keine Gefäße.</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>Ganze Seite markieren</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>Kein Highlight</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Highlight</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>Markierte Gefäße (%L1) löschen?</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>Gelöschte Gefäße lassen sich 30 Öffnungstage lang zurückholen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>Als Vorlage</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>Name des Stücks, das Gäste nachtöpfern</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>Andenken exportieren</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>Dein Gefäß ist unverändert. Sag bitte dem Museumsteam Bescheid.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>Nein, zurück</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>lässt sich nicht öffnen, weil %1 nicht installiert ist</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>konnte nicht gelesen werden: Die Datei ist beschädigt oder braucht zu viel Speicher</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>brauchte zum Einlesen länger als die erlaubten %1 Sekunden</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>muss in einem Ordner liegen, der nach der Sprache benannt ist, etwa %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>enthält keine abspielbare Aufnahme. Speichern Sie sie als WAV oder MP3.</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>ist länger als %1 Minuten</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>Sie läuft nicht.</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>Sie meldet sich nicht mehr.</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>Ihre Uhr geht gegenüber dieser vor.</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>Ihre Festplatte ist fast voll.</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>Das Hochladen schlägt fehl: %1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>Eine andere Station ist eine Kopie von dieser. Auf einer der beiden %1 löschen und neu starten.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>überschreitet die Grenze von %1 Stationen</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>Die Region %1 ist falsch: Der Bucket liegt in %2. Tragen Sie diese Region in die Adresse ein oder hängen Sie %3 an.</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>Die Region %1 ist falsch. Tragen Sie die Region des Buckets in die Adresse ein.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>muss eine Farbe wie %1 sein</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>muss ein JSON-Objekt mit höchstens %1 Schlüsseln sein</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1. Es gilt der Standardwert</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 passt nicht zu den anderen Einstellungen für den Ton, daher gilt %2</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>muss eine Zeitspanne wie %1 oder %2 sein</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>Es gelten die letzten gültigen Einstellungen, und alte Gefäße werden nicht gelöscht.</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Schwamm</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>Nach außen wird es breiter, nach innen schmaler. Ziehe nach oben, und die Wand wächst.</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>Der Finger formt einen schmalen Streifen: gut für Hals, Rand und Rillen.</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>Die Holzschiene macht gerade Schrägen und scharfe Kanten.</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>Reibe auf und ab, um Beulen zu glätten.</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>Dünner geht die Wand nicht. Mach das Gefäß niedriger oder schmaler, oder fang mit mehr Ton neu an.</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>Noch breiter, und die Wand sackt ein.</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>Noch schmaler, und das Gefäß geht zu.</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>Noch höher, und das Gefäß kippt um.</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>Noch niedriger, und vom Gefäß bleibt nichts.</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>Forme dein Gefäß</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>Bewege den Ring an eine Stelle des Gefäßes. Mach sie dann breiter oder schmaler.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Breiter</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Schmaler</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Niedriger</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>Besser könnte ich es selbst nicht!</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Glasur wählen</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Anderes Stück</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Nachtöpfern</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>Zum Ofen</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>Fahre die helle Linie nach, vom Fuß bis zum Rand.</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>Fahre neben dem Gefäß nach oben. Die Wand folgt deinem Finger.</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>Nach oben ziehen macht die Wand dünner, nach unten dicker.</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>Ziehe den Rand nach außen und unten, oder drücke ihn nach innen. Wähle dann die Lippe.</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>Reibe unten am Gefäß, um einen Fußring abzudrehen.</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>Plumps! Das passiert beim Töpfern allen. Mach es rückgängig oder behalte es.</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>Vorsicht! Die Wand hält kaum noch.</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>Jetzt kann eine zu dünne, zu hohe oder zu weite Wand einstürzen.</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>Henkel und mehr</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Abdrehen</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>Nach innen</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>Dünner</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>Dicker</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Nach unten</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>Spitz</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Gerollt</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>Echter Ton</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>Das Personal hat dieses Gefäß ausgeblendet oder gelöscht. An einer Station lässt es sich wieder zeigen.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>Mit einem neuen Klumpen von vorn anfangen?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>Dein Gefäß in die Galerie stellen?</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>Dort können es andere Gäste sehen. Über dich wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Gefäß aufbewahren</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>Andere Gäste können es sehen, sobald das Museumsteam es angeschaut hat. Über dich wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>Ist das dein Gefäß?</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>Die Station musste neu starten, aber nichts ist verloren.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Weitermachen</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>Gäste können wählen, was markiert ist.</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>Frisch aus dem Ofen!</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>Von unseren Gästen getöpfert</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>Töpfere ein Gefäß, und es steht hier.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>Das Vorlesen ist an. Mit den Pfeilen nach rechts und links gehst du durch die Knöpfe, mit der Eingabetaste drückst du einen. Mit der Sprachtaste hörst du alles noch einmal.</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>Das Vorlesen ist an. Tippe auf die Anleitung, um sie noch einmal zu hören.</translation>
    </message>
</context>
<context>
    <name>StaffClay</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>Gefühl</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>Startgefäß</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Tonblock</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>Stellt die ganze Seite ein.</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>Kleine Kinder</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>Präzise</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>Üblicher Ton</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porzellan</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Steinzeug</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Roter Ton</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>Bei 100&#xa0;% bleibt der Ton unter dem Finger.</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>Reichweite der Hand</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>Wie viele Schichten darüber und darunter mitgehen.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>Des Zylinders aus einem mittleren Klumpen.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>Mehr Schichten: höheres Gefäß, feinere Details.</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>Schichthöhe</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>Facetten rundum</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>Mehr wirken runder. Weniger schonen langsame PCs.</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>Kleinster Radius</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>Größter Radius</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>Kleinste Höhe</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>Größte Höhe</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Dünnste Wand</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>Ab hier sträubt sich der Ton zu wachsen.</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>Dickste Wand</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>Übriger Ton wird aufgespart, bis das Gefäß wächst.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>Wie schnell der Block zurückfedert.</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /s²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>Wie bald er aufhört zu wackeln.</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /s</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>Wie viel einer Delle bleibt</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>Einsturz</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>Vorher wackelt die Wand immer.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>Auf Wunsch</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>„Hoch“ braucht eine Grafikkarte.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>Bildschirmgröße</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>Diagonale. So bleiben Tasten mindestens 15 mm breit.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1 Zoll</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>Im Uhrzeigersinn, samt Touch.</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Touch-Test</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>Zeigt jede Berührung und meldet hängende.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>Dieser PC nutzt die hohe Qualität.</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>Dieser PC nutzt die einfache Qualität.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprachausgabe</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>Damit beginnt jeder Besuch. Bei 0 beginnt er still.</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>Höchste Lautstärke</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>Lauter wird nichts. Bei 0 gibt es weder Geräusche noch Sprache.</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>Geräusche auf dem Startbildschirm</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>Scheibe und Ofen sind zu hören, auch wenn niemand da ist.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Klangtest</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>Auf diesem PC läuft kein Soundserver, daher ist nichts zu hören.</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>Spielt einen Ton in dieser Lautstärke.</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Öffnungszeiten</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>Drehung des Regals</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>Zweiter Bildschirm mit den Gefäßen der Gäste.</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Glasuren</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stücke</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>Museumsname</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>Er steht auf dem Startbildschirm.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>PNG, JPEG oder SVG, für dunklen Hintergrund.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Akzentfarbe</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>Dunkle Farben werden aufgehellt, damit sie lesbar sind.</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>Kneten</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>Sonst beginnt ein Besuch an der Scheibe.</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>Glasieren</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>Sonst wird ohne Glasur gebrannt.</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>Verzieren</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>Zweite Glasur, Malen, Bordüren und Töpferzeichen.</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Aufbewahren</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>Sonst kommen keine neuen Gefäße in die Galerie.</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>Auf den Gast warten</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>Nach dieser Zeit ohne Berührung fragt die Station, ob noch jemand da ist.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>Auf Antwort warten</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>Dann wird die Scheibe für den nächsten Gast abgeräumt.</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>Handarbeit</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>Henkel, Deckel, Ritzdekor und die Stücke damit.</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>Kulturen</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Wie weit Gäste kamen</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>Geknetet</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Geformt</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>Glasiert</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Gebrannt</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Dauer in Minuten</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Glasuren</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF und Excel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>Gefäße, Einstellungen, Inhalte, Statistik. Die PIN bleibt hier.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung einspielen</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>Ordner der Sicherung öffnen. Kein Gefäß wird gelöscht.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einspielen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>Gefäße importieren</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>Die JSON-Datei eines Gefäßes oder ein ganzer Ordner.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>Inhalte importieren</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>Eigene Glasuren, Stücke zum Nachtöpfern, Übersetzungen.</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>Kein Gefäß hat diesen Code.</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>Gefäß nach Code exportieren</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>Für den 3D-Drucker, als glasiertes Modell und als Postkarte.</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>Galerie für eine andere Station exportieren</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>Ohne verborgene und gelöschte Gefäße. Für Andenken Gefäße unter Galerie anhaken.</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>Alte Gefäße automatisch löschen?</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>Highlights bleiben. Gelöschte Gefäße lassen sich 30 Öffnungstage lang zurückholen.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>Zu prüfen (%L1)</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>Ausgestellt</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Highlights</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>Gefäße erst nach Freigabe zeigen</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>Sonst erscheinen sie sofort. Der Code des Gastes gilt in jedem Fall.</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>Gefäße löschen nach</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>Öffnungstage: %L1</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>Gefäße bleiben für immer.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 Tg.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>Genau ansehen</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>Einstellungen dieser Seite auf Standard zurücksetzen?</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 Tg.</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 Std. %L2 Min.</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 Min.</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Ausstellung</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>Bild und Klang</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>Die Verbindung funktioniert</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>Auch die öffentliche Adresse funktioniert.</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>Ohne öffentliche Adresse erhalten Besucher keinen QR-Code.</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>Zu senden</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>Zu empfangen</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>Seit dem letzten Kontakt</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>Es ist kein Server eingerichtet, daher bleiben die Gefäße auf dieser Station.</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>Gefäße werden gesendet, sobald sie gespeichert sind.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Jetzt erneut versuchen</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>Die Station versucht es auch selbst. Dabei geht kein Gefäß verloren.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>Server oder Ordner</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>Benutzername oder Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>Passwort oder geheimer Schlüssel</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>Gespeichert. Es wird nie angezeigt.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>Wo Handys dieselben Dateien lesen können. Ohne sie gibt es keinen QR-Code.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung einspielen?</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>Ihre Einstellungen und Inhalte ersetzen die der Station. Kein Gefäß wird gelöscht.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einspielen</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>Kein ganzes Gefäß gefunden</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>Selbst zeichnen</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>Gefäß über seinen Code finden</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>Dieser PC</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>Seit dem letzten Gast</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>Bilder pro Sekunde für Gäste</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>Grafikausgabe</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>Freier Speicherplatz</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>Personal-PIN</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>Programm neu starten</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>Programm beenden</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>Gäste haben dann Zugriff auf den Rest des PCs.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>Keine Probleme seit dem Programmstart.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your clay</source>
        <translation>Dein Ton</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>Kneten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>Glasieren</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Brennen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bewahren</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>Die gemeinsame Galerie ist verschwunden. Ist ihr Laufwerk verbunden? Um sie neu anzulegen, testen Sie die Verbindung.</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>Scanne den Code und nimm dein Gefäß mit.</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>Dein Gefäß ist noch nicht online. Scanne jetzt und öffne den Link später.</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>Eingeben</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>Berührungen: %L1 · Hängend: %L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>Jedem Finger sollte ein Ring folgen. Ein roter Ring steht seit fünf Sekunden still: Ist dort kein Finger, reinigen Sie Glas und Rahmen.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>nennt keine Einheit, daher wurden die Längen als %1 gelesen. Prüfen Sie die Höhe</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>ist kein Bild</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>ist keine lesbare Zeichnung</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>der Fuß scheint vom Bildrand abgeschnitten zu sein. Prüfen Sie das Profil</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>zeigt ein Gefäß, das sich stellenweise kaum vom Hintergrund abhebt. Prüfen Sie das Profil</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>zeigt kein Gefäß, das sich vom Hintergrund abhebt. Verwenden Sie die Seitenansicht eines einzelnen ganzen Gefäßes</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>zeigt nur einen Teil eines Gefäßes, etwa eine Scherbe oder eine Wand: Kein Boden reicht bis zu einer Achse</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>zeigt kein ganzes rundes Gefäß: Die Seiten passen nicht zueinander, wie bei einer Scherbe oder einem halben Gefäß</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>ist kein lesbarer Scan (%1)</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>hat keine Oberfläche. Speichern Sie den Scan als Netz (Mesh)</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>hat ein Format, das sich nicht lesen lässt. Speichern Sie eine Tabelle als CSV oder .xlsx, ein Bild als JPEG, PNG, SVG oder PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>Gäste erhalten Keramiken, Stücke, Farben und Muster der markierten Kulturen.</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>Echte Rohfarben</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>Glasur und Farbe sehen aus wie wirklich vor dem Brand. Das kann Kinder verwirren.</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>Hier testen</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>%L1 mm hoch, %L2 mm breit</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>Visit</name>
    <message>
        <source>定中</source>
        <translation>定中</translation>
    </message>
    <message>
        <source>Onto the wheel</source>
        <translation>Auf die Scheibe</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>Wird gesprochen</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>Nicht gesprochen: Der Sprachdienst antwortet nicht.</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>Nicht gesprochen: Der Sprachdienst hat keine Stimme dafür.</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>Nicht gesprochen: Das Wörterbuch für Kanji fehlt.</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>Nur ungefähr: Die Stimme rät die Vokale.</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>Eigene Aufnahmen: %L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>Glasur</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Mulden</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>Wie weit sie läuft</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>Wolkigkeit</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>Krakelee</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>Sprenkel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>Tippen Sie auf das Foto, um eine Farbe zu übernehmen.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>Farben aus einem Foto</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>Muster behalten</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>Dünner Rand wie bei Porzellan</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Helligkeit</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>Benutzerordner</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>Dieser PC</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>Die Schriftart %1 fehlt, daher wird %2 vielleicht falsch dargestellt.</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language „%1“ ist keine Sprache der Station, daher wird Englisch verwendet</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo „%1“ ist kein Bild im Ordner content</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>Teilen: %1</translation>
    </message>
</context>
</TS>
