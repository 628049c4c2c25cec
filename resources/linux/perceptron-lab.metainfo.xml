<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain to name itself after. -->
  <id>local.perceptron_lab.PerceptronLab</id>
  <name>Perceptron Lab</name>
  <summary>Learn neural networks with numbers you can check by hand</summary>
  <summary xml:lang="de">Neuronale Netze verstehen, mit Zahlen zum Nachrechnen</summary>
  <summary xml:lang="es">Aprende redes neuronales con números que puedes comprobar a mano</summary>
  <summary xml:lang="zh_CN">用可以手算验证的数字学习神经网络</summary>
  <description>
    <p>
      Twelve lessons go from one neuron, through the perceptron's failure on XOR, to trained
      networks on real data. A sandbox takes any experiment further, and teachers can write,
      present, print, set and mark lessons.
    </p>
    <p xml:lang="de">
      Zwölf Lektionen führen vom einzelnen Neuron über das Scheitern des Perzeptrons an XOR bis zu
      trainierten Netzen mit echten Daten. Jedes Experiment lässt sich frei weiterführen, und
      Lehrkräfte können Lektionen schreiben, vorführen, drucken, aufgeben und bewerten.
    </p>
    <p xml:lang="es">
      Doce lecciones van de una sola neurona, pasando por el fracaso del perceptrón con XOR, a redes
      entrenadas con datos reales. Cada experimento se puede continuar libremente, y el profesorado
      puede escribir, presentar, imprimir, asignar y calificar lecciones.
    </p>
    <p xml:lang="zh_CN">十二节课从单个神经元讲起，经过感知机在异或问题上的失败，直到用真实数据训练网络。每个实验都可以在沙盒中继续；教师可以编写、演示、打印、布置和批改课程。</p>
  </description>
  <launchable type="desktop-id">perceptron-lab.desktop</launchable>
  <provides>
    <binary>perceptron-lab</binary>
    <mediatype>application/x-perceptron-lab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
