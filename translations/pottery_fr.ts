<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Grand texte</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>Tout plus bas</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>Sans glisser</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>Sans bruitages</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Moins fort</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Plus fort</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>doit être une adresse telle que %1</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>ne doit contenir ni nom d’utilisateur ni mot de passe</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>est endommagé, protégé par un mot de passe, ou n’est pas ce que son nom indique</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>dépasse, une fois décompressé, la limite de %1 fichiers, de %2 Mo en tout ou de %3 Mo par fichier</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>dépasse la limite de %1 lignes, %2 colonnes ou %3 millions de caractères</translation>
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
        <translation>Crée ton pot</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>Pétris, tourne, émaille et cuis-le.</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>Créé ici par un visiteur.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>Touche pour commencer</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>se trouve dans le dossier de données de la borne</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>n’est pas une sauvegarde&#xa0;: il n’y a ni settings.json ni dossier pots</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>Descendre</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>L’anneau est au niveau %L1 sur %L2, où le pot mesure %Ln centimètre de large.</numerusform>
            <numerusform>L’anneau est au niveau %L1 sur %L2, où le pot mesure %Ln centimètres de large.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>Cobalt</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Fer</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cuivre</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>Large</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Éponge</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Gouttes</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>Pencher</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>Contenance</translation>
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
            <numerusform>%Ln millilitre</numerusform>
            <numerusform>%Ln millilitres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>n’indique aucune image</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1 n’est pas dans le dossier du tableau</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>plusieurs fichiers s’appellent %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>une hauteur de %1 mm n’est pas possible</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 existe déjà</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>import de %1 réussi</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>La borne n’a pas encore de contenus propres.</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>n’indique pas de hauteur</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>«&#xa0;%1&#xa0;» ne donne pas de hauteur avec une unité. Écrivez mm ou cm dans la cellule ou dans son en-tête</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>n’a pas de colonne avec le nom de chaque image. Intitulez-la «&#xa0;image&#xa0;»</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>Appuie au milieu avec ton pouce pour ouvrir l’argile.</translation>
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
        <translation>Retrouver mon pot</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>Aucun pot n’a ce code. Réessaie.</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>Tape le code que tu as reçu.</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>Notre émail</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Céramiques</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>Par lot</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Ajouter une œuvre</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>Ajouter une céramique</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Ajouter un motif</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>Ajoutez un pot de votre collection, que les visiteurs copieront. Une photo, un dessin, un tableau de points ou un scan 3D suffit.</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>Ajoutez votre propre émail, à partir d’un émail existant ou d’une photo.</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>Ajoutez une frise ou un tampon, à partir d’une image ou du décor d’une de vos œuvres.</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>Œuvres depuis un tableau</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>Une ligne par œuvre, avec sa hauteur et le nom de son image.</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>Tout passer à une autre borne</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>Tous vos propres contenus, en un seul fichier.</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>Recevoir d’une autre borne</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>Ce qui est déjà là reste, sauf en cas de nom identique.</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>Le serveur a accepté un fichier, mais ne l’a pas rendu.</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>Elle envoie les pages en téléchargement, un téléphone ne les afficherait donc pas.</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>Elle n’envoie pas les scripts comme des scripts, les pages n’auraient donc pas de vue 3D.</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>Le serveur fonctionne, mais pas l’adresse publique.</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>Le serveur ne supprime pas les fichiers, un pot masqué resterait donc public.</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>Elle ne fournit pas les fichiers du serveur à un visiteur sans mot de passe.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>Double gourde</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>Dynastie Qing, période Kangxi</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>La gourde est un fruit plein de graines&#xa0;: sa forme te souhaite chance et grande famille.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>Dessin d’après&#xa0;: Metropolitan Museum of Art 79.2.435</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>Vase gu</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>Les potiers ont emprunté cette forme à des coupes à vin en bronze déjà très anciennes.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>Dessin d’après&#xa0;: Metropolitan Museum of Art 29.149.6</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>Petite jarre</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>Dynastie Ming, période Zhengde</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>Chaque foyer avait ses jarres. À hauteur égale, une épaule ronde contient le plus.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>Dessin d’après&#xa0;: Metropolitan Museum of Art 1981.368.1</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>Bol à thé Jian</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>Dynastie Song</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>On fouettait le thé en une mousse blanche, plus belle dans un bol noir.</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>Dessin d’après&#xa0;: Cleveland Museum of Art 1948.206</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>Vase meiping</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>Début de la dynastie Ming</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>Fait pour le vin. Son nom, «&#xa0;vase à prunus&#xa0;», dit qu’une seule branche tient dans son col.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>Dessin d’après&#xa0;: Metropolitan Museum of Art 25.13</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>Jarre de lune</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>En Corée, les potiers unissaient deux grands bols bord à bord. Aucune lune n’est tout à fait ronde.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>Dessin d’après&#xa0;: Metropolitan Museum of Art 1979.413.1</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>Bol à thé Jizhou</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>Dynastie des Song du Sud</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>Large et bas sur un tout petit pied, comme un chapeau de paille retourné.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>Dessin d’après&#xa0;: Metropolitan Museum of Art 29.100.220</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>Bouteille en poire</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>Sa panse basse la rend stable, et sa lèvre évasée verse le vin sans goutter.</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>Dessin d’après&#xa0;: British Museum 1975,1028.3</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>Terre nue</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>Sans émail, seul le feu colore l’argile.</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>Bleu et blanc</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>Dès le début du XIVe siècle</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>Jingdezhen, Jiangxi, Chine</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>Peint sur le pot, le cobalt devient bleu sous un émail transparent.</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>Rouge de cuivre</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>Vers 1705-1712</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>Le cuivre donne le rouge. Sur le bord, il s’évapore et laisse du blanc.</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>Ding</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>XIe siècle</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>Quyang, Hebei, Chine</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>Sur l’argile blanche, un émail transparent forme des coulures appelées larmes.</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>Ge</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>Dynastie Song ou Yuan</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>En refroidissant, l’émail se craquelle en fils de fer et fils d’or.</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>Fourrure de lièvre Jian</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>Du Xe au XIIIe siècle</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>Jianyang, Fujian, Chine</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>Il y a tant de fer qu’il monte à la surface et coule en fines stries.</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>Jun</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>Des Song aux Yuan</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>Yuzhou, Henan, Chine</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>Le bleu vient de la lumière diffusée, comme dans le ciel. Le cuivre donne le pourpre.</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>Céladon de Longquan</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>Dynasties des Song du Sud et des Yuan</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>Zhejiang, Chine</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>Un peu de fer rend cet émail épais vert comme le jade.</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>Poterie noire de Longshan</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>Vers 2600-2000 av. J.-C.</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>Shandong, Chine</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>Pas d’émail&#xa0;: la fumée imprègne l’argile polie de carbone noir.</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>Qingbai</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>Dynasties Song et Yuan</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>Presque pas de fer&#xa0;: l’émail est blanc s’il est mince, bleu là où il s’amasse.</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>Ru</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>Fin de la dynastie des Song du Nord</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>Baofeng, Henan, Chine</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>Une trace de fer donne le bleu du ciel après la pluie.</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>Sancai Tang</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>Fin du VIIe au milieu du VIIIe siècle</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>Gongyi, Henan, Chine</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>Le vert du cuivre et l’ambre du fer se mêlent dans une tendre glaçure au plomb.</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>Poterie peinte de Yangshao</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>Vers 5000-3000 av. J.-C.</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>Pas d’émail&#xa0;: l’argile est polie au galet, puis peinte en noir.</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>Plat polylobé</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>Dynastie Ming</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>Il a été tourné rond. Puis on a enfoncé cinq fois la paroi molle pour former des pétales.</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>Dessin d’après&#xa0;: Fitzwilliam Museum C.4-1953</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Cruche</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>Grèce, vers 530 av. J.-C.</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>Un doigt a étiré le bord mou en bec, pour que le vin coule en mince filet.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>Dessin d’après&#xa0;: Walters Art Museum 48.47</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>Kylix</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>Grèce, vers 450 av. J.-C.</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>Une coupe à vin pour des invités allongés sur des lits. Ensuite, on la pendait au mur par une anse.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>Dessin d’après&#xa0;: Walters Art Museum 48.90</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>Jarre couverte</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>Sous le couvercle, un anneau entre dans l’ouverture et l’empêche de glisser.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>Dessin d’après&#xa0;: Walters Art Museum 49.759</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Chope</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>France, 1864</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>L’anse protège les doigts de la boisson chaude. On la colle quand le pot a un peu durci.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>Dessin d’après&#xa0;: Walters Art Museum 48.1874, agrandi</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>Amphore à col</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>Grèce, vers 480 av. J.-C.</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>Son nom veut dire «&#xa0;portée des deux côtés&#xa0;». Elle contenait du vin ou de l’huile.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>Dessin d’après&#xa0;: Walters Art Museum 48.58</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>Allemagne, 1724-1725</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>Le bout du bec est aussi haut que le bord. Plus bas, la théière pleine déborderait.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>Dessin d’après&#xa0;: Walters Art Museum 48.2781</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>Brûle-parfum tripode</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>Dynastie Yuan</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>Sur trois pieds, rien n’est bancal. La forme vient de pots en bronze posés jadis sur le feu.</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>Dessin d’après&#xa0;: Asian Art Museum B60P108</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>Assiette de Delft</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>Pays-Bas, XVIIIe siècle</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>On dirait de la porcelaine, mais sous le blanc, c’est une terre cuite tendre.</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>Forme typique, pas un objet précis</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>Vase couvert</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>On alignait ces vases sur une armoire ou sur la cheminée.</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>Bouteille à long col</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>Empire ottoman, XVIe siècle</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>Un long col se tient bien en main et verse un mince filet.</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>Plat d’Iznik</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>Les peintres ornaient son centre de fleurs qui semblent danser au vent.</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>Maebyeong</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>Corée, XIIe et XIIIe siècles</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>Il a l’épaule large et la taille fine. Son nom veut dire «&#xa0;vase à prunus&#xa0;».</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>Bol à thé raku</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>Japon, dès la fin du XVIe siècle</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>Pas tout à fait rond, il est fait pour tenir au creux des mains.</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>Cruche Westerwald</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>Allemagne, XVIIe siècle</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>Le grès ne fuit pas&#xa0;: on expédiait donc ces cruches très loin.</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>Bol en sigillée</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>Gaule romaine, Ier et IIe siècles</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>Un seul moule refaisait sans cesse le même bol, pour les tables de tout l’empire.</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>Figures noires attiques</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>Dès la fin du VIIe siècle av. J.-C.</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>Athènes, Grèce</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>Les figures sont peintes avec une argile fine qui noircit au feu. Leurs traits y sont gravés.</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>Cizhou</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>Du XIe au XIVe siècle</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>Hebei et Chine du Nord</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>On gratte une couche d’engobe sombre pour montrer la blanche en dessous.</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>Delft</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>XVIIe et XVIIIe siècles</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>Delft, Pays-Bas</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>L’étain rend l’émail blanc, ce qui cache l’argile. On peint au cobalt par-dessus.</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>Iznik</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>XVIe et XVIIe siècles</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>Iznik, dans l’Empire ottoman</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>Des couleurs vives cernées de noir, sur fond blanc. Le rouge est si épais qu’on le sent au doigt.</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>Jian à gouttes d’huile</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>Parfois, le fer se rassemble en gouttes argentées au lieu de stries.</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>Raku</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>Dès 1580 environ</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>Kyoto, Japon</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>Le bol est modelé à la main, et sorti du four encore rougeoyant.</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>Figures rouges attiques</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>Dès 530 av. J.-C. env.</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>Le fond est peint en noir, et les figures gardent le rouge de l’argile.</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>Grès rhénan au sel</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>Dès la fin du XVIe siècle</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>Westerwald, Allemagne</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>On jette du sel dans le feu. Sa vapeur couvre l’argile d’un émail en peau d’orange.</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>Sigillée romaine</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>Du Ier au IIIe siècle</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>Gaule, dans l’Empire romain</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>Le bol est pressé dans un moule à motifs, puis trempé dans une argile fine qui cuit rouge et brillante.</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>Céladon incrusté Goryeo</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>XIIe et XIIIe siècles</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>Gangjin et Buan, Corée</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>Dans le sanggam, le motif est gravé dans l’argile, rempli de blanc et de noir, puis émaillé.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>Chine</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>Grèce antique</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japon</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Corée</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>Pays-Bas</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>Faïence</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>Empire ottoman</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>Pâte siliceuse</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>Rhénanie</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>Empire romain</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>Bassin peint</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>Vers 4000 à 3000 av. J.-C.</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>Les pétales ne sont pas peints : c’est l’argile nue entre les formes noires.</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>Jarre à oreilles</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>Seul le haut est peint. C’est la partie que l’on voit quand la jarre est posée au sol.</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>Vase à anneaux</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>La glaçure s’amincit sur chaque anneau et laisse voir l’argile claire.</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>Bol lotus</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>On le remplissait d’eau chaude pour y tenir au chaud une verseuse de vin.</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>Verseuse melon</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>Ses flancs ont été enfoncés dans l’argile molle pour imiter un melon.</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>Pot à trois pieds</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>Sur trois pieds, il n’est jamais bancal, même sur un sol inégal.</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>Coupe sur pied</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>Les plus fines des vraies sont presque aussi minces qu’une coquille d’œuf.</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>n’est pas lu ici. Déplacez-le dans %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>«&#xa0;%1&#xa0;» dans %2 ne désigne rien. Retirez-le, ou choisissez parmi&#xa0;: %3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>n’est pas une traduction avec un nom comme %1</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>La borne n’utilise pas ce type de fichier, retirez-le donc.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>Renommez-le en %1.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Enregistrez-le au format CSV.</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>rien ne lit ce fichier. %1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 ne laisse aucune culture, toutes sont proposées</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>S’il montre un pot, ajoutez-le dans «&#xa0;Collection&#xa0;».</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>Si c’est le logo, choisissez-le dans «&#xa0;Exposition&#xa0;». S’il montre un pot ou un motif, ajoutez-le dans «&#xa0;Collection&#xa0;».</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>Enregistrez-le au format WAV ou MP3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>est inutilisable (%1)</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>a été supprimé pendant que la borne fonctionnait, et est en train d’être recréé</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>Visites&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>Record par jour&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>Touchez le premier et le dernier jour</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>Tout le mois</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>Quitter sans enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>Arrêté avant la fin.</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>dépasse la limite de %1 fichiers ou de %2 niveaux de dossiers</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>impossible de créer un dossier ici</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>est vide</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>dépasse la limite de %1 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>est tronqué</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>n’est pas du JSON valide (ligne %1)</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>contient un nombre trop grand pour être lu</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>provient d’une version plus récente de ce programme (format %1&#xa0;; celle-ci lit jusqu’au format %2)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>doit être une liste de %1 éléments</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>doit être une liste de %1 à %2 éléments</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>doit être un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>doit être un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>doit être un texte de %1 octets au plus</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>doit être l’une de ces valeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>contient des caractères illisibles. Enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>contient des clés inconnues, donc inutilisées&#xa0;: %1. Vérifiez leur orthographe</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>a une virgule en trop à la ligne %1. Retirez la virgule après le dernier élément</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>contient des guillemets typographiques à la ligne %1. Remplacez-les par des guillemets droits (&quot;)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>Le dernier jour ne doit ni précéder le premier, ni le suivre de plus de 100 ans.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>Branchez une clé USB ou choisissez un emplacement.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Choisir ce dossier</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>ne peut pas être lu (%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>ne peut pas être écrit (%1)</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>Le programme a rencontré une erreur interne (%1).</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>Feu fumeux</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>Feu clair</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>Peu d’air&#xa0;: c’est la réduction. Le fer devient vert, le cuivre rouge.</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>Beaucoup d’air&#xa0;: c’est l’oxydation. Le fer devient brun, le cuivre vert.</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>Cuis ton pot</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Refroidissement</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Cuisson</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>Le pot refroidit et ses couleurs apparaissent.</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>À la chaleur, l’argile rétrécit et devient dure comme la pierre.</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>L’air du four décide des couleurs.</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>Cette céramique demande un seul type de feu.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>Cuisson vers</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>Allumer le four</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>D’abord, l’air entre. Tout le pot devient rouge.</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>Puis on ferme les aérations. Dans la fumée, tout devient noir.</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>Enfin, l’air revient. La terre nue rougit, et le vernis reste noir.</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>On le sort avec des pinces, encore rougeoyant.</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>On jette du sel. Sa vapeur émaille l’argile.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvrir la porte</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>Ajouter du bois</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln degré Celsius</numerusform>
            <numerusform>%Ln degrés Celsius</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>Second émail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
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
            <numerusform>%Ln gramme</numerusform>
            <numerusform>%Ln grammes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>Nom de cette borne</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>Les bornes qui partagent un serveur figurent ici.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>Dernier signe il y a %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Enlever</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>Cette borne est-elle retirée pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>Elle quitte la liste. Ses chiffres comptent toujours.</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>ne peut pas être supprimé</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>Le dossier est introuvable. Son disque est-il connecté&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1. Le fichier a été déplacé vers %2</translation>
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
            <numerusform>Les visiteurs ont créé %Ln pot. Touche-le pour le voir.</numerusform>
            <numerusform>Les visiteurs ont créé %Ln pots. Touches-en un pour le voir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>Les étagères sont vides. Ton pot peut être le premier.</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>Retrouver mon pot</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>Plus récents</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>Plus anciens</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>Retour à mon argile</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>Pot %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>doit être une couleur comme &quot;#7ba68d&quot;</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>ne doit contenir que les lettres a à z, des chiffres et des traits d’union</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>contient un émail qui dépasse la limite de %1 ko</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>id est déjà utilisé par %1</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>id est absent. S’il s’agit du cartel d’une œuvre et non d’un émail, placez son profil à côté&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>Autres émaux</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>Émail</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Tremper</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Frises</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>Marque</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Choisis un émail</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>Trempe-le encore</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>Peins ton pot</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>Ajoute une frise</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>Signe ton pot</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>L’émail cru ressemble à la craie. Les couleurs naissent au four.</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>Choisis un second émail, puis touche le pot pour régler sa hauteur.</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>Garde le doigt immobile pour un filet, ou bouge-le pour des vagues.</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>Peins sur le pot. Glisse à côté pour le tourner.</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>Choisis un motif, puis touche le pot là où tu le veux.</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>Les potiers mettent leur marque sous le pot. Dessine la tienne.</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>Place l’anneau sur une partie du pot, puis appuie sur «&#xa0;Ici&#xa0;».</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>Le pot ne peut plus recevoir de peinture. Annule un peu, ou mets-le au four.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Intérieur</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>Au four</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Tampons</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>Tamponne une image</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>C’est encore sec et mat. Le brillant naît au four.</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>Touche une forme pour la remplir. Glisse en montant pour une bande.</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>Touche le pot pour la poser. Un second doigt l’agrandit et la tourne.</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>Cette céramique demande sa propre argile&#xa0;: ton pot en est fait maintenant.</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>Effacer le motif</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>Remettre le motif</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>Décalquer l’original</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>ne contient pas ce groupe</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>Le pot %1 attend sa validation, ou n’est pas arrivé sur cette borne.</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>Démarrer un groupe</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>Les pots gardés ici rejoignent le groupe ci-dessous.</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>Il réunit ses pots et se termine seul après trois heures.</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>Cette borne</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Toutes les bornes</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>Groupe %L1 en cours</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>Groupe %L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>Pots&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>Terminer ce groupe sur toutes les bornes&#xa0;?</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>Les pots gardés ensuite n’en feront pas partie.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>L’enseignant le scanne pour voir tous les pots du groupe.</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>Une planche à imprimer et une archive</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Anse</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>À plat</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arceau</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>Oreilles</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Cornes</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>Ruban</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Bec</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>Bec pincé</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>Bombé</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>Trois pieds</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>Quatre pieds</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>Creux</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>Bord ondulé</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplatir</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Lobes</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Cannelures</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>Peigne</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>Tampon</translation>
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
        <translation>Anses</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Bec</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Couvercle</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pieds</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>Presser</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Graver</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>Ajoute des anses</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>Fais un bec verseur</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>Fais un couvercle</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>Ajoute des pieds</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>Presse la paroi</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>Grave la paroi</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>Trace une boucle qui part du pot et y revient. Fais glisser une anse, ou arrache-la.</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>Tire le bord pour un bec pincé, ou fais sortir un bec de la paroi.</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>Touche le pot pour avoir un couvercle. Puis étire son dôme ou son bouton vers le haut.</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>Touche le pot pour avoir des pieds. Tire-le vers le haut pour les allonger.</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>Choisis une forme, ou presse le pot avec un doigt.</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>Dessine sur le pot. L’émail s’accumulera dans les creux.</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>Choisis quoi ajouter. Puis change sa place ou sa taille avec les boutons.</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>Le pot ne peut pas en recevoir plus. Annules-en ou continue.</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>Quelle est sa hauteur&#xa0;?</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>En millimètres, du pied au bord, sans anses ni couvercle.</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>Veille hors des heures d’ouverture</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>Un toucher la réveille. Horloge de ce PC&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>Elle reste allumée, car l’horloge de ce PC est fausse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>Ouvert ce jour-là</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Ouvre à</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>Ferme à</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>Ces horaires pour tous les jours d’ouverture</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>Le serveur est injoignable. Vérifiez le réseau et l’adresse.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>Le serveur n’a pas répondu à temps.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>Le certificat du serveur n’est pas fiable, ou l’horloge de ce PC est fausse.</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>La connexion a échoué (%1).</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>Cette adresse ne permet pas de stocker des pots.</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>Selon le serveur, l’horloge de ce PC est fausse.</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>Le serveur a refusé le nom d’utilisateur ou le mot de passe.</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>Le serveur n’accepte pas un fichier de cette taille.</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>Le serveur n’a plus de place.</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>Le serveur a changé d’adresse.</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>Le serveur a une panne interne.</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>La liste des fichiers du serveur est illisible.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>Le hub a demandé un redémarrage ou un arrêt, que ce PC a refusé (%1).</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>Ce qui répond à cette adresse n’est pas un hub Exhibitera.</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Adresse du hub Exhibitera</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>Il peut mettre les écrans en veille et les réveiller</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>Il peut faire relire les réglages et les contenus</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>Il peut redémarrer le PC</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6 ne l’envoie pas à une borne sans port ouvert.</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>Il peut éteindre le PC</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>Le hub répond.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>Tu es toujours là&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>Touche l’écran pour continuer. Sinon, le tour sera vidé dans %Ln seconde.</numerusform>
            <numerusform>Touche l’écran pour continuer. Sinon, le tour sera vidé dans %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>Je suis toujours là</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>Appuie sur une touche ou touche l’écran pour continuer.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>En cours. Laissez la clé USB branchée.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Terminé.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Non terminé.</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>Copiés&#xa0;: %L1 · Déjà présents&#xa0;: %L2 · Problèmes&#xa0;: %L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>Tu as fait ce pot</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>Ta carte postale</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>Appuie longuement sur l’image pour l’enregistrer.</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>Emporte-le</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>Pour une imprimante 3D</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>En 3D, avec son émail</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>À ouvrir sur une borne</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>Si rien ne se télécharge, ouvre cette page dans ton navigateur.</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contenance</translation>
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
        <translation>Poids</translation>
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
        <translation>Second émail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>Fais-le glisser ou utilise les flèches pour le tourner.</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De face</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>De dos</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>De la gauche</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>De la droite</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1, vue d’en haut</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1, vue d’en bas</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>Le voir sur ta table</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>Enregistrer la carte postale</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>Un grand vase au col étroit</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>Un vase rond au col étroit</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>Un pot cintré à l’ouverture évasée</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>Une haute jarre</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>Une jarre ronde</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>Une jarre basse et large</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>Une assiette</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>Une coupe peu profonde</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>Un bol profond</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>Un grand pot aux parois droites</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>Un pot aux parois droites</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>Un pot qui s’élargit vers le bord</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>Un pot aux parois légèrement courbes</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>une anse</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>des anses</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>un bec</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>un bec pincé</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>un couvercle</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>des pieds</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>une paroi pressée</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>des motifs gravés</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln centimètre</numerusform>
            <numerusform>%Ln centimètres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1, de %2 de haut et %3 de large.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>On y trouve %1.</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>Argile pétrie</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>Pot façonné</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>Pot émaillé</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>Pot cuit</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>Pot gardé</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>Fréquentation de l’atelier de poterie</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Toutes les bornes</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>Une visite est un passage à une borne, seul ou à plusieurs. Rien n’est enregistré sur les visiteurs.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Étapes atteintes</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Durée en minutes</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Émaux</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>Pots cuits</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>Bornes</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>Pots gardés</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>Jours avec visites</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Par jour</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>Nos pots</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>Saisissez le code d’un pot sur la borne pour le revoir.</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>Les pots apparaissent ici peu après avoir été gardés.</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>Choisissez un pot pour le faire tourner et le télécharger.</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>doit compter 32 chiffres hexadécimaux</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grosse</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelaine</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Grès</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Terre rouge</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>Pétris l’argile</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>Bien pétrie&#xa0;! Elle est prête pour le tour.</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>Appuie et pousse. Pétrir chasse les bulles d’air.</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>Presser l’argile</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Copier une œuvre</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Autre œuvre</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>Au tour</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Crédit</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>Numéro d’inventaire</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>D’où vient son aspect</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>Sans texte, c’est l’anglais qui s’affiche.</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>Par défaut</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>Ressemblance</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>Céramique</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>Porte son propre décor</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>Déroulé à partir des photos.</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>Photo %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>L’angle de la prise de vue autour du pot.</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Ajouter une photo</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>Du pot entier, vu d’un autre côté.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>Borne de poterie</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>Paroi</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>Argile en réserve</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>ml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln millimètre</numerusform>
            <numerusform>%Ln millimètres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>Impossible d’en faire un motif. Cadrez une partie plus marquée, moins longue et moins fine.</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>n’est pas un motif créé par la borne. Ajoutez-le dans «&#xa0;Collection&#xa0;», «&#xa0;Motifs&#xa0;»</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>contient un motif endommagé, ou un motif de trop pour être chargé</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>dépasse la limite de %1 frises et d’autant de tampons</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>Grecque</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>Pétales de lotus</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>Têtes de ruyi</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>Feuilles de bananier</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>Rinceaux</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monnaies</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Spirales</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>Autres motifs</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>Bande unie</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Bambou</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Carpe</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>Lotus</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>Pivoine</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Phénix</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>Étang</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Lettré</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>Pivoines</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>Rond de pivoine</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>Pétales gravés</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>Passereau</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>Vase fleuri</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Guirlande</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>Lièvre qui saute</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>Lambrequin</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>Paysage hollandais</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>Paysage en rond</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>Feuillages</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>Grand voilier</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Patineur</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Treillage</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>Tulipe flammée</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>Tulipes</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Dauphin</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>Hoplite</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>Lierre</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>Laurier</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>Joueur de lyre</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>Méandre</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>Olivier</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Chouette</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>Lotus et palmette</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>Palmette</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayons</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Coureur</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Languettes</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>Flots</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Oiseau</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>Fleurs</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>Bouquet</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Torsade</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>Œillet</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>Cyprès</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>Jardin fleuri</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>Jacinthe</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>Lobes</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>Feuille saz</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>Écailles</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>Voile latine</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>Vague et rocher</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>Trait hakeme</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>Fleurs de cerisier</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>Grue debout</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libellule</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>Mont Fuji</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>Herbes d’automne</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>Érable</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>Pluvier</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>Prunier</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>Lapin qui saute</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>Cercles liés</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>Ruisseau Korin</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>Vagues seigaiha</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>Enfant et vigne</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>Chrysanthème</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>Grue en vol</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>Mille grues</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>Chrysanthèmes</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>Grecque incrustée</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>Lotus incrusté</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>Grue en rond</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>Vigne</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>Saule</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>Col de nuages</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>Visage barbu</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>Cordons</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>Tiges fleuries</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Cannelures</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>Lion dressé</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>Blason</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>Chêne</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosace</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>Rosaces</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Cerf</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>Perles</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Sanglier</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Aigle</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>Festons</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>Godrons</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Gladiateur</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Lièvre</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Chasse</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>Oves et dards</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>Feuille de vigne</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Pétales</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>Lotus gravé</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>Col de nuages fleuri</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>Panneaux de lotus</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>Pivoines gravées</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>Jardin aux oiseaux</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>Musiciens</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>Rameaux fleuris</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>Vol de grues</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>Rosaces sur tiges</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>Arcs et médaillons</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>Tourbillons et filets</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>Côté gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Côté droit</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>Tracez un cadre autour de la figure.</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>Tracez un cadre autour d’un élément répété de la frise.</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>Utiliser comme</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>Frise</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>Ce qui compte comme peinture</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>Inverser peinture et fond</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>À toi</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Effacer un chiffre</translation>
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
        <translation>Un autre réglage de cette page empêche d’aller plus loin.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>n’a pas d’en-tête avec les colonnes height et radius (ou diameter), en mm, cm, m ou in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>la cellule sous «&#xa0;%1&#xa0;» est vide</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» n’est pas un nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas le même séparateur décimal que les nombres précédents</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» n’est pas une longueur possible</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>deux colonnes portent le même nom</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>une seule colonne indique son unité&#xa0;; l’indiquer dans les deux</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>dépasse la limite de %1 lignes</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>il y a plus de nombres que de colonnes&#xa0;; avec des virgules décimales, séparer les colonnes par des points-virgules</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>doit contenir des lignes du pied au bord, à deux hauteurs au moins</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>la hauteur change de sens&#xa0;; indiquer seulement la paroi extérieure, dans l’ordre</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>le profil mesure %1 mm de haut, or un pot doit mesurer de %2 à %3 mm&#xa0;; indiquer une hauteur</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>le rayon atteint %1 mm, au-delà de la limite de %2</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>a des points qui ne sont pas dans un même plan vertical traversant le pot</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>n’indique pas ce que contient chaque colonne. Intitulez-les height et radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>est la coupe d’un tesson&#xa0;: aucun fond n’atteint l’axe du pot</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>contient une paroi, mais n’indique pas où est l’axe du pot</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>a %1 colonnes de nombres&#xa0;: ce n’est donc pas le profil d’un seul pot entier</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>n’est pas un simple tableau. Pour utiliser une image, un classeur ou un scan, relevez-en d’abord le profil</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>Une image ne l’indique pas.</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>Position des points blancs</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>Largeur aux points</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>Baisser ou monter ce bout</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>Quand les points sont au pied ou au bord.</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Annuler la dernière modification</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>L’œuvre «&#xa0;%1&#xa0;» est faite dans cette céramique. Attribuez-lui-en d’abord une autre.</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>Non proposée aux visiteurs. Voir «&#xa0;Exposition&#xa0;»&#xa0;: l’œuvre, la culture de sa céramique ou «&#xa0;Travail à la main&#xa0;» est désactivé.</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>Proposer plus tôt</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>Proposer plus tard</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>Extraire un motif</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>Les pots des visiteurs restent tels quels.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>Enlever</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>Deux anses</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>Anses horizontales</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>est trop grande pour être chargée, avec %1 sur %2 pixels. Réduisez-la</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>n’est pas une image lisible (%1)</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>ferait %1 mm de haut et %2 mm de large, et le tour ne fait rien en dessous de %3 sur %4 mm. Si ses nombres sont des centimètres, écrivez cm dans l’en-tête</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>doit être le nom d’un fichier .jpg du même dossier</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>son image %1 est absente</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>ne doit pas être au même endroit que le pied</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>Taille réduite à %L1&#xa0;% pour tenir sur le tour.</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware «&#xa0;%1&#xa0;» ne fait pas partie des émaux. Choisissez parmi&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>Faites glisser la ligne là où elle est fausse, et les poignées rondes au centre du pied et de l’ouverture.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Faites glisser pour tourner.</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>Le potier fantôme l’essaie</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>Il a les mêmes outils qu’un visiteur.</translation>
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
        <translation>Copie une œuvre</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>Touche une œuvre pour la découvrir.</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>Ma propre forme</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>Autres œuvres</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>Copier celle-ci</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>Gratter</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>Cire</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>Un PIN compte de %1 à %2 chiffres.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>Les deux PIN diffèrent. Recommencez.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon PIN.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Choisissez un PIN</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Réservé au personnel</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>Aucun PIN utilisable. Créez-en un sur ce PC avec la commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>PIN incorrect. Réessayez dans %L1 s.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Saisissez le PIN.</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>Saisissez-le à nouveau.</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>Saisissez 4 à 12 chiffres.</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>Tourner</translation>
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
        <translation>Dans la galerie</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>Ton pot est gardé</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>Sorti du four</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>Note ce code pour retrouver ton pot un autre jour.</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>Le tien est à droite. Il a rétréci à la cuisson.</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>Utilise les boutons pour voir de près, dedans ou dessous.</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>Glisse pour le tourner et le pencher. Écarte deux doigts pour zoomer.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>De près</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Intérieur</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Dessous</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>Partir de cette forme</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>En créer un autre</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Garder mon pot</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Couvercle</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>Cuisson rare&#xa0;!</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>Ton code est</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>Le faire sonner</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>doit contenir des paires de nombres</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>dépasse la limite de %1 points ou de %2 frises</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>doit être à la hauteur 0</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>doit mesurer au moins %1 mm de haut</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>doit être plus haut que le point précédent</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>dépasse les %1 mm que permet ce profil</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>est inférieur aux %1 ml d’argile du pot</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>est du JSON, mais pas un fichier de pot</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>doit être plus loin de la paroi que le point précédent</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>provient d’une version plus récente de ce programme (utilise «&#xa0;%1&#xa0;»)</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>figure deux fois</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>dépasse la limite de %1 anses et becs, %2 becs, %3 déformations ou %4 traits de gravure</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>doit mesurer au plus %1 mm de long</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>doit totaliser au plus %1</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>doit contenir un nombre par point</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>dépasse la limite de %1 tampons</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>Extérieur</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>De dessus</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Éléments</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>Pot %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>Aucun pot ici.</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>Cocher toute la page</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>Ôter de la une</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Exposer</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>À la une</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>Supprimer les pots cochés (%L1)&#xa0;?</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>Un pot supprimé reste récupérable pendant 30 jours d’ouverture.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>Faire copier</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>Nommez l’œuvre que les visiteurs copieront</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>Exporter des souvenirs</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>Ça n’a pas marché</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>Ton pot n’a pas changé. Préviens quelqu’un du musée, s’il te plaît.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>Non, revenir</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>ne peut pas être ouvert, car %1 n’est pas installé</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>n’a pas pu être lu&#xa0;: il est endommagé ou demande trop de mémoire</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>a dépassé le temps de lecture limite de %1 secondes</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>doit être dans un dossier qui porte le nom de sa langue, par exemple %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>ne contient aucun son lisible. Enregistrez-le au format WAV ou MP3.</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>dure plus de %1 minutes</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Enlever</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>Elle n’est pas en marche.</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>Elle ne donne plus signe de vie.</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>Son horloge avance sur celle-ci.</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>Son disque est presque plein.</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>Les envois échouent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>Une autre borne est une copie de celle-ci. Sur l’une des deux, supprimez %1 et redémarrez.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>dépasse la limite de %1 bornes</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>La région %1 est incorrecte&#xa0;: le bucket est dans %2. Indiquez cette région dans l’adresse, ou ajoutez-y %3.</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>La région %1 est incorrecte. Indiquez celle du bucket dans l’adresse.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>doit être une couleur comme %1</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>doit être un objet JSON de %1 clés au plus</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1. Sa valeur par défaut est utilisée</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 est incompatible avec les autres réglages de l’argile&#xa0;; la valeur %2 est utilisée</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>doit être un horaire comme %1, ou %2</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>Les derniers réglages valides sont utilisés, et les anciens pots ne sont pas supprimés.</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Doigt</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Estèque</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Éponge</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>Tire pour élargir, pousse pour resserrer. Glisse vers le haut pour monter la paroi.</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>Le doigt déplace une bande étroite. Idéal pour les cols, lèvres et nervures.</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>L’estèque en bois fait des pentes droites et des angles vifs.</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>Frotte de haut en bas pour lisser les bosses.</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>La paroi ne peut pas être plus fine. Abaisse ou resserre le pot, ou recommence avec plus d’argile.</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>Plus large, la paroi s’affaisserait.</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>Plus étroit, le pot se fermerait.</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>Plus haut, le pot basculerait.</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>Plus bas, il n’y aurait plus de pot.</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>Tourne ton pot</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>Place l’anneau sur une partie du pot. Puis élargis-la ou resserre-la.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Plus large</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Plus étroit</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Plus haut</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Plus bas</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>Je ne ferais pas mieux moi-même&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Choisir un émail</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Autre œuvre</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>Copier une œuvre</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>Au four</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>Suis la ligne claire avec le doigt, du pied jusqu’au bord.</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>Fais monter ton doigt à côté du pot. La paroi le suit.</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>Glisse vers le haut pour affiner la paroi, vers le bas pour l’épaissir.</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>Tire le bord dehors et vers le bas, ou rentre-le. Choisis ensuite sa lèvre.</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>Frotte le bas du pot pour y tailler un pied.</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>Patatras&#xa0;! Ça arrive à tous les potiers. Annule, ou garde-le.</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>Attention&#xa0;! La paroi tient à peine.</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>Désormais, une paroi trop fine, trop haute ou trop large peut s’effondrer.</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>Anses et plus</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Tournasser</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>Dehors</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>Dedans</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>Plus fin</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>Plus épais</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Rabattre</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>Estèque</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pied</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>Effilée</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plate</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Roulée</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>Vraie argile</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Plus d’outils</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>Le personnel a masqué ou supprimé ce pot. Il peut le réafficher sur une borne.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>Recommencer avec une nouvelle boule d’argile&#xa0;?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>Mettre ton pot dans la galerie&#xa0;?</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>Les autres visiteurs pourront l’y voir. Rien n’est enregistré sur toi.</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Garder mon pot</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>Les autres visiteurs pourront le voir quand l’équipe du musée l’aura regardé. Rien n’est enregistré sur toi.</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>Est-ce ton pot&#xa0;?</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>La borne a dû redémarrer, mais rien n’est perdu.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>Les visiteurs choisissent parmi ce qui est coché.</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>Tout juste sorti du four&#xa0;!</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>Créés ici par les visiteurs</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>Fais un pot, et il sera exposé ici.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>La lecture est activée. Les flèches droite et gauche parcourent les boutons, et Entrée appuie dessus. Appuie sur la touche de lecture pour tout réentendre.</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>La lecture est activée. Touche les consignes pour les réentendre.</translation>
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
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>Pot de départ</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>Règle toute cette page.</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>Jeunes enfants</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>Précis</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>Argile par défaut</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelaine</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Grès</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Terre rouge</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>À 100&#xa0;%, l’argile reste sous le doigt.</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>Portée de la main</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>Nombre de couches entraînées au-dessus et en dessous.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>Celui du cylindre tiré d’une boule moyenne.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Épaisseur de paroi</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>Plus de couches&#xa0;: un pot plus haut, des détails plus fins.</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>Hauteur de couche</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>Facettes autour du pot</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>Plus&#xa0;: pot plus rond. Moins&#xa0;: pour un PC lent.</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>Rayon minimal</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>Rayon maximal</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>Hauteur minimale</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>Hauteur maximale</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Paroi minimale</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>À ce seuil, l’argile résiste à l’étirement.</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>Paroi maximale</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>Au-delà, l’argile est réservée pour agrandir le pot.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>Vitesse à laquelle le bloc reprend sa forme.</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /s²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>Vitesse à laquelle il cesse de trembler.</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /s</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>Part du creux qui reste</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>Effondrement</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>La paroi vacille toujours d’abord.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>Sur demande</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>«&#xa0;Haute&#xa0;» exige une carte graphique.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>Légère</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>Haute</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>Taille de l’écran</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>En diagonale. Assure des boutons d’au moins 15 mm de large.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1 po</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>Sens horaire. Le tactile suit.</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Test tactile</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>Montre chaque contact et signale ceux qui sont bloqués.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>Ce PC utilise la qualité haute.</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>Ce PC utilise la qualité légère.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>Chaque visite commence ainsi. À 0, elle commence en silence.</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>Volume maximal</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>Rien n’est plus fort. À 0, il n’y a ni son ni parole.</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>Son sur l’écran d’accueil</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>On entend le tour et le four quand il n’y a personne.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Test du son</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>Aucun serveur de son ne tourne sur ce PC : on n’entend rien.</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>Joue une note à ce volume.</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horaires</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>Rotation de l’étagère</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>Le second écran, qui montre les pots.</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>Musée</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Émaux</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Œuvres</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>Nom du musée</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>Il figure sur l’écran d’accueil.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>PNG, JPEG ou SVG, prévu pour un fond sombre.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Retirer le logo</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Couleur d’accent</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>Une couleur sombre est éclaircie pour rester lisible.</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>Pétrissage</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>Sinon, la visite commence au tour.</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>Émaillage</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>Sinon, les pots sont cuits sans émail.</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>Second émail, peinture, frises et marque du potier.</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Garder les pots</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>Sinon, aucun nouveau pot n’entre dans la galerie.</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>Attente du visiteur</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>Après ce délai sans contact, la borne demande s’il est toujours là.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>Attente de sa réponse</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>Le tour est ensuite vidé pour le visiteur suivant.</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>Travail à la main</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>Anses, couvercles, gravure et œuvres qui en ont.</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>Cultures</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Étapes atteintes</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>Pétri</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Tourné</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>Émaillé</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Cuit</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Durée en minutes</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Émaux</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF et Excel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>Pots, réglages, contenus et statistiques. Le PIN reste ici.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>Ouvrez le dossier de la sauvegarde. Aucun pot n’est supprimé.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>Importer des pots</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>Le fichier JSON d’un pot, ou tout un dossier.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>Importer des contenus</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>Vos propres émaux, œuvres à copier et traductions.</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>Aucun pot n’a ce code.</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>Exporter un pot par son code</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>Pour imprimante 3D, en modèle émaillé et en carte postale.</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>Exporter la galerie pour une autre borne</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>Sans les pots masqués ou supprimés. Pour des souvenirs, cochez des pots dans Galerie.</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>Supprimer automatiquement les anciens pots&#xa0;?</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>Les pots à la une restent. Un pot supprimé reste récupérable pendant 30 jours d’ouverture.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>À valider (%L1)</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>Exposés</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>À la une</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimés</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>Valider les pots avant de les exposer</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>Sinon, ils sont exposés aussitôt. Le code du visiteur marche dans les deux cas.</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>Supprimer les pots après</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>Jours d’ouverture&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>Les pots sont gardés sans limite.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 j</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>Examiner</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>Rétablir les réglages par défaut de cette page&#xa0;?</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 j</translation>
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
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Argile</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>Écran et son</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>La connexion fonctionne</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>L’adresse publique fonctionne aussi.</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>Sans adresse publique, les visiteurs n’ont pas de code QR.</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>À envoyer</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>À recevoir</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>Depuis le dernier contact</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>Aucun serveur n’est défini&#xa0;: les pots restent sur cette borne.</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>Les pots sont envoyés dès qu’ils sont gardés.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Réessayer maintenant</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>La borne réessaie aussi seule. Aucun pot n’est perdu entre-temps.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>Serveur ou dossier</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>Utilisateur ou clé d’accès</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>Mot de passe ou clé secrète</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>Enregistré. Il n’est jamais affiché.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Adresse publique</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>Là où les téléphones lisent ces fichiers. Sans elle, pas de code QR.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Tester la connexion</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>Ses réglages et contenus remplacent ceux de la borne. Aucun pot n’est supprimé.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Ça n’a pas marché</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>Aucun pot entier n’a été trouvé</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>Dessiner moi-même</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>Trouver un pot par son code</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>Ce PC</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problèmes (%L1)</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>En marche depuis</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>Sans visiteur depuis</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>Images par seconde, côté visiteurs</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>Rendu graphique</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>Espace disque libre</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 Go</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>PIN du personnel</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>Redémarrer le programme</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Redémarrer</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>Quitter le programme</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>Les visiteurs auront alors accès au reste du PC.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>Aucun problème depuis le démarrage du programme.</translation>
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
        <translation>Ton argile</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>Pétrir</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>Émailler</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Cuire</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>La galerie partagée a disparu. Son disque est-il connecté&#xa0;? Pour la recréer, testez la connexion.</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>Scanne ce code pour emporter ton pot.</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>Ton pot n’est pas encore en ligne. Scanne, et ouvre le lien plus tard.</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>Saisir</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Contacts&#xa0;: %L1 · Bloqués&#xa0;: %L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>Un anneau doit suivre chaque doigt. Un anneau rouge n’a pas bougé depuis cinq secondes&#xa0;: s’il n’y a pas de doigt, nettoyez la vitre et son cadre.</translation>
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
        <translation>n’indique pas d’unité&#xa0;: ses longueurs ont été lues en %1. Vérifiez la hauteur</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>n’est pas une image</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>n’est pas un dessin lisible</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>le pied semble coupé par le bord de l’image. Vérifiez le profil</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>montre un pot qui se distingue mal du fond par endroits. Vérifiez le profil</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>ne montre aucun pot qui se distingue du fond. Utilisez une vue de côté d’un seul pot entier</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>ne montre qu’une partie d’un pot, comme un tesson ou une paroi&#xa0;: aucune base n’atteint un axe</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>ne montre pas de pot rond entier&#xa0;: ses côtés ne correspondent pas, comme pour un tesson ou une moitié de pot</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>n’est pas un scan lisible (%1)</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>n’a pas de surface. Enregistrez le scan sous forme de maillage</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>est d’un type illisible. Enregistrez un tableau au format CSV ou .xlsx, et une image au format JPEG, PNG, SVG ou PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>Les visiteurs ont les céramiques, œuvres, couleurs et motifs des cultures cochées.</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>Vraies teintes crues</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>Émail et peinture ont leur vrai aspect d’avant cuisson. Cela peut dérouter les enfants.</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>Essayez ici</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>%L1 mm de haut, %L2 mm de large</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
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
        <translation>Sur le tour</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>Parlée</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>Non parlée : le service vocal ne répond pas.</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>Non parlée : le service vocal n’a pas de voix pour elle.</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>Non parlée : le dictionnaire des kanji manque.</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>Approximative : la voix devine les voyelles.</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>Vos enregistrements : %L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>Émail</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Arêtes</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Creux</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pied</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Brillance</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>Coulure</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>Craquelures</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>Mouchetures</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>Touchez la photo pour y prélever une couleur.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>Couleurs d’une photo</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>Garder son motif</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>Bord fin, comme en porcelaine</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>Saturation</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Clarté</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>Dossier personnel</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>Ce PC</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>La police %1 est absente&#xa0;: %2 risque de mal s’afficher.</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language «&#xa0;%1&#xa0;» n’est pas une langue de la borne&#xa0;; l’anglais est utilisé</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo «&#xa0;%1&#xa0;» n’est pas une image du dossier content</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>Partage&#xa0;: %1</translation>
    </message>
</context>
</TS>
