import { list, type LanguageRules } from "./language.ts";

/** The game does not speak Chinese, but many lists for games of its kind are headed in it. */
export const CHINESE_HEADERS: LanguageRules["headers"] = {
  word: list("词, 词语, 平民, 平民词, 平民词语, 詞語, 平民詞"),
  twin: list("卧底, 卧底词, 卧底词语, 臥底, 臥底詞"),
  category: list("类别, 分类, 主题, 类型, 類別, 分類"),
  also: [],
  clues: [],
  meaning: list("释义, 解释"),
  other: list("序号, 编号, 难度, 备注"),
  likeWord: [],
  perhaps: [],
  title: [],
};
