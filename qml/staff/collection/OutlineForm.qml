import Pottery.Staff
import Pottery.Ui

// A piece's height, and buttons for those who would rather not drag its outline.
Form {
    id: root

    required property PieceEditor editor

    readonly property bool atEnd: editor.spot === 0 || editor.spot === editor.topSpot
    readonly property list<string> lipNames: [qsTranslate("ShapingTools", "Round"), qsTranslate("ShapingTools", "Tapered"), qsTranslate("ShapingTools", "Flat"), qsTranslate("ShapingTools", "Rolled")]

    signal heightWanted

    ActionRow {
        key: "giveHeight"
        name: qsTr("Height")
        meaning: root.editor.needsHeight ? qsTr("A picture does not tell it.") : qsTranslate("TrialClay", "%L1 mm high, %L2 mm wide").arg(root.editor.height).arg(root.editor.width)
        iconName: "code"
        verb: qsTranslate("TextRow", "Type")
        onClicked: root.heightWanted()
    }
    StepRow {
        key: "spot"
        name: qsTr("Place of the white dots")
        canLower: root.editor.spot > 0
        canRaise: root.editor.spot < root.editor.topSpot
        onStepped: way => root.editor.spot += way
    }
    StepRow {
        key: "widen"
        name: qsTr("Width at the dots")
        onStepped: way => root.editor.widen(way)
    }
    StepRow {
        key: "raise"
        enabled: root.atEnd
        name: qsTr("Lower or raise this end")
        meaning: qsTr("With the dots at the foot or the rim.")
        onStepped: way => root.editor.raise(way)
    }
    StepRow {
        key: "lip"
        name: qsTranslate("ShapingTools", "Rim")
        value: root.lipNames[root.editor.lip]
        leafs: true
        onStepped: way => root.editor.lip = (root.editor.lip + way + root.lipNames.length) % root.lipNames.length
    }
    SettingRow {
        name: qsTr("Take back the last change")

        PillButton {
            objectName: "undoEdit"
            enabled: root.editor.canUndo
            iconOnly: true
            iconName: "undo"
            text: qsTranslate("UndoButtons", "Undo")
            onClicked: root.editor.undo()
        }
    }
}
