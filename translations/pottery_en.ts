<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>GalleryScreen</name>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>Visitors have made %Ln pot. Touch it to look at it.</numerusform>
            <numerusform>Visitors have made %Ln pots. Touch a pot to look at it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second.</numerusform>
            <numerusform>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln seconds.</numerusform>
        </translation>
    </message>
</context>
</TS>
