<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>轻松操作</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>画面放低</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>不用拖动</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>关闭音效</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>小声一点</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>大声一点</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>必须是类似 %1 的地址</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>不能包含用户名或密码</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>已损坏、设有密码，或实际格式与文件名不符</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>解压后超过上限：%1 个文件、总计 %2 MB 或单个文件 %3 MB</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>超过上限：%1 行、%2 列或 %3 × 100 万个字符</translation>
    </message>
</context>
<context>
    <name>AttractScreen</name>
    <message>
        <source>Make a pot</source>
        <translation>来做一件陶器</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>点一下开始</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>揉泥、拉坯、施釉、烧窑。</translation>
    </message>
    <message>
        <source>陶艺</source>
        <translation>陶艺</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>这是一位观众在这里做的。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展厅</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>位于体验台自身的数据文件夹内</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>不是备份：没有 settings.json，也没有 pots 文件夹</translation>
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
            <numerusform>光圈在第%L1层，共%L2层，那里宽%Ln厘米。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>钴料</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>铁料</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>铜料</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白彩</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>细</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>粗</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>中</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>海绵</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>泼洒</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>倾斜</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>容量</translation>
    </message>
    <message>
        <source>L</source>
        <comment>litres</comment>
        <translation>升</translation>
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
        <translation>未填写图片文件名</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1 不在表格所在的文件夹中</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>有多个文件名为 %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>%1 毫米不是合理的高度</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 已存在</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>已导入 %1</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>体验台还没有本馆自备的内容。</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>缺少高度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>“%1”没有给出带单位的高度。请在单元格或表头中写上 mm 或 cm</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>没有填写图片文件名的列。请将该列的表头写为“image”</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>用拇指按住中间，给泥开口。</translation>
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
        <translation>没有这个编号的作品，再试一次吧。</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>请输入你拿到的编号。</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>本馆釉色</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>批量处理</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>添加藏品</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>添加品种</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>添加纹样</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>添加一件馆藏器物，供观众仿制。照片、线图、坐标表或 3D 扫描都可以。</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>以现有釉色或照片为基础，添加本馆自己的釉色。</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>从图片或本馆藏品的装饰中截取，添加边饰或印花。</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>从表格导入藏品</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>每件一行，写明高度和图片文件名。</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>全部传给另一台体验台</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>本馆自备的全部内容，存为一个文件。</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>从另一台体验台导入</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>现有内容会保留，同名的会被替换。</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>轻松操作</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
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
        <translation>服务器接收了文件，却无法读回。</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>它把网页作为下载文件发送，手机将无法显示。</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>它没有按脚本类型发送脚本，网页将没有 3D 视图。</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>服务器正常，但公开地址不可用。</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>服务器不删除文件，已隐藏的作品仍会公开。</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>没有密码的观众无法通过它读取服务器上的文件。</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Bare clay</source>
        <translation>素胎</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>不施釉，泥的颜色全由窑火决定。</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>青花</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>14 世纪初以来</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>江西景德镇</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>用钴料作画，罩上透明釉，烧成后呈蓝色。</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>郎窑红</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>约 1705—1712 年</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>红色来自铜。口沿的铜被烧去，留下一圈白边。</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>定窑</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>11 世纪</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>河北曲阳</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>白胎上罩透明釉，流釉聚成“泪痕”。</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>哥窑</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>宋或元</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>釉在冷却时开片，形成“金丝铁线”。</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>建窑兔毫</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>10—13 世纪</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>福建建阳</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>釉里的铁多得浮到表面，流成一丝丝细毫。</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>钧窑</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>宋至元</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>河南禹州</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>蓝色和天空一样来自光的散射，紫斑则来自铜。</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>龙泉青瓷</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>南宋至元</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>浙江</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>少量的铁，让厚厚的釉青翠如玉。</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>龙山黑陶</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>约公元前 2600—前 2000 年</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>山东</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>不施釉：烟里的碳渗入磨光的陶胎，使它变黑。</translation>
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
        <translation>含铁极少：釉薄处发白，积釉处泛青。</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>汝窑</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>北宋晚期</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>河南宝丰</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>微量的铁，烧出雨过天青的颜色。</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>唐三彩</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>7 世纪晚期至 8 世纪中期</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>河南巩义</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>铜的绿和铁的黄，在低温铅釉里交融流淌。</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>仰韶彩陶</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>约公元前 5000—前 3000 年</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>不施釉：用卵石磨光陶胎，再画上黑彩。</translation>
    </message>
    <message>
        <source>Double gourd</source>
        <translation>葫芦瓶</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>清康熙</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>葫芦多籽，寓意福禄双全、多子多孙。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>参照大都会艺术博物馆藏品 79.2.435 绘制</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>觚</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>陶工从古老的青铜酒器那里借来了这个器形。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>参照大都会艺术博物馆藏品 29.149.6 绘制</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>罐</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>明正德</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>家家都离不开罐子。肩部丰满，个子不高也很能装。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>参照大都会艺术博物馆藏品 1981.368.1 绘制</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>建盏</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>宋代</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>宋人把茶击拂出白沫，衬在黑盏里最好看。</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>参照克利夫兰艺术博物馆藏品 1948.206 绘制</translation>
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
        <translation>原是盛酒的器物，因口小只能插一枝梅花而得名。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>参照大都会艺术博物馆藏品 25.13 绘制</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>月亮罐</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>朝鲜半岛的陶工把两只大碗对接成一个罐，每一轮“月亮”都不完全圆。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>参照大都会艺术博物馆藏品 1979.413.1 绘制</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>吉州窑茶盏</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>南宋</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>口大身矮足小，像一顶倒过来的斗笠。</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>参照大都会艺术博物馆藏品 29.100.220 绘制</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>玉壶春瓶</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>垂腹让它站得稳，撇口让倒酒不滴洒。</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>参照大英博物馆藏品 1975,1028.3 绘制</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>花口盘</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>明代</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>先拉成圆形，再趁软把坯壁向里压五下，就成了花瓣。</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>参照菲茨威廉博物馆藏品 C.4-1953 绘制</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>执壶</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>希腊，约公元前 530 年</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>用手指把软软的口沿拉出流口，酒就能细细地倒出来。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>参照沃尔特斯艺术博物馆藏品 48.47 绘制</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>基里克斯杯</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>希腊，约公元前 450 年</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>客人斜躺在榻上用它喝酒。喝完，就用一只把手挂在墙上。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>参照沃尔特斯艺术博物馆藏品 48.90 绘制</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>盖罐</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>盖子下面有一圈子口伸进罐口，盖子就不会滑落。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>参照沃尔特斯艺术博物馆藏品 49.759 绘制</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>马克杯</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>法国，1864 年</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>有了把手，喝热饮就不烫手。把手要等坯稍干后再粘上。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>参照沃尔特斯艺术博物馆藏品 48.1874 绘制（放大）</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>双耳瓶</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>希腊，约公元前 480 年</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>它的希腊名字意思是“从两边提”，用来装酒或油。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>参照沃尔特斯艺术博物馆藏品 48.58 绘制</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>德国，1724—1725 年</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>壶嘴尖和壶口一样高。再低一点，装满的水就会流出来。</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>参照沃尔特斯艺术博物馆藏品 48.2781 绘制</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>鼎式炉</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>元代</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>三只足站得稳。它的样子来自古时架在火上的青铜鼎。</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>参照亚洲艺术博物馆藏品 B60P108 绘制</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>代尔夫特盘</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>荷兰，18 世纪</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>它看着像瓷器，白釉下面却是松软的陶胎。</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>典型器形，并非某一件藏品</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>盖瓶</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>这样的瓶子常排成一排，摆在柜顶或壁炉上。</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>长颈瓶</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>奥斯曼帝国，16 世纪</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>长长的瓶颈好握，倒出的水流也细。</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>伊兹尼克盘</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>画工在盘心画满花朵，仿佛在随风摇摆。</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>高丽梅瓶</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>朝鲜半岛，12—13 世纪</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>肩宽腰细，名字的意思是“梅花瓶”。</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>乐烧茶碗</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>日本，16 世纪晚期以来</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>它不完全圆，正好能捧在两只手里。</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>韦斯特瓦尔德执壶</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>德国，17 世纪</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>炻器不漏水，所以这样的壶被运往四面八方。</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>萨摩斯红陶碗</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>罗马高卢，1—2 世纪</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>一个模子反复做出同样的碗，摆上帝国各地的餐桌。</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>阿提卡黑绘陶</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>公元前 7 世纪晚期以来</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>希腊雅典</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>用烧后变黑的细泥浆画出人物，再在上面刻出线条。</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>磁州窑</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>11—14 世纪</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>河北及北方各地</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>剔去深色的化妆土，露出下面白色的一层。</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>代尔夫特陶</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>17—18 世纪</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>荷兰代尔夫特</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>锡让釉变白，遮住陶胎，再用钴料在上面作画。</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>伊兹尼克陶</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>16—17 世纪</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>奥斯曼帝国伊兹尼克</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>白地上用黑线勾边，填上鲜艳的颜色。红彩厚得能摸出来。</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>建窑油滴</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>偶尔，铁不流成细毫，而是聚成银色的小圆点。</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>乐烧</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>约 1580 年以来</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>日本京都</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>碗用手捏成，趁烧得通红时就从窑里取出。</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>阿提卡红绘陶</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>约公元前 530 年以来</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>把背景涂黑，人物留着陶泥本来的红色。</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>莱茵盐釉</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>16 世纪晚期以来</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>德国韦斯特瓦尔德</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>把盐撒进火里，盐的蒸气给坯罩上一层橘皮般的釉。</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>罗马萨摩斯红陶</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>1—3 世纪</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>罗马帝国高卢</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>把泥压进有花纹的模子做成碗，再蘸上细泥浆，烧得又红又亮。</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>高丽镶嵌青瓷</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>12—13 世纪</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>韩国康津、扶安</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>镶嵌就是在坯上刻出花纹，填入白泥和黑泥，再罩上釉。</translation>
    </message>
    <message>
        <source>China</source>
        <translation>中国</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>古希腊</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>日本</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>朝鲜半岛</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>荷兰</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>陶泥</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>奥斯曼帝国</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>石英泥</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>莱茵兰</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>罗马帝国</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>彩陶盆</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>约公元前4000至前3000年</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>花瓣不是画上去的，而是黑色图形之间露出的陶胎。</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>双耳壶</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>只有上半部画了花纹。把壶放在地上时，看到的正是这一部分。</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>弦纹瓶</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>每道凸棱上的釉都较薄，透出浅色的胎。</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>莲花温碗</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>碗里盛上热水，再把酒壶放进去保温。</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>瓜棱执壶</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>趁泥还软时在腹部压出凹槽，样子就像一个瓜。</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>三足罐</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>有三只脚，地面不平也不会摇晃。</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>高柄杯</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>最精致的真品几乎和蛋壳一样薄。</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>放在这里不会被读取。请移到 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>%2 中的“%1”没有对应项。请将其删除，或改用以下之一：%3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>不是翻译文件，或未按 %1 这样命名</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>这类文件用不上，请将其移走。</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>请将其重命名为 %1。</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>请将其另存为 CSV。</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>此文件不会被读取。%1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 排除了所有传统，已改为全部提供</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>如果内容是器物，请到“馆藏”添加。</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>如果是馆标，请到“展项”选择。如果是器物或纹样，请到“馆藏”添加。</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>请将其另存为 WAV 或 MP3。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>无法使用（%1）</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>在体验台运行期间被删除，正在重新创建</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>体验人次：%L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>单日最多：%L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>点选第一天和最后一天</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>整个月</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>不保存就离开？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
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
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>超过了 %1 个文件或 %2 层文件夹的上限</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>无法在此新建文件夹</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>是空文件</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>不是有效的 JSON（第 %1 行）</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>含有过大而无法读取的数字</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>必须是含 %1 项的列表</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>必须是含 %1 至 %2 项的列表</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>必须是 %1 至 %2 之间的数</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>必须是 %1 至 %2 之间的整数</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>必须是不超过 %1 字节的文本</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必须是以下之一：%1</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>来自更新版本的程序（格式 %1；本程序最高支持 %2）</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>含有无法读取的字符。请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>含有无法识别、因而未使用的键：%1。请检查拼写</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>第 %1 行有多余的逗号。请删除最后一项后面的逗号</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>第 %1 行有弯引号。请改用直引号（&quot;）</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>最后一天不能早于第一天，也不能晚于第一天100年以上。</translation>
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
        <translation>请插入 U 盘，或选择位置。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>用此文件夹</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>无法写入（%1）</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>程序发生内部错误（%1）。</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>还原焰</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>氧化焰</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>空气少，烟多。铁变青，铜变红。</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>空气足，火清。铁变褐，铜变绿。</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>入窑烧制</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>正在冷却</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>正在烧制</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>慢慢冷却，釉色就显出来了。</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>高温下，泥坯收缩，变得像石头一样硬。</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>窑里空气的多少，决定烧出的颜色。</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>这个品种只用一种火来烧。</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>窑温</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>烧成温度约</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>先让空气进窑，整件陶器都变红。</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>再关上通风口。在烟里，它全都变黑。</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>最后再通风。露胎的地方变红，亮的地方仍是黑色。</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>趁它烧得通红，用火钳夹出来。</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>把盐撒进窑里，盐的蒸气给坯上了釉。</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>打开窑门</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>添柴</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln摄氏度</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>第二层釉：%1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>千克</translation>
    </message>
    <message>
        <source>g</source>
        <translation>克</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gram(s)</source>
        <translation>
            <numerusform>%Ln克</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>本机名称</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>共用同一服务器的终端会列在这里。</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>上次联系：%1前。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>这台终端已不再使用了吗？</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>它将从列表中移除，其数据仍计入统计。</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>无法删除</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>找不到文件夹。所在的磁盘连接了吗？</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1。已将其移至 %2</translation>
    </message>
