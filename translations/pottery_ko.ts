<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>더 편하게</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>큰 글씨</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>화면 낮추기</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>버튼으로만</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>소리 내어 읽기</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>효과음 끄기</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>소리 작게</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>소리 크게</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>%1 형식의 주소여야 합니다</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>사용자 이름이나 비밀번호를 포함하면 안 됩니다</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>손상되었거나, 비밀번호로 잠겨 있거나, 파일 이름과 형식이 다릅니다</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>압축을 풀면 한도(파일 %1개, 전체 %2MB, 파일당 %3MB)를 넘습니다</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>한도(%1행, %2열, %3×100만 자)를 넘습니다</translation>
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
        <translation>도자기 만들기</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>반죽하고, 빚고, 유약을 입혀 구워요.</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>관람객이 여기서 만들었어요.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>전시실</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>눌러서 시작하세요</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>키오스크 자체의 데이터 폴더 안에 있습니다</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>백업이 아닙니다. settings.json과 pots 폴더가 없습니다</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>고리 위로</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>고리 아래로</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>고리는 %L2단 중 %L1단에 있어요. 그곳의 너비는 %Ln센티미터예요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>코발트</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>철</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>구리</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>가는 붓</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>중간 붓</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>굵은 붓</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>붓</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>스펀지</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>뿌리기</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>기울기</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>용량</translation>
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
            <numerusform>%Ln밀리리터</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>이미지 파일 이름이 없습니다</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>표가 있는 폴더에 %1 파일이 없습니다</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>이름이 %1인 파일이 여러 개 있습니다</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>%1mm는 가능한 높이가 아닙니다</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 항목은 이미 있습니다</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>%1 항목을 가져왔습니다</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>이 키오스크에는 직접 추가한 콘텐츠가 아직 없습니다.</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>높이가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>&quot;%1&quot; 값에는 단위가 있는 높이가 없습니다. 칸이나 머리글에 mm 또는 cm를 적으세요</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>이미지 파일 이름을 적은 열이 없습니다. 그 열의 머리글을 &quot;image&quot;로 적으세요</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>엄지로 가운데를 눌러 구멍을 내 보세요.</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Find my pot</source>
        <translation>내 작품 찾기</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>그 번호의 작품이 없어요. 다시 입력해 보세요.</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>받은 번호를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>우리 박물관 유약</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>도자기</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>무늬</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>한꺼번에</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>유물 추가</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>도자기 추가</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>무늬 추가</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>관람객이 따라 만들 소장품을 추가하세요. 사진, 도면, 좌표 표, 3D 스캔 중 하나면 됩니다.</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>기존 유약이나 사진을 바탕으로 새 유약을 추가하세요.</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>이미지나 직접 추가한 유물의 장식에서 띠무늬나 도장을 따와 추가하세요.</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>스프레드시트로 유물 추가</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>한 행에 하나씩, 높이와 이미지 파일 이름을 적습니다.</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>다른 키오스크로 모두 보내기</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>직접 추가한 모든 콘텐츠를 파일 하나에 담습니다.</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>다른 키오스크에서 가져오기</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>기존 콘텐츠는 남고, 이름이 같은 것만 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>더 편하게</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>서버가 파일을 받았지만 돌려주지 않았습니다.</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>페이지를 다운로드 파일로 보내므로 휴대폰에 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>스크립트를 스크립트 형식으로 보내지 않으므로 페이지에 3D 보기가 나오지 않습니다.</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>서버는 정상이지만 공개 주소가 작동하지 않습니다.</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>서버가 파일을 삭제하지 않으므로 숨긴 작품이 계속 공개됩니다.</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>비밀번호가 없는 관람객은 서버의 파일을 읽을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>표주박 모양 병</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>청나라 강희 연간</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>씨가 가득한 표주박처럼 복을 많이 받고 자손이 번성하라는 뜻이에요.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>메트로폴리탄 미술관 소장품 79.2.435 참고</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>고(觚) 모양 병</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>도공들이 아주 먼 옛날의 청동 술잔에서 빌려 온 모양이에요.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>메트로폴리탄 미술관 소장품 29.149.6 참고</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>작은 항아리</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>명나라 정덕 연간</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>항아리는 집집마다 필요했어요. 어깨가 불룩하면 같은 높이라도 더 많이 담겨요.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>메트로폴리탄 미술관 소장품 1981.368.1 참고</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>건요 찻사발</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>송나라</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>차를 저어 낸 하얀 거품은 검은 사발에서 가장 돋보였어요.</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>클리블랜드 미술관 소장품 1948.206 참고</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>매병</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>명나라 초기</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>술을 담던 병이에요. 입이 좁아 매화 한 가지만 꽂을 수 있다고 붙은 이름이에요.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>메트로폴리탄 미술관 소장품 25.13 참고</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>달항아리</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>한국의 도공들은 큰 사발 둘을 위아래로 맞붙였어요. 그래서 달마다 둥근 모양이 조금씩 달라요.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>메트로폴리탄 미술관 소장품 1979.413.1 참고</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>길주요 찻사발</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>남송</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>작은 굽 위로 낮고 넓게 벌어져, 뒤집어 놓은 삿갓 같아요.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>메트로폴리탄 미술관 소장품 29.100.220 참고</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>옥호춘병</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>아랫배가 불룩해 잘 넘어지지 않고, 입이 벌어져 술을 흘리지 않고 따라요.</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>영국박물관 소장품 1975,1028.3 참고</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>유약 없이</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>유약 없이 불만으로 흙에 빛깔을 내요.</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>청화백자</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>14세기 초부터</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>중국 장시성 징더전</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>코발트로 그린 그림이 투명한 유약 아래에서 파랗게 변해요.</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>동홍유</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>1705~1712년경</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>구리가 붉은빛을 내요. 입 둘레는 구리가 날아가 하얗게 남아요.</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>정요 백자</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>11세기</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>중국 허베이성 취양</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>흰 흙에 입힌 투명한 유약이 흘러 ‘눈물 자국’을 남겨요.</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>가요 자기</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>송나라 또는 원나라</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>유약이 식으며 갈라져 철사와 금실 같은 무늬가 생겨요.</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>건요 토끼털 무늬</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>10~13세기</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>중국 푸젠성 젠양</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>철이 아주 많아서 겉으로 떠올라 가는 줄무늬로 흘러내려요.</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>균요 자기</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>송나라~원나라</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>중국 허난성 위저우</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>하늘처럼 빛이 흩어져서 파랗게 보여요. 보랏빛은 구리가 내요.</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>용천요 청자</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>남송과 원나라</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>중국 저장성</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>철이 조금 들어 있어 두꺼운 유약이 옥처럼 푸르러져요.</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>룽산 흑도</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>기원전 2600~2000년경</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>중국 산둥성</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>유약 없이, 반들반들 문지른 흙에 연기의 검은 탄소가 스며들어요.</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>청백자</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>송나라와 원나라</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>철이 거의 없어 유약이 얇은 곳은 희고, 고인 곳은 푸르러요.</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>여요 청자</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>북송 말기</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>중국 허난성 바오펑</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>아주 적은 철이 비 갠 뒤의 하늘빛을 내요.</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>당삼채</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>7세기 말~8세기 중엽</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>중국 허난성 궁이</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>구리의 초록빛과 철의 호박빛이 잘 녹는 납 유약 속에서 어우러져요.</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>양사오 채도</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>기원전 5000~3000년경</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>유약 없이, 조약돌로 문질러 윤을 내고 검은 무늬를 그려요.</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>꽃 모양 접시</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>명나라</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>물레로 둥글게 빚은 뒤, 무른 벽을 다섯 번 눌러 꽃잎을 만들었어요.</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>피츠윌리엄 박물관 소장품 C.4-1953 참고</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>주자</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>그리스, 기원전 530년경</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>포도주가 가늘게 흘러나오도록 무른 입을 손가락으로 당겨 귀때를 만들었어요.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>월터스 미술관 소장품 48.47 참고</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>킬릭스</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>그리스, 기원전 450년경</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>긴 의자에 누운 손님들이 쓰던 포도주잔이에요. 쓰고 나면 한쪽 손잡이로 벽에 걸었어요.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>월터스 미술관 소장품 48.90 참고</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>뚜껑 항아리</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>뚜껑 밑의 고리가 입 안에 쏙 들어가서 미끄러지지 않아요.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>월터스 미술관 소장품 49.759 참고</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>머그잔</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>프랑스, 1864년</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>손잡이가 있어 뜨거운 음료도 들 수 있어요. 그릇이 조금 굳었을 때 붙여요.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>월터스 미술관 소장품 48.1874 참고(확대)</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>암포라</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>그리스, 기원전 480년경</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>이름은 ‘양쪽에서 들고 나른다’는 뜻이에요. 포도주나 기름을 담았어요.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>월터스 미술관 소장품 48.58 참고</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>찻주전자</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>독일, 1724~1725년</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>물대 끝은 입과 높이가 같아요. 더 낮으면 가득 채웠을 때 물이 넘쳐요.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>월터스 미술관 소장품 48.2781 참고</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>세발 향로</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>원나라</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>발이 셋이면 흔들리지 않아요. 옛날 불 위에 놓던 청동 솥에서 온 모양이에요.</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>아시아 미술관 소장품 B60P108 참고</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>델프트 접시</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>네덜란드, 18세기</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>자기처럼 보이지만, 흰 유약 아래는 무른 도기예요.</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>특정 유물이 아닌 대표적인 모양</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>뚜껑 꽃병</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>이런 꽃병은 장식장이나 벽난로 위에 나란히 놓았어요.</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>목이 긴 병</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>오스만 제국, 16세기</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>목이 길어 잡기 쉽고, 물줄기도 가늘게 나와요.</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>이즈니크 접시</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>바람에 살랑이는 듯한 꽃을 한가운데 가득 그렸어요.</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>고려 매병</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>한국, 12~13세기</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>어깨는 넓고 허리는 잘록해요. 이름은 ‘매화 병’이라는 뜻이에요.</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>라쿠 찻사발</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>일본, 16세기 말부터</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>아주 둥글지는 않고, 두 손에 폭 안기도록 만들었어요.</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>베스터발트 주자</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>독일, 17세기</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>석기는 물이 새지 않아서, 이런 주자가 먼 곳까지 실려 갔어요.</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>시길라타 사발</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>로마령 갈리아, 1~2세기</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>틀 하나로 똑같은 사발을 계속 찍어 내 제국 곳곳의 식탁에 올렸어요.</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>아티카 흑화식 도기</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>기원전 7세기 말부터</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>그리스 아테네</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>구우면 검어지는 고운 흙물로 인물을 그리고, 선은 긁어서 새겨요.</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>자주요 자기</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>11~14세기</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>중국 허베이성과 북부 지방</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>검은 화장토를 긁어내어 그 밑의 흰 화장토를 드러내요.</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>델프트 도기</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>17~18세기</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>네덜란드 델프트</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>주석이 유약을 하얗게 만들어 흙빛을 가려요. 그 위에 코발트로 그려요.</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>이즈니크 도기</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>16~17세기</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>오스만 제국 이즈니크</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>흰 바탕에 선명한 색을 칠하고 검은 선을 둘러요. 빨강은 만져질 만큼 도톰해요.</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>건요 기름방울 무늬</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>가끔은 철이 줄무늬 대신 은빛 방울로 맺혀요.</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>라쿠 도기</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>1580년경부터</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>일본 교토</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>손으로 빚은 사발을 벌겋게 달아올라 있을 때 가마에서 꺼내요.</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>아티카 적화식 도기</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>기원전 530년경부터</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>바탕을 검게 칠하고, 인물은 흙의 붉은빛 그대로 남겨요.</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>라인 소금 유약</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>16세기 말부터</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>독일 베스터발트</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>불 속에 소금을 뿌려요. 그 증기가 흙에 귤껍질 같은 유약을 입혀요.</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>로마 테라 시길라타</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>1~3세기</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>로마 제국 갈리아</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>무늬 틀에 눌러 사발을 만들고, 구우면 붉게 윤이 나는 고운 흙물에 담가요.</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>고려 상감청자</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>12~13세기</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>한국 강진과 부안</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>상감은 흙에 무늬를 새기고 흰 흙과 검은 흙을 메운 뒤 유약을 입히는 방법이에요.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>중국</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>고대 그리스</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>일본</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>한국</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>네덜란드</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>도기토</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>오스만 제국</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>석영토</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>라인란트</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>로마 제국</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>채색 토기 대접</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>기원전 4000~3000년경</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>꽃잎은 그린 것이 아니에요. 검은 무늬 사이에 남은 흙빛이에요.</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>두 귀 항아리</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>윗부분에만 그림이 있어요. 항아리를 땅에 놓았을 때 보이는 곳이에요.</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>돋을띠무늬 병</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>띠 위에서는 유약이 얇아져 밝은 흙이 비쳐 보여요.</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>연꽃 모양 사발</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>뜨거운 물을 붓고 술 주전자를 담가 따뜻하게 데웠어요.</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>참외 모양 주전자</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>흙이 부드러울 때 옆면을 눌러 참외처럼 만들었어요.</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>세 발 항아리</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>발이 세 개면 울퉁불퉁한 바닥에서도 흔들리지 않아요.</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>굽다리 잔</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>가장 뛰어난 진품은 거의 달걀 껍데기만큼 얇아요.</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>이 위치에서는 읽지 않습니다. %1 폴더로 옮기세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>%2의 &quot;%1&quot;에 해당하는 항목이 없습니다. 지우거나 다음 중 하나를 사용하세요: %3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>%1 같은 이름의 번역 파일이 아닙니다</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>이런 종류의 파일은 쓰이지 않으므로 빼 주세요.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>이름을 %1(으)로 바꾸세요.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>이 파일은 어디에서도 읽지 않습니다. %1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 설정대로는 남는 전통이 없어 모두 제공합니다</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>그릇 자료라면 ‘소장품’에서 추가하세요.</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>로고라면 ‘체험 구성’에서 선택하세요. 그릇이나 무늬라면 ‘소장품’에서 추가하세요.</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>WAV나 MP3로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>사용할 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>키오스크 실행 중에 삭제되어 다시 만들고 있습니다</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>체험: %L1회</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>하루 최다: %L1회</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>첫날과 마지막 날을 누르세요</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>한 달 전체</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>저장하지 않고 나갈까요?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중단했습니다.</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>한도인 파일 %1개 또는 폴더 깊이 %2단계를 넘습니다</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>여기에는 폴더를 만들 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>비어 있습니다</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>중첩 깊이가 한도인 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>중간에 끊겨 있습니다</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>올바른 JSON이 아닙니다(%1행)</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>너무 커서 읽을 수 없는 숫자가 있습니다</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>더 새로운 버전의 프로그램에서 만들었습니다(형식 %1, 이 버전은 %2까지 지원)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 항목이 없습니다</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>항목이 %1개인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>항목이 %1~%2개인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 숫자여야 합니다</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 정수여야 합니다</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>%1바이트 이하의 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>다음 중 하나여야 합니다: %1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>읽을 수 없는 문자가 있습니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>알 수 없어 사용되지 않는 키가 있습니다: %1. 철자를 확인하세요</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>%1행에 불필요한 쉼표가 있습니다. 마지막 항목 뒤의 쉼표를 지우세요</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>%1행에 둥근 따옴표가 있습니다. 곧은 따옴표(&quot;)로 바꾸세요</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>마지막 날은 첫날부터 100년 이내여야 합니다.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>USB 메모리를 꽂거나 위치를 고르세요.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>이 폴더 사용</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>크기가 한도인 %1MB를 넘습니다</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>쓸 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>프로그램 내부 오류가 발생했습니다(%1).</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>연기 나는 불</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>맑은 불</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>공기가 적은 ‘환원’ 불이에요. 철은 초록색, 구리는 붉은색이 돼요.</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>공기가 넉넉한 ‘산화’ 불이에요. 철은 갈색, 구리는 초록색이 돼요.</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>가마에 구워요</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>식히는 중</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>굽는 중</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>그릇이 식으면서 빛깔이 나타나요.</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>뜨거운 불 속에서 흙은 줄어들고 돌처럼 단단해져요.</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>가마 속 공기가 빛깔을 정해요.</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>이 도자기는 한 가지 불로만 구워요.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>온도</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>굽는 온도(약)</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>불 지피기</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>먼저 공기를 넣어요. 그릇 전체가 붉어져요.</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>다음엔 바람구멍을 막아요. 연기 속에서 모두 검어져요.</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>끝으로 다시 공기를 넣어요. 맨흙은 붉어지고, 윤나는 곳은 검게 남아요.</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>벌겋게 달아올라 있을 때 집게로 꺼내요.</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>소금을 뿌려요. 그 증기가 흙에 유약을 입혀요.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>문 열기</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>장작 넣기</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>섭씨 %Ln도</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>두 번째 유약: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>무게</translation>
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
            <numerusform>%Ln그램</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>이 키오스크의 이름</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>서버를 함께 쓰는 키오스크가 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>마지막 응답: %1 전.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>없애기</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>이 키오스크를 더 이상 쓰지 않나요?</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>목록에서 빠집니다. 통계에는 계속 포함됩니다.</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>삭제할 수 없습니다</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>폴더가 없습니다. 드라이브가 연결되어 있나요?</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1. 파일을 다음 위치로 옮겼습니다: %2</translation>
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
        <translation>전시실</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>관람객들이 작품 %Ln점을 만들었어요. 눌러서 살펴보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>선반이 비어 있어요. 첫 작품을 만들어 보세요.</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>내 작품 찾기</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>최근 작품</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>지난 작품</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>내 흙으로</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>작품 %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>&quot;#7ba68d&quot;와 같은 색상 값이어야 합니다</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>영문 a~z, 숫자, 하이픈으로만 이루어져야 합니다</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>크기가 한도인 %1kB를 넘는 유약이 있습니다</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>이 id는 이미 %1에서 사용 중입니다</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>id가 없습니다. 유약이 아니라 유물 설명이라면 같은 폴더에 윤곽 파일을 넣으세요: %1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>유약 더 보기</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>담그기</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>띠무늬</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>서명</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>유약을 골라요</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>한 번 더 담가요</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>그림을 그려요</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>띠무늬를 둘러요</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>서명을 남겨요</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>굽기 전 유약은 분필처럼 뿌예요. 빛깔은 가마에서 나와요.</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>두 번째 유약을 고르고, 그릇을 눌러 담글 높이를 정하세요.</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>손가락을 가만히 대면 띠가, 움직이면 물결이 그려져요.</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>그릇에 그려 보세요. 그릇 옆을 끌면 돌아가요.</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>무늬를 고르고, 그릇에서 넣을 곳을 누르세요.</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>도공은 바닥에 자기 표시를 남겨요. 나만의 표시를 그려 보세요.</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>고리를 원하는 곳으로 옮기고 ‘여기’를 누르세요.</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>더는 그릴 수 없어요. 조금 되돌리거나 가마로 가져가세요.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>여기</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>멈추기</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>돌리기</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>안쪽</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>가마로</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>도장</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>그림 도장을 찍어요</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>아직은 메마르고 윤이 없어요. 윤기는 가마에서 나와요.</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>모양을 눌러 색을 채우거나, 위로 끌어 띠를 칠하세요.</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>그릇을 눌러 찍으세요. 손가락을 하나 더 대면 크기와 방향이 바뀌어요.</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>이 도자기에는 꼭 맞는 흙이 따로 있어서, 그 흙으로 바꿨어요.</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>무늬 지우기</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>무늬 되살리기</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>원본 따라 그리기</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>이 단체가 없습니다</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>작품 %1은(는) 승인 대기 중이거나 아직 이 키오스크에 도착하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>단체 시작</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>여기서 보관하는 작품은 아래 단체에 들어갑니다.</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>그동안의 작품을 한데 모읍니다. 3시간 뒤 저절로 끝납니다.</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>이 키오스크</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>모든 키오스크</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>단체 %L1 체험 중</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>단체 %L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>작품: %L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참여</translation>
    </message>
    <message>
        <source>End</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>모든 키오스크에서 이 단체를 끝낼까요?</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>이후에 보관하는 작품은 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR 코드</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>선생님이 스캔하면 단체의 모든 작품이 나옵니다.</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>인쇄용 시트와 압축 파일</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>꽃</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>잎</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>손잡이</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>가로형</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>들손</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>귀</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>뿔</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>납작하게</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>물대</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>귀때</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>둥글게</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>평평하게</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>높게</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>발 세 개</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>발 네 개</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>오목하게</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>물결 입</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>납작하게</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>네모</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>참외 모양</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>세로 홈</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>선</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>빗살</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>도장</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>돋을새김</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>손잡이</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>물대</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>뚜껑</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>발</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>누르기</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>새기기</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>손잡이를 붙여요</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>물대를 만들어요</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>뚜껑을 만들어요</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>발을 붙여요</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>벽을 눌러요</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>무늬를 새겨요</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>그릇에서 나갔다 돌아오는 고리를 그려 보세요. 손잡이는 끌어서 옮기거나 뗄 수 있어요.</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>입을 당겨 귀때를 만들거나, 벽에서 밖으로 물대를 그려 보세요.</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>그릇을 누르면 뚜껑이 생겨요. 둥근 윗면이나 꼭지를 위로 끌어 보세요.</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>그릇을 누르면 발이 생겨요. 위로 끌면 발이 길어져요.</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>모양을 고르거나 손가락으로 그릇을 눌러 보세요.</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>그릇에 그려 보세요. 파인 곳에 유약이 고여요.</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>붙일 것을 고른 뒤, 버튼으로 옮기거나 크기를 바꿔 보세요.</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>더는 넣을 수 없어요. 조금 되돌리거나 다음으로 넘어가세요.</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>높이가 얼마인가요?</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>손잡이와 뚜껑을 빼고, 굽에서 입까지를 mm로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>운영 시간 외에는 절전</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>터치하면 깨어납니다. 이 PC의 시계: %1</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>이 PC의 시계가 틀려서 절전하지 않습니다: %1</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>이 요일에 운영</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>여는 시각</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>닫는 시각</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>모든 운영일에 이 시간 적용</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>서버에 연결할 수 없습니다. 네트워크와 주소를 확인하세요.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>서버가 제때 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>서버 인증서를 신뢰할 수 없거나 이 PC의 시계가 틀렸습니다.</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>연결에 실패했습니다(%1).</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>이 주소에는 작품을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>서버에 따르면 이 PC의 시계가 틀렸습니다.</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>서버가 사용자 이름 또는 비밀번호를 거부했습니다.</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>서버가 이 크기의 파일을 받지 않습니다.</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>서버에 남은 공간이 없습니다.</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>서버가 다른 주소로 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>서버 자체에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>서버의 파일 목록을 읽을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>허브가 재시작 또는 종료를 요청했지만 이 PC가 거부했습니다(%1).</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>응답한 곳은 Exhibitera 허브가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Exhibitera 허브 주소</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>화면 절전과 깨우기 허용</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>설정과 콘텐츠 다시 읽기 허용</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>PC 재시작 허용</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6은 열린 포트가 없는 키오스크에 이 명령을 보내지 않습니다.</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>PC 끄기 허용</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>허브가 응답하고 있습니다.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>아직 거기 있나요?</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>계속하려면 아무 곳이나 누르세요. 누르지 않으면 %Ln초 뒤에 물레를 비워요.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>여기 있어요</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>계속하려면 아무 키나 누르거나 화면을 누르세요.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>작업 중입니다. USB 메모리를 빼지 마세요.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>완료했습니다.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>완료하지 못했습니다.</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>복사함: %L1 · 이미 있음: %L2 · 문제: %L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>내가 만든 도자기</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>나의 엽서</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>사진을 길게 누르면 저장할 수 있어요.</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>가져가기</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>3D 프린터용</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>유약을 입힌 3D 모델</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>키오스크에서 열기용</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>다운로드가 안 되면 이 페이지를 브라우저에서 열어 주세요.</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>용량</translation>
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
        <translation>무게</translation>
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
        <translation>두 번째 유약: %1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>끌거나 화살표 키로 돌려 보세요.</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>앞에서</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>뒤에서</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>왼쪽에서</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>오른쪽에서</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1 내려다봄</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1 올려다봄</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>내 탁자 위에서 보기</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>엽서 저장하기</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>목이 좁고 키가 큰 병</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>목이 좁고 둥근 병</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>허리가 잘록하고 입이 벌어진 그릇</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>키가 큰 항아리</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>둥근 항아리</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>낮고 넓은 항아리</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>접시</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>얕은 사발</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>깊은 사발</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>옆면이 곧고 키가 큰 그릇</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>옆면이 곧은 그릇</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>위로 갈수록 넓어지는 그릇</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>옆면이 완만하게 굽은 그릇</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>손잡이 하나</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>손잡이 여러 개</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>물대</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>귀때</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>뚜껑</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>발</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>눌러 만든 벽</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>새긴 무늬</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln센티미터</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1. 높이 %2, 너비 %3.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>%1도 있어요.</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>흙 반죽</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>모양 빚기</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>유약 입히기</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>굽기</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>체험 횟수</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>도예 체험 전시 이용 현황</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>모든 키오스크</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>키오스크를 한 번 이용하면 여럿이 함께해도 1회로 셉니다. 관람객 정보는 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>집계</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>관람객이 도달한 단계</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>체험 시간(분)</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>구운 작품</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>키오스크</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>보관한 작품</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>이용 일수</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>일별</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>우리 작품</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>전시 화면에 번호를 입력하면 작품을 다시 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>보관한 작품이 곧 여기에 나타나요.</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>작품을 고르면 돌려 보고 내려받을 수 있어요.</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>16진수 32자리여야 합니다</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>백자토</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>석기토</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>붉은 점토</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>흙을 반죽해요</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>잘 반죽했어요! 이제 물레에 올려요.</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>누르고 밀어 보세요. 반죽하면 공기가 빠져요.</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>흙 누르기</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>따라 만들기</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>다른 유물</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>전시실</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>물레로</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>시대</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>이야기</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>소장품 번호</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>산지</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>빛깔과 질감의 원리</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>비워 둔 언어는 영어로 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>시작 언어</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>닮은 정도</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>도자기</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>원래 장식 입히기</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>사진에서 펼쳐 낸 장식입니다.</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>사진 %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>돌아가서 찍은 각도입니다.</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>사진 추가</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>다른 쪽에서 그릇 전체를 찍은 사진입니다.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>도자기 체험 키오스크</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>두께</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>남은 흙</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>mL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln밀리미터</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>이 부분으로는 무늬를 만들 수 없습니다. 더 뚜렷하고 덜 길쭉한 부분을 선택하세요.</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>키오스크에서 만든 무늬가 아닙니다. ‘소장품’의 ‘무늬’에서 추가하세요</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>손상된 무늬가 있거나, 무늬가 너무 많아 불러올 수 없습니다</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>한도(띠무늬와 도장 각 %1개)를 넘습니다</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>번개무늬</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>연꽃잎</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>물결</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>구름</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>여의두</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>파초잎</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>꽃넝쿨</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>엽전</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>소용돌이</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>무늬 더 보기</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>민무늬 띠</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>대나무</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>나비</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>용</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>잉어</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>연꽃</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>모란</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>봉황</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>연못 물고기</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>선비</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>모란넝쿨</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>둥근 모란</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>박지 꽃잎</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>작은 새</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>젖소</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>꽃병</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>꽃줄</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>뛰는 산토끼</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>휘장 무늬</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>네덜란드 풍경</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>둥근 풍경</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>잎넝쿨</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>동인도 무역선</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>스케이트</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>빗격자</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>불꽃 튤립</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>튤립 띠</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>풍차</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>돌고래</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>그리스 전사</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>말</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>담쟁이 관</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>월계관</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>사자</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>리라 연주자</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>그리스 번개무늬</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>올리브 가지</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>올빼미</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>연꽃과 종려잎</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>종려잎</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>햇살</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>달리는 사람</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>혀 무늬</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>이어진 물결</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>새</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>꽃송이</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>접시 꽃다발</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>밧줄</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>카네이션</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>사이프러스</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>꽃밭</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>히아신스</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>꽃잎 장식</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>장미</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>사즈 잎</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>비늘</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>세모 돛단배</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>튤립</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>파도와 바위</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>귀얄</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>벚꽃</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>서 있는 학</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>잠자리</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>후지산</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>가을 풀</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>단풍잎</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>물떼새</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>매화 가지</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>뛰는 토끼</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>칠보무늬</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>고린 물결</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>청해파</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>넝쿨 속 동자</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>국화 가지</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>구름</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>나는 학</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>천 마리 학</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>국화 띠</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>상감 번개무늬</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>상감 연꽃잎</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>원 안의 학</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>넝쿨</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>버드나무</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>여의두 띠</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>수염 난 얼굴</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>바둑판</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>돋을띠</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>꽃줄기</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>세로 홈</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>일어선 사자</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>마름모</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>둥근 문장</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>참나무 가지</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>둥근 꽃</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>둥근 꽃 띠</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>수사슴</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>구슬 띠</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>멧돼지</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>독수리</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>드리운 꽃줄</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>볼록 주름</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>검투사</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>산토끼</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>사냥개</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>사냥</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>알과 혀 무늬</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>포도잎</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>나뭇잎 관</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>꽃잎무늬</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>음각 연꽃</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>꽃무늬 운견</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>연판 구획</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>박지 모란</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>새가 있는 정원</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>결투</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>악사들</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>꽃가지</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>학 무리</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>줄기와 둥근 꽃</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>아치와 메달리온</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>소용돌이와 그물</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>무늬</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>끌어서 그림 둘레를 선택하세요.</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>끌어서 띠무늬의 반복 단위 하나를 선택하세요.</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>용도</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>도장</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>띠무늬</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>안료로 인식할 범위</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>안료와 바탕 맞바꾸기</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>내 작품</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>숫자 지우기</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>이 페이지의 다른 설정 때문에 더 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>줄이기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>늘리기</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>height와 radius(또는 diameter) 열이 있는 머리글이 없습니다(단위: mm, cm, m, in)</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>&quot;%1&quot; 열의 칸이 비어 있습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>&quot;%2&quot; 열의 &quot;%1&quot; 값은 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>&quot;%1&quot; 값의 소수점 기호가 앞의 숫자들과 다릅니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>&quot;%2&quot; 열의 &quot;%1&quot; 값은 가능한 길이가 아닙니다</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>두 열의 이름이 같습니다</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>한 열에만 단위가 있습니다. 두 열 모두에 적어 주세요</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>행 수가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>숫자가 열보다 많습니다. 소수점으로 쉼표를 쓴다면 열은 세미콜론으로 구분해 주세요</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>굽에서 입까지, 둘 이상의 높이에 대한 행이 필요합니다</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>높이의 진행 방향이 바뀝니다. 바깥벽만 순서대로 적어 주세요</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>윤곽의 높이가 %1mm인데, 그릇은 %2~%3mm여야 합니다. 높이를 지정해 주세요</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>반지름이 %1mm로, 한도(%2)를 넘습니다</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>점들이 그릇을 지나는 하나의 수직면 위에 있지 않습니다</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>어느 열이 무엇인지 알 수 없습니다. 머리글을 height와 radius로 적으세요</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>파편의 단면입니다. 그릇의 중심축까지 닿는 바닥이 없습니다</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>한쪽 벽만 있고, 그릇의 중심축 위치가 나와 있지 않습니다</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>숫자 열이 %1개여서 온전한 그릇 하나의 윤곽이 아닙니다</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>일반 텍스트 표가 아닙니다. 이미지, 통합 문서, 스캔을 쓰려면 먼저 윤곽을 추출하세요</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>이미지로는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>흰 점의 위치</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>점이 있는 곳의 너비</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>이 끝 내리기·올리기</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>점이 굽이나 입에 있을 때 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>마지막 변경 되돌리기</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>&quot;%1&quot; 유물이 이 도자기 종류를 쓰고 있습니다. 먼저 다른 종류로 바꾸세요.</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>관람객에게 제공되지 않습니다. ‘체험 구성’에서 이 항목, 해당 도자기의 전통 또는 ‘손 작업’이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>순서 앞으로</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>순서 뒤로</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>무늬 따오기</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>‘%1’ 항목을 삭제할까요?</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>관람객의 작품은 그대로 남습니다.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>이전 페이지</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 페이지</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>없애기</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>양 손잡이</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>가로 손잡이</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>%1×%2픽셀로 너무 커서 불러올 수 없습니다. 크기를 줄이세요</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>읽을 수 있는 이미지가 아닙니다(%1)</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>높이 %1mm, 너비 %2mm가 되는데, 물레로는 %3×%4mm보다 작게 만들 수 없습니다. 숫자가 센티미터 단위라면 머리글에 cm를 적으세요</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>같은 폴더에 있는 .jpg 파일의 이름이어야 합니다</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>이미지 파일(%1)이 없습니다</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>굽과 같은 위치이면 안 됩니다</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>물레에 맞게 %L1% 크기로 줄였어요.</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware &quot;%1&quot; 값은 유약 목록에 없습니다. 다음 중 하나를 사용하세요: %2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>부속</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>겉모습</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>선이 어긋난 곳을 끌어 고치고, 둥근 조절점을 굽과 입의 중심으로 옮기세요.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>끌어서 돌려 보세요.</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>그림자 도공이 빚어 보기</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>관람객과 같은 도구를 씁니다.</translation>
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
        <translation>유물 따라 만들기</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>유물을 눌러 설명을 읽어 보세요.</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>내 마음대로</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>유물 더 보기</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>이걸로 만들기</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>청록</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>돋을새김</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>긁기</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>밀랍</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>PIN은 %1~%2자리 숫자입니다.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>두 번호가 다릅니다. 다시 시작하세요.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>PIN 정하기</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>직원 전용</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>사용할 수 있는 PIN이 없습니다. 이 PC에서 다음 명령으로 설정하세요: %1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>PIN이 틀렸습니다. %L1초 뒤에 다시 입력하세요.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>PIN을 입력하세요.</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>한 번 더 입력하세요.</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>숫자 4~12자리를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>옆으로</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>돌리기</translation>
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
        <translation>전시실의 작품</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>작품을 보관했어요</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>가마에서 나왔어요</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>이 번호를 적어 두세요. 다음에 와서 작품을 찾을 수 있어요.</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>오른쪽이 내 작품이에요. 불 속에서 작아졌어요.</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>버튼을 눌러 가까이 보거나 안쪽과 바닥을 살펴보세요.</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>끌어서 돌리고 기울여 보세요. 두 손가락을 벌리면 커져요.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>가까이</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>안쪽</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>전시실</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>이 모양으로 시작</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>하나 더 만들기</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>내 작품 보관</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>뚜껑</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>귀한 작품이 나왔어요!</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>작품 번호는</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>두드려 보기</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>숫자 쌍으로 이루어져야 합니다</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>한도인 점 %1개 또는 띠무늬 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>높이가 0이어야 합니다</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>높이가 %1mm 이상이어야 합니다</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>앞의 점보다 높아야 합니다</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>이 윤곽에서 가능한 %1mm를 넘습니다</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>그릇에 쓰인 흙 %1mL보다 적습니다</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>JSON이지만 작품 파일이 아닙니다</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>앞의 점보다 벽에서 멀어야 합니다</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>더 새로운 버전의 프로그램에서 만들었습니다(&quot;%1&quot; 사용)</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>두 번 들어 있습니다</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>한도(손잡이와 물대 합계 %1개, 물대 %2개, 변형 %3개, 새김 %4획)를 넘습니다</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>길이가 %1mm 이하여야 합니다</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>합계가 %1 이하여야 합니다</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>점마다 숫자가 하나씩 있어야 합니다</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>한도인 도장 %1개를 넘습니다</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>바깥쪽</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>위에서</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>부속</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>작품 %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>여기에는 작품이 없습니다.</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>이 페이지 모두 선택</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>승인</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>추천 해제</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>전시</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>추천</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>선택한 작품 %L1개를 삭제할까요?</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>삭제한 작품은 운영일 기준 30일 동안 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>유물로 등록</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>관람객이 따라 만들 유물의 이름</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>기념품 내보내기</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>문제가 생겼어요</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>작품은 그대로예요. 직원에게 알려 주세요.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>아니요, 돌아가기</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>%1 프로그램이 설치되어 있지 않아 열 수 없습니다</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>읽지 못했습니다. 손상되었거나 메모리가 너무 많이 필요합니다</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>읽는 시간이 한도인 %1초를 넘었습니다</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>%1처럼 언어 이름으로 된 폴더에 있어야 합니다</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>재생할 수 있는 소리가 없습니다. WAV나 MP3로 저장하세요.</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>%1분보다 깁니다</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>줄이기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>늘리기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>없애기</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>응답이 끊겼습니다.</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>시계가 이 기기보다 빠릅니다.</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>디스크가 거의 찼습니다.</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>업로드 실패: %1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>이 키오스크의 복제본이 있습니다. 둘 중 하나에서 %1을(를) 삭제하고 다시 시작하세요.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>키오스크 수가 한도 %1을(를) 넘습니다</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>%1 리전이 잘못되었습니다. 버킷은 %2에 있습니다. 주소에 이 리전을 넣거나 %3을(를) 덧붙이세요.</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>%1 리전이 잘못되었습니다. 주소에 버킷의 리전을 넣으세요.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>%1 같은 색상 값이어야 합니다</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>키가 %1개 이하인 JSON 객체여야 합니다</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 항목이 두 번 나옵니다</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1. 기본값을 사용합니다</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 값이 다른 흙 설정과 맞지 않아 %2 값을 사용합니다</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>%1 같은 시간이거나 %2여야 합니다</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>마지막 정상 설정을 사용 중이며, 오래된 작품은 삭제하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>손</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>손끝</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>나무칼</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>스펀지</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>밖으로 당기면 넓어지고, 안으로 밀면 좁아져요. 위로 끌면 높아져요.</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>손끝은 좁은 부분만 움직여요. 목, 입, 돋을띠를 만들어 보세요.</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>나무칼로 곧은 면과 날렵한 각을 만들어요.</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>위아래로 문질러 울퉁불퉁한 곳을 다듬어요.</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>벽이 더는 얇아질 수 없어요. 그릇을 낮추거나 좁히세요. 흙을 늘려 다시 시작해도 돼요.</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>더 넓히면 벽이 주저앉아요.</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>더 좁히면 그릇이 막혀요.</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>더 높이면 그릇이 쓰러져요.</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>더 낮추면 그릇이 없어져요.</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>모양을 빚어요</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>고리를 원하는 곳으로 옮기고, 그 부분을 넓히거나 좁히세요.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>다듬기</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>넓게</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>좁게</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>높게</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>낮게</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>보여 주세요</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>내가 빚어도 이보다 닮을 순 없겠어요!</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>유약 고르기</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>다른 유물</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>따라 만들기</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>가마로</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>밝은 선을 따라 아래에서 위까지 손가락으로 그어 보세요.</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>그릇 옆을 따라 위로 그어 보세요. 벽이 손가락을 따라와요.</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>위로 끌면 벽이 얇아지고, 아래로 끌면 두꺼워져요.</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>입을 밖으로 젖히거나 안으로 접은 뒤, 끝 모양을 골라 보세요.</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>그릇 밑을 문질러 굽을 깎아 보세요.</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>철퍼덕! 도공도 다 겪는 일이에요. 되돌려도 되고 그대로 둬도 돼요.</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>조심하세요! 벽이 무너질 것 같아요.</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>이제 너무 얇거나 높거나 넓으면 무너질 수 있어요.</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>손잡이와 장식</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>따라 긋기</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>깎기</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>밖으로</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>안으로</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>얇게</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>두껍게</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>아래로</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>근개</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>두께</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>입</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>굽</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>둥글게</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>가늘게</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>평평하게</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>말아서</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>진짜 흙</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>기본 도구</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>다른 도구</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>직원이 이 작품을 숨기거나 삭제했습니다. 키오스크에서 다시 전시할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>새 흙으로 다시 시작할까요?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>작품을 전시실에 놓을까요?</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>다른 관람객도 볼 수 있어요. 개인 정보는 저장하지 않아요.</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>내 작품 보관</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>직원이 확인하고 나면 다른 관람객도 볼 수 있어요. 개인 정보는 저장하지 않아요.</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>내 작품이 맞나요?</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>기기가 다시 시작되었지만 작품은 그대로 있어요.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>이어서 만들기</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>체크한 것만 관람객이 고를 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>가마에서 갓 나왔어요!</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>관람객이 만든 작품</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>작품을 만들면 여기에 놓여요.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>읽어 주기를 켰어요. 오른쪽과 왼쪽 화살표로 버튼을 고르고, 엔터 키로 누르세요. 음성 키를 누르면 모두 다시 들을 수 있어요.</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>읽어 주기를 켰어요. 안내 글을 누르면 다시 들을 수 있어요.</translation>
    </message>
