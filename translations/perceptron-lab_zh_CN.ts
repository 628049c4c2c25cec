<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The language of messages and figures, such as de.</source>
        <translation>消息和图所用的语言，如 de。</translation>
    </message>
    <message>
        <source>A .plab file, a built-in lesson’s id or a Playground link.</source>
        <translation>.plab 文件、内置课件的 id 或 Playground 链接。</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>要读取的文件。</translation>
    </message>
    <message>
        <source>--language needs a code such as de, not %1.</source>
        <translation>--language 需要 de 这样的语言代码，而不是 %1。</translation>
    </message>
    <message>
        <source>The argument %1 is not expected.</source>
        <translation>多余的参数：%1。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not %4.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是 %4。</translation>
    </message>
    <message>
        <source>--%1 needs one of %2, not %3.</source>
        <translation>--%1 需要 %2 之一，而不是 %3。</translation>
    </message>
    <message>
        <source>%1, page %2: %3</source>
        <translation>%1，第 %2 页：%3</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>页码，从 1 开始。</translation>
    </message>
    <message>
        <source>Train this many more epochs first.</source>
        <translation>先再训练这么多轮。</translation>
    </message>
    <message>
        <source>The page’s tab, counted from 1.</source>
        <translation>页内标签页的序号，从 1 开始。</translation>
    </message>
    <message>
        <source>%1 has no page %2; its last is %3.</source>
        <translation>%1 没有第 %2 页，最后一页是第 %3 页。</translation>
    </message>
    <message>
        <source>This page has no data.</source>
        <translation>本页没有数据。</translation>
    </message>
    <message>
        <source>The result cannot be printed: %1.</source>
        <translation>无法输出结果：%1。</translation>
    </message>
    <message>
        <source>Prints, as JSON, how a table is read.</source>
        <translation>以 JSON 格式输出表格的读取方式。</translation>
    </message>
    <message>
        <source>The inputs’ columns; by default the other numeric ones.</source>
        <translation>输入所在的列；默认为其余的数值列。</translation>
    </message>
    <message>
        <source>The text’s encoding, if it is not Unicode.</source>
        <translation>文本的编码（不是 Unicode 时需指定）。</translation>
    </message>
    <message>
        <source>Whether the first row holds names.</source>
        <translation>第一行是否为列名。</translation>
    </message>
    <message>
        <source>The decimal mark.</source>
        <translation>小数点符号。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Give --width or --millimetres, not both.</source>
        <translation>--width 和 --millimetres 只能指定一个。</translation>
    </message>
    <message>
        <source>Then go on by this many rows or batches.</source>
        <translation>然后再前进这么多行或批。</translation>
    </message>
    <message>
        <source>The width in pixels; by default 1600.</source>
        <translation>宽度（像素）；默认为 1600。</translation>
    </message>
    <message>
        <source>The width on paper, in place of --width.</source>
        <translation>纸面上的宽度，用于代替 --width。</translation>
    </message>
    <message>
        <source>In points; by default 11.</source>
        <translation>单位为磅；默认为 11。</translation>
    </message>
    <message>
        <source>Decimals shown; by default 3.</source>
        <translation>显示的小数位数；默认为 3。</translation>
    </message>
    <message>
        <source>Leave the ground transparent.</source>
        <translation>背景保持透明。</translation>
    </message>
    <message>
        <source>Use no colour.</source>
        <translation>不使用彩色。</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>图上方的标题。</translation>
    </message>
    <message>
        <source>The horizontal axis’s name.</source>
        <translation>横轴的名称。</translation>
    </message>
    <message>
        <source>The vertical axis’s name.</source>
        <translation>纵轴的名称。</translation>
    </message>
    <message>
        <source>The axes’ ranges.</source>
        <translation>坐标轴的范围。</translation>
    </message>
    <message>
        <source>Write each step from --from-step up to this one.</source>
        <translation>导出从 --from-step 到这一步的每一步。</translation>
    </message>
    <message>
        <source>Counted from the run’s start; by default 0.</source>
        <translation>从运行开始时算起；默认为 0。</translation>
    </message>
    <message>
        <source>Take only every so many steps.</source>
        <translation>每这么多步只取一步。</translation>
    </message>
    <message>
        <source>Put the steps into one figure.</source>
        <translation>将各步放在同一张图中。</translation>
    </message>
    <message>
        <source>Write every figure of the lesson.</source>
        <translation>导出课件中的所有图。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>A series needs --all or --to-step, and a .png, .svg or .pdf file.</source>
        <translation>导出一系列图需要 --all 或 --to-step，以及一个 .png、.svg 或 .pdf 文件。</translation>
    </message>
    <message>
        <source>This page has no network, or no training, to write.</source>
        <translation>本页没有可导出的网络或训练。</translation>
    </message>
    <message>
        <source>The panel %1 needs %2.</source>
        <translation>面板 %1 需要%2。</translation>
    </message>
    <message>
        <source>LaTeX and Markdown need a --panel that is a table, such as weights.</source>
        <translation>导出 LaTeX 和 Markdown 时，--panel 必须是表格，如 weights。</translation>
    </message>
    <message>
        <source>Lists the built-in lessons as JSON.</source>
        <translation>以 JSON 格式列出内置课件。</translation>
    </message>
    <message>
        <source>Writes a lesson for print, or its answer key.</source>
        <translation>导出课件的打印版或其参考答案。</translation>
    </message>
    <message>
        <source>Write the answer key.</source>
        <translation>导出参考答案。</translation>
    </message>
    <message>
        <source>The paper; by default a4.</source>
        <translation>纸张；默认为 a4。</translation>
    </message>
    <message>
        <source>Draw other numbers for the hand calculations.</source>
        <translation>为手算题另抽一组数。</translation>
    </message>
    <message>
        <source>worksheet needs -o with a .pdf file, not %1.</source>
        <translation>worksheet 需要用 -o 指定 .pdf 文件，而不是 %1。</translation>
    </message>
    <message>
        <source>Marks hand-ins, or folders of them, and prints CSV.</source>
        <translation>批改作业或整个作业文件夹，并输出 CSV。</translation>
    </message>
    <message>
        <source>Write the CSV here, marked as UTF-8 for spreadsheets.</source>
        <translation>将 CSV 写入此文件，并带上供电子表格识别的 UTF-8 标记。</translation>
    </message>
    <message>
        <source>This trace would pass the limit of 20 million weights. Ask for fewer epochs.</source>
        <translation>这份跟踪记录将超过 2000 万个权重的上限。请减少轮数。</translation>
    </message>
    <message>
        <source>Trains a page’s network and prints the result as JSON.</source>
        <translation>训练某一页的网络，并以 JSON 格式输出结果。</translation>
    </message>
    <message>
        <source>List the weights after every update.</source>
        <translation>列出每次更新后的权重。</translation>
    </message>
    <message>
        <source>Also save the lesson at that position.</source>
        <translation>同时保存进行到该位置的课件。</translation>
    </message>
    <message>
        <source>This page has no network.</source>
        <translation>本页没有网络。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Whose progress this is. Press to start as someone else.</source>
        <translation>当前显示的是谁的进度。点击可切换学习者。</translation>
    </message>
    <message>
        <source>%1 goes further. The other lessons are the short path.</source>
        <translation>标有 %1 的是拓展课，其余各课构成基础路线。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Progress: %1</source>
        <translation>进度：%1</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1，已完成</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Replace what already exists under these names?

%1</source>
        <translation>以下名称已存在，要替换吗？

%1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>谁在学习？</translation>
    </message>
    <message>
        <source>Choose your name, or type a new one to start afresh:</source>
        <translation>选择你的名字，或输入新名字从头开始：</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Perceptron Lab %1

A course on neural networks, with numbers that you can check by hand.

It uses Qt Charts and GLPK, which are under the GNU GPL, version 3.</source>
        <translation>Perceptron Lab %1

一门神经网络课程，其中的数都可以手算验证。