</context>
<context>
    <name>GalleryScreen</name>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>架子还空着，来做第一件吧。</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>较新的作品</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>较早的作品</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>回到我的作品</translation>
    </message>
    <message>
        <source>陈列</source>
        <translation>陈列</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展厅</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>观众已经做了 %Ln 件作品。点一件看看吧。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>找我的作品</translation>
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
        <translation>必须是“#7ba68d”这样的颜色</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>只能由字母 a 至 z、数字和连字符组成</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>含有超过 %1 kB 上限的釉料数据</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>id 已被 %1 使用</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>缺少 id。如果这是藏品的说明而不是釉色，请把它的轮廓文件放在同一位置：%1</translation>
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
        <source>Choose a glaze</source>
        <translation>选择釉色</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>蘸釉</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>彩绘</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>边饰</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>再蘸一层釉</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>画上花纹</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>加一圈边饰</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>留下底款</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>生釉像一层粉，进了窑才有颜色。</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>选第二种釉，再点器身，定下蘸到哪里。</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>手指按住不动能画一圈，上下移动能画波浪。</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>在器身上作画，在旁边拖动就能转动它。</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>选一种纹样，再点器身上想放的位置。</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>陶工会在器底留下记号，画一个你的吧。</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>去烧窑</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>看里面</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>画不下了。撤销几笔，或者去烧窑吧。</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>底款</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>把光圈移到想要的位置，再点“这里”。</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>这里</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>停下</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>转动</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>印花</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>印上图案</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>现在还干干的，进了窑才有光泽。</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>点一个图形来填色，或在器身上向上拖，涂满一圈。</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>点器身印上图案。加一根手指，就能缩放和转动它。</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>这个品种要用专门的泥，已经给你的作品换上了。</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>去掉纹样</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>恢复纹样</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>照着原作描</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>没有这个团体</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>作品%1正在等待审核，或尚未传到本机。</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>开始团体活动</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>现在本机收藏的作品会归入下面的团体。</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>期间收藏的作品归在一起，三小时后自动结束。</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>所有终端</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>团体%L1进行中</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>团体%L1</translation>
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
        <translation>结束</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>在所有终端上结束这个团体吗？</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>之后收藏的作品不再归入其中。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>老师扫码即可查看团体的全部作品。</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>打印页和压缩包</translation>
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
        <translation>叶子</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>把手</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>横耳</translation>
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
        <translation>壶嘴</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>流口</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>圆盖</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>平盖</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>高盖</translation>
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
        <translation>凹窝</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>花口</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>压扁</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>瓜棱</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>竖槽</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>划线</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>篦划</translation>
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
        <translation>壶嘴</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>盖子</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>器足</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>按压</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>刻花</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>装上把手</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>做个壶嘴</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>做个盖子</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>装上器足</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>按压坯壁</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>刻上花纹</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>从坯上向外画个圈再回来。把手可以拖动，也可以拉下来。</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>拉口沿做出流口，或从坯壁向外画出壶嘴。</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>点一下坯，加上盖子。再把盖面或盖钮向上提。</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>点一下坯，加上器足。向上提，足就变长。</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>选一种形状，或用手指按一按坯。</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>在坯上画一画。釉会积在刻痕里。</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>选好要加的东西，再用按钮移动它或改变大小。</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>不能再加了。撤销一些，或继续下一步。</translation>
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
        <translation>从器足到口沿，以毫米计，不含把手和盖子。</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>闭馆时休眠</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>触摸即可唤醒。本机时钟：%1</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>本机时钟有误，因此不会休眠：%1</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>这一天开馆</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>开馆时间</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>闭馆时间</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>所有开馆日都用这个时间</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>无法连接服务器。请检查网络和地址。</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>服务器没有及时响应。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>服务器的证书不受信任，或本机时钟不准。</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>连接失败（%1）。</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>这个地址不能用来存放作品。</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>服务器提示本机时钟不准。</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>服务器拒绝了用户名或密码。</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>服务器不接受这么大的文件。</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>服务器空间已满。</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>服务器已迁到其他地址。</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>服务器自身出了故障。</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>无法读取服务器的文件列表。</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>中控请求重启或关机，但被本机拒绝（%1）。</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>该地址的响应并非来自Exhibitera中控。</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Exhibitera中控地址</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>允许休眠和唤醒屏幕</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>允许重新读取设置和内容</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>允许重启电脑</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6不会向未开放端口的终端发送此命令。</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>允许关闭电脑</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>中控响应正常。</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>你还在吗？</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>点任意位置继续，否则转盘将在 %Ln 秒后清空。</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>我还在</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>按任意键或点一下屏幕即可继续。</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>正在处理，请勿拔出 U 盘。</translation>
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
        <translation>已复制：%L1 · 已存在：%L2 · 问题：%L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>这是你做的陶器</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>你的明信片</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>长按图片即可保存。</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>把它带走</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>用于 3D 打印</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>带釉色的 3D 模型</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>可在陶艺互动机上打开</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>如果无法下载，请在浏览器中打开本页。</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>L</source>
        <translation>升</translation>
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
        <translation>千克</translation>
    </message>
    <message>
        <source>g</source>
        <translation>克</translation>
    </message>
    <message>
        <source>Second glaze: %1</source>
        <translation>第二层釉：%1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>拖动或使用方向键来转动它。</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>从正面看</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>从背面看</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>从左侧看</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>从右侧看</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1，俯视</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1，仰视</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>放到你的桌上看看</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>保存明信片</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>一只细颈的高瓶</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>一只细颈的圆瓶</translation>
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
        <translation>一只圆罐</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>一只矮而宽的罐子</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>一只盘子</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>一只浅碗</translation>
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
        <translation>一件越往上越宽的器皿</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>一件器壁微微弯曲的器皿</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>一个把手</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>几个把手</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>壶嘴</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>流口</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>盖子</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>器足</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>按压过的器壁</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>刻花</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln厘米</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1，高%2，宽%3。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>它有%1。</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>揉泥</translation>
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
        <translation>烧制</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>体验人次</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>陶艺展项体验统计</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>所有终端</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>在终端上体验一轮计为一次，可能由多人共同完成。不保存任何观众信息。</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>观众做到哪一步</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>用时（分钟）</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>釉色</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>烧制作品</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>收藏作品</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>有体验的天数</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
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
        <translation>我们的作品</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>在展项上输入作品编号，就能再次看到它。</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>作品收藏后很快就会出现在这里。</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>选一件作品，可以转动查看并下载。</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>必须是 32 位十六进制数字</translation>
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
        <translation>瓷泥</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>炻器泥</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>红陶泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>揉一揉泥</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>揉好了！可以上转盘了。</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>按一按，推一推，把泥里的气泡赶出去。</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>上转盘</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>仿一件藏品</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>换一件藏品</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>按一按泥</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展厅</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
        <translation>来源</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>藏品编号</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>产地</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>外观的成因</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>未填写的语言会显示英文。</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>默认语言</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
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
        <translation>品种</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>显示原有装饰</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>由照片展开而成。</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>照片 %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>拍摄时绕器物转过的角度。</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>添加照片</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>从另一面拍摄的完整器物。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>陶艺体验台</translation>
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
        <translation>厘米</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>余泥</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>壁厚</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln毫米</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>无法用这部分生成纹样。请框选更醒目、不那么细长的部分。</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>不是体验台生成的纹样。请到“馆藏”的“纹样”添加</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>含有已损坏的纹样，或纹样过多而无法加载</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>超过了边饰和印花各 %1 种的上限</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>回纹</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>莲瓣纹</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>海水纹</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云纹</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>如意云头纹</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>蕉叶纹</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>缠枝花纹</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>钱纹</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>旋涡纹</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>网格纹</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>更多纹样</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>素色带</translation>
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
        <translation>龙</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>鲤鱼</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>莲花</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>凤凰</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>鱼藻纹</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>文人</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>缠枝牡丹纹</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>牡丹团花</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>剔花莲瓣纹</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>小鸟</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>瓶花</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>花环</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>跳跃的野兔</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>垂幔纹</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>荷兰风景</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>圆形风景</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>卷叶纹</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>东印度商船</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>滑冰的人</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>斜格纹</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>火焰郁金香</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>郁金香纹</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>海豚</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>希腊战士</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>常春藤纹</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>月桂冠</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>弹琴的人</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>希腊回纹</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>橄榄枝</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>莲花棕叶纹</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>棕叶纹</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光芒纹</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>赛跑的人</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>舌形纹</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>卷浪纹</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>花枝纹</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>盘心花束</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>绳纹</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>康乃馨</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>柏树</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>风信子</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>垂瓣纹</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>玫瑰</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>萨兹叶</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>鱼鳞纹</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>三角帆船</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>海浪礁石纹</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>刷毛纹</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>樱花</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>立鹤</translation>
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
        <translation>枫叶</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>千鸟</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>梅枝</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>跳跃的兔子</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>连环纹</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>光琳流水纹</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>青海波纹</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>童子攀枝纹</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>折枝菊</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云朵</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>飞鹤</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>千鹤纹</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>菊花纹</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>镶嵌回纹</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>镶嵌莲瓣纹</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>团鹤</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>卷草纹</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>柳树</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>云肩纹</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>大胡子</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盘纹</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>弦纹</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>花茎纹</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>竖槽</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>立狮</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>菱形纹</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>圆形纹章</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>橡树枝</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>团花</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>团花纹</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>雄鹿</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>联珠纹</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>野猪</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>鹰</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>垂花纹</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>瓜棱纹</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>角斗士</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>野兔</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>猎犬</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>狩猎纹</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>卵舌纹</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>葡萄叶</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>叶环纹</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花瓣纹</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>刻花莲纹</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>花卉云肩</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>变体莲瓣</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>剔花牡丹</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>庭园花鸟</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对决</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>乐师</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>花枝</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>群鹤</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>枝上团花</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>拱门与圆章</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>旋涡与网纹</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下边</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>纹样</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>选框</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>拖动以框选图案。</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>拖动以框选边饰的一个重复单元。</translation>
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
        <translation>边饰</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>算作彩绘的范围</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>彩绘与底色互换</translation>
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
        <translation>关闭</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>删除一位</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>受本页另一项设置限制，无法再调。</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>减少</translation>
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
        <translation>没有含 height 和 radius（或 diameter）两列的表头，单位可为 mm、cm、m 或 in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>“%1”列的单元格为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>“%2”列的“%1”不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>“%1”的小数点符号与前面的数字不同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>“%2”列的“%1”不是合理的长度</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>有两列同名</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>只有一列注明了单位，请两列都注明</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>超过了 %1 行的上限</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>数字比列多；若以逗号作小数点，请用分号分列</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>需要从足到口的数据，至少两个高度</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>高度出现折返；请只按顺序列出外壁</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>轮廓高 %1 毫米，而器物须在 %2 至 %3 毫米之间；请指定高度</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>半径达到 %1 毫米，超过了 %2 的上限</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>其中的点不在穿过器物的同一竖直平面上</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>未注明各列的含义。请将表头写为 height 和 radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>是残片的剖面：没有延伸到器物中轴线的器底</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>只有一侧器壁，且未注明器物中轴线的位置</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>有 %1 列数字，因此不是单件完整器物的轮廓</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>不是纯文本表格。要使用图片、工作簿或扫描模型，请先提取轮廓</translation>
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
        <translation>从图片无法得知高度。</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>白点的位置</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>白点处的宽度</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>降低或抬高这一端</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>白点在器足或口沿时可用。</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤销上一次更改</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>藏品“%1”使用了这个品种。请先为它另选一个。</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>此项未向观众提供。请查看“展项”：它本身、其品种所属的传统或“手工修坯”已关闭。</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>顺序前移</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>顺序后移</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>截取纹样</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>观众的作品保持不变。</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>双把手</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>横耳</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>尺寸为 %1 × %2 像素，过大而无法加载。请将其缩小</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>不是可读取的图片（%1）</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>高将为 %1 毫米、宽 %2 毫米，而转盘做不出小于 %3 × %4 毫米的作品。如果数值单位是厘米，请在表头写上 cm</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>必须是同一文件夹中 .jpg 文件的名称</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>缺少其图片 %1</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>不能与器足位置相同</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>为了放上转盘，已缩小到原来的 %L1%。</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware“%1”不是现有的釉色。请使用以下之一：%2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试做</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>拖动线条修正不准之处，并把圆形控制点拖到器足和器口的中心。</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>拖动可以旋转。</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>影子陶工来试做</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>所用工具与观众相同。</translation>
    </message>