</context>
<context>
    <name>StaffClay</name>
    <message>
        <source>%1 mm</source>
        <translation>%1mm</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>촉감</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>처음 모양</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>한도</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>흙덩이</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>간편 설정</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>이 페이지 전체를 설정합니다.</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>어린이</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>정밀</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>기본 흙</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>백자토</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>석기토</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>붉은 점토</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>감도</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>100%이면 흙이 손가락을 그대로 따라옵니다.</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>손이 닿는 범위</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>위아래로 함께 움직이는 층의 수입니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>보통 크기 흙덩이로 만든 원통 기준입니다.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>벽 두께</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>층 수</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>층이 많을수록 높아지고 더 섬세하게 빚을 수 있습니다.</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>한 층의 높이</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>둘레의 면 수</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>많을수록 둥글게 보입니다. 느린 PC에서는 줄이세요.</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>최소 반지름</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>최대 반지름</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>최소 높이</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>최대 높이</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>최소 벽 두께</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>이 두께에서는 그릇이 잘 커지지 않습니다.</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>최대 벽 두께</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>넘치는 흙은 그릇이 커질 때까지 남겨 둡니다.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>탄성</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>흙덩이가 제 모양으로 돌아오는 속도입니다.</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1/s²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>흔들림 억제</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>흔들림이 멈추는 속도입니다.</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>눌린 자국이 남는 비율</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>그릇이 무너짐</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>무너지기 전에 항상 흔들립니다.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>관람객 선택</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>화질</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>‘높음’은 그래픽 카드가 필요합니다.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>낮음</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>높음</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>화면 크기</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>대각선 길이입니다. 버튼 너비를 15mm 이상으로 유지합니다.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1인치</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>시계 방향입니다. 터치도 함께 회전합니다.</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>터치 점검</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>모든 터치를 보여 주고, 멈춘 터치를 표시합니다.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>점검</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>이 PC는 높은 화질을 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>이 PC는 낮은 화질을 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>자동</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>음성</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>매번 이 음량으로 시작합니다. 0이면 소리 없이 시작합니다.</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>최대 음량</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>이보다 커지지 않습니다. 0이면 소리도 음성도 나지 않습니다.</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>시작 화면의 소리</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>아무도 없을 때도 물레와 가마 소리가 납니다.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>소리 테스트</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>이 PC에서 사운드 서버가 실행되고 있지 않아 소리가 나지 않습니다.</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>그 음량으로 소리를 냅니다.</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>운영 시간</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>선반 화면 회전</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>작품을 보여 주는 두 번째 화면용입니다.</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>박물관</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>유물</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>박물관 이름</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>시작 화면에 표시됩니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>로고</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>어두운 배경에 맞는 PNG, JPEG 또는 SVG입니다.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>로고 지우기</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>강조 색</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>어두운 색은 잘 보이도록 밝게 조정됩니다.</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>반죽</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>끄면 체험이 물레에서 시작됩니다.</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>유약 입히기</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>끄면 유약 없이 굽습니다.</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>꾸미기</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>두 번째 유약, 그리기, 띠무늬, 도공의 표시입니다.</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>끄면 새 작품이 전시실에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>관람객 대기 시간</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>이 시간 동안 터치가 없으면 아직 있는지 묻습니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>응답 대기 시간</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>이 시간이 지나면 다음 관람객을 위해 물레를 비웁니다.</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>손 작업</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>손잡이, 뚜껑, 새김과 이를 갖춘 유물입니다.</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>전통</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>1주</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>1개월</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>1년</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>관람객이 도달한 단계</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>반죽</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>빚기</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>굽기</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>체험 시간(분)</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF와 Excel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>전체 백업</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>작품, 설정, 콘텐츠, 통계를 담습니다. PIN은 제외됩니다.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>해당 백업 폴더를 여세요. 작품은 삭제되지 않습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>작품 가져오기</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>작품의 JSON 파일이나 그 파일들이 든 폴더입니다.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>콘텐츠 가져오기</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>직접 준비한 유약, 따라 만들 유물, 번역입니다.</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>그 번호의 작품이 없습니다.</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>번호로 작품 내보내기</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>3D 프린터용 파일, 유약 모델, 엽서로 내보냅니다.</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>다른 키오스크용으로 갤러리 내보내기</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>숨기거나 삭제한 작품은 제외됩니다. 기념품은 갤러리에서 작품을 고르세요.</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>오래된 작품을 자동으로 삭제할까요?</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>추천 작품은 남습니다. 삭제한 작품은 운영일 기준 30일 동안 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>대기(%L1)</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>전시 중</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>추천</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>승인한 작품만 전시</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>끄면 바로 전시됩니다. 만든 사람의 작품 번호는 어느 경우든 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>작품 자동 삭제</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>키오스크 운영일 기준 %L1일</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>작품을 계속 보관합니다.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1일</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>단체</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>자세히 보기</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>이 페이지의 설정을 기본값으로 되돌릴까요?</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1일</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1시간 %L2분</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1분</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>전시실</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>체험 구성</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>흙</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠그기</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>소장품</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>화면과 소리</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>대기열</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>서버</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>연결이 정상입니다</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>공개 주소도 정상입니다.</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>공개 주소가 없으면 QR 코드가 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>업로드 대기</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>다운로드 대기</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>마지막 연결 이후</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>서버가 설정되지 않아 작품은 이 키오스크에만 보관됩니다.</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>작품은 보관되는 즉시 전송됩니다.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>지금 다시 시도</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>자동으로도 다시 시도합니다. 기다리는 동안 작품은 사라지지 않습니다.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>서버 또는 폴더</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>사용자 이름 또는 액세스 키</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>비밀번호 또는 비밀 키</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>저장되어 있으며 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>공개 주소</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>휴대폰이 같은 파일을 읽는 주소입니다. 없으면 QR 코드도 없습니다.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>연결 테스트</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>테스트 중…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>점검</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>이 백업을 복원할까요?</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>키오스크의 설정과 콘텐츠가 백업 내용으로 바뀝니다. 작품은 삭제되지 않습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>문제가 생겼습니다</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>온전한 그릇을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>직접 그리기</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>번호로 작품 찾기</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>이 PC</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>문제(%L1)</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>가동 시간</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>관람객의 마지막 터치 이후</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>관람객이 본 초당 프레임 수</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>그래픽 장치</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>남은 디스크 공간</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1GB</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>직원 PIN</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>프로그램 다시 시작</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>프로그램 종료</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>종료하면 관람객이 PC의 다른 화면에 접근할 수 있습니다.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>프로그램을 시작한 뒤로 문제가 없었습니다.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>허브</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your clay</source>
        <translation>내 흙</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>반죽</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>빚기</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>굽기</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>보관</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>공유 갤러리가 없습니다. 드라이브가 연결되어 있나요? 새로 만들려면 연결을 테스트하세요.</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>스캔해서 작품을 집에 가져가세요.</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>작품이 아직 올라가지 않았어요. 지금 스캔하고 나중에 열어 보세요.</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>입력</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>터치: %L1 · 멈춤: %L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>손가락마다 고리가 따라와야 합니다. 빨간 고리는 5초 동안 움직이지 않은 터치입니다. 그곳에 손가락이 없다면 유리와 테두리를 닦으세요.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>단위가 없어 길이를 %1 단위로 보았습니다. 높이를 확인하세요</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>이미지가 아닙니다</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>읽을 수 있는 도면이 아닙니다</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>굽이 이미지 가장자리에서 잘린 것 같습니다. 윤곽을 확인하세요</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>그릇과 배경을 구분하기 어려운 곳이 있습니다. 윤곽을 확인하세요</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>배경과 구분되는 그릇이 없습니다. 온전한 그릇 하나를 옆에서 본 이미지를 사용하세요</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>파편이나 한쪽 벽처럼 그릇의 일부만 있습니다. 중심축까지 닿는 바닥이 없습니다</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>온전한 둥근 그릇이 없습니다. 파편이나 반쪽 그릇처럼 양쪽 모양이 맞지 않습니다</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>읽을 수 있는 스캔이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>표면이 없습니다. 스캔을 메시로 저장하세요</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>읽을 수 없는 형식입니다. 표는 CSV나 .xlsx로, 이미지는 JPEG, PNG, SVG 또는 PDF로 저장하세요</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>체크한 전통의 도자기, 유물, 색, 무늬를 관람객이 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>굽기 전 실제 색</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>유약과 안료가 굽기 전의 실제 모습으로 보입니다. 어린이는 헷갈릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>여기서 해 보세요</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>높이 %L1mm, 너비 %L2mm</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 하기</translation>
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
        <translation>물레에 올려요</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>읽을 수 있음</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>읽을 수 없음: 음성 서비스가 응답하지 않습니다.</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>읽을 수 없음: 이 언어의 목소리가 없습니다.</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>읽을 수 없음: 일본어 한자 사전이 없습니다.</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>대략 읽음: 모음을 추측해서 읽습니다.</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>자체 녹음: %L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>들어 보기</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>유약</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>고인 곳</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>굽</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>광택</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>흙을 가리는 정도</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>흘러내리는 정도</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>얼룩</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>빙렬</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>반점</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>표면</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>사진을 눌러 색을 가져오세요.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>바탕이 될 도자기</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>사진에서 색 가져오기</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>원래 무늬 유지</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>자기처럼 얇은 입</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>채도</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>명도</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>홈 폴더</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>이 PC</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>%1 글꼴이 없어 %2 표시가 올바르지 않을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>지금은 쓸 수 없어요</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>선택됨</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language &quot;%1&quot; 값은 키오스크에 없는 언어여서 영어를 사용합니다</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo &quot;%1&quot; 값은 content 폴더에 있는 이미지가 아닙니다</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>공유: %1</translation>
    </message>
</context>
</TS>