本程序使用了 Qt Charts 和 GLPK，二者均采用 GNU GPL 第 3 版许可。</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Copy to Clipboard</source>
        <translation>复制到剪贴板(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 矢量图</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 磅</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Measured in</source>
        <translation>单位(&amp;M)</translation>
    </message>
    <message>
        <source>F&amp;ont size</source>
        <translation>字号(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Transparent ground</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>灰度(&amp;G)</translation>
    </message>
    <message>
        <source>Hide, for an exam question</source>
        <translation>出考题时隐藏</translation>
    </message>
    <message>
        <source>Hidden neurons’ &amp;lines</source>
        <translation>隐藏神经元的直线(&amp;L)</translation>
    </message>
    <message>
        <source>Decision &amp;boundary</source>
        <translation>决策边界(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>底色(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rings on wrong points</source>
        <translation>错分点的红环(&amp;R)</translation>
    </message>
    <message>
        <source>O&amp;utputs and scores</source>
        <translation>输出和得分(&amp;U)</translation>
    </message>
    <message>
        <source>W&amp;eights</source>
        <translation>权重(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>标题(&amp;I)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>as shown</source>
        <translation>与当前显示相同</translation>
    </message>
    <message>
        <source>Ra&amp;nge</source>
        <translation>范围(&amp;N)</translation>
    </message>
    <message>
        <source>left, right, bottom, top</source>
        <translation>左, 右, 下, 上</translation>
    </message>
    <message>
        <source>This moment</source>
        <translation>当前时刻</translation>
    </message>
    <message>
        <source>A slide for each step</source>
        <translation>每步一张幻灯片</translation>
    </message>
    <message>
        <source>A grid of steps</source>
        <translation>各步排成网格</translation>
    </message>
    <message>
        <source>Slides are numbered files, or the pages of one PDF. All have the same axes.</source>
        <translation>幻灯片可以是一组带编号的文件，也可以是一个 PDF 的各页。它们的坐标轴都相同。</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>As a picture: %1 × %2 pixels</source>
        <translation>图片尺寸：%1 × %2 像素</translation>
    </message>
    <message>
        <source>Lessons (*.plab)</source>
        <translation>课件 (*.plab)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>导入：%1</translation>
    </message>
    <message>
        <source>The table’s first rows</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>I&amp;mport</source>
        <translation>导入(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标值(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>输入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Standardise the inputs</source>
        <translation>将输入标准化(&amp;S)</translation>
    </message>
    <message>
        <source>Shifts and scales each input to mean 0 and spread 1 on the training rows.</source>
        <translation>平移并缩放每个输入，使它在训练行上的均值为 0、标准差为 1。</translation>
    </message>
    <message>
        <source>&amp;For testing</source>
        <translation>测试比例(&amp;F)</translation>
    </message>
    <message>
        <source>As the table shows</source>
        <translation>根据表格判断</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>表头(&amp;H)</translation>
    </message>
    <message>
        <source>First row is names</source>
        <translation>第一行是列名</translation>
    </message>
    <message>
        <source>First row is data</source>
        <translation>第一行是数据</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>小数点符号(&amp;D)</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>A course on neural networks. With no command, opens the window.
Commands, each with its own --help: %1</source>
        <translation>一门神经网络课程。不带命令时打开窗口。
命令如下，各有自己的 --help：%1</translation>
    </message>
    <message>
        <source>--page needs a SOURCE.</source>
        <translation>--page 需要 SOURCE。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一页 ›</translation>
    </message>
    <message>
        <source>Next lesson ›</source>
        <translation>下一课 ›</translation>
    </message>
    <message>
        <source>Your name, as it should stand on the hand-in:</source>
        <translation>你要写在作业上的姓名：</translation>
    </message>
    <message>
        <source>Erase every answer, edit and tick that %1 has made in the course? This cannot be undone.</source>
        <translation>要清除“%1”在课程中的所有答案、修改和完成标记吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>Double-click a row, or press Enter on it, to open that student’s work.</source>
        <translation>双击某一行，或选中后按 Enter 键，即可打开该学生的作业。</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Export &amp;Numbers</source>
        <translation>导出数值(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Weights as CSV…</source>
        <translation>权重导出为 CSV(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Data as CSV…</source>
        <translation>数据导出为 CSV(&amp;D)…</translation>
    </message>
    <message>
        <source>Training &amp;History as CSV…</source>
        <translation>训练历史导出为 CSV(&amp;H)…</translation>
    </message>
    <message>
        <source>Network as a &amp;NumPy Function…</source>
        <translation>网络导出为 NumPy 函数(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Table…</source>
        <translation>打开表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Open a Playground &amp;Link…</source>
        <translation>打开 Playground 链接(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export the &amp;Main Figure…</source>
        <translation>导出主图(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy as Picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>Export Every &amp;Figure…</source>
        <translation>导出所有图(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Worksheet and Answer Key…</source>
        <translation>练习单和参考答案(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>撤销(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>重做(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Paste a Table or Link</source>
        <translation>粘贴表格或链接(&amp;P)</translation>
    </message>
    <message>
        <source>Restore the &amp;Lesson’s Values</source>
        <translation>恢复课件原值(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>Open This Page in the Sand&amp;box</source>
        <translation>在沙盒中打开本页(&amp;B)</translation>
    </message>
    <message>
        <source>Start as &amp;Someone Else…</source>
        <translation>切换学习者(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reset Progress…</source>
        <translation>重置进度(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Finish &amp;Editing</source>
        <translation>完成编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit This Lesson</source>
        <translation>编辑本课件(&amp;E)</translation>
    </message>
    <message>
        <source>Turn the Sandbox into a L&amp;esson</source>
        <translation>将沙盒转为课件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit a Copy of This Lesson</source>
        <translation>编辑本课件的副本(&amp;E)</translation>
    </message>
    <message>
        <source>Pre&amp;view as a Student</source>
        <translation>以学生身份预览(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save for Students…</source>
        <translation>保存学生版(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Mark Hand-ins…</source>
        <translation>批改作业(&amp;M)…</translation>
    </message>
    <message>
        <source>Show a &amp;Folder in the Course List…</source>
        <translation>在课程列表中显示文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Course &amp;List</source>
        <translation>课程列表(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation>深色模式(&amp;D)</translation>
    </message>
    <message>
        <source>D&amp;ecimals Shown</source>
        <translation>显示的小数位数(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Perceptron Lab</source>
        <translation>关于 Perceptron Lab(&amp;A)</translation>
    </message>
    <message>
        <source>Open a page in the sandbox</source>
        <translation>在沙盒中打开页面</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>Open a Playground Link</source>
        <translation>打开 Playground 链接</translation>
    </message>
    <message>
        <source>Paste a link from TensorFlow Playground. It is only read; nothing is fetched.</source>
        <translation>请粘贴 TensorFlow Playground 的链接。程序只解析链接本身，不会联网获取任何内容。</translation>
    </message>
    <message>
        <source>%1 is not a link to playground.tensorflow.org.</source>
        <translation>%1 不是 playground.tensorflow.org 的链接。</translation>
    </message>
    <message>
        <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
        <translation>没有可粘贴的表格。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>A student</source>
        <translation>某学生</translation>
    </message>
    <message>
        <source>Preview as a Student</source>
        <translation>以学生身份预览</translation>
    </message>
    <message>
        <source>Worksheet and Answer Key</source>
        <translation>练习单和参考答案</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>None: the lesson’s own numbers</source>
        <translation>无：使用课件原有的数</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Numbered &amp;variants</source>
        <translation>不同题目的套数(&amp;V)</translation>
    </message>
    <message>
        <source>This is a students’ copy. Edit the teacher’s own file instead.</source>
        <translation>这是学生版。请编辑教师自己的文件。</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新课件</translation>
    </message>
    <message>
        <source>Export Every Figure</source>
        <translation>导出所有图</translation>
    </message>
    <message>
        <source>One PDF, or a file for each figure (*.pdf *.png *.svg)</source>
        <translation>一个 PDF，或每张图一个文件 (*.pdf *.png *.svg)</translation>
    </message>
    <message>
        <source>The file’s name must end in .pdf, .png or .svg.</source>
        <translation>文件名必须以 .pdf、.png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>保存练习单</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation>保存学生版</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-学生版</translation>
    </message>
    <message>
        <source>That is your own file, whose answer key you need for marking. Choose another name.</source>
        <translation>这是你自己的文件，批改时要用到其中的参考答案。请换一个名称。</translation>
    </message>
    <message>
        <source>The Folder of Hand-ins</source>
        <translation>作业所在的文件夹</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>A Folder of Lessons for the Course List</source>
        <translation>要在课程列表中显示的课件文件夹</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>新 %1</translation>
    </message>
    <message>
        <source>%1, which is frozen</source>
        <translation>%1（已冻结）</translation>
    </message>
    <message>
        <source>%1 − the step of the optimizer and penalties</source>
        <translation>%1 − 优化器和惩罚项给出的步长</translation>
    </message>
    <message>
        <source>measured slope</source>
        <translation>实测斜率</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>%1 cannot be read: there is no such file or built-in lesson, and it is not a link to playground.tensorflow.org.</source>
        <translation>无法读取 %1：没有这个文件或内置课件，它也不是 playground.tensorflow.org 的链接。</translation>
    </message>
    <message>
        <source>The data on this page is locked.</source>
        <translation>本页的数据已锁定。</translation>
    </message>
    <message>
        <source>That would change a locked weight.</source>
        <translation>这会改变已锁定的权重。</translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation>切换标签页</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Draw new weights</source>
        <translation>重新抽取权重</translation>
    </message>
    <message>
        <source>Restore the lesson’s values</source>
        <translation>恢复课件原值</translation>
    </message>
    <message>
        <source>Move along the timeline</source>
        <translation>沿时间轴移动</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>显示解答</translation>
    </message>
    <message>
        <source>Draw new numbers</source>
        <translation>重新抽取一组数</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的大小上限。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>There are more variants than the limit of %1.</source>
        <translation>变体数超过了上限 %1。</translation>
    </message>
    <message>
        <source>An earlier page has the id %1 too.</source>
        <translation>前面已有一页的 id 也是 %1。</translation>
    </message>
    <message>
        <source>There are %1 pages. A lesson needs one, and the limit is %2.</source>
        <translation>共有 %1 页。课件至少要有一页，最多 %2 页。</translation>
    </message>
    <message>
        <source>The inputs are named by one letter, not %1.</source>
        <translation>输入要用一个字母命名，不能用 %1。</translation>
    </message>
    <message>
        <source>Not saved, because it would not open again. %1</source>
        <translation>未保存，因为保存后将无法再打开。%1</translation>
    </message>
    <message>
        <source>The network has no weight [%1, %2, %3].</source>
        <translation>网络中没有权重 [%1, %2, %3]。</translation>
    </message>
    <message>
        <source>A range is [low, high], or [left, right, bottom, top].</source>
        <translation>范围应写成 [下限, 上限] 或 [左, 右, 下, 上]。</translation>
    </message>
    <message>
        <source>The axes are two different inputs, counted from 1.</source>
        <translation>两条坐标轴应是两个不同的输入，从 1 开始编号。</translation>
    </message>
    <message>
        <source>This is not a hidden layer of two neurons.</source>
        <translation>这不是含两个神经元的隐藏层。</translation>
    </message>
    <message>
        <source>The control %1 does not fit this network.</source>
        <translation>控件 %1 不适用于这个网络。</translation>
    </message>
    <message>
        <source>The page has no such variant.</source>
        <translation>本页没有这个变体。</translation>
    </message>
    <message>
        <source>The network has no hidden layer.</source>
        <translation>网络没有隐藏层。</translation>
    </message>
    <message>
        <source>These weights need the network’s shape: a list of rows for each layer.</source>
        <translation>这些权重必须与网络结构一致：每层一个由各行组成的列表。</translation>
    </message>
    <message>
        <source>This kind of task needs a network.</source>
        <translation>这类任务需要网络。</translation>
    </message>
    <message>
        <source>To be classes, the targets must all be 0 or 1, or all be −1 or 1.</source>
        <translation>要表示类别，目标值必须全是 0 或 1，或者全是 −1 或 1。</translation>
    </message>
    <message>
        <source>This kind of task needs a training rule.</source>
        <translation>这类任务需要训练规则。</translation>
    </message>
    <message>
        <source>The data has no test rows.</source>
        <translation>数据中没有测试行。</translation>
    </message>
    <message>
        <source>Options belong to a choice, and one must be correct.</source>
        <translation>只有选择题才有选项，而且必须有一个正确选项。</translation>
    </message>
    <message>
        <source>The kinds number and fill-table need blanks; no other kind takes them.</source>
        <translation>number 和 fill-table 两类任务需要填空项，其他类型不能有填空项。</translation>
    </message>
    <message>
        <source>This task needs a loss to reach.</source>
        <translation>此任务需要指定要达到的损失。</translation>
    </message>
    <message>
        <source>This task needs the solution’s weights, and only those.</source>
        <translation>此任务需要解答的权重，且只需要这些权重。</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The panel %1 is listed twice.</source>
        <translation>面板 %1 列出了两次。</translation>
    </message>
    <message>
        <source>The data needs inputs and targets, or a preset.</source>
        <translation>数据需要输入和目标值，或者一个预设。</translation>
    </message>
    <message>
        <source>There are %1 rows; the limit is %2.</source>
        <translation>共有 %1 行，上限是 %2 行。</translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2.</source>
        <translation>共有 %1 列，上限是 %2 列。</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but the first has %3.</source>
        <translation>第 %1 行有 %2 个数，而第一行有 %3 个。</translation>
    </message>
    <message>
        <source>There are %1 rows of targets for %2 rows of inputs.</source>
        <translation>目标值有 %1 行，输入却有 %2 行。</translation>
    </message>
    <message>
        <source>The file asks for %1 drawn numbers; the limit is %2.</source>
        <translation>文件要求随机抽取 %1 个数，上限是 %2 个。</translation>
    </message>
    <message>
        <source>Give a preset or rows, not both.</source>
        <translation>预设和数据行只能给出一种。</translation>
    </message>
    <message>
        <source>The keys points, noise, test, classes and seed need a preset.</source>
        <translation>键 points、noise、test、classes 和 seed 需要与预设一起使用。</translation>
    </message>
    <message>
        <source>Features are made from exactly two inputs.</source>
        <translation>构造特征需要恰好两个输入。</translation>
    </message>
    <message>
        <source>There are %1 layers; the limit is %2.</source>
        <translation>共有 %1 层，上限是 %2 层。</translation>
    </message>
    <message>
        <source>A layer needs either weights or a number of neurons.</source>
        <translation>每层需要给出权重或神经元个数，二者取其一。</translation>
    </message>
    <message>
        <source>There are %1 neurons; the limit is %2.</source>
        <translation>共有 %1 个神经元，上限是 %2 个。</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: the bias, then one weight for each input.</source>
        <translation>第 %1 行有 %2 个数，但需要 %3 个：先是偏置，然后每个输入一个权重。</translation>
    </message>
    <message>
        <source>Layers and training need a [page.data] table.</source>
        <translation>层和训练需要 [page.data] 表。</translation>
    </message>
    <message>
        <source>%1, line %2: This is nested deeper than the limit of %3 levels.</source>
        <translation>%1，第 %2 行：嵌套深度超过了 %3 层的上限。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 numbers or other values.</source>
        <translation>%1 中的数或其他值超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>此处应为：%1；实际为：%2。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限的数</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小于 %1 的数</translation>
    </message>
    <message>
        <source>no more than the limit of %1</source>
        <translation>不超过上限 %1 的数</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>缺少键 %1。</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The key %1 is unknown. Known here: %2.</source>
        <translation>未知的键 %1。此处可用的键：%2。</translation>
    </message>
    <message>
        <source>tables written with double brackets, as in [[page]]</source>
        <translation>用双层方括号书写的表，如 [[page]]</translation>
    </message>
    <message>
        <source>a list of rows, as in [[0, 1], [1, 0]]</source>
        <translation>由各行组成的列表，如 [[0, 1], [1, 0]]</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>写在方括号中的列表</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>[layer, neuron, input], with input 0 for the bias</source>
        <translation>[层, 神经元, 输入]，其中输入 0 表示偏置</translation>
    </message>
    <message>
        <source>%1, line %2, key %3: %4</source>
        <translation>%1，第 %2 行，键 %3：%4</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. If it is a lesson, save it again as UTF-8.</source>
        <translation>%1 不是 UTF-8 文本。如果它是课件，请用 UTF-8 编码重新保存。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not valid TOML. %4</source>
        <translation>%1，第 %2 行：%3 不是有效的 TOML。%4</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Perceptron Lab. This version reads format %2; please update it.</source>
        <translation>此文件的格式版本为 %1，来自较新的 Perceptron Lab。当前程序读取的格式版本为 %2，请更新程序。</translation>
    </message>
    <message>
        <source>There is no format %1.</source>
        <translation>不存在格式版本 %1。</translation>
    </message>
    <message>
        <source>The saved work does not fit this page. Remove the [page.work] tables to open the page without it.</source>
        <translation>保存的作答与本页不符。删除 [page.work] 表后，即可不带作答打开本页。</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>weight from %1 to %2</source>
        <translation>从 %1 到 %2 的权重</translation>
    </message>
    <message>
        <source>step</source>
        <translation>step</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>sign</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoid</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>目标值是 %1。</translation>
    </message>
    <message>
        <source>The weights stay as they are.</source>
        <translation>权重保持不变。</translation>
    </message>
    <message>
        <source>Epoch %1 had no mistake, so the weights will never change again.</source>
        <translation>第 %1 轮没有出错，所以权重再也不会改变。</translation>
    </message>
    <message>
        <source>A cycle: epoch %1 ended on the weights that epoch %2 began with, so the same mistakes return for ever.</source>
        <translation>出现循环：第 %1 轮结束时的权重与第 %2 轮开始时相同，同样的错误将永远重复下去。</translation>
    </message>
    <message numerus="yes">
        <source>The epoch ends with %Ln mistake(s).</source>
        <translation>
            <numerusform>本轮结束，共出错 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 行中 %1 行正确</translation>
    </message>
    <message>
        <source>%1, loss %2</source>
        <translation>%1，损失 %2</translation>
    </message>
    <message>
        <source>Training: %1. Test: %2.</source>
        <translation>训练：%1。测试：%2。</translation>
    </message>
    <message>
        <source>These weights: %1.</source>
        <translation>当前权重：%1。</translation>
    </message>
    <message>
        <source>Nothing is computed yet. Step forward to begin.</source>
        <translation>尚未计算。前进一步即可开始。</translation>
    </message>
    <message>
        <source>Every weight has moved against its slope.</source>
        <translation>每个权重都已朝其斜率的反方向移动。</translation>
    </message>
    <message>
        <source>The numbers overflow: a weight of size %1 is too large.</source>
        <translation>数值溢出：有一个权重的绝对值为 %1，太大了。</translation>
    </message>
    <message>
        <source>The numbers overflow. The data, with values of size %1, is probably too large; scale it down.</source>
        <translation>数值溢出。数据中有绝对值达 %1 的数，可能太大了；请将数据按比例缩小。</translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The learning rate, %1, is probably too large.</source>
        <translation>训练已停止，因为下一次更新会溢出。学习率 %1 可能太大了。</translation>
    </message>
    <message>
        <source>Training needs at least one layer.</source>
        <translation>训练至少需要一层。</translation>
    </message>
    <message>
        <source>The first layer takes %1 inputs, but the data has %2.</source>
        <translation>第一层接收 %1 个输入，但数据有 %2 个。</translation>
    </message>
    <message>
        <source>The last layer needs one neuron for each target: it has %1, not %2.</source>
        <translation>最后一层须为每个目标值各设一个神经元：现有 %1 个，应为 %2 个。</translation>
    </message>
    <message>
        <source>Softmax can only be the last layer.</source>
        <translation>Softmax 只能用在最后一层。</translation>
    </message>
    <message>
        <source>The perceptron rule needs a hard limiter, step or sign, as the last layer.</source>
        <translation>感知机规则要求最后一层是硬限幅器，即 step 或 sign。</translation>
    </message>
    <message>
        <source>A step neuron gives 0 or 1, so every target must be 0 or 1.</source>
        <translation>step 神经元输出 0 或 1，所以每个目标值都必须是 0 或 1。</translation>
    </message>
    <message>
        <source>A sign neuron gives −1 or 1, so every target must be −1 or 1.</source>
        <translation>sign 神经元输出 −1 或 1，所以每个目标值都必须是 −1 或 1。</translation>
    </message>
    <message>
        <source>Backpropagation cannot train through layer %1: a hard limiter has no slope.</source>
        <translation>反向传播无法穿过第 %1 层进行训练：硬限幅器没有斜率。</translation>
    </message>
    <message>
        <source>Cross-entropy needs a sigmoid or softmax as the last layer.</source>
        <translation>交叉熵要求最后一层是 sigmoid 或 softmax。</translation>
    </message>
    <message>
        <source>Cross-entropy needs every target to lie between 0 and 1.</source>
        <translation>交叉熵要求每个目标值都在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation>%1 太大或太小，无法用于计算。</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it like 0.5, −2, 1/3 or 1e-3.</source>
        <translation>%1 不是数。请写成 0.5、−2、1/3 或 1e-3 这样的形式。</translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation>%1 不是有限的数。</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>缺少一个数。</translation>
    </message>
    <message>
        <source>%1 divides by zero.</source>
        <translation>%1 的除数为零。</translation>
    </message>
    <message>
        <source>%1 is not a range such as −2, 2 or −2, 2, 0, 1.</source>
        <translation>%1 不是范围；请写成“−2, 2”或“−2, 2, 0, 1”这样的形式。</translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation>没有可粘贴的数。</translation>
    </message>
    <message>
        <source>The pasted rows are not equally long.</source>
        <translation>粘贴的各行长度不一。</translation>
    </message>
    <message>
        <source>a network</source>
        <translation>一个网络</translation>
    </message>
    <message>
        <source>Input plane</source>
        <translation>输入平面</translation>
    </message>
    <message>
        <source>two or more inputs</source>
        <translation>至少两个输入</translation>
    </message>
    <message>
        <source>Hidden plane</source>
        <translation>隐藏层平面</translation>
    </message>
    <message>
        <source>a hidden layer of two neurons</source>
        <translation>含两个神经元的隐藏层</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>a training rule</source>
        <translation>训练规则</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>真值表</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>What each row demands</source>
        <translation>每一行的要求</translation>
    </message>
    <message>
        <source>one hard limiter with at most 3 inputs and 8 rows</source>
        <translation>单个硬限幅器，且至多 3 个输入、8 行数据</translation>
    </message>
    <message>
        <source>All 16 functions of two inputs</source>
        <translation>全部 16 个双输入函数</translation>
    </message>
    <message>
        <source>From input space to hidden space</source>
        <translation>从输入空间到隐藏层空间</translation>
    </message>
    <message>
        <source>two inputs and a hidden layer</source>
        <translation>两个输入和一个隐藏层</translation>
    </message>
    <message>
        <source>The same network as one layer</source>
        <translation>等价的单层网络</translation>
    </message>
    <message>
        <source>hidden layers that are all linear</source>
        <translation>全部为线性的隐藏层</translation>
    </message>
    <message>
        <source>Loss against one weight</source>
        <translation>损失随单个权重的变化</translation>
    </message>
    <message>
        <source>Loss map</source>
        <translation>损失地形图</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <translation>各神经元的响应图</translation>
    </message>
    <message>
        <source>a network with two or more inputs</source>
        <translation>至少有两个输入的网络</translation>
    </message>
    <message>
        <source>Fitted curve</source>
        <translation>拟合曲线</translation>
    </message>
    <message>
        <source>one input and one target</source>
        <translation>一个输入和一个目标值</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>a network and up to 20 classes</source>
        <translation>一个网络，且类别不超过 20 个</translation>
    </message>
    <message>
        <source>Many starts</source>
        <translation>多个起点</translation>
    </message>
    <message>
        <source>a training rule, classes and two or more inputs</source>
        <translation>训练规则、类别和至少两个输入</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read, so that page starts afresh. The file is kept as %1.</source>
        <translation>有一页已保存的进度无法读取，该页将从头开始。原文件已保留为 %1。</translation>
    </message>
    <message>
        <source>The saved progress of one page could not be read.</source>
        <translation>有一页已保存的进度无法读取。</translation>
    </message>
    <message>
        <source>Your progress is not being kept. %1</source>
        <translation>你的进度目前未能保存。%1</translation>
    </message>
    <message>
        <source>Not all of %1 could be removed.</source>
        <translation>未能完全删除 %1。</translation>
    </message>
    <message>
        <source>The data needs at least one point, and no more than %1.</source>
        <translation>数据至少要有一个点，最多 %1 个。</translation>
    </message>
    <message>
        <source>The target %1 has %2 different values. Classes must number from 2 to the limit of %3.</source>
        <translation>目标值 %1 有 %2 种不同的取值。类别数至少为 2，上限为 %3。</translation>
    </message>
    <message>
        <source>With one target for each class, the table has more than the limit of %1 numbers.</source>
        <translation>每个类别各设一个目标值后，表格中的数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The network needs at least one input.</source>
        <translation>网络至少需要一个输入。</translation>
    </message>
    <message>
        <source>The link’s networkShape, %1, must be sizes from 1 to the limit of %2, for at most %3 hidden layers.</source>
        <translation>链接中的 networkShape 为 %1；各层大小必须在 1 到上限 %2 之间，且隐藏层至多 %3 个。</translation>
    </message>
    <message>
        <source>The link switches every input off, so its network has nothing to look at.</source>
        <translation>链接关闭了所有输入，网络接收不到任何信息。</translation>
    </message>
    <message>
        <source>From a Playground link</source>
        <translation>来自 Playground 链接</translation>
    </message>
    <message>
        <source>The encoding %1 is unknown.</source>
        <translation>未知的编码 %1。</translation>
    </message>
    <message>
        <source>Row %1 is not valid %2 text. Name the file’s encoding, such as windows-1252.</source>
        <translation>第 %1 行不是有效的 %2 文本。请指明文件的编码，如 windows-1252。</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark and never closes it.</source>
        <translation>第 %1 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>A table needs at least two columns, separated by commas, semicolons, tabs or spaces.</source>
        <translation>表格至少要有两列，用半角逗号、分号、制表符或空格分隔。</translation>
    </message>
    <message>
        <source>There are %1 columns; the limit is %2 inputs.</source>
        <translation>共有 %1 列，而输入的上限是 %2 个。</translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation>表格中没有数据行。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3 is not a number, but others in this row are. Mend the cell, or say that the table has a header.</source>
        <translation>第 %1 行第 %2 列：%3 不是数，但这一行的其他单元格是数。请改正该单元格，或指明表格有表头。</translation>
    </message>
    <message>
        <source>Row %1, which begins with %2, has %3 cells where the others have %4.</source>
        <translation>第 %1 行（以 %2 开头）有 %3 个单元格，而其他行有 %4 个。</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are: %2.</source>
        <translation>没有列 %1。现有的列是：%2。</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数。</translation>
    </message>
    <message>
        <source>The comma in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation>%1 中的逗号既可能是小数点，也可能是千位分隔符。请指明小数点符号。</translation>
    </message>
    <message>
        <source>The column %1 is used twice.</source>
        <translation>列 %1 用了两次。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 numbers.</source>
        <translation>表格中的数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Every row has a missing value in one of the columns used.</source>
        <translation>在所用的列中，每一行都有缺失值。</translation>
    </message>
    <message>
        <source>At least one true statement is not ticked yet.</source>
        <translation>至少还有一个正确的说法没有勾选。</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>正负号错了。</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>太大了。</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>太小了。</translation>
    </message>
    <message>
        <source>Row %1 gives %2, not %3.</source>
        <translation>第 %1 行的输出是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The %1 is %2; it should be %3.</source>
        <translation>%1：现在是 %2，应为 %3。</translation>
    </message>
    <message>
        <source>The test loss is %1; the goal is %2 or less.</source>
        <translation>测试损失是 %1，要求不超过 %2。</translation>
    </message>
    <message>
        <source>The loss is %1; the goal is %2 or less.</source>
        <translation>损失是 %1，要求不超过 %2。</translation>
    </message>
    <message>
        <source>%1 of %2 right so far.</source>
        <translation>目前 %2 个中有 %1 个正确。</translation>
    </message>
    <message>
        <source>Every row is on the right side, but one output is still %1 from its target.</source>
        <translation>每一行都已在正确的一侧，但有一个输出与目标值还相差 %1。</translation>
    </message>
    <message>
        <source>The data has been changed. This task is about the lesson’s own: undo, or restore the lesson’s values.</source>
        <translation>数据已被改动。此任务针对的是课件原有的数据：请撤销改动，或恢复课件原值。</translation>
    </message>
    <message>
        <source>The network’s shape has been changed.</source>
        <translation>网络结构已被改动。</translation>
    </message>
    <message numerus="yes">
        <source>That is more than %n hidden neuron(s).</source>
        <translation>
            <numerusform>隐藏神经元超过了 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 epochs. Reset, and try another way.</source>
        <translation>已超过 %1 轮。请重置，换一种办法再试。</translation>
    </message>
    <message>
        <source>The bias is missing.</source>
        <translation>漏掉了偏置。</translation>
    </message>
    <message>
        <source>That is the sum; it still has to pass through the activation.</source>
        <translation>这是加权和，还要再经过激活函数。</translation>
    </message>
    <message>
        <source>Take rate·slope away from the old value.</source>
        <translation>从旧值中减去“学习率·斜率”。</translation>
    </message>
    <message>
        <source>That is the old value, but this step changes it.</source>
        <translation>这是旧值，而这一步会改变它。</translation>
    </message>
    <message>
        <source>Get the rows right.</source>
        <translation>让各行都正确。</translation>
    </message>
    <message>
        <source>Bring the loss down.</source>
        <translation>把损失降下来。</translation>
    </message>
    <message numerus="yes">
        <source>What are the weights after %n step(s)?</source>
        <translation>
            <numerusform>%n 步之后，权重是多少？</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer recorded.</source>
        <translation>答案已记录。</translation>
    </message>
    <message>
        <source>This page has no quantity %1.</source>
        <translation>本页没有 %1 这个量。</translation>
    </message>
    <message>
        <source>The page needs an id that no other page has.</source>
        <translation>本页需要一个与其他页都不同的 id。</translation>
    </message>
    <message>
        <source>A lesson can have no more than %1 pages.</source>
        <translation>一个课件最多只能有 %1 页。</translation>
    </message>
    <message>
        <source>A lesson needs at least one page.</source>
        <translation>课件至少要有一页。</translation>
    </message>
    <message>
        <source>The coding of a page with test rows cannot be changed.</source>
        <translation>含测试行的页面不能更改编码方式。</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>新页面</translation>
    </message>
    <message>
        <source>the data was changed</source>
        <translation>数据被改动过</translation>
    </message>
    <message>
        <source>the network’s shape or activations were changed</source>
        <translation>网络结构或激活函数被改动过</translation>
    </message>
    <message>
        <source>a locked weight was changed</source>
        <translation>已锁定的权重被改动过</translation>
    </message>
    <message>
        <source>No name.</source>
        <translation>没有姓名。</translation>
    </message>
    <message>
        <source>Duplicate name.</source>
        <translation>姓名重复。</translation>
    </message>
    <message>
        <source>the page is missing</source>
        <translation>缺少该页</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>This page has no training.</source>
        <translation>本页没有训练。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Four quadrants</source>
        <translation>四个象限</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation>两个高斯分布</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月牙</translation>
    </message>
    <message>
        <source>Blobs, up to ten classes</source>
        <translation>多簇点（最多十类）</translation>
    </message>
    <message>
        <source>Two clouds</source>
        <translation>两簇点</translation>
    </message>
    <message>
        <source>XOR clouds</source>
        <translation>XOR 点簇</translation>
    </message>
    <message>
        <source>Regression: plane</source>
        <translation>回归：平面</translation>
    </message>
    <message>
        <source>Regression: six cones</source>
        <translation>回归：六个圆锥</translation>
    </message>
    <message>
        <source>Regression: wave</source>
        <translation>回归：波浪</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>你的表格</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>Show the test points</source>
        <translation>显示测试点</translation>
    </message>
    <message>
        <source>Shade by class only, not by confidence</source>
        <translation>底色只表示类别，不表示置信度</translation>
    </message>
    <message numerus="yes">
        <source>Truth table of %n input(s)</source>
        <translation>
            <numerusform>%n 个输入的真值表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your own: %Ln row(s)</source>
        <translation>
            <numerusform>你的数据：%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Show the truth table</source>
        <translation>显示真值表</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>改类别</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Class of the points that you add or relabel</source>
        <translation>添加点或改类别时所用的类别</translation>
    </message>
    <message>
        <source>Click to</source>
        <translation>点击操作</translation>
    </message>
    <message>
        <source>What clicking in the plane does to points</source>
        <translation>在平面上点击时对点执行的操作</translation>
    </message>
    <message>
        <source>Input to plot across</source>
        <translation>横轴所用的输入</translation>
    </message>
    <message>
        <source>Input to plot upwards</source>
        <translation>纵轴所用的输入</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Separable by a line?…</source>
        <translation>能否用直线分开？…</translation>
    </message>
    <message>
        <source>Linearly separable.</source>
        <translation>线性可分。</translation>
    </message>
    <message>
        <source>Not linearly separable.</source>
        <translation>线性不可分。</translation>
    </message>
    <message>
        <source>Separability is undecided.</source>
        <translation>无法判定是否可分。</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Draw anew</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>For testing</source>
        <translation>测试比例</translation>
    </message>
    <message>
        <source>Share of the rows held out for testing</source>
        <translation>留作测试的行所占的比例</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Standardise the inputs on the training rows</source>
        <translation>按训练行将输入标准化</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More settings: %1</source>
        <translation>更多设置：%1</translation>
    </message>
    <message>
        <source>%1 is negative, which this cannot be.</source>
        <translation>%1 是负数，而此项不能为负。</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层数</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>第 %1 层的神经元数</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>Activation of the output</source>
        <translation>输出层的激活函数</translation>
    </message>
    <message>
        <source>Activation of layer %1</source>
        <translation>第 %1 层的激活函数</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Freeze or thaw a layer</source>
        <translation>冻结或解冻一层</translation>
    </message>
    <message>
        <source>This layer cannot learn: a hard limiter has no slope to pass back.</source>
        <translation>这一层无法学习：硬限幅器没有可回传的斜率。</translation>
    </message>
    <message>
        <source>Training leaves a frozen layer’s weights as they are.</source>
        <translation>训练不会改变冻结层的权重。</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量法</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>pinned: %1, rate %2</source>
        <translation>已固定：%1，学习率 %2</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>None: fixed weights</source>
        <translation>无：权重固定</translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation>感知机规则</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次运行</translation>
    </message>
    <message>
        <source>Keeps this run’s curve and goes back to the same start, so that you can change a setting and compare.</source>
        <translation>保留本次运行的曲线并回到同一起点，便于你修改设置后进行比较。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Shuffle the rows in each epoch</source>
        <translation>每轮都打乱各行的顺序</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Kind of penalty</source>
        <translation>惩罚项的类型</translation>
    </message>
    <message>
        <source>Strength of the penalty</source>
        <translation>惩罚项的强度</translation>
    </message>
    <message>
        <source>Stop at epoch</source>
        <translation>停止时的轮数</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Stop at loss</source>
        <translation>停止时的损失</translation>
    </message>
    <message>
        <source>Stop when every training row is right</source>
        <translation>所有训练行都正确时停止</translation>
    </message>
    <message>
        <source>Penalty on large weights</source>
        <translation>对大权重的惩罚</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>隐藏神经元数</translation>
    </message>
    <message>
        <source>Change the hidden neurons</source>
        <translation>更改隐藏神经元数</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>陡峭度</translation>
    </message>
    <message>
        <source>Through the network</source>
        <translation>穿过网络</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>移动直线</translation>
    </message>
    <message>
        <source>Parts of the page</source>
        <translation>页面的各部分</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Page to edit</source>
        <translation>要编辑的页面</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Add a Page of Text</source>
        <translation>添加文字页</translation>
    </message>
    <message>
        <source>Add a Copy of This Page</source>
        <translation>添加本页的副本</translation>
    </message>
    <message>
        <source>Add the Sandbox as a Page</source>
        <translation>将沙盒添加为一页</translation>
    </message>
    <message>
        <source>Move This Page Up</source>
        <translation>上移本页</translation>
    </message>
    <message>
        <source>Move This Page Down</source>
        <translation>下移本页</translation>
    </message>
    <message>
        <source>Delete This Page</source>
        <translation>删除本页</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>课件标题</translation>
    </message>
    <message>
        <source>Letter for inputs</source>
        <translation>表示输入的字母</translation>
    </message>
    <message>
        <source>Say “offset” for “bias”</source>
        <translation>将“偏置”称为“偏移量”</translation>
    </message>
    <message>
        <source>One of x, u, s, p, i, a and ξ</source>
        <translation>x、u、s、p、i、a、ξ 之一</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>Write this page with 0 and 1</source>
        <translation>本页改用 0 和 1 表示</translation>
    </message>
    <message>
        <source>Write this page with −1 and +1</source>
        <translation>本页改用 −1 和 +1 表示</translation>
    </message>
    <message>
        <source>Give this page the sandbox’s experiment</source>
        <translation>将沙盒中的实验用于本页</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>尚未应用。%1</translation>
    </message>
    <message>
        <source>Edit the page</source>
        <translation>编辑页面</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The page’s text</source>
        <translation>页面正文</translation>
    </message>
    <message>
        <source>Main figure</source>
        <translation>主图</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Until answered</source>
        <translation>作答之前</translation>
    </message>
    <message>
        <source>One step is</source>
        <translation>每步处理</translation>
    </message>
    <message>
        <source>a row or batch</source>
        <translation>一行或一批</translation>
    </message>
    <message>
        <source>a guess or its update</source>
        <translation>一次猜测或其更新</translation>
    </message>
    <message>
        <source>one neuron</source>
        <translation>一个神经元</translation>
    </message>
    <message>
        <source>Pause at epoch</source>
        <translation>暂停时的轮数</translation>
    </message>
    <message>
        <source>Steps to present</source>
        <translation>演示步数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>底色</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>红环</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Lock all hidden weights</source>
        <translation>锁定所有隐藏层权重</translation>
    </message>
    <message>
        <source>Lock the data</source>
        <translation>锁定数据</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>单轮</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>新权重</translation>
    </message>
    <message>
        <source>Line sliders</source>
        <translation>直线滑块</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>The page as it is saved</source>
        <translation>页面的保存形式</translation>
    </message>
    <message>
        <source>The source here is one page. Add another with the button above.</source>
        <translation>这里的源码只对应一页。要添加页面，请用上方的按钮。</translation>
    </message>
    <message>
        <source>(%1 in row %2)</source>
        <translation>（第 %2 行的 %1）</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>无任务</translation>
    </message>
    <message>
        <source>Get the rows right</source>
        <translation>让各行都正确</translation>
    </message>
    <message>
        <source>Reach a loss</source>
        <translation>达到指定损失</translation>
    </message>
    <message>
        <source>Set given weights</source>
        <translation>设置指定权重</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>单选</translation>
    </message>
    <message>
        <source>Choose several</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>Enter a number</source>
        <translation>填一个数</translation>
    </message>
    <message>
        <source>Fill in several numbers</source>
        <translation>填多个数</translation>
    </message>
    <message>
        <source>Predict the next step</source>
        <translation>预测下一步</translation>
    </message>
    <message>
        <source>Write an answer</source>
        <translation>简答</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Option (tick if right)</source>
        <translation>选项（正确的打勾）</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Numbers to enter</source>
        <translation>要填的数</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Rows needed</source>
        <translation>需正确的行数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Loss to reach</source>
        <translation>要达到的损失</translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation>隐藏神经元数上限</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>轮数上限</translation>
    </message>
    <message>
        <source>Offer “Another one”</source>
        <translation>提供“再来一题”</translation>
    </message>
    <message>
        <source>Draw numbers from the student’s name</source>
        <translation>根据学生姓名抽取题中的数</translation>
    </message>
    <message>
        <source>The solution, in words</source>
        <translation>文字解答</translation>
    </message>
    <message>
        <source>Use the weights on show as the solution</source>
        <translation>用当前显示的权重作为解答</translation>
    </message>
    <message>
        <source>When solved, say</source>
        <translation>完成后显示</translation>
    </message>
    <message>
        <source>Solve the page, then press this. The page goes back to its own weights.</source>
        <translation>先完成本页任务，再按此按钮。页面随后会恢复原有的权重。</translation>
    </message>
    <message>
        <source>A number, or a quantity that the program computes</source>
        <translation>一个数，或由程序计算的量</translation>
    </message>
    <message>
        <source>Lesson text and task</source>
        <translation>课文和任务</translation>
    </message>
    <message>
        <source>Lesson %1 · %2</source>
        <translation>第 %1 课 · %2</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 上一页</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>变体 %1</translation>
    </message>
    <message>
        <source>Make your prediction first; then you can run it and see.</source>
        <translation>先作出预测，然后就可以运行看结果了。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测一下</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>算一算</translation>
    </message>
    <message>
        <source>Think it through</source>
        <translation>想一想</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Hint or solution</source>
        <translation>提示或解答</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>显示解答</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>**Solution.** %1</source>
        <translation>**解答**：%1</translation>
    </message>
    <message>
        <source>**Hint %1 of %2.** %3</source>
        <translation>**提示 %1/%2**：%3</translation>
    </message>
    <message>
        <source>✓ %1: done</source>
        <translation>✓ %1：已完成</translation>
    </message>
    <message>
        <source>**Right.** %1</source>
        <translation>**正确**。%1</translation>
    </message>
    <message>
        <source>**Done.** %1</source>
        <translation>**完成**。%1</translation>
    </message>
    <message>
        <source>**Not yet.** %1</source>
        <translation>**还不对**。%1</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)/s</source>
        <translation>
            <numerusform>%Ln 行/秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es)/s</source>
        <translation>
            <numerusform>%Ln 批/秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln epoch(s)/s</source>
        <translation>
            <numerusform>%Ln 轮/秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln 步/秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset to the start</source>
        <translation>重置到起点</translation>
    </message>
    <message>
        <source>One epoch back</source>
        <translation>后退一轮</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>One epoch forward</source>
        <translation>前进一轮</translation>
    </message>
    <message>
        <source>Draw new random weights</source>
        <translation>重新随机抽取权重</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>单批</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>This is the students’ copy, which has no answer key.</source>
        <translation>这是学生版，不含参考答案。</translation>
    </message>
    <message>
        <source>**Task.** %1</source>
        <translation>**任务**：%1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation>将表格复制为 LaTeX(&amp;L)</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;Markdown</source>
        <translation>将表格复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Enlarge or shrink: %1</source>
        <translation>放大或缩小：%1</translation>
    </message>
    <message>
        <source>Export or copy: %1</source>
        <translation>导出或复制：%1</translation>
    </message>
    <message>
        <source>Type a number. To nudge it, press Ctrl+↑ or Ctrl+↓, or select the cell and then drag it up or down.</source>
        <translation>输入一个数。要微调，可按 Ctrl+↑ 或 Ctrl+↓，或选中单元格后上下拖动。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>A block of %1 × %2 numbers does not fit from this cell.</source>
        <translation>从这个单元格起放不下 %1 × %2 个数。</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>No line: both weights are zero.</source>
        <translation>没有直线：两个权重都是零。</translation>
    </message>
    <message>
        <source>No line for %1: both weights are zero.</source>
        <translation>%1 没有直线：两个权重都是零。</translation>
    </message>
    <message>
        <source>The line is off the plot.</source>
        <translation>直线在图的范围之外。</translation>
    </message>
    <message>
        <source>Off the plot: the line of %1.</source>
        <translation>%1 的直线在图的范围之外。</translation>
    </message>
    <message>
        <source>Turn the line</source>
        <translation>转动直线</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>更改点的类别</translation>
    </message>
    <message>
        <source>The green line separates the training points.</source>
        <translation>绿线把两类训练点分开了。</translation>
    </message>
    <message>
        <source>The green line is a slice of a separating hyperplane.</source>
        <translation>绿线是分离超平面的一个截面。</translation>
    </message>
    <message>
        <source>No line splits even the points in green diamonds.</source>
        <translation>仅绿色菱形中的这几个点，就没有直线能分开。</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose a smaller width.</source>
        <translation>%1 × %2 像素的图片太大了。请选择较小的宽度。</translation>
    </message>
    <message>
        <source>its slope</source>
        <translation>其斜率</translation>
    </message>
    <message>
        <source>sum $z$</source>
        <translation>加权和 $z$</translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation>%1，斜率 %2</translation>
    </message>
    <message>
        <source>Off the plot: %1</source>
        <translation>在图的范围之外：%1</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>loss when the target is 1</source>
        <translation>目标值为 1 时的损失</translation>
    </message>
    <message>
        <source>Step forward to work out the first neuron.</source>
        <translation>前进一步，计算第一个神经元。</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>出错次数</translation>
    </message>
    <message>
        <source>Each epoch adds a bar.</source>
        <translation>每轮增加一根柱条。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>修改</translation>
    </message>
    <message numerus="yes">
        <source>epoch %1: %Ln mistake(s)</source>
        <translation>
            <numerusform>第 %1 轮：出错 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>epoch %1: %2, test %3</source>
        <translation>第 %1 轮：%2，测试 %3</translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>one hidden neuron’s part</source>
        <translation>单个隐藏神经元的分量</translation>
    </message>
    <message>
        <source>output $y$</source>
        <translation>输出 $y$</translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation>画曲线</translation>
    </message>
    <message>
        <source>always 0</source>
        <translation>恒为 0</translation>
    </message>
    <message>
        <source>always 1</source>
        <translation>恒为 1</translation>
    </message>
    <message>
        <source>no line</source>
        <translation>无直线可分</translation>
    </message>
    <message>
        <source>Choose a function</source>
        <translation>选择函数</translation>
    </message>
    <message>
        <source>sigmoid, steepness %1</source>
        <translation>sigmoid，陡峭度 %1</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>At %1 = %2: loss %3, slope %4</source>
        <translation>%1 = %2 处：损失 %3，斜率 %4</translation>
    </message>
    <message>
        <source>Drag a weight</source>
        <translation>拖动权重</translation>
    </message>
    <message>
        <source>path, a dot for each update</source>
        <translation>路径，每次更新一个点</translation>
    </message>
    <message>
        <source>The weights have left the map.</source>
        <translation>权重已超出图的范围。</translation>
    </message>
    <message>
        <source>Choose a start</source>
        <translation>选择起点</translation>
    </message>
    <message>
        <source>direction %1</source>
        <translation>方向 %1</translation>
    </message>
    <message>
        <source>The input plane</source>
        <translation>输入平面</translation>
    </message>
    <message>
        <source>After hidden layer %1</source>
        <translation>经过第 %1 个隐藏层后</translation>
    </message>
    <message>
        <source>After hidden layer %1: a flat view of its %2 dimensions</source>
        <translation>经过第 %1 个隐藏层后：%2 维空间的平面投影</translation>
    </message>
    <message>
        <source>On the way through hidden layer %1</source>
        <translation>正在穿过第 %1 个隐藏层</translation>
    </message>
    <message>
        <source>positive weight</source>
        <translation>正权重</translation>
    </message>
    <message>
        <source>negative weight</source>
        <translation>负权重</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output: %1</source>
        <translation>输出层：%1</translation>
    </message>
    <message>
        <source>hidden: %1</source>
        <translation>隐藏层：%1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%3 个中的 %2 个）</translation>
    </message>
    <message>
        <source>output low</source>
        <translation>输出低</translation>
    </message>
    <message>
        <source>output high</source>
        <translation>输出高</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>where a grid of inputs lands</source>
        <translation>输入网格的落点</translation>
    </message>
    <message>
        <source>earlier lines</source>
        <translation>先前的直线</translation>
    </message>
    <message>
        <source>Shaded with the other %1 inputs held at their means.</source>
        <translation>绘制底色时，其余 %1 个输入固定为各自的均值。</translation>
    </message>
    <message>
        <source>Shaded with the others held at their means: %1.</source>
        <translation>绘制底色时，其余输入固定为各自的均值：%1。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>demands</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>true ↓  guess →</source>
        <translation>真实 ↓  猜测 →</translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln test row(s)</source>
        <translation>
            <numerusform>统计 %Ln 个测试行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln training row(s)</source>
        <translation>
            <numerusform>统计 %Ln 个训练行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 random starts, %2 epochs each</source>
        <translation>%1 个随机起点，各训练 %2 轮</translation>
    </message>
    <message>
        <source>Training… %1 of %2</source>
        <translation>正在训练… %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 starts get every row right after %3 epochs</source>
        <translation>训练 %3 轮后，%2 个起点中有 %1 个做到每行都正确</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>With the weights held still: %1 of %2 right</source>
        <translation>权重固定不动时：%2 行中 %1 行正确</translation>
    </message>
    <message>
        <source>%1 of %2 right, loss %3</source>
        <translation>%2 行中 %1 行正确，损失 %3</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1，已锁定</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Epoch %1, step %2</source>
        <translation>第 %1 轮，第 %2 步</translation>
    </message>
    <message>
        <source>A range of steps must rise, and give no more than the limit of %1 pictures.</source>
        <translation>步的范围必须由小到大，且生成的图片不能超过 %1 张的上限。</translation>
    </message>
    <message>
        <source>This lesson has no figures.</source>
        <translation>本课件没有图。</translation>
    </message>
    <message>
        <source>A grid can hold no more than %1 steps.</source>
        <translation>网格最多只能容纳 %1 步。</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 rows and %3 of %4 columns.</source>
        <translation>已显示 %2 行中的 %1 行、%4 列中的 %3 列。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your own language</comment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Manual, in English</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>放大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <comment>add the English word, for whoever cannot read this language</comment>
        <translation>语言 Language(&amp;G)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>the bias of a neuron</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>0.5</source>
        <comment>one half, as this translation writes it</comment>
        <translation>0.5</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>This page is too large to show here.
Edit its file in a text editor.</source>
        <translation>本页太大，无法在此显示。
请用文本编辑器编辑它的文件。</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a task is worth</comment>
        <translation>分值</translation>
    </message>
    <message>
        <source>Arrows drag. Space lets go.</source>
        <translation>方向键拖动，空格键松开。</translation>
    </message>
    <message>
        <source>Page Down: next part. Space grabs or picks. Arrows move.</source>
        <translation>Page Down：下一项。空格键抓取或选择。方向键移动。</translation>
    </message>
    <message>
        <source>towards the right</source>
        <translation>在右侧</translation>
    </message>
    <message>
        <source>towards the upper right</source>
        <translation>在右上方</translation>
    </message>
    <message>
        <source>towards the top</source>
        <translation>在上方</translation>
    </message>
    <message>
        <source>towards the upper left</source>
        <translation>在左上方</translation>
    </message>
    <message>
        <source>towards the left</source>
        <translation>在左侧</translation>
    </message>
    <message>
        <source>towards the lower left</source>
        <translation>在左下方</translation>
    </message>
    <message>
        <source>towards the bottom</source>
        <translation>在下方</translation>
    </message>
    <message>
        <source>towards the lower right</source>
        <translation>在右下方</translation>
    </message>
    <message>
        <source>%1 of the plane</source>
        <translation>平面的 %1</translation>
    </message>
    <message>
        <source>%1 of the plane, %2</source>
        <translation>平面的 %1，%2</translation>
    </message>
    <message>
        <source>evenly around the middle</source>
        <translation>均匀分布在中心周围</translation>
    </message>
    <message>
        <source>Across: %1, from %2 to %3. Upwards: %4, from %5 to %6.</source>
        <translation>横轴：%1，从 %2 到 %3。纵轴：%4，从 %5 到 %6。</translation>
    </message>
    <message>
        <source>The line of %1, to slide</source>
        <translation>%1 的直线，可平移</translation>
    </message>
    <message>
        <source>A dot on the line of %1, to turn it</source>
        <translation>%1 的直线上的圆点，可旋转直线</translation>
    </message>
    <message>
        <source>Row %1 at %2: %3, wrong</source>
        <translation>第 %1 行位于 %2：%3，错误</translation>
    </message>
    <message>
        <source>Row %1 at %2: %3</source>
        <translation>第 %1 行位于 %2：%3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln point(s), centred on %2.</source>
        <translation>
            <numerusform>%1：%Ln 个点，中心位于 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2 at the left, %3 at zero and %4 at the right.</source>
        <translation>%1 在左端为 %2，在零处为 %3，在右端为 %4。</translation>
    </message>
    <message>
        <source>At $z = %1$ it is %2.</source>
        <translation>在 $z = %1$ 处为 %2。</translation>
    </message>
    <message>
        <source>An epoch to go to</source>
        <translation>要跳转到的轮次</translation>
    </message>
    <message>
        <source>At %1: target %2, output %3</source>
        <translation>在 %1 处：目标值 %2，输出 %3</translation>
    </message>
    <message>
        <source>A pen, to draw the targets</source>
        <translation>画笔，用来绘制目标值</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1，已选</translation>
    </message>
    <message>
        <source>The loss is %1 at the left and %2 at the right. It is lowest, %3, at %4.</source>
        <translation>损失在左端为 %1，在右端为 %2；在 %4 处最低，为 %3。</translation>
    </message>
    <message>
        <source>The loss is lowest, %1, near %2.</source>
        <translation>损失在 %2 附近最低，为 %1。</translation>
    </message>
    <message>
        <source>The path leads from %1 to %2.</source>
        <translation>路径从 %1 通向 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Layer %1: %Ln neuron(s), %2.</source>
        <translation>
            <numerusform>第 %1 层：%Ln 个神经元，%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is high on %2.</source>
        <translation>%1 输出高的区域占%2。</translation>
    </message>
    <message>
        <source>The output is high on %1.</source>
        <translation>输出高的区域占%1。</translation>
    </message>
    <message>
        <source>Start %1, stuck</source>
        <translation>起点 %1，卡住了</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Perceptron Lab stopped before the changes to %1 were saved. Restore them?</source>
        <translation>对 %1 的修改尚未保存，Perceptron Lab 就已停止。要恢复这些修改吗？</translation>
    </message>
    <message>
        <source>Last change: %1</source>
        <translation>最后修改：%1</translation>
    </message>
    <message>
        <source>The file has been saved since then. Saving the restored changes would replace that newer version.</source>
        <translation>该文件此后又保存过。保存恢复的修改将覆盖那个较新的版本。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask Me &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>Your latest changes would not survive a crash. %1</source>
        <translation>如果程序崩溃，你最近的修改将会丢失。%1</translation>
    </message>
    <message>
        <source>In %1, the commas could be decimal signs or could separate numbers. Write decimals with a point, or separate with spaces.</source>
        <translation>在 %1 中，逗号既可能是小数点，也可能是分隔符。请用句点作小数点，或用空格分隔。</translation>
    </message>
    <message>
        <source>The brackets are nested deeper than the limit of %1 levels.</source>
        <translation>方括号的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The decimal mark in CSV; commas go with semicolons.</source>
        <translation>CSV 中的小数点符号；用逗号时以分号分隔单元格。</translation>
    </message>
    <message>
        <source>%1 is one of this command’s inputs. Choose another name for the output.</source>
        <translation>%1 是此命令的输入之一。请为输出另选一个名称。</translation>
    </message>
    <message>
        <source>Writes the students’ copy of a lesson, with no key and no work.</source>
        <translation>写出课件的学生版，不含参考答案和作答内容。</translation>
    </message>
    <message>
        <source>The comments in %1 are not kept.</source>
        <translation>%1 中的注释不会保留。</translation>
    </message>
    <message>
        <source>CSV with decimal points (*.csv)</source>
        <translation>使用小数点的 CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons (*.csv)</source>
        <translation>使用小数逗号和分号的 CSV (*.csv)</translation>
    </message>
    <message>
        <source>This page cannot be run, since that would give its answer away.</source>
        <translation>本页不能运行，否则会泄露答案。</translation>
    </message>
    <message>
        <source>Any figure (*.png *.svg *.pdf)</source>
        <translation>任意图形 (*.png *.svg *.pdf)</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program since you opened or saved it. Saving would replace that version. To keep both, cancel and use Save As.</source>
        <translation>在你打开或保存之后，%1 已被另一个窗口或程序修改。保存会覆盖那个版本。若要两者都保留，请取消并使用“另存为”。</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>%1 has comments, which saving does not keep. To keep them, cancel and use Save As.</source>
        <translation>%1 含有注释，保存时不会保留。若要保留，请取消并使用“另存为”。</translation>
    </message>
    <message>
        <source>&amp;Save Without Them</source>
        <translation>不带注释保存(&amp;S)</translation>
    </message>
    <message>
        <source>The editor holds a draft for page %1 that has not been applied, and cannot be saved.</source>
        <translation>编辑器中有第 %1 页的草稿尚未应用，无法保存。</translation>
    </message>
    <message>
        <source>&amp;Discard the Draft</source>
        <translation>放弃草稿(&amp;D)</translation>
    </message>
    <message>
        <source>The sandbox holds data or a network of your own. Replace it with this page? To keep it, cancel and save the sandbox as a file first.</source>
        <translation>沙盒中有你自己的数据或网络。要用本页替换吗？若要保留，请取消并先将沙盒保存为文件。</translation>
    </message>
    <message>
        <source>A page of an assignment cannot be opened in the sandbox, which would show all that the page hides.</source>
        <translation>作业中的页面不能在沙盒中打开，否则会显示该页隐藏的全部内容。</translation>
    </message>
    <message>
        <source>This is a students’ copy, so you already see it as a student does.</source>
        <translation>这是学生版，你看到的已经和学生一样。</translation>
    </message>
    <message>
        <source>Before students get this copy:</source>
        <translation>把此副本发给学生之前，请注意：</translation>
    </message>
    <message>
        <source>&amp;Save the Copy Anyway</source>
        <translation>仍然保存副本(&amp;S)</translation>
    </message>
    <message>
        <source>Each blank needs an answer: a number or a quantity.</source>
        <translation>每个空都需要答案：一个数或一个量。</translation>
    </message>
    <message>
        <source>The network’s shape is locked on this page.</source>
        <translation>本页的网络结构已锁定。</translation>
    </message>
    <message>
        <source>Show my solution</source>
        <translation>显示我的解答</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries.</source>
        <translation>%1 的条目数超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Training stopped because the next update would overflow. The penalty, %1, and the learning rate, %2, are probably too large together.</source>
        <translation>训练已停止，因为下一次更新会溢出。惩罚项 %1 与学习率 %2 合在一起可能过大。</translation>
    </message>
    <message>
        <source>A locked weight has been changed.</source>
        <translation>一个已锁定的权重被改动了。</translation>
    </message>
    <message>
        <source>the network has too many hidden neurons</source>
        <translation>网络的隐藏神经元过多</translation>
    </message>
    <message>
        <source>the run took more than %1 epochs</source>
        <translation>训练超过了 %1 轮</translation>
    </message>
    <message>
        <source>Some blanks are still empty.</source>
        <translation>还有空没有填。</translation>
    </message>
    <message>
        <source>Your answer is about the numbers on tab %1.</source>
        <translation>你的答案针对的是第 %1 个标签页中的数。</translation>
    </message>
    <message>
        <source>The numbers on show have been changed, but the question is about the original ones. Ctrl+L brings them back.</source>
        <translation>显示的数已被改动，但题目问的是原来的数。按 Ctrl+L 可恢复。</translation>
    </message>
    <message>
        <source>This task draws other numbers, but one of its answers is a typed number, which would stay the same. Choose a quantity as the answer, or draw no numbers.</source>
        <translation>此任务会抽取别的数，但有一个答案是直接输入的数，不会随之改变。请选择一个量作为答案，或不要抽取数。</translation>
    </message>
    <message>
        <source>the kind of task</source>
        <translation>任务类型</translation>
    </message>
    <message>
        <source>the wording</source>
        <translation>题目文字</translation>
    </message>
    <message>
        <source>the order of the options</source>
        <translation>选项顺序</translation>
    </message>
    <message>
        <source>the options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>the task’s goal</source>
        <translation>任务目标</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>the layers</source>
        <translation>各层</translation>
    </message>
    <message>
        <source>the starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>the learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>the training</source>
        <translation>训练设置</translation>
    </message>
    <message>
        <source>the panels or controls</source>
        <translation>面板或控件</translation>
    </message>
    <message>
        <source>what is hidden</source>
        <translation>隐藏的内容</translation>
    </message>
    <message>
        <source>what is locked</source>
        <translation>锁定的内容</translation>
    </message>
    <message>
        <source>%1 starts solved.</source>
        <translation>%1 一开始就已解出。</translation>
    </message>
    <message>
        <source>%1 shows its own answer to a student who steps forward. Hide its controls until it is answered.</source>
        <translation>%1 会在学生单步前进时显示答案。请在作答前隐藏其控件。</translation>
    </message>
    <message>
        <source>%1 shows its own answer. Hide its outputs or weights until it is answered.</source>
        <translation>%1 显示了自己的答案。请在作答前隐藏其输出或权重。</translation>
    </message>
    <message>
        <source>This is already a students’ copy or a hand-in. Make copies from your own file.</source>
        <translation>这已经是学生版或学生提交的作业。请用你自己的文件生成副本。</translation>
    </message>
    <message>
        <source>%1 starts from its own weights and data, not from those that you have tried on it. The editor can make those the start.</source>
        <translation>%1 从它自己的权重和数据开始，而不是你在该页试过的那些。可在编辑器中把它们设为起点。</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>此文件是空的。</translation>
    </message>
    <message>
        <source>This is not a hand-in, but a file of the kind “%1”.</source>
        <translation>这不是提交的作业，而是“%1”类型的文件。</translation>
    </message>
    <message>
        <source>this key gives the points all the same</source>
        <translation>此参考答案仍然给分</translation>
    </message>
    <message>
        <source>an answer is not a number</source>
        <translation>有一个答案不是数</translation>
    </message>
    <message>
        <source>the key’s typed answer does not follow the student’s own numbers</source>
        <translation>参考答案中直接输入的数不随学生各自的数而变</translation>
    </message>
    <message>
        <source>This may be another assignment: its title is %1.</source>
        <translation>这可能是另一份作业：其标题为 %1。</translation>
    </message>
    <message>
        <source>The file has been edited so that it is no longer an assignment.</source>
        <translation>此文件被编辑过，已不再是作业。</translation>
    </message>
    <message>
        <source>the key has no such task</source>
        <translation>参考答案中没有这个任务</translation>
    </message>
    <message>
        <source>the question differs from the key’s in %1</source>
        <translation>题目与参考答案在以下方面不同：%1</translation>
    </message>
    <message>
        <source>%1 is a students’ copy or a hand-in, which has no answer key. Mark against your own file.</source>
        <translation>%1 是学生版或学生提交的作业，不含参考答案。请用你自己的文件批改。</translation>
    </message>
    <message>
        <source>This page of the assignment cannot be run on from here, since later steps could give its answer away.</source>
        <translation>作业的这一页不能从这里继续运行，因为后面的步骤可能泄露答案。</translation>
    </message>
    <message>
        <source>This page of the assignment hides numbers or asks for them, so its network’s numbers cannot be written out.</source>
        <translation>作业的这一页隐藏了一些数或要求计算它们，因此不能导出其网络中的数。</translation>
    </message>
    <message>
        <source>Of this page of the assignment, only the panels that it shows can be exported.</source>
        <translation>作业的这一页只能导出它所显示的面板。</translation>
    </message>
    <message>
        <source>This control is locked on this page.</source>
        <translation>此控件在本页已锁定。</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and %2.</source>
        <translation>%1 必须在 0 到 %2 之间。</translation>
    </message>
    <message>
        <source>Use the draft anyway</source>
        <translation>仍然使用草稿</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>放弃草稿</translation>
    </message>
    <message>
        <source>Use these weights as the start</source>
        <translation>以这些权重为起点</translation>
    </message>
    <message>
        <source>The page then starts from the weights, data and settings on show.</source>
        <translation>本页将从当前显示的权重、数据和设置开始。</translation>
    </message>
    <message>
        <source>The page has been changed since you began this draft. Using the draft would undo that change.</source>
        <translation>开始写这份草稿之后，本页已被修改。使用草稿会撤销那次修改。</translation>
    </message>
    <message>
        <source>In an assignment, what the task does not ask for is locked too, unless you allow it:</source>
        <translation>在作业中，任务没有要求改动的内容也会锁定，除非你允许：</translation>
    </message>
    <message>
        <source>Students may try other weights</source>
        <translation>学生可以尝试别的权重</translation>
    </message>
    <message>
        <source>Students may try other data</source>
        <translation>学生可以尝试别的数据</translation>
    </message>
    <message>
        <source>Everything that a page can do can be set here, tabs and panel options included. Comments are not kept.</source>
        <translation>页面的所有功能都可以在这里设置，包括标签页和面板选项。注释不会保留。</translation>
    </message>
    <message>
        <source>Give the points for a longer run too</source>
        <translation>训练更久也给分</translation>
    </message>
    <message>
        <source>Hints: Enter starts the next, Shift+Enter a new line</source>
        <translation>提示：Enter 开始下一条，Shift+Enter 换行</translation>
    </message>
    <message>
        <source>[Picture not shown]</source>
        <translation>[图片未显示]</translation>
    </message>
    <message>
        <source>[Picture not shown: %1]</source>
        <translation>[图片未显示：%1]</translation>
    </message>
    <message>
        <source>**Not recorded.** %1</source>
        <translation>**未记录**。%1</translation>
    </message>
    <message>
        <source>You solved this earlier. That solution is kept, and is what will be marked.</source>
        <translation>你之前已经解出。那份解答已保留，批改时以它为准。</translation>
    </message>
    <message>
        <source>✓ %1: answered</source>
        <translation>✓ %1：已作答</translation>
    </message>
    <message>
        <source>locked on this page</source>
        <translation>在本页已锁定</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and Ctrl+Tab leaves the table.</source>
        <translation>按 Tab 到下一个单元格，按 Ctrl+Tab 离开表格。</translation>
    </message>
    <message>
        <source>Shift with an arrow key reaches every cell.</source>
        <translation>按 Shift 加方向键可到达任何单元格。</translation>
    </message>
    <message>
        <source>There is no next cell for this number. Choose a cell, or press Ctrl+Tab to leave the table.</source>
        <translation>没有下一个单元格可放这个数。请选择一个单元格，或按 Ctrl+Tab 离开表格。</translation>
    </message>
    <message>
        <source>This weight is locked, so it cannot be changed.</source>
        <translation>此权重已锁定，不能修改。</translation>
    </message>
    <message>
        <source>This weight is hidden, so it cannot be changed.</source>
        <translation>此权重已隐藏，不能修改。</translation>
    </message>
    <message>
        <source>This value is locked or computed, so it cannot be changed.</source>
        <translation>此值已锁定或由计算得出，不能修改。</translation>
    </message>
    <message>
        <source>This cell has no number to change.</source>
        <translation>此单元格没有可修改的数。</translation>
    </message>
    <message>
        <source>That would change a hidden weight.</source>
        <translation>这会改动一个隐藏的权重。</translation>
    </message>
    <message>
        <source>What the target is; by default as its values look.</source>
        <translation>目标的性质；默认根据其取值判断。</translation>
    </message>
    <message>
        <source>The classes: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>The column %1 is left out. %2</source>
        <translation>未使用 %1 列。%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out (%1). %2</source>
        <translation>
            <numerusform>未使用 %Ln 行（%1）。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Sh&amp;eet</source>
        <translation>工作表(&amp;E)</translation>
    </message>
    <message>
        <source>It is &amp;a</source>
        <translation>它是(&amp;A)</translation>
    </message>
    <message>
        <source>Standardise the target too</source>
        <translation>目标也标准化</translation>
    </message>
    <message>
        <source>The network learns the scaled target. Its answers are shown in the data’s own units.</source>
        <translation>网络学习的是缩放后的目标。它的回答以数据原有的单位显示。</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>编码(&amp;N)</translation>
    </message>
    <message>
        <source>The last %1 columns, as one class</source>
        <translation>最后 %1 列合为一个类别</translation>
    </message>
    <message>
        <source>Decimal points: 1,000.5</source>
        <translation>小数点：1,000.5</translation>
    </message>
    <message>
        <source>Decimal commas: 1.000,5</source>
        <translation>小数逗号：1.000,5</translation>
    </message>
    <message>
        <source>Take the last two columns as one class</source>
        <translation>把最后两列合为一个类别</translation>
    </message>
    <message>
        <source>%1 (target)</source>
        <translation>%1（目标）</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <translation>预测的 %1</translation>
    </message>
    <message>
        <source>mean + deviation·%1</source>
        <translation>均值 + 标准差·%1</translation>
    </message>
    <message>
        <source>Record these weights</source>
        <translation>记录这些权重</translation>
    </message>
    <message>
        <source>In the data’s own units that is %1, and the target is %2.</source>
        <translation>换成数据原有的单位是 %1，目标是 %2。</translation>
    </message>
    <message>
        <source>loss %1 on the scaled target, typically off by %2</source>
        <translation>缩放后目标上的损失为 %1，典型误差为 %2</translation>
    </message>
    <message>
        <source>Try a new row</source>
        <translation>试一行新数据</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln 项测量值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Predict %1 from %2, with %3.</source>
        <translation>根据 %2预测 %1，共 %3。</translation>
    </message>
    <message>
        <source>Tell %1 classes apart from %2, with %3.</source>
        <translation>根据 %2区分 %1 个类别，共 %3。</translation>
    </message>
    <message>
        <source>Tell %1 kinds of %2 from %3, with %4.</source>
        <translation>根据 %3区分 %1 种 %2，共 %4。</translation>
    </message>
    <message>
        <source>Row %1 is in sparse ARFF, which cannot be read. Convert it with Weka’s filter SparseToNonSparse.</source>
        <translation>第 %1 行是稀疏 ARFF 格式，无法读取。请用 Weka 的 SparseToNonSparse 过滤器转换。</translation>
    </message>
    <message>
        <source>This ARFF file has no line @data.</source>
        <translation>此 ARFF 文件没有 @data 行。</translation>
    </message>
    <message>
        <source>This is a text table, which has no sheets.</source>
        <translation>这是文本表格，没有工作表。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>Most of its cells are empty.</source>
        <translation>它的大部分单元格是空的。</translation>
    </message>
    <message>
        <source>It was not chosen.</source>
        <translation>它未被选中。</translation>
    </message>
    <message>
        <source>It is one of the last columns, which together give a class.</source>
        <translation>它是最后几列之一，这几列合起来表示一个类别。</translation>
    </message>
    <message>
        <source>It mixes words and numbers.</source>
        <translation>它混有文字和数。</translation>
    </message>
    <message>
        <source>It holds text. Choose it to get a 0/1 input for each value.</source>
        <translation>它包含文字。选中它，每个取值就会成为一个 0/1 输入。</translation>
    </message>
    <message>
        <source>Row %1 could be a header or data. Say whether the table has a header.</source>
        <translation>第 %1 行可能是表头，也可能是数据。请指明表格是否有表头。</translation>
    </message>
    <message>
        <source>This sheet holds no table of two or more columns. Choose another sheet.</source>
        <translation>此工作表中没有两列或以上的表格。请另选一张工作表。</translation>
    </message>
    <message>
        <source>Row %1, column %2 (%3)</source>
        <translation>第 %1 行第 %2 列（%3）</translation>
    </message>
    <message>
        <source>The point in %1 could mark decimals or thousands. Name the decimal mark.</source>
        <translation>%1 中的点可能是小数点，也可能是千位分隔符。请指明小数点符号。</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no.</source>
        <translation>%1 既不是“是”也不是“否”。</translation>
    </message>
    <message>
        <source>This formula has no stored value. Open the workbook in a spreadsheet and save it again.</source>
        <translation>此公式没有已保存的值。请用电子表格程序打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>%1 is in a column that mixes percentages and fractions. Write them all one way.</source>
        <translation>%1 所在的列混用了百分数和小数。请统一写法。</translation>
    </message>
    <message>
        <source>The column %1 has %2 different values, and each would be an input. The limit is %3 inputs.</source>
        <translation>%1 列有 %2 个不同的值，每个值都会成为一个输入。输入个数的上限是 %3。</translation>
    </message>
    <message>
        <source>Row %1: of several target columns, exactly one must be 1 and the others 0.</source>
        <translation>第 %1 行：多个目标列中必须恰有一个为 1，其余为 0。</translation>
    </message>
    <message>
        <source>There is no column to use as an input.</source>
        <translation>没有可用作输入的列。</translation>
    </message>
    <message>
        <source>Several target columns are one class, and cannot be a quantity.</source>
        <translation>多个目标列表示一个类别，不能作为量。</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet has more than the limit of %1 rows.</source>
        <translation>工作表的行数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>This is not a text table or an .xlsx workbook. Copy its cells and paste them, or save it as CSV or .xlsx, with no password.</source>
        <translation>这既不是文本表格，也不是 .xlsx 工作簿。请复制其中的单元格并粘贴，或将其不加密码地保存为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>工作簿已损坏。请用电子表格程序打开并重新保存。</translation>
    </message>
    <message>
        <source>The workbook</source>
        <translation>工作簿</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are: %2.</source>
        <translation>没有名为 %1 的工作表。现有的工作表：%2。</translation>
    </message>
    <message>
        <source>Set the weights, and then record them as your answer.</source>
        <translation>设好权重，然后把它们记录为你的答案。</translation>
    </message>
    <message>
        <source>The weights that you recorded are kept, and are what will be marked. Record again to replace them.</source>
        <translation>你记录的权重已保留，批改时以它们为准。再次记录即可替换。</translation>
    </message>
    <message>
        <source>%1 asks for numbers that %2 shows.</source>
        <translation>%1 所问的数在%2 中可以看到。</translation>
    </message>
    <message>
        <source>What this page hides stays hidden, since your answer is to be marked.</source>
        <translation>本页隐藏的内容仍然隐藏，因为你的答案还要批改。</translation>
    </message>
    <message>
        <source>%1, since %2 = %3</source>
        <translation>%1，因为 %2 = %3</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>type a value</source>
        <translation>输入一个值</translation>
    </message>
    <message>
        <source>The network answers: %1</source>
        <translation>网络的回答：%1</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Loss %1, on the scaled target</source>
        <translation>损失 %1（目标已缩放）</translation>
    </message>
    <message>
        <source>It is the same in every row.</source>
        <translation>每一行的值都相同。</translation>
    </message>
    <message>
        <source>This kind of task takes no %1.</source>
        <translation>这类任务不使用%1。</translation>
    </message>
    <message>
        <source>The target’s column, or several one-hot ones; usually the last.</source>
        <translation>目标所在的列，或多个独热列；通常为最后一列。</translation>
    </message>
    <message>
        <source>A workbook’s sheet; by default the first that holds a table.</source>
        <translation>工作簿中的工作表；默认为第一张含有表格的工作表。</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>未使用的内容</translation>
    </message>
    <message>
        <source>Class (a category)</source>
        <translation>类别（分类）</translation>
    </message>
    <message>
        <source>Quantity (a number)</source>
        <translation>量（数值）</translation>
    </message>
    <message>
        <source>Read it as windows-1252 (Western European)</source>
        <translation>按 windows-1252（西欧）读取</translation>
    </message>
    <message>
        <source>%1 could be the target: learn that instead</source>
        <translation>%1 可能才是目标：改为学习它</translation>
    </message>
    <message>
        <source>Open a Lesson or a Table</source>
        <translation>打开课件或表格</translation>
    </message>
    <message>
        <source>Lessons and tables (*.plab %1)</source>
        <translation>课件和表格 (*.plab %1)</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>表格 (%1)</translation>
    </message>
    <message>
        <source>It is an identifier, such as a name or a row number.</source>
        <translation>它是标识符，例如名称或行号。</translation>
    </message>
    <message>
        <source>It only marks rows for training or testing.</source>
        <translation>它只标记各行用于训练还是测试。</translation>
    </message>
    <message>
        <source>The value for %1 is missing.</source>
        <translation>缺少 %1 的值。</translation>
    </message>
    <message>
        <source>Units under the header are not data.</source>
        <translation>表头下方的单位不是数据。</translation>
    </message>
    <message>
        <source>Totals and notes under the table are not data.</source>
        <translation>表格下方的合计和备注不是数据。</translation>
    </message>
    <message>
        <source>This file is in LIBSVM format, with cells such as 3:0.5, which cannot be read. Save it as CSV, with one column for each input.</source>
        <translation>此文件为 LIBSVM 格式（单元格形如 3:0.5），无法读取。请另存为 CSV，每个输入占一列。</translation>
    </message>
    <message>
        <source>%1, with a probability of %2</source>
        <translation>%1，概率为 %2</translation>
    </message>
    <message>
        <source>%1. But %2 = %3 is far outside the data (%4 to %5), so do not rely on it.</source>
        <translation>%1。但 %2 = %3 远在数据范围（%4 至 %5）之外，因此结果不可靠。</translation>
    </message>
    <message>
        <source>true ↓</source>
        <translation>真实 ↓</translation>
    </message>
    <message>
        <source>%1. Columns are guesses.</source>
        <translation>%1。各列为猜测结果。</translation>
    </message>
    <message>
        <source>by the error, t − y</source>
        <translation>按误差 t − y</translation>
    </message>
    <message>
        <source>by the target</source>
        <translation>按目标值</translation>
    </message>
    <message>
        <source>Hebb: on every row</source>
        <translation>Hebb：每行都更新</translation>
    </message>
    <message>
        <source>At a tie</source>
        <translation>恰好相等时</translation>
    </message>
    <message>
        <source>output is high (≥)</source>
        <translation>输出高值（≥）</translation>
    </message>
    <message>
        <source>output is low (&gt;)</source>
        <translation>输出低值（&gt;）</translation>
    </message>
    <message>
        <source>Output bias</source>
        <translation>输出层偏置</translation>
    </message>
    <message>
        <source>Layer %1 bias</source>
        <translation>第 %1 层偏置</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>This whole layer is frozen.</source>
        <translation>这一整层已冻结。</translation>
    </message>
    <message>
        <source>Squared loss</source>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>with the ½</source>
        <translation>带 ½</translation>
    </message>
    <message>
        <source>without the ½</source>
        <translation>不带 ½</translation>
    </message>
    <message>
        <source>Over rows</source>
        <translation>对各行</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>a bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>a threshold θ</source>
        <translation>阈值 θ</translation>
    </message>
    <message>
        <source>Sign of δ</source>
        <translation>δ 的符号</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>从 −1 到 1</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <translation>整流函数</translation>
    </message>
    <message>
        <source>bipolar sigmoid</source>
        <translation>双极性 sigmoid</translation>
    </message>
    <message>
        <source>leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>Hebb rule</source>
        <translation>Hebb 规则</translation>
    </message>
    <message>
        <source>take the mean</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>take the sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>A layer without a bias cannot give the same answers in the other coding.</source>
        <translation>没有偏置的层在另一种编码下无法给出相同的答案。</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>The threshold and the sign of δ hold for the whole lesson, and the rest for this page. Your own text is not rewritten.</source>
        <translation>阈值和 δ 的符号适用于整节课，其余设置只适用于本页。你自己的文字不会被改写。</translation>
    </message>
    <message>
        <source>$y = 1$ if %1, otherwise %2</source>
        <translation>若 %1，则 $y = 1$，否则为 %2</translation>
    </message>
    <message>
        <source>On every row:</source>
        <translation>对每一行：</translation>
    </message>
    <message>
        <source>$s = 1$ if $t = 1$, otherwise −1</source>
        <translation>若 $t = 1$，则 $s = 1$，否则为 −1</translation>
    </message>
    <message>
        <source>The optimizer and penalties then alter that step.</source>
        <translation>优化器和惩罚项随后还会改变这一步。</translation>
    </message>
    <message>
        <source>(mean %1 of the batch)</source>
        <translation>（批内 %1 的平均值）</translation>
    </message>
    <message>
        <source>(summed %1 of the batch)</source>
        <translation>（批内 %1 的总和）</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>But the sum does not clear the margin, which counts as a mistake.</source>
        <translation>但加权和没有超过间隔，这也算一次错误。</translation>
    </message>
    <message>
        <source>Each neuron adds rate·%1·input to its weights.</source>
        <translation>每个神经元把 学习率·%1·输入 加到自己的权重上。</translation>
    </message>
    <message>
        <source>Each wrong neuron adds rate·%1·input to its weights.</source>
        <translation>每个出错的神经元把 学习率·%1·输入 加到自己的权重上。</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, but needs %3: one weight for each input, and no bias.</source>
        <translation>第 %1 行有 %2 个数，但需要 %3 个：每个输入一个权重，没有偏置。</translation>
    </message>
    <message>
        <source>A margin needs update = &quot;target&quot;.</source>
        <translation>使用间隔需要 update = &quot;target&quot;。</translation>
    </message>
    <message>
        <source>Without a bias, the line goes through the origin. Turn it by one of its dots.</source>
        <translation>没有偏置时，直线经过原点。请拖动线上的圆点来旋转它。</translation>
    </message>
    <message>
        <source>the notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>The threshold has still to be taken away.</source>
        <translation>还需要减去阈值。</translation>
    </message>
    <message>
        <source>The sign is wrong. Here $\delta$ starts from %1.</source>
        <translation>符号错了。这里的 $\delta$ 从 %1 算起。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Rows or batches ahead</source>
        <translation>向前的行数或批数</translation>
    </message>
    <message>
        <source>mean over rows %1</source>
        <translation>第 %1 行的平均值</translation>
    </message>
    <message>
        <source>sum over rows %1</source>
        <translation>第 %1 行的总和</translation>
    </message>
    <message>
        <source>mean over %1 rows</source>
        <translation>%1 行的平均值</translation>
    </message>
    <message>
        <source>sum over %1 rows</source>
        <translation>%1 行的总和</translation>
    </message>
    <message>
        <source>next batch</source>
        <translation>下一批</translation>
    </message>
    <message>
        <source>row %1 alone</source>
        <translation>仅第 %1 行</translation>
    </message>
    <message>
        <source>Writes a page’s panels as a picture, an animation or a table, or its network as Python.</source>
        <translation>把页面的面板写成图片、动画或表格，或把网络写成 Python。</translation>
    </message>
    <message>
        <source>The panel, or several with commas; by default the page’s first.</source>
        <translation>面板；多个面板用逗号分隔。默认为页面的第一个。</translation>
    </message>
    <message>
        <source>Use a serif face, as a book does.</source>
        <translation>像书籍一样使用衬线字体。</translation>
    </message>
    <message>
        <source>How long a GIF rests on each step.</source>
        <translation>GIF 在每一步停留多久。</translation>
    </message>
    <message>
        <source>What to hide, such as lines,legend,row-numbers.</source>
        <translation>要隐藏的内容，例如 lines,legend,row-numbers。</translation>
    </message>
    <message>
        <source>A GIF shows a range of steps, so it takes neither --all nor --grid.</source>
        <translation>GIF 显示一段步骤，因此不能使用 --all 或 --grid。</translation>
    </message>
    <message>
        <source>export needs -o with a .png, .svg, .pdf, .gif, .csv, .py, .tex or .md file, not %1.</source>
        <translation>export 需要用 -o 指定 .png、.svg、.pdf、.gif、.csv、.py、.tex 或 .md 文件，而不是 %1。</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX 表格</translation>
    </message>
    <message>
        <source>Markdown table</source>
        <translation>Markdown 表格</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Serif face, as in a boo&amp;k</source>
        <translation>像书籍一样的衬线字体(&amp;K)</translation>
    </message>
    <message>
        <source>Legen&amp;d</source>
        <translation>图例(&amp;D)</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>In the same figure</source>
        <translation>放在同一幅图中</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 的位置不对。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 needs something after it.</source>
        <translation>%1 后面需要有内容。</translation>
    </message>
    <message>
        <source>%1 needs a bracket after it.</source>
        <translation>%1 后面需要一个括号。</translation>
    </message>
    <message>
        <source>The command %1 is unknown.</source>
        <translation>无法识别命令 %1。</translation>
    </message>
    <message>
        <source>A formula is longer than the limit of %L1 characters.</source>
        <translation>公式超过了 %L1 个字符的上限。</translation>
    </message>
    <message>
        <source>A formula is nested deeper than the limit of %1 levels.</source>
        <translation>公式的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>约等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>小于等于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>大于等于</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>and</source>
        <translation>与</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>not</source>
        <translation>非</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>偏</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>撇</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>求积</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>右括号</translation>
    </message>
    <message>
        <source>%1 over %2 of</source>
        <translation>对 %2 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 of</source>
        <translation>从 %2 到 %3 %1</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 的平方</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 的转置</translation>
    </message>
    <message>
        <source>%1 upper %2</source>
        <translation>%1 上标 %2</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 的 %2 次方，</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1 帽</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1 拔</translation>
    </message>
    <message>
        <source>the vector %1</source>
        <translation>向量 %1</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1 波浪</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>分数，分子 %1，分母 %2，分数结束，</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction</comment>
        <translation>%2 分之 %1</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>%1 的平方根，</translation>
    </message>
    <message>
        <source>root %1 of %2,</source>
        <translation>%2 的 %1 次方根，</translation>
    </message>
    <message>
        <source>the matrix with the rows %1, end of matrix,</source>
        <translation>矩阵，各行为 %1，矩阵结束，</translation>
    </message>
    <message>
        <source>one of these cases: %1,</source>
        <translation>以下情形之一：%1，</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>In the formula %1: %2</source>
        <translation>公式 %1 中：%2</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>更新记录</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>解说</translation>
    </message>
    <message>
        <source>a network without hard limiters</source>
        <translation>不含硬限幅器的网络</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MB.</source>
        <translation>图片超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation>图片超过了 %L1 像素的上限。</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture, or it is damaged.</source>
        <translation>这不是 PNG 或 JPEG 图片，或者图片已损坏。</translation>
    </message>
    <message>
        <source>This page’s network</source>
        <translation>本页的网络</translation>
    </message>
    <message>
        <source>A page that takes an earlier page’s network follows every change to it, except in the weights that it has changed for itself.</source>
        <translation>沿用前面某页网络的页面会跟随该网络的每次修改，但本页自己改过的权重除外。</translation>
    </message>
    <message>
        <source>is its own</source>
        <translation>是独立的</translation>
    </message>
    <message>
        <source>is that of %1</source>
        <translation>沿用 %1</translation>
    </message>
    <message>
        <source>Add a Picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Remove the Unused Pictures</source>
        <translation>删除未使用的图片</translation>
    </message>
    <message>
        <source>Write *italics* and **bold**. A formula is TeX between dollar signs, as in $x_1$ or $\frac{1}{2}$, and between two of them it gets a line of its own. {loss}, {correct} and {epoch} show live numbers.</source>
        <translation>用 *斜体* 和 **粗体** 表示强调。公式是写在美元符号之间的 TeX，如 $x_1$ 或 $\frac{1}{2}$；用两个美元符号则独占一行。{loss}、{correct} 和 {epoch} 显示实时数值。</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Describe the picture, for those who cannot see it:</source>
        <translation>请为看不到图片的人描述这张图片：</translation>
    </message>
    <message>
        <source>Side by side with</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>A page with several tabs can show one of them beside the others, running in step.</source>
        <translation>有多个标签页的页面可以把其中一个与其他的并排显示，并同步运行。</translation>
    </message>
    <message>
        <source>%1, which is above %2</source>
        <translation>%1，大于 %2</translation>
    </message>
    <message>
        <source>%1, which is below %2</source>
        <translation>%1，小于 %2</translation>
    </message>
    <message>
        <source>%1, which just reaches %2</source>
        <translation>%1，恰好达到 %2</translation>
    </message>
    <message>
        <source>If %1:</source>
        <translation>若 %1：</translation>
    </message>
    <message>
        <source>%1, mean over the rows</source>
        <translation>%1，对各行取平均</translation>
    </message>
    <message>
        <source>%1, summed over the rows</source>
        <translation>%1，对各行求和</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1，所以 %2。</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 得到 %2。</translation>
    </message>
    <message>
        <source>%1 gives %2, and that gives %3.</source>
        <translation>%1 得到 %2，进而得到 %3。</translation>
    </message>
    <message>
        <source>Epoch %1, row %2</source>
        <translation>第 %1 轮，第 %2 行</translation>
    </message>
    <message>
        <source>The Hebb rule learns from every row, and makes no guess.</source>
        <translation>Hebb 规则从每一行学习，不做猜测。</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Edited; training goes on from here.</source>
        <translation>已修改；训练从这里继续。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>A trace can have no more than the limit of %L1 updates and %L2 weights in all.</source>
        <translation>更新记录不能超过 %L1 次更新和总共 %L2 个权重的上限。</translation>
    </message>
    <message>
        <source>Changed weights need the key network_from.</source>
        <translation>修改的权重需要键 network_from。</translation>
    </message>
    <message>
        <source>No earlier page with a network has the id %1.</source>
        <translation>前面没有 id 为 %1 且带网络的页面。</translation>
    </message>
    <message>
        <source>A page that takes another’s network has no layers or variants of its own.</source>
        <translation>沿用其他页面网络的页面不能有自己的层或变体。</translation>
    </message>
    <message>
        <source>Each change is [layer, neuron, input, value], for a weight of the network.</source>
        <translation>每项修改为 [层, 神经元, 输入, 值]，且须对应网络中的一个权重。</translation>
    </message>
    <message>
        <source>&amp;Trace of the Updates as CSV…</source>
        <translation>更新记录 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>[Picture: %1]</source>
        <translation>[图片：%1]</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>The old line is off the plot.</source>
        <translation>旧直线在图外。</translation>
    </message>
    <message>
        <source>The new line is off the plot.</source>
        <translation>新直线在图外。</translation>
    </message>
    <message>
        <source>No old line: both weights were zero.</source>
        <translation>没有旧直线：两个权重原来都是零。</translation>
    </message>
    <message>
        <source>No new line: both weights are zero.</source>
        <translation>没有新直线：两个权重都是零。</translation>
    </message>
    <message>
        <source>old</source>
        <comment>a line</comment>
        <translation>旧</translation>
    </message>
    <message>
        <source>new</source>
        <comment>a line</comment>
        <translation>新</translation>
    </message>
    <message>
        <source>The line of %1</source>
        <translation>%1 的直线</translation>
    </message>
    <message>
        <source>The old line</source>
        <translation>旧直线</translation>
    </message>
    <message>
        <source>The new line</source>
        <translation>新直线</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3. Its high side is %4.</source>
        <translation>%1从 %2 延伸到 %3。高的一侧%4。</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>猜 %1</translation>
    </message>
    <message>
        <source>The animation could not be written. Choose a smaller width or fewer steps.</source>
        <translation>无法写入动画。请减小宽度或减少步数。</translation>
    </message>
    <message>
        <source>Row %1: %2, target %3</source>
        <translation>第 %1 行：%2，目标 %3</translation>
    </message>
    <message>
        <source>%1 is %2, and the nudge moves it by %3.</source>
        <translation>%1 为 %2，微调使它变化 %3。</translation>
    </message>
    <message>
        <source>The nudge, to drag left or right</source>
        <translation>微调量，可左右拖动</translation>
    </message>
    <message>
        <source>Row %1. Drag the dot: each link multiplies the nudge by its slope.</source>
        <translation>第 %1 行。拖动圆点：每一环都把微调量乘以自己的斜率。</translation>
    </message>
    <message>
        <source>Row %1. Each link multiplies the nudge by its slope.</source>
        <translation>第 %1 行。每一环都把微调量乘以自己的斜率。</translation>
    </message>
    <message>
        <source>Remove a neuron from layer %1</source>
        <translation>从第 %1 层删除一个神经元</translation>
    </message>
    <message>
        <source>Add a neuron to layer %1</source>
        <translation>给第 %1 层添加一个神经元</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>删除一层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加一层</translation>
    </message>
    <message>
        <source>The guess is %1.</source>
        <translation>猜测结果：%1。</translation>
    </message>
    <message>
        <source>old line</source>
        <translation>旧直线</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>新直线</translation>
    </message>
    <message>
        <source>neuron, ticks on its high side</source>
        <translation>神经元，短线在高的一侧</translation>
    </message>
    <message>
        <source>Shaded by the output of %1.</source>
        <translation>按 %1 的输出着色。</translation>
    </message>
    <message>
        <source>Row %1 was guessed as %2: %3.</source>
        <translation>第 %1 行的猜测是 %2：%3。</translation>
    </message>
    <message>
        <source>The surface, to turn it</source>
        <translation>曲面，可旋转</translation>
    </message>
    <message>
        <source>Row %1 at %2 has the height %3.</source>
        <translation>第 %1 行位于 %2，高度为 %3。</translation>
    </message>
    <message>
        <source>The surface of %1 lies between %2 and %3.</source>
        <translation>%1 的曲面介于 %2 和 %3 之间。</translation>
    </message>
    <message>
        <source>The ridge of %1</source>
        <translation>%1 的斜坡</translation>
    </message>
    <message>
        <source>A flat plane shows where the neuron’s sum is zero.</source>
        <translation>一个平面显示神经元的加权和为零之处。</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>new weights</source>
        <translation>新权重</translation>
    </message>
    <message>
        <source>part of the repeat</source>
        <translation>属于重复部分</translation>
    </message>
    <message>
        <source>Each update adds a line.</source>
        <translation>每次更新增加一行。</translation>
    </message>
    <message>
        <source>The loss is that of the line’s rows before its update, and the weights are those after it.</source>
        <translation>损失是该次更新所用各行在更新前的损失，权重是更新后的权重。</translation>
    </message>
    <message>
        <source>The weights are %1.</source>
        <translation>权重依次为 %1。</translation>
    </message>
    <message>
        <source>%1, not its turn yet</source>
        <translation>%1，尚未轮到</translation>
    </message>
    <message>
        <source>Before the update. Held still after it: %1 of %2 right</source>
        <translation>更新之前。更新后权重固定时：%2 行中 %1 行正确</translation>
    </message>
    <message>
        <source>Show the neurons’ lines</source>
        <translation>显示神经元的直线</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>第一个面板</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>第二个面板</translation>
    </message>
    <message>
        <source>A picture needs an id of letters, digits and hyphens that no other picture of its page has.</source>
        <translation>图片需要一个由字母、数字和连字符组成的 id，且不能与本页其他图片相同。</translation>
    </message>
    <message>
        <source>Plus and minus zoom, Ctrl with an arrow pans, and 0 restores the view.</source>
        <translation>加号和减号缩放，Ctrl 加方向键平移，0 恢复视图。</translation>
    </message>
    <message>
        <source>Click and type a number, or drag up or down.</source>
        <translation>单击后输入数字，或上下拖动。</translation>
    </message>
    <message>
        <source>Restore the view: %1</source>
        <translation>恢复视图：%1</translation>
    </message>
    <message>
        <source>Step forward to take the rows one at a time.</source>
        <translation>向前一步，逐行查看。</translation>
    </message>
    <message>
        <source>%1 is not of the form NAME=VALUE.</source>
        <translation>%1 不是“名称=值”的形式。</translation>
    </message>
    <message>
        <source>This calculation has no step %1. Give no values to see its steps.</source>
        <translation>此计算没有步骤 %1。不给出任何值即可查看全部步骤。</translation>
    </message>
    <message>
        <source>The step %1 is given twice.</source>
        <translation>步骤 %1 给出了两次。</translation>
    </message>
    <message>
        <source>Works a page’s first update by hand, judges the values given, and prints JSON.</source>
        <translation>手算页面的第一次更新，判断给出的值，并输出 JSON。</translation>
    </message>
    <message>
        <source>This is a students’ copy of an assignment, so its steps are not checked.</source>
        <translation>这是作业的学生副本，因此不检查其步骤。</translation>
    </message>
    <message>
        <source>The row whose turn it is</source>
        <translation>轮到的那一行</translation>
    </message>
    <message>
        <source>Without it, the figure shows only the weights as they now are.</source>
        <translation>不选时，图中只显示当前的权重。</translation>
    </message>
    <message>
        <source>Horizontal &amp;axis</source>
        <translation>横轴(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Vertical axis</source>
        <translation>纵轴(&amp;V)</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Seconds a ste&amp;p</source>
        <translation>每步秒数(&amp;P)</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>一段步骤</translation>
    </message>
    <message>
        <source>%1 is not a number or a calculation. Write it like 0.25, 0.5*(1-0.5) or 1/(1+e^-2).</source>
        <translation>%1 不是数字或算式。请写成 0.25、0.5*(1-0.5) 或 1/(1+e^-2) 的形式。</translation>
    </message>
    <message>
        <source>You are only trying the numbers on show. Students, slides and other pages will not get them unless you press this:</source>
        <translation>你只是在试用显示的数字。除非按下此按钮，否则学生、幻灯片和其他页面都不会得到它们：</translation>
    </message>
    <message>
        <source>To give the page other weights or data, type them into its tables or its diagram, and then press this:</source>
        <translation>要给此页换用其他权重或数据，请在表格或网络图中输入，然后按下此按钮：</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>With momentum, Adam or a penalty, only the first update can be worked by hand.</source>
        <translation>使用动量、Adam 或惩罚项时，只能手算第一次更新。</translation>
    </message>
    <message>
        <source>This calculation has more than the limit of %L1 steps. Use a smaller network or batch.</source>
        <translation>此计算超过了 %L1 步的上限。请使用更小的网络或批次。</translation>
    </message>
    <message>
        <source>It is through %1 of its %2 rows.</source>
        <translation>已处理 %2 行中的 %1 行。</translation>
    </message>
    <message>
        <source>guessed low</source>
        <translation>猜测为低</translation>
    </message>
    <message>
        <source>guessed high</source>
        <translation>猜测为高</translation>
    </message>
    <message>
        <source>The last links pass through the later layers.</source>
        <translation>最后的环节穿过后面的各层。</translation>
    </message>
    <message>
        <source>Click a weight or a row in another panel to follow it.</source>
        <translation>在其他面板中点击权重或行即可跟踪。</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>其余 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to turn the surface.</source>
        <translation>拖动以旋转曲面。</translation>
    </message>
    <message>
        <source>From arrow to arrow, the run repeats.</source>
        <translation>两个箭头之间的过程不断重复。</translation>
    </message>
    <message>
        <source>Each row at its turn. The weights now get %1 of %2 right.</source>
        <translation>各行轮到时的结果。当前权重答对 %2 行中的 %1 行。</translation>
    </message>
    <message>
        <source>Hold Shift to pan from here.</source>
        <translation>按住 Shift 可从这里平移。</translation>
    </message>
    <message>
        <source>Calculate step by step</source>
        <translation>逐步计算</translation>
    </message>
    <message>
        <source>Steps shown worked</source>
        <translation>已给出解答的步骤</translation>
    </message>
    <message>
        <source>Any of sum, output, error, delta, slope and new-weight. A number after a dot chooses a layer, and a second one a neuron.</source>
        <translation>可填 sum、output、error、delta、slope 和 new-weight。点号后的第一个数字选择层，第二个选择神经元。</translation>
    </message>
    <message>
        <source>Rows or batches to work</source>
        <translation>要计算的行数或批次数</translation>
    </message>
    <message>
        <source>Each right number earns its share</source>
        <translation>每个正确的数按比例得分</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Update, at the rate %1</source>
        <translation>更新，学习率为 %1</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>%1 in update %2</source>
        <translation>第 %2 次更新的 %1</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>第 %2 行的 %1</translation>
    </message>
    <message>
        <source>The sign is wrong. The error is the target minus the output.</source>
        <translation>符号错了。误差是目标值减去输出。</translation>
    </message>
    <message>
        <source>The sign is wrong. With $\delta$ taken from $t - y$, a slope needs a minus in front.</source>
        <translation>符号错了。当 $\delta$ 取自 $t - y$ 时，斜率前面要加负号。</translation>
    </message>
    <message>
        <source>The size is right, but the sign is wrong. Check the sign of each number that goes in.</source>
        <translation>大小对了，但符号错了。请检查用到的每个数的符号。</translation>
    </message>
    <message>
        <source>Check the signs. The weight must move so that this row’s sum goes towards its target.</source>
        <translation>请检查符号。权重的变化应使这一行的和朝目标值移动。</translation>
    </message>
    <message>
        <source>Check the signs. A weight moves against its slope, so that the loss falls.</source>
        <translation>请检查符号。权重逆着斜率移动，损失才会下降。</translation>
    </message>
    <message>
        <source>The sum is exactly zero. Which side does this hard limiter give a tie to?</source>
        <translation>和恰好为零。这个硬限幅器把平局归到哪一边？</translation>
    </message>
    <message>
        <source>Was this row a mistake? The perceptron learns only from its mistakes.</source>
        <translation>这一行猜错了吗？感知机只从错误中学习。</translation>
    </message>
    <message>
        <source>The direction is right, but the rate is missing from the step.</source>
        <translation>方向对了，但这一步漏掉了学习率。</translation>
    </message>
    <message>
        <source>A factor is missing. On its way back, the error also passes through the activation of %1, which scales it by its slope.</source>
        <translation>少了一个因子。误差在回传时还要经过 %1 的激活函数，要乘以它的斜率。</translation>
    </message>
    <message>
        <source>You have put the sum %1 into the activation’s slope. That formula takes the output %2.</source>
        <translation>你把和 %1 代入了激活函数的斜率。该公式用的是输出 %2。</translation>
    </message>
    <message>
        <source>That is one path back. %1 feeds more than one neuron, and each sends its share.</source>
        <translation>这只是一条回传路径。%1 连向不止一个神经元，每个都会传回自己的一份。</translation>
    </message>
    <message>
        <source>You have used a weight’s new value. Every $\delta$ is found before any weight moves.</source>
        <translation>你用了权重的新值。所有 $\delta$ 都要在任何权重改变之前求出。</translation>
    </message>
    <message>
        <source>%1 if %2, otherwise %3</source>
        <translation>若 %2，则 %1，否则为 %3</translation>
    </message>
    <message>
        <source>Work out the steps first; then you can run it and see.</source>
        <translation>先算出各步，然后就可以运行看看。</translation>
    </message>
    <message>
        <source>Help with %1</source>
        <translation>%1 的帮助</translation>
    </message>
    <message>
        <source>Shows the formula, then its numbers, and then the value. You can also type a question mark.</source>
        <translation>依次显示公式、代入的数字和结果。也可以直接输入问号。</translation>
    </message>
    <message>
        <source>follows</source>
        <translation>承前</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>各步骤</translation>
    </message>
    <message>
        <source>A calculation task may have at most %1 steps, and its data %L2 rows. Use a smaller network or batch, or fewer updates.</source>
        <translation>计算题最多可有 %1 步，其数据最多 %L2 行。请使用更小的网络或批次，或减少更新次数。</translation>
    </message>
    <message>
        <source>No step’s name begins with %1.</source>
        <translation>没有名称以 %1 开头的步骤。</translation>
    </message>
    <message>
        <source>This calculation leaves no step to the student.</source>
        <translation>此计算没有留给学生任何步骤。</translation>
    </message>
    <message>
        <source>This step is done right, but it builds on your %1, which is not.</source>
        <translation>这一步算得对，但它用到了你算错的 %1。</translation>
    </message>
    <message>
        <source>Not yet. Check which numbers go into this step, or type ? for help.</source>
        <translation>还不对。请检查这一步用到哪些数，或输入 ? 获取帮助。</translation>
    </message>
    <message>
        <source>The calculation must have the same steps on every tab.</source>
        <translation>每个标签页上的计算步骤必须相同。</translation>
    </message>
    <message>
        <source>%1 of %2 steps are recorded.</source>
        <translation>已记录 %2 步中的 %1 步。</translation>
    </message>
    <message>
        <source>What the problems are about.</source>
        <translation>题目的主题。</translation>
    </message>
    <message>
        <source>Writes a lesson of drawn problems. The topics are %1.</source>
        <translation>生成一节由随机题目组成的课程。主题有 %1。</translation>
    </message>
    <message>
        <source>Another seed gives other numbers; by default 1.</source>
        <translation>换一个种子会得到不同的数字；默认为 1。</translation>
    </message>
    <message>
        <source>How many problems; by default 5.</source>
        <translation>题目数量；默认为 5。</translation>
    </message>
    <message>
        <source>%1 is no topic. The topics are %2.</source>
        <translation>%1 不是主题。主题有 %2。</translation>
    </message>
    <message>
        <source>Find this neuron’s sum, and then its output.</source>
        <translation>求这个神经元的和，再求它的输出。</translation>
    </message>
    <message>
        <source>Train the perceptron for one epoch. Each row starts from the weights that the row before it left.</source>
        <translation>把感知机训练一轮。每一行都从上一行留下的权重开始。</translation>
    </message>
    <message>
        <source>Pass this row through the network, one neuron at a time.</source>
        <translation>让这一行通过网络，逐个神经元计算。</translation>
    </message>
    <message>
        <source>Work one whole step of training: forward, back, and then the update.</source>
        <translation>完整地算一步训练：前向、反向，然后更新。</translation>
    </message>
    <message>
        <source>A neuron’s line is where its sum is zero: $b + w_1 x_1 + w_2 x_2 = 0$.</source>
        <translation>神经元的直线就是它的和为零的地方：$b + w_1 x_1 + w_2 x_2 = 0$。</translation>
    </message>
    <message>
        <source>This neuron’s line crosses the axes at whole numbers. Its sum, $b + w_1 x_1 + w_2 x_2$, is zero all along the line.</source>
        <translation>这个神经元的直线与坐标轴交于整数点。它的和 $b + w_1 x_1 + w_2 x_2$ 在整条直线上都为零。</translation>
    </message>
    <message>
        <source>Put in the point where the line crosses the horizontal axis.</source>
        <translation>代入直线与横轴的交点。</translation>
    </message>
    <message>
        <source>Put in the point where the line crosses the vertical axis.</source>
        <translation>代入直线与纵轴的交点。</translation>
    </message>
    <message>
        <source>Give each hidden neuron one of those groups. The output then only has to ask whether either has fired.</source>
        <translation>让每个隐藏神经元负责一组。输出只需判断其中是否有一个被激活。</translation>
    </message>
    <message>
        <source>A neuron’s output</source>
        <translation>神经元的输出</translation>
    </message>
    <message>
        <source>Weights and their line</source>
        <translation>权重与直线</translation>
    </message>
    <message>
        <source>An epoch of the perceptron</source>
        <translation>感知机的一轮训练</translation>
    </message>
    <message>
        <source>Designing hard limiters</source>
        <translation>设计硬限幅网络</translation>
    </message>
    <message>
        <source>A forward pass</source>
        <translation>一次前向传播</translation>
    </message>
    <message>
        <source>A step of backpropagation</source>
        <translation>一步反向传播</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Split the rows of one class into two groups, each of which one neuron can cut off from the other class.</source>
        <translation>把某一类的行分成两组，使每组都能由一个神经元与另一类分开。</translation>
    </message>
    <message>
        <source>Save the Solution</source>
        <translation>保存解答</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Save as LaTeX…</source>
        <translation>另存为 LaTeX…</translation>
    </message>
    <message>
        <source>Next topic ›</source>
        <translation>下一专题 ›</translation>
    </message>
    <message>
        <source>%1 ›</source>
        <translation>%1 ›</translation>
    </message>
    <message>
        <source>Take This Page to Check My &amp;Homework</source>
        <translation>把本页带到“检查我的作业”(&amp;H)</translation>
    </message>
    <message>
        <source>The rows’ points</source>
        <translation>各行的点</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>放置一个点</translation>
    </message>
    <message>
        <source>Shade a side</source>
        <translation>给一侧涂色</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>画一条直线</translation>
    </message>
    <message>
        <source>Sketch the learning curve</source>
        <translation>勾画学习曲线</translation>
    </message>
    <message>
        <source>With 0 and 1</source>
        <translation>用 0 和 1</translation>
    </message>
    <message>
        <source>With −1 and +1</source>
        <translation>用 −1 和 +1</translation>
    </message>
    <message>
        <source>With ReLU</source>
        <translation>用 ReLU</translation>
    </message>
    <message>
        <source>With sigmoids</source>
        <translation>用 sigmoid</translation>
    </message>
    <message>
        <source>From weights to a line</source>
        <translation>由权重画直线</translation>
    </message>
    <message>
        <source>From a line to weights</source>
        <translation>由直线求权重</translation>
    </message>
    <message>
        <source>With a tie</source>
        <translation>含加权和为零的情形</translation>
    </message>
    <message>
        <source>With two inputs</source>
        <translation>两个输入</translation>
    </message>
    <message>
        <source>With tanh and two outputs</source>
        <translation>用 tanh，两个输出</translation>
    </message>
    <message>
        <source>With one hidden neuron</source>
        <translation>一个隐藏神经元</translation>
    </message>
    <message>
        <source>With two hidden neurons</source>
        <translation>两个隐藏神经元</translation>
    </message>
    <message>
        <source>With two outputs</source>
        <translation>两个输出</translation>
    </message>
    <message>
        <source>With tanh</source>
        <translation>用 tanh</translation>
    </message>
    <message>
        <source>With ReLU and cross-entropy</source>
        <translation>用 ReLU 和交叉熵</translation>
    </message>
    <message>
        <source>Check my homework</source>
        <translation>检查我的作业</translation>
    </message>
    <message>
        <source>Enter the exercise</source>
        <translation>输入习题</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>逐步计算</translation>
    </message>
    <message>
        <source>The worked solution</source>
        <translation>完整解答</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>Set the sizes and the rule here. Then type the weights and rows into the tables, and press Next.</source>
        <translation>先在这里设定规模和规则，再把权重和各行填入表格，然后按“下一页”。</translation>
    </message>
    <message>
        <source>This exercise cannot be worked here. %1</source>
        <translation>这道习题无法在这里计算。%1</translation>
    </message>
    <message>
        <source>Every step, with its formula and its numbers.</source>
        <translation>每一步都附有公式和数字。</translation>
    </message>
    <message>
        <source>Take a page’s exercise</source>
        <translation>取用某页的习题</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>综合测验</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Where you stand</source>
        <translation>你的进度</translation>
    </message>
    <message>
        <source>Here you do every step yourself, and the program looks for the slip behind a wrong one. Each topic goes from an example, to a problem with help, to working alone. You have mastered it after three problems in a row with no help and no slip. A long calculation forgives one error of plain arithmetic.</source>
        <translation>在这里每一步都由你自己来算；算错时，程序会找出错因。每个专题都从例题开始，再到有帮助的题目，最后独立完成。连续三道题不用帮助、不出差错，就算掌握了。较长的计算可以容许一次单纯的算术错误。</translation>
    </message>
    <message>
        <source>Add a Practice Problem</source>
        <translation>添加练习题</translation>
    </message>
    <message>
        <source>any honest rounding</source>
        <translation>任何合理的舍入</translation>
    </message>
    <message>
        <source>Answer in the hidden plane</source>
        <translation>在隐藏层平面上作答</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Where this row lies</source>
        <translation>这一行所在的位置</translation>
    </message>
    <message>
        <source>Or at this point</source>
        <translation>或在这个点</translation>
    </message>
    <message>
        <source>Or on these sides</source>
        <translation>或在这些侧</translation>
    </message>
    <message>
        <source>For each neuron in turn: 1 for the high side of its line, −1 for the low side, and 0 for on it.</source>
        <translation>依次对应每个神经元：1 表示其直线高的一侧，−1 表示低的一侧，0 表示在直线上。</translation>
    </message>
    <message>
        <source>The first task</source>
        <translation>第一个任务</translation>
    </message>
    <message>
        <source>Add another task</source>
        <translation>再添加一个任务</translation>
    </message>
    <message>
        <source>Taking the wrong side for a sum of zero</source>
        <translation>加权和为零时取错了一侧</translation>
    </message>
    <message>
        <source>Giving the sum as the output</source>
        <translation>把加权和当作输出</translation>
    </message>
    <message>
        <source>Leaving the bias out of a sum</source>
        <translation>求和时漏掉偏置</translation>
    </message>
    <message>
        <source>Updating on a row that was right</source>
        <translation>在正确的行上也做了更新</translation>
    </message>
    <message>
        <source>Leaving the rate out of an update</source>
        <translation>更新时漏掉学习率</translation>
    </message>
    <message>
        <source>Leaving the activation’s slope out of a δ</source>
        <translation>求 δ 时漏掉激活函数的斜率</translation>
    </message>
    <message>
        <source>Putting the sum where the output belongs in a slope</source>
        <translation>求斜率时把加权和当成了输出</translation>
    </message>
    <message>
        <source>Following only one of the paths back</source>
        <translation>只沿其中一条路径回传</translation>
    </message>
    <message>
        <source>Passing δ back through a new weight</source>
        <translation>用更新后的权重回传 δ</translation>
    </message>
    <message>
        <source>Going on with the weights from the start</source>
        <translation>继续使用起始权重</translation>
    </message>
    <message>
        <source>Getting a sign wrong</source>
        <translation>符号弄错</translation>
    </message>
    <message>
        <source>Check the signs. The exponent is minus the sum, so a larger sum gives a larger output.</source>
        <translation>检查符号。指数是加权和的相反数，所以加权和越大，输出越大。</translation>
    </message>
    <message>
        <source>That is the sum. A hard limiter turns every sum, even zero, into one of its two values.</source>
        <translation>这是加权和。硬限幅器会把任何加权和（包括零）变成它的两个值之一。</translation>
    </message>
    <message>
        <source>That uses a weight from the start. Go on from the weights that the last update left.</source>
        <translation>这里用的是起始权重。应当接着用上一次更新后的权重。</translation>
    </message>
    <message>
        <source>What the network computes stays hidden until you have answered.</source>
        <translation>网络算出的结果要等你作答后才显示。</translation>
    </message>
    <message>
        <source>%1 of %2 in a row</source>
        <translation>已连续 %1 道，需 %2 道</translation>
    </message>
    <message>
        <source>Take a new test</source>
        <translation>开始新的测验</translation>
    </message>
    <message>
        <source>Finish the test</source>
        <translation>交卷</translation>
    </message>
    <message>
        <source>This test is marked. [Back to your result](page:mixed-test/result)</source>
        <translation>本次测验已评分。[回到成绩页](page:mixed-test/result)</translation>
    </message>
    <message>
        <source>There is no help here. Your answers are marked on [the last page](page:mixed-test/result).</source>
        <translation>这里没有帮助。你的答案将在[最后一页](page:mixed-test/result)评分。</translation>
    </message>
    <message>
        <source>See your answer</source>
        <translation>查看你的答案</translation>
    </message>
    <message>
        <source>Reread “%1”</source>
        <translation>重读“%1”</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>去练习</translation>
    </message>
    <message>
        <source>**%1**: %2 right.</source>
        <translation>**%1**：答对 %2。</translation>
    </message>
    <message>
        <source>Watch for: %1.</source>
        <translation>请留意：%1。</translation>
    </message>
    <message>
        <source>You got %1 of the %2 problems wholly right.</source>
        <translation>%2 道题中，你完全答对了 %1 道。</translation>
    </message>
    <message>
        <source>What to revisit</source>
        <translation>需要复习的内容</translation>
    </message>
    <message>
        <source>✓ Mastered</source>
        <translation>✓ 已掌握</translation>
    </message>
    <message>
        <source>Working with help</source>
        <translation>正在借助帮助练习</translation>
    </message>
    <message>
        <source>Begin with an example</source>
        <translation>从例题开始</translation>
    </message>
    <message>
        <source>Your commonest slips</source>
        <translation>你最常犯的错误</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n time(s)</source>
        <translation>
            <numerusform>%1：%n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>The [mixed test](page:mixed-test) has one problem of each topic and no help, and ends with what to revisit. For an exercise from your own book, use [Check my homework](page:homework).</source>
        <translation>[综合测验](page:mixed-test)每个专题一道题，没有帮助，最后会指出需要复习的内容。自己课本上的习题，请用[检查我的作业](page:homework)。</translation>
    </message>
    <message>
        <source>Finish the test to have it marked, and to see what to revisit.</source>
        <translation>交卷后即可评分，并查看需要复习的内容。</translation>
    </message>
    <message>
        <source>These problems are not fully answered yet:</source>
        <translation>这些题还没有答完：</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>Go on when each step makes sense.</source>
        <translation>每一步都看懂了再继续。</translation>
    </message>
    <message>
        <source>That one is finished.</source>
        <translation>这道题做完了。</translation>
    </message>
    <message>
        <source>Mistakes and help cost nothing here.</source>
        <translation>在这里出错或求助都没有关系。</translation>
    </message>
    <message>
        <source>After help or a slip, this one is only practice. The next can count.</source>
        <translation>用过帮助或出过错，这道题只算练习。下一道可以计入。</translation>
    </message>
    <message>
        <source>✓ Mastered. Unaided in a row: %1.</source>
        <translation>✓ 已掌握。连续独立完成：%1 道。</translation>
    </message>
    <message>
        <source>%1 of %2 in a row, with no help and no slip.</source>
        <translation>已连续 %1 道无帮助、无差错，需 %2 道。</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Try with help</source>
        <translation>借助帮助试试</translation>
    </message>
    <message>
        <source>Try alone</source>
        <translation>独立试试</translation>
    </message>
    <message>
        <source>A cell also takes arithmetic, such as 1+2*0.5.</source>
        <translation>格子里也可以输入算式，如 1+2*0.5。</translation>
    </message>
    <message>
        <source>Keep four decimals, or type arithmetic such as 1/(1+e^-2).</source>
        <translation>保留四位小数，或输入 1/(1+e^-2) 这样的算式。</translation>
    </message>
    <message>
        <source>Type ? for help.</source>
        <translation>输入 ? 可获得帮助。</translation>
    </message>
    <message>
        <source>Click a line, or use the arrow keys, to see its place in the network.</source>
        <translation>点击某一行或使用方向键，可查看它在网络中的位置。</translation>
    </message>
    <message>
        <source>You have since changed a value that this builds on. Work it again.</source>
        <translation>这一步所依据的值后来被你改过了。请重新计算。</translation>
    </message>
    <message>
        <source>Click two points of the line in the plane. You can then drag them.</source>
        <translation>在平面上点出直线上的两个点，之后还可以拖动它们。</translation>
    </message>
    <message>
        <source>Drag across the learning curve’s plot, from left to right.</source>
        <translation>在学习曲线图上从左向右拖动。</translation>
    </message>
    <message>
        <source>Click in the plane.</source>
        <translation>请在平面上点击。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>作图</translation>
    </message>
    <message>
        <source>Takes the keyboard to the figure, where the arrows move and Space marks.</source>
        <translation>把键盘焦点移到图上：方向键移动，空格键标记。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Goes on without solving this. You can still come back to it.</source>
        <translation>不解答而继续。以后仍可回来。</translation>
    </message>
    <message>
        <source>Press Draw to answer this in the figure.</source>
        <translation>按“作图”，在图上回答这道题。</translation>
    </message>
    <message>
        <source>%1: the solution</source>
        <translation>%1：解答</translation>
    </message>
    <message>
        <source>You have marked %1.</source>
        <translation>你标记了 %1。</translation>
    </message>
    <message>
        <source>**Task (%1).** %2</source>
        <translation>**任务 (%1)**：%2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>one epoch</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>From the earlier steps: %1</source>
        <translation>来自前面的步骤：%1</translation>
    </message>
    <message>
        <source>%1 loses the text after its task, which could explain the answer. Put what a later task needs into its question.</source>
        <translation>%1 将不含任务之后的文字，因为那可能解释了答案。请把后续任务需要的内容写进它的问题里。</translation>
    </message>
    <message>
        <source>Work out each step, starting from the weights on show.</source>
        <translation>从图中的权重出发，算出每一步。</translation>
    </message>
    <message>
        <source>The first step to mend is %1.</source>
        <translation>首先要改正的一步是 %1。</translation>
    </message>
    <message>
        <source>This task is answered in the panel %1, which the page must show.</source>
        <translation>这个任务要在面板 %1 中作答，页面必须显示它。</translation>
    </message>
    <message>
        <source>This task needs two inputs that go into the network as they are.</source>
        <translation>这个任务需要两个原样送入网络的输入。</translation>
    </message>
    <message>
        <source>At %1 the sum is %2.</source>
        <translation>在 %1 处，加权和为 %2。</translation>
    </message>
    <message>
        <source>This neuron has no line in the plane.</source>
        <translation>这个神经元在平面上没有直线。</translation>
    </message>
    <message>
        <source>Shade the side of the line on which the sum that goes into %1 is positive.</source>
        <translation>给直线的一侧涂色：在那一侧，送入 %1 的加权和为正。</translation>
    </message>
    <message>
        <source>Draw the line on which the sum that goes into %1 is zero.</source>
        <translation>画出使送入 %1 的加权和为零的直线。</translation>
    </message>
    <message>
        <source>The slant is right, but the line is on the wrong side of the origin. Check the sign as you solve.</source>
        <translation>倾斜方向对了，但直线落在了原点的另一侧。求解时注意符号。</translation>
    </message>
    <message>
        <source>The two weights have changed places.</source>
        <translation>两个权重弄反了。</translation>
    </message>
    <message>
        <source>The sum must be zero at both of your points.</source>
        <translation>在你的两个点上，加权和都必须为零。</translation>
    </message>
    <message>
        <source>Where does row %1 lie in this plane?</source>
        <translation>第 %1 行在这个平面的什么位置？</translation>
    </message>
    <message>
        <source>Say in one way where the point belongs: at two coordinates, at a row, or on a side of each line.</source>
        <translation>请只用一种方式说明点的位置：两个坐标、某一行，或每条直线的某一侧。</translation>
    </message>
    <message>
        <source>The data has no row %1.</source>
        <translation>数据中没有第 %1 行。</translation>
    </message>
    <message>
        <source>No point of the plane lies on those sides of its neurons’ lines.</source>
        <translation>平面上没有哪个点同时位于各神经元直线的这些侧。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>看一看 %1。</translation>
    </message>
    <message>
        <source>The two coordinates have changed places.</source>
        <translation>两个坐标弄反了。</translation>
    </message>
    <message>
        <source>The first coordinate is right, but not the second.</source>
        <translation>第一个坐标对了，第二个不对。</translation>
    </message>
    <message>
        <source>The second coordinate is right, but not the first.</source>
        <translation>第二个坐标对了，第一个不对。</translation>
    </message>
    <message>
        <source>Neither coordinate is right.</source>
        <translation>两个坐标都不对。</translation>
    </message>
    <message>
        <source>Before it runs, sketch the curve that you expect.</source>
        <translation>运行之前，先勾画出你预计的曲线。</translation>
    </message>
    <message>
        <source>Your sketch is close. Run it, and compare.</source>
        <translation>你画得很接近。运行一下，比一比。</translation>
    </message>
    <message>
        <source>Around epoch %1, the curve is lower than your sketch. Run it, and compare.</source>
        <translation>在第 %1 轮前后，曲线比你画的低。运行一下，比一比。</translation>
    </message>
    <message>
        <source>Around epoch %1, the curve is higher than your sketch. Run it, and compare.</source>
        <translation>在第 %1 轮前后，曲线比你画的高。运行一下，比一比。</translation>
    </message>
    <message>
        <source>A page can have no more than %1 tasks.</source>
        <translation>一页最多只能有 %1 个任务。</translation>
    </message>
    <message>
        <source>A task needs an id of letters, digits and hyphens that no other task of its page has.</source>
        <translation>任务需要一个由字母、数字和连字符组成的 id，且不能与本页其他任务相同。</translation>
    </message>
    <message>
        <source>A sandbox page needs data and layers, and takes no variants or tasks.</source>
        <translation>沙盒页需要数据和层，且不能有变体或任务。</translation>
    </message>
    <message>
        <source>The topic has no such form.</source>
        <translation>这个专题没有这一级。</translation>
    </message>
    <message>
        <source>Two points fix a line. On the horizontal axis $x_2 = 0$: put that in, and solve for $x_1$. Then do the same on the other axis.</source>
        <translation>两点确定一条直线。在横轴上 $x_2 = 0$：代入后解出 $x_1$。再对另一条轴照此办理。</translation>
    </message>
    <message>
        <source>Try the origin. There, the sum is just the bias.</source>
        <translation>试试原点。那里的加权和就是偏置。</translation>
    </message>
    <message>
        <source>Given $w_1 = {weight.1.1.1}$, what are the other two numbers?</source>
        <translation>已知 $w_1 = {weight.1.1.1}$，另外两个数是多少？</translation>
    </message>
    <message>
        <source>Where the line crosses the horizontal axis, $x_2 = 0$. That leaves $b$ as the only unknown.</source>
        <translation>直线与横轴相交处 $x_2 = 0$，于是只剩 $b$ 一个未知数。</translation>
    </message>
    <message>
        <source>Where the line crosses the horizontal axis, $b + w_1 x_1 = 0$, so $b = -w_1 x_1$. Where it crosses the vertical one, $b + w_2 x_2 = 0$, so $w_2 = -b / x_2$.</source>
        <translation>直线与横轴相交处 $b + w_1 x_1 = 0$，所以 $b = -w_1 x_1$。与纵轴相交处 $b + w_2 x_2 = 0$，所以 $w_2 = -b / x_2$。</translation>
    </message>
    <message>
        <source>Each hidden neuron cuts one group of rows off from the rest; the table shows which. On those two hidden values, one line is enough for the output.</source>
        <translation>每个隐藏神经元把一组行与其余的分开，表中可以看出是哪一组。在这两个隐藏值上，输出只需一条直线。</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, and add the products to the bias. That is the sum $z$. The activation then turns the sum into the output $y$.</source>
        <translation>把每个输入乘以它的权重，再把乘积与偏置相加，得到加权和 $z$。激活函数再把它变成输出 $y$。</translation>
    </message>
    <message>
        <source>A neuron’s line is where $b + w_1 x_1 + w_2 x_2 = 0$. With $x_2 = 0$, that gives $x_1 = -b / w_1$. With $x_1 = 0$, it gives $x_2 = -b / w_2$. Join those two points. To find the positive side, try any point off the line.</source>
        <translation>神经元的直线就是 $b + w_1 x_1 + w_2 x_2 = 0$ 之处。令 $x_2 = 0$，得 $x_1 = -b / w_1$；令 $x_1 = 0$，得 $x_2 = -b / w_2$。连接这两个点。要找正的一侧，任取直线外一点试一试。</translation>
    </message>
    <message>
        <source>The sum $b + w_1 x_1 + w_2 x_2$ is zero at every point of the line. So each point that you read off the plane gives one equation.</source>
        <translation>在直线的每一点上，加权和 $b + w_1 x_1 + w_2 x_2$ 都为零。所以从平面上每读出一个点，就得到一个方程。</translation>
    </message>
    <message>
        <source>Take the rows in turn. Find the output, and the error $t - y$. Then add the rate times the error times its input to each weight; the bias’s input is 1. A right row has no error, and so changes nothing. The next row uses the new weights.</source>
        <translation>依次处理各行。求出输出和误差 $t - y$，再给每个权重加上“学习率 × 误差 × 它的输入”；偏置的输入是 1。正确的行没有误差，所以什么也不改变。下一行使用新的权重。</translation>
    </message>
    <message>
        <source>No single neuron computes this table. So split the rows of one class into groups that one neuron can cut off, and give each group a hidden neuron. The output only combines their answers.</source>
        <translation>单个神经元算不出这张表。因此把某一类的行分成几组，使每组都能被一个神经元切开，并为每组配一个隐藏神经元。输出只需把它们的回答合起来。</translation>
    </message>
    <message>
        <source>Work from left to right. Each neuron takes its sum, and passes it through its activation. The outputs of one layer are the inputs of the next.</source>
        <translation>从左往右算。每个神经元先求加权和，再经过激活函数。一层的输出就是下一层的输入。</translation>
    </message>
    <message>
        <source>Go forward first. Then find each neuron’s $\delta$, which says how the loss changes with its sum. The output’s comes from its error. A hidden neuron’s comes back through the weights that leave it, times its activation’s slope. A weight’s slope is its neuron’s $\delta$ times its input, and the weight moves against that slope.</source>
        <translation>先向前计算。再求每个神经元的 $\delta$，它表示损失随该神经元的加权和如何变化。输出的来自它的误差；隐藏神经元的则沿着从它出发的权重传回来，再乘以它的激活函数的斜率。权重的斜率是所属神经元的 $\delta$ 乘以它的输入，权重逆着这个斜率移动。</translation>
    </message>
    <message>
        <source>Some of the steps are worked. Fill in the others.</source>
        <translation>有些步骤已经给出。请填写其余的。</translation>
    </message>
    <message>
        <source>The hidden layer is given. Choose the output’s weights, so that every row is right.</source>
        <translation>隐藏层已经给定。请选择输出的权重，使每一行都正确。</translation>
    </message>
    <message>
        <source>Read the hidden values of each row off the table. Which pairs of them must make the output’s sum positive?</source>
        <translation>从表中读出每一行的隐藏值。哪几对值必须使输出的加权和为正？</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Read each step, and find its numbers in the network.</source>
        <translation>阅读每一步，并在网络中找到它的数字。</translation>
    </message>
    <message>
        <source>Page %1 has a draft in the editor, which the copy will lack.</source>
        <translation>第 %1 页在编辑器中还有草稿，副本里不会包含它。</translation>
    </message>
    <message>
        <source>Two rows out of eight</source>
        <translation>八行中的两行</translation>
    </message>
    <message>
        <source>Any table of three inputs</source>
        <translation>任意三输入真值表</translation>
    </message>
    <message>
        <source>The network at the start</source>
        <translation>起始时的网络</translation>
    </message>
    <message>
        <source>The weights at the start</source>
        <translation>起始时的权重</translation>
    </message>
    <message>
        <source>Tolerance, as a share of the plot</source>
        <translation>容差（占图的比例）</translation>
    </message>
    <message>
        <source>Text after the answer (not in a students’ copy)</source>
        <translation>作答后的文字（学生副本中没有）</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>下一道例题</translation>
    </message>
    <message>
        <source>%1 (points: %2)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>That is only the change. The step asks for the new value.</source>
        <translation>这只是改变量。这一步要的是新的值。</translation>
    </message>
    <message>
        <source>That is rounded too far. Keep more decimals.</source>
        <translation>舍入得太粗了。请多保留几位小数。</translation>
    </message>
    <message>
        <source>Not yet. From the earlier steps, this one needs %1. Check your arithmetic, or type ? for help.</source>
        <translation>还不对。这一步要用到前面的 %1。请检查计算，或输入 ? 获得帮助。</translation>
    </message>
    <message>
        <source>A sketch needs an epoch at which the page pauses, from 2 to %L1. The editor’s Show tab sets it.</source>
        <translation>勾画曲线需要页面设有暂停的轮数，范围为 2 到 %L1。可在编辑器的“显示”选项卡中设置。</translation>
    </message>
    <message>
        <source>No single neuron computes this table. Choose weights so that two layers do. A neuron gives 1 for a sum of zero or more, and otherwise the table’s low value.</source>
        <translation>单个神经元算不出这张表。请选择权重，让两层网络算出它。加权和不小于零时神经元输出 1，否则输出表中的低值。</translation>
    </message>
    <message>
        <source>Give each high row a hidden neuron that fires for that row alone. Its weight is 1 for each input that is high in the row, and −1 for each that is low, so no other row has as large a sum. Choose a bias that leaves only that sum positive. The output is then an OR of the two.</source>
        <translation>为每个高的行配一个只对该行激活的隐藏神经元。该行中高的输入取权重 1，低的取 −1，这样其他行的加权和都没有它大。再选一个偏置，只让这一行的加权和为正。输出就是这两个神经元的 OR。</translation>
    </message>
    <message>
        <source>**Level %1: %2.**</source>
        <translation>**第 %1 级：%2**。</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>One neuron, one line</source>
        <extracomment>neuron, title</extracomment>
        <translation>一个神经元，一条直线</translation>
    </message>
    <message>
        <source>Add, then decide</source>
        <extracomment>neuron, add-and-decide: title</extracomment>
        <translation>先求和，再判断</translation>
    </message>
    <message>
        <source>**In this lesson** you will compute a neuron’s answer, see it as a line, and build logic gates by hand.

A neuron multiplies each input by a [weight](term:weight), adds the results, and adds one more number, the [bias](term:bias) (some books say *offset*):

$$z = b + w_1 \cdot x_1 + w_2 \cdot x_2$$

A [hard limiter](term:hard-limiter) then turns the sum $z$ into the output $y$: 1 if $z$ is zero or more, otherwise 0. This limiter is called *step*.

The table lists every pair of inputs, with the answer we want: the *target* $t$.
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation>**在本课中**，你将计算神经元的输出，把它看成一条直线，并亲手搭建逻辑门。

神经元把每个输入乘以一个[权重](term:weight)，把乘积相加，再加上一个数，即[偏置](term:bias)（有些书称为“偏移量”）：

$$z = b + w_1 \cdot x_1 + w_2 \cdot x_2$$

接着，[硬限幅器](term:hard-limiter)把加权和 $z$ 变成输出 $y$：$z$ 大于或等于零时输出 1，否则输出 0。这种限幅器叫作阶跃函数，记作 step。

表中列出了每一对输入，以及我们希望得到的答案，即目标值 $t$。
</translation>
    </message>
    <message>
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation>硬限幅器</translation>
    </message>
    <message>
        <source>Row 3 has $x_1 = 1$ and $x_2 = 0$. Read the weights from the diagram, and find $z$ and $y$.</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>第 3 行中 $x_1 = 1$，$x_2 = 0$。从网络图中读出权重，求 $z$ 和 $y$。</translation>
    </message>
    <message>
        <source>Add the bias, $w_1 \cdot 1$ and $w_2 \cdot 0$.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>把偏置、$w_1 \cdot 1$ 和 $w_2 \cdot 0$ 加起来。</translation>
    </message>
    <message>
        <source>The limiter gives 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>加权和大于或等于零时，限幅器输出 1；为负时输出 0。</translation>
    </message>
    <message>
        <source>The bias is {weight.1.1.0}, and the weights are {weight.1.1.1} and {weight.1.1.2}.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>偏置是 {weight.1.1.0}，两个权重分别是 {weight.1.1.1} 和 {weight.1.1.2}。</translation>
    </message>
    <message>
        <source>Now press **Row** to see each row pass through the neuron.</source>
        <extracomment>neuron, add-and-decide: once solved</extracomment>
        <translation>现在按**单行**，看各行依次通过神经元。</translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation>加权和为零的地方</translation>
    </message>
    <message>
        <source>Draw each row as a point $(x_1, x_2)$. A blue cross wants 1 and an orange circle wants 0: these are the two *classes*. The shading is what the neuron would answer anywhere in the plane.

Its answer flips where $z = 0$, and that is a straight line: the [decision boundary](term:decision-boundary). The arrow $\mathbf{w} = (w_1, w_2)$ stands at right angles to it and points to the side of 1.

Drag the line, or turn it by its dots, and watch the weights. Then type new weights and watch the line.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation>把每一行画成一个点 $(x_1, x_2)$。蓝色叉号的目标值是 1，橙色圆圈的目标值是 0，这就是两个“类别”。底色表示神经元在平面各处会给出的答案。

答案在 $z = 0$ 处翻转，而这些位置构成一条直线，即[决策边界](term:decision-boundary)。箭头 $\mathbf{w} = (w_1, w_2)$ 与它垂直，指向输出为 1 的一侧。

拖动直线，或拖动线上的圆点来转动它，观察权重的变化。再输入新的权重，观察直线的变化。
</translation>
    </message>
    <message>
        <source>What happens to the line if you change only the bias?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>如果只改变偏置，直线会怎样？</translation>
    </message>
    <message>
        <source>It turns.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>会转动。</translation>
    </message>
    <message>
        <source>Its direction comes from $\mathbf{w}$, and $\mathbf{w}$ has not changed.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>直线的方向由 $\mathbf{w}$ 决定，而 $\mathbf{w}$ 没有变。</translation>
    </message>
    <message>
        <source>It slides, and keeps its direction.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>会平移，方向不变。</translation>
    </message>
    <message>
        <source>The weights set the direction; the bias sets the position.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>权重决定方向，偏置决定位置。</translation>
    </message>
    <message>
        <source>Nothing: only the weights matter.</source>
        <extracomment>neuron, the-line: option</extracomment>
        <translation>不会变：只有权重起作用。</translation>
    </message>
    <message>
        <source>Type another bias into the table. It is part of $z$, so it changes where $z$ is zero.</source>
        <extracomment>neuron, the-line: feedback on the option</extracomment>
        <translation>在表中换一个偏置试试。偏置是 $z$ 的一部分，所以会改变 $z$ 为零的位置。</translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation>搭建 AND 门</translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs, with 1 for yes. AND asks: are both inputs 1?

One neuron can be that gate. All it needs is a line with the cross on the blue side and the three circles on the orange side.

A red ring marks each point that the neuron gets wrong. Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation>“逻辑门”回答一个关于输入的是非问题，用 1 表示“是”。AND（与）问的是：两个输入都是 1 吗？

一个神经元就能充当这个门。它只需要一条直线，让叉号落在蓝色一侧，三个圆圈落在橙色一侧。

神经元分错的点都标有红环。目前 4 个点中，它分对了 {correct} 个。
</translation>
    </message>
    <message>
        <source>Move the line, or type weights, until no ring is left.</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>移动直线或输入权重，直到红环全部消失。</translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>叉号在右上角，所以箭头必须指向右上方。</translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 above zero?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>两个权重都为 1 时，各行输入之和为 0、1、1、2。偏置取多少，才能只让其中的 2 加上它后大于零？</translation>
    </message>
    <message>
        <source>Many lines do the job; yours is as good as any.</source>
        <extracomment>neuron, and: once solved</extracomment>
        <translation>符合要求的直线有很多，你找到的这条同样好。</translation>
    </message>
    <message>
        <source>With bias −1.5 and weights 1 and 1, only row 4 has a positive sum.</source>
        <extracomment>neuron, and: solution</extracomment>
        <translation>偏置取 −1.5，权重取 1 和 1，就只有第 4 行的加权和为正。</translation>
    </message>
    <message>
        <source>From AND to OR</source>
        <extracomment>neuron, or: title</extracomment>
        <translation>从 AND 到 OR</translation>
    </message>
    <message>
        <source>OR asks: is at least one input 1?

The neuron here is still an AND gate. It says yes only when both inputs push its sum up far enough to overcome the bias.

Think of the bias as how easily the neuron is persuaded. The more negative it is, the more evidence the neuron wants.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation>OR（或）问的是：至少有一个输入是 1 吗？

这里的神经元仍是 AND 门。只有两个输入一起把加权和推高，足以抵过偏置时，它才回答“是”。

可以把偏置理解为神经元有多容易被说服。偏置负得越多，神经元需要的证据就越多。
</translation>
    </message>
    <message>
        <source>Turn it into an OR gate. One number is enough.</source>
        <extracomment>neuron, or: prompt</extracomment>
        <translation>把它变成 OR 门。只改一个数就够了。</translation>
    </message>
    <message>
        <source>The line has the right direction already. Which number slides it?</source>
        <extracomment>neuron, or: hint</extracomment>
        <translation>直线的方向已经对了。哪个数能让它平移？</translation>
    </message>
    <message>
        <source>A bias of −0.5 lets a single input lift the sum above zero.</source>
        <extracomment>neuron, or: solution</extracomment>
        <translation>偏置取 −0.5，单个输入就能把加权和推到零以上。</translation>
    </message>
    <message>
        <source>Build NAND</source>
        <extracomment>neuron, nand: title</extracomment>
        <translation>搭建 NAND 门</translation>
    </message>
    <message>
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron is an AND gate again, so it gets every single row wrong. That is closer to success than it sounds: the line is in just the right place, but its two sides are the wrong way round.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation>NAND（与非）就是“AND 取反”。除非两个输入都是 1，否则它都回答 1。

这个神经元又是一个 AND 门，所以每一行都答错了。其实它离成功并不远：直线的位置恰到好处，只是两侧颠倒了。
</translation>
    </message>
    <message>
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation>做一个 NAND 门。</translation>
    </message>
    <message>
        <source>Every sum needs the opposite sign.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>每个加权和都需要变号。</translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>把三个数全部变号。</translation>
    </message>
    <message>
        <source>A negative weight makes its input count against the answer 1.</source>
        <extracomment>neuron, nand: once solved</extracomment>
        <translation>权重为负，相应的输入就成了对答案 1 的反对票。</translation>
    </message>
    <message>
        <source>Bias 1.5 with weights −1 and −1 keeps the line and swaps its sides.</source>
        <extracomment>neuron, nand: solution</extracomment>
        <translation>偏置取 1.5，权重取 −1 和 −1，直线不变，两侧对调。</translation>
    </message>
    <message>
        <source>Two ways to write no</source>
        <extracomment>neuron, two-codings: title</extracomment>
        <translation>“否”的两种写法</translation>
    </message>
    <message>
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 for no and +1 for yes. The limiter that goes with this *coding* is called *sign*. We call the two values *low* and *high* in either coding.

Nothing deep changes: the four points only move apart, to sit around the origin. But weights made for one coding need not work in the other.

These are the OR weights from before. They now get {correct} of 4 right.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation>到目前为止，“否”写作 0，“是”写作 1。许多书用 −1 表示“否”，用 +1 表示“是”。与这种“编码”配套的限幅器叫作符号函数，记作 sign。无论哪种编码，我们都把这两个值称为“低”和“高”。

本质上什么都没变：四个点只是散开了一些，分布在原点周围。不过，为一种编码设计的权重，换一种编码未必适用。

这里是前面 OR 门的权重。现在 4 行中有 {correct} 行正确。
</translation>
    </message>
    <message>
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>修正这个 OR 门，使它适用于 −1/+1 编码。</translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs now cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>现在第 2、3 行的两个输入相互抵消，结果全由偏置决定。</translation>
    </message>
    <message>
        <source>A bias of 0.5 makes rows 2 and 3 high and leaves row 1 low.</source>
        <extracomment>neuron, two-codings: solution</extracomment>
        <translation>偏置取 0.5，第 2、3 行就变为高，第 1 行仍为低。</translation>
    </message>
    <message>
        <source>When one line is enough</source>
        <extracomment>neuron, separability: title</extracomment>
        <translation>何时一条直线就够了</translation>
    </message>
    <message>
        <source>Data is [linearly separable](term:linear-separability) if some line has each class on its own side.

With targets ±1 there is a short way to say it. A row is right when its sum has the sign of its target, so we need weights and a bias with

&gt; $t \cdot (\mathbf{w} \cdot \mathbf{x} + b) &gt; 0$ for every row,

where $\mathbf{w} \cdot \mathbf{x}$ is short for $w_1 \cdot x_1 + w_2 \cdot x_2$.

With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the formula stays the same.
</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation>如果存在一条直线，能让两个类别各居一侧，就称数据是[线性可分](term:linear-separability)的。

目标值取 ±1 时，有一种简洁的说法。某一行的加权和与目标值同号，这一行就正确。所以我们要找的权重和偏置应满足

&gt; $t \cdot (\mathbf{w} \cdot \mathbf{x} + b) &gt; 0$ 对每一行都成立，

其中 $\mathbf{w} \cdot \mathbf{x}$ 是 $w_1 \cdot x_1 + w_2 \cdot x_2$ 的简写。

有三个输入时，边界是一个平面；输入更多时，边界是一个[超平面](term:hyperplane)。我们画不出超平面，但公式不变。
</translation>
    </message>
    <message>
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>请说明这两簇点是线性可分的。</translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap between the clouds, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>转动直线，让它穿过两簇点之间的空隙，并让蓝色位于叉号一侧。</translation>
    </message>
    <message>
        <source>This line runs through the gap.</source>
        <extracomment>neuron, separability: solution</extracomment>
        <translation>这条直线穿过了空隙。</translation>
    </message>
    <message>
        <source>Recap</source>
        <extracomment>neuron, recap: title</extracomment>
        <translation>小结</translation>
    </message>
    <message>
        <source>- A neuron computes $z = b + \mathbf{w} \cdot \mathbf{x}$, and a hard limiter turns $z$ into low or high.
- Its decision boundary is the line $z = 0$. The weights turn it and the bias slides it.
- One neuron can be AND, OR or NAND, and can split any linearly separable data.

So far you have found the weights. Next, the neuron finds them itself.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation>- 神经元计算 $z = b + \mathbf{w} \cdot \mathbf{x}$，硬限幅器再把 $z$ 变成低或高。
- 它的决策边界是直线 $z = 0$。权重使它转动，偏置使它平移。
- 一个神经元可以充当 AND、OR 或 NAND 门，也能分开任何线性可分的数据。

到目前为止，权重都是你找出来的。接下来，神经元要自己去找。
</translation>
    </message>
    <message>
        <source>Could a neuron whose bias must stay 0 be this AND gate? Try some weights.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>如果偏置必须保持为 0，神经元还能充当这个 AND 门吗？换几组权重试试。</translation>
    </message>
    <message>
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>能，只要两个权重都足够小。</translation>
    </message>
    <message>
        <source>Row 1 has no inputs to weigh. Its sum is 0 whatever the weights are, so its output stays 1.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>第 1 行的输入全为零，无从加权。不论权重是多少，加权和都是 0，所以输出总是 1。</translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>能，只要有一个权重为负。</translation>
    </message>
    <message>
        <source>Row 1 still has a sum of 0, and so the wrong output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>第 1 行的加权和仍是 0，所以输出还是错的。</translation>
    </message>
    <message>
        <source>No: its line always passes through the origin.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>不能：它的直线总是经过原点。</translation>
    </message>
    <message>
        <source>Only the bias can move the line off the origin, so it cannot be ignored.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>只有偏置能让直线离开原点，所以偏置不可忽略。</translation>
    </message>
    <message>
        <source>Learning from mistakes</source>
        <extracomment>perceptron, title</extracomment>
        <translation>从错误中学习</translation>
    </message>
    <message>
        <source>Guess, then correct</source>
        <extracomment>perceptron, the-rule: title</extracomment>
        <translation>先猜测，再纠正</translation>
    </message>
    <message>
        <source>**In this lesson** you will apply the first learning rule by hand, and find out when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses $y$, and then updates each weight:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

Here $x$ is that weight’s input; for the bias it is 1. The [learning rate](term:learning-rate), now {rate}, sets the size of the step.

Press **Guess** and **Update** in turn, and follow the arithmetic as it learns AND.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation>**在本课中**，你将手算第一条学习规则，并弄清它何时一定成功。

[感知机](term:perceptron)是会学习的神经元。它看一行数据，猜出 $y$，然后更新每个权重：

$$\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$$

这里 $x$ 是该权重对应的输入；偏置的输入是 1。[学习率](term:learning-rate)决定步长，现在是 {rate}。

交替按**猜测**和**更新**，跟着计算过程看它如何学会 AND。
</translation>
    </message>
    <message>
        <source>When do the weights change?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>权重在什么时候改变？</translation>
    </message>
    <message>
        <source>After every row.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>每处理一行之后。</translation>
    </message>
    <message>
        <source>Step on until a guess is right. Then $t - y = 0$, and nothing is added.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>继续前进，直到有一次猜对。这时 $t - y = 0$，权重什么也没加上。</translation>
    </message>
    <message>
        <source>Only after a wrong guess.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>只在猜错之后。</translation>
    </message>
    <message>
        <source>A right guess makes $t - y$ zero. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>猜对时 $t - y$ 为零。感知机只从错误中学习。</translation>
    </message>
    <message>
        <source>Only when the target is 1.</source>
        <extracomment>perceptron, the-rule: option</extracomment>
        <translation>只在目标值为 1 时。</translation>
    </message>
    <message>
        <source>Row 1 has the target 0, and its wrong guess changes the bias.</source>
        <extracomment>perceptron, the-rule: feedback on the option</extracomment>
        <translation>第 1 行的目标值是 0，猜错后偏置照样改变了。</translation>
    </message>
    <message>
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation>手算一次更新</translation>
    </message>
    <message>
        <source>Here is a single row, far from the corners, so that each input matters. The rate is {rate}.

1. Work out the sum $z$ and the guess $y$.
2. Find the error $t - y$.
3. Add $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight, with 1 as the bias’s input.

If the guess was too low, this raises the row’s sum; if it was too high, it lowers it. Either way the line moves so as to get this point right.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation>这里只有一行数据，它远离各个角点，因此每个输入都起作用。学习率是 {rate}。

1. 算出加权和 $z$ 与猜测值 $y$。
2. 求误差 $t - y$。
3. 给每个权重加上“$\text{学习率} \cdot (t - y) \cdot \text{输入}$”，偏置的输入取 1。

如果猜低了，这样做会增大这一行的加权和；如果猜高了，则会减小它。无论哪种情况，直线都朝着把这个点分对的方向移动。
</translation>
    </message>
    <message>
        <source>What are the three numbers after this row?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>处理完这一行后，三个数各是多少？</translation>
    </message>
    <message>
        <source>If the guess is right, nothing changes. If not, $t - y$ is 1 or −1.</source>
        <extracomment>perceptron, by-hand: hint</extracomment>
        <translation>如果猜对了，什么都不变；否则，$t - y$ 是 1 或 −1。</translation>
    </message>
    <message>
        <source>Press **Guess** and **Update** to see it happen.</source>
        <extracomment>perceptron, by-hand: once solved</extracomment>
        <translation>按**猜测**和**更新**，看看实际过程。</translation>
    </message>
    <message>
        <source>It learns AND</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation>学会 AND</translation>
    </message>
    <message>
        <source>One update may spoil a row that was right before, so the perceptron goes through the table again and again. One pass through all the rows is an [epoch](term:epoch).

Once a whole epoch passes without a mistake, no weight has changed, and none ever will. We say that the perceptron has *converged*.

It starts from zero weights. Mistakes so far: {total-mistakes}.
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation>一次更新可能把原本正确的行弄错，所以感知机要把整张表过一遍又一遍。把所有行过一遍，称为一[轮](term:epoch)。

一旦有一整轮没有出错，权重在这一轮中就没有变，以后也不会再变。这时我们说感知机“收敛”了。

它从全零权重开始。累计出错次数：{total-mistakes}。
</translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation>每轮的出错次数</translation>
    </message>
    <message>
        <source>Press **Play**, or step, until it has learned AND.</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>按**播放**或逐步前进，直到它学会 AND。</translation>
    </message>
    <message>
        <source>The line may touch a point: a sum of exactly zero counts as high.</source>
        <extracomment>perceptron, and: once solved</extracomment>
        <translation>直线可以恰好经过某个点：加权和正好为零时算作高。</translation>
    </message>
    <message>
        <source>The sixth epoch is the first with no mistake.</source>
        <extracomment>perceptron, and: solution</extracomment>
        <translation>第 6 轮是第一个没有出错的轮次。</translation>
    </message>
    <message>
        <source>It always stops</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation>它总会停下来</translation>
    </message>
    <message>
        <source>Here are the two clouds that you split by hand. The faint lines are the perceptron’s latest attempts.

It has no plan and never sees more than one point at a time. Yet it cannot fail:

**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

Press the dice for another start. The theorem promises *a* separating line, not the best one.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation>这是你亲手分开过的两簇点。浅色的直线是感知机最近的几次尝试。

它没有任何计划，每次也只看一个点，却不可能失败：

**收敛定理**：如果数据线性可分，那么无论从什么起点出发，感知机规则都只会出错有限次。

按骰子可以换一个起点。定理只保证找到“某一条”分界线，不保证是最好的那条。
</translation>
    </message>
    <message>
        <source>Let it separate the clouds.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>让它把两簇点分开。</translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation>几轮就够了。</translation>
    </message>
    <message>
        <source>Optional: how many mistakes?</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation>选学：会出错多少次？</translation>
    </message>
    <message>
        <source>Write each input with a leading 1, as $(1, x_1, x_2)$. Let $R$ be the length of the longest. Let $\gamma$ be the best *margin*: the widest clearance that any boundary leaves from every point, measured in those three dimensions.

From zero weights, there are at most $(R/\gamma)^2$ mistakes.

Here $R = {radius}$ and $\gamma = {margin}$, so the bound is {bound}. The real count so far is {total-mistakes}. Play both tabs.
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation>在每个输入前添一个 1，写成 $(1, x_1, x_2)$。设 $R$ 是其中最长向量的长度，$\gamma$ 是最大“间隔”，即边界与所有点之间所能留出的最大距离，在这个三维空间中度量。

从全零权重出发，至多出错 $(R/\gamma)^2$ 次。

这里 $R = {radius}$，$\gamma = {margin}$，所以上界是 {bound}。到目前为止实际出错 {total-mistakes} 次。两个标签页都播放一下。
</translation>
    </message>
    <message>
        <source>Wide gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation>宽空隙</translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <extracomment>perceptron, bound: tab</extracomment>
        <translation>窄空隙</translation>
    </message>
    <message>
        <source>If the margin is halved and $R$ stays the same, the bound is multiplied by what?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>如果间隔减半而 $R$ 不变，上界会变为原来的几倍？</translation>
    </message>
    <message>
        <source>Halving $\gamma$ doubles $R/\gamma$, and the bound is the square of that.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>$\gamma$ 减半，$R/\gamma$ 就加倍，而上界是它的平方。</translation>
    </message>
    <message>
        <source>A narrow gap makes learning slow. The number of points is not in the bound at all.</source>
        <extracomment>perceptron, bound: once solved</extracomment>
        <translation>空隙窄，学习就慢。上界与点的个数毫无关系。</translation>
    </message>
    <message>
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation>学习率有影响吗？</translation>
    </message>
    <message>
        <source>The three tabs learn AND from zero weights, with rates of 0.1, 1 and 10.

A larger rate takes larger steps. It seems that it should get there sooner, or else overshoot.

But recall that the guess depends only on the *sign* of the sum.
</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation>三个标签页都从全零权重开始学习 AND，学习率分别为 0.1、1 和 10。

学习率越大，步子就越大。看起来它要么更快到达，要么冲过头。

不过别忘了，猜测只取决于加权和的正负号。
</translation>
    </message>
    <message>
        <source>Rate 0.1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>学习率 0.1</translation>
    </message>
    <message>
        <source>Rate 1</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>学习率 1</translation>
    </message>
    <message>
        <source>Rate 10</source>
        <extracomment>perceptron, rate: tab</extracomment>
        <translation>学习率 10</translation>
    </message>
    <message>
        <source>Compared with rate 1, how will rate 10 do?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation>与学习率为 1 时相比，学习率为 10 会怎样？</translation>
    </message>
    <message>
        <source>It will converge sooner.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>收敛得更快。</translation>
    </message>
    <message>
        <source>Play the tabs and compare their bars: they are the same. Only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>播放各标签页，比较它们的柱条：完全一样。不同的只是权重的大小。</translation>
    </message>
    <message>
        <source>It will overshoot and never converge.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>会冲过头，永远不收敛。</translation>
    </message>
    <message>
        <source>Play that tab: it converges, with the very same mistakes.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>播放那个标签页：它收敛了，而且犯的错一模一样。</translation>
    </message>
    <message>
        <source>The same mistakes, the same line.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>犯同样的错，得到同样的直线。</translation>
    </message>
    <message>
        <source>From zero, every weight is just ten times as large, and that changes no sign. Play the tabs to see it.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>从零出发，每个权重都恰好变为十倍，这不会改变任何正负号。播放各标签页看看。</translation>
    </message>
    <message>
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation>两簇点重叠时</translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the circles, and some circles among the crosses.

These clouds are not linearly separable, so the convergence theorem promises nothing. The rule itself does not know that. It will carry on correcting every mistake it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation>真实的测量数据很少这么整齐。这里有些叉号混在圆圈中，也有些圆圈混在叉号中。

这两簇点线性不可分，收敛定理也就给不出任何保证。但规则本身并不知道这一点，它仍会见错就改。
</translation>
    </message>
    <message>
        <source>What will the line do in the long run?</source>
        <extracomment>perceptron, overlap: prompt</extracomment>
        <translation>一直训练下去，直线会怎样？</translation>
    </message>
    <message>
        <source>Come to rest on the best line.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>停在最佳位置。</translation>
    </message>
    <message>
        <source>Even the best line has mistakes, and each mistake moves it. Press **Play** and watch.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>即使最好的直线也会出错，而每次出错都会使它移动。按**播放**看看。</translation>
    </message>
    <message>
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>永远动个不停。</translation>
    </message>
    <message>
        <source>Every epoch has a mistake, and every mistake moves the line. Press **Play**.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>每一轮都会出错，每次出错都会移动直线。按**播放**看看。</translation>
    </message>
    <message>
        <source>Bend around the stray points.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>弯曲起来，绕过混入的点。</translation>
    </message>
    <message>
        <source>One neuron’s boundary is straight, whatever its weights are.</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>不论权重是多少，单个神经元的边界都是直的。</translation>
    </message>
    <message>
        <source>- After a wrong guess, the perceptron adds $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight.
- On linearly separable data it always converges; a narrow gap only makes it slower.
- From zero weights, the rate merely scales the result.
- On other data it never settles.

Next comes a table of just four rows that defeats it.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation>- 猜错之后，感知机给每个权重加上“$\text{学习率} \cdot (t - y) \cdot \text{输入}$”。
- 对线性可分的数据，它总会收敛；空隙窄只会让它慢一些。
- 从全零权重出发时，学习率只是把结果按比例缩放。
- 对其他数据，它永远稳定不下来。

接下来，一张只有四行的表就能把它难倒。
</translation>
    </message>
    <message>
        <source>A perceptron has just had an epoch with no mistake. What do you know?</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation>感知机刚刚完成了没有出错的一轮。你能得出什么结论？</translation>
    </message>
    <message>
        <source>The data is linearly separable.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>数据线性可分。</translation>
    </message>
    <message>
        <source>The weights stayed still and got every row right, so their line separates the classes.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>权重没有变动，又答对了每一行，所以它们对应的直线分开了两个类别。</translation>
    </message>
    <message>
        <source>It has found the only line that works.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>它找到了唯一可行的直线。</translation>
    </message>
    <message>
        <source>Usually many lines work. It stops at the first one that it meets.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>可行的直线通常有很多，它遇到第一条就停下了。</translation>
    </message>
    <message>
        <source>Another epoch will improve the line.</source>
        <extracomment>perceptron, recap: option</extracomment>
        <translation>再训练一轮，直线会更好。</translation>
    </message>
    <message>
        <source>With no mistake there is no update, so the line stays where it is.</source>
        <extracomment>perceptron, recap: feedback on the option</extracomment>
        <translation>不出错就没有更新，所以直线留在原处。</translation>
    </message>
    <message>
        <source>The perceptron meets XOR</source>
        <extracomment>xor-fails, title</extracomment>
        <translation>当感知机遇上 XOR</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <extracomment>xor-fails, xor: title</extracomment>
        <translation>恰有一个</translation>
    </message>
    <message>
        <source>Written with 0 and 1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation>用 0 和 1 表示</translation>
    </message>
    <message>
        <source>Written with −1 and +1</source>
        <extracomment>xor-fails, xor: tab</extracomment>
        <translation>用 −1 和 +1 表示</translation>
    </message>
    <message>
        <source>In which row does XOR differ from OR?</source>
        <extracomment>xor-fails, xor: prompt</extracomment>
        <translation>XOR 与 OR 在哪一行不同？</translation>
    </message>
    <message>
        <source>Row 1, where both inputs are low.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>第 1 行，两个输入都为低。</translation>
    </message>
    <message>
        <source>With no input high, both OR and XOR say no.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>没有输入为高时，OR 和 XOR 都回答“否”。</translation>
    </message>
    <message>
        <source>Rows 2 and 3, where they differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>第 2、3 行，两个输入不同。</translation>
    </message>
    <message>
        <source>With one input high, both OR and XOR say yes.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>有一个输入为高时，OR 和 XOR 都回答“是”。</translation>
    </message>
    <message>
        <source>Row 4, where both inputs are high.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>第 4 行，两个输入都为高。</translation>
    </message>
    <message>
        <source>OR accepts two high inputs; XOR does not. That one row causes all the trouble.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>OR 接受两个输入都为高，XOR 却不接受。所有的麻烦都出在这一行。</translation>
    </message>
    <message>
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation>用一条直线分开它</translation>
    </message>
    <message>
        <source>A neuron can only draw one straight line and answer high on one side of it. For AND, OR and NAND that was enough.

Now try it for XOR. Drag the line to slide it, drag a dot to turn it, or use the two sliders. You want both crosses in the blue and both circles in the orange.

Your score is {correct} of 4.
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation>神经元只能画一条直线，并在它的一侧输出高。对 AND、OR 和 NAND 来说，这就够了。

现在试试 XOR。拖动直线可以平移，拖动圆点可以转动，也可以用两个滑块。你要让两个叉号都落在蓝色区域，两个圆圈都落在橙色区域。

4 个点中，你分对了 {correct} 个。
</translation>
    </message>
    <message>
        <source>Get the best score that you can.</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>尽可能多分对几个点。</translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>把一个角单独切出来。</translation>
    </message>
    <message>
        <source>Three of four is the best there is. Try for the fourth: whichever point you gain, you lose another.</source>
        <extracomment>xor-fails, draw-it: once solved</extracomment>
        <translation>四个点最多只能分对三个。试试第四个：每分对一个，就会分错另一个。</translation>
    </message>
    <message>
        <source>This line cuts off one circle. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation>这条直线切出了一个圆圈，另一个仍留在叉号那边。</translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation>一行一行地看</translation>
    </message>
    <message>
        <source>Row 1 is right. Row 2 has $x = (-1, 1)$ and $t = 1$. Before you step there: what will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>第 1 行是对的。第 2 行中 $x = (-1, 1)$，$t = 1$。先别前进，想一想：处理完这一行后，权重是多少？</translation>
    </message>
    <message>
        <source>The sum is 0, so $y = -1$ and $t - y = 2$.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>加权和为 0，所以 $y = -1$，$t - y = 2$。</translation>
    </message>
    <message>
        <source>Add $0.5 \cdot 2 \cdot (1, -1, 1)$ to (0, 0, 0).</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>在 (0, 0, 0) 上加 $0.5 \cdot 2 \cdot (1, -1, 1)$。</translation>
    </message>
    <message>
        <source>Now step through two epochs. Do any weights come back?</source>
        <extracomment>xor-fails, row-by-row: once solved</extracomment>
        <translation>现在逐步走完两轮。有没有哪组权重再次出现？</translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation>一轮一轮地看</translation>
    </message>
    <message>
        <source>Press **Epoch** a few times. Every epoch ends on the same weights, so the faint trails show the lines it tried on the way.

There are two counts here. *Held still*, the end weights get 3 of 4 rows right. But they are never held still: each update spoils the row that comes next. So from epoch 2 on, all 4 rows are wrong *when their turn comes*.

Other starts and rates fail too. Try the dice and the slider.
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation>按几次**单轮**。每轮结束时的权重都相同，所以图中用浅色痕迹显示它途中试过的直线。

这里有两种计数。如果把每轮结束时的权重“固定不动”，4 行中有 3 行正确。可是权重从不固定：每次更新都会把紧接着的一行弄错。因此从第 2 轮起，4 行在“轮到自己时”全都是错的。

换别的起点和学习率同样会失败。用骰子和滑块试试。
</translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation>轮到自己时出错的行数</translation>
    </message>
    <message>
        <source>The program reports a *cycle*. Would a million more epochs help?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>程序报告出现了“循环”。再训练一百万轮有用吗？</translation>
    </message>
    <message>
        <source>Yes, it is only slow.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>有用，它只是学得慢。</translation>
    </message>
    <message>
        <source>It is not creeping closer. It is back on exactly the weights that it had before.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>它并没有慢慢接近答案，而是分毫不差地回到了先前的权重。</translation>
    </message>
    <message>
        <source>Perhaps, with some luck.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>运气好的话，也许有用。</translation>
    </message>
    <message>
        <source>There is no luck in the rule: the same weights and the same row always give the same update.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>规则中没有运气的成分：同样的权重遇到同样的行，总是得到同样的更新。</translation>
    </message>
    <message>
        <source>No, it must repeat for ever.</source>
        <extracomment>xor-fails, epoch-by-epoch: option</extracomment>
        <translation>没用，它必然永远重复。</translation>
    </message>
    <message>
        <source>The same weights meet the same rows in the same order, so the same epoch follows, again and again.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the option</extracomment>
        <translation>同样的权重按同样的顺序遇到同样的行，于是同样的一轮反复上演。</translation>
    </message>
    <message>
        <source>No weights can work</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation>任何权重都不行</translation>
    </message>
    <message>
        <source>For this proof we switch back to 0/1 inputs; zero still counts as low. Each row demands one inequality, which lights up when the row is right. Move the line and try to light all four.

Add the demands of rows 2 and 3:

$$w_1 + w_2 + 2b &gt; 0$$

Now add those of rows 1 and 4. (Textbooks often write all four strictly, with &lt; for ≤. The proof is the same.)

The picture agrees: the diagonals cross, and their crossing would have to lie on both sides of the line.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation>为了证明，我们换回 0/1 输入；零仍算作低。每一行都要求一个不等式成立，该行正确时，不等式就会亮起。移动直线，试着把四个都点亮。

把第 2 行和第 3 行的不等式相加：

$$w_1 + w_2 + 2b &gt; 0$$

再把第 1 行和第 4 行的相加。（教材中常把四个都写成严格不等式，用 &lt; 代替 ≤，证明是一样的。）

从图上看也是如此：两条对角线相交，交点必须同时位于直线的两侧。
</translation>
    </message>
    <message>
        <source>What do rows 1 and 4 add up to?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>第 1 行和第 4 行相加得到什么？</translation>
    </message>
    <message>
        <source>That is row 4 alone. Row 1 adds another $b$.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>这只是第 4 行。第 1 行还要再加一个 $b$。</translation>
    </message>
    <message>
        <source>One number cannot be both above zero and not above zero. So no weights meet all four demands.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>同一个数不可能既大于零又不大于零。所以没有哪组权重能同时满足四个要求。</translation>
    </message>
    <message>
        <source>Two sums that are at most zero cannot add up to something positive.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>两个不大于零的和相加，不可能得到正数。</translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation>这种麻烦有多罕见？</translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are. Click one to hand it to the perceptron.

In 1969 Marvin Minsky and Seymour Papert made limits like XOR famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation>四行，每行有两种可能的答案，共有 16 个双输入函数。它们全在这里，点击一个即可交给感知机。

1969 年，马文·明斯基（Marvin Minsky）和西摩·佩珀特（Seymour Papert）在《感知机》（*Perceptrons*）一书中，使 XOR 这类局限广为人知。当时人们已经知道多层神经元能计算 XOR，缺的是训练中间各层的方法。
</translation>
    </message>
    <message>
        <source>How many of the 16 can one line split?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation>16 个函数中，有几个能用一条直线分开？</translation>
    </message>
    <message>
        <source>Count the ones that no line can split, and take them from 16.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation>数一数任何直线都分不开的有几个，再用 16 减去它。</translation>
    </message>
    <message>
        <source>If all four points are alike, a line that misses them all will do.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation>如果四个点同属一类，画一条直线，让它们全在同一侧就行。</translation>
    </message>
    <message>
        <source>Look for the pictures with a class on each diagonal.</source>
        <extracomment>xor-fails, gallery: hint</extracomment>
        <translation>找出两个类别各占一条对角线的图。</translation>
    </message>
    <message>
        <source>Only XOR and its opposite, XNOR, have their classes on the diagonals.</source>
        <extracomment>xor-fails, gallery: once solved</extracomment>
        <translation>只有 XOR 和与它相反的 XNOR（同或），两个类别是各占一条对角线的。</translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- The perceptron goes round a cycle of four sets of weights, for ever.
- Four inequalities prove that no weights exist.

One line is not enough. What about two?
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation>- XOR 线性不可分。最好的直线也只能分对 4 行中的 3 行。
- 感知机在四组权重之间永远循环。
- 四个不等式证明，符合要求的权重不存在。

一条直线不够。两条呢？
</translation>
    </message>
    <message>
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>感知机为什么学不会 XOR？</translation>
    </message>
    <message>
        <source>It needs more epochs.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>训练的轮数不够。</translation>
    </message>
    <message>
        <source>It returns to the same weights in every epoch, so more of them only repeat it.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>它每一轮都回到同样的权重，再多的轮数也只是重复。</translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>学习率选得不好。</translation>
    </message>
    <message>
        <source>The proof never mentions the rate. No rate can find weights that do not exist.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>证明中根本没有用到学习率。无论学习率是多少，都找不到不存在的权重。</translation>
    </message>
    <message>
        <source>The weights that it looks for do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>它要找的权重不存在。</translation>
    </message>
    <message>
        <source>The fault is not in the learning rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>问题不在学习规则。单个神经元根本无法计算 XOR。</translation>
    </message>
    <message>
        <source>Two lines are enough</source>
        <extracomment>two-layer, title</extracomment>
        <translation>两条直线就够了</translation>
    </message>
    <message>
        <source>Neurons in layers</source>
        <extracomment>two-layer, layers: title</extracomment>
        <translation>把神经元分层</translation>
    </message>
    <message>
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design one of your own.

Let two neurons look at the inputs, and let a third look at *their* answers.

The inputs $x_1$ and $x_2$ form the *input layer*. The neurons $h_1$ and $h_2$ form a [hidden layer](term:hidden-layer), so called because the table of targets never mentions them. The neuron $y$ is the *output layer*. We call this a 2-2-1 network.

Each neuron is a hard limiter with its own bias, just as before.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation>**在本课中**，你将验证一个能计算 XOR 的网络，把它弄坏，再修好，最后自己设计一个。

让两个神经元看输入，再让第三个神经元看它们给出的答案。

输入 $x_1$ 和 $x_2$ 构成“输入层”。神经元 $h_1$ 和 $h_2$ 构成[隐藏层](term:hidden-layer)，之所以这样叫，是因为目标值表中从不出现它们。神经元 $y$ 是“输出层”。我们称之为 2-2-1 网络。

和前面一样，每个神经元都是硬限幅器，各有自己的偏置。
</translation>
    </message>
    <message>
        <source>How many weights and biases does this network have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation>这个网络的权重和偏置一共有多少个？</translation>
    </message>
    <message>
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation>每条连线算一个权重，每个神经元算一个偏置。输入不是神经元。</translation>
    </message>
    <message>
        <source>Three neurons, each with a bias and two weights.</source>
        <extracomment>two-layer, layers: once solved</extracomment>
        <translation>三个神经元，各有一个偏置和两个权重。</translation>
    </message>
    <message>
        <source>Check the four rows</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation>验证这四行</translation>
    </message>
    <message>
        <source>Row 2 has $x = (-1, 1)$. What do the three neurons give?</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation>第 2 行中 $x = (-1, 1)$。三个神经元各输出什么？</translation>
    </message>
    <message>
        <source>A sign neuron gives 1 for a sum of zero or more, and otherwise −1.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>加权和大于或等于零时，sign 神经元输出 1，否则输出 −1。</translation>
    </message>
    <message>
        <source>Use the second row of the weight table, with the same inputs.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>用权重表的第二行，输入不变。</translation>
    </message>
    <message>
        <source>Feed $h_1$ and $h_2$ into the last row of the weight table.</source>
        <extracomment>two-layer, four-rows: feedback on the blank</extracomment>
        <translation>把 $h_1$ 和 $h_2$ 代入权重表的最后一行。</translation>
    </message>
    <message>
        <source>The sum of $h_1$ is $-0.5 + 1 \cdot (-1) + (-1) \cdot 1$.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation>$h_1$ 的加权和是 $-0.5 + 1 \cdot (-1) + (-1) \cdot 1$。</translation>
    </message>
    <message>
        <source>The output neuron’s inputs are $h_1$ and $h_2$, not $x_1$ and $x_2$.</source>
        <extracomment>two-layer, four-rows: hint</extracomment>
        <translation>输出神经元的输入是 $h_1$ 和 $h_2$，而不是 $x_1$ 和 $x_2$。</translation>
    </message>
    <message>
        <source>Step through the rows: all four are right. Two layers compute XOR.</source>
        <extracomment>two-layer, four-rows: once solved</extracomment>
        <translation>逐行看一遍：四行全对。两层网络能计算 XOR。</translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation>三行权重，三条直线？</translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. Draw all three in the input plane, as on the left, and you see only two: the rows of $h_2$ and $y$ are equal, so their lines coincide.

But that overlay is misleading. The output neuron never sees $x_1$ and $x_2$. Its line belongs on the right, in the *hidden plane*, where each row sits at $(h_1, h_2)$.

Point at a row or a neuron to find it in both planes.
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation>权重表有三行，每行确定一条直线。像左图那样把三条都画在输入平面上，却只能看到两条：$h_2$ 和 $y$ 的两行权重相同，所以它们的直线重合了。

但这样叠画会误导人。输出神经元从来看不到 $x_1$ 和 $x_2$。它的直线应该画在右边的“隐藏层平面”上，每行数据在那里位于 $(h_1, h_2)$。

把鼠标指向某一行或某个神经元，就能在两个平面上找到它。
</translation>
    </message>
    <message>
        <source>All three lines on the input plane</source>
        <extracomment>two-layer, three-lines: title of a panel</extracomment>
        <translation>三条直线都画在输入平面上</translation>
    </message>
    <message>
        <source>What does the output neuron’s line really separate?</source>
        <extracomment>two-layer, three-lines: prompt</extracomment>
        <translation>输出神经元的直线真正分开的是什么？</translation>
    </message>
    <message>
        <source>The four rows in the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>输入平面上的四行数据。</translation>
    </message>
    <message>
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>没有直线能做到这一点，你在上一课已经证明过了。</translation>
    </message>
    <message>
        <source>The rows as the hidden layer has moved them.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>被隐藏层移动过的各行数据。</translation>
    </message>
    <message>
        <source>In the hidden plane both circles share one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>在隐藏层平面上，两个圆圈落在同一个角，一条直线就能把它们切出来。</translation>
    </message>
    <message>
        <source>Nothing: it only repeats $h_2$.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>什么也没分开：它只是重复了 $h_2$。</translation>
    </message>
    <message>
        <source>The numbers are equal, but they weigh different inputs: $h_1$ and $h_2$.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>数值虽然相同，加权的输入却不同：这里是 $h_1$ 和 $h_2$。</translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation>改一个数</translation>
    </message>
    <message>
        <source>Every number in the weight table can be edited. Click a cell and type, and every picture follows at once.

Give the output neuron the row [3, 1, −1]: bias first, then the weights from $h_1$ and $h_2$. Only the bias changes.

Before you press Enter, think: $h_1 - h_2$ is never less than −2. What will the output be?

The score is now {correct} of 4.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation>权重表中的每个数都可以修改。点击单元格并输入，所有的图都会立即随之变化。

把输出神经元那一行改成 [3, 1, −1]：先是偏置，然后是来自 $h_1$ 和 $h_2$ 的权重。改变的只有偏置。

按 Enter 键之前先想一想：$h_1 - h_2$ 不会小于 −2，输出会是什么？

现在 4 行中有 {correct} 行正确。
</translation>
    </message>
    <message>
        <source>Set the bias of $y$ to 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>把 $y$ 的偏置设为 3。</translation>
    </message>
    <message>
        <source>Now there are three distinct lines. In the hidden plane, the output’s line has slid past every point, so $y$ is always 1. Rows 1 and 4 are wrong: 2 of 4.</source>
        <extracomment>two-layer, break-it: once solved</extracomment>
        <translation>现在有了三条不同的直线。在隐藏层平面上，输出神经元的直线已平移到所有点之外，所以 $y$ 恒为 1。第 1、4 行出错，4 行只对了 2 行。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation>把它修好</translation>
    </message>
    <message>
        <source>Here is the broken network. Its hidden layer still does its job: in the hidden plane the circles sit in one corner and the crosses in two others.

Only the output’s line is in the wrong place. You can drag it in the hidden plane, or edit its row in the table.

Can you find a bias other than 0.5 that works?
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation>这就是被弄坏的网络。它的隐藏层仍在正常工作：在隐藏层平面上，圆圈位于一个角，叉号位于另外两个角。

只有输出神经元的直线位置不对。你可以在隐藏层平面上拖动它，也可以在表中修改它那一行。

除了 0.5，你还能找到别的可行的偏置吗？
</translation>
    </message>
    <message>
        <source>Get all four rows right again.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>让四行重新全部正确。</translation>
    </message>
    <message>
        <source>$h_1 - h_2$ is −2 for the circles and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>对圆圈，$h_1 - h_2$ 是 −2；对叉号则是 0。加上偏置后，前者必须仍为负，后者不能为负。</translation>
    </message>
    <message>
        <source>With weights 1 and −1, every bias from 0 up to just under 2 works.</source>
        <extracomment>two-layer, mend-it: once solved</extracomment>
        <translation>权重为 1 和 −1 时，大于或等于 0 且小于 2 的偏置都可行。</translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation>偏置取 1，直线正好居中。</translation>
    </message>
    <message>
        <source>XOR from three gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation>用三个门搭出 XOR</translation>
    </message>
    <message>
        <source>There is more than one way. “Exactly one” means “at least one, *and* not both”.

So, in 0/1 coding, let $h_1$ be an OR gate, [−0.5, 1, 1], and $h_2$ a NAND gate, [1.5, −1, −1]. You built both in lesson 1.

The table shows the hidden values: (0, 1), (1, 1), (1, 1) and (1, 0). The output neuron is missing its weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation>办法不止一种。“恰有一个”就是“至少有一个，而且不是两个都有”。

因此，在 0/1 编码下，让 $h_1$ 作 OR 门 [−0.5, 1, 1]，$h_2$ 作 NAND 门 [1.5, −1, −1]。这两个门你在第 1 课都搭过。

表中给出了隐藏层的值：(0, 1)、(1, 1)、(1, 1) 和 (1, 0)。输出神经元还缺少权重。
</translation>
    </message>
    <message>
        <source>Give the output neuron weights that finish the job.</source>
        <extracomment>two-layer, gates: prompt</extracomment>
        <translation>给输出神经元设好权重，完成这个网络。</translation>
    </message>
    <message>
        <source>The target is 1 exactly where $h_1$ and $h_2$ are both 1. Which gate is that?</source>
        <extracomment>two-layer, gates: hint</extracomment>
        <translation>目标值为 1，当且仅当 $h_1$ 和 $h_2$ 都是 1。这是什么门？</translation>
    </message>
    <message>
        <source>XOR is OR and NAND, joined by an AND gate such as [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: once solved</extracomment>
        <translation>用一个 AND 门（如 [−1.5, 1, 1]）把 OR 和 NAND 连起来，就是 XOR。</translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5, 1, 1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation>输出神经元是 AND 门 [−1.5, 1, 1]。</translation>
    </message>
    <message>
        <source>Challenge: equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation>挑战：是否同号</translation>
    </message>
    <message>
        <source>Now design a whole network. It must give +1 when its inputs have equal signs, and −1 when they differ.

This is XNOR, the opposite of XOR. Some books call it the XOR pattern too, since it is just as hard.

Here is a plan. Let $h_1$ cut off the corner (1, 1) and $h_2$ the corner (−1, −1). Then let $y$ be high if either of them is.

You can drag the lines in both planes. Any weights that work will pass.
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation>现在来设计一个完整的网络。两个输入同号时，它要输出 +1；异号时输出 −1。

这就是 XNOR（同或），与 XOR 正好相反。由于难度相同，有些书也把它称为 XOR 模式。

可以这样做：让 $h_1$ 切出角点 (1, 1)，$h_2$ 切出角点 (−1, −1)；只要二者之一为高，就让 $y$ 为高。

两个平面上的直线都可以拖动。任何可行的权重都算通过。
</translation>
    </message>
    <message>
        <source>Get all four rows right.</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>让四行全部正确。</translation>
    </message>
    <message>
        <source>The row [−1, 1, 1] is high only at (1, 1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>权重行 [−1, 1, 1] 只在 (1, 1) 处输出高。</translation>
    </message>
    <message>
        <source>For the opposite corner, change the signs of the two weights but not of the bias.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>要切出对角，把两个权重变号，偏置不变。</translation>
    </message>
    <message>
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>输出层需要 ±1 编码下的 OR：一个正偏置和两个正权重。</translation>
    </message>
    <message>
        <source>You have designed a two-layer network.</source>
        <extracomment>two-layer, challenge: once solved</extracomment>
        <translation>你设计出了一个两层网络。</translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation>两个角点检测器接入一个 OR 门。</translation>
    </message>
    <message>
        <source>- Each hidden neuron draws one line in the input plane.
- The output neuron draws its line in the hidden plane, where the rows have moved.
- Two hidden neurons are enough for XOR, in many different ways.

But we chose every weight by hand. How could a network *learn* them?
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation>- 每个隐藏神经元在输入平面上画一条直线。
- 输出神经元的直线画在隐藏层平面上，各行数据在那里已经换了位置。
- 两个隐藏神经元就足以实现 XOR，而且办法很多。

不过，每个权重都是我们手工选的。网络怎样才能自己学到它们呢？
</translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>关于硬限幅器，哪种说法正确？</translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>它们永远无法计算 XOR。</translation>
    </message>
    <message>
        <source>The network on this page is made of nothing else, and gets all four rows right.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>本页的网络全由硬限幅器组成，四行却全对。</translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three in two layers can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>一个不能计算 XOR，三个排成两层就能。</translation>
    </message>
    <message>
        <source>The limit was the single line, not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>局限在于只有一条直线，而不在于限幅器。</translation>
    </message>
    <message>
        <source>They compute XOR only in ±1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>它们只在 ±1 编码下才能计算 XOR。</translation>
    </message>
    <message>
        <source>OR, NAND and AND did it in 0/1 coding.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>OR、NAND 和 AND 在 0/1 编码下就做到了。</translation>
    </message>
    <message>
        <source>What the hidden layer does</source>
        <extracomment>hidden-space, title</extracomment>
        <translation>隐藏层在做什么</translation>
    </message>
    <message>
        <source>New coordinates</source>
        <extracomment>hidden-space, new-coordinates: title</extracomment>
        <translation>新的坐标</translation>
    </message>
    <message>
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

The hidden layer takes a point $(x_1, x_2)$ and returns another point, $(h_1, h_2)$. The output neuron sees only that second point.

Each hidden value says which side of one dashed line the input is on. So two inputs get the same new coordinates unless a line runs between them.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation>**在本课中**，你将把隐藏层看作一种坐标变换，它能化难为易。

隐藏层接收一个点 $(x_1, x_2)$，给出另一个点 $(h_1, h_2)$。输出神经元只看得到后一个点。

隐藏层的每个值都表示输入位于某条虚线的哪一侧。所以，两个输入之间只要没有直线隔开，就会得到相同的新坐标。
</translation>
    </message>
    <message>
        <source>Two rows will land on the same spot of the hidden plane. Which two?</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>有两行会落在隐藏层平面的同一位置。是哪两行？</translation>
    </message>
    <message>
        <source>Rows 1 and 4.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>第 1 行和第 4 行。</translation>
    </message>
    <message>
        <source>Both lie in the strip between the lines. With the circles on one spot, one line can cut them off.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>它们都在两条直线之间的带状区域内。两个圆圈落到一处，一条直线就能把它们切出来。</translation>
    </message>
    <message>
        <source>Rows 2 and 3.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>第 2 行和第 3 行。</translation>
    </message>
    <message>
        <source>They share a class, but both lines run between them, so they land in opposite corners.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>它们同属一类，但中间隔着两条直线，所以落在相对的两个角上。</translation>
    </message>
    <message>
        <source>Rows 1 and 2.</source>
        <extracomment>hidden-space, new-coordinates: option</extracomment>
        <translation>第 1 行和第 2 行。</translation>
    </message>
    <message>
        <source>The line of $h_2$ runs between them, so their $h_2$ differs.</source>
        <extracomment>hidden-space, new-coordinates: feedback on the option</extracomment>
        <translation>它们中间隔着 $h_2$ 的直线，所以 $h_2$ 的值不同。</translation>
    </message>
    <message>
        <source>Three regions, three corners</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation>三个区域，三个角</translation>
    </message>
    <message>
        <source>Move the slider to carry the points from the input plane to the hidden plane. The grid travels with them, to show what becomes of all the other points.

Two parallel lines cut the plane into three regions. A hard limiter does not care *how far* a point is from its line, so each whole region collapses into one corner.

The hidden plane has four corners, though.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation>移动滑块，把各点从输入平面带到隐藏层平面。网格也随之移动，显示其他所有点的去向。

两条平行线把平面分成三个区域。硬限幅器不关心一个点离直线有多远，所以每个区域都整个收缩到一个角上。

可是，隐藏层平面有四个角。
</translation>
    </message>
    <message>
        <source>Which corner does no input ever reach?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation>哪个角是任何输入都到不了的？</translation>
    </message>
    <message>
        <source>That is where the middle strip goes, with rows 1 and 4.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>中间的带状区域连同第 1、4 行，都会落到那里。</translation>
    </message>
    <message>
        <source>That is where the lower right region goes, with row 3.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>右下方的区域连同第 3 行，都会落到那里。</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is always 1 more than that of $h_1$, so $h_2$ cannot be low while $h_1$ is high.</source>
        <extracomment>hidden-space, collapse: feedback on the option</extracomment>
        <translation>$h_2$ 的加权和总比 $h_1$ 的大 1，所以 $h_1$ 为高时，$h_2$ 不可能为低。</translation>
    </message>
    <message>
        <source>Just a perceptron</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation>不过是个感知机</translation>
    </message>
    <message>
        <source>In the hidden plane, XOR is linearly separable. And the output neuron is an ordinary perceptron whose inputs happen to be $h_1$ and $h_2$.

So the convergence theorem applies. If we keep the hidden weights fixed, the perceptron rule must find the output’s weights.

They start at zero. Watch the line move in the hidden plane, and what that does in the input plane.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation>在隐藏层平面上，XOR 是线性可分的。而输出神经元就是一个普通的感知机，只不过它的输入是 $h_1$ 和 $h_2$。

因此收敛定理适用。只要固定隐藏层的权重，感知机规则就一定能找到输出层的权重。

这些权重从零开始。观察直线如何在隐藏层平面上移动，以及输入平面上随之发生的变化。
</translation>
    </message>
    <message>
        <source>Train the output neuron until XOR is solved.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>训练输出神经元，直到解决 XOR。</translation>
    </message>
    <message>
        <source>The very rule that failed on XOR succeeds, given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: once solved</extracomment>
        <translation>还是那条在 XOR 上失败过的规则，换了更好的坐标就成功了。</translation>
    </message>
    <message>
        <source>It converges within three epochs.</source>
        <extracomment>hidden-space, train-the-output: solution</extracomment>
        <translation>它在三轮之内收敛。</translation>
    </message>
    <message>
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation>另一条出路</translation>
    </message>
    <message>
        <source>A hidden layer is not the only source of new coordinates. We can invent one ourselves. An extra input that is computed from the others is called a *feature*.

This is a single neuron again, but it also receives the product $x_1 x_2$. Look at that column of the table, and compare it with the target.

The neuron’s boundary is still flat in its three inputs. Seen in the plane of $x_1$ and $x_2$, it can curve.
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation>新坐标不一定要靠隐藏层，我们也可以自己构造。由其他输入算出的额外输入，称为“特征”。

这里又只有一个神经元，但它还接收乘积 $x_1 x_2$。看看表中的这一列，把它与目标值比较一下。

在三个输入构成的空间中，神经元的边界仍是平的；但在 $x_1$ 和 $x_2$ 的平面上看，它可以是弯的。
</translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation>让这一个神经元计算 XOR。</translation>
    </message>
    <message>
        <source>The target is always the opposite of $x_1 x_2$.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>目标值总是 $x_1 x_2$ 的相反数。</translation>
    </message>
    <message>
        <source>We had to think of the right feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: once solved</extracomment>
        <translation>合适的特征得靠我们自己想出来，而会学习的隐藏层能自行找到特征。</translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation>只需把乘积的权重设为 −1。</translation>
    </message>
    <message>
        <source>- A hidden layer gives every input new coordinates.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.

With smooth neurons the plane will bend instead of collapsing. You will see that in lesson 8.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation>- 隐藏层赋予每个输入新的坐标。
- 硬限幅器把整个区域收缩到角上。
- 输出神经元就是这些新坐标上的感知机。
- 手工构造的特征也能起同样的作用。

换成光滑的神经元，平面就会弯曲，而不是缩成几个点。你将在第 8 课看到这一点。
</translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>新空间的维数一定要比输入的多吗？</translation>
    </message>
    <message>
        <source>Yes: only extra dimensions can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>是的：只有增加维数才能分开 XOR。</translation>
    </message>
    <message>
        <source>The feature $x_1 x_2$ did add one. But this hidden plane has two dimensions, just like the input.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>特征 $x_1 x_2$ 确实增加了一维。但这个隐藏层平面和输入一样，只有两维。</translation>
    </message>
    <message>
        <source>No: it is enough to rearrange the points.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>不是：重新排布各点就够了。</translation>
    </message>
    <message>
        <source>Here two dimensions map to two. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>这里是从二维映射到二维。关键在于各点落在哪里。</translation>
    </message>
    <message>
        <source>Why the bend matters</source>
        <extracomment>activations, title</extracomment>
        <translation>弯折为什么重要</translation>
    </message>
    <message>
        <source>Layers with no bend</source>
        <extracomment>activations, linear-layers: title</extracomment>
        <translation>没有弯折的层</translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, and why a smooth bend lets them learn.

What a neuron does to its sum is its [activation function](term:activation-function). So far that was a hard limiter. Suppose that the hidden neurons were *linear* instead, and simply passed on their sums.

A weighted sum of weighted sums is again a weighted sum. The table under the plot shows the single neuron that does exactly what this whole network does. Edit any weight and see.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation>**在本课中**，你将弄清神经元为什么需要弯折，以及光滑的弯折为什么能让它们学习。

神经元对加权和所作的变换，称为它的[激活函数](term:activation-function)。此前用的都是硬限幅器。现在假设隐藏神经元是“线性”的，只把加权和原样传下去。

加权和的加权和仍是加权和。图下方的表给出了与整个网络完全等价的单个神经元。任意修改一个权重看看。
</translation>
    </message>
    <message>
        <source>The same network as one neuron</source>
        <extracomment>activations, linear-layers: title of a panel</extracomment>
        <translation>等价的单个神经元</translation>
    </message>
    <message>
        <source>With ten linear hidden layers, what could the boundary be?</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation>如果有十个线性隐藏层，边界可能是什么样的？</translation>
    </message>
    <message>
        <source>Any curve, given enough neurons.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>只要神经元足够多，可以是任意曲线。</translation>
    </message>
    <message>
        <source>Ten linear layers collapse into one neuron, just as these do.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>和这里的几层一样，十个线性层也会合并成一个神经元。</translation>
    </message>
    <message>
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>至多十段的折线。</translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron, and linear neurons have none.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>要出现拐角，就得有神经元带弯折，而线性神经元没有。</translation>
    </message>
    <message>
        <source>Still one straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>仍是一条直线。</translation>
    </message>
    <message>
        <source>Without a bend, more layers add nothing.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>没有弯折，层数再多也无济于事。</translation>
    </message>
    <message>
        <source>Learning is walking downhill</source>
        <extracomment>activations, loss: title</extracomment>
        <translation>学习就是下山</translation>
    </message>
    <message>
        <source>Counting mistakes is crude: it cannot tell a near miss from a wild one. A [loss](term:loss) can. The *squared error* of a row is

$$L = \tfrac{1}{2}(y - t)^2$$

and the network’s loss is the mean over all rows.

Here one linear neuron, $y = w_1 \cdot x$, should fit four points. The curve shows the loss for every value of $w_1$. Its slope says which way is downhill, even if we cannot see the whole curve. To learn is to follow that slope.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation>只数出错次数太粗糙了：它分不清是只差一点，还是错得离谱。[损失](term:loss)则分得清。一行数据的“平方误差”是

$$L = \tfrac{1}{2}(y - t)^2$$

网络的损失是它在所有行上的平均值。

这里要用一个线性神经元 $y = w_1 \cdot x$ 拟合四个点。曲线显示了 $w_1$ 取各个值时的损失。即使看不到整条曲线，斜率也能告诉我们哪边是下坡。学习就是顺着坡往下走。
</translation>
    </message>
    <message>
        <source>Drag the dot downhill, or edit $w_1$, until the loss is 0.05 or less.</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>把圆点往下坡方向拖，或修改 $w_1$，直到损失不超过 0.05。</translation>
    </message>
    <message>
        <source>The slope is negative, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>斜率为负，所以增大权重会减小损失。</translation>
    </message>
    <message>
        <source>At the bottom the slope is zero, and the line fits.</source>
        <extracomment>activations, loss: once solved</extracomment>
        <translation>谷底的斜率为零，直线也拟合好了。</translation>
    </message>
    <message>
        <source>The lowest point is near $w_1 = 1.5$.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation>最低点在 $w_1 = 1.5$ 附近。</translation>
    </message>
    <message>
        <source>A step has no slope</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation>阶跃没有斜率</translation>
    </message>
    <message>
        <source>The dashed line is the loss of a step neuron against one weight. It is flat, then it jumps. Standing on a flat part, you cannot tell which way is down.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

Now there is a slope everywhere. The slider multiplies $z$, to make the S steeper. Push it up and watch the slope at the dot.
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation>虚线是阶跃（step）神经元的损失随一个权重的变化：先是平的，然后突然跳变。站在平地上，你无从知道哪边是下坡。

实线把阶跃函数换成了 [sigmoid](term:sigmoid)，这是一条从 0 升到 1 的光滑 S 形曲线：

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$

现在处处都有斜率了。滑块给 $z$ 乘上一个倍数，让 S 形更陡。把它调大，观察圆点处的斜率。
</translation>
    </message>
    <message>
        <source>The sigmoid, at steepness 1</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation>陡峭度为 1 的 sigmoid</translation>
    </message>
    <message>
        <source>What is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>硬限幅器真正的问题是什么？</translation>
    </message>
    <message>
        <source>They can: you built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>它们能做到：你在第 4 课就搭过这样的网络。</translation>
    </message>
    <message>
        <source>They give learning no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>它们让学习没有斜率可循。</translation>
    </message>
    <message>
        <source>Good weights exist, but walking downhill cannot find them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>好的权重是存在的，但靠下山找不到。</translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>它们的损失永远到不了零。</translation>
    </message>
    <message>
        <source>Look at the dashed line: it does reach zero. Nothing points the way there.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>看看虚线：它确实到达了零，只是没有什么能指明通往那里的方向。</translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation>三种弯折</translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. The dashed curve is each one’s slope, or derivative.

- The **sigmoid** runs from 0 to 1. Its slope is $y \cdot (1 - y)$.
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is $1 - y^2$.
- [ReLU](term:relu) is 0 for a negative sum and the sum itself otherwise. Its slope is 0 or 1.

Change the bias to move the dot, and compare the tabs.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation>实际应用中，最常用的激活函数有三种。虚线是它们各自的斜率，也就是导数。

- **Sigmoid** 从 0 变到 1，斜率是 $y \cdot (1 - y)$。
- [Tanh](term:tanh) 是同样的 S 形，从 −1 变到 1，斜率是 $1 - y^2$。
- [ReLU](term:relu) 在加权和为负时取 0，否则就取加权和本身，斜率是 0 或 1。

改变偏置来移动圆点，并比较各标签页。
</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Tanh</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <extracomment>activations, three-bends: tab</extracomment>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>At $z = 4$, which one still has a good slope?</source>
        <extracomment>activations, three-bends: prompt</extracomment>
        <translation>在 $z = 4$ 处，哪一个仍有较大的斜率？</translation>
    </message>
    <message>
        <source>The sigmoid.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>Sigmoid。</translation>
    </message>
    <message>
        <source>It has almost reached 1 and levelled off: its slope is under 0.02.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>它已接近 1 并趋于平坦，斜率不到 0.02。</translation>
    </message>
    <message>
        <source>Tanh.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>Tanh。</translation>
    </message>
    <message>
        <source>It levels off even sooner: its slope there is about 0.001.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>它变平得更早，在那里的斜率约为 0.001。</translation>
    </message>
    <message>
        <source>ReLU.</source>
        <extracomment>activations, three-bends: option</extracomment>
        <translation>ReLU。</translation>
    </message>
    <message>
        <source>Its slope stays 1, while the S-curves go flat and learn slowly. That is why large networks favour it.</source>
        <extracomment>activations, three-bends: feedback on the option</extracomment>
        <translation>它的斜率保持为 1，而 S 形曲线会变平，学得很慢。大型网络偏爱它，原因就在于此。</translation>
    </message>
    <message>
        <source>One sigmoid neuron</source>
        <extracomment>activations, one-sigmoid: title</extracomment>
        <translation>一个 sigmoid 神经元</translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is: near 1 for “surely high”, near 0 for “surely low”. The shading is deeper where it is surer. A row counts as right when $y$ is on its target’s side of 0.5.

Statisticians know a single sigmoid neuron as *logistic regression*.

This one can walk downhill on its loss by itself; the next lesson shows how. Here it meets XOR.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation>Sigmoid 的输出可以理解为神经元有多大把握：接近 1 表示“肯定是高”，接近 0 表示“肯定是低”。把握越大，底色越深。只要 $y$ 与目标值位于 0.5 的同一侧，这一行就算正确。

在统计学中，单个 sigmoid 神经元称为“逻辑斯谛回归”。

这个神经元能自己沿着损失下山，方法下一课再讲。现在让它面对 XOR。
</translation>
    </message>
    <message>
        <source>Will the sigmoid’s curve let one neuron solve XOR?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation>有了 sigmoid 的曲线，单个神经元能解决 XOR 吗？</translation>
    </message>
    <message>
        <source>Yes: a curved activation gives a curved boundary.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>能：激活函数是弯的，边界就是弯的。</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$, and that is still a straight line. Press **Play**.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0.5$ 的位置恰好就是 $z = 0$ 的位置，仍是一条直线。按**播放**看看。</translation>
    </message>
    <message>
        <source>No: the boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>不能：边界仍是直的。</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$. Press **Play**: it ends up saying about 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0.5$ 的位置恰好就是 $z = 0$ 的位置。按**播放**看看：它最终对每一行都输出 0.5 左右。</translation>
    </message>
    <message>
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is called the [forward pass](term:forward-pass).

Every neuron does the same two things. It forms its sum $z$, and then applies its activation function. Its result becomes an input of the next layer.

Press **Step** to follow one row through this network, a neuron at a time. The hidden neurons are ReLUs and the output is linear.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation>一层接一层地计算网络的输出，称为[前向传播](term:forward-pass)。

每个神经元都做同样的两件事：先求加权和 $z$，再用激活函数变换它。所得结果成为下一层的输入。

按**单步**，跟随一行数据逐个神经元地穿过网络。隐藏神经元是 ReLU，输出神经元是线性的。
</translation>
    </message>
    <message>
        <source>The weight from $h_2$ to $y$ is −3. How much does it add to $y$ for this row?</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation>从 $h_2$ 到 $y$ 的权重是 −3。对这一行，它给 $y$ 加上了多少？</translation>
    </message>
    <message>
        <source>A weight is multiplied by its input. What is $h_2$?</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>权重要乘以它的输入。$h_2$ 是多少？</translation>
    </message>
    <message>
        <source>That is −3 times the *sum* of $h_2$. ReLU turns that sum into 0 first.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>这是 −3 乘以 $h_2$ 的加权和。但 ReLU 会先把这个和变成 0。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>activations, forward-pass: option</extracomment>
        <translation>什么也没加</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is −2, so ReLU switches it off, and $-3 \cdot 0 = 0$.</source>
        <extracomment>activations, forward-pass: feedback on the option</extracomment>
        <translation>$h_2$ 的加权和是 −2，所以 ReLU 把它关闭了，而 $-3 \cdot 0 = 0$。</translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation>你来做前向传播</translation>
    </message>
    <message>
        <source>Now it is your turn. The input is $x = ({input.1}, {input.2})$.

Go a neuron at a time. First find its sum: the bias, plus each weight times its input. Then apply ReLU, which turns a negative sum into 0 and leaves any other alone.

The output neuron is linear, so $y$ is simply its sum.
</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation>现在轮到你了。输入是 $x = ({input.1}, {input.2})$。

逐个神经元来算。先求加权和：偏置加上各权重与其输入的乘积。再应用 ReLU：和为负就变成 0，否则保持不变。

输出神经元是线性的，所以 $y$ 就是它的加权和。
</translation>
    </message>
    <message>
        <source>Enter each hidden neuron’s sum and output, and then $y$.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation>填入每个隐藏神经元的加权和与输出，再填入 $y$。</translation>
    </message>
    <message>
        <source>Use the row of $h_1$ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>用权重表中 $h_1$ 那一行。</translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and $z_1$.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>ReLU 取 0 和 $z_1$ 中较大的一个。</translation>
    </message>
    <message>
        <source>Use the row of $h_2$ in the weight table.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>用权重表中 $h_2$ 那一行。</translation>
    </message>
    <message>
        <source>ReLU gives the larger of 0 and $z_2$.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>ReLU 取 0 和 $z_2$ 中较大的一个。</translation>
    </message>
    <message>
        <source>Weigh $h_1$ and $h_2$, not their sums, and add the bias.</source>
        <extracomment>activations, your-pass: feedback on the blank</extracomment>
        <translation>要加权的是 $h_1$ 和 $h_2$，而不是它们的加权和；再加上偏置。</translation>
    </message>
    <message>
        <source>Press **Step**: the arithmetic panel sets up each sum, and leaves the result to you.</source>
        <extracomment>activations, your-pass: hint</extracomment>
        <translation>按**单步**：“计算过程”面板会列出每个算式，结果留给你来算。</translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- The loss measures how wrong the network is. Learning walks downhill on it.
- A step has no slope to follow. Sigmoid, tanh and ReLU do.
- One smooth neuron still has a straight boundary.

This network has a hidden layer of sigmoids, and computes XOR.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation>- 没有弯折，再多的层也会合并成一层。
- 损失衡量网络错得有多严重。学习就是沿着损失下山。
- 阶跃函数没有斜率可循，而 sigmoid、tanh 和 ReLU 有。
- 单个光滑神经元的边界仍是直的。

这个网络有一个 sigmoid 隐藏层，能计算 XOR。
</translation>
    </message>
    <message>
        <source>To learn XOR by walking downhill, what does a network need? Tick all that apply.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation>要靠下山学会 XOR，网络需要什么？请勾选所有正确的选项。</translation>
    </message>
    <message>
        <source>A hidden layer.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>隐藏层。</translation>
    </message>
    <message>
        <source>One neuron has a straight boundary.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>单个神经元的边界是直的。</translation>
    </message>
    <message>
        <source>A bend in the hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>隐藏神经元带有弯折。</translation>
    </message>
    <message>
        <source>Linear layers collapse.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>线性层会合并成一层。</translation>
    </message>
    <message>
        <source>Activations that have a slope.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>有斜率的激活函数。</translation>
    </message>
    <message>
        <source>Steps give no direction.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>阶跃函数指不出方向。</translation>
    </message>
    <message>
        <source>At least three layers of neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>至少三层神经元。</translation>
    </message>
    <message>
        <source>This network manages with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>这个网络两层就做到了。</translation>
    </message>
    <message>
        <source>Learning without hidden targets</source>
        <extracomment>backprop, title</extracomment>
        <translation>隐藏层没有目标值，怎么学</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <extracomment>backprop, no-targets: title</extracomment>
        <translation>是谁的责任？</translation>
    </message>
    <message>
        <source>**In this lesson** you will work out how every weight, even a hidden one, affects the loss, and use that to train it.

This network’s output is wrong. Some of the blame belongs to the hidden neurons, so their weights should change too.

Recall the perceptron rule:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

Try to apply it to the neuron $h_1$. Look in the table for what you need.
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation>**在本课中**，你将算出每个权重（包括隐藏层的权重）如何影响损失，并据此训练它。

这个网络的输出是错的。隐藏神经元也有一部分责任，所以它们的权重也应该改变。

回忆一下感知机规则：

$$\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$$

试着把它用于神经元 $h_1$。到表中找找你需要的量。
</translation>
    </message>
    <message>
        <source>Can the perceptron rule train the hidden layer?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation>感知机规则能训练隐藏层吗？</translation>
    </message>
    <message>
        <source>Yes, using the target of the output.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>能，用输出的目标值即可。</translation>
    </message>
    <message>
        <source>Then both hidden neurons would try to be XOR, which no single neuron can be.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>那样两个隐藏神经元都会试图实现 XOR，而单个神经元做不到。</translation>
    </message>
    <message>
        <source>Yes, one layer at a time.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>能，一次训练一层。</translation>
    </message>
    <message>
        <source>Whichever layer goes first, the rule needs a target for each of its neurons.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>无论先训练哪一层，规则都要求该层的每个神经元有目标值。</translation>
    </message>
    <message>
        <source>No: a hidden neuron has no target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>不能：隐藏神经元没有目标值。</translation>
    </message>
    <message>
        <source>The data says only what $y$ should be. We need another way to pass the blame back.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>数据只告诉我们 $y$ 应该是多少。我们需要另想办法，把责任往回传。</translation>
    </message>
    <message>
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation>自信的错误</translation>
    </message>
    <message>
        <source>Before we walk downhill, we must choose the hill. This sigmoid neuron should say 1, but says {output.1.1}. It is sure, and wrong.

Squared error can never exceed $\tfrac{1}{2}$ here, and it goes flat where the sigmoid does. [Cross-entropy](term:cross-entropy) uses the natural logarithm:

&gt; $L = -\ln y$ if the target is 1
&gt;
&gt; $L = -\ln(1 - y)$ if it is 0

Change the bias to move along both curves.
</source>
        <extracomment>backprop, two-losses: text</extracomment>
        <translation>下山之前，先得选一座山。这个 sigmoid 神经元本应输出 1，却输出了 {output.1.1}。它很有把握，却错了。

在这里，平方误差不会超过 $\tfrac{1}{2}$，而且 sigmoid 变平的地方，它也跟着变平。[交叉熵](term:cross-entropy)则使用自然对数：

&gt; 目标值为 1 时，$L = -\ln y$
&gt;
&gt; 目标值为 0 时，$L = -\ln(1 - y)$

改变偏置，沿两条曲线移动看看。
</translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation>两种损失</translation>
    </message>
    <message>
        <source>At $z = -4$, which loss will correct the mistake faster?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>在 $z = -4$ 处，哪种损失能更快地纠正错误？</translation>
    </message>
    <message>
        <source>Squared error, because it is lower.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>平方误差，因为它更低。</translation>
    </message>
    <message>
        <source>The height does not matter; the slope does. Squared error is almost flat there.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>重要的不是高度，而是斜率。平方误差在那里几乎是平的。</translation>
    </message>
    <message>
        <source>Cross-entropy, because it is steeper.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>交叉熵，因为它更陡。</translation>
    </message>
    <message>
        <source>The worse the mistake, the harder it pushes. So it is the usual loss for classes.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>错得越厉害，它推得越用力。所以分类问题通常用它作损失。</translation>
    </message>
    <message>
        <source>Both alike: they want the same answer.</source>
        <extracomment>backprop, two-losses: option</extracomment>
        <translation>一样快：它们要的答案相同。</translation>
    </message>
    <message>
        <source>They share their goal, but one is steep at −4 and the other nearly flat.</source>
        <extracomment>backprop, two-losses: feedback on the option</extracomment>
        <translation>它们的目标相同，但在 −4 处一个很陡，另一个几乎是平的。</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>With two weights, the loss is a landscape. This map shows it from above, paler where it is lower. In a larger network, all other weights would be held still for such a map.

The slopes along all the weights make up the *gradient*, which points uphill. [Gradient descent](term:gradient-descent) steps the other way:

$$\text{new } w = w - \text{rate} \cdot \frac{\partial L}{\partial w}$$

Read $\partial L/\partial w$ as “the slope of the loss along $w$”. Click the map to start elsewhere.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation>有两个权重时，损失就像一片起伏的地形。这是它的俯视图，地势越低，颜色越浅。对更大的网络，画这样的图时要把其他权重都固定。

沿各个权重的斜率合起来就是“梯度”，它指向上坡方向。[梯度下降](term:gradient-descent)则朝反方向走：

$$\text{新 } w = w - \text{学习率} \cdot \frac{\partial L}{\partial w}$$

$\partial L/\partial w$ 可以读作“损失沿 $w$ 的斜率”。点击地形图，可以从别处出发。
</translation>
    </message>
    <message>
        <source>Small rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>学习率偏小</translation>
    </message>
    <message>
        <source>Good rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>学习率适中</translation>
    </message>
    <message>
        <source>Wild rate</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>学习率过大</translation>
    </message>
    <message>
        <source>Every step heads downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>每一步都朝下坡方向走。损失还可能上升吗？</translation>
    </message>
    <message>
        <source>No, never.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>不可能。</translation>
    </message>
    <message>
        <source>It heads downhill from where it *starts*. Play the wild rate: each step lands higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>它只是在出发处朝着下坡方向。播放“学习率过大”：每一步都落到对面山坡更高的地方。</translation>
    </message>
    <message>
        <source>Yes, if the step is too long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>可能，如果步子太大。</translation>
    </message>
    <message>
        <source>It can leap across the valley and land higher up. Play all three tabs.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>它可能跨过山谷，落到更高的地方。三个标签页都播放一下。</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>How do we find a slope? In one neuron, the weight changes $z$, which changes $y$, which changes $L$. The *chain rule* says to multiply the slopes of those three links.

For squared error they are $y - t$, then the sigmoid’s $y \cdot (1 - y)$, then the input $x$. The first two make the neuron’s blame, $\delta$ (delta):

$$\delta = (y - t) \cdot y \cdot (1 - y)$$
&gt;
$$\frac{\partial L}{\partial w_1} = \delta \cdot x$$

Here $x = {input.1}$ and $t = {target.1}$.
</source>
        <extracomment>backprop, chain-rule: text</extracomment>
        <translation>斜率怎么求？在一个神经元中，权重影响 $z$，$z$ 影响 $y$，$y$ 又影响 $L$。“链式法则”告诉我们，把这三个环节的斜率相乘即可。

对平方误差，它们依次是 $y - t$、sigmoid 的斜率 $y \cdot (1 - y)$ 和输入 $x$。前两项之积就是这个神经元的责任 $\delta$（德尔塔）：

$$\delta = (y - t) \cdot y \cdot (1 - y)$$
&gt;
$$\frac{\partial L}{\partial w_1} = \delta \cdot x$$

这里 $x = {input.1}$，$t = {target.1}$。
</translation>
    </message>
    <message>
        <source>Work along the chain, to three decimals.</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>沿着这条链逐项计算，保留三位小数。</translation>
    </message>
    <message>
        <source>Multiply $y - t$ by $y$ and by $1 - y$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>用 $y - t$ 乘以 $y$，再乘以 $1 - y$。</translation>
    </message>
    <message>
        <source>Multiply $\delta$ by the input.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>用 $\delta$ 乘以输入。</translation>
    </message>
    <message>
        <source>First find $z = b + w_1 \cdot x$, and then $y = 1 / (1 + e^{-z})$.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>先求 $z = b + w_1 \cdot x$，再求 $y = 1 / (1 + e^{-z})$。</translation>
    </message>
    <message>
        <source>Passing the blame back</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation>把责任往回传</translation>
    </message>
    <message>
        <source>A hidden neuron has no target, but it does have a $\delta$: that of the neuron it feeds, times the weight between them, times its own slope. Handing $\delta$ back like this is [backpropagation](term:backpropagation).

One training step has three parts:

1. **Forward:** compute every output.
2. **Backward:** compute every $\delta$, last layer first. A weight’s slope is its neuron’s $\delta$ times its input.
3. **Update:** move every weight against its slope.

The loss is now {loss}.
</source>
        <extracomment>backprop, one-step: text</extracomment>
        <translation>隐藏神经元没有目标值，却有 $\delta$：用它所连的下一个神经元的 $\delta$，乘以两者之间的权重，再乘以它自己的斜率。像这样把 $\delta$ 往回传，就是[反向传播](term:backpropagation)。

一步训练分为三部分：

1. **前向**：算出每个输出。
2. **反向**：从最后一层起，算出每个 $\delta$。权重的斜率等于所属神经元的 $\delta$ 乘以该权重的输入。
3. **更新**：让每个权重朝其斜率的反方向移动。

现在的损失是 {loss}。
</translation>
    </message>
    <message>
        <source>Press **Step** through one whole training step, and see the loss fall.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation>连续按**单步**，走完一步完整的训练，看损失下降。</translation>
    </message>
    <message>
        <source>One step moved all nine numbers, each by its share of the blame. Step on, and it falls again.</source>
        <extracomment>backprop, one-step: once solved</extracomment>
        <translation>一步训练就改变了全部九个数，各按自己分担的责任调整。继续前进，损失还会下降。</translation>
    </message>
    <message>
        <source>Three neurons forward, three back, and then the update.</source>
        <extracomment>backprop, one-step: solution</extracomment>
        <translation>前向经过三个神经元，反向经过三个，然后更新。</translation>
    </message>
    <message>
        <source>Check it with a nudge</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation>微调一下来验证</translation>
    </message>
    <message>
        <source>Click any weight, in the diagram or the table. The arithmetic shows the chain of products that gives its slope.

There is a slower way to find a slope, which needs no calculus: nudge the weight a little up and a little down, and see how much the loss changes. That is the *measured slope*.

The two agree for every weight. But nudging takes two forward passes *per weight*, while backpropagation finds every slope in one pass back.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation>在网络图或表中点击任一权重，“计算过程”就会显示求其斜率的连乘式。

求斜率还有一种较慢的办法，不需要微积分：把权重稍稍调大、再稍稍调小，看损失变化了多少。这就是“实测斜率”。

对每个权重，两种结果都一致。但微调法对每个权重都要做两次前向传播，而反向传播只需回传一遍，就能求出所有斜率。
</translation>
    </message>
    <message>
        <source>Select the weight from $x_2$ to $h_2$. What is its slope?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation>选中从 $x_2$ 到 $h_2$ 的权重。它的斜率是多少？</translation>
    </message>
    <message>
        <source>It is $\delta_2$ times the input $x_2$.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation>它等于 $\delta_2$ 乘以输入 $x_2$。</translation>
    </message>
    <message>
        <source>It is in the row of $h_2$, under “from $x_2$”. Then read the shaded line of the arithmetic.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation>它在 $h_2$ 那一行、“来自 $x_2$”那一列。选中后，看“计算过程”中带底色的一行。</translation>
    </message>
    <message>
        <source>Its slope is positive, so gradient descent will make this weight smaller.</source>
        <extracomment>backprop, nudge: once solved</extracomment>
        <translation>它的斜率为正，所以梯度下降会减小这个权重。</translation>
    </message>
    <message>
        <source>- Hidden neurons have no targets, so the perceptron rule cannot train them.
- Gradient descent moves each weight against the slope of the loss. The rate must be neither tiny nor wild.
- Backpropagation finds all those slopes with the chain rule, from the output backwards.

Now we have all that we need to learn XOR.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation>- 隐藏神经元没有目标值，所以感知机规则无法训练它们。
- 梯度下降让每个权重朝损失斜率的反方向移动。学习率既不能太小，也不能太大。
- 反向传播利用链式法则，从输出往回求出所有这些斜率。

现在，学习 XOR 所需的一切都齐备了。
</translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>在网络中反向传递的是什么？</translation>
    </message>
    <message>
        <source>The targets, so that each layer can use the perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>目标值，这样每一层都能使用感知机规则。</translation>
    </message>
    <message>
        <source>No hidden neuron is ever given a target. It only learns which way its sum should move.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>隐藏神经元从来得不到目标值，它只会得知自己的加权和该往哪边变。</translation>
    </message>
    <message>
        <source>Each neuron’s $\delta$: the slope of the loss along its sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>每个神经元的 $\delta$，即损失沿其加权和的斜率。</translation>
    </message>
    <message>
        <source>From $\delta$, one multiplication gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>有了 $\delta$，再做一次乘法就得到各权重的斜率。</translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>输出，直到它们重新变成输入。</translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The backward pass reuses them, but carries slopes.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>输出只向前传。反向传播会用到它们，但传递的是斜率。</translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation>网络学会 XOR</translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation>看它学习</translation>
    </message>
    <message>
        <source>**In this lesson** a network finds its own way to XOR. You will disturb it, and see it get stuck.

It is the 2-2-1 network again, now of sigmoids $\sigma$:

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$
&gt;
$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

It starts from small random weights. In each epoch, backpropagation finds the slopes of the cross-entropy loss, averaged over all four rows, and takes one step.

For a while, little seems to happen. Keep an eye on the hidden plane.
</source>
        <extracomment>sigmoid-xor, learn: text</extracomment>
        <translation>**在本课中**，网络将自己找到解决 XOR 的办法。你会去干扰它，也会看到它卡住。

还是 2-2-1 网络，只是换成了 sigmoid 神经元 $\sigma$：

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$
&gt;
$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

它从较小的随机权重开始。每一轮，反向传播求出交叉熵损失的斜率，对全部四行取平均，然后走一步。

起初一段时间似乎没什么动静。请留意隐藏层平面。
</translation>
    </message>
    <message>
        <source>Press **Play**. Bring every output within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>按**播放**，让每个输出与目标值相差不超过 0.1。</translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to see the moment it found the way.</source>
        <extracomment>sigmoid-xor, learn: once solved</extracomment>
        <translation>没有人告诉隐藏神经元该做什么。往回拖动时间轴，看看它找到出路的那一刻。</translation>
    </message>
    <message>
        <source>About 230 epochs are enough.</source>
        <extracomment>sigmoid-xor, learn: solution</extracomment>
        <translation>大约 230 轮就够了。</translation>
    </message>
    <message>
        <source>Learned and hand-made</source>
        <extracomment>sigmoid-xor, compare: title</extracomment>
        <translation>学到的与手工设计的</translation>
    </message>
    <message>
        <source>The first tab holds the weights that the network has after 1,000 epochs. The others hold the two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines. Then look at the sizes of the learned weights. A sigmoid with large weights is steep, and so acts almost like a step.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation>第一个标签页是网络训练 1,000 轮后的权重。另外两个是第 4 课中由硬限幅器组成的网络，全都采用 0/1 编码。

比较各图的虚线，再看看学到的权重有多大。权重很大时，sigmoid 很陡，作用几乎与阶跃函数一样。
</translation>
    </message>
    <message>
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>学到的</translation>
    </message>
    <message>
        <source>Hand-made: one strip</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>手工：带状区域</translation>
    </message>
    <message>
        <source>Hand-made: OR and NAND</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>手工：OR 和 NAND</translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>训练重新发现了哪种设计？</translation>
    </message>
    <message>
        <source>One strip, with the two circles inside it.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>一个带状区域，两个圆圈位于其中。</translation>
    </message>
    <message>
        <source>Its weights are roughly the hand-made ones, several times over. Other starts find other designs.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>它的权重大致是手工权重的若干倍。从别的起点出发，会找到别的设计。</translation>
    </message>
    <message>
        <source>OR and NAND.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>OR 和 NAND。</translation>
    </message>
    <message>
        <source>Those lines run the other way, with the two crosses between them.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>那两条直线是另一个走向，夹在中间的是两个叉号。</translation>
    </message>
    <message>
        <source>Neither: its lines are curved.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>都不是：它的线是弯的。</translation>
    </message>
    <message>
        <source>Each hidden neuron’s line is straight. Only the boundary that they make together can curve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>每个隐藏神经元的线都是直的。只有它们共同形成的边界才可能弯曲。</translation>
    </message>
    <message>
        <source>Folding the plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation>折叠平面</translation>
    </message>
    <message>
        <source>Move the slider to carry the square of inputs, with its grid, into the hidden plane.

Hard limiters would crush it into three corners. Sigmoids bend and squeeze it smoothly, so that nearby points stay near each other.

At the end, one straight line separates the crosses from the circles. Carried back to the input plane, that line is the decision boundary.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation>移动滑块，把输入构成的正方形连同网格一起带到隐藏层平面。

硬限幅器会把它压到三个角上。Sigmoid 则平滑地弯曲、挤压它，原本邻近的点仍然邻近。

最后，一条直线就能分开叉号和圆圈。把这条直线带回输入平面，就是决策边界。
</translation>
    </message>
    <message>
        <source>Which rows does the hidden layer bring together?</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation>隐藏层把哪几行聚到了一起？</translation>
    </message>
    <message>
        <source>The two crosses, rows 2 and 3.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>两个叉号，即第 2、3 行。</translation>
    </message>
    <message>
        <source>They end up far apart, at the two ends of the fold.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>它们最终相距很远，位于折叠后的两端。</translation>
    </message>
    <message>
        <source>The two circles, rows 1 and 4.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>两个圆圈，即第 1、4 行。</translation>
    </message>
    <message>
        <source>They were at opposite corners. Now they nearly share a spot, and one line cuts them off.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>它们原本位于相对的两个角，现在几乎重合，一条直线就能把它们切出来。</translation>
    </message>
    <message>
        <source>All four.</source>
        <extracomment>sigmoid-xor, fold: option</extracomment>
        <translation>全部四行。</translation>
    </message>
    <message>
        <source>Then the output neuron could not tell them apart.</source>
        <extracomment>sigmoid-xor, fold: feedback on the option</extracomment>
        <translation>那样输出神经元就无法区分它们了。</translation>
    </message>
    <message>
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation>暂停、修改、继续</translation>
    </message>
    <message>
        <source>You can edit a weight at any moment of a run, and training goes on from there. The learning curve marks the edit, and the timeline still takes you back to before it.

This network has learned XOR. Let it run a little and pause. Then set the weight from $h_1$ to $y$ to 0, which cuts $h_1$ off, and play on.
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation>运行中的任何时刻都可以修改权重，训练会从那里继续。学习曲线会标出这次修改，你仍可以用时间轴回到修改之前。

这个网络已经学会了 XOR。让它运行一会儿再暂停，然后把从 $h_1$ 到 $y$ 的权重设为 0，也就是切断 $h_1$，再继续播放。
</translation>
    </message>
    <message>
        <source>What will training do after that cut?</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation>切断之后，训练会怎样？</translation>
    </message>
    <message>
        <source>Nothing: a weight of 0 stays 0.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>毫无变化：为 0 的权重会一直是 0。</translation>
    </message>
    <message>
        <source>A weight’s slope depends on its input and on $\delta$, not on its own size. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>权重的斜率取决于它的输入和 $\delta$，而不是它自身的大小。试试看。</translation>
    </message>
    <message>
        <source>Start again from scratch.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>从头再来。</translation>
    </message>
    <message>
        <source>Training never starts again. It takes small steps from wherever it is. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>训练从不从头再来，它总是从当前位置一小步一小步地走。试试看。</translation>
    </message>
    <message>
        <source>Grow that weight back.</source>
        <extracomment>sigmoid-xor, disturb: option</extracomment>
        <translation>让这个权重重新长回来。</translation>
    </message>
    <message>
        <source>$h_1$ still draws a useful line, so the loss falls as its weight grows. Try it.</source>
        <extracomment>sigmoid-xor, disturb: feedback on the option</extracomment>
        <translation>$h_1$ 画出的直线仍然有用，所以它的权重长回来时，损失就会下降。试试看。</translation>
    </message>
    <message>
        <source>Twins stay twins</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation>双胞胎永远是双胞胎</translation>
    </message>
    <message>
        <source>Why start from *random* weights? Here the two hidden neurons begin as twins, with equal incoming and equal outgoing weights.

Twins compute the same output, so they get the same blame, and so they get the same update. Play, and watch their rows in the table: they change, but never part.

Two twins draw only one line, and one line cannot solve XOR.
</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation>为什么要从随机的权重开始？这里的两个隐藏神经元一开始就是双胞胎：输入端的权重相同，输出端的权重也相同。

双胞胎算出相同的输出，于是分到相同的责任，进而得到相同的更新。播放一下，观察表中它们的两行：数值在变，却始终一样。

一对双胞胎只能画出一条直线，而一条直线解决不了 XOR。
</translation>
    </message>
    <message>
        <source>See it fail. Then reset, change one weight to part the twins, and train until XOR is solved.</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation>先看它如何失败。然后重置，改动一个权重把双胞胎分开，再训练到解决 XOR 为止。</translation>
    </message>
    <message>
        <source>Before training, change the weight from $x_1$ to $h_2$.</source>
        <extracomment>sigmoid-xor, twins: hint</extracomment>
        <translation>训练之前，改动从 $x_1$ 到 $h_2$ 的权重。</translation>
    </message>
    <message>
        <source>A small difference is enough, and training makes it grow. Random starts provide one.</source>
        <extracomment>sigmoid-xor, twins: once solved</extracomment>
        <translation>有一点差别就够了，训练会把它放大。随机起点正好提供了这种差别。</translation>
    </message>
    <message>
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation>这里有一个权重的初始值是 −0.6，而不是 0.6。</translation>
    </message>
    <message>
        <source>Some starts get stuck</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation>有些起点会卡住</translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can end on a plateau, or in a hollow that is not the lowest, where the slope is almost zero.

Each tile is this network, trained from another random start. A ✗ marks one that is stuck. Click a tile and play to watch that run.

Then give the network a third and a fourth hidden neuron, and count again.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation>梯度下降只能感知脚下的地面。它可能停在一片平地上，或停在并非最低的洼地里，那里的斜率几乎为零。

每个小方格都是这个网络，只是从不同的随机起点开始训练。卡住的标有 ✗。点击一个方格再播放，就能观看那次运行。

然后给网络加上第三个、第四个隐藏神经元，再数一数。
</translation>
    </message>
    <message>
        <source>Two hidden neurons are enough for XOR. How many of 100 starts will solve it?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation>两个隐藏神经元足以实现 XOR。100 个起点中，有多少能解决它？</translation>
    </message>
    <message>
        <source>All of them, since a solution exists.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>全都能，因为解是存在的。</translation>
    </message>
    <message>
        <source>That a solution exists does not mean that training finds it. Count the ✗ marks.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>解存在，不等于训练就能找到它。数一数 ✗。</translation>
    </message>
    <message>
        <source>Most of them, but not all.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>大多数能，但不是全部。</translation>
    </message>
    <message>
        <source>About three in four do. Spare hidden neurons open more ways down, and nearly all succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>大约四分之三能。多出的隐藏神经元会带来更多下山的路，那时几乎都能成功。</translation>
    </message>
    <message>
        <source>Hardly any.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>几乎都不能。</translation>
    </message>
    <message>
        <source>Count the tiles: most of them succeed.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>数一数方格：大多数都成功了。</translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds two lines much like the ones you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Twin neurons never part, so starts must be random.
- Some starts get stuck. Spare neurons help.

This start is one of the unlucky ones. Play it, and then try the dice.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation>- 从随机权重出发，反向传播找到的两条直线与你手工选的很相似。
- 隐藏层把平面折叠起来，直到一条直线就够用。
- 双胞胎神经元永不分开，所以起点必须随机。
- 有些起点会卡住，多加几个神经元会有帮助。

这个起点就不太走运。播放一下，再试试骰子。
</translation>
    </message>
    <message>
        <source>The loss has stopped falling, and a row is still wrong. What follows?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation>损失不再下降，却仍有一行是错的。这说明什么？</translation>
    </message>
    <message>
        <source>This network cannot compute XOR.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>这个网络无法计算 XOR。</translation>
    </message>
    <message>
        <source>It is the same network that solved XOR on the first page. Only the start differs.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>它就是第一页上解决了 XOR 的那个网络，只是起点不同。</translation>
    </message>
    <message>
        <source>There is a mistake in backpropagation.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>反向传播算错了。</translation>
    </message>
    <message>
        <source>The slopes are right. They are just close to zero here.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>斜率没有算错，只是在这里接近于零。</translation>
    </message>
    <message>
        <source>This start is stuck; another may do better.</source>
        <extracomment>sigmoid-xor, recap: option</extracomment>
        <translation>这个起点卡住了，换一个也许更好。</translation>
    </message>
    <message>
        <source>A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: feedback on the option</extracomment>
        <translation>解可能存在，却没有被找到。</translation>
    </message>
    <message>
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation>三条直线，一条曲线</translation>
    </message>
    <message>
        <source>Thirteen numbers at once</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation>十三个数一起动</translation>
    </message>
    <message>
        <source>**In this lesson** you will train one small network on three kinds of data, and compare it with a perceptron.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.

It trains with a [full batch](term:full-batch): the slopes are averaged over all {rows} points before each step. So one epoch is one step.

Press **Epoch** and watch the diagram.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation>**在本课中**，你将在三种数据上训练同一个小网络，并与感知机比较。

这是一个 2-3-1 网络。三个 tanh 神经元画出三条虚线，sigmoid 输出神经元把它们融合成一条边界，损失采用交叉熵。

它以[全批量](term:full-batch)方式训练：每走一步之前，先对全部 {rows} 个点的斜率取平均。所以一轮就是一步。

按**单轮**，观察网络图。
</translation>
    </message>
    <message>
        <source>How many numbers does one step move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>一步会改变多少个数？</translation>
    </message>
    <message>
        <source>One: the weight that is most to blame.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>一个：责任最大的那个权重。</translation>
    </message>
    <message>
        <source>Press **Epoch** and compare the labels. Every weight has a slope, and each moves by its own.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>按**单轮**，比较图上标注的数。每个权重都有斜率，各按自己的斜率移动。</translation>
    </message>
    <message>
        <source>Nine: the weights, but not the biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>九个：只有权重，不含偏置。</translation>
    </message>
    <message>
        <source>A bias is a weight whose input is always 1. It learns like the rest.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>偏置就是输入恒为 1 的权重，和其他权重一样参与学习。</translation>
    </message>
    <message>
        <source>Thirteen: nine weights and four biases.</source>
        <extracomment>three-lines, thirteen: option</extracomment>
        <translation>十三个：九个权重和四个偏置。</translation>
    </message>
    <message>
        <source>All of them move together, each against its own slope.</source>
        <extracomment>three-lines, thirteen: feedback on the option</extracomment>
        <translation>它们同时移动，各自朝自己斜率的反方向走。</translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation>三种数据</translation>
    </message>
    <message>
        <source>Separable</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>可分</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>重叠</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Look at all three tabs. Where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation>看看三个标签页。训练之后，哪种数据上还会留有红环？</translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>都不会留。</translation>
    </message>
    <message>
        <source>Play the overlapping tab. No smooth boundary can sort points that are mixed together.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>播放“重叠”标签页。任何光滑的边界都分不开混在一起的点。</translation>
    </message>
    <message>
        <source>On the overlapping clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>重叠的点簇。</translation>
    </message>
    <message>
        <source>There the loss levels off above zero, and the shading stays pale where the classes mix. Play all three.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>在那里，损失降到某个正值就不再下降，两类混杂处的底色也一直很浅。三个都播放一下。</translation>
    </message>
    <message>
        <source>On the XOR clouds.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>XOR 点簇。</translation>
    </message>
    <message>
        <source>Play that tab: with a hidden layer, every ring goes.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>播放那个标签页：有了隐藏层，红环会全部消失。</translation>
    </message>
    <message>
        <source>The perceptron, for comparison</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation>与感知机比一比</translation>
    </message>
    <message>
        <source>Here are the very same points, given to one perceptron.

Play each tab, and compare it with the page before. Look at how many rings are left, and also at whether the line ever comes to rest.

Just now the accuracy is {accuracy}.
</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation>这里把完全相同的点交给一个感知机。

播放每个标签页，与上一页比较。看看还剩多少红环，再看看直线能不能停下来。

目前的准确率是 {accuracy}。
</translation>
    </message>
    <message>
        <source>Where does the hidden layer gain the most?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation>在哪种数据上，隐藏层带来的提升最大？</translation>
    </message>
    <message>
        <source>On the separable clouds.</source>
        <extracomment>three-lines, perceptron: option</extracomment>
        <translation>可分的点簇。</translation>
    </message>
    <message>
        <source>One line gets them all right already.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>一条直线就已经能全部分对了。</translation>
    </message>
    <message>
        <source>Both leave some rings there. The network is calmer, but it cannot unmix the points.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>两者在那里都会留下一些红环。网络更平稳些，但也分不开混杂的点。</translation>
    </message>
    <message>
        <source>A hidden layer helps when the classes have a shape that no line fits. It is no cure for noise.</source>
        <extracomment>three-lines, perceptron: feedback on the option</extracomment>
        <translation>类别的形状无法用直线分开时，隐藏层才有帮助。它治不了噪声。</translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation>每条直线各管什么？</translation>
    </message>
    <message>
        <source>Point at $h_1$, $h_2$ or $h_3$ in the diagram or the table to light up its line.

After training, look at how the solid boundary runs along one dashed line and then bends to follow another. The weights into $y$ say how much each line counts, and their signs say which side is which.

Try the dice, too. Each start shares out the work in its own way.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation>在网络图或表中把鼠标指向 $h_1$、$h_2$ 或 $h_3$，就能点亮它的直线。

训练之后，看看实线边界如何先沿着一条虚线走，再拐弯沿着另一条走。连向 $y$ 的权重表示每条直线有多重要，其正负号则决定哪一侧是哪一类。

也试试骰子。起点不同，分工也不同。
</translation>
    </message>
    <message>
        <source>Train until every ring has gone.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>训练到红环全部消失为止。</translation>
    </message>
    <message>
        <source>Now set one weight into $y$ to 0, to see what that line was doing.</source>
        <extracomment>three-lines, spotlight: once solved</extracomment>
        <translation>现在把连向 $y$ 的某个权重设为 0，看看那条直线原来起什么作用。</translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>three-lines, spotlight: solution</extracomment>
        <translation>几百轮就绰绰有余。</translation>
    </message>
    <message>
        <source>- One step of full-batch training moves every weight and bias.
- A few straight lines, blended smoothly, make a curved boundary.
- Where classes overlap, the loss levels off and some points stay wrong.

That ends the short path. The last three lessons go further.
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation>- 全批量训练的每一步都会改变所有权重和偏置。
- 几条直线平滑地融合起来，就成了弯曲的边界。
- 类别重叠时，损失会趋于平稳，有些点始终分不对。

基础路线到此结束。最后三课是拓展内容。
</translation>
    </message>
    <message>
        <source>After training, the output at some point in the overlap is 0.5. What does that mean?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation>训练之后，重叠区域中某一点的输出是 0.5。这意味着什么？</translation>
    </message>
    <message>
        <source>The network has not trained for long enough.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>网络训练得还不够久。</translation>
    </message>
    <message>
        <source>More epochs will not unmix the points. Around there, both classes really do occur.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>再多训练也分不开混杂的点。那一带确实两类都有。</translation>
    </message>
    <message>
        <source>Both classes are about equally likely there.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>在那里，两个类别的可能性差不多。</translation>
    </message>
    <message>
        <source>Being unsure is the right answer where the data is mixed.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>在数据混杂的地方，“没有把握”正是正确的回答。</translation>
    </message>
    <message>
        <source>The point belongs to a third class.</source>
        <extracomment>three-lines, recap: option</extracomment>
        <translation>这个点属于第三个类别。</translation>
    </message>
    <message>
        <source>There are only two classes. The output says how sure the network is of the high one.</source>
        <extracomment>three-lines, recap: feedback on the option</extracomment>
        <translation>类别只有两个。输出表示网络有多大把握认为它属于“高”的那一类。</translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation>更宽，更深</translation>
    </message>
    <message>
        <source>Fencing in a circle</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation>把一个圆围起来</translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

The crosses lie inside a ring of circles. Each hidden neuron brings one straight line, and the output rounds off the corners between them.

Train with two hidden neurons first. Then use the slider to make the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation>**在本课中**，你将看到更多的神经元、更多的层能做到什么，以及它们怎样做过头。

叉号位于圆圈围成的环内。每个隐藏神经元提供一条直线，输出神经元把直线之间的拐角磨圆。

先用两个隐藏神经元训练，再用滑块把这一层“加宽”。
</translation>
    </message>
    <message>
        <source>Get every point right with at most three hidden neurons.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation>用至多三个隐藏神经元分对所有点。</translation>
    </message>
    <message>
        <source>How many straight fences does it take to enclose a field?</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation>围住一块地，至少要几道笔直的篱笆？</translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Three can close a triangle.</source>
        <extracomment>deeper, circle: once solved</extracomment>
        <translation>两条直线总会留下缺口，三条才能围成三角形。</translation>
    </message>
    <message>
        <source>Three lines form a triangle around the crosses.</source>
        <extracomment>deeper, circle: solution</extracomment>
        <translation>三条直线构成一个三角形，围住了叉号。</translation>
    </message>
    <message>
        <source>A spiral</source>
        <extracomment>deeper, spiral: title</extracomment>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Two spiral arms would take a great many lines. So we go *deeper*: two hidden layers of eight tanh neurons, and then one of two.

Each layer works on the coordinates made by the one before. Because the last hidden layer has just two neurons, we can draw the very plane that the output neuron sees.

This network learns with *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation>要分开两条旋臂，需要非常多的直线。所以我们把网络“加深”：先是两个各含八个 tanh 神经元的隐藏层，再接一个含两个神经元的隐藏层。

每一层都在前一层给出的坐标上工作。最后一个隐藏层只有两个神经元，因此输出神经元看到的平面可以原样画出来。

这个网络用 Adam 学习，它是梯度下降的一种，能自动调整每个权重的步长。
</translation>
    </message>
    <message>
        <source>The last hidden layer</source>
        <extracomment>deeper, spiral: title of a panel</extracomment>
        <translation>最后一个隐藏层</translation>
    </message>
    <message>
        <source>Train until at least 196 of the 200 points are right.</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation>训练到 200 个点中至少有 196 个分对为止。</translation>
    </message>
    <message>
        <source>On the right, the arms have come apart. (Both start at the very centre, so one point there must stay wrong.)</source>
        <extracomment>deeper, spiral: once solved</extracomment>
        <translation>在右图中，两条旋臂已经分开。（它们都从正中心出发，所以那里必有一个点分不对。）</translation>
    </message>
    <message>
        <source>It takes several hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation>需要几百轮。</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <extracomment>deeper, untwist: title</extracomment>
        <translation>一层一层地看</translation>
    </message>
    <message>
        <source>What boundary does the output neuron itself draw?</source>
        <extracomment>deeper, untwist: prompt</extracomment>
        <translation>输出神经元自己画出的是什么边界？</translation>
    </message>
    <message>
        <source>A spiral.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>一条螺旋线。</translation>
    </message>
    <message>
        <source>It looks like one in the input plane. Move the slider to the end to see what the neuron sees.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>在输入平面上看是这样。把滑块移到尽头，看看这个神经元看到的是什么。</translation>
    </message>
    <message>
        <source>One straight line.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>一条直线。</translation>
    </message>
    <message>
        <source>It is still a single neuron. The layers before it have untwisted the spiral until a line is enough.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>它仍然只是一个神经元。前面各层已把螺旋解开，一条直线就够了。</translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>八条直线。</translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer. One neuron has one line.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>那些属于第一个隐藏层。一个神经元只有一条直线。</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation>各神经元的响应图</translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: blue where it is high and orange where it is low. The raised number in its name is its layer.

Read from the top down. Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation>每个小方块显示一个神经元在整个输入平面上的输出：高处为蓝色，低处为橙色。名称中的上标是它所在的层。

请从上往下看。每张图都是把前一层的各张图加权、相加，再对结果加以弯折而得到的。
</translation>
    </message>
    <message>
        <source>In which layer do the maps first have curved edges?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation>从哪一层起，图中开始出现弯曲的边缘？</translation>
    </message>
    <message>
        <source>The first hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>第一个隐藏层。</translation>
    </message>
    <message>
        <source>Each of those neurons sees only $x_1$ and $x_2$, so its edge is one straight line.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>这些神经元都只看得到 $x_1$ 和 $x_2$，所以边缘是一条直线。</translation>
    </message>
    <message>
        <source>The second hidden layer.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>第二个隐藏层。</translation>
    </message>
    <message>
        <source>It combines straight edges into curves, and the next layer combines curves into a spiral.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>它把直边组合成曲线，下一层再把曲线组合成螺旋。</translation>
    </message>
    <message>
        <source>Only the output.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>直到输出层才出现。</translation>
    </message>
    <message>
        <source>Look at the maps marked (2): they already bend.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>看看标有 (2) 的图：它们已经弯了。</translation>
    </message>
    <message>
        <source>Learning too much</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation>学过了头</translation>
    </message>
    <message>
        <source>Here is a wide network, with {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are the *test set*: they tell us how the network does on new data.

Fitting the accidents of the training points, at the cost of new ones, is called [overfitting](term:overfitting).

Accuracy: {accuracy} in training, {test-accuracy} on the test.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation>这是一个很宽的网络，共有 {parameters} 个权重和偏置，可供学习的却只有 {rows} 个带噪声的点。

带方框的 {test-rows} 个点也来自这两个点簇，但训练时从不使用。它们是“测试集”，能告诉我们网络在新数据上表现如何。

拟合训练点中的偶然因素，以致在新的点上表现变差，称为[过拟合](term:overfitting)。

准确率：训练集 {accuracy}，测试集 {test-accuracy}。
</translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the test loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation>训练损失会降到接近零。测试损失会怎样？</translation>
    </message>
    <message>
        <source>Fall with it.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>跟着一起下降。</translation>
    </message>
    <message>
        <source>Only at first. Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>只在开始时如此。按**播放**，等边界开始扭曲时，注意看虚线。</translation>
    </message>
    <message>
        <source>Fall at first, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>先下降，后上升。</translation>
    </message>
    <message>
        <source>The boundary twists around single stray points, and gets new ones wrong. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>边界为了绕过个别混入的点而扭曲，结果把新的点分错了。按**播放**看看。</translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation>保持简单</translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we add a *penalty* on large weights to what training minimises. Now a weight grows only if it helps with many points.

Any such pressure towards simple answers is called *regularisation*. Another is just to stop early.

This network has already overfitted. Raise the penalty and play on from here. Then try far too much.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation>扭曲的边界需要很大的权重。所以，我们在训练要最小化的量中，加上一个针对大权重的“惩罚项”。这样，一个权重只有对许多点都有帮助时才会增大。

凡是这类促使答案趋于简单的做法，都叫作“正则化”。提前停止训练也是其中一种。

这个网络已经过拟合了。加大惩罚，从这里继续播放。然后再试试把惩罚加得过大。
</translation>
    </message>
    <message>
        <source>Bring the *test* loss down to 0.4.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>把测试损失降到 0.4。</translation>
    </message>
    <message>
        <source>Set the penalty to 0.01 and press **Play**.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>把惩罚设为 0.01，再按**播放**。</translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones.</source>
        <extracomment>deeper, regularisation: once solved</extracomment>
        <translation>它现在会分错一些训练点，在新的点上却表现得更好。</translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation>0.01 的惩罚就能把边界熨平。</translation>
    </message>
    <message>
        <source>- A wider layer has more lines. Three can enclose a region.
- Deeper layers build on each other, and can untwist even a spiral.
- A large network can overfit a few noisy points. Only held-out points reveal it.
- Regularisation trades a worse fit in training for a better one on new data.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation>- 层越宽，直线越多。三条直线就能围出一个区域。
- 深层网络层层递进，连螺旋也能解开。
- 大网络可能对少量带噪声的点过拟合，只有预留的点才能揭示这一点。
- 正则化牺牲一些训练时的拟合，换取在新数据上更好的表现。
</translation>
    </message>
    <message>
        <source>A network gets every training point right. How good is it?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation>一个网络分对了所有训练点。它有多好？</translation>
    </message>
    <message>
        <source>As good as a network can be.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>好得不能再好。</translation>
    </message>
    <message>
        <source>This one does so, and is wrong about many of the boxed points.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>这个网络就做到了，却分错了许多带方框的点。</translation>
    </message>
    <message>
        <source>Bad: it must have overfitted.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>不好：它肯定过拟合了。</translation>
    </message>
    <message>
        <source>Not always. On the circle, getting every point right was simply right.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>不一定。在圆环数据上，分对所有点就是真的对了。</translation>
    </message>
    <message>
        <source>We cannot tell without testing it on new points.</source>
        <extracomment>deeper, recap: option</extracomment>
        <translation>不用新的点测试，就无法判断。</translation>
    </message>
    <message>
        <source>Only points that training never saw can tell learning from memorising.</source>
        <extracomment>deeper, recap: feedback on the option</extracomment>
        <translation>只有训练时从未见过的点，才能区分真正学会与死记硬背。</translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation>用鼓包拼出任意曲线</translation>
    </message>
    <message>
        <source>Two sigmoids make a bump</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation>两个 sigmoid 构成一个鼓包</translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into $y$. The solid curve is their sum, plus the bias.

A hidden neuron steps up where its sum is zero. Here $h_1$ does so at $x = -1$, and $h_2$ at $x = 1$.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation>**在本课中**，你将用 sigmoid 拼出曲线，并了解一个著名定理保证了什么、没有保证什么。

这个网络有一个输入和一个线性输出，所以它画出的是一条曲线。每条虚线是一个隐藏神经元的“分量”：它的 sigmoid 乘以它连向 $y$ 的权重。实线是各分量之和再加上偏置。

隐藏神经元在加权和为零处升上一级台阶。这里 $h_1$ 在 $x = -1$ 处上升，$h_2$ 在 $x = 1$ 处上升。
</translation>
    </message>
    <message>
        <source>Change the two weights into $y$ so that the curve fits the bump.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>修改连向 $y$ 的两个权重，使曲线拟合这个鼓包。</translation>
    </message>
    <message>
        <source>The curve must rise by 1 at $x = -1$, and fall by 1 at $x = 1$.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>曲线必须在 $x = -1$ 处上升 1，在 $x = 1$ 处下降 1。</translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again.</source>
        <extracomment>approximation, bump: once solved</extracomment>
        <translation>一个 sigmoid 升上一级台阶，另一个再把这级台阶减掉。</translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation>权重是 1 和 −1。</translation>
    </message>
    <message>
        <source>More neurons, more bends</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation>神经元越多，弯折越多</translation>
    </message>
    <message>
        <source>Bumps can be moved, stretched and added. With enough of them, we can trace a curve as closely as we like.

Training need not make tidy pairs, though. It gives each neuron whichever rise or fall helps most.

Train with one hidden neuron, then with two, and go on until the wave fits. Point at a neuron in the diagram to see its part.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation>鼓包可以平移、伸缩和叠加。只要数量足够，就能以任意精度描出一条曲线。

不过，训练未必会把神经元整齐地配成对。哪一段上升或下降最有用，它就让神经元去承担哪一段。

先用一个隐藏神经元训练，再用两个，依次增加，直到拟合出这条波浪线。把鼠标指向网络图中的神经元，可以看到它的分量。
</translation>
    </message>
    <message>
        <source>Reach a loss of 0.01 with at most 4 hidden neurons, within 2,000 epochs.</source>
        <extracomment>approximation, wave: prompt</extracomment>
        <translation>用至多 4 个隐藏神经元，在 2,000 轮内把损失降到 0.01。</translation>
    </message>
    <message>
        <source>A sigmoid only rises, or only falls. Count the wave’s long slopes.</source>
        <extracomment>approximation, wave: hint</extracomment>
        <translation>一个 sigmoid 只升不降，或只降不升。数一数波浪线有几段长坡。</translation>
    </message>
    <message>
        <source>About one neuron for each long rise or fall is enough.</source>
        <extracomment>approximation, wave: once solved</extracomment>
        <translation>每段较长的上升或下降，大约用一个神经元就够了。</translation>
    </message>
    <message>
        <source>Three neurons manage it.</source>
        <extracomment>approximation, wave: solution</extracomment>
        <translation>三个神经元就能做到。</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>approximation, draw: title</extracomment>
        <translation>自己画一条</translation>
    </message>
    <message>
        <source>Drag across the plot to draw any curve you like. (You can also type the targets into the table.) Then press **Play**.

Try a gentle hill, a staircase and a wild scribble. For each one, find out how few hidden neurons will do.

With {hidden-neurons} of them, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation>在图上拖动鼠标，随意画一条曲线（也可以在表中输入目标值），然后按**播放**。

试试平缓的山丘、阶梯和随手的涂鸦。对每一种，找出最少需要几个隐藏神经元。

现在有 {hidden-neurons} 个隐藏神经元，损失是 {loss}。
</translation>
    </message>
    <message>
        <source>Your points</source>
        <extracomment>approximation, draw: title of a panel</extracomment>
        <translation>你的点</translation>
    </message>
    <message>
        <source>Draw a curve, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation>画一条曲线并拟合它，使损失不超过 0.002。</translation>
    </message>
    <message>
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation>拐角越尖、起伏越多，需要的神经元和轮数就越多。</translation>
    </message>
    <message>
        <source>Now draw a harder one.</source>
        <extracomment>approximation, draw: once solved</extracomment>
        <translation>再画一条更难的。</translation>
    </message>
    <message>
        <source>Twelve neurons fit the curve that the page began with.</source>
        <extracomment>approximation, draw: solution</extracomment>
        <translation>十二个神经元能拟合本页最初的那条曲线。</translation>
    </message>
    <message>
        <source>What the theorem says</source>
        <extracomment>approximation, theorem: title</extracomment>
        <translation>定理说了什么</translation>
    </message>
    <message>
        <source>The [universal approximation](term:universal-approximation) theorem says this. Take any continuous function on a closed, bounded range of inputs, and any error that you will tolerate. Then *there exists* a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

The plot shows a trained network beyond the range of its data.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation>[通用近似](term:universal-approximation)定理是这样说的：任给一个定义在有界闭区域上的连续函数，再任给一个你能容忍的误差，都**存在**一个只含一个 sigmoid 隐藏层的网络，它在该区域内处处都不超出这个误差。

图中显示了一个训练好的网络在数据范围之外的表现。
</translation>
    </message>
    <message>
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation>这个定理保证了什么？请勾选所有正确的选项。</translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>存在很接近的拟合。</translation>
    </message>
    <message>
        <source>That is the whole claim.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>定理的全部内容就是这一点。</translation>
    </message>
    <message>
        <source>Training will find that fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>训练一定能找到这个拟合。</translation>
    </message>
    <message>
        <source>It says nothing about training, and you have seen training get stuck.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>定理完全没有提到训练，而且你见过训练卡住的情形。</translation>
    </message>
    <message>
        <source>One hidden layer is enough, if it is wide enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>只要足够宽，一个隐藏层就够了。</translation>
    </message>
    <message>
        <source>It may have to be enormous.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>这一层可能得宽得惊人。</translation>
    </message>
    <message>
        <source>The fit holds outside the range, too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>在该区域之外，拟合同样成立。</translation>
    </message>
    <message>
        <source>Look at the plot: beyond the data, the network does not go on waving.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>看看图：超出数据范围后，网络的曲线就不再起伏了。</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>一个隐藏层能解决 XOR。这能证明该定理吗？</translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>能：XOR 是最难的情形。</translation>
    </message>
    <message>
        <source>XOR is only the smallest case that one line cannot do. It has just four points.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>XOR 只是一条直线解决不了的最小的例子，它只有四个点。</translation>
    </message>
    <message>
        <source>No: one example says nothing about all functions.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>不能：一个例子说明不了所有函数。</translation>
    </message>
    <message>
        <source>The theorem needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>定理需要对每条曲线都成立的论证，叠加鼓包就是这样的论证。</translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>不能：该定理对 XOR 不成立。</translation>
    </message>
    <message>
        <source>You have seen networks compute XOR. It is one example of the theorem, but not a proof.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>你见过网络计算 XOR。它是定理的一个例子，但不是证明。</translation>
    </message>
    <message>
        <source>Flowers, and what comes next</source>
        <extracomment>real-data, title</extracomment>
        <translation>鸢尾花，以及后面的路</translation>
    </message>
    <message>
        <source>Three kinds of iris</source>
        <extracomment>real-data, iris: title</extracomment>
        <translation>三种鸢尾花</translation>
    </message>
    <message>
        <source>**In this lesson** you will classify real measurements into three classes, judge the result, and look beyond this course.

The botanist Edgar Anderson measured 150 iris flowers, 50 of each of three species. Ronald Fisher published the table in 1936.

Each flower has four inputs, in centimetres: the length and width of a petal, and of a sepal, one of the outer leaves of the flower. The plot shows the two petal measurements.
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation>**在本课中**，你将把真实的测量数据分成三类，评价分类结果，并展望本课程之外的内容。

植物学家埃德加·安德森（Edgar Anderson）测量了 150 朵鸢尾花，三个品种各 50 朵。罗纳德·费希尔（Ronald Fisher）于 1936 年发表了这张数据表。

每朵花有四个输入，单位是厘米：花瓣的长和宽，以及萼片（花朵外层的叶状部分）的长和宽。图中显示的是花瓣的两项测量值。
</translation>
    </message>
    <message>
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation>150 朵花</translation>
    </message>
    <message>
        <source>Which species can one line split from the other two?</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation>哪个品种能用一条直线与另外两个分开？</translation>
    </message>
    <message>
        <source>Setosa.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>山鸢尾。</translation>
    </message>
    <message>
        <source>Its petals are far smaller, with a wide gap to the rest.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>它的花瓣小得多，与其余品种之间有很宽的空隙。</translation>
    </message>
    <message>
        <source>Versicolor.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>变色鸢尾。</translation>
    </message>
    <message>
        <source>It lies between the other two, so no single line has it alone on one side.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>它位于另外两种之间，任何一条直线都无法把它单独分在一侧。</translation>
    </message>
    <message>
        <source>Virginica.</source>
        <extracomment>real-data, iris: option</extracomment>
        <translation>维吉尼亚鸢尾。</translation>
    </message>
    <message>
        <source>Nearly, but look closely: its edge mingles with versicolor.</source>
        <extracomment>real-data, iris: feedback on the option</extracomment>
        <translation>差一点。仔细看：它的边缘与变色鸢尾混在一起。</translation>
    </message>
    <message>
        <source>One line for setosa</source>
        <extracomment>real-data, setosa: title</extracomment>
        <translation>一条直线分出山鸢尾</translation>
    </message>
    <message>
        <source>Let a perceptron answer one question from the two petal measurements: is this a setosa?

The gap is wide, so the convergence theorem promises success after few mistakes.

Mistakes so far: {total-mistakes}.
</source>
        <extracomment>real-data, setosa: text</extracomment>
        <translation>让感知机根据花瓣的两项测量值回答一个问题：这是山鸢尾吗？

空隙很宽，所以收敛定理保证，它只出错少数几次就能成功。

累计出错次数：{total-mistakes}。
</translation>
    </message>
    <message>
        <source>Train until all 150 flowers are right.</source>
        <extracomment>real-data, setosa: prompt</extracomment>
        <translation>训练到 150 朵花全部分对为止。</translation>
    </message>
    <message>
        <source>It converges within a few epochs.</source>
        <extracomment>real-data, setosa: solution</extracomment>
        <translation>它在几轮之内就会收敛。</translation>
    </message>
    <message>
        <source>No line for the other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation>另外两种无法用直线分开</translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give the perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

Even with four inputs, no hyperplane splits these two species. A few flowers are just too much like the other kind.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation>现在只取变色鸢尾和维吉尼亚鸢尾，并把四项测量值都交给感知机。它的边界是四维空间中的超平面。图中显示的只是一个截面，所以带红环的点看上去可能位于正确的一侧。

即使有四个输入，也没有超平面能分开这两个品种。有几朵花实在太像另一种了。
</translation>
    </message>
    <message>
        <source>Flowers by species and guess</source>
        <extracomment>real-data, the-other-two: title of a panel</extracomment>
        <translation>花的品种与猜测</translation>
    </message>
    <message>
        <source>What will the mistakes in each epoch do?</source>
        <extracomment>real-data, the-other-two: prompt</extracomment>
        <translation>每轮的出错次数会怎样变化？</translation>
    </message>
    <message>
        <source>Reach zero, since four inputs give more room.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>降到零，因为四个输入提供了更大的空间。</translation>
    </message>
    <message>
        <source>More inputs can help, but these flowers are not separable even in four. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>增加输入可能有帮助，但这些花即使在四维空间中也不可分。按**播放**看看。</translation>
    </message>
    <message>
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>会下降，但永远到不了零。</translation>
    </message>
    <message>
        <source>An epoch with no mistake would need a separating hyperplane. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>要有一轮不出错，就必须存在分离超平面。按**播放**看看。</translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>一直保持在花朵总数的一半左右。</translation>
    </message>
    <message>
        <source>Most flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>大多数花很容易区分。按**播放**看看。</translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation>一次分三类</translation>
    </message>
    <message>
        <source>Test flowers by species and guess</source>
        <extracomment>real-data, softmax: title of a panel</extracomment>
        <translation>测试集中花的品种与猜测</translation>
    </message>
    <message>
        <source>Train until at least 42 of the 45 test flowers are right.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation>训练到测试集的 45 朵花中至少有 42 朵分对为止。</translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation>错在哪里？</translation>
    </message>
    <message>
        <source>One accuracy figure hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column is a guess. So the diagonal counts the flowers that are right, and every other cell counts one kind of mix-up.

This is the trained network, on the test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation>单凭一个准确率，看不出网络犯的是哪些错误。“混淆矩阵”能把它们显示出来。

每一行是一个真实品种，每一列是一种猜测。所以对角线上是分对的花的数量，其余每一格统计一种混淆。

这是训练好的网络在测试集上的结果。
</translation>
    </message>
    <message>
        <source>Which species does the network mix up?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation>网络混淆了哪些品种？</translation>
    </message>
    <message>
        <source>Setosa and versicolor.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>山鸢尾和变色鸢尾。</translation>
    </message>
    <message>
        <source>Apart from the diagonal, setosa’s row and column hold only zeros.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>除对角线外，山鸢尾所在的行和列全是零。</translation>
    </message>
    <message>
        <source>Versicolor and virginica.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>变色鸢尾和维吉尼亚鸢尾。</translation>
    </message>
    <message>
        <source>These are the two that no line could split.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>正是直线分不开的那两种。</translation>
    </message>
    <message>
        <source>None: every flower is right.</source>
        <extracomment>real-data, confusion: option</extracomment>
        <translation>没有混淆：每朵花都分对了。</translation>
    </message>
    <message>
        <source>Look for a count that is off the diagonal.</source>
        <extracomment>real-data, confusion: feedback on the option</extracomment>
        <translation>找找对角线以外不为零的数。</translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation>后面的路</translation>
    </message>
    <message>
        <source>To try a table of your own, open the **Sandbox** from the course list, and paste or open your data there.

Today’s large networks use the same sums, bends and backpropagation. They add ideas that this course leaves out:

- *convolutions*, which reuse weights across an image;
- *recurrence* and *transformers*, for sequences such as text;
- *dropout*, against overfitting, and *batch normalisation*, to steady training;
- and *scale*: billions of weights, where this network has {parameters}.
</source>
        <extracomment>real-data, beyond: text</extracomment>
        <translation>想试试自己的表格，可以从课程列表打开**沙盒**，在那里粘贴或打开你的数据。

今天的大型网络用的仍是同样的加权和、弯折和反向传播，只是加上了本课程没有涉及的一些思想：

- “卷积”，在整幅图像上重复使用权重；
- “循环”结构和 Transformer，用于文本等序列；
- “随机失活”（dropout），用于对抗过拟合；“批量归一化”，用于稳定训练；
- 还有“规模”：权重数以十亿计，而这个网络只有 {parameters} 个。
</translation>
    </message>
    <message>
        <source>Is this course all there is to deep learning?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation>深度学习的内容就只有本课程这些吗？</translation>
    </message>
    <message>
        <source>Yes: the rest is only more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>是的：其余不过是更多同样的层。</translation>
    </message>
    <message>
        <source>Images and language need layers with a structure of their own, and new ways to keep training stable.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>处理图像和语言，需要有专门结构的层，还需要保持训练稳定的新方法。</translation>
    </message>
    <message>
        <source>No, but the rest is built on it.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>不是，但其余内容都以此为基础。</translation>
    </message>
    <message>
        <source>Every one of those ideas is trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>这些思想无一例外，都靠沿着损失的斜率来训练。</translation>
    </message>
    <message>
        <source>No: modern networks have dropped backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>不是：现代网络已经抛弃了反向传播。</translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>它们和这个网络一样，都是用反向传播训练的。</translation>
    </message>
    <message>
        <source>Closing quiz</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation>结课测验</translation>
    </message>
    <message>
        <source>You began with one neuron and one line. You proved that it cannot compute XOR, built a network that can, and then let a network learn it.

Here is that network once more. Use it to test any statement that you doubt.
</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation>你从一个神经元、一条直线起步，证明了它无法计算 XOR，搭建了能计算 XOR 的网络，又让网络自己学会了它。

这里再次给出那个网络。对哪个说法有疑问，就用它来检验。
</translation>
    </message>
    <message>
        <source>Tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>勾选所有正确的说法。</translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>只要轮数足够，感知机就能学会 XOR。</translation>
    </message>
    <message>
        <source>It cycles for ever: the weights that it needs do not exist.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>它会永远循环：它需要的权重并不存在。</translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>两层硬限幅器能计算 XOR。</translation>
    </message>
    <message>
        <source>They just cannot be trained by slopes.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>只是无法靠斜率来训练它们。</translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Sigmoid 能让单个神经元解决 XOR。</translation>
    </message>
    <message>
        <source>Its boundary is still a straight line.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>它的边界仍是一条直线。</translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>即使各层都是线性的，增加层数也有帮助。</translation>
    </message>
    <message>
        <source>Linear layers collapse into one.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>线性层会合并成一层。</translation>
    </message>
    <message>
        <source>Without a bias, a neuron’s line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>没有偏置时，神经元的直线经过原点。</translation>
    </message>
    <message>
        <source>The bias is what slides it.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>让直线平移的正是偏置。</translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>隐藏层是用感知机规则训练的。</translation>
    </message>
    <message>
        <source>That rule needs targets, and hidden neurons have none.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>这条规则需要目标值，而隐藏神经元没有。</translation>
    </message>
    <message>
        <source>Training can miss a solution that exists.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>即使解存在，训练也可能找不到。</translation>
    </message>
    <message>
        <source>Some starts get stuck.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>有些起点会卡住。</translation>
    </message>
    <message>
        <source>- Real classes may be separable, or only nearly so.
- Softmax gives one output for each class, and they add up to 1.
- A test set shows how good a network is, and a confusion matrix shows where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation>- 真实的类别可能可分，也可能只是近乎可分。
- Softmax 为每个类别给出一个输出，各输出之和为 1。
- 测试集显示网络有多好，混淆矩阵显示它错在哪里。

**推荐观看**：Victor Lavrenko 的 *Neural Networks 6: solving XOR with a hidden layer*，以及 vcubingx 的 *What happens inside a neural network?*
</translation>
    </message>
    <message>
        <source>For one flower, softmax gives 0.05 for setosa and 0.25 for versicolor. What does it give for virginica?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation>对某朵花，softmax 给山鸢尾的输出是 0.05，给变色鸢尾的是 0.25。给维吉尼亚鸢尾的是多少？</translation>
    </message>
    <message>
        <source>The three outputs add up to 1.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation>三个输出之和为 1。</translation>
    </message>
    <message>
        <source>So the guess is virginica. That completes the course: the sandbox is yours.</source>
        <extracomment>real-data, recap: once solved</extracomment>
        <translation>所以猜测是维吉尼亚鸢尾。课程到此结束，去沙盒里尽情探索吧。</translation>
    </message>
    <message>
        <source>sepal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>萼片长度</translation>
    </message>
    <message>
        <source>sepal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>萼片宽度</translation>
    </message>
    <message>
        <source>petal length</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>花瓣长度</translation>
    </message>
    <message>
        <source>petal width</source>
        <extracomment>real-data, iris: an input</extracomment>
        <translation>花瓣宽度</translation>
    </message>
    <message>
        <source>setosa</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>versicolor</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>virginica</source>
        <extracomment>real-data, iris: a class</extracomment>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>real-data, setosa: a class</extracomment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>sandbox, title</extracomment>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>Lecture: XOR in nine slides</source>
        <extracomment>lecture, title</extracomment>
        <translation>讲座：九张幻灯片讲 XOR</translation>
    </message>
    <message>
        <source>The output is +1 when exactly one of the inputs $u_1$ and $u_2$ is +1.</source>
        <extracomment>lecture, table: text</extracomment>
        <translation>输入 $u_1$ 和 $u_2$ 中恰有一个为 +1 时，输出为 +1。</translation>
    </message>
    <message>
        <source>Two classes, two diagonals</source>
        <extracomment>lecture, plot: title</extracomment>
        <translation>两个类别，两条对角线</translation>
    </message>
    <message>
        <source>No straight line has both crosses on one side and both circles on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation>没有一条直线能让两个叉号在一侧、两个圆圈在另一侧。</translation>
    </message>
    <message>
        <source>One neuron and its limiter</source>
        <extracomment>lecture, neuron: title</extracomment>
        <translation>一个神经元及其限幅器</translation>
    </message>
    <message>
        <source>It forms $z = w_0 + w_1 u_1 + w_2 u_2$ and answers +1 if that is positive. $w_0$ is the offset.</source>
        <extracomment>lecture, neuron: text</extracomment>
        <translation>它计算 $z = w_0 + w_1 u_1 + w_2 u_2$，结果为正就输出 +1。$w_0$ 是偏移量。</translation>
    </message>
    <message>
        <source>The perceptron tries</source>
        <extracomment>lecture, failing: title</extracomment>
        <translation>感知机的尝试</translation>
    </message>
    <message>
        <source>Two layers</source>
        <extracomment>lecture, two-layers: title</extracomment>
        <translation>两层网络</translation>
    </message>
    <message>
        <source>Three neurons have the weight rows w1 = [−0.5, 1, −1] and w2 = w3 = [0.5, 1, −1], offset first.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation>三个神经元的权重行分别是 w1 = [−0.5, 1, −1] 和 w2 = w3 = [0.5, 1, −1]，偏移量写在最前面。</translation>
    </message>
    <message>
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation>逐一验证四行</translation>
    </message>
    <message>
        <source>Row by row, the output $y$ meets the target $t$.</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation>每一行的输出 $y$ 都与目标值 $t$ 一致。</translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation>把 w3 改为 [3, 1, −1]</translation>
    </message>
    <message>
        <source>Each weight row is a line. The third had been hidden under the second.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation>每个权重行对应一条直线。第三条原先被第二条遮住了。</translation>
    </message>
    <message>
        <source>Two of four</source>
        <extracomment>lecture, two-of-four: title</extracomment>
        <translation>四行只对两行</translation>
    </message>
    <message>
        <source>The output is now always +1, so rows 1 and 4 are wrong.</source>
        <extracomment>lecture, two-of-four: text</extracomment>
        <translation>现在输出恒为 +1，所以第 1、4 行是错的。</translation>
    </message>
    <message>
        <source>A sigmoid network learns it</source>
        <extracomment>lecture, learning: title</extracomment>
        <translation>Sigmoid 网络学会了它</translation>
    </message>
    <message>
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation>有了光滑的神经元，反向传播就能自己找到这两条直线。这里的输入和目标值取 0 和 1。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <extracomment>glossary, title</extracomment>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>glossary, weight: title</extracomment>
        <translation>权重</translation>
    </message>
    <message>
        <source>The number that an input is multiplied by. Its size says how much the input matters, and its sign says whether it pushes the sum up or down.</source>
        <extracomment>glossary, weight: text</extracomment>
        <translation>与输入相乘的数。它的绝对值表示该输入有多重要，正负号表示该输入会把加权和推高还是压低。</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>glossary, bias: title</extracomment>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The number that a neuron adds to its weighted inputs; also called the offset. It slides the neuron’s line without turning it.</source>
        <extracomment>glossary, bias: text</extracomment>
        <translation>神经元在加权后的输入上再加的一个数，也叫偏移量。它使神经元的直线平移而不转动。</translation>
    </message>
    <message>
        <source>Hard limiter</source>
        <extracomment>glossary, hard-limiter: title</extracomment>
        <translation>硬限幅器</translation>
    </message>
    <message>
        <source>An activation function with only two outputs, low and high, chosen by the sign of the sum. *Step* gives 0 or 1; *sign* gives −1 or +1.</source>
        <extracomment>glossary, hard-limiter: text</extracomment>
        <translation>只有低、高两种输出的激活函数，输出哪一种由加权和的正负号决定。阶跃函数（step）输出 0 或 1；符号函数（sign）输出 −1 或 +1。</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <extracomment>glossary, perceptron: title</extracomment>
        <translation>感知机</translation>
    </message>
    <message>
        <source>One neuron with a hard limiter, which learns by adding $\text{rate} \cdot (t - y) \cdot \text{input}$ to each weight after a wrong guess.</source>
        <extracomment>glossary, perceptron: text</extracomment>
        <translation>带硬限幅器的单个神经元。它的学习方法是：猜错后给每个权重加上“$\text{学习率} \cdot (t - y) \cdot \text{输入}$”。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <extracomment>glossary, epoch: title</extracomment>
        <translation>轮</translation>
    </message>
    <message>
        <source>One pass through all the training rows.</source>
        <extracomment>glossary, epoch: text</extracomment>
        <translation>把所有训练行过一遍。</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <extracomment>glossary, decision-boundary: title</extracomment>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>The inputs at which the answer changes from one class to another.</source>
        <extracomment>glossary, decision-boundary: text</extracomment>
        <translation>答案从一个类别变为另一个类别之处的那些输入。</translation>
    </message>
    <message>
        <source>Hyperplane</source>
        <extracomment>glossary, hyperplane: title</extracomment>
        <translation>超平面</translation>
    </message>
    <message>
        <source>The flat boundary of one neuron in any number of dimensions: a line for two inputs, and a plane for three.</source>
        <extracomment>glossary, hyperplane: text</extracomment>
        <translation>单个神经元在任意维空间中的平直边界：两个输入时是直线，三个输入时是平面。</translation>
    </message>
    <message>
        <source>Linear separability</source>
        <extracomment>glossary, linear-separability: title</extracomment>
        <translation>线性可分性</translation>
    </message>
    <message>
        <source>Two classes are linearly separable if one line, or hyperplane, has each class wholly on its own side.</source>
        <extracomment>glossary, linear-separability: text</extracomment>
        <translation>如果有一条直线或一个超平面，能使两个类别完全各居一侧，就称这两个类别线性可分。</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <extracomment>glossary, hidden-layer: title</extracomment>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>Neurons between the inputs and the output. The data gives no targets for them.</source>
        <extracomment>glossary, hidden-layer: text</extracomment>
        <translation>位于输入和输出之间的神经元。数据没有给出它们的目标值。</translation>
    </message>
    <message>
        <source>Activation function</source>
        <extracomment>glossary, activation-function: title</extracomment>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>What a neuron does to its sum to get its output.</source>
        <extracomment>glossary, activation-function: text</extracomment>
        <translation>神经元为得到输出而对加权和所作的变换。</translation>
    </message>
    <message>
        <source>The smooth S-curve $\sigma(z) = 1 / (1 + e^{-z})$, which rises from 0 to 1. Its slope is $y \cdot (1 - y)$.</source>
        <extracomment>glossary, sigmoid: text</extracomment>
        <translation>光滑的 S 形曲线 $\sigma(z) = 1 / (1 + e^{-z})$，从 0 升到 1，斜率是 $y \cdot (1 - y)$。</translation>
    </message>
    <message>
        <source>The hyperbolic tangent, a smooth S-curve that rises from −1 to 1. Its slope is $1 - y^2$.</source>
        <extracomment>glossary, tanh: text</extracomment>
        <translation>双曲正切函数，一条从 −1 升到 1 的光滑 S 形曲线，斜率是 $1 - y^2$。</translation>
    </message>
    <message>
        <source>The rectified linear unit. It gives 0 for a negative sum, and otherwise the sum itself.</source>
        <extracomment>glossary, relu: text</extracomment>
        <translation>修正线性单元。加权和为负时输出 0，否则输出加权和本身。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <extracomment>glossary, softmax: title</extracomment>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>An output layer for several classes. It takes $e$ to the power of each sum and divides by the total, so the outputs are positive and add up to 1.</source>
        <extracomment>glossary, softmax: text</extracomment>
        <translation>用于多个类别的输出层。它以 $e$ 为底、以各加权和为指数求幂，再除以这些幂的总和，所以各输出都为正，且和为 1。</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <extracomment>glossary, forward-pass: title</extracomment>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Computing a network’s output from its input, one layer after another.</source>
        <extracomment>glossary, forward-pass: text</extracomment>
        <translation>从输入出发，一层接一层地计算网络的输出。</translation>
    </message>
    <message>
        <source>Loss</source>
        <extracomment>glossary, loss: title</extracomment>
        <translation>损失</translation>
    </message>
    <message>
        <source>One number for how wrong a network is, averaged over the rows. Training tries to make it small.</source>
        <extracomment>glossary, loss: text</extracomment>
        <translation>衡量网络错得有多严重的一个数，对各行取平均。训练力求使它变小。</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>glossary, cross-entropy: title</extracomment>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>A loss for classes: minus the natural logarithm of the share that the network gave to the right class. It is large for a confident mistake.</source>
        <extracomment>glossary, cross-entropy: text</extracomment>
        <translation>用于分类的损失：网络分给正确类别的概率取自然对数，再取相反数。很有把握却猜错时，它会很大。</translation>
    </message>
    <message>
        <source>Learning by moving every weight a small step against the slope of the loss, again and again.</source>
        <extracomment>glossary, gradient-descent: text</extracomment>
        <translation>一种学习方法：反复让每个权重朝损失斜率的反方向移动一小步。</translation>
    </message>
    <message>
        <source>Full batch</source>
        <extracomment>glossary, full-batch: title</extracomment>
        <translation>全批量</translation>
    </message>
    <message>
        <source>Averaging the slopes over all the training rows before each step. With *mini-batches*, a step follows every few rows.</source>
        <extracomment>glossary, full-batch: text</extracomment>
        <translation>每走一步之前，先对所有训练行的斜率取平均。若采用“小批量”，则每处理几行就走一步。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <extracomment>glossary, learning-rate: title</extracomment>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The number that scales every update, and so sets the size of the steps.</source>
        <extracomment>glossary, learning-rate: text</extracomment>
        <translation>每次更新都要乘上的数，因而决定了步长。</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <extracomment>glossary, backpropagation: title</extracomment>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Finding the slope of the loss along every weight with the chain rule, from the output layer back to the first.</source>
        <extracomment>glossary, backpropagation: text</extracomment>
        <translation>利用链式法则，从输出层往回直到第一层，求出损失沿每个权重的斜率。</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <extracomment>glossary, overfitting: title</extracomment>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>Fitting the accidents of the training rows, so that the network does worse on new ones.</source>
        <extracomment>glossary, overfitting: text</extracomment>
        <translation>拟合了训练行中的偶然因素，以致网络在新数据上表现变差。</translation>
    </message>
    <message>
        <source>Universal approximation</source>
        <extracomment>glossary, universal-approximation: title</extracomment>
        <translation>通用近似</translation>
    </message>
    <message>
        <source>One hidden layer, if it is wide enough, can come as close as we like to any continuous function on a closed, bounded range. Training need not find those weights.</source>
        <extracomment>glossary, universal-approximation: text</extracomment>
        <translation>只要足够宽，一个隐藏层就能以任意精度逼近有界闭区域上的任何连续函数。但训练未必能找到这样的权重。</translation>
    </message>
    <message>
        <source>**In this lesson** you will watch a perceptron fail, find out why it never stops, and prove that it must fail.

XOR, “exclusive or”, is 1 when *exactly one* input is 1:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. In the plot, each class takes one diagonal.

From here on we write −1 for 0. An input of 0 would leave its weight out of every update; with ±1, each mistake moves all the weights.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation>**在本课中**，你将看到感知机失败，弄清它为什么停不下来，并证明它注定失败。

XOR 即“异或”，当恰有一个输入为 1 时，它的值为 1：

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

∧ 读作“与”，∨ 读作“或”，¬ 读作“非”。在图中，两个类别各占一条对角线。

从现在起，我们把 0 写成 −1。输入为 0 时，对应的权重不参与更新；改用 ±1 后，每次出错都会改变所有权重。
</translation>
    </message>
    <message>
        <source>$(h_1, h_2) = (-1, 1)$</source>
        <extracomment>hidden-space, collapse: option</extracomment>
        <translation>$(h_1, h_2) = (-1, 1)$</translation>
    </message>
    <message>
        <source>$(h_1, h_2) = (1, 1)$</source>
        <extracomment>hidden-space, collapse: option</extracomment>
        <translation>$(h_1, h_2) = (1, 1)$</translation>
    </message>
    <message>
        <source>$(h_1, h_2) = (1, -1)$</source>
        <extracomment>hidden-space, collapse: option</extracomment>
        <translation>$(h_1, h_2) = (1, -1)$</translation>
    </message>
    <message>
        <source>Each tab gives the same network other points: two clouds that are apart, two that overlap, and four in the pattern of XOR.

The shading is deeper where the network is surer. A red ring marks each point that it gets wrong. The *accuracy* is the share that it gets right.

After epoch {epoch}, the accuracy is {accuracy} and the mean loss is {loss}.
</source>
        <extracomment>three-lines, three-clouds: text</extracomment>
        <translation>各标签页给同一个网络提供不同的点：彼此分开的两簇、相互重叠的两簇，以及按 XOR 模式排列的四簇。

网络把握越大，底色越深。分错的点都标有红环。分对的点所占的比例称为“准确率”。

训练 {epoch} 轮后，准确率为 {accuracy}，平均损失为 {loss}。
</translation>
    </message>
    <message>
        <source>This is the trained network. Move the slider slowly to follow the points through its three hidden layers.

A layer of eight neurons has eight dimensions, so you see a flat shadow of it, taken from the side that shows the most. Arms that cross in the shadow may be well apart in the full space.

The last hidden layer has two neurons, and that picture is exact.
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation>这是训练好的网络。慢慢移动滑块，跟随各点穿过三个隐藏层。

含八个神经元的层有八个维度，所以你看到的是它在平面上的投影，取的是信息最多的角度。在投影中交叉的旋臂，在完整的空间里可能相距很远。

最后一个隐藏层只有两个神经元，那幅图是精确的。
</translation>
    </message>
    <message>
        <source>- Two sigmoids make a bump, and bumps add up to match any continuous curve closely.
- More hidden neurons allow more bends.
- A close fit always exists. Training need not find it, and a close fit says nothing about inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation>- 两个 sigmoid 构成一个鼓包，鼓包叠加起来可以逼近任何连续曲线。
- 隐藏神经元越多，能有的弯折就越多。
- 很接近的拟合总是存在，但训练未必能找到它，它对远离数据的输入也没有任何保证。
</translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into three positive numbers that add up to 1, and the largest is the network’s guess.

The four inputs are *standardised*: each is shifted and scaled to have mean 0 and spread 1 on the training flowers. The plot keeps the centimetres.

We hold back {test-rows} flowers, shown boxed, as a *test set* that training never sees. The network gets {test-accuracy} of them right.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation>有三个类别，就用三个输出神经元。[Softmax](term:softmax) 把它们的加权和变成三个总和为 1 的正数，其中最大的一个就是网络的猜测。

四个输入都经过“标准化”：各自平移、缩放，使其在训练用的花上均值为 0、标准差为 1。图中仍以厘米为单位。

我们留出 {test-rows} 朵花（带方框）作为“测试集”，训练时从不使用。网络分对了其中的 {test-accuracy}。
</translation>
    </message>
    <message>
        <source>Perhaps the perceptron can do better. It starts from zero weights, with rate 0.5. A sum of zero counts as low here.

Each row has two beats. **Guess** judges the row with the old weights. **Update** corrects them; the old line stays behind, dashed.

A tag on the row gives the guess and its verdict. The shading is that of the old weights, which made the guess.

The present line is solid. On two steps of every four there is none, because both weights are zero.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation>也许感知机能做得更好。它从全零权重开始，学习率为 0.5。这里加权和为零算作低。

每一行分两拍：**猜测**用旧权重判断这一行；**更新**纠正权重，旧直线则以虚线留在原处。

该行旁边的标签给出猜测及其对错。着色属于做出这次猜测的旧权重。

当前的直线是实线。每四步中有两步看不到直线，因为两个权重都是零。
</translation>
    </message>
    <message>
        <source>These weights were chosen by hand; nothing here learns.

Each hidden neuron draws one dashed line and is high on the side of its ticks. The output neuron is high unless $h_1$ is low and $h_2$ is high, which happens only in the strip between the lines.

Work out one row yourself, a layer at a time. Then press **Row** to step through all four.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation>这些权重是手工选定的，这里没有任何学习。

每个隐藏神经元画出一条虚线，在有短线的一侧输出高。除非 $h_1$ 为低且 $h_2$ 为高，否则输出神经元都输出高；而这种例外只出现在两条直线之间的带状区域。

先自己逐层算出一行，再按**单行**，依次看完四行。
</translation>
    </message>
    <message>
        <source>Each update mends one row and spoils the next. The shading shows the guess, before the update.</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation>每次更新都改对一行，又弄错下一行。着色显示的是更新之前的猜测。</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation>测试点</translation>
    </message>
</context>
</TS>
