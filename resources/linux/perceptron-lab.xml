<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-perceptron-lab">
    <comment>Perceptron Lab lesson</comment>
    <comment xml:lang="de">Lektion für das Perzeptron-Labor</comment>
    <comment xml:lang="es">Lección del Laboratorio del perceptrón</comment>
    <comment xml:lang="zh_CN">感知机实验室课程文件</comment>
    <sub-class-of type="text/plain"/>
    <icon name="perceptron-lab"/>
    <glob pattern="*.plab"/>
  </mime-type>
</mime-info>