</context>
<context>
    <name>PiecesScreen</name>
    <message>
        <source>Copy a piece</source>
        <translation>仿一件藏品</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>点一件藏品，看看它的故事。</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>更多藏品</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>自己设计</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>就仿这件</translation>
    </message>
    <message>
        <source>仿古</source>
        <translation>仿古</translation>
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
        <translation>红彩</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿彩</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>松石蓝</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄彩</translation>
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
        <translation>剔划</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>涂蜡</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>密码须为 %1 至 %2 位数字。</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>两次输入不一致，请重新设置。</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>密码不正确。</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>工作人员专用</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>没有可用的密码。请在本机用此命令设置：%1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>密码错误，请 %L1 秒后再试。</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>请输入密码。</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>请再输入一次。</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>请输入 4 至 12 位数字。</translation>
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
        <translation>横移</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>变大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>变小</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>转动</translation>
    </message>
</context>
<context>
    <name>PlinthScreen</name>
    <message>
        <source>Out of the kiln</source>
        <translation>出窑啦</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>拖动可以旋转和倾斜，两指张开可以放大。</translation>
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
        <source>Closer</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>看里面</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>看器底</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>右边是你的作品，它在窑里缩小了一些。</translation>
    </message>
    <message>
        <source>珍藏</source>
        <translation>珍藏</translation>
    </message>
    <message>
        <source>From the gallery</source>
        <translation>展厅里的作品</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>作品收藏好了</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>记下这个编号，下次来就能找回你的作品。</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>点按钮可以放大、看里面或看器底。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>展厅</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>用这个器形做</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>盖子</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>难得的窑变！</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>你的编号是</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>敲一敲</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must be at height 0</source>
        <translation>高度必须为 0</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>高度至少须为 %1 毫米</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>必须高于前一个点</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>超过了此轮廓所能容纳的 %1 毫米</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>少于器物所用的 %1 毫升泥</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>是 JSON，但不是作品文件</translation>
    </message>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>必须是成对的数字</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>超过了 %1 个点或 %2 圈边饰的上限</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>必须比前一个点离器壁更远</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>来自更新版本的程序（用到了“%1”）</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>超过上限：把手和壶嘴共 %1 个、壶嘴 %2 个、变形 %3 处或刻花 %4 笔</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>长度不得超过 %1 毫米</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>总和不得超过 %1</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>必须为每个点各提供一个数字</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>超过了 %1 个印花的上限</translation>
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
        <translation>俯视</translation>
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
        <translation>这里没有作品。</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>全选本页</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>取消精选</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>展出</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>设为精选</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>删除勾选的 %L1 件作品？</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>删除的作品在 30 个开机日内可以恢复。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>供人仿制</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>为这件供观众仿制的藏品命名</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>导出纪念品</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>操作没有成功</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>你的作品没有变化。请告诉工作人员。</translation>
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
        <translation>无法打开，因为未安装 %1</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>无法读取：文件已损坏，或所需内存过多</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>读取时间超过了 %1 秒的上限</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>必须放在以其语言命名的文件夹中，例如 %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>没有可播放的声音。请将其另存为 WAV 或 MP3。</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>超过了 %1 分钟</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>去掉</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>未在运行。</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>已失去联系。</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>其时钟比本机快。</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>磁盘快满了。</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>上传失败：%1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>另一台终端是本机的副本。请在其中一台上删除%1并重启。</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>超过了%1台终端的上限</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>区域 %1 有误：存储桶位于 %2。请在地址中填写该区域，或在地址后加上 %3。</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>区域 %1 有误。请在地址中填写存储桶所在的区域。</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>必须是 %1 这样的颜色</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>必须是最多含 %1 个键的 JSON 对象</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1。已改用默认值</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 与其他泥料设置冲突，已改用 %2</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>必须是%1这样的时间，或%2</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>正在使用上次正常的设置，并已暂停删除旧作品。</translation>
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
        <translation>海绵</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>向外拉变宽，向里推变窄，向上提就变高。</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>指尖只推动窄窄一圈，适合做颈、口沿和弦纹。</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>木刮板能做出笔直的斜壁和利落的折角。</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>上下轻擦，抹平凹凸。</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>坯壁不能再薄了。把它压低或收窄，或者换一块更大的泥。</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>再宽，坯壁就要塌了。</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>再窄，口就要合上了。</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>再高，就要倒了。</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>再矮，就不成器了。</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>塑造器形</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>选择釉色</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>就算是我，也只能做到这么像了！</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>把光圈移到想改的位置，再把那里变宽或变窄。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>抹平</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>变宽</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>变窄</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>变高</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>变矮</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>换一件藏品</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>仿一件藏品</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>去烧窑</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>用手指沿着亮线，从底描到口。</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>手指在坯旁向上画，坯壁就跟着走。</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>向上提，坯壁变薄；向下压，坯壁变厚。</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>把口沿向外翻下，或向里收，再选唇形。</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>在坯底来回刮，修出圈足。</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>噗！陶工都遇到过。可以撤销，也可以留着。</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>小心！坯壁快撑不住了。</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>现在，太薄、太高或太宽的坯会塌。</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>把手和装饰</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>描线</translation>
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
        <translation>内收</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>变薄</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>上翘</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>变厚</translation>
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
        <translation>口沿</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>圈足</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆唇</translation>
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
        <translation>卷唇</translation>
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
        <translation>工作人员已隐藏或删除这件作品。可在互动机上重新展出。</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>换一块泥重新开始？</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>把你的作品放进展厅？</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>其他观众也能看到它。不会保存你的任何个人信息。</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>收藏作品</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>工作人员看过后，其他观众就能看到它。不会保存你的任何个人信息。</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>这是你的作品吗？</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>设备刚刚重新启动，但作品没有丢失。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>继续制作</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>观众可以选用已勾选的项目。</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>新鲜出窑！</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>观众们的作品</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>做一件陶器，它就会摆在这里。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>朗读已打开。用左右方向键选按钮，按确认键按下它。按朗读键可以全部再听一遍。</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>朗读已打开。点一下说明文字，可以再听一遍。</translation>
    </message>
