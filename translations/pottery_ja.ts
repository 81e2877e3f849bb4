<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>使いやすく</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大きな文字</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>画面を低く</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>ドラッグなし</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>動きをへらす</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>効果音なし</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>音を小さく</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>音を大きく</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>%1 のようなアドレスにしてください</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>ユーザー名やパスワードを含めないでください</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>壊れているか、パスワードで保護されているか、ファイル名と形式が合っていません</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>展開すると上限（ファイル%1個、合計%2 MB、1ファイル%3 MB）を超えます</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>上限（%1行、%2列、%3×100万文字）を超えています</translation>
    </message>
</context>
<context>
    <name>AttractScreen</name>
    <message>
        <source>陶艺</source>
        <translation>陶藝</translation>
    </message>
    <message>
        <source>Make a pot</source>
        <translation>うつわを作ろう</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>土をねって、形を作って、くすりをかけて焼こう。</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>来館者がここで作った作品です。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>タッチしてスタート</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>この端末のデータフォルダーの中にあります</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>バックアップではありません（settings.jsonもpotsフォルダーもありません）</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>輪を上へ</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>輪を下へ</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>光の輪は%L2段のうち%L1段目です。そこのはばは%Lnセンチです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>呉須</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>鉄</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>銅</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>細筆</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>中筆</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>太筆</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>ぬる</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>スポンジ</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>しぶき</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>ならべる</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>ななめ</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>容量</translation>
    </message>
    <message>
        <source>L</source>
        <comment>litres</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>mL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millilitre(s)</source>
        <translation>
            <numerusform>%Lnミリリットル</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>画像のファイル名がありません</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1が表と同じフォルダーにありません</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>%1という名前のファイルが複数あります</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>%1 mmは高さとしてありえない値です</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1はすでにあります</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>%1を取り込みました</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>この端末には、館独自のコンテンツがまだありません。</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>高さがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>「%1」には単位つきの高さがありません。セルか見出しにmmまたはcmと書いてください</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>画像のファイル名の列がありません。その列の見出しを「image」にしてください</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>親指でまん中をおして、穴をあけましょう。</translation>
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
        <translation>作品をさがす</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>その番号の作品はありません。もう一度入れてね。</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>もらった番号を入れてね。</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>当館のうわぐすり</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>やきもの</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>もよう</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>まとめて</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>お手本を追加</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>やきものを追加</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>もようを追加</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>収蔵品の器を、来館者が作るお手本として追加します。写真、実測図、座標の表、3Dスキャンが使えます。</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>今あるうわぐすりや写真をもとに、館独自のうわぐすりを追加します。</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>画像や、追加したお手本の装飾から、文様帯やはんこを追加します。</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>表からお手本を取り込む</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>1点につき1行。高さと画像のファイル名を書きます。</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>すべて別の端末へ渡す</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>館独自のコンテンツを1つのファイルにまとめます。</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>別の端末から取り込む</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>今あるものは残ります。同じ名前のものは置き換わります。</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>使いやすく</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>サーバーはファイルを受け取りましたが、読み出せませんでした。</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>ページがダウンロード用として送られるため、スマートフォンに表示されません。</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>スクリプトがスクリプトとして送られないため、ページに3D表示が出ません。</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>サーバーは正常ですが、公開アドレスが使えません。</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>サーバーがファイルを削除しないため、非公開にした作品が公開されたままになります。</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>パスワードのない来館者はサーバーのファイルを読めません。</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>ひょうたん形の瓶</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>清時代・康熙年間</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>種がいっぱいのひょうたんは、幸せと子だくさんを願う形です。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>メトロポリタン美術館蔵 79.2.435 をもとに作図</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>觚（こ）</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>大昔の青銅のさかずきから、陶工がかりた形です。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>メトロポリタン美術館蔵 29.149.6 をもとに作図</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>小つぼ</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>明時代・正徳年間</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>つぼはどの家にも必要でした。肩がまるいと、低くてもたくさん入ります。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>メトロポリタン美術館蔵 1981.368.1 をもとに作図</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>建窯の茶碗</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>宋時代</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>白く泡立てたお茶は、黒い茶碗でいちばんきれいに見えました。</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>クリーブランド美術館蔵 1948.206 をもとに作図</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>梅瓶（めいぴん）</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>明時代初期</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>お酒を入れるうつわです。梅の枝が一本しか入らない小さな口から、この名がつきました。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>メトロポリタン美術館蔵 25.13 をもとに作図</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>満月つぼ</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>朝鮮半島の陶工は、大きな鉢を二つ合わせて作りました。どの月も、少しだけゆがんでいます。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>メトロポリタン美術館蔵 1979.413.1 をもとに作図</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>吉州窯の茶碗</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>南宋時代</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>小さな高台に、広くて浅い形。笠をさかさにしたようです。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>メトロポリタン美術館蔵 29.100.220 をもとに作図</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>玉壺春瓶</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>下ぶくれでたおれにくく、開いた口からお酒をこぼさず注げます。</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>大英博物館蔵 1975,1028.3 をもとに作図</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>無釉</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>うわぐすりをかけず、炎だけで土に色をつけます。</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>青花（染付）</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>14世紀初めから</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>中国・江西省景徳鎮</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>呉須（コバルト）でかいた絵が、透明なうわぐすりの下で青くなります。</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>紅釉</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>1705～1712年ごろ</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>赤は銅の色。ふちでは銅が焼けてとび、白く残ります。</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>定窯</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>11世紀</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>中国・河北省曲陽</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>白い土に透明なうわぐすり。流れてたまったあとを「涙痕（るいこん）」とよびます。</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>哥窯</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>宋または元時代</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>冷めるときに入るひびが、黒い鉄の線と金の糸のように見えます。</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>禾目天目</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>10～13世紀</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>中国・福建省建陽</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>たっぷりの鉄が表面にうかんで流れ、細いすじになります。</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>鈞窯</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>宋～元時代</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>中国・河南省禹州</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>青は、空と同じで光が散らばって見える色。むらさきは銅の色です。</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>龍泉窯青磁</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>南宋～元時代</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>中国・浙江省</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>少しの鉄が、厚いうわぐすりをひすいのような緑にします。</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>龍山黒陶</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>紀元前2600～前2000年ごろ</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>中国・山東省</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>うわぐすりは使いません。みがいた土にけむりの炭素がしみこみ、黒くなります。</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>青白磁</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>宋～元時代</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>鉄はほんのわずか。うすい所は白く、たまった所は青く見えます。</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>汝窯</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>北宋時代後期</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>中国・河南省宝豊</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>わずかな鉄が、雨上がりの空の青を生みます。</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>唐三彩</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>7世紀後期～8世紀中ごろ</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>中国・河南省鞏義</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>低い温度でとける鉛のうわぐすりの中で、銅の緑と鉄のあめ色がまじり合います。</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>仰韶彩陶</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>紀元前5000～前3000年ごろ</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>うわぐすりは使いません。小石でみがいて、黒でもようをかきます。</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>輪花皿</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>明時代</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>ろくろで丸く作り、やわらかいうちに5か所をおして、花びらにしました。</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>フィッツウィリアム美術館蔵 C.4-1953 をもとに作図</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>水差し</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>ギリシャ・紀元前530年ごろ</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>ワインを細く注げるように、やわらかいふちを指で引き出してあります。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>ウォルターズ美術館蔵 48.47 をもとに作図</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>キュリクス</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>ギリシャ・紀元前450年ごろ</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>ねいすに横になった客がワインを飲んだ杯。使ったあとは、取っ手でかべにかけました。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>ウォルターズ美術館蔵 48.90 をもとに作図</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>ふた付きつぼ</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>ふたの裏の輪が口の中にはまるので、ずれ落ちません。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>ウォルターズ美術館蔵 49.759 をもとに作図</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>マグカップ</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>フランス・1864年</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>取っ手があれば、熱い飲み物でも持てます。器が少しかわいてから付けます。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>ウォルターズ美術館蔵 48.1874 をもとに作図（拡大）</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>アンフォラ</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>ギリシャ・紀元前480年ごろ</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>名前は「両側で持って運ぶ」という意味。ワインや油を入れました。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>ウォルターズ美術館蔵 48.58 をもとに作図</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>ドイツ・1724～25年</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>注ぎ口の先は、ふちと同じ高さ。低いと、いっぱいに入れたときにこぼれます。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>ウォルターズ美術館蔵 48.2781 をもとに作図</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>三足香炉</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>元時代</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>3本足はぐらつきません。むかし火にかけた青銅の器がもとになった形です。</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>アジア美術館蔵 B60P108 をもとに作図</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>デルフトの皿</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>オランダ・18世紀</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>磁器のように見えますが、白の下はやわらかい陶器です。</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>特定の作品ではなく、代表的な形</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>ふた付き花びん</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>こんな花びんを、戸だなやだんろの上にならべてかざりました。</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>首の長い瓶</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>オスマン帝国・16世紀</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>長い首は持ちやすく、水を細く注げます。</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>イズニクの皿</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>まん中いっぱいに、風にゆれるような花がかかれました。</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>高麗の梅瓶</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>朝鮮半島・12～13世紀</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>肩は広く、こしは細い形。名前は「梅のびん」という意味です。</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>楽茶碗</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>日本・16世紀後期から</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>まん丸ではなく、両手におさまるように作られています。</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>ヴェスターヴァルトの水差し</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>ドイツ・17世紀</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>せっ器は水がもれないので、こんな水差しが遠くの国まで運ばれました。</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>シギラタの鉢</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>ローマ領ガリア・1～2世紀</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>ひとつの型で同じ鉢をいくつも作り、帝国じゅうの食卓にとどけました。</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>アッティカ黒絵式</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>紀元前7世紀後期から</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>ギリシャ・アテネ</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>焼くと黒くなる細かい土で人や動物をかき、線はひっかいて入れます。</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>磁州窯</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>11～14世紀</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>中国・河北省など北部</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>黒い化粧土（けしょうど）をかき落として、下の白い化粧土を見せます。</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>デルフト焼</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>17～18世紀</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>オランダ・デルフト</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>すずで白くしたうわぐすりが、土の色をかくします。その上に呉須で絵をかきます。</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>イズニク陶器</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>16～17世紀</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>オスマン帝国・イズニク</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>白地に、黒でふちどったあざやかな色。赤は、さわるとわかるほど厚くもり上がっています。</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>油滴天目</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>ときどき、鉄がすじにならず、銀色のしずくのように集まります。</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>楽焼</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>1580年ごろから</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>日本・京都</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>手で形を作り、まっ赤に焼けているうちにかまから引き出します。</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>アッティカ赤絵式</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>紀元前530年ごろから</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>まわりを黒くぬり、人や動物は土の赤い色のまま残します。</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>ラインの塩釉</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>16世紀後期から</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>ドイツ・ヴェスターヴァルト</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>火に塩を投げこむと、その蒸気がみかんの皮のようなうわぐすりになります。</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>テラ・シギラタ</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>1～3世紀</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>ローマ帝国・ガリア</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>もようのある型におしつけて鉢を作り、焼くとつやのある赤になる細かい土にひたします。</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>高麗象嵌青磁</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>12～13世紀</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>韓国・康津と扶安</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>象嵌（ぞうがん）では、ほったもように白と黒の土をうめて、うわぐすりをかけます。</translation>
    </message>
    <message>
        <source>China</source>
        <translation>中国</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>古代ギリシャ</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>日本</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>朝鮮半島</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>オランダ</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>陶器土</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>オスマン帝国</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>石英の土</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>ラインラント</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>ローマ帝国</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>彩陶の鉢</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>紀元前4000〜3000年ごろ</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>花びらは描かれていません。黒い形のあいだに残った土の色です。</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>双耳壺</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>絵があるのは上のほうだけ。壺を地面に置いたときに見えるところです。</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>輪のある花瓶</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>輪のところでは釉薬が薄くなり、白っぽい土が透けて見えます。</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>蓮の花の鉢</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>お湯を入れ、その中に酒の器を置いて温めました。</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>瓜形の水注</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>土がやわらかいうちに胴を押して、瓜の形にしました。</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>三つ足の壺</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>三本足なら、でこぼこの地面でもぐらつきません。</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>高脚の杯</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>本物の最高の品は、卵の殻ほどの薄さです。</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>この場所では読み込まれません。%1に移動してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>%2の「%1」に該当するものがありません。削除するか、次のいずれかを使ってください：%3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>%1のような名前の翻訳ファイルではありません</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>この種類のファイルは使われないので、取り除いてください。</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>名前を%1に変更してください。</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>CSV形式で保存してください。</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>このファイルは読み込まれません。%1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1で伝統がひとつも残らないため、すべて選べるようにします</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>器のデータなら、「収蔵品」で追加してください。</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>ロゴなら「展示」で選んでください。器やもようの画像なら「収蔵品」で追加してください。</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>WAVかMP3形式で保存してください。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>使用できません（%1）</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>端末の動作中に削除されたため、作り直しています</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>体験回数：%L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>1日の最多：%L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>最初の日と最後の日をタップ</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>この月全体</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>保存せずにとじますか？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で中止しました。</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>上限（ファイル%1個、フォルダー%2階層）を超えています</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>ここにはフォルダーを作れません</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>入れ子が上限の%1階層を超えています</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>正しいJSONではありません（%1行目）</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>大きすぎて読み取れない数値があります</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>新しいバージョンのプログラムで作られています（形式%1、このバージョンは%2まで対応）</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1がありません</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>%1項目のリストにしてください</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>%1～%2項目のリストにしてください</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>%1～%2の数値にしてください</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>%1～%2の整数にしてください</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>%1バイト以内の文字列にしてください</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>次のいずれかにしてください：%1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>読み取れない文字があります。ファイルをUTF-8で保存してください</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>不明なため使われないキーがあります：%1。つづりを確認してください</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>%1行目に余分なカンマがあります。最後の項目の後のカンマを削除してください</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>%1行目に曲がった引用符があります。まっすぐな引用符（&quot;）に置き換えてください</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>最後の日は、最初の日から100年以内の日にしてください。</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>USBメモリーを挿すか、場所を選んでください。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>このフォルダーを使う</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>読み込めません（%1）</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>上限の%1 MBを超えています</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>書き込めません（%1）</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>プログラム内部でエラーが発生しました（%1）。</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>けむる炎</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>すんだ炎</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>空気が少ない「還元（かんげん）」。鉄は緑に、銅は赤になります。</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>空気が多い「酸化（さんか）」。鉄は茶色に、銅は緑になります。</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>燒窯</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>かまで焼こう</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷ましています</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>焼いています</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>冷めるにつれて、色があらわれます。</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>熱で土がちぢみ、石のようにかたくなります。</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>かまの中の空気で、色が決まります。</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>このやきものに合う炎は、ひとつだけです。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>焼く温度の目安</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>火を入れる</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>まず、空気を入れます。うつわ全体が赤くなります。</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>次に、空気の穴をふさぎます。けむりの中で、全体が黒くなります。</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>最後に、また空気を入れます。土のままの所は赤くなり、つやのある所は黒く残ります。</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>まっ赤なうちに、火ばさみで引き出します。</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>塩を投げこみます。その蒸気がうわぐすりになります。</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>扉を開ける</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>薪をくべる</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln度</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>重ねがけ：%1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>はば</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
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
            <numerusform>%Lnグラム</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>この端末の名前</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>同じサーバーを使う端末がここに並びます。</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>最後の連絡は%1前。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>この端末はもう使いませんか？</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>一覧から外れます。統計には引き続き含まれます。</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>削除できません</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>フォルダーが見つかりません。ドライブは接続されていますか？</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1。%2に移動しました</translation>
    </message>
