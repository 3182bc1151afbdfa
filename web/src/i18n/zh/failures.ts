import type { Texts } from '../en';

export const failures: Texts['failures'] = {
  offline: { title: '无法连接服务器。', advice: '可能已离线。请检查网络以及服务是否在运行，然后重试。' },
  auth_invalid_credentials: { title: '密钥无效。', advice: '可能输入有误、已过期或已被吊销，请换一个。' },
  forbidden: { title: '此密钥无权执行该操作。', advice: '请向管理员申请相应的权限或酒店，然后重新登录。' },
  not_found: {
    title: '未找到。',
    advice: '它已被删除，或属于其他账号或酒店。请检查链接，或请所有者导出日志。',
  },
  replay_expired: {
    title: '这次回放已过期。',
    advice: '保留期已结束，或已被删除。重新上传邮件即可再次运行。',
  },
  replay_not_finished: { title: '运行尚未结束。', advice: '请等它结束后重试。' },
  replay_finished: { title: '运行已经结束。', advice: '无需再取消。' },
  SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE: {
    title: 'Provider 返回记录不可用。',
    advice: '部分记录无法读取或校验，而服务器不会给出残缺的日志。请重试；若持续出现，请告知开发人员。',
  },
  audit_unavailable: { title: '审计不可用。', advice: '无法写入审计时，服务器不会给出数据。请稍后重试。' },
  too_large_to_copy: { title: '日志太大，无法放入剪贴板。', advice: '请改用导出。' },
  payload_too_large: { title: '文件太大。', advice: '上限为 50 MB。' },
  empty_file: { title: '文件是空的。', advice: '请重新保存这封邮件。' },
  not_a_mail: { title: '这不是邮件文件。', advice: '请选择 .eml 或 .msg 文件。' },
  unreadable_file: { title: '无法读取文件。', advice: '如果是文件夹，请拖入其中的邮件。' },
  validation_error: { title: '请求无效。', advice: '请检查链接或输入的内容。' },
  rate_limited: { title: '请求过于频繁。', advice: '请稍等片刻再试。' },
  server: { title: '服务器未能响应。', advice: '请重试；若持续出现，请把这条消息交给开发人员。' },
  other: { title: '操作未成功。', advice: '请刷新页面，查看当前状态。' },
};
