<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>輕鬆操作</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>畫面放低</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>不用拖曳</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>減少動畫</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>朗讀</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>關閉音效</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>小聲一點</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>大聲一點</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>必須是類似 %1 的位址</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>不能包含使用者名稱或密碼</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>已損毀、設有密碼，或實際格式與檔名不符</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>解壓縮後超過上限：%1 個檔案、總計 %2 MB 或單一檔案 %3 MB</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>超過上限：%1 列、%2 欄或 %3 × 100 萬個字元</translation>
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
        <translation>來做一件陶器</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>揉土、拉坯、上釉、燒窯。</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>這是一位觀眾在這裡做的。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展示廳</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>點一下開始</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>位於體驗站本身的資料夾內</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>不是備份：沒有 settings.json，也沒有 pots 資料夾</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>光圈上移</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>光圈下移</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>光圈在第%L1層，共%L2層，那裡寬%Ln公分。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>鈷料</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>鐵料</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>銅料</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白彩</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>細</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>中</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>粗</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>畫筆</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>海綿</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>潑灑</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>對稱</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>傾斜</translation>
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
        <translation>公升</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millilitre(s)</source>
        <translation>
            <numerusform>%Ln毫升</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>未填寫圖片檔名</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1 不在表格所在的資料夾中</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>有多個檔案名為 %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>%1 公釐不是合理的高度</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 已存在</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>已匯入 %1</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>體驗站還沒有館方自備的內容。</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>缺少高度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>「%1」沒有提供帶單位的高度。請在儲存格或欄標題中寫上 mm 或 cm</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>沒有填寫圖片檔名的欄。請將該欄的標題寫為「image」</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>用拇指按住中間，替泥土開洞。</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>OK</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Find my pot</source>
        <translation>找我的作品</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>沒有這個編號的作品，再試一次吧。</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>請輸入你拿到的編號。</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>本館釉色</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>陶瓷種類</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>紋飾</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>批次處理</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>新增藏品</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>新增種類</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>新增紋飾</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>新增一件館藏器物，供觀眾仿製。照片、線繪圖、座標表或 3D 掃描都可以。</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>以現有釉色或照片為基礎，新增本館自己的釉色。</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>從圖片或本館藏品的裝飾中擷取，新增邊飾或印花。</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>從試算表匯入藏品</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>每件一列，寫明高度和圖片檔名。</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>全部傳給另一個體驗站</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>館方自備的全部內容，存成一個檔案。</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>從另一個體驗站匯入</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>現有內容會保留，同名的會被取代。</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>輕鬆操作</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>伺服器接收了檔案，卻無法讀回。</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>它把網頁當成下載檔案傳送，手機將無法顯示。</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>它未以指令碼類型傳送指令碼，網頁將沒有 3D 檢視。</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>伺服器正常，但公開位址無法使用。</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>伺服器不會刪除檔案，已隱藏的作品仍會公開。</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>沒有密碼的觀眾無法透過它讀取伺服器上的檔案。</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>葫蘆瓶</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>清康熙</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>葫蘆多籽，象徵福祿雙全、多子多孫。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>參照大都會藝術博物館藏品 79.2.435 繪製</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>觚</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>陶工從古老的青銅酒器借來了這個器形。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>參照大都會藝術博物館藏品 29.149.6 繪製</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>小罐</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>明正德</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>家家都少不了罐子。肩部飽滿，個子不高也很能裝。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>參照大都會藝術博物館藏品 1981.368.1 繪製</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>建盞</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>宋代</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>宋朝人把茶打出白沫，盛在黑碗裡最好看。</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>參照克里夫蘭藝術博物館藏品 1948.206 繪製</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>梅瓶</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>明代早期</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>原本用來裝酒，因為口小只能插一枝梅花而得名。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>參照大都會藝術博物館藏品 25.13 繪製</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>月亮罐</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>朝鮮半島的陶工把兩個大碗接成一個罐，每一輪「月亮」都不是正圓。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>參照大都會藝術博物館藏品 1979.413.1 繪製</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>吉州窯茶盞</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>南宋</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>口大、身矮、足小，像一頂倒過來的斗笠。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>參照大都會藝術博物館藏品 29.100.220 繪製</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>玉壺春瓶</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>低垂的肚子讓它站得穩，外撇的瓶口倒酒不滴漏。</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>參照大英博物館藏品 1975,1028.3 繪製</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>素胎</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>不上釉，土的顏色全由窯火決定。</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>青花</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>14 世紀初以來</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>中國江西景德鎮</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>用鈷料作畫，罩上透明釉，燒好就變成藍色。</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>郎窯紅</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>約 1705–1712 年</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>紅色來自銅。口緣的銅被燒掉，留下一圈白邊。</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>定窯</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>11 世紀</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>中國河北曲陽</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>白胎上罩透明釉，釉流下來聚成「淚痕」。</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>哥窯</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>宋或元</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>釉在冷卻時裂出開片，形成「金絲鐵線」。</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>建窯兔毫</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>10–13 世紀</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>中國福建建陽</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>釉裡的鐵多到浮上表面，流成一絲絲細紋。</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>鈞窯</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>宋至元</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>中國河南禹州</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>藍色和天空一樣來自光的散射，紫色則來自銅。</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>龍泉青瓷</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>南宋至元</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>中國浙江</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>少量的鐵，讓厚厚的釉青翠如玉。</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>龍山黑陶</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>約西元前 2600–2000 年</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>中國山東</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>不上釉：煙裡的碳滲入磨光的陶胎，讓它變黑。</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>青白瓷</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>宋至元</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>幾乎不含鐵：釉薄處發白，積釉處泛青。</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>汝窯</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>北宋晚期</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>中國河南寶豐</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>微量的鐵，燒出雨過天青的顏色。</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>唐三彩</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>7 世紀晚期至 8 世紀中期</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>中國河南鞏義</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>銅的綠和鐵的黃，在低溫鉛釉裡流動交融。</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>仰韶彩陶</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>約西元前 5000–3000 年</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>不上釉：用卵石磨光陶胎，再畫上黑彩。</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>花口盤</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>明代</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>先拉成圓形，再趁軟把坯壁往內壓五下，就成了花瓣。</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>參照菲茨威廉博物館藏品 C.4-1953 繪製</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>執壺</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>希臘，約西元前 530 年</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>用手指把軟軟的口緣拉出流口，酒就能細細地倒出來。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>參照華特斯藝術博物館藏品 48.47 繪製</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>基里克斯杯</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>希臘，約西元前 450 年</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>客人斜躺在榻上用它喝酒。喝完，就用一邊的把手掛在牆上。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>參照華特斯藝術博物館藏品 48.90 繪製</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>蓋罐</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>蓋子下面有一圈子口伸進罐口，蓋子就不會滑落。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>參照華特斯藝術博物館藏品 49.759 繪製</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>馬克杯</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>法國，1864 年</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>有了把手，喝熱飲就不燙手。把手要等坯稍乾後再黏上。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>參照華特斯藝術博物館藏品 48.1874 繪製（放大）</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>雙耳瓶</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>希臘，約西元前 480 年</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>它的希臘名字意思是「從兩邊提」，用來裝酒或油。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>參照華特斯藝術博物館藏品 48.58 繪製</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壺</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>德國，1724–1725 年</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>壺嘴尖和壺口一樣高。再低一點，裝滿的水就會流出來。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>參照華特斯藝術博物館藏品 48.2781 繪製</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>鼎式爐</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>元代</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>三隻腳站得穩。它的樣子來自古時架在火上的青銅鼎。</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>參照亞洲藝術博物館藏品 B60P108 繪製</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>台夫特盤</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>荷蘭，18 世紀</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>它看起來像瓷器，白釉下面卻是鬆軟的陶胎。</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>典型器形，並非某一件藏品</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>蓋瓶</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>這樣的瓶子常排成一排，擺在櫃頂或壁爐上。</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>長頸瓶</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>鄂圖曼帝國，16 世紀</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>長長的瓶頸好握，倒出的水流也細。</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>伊茲尼克盤</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>畫工在盤心畫滿花朵，彷彿在隨風搖擺。</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>高麗梅瓶</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>朝鮮半島，12–13 世紀</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>肩寬腰細，名字的意思是「梅花瓶」。</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>樂燒茶碗</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>日本，16 世紀晚期以來</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>它不是正圓，剛好能捧在兩隻手裡。</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>韋斯特瓦爾德執壺</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>德國，17 世紀</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>炻器不漏水，所以這樣的壺被運往四面八方。</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>薩摩斯紅陶碗</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>羅馬高盧，1–2 世紀</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>一個模子反覆做出同樣的碗，擺上帝國各地的餐桌。</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>阿提卡黑繪陶</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>西元前 7 世紀晚期以來</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>希臘雅典</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>用燒後變黑的細泥漿畫出人物，再在上面刻出線條。</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>磁州窯</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>11–14 世紀</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>中國河北及北方各地</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>剔去深色的化妝土，露出下面白色的一層。</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>台夫特陶</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>17–18 世紀</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>荷蘭台夫特</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>錫讓釉變白，遮住陶胎，再用鈷料在上面作畫。</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>伊茲尼克陶</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>16–17 世紀</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>鄂圖曼帝國伊茲尼克</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>白地上用黑線勾邊，填上鮮豔的顏色。紅彩厚得摸得出來。</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>建窯油滴</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>偶爾，鐵不流成細紋，而是聚成銀色的小圓點。</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>樂燒</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>約 1580 年以來</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>日本京都</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>碗用手捏成，趁燒得通紅時就從窯裡取出。</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>阿提卡紅繪陶</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>約西元前 530 年以來</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>把背景塗黑，人物留著陶土本來的紅色。</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>萊茵鹽釉</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>16 世紀晚期以來</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>德國韋斯特瓦爾德</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>把鹽撒進火裡，鹽的蒸氣替坯罩上一層橘皮般的釉。</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>羅馬薩摩斯紅陶</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>1–3 世紀</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>羅馬帝國高盧</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>把土壓進有花紋的模子做成碗，再浸入細泥漿，燒得又紅又亮。</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>高麗鑲嵌青瓷</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>12–13 世紀</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>韓國康津、扶安</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>鑲嵌就是在坯上刻出花紋，填入白土和黑土，再罩上釉。</translation>
    </message>
    <message>
        <source>China</source>
        <translation>中國</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>古希臘</translation>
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
        <translation>荷蘭</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>陶土</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>鄂圖曼帝國</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>石英土</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>萊茵蘭</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>羅馬帝國</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>彩陶盆</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>約西元前4000至前3000年</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>花瓣不是畫上去的，而是黑色圖形之間露出的陶胎。</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>雙耳壺</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>只有上半部畫了花紋。把壺放在地上時，看到的正是這一部分。</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>弦紋瓶</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>每道凸稜上的釉都較薄，透出淺色的胎。</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>蓮花溫碗</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>碗裡盛上熱水，再把酒壺放進去保溫。</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>瓜稜執壺</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>趁泥還軟時在腹部壓出凹槽，樣子就像一個瓜。</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>三足罐</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>有三隻腳，地面不平也不會搖晃。</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>高柄杯</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>最精緻的真品幾乎和蛋殼一樣薄。</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>放在這裡不會被讀取。請移到 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>%2 中的「%1」沒有對應項目。請將其刪除，或改用下列其中之一：%3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>不是翻譯檔，或未依 %1 的格式命名</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>這類檔案用不上，請將其移走。</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>請將其重新命名為 %1。</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>請將其另存為 CSV。</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>此檔案不會被讀取。%1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 排除了所有傳統，已改為全部提供</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>如果內容是器物，請到「館藏」新增。</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>如果是館徽，請到「展項」選擇。如果是器物或紋飾，請到「館藏」新增。</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>請將其另存為 WAV 或 MP3。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>無法使用（%1）</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>在體驗站運作期間遭到刪除，正在重新建立</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>體驗人次：%L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>單日最多：%L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>點選第一天和最後一天</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>整個月</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>不儲存就離開？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>超過 %1 個檔案或 %2 層資料夾的上限</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>無法在此建立資料夾</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>是空的</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>巢狀結構超過 %1 層的上限</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>內容不完整</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>不是有效的 JSON（第 %1 行）</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>含有過大而無法讀取的數字</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>來自較新版本的程式（格式 %1；本程式最高支援 %2）</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>必須是含 %1 個項目的清單</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>必須是含 %1 至 %2 個項目的清單</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>必須是 %1 至 %2 之間的數字</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>必須是 %1 至 %2 之間的整數</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>必須是不超過 %1 位元組的文字</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必須是下列其中之一：%1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>含有無法讀取的字元。請將檔案儲存為 UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>含有無法辨識、因而未使用的鍵：%1。請檢查拼字</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>第 %1 行有多餘的逗號。請刪除最後一項後面的逗號</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>第 %1 行有彎引號。請改用直引號（&quot;）</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>最後一天不能早於第一天，也不能晚於第一天100年以上。</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>請插入隨身碟，或選擇位置。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用此資料夾</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>無法讀取（%1）</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>超過 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>無法寫入（%1）</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>程式發生內部錯誤（%1）。</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>還原焰</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>氧化焰</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>空氣少，煙多。鐵變青，銅變紅。</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>空氣足，火清。鐵變褐，銅變綠。</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>燒窯</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>入窯燒製</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷卻中</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>燒製中</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>慢慢冷卻，釉色就出現了。</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>在高溫下，坯體會收縮，變得像石頭一樣硬。</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>窯裡空氣的多少，決定燒出的顏色。</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>這種陶瓷只用一種火來燒。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>窯溫</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>燒成溫度約</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>點火</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>先讓空氣進窯，整件陶器都變紅。</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>再關上通風口。在煙裡，它全都變黑。</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>最後再通風。露胎的地方變紅，亮的地方仍是黑色。</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>趁它燒得通紅，用火鉗夾出來。</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>把鹽撒進窯裡，鹽的蒸氣替坯上了釉。</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>打開窯門</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>添柴</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>攝氏%Ln度</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>第二層釉：%1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>公分</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>公斤</translation>
    </message>
    <message>
        <source>g</source>
        <translation>公克</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gram(s)</source>
        <translation>
            <numerusform>%Ln公克</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>本機名稱</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>共用同一伺服器的機台會列在這裡。</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>上次聯繫：%1前。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>這個機台已不再使用了嗎？</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>它將從清單中移除，其數據仍計入統計。</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>無法刪除</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>找不到資料夾。所在的磁碟連接了嗎？</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1。已將它移至 %2</translation>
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
        <translation>展示廳</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>觀眾已經做了 %Ln 件作品。點一件看看吧。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>架子還空著，來做第一件吧。</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>找我的作品</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>較新的作品</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>較早的作品</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>回到我的作品</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>作品 %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>必須是像「#7ba68d」這樣的顏色</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>只能由字母 a 至 z、數字和連字號組成</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>含有超過 %1 kB 上限的釉藥資料</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>id 已被 %1 使用</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>缺少 id。如果這是藏品的說明而不是釉色，請把它的輪廓檔放在同一位置：%1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>更多釉色</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>上釉</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>浸釉</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>彩繪</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>邊飾</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>底款</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>選擇釉色</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>再浸一層釉</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>畫上花紋</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>加一圈邊飾</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>留下底款</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>生釉像一層粉，進了窯才有顏色。</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>選第二種釉，再點器身，決定要浸到哪裡。</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>手指按住不動能畫一圈，上下移動能畫波浪。</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>在器身上作畫，在旁邊拖曳就能轉動它。</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>選一種紋飾，再點器身上想放的位置。</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>陶工會在器底留下記號，畫一個你的吧。</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>把光圈移到想要的位置，再按「這裡」。</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>畫不下了。復原幾筆，或是去燒窯吧。</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>這裡</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>停下</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>轉動</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>看裡面</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>去燒窯</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>印花</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>印上圖案</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>現在還乾乾的，進了窯才有光澤。</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>點一個圖形來填色，或在器身上往上拖曳，塗滿一圈。</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>點器身印上圖案。加一根手指，就能縮放和轉動它。</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>這種陶瓷要用專門的土，已經幫你的作品換上了。</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>移除紋飾</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>恢復紋飾</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>照著原作描</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>沒有這個團體</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>作品%1正在等待審核，或尚未傳到本機。</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>開始團體活動</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>現在本機收藏的作品會歸入下面的團體。</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>期間收藏的作品歸在一起，三小時後自動結束。</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>本機</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>所有機台</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>團體%L1進行中</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>團體%L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>作品：%L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>End</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>在所有機台上結束這個團體嗎？</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>之後收藏的作品不再歸入其中。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR 碼</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>老師掃描即可查看團體的全部作品。</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>列印頁和壓縮檔</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>葉子</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>把手</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>橫耳</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>提梁</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>小耳</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>尖角</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>扁把</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>壺嘴</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>流口</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>圓蓋</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>平蓋</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>高蓋</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>三足</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>四足</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>凹窩</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>花口</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>壓扁</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>瓜稜</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>直槽</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>劃線</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>篦劃</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>印花</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>浮雕</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>把手</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>壺嘴</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>蓋子</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>器足</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>按壓</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>刻花</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>裝上把手</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>做個壺嘴</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>做個蓋子</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>裝上器足</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>按壓坯壁</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>刻上花紋</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>從坯上往外畫個圈再回來。把手可以拖動，也可以拉下來。</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>拉口緣做出流口，或從坯壁往外畫出壺嘴。</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>點一下坯，加上蓋子。再把蓋面或蓋鈕往上提。</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>點一下坯，加上器足。往上提，足就變長。</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>選一種形狀，或用手指按一按坯。</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>在坯上畫一畫。釉會積在刻痕裡。</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>選好要加的東西，再用按鈕移動它或改變大小。</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>不能再加了。復原幾步，或繼續下一步。</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>它有多高？</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>從器足到口緣，以公釐計，不含把手和蓋子。</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>閉館時休眠</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>觸控即可喚醒。本機時鐘：%1</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>本機時鐘有誤，因此不會休眠：%1</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>這一天開館</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>開館時間</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>閉館時間</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>所有開館日都用這個時間</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>無法連線到伺服器。請檢查網路和位址。</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>伺服器沒有及時回應。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>伺服器的憑證不受信任，或本機時鐘不準。</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>連線失敗（%1）。</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>這個位址不能用來存放作品。</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>伺服器表示本機時鐘不準。</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>伺服器拒絕了使用者名稱或密碼。</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>伺服器不接受這麼大的檔案。</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>伺服器空間已滿。</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>伺服器已移到其他位址。</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>伺服器本身發生故障。</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>無法讀取伺服器的檔案清單。</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>中控要求重新啟動或關機，但被本機拒絕（%1）。</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>該位址的回應並非來自Exhibitera中控。</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Exhibitera中控位址</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>允許休眠和喚醒螢幕</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>允許重新讀取設定和內容</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>允許重新啟動電腦</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6不會向未開放連接埠的機台傳送此指令。</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>允許關閉電腦</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>中控回應正常。</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>你還在嗎？</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>點任何地方就能繼續，否則轉盤會在 %Ln 秒後清空。</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>我還在</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>按任意鍵或點一下螢幕即可繼續。</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>處理中，請勿拔除隨身碟。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>未完成。</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>已複製：%L1 · 已存在：%L2 · 問題：%L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>這是你做的陶器</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>你的明信片</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>長按圖片即可儲存。</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>把它帶走</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>用於 3D 列印</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>帶釉色的 3D 模型</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>可在陶藝互動機上開啟</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>如果無法下載，請用瀏覽器開啟本頁。</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>公分</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>L</source>
        <translation>公升</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>公斤</translation>
    </message>
    <message>
        <source>g</source>
        <translation>公克</translation>
    </message>
    <message>
        <source>Second glaze: %1</source>
        <translation>第二層釉：%1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>拖曳或使用方向鍵來轉動它。</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>從正面看</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>從背面看</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>從左側看</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>從右側看</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1，俯視</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1，仰視</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>放到你的桌上看看</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>儲存明信片</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>一只細頸的高瓶</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>一只細頸的圓瓶</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>一件束腰敞口的器皿</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>一只高罐</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>一只圓罐</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>一只矮而寬的罐子</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>一只盤子</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>一只淺碗</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>一只深碗</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>一件高高的直筒器皿</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>一件直筒器皿</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>一件越往上越寬的器皿</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>一件器壁微微彎曲的器皿</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>一個把手</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>幾個把手</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>壺嘴</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>流口</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>蓋子</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>器足</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>按壓過的器壁</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>刻花</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln公分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1，高%2，寬%3。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>它有%1。</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>揉土</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>拉坯成形</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>上釉</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>燒製</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>體驗人次</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>陶藝展項體驗統計</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>所有機台</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>在機台上體驗一輪計為一次，可能由多人共同完成。不儲存任何觀眾資料。</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>彙總</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>觀眾做到哪一步</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>體驗時間（分鐘）</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>釉色</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>燒製作品</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>機台</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>收藏作品</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>有體驗的天數</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按日</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>我們的作品</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>在展項上輸入作品編號，就能再次看到它。</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>作品收藏後很快就會出現在這裡。</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>選一件作品，可以轉動查看並下載。</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>必須是 32 位十六進位數字</translation>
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
        <translation>瓷土</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>炻器土</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>紅陶土</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>揉一揉土</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>揉好了！可以上轉盤了。</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>壓一壓，推一推，把土裡的空氣趕出去。</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>壓一壓土</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>仿一件藏品</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>換一件藏品</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展示廳</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>上轉盤</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>年代</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>典藏編號</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>產地</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>外觀的成因</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>未填寫的語言會顯示英文。</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>預設語言</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>相似度</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>陶瓷種類</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>顯示原有裝飾</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>由照片展開而成。</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>照片 %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>拍攝時繞器物轉過的角度。</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>新增照片</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>從另一面拍攝的完整器物。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>陶藝體驗站</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>公分</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>公釐</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>剩餘的土</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln公釐</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>無法用這部分產生紋飾。請框選更醒目、不那麼細長的部分。</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>不是體驗站產生的紋飾。請到「館藏」的「紋飾」新增</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>含有已損毀的紋飾，或紋飾過多而無法載入</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>超過邊飾和印花各 %1 種的上限</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>回紋</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>蓮瓣紋</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>海水紋</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲紋</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>如意雲頭紋</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>蕉葉紋</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>纏枝花紋</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>錢紋</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>漩渦紋</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>網格紋</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>更多紋飾</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>素色帶</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>竹子</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龍</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>鯉魚</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>蓮花</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>魚藻紋</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>文人</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>纏枝牡丹紋</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>牡丹團花</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>剔花蓮瓣紋</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>小鳥</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>乳牛</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>瓶花</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>花環</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>跳躍的野兔</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>垂幔紋</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>荷蘭風景</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>圓形風景</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>捲葉紋</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>東印度商船</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>溜冰的人</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>斜格紋</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>火焰鬱金香</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>鬱金香紋</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>海豚</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>希臘戰士</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>常春藤紋</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>月桂冠</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>獅子</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>彈琴的人</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>希臘回紋</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>橄欖枝</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>蓮花棕葉紋</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>棕葉紋</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光芒紋</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>賽跑的人</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>舌形紋</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>捲浪紋</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鳥</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>花枝紋</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>盤心花束</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>繩紋</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>康乃馨</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>柏樹</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>風信子</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>垂瓣紋</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>玫瑰</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>薩茲葉</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>魚鱗紋</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>三角帆船</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>鬱金香</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>海浪礁石紋</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>刷毛紋</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>櫻花</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>立鶴</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>蜻蜓</translation>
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
        <translation>楓葉</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松樹</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>千鳥</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>梅枝</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>跳躍的兔子</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>連環紋</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>光琳流水紋</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>青海波紋</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>童子攀枝紋</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>折枝菊</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>雲朵</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>飛鶴</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>千鶴紋</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>菊花紋</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鴨子</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>鑲嵌回紋</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>鑲嵌蓮瓣紋</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>團鶴</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>捲草紋</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>柳樹</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>雲肩紋</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>大鬍子</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盤紋</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>弦紋</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>花莖紋</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>直槽</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>立獅</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>菱形紋</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>圓形紋章</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>橡樹枝</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>團花</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>團花紋</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>雄鹿</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>連珠紋</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>野豬</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>老鷹</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>垂花紋</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>瓜稜紋</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>角鬥士</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>野兔</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>獵犬</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>狩獵紋</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>卵舌紋</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>葡萄葉</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>葉環紋</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花瓣紋</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>刻花蓮紋</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>花卉雲肩</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>變體蓮瓣</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>剔花牡丹</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>庭園花鳥</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>對決</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>樂師</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>花枝</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>群鶴</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>枝上團花</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>拱門與圓章</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>漩渦與網紋</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>左邊</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上邊</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右邊</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下邊</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>紋飾</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>選取框</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>拖曳以框選圖案。</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>拖曳以框選邊飾的一個重複單元。</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>印花</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>邊飾</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>算作彩繪的範圍</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>彩繪與底色互換</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>你的作品</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>刪除一個數字</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>受本頁另一項設定限制，無法再調整。</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>減少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>缺少含 height 和 radius（或 diameter）兩欄的標題列，單位可為 mm、cm、m 或 in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>「%1」欄的儲存格是空的</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>「%2」欄的「%1」不是數字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>「%1」的小數點符號與前面的數字不同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>「%2」欄的「%1」不是合理的長度</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>有兩欄名稱相同</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>只有一欄註明單位，請兩欄都註明</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>超過 %1 列的上限</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>數字比欄位多；若以逗號作小數點，請用分號分隔欄位</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>需要從器足到口緣的資料，至少兩個高度</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>高度出現折返；請只依序列出外壁</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>輪廓高 %1 公釐，但器物須在 %2 至 %3 公釐之間；請指定高度</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>半徑達到 %1 公釐，超過 %2 的上限</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>其中的點不在穿過器物的同一垂直平面上</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>未註明各欄的意義。請將欄標題寫為 height 和 radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>是殘片的剖面：沒有延伸到器物中軸線的器底</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>只有一側器壁，且未註明器物中軸線的位置</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>有 %1 欄數字，因此不是單件完整器物的輪廓</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>不是純文字表格。要使用圖片、活頁簿或掃描模型，請先擷取輪廓</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>從圖片無法得知高度。</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>白點的位置</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>白點處的寬度</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>降低或抬高這一端</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>白點在器足或口緣時可用。</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>復原上一次變更</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>藏品「%1」使用了這個陶瓷種類。請先為它另選一種。</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>此項未提供給觀眾。請查看「展項」：它本身、其陶瓷種類所屬的傳統或「手工修坯」已關閉。</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>順序往前</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>順序往後</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>擷取紋飾</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>刪除「%1」？</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>觀眾的作品維持不變。</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>雙把手</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>橫耳</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>尺寸為 %1 × %2 像素，過大而無法載入。請將其縮小</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>不是可讀取的圖片（%1）</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>高將為 %1 公釐、寬 %2 公釐，而轉盤做不出小於 %3 × %4 公釐的作品。如果數值單位是公分，請在標題列寫上 cm</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>必須是同一資料夾中 .jpg 檔案的名稱</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>缺少其圖片 %1</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>不能與器足位置相同</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>為了放上轉盤，已縮小為原來的 %L1%。</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware「%1」不是現有的釉色。請使用下列其中之一：%2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪廓</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試做</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>拖曳線條修正不準之處，並把圓形控制點拖到器足和器口的中心。</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>拖曳可以旋轉。</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>影子陶工來試做</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>所用工具與觀眾相同。</translation>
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
        <translation>仿一件藏品</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>點一件藏品，看看它的故事。</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>自己設計</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>更多藏品</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>就仿這件</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>黑彩</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅彩</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠彩</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>松石藍</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃彩</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫彩</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>剔劃</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>塗蠟</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>密碼須為 %1 至 %2 位數字。</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>兩次輸入不一致，請重新設定。</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>密碼不正確。</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>設定密碼</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>工作人員專用</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>沒有可用的密碼。請在這台電腦用此指令設定：%1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>密碼錯誤，請於 %L1 秒後再試。</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>請輸入密碼。</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>請再輸入一次。</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>請輸入 4 至 12 位數字。</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>橫移</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>變大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>變小</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>轉動</translation>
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
        <translation>展示廳的作品</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>作品收藏好了</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>出窯囉</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>記下這個編號，下次來就能找回你的作品。</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>右邊是你的作品，它在窯裡縮小了一些。</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>按按鈕可以放大、看裡面或看器底。</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>拖曳可以旋轉和傾斜，兩指張開可以放大。</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>看裡面</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>看器底</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展示廳</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>用這個器形做</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>再做一件</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>收藏作品</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>蓋子</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>難得的窯變！</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>你的編號是</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>敲一敲</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>必須是成對的數字</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>超過 %1 個點或 %2 圈邊飾的上限</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>高度必須為 0</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>高度至少須為 %1 公釐</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>必須高於前一個點</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>超過此輪廓所能容納的 %1 公釐</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>少於器物所用的 %1 毫升土</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>是 JSON，但不是作品檔案</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>必須比前一個點離器壁更遠</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>來自較新版本的程式（用到了「%1」）</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>出現了兩次</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>超過上限：把手和壺嘴共 %1 個、壺嘴 %2 個、變形 %3 處或刻花 %4 筆</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>長度不得超過 %1 公釐</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>總和不得超過 %1</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>必須為每個點各提供一個數字</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>超過 %1 個印花的上限</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>外壁</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯視</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>作品 %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>這裡沒有作品。</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>全選本頁</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>核准</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>取消精選</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>展出</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>設為精選</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>刪除勾選的 %L1 件作品？</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>刪除的作品在 30 個開機日內可以救回。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>供人仿製</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>為這件供觀眾仿製的藏品命名</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>匯出紀念品</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>操作沒有成功</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>你的作品沒有改變。請告訴工作人員。</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>不，返回</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>無法開啟，因為未安裝 %1</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>無法讀取：檔案已損毀，或所需記憶體過多</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>讀取時間超過 %1 秒的上限</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>必須放在以其語言命名的資料夾中，例如 %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>沒有可播放的聲音。請將其另存為 WAV 或 MP3。</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>超過了 %1 分鐘</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>減少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>未在執行。</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>已失去聯繫。</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>其時鐘比本機快。</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>磁碟快滿了。</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>上傳失敗：%1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>另一個機台是本機的副本。請在其中一台上刪除%1並重新啟動。</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>超過了%1個機台的上限</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>區域 %1 有誤：儲存貯體位於 %2。請在位址中填入該區域，或在位址後加上 %3。</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>區域 %1 有誤。請在位址中填入儲存貯體所在的區域。</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>必須是像 %1 這樣的顏色</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>必須是最多含 %1 個鍵的 JSON 物件</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出現了兩次</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1。已改用預設值</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 與其他陶土設定衝突，已改用 %2</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>必須是%1這樣的時間，或%2</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>目前使用上次正常的設定，並已暫停刪除舊作品。</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>手掌</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>指尖</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>刮板</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>海綿</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>往外拉變寬，往內推變窄，往上提就變高。</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>指尖只推動窄窄一圈，適合做頸部、口緣和弦紋。</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>木刮板能做出筆直的斜壁和俐落的折角。</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>上下輕擦，抹平凹凸。</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>坯壁不能再薄了。把它壓低或收窄，或是換一塊更大的土重來。</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>再寬，坯壁就要塌了。</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>再窄，口就要合起來了。</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>再高，就要倒了。</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>再矮，就不像器皿了。</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>塑造器形</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>把光圈移到想改的位置，再把那裡變寬或變窄。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>抹平</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>變寬</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>變窄</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>變高</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>變矮</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>就算是我，也只能做到這麼像了！</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>選擇釉色</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>換一件藏品</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>仿一件藏品</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>去燒窯</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>用手指沿著亮線，從底描到口。</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>手指在坯旁往上畫，坯壁就跟著走。</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>往上提，坯壁變薄；往下壓，坯壁變厚。</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>把口緣往外翻下，或往內收，再選唇形。</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>在坯底來回刮，修出圈足。</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>噗！陶工都遇過。可以復原，也可以留著。</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>小心！坯壁快撐不住了。</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>現在，太薄、太高或太寬的坯會塌。</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>把手和裝飾</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>描線</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>外翻</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>內收</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>變薄</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>上翹</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>變厚</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>下垂</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>刮板</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>厚薄</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>口緣</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>圈足</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圓唇</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>尖唇</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>方唇</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>捲唇</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>真泥</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>常用工具</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>更多工具</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>工作人員已隱藏或刪除這件作品。可在互動機上重新展出。</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>換一塊土重新開始？</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>把你的作品放進展示廳？</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>其他觀眾也能看到它。不會儲存你的任何個人資料。</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>收藏作品</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>工作人員看過後，其他觀眾就能看到它。不會儲存你的任何個人資料。</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>這是你的作品嗎？</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>裝置剛剛重新啟動，但作品沒有遺失。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>繼續製作</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>觀眾可以選用已勾選的項目。</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>新鮮出窯！</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>觀眾們的作品</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>做一件陶器，它就會擺在這裡。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>朗讀已開啟。用左右方向鍵選按鈕，按確認鍵按下它。按朗讀鍵可以全部再聽一遍。</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>朗讀已開啟。點一下說明文字，可以再聽一遍。</translation>
    </message>
