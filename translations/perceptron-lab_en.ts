<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>The epoch ends with %Ln mistake(s).</source>
        <translation>
            <numerusform>The epoch ends with %Ln mistake.</numerusform>
            <numerusform>The epoch ends with %Ln mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is more than %n hidden neuron(s).</source>
        <translation>
            <numerusform>That is more than %n hidden neuron.</numerusform>
            <numerusform>That is more than %n hidden neurons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What are the weights after %n step(s)?</source>
        <translation>
            <numerusform>What are the weights after %n step?</numerusform>
            <numerusform>What are the weights after %n steps?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)/s</source>
        <translation>
            <numerusform>%Ln row/s</numerusform>
            <numerusform>%Ln rows/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es)/s</source>
        <translation>
            <numerusform>%Ln batch/s</numerusform>
            <numerusform>%Ln batches/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln epoch(s)/s</source>
        <translation>
            <numerusform>%Ln epoch/s</numerusform>
            <numerusform>%Ln epochs/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln step/s</numerusform>
            <numerusform>%Ln steps/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>epoch %1: %Ln mistake(s)</source>
        <translation>
            <numerusform>epoch %1: %Ln mistake</numerusform>
            <numerusform>epoch %1: %Ln mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln test row(s)</source>
        <translation>
            <numerusform>Counting the %Ln test row</numerusform>
            <numerusform>Counting the %Ln test rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln training row(s)</source>
        <translation>
            <numerusform>Counting the %Ln training row</numerusform>
            <numerusform>Counting the %Ln training rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Truth table of %n input(s)</source>
        <translation>
            <numerusform>Truth table of %n input</numerusform>
            <numerusform>Truth table of %n inputs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your own: %Ln row(s)</source>
        <translation>
            <numerusform>Your own: %Ln row</numerusform>
            <numerusform>Your own: %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s), centred on %2.</source>
        <translation>
            <numerusform>%1: %Ln point, centred on %2.</numerusform>
            <numerusform>%1: %Ln points, centred on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer %1: %Ln neuron(s), %2.</source>
        <translation>
            <numerusform>Layer %1: %Ln neuron, %2.</numerusform>
            <numerusform>Layer %1: %Ln neurons, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out (%1). %2</source>
        <translation>
            <numerusform>%Ln row is left out (%1). %2</numerusform>
            <numerusform>%Ln rows are left out (%1). %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln measurement</numerusform>
            <numerusform>%Ln measurements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n time(s)</source>
        <translation>
            <numerusform>%1: %n time</numerusform>
            <numerusform>%1: %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln validation row(s)</source>
        <translation>
            <numerusform>Counting the %Ln validation row</numerusform>
            <numerusform>Counting the %Ln validation rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s):</source>
        <translation>
            <numerusform>%Ln student:</numerusform>
            <numerusform>%Ln students:</numerusform>
        </translation>
    </message>
</context>
</TS>
