import type { Texts } from '../en';

export const common: Texts['common'] = {
  loading: '加载中…',
  tryAgain: '重试',
  retrying: '当前内容可能已过时，正在重试…',
  dismiss: '知道了',
  close: '关闭',
  turn: { first: '第一页', left: '上一页', right: '下一页', last: '最后一页' },
};

export const session: Texts['session'] = {
  signIn: '登录',
  signOut: '退出',
  purpose: '回放一封订房邮件的全流程，找出问题出在哪一步。',
  apiKey: 'API key',
  whereIsKey: '本地服务启动时会打印密钥；其他环境请向管理员申请。',
  hotel: '酒店',
  apiDocs: '接口文档',
  lightTheme: '浅色主题',
  darkTheme: '深色主题',
  noPermission: {
    title: '此密钥无权查看回放',
    advice: '它缺少 SYSTEM_DEBUG_EML_RUN 权限。请向管理员申请有此权限的密钥，退出后重新登录。',
  },
  noHotel: {
    title: '此密钥未关联酒店',
    advice: '每次回放都属于一家酒店。请向管理员申请关联了酒店的密钥，退出后重新登录。',
  },
};

export const upload: Texts['upload'] = {
  title: '回放邮件',
  drop: '把邮件拖到这里，或点击选择',
  formats: '.eml 或 Outlook .msg，可多选，每封不超过 50 MB',
  trySample: '或试用示例邮件',
  sample: '示例：',
  samples: {
    'new-booking': '1. 新预订',
    'reply-1-amendment': '2. 回信修改',
    'reply-2-cancellation': '3. 回信取消',
    'ambiguous-dates': '日期有歧义',
    'chinese-booking': '中文预订',
    enquiry: '询价',
    'group-with-rooming-list': '团队及分房名单',
  },
  progress: (sent, all, failed) =>
    `共 ${all} 个文件，已上传 ${sent} 个${failed > 0 ? `，${failed} 个失败` : ''}`,
  stop: '停止',
  open: '查看运行',
};

export const list: Texts['list'] = {
  title: '回放记录',
  search: '搜索主题、发件人、文件名或 ID',
  status: '状态',
  subject: '主题',
  sender: '发件人',
  failingStage: '出错阶段',
  time: '时间',
  duration: '耗时',
  anyStatus: '全部状态',
  anyStage: '全部出错阶段',
  anyTime: '全部时间',
  periods: { hour: '最近 1 小时', day: '最近 24 小时', week: '最近 7 天' },
  noSubject: '（无主题）',
  clearFilters: '清除筛选',
  empty: { title: '还没有回放', advice: '在上方拖入一封邮件，或试用示例。' },
  noMatch: { title: '没有符合条件的回放', advice: '请修改搜索内容，或清除筛选。' },
};
