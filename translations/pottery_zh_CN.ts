<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
</context>
<context>
    <name>GalleryScreen</name>
    <message>
        <source>Saved pots</source>
        <translation>作品架</translation>
    </message>
    <message>
        <source>Touch a pot to put it back on the wheel.</source>
        <translation>点一件作品，把它放回转盘。</translation>
    </message>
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
        <source>Saved pot %1</source>
        <translation>第 %1 件作品</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>回到我的作品</translation>
    </message>
</context>
<context>
    <name>GlazeList</name>
    <message>
        <source>Bare clay</source>
        <translation>素胎</translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation>青釉</translation>
    </message>
    <message>
        <source>Jun blue</source>
        <translation>钧釉</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>铜红釉</translation>
    </message>
    <message>
        <source>Ding white</source>
        <translation>定窑白釉</translation>
    </message>
    <message>
        <source>Jian black</source>
        <translation>建窑黑釉</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Choose a glaze</source>
        <translation>选择釉色</translation>
    </message>
    <message>
        <source>Glaze is a thin coat of glass. It gives a pot its colour and keeps water in.</source>
        <translation>釉是一层薄薄的玻璃，让器物有颜色，也不渗水。</translation>
    </message>
    <message>
        <source>Back to the wheel</source>
        <translation>回到转盘</translation>
    </message>
    <message>
        <source>Save my pot</source>
        <translation>保存作品</translation>
    </message>
</context>
<context>
    <name>KeepScreen</name>
    <message>
        <source>Your pot is saved</source>
        <translation>作品已保存</translation>
    </message>
    <message>
        <source>It stands on the shelf with the others. Open it there whenever you like.</source>
        <translation>它已经摆上作品架，随时可以打开。</translation>
    </message>
    <message>
        <source>Saved pots</source>
        <translation>作品架</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>再做一件</translation>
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
        <source>Saved pots</source>
        <translation>作品架</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>上转盘</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>陶艺体验台</translation>
    </message>
    <message>
        <source>Onto the wheel</source>
        <translation>放上转盘</translation>
    </message>
    <message>
        <source>The clay is centred, and then opened from the middle.</source>
        <translation>先把泥扶正，再从中间开口。</translation>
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
        <source>Wall</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>litres</source>
        <translation>升</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>余泥</translation>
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
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>来自更新版本的程序（格式 %1；本程序最高支持 %2）</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>操作没有成功</translation>
    </message>
    <message>
        <source>The pot on the wheel has not changed.</source>
        <translation>转盘上的作品没有变化。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>RestartSheet</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>换一块泥重新开始？</translation>
    </message>
    <message>
        <source>No, go back</source>
        <translation>不，返回</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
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
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Saved pots</source>
        <translation>作品架</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>选择釉色</translation>
    </message>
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
</context>
</TS>