</context>
<context>
    <name>GalleryScreen</name>
    <message>
        <source>陈列</source>
        <translation>陳列</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>みんなの作品が%Ln点あります。タッチして見てみよう。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>たなはまだ空っぽ。最初の作品を作ってみよう。</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>作品をさがす</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>新しい作品</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>前の作品</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>自分の作品へ</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>作品%L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>「#7ba68d」のような色にしてください</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>英字a～z、数字、ハイフンだけにしてください</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>上限の%1 kBを超える釉薬データがあります</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>idはすでに%1で使われています</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>idがありません。釉薬ではなくお手本の解説の場合は、同じ場所に輪郭のファイルを置いてください：%1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>ほかのくすり</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>くすり</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>ひたす</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>絵付け</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>もよう</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>サイン</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>うわぐすりを選ぶ</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>もう一度ひたそう</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>絵をかこう</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>もようをつけよう</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>サインを入れよう</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>焼く前のうわぐすりは粉っぽい色。かまの中で色が出ます。</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>二つめのくすりを選び、うつわにタッチして高さを決めよう。</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>指を止めるとぐるりと線が、動かすと波がかけます。</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>うつわに絵をかこう。横をなぞると回せます。</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>もようを選んで、つけたい所にタッチしよう。</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>陶工は底に自分のしるしを入れます。あなたもかいてみよう。</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>光の輪を好きな所へ動かして、「ここ」をおそう。</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>これ以上はかけません。少し取り消すか、かまへ運ぼう。</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>止める</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>回す</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>かまへ</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>はんこ</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>はんこをおそう</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>今はかわいていて、つやがありません。かまの中でつやが出ます。</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>形にタッチして色をぬろう。上へなぞると、ぐるりとぬれます。</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>おしたい所にタッチしよう。指をもう1本使うと、大きさと向きが変わります。</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>このやきものには決まった土を使うので、うつわの土を変えました。</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>もようを消す</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>もようをもどす</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>お手本をなぞる</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>このグループがありません</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>作品%1は承認待ちか、この端末にまだ届いていません。</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>グループを開始</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>ここで保存した作品は、下のグループに入ります。</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>その間の作品をまとめます。3時間で自動的に終わります。</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>この端末</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>すべての端末</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>グループ%L1（体験中）</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>グループ%L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>作品：%L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>すべての端末でこのグループを終了しますか？</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>このあと保存した作品は入りません。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QRコード</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>先生が読み取ると、グループの全作品のページが開きます。</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>印刷用シートとアーカイブ</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>取っ手</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>横向き</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>つる</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>つの</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>平たく</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>注ぎ口</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>片口</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>丸い</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>平ら</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>高い</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>3本足</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>4本足</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>くぼみ</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>波のふち</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平たく</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>うり形</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>しのぎ</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>線ぼり</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>くし目</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>はんこ</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>うきぼり</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>取っ手</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>注ぎ口</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>ふた</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>足</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>おす</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>ほる</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>取っ手を付ける</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>注ぎ口を作る</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>ふたを作る</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>足を付ける</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>おして形を変える</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>もようをほる</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>器から出てもどる輪をかきましょう。取っ手は動かしたり、引いて外したりできます。</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>ふちを引くと片口に、器の横から外へなぞると注ぎ口になります。</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>器にさわると、ふたができます。丸みやつまみを上へのばしましょう。</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>器にさわると、足が付きます。上へ引くと、足が長くなります。</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>形をえらぶか、器を指でおしてみましょう。</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>器にもようをかきましょう。ほったところに、うわぐすりがたまります。</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>付けるものをえらんで、ボタンで場所や大きさを変えましょう。</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>これ以上は増やせません。少し取り消すか、次へ進みましょう。</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>高さはどれくらいですか？</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>高台から口縁までをmmで。取っ手とふたは含めません。</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>開館時間外はスリープ</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>タッチで復帰します。このPCの時計：%1</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>このPCの時計が正しくないため、スリープしません：%1</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>この曜日は開館</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>開館時刻</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>閉館時刻</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>すべての開館日をこの時間にする</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>サーバーに接続できません。ネットワークとアドレスを確認してください。</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>サーバーから時間内に応答がありませんでした。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>サーバーの証明書が信頼できないか、このPCの時計がずれています。</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>接続に失敗しました（%1）。</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>このアドレスには作品を保存できません。</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>サーバーによると、このPCの時計がずれています。</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>ユーザー名またはパスワードがサーバーに拒否されました。</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>サーバーはこの大きさのファイルを受け付けません。</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>サーバーに空き容量がありません。</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>サーバーは別のアドレスに移転しています。</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>サーバー側で障害が起きています。</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>サーバーのファイル一覧を読み取れません。</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>ハブが再起動または終了を求めましたが、このPCが拒否しました（%1）。</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>応答したのはExhibiteraのハブではありません。</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Exhibiteraハブのアドレス</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>画面のスリープと復帰を許可</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>設定とコンテンツの再読み込みを許可</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>PCの再起動を許可</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6は、ポートを開いていない端末にはこれを送りません。</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>PCの電源オフを許可</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>ハブは応答しています。</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>まだそこにいますか？</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>続けるには画面にタッチしてね。あと%Ln秒で、ろくろをかたづけます。</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>続けるには、キーをおすか、画面にさわってね。</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>処理中です。USBメモリーを抜かないでください。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>完了していません。</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>コピー済み：%L1 · 既存：%L2 · 問題：%L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>あなたが作ったうつわ</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>あなたのポストカード</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>画像を長押しすると保存できます。</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>持ち帰る</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>3Dプリンター用</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>釉薬つきの3Dモデル</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>展示端末で開く用</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>ダウンロードできないときは、このページをブラウザーで開いてください。</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>はば</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>mL</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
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
        <translation>重ねがけ：%1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>ドラッグするか、矢印キーで回せます。</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正面から</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>後ろから</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>左から</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>右から</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1見下ろす</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1見上げる</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>テーブルに置いてみる</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>ポストカードを保存</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>首の細い、背の高い花びん</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>首の細い、丸い花びん</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>くびれがあって、口の開いた器</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>背の高いつぼ</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>丸いつぼ</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>低くて、はばの広いつぼ</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>お皿</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>浅いはち</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>深いおわん</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>背の高い、つつの形の器</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>つつの形の器</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>口に向かって広がる器</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>ゆるやかな丸みのある器</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>取っ手ひとつ</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>いくつかの取っ手</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>注ぎ口</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>片口</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>ふた</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>足</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>おして付けたへこみ</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>ほった模様</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Lnセンチ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1。高さ%2、はば%3。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>%1があります。</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>土をこねた</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>形を作った</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>釉薬をかけた</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>焼いた</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>保存した</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>体験回数</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>陶芸体験展示の利用状況</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>すべての端末</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>端末を1回使うごとに1回と数えます（複数人の場合も同じ）。来館者の情報は保存していません。</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>どこまで進んだか</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>体験時間（分）</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>うわぐすり</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>焼いた作品</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>保存した作品</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>利用のあった日数</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>日別</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>みんなの作品</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>展示の画面で番号を入れると、作品をもう一度見られます。</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>保存した作品は、まもなくここに並びます。</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>作品を選ぶと、回したりダウンロードしたりできます。</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>32桁の16進数にしてください</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>磁器土</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>せっ器土</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>赤土</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>土をねろう</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>よくねれました！ろくろにのせよう。</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>ぎゅっとおして、ねってみよう。土の中の空気がぬけます。</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>土をおす</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>お手本を選ぶ</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>別のお手本</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>ろくろへ</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>時代</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>お話</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>収蔵番号</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>産地</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>色や質感の理由</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>未入力の言語では英語を表示します。</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>最初の言語</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>そっくり度</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>やきもの</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>実物の装飾をつける</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>写真から展開したものです。</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>写真%L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>何度回りこんで撮ったか。</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>写真を追加</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>別の側から器全体を写したもの。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>陶芸体験</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>残りの土</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>mL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Lnミリ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>ここからはもようを作れません。もっとはっきりした、細長すぎない部分を囲んでください。</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>この端末で作ったもようではありません。「収蔵品」の「もよう」で追加してください</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>壊れたもようがあるか、もようが多すぎて読み込めません</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>上限（文様帯とはんこ各%1個）を超えています</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>雷文</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>蓮弁</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>如意頭</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>芭蕉の葉</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>花唐草</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>七宝</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>うずまき</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>ほかのもよう</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>無地のおび</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>竹</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ちょう</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>竜</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>こい</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>はす</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>ぼたん</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>ほうおう</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>魚の池</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>文人</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>ぼたん唐草</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>ぼたんの丸</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>かき落とし蓮弁</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>小鳥</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>牛</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>花びん</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>花づな</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>はねる野うさぎ</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>たれかざり</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>オランダの風景</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>丸い風景</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>葉の唐草</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>東インド貿易船</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>スケート</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>ななめ格子</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>炎のチューリップ</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>チューリップの列</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>イルカ</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>ギリシャの戦士</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>つたの輪</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>月桂冠</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>たてごとひき</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>ギリシャ雷文</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>オリーブの枝</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>はすとパルメット</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>パルメット</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光のすじ</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>走る人</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>舌形もよう</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>波つなぎ</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鳥</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>皿の花たば</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>なわ目</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>カーネーション</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>糸杉</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>花ぞの</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>ヒヤシンス</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>花びらかざり</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>ばら</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>サズの葉</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>うろこ</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>三角帆の船</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>波と岩</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>はけ目</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>さくら</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>立ちづる</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>とんぼ</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>富士山</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>秋草</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>もみじ</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>千鳥</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>梅の枝</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>はねうさぎ</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>七宝つなぎ</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>光琳水</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>青海波</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>唐子唐草</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>菊の枝</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>飛ぶつる</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>千羽づる</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>菊の列</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>かも</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>象嵌の雷文</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>象嵌の蓮弁</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>つるの丸</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>唐草</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>やなぎ</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>如意雲</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>ひげの顔</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>市松</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>横すじ</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>花とくき</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>しのぎ</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>立つライオン</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>丸い紋章</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>オークの枝</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花の丸</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>花の丸の列</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>おじか</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>玉つなぎ</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>いのしし</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>わし</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>つなかざり</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>うねもよう</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>剣闘士</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>野うさぎ</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>りょう犬</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>狩り</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>たまごと舌</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>ぶどうの葉</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>葉の輪</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花弁文</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>蓮の彫り文様</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>花入りの雲肩</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>ラマ式蓮弁</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>掻き落としの牡丹</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>花鳥の庭</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>一騎打ち</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>楽士</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>花の枝</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>群鶴</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>茎と丸文</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>アーチと円文</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>渦と網目</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>もよう</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>枠</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>ドラッグして、図柄を枠で囲んでください。</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>ドラッグして、文様帯のくり返し1つ分を枠で囲んでください。</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>はんこ</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>文様帯</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>絵の具とみなす範囲</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>絵の具と地を入れ替える</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>あなたの作品</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>1文字消す</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>決定</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>このページの別の設定により、ここが限度です。</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>減らす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>増やす</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>height列とradius（またはdiameter）列の見出しがありません（単位はmm、cm、m、in）</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>「%1」列のセルが空です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>「%2」列の「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>「%1」の小数点記号が、それまでの数値と異なります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>「%2」列の「%1」は長さとしてありえない値です</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>同じ名前の列が2つあります</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>単位が片方の列にしかありません。両方に書いてください</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>上限の%1行を超えています</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>数値が列より多くあります。小数点がコンマの場合は、列をセミコロンで区切ってください</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>高台から口縁まで、2つ以上の高さの行が必要です</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>高さが逆戻りしています。外側の輪郭だけを順に並べてください</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>輪郭の高さが%1 mmですが、器は%2～%3 mmである必要があります。高さを指定してください</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>半径が%1 mmに達し、上限の%2を超えています</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>点が、器を通る1つの垂直な面の上にそろっていません</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>どの列が何かわかりません。見出しをheightとradiusにしてください</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>破片の断面です。器の中心軸まで届く底がありません</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>片側の壁だけで、器の中心軸の位置がわかりません</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>数値の列が%1列あるため、完全な器1点の輪郭ではありません</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>テキスト形式の表ではありません。画像、Excelブック、スキャンを使うには、先に輪郭を読み取ってください</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>画像からはわかりません。</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>白い点の位置</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>点の位置のはば</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>この端を上げ下げ</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>点が高台か口縁にあるときに使えます。</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>直前の変更を取り消す</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>お手本「%1」がこのやきものを使っています。先に別のやきものに変えてください。</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>来館者には表示されません。「展示」で、この項目、そのやきものの伝統、「手仕上げ」のどれかがオフです。</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>順番を前へ</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>順番を後ろへ</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>もようを切り出す</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>来館者の作品はそのまま残ります。</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>取っ手2つ</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>横取っ手</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>%1×%2ピクセルあり、大きすぎて読み込めません。小さくしてください</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>読み込める画像ではありません（%1）</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>高さ%1 mm、幅%2 mmになりますが、ろくろでは%3×%4 mm未満のものは作れません。数値がセンチメートルの場合は、見出しにcmと書いてください</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>同じフォルダーにある.jpgファイルの名前にしてください</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>画像%1がありません</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>高台と同じ位置にしないでください</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>ろくろに合わせて、%L1%の大きさにしています。</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware「%1」は釉薬の一覧にありません。次のいずれかを使ってください：%2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試作</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>線のずれをドラッグで直し、丸いつまみを高台と口の中心に合わせてください。</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>ドラッグすると回せます。</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>まぼろしの陶工が試作</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>来館者と同じ道具を使います。</translation>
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
        <translation>名品をまねしよう</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>作品にタッチすると、説明が読めます。</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>自由に作る</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>ほかのお手本</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>これを作る</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>トルコ青</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>むらさき</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>うきぼり</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>ひっかく</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>ろうぬき</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>暗証番号は%1～%2桁です。</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>一致しません。最初から入力してください。</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>暗証番号が違います。</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>暗証番号の設定</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>スタッフ専用</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>使える暗証番号がありません。このPCで次のコマンドを実行して設定してください：%1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>暗証番号が違います。%L1秒後にやり直してください。</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>暗証番号を入力してください。</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>もう一度入力してください。</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>4～12桁の数字を入力してください。</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>横へ</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>大きく</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>小さく</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>回す</translation>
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
        <translation>ギャラリーの作品</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>作品をかざりました</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>焼きあがり！</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>この番号をメモしてね。別の日にも、自分の作品が見られます。</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>右があなたの作品。焼いて少しちぢみました。</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>ボタンで、近くから見たり、内側や底を見たりできます。</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>なぞると、回したりかたむけたりできます。2本の指を広げると大きくなります。</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>近くで</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>この形から作る</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>もうひとつ作る</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>作品をかざる</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>ふた</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>めずらしい焼きあがり！</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>あなたの番号は</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>たたいてみる</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>数値のペアにしてください</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>上限（点%1個、文様帯%2本）を超えています</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>高さを0にしてください</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>高さを%1 mm以上にしてください</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>前の点より高くしてください</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>この輪郭に収まる%1 mmを超えています</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>器に使われている土の量（%1 mL）を下回っています</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>JSONですが、作品ファイルではありません</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>前の点より壁から離してください</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>新しいバージョンのプログラムで作られています（「%1」を使用）</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>重複しています</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>上限（取っ手と注ぎ口の合計%1個、注ぎ口%2個、変形%3個、彫り%4本）を超えています</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>長さを%1 mm以下にしてください</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>合計を%1以下にしてください</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>点ごとに数値を1つずつ入れてください</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>上限（はんこ%1個）を超えています</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>外側</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>作品%L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>ここに作品はありません。</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>ページ内を全選択</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>注目解除</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>公開</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>注目に</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非公開</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>選んだ作品（%L1点）を削除しますか？</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>削除した作品は、稼働日で30日間は元に戻せます。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>お手本に</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>お手本に名前を付けてください</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>記念品を書き出す</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>作品はそのままです。係の人に知らせてください。</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>いいえ、もどる</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>%1がインストールされていないため、開けません</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>読み込めませんでした。壊れているか、必要なメモリーが多すぎます</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>読み込み時間が上限の%1秒を超えました</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>%1 のような言語名のフォルダーに入れてください</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>再生できる音声がありません。WAVかMP3形式で保存してください。</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>%1分を超えています</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>減らす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>増やす</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>動いていません。</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>連絡が途絶えています。</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>時計がこの端末より進んでいます。</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>ディスクがほぼ満杯です。</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>アップロードに失敗しています：%1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>この端末の複製が別にあります。どちらかで%1を削除して再起動してください。</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>端末数が上限の%1を超えています</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>リージョン%1は誤りです。バケットは%2にあります。アドレスにそのリージョンを指定するか、%3を付け加えてください。</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>リージョン%1は誤りです。バケットのリージョンをアドレスに指定してください。</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>%1のような色にしてください</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>キーが%1個以内のJSONオブジェクトにしてください</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1が重複しています</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1。初期値を使います</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1がほかの土の設定と合わないため、%2を使います</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>%1のような時間か、%2にしてください</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>前回の正常な設定を使っています。古い作品の削除は停止中です。</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>指先</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>コテ</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>スポンジ</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>外へ引くと広く、内へおすと細く、上へなぞると高くなります。</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>指先なら、せまい所だけ動かせます。首や口、すじを作るのにぴったり。</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>木のコテで、まっすぐな面やくっきりした角が作れます。</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>上下になでて、でこぼこをなくそう。</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>これ以上うすくできません。低くするか細くするか、土をふやして作り直そう。</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>これ以上広げると、くずれてしまいます。</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>これ以上細くすると、ふさがってしまいます。</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>これ以上高くすると、たおれてしまいます。</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>これ以上低くすると、うつわでなくなってしまいます。</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>形を作ろう</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>光の輪を動かして、その部分を広げたり細くしたりしよう。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>ならす</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>広く</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>細く</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>高く</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>低く</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>やってみせて</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>わたしでも、これ以上そっくりにはできません！</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>うわぐすりへ</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>別のお手本</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>お手本を選ぶ</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>かまへ</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>明るい線を、下から上まで指でなぞりましょう。</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>器の横を下から上へなぞると、指のとおりの形になります。</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>上へなぞるとうすく、下へなぞると厚くなります。</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>口を外や内へ折り返して、ふちの形をえらびましょう。</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>器の底をこすって、高台をけずり出しましょう。</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>ぐにゃり！だれにでもあることです。取り消しても、このままでもだいじょうぶ。</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>気をつけて！くずれそうです。</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>うすすぎたり、高すぎたり、広すぎたりすると、くずれるようになりました。</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>取っ手など</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>なぞる</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>けずる</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>外へ</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>内へ</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>うすく</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>厚く</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>下へ</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>こて</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>高台</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸い</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>細い</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平ら</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>玉縁</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>本物の土</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>ほかの道具</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>この作品はスタッフが非表示または削除しました。端末から再表示できます。</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>新しい土で、はじめから作りますか？</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>ギャラリーにかざりますか？</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>ほかの人も見られるようになります。あなたの個人情報は残りません。</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>作品をかざる</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>係の人がたしかめたあと、ほかの人も見られるようになります。あなたの個人情報は残りません。</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>これはあなたの作品ですか？</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>機械が再起動しましたが、作品は残っています。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>続きをつくる</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>チェックしたものを来館者が選べます。</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>焼きたての作品！</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>来館者のみなさんの作品</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>作品を作ると、ここにかざられます。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>読み上げを始めます。右と左の矢印キーでボタンを選び、エンターキーでおします。読み上げキーをおすと、もう一度聞けます。</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>読み上げを始めます。説明の文にさわると、もう一度聞けます。</translation>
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
        <translation>%1%</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>手ざわり</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>最初の形</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限度</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>土の塊</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>このページをまとめて設定します。</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>幼児向け</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精密</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>標準の土</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>磁器土</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>せっ器土</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>赤土</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>100%で、土が指にぴったりついてきます。</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>手が届く範囲</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>上下の何層がいっしょに動くか。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>「中」の土からできる円筒の半径。</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層の数</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>多いほど高くなり、細かく作れます。</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>1層の高さ</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>一周の面の数</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>多いほど丸く見えます。遅いPCでは少なめに。</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>最小の半径</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>最大の半径</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>最小の高さ</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>最大の高さ</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>最小の厚さ</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>ここまで薄くなると、土が伸びにくくなります。</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>最大の厚さ</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>超えた分の土は、器が大きくなるまで取っておきます。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>かたさ</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>土の塊が元に戻る速さ。</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /秒²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>揺れの抑え</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>揺れがおさまる早さ。</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /秒</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>へこみが残る割合</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>器がくずれる</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>くずれる前に必ずゆれます。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>来館者が選ぶ</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>画質</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>高画質にはグラフィックボードが必要です。</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>軽量</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>高画質</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>画面サイズ</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>対角線の長さ。ボタンの幅を15 mm以上に保ちます。</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1インチ</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>時計回り。タッチの向きも変わります。</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>タッチのテスト</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>すべてのタッチを表示し、動かない点を知らせます。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>このPCは高画質で動作中です。</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>このPCは軽量画質で動作中です。</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>毎回この音量で始まります。0では無音で始まります。</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>最大音量</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>これより大きくはなりません。0では音も読み上げも出ません。</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>スタート画面の音</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>だれもいないときも、ろくろと窯の音がします。</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>音のテスト</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>このPCではサウンドサーバーが動いていないため、音が出ません。</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>その音量で音を鳴らします。</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>開館時間</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>展示棚の回転</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>作品を映す2台目の画面用です。</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>博物館</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>うわぐすり</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>館の名前</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>スタート画面に表示されます。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>暗い背景に合うPNG、JPEG、SVG。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>ロゴを外す</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>アクセントの色</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>暗い色は、読みやすいよう明るくなります。</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>土ねり</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>オフにすると、ろくろから始まります。</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>くすりがけ</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>オフにすると、無釉で焼きます。</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>装飾</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>重ねがけ、絵付け、もよう、サイン。</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>作品をかざる</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>オフにすると、新しい作品はギャラリーに入りません。</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>操作を待つ時間</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>この時間タッチがないと、まだいるかたずねます。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>返事を待つ時間</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>過ぎると、次の人のためにろくろを片づけます。</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>手仕上げ</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>取っ手、ふた、彫りと、それらのあるお手本。</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>伝統</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>1週間</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>1か月</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>1年</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>どこまで進んだか</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>ねる</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>ろくろ</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>くすり</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>焼く</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>かざる</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>体験時間（分）</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>うわぐすり</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDFとExcel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>すべてバックアップ</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>作品、設定、コンテンツ、統計。暗証番号は含みません。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>バックアップのフォルダーを開きます。作品は消えません。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>作品の取り込み</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>作品のJSONファイルか、それが入ったフォルダー。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>コンテンツの取り込み</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>館独自のうわぐすり、お手本、翻訳。</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>その番号の作品はありません。</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>番号で作品を書き出す</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>3Dプリンター用、釉薬つきモデル、ポストカード。</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>別の端末用にギャラリーを書き出す</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>非表示・削除済みの作品は除きます。記念品はギャラリーで作品を選びます。</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>古い作品を自動で削除しますか？</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>注目作品は残ります。削除した作品は、稼働日で30日間は元に戻せます。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>承認待ち（%L1）</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>公開中</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>注目</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非公開</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>承認した作品だけ公開</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>オフならすぐ公開。作った人はどちらでも番号で見られます。</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>作品を削除するまで</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>稼働日で%L1日</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>作品はずっと残ります。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1日</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>詳しく見る</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>初期設定</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>このページを初期設定に戻しますか？</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1日</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1時間%L2分</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1分</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>展示</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>収蔵品</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>画面と音</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>送信待ち</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>接続できました</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>公開アドレスも使えます。</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>公開アドレスがないため、QRコードは表示されません。</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>アップロード待ち</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>ダウンロード待ち</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>最後の通信から</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>サーバーが未設定のため、作品はこの端末にだけ保存されます。</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>作品は保存されるとすぐに送信されます。</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>今すぐ再試行</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>自動でも再試行します。待っている間に作品が失われることはありません。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>サーバーまたはフォルダー</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>ユーザー名またはアクセスキー</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>パスワードまたはシークレットキー</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>保存済みです。表示されることはありません。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>公開アドレス</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>スマートフォンから同じファイルを読める場所。未設定ならQRコードは出ません。</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>接続テスト</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>テスト中…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップから復元しますか？</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>今の設定とコンテンツが置き換わります。作品は消えません。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>完全な形の器が見つかりません</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>自分でかく</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>番号で作品をさがす</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>このPC</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題（%L1）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>来館者の最後のタッチから</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>体験中の毎秒コマ数</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>描画装置</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>ディスクの空き</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>スタッフの暗証番号</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>プログラムの再起動</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>プログラムの終了</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>終了すると、来館者がPCのほかの画面を操作できてしまいます。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>起動してから問題は起きていません。</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>ハブ</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your clay</source>
        <translation>あなたの土</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>ねる</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>ろくろ</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>くすり</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>焼く</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>かざる</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>共有ギャラリーが見つかりません。ドライブは接続されていますか？作り直すには接続テストを行ってください。</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>読み取って、作品を持ち帰ろう。</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>作品はまだ送信待ちです。今読み取って、あとでリンクを開いてね。</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>入力</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>決定</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>タッチ：%L1・動かない点：%L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>指ごとに輪がついてくれば正常です。赤い輪は5秒間動いていない点です。そこに指がなければ、ガラスと枠を拭いてください。</translation>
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
        <translation>単位がないため、長さを%1とみなしました。高さを確認してください</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>画像ではありません</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>読み込める図面ではありません</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>高台が画像の端で切れているようです。輪郭を確認してください</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>器と背景を見分けにくい所があります。輪郭を確認してください</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>背景と見分けられる器がありません。器1点の全体を真横から見た画像を使ってください</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>破片や片側の壁など、器の一部しかありません。中心軸まで届く底がありません</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>完全な形の丸い器がありません。破片や半分の器のように、両側の形が合いません</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>読み込めるスキャンではありません（%1）</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>面がありません。スキャンをメッシュとして保存してください</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>読み込めない形式です。表はCSVか.xlsx、画像はJPEG、PNG、SVG、PDFで保存してください</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>チェックした伝統のやきもの、お手本、色、もようを来館者が選べます。</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>焼く前の本当の色</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>うわぐすりと絵の具を、焼く前の実際の色で表示します。子どもはとまどうかもしれません。</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>ここで試せます</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>高さ%L1 mm、はば%L2 mm</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>はじめから</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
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
        <translation>ろくろにのせます</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>読み上げできます</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>読み上げ不可：音声サービスが応答しません。</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>読み上げ不可：この言語の声がありません。</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>読み上げ不可：漢字の辞書がありません。</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>おおよその読み上げ：母音は推測です。</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>館の録音：%L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>聞く</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>くすり</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>ふち</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>たまり</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>高台</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>つや</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>土をかくす度合い</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>流れやすさ</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>色むら</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>貫入</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>写真にタッチすると、その色を取れます。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>もとにするやきもの</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>写真から色を取る</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>もようを残す</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>磁器のような薄い口</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>あざやかさ</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>明るさ</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>ホームフォルダー</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>このPC</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>フォント%1がないため、%2が正しく表示されないことがあります。</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>いまは使えません</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>選んでいます</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language「%1」はこの端末にない言語のため、英語を使います</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo「%1」はcontentフォルダー内の画像ではありません</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>共有：%1</translation>
    </message>
</context>
</TS>
