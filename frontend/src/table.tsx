import "./styles/table.css";
