<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>Hazlo más fácil</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>Todo más abajo</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>Sin arrastrar</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>Sin sonidos</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Más bajo</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Más alto</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>debe ser una dirección como %1</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>no debe contener usuario ni contraseña</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>está dañado, protegido con contraseña o no es lo que indica su nombre</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>supera, al descomprimirse, el límite de %1 archivos, %2 MB en total o %3 MB por archivo</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>supera el límite de %1 filas, %2 columnas o %3 millones de caracteres</translation>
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
        <translation>Haz una vasija</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>Amasa, tornea, esmalta y cuece.</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>Hecha aquí por un visitante.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>Toca para empezar</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>está dentro de la carpeta de datos del quiosco</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>no es una copia de seguridad: no tiene settings.json ni carpeta pots</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>Subir aro</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>Bajar aro</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>El aro está en el nivel %L1 de %L2, donde la vasija mide %Ln centímetro de ancho.</numerusform>
            <numerusform>El aro está en el nivel %L1 de %L2, donde la vasija mide %Ln centímetros de ancho.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>Cobalto</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cobre</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fino</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>Grueso</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Esponja</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Salpicar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>Inclinar</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>L</source>
        <comment>litres</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millilitre(s)</source>
        <translation>
            <numerusform>%Ln mililitro</numerusform>
            <numerusform>%Ln mililitros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>no indica ninguna imagen</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1 no está en la carpeta de la tabla</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>hay más de un archivo llamado %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>una altura de %1 mm no es posible</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 ya existe</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>se ha importado %1</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>El quiosco aún no tiene contenido propio.</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>no indica la altura</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>«%1» no da una altura con unidad. Escriba mm o cm en la celda o en su encabezado</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>no tiene una columna con el nombre de cada imagen. Titúlela «image»</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>Aprieta el centro con el pulgar para abrir el barro.</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Find my pot</source>
        <translation>Buscar mi vasija</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>Ninguna vasija tiene ese código. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>Escribe el código que recibiste.</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>Nuestro esmalte</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Cerámicas</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>En lote</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Añadir pieza</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>Añadir cerámica</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Añadir motivo</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>Añada una vasija de su colección para que la copien los visitantes. Basta una foto, un dibujo, una tabla de puntos o un escaneo 3D.</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>Añada un esmalte propio, a partir de uno existente o de una foto.</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>Añada una cenefa o un sello, a partir de una imagen o de la decoración de una de sus piezas.</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>Piezas de una hoja de cálculo</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>Una fila por pieza, con su altura y el nombre de su imagen.</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>Pasar todo a otro quiosco</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>Todo su contenido propio, en un solo archivo.</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>Recibir de otro quiosco</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>Lo que ya hay se conserva, salvo si tiene el mismo nombre.</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>El servidor aceptó un archivo, pero no lo devolvió.</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>Envía las páginas como descargas, así que un móvil no las mostraría.</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>No envía los scripts como scripts, así que las páginas no tendrían vista 3D.</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>El servidor funciona, pero la dirección pública no.</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>El servidor no elimina archivos, así que una vasija oculta seguiría siendo pública.</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>No entrega los archivos del servidor a un visitante sin contraseña.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>Doble calabaza</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>Dinastía Qing, periodo Kangxi</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>La calabaza está llena de semillas: su forma te desea suerte y una gran familia.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>Dibujo basado en: Metropolitan Museum of Art 79.2.435</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>Vaso gu</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>Los alfareros tomaron esta forma de copas de vino de bronce que ya eran muy antiguas.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>Dibujo basado en: Metropolitan Museum of Art 29.149.6</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>Tarro pequeño</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>Dinastía Ming, periodo Zhengde</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>En toda casa hacían falta tarros. A igual altura, cabe más en los de hombros anchos.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>Dibujo basado en: Metropolitan Museum of Art 1981.368.1</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>Cuenco de té Jian</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>Dinastía Song</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>El té se batía hasta formar espuma blanca, que lucía más en un cuenco negro.</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>Dibujo basado en: Cleveland Museum of Art 1948.206</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>Jarrón meiping</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>Inicios de la dinastía Ming</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>Servía para guardar vino. Su nombre dice que en su boca solo cabe una rama de ciruelo.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>Dibujo basado en: Metropolitan Museum of Art 25.13</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>Jarrón luna</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>En Corea, los alfareros unían dos grandes cuencos por el borde. Ninguna luna es del todo redonda.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>Dibujo basado en: Metropolitan Museum of Art 1979.413.1</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>Cuenco de té Jizhou</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>Dinastía Song del Sur</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>Ancho y bajo sobre un pie diminuto, como un sombrero de paja al revés.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>Dibujo basado en: Metropolitan Museum of Art 29.100.220</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>Botella de pera</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>Su panza baja la mantiene firme, y su labio abierto sirve el vino sin gotear.</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>Dibujo basado en: British Museum 1975,1028.3</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>Sin esmalte</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>Sin esmalte, solo el fuego da color al barro.</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>Azul y blanco</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>Desde inicios del siglo XIV</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>Jingdezhen, Jiangxi, China</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>Se pinta con cobalto, que se vuelve azul bajo un esmalte transparente.</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>Rojo de cobre</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>Hacia 1705-1712</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>El cobre da el rojo. En el borde se evapora y deja el blanco.</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>Ding</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>Siglo XI</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>Quyang, Hebei, China</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>Sobre barro blanco, un esmalte transparente escurre en gotas llamadas lágrimas.</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>Ge</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>Dinastía Song o Yuan</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>Al enfriarse, el esmalte se craquela en alambres de hierro e hilos de oro.</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>Piel de liebre Jian</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>Siglos X a XIII</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>Jianyang, Fujian, China</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>Tiene tanto hierro que sube a la superficie y escurre en finas vetas.</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>Jun</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>De la dinastía Song a la Yuan</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>Yuzhou, Henan, China</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>El azul es luz dispersa, como en el cielo. El cobre da el púrpura.</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>Celadón de Longquan</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>Dinastías Song del Sur y Yuan</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>Zhejiang, China</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>Un poco de hierro vuelve este grueso esmalte verde como el jade.</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>Cerámica negra de Longshan</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>Hacia 2600-2000 a. C.</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>Shandong, China</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>Sin esmalte: el humo llena de carbono negro el barro bruñido.</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>Qingbai</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>Dinastías Song y Yuan</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>Casi sin hierro: blanco donde es fino y azul donde se acumula.</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>Ru</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>Finales de la dinastía Song del Norte</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>Baofeng, Henan, China</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>Una pizca de hierro da el azul del cielo tras la lluvia.</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>Sancai Tang</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>Finales del siglo VII a mediados del VIII</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>Gongyi, Henan, China</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>El verde del cobre y el ámbar del hierro se mezclan en un blando vidriado de plomo.</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>Cerámica pintada de Yangshao</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>Hacia 5000-3000 a. C.</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>Sin esmalte: el barro se bruñe con un guijarro y se pinta en negro.</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>Plato lobulado</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>Dinastía Ming</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>Se torneó redondo. Luego se hundió cinco veces la pared blanda para formar pétalos.</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>Dibujo basado en: Fitzwilliam Museum C.4-1953</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Jarra</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>Grecia, hacia 530 a. C.</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>Un dedo estiró el borde blando en un pico, para que el vino cayera en un chorro fino.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>Dibujo basado en: Walters Art Museum 48.47</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>Kílix</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>Grecia, hacia 450 a. C.</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>Una copa de vino para invitados recostados en divanes. Después se colgaba de un asa en la pared.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>Dibujo basado en: Walters Art Museum 48.90</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>Tarro con tapa</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>Un aro bajo la tapa encaja en la boca, para que no se resbale.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>Dibujo basado en: Walters Art Museum 49.759</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Taza</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>Francia, 1864</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>El asa aleja los dedos de la bebida caliente. Se pega cuando la vasija está algo más dura.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>Dibujo basado en: Walters Art Museum 48.1874, ampliado</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>Ánfora de cuello</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>Grecia, hacia 480 a. C.</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>Su nombre significa «llevada por los dos lados». Guardaba vino o aceite.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>Dibujo basado en: Walters Art Museum 48.58</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>Alemania, 1724-1725</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>La punta del pitorro llega tan alto como el borde. Más baja, la tetera llena se derramaría.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>Dibujo basado en: Walters Art Museum 48.2781</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>Incensario trípode</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>Dinastía Yuan</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>Tres patas nunca cojean. La forma viene de ollas de bronce que se ponían sobre el fuego.</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>Dibujo basado en: Asian Art Museum B60P108</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>Plato de Delft</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>Países Bajos, siglo XVIII</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>Parece porcelana, pero bajo el blanco hay loza blanda.</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>Forma típica, no una pieza concreta</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>Jarrón con tapa</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>Estos jarrones se ponían en fila sobre un armario o la chimenea.</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>Botella de cuello alto</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>Imperio otomano, siglo XVI</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>Un cuello largo se agarra bien y vierte un chorro fino.</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>Plato de Iznik</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>Los pintores llenaban su centro de flores que parecen mecerse al viento.</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>Maebyeong</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>Corea, siglos XII y XIII</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>Tiene hombros anchos y cintura fina. Su nombre significa «botella de ciruelo».</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>Cuenco de té raku</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>Japón, desde finales del siglo XVI</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>No es del todo redondo y está hecho para las dos manos.</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>Jarra Westerwald</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>Alemania, siglo XVII</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>El gres no gotea, por eso estas jarras se enviaban muy lejos.</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>Cuenco sigillata</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>Galia romana, siglos I y II</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>Un molde hacía el mismo cuenco una y otra vez, para las mesas de todo el imperio.</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>Figuras negras áticas</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>Desde finales del siglo VII a. C.</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>Atenas, Grecia</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>Las figuras se pintan con barro fino que se vuelve negro al cocer. Sus líneas se rayan en él.</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>Cizhou</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>Siglos XI a XIV</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>Hebei y norte de China</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>Se raspa una capa de engobe oscuro para mostrar la blanca de debajo.</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>Loza de Delft</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>Siglos XVII y XVIII</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>Delft, Países Bajos</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>El estaño vuelve blanco el esmalte, que así tapa el barro. Encima se pinta con cobalto.</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>Iznik</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>Siglos XVI y XVII</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>Iznik, en el Imperio otomano</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>Colores vivos con contorno negro sobre blanco. El rojo es tan grueso que se nota al tocarlo.</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>Gota de aceite Jian</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>A veces el hierro se junta en gotas plateadas en vez de vetas.</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>Raku</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>Desde 1580 aprox.</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>Kioto, Japón</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>El cuenco se modela a mano y se saca del horno aún al rojo vivo.</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>Figuras rojas áticas</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>Desde 530 a. C. aprox.</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>El fondo se pinta de negro y las figuras conservan el rojo del barro.</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>Gres renano a la sal</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>Desde finales del siglo XVI</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>Westerwald, Alemania</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>Se echa sal al fuego. Su vapor esmalta el barro con una piel como la de la naranja.</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>Sigillata romana</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>Siglos I a III</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>Galia, en el Imperio romano</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>El cuenco se prensa en un molde decorado y se baña en barro fino, que al cocer queda rojo y brillante.</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>Celadón incrustado Goryeo</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>Siglos XII y XIII</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>Gangjin y Buan, Corea</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>En el sanggam, el dibujo se graba en el barro, se rellena de blanco y negro y se esmalta.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>Antigua Grecia</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japón</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Corea</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>Países Bajos</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>Loza</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>Imperio otomano</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>Pasta silícea</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>Renania</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>Imperio romano</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>Cuenco pintado</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>Hacia 4000-3000 a. C.</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>Los pétalos no están pintados. Son el barro que queda entre las formas negras.</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>Tinaja con asas</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>Solo está pintada la parte de arriba. Es la que se ve cuando la tinaja está en el suelo.</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>Jarrón con anillos</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>El esmalte se adelgaza sobre cada anillo y deja ver la arcilla clara.</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>Cuenco de loto</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>Se llenaba de agua caliente para mantener templada una jarra de vino.</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>Jarra de melón</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>Sus lados se hundieron con la arcilla aún blanda, para imitar un melón.</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>Vasija de tres patas</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>Con tres patas nunca cojea, ni en un suelo desigual.</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>Copa de pie alto</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>Las auténticas más finas son casi tan delgadas como una cáscara de huevo.</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>no se lee aquí. Muévalo a %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>«%1» en %2 no corresponde a nada. Quítelo o use uno de estos: %3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>no es una traducción con un nombre como %1</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>El quiosco no usa archivos de este tipo, así que quítelo.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>Cámbiele el nombre a %1.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>este archivo no se lee en ningún sitio. %1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 no deja ninguna cultura; se ofrecen todas</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>Si muestra una vasija, añádala en «Colección».</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>Si es el logotipo, elíjalo en «Exposición». Si muestra una vasija o un motivo, añádalo en «Colección».</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>Guárdelo como WAV o MP3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>no se puede usar (%1)</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>se eliminó con el quiosco en marcha y se está creando de nuevo</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>Visitas: %L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>Récord diario: %L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>Toque el primer día y el último</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>Todo el mes</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>Se detuvo antes de acabar.</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>supera el límite de %1 archivos o %2 niveles de carpetas</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>aquí no se puede crear una carpeta</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>no es JSON válido (línea %1)</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>contiene un número demasiado grande para leerlo</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>procede de una versión más reciente de este programa (formato %1; esta lee hasta el %2)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>debe ser una lista de %1 elementos</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>debe ser una lista de %1 a %2 elementos</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>debe ser un número de %1 a %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>debe ser un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>debe ser un texto de %1 bytes como máximo</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>debe ser uno de estos valores: %1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>tiene caracteres que no se pueden leer. Guarde el archivo como UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>tiene claves desconocidas, que por eso no se usan: %1. Revise cómo están escritas</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>tiene una coma de más en la línea %1. Quite la coma que sigue al último elemento</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>tiene comillas tipográficas en la línea %1. Escriba comillas rectas (&quot;) en su lugar</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>El último día no puede ser anterior al primero ni más de 100 años posterior.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>Conecte una memoria USB o elija una ubicación.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Usar carpeta</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>no se puede escribir (%1)</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>El programa ha tenido un fallo interno (%1).</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>Fuego con humo</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>Fuego limpio</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>Poco aire: es la reducción. El hierro se vuelve verde y el cobre, rojo.</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>Mucho aire: es la oxidación. El hierro se vuelve marrón y el cobre, verde.</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>Cuece tu vasija</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Enfriamiento</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Cocción</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>Al enfriarse, aparecen sus colores.</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>Con el calor, el barro encoge y se vuelve duro como la piedra.</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>El aire del horno decide los colores.</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>Esta cerámica solo admite un tipo de fuego.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>Se cuece a unos</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>Encender el horno</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>Primero entra aire. Toda la vasija se vuelve roja.</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>Luego se cierra el paso del aire. Con el humo, todo se vuelve negro.</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>Al final, otra vez aire. El barro desnudo enrojece y el barniz sigue negro.</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>Se saca con tenazas cuando aún está al rojo vivo.</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>Se echa sal. Su vapor esmalta el barro.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir la puerta</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>Echar leña</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln grado Celsius</numerusform>
            <numerusform>%Ln grados Celsius</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>Segundo esmalte: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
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
            <numerusform>%Ln gramo</numerusform>
            <numerusform>%Ln gramos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>Nombre de este quiosco</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>Aquí aparecen los quioscos que comparten un servidor.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>Última señal hace %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>¿Se ha retirado este quiosco para siempre?</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>Sale de la lista. Sus cifras siguen contando.</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>no se puede eliminar</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>No se encuentra la carpeta. ¿Está conectada su unidad?</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1. Se ha movido a %2</translation>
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
        <translation>Galería</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>Los visitantes han hecho %Ln vasija. Tócala para verla.</numerusform>
            <numerusform>Los visitantes han hecho %Ln vasijas. Toca una para verla.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>Los estantes están vacíos. Tu vasija puede ser la primera.</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>Buscar mi vasija</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>Más nuevas</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>Volver a mi barro</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>Vasija %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>debe ser un color como &quot;#7ba68d&quot;</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>solo debe contener letras de la a a la z, dígitos y guiones</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>contiene un esmalte que supera el límite de %1 kB</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>id ya se usa en %1</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>falta id. Si es la cartela de una pieza y no un esmalte, ponga su perfil al lado: %1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>Más esmaltes</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>Esmalte</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Bañar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Cenefas</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Elige un esmalte</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>Dale otro baño</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>Pinta tu vasija</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>Añade una cenefa</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>Firma tu vasija</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>El esmalte crudo parece tiza. El color sale en el horno.</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>Elige otro esmalte y toca la vasija para marcar hasta dónde llega.</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>Deja el dedo quieto para pintar una franja, o muévelo para hacer ondas.</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>Pinta la vasija. Arrastra a su lado para girarla.</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>Elige un motivo y toca la vasija donde lo quieras.</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>Los alfareros ponen su marca en la base. Dibuja la tuya.</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>Lleva el aro a una parte de la vasija y pulsa «Aquí».</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>Ya no cabe más pintura. Deshaz algo o lleva la vasija al horno.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Interior</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>Al horno</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Sellos</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>Estampa un dibujo</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>Aún está seco y mate. El brillo sale en el horno.</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>Toca una forma para rellenarla, o arrastra arriba para una franja.</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>Toca la vasija para ponerlo. Con otro dedo cambias su tamaño y lo giras.</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>Esta cerámica necesita su propio barro: ahora tu vasija es de ese barro.</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>Quitar el motivo</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>Reponer el motivo</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>Calcar el original</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>no contiene este grupo</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>La vasija %1 espera aprobación o no ha llegado a este quiosco.</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>Iniciar un grupo</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>Las vasijas guardadas aquí se suman al grupo de abajo.</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>Reúne sus vasijas y termina solo a las tres horas.</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>Este quiosco</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Todos los quioscos</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>Grupo %L1 en curso</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>Grupo %L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>Vasijas: %L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>¿Terminar este grupo en todos los quioscos?</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>Las vasijas que se guarden después no se sumarán.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>El docente lo escanea para ver todas las vasijas del grupo.</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>Una hoja para imprimir y un archivo comprimido</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Asa</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>Tumbadas</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>Orejas</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Cuernos</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Pitorro</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>Abombada</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>Plana</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>Tres patas</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>Cuatro patas</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>Hoyuelo</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>Borde ondulado</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrada</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Gallones</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Estrías</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>Peine</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>Relieve</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>Asas</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Pitorro</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Tapa</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Patas</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>Apretar</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>Ponle asas</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>Haz que vierta</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>Haz una tapa</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>Ponle patas</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>Aprieta la pared</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>Graba la pared</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>Traza una curva que salga de la vasija y vuelva. Arrastra un asa para moverla o quitarla.</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>Tira del borde para hacer un pico, o saca un pitorro de la pared.</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>Toca la vasija para ponerle tapa. Luego estira hacia arriba su cúpula o su pomo.</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>Toca la vasija para ponerle patas. Súbela para alargarlas.</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>Elige una forma o aprieta la vasija con un dedo.</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>Dibuja en la vasija. El esmalte se acumulará en los surcos.</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>Elige qué añadir. Luego muévelo o cambia su tamaño con los botones.</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>En la vasija no caben más. Deshaz algo o continúa.</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>¿Qué altura tiene?</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>En milímetros, del pie al borde, sin asas ni tapa.</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>Reposo fuera del horario</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>Un toque lo despierta. Reloj de este PC: %1.</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>Sigue encendido porque el reloj de este PC está mal: %1.</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>Abierto este día</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Abre a las</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>Cierra a las</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>Usar este horario todos los días de apertura</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>No se puede contactar con el servidor. Revise la red y la dirección.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>El servidor no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>El certificado del servidor no es de confianza, o el reloj de este PC está mal.</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>La conexión falló (%1).</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>En esta dirección no se pueden guardar vasijas.</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>Según el servidor, el reloj de este PC está mal.</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>El servidor rechazó el usuario o la contraseña.</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>El servidor no acepta un archivo de este tamaño.</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>No queda espacio en el servidor.</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>El servidor se ha trasladado a otra dirección.</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>El servidor tiene un fallo interno.</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>No se puede leer la lista de archivos del servidor.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>El hub pidió reiniciar o apagar, y este PC lo rechazó (%1).</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>Lo que responde ahí no es un hub de Exhibitera.</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Dirección del hub de Exhibitera</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>Puede dormir y despertar las pantallas</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>Puede recargar los ajustes y el contenido</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>Puede reiniciar el PC</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6 no lo envía a un quiosco sin puertos abiertos.</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>Puede apagar el PC</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>El hub responde.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>¿Sigues ahí?</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>Toca la pantalla para seguir. Si no, el torno se vaciará en %Ln segundo.</numerusform>
            <numerusform>Toca la pantalla para seguir. Si no, el torno se vaciará en %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>Sigo aquí</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>Pulsa una tecla o toca la pantalla para seguir.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>En curso. No retire la memoria USB.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Terminado.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Sin terminar.</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>Copiados: %L1 · Ya estaban: %L2 · Problemas: %L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>Tú hiciste esta vasija</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>Tu postal</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>Mantén pulsada la imagen para guardarla.</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>Llévatela</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>Para una impresora 3D</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>En 3D, con su esmalte</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>Para abrir en un quiosco</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>Si no se descarga nada, abre esta página en tu navegador.</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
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
        <translation>Segundo esmalte: %1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>Arrástrala o usa las flechas para girarla.</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>Por detrás</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Desde la izquierda</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Desde la derecha</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1, vista desde arriba</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1, vista desde abajo</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>Verla en tu mesa</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>Guardar la postal</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>Un jarrón alto de cuello estrecho</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>Un jarrón redondo de cuello estrecho</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>Una vasija con cintura y boca acampanada</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>Una tinaja alta</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>Una tinaja redonda</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>Una tinaja baja y ancha</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>Un plato</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>Un cuenco poco hondo</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>Un cuenco hondo</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>Una vasija alta de paredes rectas</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>Una vasija de paredes rectas</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>Una vasija que se ensancha hacia el borde</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>Una vasija de paredes suavemente curvas</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>un asa</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>asas</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>un pitorro</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>un pico</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>una tapa</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>patas</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>una pared moldeada</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>dibujos grabados</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln centímetro</numerusform>
            <numerusform>%Ln centímetros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1, de %2 de alto y %3 de ancho.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Tiene %1.</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>Amasaron el barro</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>Modelaron una vasija</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>La esmaltaron</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>La cocieron</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>La guardaron</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>Visitas al taller de cerámica</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Todos los quioscos</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>Una visita es un turno en un quiosco, que pueden compartir varias personas. No se guarda nada sobre los visitantes.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Hasta dónde llegaron</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Minutos de uso</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Esmaltes</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>Vasijas cocidas</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>Quioscos</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>Vasijas guardadas</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>Días con visitas</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>Nuestras vasijas</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>Escribe el código de una vasija en el quiosco para volver a verla.</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>Las vasijas aparecen aquí poco después de guardarse.</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>Elige una vasija para girarla y descargarla.</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>debe tener 32 dígitos hexadecimales</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Gres</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Barro rojo</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>Amasa el barro</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>¡Bien amasado! Ya está listo para el torno.</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>Aprieta y empuja. Al amasar, sale el aire.</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>Apretar el barro</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Copiar una pieza</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Otra pieza</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>Al torno</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>Número de inventario</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>A qué debe su aspecto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>Si no tiene texto, se muestra el inglés.</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>Idioma inicial</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>Parecido</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>Cerámica</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>Lleva su propia decoración</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>Extraída de las fotos.</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>Foto %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>Desde qué ángulo se tomó.</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Añadir una foto</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>De la vasija entera, desde otro lado.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>Quiosco de alfarería</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>Pared</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>Barro de sobra</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln milímetro</numerusform>
            <numerusform>%Ln milímetros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>Con esto no se puede hacer un motivo. Encuadre una parte más marcada y menos larga y estrecha.</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>no es un motivo creado por el quiosco. Añádalo en «Colección», «Motivos»</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>contiene un motivo dañado, o uno más de los que se pueden cargar</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>supera el límite de %1 cenefas y otros tantos sellos</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>Greca</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>Pétalos de loto</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>Cabezas de ruyi</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>Hojas de plátano</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>Roleo floral</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Espirales</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>Más motivos</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>Franja lisa</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Bambú</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>Loto</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>Peonía</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Fénix</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Sabio</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>Roleo de peonías</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>Medallón de peonía</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>Pétalos</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>Pajarito</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>Florero</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Guirnalda</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>Liebre que salta</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>Lambrequín</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>Paisaje holandés</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>Medallón de paisaje</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>Roleo de hojas</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>Galeón</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Patinador</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Enrejado</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>Tulipán llameado</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>Tulipanes</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Delfín</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>Hoplita</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>Hiedra</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>Laurel</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>Lirista</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>Meandro</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>Rama de olivo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>Loto y palmeta</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>Palmeta</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayos</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Lengüetas</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>Ramo</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Cordón</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>Clavel</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>Ciprés</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>Jardín florido</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>Jacinto</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>Lóbulos</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>Hoja saz</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>Escamas</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>Vela latina</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>Ola y roca</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>Trazo hakeme</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>Flores de cerezo</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>Grulla de pie</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libélula</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>Monte Fuji</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>Hierbas de otoño</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>Hojas de arce</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>Chorlito</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>Ciruelo</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>Conejo que salta</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>Círculos unidos</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>Arroyo Korin</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>Olas seigaiha</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>Niño y vides</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>Crisantemo</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>Grulla al vuelo</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>Mil grullas</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>Crisantemos</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>Greca incrustada</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>Loto incrustado</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>Medallón de grulla</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>Roleo de vid</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>Sauce</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>Collar de nubes</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>Cara barbuda</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>Molduras</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>Tallos en flor</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Estrías</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>León rampante</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>Roble</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Roseta</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>Rosetas</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>Perlas</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Jabalí</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Águila</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>Festones</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>Gallones</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Gladiador</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Liebre</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Caza</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>Ovas y dardos</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>Hoja de vid</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Pétalos</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>Loto tallado</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>Collar de nubes con flores</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>Paneles de loto</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>Peonías talladas</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>Jardín con pájaros</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>Músicos</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>Ramas floridas</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>Bandada de grullas</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>Rosetas en tallos</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>Arcos y medallones</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>Remolinos y redes</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>Trace un marco alrededor de la figura.</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>Trace un marco alrededor de una repetición de la cenefa.</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>Usar como</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>Cenefa</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>Cuánto cuenta como pintura</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>Invertir pintura y fondo</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>Tuya</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Borrar una cifra</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>Otro ajuste de esta página impide ir más allá.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>no tiene un encabezado con las columnas height y radius (o diameter), en mm, cm, m o in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>la celda bajo «%1» está vacía</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>«%1» bajo «%2» no es un número</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>«%1» tiene un separador decimal distinto del de los números anteriores</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>«%1» bajo «%2» no es una longitud posible</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>dos columnas tienen el mismo nombre</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>solo una columna indica su unidad; hay que indicarla en ambas</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>supera el límite de %1 filas</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>hay más números que columnas; con comas decimales, hay que separar las columnas con punto y coma</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>necesita filas del pie al borde, a dos alturas como mínimo</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>la altura cambia de sentido; hay que indicar solo la pared exterior, en orden</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>el perfil mide %1 mm de alto y una vasija debe medir de %2 a %3 mm; hay que darle una altura</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>el radio llega a %1 mm y supera el límite de %2</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>tiene puntos que no están en un mismo plano vertical que atraviese la vasija</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>no indica qué columna es cuál. Titúlelas height y radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>es la sección de un fragmento: no tiene un fondo que llegue al eje de la vasija</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>tiene una pared, pero no indica dónde está el eje de la vasija</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>tiene %1 columnas de números, así que no es el perfil de una sola vasija entera</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>no es una tabla simple. Para usar una imagen, un libro de hojas de cálculo o un escaneo, extraiga antes su perfil</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>Una imagen no la indica.</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>Posición de los puntos blancos</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>Anchura en los puntos</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>Bajar o subir este extremo</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>Con los puntos en el pie o en el borde.</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>La pieza «%1» es de esta cerámica. Asígnele otra primero.</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>No se ofrece a los visitantes. Vea «Exposición»: se ha desactivado la pieza, la cultura de su cerámica o «Trabajo a mano».</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>Ofrecer antes</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>Ofrecer después</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>Sacar motivo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>Las vasijas de los visitantes no cambian.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>Dos asas</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>Asas horizontales</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>es demasiado grande para cargarla: mide %1 por %2 píxeles. Redúzcala</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>no es una imagen que se pueda leer (%1)</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>mediría %1 mm de alto y %2 mm de ancho, y el torno no hace nada menor de %3 por %4 mm. Si sus números son centímetros, escriba cm en el encabezado</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>debe ser el nombre de un archivo .jpg de la misma carpeta</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>falta su imagen %1</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>no debe estar donde está el pie</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>Reducida al %L1&#xa0;% para caber en el torno.</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware «%1» no es uno de los esmaltes. Use uno de estos: %2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>Cartela</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>Arrastre la línea donde esté mal, y los tiradores redondos al centro del pie y de la boca.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Arrastre para girar.</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>El alfarero fantasma la prueba</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>Tiene las mismas herramientas que un visitante.</translation>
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
        <translation>Copia una pieza</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>Toca una pieza para conocerla.</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>Mi propia forma</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>Más piezas</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>Copiar esta</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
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
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>Relieve</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>Rayar</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>Cera</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>Un PIN tiene de %1 a %2 cifras.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>No coinciden. Empiece de nuevo.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Elija un PIN</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Solo personal</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>No hay un PIN válido. Cree uno en este PC con el comando: %1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>PIN incorrecto. Reinténtelo en %L1 s.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Escriba el PIN.</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>Escríbalo otra vez.</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>Escriba de 4 a 12 cifras.</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>Al lado</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Agrandar</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>Girar</translation>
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
        <translation>De la galería</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>Vasija guardada</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>Salida del horno</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>Apunta este código. Con él verás tu vasija otro día.</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>La tuya es la de la derecha. Ha encogido con el fuego.</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>Usa los botones para verla de cerca, por dentro o por debajo.</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>Arrastra para girarla e inclinarla. Separa dos dedos para acercarla.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Interior</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>Partir de esta forma</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>Hacer otra</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Guardar mi vasija</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Tapa</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>¡Cocción insólita!</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>Tu código es</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>Dale un toque</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>debe contener pares de números</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>supera el límite de %1 puntos o %2 cenefas</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>debe estar a la altura 0</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>debe medir al menos %1 mm de alto</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>debe estar más alto que el punto anterior</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>supera los %1 mm que admite este perfil</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>es menor que los %1 ml de barro de la vasija</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>es JSON, pero no un archivo de vasija</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>debe estar más lejos de la pared que el punto anterior</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>procede de una versión más reciente de este programa (usa «%1»)</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>supera el límite de %1 asas y pitorros, %2 pitorros, %3 deformaciones o %4 trazos de grabado</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>debe medir como máximo %1 mm de largo</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>debe sumar como máximo %1</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>debe contener un número por punto</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>supera el límite de %1 sellos</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>Exterior</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>Vasija %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>Aquí no hay vasijas.</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>Marcar toda la página</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>No destacar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Exponer</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>¿Eliminar las vasijas marcadas (%L1)?</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>Una vasija eliminada se puede recuperar durante 30 días de apertura.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>Dar a copiar</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>Nombre de la pieza que copiarán los visitantes</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>Exportar recuerdos</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionado</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>Tu vasija no ha cambiado. Avisa al personal, por favor.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>No, volver</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>no se puede abrir porque %1 no está instalado</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>no se ha podido leer: está dañado o necesita demasiada memoria</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>ha superado el límite de %1 segundos de lectura</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>debe estar en una carpeta con el nombre de su idioma, como %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>no contiene sonido que se pueda reproducir. Guárdelo como WAV o MP3.</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>dura más de %1 minutos</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>No está en marcha.</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>Ha dejado de dar señales.</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>Su reloj va adelantado respecto a este.</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>Su disco está casi lleno.</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>Los envíos fallan: %1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>Otro quiosco es una copia de este. En uno de ellos, borre %1 y reinicie.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>supera el límite de %1 quioscos</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>La región %1 es incorrecta: el bucket está en %2. Ponga esa en la dirección o añádale %3.</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>La región %1 es incorrecta. Ponga la del bucket en la dirección.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>debe ser un color como %1</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>debe ser un objeto JSON de %1 claves como máximo</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1. Se usa su valor predeterminado</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 no encaja con los demás ajustes del barro, así que se usa %2</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>debe ser un horario como %1, o %2</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>Se usan los últimos ajustes válidos y no se eliminan las vasijas antiguas.</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Tiradera</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Esponja</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>Tira para ensanchar, empuja para estrechar. Sube para levantar la pared.</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>El dedo mueve una franja estrecha. Úsalo para cuellos, labios y molduras.</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>La tiradera de madera hace paredes rectas y ángulos marcados.</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>Frota arriba y abajo para alisar los bultos.</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>La pared no puede ser más fina. Haz la vasija más baja o estrecha, o empieza de nuevo con más barro.</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>Más ancha, y la pared se hundiría.</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>Más estrecha, y la vasija se cerraría.</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>Más alta, y la vasija se caería.</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>Más baja, y ya no quedaría vasija.</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>Tornea tu vasija</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>Lleva el aro a una parte de la vasija. Luego ensánchala o estréchala.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Alisar</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Ensanchar</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Estrechar</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Más alta</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más baja</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>¡Ni yo lo haría más parecido!</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Elegir esmalte</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Otra pieza</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Copiar una pieza</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>Al horno</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>Sigue con el dedo la línea clara, del pie al borde.</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>Sube el dedo junto a la vasija. La pared lo sigue.</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>Sube para afinar la pared y baja para engrosarla.</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>Tira del borde hacia fuera y abajo, o mételo. Luego elige el labio.</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>Frota la base de la vasija para tallar un pie.</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>¡Plof! Le pasa a todo alfarero. Deshazlo o quédatelo.</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>¡Cuidado! La pared apenas se sostiene.</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>Ahora una pared demasiado fina, alta o ancha puede desplomarse.</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>Asas y más</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Retornear</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>Afuera</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>Adentro</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>Más fina</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>Más gruesa</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Abajo</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>Costilla</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Curvo</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>Afilado</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Rollo</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>Barro real</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>El personal ocultó o eliminó esta vasija. Puede volver a mostrarla en un quiosco.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>¿Empezar de nuevo con otra bola de barro?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>¿Poner tu vasija en la galería?</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>Otros visitantes podrán verla allí. No se guarda ningún dato tuyo.</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Guardar mi vasija</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>Otros visitantes podrán verla cuando el personal la haya revisado. No se guarda ningún dato tuyo.</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>¿Es esta tu vasija?</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>El quiosco ha tenido que reiniciarse, pero no se ha perdido nada.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>Los visitantes pueden elegir lo marcado.</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>¡Recién salida del horno!</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>Hechas aquí por visitantes</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>Haz una vasija y se expondrá aquí.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>La lectura está activada. Las flechas derecha e izquierda recorren los botones, e Intro pulsa uno. Pulsa la tecla de voz para oírlo todo otra vez.</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>La lectura está activada. Toca las instrucciones para oírlas otra vez.</translation>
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
        <translation>Tacto</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>Vasija inicial</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>Ajusta toda esta página.</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>Niños pequeños</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>Preciso</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>Barro habitual</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Gres</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Barro rojo</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>Al 100&#xa0;%, el barro se mantiene bajo el dedo.</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>Alcance de la mano</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>Cuántas capas arrastra por encima y por debajo.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>El del cilindro que sale de una bola mediana.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Grosor de pared</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>Más capas dan más altura y más detalle.</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>Altura de capa</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>Caras de la vasija</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>Con más, se ve más redonda. Menos, para un PC lento.</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>Radio mínimo</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>Radio máximo</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>Altura mínima</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Grosor mínimo</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>Ahí el barro se resiste a crecer.</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>Grosor máximo</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>El barro de sobra se guarda hasta que la vasija crece.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>Con qué rapidez recupera su forma el bloque.</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /s²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguación</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>Con qué rapidez deja de temblar.</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /s</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>Parte de la huella que queda</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>Desplome</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>Antes, la pared siempre se tambalea.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>Si se pide</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>«Alta» requiere tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>Básica</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>Tamaño de pantalla</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>En diagonal. Asegura botones de al menos 15 mm de ancho.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1 pulg.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>En sentido horario, con el táctil.</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Prueba táctil</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>Muestra cada contacto y señala los atascados.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>Este PC usa la calidad alta.</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>Este PC usa la calidad básica.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>Cada visita empieza así. Con 0, empieza en silencio.</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>Volumen máximo</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>Nada suena más fuerte. Con 0, no hay sonido ni voz.</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>Sonido en la pantalla de inicio</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>Se oyen el torno y el horno cuando no hay nadie.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Prueba de sonido</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>Este PC no tiene un servidor de sonido en marcha, así que no se oye nada.</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>Toca una nota a ese volumen.</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>Giro de la estantería</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>Segunda pantalla, que muestra las vasijas.</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>Museo</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Esmaltes</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>Nombre del museo</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>Aparece en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>PNG, JPEG o SVG, para fondo oscuro.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Quitar logotipo</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Color de realce</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>Un color oscuro se aclara para que se pueda leer.</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>Amasado</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>Sin él, la visita empieza en el torno.</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>Esmaltado</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>Sin él, las vasijas se cuecen sin esmalte.</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>Decoración</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>Segundo esmalte, pintura, cenefas y firma del alfarero.</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>Sin él, no entran vasijas nuevas en la galería.</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>Esperar al visitante</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>Tras este tiempo sin toques, el quiosco pregunta si sigue ahí.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>Esperar su respuesta</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>Luego el torno se vacía para el siguiente visitante.</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>Trabajo a mano</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>Asas, tapas, grabado y las piezas que los llevan.</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>Culturas</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Hasta dónde llegaron</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>Amasado</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Torneado</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>Esmaltado</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Cocido</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Minutos de uso</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Esmaltes</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF y Excel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>Vasijas, ajustes, contenido y estadísticas. El PIN se queda aquí.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Crear copia</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>Abra la carpeta de la copia. No se elimina ninguna vasija.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>Importar vasijas</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>El archivo JSON de una vasija o una carpeta con varios.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>Importar contenido</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>Sus propios esmaltes, piezas para copiar y traducciones.</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>Ninguna vasija tiene ese código.</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>Exportar una vasija por su código</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>Para impresora 3D, como modelo esmaltado y como postal.</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>Exportar la galería para otro quiosco</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>Sin las ocultas ni las eliminadas. Para recuerdos, marque vasijas en Galería.</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>¿Eliminar automáticamente las vasijas antiguas?</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>Las destacadas se quedan. Una vasija eliminada se puede recuperar durante 30 días de apertura.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>En espera (%L1)</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>Expuestas</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Destacadas</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ocultas</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>Exponer solo vasijas aprobadas</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>Si no, se exponen al instante. El código del autor funciona siempre.</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>Eliminar vasijas tras</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>Días de apertura: %L1</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>Las vasijas se guardan siempre.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 d</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>Examinar</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>¿Restablecer los ajustes predeterminados de esta página?</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 d</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 h %L2 min</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Barro</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>Pantalla y sonido</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>La conexión funciona</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>La dirección pública también funciona.</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>Sin dirección pública, los visitantes no reciben código QR.</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>Por enviar</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>Por recibir</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>Desde el último contacto</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>No hay servidor, así que las vasijas se quedan en este quiosco.</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>Las vasijas se envían en cuanto se guardan.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Reintentar ahora</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>El quiosco también lo reintenta solo. No se pierde ninguna vasija.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>Servidor o carpeta</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>Usuario o clave de acceso</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>Contraseña o clave secreta</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>Está guardada. Nunca se muestra.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Dirección pública</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>Donde los móviles leen esos archivos. Sin ella no hay código QR.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Probar la conexión</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>Sus ajustes y contenido sustituyen a los del quiosco. No se elimina ninguna vasija.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionado</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>No se encontró una vasija entera</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>Dibujarla yo</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>Buscar una vasija por su código</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>Este PC</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>Tiempo en marcha</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>Desde el último visitante</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>Imágenes por segundo en visitas</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>Espacio libre</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>PIN del personal</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>Reiniciar el programa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>Salir del programa</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>Los visitantes podrán acceder al resto del PC.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>Ningún problema desde que se inició el programa.</translation>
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
        <translation>Tu barro</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>Amasar</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Tornear</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>Esmaltar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Cocer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>La galería compartida ha desaparecido. ¿Está conectada su unidad? Para crearla de nuevo, pruebe la conexión.</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>Escanea y llévate tu vasija a casa.</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>Tu vasija aún no se ha subido. Escanea ya y abre el enlace más tarde.</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>Contactos: %L1 · Atascados: %L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>Un aro debe seguir a cada dedo. Un aro rojo lleva cinco segundos quieto: si no hay un dedo ahí, limpie el cristal y su marco.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>no indica la unidad, así que sus longitudes se han tomado en %1. Compruebe la altura</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>no es una imagen</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>no es un dibujo que se pueda leer</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>el pie parece cortado por el borde de la imagen. Compruebe el perfil</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>muestra una vasija que en algunas zonas se distingue mal del fondo. Compruebe el perfil</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>no muestra ninguna vasija que se distinga del fondo. Use una vista lateral de una sola vasija entera</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>solo muestra parte de una vasija, como un fragmento o una pared: no hay una base que llegue a un eje</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>no muestra una vasija redonda entera: sus lados no coinciden, como en un fragmento o media vasija</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>no es un escaneo que se pueda leer (%1)</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>no tiene superficie. Guarde el escaneo como malla</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>es de un tipo que no se puede leer. Guarde las tablas como CSV o .xlsx, y las imágenes como JPEG, PNG, SVG o PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>Los visitantes tienen las cerámicas, piezas, colores y motivos de las marcadas.</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>Color crudo real</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>Esmalte y pintura se ven como son antes de la cocción. Puede confundir a los niños.</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>Pruebe aquí</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>%L1 mm de alto, %L2 mm de ancho</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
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
        <translation>Sobre el torno</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>Se habla</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>No se habla: el servicio de voz no responde.</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>No se habla: el servicio de voz no tiene esa voz.</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>No se habla: falta el diccionario de kanji.</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>Aproximada: la voz adivina las vocales.</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>Grabaciones propias: %L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>Esmalte</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>Cuánto cubre el barro</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>Cuánto escurre</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>Nubosidad</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>Craquelado</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>Motas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>Toque la foto para tomar un color.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>Colores de una foto</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>Conservar su motivo</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>Borde fino, como en la porcelana</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Luminosidad</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>Carpeta personal</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>Este PC</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>Falta la fuente %1, así que %2 puede verse mal.</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language «%1» no es un idioma del quiosco, así que se usa el inglés</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo «%1» no es una imagen de la carpeta content</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>Compartir: %1</translation>
    </message>
</context>
</TS>