</context>
<context>
    <name>StaffClay</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 毫米</translation>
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
        <translation>限度</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>泥块</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设方案</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>一次设好本页各项。</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>幼儿</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精细</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>默认泥料</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>瓷泥</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>炻器泥</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>红陶泥</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>100% 时，泥会紧跟手指。</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>手的影响范围</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>上下各有多少层跟着动。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>中号泥块开口后的圆筒半径。</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>层数越多，器身越高，细节越精细。</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>每层高度</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>圆周面数</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>越多越圆。电脑较慢时可调少。</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>最小半径</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>最大半径</translation>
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
        <translation>薄到这里，就难再拉大。</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>最大壁厚</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>多出的泥先存着，器身变大时再用。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬度</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>泥块回弹的快慢。</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /秒²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>减震</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>晃动多快停下。</translation>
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
        <translation>坯体可以塌</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>塌之前总会先摇晃。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>观众自选</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>高画质需要显卡。</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>流畅</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>高</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>屏幕尺寸</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>对角线长度，用于保证按钮至少宽 15 毫米。</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1 英寸</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>顺时针，触控方向随之旋转。</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>触摸测试</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>显示所有触点，并标出卡住的。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>这台电脑正在使用“高”画质。</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>这台电脑正在使用“流畅”画质。</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>每次体验都从这个音量开始。设为 0 则开始时无声。</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>最大音量</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>音量不会超过此值。设为 0 则没有声音，也不朗读。</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>开始画面的声音</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>无人时也能听到转轮和窑的声音。</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>声音测试</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>这台电脑没有运行声音服务，因此没有声音。</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>以该音量播放一个音。</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>开放时间</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>展架屏幕旋转</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>用于展示观众作品的第二块屏幕。</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>博物馆</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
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
        <translation>博物馆名称</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>显示在开始画面上。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>馆标</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>PNG、JPEG 或 SVG，需适合深色背景。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>移除馆标</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>强调色</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>深色会自动调亮，以便看清。</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>关闭后，体验从拉坯开始。</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>关闭后，作品不施釉直接烧制。</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>第二层釉、彩绘、边饰和底款。</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>关闭后，新作品不再进入展厅。</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>等待操作</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>这么久无人触摸，就询问观众是否还在。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>等待回应</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>之后清空转盘，留给下一位观众。</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>手工修坯</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>把手、盖子、刻花，以及带有这些的藏品。</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>传统</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>一个月</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>一年</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>观众做到哪一步</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>用时（分钟）</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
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
        <translation>全部备份</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>作品、设置、内容和统计，不含密码。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>请打开该备份的文件夹。不会删除任何作品。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>导入作品</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>作品的 JSON 文件，或存放它们的文件夹。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>导入内容</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>本馆自备的釉色、供仿制的藏品和翻译。</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>没有这个编号的作品。</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>按编号导出观众的作品</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>3D 打印文件、带釉模型和明信片。</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>导出展厅，供另一台终端使用</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>不含已隐藏和已删除的作品。要导出纪念品，请在展厅中勾选作品。</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>自动删除旧作品？</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>精选作品会保留。删除的作品在 30 个开机日内可以恢复。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>待审（%L1）</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>展出中</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>精选</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>作品审核通过后才展出</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>关闭后，作品立即展出。无论开关，作者都能凭编号查看。</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>作品多久后删除</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>按开机日计：%L1 天</translation>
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
        <translation>团体</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>仔细查看</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>将本页设置恢复为默认值？</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 天</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 小时 %L2 分</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分钟</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>展厅</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>展项</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>泥料</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>馆藏</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>屏幕和声音</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>连接正常</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>公开地址也正常。</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>未设置公开地址，观众不会看到二维码。</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>等待上传</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>等待下载</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>距上次连接</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>未设置服务器，作品只保存在本机。</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>作品收藏后会立即上传。</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>本机也会自动重试。等待期间作品不会丢失。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>服务器或文件夹</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>用户名或访问密钥</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>密码或私有密钥</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>已保存，不会显示。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>公开地址</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>手机读取这些文件的地址。不填则没有二维码。</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>恢复此备份？</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>备份中的设置和内容将替换现有的。不会删除任何作品。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作没有成功</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>未找到完整的器物</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>自己画</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>按编号查找作品</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>距观众上次触摸</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>观众使用时的每秒帧数</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>绘图设备</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>磁盘可用空间</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>工作人员密码</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>重启程序</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>退出程序</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>退出后，观众就能操作电脑上的其他内容。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>程序启动以来未出现问题。</translation>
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
        <translation>你的泥坯</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Shape</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>珍藏</translation>
    </message>
    <message>
        <source>Knead</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>烧窑</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>共享展厅不见了。所在的磁盘连接了吗？要重新建立，请测试连接。</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>扫一扫，把作品带回家。</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>作品还在等待上传。先扫码，稍后再打开链接。</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>输入</translation>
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
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>触点：%L1 · 卡住：%L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>每根手指都应有一个圆圈跟随。红圈表示五秒未动：若那里没有手指，请清洁玻璃和边框。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>未注明单位，长度已按 %1 处理。请检查高度</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>不是图片</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>不是可读取的线图</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>器足似乎被图片边缘截断。请检查轮廓</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>器物有些地方难以与背景区分。请检查轮廓</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>没有能与背景区分开的器物。请使用单件完整器物的侧视图</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>只有器物的一部分，如残片或一侧器壁：没有延伸到中轴线的器底</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>没有完整的圆形器物：两侧不对称，像是残片或半件器物</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>不是可读取的扫描模型（%1）</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>没有表面。请将扫描结果保存为网格模型</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>无法读取此类文件。请将表格保存为 CSV 或 .xlsx，图片保存为 JPEG、PNG、SVG 或 PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>观众可以选用已勾选传统的陶瓷品种、藏品、颜色和纹样。</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>真实的生釉颜色</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>釉和彩料显示为烧制前的真实样子。孩子可能会感到困惑。</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>在这里试试</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>高 %L1 毫米，宽 %L2 毫米</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
</context>
<context>
    <name>Visit</name>
    <message>
        <source>Onto the wheel</source>
        <translation>放上转盘</translation>
    </message>
    <message>
        <source>定中</source>
        <translation>定中</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>可朗读</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>无法朗读：语音服务没有响应。</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>无法朗读：语音服务没有这种语言的声音。</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>无法朗读：缺少日文汉字词典。</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>只能大致朗读：元音靠猜测。</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>自有录音：%L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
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
        <translation>边棱</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>积釉</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>圈足</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光泽</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>遮盖胎色的程度</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>流釉程度</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>云斑</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>开片</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>点一下照片即可取色。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基础品种</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>从照片取色</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>保留其纹样</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>薄口沿，如同瓷器</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>饱和度</translation>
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
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>本机</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>缺少字体 %1，%2 可能显示不正常。</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>现在不能用</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language“%1”不是体验台现有的语言，已改用英语</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo“%1”不是 content 文件夹中的图片</translation>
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
