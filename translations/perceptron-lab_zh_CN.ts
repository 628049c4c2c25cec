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
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>保存成绩</translation>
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
        <source>This task needs a loss to reach.</source>
        <translation>此任务需要指定要达到的损失。</translation>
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
        <source>Why</source>
        <translation>解析</translation>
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
        <source>Remove the Unused Pictures</source>
        <translation>删除未使用的图片</translation>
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
        <source>That is only the change. The step asks for the new value.</source>
        <translation>这只是改变量。这一步要的是新的值。</translation>
    </message>
    <message>
        <source>That is rounded too far. Keep more decimals.</source>
        <translation>舍入得太粗了。请多保留几位小数。</translation>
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
    <message>
        <source>One line fails</source>
        <translation>一条直线不够</translation>
    </message>
    <message>
        <source>Lesson 3: a perceptron never settles.</source>
        <translation>第 3 课：感知机永远停不下来。</translation>
    </message>
    <message>
        <source>Two lines work</source>
        <translation>两条直线就行</translation>
    </message>
    <message>
        <source>Lesson 4: a hidden layer, set by hand.</source>
        <translation>第 4 课：手工设定的隐藏层。</translation>
    </message>
    <message>
        <source>A network learns</source>
        <translation>网络学会了</translation>
    </message>
    <message>
        <source>Lesson 8: it finds the lines itself.</source>
        <translation>第 8 课：它自己找到直线。</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>%1 of %2 pages done</source>
        <translation>已完成 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Experiment in the sandbox</source>
        <translation>在沙盒中做实验</translation>
    </message>
    <message>
        <source>Teachers: the lecture</source>
        <translation>教师：课堂讲义</translation>
    </message>
    <message>
        <source>Teachers: the guide</source>
        <translation>教师：使用指南</translation>
    </message>
    <message>
        <source>The report of a cycle</source>
        <translation>出现循环的报告</translation>
    </message>
    <message>
        <source>The curve of the loss along a weight</source>
        <translation>损失随某个权重变化的曲线</translation>
    </message>
    <message>
        <source>A neuron draws one line. This course is about a puzzle that no line solves, and how a network learns to solve it, with numbers that you can check by hand. Begin with lesson 1, or click a picture.</source>
        <translation>一个神经元画出一条直线。本课程讲的是一道任何直线都解不开的难题，以及网络怎样学会解开它，其中的数都可以手算验证。请从第 1 课开始，或点击一幅图。</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>How a neural network learns</source>
        <translation>神经网络是怎样学习的</translation>
    </message>
    <message>
        <source>Keeping the sigmoid’s slope under cross-entropy</source>
        <translation>使用交叉熵时仍保留 sigmoid 的斜率</translation>
    </message>
    <message>
        <source>That is the δ of the squared loss. With cross-entropy, the sigmoid’s slope cancels.</source>
        <translation>这是平方损失的 δ。使用交叉熵时，sigmoid 的斜率会被约掉。</translation>
    </message>
    <message>
        <source>Training: %1. Validation: %2.</source>
        <translation>训练：%1。验证：%2。</translation>
    </message>
    <message>
        <source>validation point</source>
        <translation>验证点</translation>
    </message>
    <message>
        <source>epoch %1: %2, validation %3</source>
        <translation>第 %1 轮：%2，验证 %3</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>error $y - t$</source>
        <translation>误差 $y - t$</translation>
    </message>
    <message>
        <source>gradient’s direction</source>
        <translation>梯度方向</translation>
    </message>
    <message>
        <source>The gradient is %1.</source>
        <translation>梯度为 %1。</translation>
    </message>
    <message>
        <source>The line keeps %1 clear of the nearest point.</source>
        <translation>直线与最近的点相距 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Counting the %Ln validation row(s)</source>
        <translation>
            <numerusform>正在统计 %Ln 行验证数据</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that each weight meets its own input, and check the signs.</source>
        <translation>请检查每个权重是否乘了它自己的输入，再检查正负号。</translation>
    </message>
    <message>
        <source>Check which activation this neuron has, and which values that can give.</source>
        <translation>请检查这个神经元用的是哪种激活函数，它能输出哪些值。</translation>
    </message>
    <message>
        <source>Check that you take this row’s output from its target.</source>
        <translation>请检查是否用这一行的目标值减去了输出。</translation>
    </message>
    <message>
        <source>Check the blame that arrives here, and the slope of this neuron’s own activation.</source>
        <translation>请检查传到这里的责任，以及这个神经元自身激活函数的斜率。</translation>
    </message>
    <message>
        <source>Check that you multiply by this weight’s input, and not by the weight itself.</source>
        <translation>请检查乘的是不是这个权重的输入，不要乘成权重本身。</translation>
    </message>
    <message>
        <source>Check the old value, the rate and this weight’s own slope.</source>
        <translation>请检查旧值、学习率和这个权重自己的斜率。</translation>
    </message>
    <message>
        <source>Check the old value, and that the change is multiplied by this weight’s input.</source>
        <translation>请检查旧值，以及变化量是否乘了这个权重的输入。</translation>
    </message>
    <message>
        <source>Not yet. %1 Type ? for help.</source>
        <translation>还不对。%1输入 ? 可获取帮助。</translation>
    </message>
    <message>
        <source>“%1” is not right. %2</source>
        <translation>“%1”不对。%2</translation>
    </message>
    <message>
        <source>First draw a curve of your own across the plot, with a rise or a fall in it.</source>
        <translation>请先自己画一条横贯全图的曲线，其中要有上升或下降。</translation>
    </message>
    <message>
        <source>The validation loss is %1; the goal is %2 or less.</source>
        <translation>验证损失为 %1；目标是不超过 %2。</translation>
    </message>
    <message>
        <source>Marks hand-ins, or folders or zips of them, and prints CSV.</source>
        <translation>批改作业（也可以是作业文件夹或 zip 压缩包），并输出 CSV。</translation>
    </message>
    <message>
        <source>Print this Moodle or Canvas gradebook with the grades filled in.</source>
        <translation>在这份 Moodle 或 Canvas 成绩册中填入成绩并输出。</translation>
    </message>
    <message>
        <source>The heading of the gradebook’s column for the grades.</source>
        <translation>成绩册中用于填写成绩的列的标题。</translation>
    </message>
    <message>
        <source>Write a PDF for each student into this zip.</source>
        <translation>为每名学生生成一份 PDF，写入此 zip 压缩包。</translation>
    </message>
    <message>
        <source>The marks and comments that you gave in the window; by default the file beside the assignment.</source>
        <translation>你在窗口中给出的分数和评语；默认为作业旁边的文件。</translation>
    </message>
    <message>
        <source>The marks and the feedback need a file each.</source>
        <translation>成绩和反馈需要各用一个文件。</translation>
    </message>
    <message>
        <source>--only takes pages from 1 to %1 and their tasks, as in 1-3,5b, and not %2.</source>
        <translation>--only 接受第 1 至 %1 页及其任务，如 1-3,5b，不接受 %2。</translation>
    </message>
    <message>
        <source>Page %1 has no task %2.</source>
        <translation>第 %1 页没有任务 %2。</translation>
    </message>
    <message>
        <source>Print these pages and tasks, as in 1-3,5b.</source>
        <translation>打印这些页面和任务，如 1-3,5b。</translation>
    </message>
    <message>
        <source>Also print the tasks that need the program.</source>
        <translation>同时打印需要使用本程序的任务。</translation>
    </message>
    <message>
        <source>The room for working; by default some.</source>
        <translation>演算留白的大小；默认为 some。</translation>
    </message>
    <message>
        <source>Put the variants from 1 to N into one file.</source>
        <translation>把第 1 至 N 套题放入同一个文件。</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>--%1 和 --%2 只能指定其一。</translation>
    </message>
    <message>
        <source>Tasks that need the program were left out. Add --all to print them too.</source>
        <translation>已略去需要使用本程序的任务。加上 --all 可一并打印。</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Partly answered</source>
        <translation>部分作答</translation>
    </message>
    <message>
        <source>Not recorded yet</source>
        <translation>尚未记录</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未解出</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>You have answered every task.</source>
        <translation>你已答完所有任务。</translation>
    </message>
    <message>
        <source>%1. Double-click a task, or press Enter on it, to go there. You can also hand in as it is.</source>
        <translation>%1。双击某个任务，或选中后按 Enter 键，即可前往。你也可以就这样交作业。</translation>
    </message>
    <message>
        <source>&amp;Save the Hand-in…</source>
        <translation>保存作业(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <translation>继续作答(&amp;K)</translation>
    </message>
    <message>
        <source>Your hand-in is saved, with %1:

%2

It has not been sent anywhere. Upload this file to your course site, or send it to your teacher. If you change an answer, hand in again.</source>
        <translation>你的作业已保存（%1）：

%2

它尚未发送到任何地方。请将此文件上传到课程网站，或发给老师。如果修改了答案，请重新交作业。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>The answer has changed since you marked it. You had given: %1</source>
        <translation>答案在你批改后有改动。你原先给的是：%1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>The answer beside the key</source>
        <translation>作答与参考答案对照</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>题目(&amp;Q)</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>For the student’s feedback</source>
        <translation>将写入给学生的反馈</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>得分(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>评语(&amp;C)</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>to mark</source>
        <translation>待批改</translation>
    </message>
    <message>
        <source>Still to mark: %1. Type the points, and press Enter for the next.</source>
        <translation>待批改：%1。输入分数，再按 Enter 键批改下一份。</translation>
    </message>
    <message>
        <source>Every answer to this question has its points. Type others to override them.</source>
        <translation>本题的所有答案都已有分数。输入新的分数即可覆盖。</translation>
    </message>
    <message>
        <source>Give from 0 to %1.</source>
        <translation>给分范围为 0 至 %1。</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Everything is marked. Go on to Return.</source>
        <translation>已全部批改。请前往“发还”。</translation>
    </message>
    <message>
        <source>%1 holds marks and comments that you gave to these hand-ins. Take them over?</source>
        <translation>%1 中有你给这些作业的分数和评语。要沿用吗？</translation>
    </message>
    <message>
        <source>The Gradebook from Moodle or Canvas</source>
        <translation>Moodle 或 Canvas 的成绩册</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv)</source>
        <translation>成绩册 (*.csv)</translation>
    </message>
    <message>
        <source>Add the zip of submissions just as Moodle or Canvas gives it, or a folder of hand-ins. You can also drop them here.

Then add the site’s gradebook. It shows who is missing, and takes the grades back.</source>
        <translation>请添加从 Moodle 或 Canvas 下载的作业 zip 压缩包（保持原样），或作业文件夹。也可以把它们拖放到这里。

然后添加网站的成绩册，用来查看谁没交，并把成绩传回网站。</translation>
    </message>
    <message>
        <source>&amp;Let This Hand-in Count</source>
        <translation>以这份作业为准(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;Zip or a File…</source>
        <translation>添加压缩包或文件(&amp;Z)…</translation>
    </message>
    <message>
        <source>The Hand-ins</source>
        <translation>提交的作业</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.plab)</source>
        <translation>提交的作业 (*.zip *.plab)</translation>
    </message>
    <message>
        <source>Add a &amp;Folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add the &amp;Gradebook…</source>
        <translation>添加成绩册(&amp;G)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Double-click a mark, or press Enter on it, to see that answer. Click a heading, or press F6, to sort. ✎ is a mark that you gave.</source>
        <translation>双击某个分数，或选中后按 Enter 键，即可查看该答案。点击列标题或按 F6 可排序。✎ 表示你给的分数。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>&amp;1  Hand-ins</source>
        <translation>&amp;1  作业</translation>
    </message>
    <message>
        <source>&amp;2  Answers</source>
        <translation>&amp;2  答案</translation>
    </message>
    <message>
        <source>&amp;3  Results</source>
        <translation>&amp;3  结果</translation>
    </message>
    <message>
        <source>&amp;4  Return</source>
        <translation>&amp;4  发还</translation>
    </message>
    <message>
        <source>Marking: %1</source>
        <translation>批改：%1</translation>
    </message>
    <message>
        <source>Your latest marks are not saved. %1</source>
        <translation>你最近给的分数尚未保存。%1</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <translation>已交：%1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>未交：%1</translation>
    </message>
    <message>
        <source>To look into: %1</source>
        <translation>待核查：%1</translation>
    </message>
    <message>
        <source>Average: %1 of %2</source>
        <translation>平均分：%1 / %2</translation>
    </message>
    <message>
        <source>Answers to mark: %1</source>
        <translation>待批改的答案：%1</translation>
    </message>
    <message>
        <source>All marked</source>
        <translation>已全部批改</translation>
    </message>
    <message>
        <source>These marks still follow the key as it was. Choose Teach ▸ Mark Hand-ins to mark them again.</source>
        <translation>这些分数仍以原先的参考答案为准。请选择“教学 ▸ 批改作业”重新批改。</translation>
    </message>
    <message>
        <source>You gave this mark.</source>
        <translation>这是你给的分数。</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>未交</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s):</source>
        <translation>
            <numerusform>%Ln 名学生：</numerusform>
        </translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>满分人数：%1 / %2</translation>
    </message>
    <message>
        <source>No answer: %1</source>
        <translation>未作答：%1</translation>
    </message>
    <message>
        <source>The class’s average so far is %1 of %2, or %3.</source>
        <translation>目前全班平均分为 %1（满分 %2），得分率 %3。</translation>
    </message>
    <message>
        <source>The class’s average is %1 of %2, or %3.</source>
        <translation>全班平均分为 %1（满分 %2），得分率 %3。</translation>
    </message>
    <message>
        <source>Students with an answer that may be somebody else’s: %1. The notes in the first tab name them.</source>
        <translation>答案可能来自他人的学生人数：%1。具体姓名见第一个标签页中的备注。</translation>
    </message>
    <message>
        <source>Task, and the share of its points earned</source>
        <translation>任务及得分率</translation>
    </message>
    <message>
        <source>Commonest wrong answers</source>
        <translation>最常见的错误答案</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>最常见的失误</translation>
    </message>
    <message>
        <source>The class’s results</source>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Column for the grades</source>
        <translation>成绩列</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择一列</translation>
    </message>
    <message>
        <source>&amp;Column for the grades</source>
        <translation>成绩列(&amp;C)</translation>
    </message>
    <message>
        <source>Grades for the course site</source>
        <translation>传回课程网站的成绩</translation>
    </message>
    <message>
        <source>Feedback for each student</source>
        <translation>给每名学生的反馈</translation>
    </message>
    <message>
        <source>Save the &amp;Feedback…</source>
        <translation>保存反馈(&amp;F)…</translation>
    </message>
    <message>
        <source>The marks, for your own records</source>
        <translation>供你自己存档的成绩</translation>
    </message>
    <message>
        <source>Save the &amp;Marks…</source>
        <translation>保存成绩(&amp;M)…</translation>
    </message>
    <message>
        <source>A CSV file with every task’s points, and the notes.</source>
        <translation>一个 CSV 文件，包含各任务的得分和备注。</translation>
    </message>
    <message>
        <source>A zip with a PDF for each student: their answers, the right ones, the working, the reasons and your comments. Students: %1.</source>
        <translation>一个 zip 压缩包，每名学生一份 PDF，包含其作答、正确答案、计算过程、解析和你的评语。学生人数：%1。</translation>
    </message>
    <message>
        <source>Save the Filled &amp;Gradebook…</source>
        <translation>保存填好的成绩册(&amp;G)…</translation>
    </message>
    <message>
        <source>In Moodle, choose “Download grading worksheet” in the assignment. In Canvas, export the gradebook. Add that file, and the grades are filled into a copy of it.</source>
        <translation>在 Moodle 中，请在该作业里选择“下载评分用的评价表”。在 Canvas 中，请导出成绩册。添加该文件后，成绩会填入它的副本。</translation>
    </message>
    <message>
        <source>Choose the column that takes this assignment’s grades.</source>
        <translation>请选择用于填写本次作业成绩的列。</translation>
    </message>
    <message>
        <source>Students who get a grade: %1 of %2. Full marks, which are %3, become %4 there. Every other cell stays as it is.</source>
        <translation>获得成绩的学生人数：%1 / %2。满分 %3 在成绩册中折算为 %4。其他单元格保持不变。</translation>
    </message>
    <message>
        <source>%1 is needed for marking. Choose another name.</source>
        <translation>批改时要用到 %1。请换一个名称。</translation>
    </message>
    <message>
        <source>Save the Filled Gradebook</source>
        <translation>保存填好的成绩册</translation>
    </message>
    <message>
        <source>%1-grades</source>
        <translation>%1-成绩册</translation>
    </message>
    <message>
        <source>In Moodle, choose “Upload grading worksheet”.</source>
        <translation>在 Moodle 中，请选择“上传计分评价表”。</translation>
    </message>
    <message>
        <source>In Canvas, import it into the gradebook.</source>
        <translation>在 Canvas 中，请将它导入成绩册。</translation>
    </message>
    <message>
        <source>Save the Feedback</source>
        <translation>保存反馈</translation>
    </message>
    <message>
        <source>%1-feedback</source>
        <translation>%1-反馈</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip 压缩包 (*.zip)</translation>
    </message>
    <message>
        <source>Writing the feedback…</source>
        <translation>正在生成反馈…</translation>
    </message>
    <message>
        <source>In Moodle, choose “Upload multiple feedback files in a zip”.</source>
        <translation>在 Moodle 中，请选择“以一个压缩文件方式上传多个反馈文件”。</translation>
    </message>
    <message>
        <source>In Canvas, choose “Re-Upload Submissions”.</source>
        <translation>在 Canvas 中，请选择“重新上传提交内容”。</translation>
    </message>
    <message>
        <source>%1-marks</source>
        <translation>%1-成绩</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 张</translation>
    </message>
    <message>
        <source>Sheets: %1</source>
        <translation>共 %1 张</translation>
    </message>
    <message>
        <source>Only the first sheets are shown here.</source>
        <translation>这里只显示前几张。</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Pages and tasks to print</source>
        <translation>要打印的页面和任务</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>另存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>Needs the program: %1</source>
        <translation>需使用本程序：%1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>适中</translation>
    </message>
    <message>
        <source>Ample</source>
        <translation>充足</translation>
    </message>
    <message>
        <source>All variants in &amp;one PDF, with one key</source>
        <translation>各套题合为一个 PDF，参考答案合为一份(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Room for working</source>
        <translation>演算留白(&amp;R)</translation>
    </message>
    <message>
        <source>Tasks on pages with other numbers in each variant: %1 of %2. Those pages are marked with ↻.</source>
        <translation>所在页面的数值每套不同的任务：%1 / %2。这些页面标有 ↻。</translation>
    </message>
    <message>
        <source>%1, answered</source>
        <translation>%1，已作答</translation>
    </message>
    <message>
        <source>Save the Hand-in</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Export N&amp;umbers</source>
        <translation>导出数值(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>新建课件(&amp;N)…</translation>
    </message>
    <message>
        <source>A student would now save a file that is named after them. The preview saves nothing.</source>
        <translation>学生此时会保存一个以自己姓名命名的文件。预览不会保存任何内容。</translation>
    </message>
    <message>
        <source>Open the lesson that you set first. This one has no tasks to mark.</source>
        <translation>请先打开你布置的课件。当前课件没有可批改的任务。</translation>
    </message>
    <message>
        <source>Your marks will be kept in a file beside the lesson, so save the lesson first.</source>
        <translation>你给的分数将保存在课件旁边的文件中，所以请先保存课件。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>Another window is marking with %1. Go on there, or close it.</source>
        <translation>另一个窗口正在使用 %1 批改。请在那里继续，或将其关闭。</translation>
    </message>
    <message>
        <source>Your marks are kept in %1, which cannot be written. Save the lesson in a folder of your own first.</source>
        <translation>你给的分数保存在 %1 中，但该文件无法写入。请先把课件保存到你自己的文件夹中。</translation>
    </message>
    <message>
        <source>The diagram shows a network with its weights, and the table shows the rows that go into it.</source>
        <translation>图中是一个网络及其权重，表中是送入网络的各行。</translation>
    </message>
    <message>
        <source>Work out these numbers.</source>
        <translation>算出这些数。</translation>
    </message>
    <message>
        <source>Learning by hand</source>
        <translation>手算学习过程</translation>
    </message>
    <message>
        <source>The network starts from the weights on show, and takes the rows of the table in turn.</source>
        <translation>网络从当前显示的权重出发，依次处理表中的各行。</translation>
    </message>
    <message>
        <source>Work out each step.</source>
        <translation>算出每一步。</translation>
    </message>
    <message>
        <source>Find weights that get every row right.</source>
        <translation>找出让每一行都正确的权重。</translation>
    </message>
    <message>
        <source>Design a network</source>
        <translation>设计一个网络</translation>
    </message>
    <message>
        <source>The table shows what the network should answer. [Type your weights, and watch the rows.]{.screen}</source>
        <translation>表中是网络应当给出的回答。[输入你的权重，并观察各行。]{.screen}</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>一个问题</translation>
    </message>
    <message>
        <source>Which of these can a single neuron not compute?</source>
        <translation>下列哪一个是单个神经元无法计算的？</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>用自己的话说</translation>
    </message>
    <message>
        <source>Explain why a single neuron cannot compute XOR.</source>
        <translation>解释为什么单个神经元无法计算 XOR。</translation>
    </message>
    <message>
        <source>Words, formulas and pictures, with no task.</source>
        <translation>文字、公式和图片，没有任务。</translation>
    </message>
    <message>
        <source>A network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>A diagram and its table, with numbers to work out.</source>
        <translation>网络图及其表格，附有要计算的数。</translation>
    </message>
    <message>
        <source>A calculation</source>
        <translation>计算题</translation>
    </message>
    <message>
        <source>Training by hand, marked step by step.</source>
        <translation>手算训练过程，逐步批改。</translation>
    </message>
    <message>
        <source>A design task</source>
        <translation>设计题</translation>
    </message>
    <message>
        <source>The student finds weights that get every row right.</source>
        <translation>学生找出让每一行都正确的权重。</translation>
    </message>
    <message>
        <source>A written question</source>
        <translation>简答题</translation>
    </message>
    <message>
        <source>An answer in words, for which you award the points.</source>
        <translation>用文字作答，由你给分。</translation>
    </message>
    <message>
        <source>A choice question</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Options to choose from, one of which is right.</source>
        <translation>有若干选项，其中一个正确。</translation>
    </message>
    <message>
        <source>The options; tick what is right</source>
        <translation>选项（正确的打勾）</translation>
    </message>
    <message>
        <source>Option %1 is right</source>
        <translation>选项 %1 正确</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Remove option %1</source>
        <translation>删除选项 %1</translation>
    </message>
    <message>
        <source>Feedback on option %1</source>
        <translation>选项 %1 的反馈</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Feedback, if you like</source>
        <translation>反馈（可选）</translation>
    </message>
    <message>
        <source>The blanks to fill in</source>
        <translation>要填的空</translation>
    </message>
    <message>
        <source>Answer of blank %1</source>
        <translation>第 %1 空的答案</translation>
    </message>
    <message>
        <source>Type a number, or pick</source>
        <translation>输入数值或选取</translation>
    </message>
    <message>
        <source>List…</source>
        <translation>列表…</translation>
    </message>
    <message>
        <source>Choose the answer of blank %1 from a list</source>
        <translation>从列表中选择第 %1 空的答案</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>at a figure</comment>
        <translation>点选</translation>
    </message>
    <message>
        <source>Point at the answer of blank %1 in a figure</source>
        <translation>在图中点选第 %1 空的答案</translation>
    </message>
    <message>
        <source>Label of blank %1</source>
        <translation>第 %1 空的标签</translation>
    </message>
    <message>
        <source>Feedback on blank %1</source>
        <translation>第 %1 空的反馈</translation>
    </message>
    <message>
        <source>Remove blank %1</source>
        <translation>删除第 %1 空</translation>
    </message>
    <message>
        <source>Formulas and signs</source>
        <translation>公式和符号</translation>
    </message>
    <message>
        <source>A formula on a line of its own</source>
        <translation>独占一行的公式</translation>
    </message>
    <message>
        <source>words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Words for the screen only</source>
        <translation>仅用于屏幕的文字</translation>
    </message>
    <message>
        <source>Words for a printed worksheet only</source>
        <translation>仅用于纸质练习单的文字</translation>
    </message>
    <message>
        <source>Formula…</source>
        <translation>公式…</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Choose from a &amp;List…</source>
        <translation>从列表中选择(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Point at It in a Figure</source>
        <translation>在图中点选(&amp;P)</translation>
    </message>
    <message>
        <source>Insert a formula, or words for screen or paper only</source>
        <translation>插入公式，或仅用于屏幕或纸面的文字</translation>
    </message>
    <message>
        <source>Insert a number that the program works out</source>
        <translation>插入由程序计算的数</translation>
    </message>
    <message>
        <source>Insert a picture from a file. You can also paste one.</source>
        <translation>从文件插入图片。也可以直接粘贴。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Click a neuron, a weight or a row in the page’s figures or tables. Escape cancels.</source>
        <translation>请点击本页图表中的神经元、权重或某一行。按 Esc 键取消。</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>You are only trying the numbers on show. Students, slides and other pages will not get them unless you say so:</source>
        <translation>你只是在试用显示的数字。除非你确认，否则学生、幻灯片和其他页面都不会得到它们：</translation>
    </message>
    <message>
        <source>Use these weights as the solution</source>
        <translation>用这些权重作为解答</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>no single one</source>
        <translation>不统一</translation>
    </message>
    <message>
        <source>0 and 1</source>
        <translation>0 和 1</translation>
    </message>
    <message>
        <source>−1 and +1</source>
        <translation>−1 和 +1</translation>
    </message>
    <message>
        <source>Converts the two-valued inputs, hard limiters and weights of every page, so that each gives the same answers.</source>
        <translation>转换每一页的二值输入、硬限幅器和权重，使各页给出的答案保持不变。</translation>
    </message>
    <message>
        <source>A choice here changes every page that it applies to. Your own text is not rewritten.</source>
        <translation>这里的选择会改变所有适用的页面。你自己的文字不会被改写。</translation>
    </message>
    <message>
        <source>Inputs’ letter</source>
        <translation>输入所用字母</translation>
    </message>
    <message>
        <source>The numbers are converted, but not your words or typed answers. Read these pages again: %1.</source>
        <translation>数值已转换，但你写的文字和输入的答案没有。请重新检查这些页面：%1。</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>新建课件</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>创建(&amp;C)</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>第一页</translation>
    </message>
    <message>
        <source>You can change all of it, and add more pages of any kind.</source>
        <translation>所有内容都可以修改，还可以添加任意类型的页面。</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>A copy of this page</source>
        <translation>本页的副本</translation>
    </message>
    <message>
        <source>The sandbox, as a page</source>
        <translation>将沙盒作为一页</translation>
    </message>
    <message>
        <source>A practice problem</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>Give This Page the Sandbox’s Experiment</source>
        <translation>将沙盒中的实验用于本页</translation>
    </message>
    <message>
        <source>Write *italics* and **bold**. A formula is TeX between dollar signs, as in $x_1$. You can paste a picture, or drop one here.</source>
        <translation>可以写 *斜体* 和 **粗体**。公式是写在美元符号之间的 TeX，如 $x_1$。可以粘贴图片，或把图片拖放到这里。</translation>
    </message>
    <message>
        <source>This is the page as it is saved, for those who would rather type it. Comments are not kept.</source>
        <translation>这是页面保存时的形式，供喜欢直接输入的人使用。注释不会保留。</translation>
    </message>
    <message>
        <source>Inputs to plot</source>
        <translation>要绘制的输入</translation>
    </message>
    <message>
        <source>The weights that it is about</source>
        <translation>涉及的权重</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>Number of starts</source>
        <translation>起点数</translation>
    </message>
    <message>
        <source>Epochs for each</source>
        <translation>每个起点的轮数</translation>
    </message>
    <message>
        <source>Students can drag the lines</source>
        <translation>学生可以拖动直线</translation>
    </message>
    <message>
        <source>Students can move, add and erase points</source>
        <translation>学生可以移动、添加和擦除点</translation>
    </message>
    <message>
        <source>Keep the perceptron’s last lines in view</source>
        <translation>保留显示感知机最近的几条直线</translation>
    </message>
    <message>
        <source>Tag the selected row with the guess</source>
        <translation>在选中的行上标出猜测结果</translation>
    </message>
    <message>
        <source>Draw the boundary in green</source>
        <translation>用绿色画出边界</translation>
    </message>
    <message>
        <source>Draw the weight vector</source>
        <translation>画出权重向量</translation>
    </message>
    <message>
        <source>Join the points of each class</source>
        <translation>连接每个类别的点</translation>
    </message>
    <message>
        <source>Draw the output neuron’s line too</source>
        <translation>同时画出输出神经元的直线</translation>
    </message>
    <message>
        <source>Mark the margin</source>
        <translation>标出间隔</translation>
    </message>
    <message>
        <source>Among many points, draw fewer marks</source>
        <translation>点较多时减少标记</translation>
    </message>
    <message>
        <source>Draw the bent grid of inputs</source>
        <translation>画出弯曲后的输入网格</translation>
    </message>
    <message>
        <source>Give the links arrowheads</source>
        <translation>给连线加上箭头</translation>
    </message>
    <message>
        <source>Give the biases a node of their own</source>
        <translation>为偏置单设节点</translation>
    </message>
    <message>
        <source>Name the weights</source>
        <translation>标出权重名称</translation>
    </message>
    <message>
        <source>Show each neuron’s map in its node</source>
        <translation>在节点中显示各神经元的响应图</translation>
    </message>
    <message>
        <source>Students can add and remove neurons</source>
        <translation>学生可以添加和删除神经元</translation>
    </message>
    <message>
        <source>Draw the hidden neurons’ outputs too</source>
        <translation>同时画出隐藏神经元的输出</translation>
    </message>
    <message>
        <source>Lift the points by the third input</source>
        <translation>按第三个输入抬高各点</translation>
    </message>
    <message>
        <source>Add a column for the output’s sum</source>
        <translation>为输出的加权和添加一列</translation>
    </message>
    <message>
        <source>Add a column for each hidden neuron</source>
        <translation>为每个隐藏神经元添加一列</translation>
    </message>
    <message>
        <source>Draw the slope too</source>
        <translation>同时画出斜率</translation>
    </message>
    <message>
        <source>Compare the two losses instead</source>
        <translation>改为比较两种损失</translation>
    </message>
    <message>
        <source>Compare hard limiters with sigmoids</source>
        <translation>比较硬限幅器与 sigmoid</translation>
    </message>
    <message>
        <source>Draw the tangent</source>
        <translation>画出切线</translation>
    </message>
    <message>
        <source>Draw the gradient</source>
        <translation>画出梯度</translation>
    </message>
    <message>
        <source>Students can redraw the targets</source>
        <translation>学生可以重画目标值</translation>
    </message>
    <message>
        <source>Draw each hidden neuron’s share</source>
        <translation>画出每个隐藏神经元的贡献</translation>
    </message>
    <message>
        <source>Draw each row’s error</source>
        <translation>画出每一行的误差</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Choose a Quantity</source>
        <translation>选择一个量</translation>
    </message>
    <message>
        <source>the selected one</source>
        <translation>选中的行</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>行(&amp;R)</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Inputs and targets</source>
        <translation>输入和目标值</translation>
    </message>
    <message>
        <source>Draw round weights</source>
        <translation>抽取好算的权重</translation>
    </message>
    <message>
        <source>Set all to zero</source>
        <translation>全部置零</translation>
    </message>
    <message>
        <source>The page has</source>
        <translation>页面包含</translation>
    </message>
    <message>
        <source>only text</source>
        <translation>仅文字</translation>
    </message>
    <message>
        <source>data and a network</source>
        <translation>数据和网络</translation>
    </message>
    <message>
        <source>Tab to set up</source>
        <translation>要设置的标签页</translation>
    </message>
    <message>
        <source>Give the page data or a network, and it can show figures and ask for numbers that the program works out.</source>
        <translation>给页面添加数据或网络后，它就能显示图，并就程序算出的数提问。</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Tabs let a student switch between several setups on one page. Each has its own data, network and training.</source>
        <translation>标签页让学生能在同一页上切换多组设置。每组都有自己的数据、网络和训练。</translation>
    </message>
    <message>
        <source>Tab’s title</source>
        <translation>标签页标题</translation>
    </message>
    <message>
        <source>Add a copy of this setup as a tab</source>
        <translation>将此设置复制为新标签页</translation>
    </message>
    <message>
        <source>Remove this tab</source>
        <translation>删除此标签页</translation>
    </message>
    <message>
        <source>Panels beside it</source>
        <translation>旁边的面板</translation>
    </message>
    <message>
        <source>Panel options</source>
        <translation>面板选项</translation>
    </message>
    <message>
        <source>Range of the axes</source>
        <translation>坐标轴范围</translation>
    </message>
    <message>
        <source>Two numbers, low and high; or four: left, right, bottom and top</source>
        <translation>两个数：下限和上限；或四个数：左、右、下、上</translation>
    </message>
    <message>
        <source>What is hidden</source>
        <translation>隐藏的内容</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>On a worksheet</source>
        <translation>印在练习单上</translation>
    </message>
    <message>
        <source>if it can be done on paper</source>
        <translation>能在纸上完成时</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>never</source>
        <comment>printed on a worksheet</comment>
        <translation>从不</translation>
    </message>
    <message>
        <source>Tick the steps that are shown worked</source>
        <translation>勾选要给出解答的步骤</translation>
    </message>
    <message>
        <source>Remove the solution’s weights</source>
        <translation>删除解答的权重</translation>
    </message>
    <message>
        <source>Each output within</source>
        <translation>各输出的容差</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Judge it on the test rows</source>
        <translation>按测试行评判</translation>
    </message>
    <message>
        <source>Help and feedback</source>
        <translation>帮助和反馈</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, update %2</source>
        <translation>%1，第 %2 次更新</translation>
    </message>
    <message>
        <source>%1, update %2, row %3</source>
        <translation>%1，第 %2 次更新，第 %3 行</translation>
    </message>
    <message>
        <source>number of rows that are right</source>
        <translation>正确的行数</translation>
    </message>
    <message>
        <source>share of rows that are right</source>
        <translation>正确行的比例</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>loss on the test rows</source>
        <translation>测试行上的损失</translation>
    </message>
    <message>
        <source>share of test rows that are right</source>
        <translation>测试行中正确的比例</translation>
    </message>
    <message>
        <source>number of test rows</source>
        <translation>测试行数</translation>
    </message>
    <message>
        <source>epochs done</source>
        <translation>已完成的轮数</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>number of hidden neurons</source>
        <translation>隐藏神经元数</translation>
    </message>
    <message>
        <source>number of weights and biases</source>
        <translation>权重和偏置的个数</translation>
    </message>
    <message>
        <source>mistakes in the last epoch</source>
        <translation>上一轮的错误次数</translation>
    </message>
    <message>
        <source>mistakes so far</source>
        <translation>累计错误次数</translation>
    </message>
    <message>
        <source>radius of the data</source>
        <translation>数据的半径</translation>
    </message>
    <message>
        <source>margin of the data</source>
        <translation>数据的间隔</translation>
    </message>
    <message>
        <source>bound on the perceptron’s mistakes</source>
        <translation>感知机错误次数的上界</translation>
    </message>
    <message>
        <source>slope for the %1</source>
        <translation>斜率（%1）</translation>
    </message>
    <message>
        <source>input %1</source>
        <comment>a quantity</comment>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <comment>a quantity</comment>
        <translation>目标值 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <comment>a quantity</comment>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <comment>a quantity</comment>
        <translation>加权和 %1</translation>
    </message>
    <message>
        <source>blame %1</source>
        <comment>a quantity</comment>
        <translation>责任 %1</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整次运行</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>责任</translation>
    </message>
    <message>
        <source>%1 is not CSV in UTF-8. Use the gradebook as the site gives it, or save it from your spreadsheet as “CSV UTF-8”.</source>
        <translation>%1 不是 UTF-8 编码的 CSV。请使用从网站下载的原始成绩册，或在电子表格软件中将它另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>%1 is neither Moodle’s grading worksheet nor Canvas’s gradebook, or it lists no students, or it has lines above its headings. In Moodle, choose “Download grading worksheet” in the assignment; in Canvas, export the gradebook.</source>
        <translation>%1 既不是 Moodle 的计分评价表，也不是 Canvas 的成绩册，或者其中没有学生，或者表头上方还有其他行。在 Moodle 中，请在该作业里选择“下载评分用的评价表”；在 Canvas 中，请导出成绩册。</translation>
    </message>
    <message>
        <source>The gradebook has more than the limit of %L1 cells.</source>
        <translation>成绩册的单元格数超过了上限 %L1。</translation>
    </message>
    <message>
        <source>%1 has no column for a grade in points. Give the assignment points on the site, and download the gradebook again.</source>
        <translation>%1 中没有按分数计的成绩列。请在网站上为该作业设置分值，再重新下载成绩册。</translation>
    </message>
    <message>
        <source>%1 has several columns that could take the grade. Name one of %2.</source>
        <translation>%1 中有多列可以填写成绩。请从 %2 中指定一列。</translation>
    </message>
    <message>
        <source>%1 has no column %2 for a grade. It has %3.</source>
        <translation>%1 中没有名为 %2 的成绩列。现有的列是 %3。</translation>
    </message>
    <message>
        <source>the answer is identical to that of %1</source>
        <translation>答案与 %1 的完全相同</translation>
    </message>
    <message>
        <source>the answer fits the personal numbers of %1</source>
        <translation>答案与 %1 的个人题目数值相符</translation>
    </message>
    <message>
        <source>the answer has changed since you marked it</source>
        <translation>答案在你批改后有改动</translation>
    </message>
    <message>
        <source>still to be marked</source>
        <translation>尚待批改</translation>
    </message>
    <message>
        <source>Excused in the gradebook, and left so: %1.</source>
        <translation>在成绩册中已获豁免，保持不变：%1。</translation>
    </message>
    <message>
        <source>No grade, since nothing was handed in: %1.</source>
        <translation>未交作业，因此没有成绩：%1。</translation>
    </message>
    <message>
        <source>No grade, since the file is no hand-in or cannot be read: %1.</source>
        <translation>文件不是提交的作业或无法读取，因此没有成绩：%1。</translation>
    </message>
    <message>
        <source>No grade, since they were not found in the gradebook: %1.</source>
        <translation>未在成绩册中找到，因此没有成绩：%1。</translation>
    </message>
    <message>
        <source>No grade until you choose which of their hand-ins counts: %1.</source>
        <translation>选定以哪份作业为准后才有成绩：%1。</translation>
    </message>
    <message>
        <source>No grade yet, since an answer is still to be marked: %1.</source>
        <translation>还有答案待批改，因此暂无成绩：%1。</translation>
    </message>
    <message>
        <source>This column already has a grade, which is replaced, for: %1.</source>
        <translation>以下学生在此列中已有成绩，原成绩将被替换：%1。</translation>
    </message>
    <message>
        <source>None of the students who handed in is in this gradebook. It may be that of another course or assignment.</source>
        <translation>交了作业的学生都不在这份成绩册中。它可能属于其他课程或作业。</translation>
    </message>
    <message>
        <source>No feedback until you choose which of their hand-ins counts: %1.</source>
        <translation>选定以哪份作业为准后才有反馈：%1。</translation>
    </message>
    <message>
        <source>The feedback has no total, since an answer is still to be marked: %1.</source>
        <translation>还有答案待批改，因此反馈中没有总分：%1。</translation>
    </message>
    <message>
        <source>The site cannot match their feedback, so take it from the zip and send it yourself: %1.</source>
        <translation>网站无法匹配以下学生的反馈，请从压缩包中取出并自行发送：%1。</translation>
    </message>
    <message>
        <source>There is no hand-in to write feedback for.</source>
        <translation>没有可生成反馈的作业。</translation>
    </message>
    <message>
        <source>Found in the gradebook by the typed name.</source>
        <translation>已按填写的姓名在成绩册中找到。</translation>
    </message>
    <message>
        <source>Several students in the gradebook have this name.</source>
        <translation>成绩册中有多名学生叫这个名字。</translation>
    </message>
    <message>
        <source>Not in the gradebook.</source>
        <translation>不在成绩册中。</translation>
    </message>
    <message>
        <source>Participant %1</source>
        <translation>参与者 %1</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>迟交。</translation>
    </message>
    <message>
        <source>The typed name, %1, is not the site’s.</source>
        <translation>填写的姓名“%1”与网站上的不一致。</translation>
    </message>
    <message>
        <source>%1 is set aside for another file of this student’s.</source>
        <translation>%1 不计入，以该学生的另一个文件为准。</translation>
    </message>
    <message>
        <source>%1 is one of several files of this student’s. Choose the one that counts.</source>
        <translation>%1 是该学生的多个文件之一。请选择以哪个为准。</translation>
    </message>
    <message>
        <source>Nothing handed in.</source>
        <translation>未交作业。</translation>
    </message>
    <message>
        <source>The zip could not be packed.</source>
        <translation>无法生成 zip 压缩包。</translation>
    </message>
    <message>
        <source>● %1: answered</source>
        <translation>● %1：已作答</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>给 %1 的反馈</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>尚未批改</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>老师评语</translation>
    </message>
    <message>
        <source>Your teacher has set these points.</source>
        <translation>此分数由老师给定。</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Your weights</source>
        <translation>你的权重</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>(✓) follows rightly from an earlier mistake, and counts.</source>
        <translation>(✓) 表示沿用了前面的错误结果，但本步推算正确，照常得分。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>示例答案</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>This does not count: %1.</source>
        <translation>此答案不计分：%1。</translation>
    </message>
    <message>
        <source>No page is chosen for printing.</source>
        <translation>没有选择要打印的页面。</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Student number:</source>
        <translation>学号：</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>得分：</translation>
    </message>
    <message>
        <source>Conventions of this page only</source>
        <translation>仅限本页的约定</translation>
    </message>
    <message>
        <source>Test rows and features</source>
        <translation>测试行和特征</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>已答 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>This task needs options to choose from, and one must be correct.</source>
        <translation>此任务需要有选项，而且必须有一个正确选项。</translation>
    </message>
    <message>
        <source>This task needs at least one number to ask for, with its answer.</source>
        <translation>此任务至少需要一个要填的数及其答案。</translation>
    </message>
    <message>
        <source>Each blank needs an answer. Type a number, or choose one of the page’s quantities.</source>
        <translation>每个空都需要答案。请输入一个数，或选择本页的一个量。</translation>
    </message>
    <message>
        <source>The task’s blank %1 asks for a quantity that this page does not have. Give it another answer.</source>
        <translation>任务的第 %1 空要求的量在本页中不存在。请给它另设一个答案。</translation>
    </message>
    <message>
        <source>The answer of blank %1 is no number, and this page has no quantity %2.</source>
        <translation>第 %1 空的答案不是数，本页也没有 %2 这个量。</translation>
    </message>
    <message>
        <source>This kind of task needs a network that learns. The editor’s Setup tab sets the training rule.</source>
        <translation>这类任务需要会学习的网络。可在编辑器的“设置”标签页中设定训练规则。</translation>
    </message>
    <message>
        <source>This task is judged on the test rows, but the data has none.</source>
        <translation>此任务按测试行评判，但数据中没有测试行。</translation>
    </message>
    <message>
        <source>A row can be right or wrong only if the targets are classes: all 0 or 1, or all −1 or 1. For other targets, ask for a loss to reach.</source>
        <translation>只有目标值表示类别（全是 0 或 1，或全是 −1 或 1）时，一行才有对错之分。对于其他目标值，请改为要求达到指定损失。</translation>
    </message>
    <message>
        <source>This task needs the weights that the student must set. Type them into the page, and press “Use the weights on show as the solution”.</source>
        <translation>此任务需要指定学生应设置的权重。请在页面中输入它们，再按“用当前显示的权重作为解答”。</translation>
    </message>
    <message>
        <source>This kind of task needs a network. The editor’s Setup tab gives the page one.</source>
        <translation>这类任务需要网络。可在编辑器的“设置”标签页中为页面添加网络。</translation>
    </message>
    <message>
        <source>First wrong at %1</source>
        <translation>首次出错于 %1</translation>
    </message>
    <message>
        <source>(given)</source>
        <translation>（已给出）</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>已达到目标。</translation>
    </message>
    <message>
        <source>%1: no answer</source>
        <translation>%1：未作答</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 分</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Hidden neurons: %1</source>
        <translation>隐藏神经元数：%1</translation>
    </message>
    <message>
        <source>Learning rate: %1</source>
        <translation>学习率：%1</translation>
    </message>
    <message>
        <source>Penalty: %1</source>
        <translation>惩罚项：%1</translation>
    </message>
    <message>
        <source>Epochs: %1</source>
        <translation>轮数：%1</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>一种解答：</translation>
    </message>
    <message>
        <source>The curve in the figure</source>
        <translation>图中的曲线</translation>
    </message>
    <message>
        <source>The sketch in the figure</source>
        <translation>图中的草图</translation>
    </message>
    <message>
        <source>The side that holds %1</source>
        <translation>包含 %1 的一侧</translation>
    </message>
    <message>
        <source>The line through %1 and %2</source>
        <translation>过 %1 和 %2 的直线</translation>
    </message>
    <message>
        <source>The network has no weight at layer %1, neuron %2, input %3.</source>
        <translation>网络在第 %1 层、第 %2 个神经元、第 %3 个输入处没有权重。</translation>
    </message>
    <message>
        <source>The solution is for a tab that the page does not have.</source>
        <translation>解答所针对的标签页在本页中不存在。</translation>
    </message>
    <message>
        <source>The solution resizes the hidden layer, but the network has none.</source>
        <translation>解答会改变隐藏层的大小，但网络没有隐藏层。</translation>
    </message>
    <message>
        <source>The solution’s weights do not have the network’s shape: a row for each neuron of each layer.</source>
        <translation>解答的权重与网络结构不一致：每层的每个神经元应各有一行。</translation>
    </message>
    <message>
        <source>The tab that is to stand beside the others does not exist.</source>
        <translation>要与其他标签页并排显示的标签页不存在。</translation>
    </message>
    <message>
        <source>A sandbox page needs data and a network, and can have no tabs or tasks.</source>
        <translation>沙盒页需要数据和网络，且不能有标签页或任务。</translation>
    </message>
    <message>
        <source>%1 will show as it is typed, since this page has no data.</source>
        <translation>本页没有数据，因此 %1 将按原样显示。</translation>
    </message>
    <message>
        <source>%1 is not a quantity of this page, and will show as it is typed. The Quantity button lists them.</source>
        <translation>%1 不是本页的量，将按原样显示。按“量”按钮可列出所有的量。</translation>
    </message>
    <message>
        <source>%1 is not a quantity of this page. Did you mean %2?</source>
        <translation>%1 不是本页的量。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>The solution of task (%1) does not solve it now. Solve the page and use those weights as the solution, or remove the old ones in the Task tab.</source>
        <translation>任务 (%1) 的解答现在已不能解出该任务。请解出本页并用所得权重作为解答，或在“任务”标签页中删除旧权重。</translation>
    </message>
    <message>
        <source>differs between pages</source>
        <translation>各页不同</translation>
    </message>
    <message>
        <source>The students’ copy is saved as %1. It is worth %2.</source>
        <translation>学生版已保存为%1，总分为 %2。</translation>
    </message>
    <message>
        <source>Your solution is now in the key. The page is back at the start that students will get.</source>
        <translation>你的解答已存入答案。页面已回到学生将看到的初始状态。</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <comment>to the student before</comment>
        <translation>‹ 上一位</translation>
    </message>
    <message>
        <source>Next ›</source>
        <comment>student</comment>
        <translation>下一位 ›</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>a page</comment>
        <translation>添加</translation>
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
        <source>The hard limiter</source>
        <extracomment>neuron, add-and-decide: title of a panel</extracomment>
        <translation>硬限幅器</translation>
    </message>
    <message>
        <source>Where the sum is zero</source>
        <extracomment>neuron, the-line: title</extracomment>
        <translation>加权和为零的地方</translation>
    </message>
    <message>
        <source>Build AND</source>
        <extracomment>neuron, and: title</extracomment>
        <translation>搭建 AND 门</translation>
    </message>
    <message>
        <source>[Move the line, or type weights, until no ring is left.]{.screen}[Find a bias and two weights that get all four rows right.]{.paper}</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>[移动直线或输入权重，直到红环全部消失。]{.screen}[找出一个偏置和两个权重，使四行全部答对。]{.paper}</translation>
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
        <source>Make a NAND gate.</source>
        <extracomment>neuron, nand: prompt</extracomment>
        <translation>做一个 NAND 门。</translation>
    </message>
    <message>
        <source>Change the sign of all three numbers.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>把三个数全部变号。</translation>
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
        <source>Mend the OR gate for −1/+1 coding.</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>修正这个 OR 门，使它适用于 −1/+1 编码。</translation>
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
        <source>Show that these two clouds are linearly separable.</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>请说明这两簇点是线性可分的。</translation>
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
        <source>Yes, if both weights are small enough.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>能，只要两个权重都足够小。</translation>
    </message>
    <message>
        <source>Yes, if one weight is negative.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>能，只要有一个权重为负。</translation>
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
        <source>One update by hand</source>
        <extracomment>perceptron, by-hand: title</extracomment>
        <translation>手算一次更新</translation>
    </message>
    <message>
        <source>Mistakes in each epoch</source>
        <extracomment>perceptron, and: title of a panel</extracomment>
        <translation>每轮的出错次数</translation>
    </message>
    <message>
        <source>A few epochs are enough.</source>
        <extracomment>perceptron, clouds: solution</extracomment>
        <translation>几轮就够了。</translation>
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
        <source>Does the rate matter?</source>
        <extracomment>perceptron, rate: title</extracomment>
        <translation>学习率有影响吗？</translation>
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
        <source>When the clouds overlap</source>
        <extracomment>perceptron, overlap: title</extracomment>
        <translation>两簇点重叠时</translation>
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
        <source>Keep moving for ever.</source>
        <extracomment>perceptron, overlap: option</extracomment>
        <translation>永远动个不停。</translation>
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
        <source>Split it with one line</source>
        <extracomment>xor-fails, draw-it: title</extracomment>
        <translation>用一条直线分开它</translation>
    </message>
    <message>
        <source>Cut off one corner on its own.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>把一个角单独切出来。</translation>
    </message>
    <message>
        <source>Row by row</source>
        <extracomment>xor-fails, row-by-row: title</extracomment>
        <translation>一行一行地看</translation>
    </message>
    <message>
        <source>Epoch by epoch</source>
        <extracomment>xor-fails, epoch-by-epoch: title</extracomment>
        <translation>一轮一轮地看</translation>
    </message>
    <message>
        <source>Rows wrong when their turn came</source>
        <extracomment>xor-fails, epoch-by-epoch: title of a panel</extracomment>
        <translation>轮到自己时出错的行数</translation>
    </message>
    <message>
        <source>How rare is the trouble?</source>
        <extracomment>xor-fails, gallery: title</extracomment>
        <translation>这种麻烦有多罕见？</translation>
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
        <source>Why does the perceptron fail on XOR?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>感知机为什么学不会 XOR？</translation>
    </message>
    <message>
        <source>Its learning rate is badly chosen.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>学习率选得不好。</translation>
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
        <source>Count one weight for each link and one bias for each neuron. The inputs are not neurons.</source>
        <extracomment>two-layer, layers: feedback on the blank</extracomment>
        <translation>每条连线算一个权重，每个神经元算一个偏置。输入不是神经元。</translation>
    </message>
    <message>
        <source>Three rows, three lines?</source>
        <extracomment>two-layer, three-lines: title</extracomment>
        <translation>三行权重，三条直线？</translation>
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
        <source>No line can do that; you proved it in the last lesson.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>没有直线能做到这一点，你在上一课已经证明过了。</translation>
    </message>
    <message>
        <source>Nothing: it only repeats $h_2$.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>什么也没分开：它只是重复了 $h_2$。</translation>
    </message>
    <message>
        <source>Change one number</source>
        <extracomment>two-layer, break-it: title</extracomment>
        <translation>改一个数</translation>
    </message>
    <message>
        <source>Mend it</source>
        <extracomment>two-layer, mend-it: title</extracomment>
        <translation>把它修好</translation>
    </message>
    <message>
        <source>A bias of 1 puts the line midway.</source>
        <extracomment>two-layer, mend-it: solution</extracomment>
        <translation>偏置取 1，直线正好居中。</translation>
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
        <source>The output needs OR in ±1 coding: a positive bias and two positive weights.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>输出层需要 ±1 编码下的 OR：一个正偏置和两个正权重。</translation>
    </message>
    <message>
        <source>Two corner detectors feed an OR gate.</source>
        <extracomment>two-layer, challenge: solution</extracomment>
        <translation>两个角点检测器接入一个 OR 门。</translation>
    </message>
    <message>
        <source>Which is true of hard limiters?</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>关于硬限幅器，哪种说法正确？</translation>
    </message>
    <message>
        <source>They can never compute XOR.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>它们永远无法计算 XOR。</translation>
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
        <source>Another way out</source>
        <extracomment>hidden-space, feature: title</extracomment>
        <translation>另一条出路</translation>
    </message>
    <message>
        <source>Make this one neuron compute XOR.</source>
        <extracomment>hidden-space, feature: prompt</extracomment>
        <translation>让这一个神经元计算 XOR。</translation>
    </message>
    <message>
        <source>A weight of −1 on the product is all it takes.</source>
        <extracomment>hidden-space, feature: solution</extracomment>
        <translation>只需把乘积的权重设为 −1。</translation>
    </message>
    <message>
        <source>Must the new space have more dimensions than the input?</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>新空间的维数一定要比输入的多吗？</translation>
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
        <source>Up to ten straight pieces.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>至多十段的折线。</translation>
    </message>
    <message>
        <source>Their loss can never reach zero.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>它们的损失永远到不了零。</translation>
    </message>
    <message>
        <source>Three bends</source>
        <extracomment>activations, three-bends: title</extracomment>
        <translation>三种弯折</translation>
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
        <source>One sigmoid neuron</source>
        <extracomment>activations, one-sigmoid: title</extracomment>
        <translation>一个 sigmoid 神经元</translation>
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
        <source>The forward pass</source>
        <extracomment>activations, forward-pass: title</extracomment>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Your forward pass</source>
        <extracomment>activations, your-pass: title</extracomment>
        <translation>你来做前向传播</translation>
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
        <source>A confident mistake</source>
        <extracomment>backprop, two-losses: title</extracomment>
        <translation>自信的错误</translation>
    </message>
    <message>
        <source>Two losses</source>
        <extracomment>backprop, two-losses: title of a panel</extracomment>
        <translation>两种损失</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>glossary, gradient-descent: title</extracomment>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>What travels backwards through the network?</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>在网络中反向传递的是什么？</translation>
    </message>
    <message>
        <source>The outputs, until they become inputs again.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>输出，直到它们重新变成输入。</translation>
    </message>
    <message>
        <source>The network learns XOR</source>
        <extracomment>sigmoid-xor, title</extracomment>
        <translation>网络学会 XOR</translation>
    </message>
    <message>
        <source>[Watch it learn]{.screen}[The network at the start]{.paper}</source>
        <extracomment>sigmoid-xor, learn: title</extracomment>
        <translation>[看它学习]{.screen}[起点处的网络]{.paper}</translation>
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
        <source>Learned</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>学到的</translation>
    </message>
    <message>
        <source>Which design did training rediscover?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>训练重新发现了哪种设计？</translation>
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
        <source>Pause, edit, go on</source>
        <extracomment>sigmoid-xor, disturb: title</extracomment>
        <translation>暂停、修改、继续</translation>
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
        <source>Here one weight started at −0.6 in place of 0.6.</source>
        <extracomment>sigmoid-xor, twins: solution</extracomment>
        <translation>这里有一个权重的初始值是 −0.6，而不是 0.6。</translation>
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
        <source>Three lines, one curve</source>
        <extracomment>three-lines, title</extracomment>
        <translation>三条直线，一条曲线</translation>
    </message>
    <message>
        <source>Three kinds of data</source>
        <extracomment>three-lines, three-clouds: title</extracomment>
        <translation>三种数据</translation>
    </message>
    <message>
        <source>XOR</source>
        <extracomment>lecture, table: title</extracomment>
        <translation>XOR</translation>
    </message>
    <message>
        <source>On none of them.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>都不会留。</translation>
    </message>
    <message>
        <source>Which line does what?</source>
        <extracomment>three-lines, spotlight: title</extracomment>
        <translation>每条直线各管什么？</translation>
    </message>
    <message>
        <source>A few hundred epochs are plenty.</source>
        <extracomment>real-data, test-set: solution</extracomment>
        <translation>几百轮就绰绰有余。</translation>
    </message>
    <message>
        <source>Wider and deeper</source>
        <extracomment>deeper, title</extracomment>
        <translation>更宽，更深</translation>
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
        <source>One straight line.</source>
        <extracomment>activations, linear-layers: option</extracomment>
        <translation>一条直线。</translation>
    </message>
    <message>
        <source>Eight straight lines.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>八条直线。</translation>
    </message>
    <message>
        <source>Each neuron’s own map</source>
        <extracomment>deeper, maps: title</extracomment>
        <translation>各神经元的响应图</translation>
    </message>
    <message>
        <source>Keeping it simple</source>
        <extracomment>deeper, regularisation: title</extracomment>
        <translation>保持简单</translation>
    </message>
    <message>
        <source>A penalty of 0.01 irons the boundary out.</source>
        <extracomment>deeper, regularisation: solution</extracomment>
        <translation>0.01 的惩罚就能把边界熨平。</translation>
    </message>
    <message>
        <source>Any curve from bumps</source>
        <extracomment>approximation, title</extracomment>
        <translation>用鼓包拼出任意曲线</translation>
    </message>
    <message>
        <source>The curve must rise by 1 at $x = -1$, and fall by 1 at $x = 1$.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>曲线必须在 $x = -1$ 处上升 1，在 $x = 1$ 处下降 1。</translation>
    </message>
    <message>
        <source>The weights are 1 and −1.</source>
        <extracomment>approximation, bump: solution</extracomment>
        <translation>权重是 1 和 −1。</translation>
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
        <source>Sharp corners and many wiggles need more neurons, and more epochs.</source>
        <extracomment>approximation, draw: hint</extracomment>
        <translation>拐角越尖、起伏越多，需要的神经元和轮数就越多。</translation>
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
        <source>What does the theorem promise? Tick all that apply.</source>
        <extracomment>approximation, theorem: prompt</extracomment>
        <translation>这个定理保证了什么？请勾选所有正确的选项。</translation>
    </message>
    <message>
        <source>A close fit exists.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>存在很接近的拟合。</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR. Does that prove the theorem?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>一个隐藏层能解决 XOR。这能证明该定理吗？</translation>
    </message>
    <message>
        <source>No: the theorem is false for XOR.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>不能：该定理对 XOR 不成立。</translation>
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
        <source>150 flowers</source>
        <extracomment>real-data, iris: title of a panel</extracomment>
        <translation>150 朵花</translation>
    </message>
    <message>
        <source>Setosa.</source>
        <extracomment>real-data, own-flower: option</extracomment>
        <translation>山鸢尾。</translation>
    </message>
    <message>
        <source>Versicolor.</source>
        <extracomment>real-data, own-flower: option</extracomment>
        <translation>变色鸢尾。</translation>
    </message>
    <message>
        <source>Virginica.</source>
        <extracomment>real-data, own-flower: option</extracomment>
        <translation>维吉尼亚鸢尾。</translation>
    </message>
    <message>
        <source>It converges within a few epochs.</source>
        <extracomment>hidden-space, train-the-output: solution</extracomment>
        <translation>它在几轮之内就会收敛。</translation>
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
        <source>Fall, but never to zero.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>会下降，但永远到不了零。</translation>
    </message>
    <message>
        <source>Stay at about half of the flowers.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>一直保持在花朵总数的一半左右。</translation>
    </message>
    <message>
        <source>Three classes at once</source>
        <extracomment>real-data, softmax: title</extracomment>
        <translation>一次分三类</translation>
    </message>
    <message>
        <source>Which mistakes?</source>
        <extracomment>real-data, confusion: title</extracomment>
        <translation>错在哪里？</translation>
    </message>
    <message>
        <source>What comes next</source>
        <extracomment>real-data, beyond: title</extracomment>
        <translation>后面的路</translation>
    </message>
    <message>
        <source>They are trained by it, just as this one was.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>它们和这个网络一样，都是用反向传播训练的。</translation>
    </message>
    <message>
        <source>Given enough epochs, a perceptron learns XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>只要轮数足够，感知机就能学会 XOR。</translation>
    </message>
    <message>
        <source>Hard limiters in two layers can compute XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>两层硬限幅器能计算 XOR。</translation>
    </message>
    <message>
        <source>A sigmoid lets one neuron solve XOR.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>Sigmoid 能让单个神经元解决 XOR。</translation>
    </message>
    <message>
        <source>More layers help even if they are all linear.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>即使各层都是线性的，增加层数也有帮助。</translation>
    </message>
    <message>
        <source>Hidden layers are trained by the perceptron rule.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>隐藏层是用感知机规则训练的。</translation>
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
        <source>Four rows, checked</source>
        <extracomment>lecture, verified: title</extracomment>
        <translation>逐一验证四行</translation>
    </message>
    <message>
        <source>Row by row, the output $y$ meets the target $t$.[ Fill in the table for the network of section 5 to check it.]{.paper}</source>
        <extracomment>lecture, verified: text</extracomment>
        <translation>每一行的输出 $y$ 都与目标值 $t$ 一致。[请用第 5 节的网络填写表格，加以检验。]{.paper}</translation>
    </message>
    <message>
        <source>Change w3 to [3, 1, −1]</source>
        <extracomment>lecture, edited: title</extracomment>
        <translation>把 w3 改为 [3, 1, −1]</translation>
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
        <source>With smooth neurons, backpropagation finds the two lines itself. Inputs and targets are 0 and 1 here.[ The figure shows the start, before any training.]{.paper}</source>
        <extracomment>lecture, learning: text</extracomment>
        <translation>有了光滑的神经元，反向传播就能自己找到这两条直线。这里的输入和目标值取 0 和 1。[图中是训练之前的起点。]{.paper}</translation>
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
        <extracomment>three-lines, perceptron: tab</extracomment>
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
        <source>Each update mends one row and spoils the next. The [shading shows the guess, before the update.]{.screen}[figure shows the start, with zero weights.]{.paper}</source>
        <extracomment>lecture, failing: text</extracomment>
        <translation>每次更新都改对一行，又弄错下一行。[着色显示的是更新之前的猜测。]{.screen}[图中是权重全为零的起点。]{.paper}</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>deeper, test-once: title of a panel</extracomment>
        <translation>测试点</translation>
    </message>
    <message>
        <source>**In this lesson** you will compute a neuron’s answer, turn its numbers into a line and back, and build logic gates.

Should you go for a walk? Let $x_1$ be 1 if the sun shines and $x_2$ be 1 if a friend comes along; otherwise they are 0.

Sun is worth 2 points to you, and a friend 1. These are your [weights](term:weight). The sofa is comfortable, so you start from −2.5. That is your [bias](term:bias). If the sum $z$ of all this is zero or more, you go: $y = 1$. If not, $y = 0$.[ This is a *neuron*, and the rule that turns its sum into a decision is a *hard limiter*, called *step*. The table’s column $t$ holds the *targets*: the answers that we want.]{.paper}
</source>
        <extracomment>neuron, add-and-decide: text</extracomment>
        <translation>**在本课中**，你将计算神经元的回答，由它的几个数画出直线，再由直线求出这些数，还将搭建逻辑门。

要不要出去散步？如果出太阳，就令 $x_1$ 为 1；如果有朋友同行，就令 $x_2$ 为 1；否则它们为 0。

对你来说，阳光值 2 分，朋友值 1 分。这就是你的[权重](term:weight)。沙发很舒服，所以你从 −2.5 分算起。这就是你的[偏置](term:bias)。把这些全部加起来，如果加权和 $z$ 大于或等于零，你就出门：$y = 1$。否则，$y = 0$。[这就是一个“神经元”。把加权和变成决定的规则是“硬限幅器”，这里用的这种叫作 step（阶跃函数）。表中 $t$ 这一列是“目标值”，也就是我们想要的回答。]{.paper}
</translation>
    </message>
    <message>
        <source>In row 3 the sun shines, but you are alone. What are $z$ and $y$?</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>在第 3 行中，出太阳了，但没有人陪你。$z$ 和 $y$ 各是多少？</translation>
    </message>
    <message>
        <source>Start from the bias, and add each weight times its input.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>从偏置算起，再加上每个权重与其输入的乘积。</translation>
    </message>
    <message>
        <source>$y$ is 1 for a sum of zero or more, and 0 for a negative one.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>加权和大于或等于零时，$y$ 为 1；加权和为负时则为 0。</translation>
    </message>
    <message>
        <source>Only the sun adds its points to the bias.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>只有阳光的分数会加到偏置上。</translation>
    </message>
    <message>
        <source>You have just been a *neuron*. It multiplies each input by its weight, and adds the bias (some books say *offset*):

$$z = b + w_1 x_1 + w_2 x_2$$

A [hard limiter](term:hard-limiter) then turns the sum into a decision. This one is called *step*.[ Press **Row** to send each row through.]{.screen} The column $t$ holds the *targets*: the answers that we would like it to give.
</source>
        <extracomment>neuron, add-and-decide: text after the task</extracomment>
        <translation>你刚刚当了一回“神经元”。神经元把每个输入乘以相应的权重，再加上偏置（有些书称为“偏移量”）：

$$z = b + w_1 x_1 + w_2 x_2$$

然后，[硬限幅器](term:hard-limiter)把加权和变成一个决定。这里用的这种叫作 step（阶跃函数）。[按**单行**，把各行依次送入神经元。]{.screen}$t$ 这一列是“目标值”，也就是我们希望它给出的回答。
</translation>
    </message>
    <message>
        <source>What is the lowest bias at which sunshine alone would get you out?</source>
        <extracomment>neuron, add-and-decide: prompt</extracomment>
        <translation>偏置最低是多少时，光凭阳光就能让你出门？</translation>
    </message>
    <message>
        <source>With sun and no friend, the sum is $b + 2$.</source>
        <extracomment>neuron, add-and-decide: feedback on the blank</extracomment>
        <translation>有阳光而没有朋友时，加权和是 $b + 2$。</translation>
    </message>
    <message>
        <source>The sum only has to reach zero.</source>
        <extracomment>neuron, add-and-decide: hint</extracomment>
        <translation>加权和只要达到零就行。</translation>
    </message>
    <message>
        <source>So the weights say what matters, and the bias says how easily the neuron is persuaded.</source>
        <extracomment>neuron, add-and-decide: text after the task</extracomment>
        <translation>可见，权重表示什么因素重要，偏置则表示神经元有多容易被说服。</translation>
    </message>
    <message>
        <source>Inputs need not be 0 or 1. Every pair $(x_1, x_2)$ is a point in a plane, and the neuron has an answer for each. This neuron’s sum is

$$z = -6 + 2 x_1 + 3 x_2$$

Its answer flips wherever $z$ passes through zero. Let us find those places.
</source>
        <extracomment>neuron, the-line: text</extracomment>
        <translation>输入不一定是 0 或 1。每一对 $(x_1, x_2)$ 都是平面上的一个点，神经元对每个点都有一个回答。这个神经元的加权和是

$$z = -6 + 2 x_1 + 3 x_2$$

每当 $z$ 越过零，它的回答就会翻转。我们来找出这些位置。
</translation>
    </message>
    <message>
        <source>On the horizontal axis $x_2 = 0$. Which $x_1$ makes the sum zero there? And which $x_2$ does so on the vertical axis?</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>在横轴上，$x_2 = 0$。这时 $x_1$ 取何值，加权和为零？在纵轴上，$x_2$ 又该取何值？</translation>
    </message>
    <message>
        <source>Solve $-6 + 2 x_1 = 0$.</source>
        <extracomment>neuron, the-line: feedback on the blank</extracomment>
        <translation>解方程 $-6 + 2 x_1 = 0$。</translation>
    </message>
    <message>
        <source>Solve $-6 + 3 x_2 = 0$.</source>
        <extracomment>neuron, the-line: feedback on the blank</extracomment>
        <translation>解方程 $-6 + 3 x_2 = 0$。</translation>
    </message>
    <message>
        <source>Put in 0 for the other input, and solve for the one that is left.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>把另一个输入取为 0，再解出剩下的那个输入。</translation>
    </message>
    <message>
        <source>So the sum is zero at (3,&#xa0;0) and at (0,&#xa0;2). To get from the first to the second, you go 3 to the left and 2 up. The sum loses 6 through $x_1$, and gains 6 through $x_2$. Half of that move, or twice it, balances just as well. So all the zeros lie in one direction from each other: they form a straight line.</source>
        <extracomment>neuron, the-line: text after the task</extracomment>
        <translation>所以，加权和在 (3, 0) 和 (0, 2) 处为零。从第一个点到第二个点，要向左走 3，向上走 2。加权和因 $x_1$ 减少 6，又因 $x_2$ 增加 6。把这段位移减半或加倍，增减同样恰好抵消。因此，所有使加权和为零的点都沿同一个方向排列：它们构成一条直线。</translation>
    </message>
    <message>
        <source>Draw that line.</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>画出这条直线。</translation>
    </message>
    <message>
        <source>You have just found two of its points: one on each axis.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>你刚才已经找到了它的两个点，每条坐标轴上各一个。</translation>
    </message>
    <message>
        <source>Shade the side on which the neuron answers 1.</source>
        <extracomment>neuron, the-line: prompt</extracomment>
        <translation>给神经元回答 1 的那一侧涂上底色。</translation>
    </message>
    <message>
        <source>Try the origin. There the sum is just the bias.</source>
        <extracomment>neuron, the-line: hint</extracomment>
        <translation>用原点试一试。那里的加权和就等于偏置。</translation>
    </message>
    <message>
        <source>[Blue]{.screen}[Grey]{.paper} is where the neuron answers 1, and [orange]{.screen}[white]{.paper} where it answers 0. The line is its [decision boundary](term:decision-boundary). One test point is enough to tell its sides apart, since the sum cannot change its sign without crossing the line.</source>
        <extracomment>neuron, the-line: text after the task</extracomment>
        <translation>[蓝色]{.screen}[灰色]{.paper}是神经元回答 1 的区域，[橙色]{.screen}[白色]{.paper}是回答 0 的区域。这条直线就是它的[决策边界](term:decision-boundary)。只要试一个点就能分清两侧，因为不越过直线，加权和就不会变号。</translation>
    </message>
    <message>
        <source>The weights as an arrow</source>
        <extracomment>neuron, arrow: title</extracomment>
        <translation>把权重看作箭头</translation>
    </message>
    <message>
        <source>Here is the same neuron, with $z = -6 + 2 x_1 + 3 x_2$. The arrow shows its two weights as a direction, the *weight vector* $\mathbf{w} = (2, 3)$: 2 to the right and 3 up.

Suppose that you stand on the line, and move.
</source>
        <extracomment>neuron, arrow: text</extracomment>
        <translation>这还是刚才的神经元，$z = -6 + 2 x_1 + 3 x_2$。箭头把它的两个权重表示成一个方向，即“权重向量” $\mathbf{w} = (2, 3)$：向右 2，向上 3。

假设你站在直线上，然后开始移动。
</translation>
    </message>
    <message>
        <source>By how much does the sum change if you move by (2,&#xa0;3)? And if you move by (3,&#xa0;−2)?</source>
        <extracomment>neuron, arrow: prompt</extracomment>
        <translation>如果位移是 (2, 3)，加权和会变化多少？如果位移是 (3, −2) 呢？</translation>
    </message>
    <message>
        <source>first</source>
        <extracomment>neuron, arrow: label of a blank</extracomment>
        <translation>第一种</translation>
    </message>
    <message>
        <source>Multiply each part of the move by its weight, and add.</source>
        <extracomment>neuron, arrow: feedback on the blank</extracomment>
        <translation>把位移的每个分量乘以相应的权重，再相加。</translation>
    </message>
    <message>
        <source>second</source>
        <extracomment>neuron, arrow: label of a blank</extracomment>
        <translation>第二种</translation>
    </message>
    <message>
        <source>The second part is negative, so it takes something away.</source>
        <extracomment>neuron, arrow: feedback on the blank</extracomment>
        <translation>第二个分量是负的，所以它会使加权和减少。</translation>
    </message>
    <message>
        <source>A move by $(s_1, s_2)$ changes the sum by $2 s_1 + 3 s_2$. The bias stays as it is.</source>
        <extracomment>neuron, arrow: hint</extracomment>
        <translation>位移 $(s_1, s_2)$ 使加权和变化 $2 s_1 + 3 s_2$。偏置保持不变。</translation>
    </message>
    <message>
        <source>What happens to the line if only the bias changes?</source>
        <extracomment>neuron, arrow: prompt</extracomment>
        <translation>如果只改变偏置，直线会怎样？</translation>
    </message>
    <message>
        <source>It turns about the origin.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>它会绕着原点转动。</translation>
    </message>
    <message>
        <source>Its direction comes from the weight vector, and that has not changed.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>直线的方向由权重向量决定，而权重向量没有变。</translation>
    </message>
    <message>
        <source>It slides without turning.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>它会平移而不转动。</translation>
    </message>
    <message>
        <source>The weights set its direction, and the bias its position.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>权重决定它的方向，偏置决定它的位置。</translation>
    </message>
    <message>
        <source>It stays where it is.</source>
        <extracomment>neuron, arrow: option</extracomment>
        <translation>它会留在原处不动。</translation>
    </message>
    <message>
        <source>The bias is part of $z$, so it changes where $z$ is zero.</source>
        <extracomment>neuron, arrow: feedback on the option</extracomment>
        <translation>偏置是 $z$ 的一部分，所以它会改变 $z$ 为零的位置。</translation>
    </message>
    <message>
        <source>[Try it: type another bias into the table. Then drag the line, or turn it by its handles, and watch the numbers follow. The sliders do the same: *Position* is the line’s distance from the origin.]{.screen}</source>
        <extracomment>neuron, arrow: text after the task</extracomment>
        <translation>[试一试：在表中输入另一个偏置。然后拖动直线，或用手柄转动它，看这些数怎样跟着变。滑块也有同样的作用：“位置”就是直线到原点的距离。]{.screen}</translation>
    </message>
    <message>
        <source>From a line to weights</source>
        <extracomment>neuron, read-a-line: title</extracomment>
        <translation>由直线求权重</translation>
    </message>
    <message>
        <source>Now go the other way: you see the line, and want the numbers behind it.

Every point of the line makes $b + w_1 x_1 + w_2 x_2$ zero. So each point that you read off gives you one equation. The points on the axes are the easiest, since one input is 0 there.
</source>
        <extracomment>neuron, read-a-line: text</extracomment>
        <translation>现在反过来：你看到了直线，想求出它背后的数。

直线上的每个点都使 $b + w_1 x_1 + w_2 x_2$ 等于零。所以每读出一个点，就得到一个方程。坐标轴上的点最方便，因为那里有一个输入是 0。
</translation>
    </message>
    <message>
        <source>This neuron has $w_1 = 3$. What are its other two numbers?</source>
        <extracomment>neuron, read-a-line: prompt</extracomment>
        <translation>已知这个神经元的 $w_1 = 3$。它的另外两个数是多少？</translation>
    </message>
    <message>
        <source>Use the point where the line crosses the horizontal axis.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>利用直线与横轴的交点。</translation>
    </message>
    <message>
        <source>Once you have $b$, use the point on the vertical axis.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>求出 $b$ 之后，再利用纵轴上的那个点。</translation>
    </message>
    <message>
        <source>The line crosses the axes at (−4,&#xa0;0) and (0,&#xa0;3).</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>直线与坐标轴交于 (−4, 0) 和 (0, 3)。</translation>
    </message>
    <message>
        <source>The first point gives $b + 3 \cdot (-4) = 0$.</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>由第一个点可得 $b + 3 \cdot (-4) = 0$。</translation>
    </message>
    <message>
        <source>Why did you need to be told one weight? The next question shows it.</source>
        <extracomment>neuron, read-a-line: text after the task</extracomment>
        <translation>为什么必须先告诉你一个权重呢？下一题会说明原因。</translation>
    </message>
    <message>
        <source>Another neuron has ten times each of these three numbers. Where does its line cross the horizontal axis?</source>
        <extracomment>neuron, read-a-line: prompt</extracomment>
        <translation>另一个神经元的三个数分别是这三个数的十倍。它的直线与横轴交于何处？</translation>
    </message>
    <message>
        <source>Ten times a sum is zero exactly where the sum itself is.</source>
        <extracomment>neuron, read-a-line: feedback on the blank</extracomment>
        <translation>加权和在哪里为零，它的十倍也恰好在哪里为零。</translation>
    </message>
    <message>
        <source>Write down its sum, and put in $x_2 = 0$.</source>
        <extracomment>neuron, read-a-line: hint</extracomment>
        <translation>写出它的加权和，再代入 $x_2 = 0$。</translation>
    </message>
    <message>
        <source>Scaling all three numbers leaves the line where it is, so many neurons share one line. A negative factor keeps the line too, but swaps its two sides.</source>
        <extracomment>neuron, read-a-line: text after the task</extracomment>
        <translation>把三个数按同一比例缩放，直线的位置不变，所以许多神经元共用同一条直线。乘以负数时直线也不变，但两侧会互换。</translation>
    </message>
    <message>
        <source>A *logic gate* answers a yes-or-no question about its inputs. AND asks: are both inputs 1?

Each row of its table is a point in the plane. A[ blue]{.screen} cross wants the answer 1, and [an orange]{.screen}[a]{.paper} dot wants 0. These are the two *classes*. The [shading is what the neuron answers, and a red]{.screen}[neuron answers 1 in the grey area, and a]{.paper} ring marks a point that it gets wrong.

Just now it has {correct} of 4 right.
</source>
        <extracomment>neuron, and: text</extracomment>
        <translation>“逻辑门”回答一个关于其输入的是非问题。AND 问的是：两个输入都是 1 吗？

表中的每一行都是平面上的一个点。[蓝色的]{.screen}叉要求回答 1，[橙色的]{.screen}圆点要求回答 0。这就是两个“类别”。[底色表示神经元的回答，红环]{.screen}[神经元在灰色区域回答 1，圆环]{.paper}标出它答错的点。

目前它答对了 4 行中的 {correct} 行。
</translation>
    </message>
    <message>
        <source>The cross is at the top right, so the arrow must point up and to the right. If the line is right but the colours are swapped, turn it round.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>叉在右上角，所以箭头必须指向右上方。如果直线的位置对了，颜色却反了，就把它转半圈。</translation>
    </message>
    <message>
        <source>With both weights 1, the inputs add up to 0, 1, 1 and 2. Which bias lifts only the 2 to zero or above?</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>两个权重都是 1 时，各行的输入之和是 0、1、1 和 2。偏置取多少，才能只让其中的 2 达到零或零以上？</translation>
    </message>
    <message>
        <source>Many lines do the job. One way to find numbers without a picture is to count: give each input the weight 1, so that the sum counts the inputs that are on. Then let the bias say how many you need.</source>
        <extracomment>neuron, and: text after the task</extracomment>
        <translation>许多直线都能做到。不看图也能找出这些数，办法之一是计数：把每个输入的权重都设为 1，加权和就数出了有几个输入为 1。再用偏置来规定需要几个。</translation>
    </message>
    <message>
        <source>A neuron has three inputs, each with the weight 1. Which whole-number bias makes it an AND of all three?</source>
        <extracomment>neuron, and: prompt</extracomment>
        <translation>一个神经元有三个输入，权重都是 1。偏置取哪个整数，它才是这三个输入的 AND？</translation>
    </message>
    <message>
        <source>Three inputs that are on must reach zero, and two must not.</source>
        <extracomment>neuron, and: feedback on the blank</extracomment>
        <translation>三个输入为 1 时，加权和必须达到零；只有两个时则不能达到。</translation>
    </message>
    <message>
        <source>A sum of exactly zero gives 1.</source>
        <extracomment>neuron, and: hint</extracomment>
        <translation>加权和恰好为零时，输出是 1。</translation>
    </message>
    <message>
        <source>OR asks: is at least one input 1?

This neuron starts as an AND gate. It says yes only when both inputs together overcome its bias, so it starts with rows 2 and 3 wrong.
</source>
        <extracomment>neuron, or: text</extracomment>
        <translation>OR 问的是：至少有一个输入是 1 吗？

这个神经元起初是一个 AND 门。只有两个输入合力克服了偏置，它才回答“是”，所以一开始第 2、3 行是错的。
</translation>
    </message>
    <message>
        <source>AND and OR weigh their inputs in the same way. They differ only in how much evidence they want, and that is the bias.</source>
        <extracomment>neuron, or: text after the task</extracomment>
        <translation>AND 和 OR 给输入加权的方式相同。区别只在于它们需要多少证据，而这正是由偏置决定的。</translation>
    </message>
    <message>
        <source>NAND means “not AND”. It answers 1 unless both inputs are 1.

This neuron starts as an AND gate again, and so has every single row wrong. That is closer to success than it sounds.
</source>
        <extracomment>neuron, nand: text</extracomment>
        <translation>NAND 的意思是“非 AND”。除非两个输入都是 1，否则它都回答 1。

这个神经元起初又是一个 AND 门，所以每一行都是错的。听起来很糟，其实离成功已经不远了。
</translation>
    </message>
    <message>
        <source>The line is in the right place, but its sides are the wrong way round.</source>
        <extracomment>neuron, nand: hint</extracomment>
        <translation>直线的位置是对的，只是两侧反了。</translation>
    </message>
    <message>
        <source>A negative weight makes its input count *against* the answer 1. Changing every sign turns the arrow round, and so gives the opposite of any gate, as long as no sum is exactly zero.</source>
        <extracomment>neuron, nand: text after the task</extracomment>
        <translation>负权重使它的输入成为“反对”回答 1 的理由。把所有的数都变号，箭头就会掉转方向；因此，只要没有哪个加权和恰好为零，任何门都能这样变成与它相反的门。</translation>
    </message>
    <message>
        <source>So far “no” was 0 and “yes” was 1. Many books write −1 and +1, as this [page]{.screen}[section]{.paper} and the next do. The limiter that goes with this *coding* is called *sign*: it gives 1 for a sum of zero or more, and otherwise −1. In either coding, we call the two values *low* and *high*.

This neuron starts with the weights that made an OR gate in 0/1 coding.
</source>
        <extracomment>neuron, two-codings: text</extracomment>
        <translation>到目前为止，“否”记作 0，“是”记作 1。许多书写成 −1 和 +1，[本页和下一页]{.screen}[本节和下一节]{.paper}也这样写。与这种“编码”配套的限幅器叫作 sign（符号函数）：加权和大于或等于零时输出 1，否则输出 −1。无论用哪种编码，我们都把这两个值称为“低”和“高”。

这个神经元的初始权重，就是在 0/1 编码下构成 OR 门的那一组。
</translation>
    </message>
    <message>
        <source>Row 2 is now (−1,&#xa0;1). With the starting weights, what are its sum and its output?</source>
        <extracomment>neuron, two-codings: prompt</extracomment>
        <translation>第 2 行现在是 (−1, 1)。用初始权重计算，它的加权和与输出各是多少？</translation>
    </message>
    <message>
        <source>A low input is no longer zero, so it counts too.</source>
        <extracomment>neuron, two-codings: feedback on the blank</extracomment>
        <translation>低输入不再是零，所以也要算进去。</translation>
    </message>
    <message>
        <source>*Sign* gives −1 for a negative sum.</source>
        <extracomment>neuron, two-codings: feedback on the blank</extracomment>
        <translation>加权和为负时，sign 输出 −1。</translation>
    </message>
    <message>
        <source>The bias is −0.5, and both weights are 1.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>偏置是 −0.5，两个权重都是 1。</translation>
    </message>
    <message>
        <source>A low input used to add nothing. Now it pulls the sum down, so weights made for one coding need not work in the other.</source>
        <extracomment>neuron, two-codings: text after the task</extracomment>
        <translation>原来，低输入对加权和毫无影响。现在它会把加权和拉低，所以为一种编码设计的权重，换一种编码就未必管用。</translation>
    </message>
    <message>
        <source>In rows 2 and 3 the inputs cancel, so the bias alone decides.</source>
        <extracomment>neuron, two-codings: hint</extracomment>
        <translation>在第 2、3 行中，两个输入相互抵消，所以结果只由偏置决定。</translation>
    </message>
    <message>
        <source>Real data has more than four points. It is [linearly separable](term:linear-separability) if some line has each class wholly on its own side. Those are exactly the problems that one neuron can solve.</source>
        <extracomment>neuron, separability: text</extracomment>
        <translation>真实的数据不止四个点。如果存在一条直线，使每个类别都完全位于各自的一侧，就称数据是[线性可分](term:linear-separability)的。单个神经元能解决的，恰好就是这类问题。</translation>
    </message>
    <message>
        <source>Turn the line until it runs through the gap, with blue on the crosses’ side.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>转动直线，让它从空隙中穿过，并使蓝色位于叉的一侧。</translation>
    </message>
    <message>
        <source>With targets of ±1 there is a short test. A row is on its own side when its sum has the sign of its target, and then their product is positive. So we need

$$t \cdot (b + \mathbf{w} \cdot \mathbf{x}) &gt; 0$$

for every row, so that no point lies on the line itself. Here $\mathbf{w} \cdot \mathbf{x}$ is short for $w_1 x_1 + w_2 x_2$, with one term for each input. With three inputs the boundary is a flat plane, and with more it is a [hyperplane](term:hyperplane). We cannot draw that, but the test still works.
</source>
        <extracomment>neuron, separability: text after the task</extracomment>
        <translation>目标值为 ±1 时，有一个简便的检验方法。如果某一行的加权和与目标值同号，这一行就位于自己的一侧，这时两者的乘积为正。所以我们要求

$$t \cdot (b + \mathbf{w} \cdot \mathbf{x}) &gt; 0$$

对每一行都成立，这样也就没有点落在直线上。这里 $\mathbf{w} \cdot \mathbf{x}$ 是 $w_1 x_1 + w_2 x_2$ 的简写，每个输入对应一项。有三个输入时，边界是一个平面；输入更多时，边界是[超平面](term:hyperplane)。超平面画不出来，但这个检验方法仍然适用。
</translation>
    </message>
    <message>
        <source>[With targets of ±1, a row is on its own side when the product of its target $t$ and its sum $z$ is positive. ]{.paper}A neuron has $b = 1$ and $\mathbf{w} = (2, -1, 3)$. A row has $\mathbf{x} = (1, 4, -2)$ and $t = -1$. What is the product?</source>
        <extracomment>neuron, separability: prompt</extracomment>
        <translation>[目标值为 ±1 时，如果一行的目标值 $t$ 与加权和 $z$ 的乘积为正，它就在自己的那一侧。]{.paper}一个神经元的 $b = 1$，$\mathbf{w} = (2, -1, 3)$。某一行的 $\mathbf{x} = (1, 4, -2)$，$t = -1$。这个乘积是多少？</translation>
    </message>
    <message>
        <source>Find the sum first, and then multiply it by the target.</source>
        <extracomment>neuron, separability: feedback on the blank</extracomment>
        <translation>先求加权和，再乘以目标值。</translation>
    </message>
    <message>
        <source>The sum has one term for each of the three inputs, and the bias.</source>
        <extracomment>neuron, separability: hint</extracomment>
        <translation>加权和中，三个输入各占一项，另外还有偏置。</translation>
    </message>
    <message>
        <source>It is positive, so that row is right.</source>
        <extracomment>neuron, separability: text after the task</extracomment>
        <translation>乘积为正，所以这一行是对的。</translation>
    </message>
    <message>
        <source>- A neuron computes $z = b + w_1 x_1 + w_2 x_2$, and a hard limiter turns $z$ into low or high.
- Its boundary is the line $z = 0$, which crosses the axes at $-b / w_1$ and $-b / w_2$.
- The weight vector is at right angles to the line, and points to the high side.
- One neuron can split any linearly separable data, and no other.
</source>
        <extracomment>neuron, recap: text</extracomment>
        <translation>- 神经元计算 $z = b + w_1 x_1 + w_2 x_2$，再由硬限幅器把 $z$ 变成低或高。
- 它的边界是直线 $z = 0$，与两条坐标轴分别交于 $-b / w_1$ 和 $-b / w_2$ 处。
- 权重向量与直线垂直，并指向高的一侧。
- 单个神经元能分开任何线性可分的数据，也只能分开这样的数据。
</translation>
    </message>
    <message>
        <source>Check yourself: draw the line of the neuron in the table.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>自测：画出表中神经元的直线。</translation>
    </message>
    <message>
        <source>Find where it crosses each axis.</source>
        <extracomment>neuron, recap: hint</extracomment>
        <translation>找出它与每条坐标轴的交点。</translation>
    </message>
    <message>
        <source>Shade its high side.</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>给高的一侧涂上底色。</translation>
    </message>
    <message>
        <source>Work out the sum at the origin.</source>
        <extracomment>neuron, recap: hint</extracomment>
        <translation>算出原点处的加权和。</translation>
    </message>
    <message>
        <source>Could a *step* neuron whose bias must stay 0 be an AND gate?</source>
        <extracomment>neuron, recap: prompt</extracomment>
        <translation>如果一个 step 神经元的偏置只能是 0，它能成为 AND 门吗？</translation>
    </message>
    <message>
        <source>Row (0,&#xa0;0) has nothing to weigh. Work out its sum and its output.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>(0, 0) 这一行没有什么可加权的。算一算它的加权和与输出。</translation>
    </message>
    <message>
        <source>No weight changes the sum of the row (0,&#xa0;0).</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>任何权重都改变不了 (0, 0) 这一行的加权和。</translation>
    </message>
    <message>
        <source>No: one row is always wrong.</source>
        <extracomment>neuron, recap: option</extracomment>
        <translation>不能：总有一行是错的。</translation>
    </message>
    <message>
        <source>Row (0,&#xa0;0) has the sum 0, and so gives 1. Only the bias can move the line off the origin.</source>
        <extracomment>neuron, recap: feedback on the option</extracomment>
        <translation>(0, 0) 这一行的加权和是 0，所以输出 1。只有偏置能让直线离开原点。</translation>
    </message>
    <message>
        <source>So far you have found the weights. Next, the neuron finds them itself.[ For more lines, go to [Practice](page:practice/line).]{.screen}</source>
        <extracomment>neuron, recap: text after the task</extracomment>
        <translation>到目前为止，权重都是你找出来的。接下来，神经元要自己去找。[想多画几条直线，请前往[练习](page:practice/line)。]{.screen}</translation>
    </message>
    <message>
        <source>**In this lesson** you will apply the first learning rule by hand, see why it helps, and learn when it must succeed.

A [perceptron](term:perceptron) is a neuron that learns. It looks at one row, guesses, and corrects its weights if the guess was wrong.

We are back in 0/1 coding. The row here has $\mathbf{x} = (2, 1)$ and the target $t = 1$.
</source>
        <extracomment>perceptron, the-rule: text</extracomment>
        <translation>**在本课中**，你将用第一条学习规则做手算，明白它为什么有用，并了解它在什么情况下必定成功。

[感知机](term:perceptron)是一种会学习的神经元。它看一行数据，做出猜测，如果猜错了，就纠正自己的权重。

我们回到 0/1 编码。这里这一行的 $\mathbf{x} = (2, 1)$，目标值 $t = 1$。
</translation>
    </message>
    <message>
        <source>What does it guess, with the weights in the table?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>用表中的权重，它会猜什么？</translation>
    </message>
    <message>
        <source>Add the bias and both products.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>把偏置和两个乘积加起来。</translation>
    </message>
    <message>
        <source>*Step* gives 1 for a sum of zero or more, and otherwise 0.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>加权和大于或等于零时，step 输出 1，否则输出 0。</translation>
    </message>
    <message>
        <source>Multiply each weight by its input, and add the bias.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>把每个权重乘以它的输入，再加上偏置。</translation>
    </message>
    <message>
        <source>The sum is too low. Raising a weight helps if its input is positive, and helps more if that input is large. So each weight moves in proportion to its own input $x$:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$

The *error* $t - y$ gives the direction: 1 for too low, −1 for too high. The [learning rate](term:learning-rate) sets the size of the step. The bias is a weight whose input is always 1.
</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>加权和太低了。如果输入为正，增大相应的权重就有帮助；输入越大，帮助也越大。所以每个权重的变化都与它自己的输入 $x$ 成正比：

$$\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$$

“误差” $t - y$ 给出方向：太低时为 1，太高时为 −1。[学习率](term:learning-rate)决定步子的大小。偏置可以看作输入恒为 1 的权重。
</translation>
    </message>
    <message>
        <source>[Each weight learns from its own input $x$ by this rule: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. The bias’s input is 1. ]{.paper}The rate is 0.5. What are the three numbers after this row?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>[每个权重都根据自己的输入 $x$ 来学习，规则是 $\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$。偏置的输入是 1。]{.paper}学习率是 0.5。处理完这一行后，三个数各是多少？</translation>
    </message>
    <message>
        <source>The error is 1, and the three inputs are 1, 2 and 1.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>误差是 1，三个输入分别是 1、2 和 1。</translation>
    </message>
    <message>
        <source>[Press **Guess** and then **Update**. ]{.screen}The update adds a piece of the point’s own position to the weight vector, so the arrow turns towards the point.[ The colours and the tag still show the guess. The solid line is the new one, with ticks on its high side.]{.screen}</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>[先按**猜测**，再按**更新**。]{.screen}更新把这个点的位置向量按一定比例加到权重向量上，所以箭头会转向这个点。[底色和标签显示的仍是刚才的猜测。实线是新的直线，高的一侧画有短线。]{.screen}</translation>
    </message>
    <message>
        <source>Work out this row’s sum with the new weights. By how much has it risen?</source>
        <extracomment>perceptron, the-rule: prompt</extracomment>
        <translation>用新权重算出这一行的加权和。它增加了多少？</translation>
    </message>
    <message>
        <source>rise</source>
        <extracomment>perceptron, the-rule: label of a blank</extracomment>
        <translation>增加量</translation>
    </message>
    <message>
        <source>Take the old sum, −1.75, from the new one.</source>
        <extracomment>perceptron, the-rule: feedback on the blank</extracomment>
        <translation>用新的加权和减去旧的加权和 −1.75。</translation>
    </message>
    <message>
        <source>The new weights are −0.5, 0.5 and 0.75.</source>
        <extracomment>perceptron, the-rule: hint</extracomment>
        <translation>新权重是 −0.5、0.5 和 0.75。</translation>
    </message>
    <message>
        <source>That is no accident. Each weight grew by 0.5 times its input, and is then multiplied by that input again. So the sum always changes by

$$\text{rate} \cdot (t - y) \cdot (1 + x_1^2 + x_2^2)$$

The last bracket is the squared length of $(1, x_1, x_2)$, and is always positive. So **an update always moves its own row’s sum the right way**.
</source>
        <extracomment>perceptron, the-rule: text after the task</extracomment>
        <translation>这并非巧合。每个权重都增加了其输入的 0.5 倍，随后又要再乘一次这个输入。所以加权和的变化量总是

$$\text{学习率} \cdot (t - y) \cdot (1 + x_1^2 + x_2^2)$$

最后一个括号是 $(1, x_1, x_2)$ 的长度的平方，总是正的。所以，**更新总会使本行的加权和朝正确的方向变化**。
</translation>
    </message>
    <message>
        <source>Here is another row, and this time its target is 0. The steps are laid out as you would write them on paper, and the first two are done for you.

[Type each of the others, and press Enter.]{.screen}[Fill in the others.]{.paper} The arrow ← means “becomes”.
</source>
        <extracomment>perceptron, by-hand: text</extracomment>
        <translation>这是另一行，这次的目标值是 0。各个步骤按你在纸上演算的样子列出，前两步已经替你做好了。

[请逐一输入其余各步的结果，并按 Enter 键。]{.screen}[请填写其余各步。]{.paper}箭头 ← 表示“变为”。
</translation>
    </message>
    <message>
        <source>Finish the update.</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>完成这次更新。</translation>
    </message>
    <message>
        <source>When the guess is too high, the error is −1, and the arrow turns *away* from the point.[ Press **Another one** until this feels easy.]{.screen}</source>
        <extracomment>perceptron, by-hand: text after the task</extracomment>
        <translation>猜得太高时，误差是 −1，箭头会转向“背离”这个点的方向。[按**再来一题**多练几次，直到觉得轻松为止。]{.screen}</translation>
    </message>
    <message>
        <source>What does the rule do after a guess that is right?</source>
        <extracomment>perceptron, by-hand: prompt</extracomment>
        <translation>猜对之后，这条规则会做什么？</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>它不会做出任何改动。</translation>
    </message>
    <message>
        <source>Then $t - y = 0$, so nothing is added. The perceptron learns from its mistakes alone.</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>这时 $t - y = 0$，所以什么也不加。感知机只从错误中学习。</translation>
    </message>
    <message>
        <source>It strengthens the weights that helped.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>它会加强有功的权重。</translation>
    </message>
    <message>
        <source>Work out $t - y$ for a right guess, and put it into the rule.</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>算出猜对时的 $t - y$，再代入规则。</translation>
    </message>
    <message>
        <source>It changes only the bias.</source>
        <extracomment>perceptron, by-hand: option</extracomment>
        <translation>它只会改动偏置一项。</translation>
    </message>
    <message>
        <source>The bias’s change is multiplied by $t - y$ too. What is that for a right guess?</source>
        <extracomment>perceptron, by-hand: feedback on the option</extracomment>
        <translation>偏置的变化量也要乘以 $t - y$。猜对时，这个值是多少？</translation>
    </message>
    <message>
        <source>A whole table by hand</source>
        <extracomment>perceptron, epoch: title</extracomment>
        <translation>手算整张表</translation>
    </message>
    <message>
        <source>With several rows, the perceptron takes them in turn. **Each row uses the weights that the row before it left.** One pass through all the rows is an [epoch](term:epoch).

This table is AND, and row 1 is worked for you. The [panels keep the starting weights until you run it.]{.screen}[figures show the starting weights.]{.paper}
</source>
        <extracomment>perceptron, epoch: text</extracomment>
        <translation>有多行数据时，感知机会依次处理。**每一行用的都是上一行留下的权重**。把所有行过一遍，称为一[轮](term:epoch)。

这张表是 AND，第 1 行已经替你算好了。[在你运行之前，各面板显示的仍是初始权重。]{.screen}[图中显示的是初始权重。]{.paper}
</translation>
    </message>
    <message>
        <source>Fill in the rest of the epoch.</source>
        <extracomment>perceptron, epoch: prompt</extracomment>
        <translation>填完这一轮余下的部分。</translation>
    </message>
    <message>
        <source>[Press **Row** four times, and compare the program’s *trace* with yours.]{.screen}

The epoch ends with the bias 0, so row 1 would be wrong again[, as one more press shows]{.screen}: the update for row 4 has spoilt it. An update helps its own row, but promises nothing to the others. That is why one epoch is seldom enough.
</source>
        <extracomment>perceptron, epoch: text after the task</extracomment>
        <translation>[按四次**单行**，把程序的“更新记录”与你算的比较一下。]{.screen}

这一轮结束时偏置为 0，所以第 1 行又会出错[，再按一次就能看到]{.screen}：第 4 行的更新把它弄错了。一次更新对本行有帮助，对其他行却不作任何保证。所以只训练一轮往往不够。
</translation>
    </message>
    <message>
        <source>Epoch after epoch</source>
        <extracomment>perceptron, and: title</extracomment>
        <translation>一轮又一轮</translation>
    </message>
    <message>
        <source>[Now let the program do the arithmetic. It]{.screen}[This perceptron]{.paper} learns AND from zero weights, at the rate 0.1.[ The bars count the mistakes of each epoch.]{.screen}

[Press **Epoch** again and again, and watch for the moment when the line stops moving.]{.screen}[It makes mistakes in each of its first four epochs, and then has $b = -0.2$, $w_1 = 0.2$ and $w_2 = 0.2$.]{.paper}
</source>
        <extracomment>perceptron, and: text</extracomment>
        <translation>[现在把计算交给程序。它]{.screen}[这个感知机]{.paper}从全零权重开始学习 AND，学习率为 0.1。[柱条表示每一轮的出错次数。]{.screen}

[反复按**单轮**，留意直线在什么时候不再移动。]{.screen}[前四轮它每一轮都会出错，四轮之后 $b = -0.2$，$w_1 = 0.2$，$w_2 = 0.2$。]{.paper}
</translation>
    </message>
    <message>
        <source>[Go on by hand from epoch 5. ]{.paper}Which is the first epoch with no mistake? How many mistakes will epoch 100 have?</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>[从第 5 轮起继续手算。]{.paper}第一次完全不出错是在第几轮？第 100 轮会出错几次？</translation>
    </message>
    <message>
        <source>epoch</source>
        <extracomment>perceptron, and: label of a blank</extracomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Look for the first epoch that has no bar.</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>找出没有柱条的最早一轮。</translation>
    </message>
    <message>
        <source>mistakes</source>
        <extracomment>perceptron, and: label of a blank</extracomment>
        <translation>出错次数</translation>
    </message>
    <message>
        <source>Without a mistake, did any weight change? So what will the next epoch meet?</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>没有出错，权重会变吗？那么下一轮遇到的会是什么？</translation>
    </message>
    <message>
        <source>You do not need to run 100 epochs. Think about what an epoch without a mistake does to the weights.</source>
        <extracomment>perceptron, and: hint</extracomment>
        <translation>不必真的运行 100 轮。想一想，没有出错的一轮对权重有什么影响。</translation>
    </message>
    <message>
        <source>An epoch without a mistake changes no weight. So the next one meets the same rows with the same weights, and has no mistake either. We say that the perceptron has *converged*.</source>
        <extracomment>perceptron, and: text after the task</extracomment>
        <translation>没有出错的一轮不会改变任何权重。于是下一轮用同样的权重处理同样的行，同样不会出错。这时我们说感知机已经“收敛”。</translation>
    </message>
    <message>
        <source>It ends with $b = -0.3$, $w_1 = 0.2$ and $w_2 = 0.1$. What is the sum for row 4, (1,&#xa0;1)?</source>
        <extracomment>perceptron, and: prompt</extracomment>
        <translation>最后得到 $b = -0.3$，$w_1 = 0.2$，$w_2 = 0.1$。第 4 行 (1, 1) 的加权和是多少？</translation>
    </message>
    <message>
        <source>Both inputs are 1, so add all three numbers.</source>
        <extracomment>perceptron, and: feedback on the blank</extracomment>
        <translation>两个输入都是 1，所以把三个数全加起来即可。</translation>
    </message>
    <message>
        <source>Add the three numbers.</source>
        <extracomment>perceptron, and: hint</extracomment>
        <translation>把三个数相加。</translation>
    </message>
    <message>
        <source>The line runs right through that point, which counts as high only because *step* gives 1 at zero. The rule stops as soon as every row is right, however narrowly.</source>
        <extracomment>perceptron, and: text after the task</extracomment>
        <translation>直线正好穿过这个点；它之所以算作高，只是因为 step 在零处输出 1。只要每一行都对了，哪怕再勉强，规则也会立即停下。</translation>
    </message>
    <message>
        <source>These two perceptrons learn AND from zero weights. One has the rate 1, and the other the rate 10, so its steps are ten times as long.</source>
        <extracomment>perceptron, rate: text</extracomment>
        <translation>这两个感知机都从全零权重开始学习 AND。一个的学习率是 1；另一个是 10，所以步长是前者的十倍。</translation>
    </message>
    <message>
        <source>It converges in fewer epochs.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>它收敛所需的轮数更少。</translation>
    </message>
    <message>
        <source>Play them, and compare their bars.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>把两个都播放一遍，比较它们的柱条。</translation>
    </message>
    <message>
        <source>It makes the same mistakes.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>它犯的错误完全相同。</translation>
    </message>
    <message>
        <source>[Play them: the bars]{.screen}[The mistakes]{.paper} and the lines agree, and only the weights’ size differs.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>[播放看看：柱条]{.screen}[出错次数]{.paper}和直线都一样，只有权重的大小不同。</translation>
    </message>
    <message>
        <source>It overshoots, and never converges.</source>
        <extracomment>perceptron, rate: option</extracomment>
        <translation>它会冲过头，永不收敛。</translation>
    </message>
    <message>
        <source>Play them, and watch the bars reach zero.</source>
        <extracomment>perceptron, rate: feedback on the option</extracomment>
        <translation>播放看看，留意柱条降到零。</translation>
    </message>
    <message>
        <source>From zero, the weights are nothing but a sum of updates. So ten times the rate gives ten times each weight, and you know that scaling all three numbers keeps the line.

Many books use this freedom to write the rule more briefly. With targets of ±1, they add $\text{rate} \cdot t \cdot x$ after a mistake.
</source>
        <extracomment>perceptron, rate: text after the task</extracomment>
        <translation>从零开始时，权重不过是历次更新的总和。所以学习率变为十倍，每个权重也变为十倍；而你已经知道，三个数按同一比例缩放，直线不变。

许多书利用这一点，把规则写得更简短：目标值取 ±1，每次出错后加上 $\text{学习率} \cdot t \cdot x$。
</translation>
    </message>
    <message>
        <source>[With targets of ±1, many books write the rule in another form: after a mistake, they add $\text{rate} \cdot t \cdot x$. ]{.paper}Which rate does that form need, to take the same steps as ours does at the rate 0.5?</source>
        <extracomment>perceptron, rate: prompt</extracomment>
        <translation>[目标值为 ±1 时，许多书采用另一种写法：出错之后加上 $\text{学习率} \cdot t \cdot x$。]{.paper}那种写法要用多大的学习率，步子才与我们的规则在学习率为 0.5 时相同？</translation>
    </message>
    <message>
        <source>rate</source>
        <extracomment>perceptron, rate: label of a blank</extracomment>
        <translation>学习率</translation>
    </message>
    <message>
        <source>After a mistake $y = -t$. What is $t - y$ then?</source>
        <extracomment>perceptron, rate: feedback on the blank</extracomment>
        <translation>出错时 $y = -t$。这时 $t - y$ 是多少？</translation>
    </message>
    <message>
        <source>Try $t = 1$ and $y = -1$ in both forms.</source>
        <extracomment>perceptron, rate: hint</extracomment>
        <translation>把 $t = 1$ 和 $y = -1$ 代入两种写法试试。</translation>
    </message>
    <message>
        <source>Forty points</source>
        <extracomment>perceptron, clouds: title</extracomment>
        <translation>四十个点</translation>
    </message>
    <message>
        <source>Here are [the two clouds that you split by hand]{.screen}[two clouds that a line can split]{.paper}. From here on we use −1/+1 coding, so the error of a wrong guess is 2 or −2.

The perceptron has no plan, and never sees more than one point at a time. Each correction may spoil other points.
</source>
        <extracomment>perceptron, clouds: text</extracomment>
        <translation>[这就是你曾亲手分开的那两簇点]{.screen}[这是两簇能用一条直线分开的点]{.paper}。从这里起我们使用 −1/+1 编码，所以猜错时的误差是 2 或 −2。

感知机没有任何计划，每次也只能看到一个点。每一次纠正都可能把别的点弄错。
</translation>
    </message>
    <message>
        <source>[The *convergence theorem* says that on such data the perceptron makes only a finite number of mistakes. ]{.paper}If it is run from many different starts, what happens?</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>[“收敛定理”指出，在这样的数据上，感知机只会出错有限次。]{.paper}如果从许多不同的起点运行它，结果会怎样？</translation>
    </message>
    <message>
        <source>Some starts never find a line.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>有些起点永远找不到直线。</translation>
    </message>
    <message>
        <source>That does happen to larger networks, but not here. Try the dice as often as you like.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>更大的网络确实会这样，但这里不会。你可以用骰子随意多试几次。</translation>
    </message>
    <message>
        <source>All of them end on the same, best line.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>全都停在同一条最佳直线上。</translation>
    </message>
    <message>
        <source>It stops at the first line that works, and that depends on where it began.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>它一找到可行的直线就停下，而找到哪一条取决于起点。</translation>
    </message>
    <message>
        <source>Each ends on some line that works.</source>
        <extracomment>perceptron, clouds: option</extracomment>
        <translation>各自停在某条可行的直线上。</translation>
    </message>
    <message>
        <source>Every start succeeds, but the lines differ.</source>
        <extracomment>perceptron, clouds: feedback on the option</extracomment>
        <translation>每个起点都会成功，但得到的直线各不相同。</translation>
    </message>
    <message>
        <source>**The convergence theorem.** If the data is linearly separable, the perceptron rule makes only a finite number of mistakes, from any start.

It promises *a* separating line, not the best one.[ The dice gives another start. If you step by rows, the latest attempts stay in view as faint lines.]{.screen}
</source>
        <extracomment>perceptron, clouds: text after the task</extracomment>
        <translation>**收敛定理**：如果数据线性可分，那么无论从哪个起点出发，感知机规则都只会出错有限次。

它保证的是找到“某一条”能分开数据的直线，而不是最好的那一条。[按骰子可以换一个起点。如果逐行运行，最近的几次尝试会以淡色直线留在图中。]{.screen}
</translation>
    </message>
    <message>
        <source>Put it to the test: play until the clouds are separated.</source>
        <extracomment>perceptron, clouds: prompt</extracomment>
        <translation>来检验一下：一直播放到两簇点被分开。</translation>
    </message>
    <message>
        <source>Press **Play**.</source>
        <extracomment>perceptron, clouds: hint</extracomment>
        <translation>按**播放**。</translation>
    </message>
    <message>
        <source>Optional: why it must stop</source>
        <extracomment>perceptron, bound: title</extracomment>
        <translation>选学：它为什么必定会停</translation>
    </message>
    <message>
        <source>[Play both tabs. Once a line works, dashes mark the]{.screen}[A line that works leaves a]{.paper} clear strip on each side of it: its *margin*. The narrow gap leaves hardly any, and takes more mistakes.

Count the bias’s input too, so that a point is $(1, x_1, x_2)$. Let $R$ be the furthest point’s distance from the origin, and $\gamma$ the widest margin that any boundary has. From zero weights, **there are at most** $(R/\gamma)^2$ **mistakes**.

[On this tab]{.screen}[For the wide gap]{.paper} that bound is {bound}.[ Mistakes so far: {total-mistakes}.]{.screen}
</source>
        <extracomment>perceptron, bound: text</extracomment>
        <translation>[把两个标签页都播放一遍。一旦直线可行，虚线就会标出它两侧]{.screen}[可行的直线会在两侧留出]{.paper}没有点的空带，这就是它的“间隔”。窄空隙几乎留不出间隔，出错的次数也更多。

把偏置的输入也算上，一个点就是 $(1, x_1, x_2)$。设 $R$ 是最远的点到原点的距离，$\gamma$ 是所有边界中最宽的间隔。从全零权重开始，**出错次数至多为** $(R/\gamma)^2$。

[在这个标签页中]{.screen}[对于宽空隙]{.paper}，该上界是 {bound}。[目前的出错次数：{total-mistakes}。]{.screen}
</translation>
    </message>
    <message>
        <source>If the margin is halved and $R$ stays the same, by what is the bound multiplied?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>如果间隔减半而 $R$ 不变，上界会变为原来的几倍？</translation>
    </message>
    <message>
        <source>First see what happens to $R/\gamma$, and then square it.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>先看 $R/\gamma$ 怎样变化，再取平方。</translation>
    </message>
    <message>
        <source>Try $R = 2$, with $\gamma = 1$ and then with $\gamma = 0.5$.</source>
        <extracomment>perceptron, bound: hint</extracomment>
        <translation>取 $R = 2$，先用 $\gamma = 1$ 算一次，再用 $\gamma = 0.5$ 算一次。</translation>
    </message>
    <message>
        <source>A million points have $R = 3$ and $\gamma = 0.5$. How many mistakes can there be, at most?</source>
        <extracomment>perceptron, bound: prompt</extracomment>
        <translation>有一百万个点，$R = 3$，$\gamma = 0.5$。最多会出错多少次？</translation>
    </message>
    <message>
        <source>The number of points is not in the bound.</source>
        <extracomment>perceptron, bound: feedback on the blank</extracomment>
        <translation>上界中并不包含点的个数。</translation>
    </message>
    <message>
        <source>Divide, and then square.</source>
        <extracomment>perceptron, bound: hint</extracomment>
        <translation>先相除，再平方。</translation>
    </message>
    <message>
        <source>Real measurements are rarely so tidy. Here some crosses lie among the dots, and some dots among the crosses, so the theorem promises nothing.

The rule does not know that. It will go on correcting every mistake that it meets.
</source>
        <extracomment>perceptron, overlap: text</extracomment>
        <translation>真实的测量数据很少这么整齐。这里有些叉混在圆点中间，也有些圆点混在叉中间，所以定理不作任何保证。

规则并不知道这一点。它仍会不断纠正遇到的每一个错误。
</translation>
    </message>
    <message>
        <source>[Press **Play**, and watch the bars.]{.screen}</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>[按**播放**，观察柱条。]{.screen}</translation>
    </message>
    <message>
        <source>Even the best line has mistakes here. What does the rule do after each?</source>
        <extracomment>perceptron, overlap: feedback on the option</extracomment>
        <translation>在这里，即使最好的直线也会出错。每次出错后，规则会做什么？</translation>
    </message>
    <message>
        <source>The line rests only after an epoch without a mistake, and such an epoch would prove the data separable. On other data, every epoch has a mistake, and every mistake moves the weights. So the last line need not even be a good one.</source>
        <extracomment>perceptron, overlap: text after the task</extracomment>
        <translation>只有经过没有出错的一轮，直线才会停下，而这样的一轮本身就证明数据是可分的。对于不可分的数据，每一轮都会出错，每次出错都会改变权重。所以最后得到的直线甚至未必是一条好直线。</translation>
    </message>
    <message>
        <source>- For each row in turn, $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. The bias’s input is 1.
- On separable data this converges, and on other data it never does.
- From zero weights, the rate only scales the result.
</source>
        <extracomment>perceptron, recap: text</extracomment>
        <translation>- 依次对每一行计算 $\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$。偏置的输入是 1。
- 数据可分时，这个过程会收敛；否则永远不会收敛。
- 从全零权重开始时，学习率只会按比例缩放结果。
</translation>
    </message>
    <message>
        <source>Check yourself: work through these three rows alone. This neuron uses *sign*.</source>
        <extracomment>perceptron, recap: prompt</extracomment>
        <translation>自测：独立算完这三行。这个神经元使用 sign。</translation>
    </message>
    <message>
        <source>[[Practice](page:practice/perceptron) has more epochs to trace. ]{.screen}Next comes a table of just four rows that defeats the perceptron.</source>
        <extracomment>perceptron, recap: text after the task</extracomment>
        <translation>[[练习](page:practice/perceptron)中还有更多整轮的手算题。]{.screen}接下来是一张只有四行的表，它却能难倒感知机。</translation>
    </message>
    <message>
        <source>**In this lesson** you will [watch a perceptron fail]{.screen}[follow a perceptron as it fails]{.paper}, find out why it never stops, and prove that it must fail.

A lamp on a staircase has two switches, and is on when *exactly one* of them is up. This is XOR, “exclusive or”:

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

Read ∧ as “and”, ∨ as “or” and ¬ as “not”. Up is 1. For down we write −1 and not 0, since an input of 0 would leave its weight out of an update.
</source>
        <extracomment>xor-fails, xor: text</extracomment>
        <translation>**在本课中**，你将[看到感知机失败]{.screen}[跟踪感知机失败的过程]{.paper}，弄清它为什么停不下来，并证明它必定失败。

楼梯上的一盏灯有两个开关，“恰有一个”开关朝上时灯才亮。这就是 XOR，即“异或”：

$$(x_1 \land \neg x_2) \lor (\neg x_1 \land x_2)$$

∧ 读作“与”，∨ 读作“或”，¬ 读作“非”。朝上记作 1。朝下记作 −1 而不是 0，因为输入为 0 时，它的权重就不会参与更新。
</translation>
    </message>
    <message>
        <source>Rows 2 and 3, where the inputs differ.</source>
        <extracomment>xor-fails, xor: option</extracomment>
        <translation>第 2、3 行，即输入不同的行。</translation>
    </message>
    <message>
        <source>OR accepts two high inputs, and XOR does not.</source>
        <extracomment>xor-fails, xor: feedback on the option</extracomment>
        <translation>两个输入都为高时，OR 接受，XOR 却不接受。</translation>
    </message>
    <message>
        <source>That one row changes the picture. With OR, the only dot sat alone in a corner. Now each class takes one diagonal of the square.</source>
        <extracomment>xor-fails, xor: text after the task</extracomment>
        <translation>这一行之差就改变了整幅图。在 OR 中，唯一的圆点独自待在一个角上。现在，两个类别各占正方形的一条对角线。</translation>
    </message>
    <message>
        <source>For AND, OR and NAND, one line was enough. Now try it for XOR.

[Drag the line to slide it, drag one of its handles to turn it, or use the two sliders.]{.screen}[Sketch some lines in the plane.]{.paper} You want both crosses [in the blue]{.screen}[on the high side]{.paper}, and both dots [in the orange]{.screen}[on the low side]{.paper}.

[Your score is {correct} of 4.]{.screen}
</source>
        <extracomment>xor-fails, draw-it: text</extracomment>
        <translation>对于 AND、OR 和 NAND，一条直线就够了。现在试试 XOR。

[拖动直线可以平移它，拖动手柄可以转动它，也可以使用两个滑块。]{.screen}[在平面上试着画几条直线。]{.paper}目标是让两个叉都在[蓝色区域]{.screen}[高的一侧]{.paper}，两个圆点都在[橙色区域]{.screen}[低的一侧]{.paper}。

[你的得分是 {correct} 分，满分 4 分。]{.screen}
</translation>
    </message>
    <message>
        <source>[It starts with 2 of 4. Do better than that.]{.screen}[The line in the figure gets 2 of 4 rows right. Find weights that do better.]{.paper}</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>[一开始 4 个点中对了 2 个。试着做得更好。]{.screen}[图中的直线答对了 4 行中的 2 行。找出一组更好的权重。]{.paper}</translation>
    </message>
    <message>
        <source>This line cuts off one dot. The other is left among the crosses.</source>
        <extracomment>xor-fails, draw-it: solution</extracomment>
        <translation>这条直线切出了一个圆点。另一个圆点仍和叉在一起。</translation>
    </message>
    <message>
        <source>Go on trying. What is the best score that you can reach?</source>
        <extracomment>xor-fails, draw-it: prompt</extracomment>
        <translation>继续尝试。你最高能得几分？</translation>
    </message>
    <message>
        <source>Turn the line all the way round, and watch the score.</source>
        <extracomment>xor-fails, draw-it: feedback on the blank</extracomment>
        <translation>把直线转一整圈，留意得分。</translation>
    </message>
    <message>
        <source>Watch what happens to the other points as you mend the last one.</source>
        <extracomment>xor-fails, draw-it: hint</extracomment>
        <translation>在纠正最后一个点时，看看其他点会怎样。</translation>
    </message>
    <message>
        <source>Whichever point you gain, you lose another. But failing to find a line does not show that there is none. Perhaps the perceptron, which never tires, can do better.</source>
        <extracomment>xor-fails, draw-it: text after the task</extracomment>
        <translation>无论你争取到哪个点，都会失去另一个。不过，找不到直线并不说明它不存在。也许不知疲倦的感知机能做得更好。</translation>
    </message>
    <message>
        <source>The perceptron starts from zero weights, with the rate 0.5. In this lesson **a sum of zero counts as low**, as the limiter’s graph shows.

With zero weights every sum is 0, so it guesses −1. For row 1 that happens to be right, and nothing changes.
</source>
        <extracomment>xor-fails, row-by-row: text</extracomment>
        <translation>感知机从全零权重开始，学习率为 0.5。在本课中，**加权和为零算作低**，如限幅器的图像所示。

权重全为零时，每个加权和都是 0，所以它猜 −1。对第 1 行来说，这恰好是对的，于是什么都不变。
</translation>
    </message>
    <message>
        <source>[The rule is: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$. ]{.paper}Row 2 has $x = (-1, 1)$ and $t = 1$. What will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>[规则是 $\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$。]{.paper}第 2 行的 $x = (-1, 1)$，$t = 1$。处理完这一行后，权重是多少？</translation>
    </message>
    <message>
        <source>The guess is −1 again, so $t - y = 2$.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>猜测仍是 −1，所以 $t - y = 2$。</translation>
    </message>
    <message>
        <source>Add $0.5 \cdot 2$ times each input. The bias’s input is 1.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>分别加上各输入的 $0.5 \cdot 2$ 倍。偏置的输入是 1。</translation>
    </message>
    <message>
        <source>[Now step through those two rows. Each has two beats. **Guess** judges the row with the old weights, and tags it with the verdict. **Update** corrects them: the new line is green, with ticks on its high side, and any old one stays behind, dashed. The colours keep showing the guess.]{.screen}</source>
        <extracomment>xor-fails, row-by-row: text after the task</extracomment>
        <translation>[现在逐步运行这两行。每一行分两拍。**猜测**用旧权重判断这一行，并用标签标出结果。**更新**纠正权重：新直线是绿色的，高的一侧画有短线；如果有旧直线，它会以虚线留在原处。底色显示的仍是刚才的猜测。]{.screen}</translation>
    </message>
    <message>
        <source>[Before you step on: row]{.screen}[Row]{.paper} 3 has $x = (1, -1)$ and $t = 1$. What will the weights be after it?</source>
        <extracomment>xor-fails, row-by-row: prompt</extracomment>
        <translation>[先别急着往下运行：]{.screen}第 3 行的 $x = (1, -1)$，$t = 1$。处理完这一行后，权重是多少？</translation>
    </message>
    <message>
        <source>Start from the weights that row 2 left, and find the guess first.</source>
        <extracomment>xor-fails, row-by-row: hint</extracomment>
        <translation>从第 2 行留下的权重出发，先求出猜测。</translation>
    </message>
    <message>
        <source>[Step there, and you get]{.screen}[There is]{.paper} no new line. Both weights are 0, so the sum is the bias everywhere, and every point gets the same answer. That happens after every second row.

Rows 2 and 3 have opposite inputs and the same target, so their changes to the weights cancel.[ Step on, and see what rows 4 and 1 do to the bias.]{.screen}
</source>
        <extracomment>xor-fails, row-by-row: text after the task</extracomment>
        <translation>[运行到那里，你会发现]{.screen}[这时]{.paper}没有新的直线。两个权重都是 0，所以加权和处处等于偏置，每个点得到的回答都相同。每处理两行，就会出现一次这种情况。

第 2、3 行的输入相反而目标值相同，所以它们对权重的改变相互抵消。[继续运行，看看第 4 行和第 1 行对偏置有什么影响。]{.screen}
</translation>
    </message>
    <message>
        <source>Is it getting anywhere?[ The trace writes a line for each row, and ends it with the weights after that row. The faint lines in the plane are the latest attempts.]{.screen}

[Press **Row** again and again, and keep an eye on the weights.]{.screen}[Go on by hand with the same perceptron, and note $(b, w_1, w_2)$ after each row. After row 4, the next epoch begins with row 1.]{.paper}
</source>
        <extracomment>xor-fails, epoch-by-epoch: text</extracomment>
        <translation>它有进展吗？[每处理一行数据，更新记录就增加一条，末尾是处理完这一行后的权重。平面上的淡色直线是最近的几次尝试。]{.screen}

[反复按**单行**，留意权重。]{.screen}[继续手算同一个感知机，每处理完一行就记下 $(b, w_1, w_2)$。第 4 行之后，下一轮从第 1 行开始。]{.paper}
</translation>
    </message>
    <message>
        <source>Row 2 of epoch 1 leaves the weights (1,&#xa0;−1,&#xa0;1). How many rows later do they come back?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>第 1 轮的第 2 行留下的权重是 (1, −1, 1)。再过几行，这组权重会重新出现？</translation>
    </message>
    <message>
        <source>rows</source>
        <extracomment>xor-fails, epoch-by-epoch: label of a blank</extracomment>
        <translation>行数</translation>
    </message>
    <message>
        <source>Count the lines of the trace from one (1,&#xa0;−1,&#xa0;1) to the next.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>在更新记录中数一数，从一个 (1, −1, 1) 到下一个要经过几行。</translation>
    </message>
    <message>
        <source>Step on until the last column shows (1,&#xa0;−1,&#xa0;1) again.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>继续运行，直到最后一列再次显示 (1, −1, 1)。</translation>
    </message>
    <message>
        <source>They come back at the same row of the table. The rule has no memory and no luck: the same weights and the same row give the same update. So all that followed must follow again, for ever. This is a *cycle*[, and from now on the program points it out]{.screen}.</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>这组权重在表的同一行重新出现了。规则既没有记忆，也不靠运气：同样的权重遇到同样的行，就得到同样的更新。所以此后发生过的一切都必定重演，永无休止。这就是“循环”[，从现在起，程序会把它指出来]{.screen}。</translation>
    </message>
    <message>
        <source>[Without running it: what]{.screen}[What]{.paper} are the weights at the end of epoch 1,000,000?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>[不运行程序，请回答：]{.screen}第 1,000,000 轮结束时，权重是多少？</translation>
    </message>
    <message>
        <source>Each epoch is one whole turn of the cycle.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>每一轮恰好是一个完整的循环。</translation>
    </message>
    <message>
        <source>Look at how epochs 1 and 2 end.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>看看第 1 轮和第 2 轮结束时的情况。</translation>
    </message>
    <message>
        <source>The cycle is four rows long, and so is an epoch.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>循环的长度是四行，一轮也是四行。</translation>
    </message>
    <message>
        <source>More epochs cannot help.[ Now press **Epoch** twice, and look at the bars.]{.screen} From epoch 2 on, all four rows are wrong. Can the weights really be that bad?</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>增加轮数无济于事。[现在按两次**单轮**，看看柱条。]{.screen}从第 2 轮起，四行全都错了。这些权重真有这么差吗？</translation>
    </message>
    <message>
        <source>Hold those end weights still, and test all four rows by hand. How many are right?</source>
        <extracomment>xor-fails, epoch-by-epoch: prompt</extracomment>
        <translation>把一轮结束时的那组权重固定下来，手算检验全部四行。有几行是对的？</translation>
    </message>
    <message>
        <source>Work out $1 - x_1 - x_2$ for each row, with no update in between.</source>
        <extracomment>xor-fails, epoch-by-epoch: feedback on the blank</extracomment>
        <translation>对每一行计算 $1 - x_1 - x_2$，中间不做更新。</translation>
    </message>
    <message>
        <source>The sum is $1 - x_1 - x_2$.</source>
        <extracomment>xor-fails, epoch-by-epoch: hint</extracomment>
        <translation>加权和是 $1 - x_1 - x_2$。</translation>
    </message>
    <message>
        <source>So there are two counts. *Held still*, these weights get 3 of 4. But they are never held still. Their one wrong row comes next, its update spoils the row after it, and so on round. Each row is wrong *when its turn comes*.

Other starts and rates end in cycles too.[ Try the dice and the slider.]{.screen}
</source>
        <extracomment>xor-fails, epoch-by-epoch: text after the task</extracomment>
        <translation>可见有两种计数方式。如果“固定不动”，这组权重能答对 4 行中的 3 行。可是它们从不固定。接下来轮到的正是唯一答错的那一行，它的更新又弄错了再下一行，如此周而复始。每一行都是“轮到它时”才错的。

换用别的起点和学习率，最终也会陷入循环。[用骰子和滑块试一试。]{.screen}
</translation>
    </message>
    <message>
        <source>A proof by picture</source>
        <extracomment>xor-fails, diagonals: title</extracomment>
        <translation>用图来证明</translation>
    </message>
    <message>
        <source>Is the rule at fault, or is there nothing for it to find? For the rest of this lesson **we switch to 0/1 coding**, which makes the algebra shorter. A sum of zero still counts as low.

If two points lie on one side of a straight line, then so does every point between them.
</source>
        <extracomment>xor-fails, diagonals: text</extracomment>
        <translation>是规则有问题，还是根本就没有解可找？在本课余下的部分，**我们改用 0/1 编码**，这样代数式更简短。加权和为零仍算作低。

如果两个点位于直线的同一侧，那么它们之间的每个点也都在这一侧。
</translation>
    </message>
    <message>
        <source>Mark a point that lies between the two crosses, and also between the two dots.</source>
        <extracomment>xor-fails, diagonals: prompt</extracomment>
        <translation>标出一个点，它既在两个叉之间，又在两个圆点之间。</translation>
    </message>
    <message>
        <source>Join the crosses in your mind, and then the dots.</source>
        <extracomment>xor-fails, diagonals: hint</extracomment>
        <translation>在心里把两个叉连起来，再把两个圆点连起来。</translation>
    </message>
    <message>
        <source>Suppose that some line got XOR right. This point is between the crosses, so it would be on the high side. It is also between the dots, so it would be on the low side. No point can be on both, so **there is no such line**. The next [page]{.screen}[section]{.paper} says the same in algebra.</source>
        <extracomment>xor-fails, diagonals: text after the task</extracomment>
        <translation>假设有一条直线能正确地分开 XOR。这个点在两个叉之间，所以它应在高的一侧。它又在两个圆点之间，所以它应在低的一侧。没有哪个点能同时位于两侧，因此**这样的直线不存在**。[下一页]{.screen}[下一节]{.paper}用代数说明同一个道理。</translation>
    </message>
    <message>
        <source>Four demands</source>
        <extracomment>xor-fails, proof: title</extracomment>
        <translation>四个要求</translation>
    </message>
    <message>
        <source>Put each row’s inputs into $b + w_1 x_1 + w_2 x_2$. A cross demands a sum above zero, and a dot one that is not. The table [lights]{.screen}[ticks]{.paper} each demand that the present weights meet.[ Move the line, and try to light all four.]{.screen}

Two inequalities that point the same way can be added.
</source>
        <extracomment>xor-fails, proof: text</extracomment>
        <translation>把每一行的输入代入 $b + w_1 x_1 + w_2 x_2$。叉要求加权和大于零，圆点要求加权和不大于零。当前权重满足哪个要求，表中就会[点亮哪一个]{.screen}[勾出哪一个]{.paper}。[移动直线，试着把四个都点亮。]{.screen}

两个同向的不等式可以相加。
</translation>
    </message>
    <message>
        <source>Pick two demands that, when added, give something above zero.</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>选出两个要求，使它们相加后得到一个大于零的量。</translation>
    </message>
    <message>
        <source>Row 1: $b \le 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>第 1 行：$b \le 0$</translation>
    </message>
    <message>
        <source>This one says that its sum is *not* above zero.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>这个要求说的是加权和“不”大于零。</translation>
    </message>
    <message>
        <source>Row 2: $b + w_2 &gt; 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>第 2 行：$b + w_2 &gt; 0$</translation>
    </message>
    <message>
        <source>The sum of row 2 must be above zero.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>第 2 行的加权和必须大于零。</translation>
    </message>
    <message>
        <source>Row 3: $b + w_1 &gt; 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>第 3 行：$b + w_1 &gt; 0$</translation>
    </message>
    <message>
        <source>That of row 3 must be too.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>第 3 行的加权和也必须大于零。</translation>
    </message>
    <message>
        <source>Row 4: $b + w_1 + w_2 \le 0$</source>
        <extracomment>xor-fails, proof: option</extracomment>
        <translation>第 4 行：$b + w_1 + w_2 \le 0$</translation>
    </message>
    <message>
        <source>Add their left sides, and write the total as $A b + B w_1 + C w_2$.</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>把两式的左边相加，并把结果写成 $A b + B w_1 + C w_2$ 的形式。</translation>
    </message>
    <message>
        <source>Each of the two has its own $b$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>两式中各有一个 $b$。</translation>
    </message>
    <message>
        <source>Only one of the two has $w_1$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>两式中只有一个含 $w_1$。</translation>
    </message>
    <message>
        <source>Only one of the two has $w_2$.</source>
        <extracomment>xor-fails, proof: feedback on the blank</extracomment>
        <translation>两式中只有一个含 $w_2$。</translation>
    </message>
    <message>
        <source>Write $(b + w_2) + (b + w_1)$, and collect the terms.</source>
        <extracomment>xor-fails, proof: hint</extracomment>
        <translation>写出 $(b + w_2) + (b + w_1)$，再合并同类项。</translation>
    </message>
    <message>
        <source>So the crosses demand that $2b + w_1 + w_2 &gt; 0$.</source>
        <extracomment>xor-fails, proof: text after the task</extracomment>
        <translation>所以，两个叉要求 $2b + w_1 + w_2 &gt; 0$。</translation>
    </message>
    <message>
        <source>Now add the other two demands. What do the dots demand?</source>
        <extracomment>xor-fails, proof: prompt</extracomment>
        <translation>现在把另外两个要求相加。两个圆点要求什么？</translation>
    </message>
    <message>
        <source>That is row 4 alone. What does row 1 add?</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>这只是第 4 行。第 1 行还会加上什么？</translation>
    </message>
    <message>
        <source>Row 1 brings a second $b$.</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>第 1 行又带来一个 $b$。</translation>
    </message>
    <message>
        <source>Has row 1 any weight in it?</source>
        <extracomment>xor-fails, proof: feedback on the option</extracomment>
        <translation>第 1 行中含有权重吗？</translation>
    </message>
    <message>
        <source>That is the very same number as for the crosses, and it cannot be both above zero and not above zero. **No weights meet all four demands.**

That number is twice the sum at the point where the dotted diagonals cross. Textbooks often write all four demands strictly, with &lt; for ≤; the proof is the same.
</source>
        <extracomment>xor-fails, proof: text after the task</extracomment>
        <translation>这与两个叉得到的正是同一个数，而它不可能既大于零又不大于零。**没有哪组权重能同时满足四个要求**。

这个数是两条虚线对角线交点处加权和的两倍。教科书常把四个要求都写成严格不等式，用 &lt; 代替 ≤；证明是一样的。
</translation>
    </message>
    <message>
        <source>Four rows, each with two possible answers, make 16 functions of two inputs. Here they all are.[ Click one and press **Play**, to let the perceptron try it.]{.screen}</source>
        <extracomment>xor-fails, gallery: text</extracomment>
        <translation>四行数据，每行有两种可能的回答，所以两个输入的函数共有 16 个，全都列在这里。[点击其中一个，再按**播放**，让感知机试一试。]{.screen}</translation>
    </message>
    <message>
        <source>How many of the 16 can one neuron compute?</source>
        <extracomment>xor-fails, gallery: prompt</extracomment>
        <translation>这 16 个函数中，单个神经元能计算几个？</translation>
    </message>
    <message>
        <source>Count the ones that it cannot, and take them from 16. A neuron can also give one answer to every row.</source>
        <extracomment>xor-fails, gallery: feedback on the blank</extracomment>
        <translation>数一数它不能计算的有几个，再用 16 去减。神经元也可以对每一行都给出同样的回答。</translation>
    </message>
    <message>
        <source>Only XOR and its opposite, XNOR, fail. But the trouble grows fast with more inputs: of the 256 functions of three, one neuron computes 104.

In 1969, Marvin Minsky and Seymour Papert made such limits famous in their book *Perceptrons*. People knew then that several layers of neurons can compute XOR. What was missing was a way to *train* the layers in the middle.
</source>
        <extracomment>xor-fails, gallery: text after the task</extracomment>
        <translation>只有 XOR 和与它相反的 XNOR 不行。但输入一多，麻烦就迅速增加：三个输入的函数有 256 个，单个神经元只能计算其中的 104 个。

1969 年，马文·明斯基和西摩·佩珀特的著作《感知机》使这类局限广为人知。当时人们已经知道，多层神经元能够计算 XOR，缺少的是“训练”中间各层的方法。
</translation>
    </message>
    <message>
        <source>- XOR is not linearly separable. The best line gets 3 of its 4 rows.
- On XOR, the perceptron’s weights come back, and so repeat for ever.
- The proof: for any neuron, the sums of rows 1 and 4 add up to $2b + w_1 + w_2$, and so do those of rows 2 and 3. XOR needs one total above zero and the other not.
</source>
        <extracomment>xor-fails, recap: text</extracomment>
        <translation>- XOR 不是线性可分的。最好的直线也只能答对 4 行中的 3 行。
- 学习 XOR 时，感知机的权重会回到原值，因而永远重复下去。
- 证明：对任何神经元，第 1、4 行的加权和相加得 $2b + w_1 + w_2$，第 2、3 行相加也是如此。XOR 却要求一个总和大于零，另一个不大于零。
</translation>
    </message>
    <message>
        <source>Check yourself on XNOR, which wants rows 1 and 4 high. A neuron has the sums 3, −2 and 1 in rows 1, 2 and 4, so those are right. What is its sum in row 3?</source>
        <extracomment>xor-fails, recap: prompt</extracomment>
        <translation>用 XNOR 来自测，它要求第 1、4 行为高。某个神经元在第 1、2、4 行的加权和分别是 3、−2 和 1，所以这三行都对。它在第 3 行的加权和是多少？</translation>
    </message>
    <message>
        <source>Both pairs of rows have the same total.</source>
        <extracomment>xor-fails, recap: feedback on the blank</extracomment>
        <translation>这两组行的总和相等。</translation>
    </message>
    <message>
        <source>Use the last point of the recap.</source>
        <extracomment>xor-fails, recap: hint</extracomment>
        <translation>利用小结的最后一条。</translation>
    </message>
    <message>
        <source>Row 3 should be low, so it is wrong, as the proof says that some row must be.</source>
        <extracomment>xor-fails, recap: text after the task</extracomment>
        <translation>第 3 行本应为低，所以它错了。这正如证明所说：必定有一行是错的。</translation>
    </message>
    <message>
        <source>It needs many more epochs than we gave it.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>它需要的轮数比我们给的多得多。</translation>
    </message>
    <message>
        <source>It returns to the same weights, so more epochs only repeat the cycle.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>它会回到同样的权重，所以增加轮数只是在重复循环。</translation>
    </message>
    <message>
        <source>The weights that it seeks do not exist.</source>
        <extracomment>xor-fails, recap: option</extracomment>
        <translation>它要寻找的那组权重并不存在。</translation>
    </message>
    <message>
        <source>The fault is not in the rule. One neuron cannot compute XOR at all.</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>问题不在规则。单个神经元根本无法计算 XOR。</translation>
    </message>
    <message>
        <source>Does the proof mention the rate anywhere?</source>
        <extracomment>xor-fails, recap: feedback on the option</extracomment>
        <translation>证明中有哪一处提到学习率吗？</translation>
    </message>
    <message>
        <source>One line is not enough. What about two?</source>
        <extracomment>xor-fails, recap: text after the task</extracomment>
        <translation>一条直线不够。两条呢？</translation>
    </message>
    <message>
        <source>**In this lesson** you will check a network that computes XOR, break it, mend it, and design your own. We use −1/+1 coding, and a sum of zero counts as high again.

One neuron can ask only one question: on which side of my line is the point? So let two neurons each ask their own, and let a third combine *their answers*.

The neurons $h_1$ and $h_2$ form a [hidden layer](term:hidden-layer), between the *input layer* and the *output layer*. We call this a 2-2-1 network. It counts as two layers, since the inputs are not neurons.
</source>
        <extracomment>two-layer, layers: text</extracomment>
        <translation>**在本课中**，你将验证一个能计算 XOR 的网络，把它弄坏，再修好，然后自己设计一个。我们使用 −1/+1 编码，加权和为零重新算作高。

一个神经元只能问一个问题：这个点在我的直线的哪一侧？那就让两个神经元各问各的，再让第三个神经元把“它们的回答”综合起来。

神经元 $h_1$ 和 $h_2$ 构成一个[隐藏层](term:hidden-layer)，位于“输入层”和“输出层”之间。我们称之为 2-2-1 网络。它算作两层，因为输入不是神经元。
</translation>
    </message>
    <message>
        <source>How many weights and biases does it have in all?</source>
        <extracomment>two-layer, layers: prompt</extracomment>
        <translation>它一共有多少个权重和偏置？</translation>
    </message>
    <message>
        <source>Each neuron is just like the one in lesson 1.</source>
        <extracomment>two-layer, layers: hint</extracomment>
        <translation>每个神经元都和第 1 课中的一样。</translation>
    </message>
    <message>
        <source>Each neuron has one row in the weight table, with its bias first. The layer is called hidden because the targets say only what $y$ should be, and nothing about $h_1$ and $h_2$.</source>
        <extracomment>two-layer, layers: text after the task</extracomment>
        <translation>每个神经元在权重表中占一行，偏置写在最前面。这一层之所以叫隐藏层，是因为目标值只规定了 $y$ 应该是多少，对 $h_1$ 和 $h_2$ 只字未提。</translation>
    </message>
    <message>
        <source>What each hidden neuron asks</source>
        <extracomment>two-layer, sides: title</extracomment>
        <translation>每个隐藏神经元在问什么</translation>
    </message>
    <message>
        <source>A hidden neuron sees the inputs, so it has a line in the input plane, as in lesson 1. These weights were chosen by hand; nothing here learns.

The first row of the table gives $h_1$ the sum $-0.5 + x_1 - x_2$.
</source>
        <extracomment>two-layer, sides: text</extracomment>
        <translation>隐藏神经元看到的是输入，所以和第 1 课一样，它在输入平面上有一条直线。这些权重是手工选定的，这里没有任何学习。

由表的第一行可知，$h_1$ 的加权和是 $-0.5 + x_1 - x_2$。
</translation>
    </message>
    <message>
        <source>Draw the line of $h_1$.</source>
        <extracomment>two-layer, sides: prompt</extracomment>
        <translation>画出 $h_1$ 的直线。</translation>
    </message>
    <message>
        <source>Find where its sum is zero on each axis.</source>
        <extracomment>two-layer, sides: hint</extracomment>
        <translation>在每条坐标轴上找出加权和为零的位置。</translation>
    </message>
    <message>
        <source>Shade the side on which $h_1$ is high.</source>
        <extracomment>two-layer, sides: prompt</extracomment>
        <translation>给 $h_1$ 为高的那一侧涂上底色。</translation>
    </message>
    <message>
        <source>Try one of the four points in its sum.</source>
        <extracomment>two-layer, sides: hint</extracomment>
        <translation>从四个点中选一个，代入它的加权和试试。</translation>
    </message>
    <message>
        <source>So $h_1$ asks: is this the cross at the lower right? Now you see both lines, each with ticks on its high side. The neuron $h_2$ is low only at the other cross. Between the two lines runs a strip that holds both dots, and there $h_1$ is low while $h_2$ is high. The output only has to recognise that pair of answers.</source>
        <extracomment>two-layer, sides: text after the task</extracomment>
        <translation>所以 $h_1$ 问的是：这是右下角的那个叉吗？现在两条直线都显示出来了，各自在高的一侧画有短线。神经元 $h_2$ 只在另一个叉处为低。两条直线之间是一个带状区域，两个圆点都在其中，那里 $h_1$ 为低而 $h_2$ 为高。输出神经元只需认出这一对回答即可。</translation>
    </message>
    <message>
        <source>Through all three neurons</source>
        <extracomment>two-layer, four-rows: title</extracomment>
        <translation>依次经过三个神经元</translation>
    </message>
    <message>
        <source>Work a layer at a time. The hidden neurons take the inputs. The output neuron then takes $h_1$ and $h_2$ as *its* inputs, and never sees $x_1$ or $x_2$.

The diagram names each number: $w_{12}$ goes into $h_1$ from $x_2$, the weights $v$ go into $y$, and $c$ is its bias.
</source>
        <extracomment>two-layer, four-rows: text</extracomment>
        <translation>一层一层地算。隐藏神经元接收输入。然后，输出神经元把 $h_1$ 和 $h_2$ 当作“自己的”输入，它始终看不到 $x_1$ 和 $x_2$。

网络图标出了每个数的名称：$w_{12}$ 从 $x_2$ 连向 $h_1$，各个权重 $v$ 连向 $y$，$c$ 是后者的偏置。
</translation>
    </message>
    <message>
        <source>Row 1 is worked. Do the same for row 2.</source>
        <extracomment>two-layer, four-rows: prompt</extracomment>
        <translation>第 1 行已经算好。请照样算出第 2 行。</translation>
    </message>
    <message>
        <source>[Press **Row** to step through all four. The]{.screen}[For the four rows, the]{.paper} hidden values are (−1,&#xa0;1), (−1,&#xa0;−1), (1,&#xa0;1) and (−1,&#xa0;1), and every output meets its target. **Three hard limiters in two layers compute XOR.**</source>
        <extracomment>two-layer, four-rows: text after the task</extracomment>
        <translation>[按**单行**，依次看完四行。]{.screen}[在这四行中，]{.paper}隐藏层的值分别是 (−1, 1)、(−1, −1)、(1, 1) 和 (−1, 1)，每个输出都与目标值相符。**三个硬限幅器排成两层，就能计算 XOR**。</translation>
    </message>
    <message>
        <source>The weight table has three rows, and each row defines a line. On the left, all three are drawn in the input plane. You see only two, because the rows of $h_2$ and $y$ are equal.

[On the right]{.screen}[Beside it]{.paper} is the *hidden plane*, where each point of the data sits at its $(h_1, h_2)$.[ Point at a line of the truth table to find it in both planes.]{.screen}
</source>
        <extracomment>two-layer, three-lines: text</extracomment>
        <translation>权重表有三行，每一行确定一条直线。左图把三条直线都画在了输入平面上。你只能看到两条，因为 $h_2$ 和 $y$ 的两行权重相同。

[右图]{.screen}[旁边]{.paper}是“隐藏层平面”，每个数据点都位于它的 $(h_1, h_2)$ 处。[把鼠标指向真值表的某一行，就能在两个平面上找到它。]{.screen}
</translation>
    </message>
    <message>
        <source>The points of the hidden plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>隐藏层平面上的那些点。</translation>
    </message>
    <message>
        <source>Its two weights multiply $h_1$ and $h_2$, so those are the axes of its plane.</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>它的两个权重乘的是 $h_1$ 和 $h_2$，所以它所在的平面以这两者为坐标轴。</translation>
    </message>
    <message>
        <source>The four points of the input plane.</source>
        <extracomment>two-layer, three-lines: option</extracomment>
        <translation>输入平面上的那四个点。</translation>
    </message>
    <message>
        <source>Their numbers are equal. But do they weigh the same inputs?</source>
        <extracomment>two-layer, three-lines: feedback on the option</extracomment>
        <translation>它们的数值相同。可是，它们加权的是同样的输入吗？</translation>
    </message>
    <message>
        <source>So the picture on the left misleads, although many books draw it. A line belongs in the plane of its own neuron’s inputs. In the hidden plane both dots have landed on one corner, and one line cuts them off.</source>
        <extracomment>two-layer, three-lines: text after the task</extracomment>
        <translation>所以，尽管许多书都这样画，左图却会使人误解。一条直线应当画在它那个神经元自己的输入所构成的平面上。在隐藏层平面上，两个圆点落在同一个角，一条直线就能把它们切出来。</translation>
    </message>
    <message>
        <source>We are about to give the output neuron the row [3,&#xa0;1,&#xa0;−1], so that its sum becomes $3 + h_1 - h_2$. Only its bias changes.

The hidden layer stays as it is, and so do the hidden values in the table.
</source>
        <extracomment>two-layer, break-it: text</extracomment>
        <translation>我们即将把输出神经元的那一行改为 [3, 1, −1]，使它的加权和变成 $3 + h_1 - h_2$。改变的只有偏置。

隐藏层保持原样，表中隐藏层的值也不变。
</translation>
    </message>
    <message>
        <source>Predict: how many of the four rows will then be right?</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>预测一下：那时四行中会有几行是对的？</translation>
    </message>
    <message>
        <source>Work out $3 + h_1 - h_2$ for each row, and compare its sign with the target.</source>
        <extracomment>two-layer, break-it: feedback on the blank</extracomment>
        <translation>对每一行计算 $3 + h_1 - h_2$，再把它的正负号与目标值比较。</translation>
    </message>
    <message>
        <source>How low can $h_1 - h_2$ go?</source>
        <extracomment>two-layer, break-it: hint</extracomment>
        <translation>$h_1 - h_2$ 最小能是多少？</translation>
    </message>
    <message>
        <source>Now do it: click the bias of $y$ in the table, and type 3.</source>
        <extracomment>two-layer, break-it: prompt</extracomment>
        <translation>现在动手：点击表中 $y$ 的偏置，输入 3。</translation>
    </message>
    <message>
        <source>Three distinct lines appear on the left. But look at the hidden plane, where the output’s line belongs: it has slid past the dots, so all the points are on its high side. Since $h_1 - h_2$ is never below −2, the output is always 1, and rows 1 and 4 are wrong.</source>
        <extracomment>two-layer, break-it: text after the task</extracomment>
        <translation>左图出现了三条不同的直线。不过请看隐藏层平面，输出神经元的直线本该画在那里：它已经移过了圆点，于是所有的点都在高的一侧。由于 $h_1 - h_2$ 不会小于 −2，输出总是 1，第 1、4 行就错了。</translation>
    </message>
    <message>
        <source>This [page]{.screen}[section]{.paper} starts with the broken network. Its hidden layer still does its job: in the hidden plane the dots share one corner, and the crosses have two others.

[You can drag the output’s line there, or edit its row in the table.]{.screen}
</source>
        <extracomment>two-layer, mend-it: text</extracomment>
        <translation>[本页]{.screen}[本节]{.paper}从弄坏了的网络开始。它的隐藏层仍然正常：在隐藏层平面上，两个圆点共占一个角，两个叉占另外两个角。

[你可以在那里拖动输出神经元的直线，也可以在表中修改它的那一行。]{.screen}
</translation>
    </message>
    <message>
        <source>Get all four rows right again, with a bias other than 0.5 if you can.</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>让四行重新全部正确，尽量用一个不等于 0.5 的偏置。</translation>
    </message>
    <message>
        <source>$h_1 - h_2$ is −2 for the dots and 0 for the crosses. The bias must leave the first sum negative, and not the second.</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>$h_1 - h_2$ 在圆点处是 −2，在叉处是 0。加上偏置后，前者必须仍为负，后者则不能为负。</translation>
    </message>
    <message>
        <source>With the weights 1 and −1, every bias from 0 up to some limit works. At which bias does it first fail?</source>
        <extracomment>two-layer, mend-it: prompt</extracomment>
        <translation>权重为 1 和 −1 时，从 0 到某个上限之间的偏置都可行。偏置增大到多少时开始出错？</translation>
    </message>
    <message>
        <source>With the bias $c$, the dots have the sum $c - 2$, and a sum of zero counts as high.</source>
        <extracomment>two-layer, mend-it: feedback on the blank</extracomment>
        <translation>偏置为 $c$ 时，圆点的加权和是 $c - 2$，而加权和为零算作高。</translation>
    </message>
    <message>
        <source>Write down the output’s sum for the corner (−1,&#xa0;1).</source>
        <extracomment>two-layer, mend-it: hint</extracomment>
        <translation>写出输出神经元在 (−1, 1) 这个角上的加权和。</translation>
    </message>
    <message>
        <source>Choosing an output neuron is the problem of lesson 1 again, only in the hidden plane. As there, a whole range of lines will do.</source>
        <extracomment>two-layer, mend-it: text after the task</extracomment>
        <translation>选择输出神经元，其实又是第 1 课的问题，只不过换到了隐藏层平面上。和那时一样，一定范围内的直线都可行。</translation>
    </message>
    <message>
        <source>XOR from gates</source>
        <extracomment>two-layer, gates: title</extracomment>
        <translation>用门搭出 XOR</translation>
    </message>
    <message>
        <source>There is more than one way. This [page]{.screen}[section]{.paper} is in 0/1 coding, so that you can reuse your gates from lesson 1.

Here $h_1$ is an OR gate, [−0.5,&#xa0;1,&#xa0;1], and $h_2$ a NAND gate, [1.5,&#xa0;−1,&#xa0;−1]. The table shows their values: (0,&#xa0;1), (1,&#xa0;1), (1,&#xa0;1) and (1,&#xa0;0). The output neuron starts without weights.
</source>
        <extracomment>two-layer, gates: text</extracomment>
        <translation>办法不止一种。[本页]{.screen}[本节]{.paper}使用 0/1 编码，这样你就能沿用第 1 课的那些门。

这里 $h_1$ 是 OR 门 [−0.5, 1, 1]，$h_2$ 是 NAND 门 [1.5, −1, −1]。表中列出了它们的值：(0, 1)、(1, 1)、(1, 1) 和 (1, 0)。输出神经元起初还没有权重。
</translation>
    </message>
    <message>
        <source>The output is an AND gate, [−1.5,&#xa0;1,&#xa0;1].</source>
        <extracomment>two-layer, gates: solution</extracomment>
        <translation>输出神经元是 AND 门 [−1.5, 1, 1]。</translation>
    </message>
    <message>
        <source>The output is an AND gate: “exactly one” means “at least one, *and* not both”. Whenever you can say a function with the words AND, OR and NOT, each of those words can become a neuron.</source>
        <extracomment>two-layer, gates: text after the task</extracomment>
        <translation>输出神经元是一个 AND 门：“恰有一个”就是“至少有一个，**并且**不是两个都有”。只要一个函数能用 AND、OR 和 NOT 这几个词说出来，其中的每个词就都能变成一个神经元。</translation>
    </message>
    <message>
        <source>Equal signs</source>
        <extracomment>two-layer, challenge: title</extracomment>
        <translation>是否同号</translation>
    </message>
    <message>
        <source>Now design a whole network, in −1/+1 coding. It must give +1 when its inputs have equal signs. This is XNOR, the opposite of XOR. (It is just as hard, so some books call both patterns XOR.)

Here is a plan that works for any table: **give each high row a hidden neuron that is high for that row alone, and join them with OR.**
</source>
        <extracomment>two-layer, challenge: text</extracomment>
        <translation>现在用 −1/+1 编码设计一个完整的网络。两个输入同号时，它必须输出 +1。这就是 XNOR，与 XOR 正好相反。（它和 XOR 一样难，所以有些书把两者都称为 XOR。）

下面的办法适用于任何一张表：**给每个目标为高的行配一个只在该行为高的隐藏神经元，再用 OR 把它们连起来**。
</translation>
    </message>
    <message>
        <source>Let $h_1$ pick out the row (1,&#xa0;1), with both weights 1. Without the bias, what is its sum for that row? What is the largest for any other row?</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>让 $h_1$ 挑出 (1, 1) 这一行，两个权重都取 1。不算偏置，它在这一行的加权和是多少？在其他各行中最大又是多少？</translation>
    </message>
    <message>
        <source>that row</source>
        <extracomment>two-layer, challenge: label of a blank</extracomment>
        <translation>这一行</translation>
    </message>
    <message>
        <source>Add the two inputs.</source>
        <extracomment>two-layer, challenge: feedback on the blank</extracomment>
        <translation>把两个输入相加。</translation>
    </message>
    <message>
        <source>other rows</source>
        <extracomment>two-layer, challenge: label of a blank</extracomment>
        <translation>其他行</translation>
    </message>
    <message>
        <source>The other rows have at least one input of −1.</source>
        <extracomment>two-layer, challenge: feedback on the blank</extracomment>
        <translation>其他各行都至少有一个输入是 −1。</translation>
    </message>
    <message>
        <source>The four rows are (−1,&#xa0;−1), (−1,&#xa0;1), (1,&#xa0;−1) and (1,&#xa0;1).</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>四行分别是 (−1, −1)、(−1, 1)、(1, −1) 和 (1, 1)。</translation>
    </message>
    <message>
        <source>Halfway between 2 and 0 lies 1, so the bias −1 leaves only that row positive. The recipe works for any row: take the weight 1 for each input that is high in it, and −1 for each that is low. No other row then has as large a sum, and the bias takes away the halfway value. For the OR, remember from lesson 1 that its bias depends on the coding.</source>
        <extracomment>two-layer, challenge: text after the task</extracomment>
        <translation>2 和 0 的正中间是 1，所以偏置取 −1，就只有这一行为正。这个方法对任何一行都适用：该行中为高的输入，权重取 1；为低的输入，权重取 −1。这样，其他各行的加权和都比它小，再用偏置减去那个中间值即可。至于 OR，别忘了第 1 课讲过，它的偏置与编码有关。</translation>
    </message>
    <message>
        <source>Build the network. [You can type, or drag the lines in both planes.]{.screen}[Give each hidden neuron a bias that leaves only its own row high.]{.paper}</source>
        <extracomment>two-layer, challenge: prompt</extracomment>
        <translation>搭建这个网络。[你可以输入数值，也可以在两个平面上拖动直线。]{.screen}[给每个隐藏神经元选一个偏置，使它只在自己的那一行输出为高。]{.paper}</translation>
    </message>
    <message>
        <source>For the row (−1,&#xa0;−1), both weights are −1. The bias is −1 again.</source>
        <extracomment>two-layer, challenge: hint</extracomment>
        <translation>对于 (−1, −1) 这一行，两个权重都取 −1。偏置仍是 −1。</translation>
    </message>
    <message>
        <source>A table of your own</source>
        <extracomment>two-layer, design: title</extracomment>
        <translation>自己解一张表</translation>
    </message>
    <message>
        <source>This table has three inputs, in 0/1 coding, so there is no plane to look at. No single neuron computes it.

[Work on paper first, and then type your weights. The table shows what each hidden neuron does with them.]{.screen}[Use the table’s empty columns to check what each neuron does with your weights.]{.paper}
</source>
        <extracomment>two-layer, design: text</extracomment>
        <translation>这张表有三个输入，使用 0/1 编码，所以没有平面图可看。任何单个神经元都无法计算它。

[先在纸上算，再输入你的权重。表中会显示每个隐藏神经元在这些权重下的结果。]{.screen}[利用表中的空列，检验每个神经元在你的权重下的结果。]{.paper}
</translation>
    </message>
    <message>
        <source>Get all eight rows right.</source>
        <extracomment>two-layer, design: prompt</extracomment>
        <translation>让八行全部正确。</translation>
    </message>
    <message>
        <source>Which rows are high? Give each of them one hidden neuron.</source>
        <extracomment>two-layer, design: hint</extracomment>
        <translation>哪些行为高？给它们各配一个隐藏神经元。</translation>
    </message>
    <message>
        <source>In 0/1 coding, a row’s best sum is the number of its inputs that are 1. Choose the bias half a unit short of cancelling it.</source>
        <extracomment>two-layer, design: hint</extracomment>
        <translation>在 0/1 编码下，一行能达到的最大加权和，等于该行中为 1 的输入的个数。选一个偏置，使它差 0.5 就能抵消这个数。</translation>
    </message>
    <message>
        <source>The neuron $h_1$ picks out (0,&#xa0;1,&#xa0;1), $h_2$ picks out (1,&#xa0;0,&#xa0;0), and $y$ is their OR.</source>
        <extracomment>two-layer, design: solution</extracomment>
        <translation>神经元 $h_1$ 挑出 (0, 1, 1)，$h_2$ 挑出 (1, 0, 0)，$y$ 是两者的 OR。</translation>
    </message>
    <message>
        <source>With one hidden neuron for each high row, two layers can compute any truth table at all.[ [Practice](page:practice/two-layer) draws new tables for you.]{.screen}</source>
        <extracomment>two-layer, design: text after the task</extracomment>
        <translation>只要给每个目标为高的行配一个隐藏神经元，两层网络就能计算任何真值表。[[练习](page:practice/two-layer)会为你随机生成新的表。]{.screen}</translation>
    </message>
    <message>
        <source>- Each hidden neuron has a line in the input plane.
- The output neuron has its line in the hidden plane: its sum is $c + v_1 h_1 + v_2 h_2$.
- For any table, give each high row a hidden neuron, and join them with OR.
</source>
        <extracomment>two-layer, recap: text</extracomment>
        <translation>- 每个隐藏神经元在输入平面上有一条直线。
- 输出神经元的直线在隐藏层平面上：它的加权和是 $c + v_1 h_1 + v_2 h_2$。
- 对任何一张表，都可以给每个目标为高的行配一个隐藏神经元，再用 OR 把它们连起来。
</translation>
    </message>
    <message>
        <source>Check yourself: send this row through a new network of *sign* neurons.</source>
        <extracomment>two-layer, recap: prompt</extracomment>
        <translation>自测：把这一行送入一个由 sign 神经元构成的新网络，算出结果。</translation>
    </message>
    <message>
        <source>However many there are, they cannot compute XOR.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>无论用多少个，都不能计算 XOR。</translation>
    </message>
    <message>
        <source>The networks of this lesson were made of nothing else.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>本课的网络正是完全由它们构成的。</translation>
    </message>
    <message>
        <source>They compute XOR only in −1/+1 coding.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>只在 −1/+1 编码下能计算 XOR。</translation>
    </message>
    <message>
        <source>One cannot compute XOR, but three can.</source>
        <extracomment>two-layer, recap: option</extracomment>
        <translation>一个不能计算 XOR，三个就可以。</translation>
    </message>
    <message>
        <source>The limit was the single line, and not the limiter.</source>
        <extracomment>two-layer, recap: feedback on the option</extracomment>
        <translation>局限在于只有一条直线，而不在于限幅器。</translation>
    </message>
    <message>
        <source>But we chose every weight by hand. How could a network *learn* them?</source>
        <extracomment>two-layer, recap: text after the task</extracomment>
        <translation>不过，每个权重都是我们手工选定的。网络怎样才能“学会”它们呢？</translation>
    </message>
    <message>
        <source>**In this lesson** you will see a hidden layer as a change of coordinates that makes a hard problem easy.

A hidden layer takes a point $(x_1, x_2)$ and returns another, $(h_1, h_2)$. Each new coordinate says on which side of one dashed line the input lies.

This is a new network for XOR, in −1/+1 coding.
</source>
        <extracomment>hidden-space, new-coordinates: text</extracomment>
        <translation>**在本课中**，你将把隐藏层看作一种坐标变换，它能化难为易。

隐藏层接收一个点 $(x_1, x_2)$，给出另一个点 $(h_1, h_2)$。每个新坐标都表示输入位于某条虚线的哪一侧。

这是一个计算 XOR 的新网络，使用 −1/+1 编码。
</translation>
    </message>
    <message>
        <source>Mark where row 1 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>标出第 1 行在隐藏层平面上的落点。</translation>
    </message>
    <message>
        <source>Each coordinate is 1 on the ticked side of that neuron’s line, and −1 on the other.</source>
        <extracomment>hidden-space, new-coordinates: hint</extracomment>
        <translation>在相应神经元的直线有短线的一侧，坐标为 1；在另一侧则为 −1。</translation>
    </message>
    <message>
        <source>Mark where row 4 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>标出第 4 行在隐藏层平面上的落点。</translation>
    </message>
    <message>
        <source>Mark where row 2 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>标出第 2 行在隐藏层平面上的落点。</translation>
    </message>
    <message>
        <source>Mark where row 3 lands in the hidden plane.</source>
        <extracomment>hidden-space, new-coordinates: prompt</extracomment>
        <translation>标出第 3 行在隐藏层平面上的落点。</translation>
    </message>
    <message>
        <source>Rows 2 and 3 began at opposite corners, and have landed on one spot. Neither dashed line runs between them, so the hidden layer cannot tell them apart. That loss of information is the whole trick. The two rows that it merged have the same target, so nothing that matters is lost. Three points are left, and one line splits them.</source>
        <extracomment>hidden-space, new-coordinates: text after the task</extracomment>
        <translation>第 2、3 行原本位于相对的两个角，现在却落在同一处。两条虚线都没有从它们之间穿过，所以隐藏层无法区分它们。诀窍全在于这种信息的丢失。被合并的两行目标值相同，所以并没有丢掉要紧的东西。现在只剩下三个点，一条直线就能把它们分开。</translation>
    </message>
    <message>
        <source>The whole plane moves</source>
        <extracomment>hidden-space, collapse: title</extracomment>
        <translation>整个平面都在移动</translation>
    </message>
    <message>
        <source>Here $h_2$ has the same line, with its sides swapped. A layer moves every point, and not only the four rows.[ Drag the slider to carry them across; the grid travels with them.]{.screen}

A hard limiter does not care *how far* a point is from its line. So each region between the lines collapses into a single corner.
</source>
        <extracomment>hidden-space, collapse: text</extracomment>
        <translation>这里 $h_2$ 的直线没有变，只是两侧互换了。一层神经元移动的是所有的点，而不只是那四行。[拖动滑块把它们送过去，网格也会随之移动。]{.screen}

硬限幅器不在乎一个点离直线“有多远”。所以，直线划分出的每个区域都会收缩到一个角上。
</translation>
    </message>
    <message>
        <source>The two sums are $1 + x_1 + x_2$ and $-1 + x_1 + x_2$. At some input the second is 0.5, so $h_2$ is high. What is the first sum there?</source>
        <extracomment>hidden-space, collapse: prompt</extracomment>
        <translation>两个加权和分别是 $1 + x_1 + x_2$ 和 $-1 + x_1 + x_2$。对于某个输入，第二个加权和是 0.5，所以 $h_2$ 为高。这时第一个加权和是多少？</translation>
    </message>
    <message>
        <source>Compare the two formulas. They differ only in their biases.</source>
        <extracomment>hidden-space, collapse: feedback on the blank</extracomment>
        <translation>比较这两个式子。它们只有偏置不同。</translation>
    </message>
    <message>
        <source>Find $x_1 + x_2$ first.</source>
        <extracomment>hidden-space, collapse: hint</extracomment>
        <translation>先求 $x_1 + x_2$。</translation>
    </message>
    <message>
        <source>The first sum is always the larger, so $h_1$ is high wherever $h_2$ is. No input ever reaches the corner (−1,&#xa0;1). Two parallel lines make only three regions; lines that cross would make four.</source>
        <extracomment>hidden-space, collapse: text after the task</extracomment>
        <translation>第一个加权和总是较大，所以只要 $h_2$ 为高，$h_1$ 就为高。任何输入都到不了 (−1, 1) 这个角。两条平行直线只能分出三个区域；相交的直线才能分出四个。</translation>
    </message>
    <message>
        <source>Training the output alone</source>
        <extracomment>hidden-space, train-the-output: title</extracomment>
        <translation>只训练输出神经元</translation>
    </message>
    <message>
        <source>The output neuron is an ordinary perceptron, whose inputs happen to be $h_1$ and $h_2$. So let us hold the hidden weights still, and train it with the rule of lesson 2.

Its bias $c$ and its weights $v_1$ and $v_2$ start at zero, and the rate is 0.5. A sum of zero counts as high.
</source>
        <extracomment>hidden-space, train-the-output: text</extracomment>
        <translation>输出神经元就是一个普通的感知机，只不过它的输入是 $h_1$ 和 $h_2$。所以我们把隐藏层的权重固定下来，用第 2 课的规则来训练它。

它的偏置 $c$ 和权重 $v_1$、$v_2$ 都从零开始，学习率为 0.5。加权和为零算作高。
</translation>
    </message>
    <message>
        <source>[The rule is: $\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$, where $x$ is that weight’s own input. ]{.paper}Row 1 arrives as $h = (-1, -1)$, with $t = -1$. What are the output’s weights after it?</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>[规则是 $\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$，其中 $x$ 是这个权重自己的输入。]{.paper}第 1 行传到这里时是 $h = (-1, -1)$，且 $t = -1$。处理完这一行后，输出神经元的权重是多少？</translation>
    </message>
    <message>
        <source>The guess is 1, so the error is −2. The inputs are 1, $h_1$ and $h_2$.</source>
        <extracomment>hidden-space, train-the-output: hint</extracomment>
        <translation>猜测是 1，所以误差是 −2。输入分别是 1、$h_1$ 和 $h_2$。</translation>
    </message>
    <message>
        <source>In the hidden plane the rows are linearly separable. So the convergence theorem applies, and this perceptron cannot fail.</source>
        <extracomment>hidden-space, train-the-output: text after the task</extracomment>
        <translation>在隐藏层平面上，这些行是线性可分的。所以收敛定理适用，这个感知机不可能失败。</translation>
    </message>
    <message>
        <source>Train on until XOR is solved, and watch both planes.</source>
        <extracomment>hidden-space, train-the-output: prompt</extracomment>
        <translation>继续训练，直到解出 XOR，同时观察两个平面。</translation>
    </message>
    <message>
        <source>Press **Epoch** a few times.</source>
        <extracomment>hidden-space, train-the-output: hint</extracomment>
        <translation>按几次**单轮**。</translation>
    </message>
    <message>
        <source>The very rule that cycled on XOR succeeds, once it is given better coordinates.</source>
        <extracomment>hidden-space, train-the-output: text after the task</extracomment>
        <translation>同一条规则，先前在 XOR 上陷入循环，一旦有了更好的坐标，就成功了。</translation>
    </message>
    <message>
        <source>We can also invent a new coordinate ourselves. An extra input that is computed from the others is called a *feature*.

This single neuron also receives the product $x_1 x_2$. The picture lifts each point to that height, and the neuron’s boundary is a flat plane among them.[ Drag the picture to turn it.]{.screen}
</source>
        <extracomment>hidden-space, feature: text</extracomment>
        <translation>我们也可以自己发明一个新坐标。由其他输入算出的额外输入称为“特征”。

这里只有一个神经元，但它还接收乘积 $x_1 x_2$。图中把每个点抬到这个乘积的高度，神经元的边界则是从这些点之间穿过的一个平面。[拖动图形可以旋转它。]{.screen}
</translation>
    </message>
    <message>
        <source>Compare the column of $x_1 x_2$ with the target.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>把 $x_1 x_2$ 这一列与目标值比较一下。</translation>
    </message>
    <message>
        <source>The dots are lifted up and the crosses pushed down, so a level plane will do.</source>
        <extracomment>hidden-space, feature: hint</extracomment>
        <translation>圆点被抬高，叉被压低，所以用一个水平面就行。</translation>
    </message>
    <message>
        <source>Equal signs give the product 1, and unequal signs −1, so the classes end up on different floors. But we had to think of that feature. A hidden layer that learns will find its own.</source>
        <extracomment>hidden-space, feature: text after the task</extracomment>
        <translation>同号时乘积为 1，异号时为 −1，于是两个类别到了不同的楼层。不过，这个特征得由我们想出来。会学习的隐藏层则能自己找到特征。</translation>
    </message>
    <message>
        <source>- A hidden layer moves each input to $(h_1, h_2)$.
- Hard limiters collapse whole regions into corners.
- The output neuron is a perceptron on those coordinates.
- A hand-made feature can do the same job.
</source>
        <extracomment>hidden-space, recap: text</extracomment>
        <translation>- 隐藏层把每个输入移到 $(h_1, h_2)$。
- 硬限幅器把整个区域收缩到角上。
- 输出神经元就是这些新坐标上的感知机。
- 手工构造的特征也能起同样的作用。
</translation>
    </message>
    <message>
        <source>Check yourself on this new network: mark an input, in the left plane, that lands at $(h_1, h_2) = (1, -1)$.</source>
        <extracomment>hidden-space, recap: prompt</extracomment>
        <translation>用这个新网络来自测：在左边的平面上标出一个输入，使它落在 $(h_1, h_2) = (1, -1)$ 处。</translation>
    </message>
    <message>
        <source>It must be on the ticked side of the line of $h_1$, and on the other side of that of $h_2$.</source>
        <extracomment>hidden-space, recap: hint</extracomment>
        <translation>它必须在 $h_1$ 的直线有短线的一侧，同时在 $h_2$ 的直线没有短线的一侧。</translation>
    </message>
    <message>
        <source>Yes: only an extra dimension can separate XOR.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>是：只有增加维度才能分开 XOR。</translation>
    </message>
    <message>
        <source>The product did add one. But how many has the hidden plane?</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>乘积确实增加了一个维度。可是隐藏层平面有几个维度？</translation>
    </message>
    <message>
        <source>No: moving the points can be enough.</source>
        <extracomment>hidden-space, recap: option</extracomment>
        <translation>否：只移动这些点也可能就够了。</translation>
    </message>
    <message>
        <source>The hidden plane has two dimensions, just like the input. What matters is where the points land.</source>
        <extracomment>hidden-space, recap: feedback on the option</extracomment>
        <translation>隐藏层平面和输入一样，也是二维的。关键在于点落在哪里。</translation>
    </message>
    <message>
        <source>Smooth neurons will bend the plane instead of collapsing it. You will see that in lesson 8.</source>
        <extracomment>hidden-space, recap: text after the task</extracomment>
        <translation>光滑的神经元会使平面弯曲，而不是缩成几个点。你将在第 8 课看到这一点。</translation>
    </message>
    <message>
        <source>**In this lesson** you will find out why neurons need a bend, how to measure being wrong, and why a smooth bend lets a network learn.

What a neuron does to its sum is its [activation function](term:activation-function). We say that it has a *bend* if its graph is not one straight line. Suppose that the hidden neurons are *linear*, and just pass on their sums:

$$h_1 = 1 + 2 x_1 - x_2 \qquad h_2 = -2 + x_1 + 3 x_2$$

The output’s sum is $z = 0.5 + 2 h_1 + h_2$.
</source>
        <extracomment>activations, linear-layers: text</extracomment>
        <translation>**在本课中**，你将弄清神经元为什么需要弯折，怎样衡量错误的程度，以及光滑的弯折为什么能让网络学习。

神经元对加权和所做的处理，就是它的[激活函数](term:activation-function)。如果函数的图像不是一条直线，我们就说它有“弯折”。假设隐藏神经元是“线性”的，只把加权和原样传下去：

$$h_1 = 1 + 2 x_1 - x_2 \qquad h_2 = -2 + x_1 + 3 x_2$$

输出神经元的加权和是 $z = 0.5 + 2 h_1 + h_2$。
</translation>
    </message>
    <message>
        <source>Put both into $z$, and collect the terms as $b + w_1 x_1 + w_2 x_2$.</source>
        <extracomment>activations, linear-layers: prompt</extracomment>
        <translation>把两式代入 $z$，合并同类项，写成 $b + w_1 x_1 + w_2 x_2$ 的形式。</translation>
    </message>
    <message>
        <source>Gather all that has no $x$: the 0.5, twice the 1, and the −2.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>把所有不含 $x$ 的项加起来：0.5、1 的两倍，以及 −2。</translation>
    </message>
    <message>
        <source>$x_1$ comes in through both hidden neurons, and the first counts twice.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>$x_1$ 经由两个隐藏神经元传入，其中第一个要乘以 2。</translation>
    </message>
    <message>
        <source>$x_2$ comes in through both hidden neurons, and the first counts twice.</source>
        <extracomment>activations, linear-layers: feedback on the blank</extracomment>
        <translation>$x_2$ 经由两个隐藏神经元传入，其中第一个要乘以 2。</translation>
    </message>
    <message>
        <source>Multiply out $2 (1 + 2 x_1 - x_2)$ first.</source>
        <extracomment>activations, linear-layers: hint</extracomment>
        <translation>先展开 $2 (1 + 2 x_1 - x_2)$。</translation>
    </message>
    <message>
        <source>The hidden layer has vanished: a weighted sum of weighted sums is just one weighted sum. The table “The same network as one neuron” shows it.[ Edit any weight, and it follows.]{.screen}</source>
        <extracomment>activations, linear-layers: text after the task</extracomment>
        <translation>隐藏层消失了：加权和的加权和，仍然只是一个加权和。“等价的单个神经元”这张表显示的就是它。[修改任何一个权重，这张表都会跟着变。]{.screen}</translation>
    </message>
    <message>
        <source>Do the substitution again and again, one layer after another. What is left?</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>一层接一层地反复代入。最后剩下什么？</translation>
    </message>
    <message>
        <source>A corner needs a bend in some neuron. Have these any?</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>要有拐角，就得有某个神经元带有弯折。这些神经元有吗？</translation>
    </message>
    <message>
        <source>Each layer collapses into the next, until one neuron is left.</source>
        <extracomment>activations, linear-layers: feedback on the option</extracomment>
        <translation>每一层都会并入下一层，最后只剩一个神经元。</translation>
    </message>
    <message>
        <source>So it was the limiter’s jump, a very sharp bend, that made two layers worth having.</source>
        <extracomment>activations, linear-layers: text after the task</extracomment>
        <translation>可见，两层网络之所以有用，靠的是限幅器的跳变，也就是一个非常急的弯折。</translation>
    </message>
    <message>
        <source>How wrong is it?</source>
        <extracomment>activations, loss: title</extracomment>
        <translation>错得有多厉害？</translation>
    </message>
    <message>
        <source>Counting mistakes cannot tell a near miss from a wild one. A [loss](term:loss) can.

This linear neuron, $y = w_1 \cdot x$, should pass through three points. Each [red]{.screen}[upright]{.paper} bar is one row’s *error*, which from now on is $y - t$, the other way round from the perceptron’s. That row’s *squared loss* is

$$L = \tfrac{1}{2}(y - t)^2$$

The loss of the whole network is the mean over its rows.
</source>
        <extracomment>activations, loss: text</extracomment>
        <translation>只数出错的次数，分不清是差一点还是差得远。[损失](term:loss)却能分清。

这个线性神经元 $y = w_1 \cdot x$ 的图像应当经过三个点。每条[红色]{.screen}竖线表示一行的“误差”。从现在起，误差是 $y - t$，与感知机的顺序相反。这一行的“平方损失”是

$$L = \tfrac{1}{2}(y - t)^2$$

整个网络的损失是各行损失的平均值。
</translation>
    </message>
    <message>
        <source>It starts with $w_1 = 0.25$. One row has $x = 2$ and $t = 4$. What are its error and its loss?</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>一开始 $w_1 = 0.25$。某一行的 $x = 2$，$t = 4$。它的误差和损失各是多少？</translation>
    </message>
    <message>
        <source>Find $y$ first, and take the target from it.</source>
        <extracomment>activations, loss: feedback on the blank</extracomment>
        <translation>先求出 $y$，再减去目标值。</translation>
    </message>
    <message>
        <source>Square the error, and take half.</source>
        <extracomment>activations, loss: feedback on the blank</extracomment>
        <translation>把误差平方，再取一半。</translation>
    </message>
    <message>
        <source>$y = 0.25 \cdot 2$.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>$y = 0.25 \cdot 2$。</translation>
    </message>
    <message>
        <source>Squaring keeps errors above and below from cancelling, and makes large ones count most. The ½ is only for tidiness: it cancels the 2 that comes down when we differentiate. So the slope of $L$ along $y$ is simply $y - t$.

The right-hand plot shows the mean loss for every value of $w_1$. Learning means walking downhill on it.
</source>
        <extracomment>activations, loss: text after the task</extracomment>
        <translation>取平方可以避免正负误差相互抵消，也使大的误差所占的分量最重。系数 ½ 只是为了式子整洁：它能约掉求导时落下来的 2。所以 $L$ 关于 $y$ 的斜率就是 $y - t$。

右图显示了 $w_1$ 取各个值时的平均损失。学习，就是沿着这条曲线往下坡走。
</translation>
    </message>
    <message>
        <source>[Drag the dot downhill, until the loss is 0.15 or less. Watch the red bars.]{.screen}[The second plot shows the mean loss for every $w_1$. Read off the weight at which it is lowest.]{.paper}</source>
        <extracomment>activations, loss: prompt</extracomment>
        <translation>[把圆点往下坡拖，直到损失不超过 0.15。留意红色竖线。]{.screen}[第二幅图显示每个 $w_1$ 对应的平均损失。从图中读出损失最低处的权重。]{.paper}</translation>
    </message>
    <message>
        <source>The slope is negative at the start, so a larger weight gives a smaller loss.</source>
        <extracomment>activations, loss: hint</extracomment>
        <translation>起点处的斜率为负，所以增大权重会使损失减小。</translation>
    </message>
    <message>
        <source>The lowest point is near $w_1 = 1.83$.</source>
        <extracomment>activations, loss: solution</extracomment>
        <translation>最低点在 $w_1 = 1.83$ 附近。</translation>
    </message>
    <message>
        <source>At the bottom the slope is zero. The loss is not, since no such line passes through all three points.</source>
        <extracomment>activations, loss: text after the task</extracomment>
        <translation>在谷底，斜率为零。损失却不为零，因为这样的直线没有一条能同时经过三个点。</translation>
    </message>
    <message>
        <source>Stairs and ramps</source>
        <extracomment>activations, no-slope: title</extracomment>
        <translation>台阶与斜坡</translation>
    </message>
    <message>
        <source>Can a hard limiter walk downhill too? The dashed line is the squared loss of a *step* neuron on AND, against one of its weights.

The solid curve swaps the step for a [sigmoid](term:sigmoid), a smooth S that rises from 0 to 1:

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$
</source>
        <extracomment>activations, no-slope: text</extracomment>
        <translation>硬限幅器也能往下坡走吗？虚线表示一个 step 神经元在 AND 上的平方损失怎样随它的某个权重变化。

实线则把阶跃函数换成了 [sigmoid](term:sigmoid)，这是一条从 0 升到 1 的光滑 S 形曲线：

$$\sigma(z) = \frac{1}{1 + e^{-z}}$$
</translation>
    </message>
    <message>
        <source>The sigmoid, at this steepness</source>
        <extracomment>activations, no-slope: title of a panel</extracomment>
        <translation>当前陡峭度下的 sigmoid</translation>
    </message>
    <message>
        <source>Get to know it. What does it give for these sums?[ A blank also takes arithmetic, such as 1/(1+e^-5).]{.screen}</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>先来熟悉一下它。对于下面这些加权和，它的输出是多少？[空格中也可以填算式，例如 1/(1+e^-5)。]{.screen}</translation>
    </message>
    <message>
        <source>$e^0$ is 1.</source>
        <extracomment>activations, no-slope: feedback on the blank</extracomment>
        <translation>$e^0$ 等于 1。</translation>
    </message>
    <message>
        <source>The exponent is *minus* the sum.</source>
        <extracomment>activations, no-slope: feedback on the blank</extracomment>
        <translation>指数是加权和的“相反数”。</translation>
    </message>
    <message>
        <source>Put the sum in for $z$.</source>
        <extracomment>activations, no-slope: hint</extracomment>
        <translation>把加权和作为 $z$ 代入。</translation>
    </message>
    <message>
        <source>It gives 0.5 at zero, and 0.881 at 2.[ The slider multiplies $z$, which makes the S steeper. Push it up. As the S turns into a step, watch what becomes of the slope at the dot.]{.screen}</source>
        <extracomment>activations, no-slope: text after the task</extracomment>
        <translation>它在零处输出 0.5，在 2 处输出 0.881。[滑块给 $z$ 乘上一个倍数，使 S 形曲线变陡。把滑块调大，在 S 形逐渐变成阶跃的过程中，看看圆点处的斜率怎样变化。]{.screen}</translation>
    </message>
    <message>
        <source>So what is the real trouble with hard limiters?</source>
        <extracomment>activations, no-slope: prompt</extracomment>
        <translation>那么，硬限幅器真正的问题是什么？</translation>
    </message>
    <message>
        <source>They give no slope to follow.</source>
        <extracomment>activations, no-slope: option</extracomment>
        <translation>它们给不出可以遵循的斜率。</translation>
    </message>
    <message>
        <source>Good weights exist, but on flat ground nothing points the way to them.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>好的权重是存在的，但在平地上，没有任何东西指出通往它们的方向。</translation>
    </message>
    <message>
        <source>You built such a network in lesson 4.</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>你在第 4 课就搭过这样的网络。</translation>
    </message>
    <message>
        <source>Look at the dashed line: how low does it go?</source>
        <extracomment>activations, no-slope: feedback on the option</extracomment>
        <translation>看看虚线：它最低能降到多少？</translation>
    </message>
    <message>
        <source>With a step, a small change of a weight usually changes no answer, and so teaches nothing. With a sigmoid, every small change makes things a little better or a little worse.</source>
        <extracomment>activations, no-slope: text after the task</extracomment>
        <translation>用阶跃函数时，权重的微小变化通常不会改变任何回答，所以从中什么也学不到。用 sigmoid 时，每个微小的变化都会使结果稍好或稍差一点。</translation>
    </message>
    <message>
        <source>The sigmoid’s own slope</source>
        <extracomment>activations, sigmoid-slope: title</extracomment>
        <translation>sigmoid 自身的斜率</translation>
    </message>
    <message>
        <source>$\sigma(0.9) = 0.7109$ and $\sigma(1.1) = 0.7503$. What is the slope at $z = 1$, to three decimals?</source>
        <extracomment>activations, sigmoid-slope: prompt</extracomment>
        <translation>已知 $\sigma(0.9) = 0.7109$，$\sigma(1.1) = 0.7503$。$z = 1$ 处的斜率是多少？保留三位小数。</translation>
    </message>
    <message>
        <source>slope</source>
        <extracomment>activations, sigmoid-slope: label of a blank</extracomment>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Divide the difference of the outputs by that of the sums.</source>
        <extracomment>activations, sigmoid-slope: feedback on the blank</extracomment>
        <translation>用输出之差除以加权和之差。</translation>
    </message>
    <message>
        <source>The two sums are 0.2 apart.</source>
        <extracomment>activations, sigmoid-slope: hint</extracomment>
        <translation>两个加权和相差 0.2。</translation>
    </message>
    <message>
        <source>At $z = 1$ the output is $y = 0.731$. Now work out $y \cdot (1 - y)$.</source>
        <extracomment>activations, sigmoid-slope: prompt</extracomment>
        <translation>在 $z = 1$ 处，输出为 $y = 0.731$。现在计算 $y \cdot (1 - y)$。</translation>
    </message>
    <message>
        <source>Multiply 0.731 by what is left of 1.</source>
        <extracomment>activations, sigmoid-slope: feedback on the blank</extracomment>
        <translation>先用 1 减去 0.731，再把所得的差乘以 0.731。</translation>
    </message>
    <message>
        <source>$1 - y$ is 0.269.</source>
        <extracomment>activations, sigmoid-slope: hint</extracomment>
        <translation>$1 - y$ 等于 0.269。</translation>
    </message>
    <message>
        <source>They agree, and they do at every $z$. Differentiating gives

$$\sigma&apos;(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}}$$

The first factor is $y$, and the second is $1 - y$. So the slope is $y \cdot (1 - y)$: it comes from the **output**, and not from the sum.[ Drag the dot to see it change.]{.screen}
</source>
        <extracomment>activations, sigmoid-slope: text after the task</extracomment>
        <translation>两个结果一致，而且对每个 $z$ 都是如此。求导可得

$$\sigma&apos;(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}}$$

第一个因子是 $y$，第二个是 $1 - y$。所以斜率是 $y \cdot (1 - y)$：它是由**输出**算出的，而不是由加权和算出的。[拖动圆点，看看斜率怎样变化。]{.screen}
</translation>
    </message>
    <message>
        <source>Three activation functions do most of the work in practice. Each [tab]{.screen}[graph]{.paper} shows one, with its slope dashed.

- The **sigmoid** runs from 0 to 1. Its slope is $y \cdot (1 - y)$.
- [Tanh](term:tanh) is the same S, from −1 to 1. Its slope is $1 - y^2$.
- [ReLU](term:relu) gives 0 for a negative sum, and otherwise the sum itself. Its slope is 0 or 1.
</source>
        <extracomment>activations, three-bends: text</extracomment>
        <translation>在实际应用中，大部分工作由三种激活函数承担。[每个标签页]{.screen}[每幅图]{.paper}显示一种，虚线是它的斜率。

- **sigmoid** 的取值从 0 到 1，斜率是 $y \cdot (1 - y)$。
- [tanh](term:tanh) 是同样的 S 形，取值从 −1 到 1，斜率是 $1 - y^2$。
- [ReLU](term:relu) 在加权和为负时输出 0，否则输出加权和本身，斜率是 0 或 1。
</translation>
    </message>
    <message>
        <source>At $z = 2$, the sigmoid gives 0.881, tanh 0.964 and ReLU 2. What are their slopes there?</source>
        <extracomment>activations, three-bends: prompt</extracomment>
        <translation>在 $z = 2$ 处，sigmoid 输出 0.881，tanh 输出 0.964，ReLU 输出 2。它们在这里的斜率各是多少？</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <extracomment>activations, three-bends: label of a blank</extracomment>
        <translation>sigmoid</translation>
    </message>
    <message>
        <source>Use $y \cdot (1 - y)$ with the output, not the sum.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>代入 $y \cdot (1 - y)$ 的应是输出，而不是加权和。</translation>
    </message>
    <message>
        <source>tanh</source>
        <extracomment>activations, three-bends: label of a blank</extracomment>
        <translation>tanh</translation>
    </message>
    <message>
        <source>Use $1 - y^2$ with the output, not the sum.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>代入 $1 - y^2$ 的应是输出，而不是加权和。</translation>
    </message>
    <message>
        <source>For a positive sum, ReLU’s output rises just as the sum does.</source>
        <extracomment>activations, three-bends: feedback on the blank</extracomment>
        <translation>加权和为正时，它增加多少，ReLU 的输出就增加多少。</translation>
    </message>
    <message>
        <source>Each formula takes the output $y$.</source>
        <extracomment>activations, three-bends: hint</extracomment>
        <translation>每个公式用的都是输出 $y$。</translation>
    </message>
    <message>
        <source>[Drag the dot to $z = 2$, and then further out. The]{.screen}[Further out, the]{.paper} S-curves go flat, or *saturate*, and a neuron learns very slowly there. ReLU keeps its slope for every positive sum, which is why large networks favour it.</source>
        <extracomment>activations, three-bends: text after the task</extracomment>
        <translation>[把圆点拖到 $z = 2$，再继续往外拖。]{.screen}[再往外，]{.paper}两条 S 形曲线都会变平，这称为“饱和”，神经元在那里学得非常慢。ReLU 则只要加权和为正，斜率就保持不变，所以大型网络偏爱它。</translation>
    </message>
    <message>
        <source>A sigmoid’s output can be read as how sure the neuron is that the point is high.[ The shading is deeper where it is surer.]{.screen} A row counts as right when $y$ is on its target’s side of 0.5.

Statisticians know such a neuron as *logistic regression*. This one can walk downhill on its squared loss by itself; the next lesson shows how. Here it meets XOR, in 0/1 coding.
</source>
        <extracomment>activations, one-sigmoid: text</extracomment>
        <translation>sigmoid 的输出可以理解为神经元有多大把握认为这个点为高。[把握越大，底色越深。]{.screen}只要 $y$ 与目标值位于 0.5 的同一侧，这一行就算正确。

在统计学中，这样的神经元称为“逻辑斯谛回归”。这个神经元能自己沿着平方损失往下坡走，下一课会讲它是怎样做到的。这里它面对的是 0/1 编码的 XOR。
</translation>
    </message>
    <message>
        <source>The boundary is where $y = 0.5$. Which sum gives that?</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>边界就是 $y = 0.5$ 的地方。加权和是多少时才有这个输出？</translation>
    </message>
    <message>
        <source>No: its boundary is still straight.</source>
        <extracomment>activations, one-sigmoid: option</extracomment>
        <translation>不能：它的边界仍是直的。</translation>
    </message>
    <message>
        <source>$y = 0.5$ exactly where $z = 0$, and that is a line.</source>
        <extracomment>activations, one-sigmoid: feedback on the option</extracomment>
        <translation>$y = 0.5$ 的地方恰好就是 $z = 0$ 的地方，而那是一条直线。</translation>
    </message>
    <message>
        <source>The S softens the change from one side to the other, but does not bend the line. The best that this neuron can do is to give up, and say 0.5 for every row.</source>
        <extracomment>activations, one-sigmoid: text after the task</extracomment>
        <translation>S 形曲线使两侧之间的过渡变得平缓，却不能使直线弯曲。这个神经元最好的办法就是放弃，对每一行都回答 0.5。</translation>
    </message>
    <message>
        <source>If every output is 0.5, what is the mean squared loss?</source>
        <extracomment>activations, one-sigmoid: prompt</extracomment>
        <translation>如果每个输出都是 0.5，平均平方损失是多少？</translation>
    </message>
    <message>
        <source>Every row is 0.5 from its target. Do not forget the $\tfrac{1}{2}$.</source>
        <extracomment>activations, one-sigmoid: feedback on the blank</extracomment>
        <translation>每一行都与目标值相差 0.5。别忘了 $\tfrac{1}{2}$。</translation>
    </message>
    <message>
        <source>All four rows have the same loss.</source>
        <extracomment>activations, one-sigmoid: hint</extracomment>
        <translation>四行的损失都相同。</translation>
    </message>
    <message>
        <source>Computing a network’s output, one layer after another, is the [forward pass](term:forward-pass). Every neuron forms its sum, and then applies its activation.

On the diagram, $w_{12}$ goes into hidden neuron 1 from input 2. The weights into the output are $v_1$ and $v_2$, and its bias is $c$. The hidden neurons are ReLUs, and the output is linear: $y$ is simply its sum.
</source>
        <extracomment>activations, forward-pass: text</extracomment>
        <translation>一层接一层地算出网络的输出，称为[前向传播](term:forward-pass)。每个神经元先求加权和，再应用自己的激活函数。

在网络图中，$w_{12}$ 从输入 2 连向隐藏神经元 1。连向输出神经元的权重是 $v_1$ 和 $v_2$，它的偏置是 $c$。隐藏神经元使用 ReLU，输出神经元是线性的：$y$ 就等于它的加权和。
</translation>
    </message>
    <message>
        <source>The first neuron is worked. Finish the pass.</source>
        <extracomment>activations, forward-pass: prompt</extracomment>
        <translation>第一个神经元已经算好。请完成这次前向传播。</translation>
    </message>
    <message>
        <source>The sum of $h_2$ is negative, so ReLU switches it off, and its weight into $y$ does nothing for this row. Other inputs switch other neurons off. That is how straight pieces add up to a bent function.</source>
        <extracomment>activations, forward-pass: text after the task</extracomment>
        <translation>$h_2$ 的加权和为负，所以 ReLU 把它关掉了，它连向 $y$ 的权重对这一行不起作用。换成别的输入，被关掉的又是别的神经元。一段段直线就是这样叠加成有弯折的函数的。</translation>
    </message>
    <message>
        <source>Now do one alone, with ReLUs and a linear output again.</source>
        <extracomment>activations, your-pass: text</extracomment>
        <translation>现在独立做一次，仍然使用 ReLU 和线性输出。</translation>
    </message>
    <message>
        <source>Work out every sum and every output.</source>
        <extracomment>activations, your-pass: prompt</extracomment>
        <translation>算出每个加权和与每个输出。</translation>
    </message>
    <message>
        <source>The next layer always takes a neuron’s *output*, and never its sum.[ These numbers were kind: press **Another one** for harder ones.]{.screen}</source>
        <extracomment>activations, your-pass: text after the task</extracomment>
        <translation>下一层接收的总是神经元的“输出”，而不是它的加权和。[这组数比较好算，按**再来一题**可以试试更难的。]{.screen}</translation>
    </message>
    <message>
        <source>- Without a bend, any number of layers collapses into one.
- A row’s squared loss is $\tfrac{1}{2}(y - t)^2$, with the slope $y - t$.
- The slopes of sigmoid, tanh and ReLU are $y (1 - y)$, $1 - y^2$, and 0 or 1. A step has none to follow.
</source>
        <extracomment>activations, recap: text</extracomment>
        <translation>- 没有弯折，再多的层也会合并成一层。
- 一行的平方损失是 $\tfrac{1}{2}(y - t)^2$，其斜率为 $y - t$。
- sigmoid、tanh 和 ReLU 的斜率分别是 $y (1 - y)$、$1 - y^2$，以及 0 或 1。阶跃函数没有可以遵循的斜率。
</translation>
    </message>
    <message>
        <source>Check yourself with a pass through sigmoids.</source>
        <extracomment>activations, recap: prompt</extracomment>
        <translation>自测：在 sigmoid 网络中做一次前向传播。</translation>
    </message>
    <message>
        <source>The networks of lesson 4 managed with two.</source>
        <extracomment>activations, recap: feedback on the option</extracomment>
        <translation>第 4 课的网络只用两个就做到了。</translation>
    </message>
    <message>
        <source>A bend in its hidden neurons.</source>
        <extracomment>activations, recap: option</extracomment>
        <translation>隐藏神经元中的弯折。</translation>
    </message>
    <message>
        <source>**In this lesson** you will learn to do a whole step of training by hand, for every weight of a network. It is the longest lesson, and each [page]{.screen}[section]{.paper} adds just one idea.

This network of sigmoids starts out bad at XOR. Its hidden neurons share the blame, so their weights should change too. Recall the perceptron rule, and try it on $h_1$:

$$\text{new } w = w + \text{rate} \cdot (t - y) \cdot x$$
</source>
        <extracomment>backprop, no-targets: text</extracomment>
        <translation>**在本课中**，你将学会对网络的每个权重手算一步完整的训练。这是最长的一课，但[每页]{.screen}[每节]{.paper}只增加一个新想法。

这个 sigmoid 网络起初在 XOR 上表现很差。隐藏神经元也有一份责任，所以它们的权重也应当改变。回想一下感知机规则，试着把它用在 $h_1$ 上：

$$\text{新 } w = w + \text{学习率} \cdot (t - y) \cdot x$$
</translation>
    </message>
    <message>
        <source>What would you put in for $t$?</source>
        <extracomment>backprop, no-targets: prompt</extracomment>
        <translation>你会用什么来代入 $t$？</translation>
    </message>
    <message>
        <source>The output’s target.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>输出神经元的目标值。</translation>
    </message>
    <message>
        <source>Then each hidden neuron would try to be XOR by itself. Can one neuron be that?</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>那样每个隐藏神经元都会试图独自算出 XOR。单个神经元做得到吗？</translation>
    </message>
    <message>
        <source>The data does not say.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>数据中并没有给出。</translation>
    </message>
    <message>
        <source>It says only what $y$ should be, so the perceptron rule cannot train a hidden layer.</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>数据只规定了 $y$ 应该是多少，所以感知机规则无法训练隐藏层。</translation>
    </message>
    <message>
        <source>Its present output, from the table.</source>
        <extracomment>backprop, no-targets: option</extracomment>
        <translation>表中它当前的输出。</translation>
    </message>
    <message>
        <source>Then its error would always be zero. Would it ever learn?</source>
        <extracomment>backprop, no-targets: feedback on the option</extracomment>
        <translation>那样它的误差就总是零。它还能学到东西吗？</translation>
    </message>
    <message>
        <source>So we ask another question, and one that every weight can answer: **if this weight were a little larger, would the loss rise or fall, and how fast?** Until the last [pages]{.screen}[sections]{.paper}, the loss is the squared loss.</source>
        <extracomment>backprop, no-targets: text after the task</extracomment>
        <translation>所以我们换一个问题，一个每个权重都能回答的问题：**如果这个权重稍大一点，损失会上升还是下降，变化有多快**？除了最后[几页]{.screen}[几节]{.paper}，这里的损失都是指平方损失。</translation>
    </message>
    <message>
        <source>Nudge a weight</source>
        <extracomment>backprop, measure: title</extracomment>
        <translation>微调一个权重</translation>
    </message>
    <message>
        <source>Begin with the smallest network there is: $y = w_1 \cdot x$, with one row, $x = 2$ and $t = 3$.

It starts with $w_1 = 0.5$. Then $y = 1$, and the loss is $\tfrac{1}{2}(1 - 3)^2 = 2$.
</source>
        <extracomment>backprop, measure: text</extracomment>
        <translation>先从最小的网络开始：$y = w_1 \cdot x$。数据只有一行：$x = 2$，$t = 3$。

起初 $w_1 = 0.5$。这时 $y = 1$，损失为 $\tfrac{1}{2}(1 - 3)^2 = 2$。
</translation>
    </message>
    <message>
        <source>Nudge $w_1$ up to 0.6[ in the table, and watch the red error shrink]{.screen}. What is the loss now?</source>
        <extracomment>backprop, measure: prompt</extracomment>
        <translation>[在表中]{.screen}把 $w_1$ 微调到 0.6[，观察红色的误差如何缩小]{.screen}。现在损失是多少？</translation>
    </message>
    <message>
        <source>With $w_1 = 0.6$, the output is 1.2.</source>
        <extracomment>backprop, measure: feedback on the blank</extracomment>
        <translation>$w_1 = 0.6$ 时，输出是 1.2。</translation>
    </message>
    <message>
        <source>The output is now $0.6 \cdot 2$.</source>
        <extracomment>backprop, measure: hint</extracomment>
        <translation>现在的输出是 $0.6 \cdot 2$。</translation>
    </message>
    <message>
        <source>The *slope* is the change of the loss, divided by the change of the weight. What is it?</source>
        <extracomment>backprop, measure: prompt</extracomment>
        <translation>“斜率”是损失的变化量除以权重的变化量。这里的斜率是多少？</translation>
    </message>
    <message>
        <source>The loss *fell*, from 2, while the weight rose by 0.1.</source>
        <extracomment>backprop, measure: feedback on the blank</extracomment>
        <translation>权重增加了 0.1，而损失从 2 开始**下降**了。</translation>
    </message>
    <message>
        <source>Take the old loss from the new one, and divide by 0.1.</source>
        <extracomment>backprop, measure: hint</extracomment>
        <translation>用新的损失减去原来的损失，再除以 0.1。</translation>
    </message>
    <message>
        <source>A smaller nudge gives nearly −4, and that limit is the true slope. We write it as $\partial L/\partial w_1$, and read it as “the slope of the loss along $w_1$”.

Its sign says which way to go: negative means that a larger weight gives a smaller loss. Its size says how much this weight matters.
</source>
        <extracomment>backprop, measure: text after the task</extracomment>
        <translation>微调的幅度更小时，结果会接近 −4，这个极限就是真正的斜率。我们把它记作 $\partial L/\partial w_1$，读作“损失沿 $w_1$ 的斜率”。

斜率的正负号指出该往哪边走：斜率为负，表示权重增大时损失会减小。斜率的大小则表示这个权重的影响有多大。
</translation>
    </message>
    <message>
        <source>Downhill in fog</source>
        <extracomment>backprop, fog: title</extracomment>
        <translation>雾中下山</translation>
    </message>
    <message>
        <source>A real network never sees its whole loss curve. Like a walker in fog, it knows only the slope under its feet.

Here is a new curve[, hidden from you. You see only your own place on it,]{.screen}[. The network knows only its own place on it, the dot,]{.paper} and the slope there.
</source>
        <extracomment>backprop, fog: text</extracomment>
        <translation>真实的网络从来看不到自己的整条损失曲线。它就像雾中的行人，只知道脚下的斜率。

这里有一条新的曲线[，但已经隐藏起来了。你只能看到]{.screen}[。网络只知道]{.paper}自己在曲线上的位置，以及那里的斜率。
</translation>
    </message>
    <message>
        <source>Type new values of $w_1$ into the table, until the loss is 0.005 or less. Let the slope guide you.</source>
        <extracomment>backprop, fog: prompt</extracomment>
        <translation>在表中输入 $w_1$ 的新值，直到损失不超过 0.005。让斜率为你指路。</translation>
    </message>
    <message>
        <source>A negative slope means: go to the right. A positive one means that you have gone too far.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>斜率为负，就往右走。斜率为正，说明你走过头了。</translation>
    </message>
    <message>
        <source>Take long steps where it is steep, and short ones where it is nearly flat.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>陡峭的地方迈大步，接近平坦的地方迈小步。</translation>
    </message>
    <message>
        <source>The bottom is at $w_1 = 2.6$.</source>
        <extracomment>backprop, fog: solution</extracomment>
        <translation>最低点在 $w_1 = 2.6$ 处。</translation>
    </message>
    <message>
        <source>You probably went against the slope, and slowed down as it flattened. One formula does both:

$$\text{new } w_1 = w_1 - \text{rate} \cdot \frac{\partial L}{\partial w_1}$$

This is [gradient descent](term:gradient-descent). The minus sign turns uphill into downhill, and the steps shrink by themselves near the bottom.
</source>
        <extracomment>backprop, fog: text after the task</extracomment>
        <translation>你多半是逆着斜率走的，并且随着曲线变平而放慢了脚步。用一个公式就能同时做到这两点：

$$\text{新 } w_1 = w_1 - \text{学习率} \cdot \frac{\partial L}{\partial w_1}$$

这就是[梯度下降](term:gradient-descent)。减号把上坡变成下坡，而接近最低点时，步子会自动变小。
</translation>
    </message>
    <message>
        <source>[We write the slope of the loss along $w_1$ as $\partial L/\partial w_1$. *Gradient descent* steps against it: $\text{new } w_1 = w_1 - \text{rate} \cdot \partial L/\partial w_1$. ]{.paper}At $w_1 = 1$ the slope is −1.6. With the rate 0.5, where does one step lead?</source>
        <extracomment>backprop, fog: prompt</extracomment>
        <translation>[损失沿 $w_1$ 的斜率记作 $\partial L/\partial w_1$。“梯度下降”逆着斜率走：$\text{新 } w_1 = w_1 - \text{学习率} \cdot \partial L/\partial w_1$。]{.paper}$w_1 = 1$ 处的斜率是 −1.6。学习率为 0.5 时，走一步会到哪里？</translation>
    </message>
    <message>
        <source>new $w_1$</source>
        <extracomment>backprop, fog: label of a blank</extracomment>
        <translation>新 $w_1$</translation>
    </message>
    <message>
        <source>Taking away a negative number makes the weight larger.</source>
        <extracomment>backprop, fog: feedback on the blank</extracomment>
        <translation>减去一个负数，权重会变大。</translation>
    </message>
    <message>
        <source>Put the three numbers into the formula.</source>
        <extracomment>backprop, fog: hint</extracomment>
        <translation>把这三个数代入公式。</translation>
    </message>
    <message>
        <source>Two weights at once</source>
        <extracomment>backprop, descent: title</extracomment>
        <translation>同时调整两个权重</translation>
    </message>
    <message>
        <source>This neuron fits $y = b + w_1 x$ to four points. With two numbers to learn, its mean loss is a landscape. The map shows it from above, paler where it is lower.

Each weight has its own slope, measured with all the others held still. Together they form the *gradient*. Its arrow points straight uphill, across the contours, and each weight steps the other way.
</source>
        <extracomment>backprop, descent: text</extracomment>
        <translation>这个神经元用 $y = b + w_1 x$ 拟合四个点。要学习的数有两个，所以它的平均损失就像一片起伏的地形。这是地形的俯视图，地势越低，颜色越浅。

每个权重都有自己的斜率，测量时其他权重都保持不动。这些斜率合起来就是“梯度”。梯度的箭头横穿等高线，直指上坡方向，而每个权重都朝相反的方向迈步。
</translation>
    </message>
    <message>
        <source>Rate 0.3</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>学习率 0.3</translation>
    </message>
    <message>
        <source>Rate 0.02</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>学习率 0.02</translation>
    </message>
    <message>
        <source>Rate 1.15</source>
        <extracomment>backprop, descent: tab</extracomment>
        <translation>学习率 1.15</translation>
    </message>
    <message>
        <source>We start at $b = -2$ and $w_1 = -1$, where the slopes are −3.5 and −4.75. Take one step at the rate 0.3.</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>我们从 $b = -2$、$w_1 = -1$ 出发，这里的斜率分别是 −3.5 和 −4.75。请以学习率 0.3 走一步。</translation>
    </message>
    <message>
        <source>new $b$</source>
        <extracomment>backprop, descent: label of a blank</extracomment>
        <translation>新 $b$</translation>
    </message>
    <message>
        <source>The slope is negative, so taking it away raises the bias.</source>
        <extracomment>backprop, descent: feedback on the blank</extracomment>
        <translation>斜率是负的，所以减去它会使偏置增大。</translation>
    </message>
    <message>
        <source>The slope is negative, so taking it away raises the weight.</source>
        <extracomment>backprop, descent: feedback on the blank</extracomment>
        <translation>斜率是负的，所以减去它会使权重增大。</translation>
    </message>
    <message>
        <source>Use the rule of the last page, once for each weight.</source>
        <extracomment>backprop, descent: hint</extracomment>
        <translation>对每个权重各用一次上一页的规则。</translation>
    </message>
    <message>
        <source>Every step sets off downhill. Can the loss ever rise?</source>
        <extracomment>backprop, descent: prompt</extracomment>
        <translation>每一步都是朝下坡方向迈出的。损失还有可能上升吗？</translation>
    </message>
    <message>
        <source>No: downhill can only lead lower.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>不可能，下坡只会越走越低。</translation>
    </message>
    <message>
        <source>It is downhill where the step *begins*. What about where it ends?</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>在这一步的**起点**，确实是下坡。那么在终点呢？</translation>
    </message>
    <message>
        <source>Yes, if the step is long.</source>
        <extracomment>backprop, descent: option</extracomment>
        <translation>有可能，只要步子迈得够大。</translation>
    </message>
    <message>
        <source>It can leap across the valley, and land higher on the far side.</source>
        <extracomment>backprop, descent: feedback on the option</extracomment>
        <translation>它可能一步跃过山谷，落在对面更高的地方。</translation>
    </message>
    <message>
        <source>[Press **Epoch** to check your step, and then play all three tabs. ]{.screen}A small rate crawls. A wild one overshoots further every time.[ You can also click the map to start somewhere else.]{.screen}</source>
        <extracomment>backprop, descent: text after the task</extracomment>
        <translation>[按**单轮**检验你算的这一步，然后把三个标签页都播放一遍。]{.screen}学习率太小，就只能慢慢爬；学习率大得离谱，就会一次比一次冲得更远。[你也可以点击地形图，从别处出发。]{.screen}</translation>
    </message>
    <message>
        <source>Along the chain</source>
        <extracomment>backprop, chain-rule: title</extracomment>
        <translation>沿着链条走</translation>
    </message>
    <message>
        <source>Nudging every weight would be slow, so let us *calculate* a slope.

In this sigmoid neuron, a nudge to $w_1$ changes the sum $z$. That changes the output $y$, and that changes the loss $L$. Each link scales the nudge by its own slope.

Here $x = 2$ and $t = 0$. At the start, $z = 1$ and $y = 0.731$.
</source>
        <extracomment>backprop, chain-rule: text</extracomment>
        <translation>逐个微调权重太慢了，所以我们来把斜率**算**出来。

在这个 sigmoid 神经元中，微调 $w_1$ 会改变加权和 $z$，加权和会改变输出 $y$，输出又会改变损失 $L$。链条的每一环都按自己的斜率把微调量放大或缩小。

这里 $x = 2$，$t = 0$。起初 $z = 1$，$y = 0.731$。
</translation>
    </message>
    <message>
        <source>Find the slope of each link. You met the last two in lesson 6.[ The sigmoid’s slope is $y \cdot (1 - y)$, and the squared loss has the slope $y - t$.]{.paper}</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>求出每一环的斜率。后两个你在第 6 课见过。[sigmoid 的斜率是 $y \cdot (1 - y)$，平方损失的斜率是 $y - t$。]{.paper}</translation>
    </message>
    <message>
        <source>$z = b + w_1 \cdot x$. If $w_1$ grows by 1, by how much does $z$ grow?</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>$z = b + w_1 \cdot x$。如果 $w_1$ 增加 1，$z$ 会增加多少？</translation>
    </message>
    <message>
        <source>The sigmoid’s slope is $y \cdot (1 - y)$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>sigmoid 的斜率是 $y \cdot (1 - y)$。</translation>
    </message>
    <message>
        <source>The squared loss has the slope $y - t$.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>平方损失的斜率是 $y - t$。</translation>
    </message>
    <message>
        <source>They are $x$, $y \cdot (1 - y)$ and $y - t$.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>它们分别是 $x$、$y \cdot (1 - y)$ 和 $y - t$。</translation>
    </message>
    <message>
        <source>So a nudge is doubled on its way to $z$, shrinks to about a fifth on its way to $y$, and to about three quarters of that on its way to $L$.</source>
        <extracomment>backprop, chain-rule: text after the task</extracomment>
        <translation>可见，微调量传到 $z$ 时变成两倍，传到 $y$ 时缩小到约五分之一，传到 $L$ 时又缩小到上一步的约四分之三。</translation>
    </message>
    <message>
        <source>By what is it scaled in all?</source>
        <extracomment>backprop, chain-rule: prompt</extracomment>
        <translation>它最终变成了原来的多少倍？</translation>
    </message>
    <message>
        <source>One scaling after another multiplies.</source>
        <extracomment>backprop, chain-rule: feedback on the blank</extracomment>
        <translation>接连缩放时，各次的倍数要相乘。</translation>
    </message>
    <message>
        <source>Multiply the three slopes.</source>
        <extracomment>backprop, chain-rule: hint</extracomment>
        <translation>把三个斜率相乘。</translation>
    </message>
    <message>
        <source>That is the *chain rule*: **along a chain, the slopes multiply.** The bars under the chain now show a nudge on its way through.[ Drag the dot on the first bar to change it.]{.screen}</source>
        <extracomment>backprop, chain-rule: text after the task</extracomment>
        <translation>这就是“链式法则”：**沿着链条，斜率相乘**。现在，链条下方的横条显示了微调量一路传递的情形。[拖动第一根横条上的圆点，可以改变微调量。]{.screen}</translation>
    </message>
    <message>
        <source>One number for a neuron</source>
        <extracomment>backprop, delta: title</extracomment>
        <translation>每个神经元一个数</translation>
    </message>
    <message>
        <source>All the weights of a neuron reach the loss through its sum, so their chains share every link but the first. We work that shared part out once, and call it $\delta$ (delta):

$$\delta = \frac{\partial L}{\partial z} = (y - t) \cdot y \cdot (1 - y)$$

It is the neuron’s blame. **A weight’s slope is its neuron’s $\delta$ times its own input**, which is 1 for the bias.
</source>
        <extracomment>backprop, delta: text</extracomment>
        <translation>一个神经元的所有权重都通过它的加权和影响损失，所以除了第一环，它们的链条完全相同。这个共同的部分只需计算一次，我们把它叫作 $\delta$（德尔塔）：

$$\delta = \frac{\partial L}{\partial z} = (y - t) \cdot y \cdot (1 - y)$$

它就是这个神经元的责任。**一个权重的斜率，等于所属神经元的** $\delta$ **乘以该权重的输入**；对偏置来说，输入是 1。
</translation>
    </message>
    <message>
        <source>Find $\delta$, then the three slopes, and then the new weights.</source>
        <extracomment>backprop, delta: prompt</extracomment>
        <translation>先求 $\delta$，再求三个斜率，最后求新的权重。</translation>
    </message>
    <message>
        <source>Put together, each weight changes by $-\text{rate} \cdot (y - t) \cdot y (1 - y) \cdot x$.

But $-(y - t)$ is $t - y$. So this is the perceptron’s $\text{rate} \cdot (t - y) \cdot x$, with one more factor: the slope of the activation. The two rules have the same shape, but the new one needs no hard limiter, and no target of a neuron’s own: only its $\delta$.
</source>
        <extracomment>backprop, delta: text after the task</extracomment>
        <translation>合起来看，每个权重的改变量是 $-\text{学习率} \cdot (y - t) \cdot y (1 - y) \cdot x$。

而 $-(y - t)$ 就是 $t - y$。所以这正是感知机的 $\text{学习率} \cdot (t - y) \cdot x$，只是多了一个因子：激活函数的斜率。两条规则形式相同，但新规则不需要硬限幅器，也不要求神经元有自己的目标值，只要知道它的 $\delta$ 就够了。
</translation>
    </message>
    <message>
        <source>Blame flows back</source>
        <extracomment>backprop, blame: title</extracomment>
        <translation>责任往回传</translation>
    </message>
    <message>
        <source>A nudge to $h_1$ reaches that sum multiplied by $v_1 = 1.5$. What is the slope of the loss along $h_1$? Keep three decimals.</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>$h_1$ 的微调量传到这个加权和时，要乘以 $v_1 = 1.5$。损失沿 $h_1$ 的斜率是多少？保留三位小数。</translation>
    </message>
    <message>
        <source>Slopes multiply along the chain: the weight, and then the output’s $\delta$.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>沿着链条，斜率相乘：先是权重，再是输出神经元的 $\delta$。</translation>
    </message>
    <message>
        <source>Multiply the weight by $\delta$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>用权重乘以 $\delta$。</translation>
    </message>
    <message>
        <source>This takes the place of the error that a hidden neuron lacks. A large weight passes back much blame, a negative one reverses it, and a weight of zero passes back none.</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>隐藏神经元没有误差可用，这个数就代替了误差。权重大，传回的责任就多；权重为负，责任就反号；权重为零，就不传回任何责任。</translation>
    </message>
    <message>
        <source>Since $h_1 = \sigma(z_1)$, one more link leads back to this neuron’s own sum, $z_1$. What is its $\delta$?</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>由于 $h_1 = \sigma(z_1)$，再往回走一环，就到了这个神经元自己的加权和 $z_1$。它的 $\delta$ 是多少？</translation>
    </message>
    <message>
        <source>Multiply by this neuron’s own slope, $h_1 \cdot (1 - h_1)$.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>乘以这个神经元自身的斜率 $h_1 \cdot (1 - h_1)$。</translation>
    </message>
    <message>
        <source>The sigmoid’s slope here is $0.731 \cdot 0.269$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>sigmoid 在这里的斜率是 $0.731 \cdot 0.269$。</translation>
    </message>
    <message>
        <source>So a hidden neuron’s blame comes from the neuron that it feeds:

$$\delta_1 = \delta \cdot v_1 \cdot h_1 (1 - h_1)$$

Handing $\delta$ back like this is [backpropagation](term:backpropagation).
</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>可见，隐藏神经元的责任来自接收它输出的那个神经元：

$$\delta_1 = \delta \cdot v_1 \cdot h_1 (1 - h_1)$$

像这样把 $\delta$ 往回传，就是[反向传播](term:backpropagation)。
</translation>
    </message>
    <message>
        <source>The input is $x = 2$. What is the slope along the first weight?</source>
        <extracomment>backprop, blame: prompt</extracomment>
        <translation>输入是 $x = 2$。沿第一个权重的斜率是多少？</translation>
    </message>
    <message>
        <source>A weight’s slope is its neuron’s $\delta$ times its input.</source>
        <extracomment>backprop, blame: feedback on the blank</extracomment>
        <translation>权重的斜率等于所属神经元的 $\delta$ 乘以该权重的输入。</translation>
    </message>
    <message>
        <source>Use $\delta_1$, since this weight goes into $h_1$.</source>
        <extracomment>backprop, blame: hint</extracomment>
        <translation>这个权重连向 $h_1$，所以要用 $\delta_1$。</translation>
    </message>
    <message>
        <source>The chain now shows all five links. You have just multiplied them from right to left.</source>
        <extracomment>backprop, blame: text after the task</extracomment>
        <translation>现在链条的五环都显示出来了。你刚才做的，就是把它们从右到左依次相乘。</translation>
    </message>
    <message>
        <source>Two ways to the loss</source>
        <extracomment>backprop, two-paths: title</extracomment>
        <translation>通向损失的两条路</translation>
    </message>
    <message>
        <source>What does each link add to the slope of the loss along $h_1$?</source>
        <extracomment>backprop, two-paths: prompt</extracomment>
        <translation>对于损失沿 $h_1$ 的斜率，每条连线各贡献多少？</translation>
    </message>
    <message>
        <source>Multiply that output’s $\delta$ by the weight to it.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>用该输出神经元的 $\delta$ 乘以连向它的权重。</translation>
    </message>
    <message>
        <source>Both factors are negative.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>两个因子都是负数。</translation>
    </message>
    <message>
        <source>Treat each link as you did the single one on the last page.</source>
        <extracomment>backprop, two-paths: hint</extracomment>
        <translation>上一页只有一条连线，现在对每条连线都照那样算。</translation>
    </message>
    <message>
        <source>A nudge changes the loss through the first output *and* through the second, so the two changes add up.</source>
        <extracomment>backprop, two-paths: text after the task</extracomment>
        <translation>一次微调**既**通过第一个输出改变损失，**又**通过第二个输出改变损失，所以这两个变化量要相加。</translation>
    </message>
    <message>
        <source>So what is the hidden neuron’s $\delta$?</source>
        <extracomment>backprop, two-paths: prompt</extracomment>
        <translation>那么，这个隐藏神经元的 $\delta$ 是多少？</translation>
    </message>
    <message>
        <source>Add both shares first. Then multiply by the slope of its sigmoid.</source>
        <extracomment>backprop, two-paths: feedback on the blank</extracomment>
        <translation>先把两份贡献相加，再乘以它的 sigmoid 的斜率。</translation>
    </message>
    <message>
        <source>Its sigmoid’s slope is $0.731 \cdot 0.269$ again.</source>
        <extracomment>backprop, two-paths: hint</extracomment>
        <translation>它的 sigmoid 的斜率仍是 $0.731 \cdot 0.269$。</translation>
    </message>
    <message>
        <source>That is all of backpropagation: **multiply along a path, and add across paths.** For any hidden neuron,

$$\delta = \text{own slope} \cdot \sum \text{weight} \cdot \delta_{\text{next}}$$

where the sum is over the next neurons, those that it feeds.
</source>
        <extracomment>backprop, two-paths: text after the task</extracomment>
        <translation>反向传播的全部内容就是：**同一路径上相乘，不同路径间相加**。对任何隐藏神经元，都有

$$\delta = \text{自身斜率} \cdot \sum \text{权重} \cdot \delta_{\text{下一层}}$$

其中的求和遍及下一层中接收它输出的各个神经元。
</translation>
    </message>
    <message>
        <source>A whole step, worked</source>
        <extracomment>backprop, one-step: title</extracomment>
        <translation>完整的一步：例题</translation>
    </message>
    <message>
        <source>One step of training has four parts:

1. **Forward:** every sum and output.
2. **Backward:** every $\delta$, last layer first.
3. **Slopes:** each is a $\delta$ times an input.
4. **Update:** only now does any weight change.

[Click each line of the working below, to see its place in the network.]{.screen}
</source>
        <extracomment>backprop, one-step: text</extracomment>
        <translation>一步训练分为四个部分：

1. **前向**：求出每个加权和与输出。
2. **反向**：从最后一层开始，求出每个 $\delta$。
3. **斜率**：每个斜率都是一个 $\delta$ 乘以一个输入。
4. **更新**：到这时才改变权重。

[点击下面演算的每一行，可以看到它在网络中对应的位置。]{.screen}
</translation>
    </message>
    <message>
        <source>Read down to the end, and do the last three lines yourself.</source>
        <extracomment>backprop, one-step: prompt</extracomment>
        <translation>一直读到末尾，并自己完成最后三行。</translation>
    </message>
    <message>
        <source>The hidden $\delta$ values used $v_1$ and $v_2$ as they were *before* the update, since all the slopes must describe the same network.[ Press **Epoch** to take this step, and see the loss fall.]{.screen}</source>
        <extracomment>backprop, one-step: text after the task</extracomment>
        <translation>计算隐藏层的 $\delta$ 时，用的是更新**之前**的 $v_1$ 和 $v_2$，因为所有斜率描述的必须是同一个网络。[按**单轮**走出这一步，就能看到损失下降。]{.screen}</translation>
    </message>
    <message>
        <source>The hidden half</source>
        <extracomment>backprop, faded: title</extracomment>
        <translation>隐藏层的那一半</translation>
    </message>
    <message>
        <source>Here are new numbers. The forward pass and the output neuron are done for you, and the hidden layer is yours.

[If you are stuck in a cell, type a question mark. It gives the formula first, and then its numbers.]{.screen}
</source>
        <extracomment>backprop, faded: text</extracomment>
        <translation>这里换了一组数。前向传播和输出神经元已经替你算好，隐藏层由你来完成。

[如果在某一格卡住了，就输入一个问号。程序会先给出公式，再给出要代入的数。]{.screen}
</translation>
    </message>
    <message>
        <source>Find both hidden $\delta$ values, their slopes and their new weights.</source>
        <extracomment>backprop, faded: prompt</extracomment>
        <translation>求出两个隐藏神经元的 $\delta$、相应的斜率和新的权重。</translation>
    </message>
    <message>
        <source>The two hidden $\delta$ values have opposite signs, because their weights into $y$ do. One neuron is told to fire more, and the other less, although neither has a target.</source>
        <extracomment>backprop, faded: text after the task</extracomment>
        <translation>两个隐藏神经元的 $\delta$ 正负相反，因为它们连向 $y$ 的权重正负相反。虽然两者都没有目标值，却一个被要求增大输出，另一个被要求减小输出。</translation>
    </message>
    <message>
        <source>A whole step, alone</source>
        <extracomment>backprop, alone: title</extracomment>
        <translation>完整的一步：独立完成</translation>
    </message>
    <message>
        <source>Now do it all, as you would in an exam. Take your time.[ If you slip, the program says where, and judges your later steps by your own numbers.]{.screen}</source>
        <extracomment>backprop, alone: text</extracomment>
        <translation>现在像考试那样，从头到尾自己做一遍，不必着急。[如果算错了，程序会指出错在哪里，并按你自己算出的数来评判后面的步骤。]{.screen}</translation>
    </message>
    <message>
        <source>Work forward, backward, and through to the new weights.</source>
        <extracomment>backprop, alone: prompt</extracomment>
        <translation>先算前向，再算反向，直到求出新的权重。</translation>
    </message>
    <message>
        <source>You can now do by hand what trains every neural network.[ To make it stick, do a few more in [Practice](page:practice/backprop).]{.screen}</source>
        <extracomment>backprop, alone: text after the task</extracomment>
        <translation>所有神经网络都是这样训练的，而你现在已经会手算了。[为了巩固，请到[练习](page:practice/backprop)中再做几道题。]{.screen}</translation>
    </message>
    <message>
        <source>Through tanh and ReLU</source>
        <extracomment>backprop, other-bends: title</extracomment>
        <translation>穿过 tanh 和 ReLU</translation>
    </message>
    <message>
        <source>Other activations change just one factor: the neuron’s own slope. For tanh that is $1 - h^2$. For ReLU it is 1 if the sum was positive, and otherwise 0. For a linear neuron it is 1.

This chain has one neuron of each kind. A raised (2) or (3) is the number of the layer, and not a power.
</source>
        <extracomment>backprop, other-bends: text</extracomment>
        <translation>换用其他激活函数，只会改变一个因子，即神经元自身的斜率。tanh 的斜率是 $1 - h^2$。ReLU 的斜率在加权和为正时是 1，否则是 0。线性神经元的斜率是 1。

这根链条上，三种神经元各有一个。上标 (2) 或 (3) 是层的编号，并不是乘方。
</translation>
    </message>
    <message>
        <source>Pass the blame back through both hidden layers.</source>
        <extracomment>backprop, other-bends: prompt</extracomment>
        <translation>把责任往回传，穿过两个隐藏层。</translation>
    </message>
    <message>
        <source>Each layer takes the blame of the next, so any depth works in the same way.</source>
        <extracomment>backprop, other-bends: text after the task</extracomment>
        <translation>每一层都从下一层接过责任，所以无论网络多深，做法都一样。</translation>
    </message>
    <message>
        <source>For another row, the ReLU’s sum is −0.3, and the next neuron has $\delta = 0.4$. The weight between them is still 1.5. What is the ReLU’s $\delta$?</source>
        <extracomment>backprop, other-bends: prompt</extracomment>
        <translation>对另一行数据，ReLU 的加权和是 −0.3，下一个神经元的 $\delta = 0.4$。两者之间的权重仍是 1.5。这个 ReLU 的 $\delta$ 是多少？</translation>
    </message>
    <message>
        <source>What is ReLU’s slope at a negative sum?</source>
        <extracomment>backprop, other-bends: feedback on the blank</extracomment>
        <translation>加权和为负时，ReLU 的斜率是多少？</translation>
    </message>
    <message>
        <source>Multiply by its own slope last.</source>
        <extracomment>backprop, other-bends: hint</extracomment>
        <translation>最后要乘以它自身的斜率。</translation>
    </message>
    <message>
        <source>A ReLU that is switched off had no part in the output. So it takes no blame, and its weights stay as they are.</source>
        <extracomment>backprop, other-bends: text after the task</extracomment>
        <translation>处于关闭状态的 ReLU 对输出没有任何贡献。所以它不承担责任，它的权重也保持不变。</translation>
    </message>
    <message>
        <source>Is it worth the trouble?</source>
        <extracomment>backprop, nudge: title</extracomment>
        <translation>值得费这番功夫吗？</translation>
    </message>
    <message>
        <source>We could have measured every slope by nudging. Does that give the same numbers?

[Click any weight. The arithmetic shows its]{.screen}[The arithmetic shows one weight’s]{.paper} slope by backpropagation, and under it the *measured slope*, from one nudge up and one down. The two agree, but for a tiny error of the nudge.
</source>
        <extracomment>backprop, nudge: text</extracomment>
        <translation>我们本来也可以用微调的办法测出每个斜率。那样得到的数会一样吗？

[点击任一权重，“计算过程”就会显示]{.screen}[“计算过程”显示了一个权重]{.paper}用反向传播求出的斜率。它的下方是“实测斜率”，由向上、向下各微调一次得到。除了微调带来的极小误差，两者是一致的。
</translation>
    </message>
    <message>
        <source>Each nudge needs a forward pass. How many passes does it take to measure all the slopes of this network in that way?</source>
        <extracomment>backprop, nudge: prompt</extracomment>
        <translation>每微调一次，就需要一次前向传播。用这种办法测出这个网络的全部斜率，需要多少次前向传播？</translation>
    </message>
    <message>
        <source>Count the weights and biases. Each is nudged twice.</source>
        <extracomment>backprop, nudge: feedback on the blank</extracomment>
        <translation>数一数权重和偏置。每个都要微调两次。</translation>
    </message>
    <message>
        <source>The biases need slopes too.</source>
        <extracomment>backprop, nudge: hint</extracomment>
        <translation>偏置也需要求斜率。</translation>
    </message>
    <message>
        <source>With a million weights, that would be two million passes for a single step. Backpropagation gets every slope from one pass forward and one back. Programmers still nudge, but only to check their code.</source>
        <extracomment>backprop, nudge: text after the task</extracomment>
        <translation>如果有一百万个权重，仅仅走一步就需要两百万次前向传播。而反向传播只需向前、向后各算一遍，就能得到所有斜率。程序员至今仍会用微调法，但只是用来检查代码。</translation>
    </message>
    <message>
        <source>The squared loss has a weak spot. This sigmoid neuron should say 1. It starts with the sum −4, and so says 0.018: it could hardly be more wrong.</source>
        <extracomment>backprop, two-losses: text</extracomment>
        <translation>平方损失有一个弱点。这个 sigmoid 神经元应该输出 1。它起初的加权和是 −4，所以输出 0.018，几乎错到了极点。</translation>
    </message>
    <message>
        <source>What is its $\delta$ at that start, with the squared loss? Keep four decimals.</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>采用平方损失时，它起初的 $\delta$ 是多少？保留四位小数。</translation>
    </message>
    <message>
        <source>Multiply $y - t$ by $y \cdot (1 - y)$.</source>
        <extracomment>backprop, two-losses: feedback on the blank</extracomment>
        <translation>用 $y - t$ 乘以 $y \cdot (1 - y)$。</translation>
    </message>
    <message>
        <source>$y$ is 0.018, and $t$ is 1.</source>
        <extracomment>backprop, two-losses: hint</extracomment>
        <translation>$y$ 是 0.018，$t$ 是 1。</translation>
    </message>
    <message>
        <source>That is almost nothing, because the sigmoid is flat there. So the worst mistakes are corrected the most slowly.

[Cross-entropy](term:cross-entropy) is a loss that mends this. It is $-\ln y$ if the target is 1, and $-\ln(1 - y)$ if it is 0. For the target 1, its slope along $y$ is $-1/y$.
</source>
        <extracomment>backprop, two-losses: text after the task</extracomment>
        <translation>这个数几乎为零，因为 sigmoid 在那里很平坦。于是，最严重的错误反而纠正得最慢。

[交叉熵](term:cross-entropy)这种损失可以弥补这个缺陷。目标值为 1 时，它是 $-\ln y$；目标值为 0 时，它是 $-\ln(1 - y)$。目标值为 1 时，它沿 $y$ 的斜率是 $-1/y$。
</translation>
    </message>
    <message>
        <source>[*Cross-entropy* is another loss. For the target 1 it is $-\ln y$, and its slope along $y$ is $-1/y$. ]{.paper}Multiply that slope by the sigmoid’s own. What is $\delta$ now?</source>
        <extracomment>backprop, two-losses: prompt</extracomment>
        <translation>[“交叉熵”是另一种损失。目标值为 1 时，它等于 $-\ln y$，沿 $y$ 的斜率是 $-1/y$。]{.paper}把这个斜率乘以 sigmoid 自身的斜率。现在 $\delta$ 是多少？</translation>
    </message>
    <message>
        <source>In $-\frac{1}{y} \cdot y \cdot (1 - y)$, something cancels.</source>
        <extracomment>backprop, two-losses: feedback on the blank</extracomment>
        <translation>在 $-\frac{1}{y} \cdot y \cdot (1 - y)$ 中，有因子可以约去。</translation>
    </message>
    <message>
        <source>Cancel the $y$ before you put in any number.</source>
        <extracomment>backprop, two-losses: hint</extracomment>
        <translation>先约去 $y$，再代入数值。</translation>
    </message>
    <message>
        <source>The flat factor has cancelled: $-\frac{1}{y} \cdot y (1 - y) = y - 1$. For either target, a sigmoid output with cross-entropy has simply

$$\delta = y - t$$

The hidden neurons’ rule stays as it was. [Drag the dots to the left:]{.screen}[Towards the left,]{.paper} one curve goes flat, and the other keeps climbing. **From here on, networks that sort points into classes use cross-entropy.**
</source>
        <extracomment>backprop, two-losses: text after the task</extracomment>
        <translation>造成平坦的那个因子被约去了：$-\frac{1}{y} \cdot y (1 - y) = y - 1$。无论目标值是哪一个，采用交叉熵的 sigmoid 输出神经元都满足一个简单的式子：

$$\delta = y - t$$

隐藏神经元的规则保持不变。[把圆点往左拖：]{.screen}[越往左，]{.paper}一条曲线变平了，另一条却不断上升。**从现在起，给点分类的网络都采用交叉熵**。
</translation>
    </message>
    <message>
        <source>- A sigmoid output has $\delta = (y - t) \cdot y (1 - y)$. With cross-entropy, whose two cases fit into the one formula below, it has $\delta = y - t$.
- A hidden neuron has $\delta = \text{own slope} \cdot \sum \text{weight} \cdot \delta_{\text{next}}$.
- A weight’s slope is $\delta \cdot \text{input}$.
- $\text{new } w = w - \text{rate} \cdot \text{slope}$.
</source>
        <extracomment>backprop, recap: text</extracomment>
        <translation>- 对 sigmoid 输出神经元，$\delta = (y - t) \cdot y (1 - y)$。若采用交叉熵（它的两种情形可以合写成下面的一个公式），则 $\delta = y - t$。
- 对隐藏神经元，$\delta = \text{自身斜率} \cdot \sum \text{权重} \cdot \delta_{\text{下一层}}$。
- 权重的斜率是 $\delta \cdot \text{输入}$。
- $\text{新 } w = w - \text{学习率} \cdot \text{斜率}$。
</translation>
    </message>
    <message>
        <source>Check yourself with one whole step. The loss is cross-entropy.</source>
        <extracomment>backprop, recap: prompt</extracomment>
        <translation>自测：算出完整的一步。损失采用交叉熵。</translation>
    </message>
    <message>
        <source>The slope of the loss along each sum.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>损失沿每个加权和的斜率。</translation>
    </message>
    <message>
        <source>That is $\delta$. One multiplication then gives the slope of each weight.</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>这就是 $\delta$。再做一次乘法，就得到每个权重的斜率。</translation>
    </message>
    <message>
        <source>A target for each layer’s perceptron rule.</source>
        <extracomment>backprop, recap: option</extracomment>
        <translation>各层感知机规则所需的目标值。</translation>
    </message>
    <message>
        <source>Was any hidden neuron ever told what its output should be?</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>有哪个隐藏神经元被告知过自己应该输出什么吗？</translation>
    </message>
    <message>
        <source>Outputs travel only forwards. The way back reuses them, but what does it carry?</source>
        <extracomment>backprop, recap: feedback on the option</extracomment>
        <translation>输出只会向前传。往回走时会再次用到它们，但往回传的是什么呢？</translation>
    </message>
    <message>
        <source>Now we have all that we need to learn XOR.</source>
        <extracomment>backprop, recap: text after the task</extracomment>
        <translation>现在，学习 XOR 所需的一切都已齐备。</translation>
    </message>
    <message>
        <source>Before it runs</source>
        <extracomment>sigmoid-xor, sketch: title</extracomment>
        <translation>运行之前</translation>
    </message>
    <message>
        <source>**In this lesson** a network finds its own way to XOR. You will see how, and learn to tell why a run fails.

It is the 2-2-1 network again, now of sigmoids, with small random weights. In each epoch, backpropagation finds the slopes of the cross-entropy for all four rows, and takes one step against their mean.

The *learning curve* plots the loss after each epoch.
</source>
        <extracomment>sigmoid-xor, sketch: text</extracomment>
        <translation>**在本课中**，网络将自己找到解决 XOR 的办法。你会看到它是怎样做到的，并学会判断一次运行为什么失败。

我们用的仍是 2-2-1 网络，不过现在由 sigmoid 神经元组成，权重是较小的随机数。每一轮中，反向传播对全部四行求出交叉熵的斜率，再逆着平均斜率走一步。

“学习曲线”画出的是每轮之后的损失。
</translation>
    </message>
    <message>
        <source>It does solve XOR within these 500 epochs. Sketch the curve that you expect.</source>
        <extracomment>sigmoid-xor, sketch: prompt</extracomment>
        <translation>它确实能在这 500 轮之内解决 XOR。请画出你预想的曲线。</translation>
    </message>
    <message>
        <source>It starts near 0.7, and must end near 0. Will it fall at once?</source>
        <extracomment>sigmoid-xor, sketch: hint</extracomment>
        <translation>曲线从 0.7 附近开始，最后必定接近 0。它会立刻下降吗？</translation>
    </message>
    <message>
        <source>[Press **Play**. ]{.screen}Most people expect a steep fall first, but this curve begins with a slow start.

With small weights, every sigmoid works near its middle, where it is almost straight. So the network is almost linear, and you know how much use that is on XOR. It says about 0.5 everywhere, for a loss of $-\ln 0.5 = 0.69$. Only when the weights have grown enough to reach the bends does the loss drop.
</source>
        <extracomment>sigmoid-xor, sketch: text after the task</extracomment>
        <translation>[按**播放**。]{.screen}多数人以为曲线一开始就会陡降，但它的起步很慢。

权重较小时，每个 sigmoid 都工作在中段附近，那里几乎是一条直线。所以整个网络几乎是线性的，而你已经知道，线性网络对 XOR 无能为力。它处处都输出约 0.5，损失为 $-\ln 0.5 = 0.69$。只有等权重增大到够得着弯折处，损失才会下降。
</translation>
    </message>
    <message>
        <source>Here is the same run, with everything on show. The network computes

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$

$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

The dashed lines are where a hidden neuron gives 0.5. The grid shows what becomes of the square of inputs in the hidden plane.[ Keep an eye on that.]{.screen}
</source>
        <extracomment>sigmoid-xor, learn: text</extracomment>
        <translation>这还是同一次运行，只是把所有细节都展示了出来。网络计算的是

$$h_j = \sigma(w_{j1} x_1 + w_{j2} x_2 + b_j)$$

$$y = \sigma(v_1 h_1 + v_2 h_2 + c)$$

虚线是隐藏神经元输出 0.5 的位置。网格显示输入所在的正方形到了隐藏层平面上会变成什么样[，请留意它的变化]{.screen}。
</translation>
    </message>
    <message>
        <source>Train until every output is within 0.1 of its target.</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>一直训练到每个输出与目标值相差不超过 0.1。</translation>
    </message>
    <message>
        <source>Press **Play**. It takes a little over 200 epochs.</source>
        <extracomment>sigmoid-xor, learn: hint</extracomment>
        <translation>按**播放**。这需要 200 轮出头。</translation>
    </message>
    <message>
        <source>Nobody told the hidden neurons what to do. Drag the timeline back to about epoch 100, and go slowly on. The two lines turn parallel, the grid folds, and the output’s line can at last get between the classes.</source>
        <extracomment>sigmoid-xor, learn: text after the task</extracomment>
        <translation>没有人告诉隐藏神经元该做什么。把时间轴拖回第 100 轮左右，再从那里慢慢看下去。两条直线逐渐变得平行，网格折叠起来，输出神经元的直线终于能从两类之间穿过了。</translation>
    </message>
    <message>
        <source>A row with the target 1 has the output 0.9. What is its cross-entropy? [You may type ln(…).]{.screen}[That loss is $-\ln y$ for the target 1, and $-\ln(1 - y)$ for 0.]{.paper}</source>
        <extracomment>sigmoid-xor, learn: prompt</extracomment>
        <translation>某一行的目标值是 1，输出是 0.9。它的交叉熵是多少？[可以直接输入 ln(…)。]{.screen}[目标值为 1 时，这种损失是 $-\ln y$；为 0 时是 $-\ln(1 - y)$。]{.paper}</translation>
    </message>
    <message>
        <source>For the target 1, the loss is $-\ln y$.</source>
        <extracomment>sigmoid-xor, learn: feedback on the blank</extracomment>
        <translation>目标值为 1 时，损失是 $-\ln y$。</translation>
    </message>
    <message>
        <source>It is minus the natural logarithm of the output.</source>
        <extracomment>sigmoid-xor, learn: hint</extracomment>
        <translation>它是输出的自然对数的相反数。</translation>
    </message>
    <message>
        <source>A sigmoid never quite reaches 0 or 1, so the loss never reaches zero. Training goes on making the weights larger and the answers surer, ever more slowly.</source>
        <extracomment>sigmoid-xor, learn: text after the task</extracomment>
        <translation>sigmoid 永远不会真正达到 0 或 1，所以损失也永远不会降到零。继续训练，权重会越来越大，答案会越来越有把握，只是变化越来越慢。</translation>
    </message>
    <message>
        <source>The first [tab]{.screen}[set of figures]{.paper} holds the weights that the network has after 1,000 epochs. The others hold your two networks of hard limiters from lesson 4, all in 0/1 coding.

Compare the dashed lines, and then the rows of the weight tables.
</source>
        <extracomment>sigmoid-xor, compare: text</extracomment>
        <translation>[第一个标签页]{.screen}[第一组图]{.paper}是网络训练 1,000 轮后的权重。另外[两个是]{.screen}[两组是]{.paper}你在第 4 课中用硬限幅器搭成的网络，全都采用 0/1 编码。

先比较各图的虚线，再比较权重表的各行。
</translation>
    </message>
    <message>
        <source>Design A</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>设计 A</translation>
    </message>
    <message>
        <source>Design B</source>
        <extracomment>sigmoid-xor, compare: tab</extracomment>
        <translation>设计 B</translation>
    </message>
    <message>
        <source>Design A.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>设计 A。</translation>
    </message>
    <message>
        <source>Its lines leave a strip with the two dots inside it.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>它的两条直线夹出一条带状区域，两个圆点都在其中。</translation>
    </message>
    <message>
        <source>Design B.</source>
        <extracomment>sigmoid-xor, compare: option</extracomment>
        <translation>设计 B。</translation>
    </message>
    <message>
        <source>Look at which class lies between the lines in each.</source>
        <extracomment>sigmoid-xor, compare: feedback on the option</extracomment>
        <translation>看看每张图中，位于两条直线之间的是哪一类。</translation>
    </message>
    <message>
        <source>The learned $h_1$ has the sum $-3.5 + 6.6 x_1 - 6.8 x_2$. Where does its line cross the horizontal axis, to two decimals?</source>
        <extracomment>sigmoid-xor, compare: prompt</extracomment>
        <translation>学到的 $h_1$ 的加权和是 $-3.5 + 6.6 x_1 - 6.8 x_2$。它的直线在何处与横轴相交？保留两位小数。</translation>
    </message>
    <message>
        <source>Put in $x_2 = 0$, and solve.</source>
        <extracomment>sigmoid-xor, compare: feedback on the blank</extracomment>
        <translation>代入 $x_2 = 0$，再解方程。</translation>
    </message>
    <message>
        <source>It is $-b / w_1$, as in lesson 1.</source>
        <extracomment>sigmoid-xor, compare: hint</extracomment>
        <translation>和第 1 课一样，交点在 $-b / w_1$ 处。</translation>
    </message>
    <message>
        <source>The hand-made line crosses at 0.5. The learned numbers are about seven times as large, which keeps the line but makes the sigmoid steep. So training has not only found the design; it has also turned its sigmoids into near steps.</source>
        <extracomment>sigmoid-xor, compare: text after the task</extracomment>
        <translation>手工设计的直线与横轴交于 0.5。学到的数大约是手工设计的七倍，这样直线的位置不变，sigmoid 却变陡了。可见，训练不仅找到了这种设计，还把 sigmoid 变得近似于阶跃函数。</translation>
    </message>
    <message>
        <source>The network as a landscape</source>
        <extracomment>sigmoid-xor, surface: title</extracomment>
        <translation>把网络看作地形</translation>
    </message>
    <message>
        <source>Here the output $y$ is drawn as a height over the input plane.[ Drag the picture to turn it.]{.screen}

Each hidden neuron is a *ridge*: a ramp that is low on one side of its line, and stays high on the other. The output neuron adds the first ridge and takes away the second:

$$z = 5.3 + 11.8 h_1 - 11.3 h_2$$
</source>
        <extracomment>sigmoid-xor, surface: text</extracomment>
        <translation>这里把输出 $y$ 画成输入平面上方的高度。[拖动图像可以旋转它。]{.screen}

每个隐藏神经元都是一道“斜坡”：在它的直线一侧是低处，到了另一侧就升上去，并一直保持在高处。输出神经元加上第一道斜坡，再减去第二道：

$$z = 5.3 + 11.8 h_1 - 11.3 h_2$$
</translation>
    </message>
    <message>
        <source>Walk from row 2 to row 3, and $(h_1, h_2)$ goes from about (0,&#xa0;0) through (0,&#xa0;1) to (1,&#xa0;1). What is $z$ in each place?</source>
        <extracomment>sigmoid-xor, surface: prompt</extracomment>
        <translation>从第 2 行的点走到第 3 行的点，$(h_1, h_2)$ 大致从 (0, 0) 经过 (0, 1) 变到 (1, 1)。这三处的 $z$ 各是多少？</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Only the bias is left.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>只剩下偏置。</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>中途</translation>
    </message>
    <message>
        <source>Only the second ridge has risen.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>只有第二道斜坡升了起来。</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>sigmoid-xor, surface: label of a blank</extracomment>
        <translation>终点</translation>
    </message>
    <message>
        <source>Both ridges have risen.</source>
        <extracomment>sigmoid-xor, surface: feedback on the blank</extracomment>
        <translation>两道斜坡都升了起来。</translation>
    </message>
    <message>
        <source>Put each pair into the formula.</source>
        <extracomment>sigmoid-xor, surface: hint</extracomment>
        <translation>把每一对数代入公式。</translation>
    </message>
    <message>
        <source>High, low, high. The second ridge rises first and digs a valley, and then the first fills it in again. One ridge can only rise or fall, so it takes two to make the valley in which the dots lie.</source>
        <extracomment>sigmoid-xor, surface: text after the task</extracomment>
        <translation>先高，后低，再高。第二道斜坡先升起，挖出一条山谷，随后第一道斜坡又把它填平。一道斜坡只能上升或下降，所以要有两道，才能形成圆点所在的山谷。</translation>
    </message>
    <message>
        <source>From plane to plane</source>
        <extracomment>sigmoid-xor, fold: title</extracomment>
        <translation>从平面到平面</translation>
    </message>
    <message>
        <source>Hard limiters crushed whole regions into corners. What do sigmoids do?

The learned hidden layer sends row 1, the point (0,&#xa0;0), to about (0.029,&#xa0;0.961). Row 4, the other dot, starts as far from it as it can.
</source>
        <extracomment>sigmoid-xor, fold: text</extracomment>
        <translation>硬限幅器把整片区域压缩到角上。sigmoid 又会怎样呢？

学到的隐藏层把第 1 行，即点 (0, 0)，送到了 (0.029, 0.961) 附近。第 4 行是另一个圆点，起初离它最远。
</translation>
    </message>
    <message>
        <source>Row 4 is (1,&#xa0;1). Where does it go, to three decimals? Use the weights in the table.</source>
        <extracomment>sigmoid-xor, fold: prompt</extracomment>
        <translation>第 4 行是 (1, 1)。它会被送到哪里？请用表中的权重计算，保留三位小数。</translation>
    </message>
    <message>
        <source>Add the three numbers of its row, and take the sigmoid.</source>
        <extracomment>sigmoid-xor, fold: feedback on the blank</extracomment>
        <translation>把这个神经元那一行的三个数相加，再求 sigmoid。</translation>
    </message>
    <message>
        <source>The sums are −3.7 and 3.5.</source>
        <extracomment>sigmoid-xor, fold: hint</extracomment>
        <translation>两个加权和分别是 −3.7 和 3.5。</translation>
    </message>
    <message>
        <source>Almost the same spot.[ Now move the slider.]{.screen} The square is squeezed and folded along the diagonal that joins the dots, and nearby points stay near each other. At the end one straight line is enough. Carried back to the input plane, that line is the boundary.</source>
        <extracomment>sigmoid-xor, fold: text after the task</extracomment>
        <translation>几乎是同一个位置。[现在移动滑块。]{.screen}正方形受到挤压，并沿着连接两个圆点的对角线折叠起来，而原本相近的点仍然相近。到最后，一条直线就够用了。把这条直线映回输入平面，得到的就是边界。</translation>
    </message>
    <message>
        <source>[You can edit a weight]{.screen}[A weight can be changed]{.paper} at any moment of a run, and training goes on from there.

This [page]{.screen}[section]{.paper} starts with the network that has learned XOR. We are going to set $v_1$, the weight from $h_1$ to $y$, to 0. That cuts $h_1$ off. Is it then lost for good?
</source>
        <extracomment>sigmoid-xor, disturb: text</extracomment>
        <translation>运行中的任何时刻[都可以修改]{.screen}[都可以改变]{.paper}权重，训练会从那里继续。

[本页]{.screen}[本节]{.paper}一开始就是已经学会 XOR 的网络。我们要把 $v_1$，即从 $h_1$ 到 $y$ 的权重，设为 0。这样就切断了 $h_1$。它会从此再也不起作用吗？
</translation>
    </message>
    <message>
        <source>After the cut, row 3 has $y = 0.0025$, $t = 1$ and $h_1 = 0.957$. What is its slope along $v_1$, to three decimals? Remember that $\delta = y - t$.</source>
        <extracomment>sigmoid-xor, disturb: prompt</extracomment>
        <translation>切断之后，第 3 行有 $y = 0.0025$，$t = 1$，$h_1 = 0.957$。这一行的损失沿 $v_1$ 的斜率是多少？保留三位小数。别忘了 $\delta = y - t$。</translation>
    </message>
    <message>
        <source>The input of $v_1$ is $h_1$.</source>
        <extracomment>sigmoid-xor, disturb: hint</extracomment>
        <translation>$v_1$ 的输入是 $h_1$。</translation>
    </message>
    <message>
        <source>Why start at random?</source>
        <extracomment>sigmoid-xor, twins: title</extracomment>
        <translation>为什么要随机选起点？</translation>
    </message>
    <message>
        <source>It would seem fair to give every hidden neuron the same start. These two begin as *twins*: their incoming weights are equal, and so are their weights into $y$.</source>
        <extracomment>sigmoid-xor, twins: text</extracomment>
        <translation>让每个隐藏神经元从同一个起点出发，似乎很公平。这两个神经元起初是一对“双胞胎”：它们的输入权重相同，连向 $y$ 的权重也相同。</translation>
    </message>
    <message>
        <source>What will training do to the two rows of weights?</source>
        <extracomment>sigmoid-xor, twins: prompt</extracomment>
        <translation>训练会使这两行权重怎样变化？</translation>
    </message>
    <message>
        <source>Drive them apart, since XOR needs two lines.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>彼此分开，因为 XOR 需要两条直线。</translation>
    </message>
    <message>
        <source>Training knows nothing of what XOR needs. It follows slopes: do theirs differ?</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>训练并不知道 XOR 需要什么，它只依照斜率行事。两者的斜率有区别吗？</translation>
    </message>
    <message>
        <source>Leave both exactly where they began.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>两行都停在起点，完全不变。</translation>
    </message>
    <message>
        <source>Their slopes are not zero. Play, and watch the table.</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>它们的斜率并不是零。播放一下，观察表格。</translation>
    </message>
    <message>
        <source>Change them, but keep them equal.</source>
        <extracomment>sigmoid-xor, twins: option</extracomment>
        <translation>两行都会改变，但始终相同。</translation>
    </message>
    <message>
        <source>[Play, and watch the table.]{.screen}</source>
        <extracomment>sigmoid-xor, twins: feedback on the option</extracomment>
        <translation>[播放一下，观察表格。]{.screen}</translation>
    </message>
    <message>
        <source>Twins compute the same output, and have the same weight to pass the blame back. So they get the same $\delta$ and the same update, and are twins again. Two twins draw only one line, and one line cannot solve XOR.</source>
        <extracomment>sigmoid-xor, twins: text after the task</extracomment>
        <translation>双胞胎算出的输出相同，用来传回责任的权重也相同。所以它们得到相同的 $\delta$ 和相同的更新，更新之后仍是双胞胎。一对双胞胎只能画出一条直线，而一条直线解决不了 XOR。</translation>
    </message>
    <message>
        <source>Training can make a difference grow, but it cannot make one. That is the job of the random start.</source>
        <extracomment>sigmoid-xor, twins: text after the task</extracomment>
        <translation>训练能扩大已有的差别，却不能凭空造出差别。造出差别正是随机起点的任务。</translation>
    </message>
    <message>
        <source>A hundred starts</source>
        <extracomment>sigmoid-xor, many-starts: title</extracomment>
        <translation>一百个起点</translation>
    </message>
    <message>
        <source>So far one start has worked, and you know that good weights exist.

Each tile is the same 2-2-1 network, trained for 5,000 epochs from another random start.
</source>
        <extracomment>sigmoid-xor, many-starts: text</extracomment>
        <translation>到目前为止，已有一个起点成功了，你也知道合适的权重是存在的。

每个小方格都是同一个 2-2-1 网络，只是从不同的随机起点出发，各训练了 5,000 轮。
</translation>
    </message>
    <message>
        <source>How many of the 100 will solve XOR?</source>
        <extracomment>sigmoid-xor, many-starts: prompt</extracomment>
        <translation>这 100 个当中，有多少能解决 XOR？</translation>
    </message>
    <message>
        <source>About three in four do.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>大约四分之三能解决。</translation>
    </message>
    <message>
        <source>Hardly any: ours was lucky.</source>
        <extracomment>sigmoid-xor, many-starts: option</extracomment>
        <translation>几乎没有，刚才是运气好。</translation>
    </message>
    <message>
        <source>Count the tiles without a ✗.</source>
        <extracomment>sigmoid-xor, many-starts: feedback on the option</extracomment>
        <translation>数一数没有 ✗ 的方格。</translation>
    </message>
    <message>
        <source>Gradient descent feels only the ground under its feet. It can come part of the way down, and end on a *plateau*. There its weights have grown large, its sigmoids are flat, and every slope is almost zero. Click a tile with a ✗, and play to watch that happen.

Now give the network a third and a fourth hidden neuron. It does not need them, but they open more ways down, and nearly every start succeeds.
</source>
        <extracomment>sigmoid-xor, many-starts: text after the task</extracomment>
        <translation>梯度下降只能感知脚下的地面。它可能下到半途，就停在一个“平台”上。这时权重已经变得很大，sigmoid 处在平坦的部分，所有斜率都几乎为零。点击一个带 ✗ 的方格再播放，就能看到这个过程。

现在给网络加上第三个和第四个隐藏神经元。它们并非必需，却能开辟更多下山的路，于是几乎每个起点都能成功。
</translation>
    </message>
    <message>
        <source>Five runs that fail</source>
        <extracomment>sigmoid-xor, why-it-failed: title</extracomment>
        <translation>五次失败的运行</translation>
    </message>
    <message>
        <source>[Each tab holds a run that does not learn XOR, and each for another reason. Play it to the end. Then read its curve, its weights and its diagram, as a doctor reads symptoms.]{.screen}[Five runs do not learn XOR, each for another reason. The figures show how they start, and each task says how one goes on. A *plateau* is a stretch part of the way down, where every slope is almost zero.]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: text</extracomment>
        <translation>[每个标签页都是一次没有学会 XOR 的运行，原因各不相同。先把它播放到底，再像医生查看症状那样，查看它的曲线、权重和网络图。]{.screen}[五次运行都没有学会 XOR，原因各不相同。图中是它们的起点，每道题说明其中一次运行后来的情况。“平台”是下坡途中所有斜率都几乎为零的一段。]{.paper}</translation>
    </message>
    <message>
        <source>Run A</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>运行 A</translation>
    </message>
    <message>
        <source>Run B</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>运行 B</translation>
    </message>
    <message>
        <source>Run C</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>运行 C</translation>
    </message>
    <message>
        <source>Run D</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>运行 D</translation>
    </message>
    <message>
        <source>Run E</source>
        <extracomment>sigmoid-xor, why-it-failed: tab</extracomment>
        <translation>运行 E</translation>
    </message>
    <message>
        <source>Why does run A fail?[ In 1,000 epochs its loss creeps from 0.71 to 0.69, and no weight moves by more than 0.2.]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>运行 A 为什么失败？[在 1,000 轮中，它的损失只从 0.71 慢慢降到 0.69，每个权重的变化都不超过 0.2。]{.paper}</translation>
    </message>
    <message>
        <source>The hidden neurons are twins.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>隐藏神经元是双胞胎。</translation>
    </message>
    <message>
        <source>Twins have equal rows in the weight table. Compare the rows.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>双胞胎在权重表中的两行是相同的。比较一下这两行。</translation>
    </message>
    <message>
        <source>The rate is too high.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>学习率设得太高。</translation>
    </message>
    <message>
        <source>Too high a rate throws the loss far above where it began.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>学习率太高时，损失会猛升到远高于起点的位置。</translation>
    </message>
    <message>
        <source>The rate is too low.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>学习率设得太低。</translation>
    </message>
    <message>
        <source>The curve is smooth and barely falls, and the weights have hardly moved. A higher rate would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>曲线很平滑，却几乎不下降，权重也几乎没动。提高学习率就能解决。</translation>
    </message>
    <message>
        <source>The hidden layer has no bend.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>隐藏层没有弯折。</translation>
    </message>
    <message>
        <source>The diagram says which activation the hidden neurons have.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>网络图上标明了隐藏神经元所用的激活函数。</translation>
    </message>
    <message>
        <source>It is stuck on a plateau.</source>
        <extracomment>sigmoid-xor, why-it-failed: option</extracomment>
        <translation>训练卡在了平台上。</translation>
    </message>
    <message>
        <source>On a plateau, the loss rests well below where it began, and the hidden rows differ.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>卡在平台上时，损失会停在明显低于起点的位置，而且隐藏层的两行权重不同。</translation>
    </message>
    <message>
        <source>[Now open the tab of run B. Why does it fail?]{.screen}[Run B’s loss falls, and then levels off. Look at its starting weights: why does it fail?]{.paper}</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[现在打开运行 B 的标签页。它为什么失败？]{.screen}[运行 B 的损失先下降，然后趋于平坦。看看它的初始权重：它为什么失败？]{.paper}</translation>
    </message>
    <message>
        <source>The two rows are equal from start to end. A random start would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>两行权重自始至终都相同。改用随机起点就能解决。</translation>
    </message>
    <message>
        <source>With too low a rate, the weights end almost where they began.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>学习率太低时，权重到最后也几乎还在起点。</translation>
    </message>
    <message>
        <source>[Open run C.]{.screen}[Run C’s loss falls to 0.48 and levels off, with several weights near 7.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[打开运行 C。]{.screen}[运行 C 的损失降到 0.48 后趋于平坦，有几个权重接近 7。]{.paper}它为什么失败？</translation>
    </message>
    <message>
        <source>The loss fell, and then levelled off with large weights, whose sigmoids are flat. Another start, or another neuron, would help.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>损失先是下降，随后趋于平稳。这时权重很大，sigmoid 处在平坦的部分。换一个起点或增加一个神经元会有帮助。</translation>
    </message>
    <message>
        <source>[Open run D.]{.screen}[Run D starts from the same network as run A. Its loss leaps up and down, and is 4.9 after ten epochs.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[打开运行 D。]{.screen}[运行 D 的初始网络与运行 A 相同。它的损失上下跳动，十轮之后是 4.9。]{.paper}它为什么失败？</translation>
    </message>
    <message>
        <source>The loss jumps far above where it began. A lower rate would cure it.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>损失跳到了远高于起点的位置。降低学习率就能解决。</translation>
    </message>
    <message>
        <source>[Open run E.]{.screen}[Run E ends with the output 0.5 for every row. Look at its diagram.]{.paper} Why does it fail?</source>
        <extracomment>sigmoid-xor, why-it-failed: prompt</extracomment>
        <translation>[打开运行 E。]{.screen}[运行 E 最终对每一行都输出 0.5。看看它的网络图。]{.paper}它为什么失败？</translation>
    </message>
    <message>
        <source>Linear layers collapse into one neuron, which ends at almost exactly 0.5 for every row. It needs an activation with a bend.</source>
        <extracomment>sigmoid-xor, why-it-failed: feedback on the option</extracomment>
        <translation>几个线性层合起来只相当于一个神经元，它最后对每一行的输出都几乎正好是 0.5。网络需要带弯折的激活函数。</translation>
    </message>
    <message>
        <source>Runs B and C end with much the same loss, and so do A and E. The curve alone is often not enough: look at the weights and the activations too.</source>
        <extracomment>sigmoid-xor, why-it-failed: text after the task</extracomment>
        <translation>运行 B 和 C 最终的损失差不多，A 和 E 也是如此。只看曲线往往不够，还要看权重和激活函数。</translation>
    </message>
    <message>
        <source>- From random weights, backpropagation finds lines much like the ones that you chose by hand.
- The hidden layer folds the plane until one line is enough.
- Cross-entropy is $-\ln y$ for the target 1, and $-\ln(1 - y)$ for 0.
- A run can fail through twins, a rate that is too high or too low, no bend, or a plateau.
</source>
        <extracomment>sigmoid-xor, recap: text</extracomment>
        <translation>- 从随机权重出发，反向传播找到的直线与你手工选的很相似。
- 隐藏层把平面折叠起来，直到一条直线就够用。
- 目标值为 1 时，交叉熵是 $-\ln y$；目标值为 0 时，是 $-\ln(1 - y)$。
- 运行失败的原因可能是双胞胎、学习率太高或太低、没有弯折，或者卡在平台上。
</translation>
    </message>
    <message>
        <source>Check yourself. Another stuck run gets two rows of XOR exactly right, but gives 0.5 for the other two. What is its mean cross-entropy?</source>
        <extracomment>sigmoid-xor, recap: prompt</extracomment>
        <translation>自测：另一次卡住的运行把 XOR 的两行算得完全正确，对另外两行却都输出 0.5。它的平均交叉熵是多少？</translation>
    </message>
    <message>
        <source>An exact row has the loss 0. Take the mean over all four rows.</source>
        <extracomment>sigmoid-xor, recap: feedback on the blank</extracomment>
        <translation>完全正确的行损失为 0。要对全部四行取平均。</translation>
    </message>
    <message>
        <source>For either target, an output of 0.5 has the loss $-\ln 0.5$.</source>
        <extracomment>sigmoid-xor, recap: hint</extracomment>
        <translation>无论目标值是哪一个，输出 0.5 的损失都是 $-\ln 0.5$。</translation>
    </message>
    <message>
        <source>From four points to eighty</source>
        <extracomment>three-lines, thirteen: title</extracomment>
        <translation>从四个点到八十个点</translation>
    </message>
    <message>
        <source>**In this lesson** you will [train]{.screen}[try]{.paper} one small network on three kinds of data, [race it against]{.screen}[compare it with]{.paper} a perceptron, and find out what each neuron does.

This is a 2-3-1 network. Its three tanh neurons draw three dashed lines. A sigmoid output blends them into one boundary, and the loss is cross-entropy.
</source>
        <extracomment>three-lines, thirteen: text</extracomment>
        <translation>**在本课中**，你将在三种数据上[训练同一个]{.screen}[考察同一个]{.paper}小网络，让它与感知机[比赛]{.screen}[作比较]{.paper}，并弄清每个神经元的作用。

这是一个 2-3-1 网络。三个 tanh 神经元画出三条虚线，sigmoid 输出神经元把它们融合成一条边界，损失采用交叉熵。
</translation>
    </message>
    <message>
        <source>How many numbers does one step of training move?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>一步训练会改变多少个数？</translation>
    </message>
    <message>
        <source>Every weight has a slope, and so has every bias.</source>
        <extracomment>three-lines, thirteen: feedback on the blank</extracomment>
        <translation>每个权重都有斜率，每个偏置也有。</translation>
    </message>
    <message>
        <source>Count the links, and then the neurons.</source>
        <extracomment>three-lines, thirteen: hint</extracomment>
        <translation>先数连线，再数神经元。</translation>
    </message>
    <message>
        <source>Nine weights and four biases all move at once, each against its own slope. But each of the 80 points has its own opinion about every slope. With a [full batch](term:full-batch), we take the mean of those opinions, and so make one step in each epoch.</source>
        <extracomment>three-lines, thirteen: text after the task</extracomment>
        <translation>九个权重和四个偏置同时改变，各自逆着自己的斜率移动。不过，对每个斜率，80 个点都各有各的意见。采用[全批量](term:full-batch)时，我们取这些意见的平均值，因此每轮只走一步。</translation>
    </message>
    <message>
        <source>[With a *full batch*, a weight steps against the mean of the slopes that all the points give it. ]{.paper}Suppose that four points give a weight the slopes 0.4, −0.2, 0.1 and −0.7. It is 0.5 now, and the rate is 1. What is it after the step?</source>
        <extracomment>three-lines, thirteen: prompt</extracomment>
        <translation>[采用“全批量”时，权重逆着所有点给出的斜率的平均值走一步。]{.paper}假设四个点给某个权重的斜率分别是 0.4、−0.2、0.1 和 −0.7。这个权重现在是 0.5，学习率是 1。走完这一步后，它是多少？</translation>
    </message>
    <message>
        <source>new $w$</source>
        <extracomment>three-lines, thirteen: label of a blank</extracomment>
        <translation>新 $w$</translation>
    </message>
    <message>
        <source>Take the mean of the four slopes, and step against it.</source>
        <extracomment>three-lines, thirteen: feedback on the blank</extracomment>
        <translation>求出四个斜率的平均值，再逆着它走一步。</translation>
    </message>
    <message>
        <source>The four slopes add up to −0.4.</source>
        <extracomment>three-lines, thirteen: hint</extracomment>
        <translation>四个斜率之和是 −0.4。</translation>
    </message>
    <message>
        <source>The points pull in different directions, and training follows their mean, so one strong pull can outweigh several weak ones.[ Press **Epoch**, and watch every label on the diagram change.]{.screen}</source>
        <extracomment>three-lines, thirteen: text after the task</extracomment>
        <translation>各个点朝不同的方向拉，而训练依照的是它们的平均值，所以一股强的拉力可以胜过几股弱的。[按**单轮**，观察网络图上的每个数如何变化。]{.screen}</translation>
    </message>
    <message>
        <source>Each [tab]{.screen}[plot]{.paper} gives the same network other points. The shading is [deeper where the network is surer]{.screen}[darker where the output is higher]{.paper}, and a[ red]{.screen} ring marks each point that [it]{.screen}[the network]{.paper} gets wrong. The *accuracy* is the share that it gets right.

[After epoch {epoch}]{.screen}[On data A, before training]{.paper}, the accuracy is {accuracy} and the mean loss is {loss}.
</source>
        <extracomment>three-lines, three-clouds: text</extracomment>
        <translation>[各标签页]{.screen}[各幅图]{.paper}给同一个网络提供不同的点。[网络把握越大]{.screen}[输出越高]{.paper}，底色越深；分错的点都标有[红环]{.screen}[圆环]{.paper}。分对的点所占的比例称为“准确率”。

[训练 {epoch} 轮后]{.screen}[在数据 A 上，训练之前]{.paper}，准确率为 {accuracy}，平均损失为 {loss}。
</translation>
    </message>
    <message>
        <source>Data A</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>数据 A</translation>
    </message>
    <message>
        <source>Data B</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>数据 B</translation>
    </message>
    <message>
        <source>Data C</source>
        <extracomment>three-lines, three-clouds: tab</extracomment>
        <translation>数据 C</translation>
    </message>
    <message>
        <source>Look at all three [tabs]{.screen}[plots]{.paper}, and predict: where will some rings stay after training?</source>
        <extracomment>three-lines, three-clouds: prompt</extracomment>
        <translation>看一看[三个标签页]{.screen}[三幅图]{.paper}，然后预测：训练之后，哪里还会留下一些[红环]{.screen}[圆环]{.paper}？</translation>
    </message>
    <message>
        <source>Play each tab, and watch its curve.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>播放每个标签页，观察各自的曲线。</translation>
    </message>
    <message>
        <source>On data C.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>数据 C 上。</translation>
    </message>
    <message>
        <source>Play that tab. A hidden layer can do XOR.</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>播放那个标签页看看。有了隐藏层，就能解决 XOR。</translation>
    </message>
    <message>
        <source>On data B.</source>
        <extracomment>three-lines, three-clouds: option</extracomment>
        <translation>数据 B 上。</translation>
    </message>
    <message>
        <source>There the loss levels off above zero.[ Play all three.]{.screen}</source>
        <extracomment>three-lines, three-clouds: feedback on the option</extracomment>
        <translation>在那里，损失降到某个正值就不再下降。[三个都播放一下。]{.screen}</translation>
    </message>
    <message>
        <source>Three lines can follow a simple shape, but they cannot weave between points that are mixed together. A far larger network could; lesson 10 shows why you would not want it to.</source>
        <extracomment>three-lines, three-clouds: text after the task</extracomment>
        <translation>三条直线能勾勒出简单的形状，却无法在混杂的点之间穿梭。大得多的网络可以做到，但第 10 课会说明，为什么你并不希望它这样做。</translation>
    </message>
    <message>
        <source>Side by side: a shape</source>
        <extracomment>three-lines, perceptron: title</extracomment>
        <translation>并排比较：形状</translation>
    </message>
    <message>
        <source>Here the network and a perceptron get the very same points: four clouds of 20, in the pattern of XOR.</source>
        <extracomment>three-lines, perceptron: text</extracomment>
        <translation>这里把完全相同的点交给网络和一个感知机：四个点簇，每簇 20 个点，按 XOR 模式排列。</translation>
    </message>
    <message>
        <source>Network</source>
        <extracomment>three-lines, perceptron: tab</extracomment>
        <translation>网络</translation>
    </message>
    <message>
        <source>Suppose that a line cuts through none of the clouds. How many of the 80 points can it get right, at best?</source>
        <extracomment>three-lines, perceptron: prompt</extracomment>
        <translation>假设一条直线不穿过任何一个点簇。在这 80 个点中，它最多能分对多少个？</translation>
    </message>
    <message>
        <source>Think of each cloud as one row of XOR.</source>
        <extracomment>three-lines, perceptron: feedback on the blank</extracomment>
        <translation>把每个点簇看作 XOR 的一行。</translation>
    </message>
    <message>
        <source>How many rows of XOR could one line get right?</source>
        <extracomment>three-lines, perceptron: hint</extracomment>
        <translation>一条直线最多能分对 XOR 的几行？</translation>
    </message>
    <message>
        <source>[Press **Play**. The]{.screen}[In training, the]{.paper} network gets all 80 and comes to rest. The perceptron never settles, not even on its best line, since every wrong point pushes it away again.</source>
        <extracomment>three-lines, perceptron: text after the task</extracomment>
        <translation>[按**播放**。]{.screen}[经过训练，]{.paper}网络把 80 个点全部分对，然后稳定下来。感知机却始终停不下来，即使到了最好的那条直线上也是如此，因为每个分错的点都会再把它推开。</translation>
    </message>
    <message>
        <source>Side by side: noise</source>
        <extracomment>three-lines, noise: title</extracomment>
        <translation>并排比较：噪声</translation>
    </message>
    <message>
        <source>Now both get the two mixed clouds. Here no shape is hidden in the data; the classes simply overlap.</source>
        <extracomment>three-lines, noise: text</extracomment>
        <translation>现在把两个混杂的点簇交给它们。这次数据中没有隐藏什么形状，两个类别只是重叠在一起。</translation>
    </message>
    <message>
        <source>How will the two compare?</source>
        <extracomment>three-lines, noise: prompt</extracomment>
        <translation>两者的表现相比会怎样？</translation>
    </message>
    <message>
        <source>Both keep some rings, but one calms down.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>两者都留有红环，但有一个会稳定下来。</translation>
    </message>
    <message>
        <source>[Press **Play**. ]{.screen}The network’s boundary settles, and the perceptron’s does not.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>[按**播放**。]{.screen}网络的边界会稳定下来，感知机的则不会。</translation>
    </message>
    <message>
        <source>The network gets every point, as it did on XOR.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>网络会像在 XOR 上那样分对所有点。</translation>
    </message>
    <message>
        <source>Could three lines pick the stray points out? Press **Play**.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>三条直线能把那些离群的点挑出来吗？按**播放**看看。</translation>
    </message>
    <message>
        <source>They end in just the same way.</source>
        <extracomment>three-lines, noise: option</extracomment>
        <translation>两者最后的表现不会有任何区别。</translation>
    </message>
    <message>
        <source>What does the perceptron do after each mistake? Press **Play**.</source>
        <extracomment>three-lines, noise: feedback on the option</extracomment>
        <translation>感知机每次出错后会做什么？按**播放**看看。</translation>
    </message>
    <message>
        <source>A hidden layer helps with shapes, but it is no cure for noise. The network is calmer only because of its smooth loss. The points’ pulls almost balance, and it can say that it is unsure.</source>
        <extracomment>three-lines, noise: text after the task</extracomment>
        <translation>隐藏层有助于处理形状，却治不了噪声。网络比较稳定，只是因为它的损失是光滑的。各点的拉力几乎相互平衡，而且网络能够表示自己没有把握。</translation>
    </message>
    <message>
        <source>Around one spot lie three crosses and one dot. Each pulls with $\delta = y - t$. At which output do the four add up to zero?</source>
        <extracomment>three-lines, noise: prompt</extracomment>
        <translation>某个位置附近有三个叉和一个圆点，每个点的拉力都是 $\delta = y - t$。输出是多少时，四个拉力之和为零？</translation>
    </message>
    <message>
        <source>Three of the targets are 1, and one is 0.</source>
        <extracomment>three-lines, noise: feedback on the blank</extracomment>
        <translation>有三个目标值是 1，一个是 0。</translation>
    </message>
    <message>
        <source>Solve $3 (y - 1) + (y - 0) = 0$.</source>
        <extracomment>three-lines, noise: hint</extracomment>
        <translation>解方程 $3 (y - 1) + (y - 0) = 0$。</translation>
    </message>
    <message>
        <source>The best output is the share of crosses. So a pale area is not a failure: it tells you the odds there.</source>
        <extracomment>three-lines, noise: text after the task</extracomment>
        <translation>最好的输出就是叉所占的比例。所以底色浅的区域并不代表失败，它告诉你那里两类各有多大的可能。</translation>
    </message>
    <message>
        <source>This is the trained network. [Point at $h_1$, $h_2$ or $h_3$, in the diagram or the table, to light up its line.]{.screen}[Each dashed line belongs to one hidden neuron.]{.paper}

We can switch a hidden neuron off by setting its weight into $y$ to 0.
</source>
        <extracomment>three-lines, spotlight: text</extracomment>
        <translation>这是训练好的网络。[在网络图或表中把鼠标指向 $h_1$、$h_2$ 或 $h_3$，就能点亮它的直线。]{.screen}[每条虚线属于一个隐藏神经元。]{.paper}

把一个隐藏神经元连向 $y$ 的权重设为 0，就可以关闭它。
</translation>
    </message>
    <message>
        <source>Predict: one of them can be switched off with no point going wrong. Which?</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>预测一下：其中有一个神经元，关闭后也不会有任何点分错。是哪一个？</translation>
    </message>
    <message>
        <source>Light up its line. Which cloud would nothing else cut off?</source>
        <extracomment>three-lines, spotlight: feedback on the option</extracomment>
        <translation>点亮它的直线。少了它，哪个点簇就没有直线来切分了？</translation>
    </message>
    <message>
        <source>Two lines already cut off the two clouds of crosses.</source>
        <extracomment>three-lines, spotlight: feedback on the option</extracomment>
        <translation>两条直线就已经把两簇叉切出来了。</translation>
    </message>
    <message>
        <source>Test it: switch that neuron off, and leave all else as it is.</source>
        <extracomment>three-lines, spotlight: prompt</extracomment>
        <translation>检验一下：关闭那个神经元，其余一切保持不变。</translation>
    </message>
    <message>
        <source>Type 0 in the row of $y$, under “from $h_2$”.</source>
        <extracomment>three-lines, spotlight: hint</extracomment>
        <translation>在 $y$ 那一行的“来自 $h_2$”一列中输入 0。</translation>
    </message>
    <message>
        <source>The boundary shifts, but all 80 points stay right. Now press Ctrl+L to get the weight back, and switch off one of the others: at least 25 go wrong. XOR needs only two lines. The third was a spare, and spares make it likelier that training finds a way.</source>
        <extracomment>three-lines, spotlight: text after the task</extracomment>
        <translation>边界移动了，但 80 个点仍然全对。现在按 Ctrl+L 恢复这个权重，再关闭另外两个神经元中的一个：至少会有 25 个点分错。XOR 只需要两条直线。第三条是备用的，而有了备用的直线，训练就更容易找到出路。</translation>
    </message>
    <message>
        <source>- A few straight lines, blended smoothly, make a curved boundary.
- Where the classes overlap, the loss levels off, and the output is the share of crosses.
- With a full batch, every weight and bias takes this step at once:

$$\text{new } w = w - \text{rate} \cdot \text{mean slope}$$
</source>
        <extracomment>three-lines, recap: text</extracomment>
        <translation>- 几条直线平滑地融合起来，就成了弯曲的边界。
- 类别重叠时，损失会趋于平稳，重叠处的输出就是叉所占的比例。
- 采用全批量时，所有权重和偏置同时按下式走一步：

$$\text{新 } w = w - \text{学习率} \cdot \text{平均斜率}$$
</translation>
    </message>
    <message>
        <source>Check yourself. How many numbers does a step move in a 3-4-1 network? And what is the best output among one cross and four dots?</source>
        <extracomment>three-lines, recap: prompt</extracomment>
        <translation>自测：在 3-4-1 网络中，一步会改变多少个数？在有一个叉和四个圆点的地方，最好的输出是多少？</translation>
    </message>
    <message>
        <source>numbers</source>
        <extracomment>three-lines, recap: label of a blank</extracomment>
        <translation>个数</translation>
    </message>
    <message>
        <source>Each neuron has a weight for each of its inputs, and a bias.</source>
        <extracomment>three-lines, recap: feedback on the blank</extracomment>
        <translation>每个神经元的每个输入都对应一个权重，此外它还有一个偏置。</translation>
    </message>
    <message>
        <source>It is the share of crosses among all the points there.</source>
        <extracomment>three-lines, recap: feedback on the blank</extracomment>
        <translation>它就是叉在那里所有点中所占的比例。</translation>
    </message>
    <message>
        <source>Count the hidden layer and the output separately.</source>
        <extracomment>three-lines, recap: hint</extracomment>
        <translation>把隐藏层和输出层分开来数。</translation>
    </message>
    <message>
        <source>[That ends the short path. The last three lessons go further, and close with [the exam](page:real-data/exam-line), which you can already take.]{.screen}</source>
        <extracomment>three-lines, recap: text after the task</extracomment>
        <translation>[基础路线到此结束。最后三课是拓展内容，并以[考试](page:real-data/exam-line)收尾。这场考试你现在就可以参加。]{.screen}</translation>
    </message>
    <message>
        <source>Fence it in</source>
        <extracomment>deeper, fence: title</extracomment>
        <translation>用篱笆围起来</translation>
    </message>
    <message>
        <source>**In this lesson** you will see what more neurons and more layers can do, and how they can do too much.

These crosses lie inside a ring of dots. You have three hard limiters as fences. The output neuron is an AND, so it is high only on the ticked side of all three.

You have {correct} of 120 right.
</source>
        <extracomment>deeper, fence: text</extracomment>
        <translation>**在本课中**，你将看到更多的神经元、更多的层能做到什么，以及它们怎样做过头。

这些叉位于圆点围成的环内。你有三个硬限幅器可以当作篱笆。输出神经元是一个 AND，所以只有同时位于三条直线带短线的一侧，它的输出才为高。

120 个点中，你已分对 {correct} 个。
</translation>
    </message>
    <message>
        <source>Drag and turn the three lines, until at least 112 points are right.</source>
        <extracomment>deeper, fence: prompt</extracomment>
        <translation>拖动并旋转这三条直线，直到至少分对 112 个点。</translation>
    </message>
    <message>
        <source>Make a triangle, with every line’s ticks pointing inwards.</source>
        <extracomment>deeper, fence: hint</extracomment>
        <translation>围成一个三角形，让每条直线上的短线都朝里。</translation>
    </message>
    <message>
        <source>Bring each side close to the crosses, so that the corners take in few dots.</source>
        <extracomment>deeper, fence: hint</extracomment>
        <translation>让每条边都贴近叉，使三个角里圈进的圆点尽量少。</translation>
    </message>
    <message>
        <source>The three lines form a tight triangle.</source>
        <extracomment>deeper, fence: solution</extracomment>
        <translation>三条直线围成一个紧凑的三角形。</translation>
    </message>
    <message>
        <source>Three is the fewest lines that can enclose anything. What is left wrong lies in the triangle’s sharp corners, or just outside its sides.</source>
        <extracomment>deeper, fence: text after the task</extracomment>
        <translation>要围住一块区域，至少需要三条直线。仍然分错的点，不是在三角形的尖角里，就是紧贴在各边的外侧。</translation>
    </message>
    <message>
        <source>Let it build the fence</source>
        <extracomment>deeper, circle: title</extracomment>
        <translation>让它自己搭篱笆</translation>
    </message>
    <message>
        <source>Now tanh neurons learn the same points by themselves, with cross-entropy as the loss.

The network starts with two hidden neurons. Train it as it is first, and see what two lines can do. The slider then makes the layer *wider*.
</source>
        <extracomment>deeper, circle: text</extracomment>
        <translation>现在让 tanh 神经元自己学习同样的点，损失采用交叉熵。

网络起初有两个隐藏神经元。先就这样训练，看看两条直线能做到什么，再用滑块把这一层“加宽”。
</translation>
    </message>
    <message>
        <source>Get every point right, with the fewest hidden neurons that can do it.</source>
        <extracomment>deeper, circle: prompt</extracomment>
        <translation>用尽可能少的隐藏神经元，把所有点都分对。</translation>
    </message>
    <message>
        <source>Two lines always leave a way out. Add a neuron, and train again.</source>
        <extracomment>deeper, circle: hint</extracomment>
        <translation>两条直线总会留下缺口。增加一个神经元，再训练一次。</translation>
    </message>
    <message>
        <source>It has found your triangle, and done better. Near a corner, two smooth neurons are both half sure, and their doubts add up. That rounds the corners off.</source>
        <extracomment>deeper, circle: text after the task</extracomment>
        <translation>它找到了你的三角形，而且做得更好。在角的附近，两个光滑的神经元都只有一半把握，它们的疑虑叠加起来，就把角磨圆了。</translation>
    </message>
    <message>
        <source>Two spiral arms would take a great many [fences]{.screen}[straight lines]{.paper}. So we go *deeper*, with a 2-8-8-2-1 network. Each layer works on the coordinates that the one before has made.

The last hidden layer has two neurons, so we can draw the very plane that the output sees. The raised (3) on its axes is the layer’s number. Training uses *Adam*, a kind of gradient descent that adapts each weight’s step.
</source>
        <extracomment>deeper, spiral: text</extracomment>
        <translation>要分开两条螺旋臂，得用非常多的[篱笆]{.screen}[直线]{.paper}。所以我们把网络“加深”，改用 2-8-8-2-1 网络。每一层都在前一层造出的坐标上工作。

最后一个隐藏层有两个神经元，所以我们能把输出神经元看到的平面原样画出来。坐标轴上的上标 (3) 是层的编号。训练采用“Adam”，这是梯度下降的一种，能自动调整每个权重的步长。
</translation>
    </message>
    <message>
        <source>How many weights and biases has this network?</source>
        <extracomment>deeper, spiral: prompt</extracomment>
        <translation>这个网络共有多少个权重和偏置？</translation>
    </message>
    <message>
        <source>For each layer, take its neurons times one more than its inputs.</source>
        <extracomment>deeper, spiral: feedback on the blank</extracomment>
        <translation>对每一层，把输入个数加一，再乘以神经元个数。</translation>
    </message>
    <message>
        <source>The first layer has $8 \cdot (2 + 1)$.</source>
        <extracomment>deeper, spiral: hint</extracomment>
        <translation>第一层有 $8 \cdot (2 + 1)$ 个。</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the plane on the right.</source>
        <extracomment>deeper, spiral: hint</extracomment>
        <translation>按**播放**，观察右边的平面。</translation>
    </message>
    <message>
        <source>It takes a few hundred epochs.</source>
        <extracomment>deeper, spiral: solution</extracomment>
        <translation>这需要几百轮。</translation>
    </message>
    <message>
        <source>In the last hidden layer, the arms have come apart. Both begin at the very centre, so one point there must stay wrong.</source>
        <extracomment>deeper, spiral: text after the task</extracomment>
        <translation>在最后一个隐藏层中，两条螺旋臂已经分开了。两条臂都从正中心出发，所以那里必然有一个点分不对。</translation>
    </message>
    <message>
        <source>Deep against wide</source>
        <extracomment>deeper, race: title</extracomment>
        <translation>深与宽的较量</translation>
    </message>
    <message>
        <source>Is it the depth that helps, or just the number of weights? Let us [race that network against]{.screen}[compare that network with]{.paper} one with a single wide hidden layer, and the same 117 weights and biases.</source>
        <extracomment>deeper, race: text</extracomment>
        <translation>起作用的究竟是深度，还是仅仅是权重的数量？我们让刚才的网络与另一个网络[比赛]{.screen}[作比较]{.paper}：后者只有一个很宽的隐藏层，权重和偏置同样是 117 个。</translation>
    </message>
    <message>
        <source>Deep</source>
        <extracomment>deeper, race: tab</extracomment>
        <translation>深网络</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>deeper, race: tab</extracomment>
        <translation>宽网络</translation>
    </message>
    <message>
        <source>How many hidden neurons does the wide network have?</source>
        <extracomment>deeper, race: prompt</extracomment>
        <translation>宽网络有多少个隐藏神经元？</translation>
    </message>
    <message>
        <source>Each has two weights in, a bias and one weight out. The output has a bias too.</source>
        <extracomment>deeper, race: feedback on the blank</extracomment>
        <translation>每个隐藏神经元有两个输入权重、一个偏置和一个输出权重。输出神经元也有一个偏置。</translation>
    </message>
    <message>
        <source>Solve $4 n + 1 = 117$.</source>
        <extracomment>deeper, race: hint</extracomment>
        <translation>解方程 $4 n + 1 = 117$。</translation>
    </message>
    <message>
        <source>How does the race go?</source>
        <extracomment>deeper, race: prompt</extracomment>
        <translation>比赛的结果会怎样？</translation>
    </message>
    <message>
        <source>The wide one can never fit a spiral.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>宽网络永远也拟合不了螺旋。</translation>
    </message>
    <message>
        <source>Given enough lines, one layer can. Play to the end.</source>
        <extracomment>deeper, race: feedback on the option</extracomment>
        <translation>只要直线足够多，一层也能做到。请播放到底。</translation>
    </message>
    <message>
        <source>Both get there, the wide one first.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>两者都能成功，宽网络更快。</translation>
    </message>
    <message>
        <source>Play, and compare them at epoch 300.</source>
        <extracomment>deeper, race: feedback on the option</extracomment>
        <translation>播放一下，比较它们在第 300 轮时的情形。</translation>
    </message>
    <message>
        <source>Both get there, the deep one first.</source>
        <extracomment>deeper, race: option</extracomment>
        <translation>两者都能成功，深网络更快。</translation>
    </message>
    <message>
        <source>The wide network must make each stretch of the spiral from lines of its own. The deep one can bend what is already bent, and so reuse its parts. This is one race on one problem, but depth often wins where a shape repeats itself.</source>
        <extracomment>deeper, race: text after the task</extracomment>
        <translation>宽网络必须为螺旋的每一段单独准备直线。深网络则能把已经弯折的东西再次弯折，从而重复利用自己的部件。这只是一个问题上的一场比赛，不过在形状反复出现的场合，深度往往更占优势。</translation>
    </message>
    <message>
        <source>This is the trained deep network. [Move the slider slowly, to follow the points through its three hidden layers.]{.screen}[Its three hidden layers move the points, one layer after another.]{.paper}

[A layer of eight neurons has eight dimensions, so you see a flat shadow of it. Arms that cross in the shadow may be well apart in the full space. The last picture is exact.]{.screen}
</source>
        <extracomment>deeper, untwist: text</extracomment>
        <translation>这是训练好的深网络。[慢慢移动滑块，跟随这些点穿过三个隐藏层。]{.screen}[它的三个隐藏层逐层移动这些点。]{.paper}

[八个神经元组成的一层有八个维度，所以你看到的只是它在平面上的影子。在影子里相交的两条臂，在完整的空间中可能相距很远。最后一幅图则是精确的。]{.screen}
</translation>
    </message>
    <message>
        <source>It is still a single neuron.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>它仍然只是一个神经元。</translation>
    </message>
    <message>
        <source>A spiral with two arms.</source>
        <extracomment>deeper, untwist: option</extracomment>
        <translation>一个双臂螺旋。</translation>
    </message>
    <message>
        <source>It looks like one in the input plane. But what does that neuron see?</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>在输入平面上看起来是这样。但那个神经元看到的是什么？</translation>
    </message>
    <message>
        <source>Those belong to the first hidden layer.</source>
        <extracomment>deeper, untwist: feedback on the option</extracomment>
        <translation>那些属于第一个隐藏层。</translation>
    </message>
    <message>
        <source>However deep a network is, its output neuron is the one of lesson 1. All the layers before it have one job: to move the points until a line is enough.</source>
        <extracomment>deeper, untwist: text after the task</extracomment>
        <translation>无论网络有多深，它的输出神经元都还是第 1 课的那种神经元。前面所有的层只有一个任务：移动这些点，直到一条直线就够用。</translation>
    </message>
    <message>
        <source>Each small square shows one neuron’s output over the whole input plane: [blue]{.screen}[dark]{.paper} where it is high, and [orange]{.screen}[pale]{.paper} where it is low. The raised number in its name is its layer.

Every map is made by weighing the maps of the layer before, adding them, and bending the result.
</source>
        <extracomment>deeper, maps: text</extracomment>
        <translation>每个小方块显示一个神经元在整个输入平面上的输出：[蓝色]{.screen}[深色]{.paper}表示高，[橙色]{.screen}[浅色]{.paper}表示低。名称中的上标是它所在的层。

每张图都是把前一层的各张图加权、相加，再把结果弯折而得到的。
</translation>
    </message>
    <message>
        <source>Why does no map of the first layer have a curved edge?</source>
        <extracomment>deeper, maps: prompt</extracomment>
        <translation>为什么第一层的图都没有弯曲的边缘？</translation>
    </message>
    <message>
        <source>Those neurons have not been trained for long enough.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>这些神经元训练得还不够久。</translation>
    </message>
    <message>
        <source>Could any weights curve the line on which a sum of $x_1$ and $x_2$ is zero?</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>$x_1$ 和 $x_2$ 的加权和为零的地方是一条线。有什么权重能让这条线变弯吗？</translation>
    </message>
    <message>
        <source>Each is one weighted sum of the inputs.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>每张图只来自输入的一个加权和。</translation>
    </message>
    <message>
        <source>Such a sum is constant along straight lines, whatever is done to it afterwards.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>这样的加权和沿着一条条直线保持不变，无论之后再对它做什么都是如此。</translation>
    </message>
    <message>
        <source>Tanh is too gentle a bend.</source>
        <extracomment>deeper, maps: option</extracomment>
        <translation>tanh 的弯折太过平缓了。</translation>
    </message>
    <message>
        <source>The second layer uses tanh too.</source>
        <extracomment>deeper, maps: feedback on the option</extracomment>
        <translation>第二层用的也是 tanh。</translation>
    </message>
    <message>
        <source>The second layer adds straight edges up into curves, and the third adds curves up into a spiral. Networks that see photographs build edges into shapes in just this way.</source>
        <extracomment>deeper, maps: text after the task</extracomment>
        <translation>第二层把笔直的边缘叠加成曲线，第三层再把曲线叠加成螺旋。识别照片的网络也正是这样用边缘构成形状的。</translation>
    </message>
    <message>
        <source>Many weights, few points</source>
        <extracomment>deeper, overfitting: title</extracomment>
        <translation>权重多，点却少</translation>
    </message>
    <message>
        <source>This wide network has {parameters} weights and biases, and only {rows} noisy points to learn from.

The {test-rows} boxed points come from the same two clouds, but training never sees them. They are a [validation set](term:validation-set), and show how the network does on new data.

[Its accuracy is {accuracy} in training,]{.screen}[Before any training, its accuracy is {accuracy} on its own points,]{.paper} and {test-accuracy} on those. The table counts them by class, in rows, and by guess, in columns.
</source>
        <extracomment>deeper, overfitting: text</extracomment>
        <translation>这个宽网络共有 {parameters} 个权重和偏置，可供学习的却只有 {rows} 个带噪声的点。

带方框的 {test-rows} 个点也来自这两个点簇，但训练时从不使用。它们是[验证集](term:validation-set)，能显示网络在新数据上的表现。

[网络在训练点上]{.screen}[训练之前，网络在训练点上]{.paper}的准确率是 {accuracy}，在验证点上是 {test-accuracy}。表格统计了这些验证点，每行是一个类别，每列是一种猜测。
</translation>
    </message>
    <message>
        <source>Validation points</source>
        <extracomment>deeper, overfitting: title of a panel</extracomment>
        <translation>验证点</translation>
    </message>
    <message>
        <source>The training loss will fall almost to zero. What will the validation loss do?</source>
        <extracomment>deeper, overfitting: prompt</extracomment>
        <translation>训练损失会降到几乎为零。验证损失会怎样？</translation>
    </message>
    <message>
        <source>Fall with it, all the way.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>跟着一路下降。</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the dashed curve once the boundary begins to wriggle.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>按**播放**，等边界开始扭来扭去时，观察那条虚线曲线。</translation>
    </message>
    <message>
        <source>Stay where it began.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>停在起点不动。</translation>
    </message>
    <message>
        <source>The network does learn something true at first. Press **Play**.</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>网络起初确实学到了一些真实的规律。按**播放**看看。</translation>
    </message>
    <message>
        <source>Fall, and then rise.</source>
        <extracomment>deeper, overfitting: option</extracomment>
        <translation>先下降，再上升。</translation>
    </message>
    <message>
        <source>[Press **Play**.]{.screen}</source>
        <extracomment>deeper, overfitting: feedback on the option</extracomment>
        <translation>[按**播放**。]{.screen}</translation>
    </message>
    <message>
        <source>First it learns what the points have in common, and that helps everywhere. Then it twists round single stray points, and gets their neighbours wrong. Fitting such accidents is [overfitting](term:overfitting), and the training loss can never warn you of it.</source>
        <extracomment>deeper, overfitting: text after the task</extracomment>
        <translation>网络先学到这些点的共同之处，这在哪里都有用。接着，它开始绕着个别离群的点扭曲，反而把它们附近的点分错了。去拟合这类偶然现象，就是[过拟合](term:overfitting)，而训练损失永远不会向你发出警告。</translation>
    </message>
    <message>
        <source>A wriggling boundary needs large weights. So we charge a *penalty* for them: each weight’s slope gets the extra term $\lambda w$, where $\lambda$ (lambda) is the penalty’s size. Any such pressure towards simple answers is called *regularisation*.

This [page]{.screen}[section]{.paper} starts with weights that an earlier run left badly overfitted.
</source>
        <extracomment>deeper, regularisation: text</extracomment>
        <translation>扭来扭去的边界需要很大的权重。所以我们对大权重施加“惩罚项”：每个权重的斜率都多加一项 $\lambda w$，其中 $\lambda$（拉姆达）是惩罚项的强度。凡是这样促使网络给出简单答案的做法，都叫作“正则化”。

[本页]{.screen}[本节]{.paper}的初始权重来自先前的一次运行，已经严重过拟合。
</translation>
    </message>
    <message>
        <source>A weight is 4, and the data gives it no slope. What is it after one plain step, with the rate 1 and the penalty 0.05?</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>某个权重是 4，数据给它的斜率为零。学习率为 1、惩罚项强度为 0.05 时，按普通的梯度下降走一步后，它是多少？</translation>
    </message>
    <message>
        <source>Its whole slope is the penalty times the weight.</source>
        <extracomment>deeper, regularisation: feedback on the blank</extracomment>
        <translation>它的斜率只剩一项，即惩罚项强度乘以权重。</translation>
    </message>
    <message>
        <source>The slope is $0.05 \cdot 4$.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>斜率是 $0.05 \cdot 4$。</translation>
    </message>
    <message>
        <source>So a weight that the data does not defend fades away. Only those that help with many points stay large.</source>
        <extracomment>deeper, regularisation: text after the task</extracomment>
        <translation>可见，得不到数据支持的权重会逐渐衰减。只有对许多点都有用的权重才能保持较大的值。</translation>
    </message>
    <message>
        <source>Choose a penalty, and play on until the *validation* loss is 0.4 or less.</source>
        <extracomment>deeper, regularisation: prompt</extracomment>
        <translation>选择一个惩罚项强度，继续播放，直到**验证**损失不超过 0.4。</translation>
    </message>
    <message>
        <source>Try 0.01, and give it about 1,000 epochs.</source>
        <extracomment>deeper, regularisation: hint</extracomment>
        <translation>试试 0.01，让它运行大约 1,000 轮。</translation>
    </message>
    <message>
        <source>It now gets some training points wrong, and does better on new ones. Next, push the slider to the end and play on. With far too much penalty every weight fades, the shading goes pale, and the network knows nothing. That is *underfitting*.</source>
        <extracomment>deeper, regularisation: text after the task</extracomment>
        <translation>现在它分错了一些训练点，在新的点上却表现得更好。接下来把滑块推到头，继续播放。惩罚过重时，所有权重都会衰减，底色变浅，网络什么也不知道了。这就是“欠拟合”。</translation>
    </message>
    <message>
        <source>The final score</source>
        <extracomment>deeper, test-once: title</extracomment>
        <translation>最终成绩</translation>
    </message>
    <message>
        <source>Suppose that you tried every penalty, and kept the network with the lowest validation loss. Here it is: it got 70 of the 78 validation points right. Now you want to tell others how good it is.</source>
        <extracomment>deeper, test-once: text</extracomment>
        <translation>假设你试遍了各种惩罚项强度，留下了验证损失最低的网络。它就在这里：78 个验证点中，它分对了 70 个。现在你想告诉别人它有多好。</translation>
    </message>
    <message>
        <source>Why is its validation score not a fair figure to report?</source>
        <extracomment>deeper, test-once: prompt</extracomment>
        <translation>为什么把它的验证成绩报告出去并不公正？</translation>
    </message>
    <message>
        <source>You chose it for that score.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>你正是凭这个成绩选中它的。</translation>
    </message>
    <message>
        <source>The best of many tries is partly the luckiest.</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>多次尝试中最好的那一次，有一部分靠的是运气。</translation>
    </message>
    <message>
        <source>Backpropagation has trained on those points.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>反向传播用这些点训练过它。</translation>
    </message>
    <message>
        <source>It never saw them. But did they affect any choice?</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>反向传播从未见过这些点。但它们有没有影响过某个选择？</translation>
    </message>
    <message>
        <source>A penalty makes every score too low.</source>
        <extracomment>deeper, test-once: option</extracomment>
        <translation>惩罚项会使所有成绩都偏低。</translation>
    </message>
    <message>
        <source>The penalty is not part of the reported loss or accuracy.</source>
        <extracomment>deeper, test-once: feedback on the option</extracomment>
        <translation>报告的损失和准确率中都不包含惩罚项。</translation>
    </message>
    <message>
        <source>So we keep a third set locked away, the [test set](term:test-set), and look at it once, when every choice has been made. These 50 boxed points are new. The table counts them by their class and by the network’s guess.</source>
        <extracomment>deeper, test-once: text after the task</extracomment>
        <translation>所以我们还要封存第三组数据，即[测试集](term:test-set)，等所有选择都做完之后才看，而且只看一次。这 50 个带方框的点是全新的。表格按它们的类别和网络的猜测做了统计。</translation>
    </message>
    <message>
        <source>[The table counts 50 new points, the *test set*, by their class and by the network’s guess. ]{.paper}What share of the test points does it get right? Give a fraction or a decimal.</source>
        <extracomment>deeper, test-once: prompt</extracomment>
        <translation>[表格按类别和网络的猜测统计了 50 个新的点，即“测试集”。]{.paper}它分对的测试点占多大比例？请用分数或小数作答。</translation>
    </message>
    <message>
        <source>Add the two cells where the class and the guess agree, and divide by 50.</source>
        <extracomment>deeper, test-once: feedback on the blank</extracomment>
        <translation>把类别与猜测一致的两格相加，再除以 50。</translation>
    </message>
    <message>
        <source>The right ones lie on the table’s diagonal.</source>
        <extracomment>deeper, test-once: hint</extracomment>
        <translation>分对的点都在表格的对角线上。</translation>
    </message>
    <message>
        <source>That is the figure to report. If you now went back and tried more penalties, this set would have become a validation set too.</source>
        <extracomment>deeper, test-once: text after the task</extracomment>
        <translation>这才是应该报告的数字。如果你现在又回头去试别的惩罚项强度，这组数据就也变成验证集了。</translation>
    </message>
    <message>
        <source>- A wider layer has more lines, and deeper layers build on each other.
- A layer of $n$ neurons with $m$ inputs has $n (m + 1)$ numbers.
- A large network can overfit. A penalty $\lambda$ adds $\lambda w$ to each slope.
- Train on one set, choose on a second, and test once on a third.
</source>
        <extracomment>deeper, recap: text</extracomment>
        <translation>- 层越宽，直线就越多；网络更深时，后面的层以前面的层为基础。
- 一层若有 $n$ 个神经元、$m$ 个输入，就有 $n (m + 1)$ 个数。
- 大网络可能过拟合。强度为 $\lambda$ 的惩罚项会给每个斜率加上 $\lambda w$。
- 用第一组数据训练，用第二组做选择，用第三组测试，而且只测一次。
</translation>
    </message>
    <message>
        <source>An overfitted network</source>
        <extracomment>deeper, recap: title of a panel</extracomment>
        <translation>一个过拟合的网络</translation>
    </message>
    <message>
        <source>Check yourself. Three networks have the training losses 0.01, 0.2 and 0.6, and the validation losses 1.9, 0.3 and 0.65. What is the *training* loss of the one to keep?</source>
        <extracomment>deeper, recap: prompt</extracomment>
        <translation>自测：三个网络的训练损失分别是 0.01、0.2 和 0.6，验证损失分别是 1.9、0.3 和 0.65。应该留下的那个网络，其**训练**损失是多少？</translation>
    </message>
    <message>
        <source>Choose by how they do on points that training never saw.</source>
        <extracomment>deeper, recap: feedback on the blank</extracomment>
        <translation>要根据它们在训练时从未见过的点上的表现来选择。</translation>
    </message>
    <message>
        <source>Find the lowest validation loss first.</source>
        <extracomment>deeper, recap: hint</extracomment>
        <translation>先找出最低的验证损失。</translation>
    </message>
    <message>
        <source>The first has overfitted, and the third has underfitted.</source>
        <extracomment>deeper, recap: text after the task</extracomment>
        <translation>第一个过拟合了，第三个则欠拟合。</translation>
    </message>
    <message>
        <source>Two sigmoids</source>
        <extracomment>approximation, bump: title</extracomment>
        <translation>两个 sigmoid</translation>
    </message>
    <message>
        <source>**In this lesson** you will build curves out of sigmoids, and learn what a famous theorem does and does not promise.

This network has one input and a linear output, so it draws a curve. Each dashed line is one hidden neuron’s *part*: its sigmoid, times its weight into $y$. The solid curve is their sum, plus the bias. The loss is the squared loss.
</source>
        <extracomment>approximation, bump: text</extracomment>
        <translation>**在本课中**，你将用 sigmoid 拼出曲线，并了解一个著名的定理保证了什么，又没有保证什么。

这个网络有一个输入和一个线性输出，所以它画出的是一条曲线。每条虚线是一个隐藏神经元的“分量”，即它的 sigmoid 乘以它连向 $y$ 的权重。实线是各分量之和再加上偏置。损失采用平方损失。
</translation>
    </message>
    <message>
        <source>A sigmoid is halfway up where its sum is zero. At which $x$ is $\sigma(-6 + 3x)$ halfway up?</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>加权和为零时，sigmoid 恰好升到一半。$x$ 是多少时，$\sigma(-6 + 3x)$ 升到一半？</translation>
    </message>
    <message>
        <source>Solve $-6 + 3x = 0$.</source>
        <extracomment>approximation, bump: feedback on the blank</extracomment>
        <translation>解方程 $-6 + 3x = 0$。</translation>
    </message>
    <message>
        <source>Set the sum to zero.</source>
        <extracomment>approximation, bump: hint</extracomment>
        <translation>令加权和等于零。</translation>
    </message>
    <message>
        <source>So a neuron steps at $x = -b / w$. Its weight says how sharply, and its weight into $y$ how far. The two here step at $x = -1$ and at $x = 1$.</source>
        <extracomment>approximation, bump: text after the task</extracomment>
        <translation>可见，神经元在 $x = -b / w$ 处形成一级台阶。它的权重决定台阶有多陡，它连向 $y$ 的权重决定台阶有多高。这里两个神经元的台阶分别在 $x = -1$ 和 $x = 1$ 处。</translation>
    </message>
    <message>
        <source>Change the two weights into $y$, so that the curve fits the points.</source>
        <extracomment>approximation, bump: prompt</extracomment>
        <translation>修改连向 $y$ 的两个权重，使曲线拟合这些点。</translation>
    </message>
    <message>
        <source>One sigmoid steps up, and the other takes the step away again. The result is a *bump*, which changes the curve in one place and leaves the rest alone.</source>
        <extracomment>approximation, bump: text after the task</extracomment>
        <translation>一个 sigmoid 升上一级台阶，另一个又把这级台阶抵消。结果就是一个“鼓包”，它只改变曲线的一处，而不影响其余部分。</translation>
    </message>
    <message>
        <source>Bump beside bump</source>
        <extracomment>approximation, stack: title</extracomment>
        <translation>鼓包挨着鼓包</translation>
    </message>
    <message>
        <source>These points need three bumps side by side, of the heights 1, −0.5 and 0.5. Where one bump ends the next begins, so one neuron can serve both.

The four hidden neurons step at −2.5, −1, 0.5 and 2.
</source>
        <extracomment>approximation, stack: text</extracomment>
        <translation>拟合这些点需要三个并排的鼓包，高度分别是 1、−0.5 和 0.5。一个鼓包结束的地方正是下一个开始的地方，所以两者可以共用一个神经元。

四个隐藏神经元的台阶分别在 −2.5、−1、0.5 和 2 处。
</translation>
    </message>
    <message>
        <source>Set their four weights into $y$ by hand, to fit the points.</source>
        <extracomment>approximation, stack: prompt</extracomment>
        <translation>手工设置它们连向 $y$ 的四个权重，拟合这些点。</translation>
    </message>
    <message>
        <source>Work from left to right. Each weight is the *change* of height at its step.</source>
        <extracomment>approximation, stack: hint</extracomment>
        <translation>从左往右依次设置。每个权重都是相应台阶处高度的**变化量**。</translation>
    </message>
    <message>
        <source>At the second step, the curve goes from 1 down to −0.5.</source>
        <extracomment>approximation, stack: hint</extracomment>
        <translation>在第二级台阶处，曲线从 1 降到 −0.5。</translation>
    </message>
    <message>
        <source>The changes of height are 1, −1.5, 1 and −0.5.</source>
        <extracomment>approximation, stack: solution</extracomment>
        <translation>高度的变化量依次是 1、−1.5、1 和 −0.5。</translation>
    </message>
    <message>
        <source>You could copy any curve in this way: cut it into narrow strips, and give each strip a bump of the right height. Narrower strips need more neurons, and give a closer fit.</source>
        <extracomment>approximation, stack: text after the task</extracomment>
        <translation>用这种办法可以描摹任何曲线：把它切成窄条，再给每一条配上高度合适的鼓包。条越窄，需要的神经元就越多，拟合得也越好。</translation>
    </message>
    <message>
        <source>Let training do it</source>
        <extracomment>approximation, wave: title</extracomment>
        <translation>交给训练来做</translation>
    </message>
    <message>
        <source>Training need not make tidy bumps. It gives each neuron whichever rise or fall helps most, and so can get by with fewer.

This network starts with one hidden neuron. Train it as it is, and then use the slider to add more.
</source>
        <extracomment>approximation, wave: text</extracomment>
        <translation>训练未必会造出整齐的鼓包。哪一段上升或下降最有用，它就让神经元去承担哪一段，因此用更少的神经元也能完成。

这个网络起初只有一个隐藏神经元。先就这样训练，再用滑块增加神经元。
</translation>
    </message>
    <message>
        <source>About one neuron for each long rise or fall is enough. The parts themselves can be far larger than the curve, since they partly cancel.</source>
        <extracomment>approximation, wave: text after the task</extracomment>
        <translation>每一段较长的上升或下降，大约有一个神经元就够了。各分量本身可能比曲线大得多，因为它们会相互抵消一部分。</translation>
    </message>
    <message>
        <source>Drag across the whole plot to draw any curve that you like. Then press **Play**.

With {hidden-neurons} hidden neurons, the loss is now {loss}.
</source>
        <extracomment>approximation, draw: text</extracomment>
        <translation>从图的一端拖到另一端，随意画一条曲线，然后按**播放**。

使用 {hidden-neurons} 个隐藏神经元，目前的损失是 {loss}。
</translation>
    </message>
    <message>
        <source>Draw a curve of your own, and fit it with a loss of 0.002 or less.</source>
        <extracomment>approximation, draw: prompt</extracomment>
        <translation>自己画一条曲线并拟合它，使损失不超过 0.002。</translation>
    </message>
    <message>
        <source>Now try a staircase, and a wild scribble. For each, find out how few hidden neurons will do.</source>
        <extracomment>approximation, draw: text after the task</extracomment>
        <translation>再试试画一段楼梯，以及随手乱画一条线。看看它们各自最少需要几个隐藏神经元。</translation>
    </message>
    <message>
        <source>Your bumps are the idea behind the [universal approximation](term:universal-approximation) theorem. Take any *continuous* function, one without jumps, on a range of inputs that has two ends and includes them. Take any error that you will tolerate. Then there exists a network with one hidden layer of sigmoids that stays within that error everywhere in the range.

[This]{.screen}[A]{.paper} network was trained on the solid points. The boxes show how the wave goes on.
</source>
        <extracomment>approximation, theorem: text</extracomment>
        <translation>你搭的鼓包正是[通用近似](term:universal-approximation)定理背后的思想。任取一个“连续”函数，也就是没有跳跃的函数，它的输入范围有两个端点，并且包含这两个端点。再任取一个你能容忍的误差。那么一定存在一个只含一个 sigmoid 隐藏层的网络，它在这个范围内处处都不超出该误差。

[这个网络是]{.screen}[有一个网络是]{.paper}用实心的点训练的。方框显示了波形如何继续延伸。
</translation>
    </message>
    <message>
        <source>Training will find a close fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>训练一定能找到很好的拟合。</translation>
    </message>
    <message>
        <source>Does the theorem mention training at all?</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>定理中提到过训练吗？</translation>
    </message>
    <message>
        <source>Some weights give a close fit.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>存在能拟合得很好的权重。</translation>
    </message>
    <message>
        <source>The fit holds outside the range too.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>拟合在范围之外也成立。</translation>
    </message>
    <message>
        <source>Which inputs does the theorem speak of?</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>定理说的是哪些输入？</translation>
    </message>
    <message>
        <source>One hidden layer is enough.</source>
        <extracomment>approximation, theorem: option</extracomment>
        <translation>只用一个隐藏层就够了。</translation>
    </message>
    <message>
        <source>The hidden layer may have to be enormous, though.</source>
        <extracomment>approximation, theorem: feedback on the option</extracomment>
        <translation>不过，这个隐藏层可能必须非常庞大。</translation>
    </message>
    <message>
        <source>Inside its range, the network follows the wave closely. Outside, its sigmoids level off, and so does it. It has copied a piece of the wave, and has no idea that waves go on.</source>
        <extracomment>approximation, theorem: text after the task</extracomment>
        <translation>在范围之内，网络紧紧贴合波形。在范围之外，各个 sigmoid 趋于平坦，网络的输出也随之变平。它只是描摹了波形的一段，并不知道波还会继续下去。</translation>
    </message>
    <message>
        <source>- The part $v \cdot \sigma(b + w x)$ steps by $v$ at $x = -b / w$, if $w$ is positive.
- Two parts make a bump, and bumps add up to match any continuous curve closely.
- Such a fit exists, but training need not find it, and it says nothing of inputs far from the data.
</source>
        <extracomment>approximation, recap: text</extracomment>
        <translation>- 若 $w$ 为正，分量 $v \cdot \sigma(b + w x)$ 就在 $x = -b / w$ 处形成一级高度变化为 $v$ 的台阶。
- 两个分量构成一个鼓包，鼓包叠加起来可以逼近任何连续曲线。
- 这样的拟合是存在的，但训练未必能找到；对于远离数据的输入，它也没有任何保证。
</translation>
    </message>
    <message>
        <source>Check yourself. You want a bump of height 3 from $x = 1$ to $x = 4$, from two neurons with $w = 10$. What does the *second* one need?</source>
        <extracomment>approximation, recap: prompt</extracomment>
        <translation>自测：你想用两个 $w = 10$ 的神经元，造出一个从 $x = 1$ 到 $x = 4$、高度为 3 的鼓包。**第二个**神经元需要取什么值？</translation>
    </message>
    <message>
        <source>Its sum must be zero at $x = 4$.</source>
        <extracomment>approximation, recap: feedback on the blank</extracomment>
        <translation>它的加权和在 $x = 4$ 处必须为零。</translation>
    </message>
    <message>
        <source>It must take the first one’s step away.</source>
        <extracomment>approximation, recap: feedback on the blank</extracomment>
        <translation>它必须抵消第一个神经元的台阶。</translation>
    </message>
    <message>
        <source>It steps where the bump ends.</source>
        <extracomment>approximation, recap: hint</extracomment>
        <translation>它的台阶位于鼓包结束的地方。</translation>
    </message>
    <message>
        <source>Yes: XOR is the hardest case there is.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>是的，XOR 是最难的情形。</translation>
    </message>
    <message>
        <source>It has just four points. The spiral was harder.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>XOR 只有四个点。螺旋就比它难。</translation>
    </message>
    <message>
        <source>No: it is only one example.</source>
        <extracomment>approximation, recap: option</extracomment>
        <translation>不，这只不过是一个例子。</translation>
    </message>
    <message>
        <source>A proof needs an argument that works for every curve, as adding bumps does.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>证明需要对每条曲线都成立的论证，叠加鼓包就是这样的论证。</translation>
    </message>
    <message>
        <source>You have seen networks compute XOR.</source>
        <extracomment>approximation, recap: feedback on the option</extracomment>
        <translation>你已经见过能计算 XOR 的网络了。</translation>
    </message>
    <message>
        <source>**In this lesson** you will sort real measurements into three classes, and then sit the course’s exam.

Edgar Anderson measured 150 irises of three species, and Ronald Fisher published the table in 1936. Each flower gives the length (1) and width (2) of a sepal, and the length (3) and width (4) of a petal.

![An iris, with a long outer sepal and an upright petal, each marked with its length and width](picture:iris)
</source>
        <extracomment>real-data, iris: text</extracomment>
        <translation>**在本课中**，你将把真实的测量数据分成三类，然后参加本课程的考试。

埃德加·安德森（Edgar Anderson）测量了三个品种的 150 朵鸢尾花，罗纳德·费希尔（Ronald Fisher）在 1936 年发表了这张数据表。每朵花都记录了萼片的长度 (1) 和宽度 (2)，以及花瓣的长度 (3) 和宽度 (4)。

![一朵鸢尾花，外侧是长长的萼片，还有直立的花瓣，两者都标出了长度和宽度](picture:iris)
</translation>
    </message>
    <message>
        <source>One species can be told from the others by petal length alone. Give a length, in centimetres, that splits it off.</source>
        <extracomment>real-data, iris: prompt</extracomment>
        <translation>有一个品种，只凭花瓣长度就能与其他品种区分开。请给出一个能把它分出来的长度，以厘米为单位。</translation>
    </message>
    <message>
        <source>Look for the gap along the horizontal axis.</source>
        <extracomment>real-data, iris: feedback on the blank</extracomment>
        <translation>沿着横轴找一找空隙。</translation>
    </message>
    <message>
        <source>Look at the cluster at the lower left.</source>
        <extracomment>real-data, iris: hint</extracomment>
        <translation>看看左下角的那一簇点。</translation>
    </message>
    <message>
        <source>One neuron is enough for setosa, and the wide gap means that a perceptron would find it after few mistakes. The other two species touch.</source>
        <extracomment>real-data, iris: text after the task</extracomment>
        <translation>分出山鸢尾只需要一个神经元，而且空隙很宽，感知机错不了几次就能找到分界。另外两个品种则紧挨在一起。</translation>
    </message>
    <message>
        <source>The other two</source>
        <extracomment>real-data, the-other-two: title</extracomment>
        <translation>另外两个品种</translation>
    </message>
    <message>
        <source>Now take only versicolor and virginica, and give a perceptron all four measurements. Its boundary is a hyperplane in four dimensions. The plot shows a slice through it, so a ringed point may seem to be on the right side.

These two species are not linearly separable, even in four dimensions.
</source>
        <extracomment>real-data, the-other-two: text</extracomment>
        <translation>现在只取变色鸢尾和维吉尼亚鸢尾，并把四项测量值都交给感知机。它的边界是四维空间中的超平面。图中显示的只是一个截面，所以带红环的点看上去可能位于正确的一侧。

即使在四维空间中，这两个品种也不是线性可分的。
</translation>
    </message>
    <message>
        <source>Reach zero, given enough epochs.</source>
        <extracomment>real-data, the-other-two: option</extracomment>
        <translation>只要轮数够多，就会降到零。</translation>
    </message>
    <message>
        <source>What would an epoch without a mistake prove?</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>如果有一轮完全不出错，那将证明什么？</translation>
    </message>
    <message>
        <source>Most of the flowers are easy to tell apart. Press **Play**.</source>
        <extracomment>real-data, the-other-two: feedback on the option</extracomment>
        <translation>大多数花都很容易区分。按**播放**看看。</translation>
    </message>
    <message>
        <source>A few flowers are just too much like the other kind, as in the mixed clouds. So we turn to a smooth network. That takes three new ideas, one [on each of the next pages]{.screen}[in each of the next sections]{.paper}.</source>
        <extracomment>real-data, the-other-two: text after the task</extracomment>
        <translation>有几朵花实在太像另一个品种了，就像混杂的点簇那样。所以我们改用光滑的网络。这需要三个新概念，接下来[每页]{.screen}[每节]{.paper}介绍一个。</translation>
    </message>
    <message>
        <source>Putting inputs on one scale</source>
        <extracomment>real-data, standardise: title</extracomment>
        <translation>统一输入的尺度</translation>
    </message>
    <message>
        <source>A weight’s slope is $\delta$ times its input. So large inputs get large steps, and push their neurons out to where the S is flat. It should not matter whether we measure in metres or millimetres.

We therefore *standardise* each input: take away its mean, and divide by its spread, the standard deviation. For the petal lengths of the flowers that we will train on, those are 3.73 cm and 1.71 cm.
</source>
        <extracomment>real-data, standardise: text</extracomment>
        <translation>权重的斜率等于 $\delta$ 乘以它的输入。所以输入大，步子就大，还会把神经元推到 S 形曲线的平坦处。可是，用米还是用毫米来测量，本不应该影响结果。

因此我们把每个输入“标准化”：先减去它的均值，再除以它的分散程度，即标准差。对于将要用来训练的花，花瓣长度的均值是 3.73 厘米，标准差是 1.71 厘米。
</translation>
    </message>
    <message>
        <source>What does the network receive for a petal of 5.44 cm? And for one of 1.4 cm? Keep two decimals.</source>
        <extracomment>real-data, standardise: prompt</extracomment>
        <translation>花瓣长 5.44 厘米时，网络收到的数是多少？长 1.4 厘米时呢？保留两位小数。</translation>
    </message>
    <message>
        <source>5.44 cm</source>
        <extracomment>real-data, standardise: label of a blank</extracomment>
        <translation>5.44 厘米</translation>
    </message>
    <message>
        <source>Take away the mean first, and then divide.</source>
        <extracomment>real-data, standardise: feedback on the blank</extracomment>
        <translation>先减去均值，再做除法。</translation>
    </message>
    <message>
        <source>1.4 cm</source>
        <extracomment>real-data, standardise: label of a blank</extracomment>
        <translation>1.4 厘米</translation>
    </message>
    <message>
        <source>The first is 1.71 above the mean.</source>
        <extracomment>real-data, standardise: hint</extracomment>
        <translation>第一个长度比均值大 1.71。</translation>
    </message>
    <message>
        <source>Each input now says how unusual the flower is, and most lie between −2 and 2. The plots keep the centimetres, so that you can still read them.</source>
        <extracomment>real-data, standardise: text after the task</extracomment>
        <translation>现在，每个输入表示的是这朵花有多不寻常，其值大多在 −2 到 2 之间。为了便于阅读，图中仍以厘米为单位。</translation>
    </message>
    <message>
        <source>For three classes we use three output neurons. [Softmax](term:softmax) turns their sums into shares. It takes $e$ to the power of each, which is always positive, and divides by the total:

$$y_1 = \frac{e^{z_1}}{e^{z_1} + e^{z_2} + e^{z_3}}$$

This tiny network sees only a petal’s length, 4.5 cm, which we leave unscaled for ease.
</source>
        <extracomment>real-data, softmax: text</extracomment>
        <translation>有三个类别，就用三个输出神经元。[Softmax](term:softmax) 把它们的加权和变成各自所占的比例。它以每个加权和为指数求 $e$ 的幂，结果总是正数，再除以这些幂的总和：

$$y_1 = \frac{e^{z_1}}{e^{z_1} + e^{z_2} + e^{z_3}}$$

这个小小的网络只看花瓣长度，这里是 4.5 厘米。为简便起见，我们不对它做缩放。
</translation>
    </message>
    <message>
        <source>The three sums are worked. Find the three outputs.</source>
        <extracomment>real-data, softmax: prompt</extracomment>
        <translation>三个加权和已经算好。请求出三个输出。</translation>
    </message>
    <message>
        <source>They add up to 1, so each can be read as how likely its species is. The largest is the guess: here the first, versicolor. With cross-entropy, each output’s $\delta$ is $y - t$ again, where $t$ is 1 for the true species and 0 for the others.</source>
        <extracomment>real-data, softmax: text after the task</extracomment>
        <translation>三个输出之和为 1，所以每个输出都可以看作属于相应品种的可能性。最大的那个就是猜测，这里是第一个，即变色鸢尾。采用交叉熵时，每个输出的 $\delta$ 仍是 $y - t$，其中真实品种的 $t$ 为 1，其余的为 0。</translation>
    </message>
    <message>
        <source>Training on flowers</source>
        <extracomment>real-data, test-set: title</extracomment>
        <translation>用花的数据训练</translation>
    </message>
    <message>
        <source>Now put it together: four standardised inputs, four tanh neurons and a softmax.

Before training, we lock 45 flowers away as a test set; you will see them [on the next page]{.screen}[in the next section]{.paper}. Even the means and spreads come from these {rows} alone.
</source>
        <extracomment>real-data, test-set: text</extracomment>
        <translation>现在把这些组合起来：四个标准化的输入、四个 tanh 神经元，再加一个 softmax。

训练之前，我们先封存 45 朵花作为测试集，你会在[下一页]{.screen}[下一节]{.paper}见到它们。就连均值和标准差，也只用这里的 {rows} 朵花来计算。
</translation>
    </message>
    <message>
        <source>Train until at least 102 of the 105 *training* flowers are right.</source>
        <extracomment>real-data, test-set: prompt</extracomment>
        <translation>一直训练到 105 朵**训练用**的花中至少分对 102 朵。</translation>
    </message>
    <message>
        <source>Next you will look at the test score. What should you do if it disappoints you?</source>
        <extracomment>real-data, test-set: prompt</extracomment>
        <translation>接下来你将看到测试成绩。如果成绩令你失望，该怎么办？</translation>
    </message>
    <message>
        <source>Try other starts until the score is better.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>换别的起点，直到成绩变好。</translation>
    </message>
    <message>
        <source>Then you would be choosing by the test set. What does that do to its score?</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>那就是在根据测试集做选择了。这会对测试成绩有什么影响？</translation>
    </message>
    <message>
        <source>Move the wrong flowers into the training set.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>把分错的花移到训练集中。</translation>
    </message>
    <message>
        <source>The score would rise. Would the network be any better on new flowers?</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>成绩确实会提高。但网络在新的花上会表现得更好吗？</translation>
    </message>
    <message>
        <source>Report it as it is.</source>
        <extracomment>real-data, test-set: option</extracomment>
        <translation>不做改动，如实报告成绩。</translation>
    </message>
    <message>
        <source>To choose among networks you need a validation set, as in lesson 10.</source>
        <extracomment>real-data, test-set: feedback on the option</extracomment>
        <translation>要在几个网络之间做选择，就需要像第 10 课那样使用验证集。</translation>
    </message>
    <message>
        <source>One figure for the accuracy hides *which* mistakes a network makes. A *confusion matrix* shows them.

Each row is a true species, and each column a guess. This is the trained network, on the 45 test flowers.
</source>
        <extracomment>real-data, confusion: text</extracomment>
        <translation>单凭一个准确率，看不出网络犯的是**哪些**错误。“混淆矩阵”能把它们显示出来。

每一行是一个真实品种，每一列是一种猜测。这是训练好的网络在 45 朵测试用的花上的结果。
</translation>
    </message>
    <message>
        <source>How many versicolor are taken for virginica? Of all the flowers that it calls virginica, what share really is?</source>
        <extracomment>real-data, confusion: prompt</extracomment>
        <translation>有多少朵变色鸢尾被误认为维吉尼亚鸢尾？在网络判为维吉尼亚鸢尾的所有花中，真正属于这个品种的占多大比例？</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>real-data, confusion: label of a blank</extracomment>
        <translation>误认数</translation>
    </message>
    <message>
        <source>Look in the row of the true species, under the guess.</source>
        <extracomment>real-data, confusion: feedback on the blank</extracomment>
        <translation>找到真实品种所在的行，再看相应猜测的那一列。</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>real-data, confusion: label of a blank</extracomment>
        <translation>比例</translation>
    </message>
    <message>
        <source>Divide the right ones in that column by the whole column.</source>
        <extracomment>real-data, confusion: feedback on the blank</extracomment>
        <translation>用那一列中分对的数量除以整列的总数。</translation>
    </message>
    <message>
        <source>The diagonal counts the flowers that are right.</source>
        <extracomment>real-data, confusion: hint</extracomment>
        <translation>对角线上是分对的花的数量。</translation>
    </message>
    <message>
        <source>It mixes up only the two species that no hyperplane could split. In real work, two kinds of mistake can have very different costs, so always look at this table.</source>
        <extracomment>real-data, confusion: text after the task</extracomment>
        <translation>它混淆的只有那两个无法用超平面分开的品种。在实际工作中，两种错误的代价可能相差很大，所以一定要看看这张表。</translation>
    </message>
    <message>
        <source>A flower of your own</source>
        <extracomment>real-data, own-flower: title</extracomment>
        <translation>你自己的一朵花</translation>
    </message>
    <message>
        <source>You have found an iris. Its sepal is 6 cm long and 2.9 cm wide, and its petal 4.5 cm long and 1.5 cm wide.

[Click each number in the table on the right, and type yours over it. Then read the network’s]{.screen}[Mark its petal in the plot. The lines show where the trained network changes its]{.paper} answer.
</source>
        <extracomment>real-data, own-flower: text</extracomment>
        <translation>你发现了一朵鸢尾花。它的萼片长 6 厘米、宽 2.9 厘米，花瓣长 4.5 厘米、宽 1.5 厘米。

[点击右边表格中的每个数，改成你的测量值，然后读出网络的答案。]{.screen}[在图中标出它的花瓣。图中的线表示训练好的网络在哪里改变答案。]{.paper}
</translation>
    </message>
    <message>
        <source>Which species is it?</source>
        <extracomment>real-data, own-flower: prompt</extracomment>
        <translation>它是哪个品种？</translation>
    </message>
    <message>
        <source>Its output is the largest of the three.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>它的输出是三个当中最大的。</translation>
    </message>
    <message>
        <source>Check your four numbers, and read the answer again.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>检查你输入的四个数，再读一次答案。</translation>
    </message>
    <message>
        <source>Setosa’s petals are under 2 cm long.</source>
        <extracomment>real-data, own-flower: feedback on the option</extracomment>
        <translation>山鸢尾的花瓣长度不到 2 厘米。</translation>
    </message>
    <message>
        <source>[Now lengthen the petal step by step, and watch the network grow unsure, and then change its mind. Then try a petal of 50 cm. The network is quite sure of that one]{.screen}[With a longer petal, the network grows unsure, and then changes its mind. It is quite sure of a petal of 50 cm]{.paper} too, although it has never seen such a flower. Trust it only near its data.</source>
        <extracomment>real-data, own-flower: text after the task</extracomment>
        <translation>[现在一点点加长花瓣，观察网络如何先变得没有把握，随后改变主意。再试试 50 厘米长的花瓣。]{.screen}[花瓣变长时，网络先变得没有把握，随后改变主意。假如花瓣长 50 厘米，]{.paper}网络从未见过这样的花，却同样很有把握。所以，只有在它的数据附近才能相信它。</translation>
    </message>
    <message>
        <source>To try a table of your own, open the [sandbox](page:sandbox), and paste or open your data there.

This network has {parameters} weights and biases. Those that recognise photographs or write text have billions.
</source>
        <extracomment>real-data, beyond: text</extracomment>
        <translation>想试试自己的数据表，可以打开[沙盒](page:sandbox)，在那里粘贴或打开你的数据。

这个网络有 {parameters} 个权重和偏置，而识别照片或撰写文章的网络有数十亿个。
</translation>
    </message>
    <message>
        <source>How do you think that they differ from this one?</source>
        <extracomment>real-data, beyond: prompt</extracomment>
        <translation>你认为它们与这个网络有什么不同？</translation>
    </message>
    <message>
        <source>Only in size: they have more of the same layers.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>只是同样的层更多，规模更大。</translation>
    </message>
    <message>
        <source>A photograph has millions of pixels, and a text has any length. Plain layers cope badly with both.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>一张照片有几百万个像素，一段文本的长度则可长可短。普通的层对这两者都难以应付。</translation>
    </message>
    <message>
        <source>They have new kinds of layer.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>它们用上了一些新类型的层。</translation>
    </message>
    <message>
        <source>And they are still trained by following the slope of a loss.</source>
        <extracomment>real-data, beyond: feedback on the option</extracomment>
        <translation>而且，它们仍然是依照损失的斜率来训练的。</translation>
    </message>
    <message>
        <source>They have given up backpropagation.</source>
        <extracomment>real-data, beyond: option</extracomment>
        <translation>它们已经不再使用反向传播。</translation>
    </message>
    <message>
        <source>They use the same sums, bends and backpropagation, and add ideas that this course leaves out:

- *convolutions*, which reuse weights across an image;
- *recurrence* and *transformers*, for sequences such as text;
- *dropout*, against overfitting;
- *batch normalisation*, to steady training.

The exam comes next. Have paper ready.
</source>
        <extracomment>real-data, beyond: text after the task</extracomment>
        <translation>它们同样使用加权和、弯折和反向传播，另外还用到一些本课程没有讲的思想：

- “卷积”，在整幅图像上重复使用同一组权重；
- “循环”和“Transformer”，用于处理文本等序列；
- “随机失活”（dropout），用于对抗过拟合；
- “批量归一化”，用于使训练更稳定。

接下来是考试，请准备好纸笔。
</translation>
    </message>
    <message>
        <source>Exam 1: weights and lines</source>
        <extracomment>real-data, exam-line: title</extracomment>
        <translation>考试 1：权重与直线</translation>
    </message>
    <message>
        <source>These six [pages]{.screen}[sections]{.paper} ask what an exam on this course would ask, all with new numbers.[ Try each on paper first, and without the hints.]{.screen}</source>
        <extracomment>real-data, exam-line: text</extracomment>
        <translation>接下来的[六页]{.screen}[六节]{.paper}是本课程的考试会出的题目，所有数值都是新的。[每道题都请先在纸上试做，不要看提示。]{.screen}</translation>
    </message>
    <message>
        <source>Draw the line of the neuron in the table.</source>
        <extracomment>real-data, exam-line: prompt</extracomment>
        <translation>画出表中神经元的直线。</translation>
    </message>
    <message>
        <source>Find where the sum is zero on each axis.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>在每条坐标轴上找出加权和为零的位置。</translation>
    </message>
    <message>
        <source>Try the origin.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>用原点试一试。</translation>
    </message>
    <message>
        <source>Another neuron has the bias −8, and its line passes through (4,&#xa0;0) and (0,&#xa0;−2). What are its weights?</source>
        <extracomment>real-data, exam-line: prompt</extracomment>
        <translation>另一个神经元的偏置是 −8，它的直线经过 (4, 0) 和 (0, −2)。它的权重是多少？</translation>
    </message>
    <message>
        <source>Put the first point into the sum.</source>
        <extracomment>real-data, exam-line: feedback on the blank</extracomment>
        <translation>把第一个点代入加权和。</translation>
    </message>
    <message>
        <source>Put the second point into the sum.</source>
        <extracomment>real-data, exam-line: feedback on the blank</extracomment>
        <translation>把第二个点代入加权和。</translation>
    </message>
    <message>
        <source>The sum is zero at both points.</source>
        <extracomment>real-data, exam-line: hint</extracomment>
        <translation>在这两个点上，加权和都是零。</translation>
    </message>
    <message>
        <source>Exam 2: the perceptron</source>
        <extracomment>real-data, exam-perceptron: title</extracomment>
        <translation>考试 2：感知机</translation>
    </message>
    <message>
        <source>This *step* neuron learns three rows by the perceptron rule, at the rate 0.5. The diagram keeps its starting weights. After row 3, the second epoch begins with row 1 again.</source>
        <extracomment>real-data, exam-perceptron: text</extracomment>
        <translation>这个阶跃（step）神经元按感知机规则学习三行数据，学习率为 0.5。网络图始终显示它的初始权重。第 3 行之后，第二轮又从第 1 行开始。</translation>
    </message>
    <message>
        <source>Trace it for two epochs.</source>
        <extracomment>real-data, exam-perceptron: prompt</extracomment>
        <translation>逐步算出它两轮的学习过程。</translation>
    </message>
    <message>
        <source>Exam 3: a proof</source>
        <extracomment>real-data, exam-proof: title</extracomment>
        <translation>考试 3：证明</translation>
    </message>
    <message>
        <source>Here is XOR in −1/+1 coding. Prove that no neuron with the sum $b + w_1 x_1 + w_2 x_2$ computes it. A sum of zero counts as high.</source>
        <extracomment>real-data, exam-proof: text</extracomment>
        <translation>这是采用 −1/+1 编码的 XOR。请证明：加权和为 $b + w_1 x_1 + w_2 x_2$ 的神经元都无法计算它。加权和为零时算作高。</translation>
    </message>
    <message>
        <source>Add the sums of the two crosses, and simplify the total to $A b + B w_1 + C w_2$.</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>把两个叉的加权和相加，并把总和化简为 $A b + B w_1 + C w_2$ 的形式。</translation>
    </message>
    <message>
        <source>Each sum has one $b$.</source>
        <extracomment>real-data, exam-proof: feedback on the blank</extracomment>
        <translation>每个加权和中都有一个 $b$。</translation>
    </message>
    <message>
        <source>Mind the signs of the inputs.</source>
        <extracomment>real-data, exam-proof: feedback on the blank</extracomment>
        <translation>注意输入的正负号。</translation>
    </message>
    <message>
        <source>The crosses are (−1,&#xa0;1) and (1,&#xa0;−1).</source>
        <extracomment>real-data, exam-proof: hint</extracomment>
        <translation>两个叉是 (−1, 1) 和 (1, −1)。</translation>
    </message>
    <message>
        <source>Do the same for the two dots.</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>对两个圆点做同样的计算。</translation>
    </message>
    <message>
        <source>The dots are (−1,&#xa0;−1) and (1,&#xa0;1).</source>
        <extracomment>real-data, exam-proof: hint</extracomment>
        <translation>两个圆点是 (−1, −1) 和 (1, 1)。</translation>
    </message>
    <message>
        <source>Which step finishes the proof?</source>
        <extracomment>real-data, exam-proof: prompt</extracomment>
        <translation>哪一步能完成证明？</translation>
    </message>
    <message>
        <source>Both weights must be 0, so there is no line at all.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>两个权重都必须是 0，所以没有直线。</translation>
    </message>
    <message>
        <source>The weights cancelled in the totals. That does not make them 0.</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>权重只是在总和中抵消了，这并不说明它们是 0。</translation>
    </message>
    <message>
        <source>The totals agree, so $b = 0$ is a solution.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>两个总和相同，所以 $b = 0$ 是解。</translation>
    </message>
    <message>
        <source>Are the dots’ sums allowed to add up to 0?</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>两个圆点的加权和加起来可以是 0 吗？</translation>
    </message>
    <message>
        <source>$2b$ would be both negative and not.</source>
        <extracomment>real-data, exam-proof: option</extracomment>
        <translation>$2b$ 必须既是负数，又不是负数。</translation>
    </message>
    <message>
        <source>The crosses demand $2b \ge 0$, and the dots $2b &lt; 0$.</source>
        <extracomment>real-data, exam-proof: feedback on the option</extracomment>
        <translation>叉要求 $2b \ge 0$，而圆点要求 $2b &lt; 0$。</translation>
    </message>
    <message>
        <source>Exam 4: a design</source>
        <extracomment>real-data, exam-design: title</extracomment>
        <translation>考试 4：设计</translation>
    </message>
    <message>
        <source>This table has three inputs, in −1/+1 coding. The network has two hidden *sign* neurons, and one as its output.</source>
        <extracomment>real-data, exam-design: text</extracomment>
        <translation>这张表有三个输入，采用 −1/+1 编码。网络的隐藏层有两个符号（sign）神经元，输出层还有一个。</translation>
    </message>
    <message>
        <source>Choose weights that get all eight rows right.</source>
        <extracomment>real-data, exam-design: prompt</extracomment>
        <translation>选择合适的权重，使八行全部正确。</translation>
    </message>
    <message>
        <source>Give each high row a hidden neuron of its own, and join them with OR.</source>
        <extracomment>real-data, exam-design: hint</extracomment>
        <translation>给每个目标值为高的行单独配一个隐藏神经元，再用 OR 把它们合起来。</translation>
    </message>
    <message>
        <source>The neuron $h_1$ picks out (−1,&#xa0;−1,&#xa0;1), $h_2$ picks out (1,&#xa0;1,&#xa0;1), and $y$ is their OR.</source>
        <extracomment>real-data, exam-design: solution</extracomment>
        <translation>神经元 $h_1$ 挑出 (−1, −1, 1)，$h_2$ 挑出 (1, 1, 1)，$y$ 是两者的 OR。</translation>
    </message>
    <message>
        <source>Exam 5: backpropagation</source>
        <extracomment>real-data, exam-backprop: title</extracomment>
        <translation>考试 5：反向传播</translation>
    </message>
    <message>
        <source>This network has tanh in its hidden layer, a sigmoid output and the squared loss. The rate is 0.5.</source>
        <extracomment>real-data, exam-backprop: text</extracomment>
        <translation>这个网络的隐藏层用 tanh，输出层用 sigmoid，损失采用平方损失。学习率是 0.5。</translation>
    </message>
    <message>
        <source>Do one whole step of training.</source>
        <extracomment>real-data, exam-backprop: prompt</extracomment>
        <translation>算出完整的一步训练。</translation>
    </message>
    <message>
        <source>Exam 6: what went wrong?</source>
        <extracomment>real-data, quiz: title</extracomment>
        <translation>考试 6：哪里出了问题？</translation>
    </message>
    <message>
        <source>Both of these runs fail to learn XOR. [Play each to its end, and say why.]{.screen}[The figures show how they start.]{.paper}</source>
        <extracomment>real-data, quiz: text</extracomment>
        <translation>这两次运行都没有学会 XOR。[把每一次都播放到底，并指出原因。]{.screen}[图中是它们的起点。]{.paper}</translation>
    </message>
    <message>
        <source>Why does run A fail?[ Its loss leaps up and down, and is about 12 after ten epochs.]{.paper}</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>运行 A 为什么失败？[它的损失上下跳动，十轮之后约为 12。]{.paper}</translation>
    </message>
    <message>
        <source>The loss leaps up and down, far above where it began.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>损失上下剧烈跳动，远高于起点。</translation>
    </message>
    <message>
        <source>The two hidden rows are equal from start to end.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>隐藏层的两行权重自始至终都相同。</translation>
    </message>
    <message>
        <source>Lastly, tick every true statement.</source>
        <extracomment>real-data, quiz: prompt</extracomment>
        <translation>最后，勾选所有正确的说法。</translation>
    </message>
    <message>
        <source>Do the weights that it needs exist?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>它所需要的权重存在吗？</translation>
    </message>
    <message>
        <source>Hard limiters compute it, although slopes cannot train them.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>硬限幅器能计算它，只是无法靠斜率来训练。</translation>
    </message>
    <message>
        <source>What shape is its boundary?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>它的边界是什么形状？</translation>
    </message>
    <message>
        <source>What becomes of a weighted sum of weighted sums?</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>对几个加权和再求加权和，会得到什么？</translation>
    </message>
    <message>
        <source>Without a bias, a line passes through the origin.</source>
        <extracomment>real-data, quiz: option</extracomment>
        <translation>没有偏置时，直线经过原点。</translation>
    </message>
    <message>
        <source>Only the bias moves a line off the origin.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>只有偏置才能使直线离开原点。</translation>
    </message>
    <message>
        <source>That rule needs a target for each neuron.</source>
        <extracomment>real-data, quiz: feedback on the option</extracomment>
        <translation>这条规则要求每个神经元都有目标值。</translation>
    </message>
    <message>
        <source>- Standardise each input: $(x - \text{mean}) / \text{spread}$.
- Softmax gives each class the share $e^{z} / \sum e^{z}$.
- A test set shows how good a network is, and a confusion matrix where it errs.

**To watch next:** Victor Lavrenko’s *Neural Networks 6: solving XOR with a hidden layer*, and vcubingx’s *What happens inside a neural network?*
</source>
        <extracomment>real-data, recap: text</extracomment>
        <translation>- 把每个输入标准化：$(x - \text{均值}) / \text{标准差}$。
- Softmax 分给每个类别的比例是 $e^{z} / \sum e^{z}$。
- 测试集显示网络有多好，混淆矩阵显示它错在哪里。

**推荐观看**：Victor Lavrenko 的 *Neural Networks 6: solving XOR with a hidden layer*，以及 vcubingx 的 *What happens inside a neural network?*
</translation>
    </message>
    <message>
        <source>Check yourself. Three softmax neurons have the sums 2, 0 and 0. What is the first one’s output?</source>
        <extracomment>real-data, recap: prompt</extracomment>
        <translation>自测：三个 softmax 神经元的加权和分别是 2、0 和 0。第一个的输出是多少？</translation>
    </message>
    <message>
        <source>Divide $e^2$ by the total of all three powers.</source>
        <extracomment>real-data, recap: feedback on the blank</extracomment>
        <translation>用 $e^2$ 除以三个幂的总和。</translation>
    </message>
    <message>
        <source>$e^0$ is 1, and not 0.</source>
        <extracomment>real-data, recap: hint</extracomment>
        <translation>$e^0$ 是 1，不是 0。</translation>
    </message>
    <message>
        <source>That completes the course.[ The [mixed test](page:mixed-test) draws a new exam whenever you like, and the [sandbox](page:sandbox) is yours.]{.screen}</source>
        <extracomment>real-data, recap: text after the task</extracomment>
        <translation>本课程到此全部结束。[[综合测验](page:mixed-test)可以随时为你抽取一份新试卷，[沙盒](page:sandbox)也任你探索。]{.screen}</translation>
    </message>
    <message>
        <source>No straight line has both crosses on one side and both dots on the other.</source>
        <extracomment>lecture, plot: text</extracomment>
        <translation>没有一条直线能使两个叉都在一侧，而两个圆点都在另一侧。</translation>
    </message>
    <message>
        <source>Two hidden neurons each draw a line, and a third combines their answers. The weight rows w1, w2 and w3 belong to $h_1$, $h_2$ and $y$.</source>
        <extracomment>lecture, two-layers: text</extracomment>
        <translation>两个隐藏神经元各画一条直线，第三个神经元把它们的答案组合起来。权重行 w1、w2 和 w3 分别属于 $h_1$、$h_2$ 和 $y$。</translation>
    </message>
    <message>
        <source>The output’s offset rises from 0.5 to 3. Each weight row is a line. The third is drawn here too, but it belongs in the hidden plane, whose axes are $h_1$ and $h_2$.</source>
        <extracomment>lecture, edited: text</extracomment>
        <translation>输出神经元的偏移量从 0.5 增大到 3。每个权重行都对应一条直线。第三条也画在了这里，但它其实属于以 $h_1$ 和 $h_2$ 为坐标轴的隐藏层平面。</translation>
    </message>
    <message>
        <source>Validation set</source>
        <extracomment>glossary, validation-set: title</extracomment>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Rows that training never sees, and by which you choose among networks or settings.</source>
        <extracomment>glossary, validation-set: text</extracomment>
        <translation>训练时从不使用的数据行，用来在不同的网络或设置之间做选择。</translation>
    </message>
    <message>
        <source>Test set</source>
        <extracomment>glossary, test-set: title</extracomment>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Rows that serve neither for training nor for any choice. You look at them once, to report how good the network is.</source>
        <extracomment>glossary, test-set: text</extracomment>
        <translation>既不用于训练，也不用于做任何选择的数据行。只看一次，用来报告网络有多好。</translation>
    </message>
    <message>
        <source>A move along the arrow adds $w_1^2 + w_2^2$, which is positive. So the arrow points to the side of 1.

The move (3,&#xa0;−2) is the arrow turned by a right angle. It adds $w_1 w_2 - w_2 w_1 = 0$, and so keeps you on the line. That is why **the line is at right angles to the weight vector**, whatever the weights are.
</source>
        <extracomment>neuron, arrow: text after the task</extracomment>
        <translation>顺着箭头移动，加权和会增加 $w_1^2 + w_2^2$，这个量总是正的。所以箭头指向回答为 1 的一侧。

位移 (3, −2) 是把箭头转过一个直角得到的。它使加权和增加 $w_1 w_2 - w_2 w_1 = 0$，所以你仍留在直线上。正因如此，无论权重是多少，**直线都与权重向量垂直**。
</translation>
    </message>
    <message>
        <source>Here is the idea of the proof. Think of the three weights as one arrow. Each mistake adds a short arrow to it: the point, times its target.

1. **It must grow fast.** Every short arrow leads at least $\gamma$ in one and the same direction, that of the best weights. So after $k$ mistakes, the long arrow’s length is at least $k \gamma$.
2. **It can only grow slowly.** A mistake means that the short arrow points sideways or backwards. By Pythagoras, it then adds at most $R^2$ to the squared length, which therefore stays within $k R^2$.

Both hold only while $(k \gamma)^2 \le k R^2$, and that is $k \le (R/\gamma)^2$.
</source>
        <extracomment>perceptron, bound: text after the task</extracomment>
        <translation>下面是证明的思路。把三个权重看作一个箭头。每出错一次，就给它加上一个短箭头，即该点乘以它的目标值。

1. **它必定增长得快**。每个短箭头都沿同一个方向，即最佳权重的方向，至少前进 $\gamma$。所以出错 $k$ 次之后，长箭头的长度至少是 $k \gamma$。
2. **它只能增长得慢**。出错意味着短箭头指向侧面或后方。根据勾股定理，它至多使长度的平方增加 $R^2$，所以长度的平方不会超过 $k R^2$。

只有当 $(k \gamma)^2 \le k R^2$，也就是 $k \le (R/\gamma)^2$ 时，这两条才能同时成立。
</translation>
    </message>
    <message>
        <source>To follow slopes through a network, we need the slope of the S itself. It is steepest in the middle, and flat where $y$ is near 0 or near 1.

You can measure a slope without calculus. Take a point on each side, and divide the rise by the difference of their sums.
</source>
        <extracomment>activations, sigmoid-slope: text</extracomment>
        <translation>要顺着网络追踪斜率，就需要知道 S 形曲线本身的斜率。它在中间最陡，在 $y$ 接近 0 或 1 的地方则很平。

不用微积分也能测出斜率：在两侧各取一个点，用上升的高度除以两点的水平距离。
</translation>
    </message>
    <message>
        <source>[Press **Play**, and see the curve level]{.screen}[In training, the loss levels]{.paper} off at that height: the loss of knowing nothing. All four outputs end so near to 0.5 that their verdicts hang on the last decimals, and mean nothing.</source>
        <extracomment>activations, one-sigmoid: text after the task</extracomment>
        <translation>[按**播放**，可以看到曲线]{.screen}[训练时，损失]{.paper}在这个高度趋于平坦：这就是一无所知时的损失。四个输出最终都非常接近 0.5，它们的对错标记只取决于最后几位小数，没有任何意义。</translation>
    </message>
    <message>
        <source>Now for a hidden neuron. It has no target, but it does have a chain to the loss: its output $h_1$ goes through the weight $v_1$ into the output’s sum.

The forward pass gives $h_1 = 0.731$ and $y = 0.524$, and the target is 1. So the output’s $\delta$ is −0.119, by the formula of the last [page]{.screen}[section]{.paper}. It says how the loss changes with that sum.
</source>
        <extracomment>backprop, blame: text</extracomment>
        <translation>现在来看隐藏神经元。它没有目标值，但有一根通向损失的链条：它的输出 $h_1$ 经过权重 $v_1$，进入输出神经元的加权和。

前向传播得到 $h_1 = 0.731$ 和 $y = 0.524$，而目标值是 1。按[上一页]{.screen}[上一节]{.paper}的算法，输出神经元的 $\delta$ 是 −0.119。它表示损失如何随这个加权和变化。
</translation>
    </message>
    <message>
        <source>This hidden neuron feeds two linear outputs, and the loss is the sum of their two losses. A nudge to $h_1$ therefore travels along both links at once.

Again $h_1 = 0.731$. The first output has $\delta = 0.462$, and its weight from $h_1$ is 2. The second has $\delta = -0.193$, and the weight −3.

In the chain, a raised (2) means “in layer 2”. It is not a power.
</source>
        <extracomment>backprop, two-paths: text</extracomment>
        <translation>这个隐藏神经元连向两个线性输出神经元，总损失是两者的损失之和。因此，$h_1$ 的微调量会同时沿两条连线传递。

这里仍有 $h_1 = 0.731$。第一个输出神经元的 $\delta = 0.462$，它来自 $h_1$ 的权重是 2。第二个的 $\delta = -0.193$，权重是 −3。

链条中的上标 (2) 表示“在第 2 层”，并不是乘方。
</translation>
    </message>
    <message>
        <source>The weight itself is not a factor of its slope. So a weight of 0 can have a steep one, and this one will grow back.[ Try it: play a few epochs and pause. Then type 0 for that weight, and play on. The curve marks your edit, and the timeline still takes you back to before it.]{.screen}</source>
        <extracomment>sigmoid-xor, disturb: text after the task</extracomment>
        <translation>斜率的公式里并没有权重本身。所以即使权重为 0，斜率也可以很大，这个权重还会长回来。[试试看：播放几轮后暂停，把这个权重改为 0，再继续播放。曲线会标出你的修改，你仍可以用时间轴回到修改之前。]{.screen}</translation>
    </message>
    <message>
        <source>So plateaus have typical heights, and the run [on this page]{.screen}[in this section]{.paper} ends on a higher one.[ Play it, and then try the dice.]{.screen} A solution can exist and still not be found.</source>
        <extracomment>sigmoid-xor, recap: text after the task</extracomment>
        <translation>可见，平台有几种典型的高度，[本页]{.screen}[本节]{.paper}的这次运行就停在一个更高的平台上。[先播放一遍，再试试骰子按钮。]{.screen}解即使存在，也未必找得到。</translation>
    </message>
</context>
</TS>