</context>
<context>
    <name>StaffClay</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 公釐</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>初始器形</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>土塊</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>預設組合</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>一次設好本頁所有項目。</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>幼兒</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精細</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>預設陶土</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>瓷土</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>炻器土</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>紅陶土</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>靈敏度</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>100% 時，土會緊跟著手指。</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>手的影響範圍</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>上下各有幾層跟著動。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>中型土塊開洞後的圓筒半徑。</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層數</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>層數越多，器身越高，細節越精緻。</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>每層高度</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>圓周面數</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>越多越圓。電腦較慢時可調少。</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>最小半徑</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>最大半徑</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>最小高度</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>最小壁厚</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>薄到這個程度，就難再拉大。</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>最大壁厚</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>多出的土先留著，器身變大時再用。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬度</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>土塊回彈的快慢。</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /秒²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減震</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>晃動多快停下。</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /秒</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>凹痕保留比例</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>坯體可以塌</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>塌之前總會先搖晃。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>觀眾自選</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>一律</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>畫質</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>高畫質需要顯示卡。</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>流暢</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>高</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>螢幕尺寸</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>對角線長度，用來確保按鈕至少寬 15 公釐。</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1 吋</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>順時針，觸控方向也跟著轉。</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>觸控測試</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>顯示所有觸控點，並標出卡住的。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>這台電腦正在使用「高」畫質。</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>這台電腦正在使用「流暢」畫質。</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>朗讀</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>每次體驗都從這個音量開始。設為 0 則開始時無聲。</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>最大音量</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>音量不會超過此值。設為 0 則沒有聲音，也不朗讀。</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>開始畫面的聲音</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>無人時也能聽到轉輪和窯的聲音。</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>聲音測試</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>這台電腦沒有執行聲音服務，因此沒有聲音。</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>以該音量播放一個音。</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>開放時間</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>展架螢幕旋轉</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>用於展示觀眾作品的第二個螢幕。</translation>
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
        <translation>語言</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>釉色</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>藏品</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>博物館名稱</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>顯示在開始畫面上。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>館徽</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>PNG、JPEG 或 SVG，需適合深色背景。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>移除館徽</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>強調色</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>深色會自動調亮，以便看清楚。</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>揉土</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>關閉後，體驗從拉坯開始。</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>上釉</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>關閉後，作品不上釉直接燒製。</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>裝飾</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>第二層釉、彩繪、邊飾和底款。</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>關閉後，新作品不再放進展示廳。</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>等待操作</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>這麼久無人觸碰，就詢問觀眾是否還在。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>等待回應</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>之後清空轉盤，留給下一位觀眾。</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>手工修坯</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>把手、蓋子、刻花，以及帶有這些的藏品。</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>傳統</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>一週</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>一個月</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>一年</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>觀眾做到哪一步</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>揉土</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>上釉</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>燒窯</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>體驗時間（分鐘）</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>釉色</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF和Excel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>全部備份</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>作品、設定、內容和統計，不含密碼。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>請開啟該備份的資料夾。不會刪除任何作品。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>匯入作品</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>作品的 JSON 檔，或存放這些檔案的資料夾。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>匯入內容</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>館方自備的釉色、供仿製的藏品和翻譯。</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>沒有這個編號的作品。</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>依編號匯出觀眾的作品</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>3D 列印檔、帶釉模型和明信片。</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>匯出展示廳，供另一個機台使用</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>不含已隱藏和已刪除的作品。要匯出紀念品，請在展示廳中勾選作品。</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>自動刪除舊作品？</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>精選作品會保留。刪除的作品在 30 個開機日內可以救回。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>待審（%L1）</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>展出中</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>精選</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隱藏</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已刪除</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>作品核准後才展出</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>關閉後，作品立即展出。無論開或關，作者都能憑編號查看。</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>作品多久後刪除</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>以開機日計：%L1 天</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>作品永久保留。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 天</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>團體</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>編號</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>仔細查看</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>恢復預設</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>將本頁設定恢復為預設值？</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 天</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 小時 %L2 分</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分鐘</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>展示廳</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>展項</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>陶土</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>館藏</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>螢幕和聲音</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>佇列</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>伺服器</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>連線正常</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>公開位址也正常。</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>未設定公開位址，觀眾不會看到 QR 碼。</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>等待上傳</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>等待下載</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>距上次連線</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>未設定伺服器，作品只儲存在本機。</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>作品收藏後會立即上傳。</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>立即重試</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>本機也會自動重試。等待期間作品不會遺失。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>傳送</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>伺服器或資料夾</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>使用者名稱或存取金鑰</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>密碼或私密金鑰</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>已儲存，不會顯示。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>公開位址</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>手機讀取這些檔案的位址。不填就沒有 QR 碼。</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>測試連線</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在測試…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>測試</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>還原此備份？</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>備份中的設定和內容將取代現有的。不會刪除任何作品。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作沒有成功</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>找不到完整的器物</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>自己畫</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>依編號尋找作品</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>本機</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題（%L1）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>已執行</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>距觀眾上次觸碰</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>觀眾使用時的每秒影格數</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>繪圖裝置</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>磁碟可用空間</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>工作人員密碼</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>重新啟動程式</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新啟動</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>結束程式</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>結束後，觀眾就能操作電腦上的其他內容。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>程式啟動以來未發生問題。</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>中控</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your clay</source>
        <translation>你的陶土</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>揉土</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>上釉</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>燒窯</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>珍藏</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>共享展廳不見了。所在的磁碟連接了嗎？要重新建立，請測試連線。</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>掃一掃，把作品帶回家。</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>作品還在等待上傳。先掃碼，稍後再開啟連結。</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>輸入</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>觸控點：%L1 · 卡住：%L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>每根手指都應有一個圓圈跟隨。紅圈表示五秒未動：若該處沒有手指，請清潔玻璃和邊框。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>未註明單位，長度已視為 %1。請檢查高度</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>不是圖片</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>不是可讀取的線繪圖</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>器足似乎被圖片邊緣截斷。請檢查輪廓</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>器物有些地方難以與背景區分。請檢查輪廓</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>沒有能與背景區分的器物。請使用單件完整器物的側視圖</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>只有器物的一部分，如殘片或一側器壁：沒有延伸到中軸線的器底</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>沒有完整的圓形器物：兩側不對稱，像是殘片或半件器物</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>不是可讀取的掃描模型（%1）</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>沒有表面。請將掃描結果儲存為網格模型</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>無法讀取這類檔案。請將表格儲存為 CSV 或 .xlsx，圖片儲存為 JPEG、PNG、SVG 或 PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>觀眾可以選用已勾選傳統的陶瓷種類、藏品、顏色和紋飾。</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>真實的生釉顏色</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>釉和彩料顯示為燒製前的真實樣子。孩子可能會感到困惑。</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>在這裡試試</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>高 %L1 公釐，寬 %L2 公釐</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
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
        <translation>放上轉盤</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>可朗讀</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>無法朗讀：語音服務沒有回應。</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>無法朗讀：語音服務沒有這種語言的聲音。</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>無法朗讀：缺少日文漢字詞典。</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>只能大致朗讀：母音靠猜測。</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>自有錄音：%L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聽</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>釉色</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊稜</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>積釉</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>圈足</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光澤</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>遮蓋胎色的程度</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>流釉程度</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>雲斑</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>開片</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>斑點</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>基礎</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>點一下照片即可取色。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基礎種類</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>從照片取色</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>保留其紋飾</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>薄口緣，如同瓷器</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>飽和度</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>明度</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>個人資料夾</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>本機</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>缺少字型 %1，%2 可能無法正常顯示。</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>現在不能用</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已選取</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language「%1」不是體驗站現有的語言，已改用英文</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo「%1」不是 content 資料夾中的圖片</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>共享：%1</translation>
    </message>
</context>
</TS>
