import type { Texts } from '../en';

export const run: Texts['run'] = {
  backToList: '全部回放',
  replayId: '回放 ID',
  keptUntil: (time) => `保留至 ${time}`,
  outcome: '运行结果',
  outcomes: {
    queued: () => '正在排队，等待处理。',
    running: (stage) => `正在执行「${stage}」。`,
    awaiting_confirmation: () => '没有阻断问题：运行结束，已生成任务卡。',
    needs_review: (stage) => `「${stage}」发现了阻断问题。`,
    no_action: () => '这封邮件没有需要决定的事项，因此不生成任务卡。',
    failed: (stage) => `运行在「${stage}」失败。`,
    cancelled: (stage) => `运行在「${stage}」被取消。`,
  },
  trialOutcome: '没有阻断问题。这是一次重跑，不会改动任何订单。',
  showRecord: (attempt, sequence) => `查看第 ${attempt} 次尝试的第 ${sequence} 条记录`,
  showStage: '查看该阶段',
  showCard: '查看任务卡',
  stages: '处理阶段',
  layer: (layer, title) => `第 ${layer} 层 · ${title}`,
  layers: ['接入', '材料处理', '事实解析', '上下文', '业务判断', '校验与交接', '酒店系统'],
  chooseStage: {
    title: '正在运行',
    advice: '现在就可以选择一个阶段查看。运行结束后，这里会打开最值得看的阶段。',
  },
  cancel: '取消运行',
  download: '下载原邮件',
  delete: '删除',
  deleteTitle: '删除这次回放？',
  deleteWarning: '运行会停止，日志将无法再读取，且不能撤销。审计记录和已确认的订单会保留。',
  deleteForGood: '删除回放',
  deleted: '回放已删除',
};

export const log: Texts['log'] = {
  copy: '复制完整日志',
  export: '导出完整日志',
  fetching: '正在获取日志…',
  done: { copy: (size) => `日志已复制（${size}）`, export: (size) => `日志已导出（${size}）` },
  unfinished: '运行尚未结束，这是截至目前的日志。',
  nothingDelivered: '剪贴板未改动，也没有保存文件。',
  copyNow: '立即复制',
  needsClick: { title: '日志已就绪', advice: '浏览器要求再点击一次，才能写入剪贴板。' },
  clipboardRefused: { title: '浏览器拒绝写入剪贴板', advice: '请允许本站使用剪贴板，或改用导出。' },
};

export const rerun: Texts['rerun'] = {
  open: '重跑',
  tag: '重跑',
  title: '重跑这封邮件',
  agents: 'Agent 的回答来源',
  modes: {
    recorded: {
      title: '使用录制',
      about: '读取本次运行的返回记录，不调用 Provider。用于复现故障或验证规则改动。',
    },
    live: { title: '实时调用', about: '重新询问 Agent。用于验证新的提示词、模型或 Provider。' },
  },
  fromStage: '起始阶段',
  fromStart: '从头开始',
  isTrial: '所选阶段之前的结果会被复用。重跑只是试运行：不改动任何订单，本次回放也保持原样。',
  start: '开始',
  origin: (agents, stage) =>
    `${agents === 'live' ? '实时调用' : '使用录制'}的重跑${stage ? `，从「${stage}」开始` : ''}。`,
  original: (id) => `原回放 ${id}`,
  compareWithOriginal: '与原回放对比',
};

export const compare: Texts['compare'] = {
  open: '对比',
  title: '运行对比',
  pick: '与哪次回放对比？',
  noOthers: '没有找到其他已结束的回放。可以先重跑本次回放，或修改搜索内容。',
  swap: '左右互换',
  identical: '两次运行在每个阶段都一致。',
  differ: (stage) => `两次运行从「${stage}」开始出现差异。`,
  ignored: 'ID、时间和返回记录不参与对比。',
  same: '一致',
  changes: (count) => `${count} 处差异`,
  absent: '无此字段',
  unlisted: (count) => `另有 ${count} 处差异未列出，可导出两份日志查看。`,
};
